//! What propagation can know of a variable, and what each such fact depends on.

use crate::lower::bytecode::Op;
use crate::lower::ir::{Graph, Operand, Place, Var};
use crate::lower::passes::facts::{Basis, Fact};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    Value(Operand),
    /// With how many bytes may be accessed there. If none, it may lie outside the object that it
    /// was made from.
    Address(Place, u32),
    Test(Op, Operand, Operand),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Holds(Var, Known),
    Dereferenced(Var),
    /// By the static constructor's number.
    Initialized(u64),
}

impl Fact for Claim {
    fn basis(&self, graph: &Graph) -> Basis {
        let (subject, known) = match *self {
            Self::Holds(subject, known) => (subject, known),
            Self::Dereferenced(pointer) => return Basis::about(Some(pointer)),
            Self::Initialized(_) => return Basis::about(None),
        };
        // A collection changes a copy, or an address inside an object, as it does the original.
        let (operands, moves_along): (&[Operand], bool) = match known {
            Known::Value(value) => (&[value], true),
            Known::Address(Place::Frame(..), _) => (&[], true),
            Known::Address(Place::Pointer(base, _), room) => (&[base], room > 0),
            Known::Address(Place::Element(array, index), _) => (&[array, index], false),
            Known::Test(_, left, right) => (&[left, right], false),
        };
        let mut basis = Basis::about(Some(subject));
        basis
            .sources
            .extend(operands.iter().filter_map(|operand| operand.var()));
        basis.needs_objects_still =
            !moves_along && basis.sources.iter().any(|&var| graph.var(var).is_tracked);
        basis
    }
}
