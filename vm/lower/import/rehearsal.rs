//! What a method is like when nothing is inlined in it and its arguments are not known.
//!
//! The importer skips a branch that a constant rules out, and inlining makes more constants. But
//! the skipped code can be invalid, or widen a stack slot where it meets the rest. Both must come
//! out as they do without inlining.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Imported, Importer, import_rounds};
use crate::lower::ir::PROLOGUE;
use crate::lower::{Mode, Rejection};
use crate::metadata::Position;
use crate::runtime::Function;
use crate::types::{MethodId, Storage};

/// The stack slots that turned out wider than the first path to them showed, each by its position
/// and depth.
pub type Widened = FxHashMap<(MethodId, Position, usize), Storage>;

pub type Rehearsal = Result<Arc<Widened>, Rejection>;

pub type UninlinedImports = FxHashMap<MethodId, Rehearsal>;

impl Importer<'_> {
    /// Must come before a branch is skipped.
    pub fn rehearse(&mut self) -> Imported {
        let may_owe_to_inlining = self.graph.scopes.len() > 1;
        if !may_owe_to_inlining || self.frame.is_rehearsed {
            return Ok(());
        }
        self.frame.is_rehearsed = true;
        let method = self.frame.method;
        if !self.uninlined_imports.contains_key(&method) {
            let mut widened = Widened::default();
            let outcome = import_rounds(
                self.runtime,
                self.uninlined_imports,
                Function::Method(method),
                Mode::default(),
                &mut widened,
            );
            // Running out of time is not the method's fault.
            self.runtime.types.allowance.step()?;
            self.uninlined_imports
                .insert(method, outcome.map(|_| Arc::new(widened)));
        }
        match self.uninlined_imports[&method].clone() {
            Ok(widened) => {
                for (&slot, &storage) in widened.iter() {
                    self.must_repeat |= !self.widened.contains_key(&slot);
                    self.widened.entry(slot).or_insert(storage);
                }
                Ok(())
            }
            Err(rejection) => {
                self.position = rejection
                    .offset
                    .and_then(|offset| self.declared_body()?.position_of(offset))
                    .unwrap_or(PROLOGUE);
                Err(rejection.problem)
            }
        }
    }
}
