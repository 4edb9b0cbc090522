//! Makes the root maps: the slots of a frame that the collector follows.

use std::ops::Range;

use super::Emitter;
use crate::heap::RootKind;
use crate::lower::bytecode::Slot;
use crate::lower::code::FrameRoot;
use crate::lower::ir::{Graph, LiveSet, Statement, Var, VarInfo};
use crate::types::{Problem, Storage, Types};

/// The entries that all of one method's root maps may have.
const MAX_ROOTS: usize = 20_000_000;

impl Emitter<'_> {
    /// The variables that the statement keeps, and the copies of those that are read later, which
    /// must move with their objects too.
    pub(super) fn root_variables(&self, statement: &Statement, live: &LiveSet) -> Vec<Var> {
        let mut vars = [live.across(statement), &statement.keep].concat();
        vars.retain(|&var| self.graph.var(var).needs_keeping());
        vars.sort_unstable();
        vars.dedup();
        vars
    }

    /// Returns where the map is among the frame's roots.
    pub(super) fn add_root_map(&mut self, vars: &[Var]) -> Result<Range<u32>, Problem> {
        let roots = &mut self.code.frame.roots;
        let start = roots.len();
        for &var in vars {
            add_roots_in(
                self.graph.var(var),
                self.layout.slot(var),
                self.declared[var.index()],
                &self.runtime.types,
                roots,
            );
        }
        if roots.len() > MAX_ROOTS {
            return Err(Problem::unsupported(format!(
                "the method's root maps have more than {MAX_ROOTS} entries"
            )));
        }
        Ok(start as u32..roots.len() as u32)
    }

    /// The slots that are roots from the method's start to its end.
    pub(super) fn held_roots(&self) -> Vec<FrameRoot> {
        let mut roots = Vec::new();
        for var in self.graph.all_vars() {
            let info = self.graph.var(var);
            if info.is_held
                && let Some(slot) = self.layout.find(var)
            {
                let declared = self.declared[var.index()];
                add_roots_in(info, slot, declared, &self.runtime.types, &mut roots);
            }
        }
        roots
    }
}

/// For each variable, its place among those that the IL declares.
pub(super) fn declared_places(graph: &Graph) -> Vec<Option<u16>> {
    let mut places = vec![None; graph.vars.len()];
    for (place, (var, _)) in (0..=u16::MAX).zip(&graph.variables) {
        places[var.index()] = Some(place);
    }
    places
}

fn add_roots_in(
    variable: &VarInfo,
    slot: Slot,
    declared: Option<u16>,
    types: &Types,
    roots: &mut Vec<FrameRoot>,
) {
    let mut add = |offset, kind, pins| {
        roots.push(FrameRoot {
            offset: slot.plus(offset).0,
            kind,
            pins,
            variable: declared,
        });
    };
    match variable.storage {
        Storage::REFERENCE => add(0, RootKind::Reference, variable.is_pinned),
        Storage::BYREF => add(0, RootKind::Interior, variable.is_pinned),
        Storage::Struct(ty) if variable.is_tracked => {
            let layout = types
                .known_layout(ty)
                .expect("a variable's size came from its layout");
            for &offset in &layout.references {
                add(offset, RootKind::Reference, false);
            }
            for &offset in &layout.byrefs {
                add(offset, RootKind::Interior, false);
            }
        }
        _ => {}
    }
}
