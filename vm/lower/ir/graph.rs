//! A method in the intermediate form: its variables, blocks and exception clauses.

use smallvec::SmallVec;

use super::statement::{Action, Operand, Place, Statement};
use super::variable::{Var, VarInfo};
use crate::lower::code::{Clause, InlineScope, InlineSite, ScopeId, StackSlot, Variable};
use crate::types::MethodId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BlockId(pub u32);

impl BlockId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A basic block.
#[derive(Clone, Debug)]
pub struct Block {
    pub statements: Vec<Statement>,
    /// After a branch: where it jumps, then where it does not. After a switch: the cases, then the
    /// default.
    pub successors: SmallVec<[BlockId; 2]>,
    /// The first clause to try when something here throws.
    pub clause: Option<u32>,
    /// A filter runs in a frame of its own, above the frames that are being searched.
    pub is_in_filter: bool,
    /// Of the jump that ends it.
    pub site: InlineSite,
}

#[derive(Default)]
pub struct Graph {
    pub vars: Vec<VarInfo>,
    pub blocks: Vec<Block>,
    /// The reachable blocks, as they will be laid out. The first is the entry.
    pub order: Vec<BlockId>,
    pub clauses: Vec<Clause<BlockId>>,
    /// The method itself, and then each inlined call.
    pub scopes: Vec<InlineScope>,
    /// The arguments and locals of this method and of those inlined in it.
    pub variables: Vec<(Var, Variable)>,
    /// For each `Step`, the types on the evaluation stack.
    pub stacks: Vec<Vec<StackSlot>>,
    pub argument_bytes: u32,
}

impl Graph {
    pub fn method(&self) -> MethodId {
        self.scopes[ScopeId::OUTERMOST.index()].method
    }

    pub fn var(&self, var: Var) -> &VarInfo {
        &self.vars[var.index()]
    }

    pub fn var_mut(&mut self, var: Var) -> &mut VarInfo {
        &mut self.vars[var.index()]
    }

    pub fn block(&self, block: BlockId) -> &Block {
        &self.blocks[block.index()]
    }

    pub fn block_mut(&mut self, block: BlockId) -> &mut Block {
        &mut self.blocks[block.index()]
    }

    /// The variables that there are now.
    pub fn all_vars(&self) -> impl Iterator<Item = Var> + use<> {
        (0..self.vars.len() as u32).map(Var)
    }

    /// The bytes that the variables among the operands take in a frame.
    pub fn slot_bytes(&self, operands: &[Operand]) -> u32 {
        let vars = operands.iter().filter_map(|operand| operand.var());
        vars.map(|var| self.var(var).slot_size()).sum()
    }

    pub fn add_var(&mut self, info: VarInfo) -> Var {
        self.vars.push(info);
        Var(self.vars.len() as u32 - 1)
    }

    /// A new temporary for values like those of `model`.
    pub fn add_temporary_like(&mut self, model: Var) -> Var {
        let model = self.var(model);
        self.add_var(VarInfo::temporary(
            model.storage,
            model.size,
            model.is_tracked,
        ))
    }

    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.order
            .iter()
            .flat_map(|&block| &self.block(block).statements)
    }

    /// For each variable, whether any statement takes its address.
    pub fn addressed(&self) -> Vec<bool> {
        let mut addressed = vec![false; self.vars.len()];
        for statement in self.statements() {
            if let Action::Address(Place::Frame(var, _), _) = statement.action {
                addressed[var.index()] = true;
            }
        }
        addressed
    }

    /// Whether a collection, or a caller's filter through a pointer, can tell what the variable
    /// held when the method threw.
    pub fn is_visible_after_throw(&self, var: Var) -> bool {
        self.var(var).is_held || self.var(var).is_in_memory
    }

    /// Whether the scope `inner` is `outer`, or is inlined into it at any depth.
    pub fn is_within(&self, inner: ScopeId, outer: ScopeId) -> bool {
        let callers = |&scope: &ScopeId| self.scopes[scope.index()].caller.map(|site| site.scope);
        std::iter::successors(Some(inner), callers).any(|scope| scope == outer)
    }
}
