//! The facts that propagation works with, and what each of them depends on.

use crate::lower::bytecode::Op;
use crate::lower::ir::{Graph, Operand, Place, Var};
use crate::lower::passes::facts::{Dependencies, Fact};
use crate::runtime::InitializerId;

/// What a variable is known to hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contents {
    /// A constant, or the same as another variable.
    Value(Operand),
    Address {
        place: Place,
        /// How many bytes may be accessed there. If none, the address may lie outside the object
        /// that it was made from.
        room: u32,
    },
    /// The answer of a comparison.
    Test {
        op: Op,
        left: Operand,
        right: Operand,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Holds(Var, Contents),
    /// A load through the variable does not fault.
    IsValidPointer(Var),
    /// The static constructor has been run, or is running.
    IsInitialized(InitializerId),
}

impl Fact for Claim {
    fn dependencies(&self, graph: &Graph) -> Dependencies {
        match *self {
            Self::Holds(subject, contents) => contents.dependencies(subject, graph),
            Self::IsValidPointer(pointer) => Dependencies::on_subject(pointer),
            Self::IsInitialized(_) => Dependencies::none(),
        }
    }
}

impl Contents {
    fn dependencies(self, subject: Var, graph: &Graph) -> Dependencies {
        let operands: &[Operand] = match self {
            Self::Value(value) => &[value],
            Self::Address { place, .. } => match place {
                Place::Frame(..) => &[],
                Place::Pointer(base, _) => &[base],
                Place::Element(array, index) => &[array, index],
            },
            Self::Test { left, right, .. } => &[left, right],
        };
        let mut dependencies = Dependencies::on_subject(subject);
        for source in operands.iter().filter_map(|operand| operand.var()) {
            dependencies.sources.push(source);
            if graph.var(source).is_tracked && !self.moves_with_source() {
                dependencies.on_object_addresses = true;
            }
        }
        dependencies
    }

    /// Whether a collection changes the variable just as it does the one that it was made from. It
    /// does so for a copy, and for an address inside the same object.
    fn moves_with_source(self) -> bool {
        match self {
            Self::Value(_) => true,
            Self::Address { place, room } => matches!(place, Place::Pointer(..)) && room > 0,
            Self::Test { .. } => false,
        }
    }
}
