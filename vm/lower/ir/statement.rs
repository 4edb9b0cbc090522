//! A statement of the intermediate form, and the variables that it mentions.

use smallvec::SmallVec;

use super::variable::Var;
use crate::lower::bytecode::{Effects, Immediates, NamedImmediates, Op, Operator};
use crate::lower::code::InlineSite;
use crate::types::Storage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Var(Var),
    /// As a slot would hold it. For a struct it can only be zero.
    Const(u64),
}

impl Operand {
    pub const ZERO: Self = Self::Const(0);

    pub fn var(self) -> Option<Var> {
        if let Self::Var(var) = self {
            Some(var)
        } else {
            None
        }
    }

    pub fn constant(self) -> Option<u64> {
        if let Self::Const(bits) = self {
            Some(bits)
        } else {
            None
        }
    }
}

impl From<Var> for Operand {
    fn from(var: Var) -> Self {
        Self::Var(var)
    }
}

/// What a statement loads from, stores to, or takes the address of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Bytes of a variable, from an offset.
    Frame(Var, u32),
    /// Memory, from an offset of about `NEAR` at most.
    Pointer(Operand, u32),
    /// An array and an index.
    Element(Operand, Operand),
}

pub type Operands = SmallVec<[Operand; 3]>;

/// What a statement does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Operand),
    /// A move of the same bits between a number and something that the collector follows.
    Retype(Operand),
    Load(Storage, Place),
    Store(Storage, Place, Operand),
    /// With the size of what lies there. Only an element's address is checked.
    Address(Place, u32),
    /// A branch or switch comes last in its block.
    Op(Op, Operands, Immediates),
}

#[derive(Clone, Debug)]
pub struct Statement {
    /// The variable that takes its result.
    pub dst: Option<Var>,
    pub action: Action,
    pub site: InlineSite,
    /// The roots, besides the held variables, if there is a collection while the frame is here.
    pub keep: SmallVec<[Var; 4]>,
    /// Variables that need not be kept, since they lead to nothing that the roots do not. Only the
    /// validator asks, so only builds with self-checks list them.
    pub covered: Vec<Var>,
    /// It moves one piece of a struct of over 8 bytes, which the IL moves whole.
    pub is_part_of_wide: bool,
}

/// How a statement mentions a variable that is not its destination.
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

impl Action {
    /// `operands` are the operation's inputs, in the order of its row in the table.
    #[track_caller]
    pub fn op(operator: impl Into<Operator>, operands: &[Operand]) -> Self {
        let Operator { op, immediates } = operator.into();
        Self::Op(op, operands.into(), immediates)
    }

    /// Its immediates, if it is the operation that they belong to.
    pub fn immediates<I: NamedImmediates>(&self) -> Option<I> {
        match *self {
            Self::Op(op, _, immediates) => Operator { op, immediates }.named(),
            _ => None,
        }
    }

    /// The effects of the operation that it becomes, as far as they depend neither on widths nor
    /// on addresses.
    pub fn effects(&self) -> Effects {
        let typical = match self {
            Action::Move(_) | Action::Retype(_) => Op::Move,
            Action::Load(_, Place::Frame(..)) => Op::LoadFrameI64,
            Action::Load(_, Place::Pointer(..)) => Op::LoadI64,
            Action::Load(_, Place::Element(..)) => Op::LoadElementI64,
            Action::Store(_, Place::Frame(..), _) => Op::StoreFrameI64,
            Action::Store(_, Place::Pointer(..), _) => Op::StoreI64,
            Action::Store(_, Place::Element(..), _) => Op::StoreElementI64,
            Action::Address(Place::Frame(..), _) => Op::FrameAddress,
            Action::Address(Place::Pointer(..), _) => Op::AddI64Imm,
            Action::Address(Place::Element(..), _) => Op::ElementAddress,
            Action::Op(op, ..) => *op,
        };
        typical.effects()
    }

    pub fn place(&self) -> Option<Place> {
        match *self {
            Action::Load(_, place) | Action::Store(_, place, _) | Action::Address(place, _) => {
                Some(place)
            }
            Action::Move(_) | Action::Retype(_) | Action::Op(..) => None,
        }
    }

