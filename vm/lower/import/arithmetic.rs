//! Arithmetic, comparisons and conversions (ECMA-335 III.1.5), with the mixtures that CoreCLR also
//! allows.

use super::{Imported, Importer, Value};
use crate::lower::bytecode::{Op, Test};
use crate::lower::ir::Operand;
use crate::metadata::{Arithmetic, Comparison, Conversion, Operation, Primitive};
use crate::types::{Problem, Scalar, Storage};

/// The operation for 32-bit integers and for 64-bit ones, then for `float32` and `float64` if there
/// is one.
fn operations(kind: Arithmetic) -> ([Op; 2], Option<[Op; 2]>) {
    use {Arithmetic as A, Op::*};
    match kind {
        A::Add => ([AddI32, AddI64], Some([AddF32, AddF64])),
        A::Subtract => ([SubI32, SubI64], Some([SubF32, SubF64])),
        A::Multiply => ([MulI32, MulI64], Some([MulF32, MulF64])),
        A::Divide => ([DivI32, DivI64], Some([DivF32, DivF64])),
        A::Remainder => ([RemI32, RemI64], Some([RemF32, RemF64])),
        A::DivideUnsigned => ([DivU32, DivU64], None),
        A::RemainderUnsigned => ([RemU32, RemU64], None),
        A::AddChecked => ([CheckedAddI32, CheckedAddI64], Some([AddF32, AddF64])),
        A::AddCheckedUnsigned => ([CheckedAddU32, CheckedAddU64], Some([AddF32, AddF64])),
        A::SubtractChecked => ([CheckedSubI32, CheckedSubI64], Some([SubF32, SubF64])),
        A::SubtractCheckedUnsigned => ([CheckedSubU32, CheckedSubU64], Some([SubF32, SubF64])),
        A::MultiplyChecked => ([CheckedMulI32, CheckedMulI64], Some([MulF32, MulF64])),
        A::MultiplyCheckedUnsigned => ([CheckedMulU32, CheckedMulU64], Some([MulF32, MulF64])),
        A::And => ([And, And], None),
        A::Or => ([Or, Or], None),
        A::Xor => ([Xor, Xor], None),
        A::ShiftLeft => ([ShlI32, ShlI64], None),
        A::ShiftRight => ([ShrI32, ShrI64], None),
        A::ShiftRightUnsigned => ([ShrU32, ShrU64], None),
    }
}

/// For integers, `float32` and `float64`.
fn tests(comparison: Comparison) -> [Op; 3] {
    use {Comparison as C, Op::*};
    match comparison {
        C::Equal => [IsEq, IsEqF32, IsEqF64],
        C::NotEqualUn => [IsNe, IsNeF32, IsNeF64],
        C::Less => [IsLt, IsLtF32, IsLtF64],
        C::LessUn => [IsLtU, IsLtUF32, IsLtUF64],
        C::LessOrEqual => [IsLe, IsLeF32, IsLeF64],
        C::LessOrEqualUn => [IsLeU, IsLeUF32, IsLeUF64],
        C::Greater => [IsGt, IsGtF32, IsGtF64],
        C::GreaterUn => [IsGtU, IsGtUF32, IsGtUF64],
        C::GreaterOrEqual => [IsGe, IsGeF32, IsGeF64],
        C::GreaterOrEqualUn => [IsGeU, IsGeUF32, IsGeUF64],
    }
}

fn is_float(value: Value) -> bool {
    matches!(value.scalar(), Some(Scalar::R4 | Scalar::R8))
}

fn is_tracked(value: Value) -> bool {
    value.scalar().is_some_and(Scalar::is_tracked)
}

