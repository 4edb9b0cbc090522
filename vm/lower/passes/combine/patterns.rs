//! The pairs of statements that one operation does.

use super::Stretch;
use crate::lower::bytecode::{Op, immediates};
use crate::lower::ir::{Action, Operand, Statement};
use crate::types::{Scalar, Storage};

pub fn merge(statement: &mut Statement, stretch: &mut Stretch) {
    let Action::Op(op, operands, _) = &statement.action else {
        return;
    };
    let merged = match (*op, &operands[..]) {
        (Op::AddI64, &[left, right]) => {
            scaled(left, right, stretch).or_else(|| scaled(right, left, stretch))
        }
        (Op::Or, &[left, right]) => {
            rotation(left, right, stretch).or_else(|| rotation(right, left, stretch))
        }
        (op, &[value]) => extending_load(op, value, stretch),
        _ => None,
    };
    if let Some(action) = merged {
        statement.action = action;
    }
}

/// A private operand that is some value with a constant.
struct WithConstant {
    writer: usize,
    op: Op,
    value: Operand,
    constant: u64,
}

fn with_constant(operand: Operand, stretch: &Stretch) -> Option<WithConstant> {
    let writer = stretch.private_writer(operand, stretch.end())?;
    let Action::Op(op, operands, _) = &stretch.earlier[writer].action else {
        return None;
    };
    let &[value, Operand::Const(constant)] = &operands[..] else {
        return None;
    };
    let is_at_hand = stretch.is_unchanged(value, writer, stretch.end());
    is_at_hand.then_some(WithConstant {
        writer,
        op: *op,
        value,
        constant,
    })
}

fn scaled(base: Operand, offset: Operand, stretch: &mut Stretch) -> Option<Action> {
    base.var()?;
    let product = with_constant(offset, stretch)?;
    let size = match product.op {
        Op::MulI64 => u32::try_from(product.constant).ok()?,
        Op::ShlI64 if product.constant < 32 => 1 << product.constant,
        _ => return None,
    };
    stretch.earlier.remove(product.writer);
    Some(Action::op(
        immediates::AddScaled { size },
        &[base, product.value],
    ))
}

fn rotation(high: Operand, low: Operand, stretch: &mut Stretch) -> Option<Action> {
    let (up, down) = (with_constant(high, stretch)?, with_constant(low, stretch)?);
    let (op, width) = match (up.op, down.op) {
        (Op::ShlI32, Op::ShrU32) => (Op::RotateI32, 32),
        (Op::ShlI64, Op::ShrU64) => (Op::RotateI64, 64),
        _ => return None,
    };
    if up.value != down.value
        || !(1..width).contains(&up.constant)
        || down.constant != width - up.constant
    {
        return None;
    }
    stretch.earlier.remove(up.writer.max(down.writer));
    stretch.earlier.remove(up.writer.min(down.writer));
    if let Some(var) = up.value.var() {
        stretch.uses[var.index()] -= 1;
    }
    Some(Action::op(op, &[up.value, Operand::Const(up.constant)]))
}

/// Has the load extend its value as the conversion would, which leaves a copy to be coalesced.
fn extending_load(conversion: Op, value: Operand, stretch: &mut Stretch) -> Option<Action> {
    let writer = stretch.private_writer(value, stretch.end())?;
    let Action::Load(Storage::Scalar(loaded), _) = &mut stretch.earlier[writer].action else {
        return None;
    };
    *loaded = match (conversion, *loaded) {
        // A `float32` lies in its slot with zeros above it.
        (Op::ToU32, Scalar::I4) => Scalar::R4,
        (Op::ToI8, Scalar::U1) => Scalar::I1,
        (Op::ToU8, Scalar::I1) => Scalar::U1,
        (Op::ToI16, Scalar::U2) => Scalar::I2,
        (Op::ToU16, Scalar::I2) => Scalar::U2,
        _ => return None,
    };
    Some(Action::Move(value))
}
