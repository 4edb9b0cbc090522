//! The stacks of methods that have occurred, with the instructions executed at the top of each.

use rustc_hash::FxHashMap;

use crate::types::MethodId;

/// What runs deeper than this, or in a stack beyond the first `MAX_STACKS`, counts towards its
/// innermost caller that the tree has.
const MAX_STACK_DEPTH: usize = 100;
const MAX_STACKS: usize = 50_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct StackId(usize);

struct Stack {
    caller: Option<StackId>,
    method: MethodId,
    depth: usize,
    instructions: u64,
}

#[derive(Default)]
pub struct CallTree {
    stacks: Vec<Stack>,
    ids: FxHashMap<(Option<StackId>, MethodId), StackId>,
}

impl CallTree {
    /// The stack after a call. A method that calls itself stays in the same one.
    pub(super) fn callee(&mut self, caller: Option<StackId>, method: MethodId) -> StackId {
        if let Some(&known) = self.ids.get(&(caller, method)) {
            return known;
        }
        let mut depth = 1;
        if let Some(caller) = caller {
            let below = &self.stacks[caller.0];
            let is_full = below.depth == MAX_STACK_DEPTH || self.stacks.len() >= MAX_STACKS;
            if below.method == method || is_full {
                return caller;
            }
            depth += below.depth;
        }
        let id = StackId(self.stacks.len());
        self.stacks.push(Stack {
            caller,
            method,
            depth,
            instructions: 0,
        });
        self.ids.insert((caller, method), id);
        id
    }

    pub(super) fn count(&mut self, stack: StackId, instructions: u64) {
        self.stacks[stack.0].instructions += instructions;
    }

    /// Each stack's methods, outermost first, and its instructions.
    pub fn stacks(&self) -> impl Iterator<Item = (Vec<MethodId>, u64)> {
        self.stacks.iter().map(|innermost| {
            let chain = std::iter::successors(Some(innermost), |stack| {
                stack.caller.map(|caller| &self.stacks[caller.0])
            });
            let mut methods: Vec<MethodId> = chain.map(|stack| stack.method).collect();
            methods.reverse();
            (methods, innermost.instructions)
        })
    }
}
