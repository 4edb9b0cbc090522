//! Holds each row of the table to the conventions that other code relies on.

use super::signature::Field;
use super::{ArrayDimension, Instruction, Op, Operator, Role, SizedAccess, Slot};
use super::{immediates, operands, with_every_op};

macro_rules! define_list {
    ($($_section:ident { $($(#[$_doc:meta])* $op:ident: $_row:ident;)* })*) => {
        const EVERY_OP: &[Op] = &[$($(Op::$op,)*)*];
    };
}

with_every_op!(define_list);

#[test]
fn no_two_operands_share_a_field() {
    for &op in EVERY_OP {
        let mut instruction = Instruction::new(op);
        for parameter in op.parameters() {
            assert_eq!(instruction.get(parameter), 0, "{op:?}: {}", parameter.name);
            instruction.set(parameter, u64::MAX);
        }
    }
}

#[test]
fn each_operand_is_in_a_field_that_suits_its_role() {
    use Role::*;
    for &op in EVERY_OP {
        for (index, parameter) in op.parameters().iter().enumerate() {
            let field = parameter.field;
            let is_suitable = match parameter.role {
                Output | Pointer | Returned | Target => index == 0 && field == Field::A,
                Constant | FixedAddress => field == Field::DE,
                Input => matches!(field, Field::B | Field::C | Field::D | Field::E),
                _ if parameter.is_immediate => matches!(field, Field::D | Field::E | Field::F),
                _ => field != Field::DE,
            };
            assert!(is_suitable, "{op:?}: {}", parameter.name);
        }
    }
}

#[test]
fn a_form_names_only_operands() {
    for &op in EVERY_OP {
        let mut form = op.signature().form.to_owned();
        for parameter in op.parameters() {
            form = form.replace(&format!("{{{}}}", parameter.name), "");
        }
        assert!(!form.contains(['{', '}']), "{op:?}: {form}");
    }
}

#[test]
fn immediates_reach_the_instruction_under_their_names() {
    let which = ArrayDimension {
        dimension: 2,
        rank: 32,
    };
    let operator = Operator::from(immediates::Dimension { which });
    let instruction = operator.instruction(Slot(8), &[Slot(16), Slot(24), Slot(32)]);
    let expected = operands::Dimension {
        result: Slot(8),
        array: Slot(16),
        index: Slot(24),
        outer: Slot(32),
        which,
    };
    assert_eq!(instruction, expected.into());
    assert_eq!(instruction.operands::<operands::Dimension>().which, which);

    let access = SizedAccess {
        size: 12,
        is_write: true,
    };
    let operator = Operator::from(immediates::CheckAccess {
        offset: u32::MAX,
        access,
    });
    let named: immediates::CheckAccess = operator.named().unwrap();
    assert_eq!(named.offset, u32::MAX);
    assert_eq!(named.access, access);
    assert!(operator.named::<immediates::CheckNarrowWrite>().is_none());
}
