//! Arithmetic and comparisons (ECMA-335 III.1.5), with the mixtures of operands that CoreCLR also
//! allows.

use super::state::{Imported, Importer, Value};
use crate::lower::bytecode::{Op, Test};
use crate::lower::ir::Operand;
use crate::metadata::{Arithmetic, Comparison, Operation};
use crate::types::{Problem, Scalar, Storage};

/// How an `int32` is widened when the other operand has 64 bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extension {
    Sign,
    Zero,
}

/// Two operands of one kind.
pub struct OperandPair {
    /// `I4`, `I8`, `R4` or `R8`. Pointers count as `I8`.
    pub scalar: Scalar,
    pub operands: [Operand; 2],
}

impl Importer<'_> {
    /// `add`, `shl`, `mul.ovf.un` and their like.
    pub fn binary(&mut self, kind: Arithmetic) -> Imported {
        let [mut left, mut right] = self.pop_array()?;
        if right.is_managed_pointer() && !kind.is_subtraction() {
            self.doubt_operands();
        }
        if !kind.is_addition() && !kind.is_subtraction() {
            left = self.as_number(left)?;
            right = self.as_number(right)?;
        }
        let pair = self.operands_for(kind, left, right)?;
        let Some(op) = operation_for(kind, pair.scalar) else {
            return Err(self.mismatch(left, "an integer"));
        };
        // A managed pointer moved by a number is still one; the distance between two is a number.
        let stays_managed = if kind.is_addition() {
            left.is_managed_pointer() || right.is_managed_pointer()
        } else {
            left.is_managed_pointer() && !right.is_managed_pointer()
        };
        let scalar = if stays_managed {
            Scalar::ByRef
        } else {
            pair.scalar
        };
        let mut result = self.compute(scalar, op, &pair.operands)?;
        if kind == Arithmetic::And && scalar == Scalar::I4 {
            result.fits = range_of_mask(right.operand);
        }
        self.push(result)
    }

    fn operands_for(
        &mut self,
        kind: Arithmetic,
        left: Value,
        right: Value,
    ) -> Imported<OperandPair> {
        match kind {
            Arithmetic::ShiftLeft | Arithmetic::ShiftRight | Arithmetic::ShiftRightUnsigned => {
                let operands = [self.as_integer(left)?, self.as_integer(right)?];
                let scalar = if left.storage == Storage::I4 {
                    Scalar::I4
                } else {
                    Scalar::I8
                };
                Ok(OperandPair { scalar, operands })
            }
            Arithmetic::AddCheckedUnsigned
            | Arithmetic::SubtractCheckedUnsigned
            | Arithmetic::MultiplyCheckedUnsigned => self.unify(left, right, Extension::Zero),
            _ => self.unify(left, right, Extension::Sign),
        }
    }

    /// `neg`, `not` and `ckfinite`
    pub fn unary(&mut self, operation: &Operation) -> Imported {
        use Scalar::{I4, I8, R4, R8};
        let value = self.pop_number()?;
        let (scalar, op) = match (operation, value.scalar()) {
            (Operation::Negate, Some(I4)) => (I4, Op::NegI32),
            (Operation::Negate, Some(I8)) => (I8, Op::NegI64),
            (Operation::Negate, Some(R4)) => (R4, Op::NegF32),
            (Operation::Negate, Some(R8)) => (R8, Op::NegF64),
            (Operation::Not, Some(width @ (I4 | I8))) => (width, Op::Not),
            (Operation::CheckFinite, Some(R4)) => (R4, Op::CheckedFiniteF32),
            (Operation::CheckFinite, Some(R8)) => (R8, Op::CheckedFiniteF64),
            (Operation::CheckFinite, _) => return Err(self.mismatch(value, "a float")),
            (Operation::Not, _) => return Err(self.mismatch(value, "an integer")),
            _ => return Err(self.mismatch(value, "a number")),
        };
        let result = self.compute(scalar, op, &[value.operand])?;
        self.push(result)
    }

    /// `ceq`, `cgt.un` and their like.
    pub fn compare(&mut self, comparison: Comparison) -> Imported {
        let [left, right] = self.pop_array()?;
        // CoreCLR extends the sign even for `cgt.un` and `clt.un`, unlike for the unsigned
        // branches.
        let pair = self.unify(left, right, Extension::Sign)?;
        let op = test_for(comparison, pair.scalar).value;
        let answer = self.compute(Scalar::U1, op, &pair.operands)?;
        self.push(answer)
    }

    /// Brings two operands to one kind.
    pub fn unify(
        &mut self,
        left: Value,
        right: Value,
        extension: Extension,
    ) -> Imported<OperandPair> {
        let are_scalars = left.scalar().is_some() && right.scalar().is_some();
        if !are_scalars || left.is_float() != right.is_float() {
            let left = self.describe(left.storage);
            let right = self.describe(right.storage);
            return Err(Problem::invalid(format!(
                "it cannot combine {left} with {right}"
            )));
        }
        let scalar = match left.scalar() {
            Some(same) if left.storage == right.storage && !same.is_tracked() => same,
            _ if left.is_float() => Scalar::R8,
            _ => Scalar::I8,
        };
        let operands = [
            self.widen(left, scalar, extension)?,
            self.widen(right, scalar, extension)?,
        ];
        Ok(OperandPair { scalar, operands })
    }

    fn widen(&mut self, value: Value, to: Scalar, extension: Extension) -> Imported<Operand> {
        match to {
            Scalar::R8 => self.coerce(value, Storage::Scalar(to)),
            Scalar::I8 if extension == Extension::Zero => Ok(self.zero_extend(value)?.operand),
            // A slot holds an `int32` with its sign extended already.
            _ => Ok(value.operand),
        }
    }

    pub fn pop_number(&mut self) -> Imported<Value> {
        let value = self.pop()?;
        self.as_number(value)
    }

    /// Turns a reference or a byref into its address, and leaves any other value as it is.
    fn as_number(&mut self, value: Value) -> Imported<Value> {
        if value.is_managed_pointer() {
            self.retype(value, Scalar::I8)
        } else {
            Ok(value)
        }
    }
}

