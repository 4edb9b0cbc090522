//! One instruction with its operands, as the rules and the help lines look at it.

use super::demands::Demand;
use super::needs::Need;
use super::stacks::Stacks;
use super::values::{Kind, Origin, Source, StackValue};
use crate::metadata::{Operation, Position};
use crate::types::{TypeId, Types};

pub struct Site<'a> {
    pub types: &'a mut Types,
    pub stacks: &'a Stacks,
    pub operation: &'a Operation,
    pub demands: Vec<Demand>,
    /// One for each demand.
    pub operands: Vec<StackValue>,
}

/// A value that is wrong for what it is taken as.
pub struct Misfit {
    pub demand: Demand,
    pub source: Source,
}

impl<'a> Site<'a> {
    /// `None` if no path gets there, or the stack holds too little.
    pub fn at(types: &'a mut Types, stacks: &'a Stacks, position: Position) -> Option<Self> {
        Some(Self {
            operands: stacks.operands(position)?,
            demands: stacks.demands(types, position),
            operation: stacks.operation(position),
            types,
            stacks,
        })
    }

    pub fn kind(&mut self, operand: usize) -> Option<Kind> {
        self.operands[operand].kind(self.types)
    }

    /// Whether ECMA-335 allows the operand's kind for the demand, as far as either is known.
    pub fn fits(&mut self, operand: usize, demand: Demand) -> bool {
        let Some(need) = Need::of(self.types, demand) else {
            return true;
        };
        let mut sources = self.operands[operand].sources.iter();
        sources.all(|source| {
            source
                .ty
                .kind(self.types)
                .is_none_or(|found| need.is_met_by(found))
        })
    }

    /// What the pointer points to.
    pub fn target_of(&self, pointer: Source) -> Option<TypeId> {
        self.types.element_of(pointer.ty.declared()?)
    }

    /// The operation that pushed the value. `None` for a handler's exception.
    pub fn producer(&self, source: Source) -> Option<&'a Operation> {
        match source.origin {
            Origin::Instruction(position) => Some(self.stacks.operation(position)),
            Origin::Caught(_) => None,
        }
    }

    /// The sources of all operands of the instruction that pushed the value.
    pub fn parts_of(&self, source: Source) -> impl Iterator<Item = Source> + use<> {
        let operands = match source.origin {
            Origin::Instruction(position) => self.stacks.operands(position),
            Origin::Caught(_) => None,
        };
        let operands = operands.into_iter().flatten();
        operands.flat_map(|operand| operand.sources)
    }
}
