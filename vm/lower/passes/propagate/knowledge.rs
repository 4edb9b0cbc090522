//! Answers what is known of a variable just before one statement.

use super::claims::{Claim, Contents};
use crate::lower::ir::{Graph, Operand, Place};
use crate::lower::passes::facts::Facts;
use crate::memory::{Address, Map};
use crate::types::Types;

/// How many copies are followed back. A temporary may have been made to stand for the local that it
/// was stored in, so a copy of it takes a second step.
pub const MAX_COPY_STEPS: usize = 2;

pub struct Knowledge<'a> {
    pub graph: &'a Graph,
    pub types: &'a Types,
    pub map: &'a Map,
    /// The method is lowered for `check`.
    pub checks: bool,
    /// By variable: what it holds wherever it is read.
    pub lasting: &'a [Option<Contents>],
    /// What holds just here.
    pub facts: &'a Facts<Claim>,
}

impl Knowledge<'_> {
    pub fn contents(&self, operand: Operand) -> Option<Contents> {
        let var = operand.var()?;
        if let Some(contents) = self.lasting[var.index()] {
            return Some(contents);
        }
        self.facts.newest_first().find_map(|claim| match *claim {
            Claim::Holds(subject, contents) if subject == var => Some(contents),
            _ => None,
        })
    }

    /// The constant or variable that the operand is a copy of, or else the operand itself.
    pub fn original(&self, mut operand: Operand) -> Operand {
        for _ in 0..MAX_COPY_STEPS {
            let Some(Contents::Value(value)) = self.contents(operand) else {
                break;
            };
            operand = value;
        }
        operand
    }

    /// The place whose address the operand holds.
    pub fn pointee(&self, operand: Operand) -> Option<Place> {
        match self.contents(operand)? {
            Contents::Address { place, .. } => Some(place),
            Contents::Value(_) | Contents::Test { .. } => None,
        }
    }

    /// Whether a load through the operand is known not to fault.
    pub fn is_valid_pointer(&self, operand: Operand) -> bool {
        match operand {
            Operand::Const(bits) => self.map.is_fixed_word(Address(bits)),
            Operand::Var(var) => {
                self.facts.contains(&Claim::IsValidPointer(var))
                    || matches!(self.pointee(operand), Some(Place::Frame(..)))
            }
        }
    }
}