/// Whether the comparison treats integers as unsigned.
pub fn is_unsigned(comparison: Comparison) -> bool {
    use Comparison::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual};
    !matches!(
        comparison,
        Equal | Less | LessOrEqual | Greater | GreaterOrEqual
    )
}

/// The small type whose range holds all that a mask lets through.
fn range_of_mask(mask: Operand) -> Option<Scalar> {
    match mask.constant()? {
        0..=0xFF => Some(Scalar::U1),
        0x100..=0xFFFF => Some(Scalar::U2),
        _ => None,
    }
}

/// `None` if the operands are floats, and the arithmetic is for integers alone.
fn operation_for(kind: Arithmetic, operands: Scalar) -> Option<Op> {
    use Arithmetic as Il;
    use Op::*;
    // Each pair has the operation for 32 bits and the one for 64.
    let (integers, floats) = match kind {
        Il::Add => ([AddI32, AddI64], Some([AddF32, AddF64])),
        Il::Subtract => ([SubI32, SubI64], Some([SubF32, SubF64])),
        Il::Multiply => ([MulI32, MulI64], Some([MulF32, MulF64])),
        Il::Divide => ([DivI32, DivI64], Some([DivF32, DivF64])),
        Il::Remainder => ([RemI32, RemI64], Some([RemF32, RemF64])),
        Il::DivideUnsigned => ([DivU32, DivU64], None),
        Il::RemainderUnsigned => ([RemU32, RemU64], None),
        Il::AddChecked => ([CheckedAddI32, CheckedAddI64], Some([AddF32, AddF64])),
        Il::AddCheckedUnsigned => ([CheckedAddU32, CheckedAddU64], Some([AddF32, AddF64])),
        Il::SubtractChecked => ([CheckedSubI32, CheckedSubI64], Some([SubF32, SubF64])),
        Il::SubtractCheckedUnsigned => ([CheckedSubU32, CheckedSubU64], Some([SubF32, SubF64])),
        Il::MultiplyChecked => ([CheckedMulI32, CheckedMulI64], Some([MulF32, MulF64])),
        Il::MultiplyCheckedUnsigned => ([CheckedMulU32, CheckedMulU64], Some([MulF32, MulF64])),
        Il::And => ([And, And], None),
        Il::Or => ([Or, Or], None),
        Il::Xor => ([Xor, Xor], None),
        Il::ShiftLeft => ([ShlI32, ShlI64], None),
        Il::ShiftRight => ([ShrI32, ShrI64], None),
        Il::ShiftRightUnsigned => ([ShrU32, ShrU64], None),
    };
    let [narrow, wide] = match operands {
        Scalar::R4 | Scalar::R8 => floats?,
        _ => integers,
    };
    Some(if operands.size() == 8 { wide } else { narrow })
}

/// The operations that make a comparison of two such operands.
pub fn test_for(comparison: Comparison, operands: Scalar) -> Test {
    use Comparison as Il;
    use Op::*;
    let [integer, single, double] = match comparison {
        Il::Equal => [IsEq, IsEqF32, IsEqF64],
        Il::NotEqualUn => [IsNe, IsNeF32, IsNeF64],
        Il::Less => [IsLt, IsLtF32, IsLtF64],
        Il::LessUn => [IsLtU, IsLtUF32, IsLtUF64],
        Il::LessOrEqual => [IsLe, IsLeF32, IsLeF64],
        Il::LessOrEqualUn => [IsLeU, IsLeUF32, IsLeUF64],
        Il::Greater => [IsGt, IsGtF32, IsGtF64],
        Il::GreaterUn => [IsGtU, IsGtUF32, IsGtUF64],
        Il::GreaterOrEqual => [IsGe, IsGeF32, IsGeF64],
        Il::GreaterOrEqualUn => [IsGeU, IsGeUF32, IsGeUF64],
    };
    let op = match operands {
        Scalar::R4 => single,
        Scalar::R8 => double,
        _ => integer,
    };
    op.test().expect("the table lists only comparisons")
}
