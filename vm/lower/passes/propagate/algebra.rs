//! The operations that constants or a known comparison make simpler.

use super::claims::Contents;
use super::knowledge::Knowledge;
use crate::lower::bytecode::{Bits, Op, immediates};
use crate::lower::constants::fold;
use crate::lower::ir::{Action, Operand, Var};

/// A simpler way to work out the same result for `dst`, or to take the same branch.
pub fn simpler_operation(action: &Action, dst: Option<Var>, known: &Knowledge) -> Option<Action> {
    let Action::Op(op, operands, _) = action else {
        return None;
    };
    if dst.is_some()
        && let Some(bits) = fold(*op, operands)
    {
        return Some(Action::Move(Operand::Const(bits)));
    }
    if let Some(immediates::SpanAddress { size }) = action.immediates()
        && let &[base, Operand::Const(index), Operand::Const(length)] = &operands[..]
        && index < u64::from(length as u32)
    {
        let element = Action::op(
            immediates::AddScaled { size },
            &[base, Operand::Const(index)],
        );
        return simpler_operation(&element, dst, known);
    }
    let &[left, right] = &operands[..] else {
        return None;
    };
    if let Some(immediates::AddScaled { size }) = action.immediates() {
        return match right {
            Operand::Const(index) => {
                let sum = with_constant(Op::AddI64, left, index.wrapping_mul(size.into()));
                Some(simpler_operation(&sum, dst, known).unwrap_or(sum))
            }
            Operand::Var(_) if size == 1 => Some(Action::op(Op::AddI64, &[left, right])),
            Operand::Var(_) => None,
        };
    }
    if left.constant().is_some()
        && right.var().is_some()
        && op.mirrored() == Some(*op)
        && !known.checks
    {
        let exchanged = Action::op(*op, &[right, left]);
        return Some(simpler_operation(&exchanged, dst, known).unwrap_or(exchanged));
    }
    let right = right.constant()?;
    if leaves_unchanged(*op, right) && can_copy(left, dst, known) {
        return Some(Action::Move(left));
    }
    if right == 0
        && let Some(contents) = known.contents(left)
        && let Some(merged) = merge_with_test(*op, contents)
    {
        return Some(merged);
    }
    cheaper_form(*op, left, right)
}

/// Where `op` compares the answer of a test with zero: the test itself, or its opposite.
fn merge_with_test(op: Op, compared: Contents) -> Option<Action> {
    let Contents::Test {
        op: test,
        left,
        right,
    } = compared
    else {
        return None;
    };
    let forms = match op {
        Op::IsNe | Op::IfNe | Op::IsGtU | Op::IfGtU => test.test()?,
        Op::IsEq | Op::IfEq => test.opposite()?.test()?,
        _ => return None,
    };
    let merged = if op.is_branch() {
        forms.branch
    } else {
        forms.value
    };
    Some(Action::op(merged, &[left, right]))
}

fn with_constant(op: Op, left: Operand, right: u64) -> Action {
    Action::op(op, &[left, Operand::Const(right)])
}

/// Whether the operation gives its left operand when its right one is this constant.
fn leaves_unchanged(op: Op, right: u64) -> bool {
    match op {
        Op::AddI32 | Op::AddI64 | Op::SubI32 | Op::SubI64 | Op::Or | Op::Xor => right == 0,
        Op::ShlI32 | Op::ShrI32 | Op::ShrU32 | Op::ShlI64 | Op::ShrI64 | Op::ShrU64 => right == 0,
        Op::MulI32 | Op::MulI64 | Op::DivI32 | Op::DivI64 => right == 1,
        _ => false,
    }
}

/// A plain copy may not start or stop the collector's tracking of a value.
fn can_copy(source: Operand, dst: Option<Var>, known: &Knowledge) -> bool {
    let (Operand::Var(source), Some(dst)) = (source, dst) else {
        return false;
    };
    known.graph.var(source).is_tracked == known.graph.var(dst).is_tracked
}

/// A faster operation, or the one that is preferred among equals so that fewer superinstructions
/// cover more code.
fn cheaper_form(op: Op, left: Operand, right: u64) -> Option<Action> {
    let (op, right) = match op {
        Op::SubI32 => (Op::AddI32, (right as i32).wrapping_neg().to_slot()),
        Op::SubI64 => (Op::AddI64, right.wrapping_neg()),
        Op::IsGtU if right == 0 => (Op::IsNe, 0),
        Op::DivU32 if (right as u32).is_power_of_two() => {
            (Op::ShrU32, right.trailing_zeros().into())
        }
        Op::DivU64 if right.is_power_of_two() => (Op::ShrU64, right.trailing_zeros().into()),
        Op::RemU32 | Op::RemU64 if right.is_power_of_two() => (Op::And, right - 1),
        _ => return None,
    };
    Some(with_constant(op, left, right))
}
