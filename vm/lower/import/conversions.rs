//! The `conv` instructions.

use super::state::{Imported, Importer, Value};
use crate::lower::bytecode::Op;
use crate::metadata::{Body, Conversion, Operation, Primitive};
use crate::types::{Scalar, Storage};

/// How the 64 bits of an integer are to be read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Signedness {
    Signed,
    Unsigned,
}

impl Signedness {
    fn of(primitive: Primitive) -> Self {
        use Primitive::{U, U1, U2, U4, U8};
        match primitive {
            U1 | U2 | U4 | U8 | U => Self::Unsigned,
            _ => Self::Signed,
        }
    }
}

impl Importer<'_> {
    /// Every `conv` but `conv.r.un`.
    pub fn convert(&mut self, conversion: Conversion) -> Imported {
        let value = self.pop_number()?;
        let (Some(_), Some(to)) = (value.scalar(), Scalar::of(conversion.to)) else {
            return Err(self.mismatch(value, "a number"));
        };
        let converted = if value.is_float() {
            self.convert_float(value, conversion, to)?
        } else {
            self.convert_integer(value, conversion, to)?
        };
        self.push(converted)
    }

    fn convert_integer(
        &mut self,
        value: Value,
        conversion: Conversion,
        to: Scalar,
    ) -> Imported<Value> {
        match to {
            Scalar::R4 => self.compute(to, Op::I64ToF32, &[value.operand]),
            Scalar::R8 => self.compute(to, Op::I64ToF64, &[value.operand]),
            _ if conversion.is_checked => {
                if !conversion.from_unsigned {
                    self.convert_checked(value, Signedness::Signed, conversion.to)
                } else if value.storage == Storage::I8 {
                    self.convert_checked(value, Signedness::Unsigned, conversion.to)
                } else {
                    // Every `uint32` is in the range of `int64`.
                    let wide = self.zero_extend(value)?;
                    self.convert_checked(wide, Signedness::Signed, conversion.to)
                }
            }
            Scalar::I8 => match Signedness::of(conversion.to) {
                Signedness::Unsigned => self.zero_extend(value),
                // A slot holds an `int32` with its sign extended already.
                Signedness::Signed => Ok(Value {
                    storage: Storage::I8,
                    fits: value.fits.or(value.scalar()),
                    ..value.untyped()
                }),
            },
            _ => self.narrow(value, to),
        }
    }

    fn convert_float(
        &mut self,
        value: Value,
        conversion: Conversion,
        to: Scalar,
    ) -> Imported<Value> {
        if let Scalar::R4 | Scalar::R8 = to {
            let storage = Storage::Scalar(to);
            return Ok(Value::new(self.coerce(value, storage)?, storage));
        }
        let double = [self.coerce(value, Storage::Scalar(Scalar::R8))?];
        match (to, Signedness::of(conversion.to)) {
            (Scalar::I8, Signedness::Unsigned) if conversion.is_checked => {
                self.compute(to, Op::CheckedF64ToU64, &double)
            }
            _ if conversion.is_checked => {
                let wide = self.compute(Scalar::I8, Op::CheckedF64ToI64, &double)?;
                self.convert_checked(wide, Signedness::Signed, conversion.to)
            }
            (Scalar::I8, Signedness::Unsigned) => self.compute(to, Op::F64ToU64, &double),
            (Scalar::I8, Signedness::Signed) => self.compute(to, Op::F64ToI64, &double),
            (Scalar::I4, Signedness::Unsigned) => self.compute(to, Op::F64ToU32, &double),
            _ => {
                let int32 = self.compute(Scalar::I4, Op::F64ToI32, &double)?;
                self.narrow(int32, to)
            }
        }
    }

    /// Converts a 64-bit integer, and throws if it is out of the range of `to`.
    fn convert_checked(
        &mut self,
        mut value: Value,
        from: Signedness,
        to: Primitive,
    ) -> Imported<Value> {
        let (result, op) = match to {
            Primitive::I1 => (Scalar::I1, Op::CheckedToI8),
            Primitive::U1 => (Scalar::U1, Op::CheckedToU8),
            Primitive::I2 => (Scalar::I2, Op::CheckedToI16),
            Primitive::U2 => (Scalar::U2, Op::CheckedToU16),
            Primitive::I4 => (Scalar::I4, Op::CheckedToI32),
            Primitive::U4 => (Scalar::I4, Op::CheckedToU32),
            _ if from == Signedness::of(to) => return Ok(Value::new(value.operand, Storage::I8)),
            _ => return self.compute(Scalar::I8, Op::CheckedSign, &[value.operand]),
        };
        // The narrowing operations read their operand as signed.
        if from == Signedness::Unsigned {
            value = self.compute(Scalar::I8, Op::CheckedSign, &[value.operand])?;
        }
        self.compute(result, op, &[value.operand])
    }

    /// `conv.r.un`. Before `conv.r4` it goes straight to `float32`, so that it rounds only once.
    pub fn convert_unsigned_to_float(&mut self, body: &Body) -> Imported {
        let value = self.pop_number()?;
        if value.is_float() {
            return self.push(value);
        }
        let unsigned = self.as_unsigned(value)?;
        let (result, op) = match self.peek(body, 1) {
            Some(Operation::Convert(next)) if next.to == Primitive::R4 => {
                (Scalar::R4, Op::U64ToF32)
            }
            _ if value.storage == Storage::I4 => (Scalar::R8, Op::I64ToF64),
            _ => (Scalar::R8, Op::U64ToF64),
        };
        let float = self.compute(result, op, &[unsigned])?;
        self.push(float)
    }
}
