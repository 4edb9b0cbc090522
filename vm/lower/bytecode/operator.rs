//! An operation with its immediates: all of an instruction but its slots, which is as much as the
//! intermediate form knows.

use super::encoding::{Encoding, Slot};
use super::instruction::Instruction;
use super::op::Op;
use super::signature::{Field, Role};

/// The values of the operands that follow the semicolon in an operation's row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Immediates(u64);

/// Made from an `Op` that has no immediates, or from one of the structs in `immediates`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operator {
    pub op: Op,
    pub immediates: Immediates,
}

impl From<Op> for Operator {
    #[track_caller]
    fn from(op: Op) -> Self {
        debug_assert!(
            !op.parameters().iter().any(|own| own.is_immediate),
            "{op:?} needs its immediates"
        );
        Self {
            op,
            immediates: Immediates::default(),
        }
    }
}

/// One operation's immediates, by name.
pub trait NamedImmediates: Into<Operator> {
    const OP: Op;

    fn unpack(immediates: Immediates) -> Self;
}

impl Operator {
    /// Its immediates, if it is the operation that they belong to.
    pub fn named<I: NamedImmediates>(self) -> Option<I> {
        (self.op == I::OP).then(|| I::unpack(self.immediates))
    }

    pub(super) fn with(mut self, field: Field, value: impl Encoding) -> Self {
        self.immediates.0 |= value.encode() << shift(field);
        self
    }

    /// The instruction that reads `inputs`, which are in the order of the operation's row, and
    /// that leaves its result, if it has one, in `result`. Its other operands are zero.
    pub fn instruction(self, result: Slot, inputs: &[Slot]) -> Instruction {
        let mut instruction = Instruction::new(self.op);
        let mut inputs = inputs.iter();
        for parameter in self.op.parameters() {
            let bits = match parameter.role {
                Role::Output | Role::Pointer | Role::Returned => result.encode(),
                Role::Input | Role::Bytes => {
                    let input = inputs.next();
                    input.expect("there is a slot for each input").encode()
                }
                _ if parameter.is_immediate => unpack(self.immediates, parameter.field),
                _ => 0,
            };
            instruction.set(parameter, bits);
        }
        instruction
    }
}

pub(super) fn unpack<T: Encoding>(immediates: Immediates, field: Field) -> T {
    T::decode(u64::from((immediates.0 >> shift(field)) as u32))
}

fn shift(field: Field) -> u32 {
    match field {
        // No row has both.
        Field::D | Field::F => 0,
        Field::E => 32,
        _ => unreachable!("an immediate is in field D, E or F"),
    }
}
