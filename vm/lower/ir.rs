//! The intermediate form: blocks of instructions over variables that have no frame slots yet.
//!
//! What keeps an object alive is part of the form, so that no pass can change it by accident. A *held* variable is
//! a root for the whole method. Any other is one where it is live, and `keep` makes it live where the IL would
//! have had it on the evaluation stack or in an inlined method's frame.

use smallvec::SmallVec;

use super::bytecode::{Effect, Op};
use super::{InlineScope, Site, StackSlot, Variable};
use crate::syntax::Position;
use crate::types::{Scalar, Storage, TypeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BlockId(pub u32);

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Var(Var),
    /// As a slot would hold it. For a struct it can only be zero.
    Const(u64),
}

impl Operand {
    pub const ZERO: Self = Self::Const(0);

    pub fn var(self) -> Option<Var> {
        if let Self::Var(var) = self { Some(var) } else { None }
    }

    pub fn constant(self) -> Option<u64> {
        if let Self::Const(bits) = self { Some(bits) } else { None }
    }
}

impl From<Var> for Operand {
    fn from(var: Var) -> Self {
        Self::Var(var)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Bytes of a variable, from an offset.
    Frame(Var, u32),
    /// Memory, from an offset below `NEAR`.
    Pointer(Operand, u32),
    /// An array and an index.
    Element(Operand, Operand),
}

pub type Operands = SmallVec<[Operand; 3]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Move(Operand),
    /// The same bits, between a number and something that the collector follows.
    Retype(Operand),
    Load(Storage, Place),
    Store(Storage, Place, Operand),
    /// With the size of what lies there. Only an element's address is checked.
    Address(Place, u32),
    /// With the value of fields `d` and `e`. A branch or switch comes last in its block.
    Op(Op, Operands, u64),
}

#[derive(Clone, Debug)]
pub struct Inst {
    pub dst: Option<Var>,
    pub kind: Kind,
    pub site: Site,
    pub keep: SmallVec<[Var; 4]>,
}

/// How an instruction mentions a variable that is not its destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Value,
    /// Some of its bytes are read.
    Part,
    /// Some of its bytes are written.
    Update,
    Address,
    Keep,
}

impl Kind {
    pub fn each_use(&self, mut visit: impl FnMut(Var, Use)) {
        let (place, values): (Option<(&Place, Use)>, &[Operand]) = match self {
            Kind::Move(value) | Kind::Retype(value) => (None, std::slice::from_ref(value)),
            Kind::Load(_, place) => (Some((place, Use::Part)), &[]),
            Kind::Store(_, place, value) => (Some((place, Use::Update)), std::slice::from_ref(value)),
            Kind::Address(place, _) => (Some((place, Use::Address)), &[]),
            Kind::Op(_, operands, _) => (None, operands),
        };
        let in_place = match place {
            Some((&Place::Frame(var, _), how)) => {
                visit(var, how);
                [None, None]
            }
            Some((Place::Pointer(base, _), _)) => [base.var(), None],
            Some((Place::Element(array, index), _)) => [array.var(), index.var()],
            None => [None, None],
        };
        let values = in_place.into_iter().flatten().chain(values.iter().filter_map(|value| value.var()));
        values.for_each(|var| visit(var, Use::Value));
    }
}

impl Inst {
    pub fn new(dst: Option<Var>, kind: Kind, site: Site) -> Self {
        Self { dst, kind, site, keep: SmallVec::new() }
    }

    pub fn op(&self) -> Option<Op> {
        if let Kind::Op(op, ..) = self.kind { Some(op) } else { None }
    }

    pub fn effect(&self) -> Effect {
        match &self.kind {
            Kind::Move(_) | Kind::Retype(_) | Kind::Load(_, Place::Frame(..)) => Effect::Pure,
            Kind::Address(Place::Frame(..) | Place::Pointer(..), _) => Effect::Pure,
            Kind::Store(_, Place::Frame(..), _) => Effect::Acts,
            Kind::Load(..) | Kind::Store(..) | Kind::Address(Place::Element(..), _) => Effect::Faults,
            Kind::Op(op, ..) => op.effect(),
        }
    }

    pub fn place_mut(&mut self) -> Option<&mut Place> {
        match &mut self.kind {
            Kind::Load(_, place) | Kind::Store(_, place, _) | Kind::Address(place, _) => Some(place),
            _ => None,
        }
    }

    /// Visits the operands that are read as whole values.
    pub fn each_operand_mut(&mut self, mut visit: impl FnMut(&mut Operand)) {
        match self.place_mut() {
            Some(Place::Pointer(base, _)) => visit(base),
            Some(Place::Element(array, index)) => [array, index].into_iter().for_each(&mut visit),
            _ => {}
        }
        match &mut self.kind {
            Kind::Move(value) | Kind::Retype(value) | Kind::Store(_, _, value) => visit(value),
            Kind::Op(_, operands, _) => operands.iter_mut().for_each(visit),
            Kind::Load(..) | Kind::Address(..) => {}
        }
    }

