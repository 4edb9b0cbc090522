//! Arithmetic on the 128-bit types: `Int128`, `UInt128` and `Decimal`.

use super::decimal::{Decimal, Rounding};
use super::number::{Failure, Integer, IntegerType, Kind, Outcome};
use super::u256::U256;

/// As in C#, where each is described.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    WrappingMultiply,
    MultiplyHigh,
    ShiftLeft,
    ShiftRight,
    Compare,
    Round,
    Normalize,
}

impl Operation {
    pub fn from_code(code: i32) -> Outcome<Self> {
        use Operation::*;
        let all = [
            Add,
            Subtract,
            Multiply,
            Divide,
            Remainder,
            WrappingMultiply,
            MultiplyHigh,
            ShiftLeft,
            ShiftRight,
            Compare,
            Round,
            Normalize,
        ];
        all.into_iter()
            .find(|&operation| operation as i32 == code)
            .ok_or(Failure::Malformed)
    }
}

pub fn compute(kind: Kind, operation: Operation, left: u128, right: u128) -> Outcome<u128> {
    match kind {
        Kind::Integer(ty) => integer(ty, operation, left, right),
        _ => decimal(operation, Decimal::from_bits(left), right),
    }
}

fn integer(ty: IntegerType, operation: Operation, left: u128, right: u128) -> Outcome<u128> {
    let a = ty.decode(left);
    let b = ty.decode(right);
    let signed = |negative, magnitude: Option<u128>| {
        ty.encode(Integer {
            negative,
            magnitude: magnitude.ok_or(Failure::Overflow)?,
        })
    };
    let sum = |b_negative: bool| match a.negative == b_negative {
        true => signed(a.negative, a.magnitude.checked_add(b.magnitude)),
        false => signed(
            a.negative != (a.magnitude < b.magnitude),
            Some(a.magnitude.abs_diff(b.magnitude)),
        ),
    };
    let quotient = || {
        signed(
            a.negative != b.negative,
            a.magnitude.checked_div(b.magnitude),
        )
    };
    match operation {
        Operation::Add => sum(b.negative),
        Operation::Subtract => sum(!b.negative),
        Operation::Multiply => signed(
            a.negative != b.negative,
            a.magnitude.checked_mul(b.magnitude),
        ),
        Operation::Divide | Operation::Remainder if b.magnitude == 0 => Err(Failure::DivideByZero),
        Operation::Divide => quotient(),
        Operation::Remainder => Ok(left.wrapping_sub(quotient()?.wrapping_mul(right))),
        Operation::WrappingMultiply => Ok(left.wrapping_mul(right)),
        Operation::MultiplyHigh => {
            // Read as unsigned, a negative factor is 2^128 too great, which adds the other factor
            // to the high half.
            let excess =
                (u128::from(a.negative) * right).wrapping_add(u128::from(b.negative) * left);
            Ok(U256::product(left, right).high.wrapping_sub(excess))
        }
        Operation::ShiftLeft => Ok(left.wrapping_shl(right as u32)),
        Operation::ShiftRight if ty.signed => Ok((left as i128).wrapping_shr(right as u32) as u128),
        Operation::ShiftRight => Ok(left.wrapping_shr(right as u32)),
        Operation::Compare | Operation::Round | Operation::Normalize => Err(Failure::Malformed),
    }
}

fn decimal(operation: Operation, left: Decimal, operand: u128) -> Outcome<u128> {
    let right = Decimal::from_bits(operand);
    let result = match operation {
        Operation::Add => left.sum(right)?,
        Operation::Subtract => left.sum(right.negated())?,
        Operation::Multiply => left.product(right)?,
        Operation::Divide => left.quotient(right)?,
        Operation::Remainder => left.remainder(right)?,
        Operation::Compare => return Ok(left.compare(right) as i128 as u128),
        Operation::Round => left.rounded(
            operand as u32,
            *Rounding::ALL
                .get((operand >> 64) as usize)
                .ok_or(Failure::Malformed)?,
        ),
        Operation::Normalize => left.trimmed(0),
        _ => return Err(Failure::Malformed),
    };
    Ok(result.to_bits())
}
