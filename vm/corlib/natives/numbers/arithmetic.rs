//! Arithmetic on the 128-bit types: `Int128`, `UInt128` and `Decimal`.

use super::decimal::{Decimal, Rounding};
use super::number::{Failure, Integer, IntegerType, Kind, Outcome};
use super::u256::U256;
use crate::exec::native::{SharedEnum, shared_enum};

shared_enum! {
    /// The first five report overflow.
    pub enum Operation as "System.Operation" {
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder,
        WrappingMultiply,
        MultiplyHigh,
        ShiftLeft,
        ShiftRight,
        /// Gives -1, 0 or 1.
        Compare,
        /// The second operand's low half is the decimals to keep, and its high half a [`Rounding`].
        Round,
        /// Removes the zeros that end a fraction.
        Normalize,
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
    match operation {
        Operation::Add => ty.encode(sum(a, b)?),
        Operation::Subtract => ty.encode(sum(a, b.negated())?),
        Operation::Multiply => ty.encode(product(a, b)?),
        Operation::Divide => ty.encode(quotient(a, b)?),
        Operation::Remainder => {
            let quotient = ty.encode(quotient(a, b)?)?;
            Ok(left.wrapping_sub(quotient.wrapping_mul(right)))
        }
        Operation::WrappingMultiply => Ok(left.wrapping_mul(right)),
        Operation::MultiplyHigh => {
            // Read as unsigned, a negative factor is 2^128 too great, which adds the other factor
            // to the high half.
            let mut high = U256::product(left, right).high;
            if a.negative {
                high = high.wrapping_sub(right);
            }
            if b.negative {
                high = high.wrapping_sub(left);
            }
            Ok(high)
        }
        Operation::ShiftLeft => Ok(left.wrapping_shl(right as u32)),
        Operation::ShiftRight if ty.signed => Ok((left as i128).wrapping_shr(right as u32) as u128),
        Operation::ShiftRight => Ok(left.wrapping_shr(right as u32)),
        Operation::Compare | Operation::Round | Operation::Normalize => Err(Failure::Malformed),
    }
}

fn sum(a: Integer, b: Integer) -> Outcome<Integer> {
    if a.negative != b.negative {
        let greater = if a.magnitude < b.magnitude { b } else { a };
        return Ok(Integer {
            negative: greater.negative,
            magnitude: a.magnitude.abs_diff(b.magnitude),
        });
    }
    let magnitude = a.magnitude.checked_add(b.magnitude);
    Ok(Integer {
        negative: a.negative,
        magnitude: magnitude.ok_or(Failure::Overflow)?,
    })
}

fn product(a: Integer, b: Integer) -> Outcome<Integer> {
    let magnitude = a.magnitude.checked_mul(b.magnitude);
    Ok(Integer {
        negative: a.negative != b.negative,
        magnitude: magnitude.ok_or(Failure::Overflow)?,
    })
}

fn quotient(a: Integer, b: Integer) -> Outcome<Integer> {
    let magnitude = a.magnitude.checked_div(b.magnitude);
    Ok(Integer {
        negative: a.negative != b.negative,
        magnitude: magnitude.ok_or(Failure::DivideByZero)?,
    })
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
        Operation::Round => {
            let rounding = Rounding::from_code((operand >> 64) as i32).ok_or(Failure::Malformed)?;
            left.rounded(operand as u32, rounding)
        }
        Operation::Normalize => left.trimmed(0),
        _ => return Err(Failure::Malformed),
    };
    Ok(result.to_bits())
}
