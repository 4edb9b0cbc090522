//! The intermediate form: blocks of instructions over variables that have no frame slots yet.
//!
//! What keeps an object alive is part of the form, so that no pass can change it by accident. A
//! *held* variable is a root for the whole method. The other roots are listed in the `keep` of each
//! instruction at which there can be a collection. The importer takes them from the IL alone,
//! whatever it inlines.

mod access;
mod flow;
mod inst;
mod validate;

use smallvec::SmallVec;

pub use access::Access;
pub use flow::{FlowGraph, Node};
pub use inst::{Inst, Kind, Operand, Operands, Place, Use};
pub use validate::validate;

use super::{InlineScope, Site, StackSlot, Variable};
use crate::metadata::Position;
use crate::types::{Scalar, Storage, TypeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BlockId(pub u32);

impl Var {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl BlockId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
pub struct VarInfo {
    pub storage: Storage,
    pub size: u32,
    /// Holds a reference or a byref, at any depth.
    pub is_tracked: bool,
    pub home: Home,
    /// An IL local or argument, or a field of one, and not a value on the evaluation stack.
    pub is_named: bool,
    pub is_held: bool,
    pub is_pinned: bool,
    /// It is read and written in its own width, since a pointer to it may exist.
    pub is_in_memory: bool,
    /// The inlined method that it belongs to, or zero.
    pub scope: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Anywhere,
    /// An argument of this method, at this offset.
    Incoming(u32),
    /// An argument of the next call, at this offset in the callee's frame.
    Outgoing(u32),
}

#[derive(Clone, Debug)]
pub struct Block {
    pub insts: Vec<Inst>,
    /// After a branch: where it jumps, then where it does not. After a switch: the cases, then the
    /// default.
    pub successors: SmallVec<[BlockId; 2]>,
    /// The first clause to try when something here throws.
    pub clause: Option<u32>,
    /// A filter runs in a frame of its own, above the frames that are being searched.
    pub is_in_filter: bool,
    /// Of the jump that ends it.
    pub site: Site,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Catches<Entry> {
    Type(TypeId),
    Filter(Entry),
    /// Also a fault clause, which differs only in what `leave` does.
    Finally,
    /// Its type is one that the library lacks, so nothing of that type can be thrown.
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub struct Clause<Entry> {
    pub catches: Catches<Entry>,
    /// `None` while the protected code is unreachable.
    pub handler: Option<Entry>,
    /// The next clause to try.
    pub outer: Option<u32>,
}

impl<Entry: Copy> Clause<Entry> {
    /// The same clause, with its filter's and its handler's entry given in another way.
    pub fn map<Other>(&self, convert: impl Fn(Entry) -> Other) -> Clause<Other> {
        Clause {
            catches: match self.catches {
                Catches::Type(ty) => Catches::Type(ty),
                Catches::Filter(filter) => Catches::Filter(convert(filter)),
                Catches::Finally => Catches::Finally,
                Catches::Nothing => Catches::Nothing,
            },
            handler: self.handler.map(convert),
            outer: self.outer,
        }
    }
}

#[derive(Default)]
pub struct Graph {
    pub vars: Vec<VarInfo>,
    pub blocks: Vec<Block>,
    /// The reachable blocks, as they will be laid out. The first is the entry.
    pub order: Vec<BlockId>,
    pub clauses: Vec<Clause<BlockId>>,
    pub scopes: Vec<InlineScope>,
    /// The arguments and locals of this method and of those inlined in it.
    pub variables: Vec<(Var, Variable)>,
    /// For each `Step`, the types on the evaluation stack.
    pub stacks: Vec<Vec<StackSlot>>,
    pub argument_bytes: u32,
}

impl Graph {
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

    pub fn insts(&self) -> impl Iterator<Item = &Inst> {
        self.order
            .iter()
            .flat_map(|&block| &self.block(block).insts)
    }

    /// Drops the blocks that nothing leads to, and the handlers that protect no other.
    pub fn remove_unreachable(&mut self) {
        let flow = FlowGraph::of(self);
        self.order
            .retain(|&block| flow.is_reachable(Node::Block(block)));
        for (number, clause) in (0..).zip(&mut self.clauses) {
            if !flow.is_reachable(Node::Clause(number)) {
                clause.handler = None;
            }
        }
    }

    /// For each variable, whether any instruction takes its address.
    pub fn addressed(&self) -> Vec<bool> {
        let mut addressed = vec![false; self.vars.len()];
        for inst in self.insts() {
            if let Kind::Address(Place::Frame(var, _), _) = inst.kind {
                addressed[var.index()] = true;
            }
        }
        addressed
    }

    /// Whether a collection, or a caller's filter through a pointer, can tell what it held when the
    /// method threw.
    pub fn is_visible_after_throw(&self, var: Var) -> bool {
        self.var(var).is_held || self.var(var).is_in_memory
    }

    /// Whether `inner` is `outer`, or is inlined into it at any depth.
    pub fn is_within(&self, inner: u32, outer: u32) -> bool {
        let callers = |&scope: &u32| self.scopes[scope as usize].caller.map(|site| site.scope);
        std::iter::successors(Some(inner), callers).any(|scope| scope == outer)
    }
}

impl VarInfo {
    pub fn temporary(storage: Storage, size: u32, is_tracked: bool) -> Self {
        Self {
            storage,
            size,
            is_tracked,
            home: Home::Anywhere,
            is_named: false,
            is_held: false,
            is_pinned: false,
            is_in_memory: false,
            scope: 0,
        }
    }

    pub fn scalar(scalar: Scalar) -> Self {
        Self::temporary(Storage::Scalar(scalar), scalar.size(), scalar.is_tracked())
    }

    pub fn is_struct(&self) -> bool {
        matches!(self.storage, Storage::Struct(_))
    }

    /// Whether it is a root only where an instruction keeps it.
    pub fn needs_keeping(&self) -> bool {
        self.is_tracked && !self.is_held
    }

    /// The bytes that it takes in a frame.
    pub fn slot_size(&self) -> u32 {
        self.size.next_multiple_of(8)
    }
}

/// The position of code that runs before a method's first instruction.
pub const PROLOGUE: Position = Position::MAX;

/// The value of an `Op`'s fields `d` and `e`.
pub const fn fields(d: u32, e: u32) -> u64 {
    d as u64 | (e as u64) << 32
}