    /// The operands that lie outside any place.
    fn values(&self) -> &[Operand] {
        match self {
            Action::Move(value) | Action::Retype(value) | Action::Store(_, _, value) => {
                std::slice::from_ref(value)
            }
            Action::Load(..) | Action::Address(..) => &[],
            Action::Op(_, operands, _) => operands,
        }
    }

    pub fn first_operand(&self) -> Option<Operand> {
        match self.place() {
            Some(Place::Pointer(base, _) | Place::Element(base, _)) => Some(base),
            Some(Place::Frame(..)) | None => self.values().first().copied(),
        }
    }

    pub fn each_use(&self, mut visit: impl FnMut(Var, Use)) {
        let in_place: &[Operand] = match self.place() {
            Some(Place::Frame(var, _)) => {
                let how = match self {
                    Action::Load(..) => Use::Part,
                    Action::Store(..) => Use::Update,
                    _ => Use::Address,
                };
                visit(var, how);
                &[]
            }
            Some(Place::Pointer(base, _)) => &[base],
            Some(Place::Element(array, index)) => &[array, index],
            None => &[],
        };
        for operand in in_place.iter().chain(self.values()) {
            if let Operand::Var(var) = *operand {
                visit(var, Use::Value);
            }
        }
    }
}

impl Statement {
    pub fn new(dst: Option<Var>, action: Action, site: InlineSite) -> Self {
        Self {
            dst,
            action,
            site,
            keep: SmallVec::new(),
            covered: Vec::new(),
            is_part_of_wide: false,
        }
    }

    pub fn op(&self) -> Option<Op> {
        if let Action::Op(op, ..) = self.action {
            Some(op)
        } else {
            None
        }
    }

    pub fn effects(&self) -> Effects {
        self.action.effects()
    }

    /// Makes it do something else, which needs the same roots or none.
    pub fn replace(&mut self, action: Action) {
        self.action = action;
        if !self.effects().needs_roots() {
            self.drop_roots();
        }
    }

    pub fn drop_roots(&mut self) {
        self.keep.clear();
        self.covered.clear();
    }

    /// Gives it the roots of the statement whose work it takes over.
    pub fn keep_as(&mut self, model: &Statement) {
        self.keep.clone_from(&model.keep);
        self.covered.clone_from(&model.covered);
    }

    pub fn place_mut(&mut self) -> Option<&mut Place> {
        match &mut self.action {
            Action::Load(_, place) | Action::Store(_, place, _) | Action::Address(place, _) => {
                Some(place)
            }
            Action::Move(_) | Action::Retype(_) | Action::Op(..) => None,
        }
    }

    /// Visits the operands that are read as whole values.
    pub fn each_operand_mut(&mut self, mut visit: impl FnMut(&mut Operand)) {
        match self.place_mut() {
            Some(Place::Pointer(base, _)) => visit(base),
            Some(Place::Element(array, index)) => {
                visit(array);
                visit(index);
            }
            Some(Place::Frame(..)) | None => {}
        }
        match &mut self.action {
            Action::Move(value) | Action::Retype(value) | Action::Store(_, _, value) => {
                visit(value)
            }
            Action::Op(_, operands, _) => {
                for operand in operands {
                    visit(operand);
                }
            }
            Action::Load(..) | Action::Address(..) => {}
        }
    }

    pub fn each_use(&self, mut visit: impl FnMut(Var, Use)) {
        self.action.each_use(&mut visit);
        for &var in &self.keep {
            visit(var, Use::Keep);
        }
    }

    pub fn uses(&self, wanted: Var) -> bool {
        let mut is_found = false;
        self.each_use(|var, _| is_found |= var == wanted);
        is_found
    }

    pub fn mentions(&self, wanted: Var) -> bool {
        self.dst == Some(wanted) || self.uses(wanted)
    }

    /// The variable that it writes, in whole or in part.
    pub fn written(&self) -> Option<Var> {
        match self.action {
            Action::Store(_, Place::Frame(var, _), _) => Some(var),
            _ => self.dst,
        }
    }
}