    pub fn each_use(&self, mut visit: impl FnMut(Var, Use)) {
        self.kind.each_use(&mut visit);
        self.keep.iter().for_each(|&var| visit(var, Use::Keep));
    }

    pub fn mentions(&self, wanted: Var) -> bool {
        let mut found = self.dst == Some(wanted);
        self.each_use(|var, _| found |= var == wanted);
        found
    }

    /// The variable that it writes, in whole or in part.
    pub fn written(&self) -> Option<Var> {
        match self.kind {
            Kind::Store(_, Place::Frame(var, _), _) => Some(var),
            _ => self.dst,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Block {
    pub insts: Vec<Inst>,
    /// After a branch: where it jumps, then where it does not. After a switch: the cases, then the default.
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
        &self.vars[var.0 as usize]
    }

    pub fn var_mut(&mut self, var: Var) -> &mut VarInfo {
        &mut self.vars[var.0 as usize]
    }

    pub fn block(&self, block: BlockId) -> &Block {
        &self.blocks[block.0 as usize]
    }

    pub fn block_mut(&mut self, block: BlockId) -> &mut Block {
        &mut self.blocks[block.0 as usize]
    }

    pub fn add_var(&mut self, info: VarInfo) -> Var {
        self.vars.push(info);
        Var(self.vars.len() as u32 - 1)
    }

    /// A new temporary for values like those of `model`.
    pub fn add_temporary_like(&mut self, model: Var) -> Var {
        let model = self.var(model);
        self.add_var(VarInfo::temporary(model.storage, model.size, model.is_tracked))
    }

    pub fn insts(&self) -> impl Iterator<Item = &Inst> {
        self.order.iter().flat_map(|&block| &self.block(block).insts)
    }

    /// The blocks that an exception enters, for one clause.
    pub fn entries_of(&self, clause: u32) -> impl Iterator<Item = BlockId> + use<> {
        let clause = self.clauses[clause as usize];
        let filter = if let Catches::Filter(filter) = clause.catches { clause.handler.and(Some(filter)) } else { None };
        clause.handler.into_iter().chain(filter)
    }

    /// The blocks that no jump needs to lead to.
    pub fn entries(&self) -> impl Iterator<Item = BlockId> {
        self.order.first().copied().into_iter().chain((0..self.clauses.len() as u32).flat_map(|c| self.entries_of(c)))
    }

    /// The clauses that protect a block, innermost first.
    pub fn clauses_around(&self, block: BlockId) -> impl Iterator<Item = u32> {
        std::iter::successors(self.block(block).clause, |&clause| self.clauses[clause as usize].outer)
    }

    pub fn predecessors(&self) -> Vec<SmallVec<[BlockId; 2]>> {
        let mut predecessors = vec![SmallVec::new(); self.blocks.len()];
        for &block in &self.order {
            self.block(block).successors.iter().for_each(|next| predecessors[next.0 as usize].push(block));
        }
        predecessors
    }

    /// The reachable blocks, each before its successors except along the edges that close loops.
    pub fn reverse_postorder(&self) -> Vec<BlockId> {
        let (mut seen, mut order) = (vec![false; self.blocks.len()], Vec::new());
        let entries: Vec<BlockId> = self.entries().collect();
        for &entry in entries.iter().rev() {
            let mut path = vec![(entry, 0)];
            seen[entry.0 as usize] = true;
            while let Some((block, next)) = path.last_mut() {
                match self.block(*block).successors.get(*next) {
                    Some(&successor) => {
                        *next += 1;
                        if !std::mem::replace(&mut seen[successor.0 as usize], true) {
                            path.push((successor, 0));
                        }
                    }
                    None => order.extend(path.pop().map(|(block, _)| block)),
                }
            }
        }
        order.reverse();
        order
    }

    pub fn remove_unreachable(&mut self) {
        let mut is_reachable = vec![false; self.blocks.len()];
        self.reverse_postorder().into_iter().for_each(|block| is_reachable[block.0 as usize] = true);
        self.order.retain(|block| is_reachable[block.0 as usize]);
    }

    /// For each variable, whether any instruction takes its address.
    pub fn addressed(&self) -> Vec<bool> {
        let mut addressed = vec![false; self.vars.len()];
        for inst in self.insts() {
            if let Kind::Address(Place::Frame(var, _), _) = inst.kind {
                addressed[var.0 as usize] = true;
            }
        }
        addressed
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
