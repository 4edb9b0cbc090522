//! Makes a method come out as it does when nothing is inlined and its arguments are not known.
//!
//! The importer skips a branch that a constant rules out, and inlining makes more constants. But
//! the skipped code can be invalid, or widen a stack slot where it meets the rest, and neither may
//! depend on what is inlined. So such a method is also imported once with no optimisation.

use std::collections::hash_map::Entry;

use super::rounds::import_widening;
use super::state::{Cursor, Imported, Importer, WidenedSlots};
use crate::lower::mode::Mode;
use crate::runtime::Function;
use crate::types::MethodId;

impl Importer<'_> {
    /// Takes over the rejection or the widened slots of the unoptimised import. It must be called
    /// before a branch is skipped.
    pub fn match_uninlined_import(&mut self) -> Imported {
        let has_inlined = self.graph.scopes.len() > 1;
        // .NET's own code is valid, and converts its values before paths meet.
        let types = &self.runtime.types;
        let is_of_dotnet = types.library().is_installed() && !types.is_user_method(self.method.id);
        if !has_inlined || is_of_dotnet || self.method.matches_uninlined {
            return Ok(());
        }
        self.method.matches_uninlined = true;
        let method = self.method.id;
        if !self.uninlined_imports.contains_key(&method) {
            self.import_uninlined(method)?;
        }
        match &self.uninlined_imports[&method] {
            Ok(widened) => {
                for (&slot, &storage) in widened {
                    if let Entry::Vacant(unknown) = self.widened.entry(slot) {
                        unknown.insert(storage);
                        self.needs_another_round = true;
                    }
                }
                Ok(())
            }
            Err(rejection) => {
                // The instruction at the cursor is the one that gets the blame.
                let blamed = rejection
                    .offset
                    .and_then(|offset| self.declared_body()?.position_of(offset));
                self.method.cursor = blamed.map_or(Cursor::Prologue, Cursor::Instruction);
                Err(rejection.problem.clone())
            }
        }
    }

    fn import_uninlined(&mut self, method: MethodId) -> Imported {
        let mut widened = WidenedSlots::default();
        let outcome = import_widening(
            self.runtime,
            self.uninlined_imports,
            Function::Method(method),
            Mode::default(),
            &mut widened,
        );
        // A failure for lack of time is not the method's fault, and must not be remembered.
        self.runtime.types.allowance.step()?;
        self.uninlined_imports
            .insert(method, outcome.map(|_| widened));
        Ok(())
    }
}
