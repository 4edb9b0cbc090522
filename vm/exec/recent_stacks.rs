//! Gives a number to the innermost frames of the running thread, cheaply enough to do so at each
//! access that the race detector must remember.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::code::Code;
use super::context::Context;
use super::pc::Pc;
use super::thread::CallStack;
use crate::runtime::{CodeSite, StackId};
use crate::types::Types;

const KEPT_FRAMES: usize = 24;
/// Beyond this many distinct stacks, a new one is only its innermost frame.
const MAX_STACKS: usize = 200_000;

/// What follows from a stack's methods.
#[derive(Clone, Copy)]
pub struct StackFacts {
    pub id: StackId,
    pub context: Context,
    pub has_program: bool,
    pub is_for_unsafe_collection: bool,
}

#[derive(Default)]
pub struct RecentStacks {
    /// Each frame's instruction, outermost first.
    known: IndexMap<Box<[Pc]>, StackFacts, FxBuildHasher>,
    scratch: Vec<Pc>,
}

impl RecentStacks {
    pub fn facts_of(&mut self, stack: &CallStack, code: &Code, types: &Types) -> StackFacts {
        self.scratch.clear();
        self.scratch.extend(stack.innermost_positions(KEPT_FRAMES));
        if let Some(&known) = self.known.get(&self.scratch[..]) {
            return known;
        }
        let methods = || sites_at(&self.scratch, code).map(|site| site.method);
        let mut facts = StackFacts {
            id: StackId(self.known.len() as u32),
            context: Context::of(methods(), types),
            has_program: methods().any(|method| types.is_user_method(method)),
            is_for_unsafe_collection: types
                .library_callee(methods())
                .is_some_and(|callee| types.is_of_unsafe_collection(callee)),
        };
        if self.known.len() < MAX_STACKS {
            self.known.insert(self.scratch[..].into(), facts);
        } else {
            facts.id = self.known.entry([stack.pc()].into()).or_insert(facts).id;
        }
        facts
    }

    /// Innermost first.
    pub fn sites(&self, id: StackId, code: &Code) -> Vec<CodeSite> {
        match self.known.get_index(id.0 as usize) {
            Some((positions, _)) => sites_at(positions, code).collect(),
            None => Vec::new(),
        }
    }
}

fn sites_at<'a>(positions: &'a [Pc], code: &'a Code) -> impl Iterator<Item = CodeSite> + 'a {
    let points = positions.iter().rev().filter_map(|&pc| code.point(pc));
    points.flat_map(|(id, point)| code.function(id).frame.inline_chain(point.site))
}