impl Importer<'_> {
    /// Brings two operands to one kind: `I4`, `I8` (which pointers count as), `R4` or `R8`.
    fn unify(
        &mut self,
        left: Value,
        right: Value,
        is_unsigned: bool,
    ) -> Imported<(Scalar, [Operand; 2])> {
        if left.scalar().is_none() || right.scalar().is_none() || is_float(left) != is_float(right)
        {
            let left = self.describe(left.storage);
            let right = self.describe(right.storage);
            return Err(Problem::invalid(format!(
                "it cannot combine {left} with {right}"
            )));
        }
        Ok(
            match left
                .scalar()
                .filter(|_| left.storage == right.storage && !is_tracked(left))
            {
                Some(same) => (same, [left.operand, right.operand]),
                None if is_float(left) => {
                    let wide = Storage::Scalar(Scalar::R8);
                    (
                        Scalar::R8,
                        [self.coerce(left, wide)?, self.coerce(right, wide)?],
                    )
                }
                None if is_unsigned => (
                    Scalar::I8,
                    [
                        self.zero_extended(left)?.operand,
                        self.zero_extended(right)?.operand,
                    ],
                ),
                None => (Scalar::I8, [left.operand, right.operand]),
            },
        )
    }

    pub fn arithmetic(&mut self, kind: Arithmetic) -> Imported<Value> {
        use Arithmetic::*;
        let [mut left, mut right] = self.pop_array()?;
        let (integers, floats) = operations(kind);
        let adds = matches!(kind, Add | AddChecked | AddCheckedUnsigned);
        let subtracts = matches!(kind, Subtract | SubtractChecked | SubtractCheckedUnsigned);
        if !adds && !subtracts {
            (left, right) = (self.as_number(left)?, self.as_number(right)?);
        }
        let (kind_of_both, operands) =
            if matches!(kind, ShiftLeft | ShiftRight | ShiftRightUnsigned) {
                let width = if left.storage == Storage::I4 {
                    Scalar::I4
                } else {
                    Scalar::I8
                };
                (width, [self.as_integer(left)?, self.as_integer(right)?])
            } else {
                self.unify(
                    left,
                    right,
                    matches!(
                        kind,
                        AddCheckedUnsigned | SubtractCheckedUnsigned | MultiplyCheckedUnsigned
                    ),
                )?
            };
        let op = match kind_of_both {
            Scalar::R4 | Scalar::R8 => floats.ok_or_else(|| self.mismatch(left, "an integer"))?
                [usize::from(kind_of_both == Scalar::R8)],
            width => integers[usize::from(width == Scalar::I8)],
        };
        // A managed pointer moved by a number is still one; the distance between two is a number.
        let stays_managed = if adds {
            is_tracked(left) || is_tracked(right)
        } else {
            is_tracked(left) && !is_tracked(right)
        };
        let mut result = self.compute(
            if stays_managed {
                Scalar::ByRef
            } else {
                kind_of_both
            },
            op,
            &operands,
        )?;
        if let (And, Storage::I4, Some(mask @ ..=0xFFFF)) =
            (kind, result.storage, operands[1].constant())
        {
            result.fits = Some(if mask <= 0xFF { Scalar::U1 } else { Scalar::U2 });
        }
        Ok(result)
    }

    fn as_number(&mut self, value: Value) -> Imported<Value> {
        if is_tracked(value) {
            self.retype(value, Scalar::I8)
        } else {
            Ok(value)
        }
    }

    pub fn unary(&mut self, operation: &Operation) -> Imported<Value> {
        use Scalar::*;
        let value = self.pop().and_then(|value| self.as_number(value))?;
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
        self.compute(scalar, op, &[value.operand])
    }

    /// Beside a native int, CoreCLR zero-extends an `int32` for an unsigned branch, but not for
    /// `cgt.un` or `clt.un`.
    pub fn comparison(
        &mut self,
        comparison: Comparison,
        is_branch: bool,
    ) -> Imported<(Test, [Operand; 2])> {
        use Comparison::*;
        let [left, right] = self.pop_array()?;
        let is_unsigned = !matches!(
            comparison,
            Equal | Less | LessOrEqual | Greater | GreaterOrEqual
        );
        let (kind, operands) = self.unify(left, right, is_unsigned && is_branch)?;
        let [integer, single, double] = tests(comparison);
        let op = match kind {
            Scalar::R4 => single,
            Scalar::R8 => double,
            _ => integer,
        };
        Ok((op.test().expect("the table lists comparisons"), operands))
    }

    pub fn convert(&mut self, conversion: Conversion) -> Imported<Value> {
        let value = self.pop().and_then(|value| self.as_number(value))?;
        let (Some(from), Some(to)) = (value.scalar(), Scalar::of(conversion.to)) else {
            return Err(self.mismatch(value, "a number"));
        };
        match (is_float(value), to) {
            (true, Scalar::R4 | Scalar::R8) => Ok(Value::new(
                self.coerce(value, Storage::Scalar(to))?,
                Storage::Scalar(to),
            )),
            (false, Scalar::R4) => self.compute(to, Op::I64ToF32, &[value.operand]),
            (false, Scalar::R8) => self.compute(to, Op::I64ToF64, &[value.operand]),
            (true, _) => self.convert_float(value, conversion, to),
            (false, _) if conversion.is_checked => {
                let value = if conversion.from_unsigned {
                    self.zero_extended(value)?
                } else {
                    value
                };
                self.convert_checked(
                    value,
                    conversion.from_unsigned && from == Scalar::I8,
                    conversion.to,
                )
            }
            (false, Scalar::I8) if is_unsigned(conversion.to) => self.zero_extended(value),
            (false, Scalar::I8) => Ok(Value {
                storage: Storage::I8,
                fits: value.fits.or(Some(from)),
                ty: None,
                ..value
            }),
            (false, _) => self.narrow(value, to),
        }
    }

    fn convert_float(
        &mut self,
        value: Value,
        conversion: Conversion,
        to: Scalar,
    ) -> Imported<Value> {
        let double = [self.coerce(value, Storage::Scalar(Scalar::R8))?];
        let is_unsigned = is_unsigned(conversion.to);
        match (conversion.is_checked, to) {
            (true, Scalar::I8) if is_unsigned => self.compute(to, Op::CheckedF64ToU64, &double),
            (true, _) => {
                let wide = self.compute(Scalar::I8, Op::CheckedF64ToI64, &double)?;
                self.convert_checked(wide, false, conversion.to)
            }
            (false, Scalar::I8) => self.compute(
                to,
                if is_unsigned {
                    Op::F64ToU64
                } else {
                    Op::F64ToI64
                },
                &double,
            ),
            (false, Scalar::I4) if is_unsigned => self.compute(to, Op::F64ToU32, &double),
            (false, _) => self
                .compute(Scalar::I4, Op::F64ToI32, &double)
                .and_then(|int| self.narrow(int, to)),
        }
    }

    /// From a 64-bit integer.
    fn convert_checked(
        &mut self,
        mut value: Value,
        from_unsigned: bool,
        to: Primitive,
    ) -> Imported<Value> {
        let (result, op) = match to {
            Primitive::I1 => (Scalar::I1, Op::CheckedToI8),
            Primitive::U1 => (Scalar::U1, Op::CheckedToU8),
            Primitive::I2 => (Scalar::I2, Op::CheckedToI16),
            Primitive::U2 => (Scalar::U2, Op::CheckedToU16),
            Primitive::I4 => (Scalar::I4, Op::CheckedToI32),
            Primitive::U4 => (Scalar::I4, Op::CheckedToU32),
            _ if from_unsigned == is_unsigned(to) => {
                return Ok(Value::new(value.operand, Storage::I8));
            }
            _ => return self.compute(Scalar::I8, Op::CheckedSign, &[value.operand]),
        };
        if from_unsigned {
            value = self.compute(Scalar::I8, Op::CheckedSign, &[value.operand])?;
        }
        self.compute(result, op, &[value.operand])
    }

    /// Before `conv.r4` it goes straight to `float32`, so that the value is rounded once.
    pub fn convert_unsigned_to_float(&mut self, next: Option<&Operation>) -> Imported<Value> {
        let value = self.pop().and_then(|value| self.as_number(value))?;
        if is_float(value) {
            return Ok(value);
        }
        let unsigned = self.as_size(value)?;
        match next {
            Some(Operation::Convert(Conversion {
                to: Primitive::R4, ..
            })) => self.compute(Scalar::R4, Op::U64ToF32, &[unsigned]),
            _ => self.compute(
                Scalar::R8,
                if value.storage == Storage::I4 {
                    Op::I64ToF64
                } else {
                    Op::U64ToF64
                },
                &[unsigned],
            ),
        }
    }
}

fn is_unsigned(primitive: Primitive) -> bool {
    matches!(
        primitive,
        Primitive::U1 | Primitive::U2 | Primitive::U4 | Primitive::U8 | Primitive::U
    )
}
