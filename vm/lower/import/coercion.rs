//! The conversions that IL makes without saying so, when a value is stored, passed or returned
//! (ECMA-335 III.1.6), and the messages for a value that does not fit.

use super::state::{Imported, Importer, Value};
use crate::lower::bytecode::Op;
use crate::lower::constants::points_into_collected_heap;
use crate::lower::ir::{Action, Operand, Place};
use crate::types::{Problem, Scalar, Storage, TypeId};

impl Importer<'_> {
    /// Names a kind of stack value as IL's own documentation does.
    pub fn describe(&self, storage: Storage) -> String {
        match storage {
            Storage::Scalar(Scalar::I8) => "an int64 or native int".into(),
            Storage::Scalar(Scalar::R4) => "a float32".into(),
            Storage::Scalar(Scalar::R8) => "a float64".into(),
            Storage::Scalar(Scalar::Reference) => "an object reference".into(),
            Storage::Scalar(Scalar::ByRef) => "a managed pointer".into(),
            Storage::Scalar(_) => "an int32".into(),
            Storage::Struct(ty) => format!("a value of `{}`", self.runtime.types.display(ty)),
        }
    }

    pub fn mismatch(&self, found: Value, wanted: &str) -> Problem {
        let found = self.describe(found.storage);
        Problem::invalid(format!("it finds {found} where it needs {wanted}"))
    }

    /// Accepts anything that can be dereferenced, and leaves it as it is.
    pub fn as_pointer(&self, value: Value) -> Imported<Operand> {
        if value.is_float() || value.scalar().is_none() {
            return Err(self.mismatch(value, "a pointer or an object reference"));
        }
        Ok(value.operand)
    }

    /// Accepts an integer of either width, and leaves it as it is.
    pub fn as_integer(&self, value: Value) -> Imported<Operand> {
        match value.storage {
            Storage::I4 | Storage::I8 => Ok(value.operand),
            _ => Err(self.mismatch(value, "an integer")),
        }
    }

    /// Accepts an integer of either width, and makes it an unsigned one of 64 bits.
    pub fn as_unsigned(&mut self, value: Value) -> Imported<Operand> {
        self.as_integer(value)?;
        Ok(self.zero_extend(value)?.operand)
    }

    /// Widens an `int32` as if it were unsigned, and leaves any other value as it is.
    pub fn zero_extend(&mut self, value: Value) -> Imported<Value> {
        match (value.storage, value.fits) {
            (Storage::I4, Some(Scalar::U1 | Scalar::U2)) => Ok(Value {
                storage: Storage::I8,
                ..value
            }),
            (Storage::I4, _) => self.compute(Scalar::I8, Op::ToU32, &[value.operand]),
            _ => Ok(value),
        }
    }

    /// The same bits as another scalar, which may start or stop the collector's following them.
    pub fn retype(&mut self, value: Value, to: Scalar) -> Imported<Value> {
        match value.operand {
            Operand::Const(bits) if !points_into_collected_heap(bits, self.runtime) => {
                Ok(Value::constant(bits, to))
            }
            operand => self.define(Storage::Scalar(to), Action::Retype(operand)),
        }
    }

    pub fn pop_as(&mut self, storage: Storage) -> Imported<Operand> {
        let value = self.pop()?;
        self.coerce(value, storage)
    }

    /// The value as an argument or a result whose type is `declared`, which has that storage. An
    /// object whose exact class is known keeps that class, so that calls on it can be direct.
    pub fn coerce_to_declared(
        &mut self,
        value: Value,
        declared: TypeId,
        storage: Storage,
    ) -> Imported<Value> {
        let ty = match value.ty {
            Some(own) if storage == Storage::REFERENCE && self.runtime.types.is_exact(own) => own,
            _ => declared,
        };
        Ok(Value::new(self.coerce(value, storage)?, storage).typed(ty))
    }

    pub fn coerce(&mut self, value: Value, to: Storage) -> Imported<Operand> {
        use Scalar::{ByRef, I1, I2, I4, I8, R4, R8, Reference, U1, U2};
        if value.storage == to {
            return Ok(value.operand);
        }
        if !are_numbers_alike(value.storage, to) {
            self.doubt_operands();
        }
        let (Storage::Scalar(from), Storage::Scalar(wanted)) = (value.storage, to) else {
            return self.reinterpret(value, to);
        };
        let converted = match (from, wanted) {
            (I4, I8) | (Reference, ByRef) | (ByRef, Reference) => value,
            (I4, Reference) if value.operand == Operand::ZERO => {
                // Only inlining may have shown that it is zero.
                self.match_uninlined_import()?;
                value
            }
            (I4 | I8, I1 | U1 | I2 | U2 | I4) => self.narrow(value, wanted)?,
            (R4, R8) => self.compute(R8, Op::F32ToF64, &[value.operand])?,
            (R8, R4) => self.compute(R4, Op::F64ToF32, &[value.operand])?,
            (ByRef | Reference, I8) | (I4 | I8, ByRef) | (I8, Reference) => {
                self.retype(value, wanted)?
            }
            (ByRef, I1 | U1 | I2 | U2 | I4) => {
                let number = self.retype(value, I8)?;
                self.narrow(number, wanted)?
            }
            _ => return Err(self.mismatch(value, &self.describe(to))),
        };
        Ok(converted.operand)
    }

    /// Cuts an integer down to 32 bits or fewer, unless it is known to fit.
    pub fn narrow(&mut self, value: Value, to: Scalar) -> Imported<Value> {
        use Scalar::{I1, I2, I4, U1, U2};
        let range = value.fits.or(value.scalar());
        let fits = range.is_some_and(|range| {
            range == to || matches!((range, to), (I1 | U1, I2 | I4) | (U1, U2) | (I2 | U2, I4))
        });
        if fits {
            return Ok(Value {
                storage: Storage::I4,
                ..value.untyped()
            });
        }
        let op = Op::narrowing(to).unwrap_or(Op::ToI32);
        self.compute(to, op, &[value.operand])
    }

    /// CoreCLR lets a struct stand for any value of the same size, and the other way round.
    fn reinterpret(&mut self, value: Value, to: Storage) -> Imported<Operand> {
        let types = &mut self.runtime.types;
        let size = types.size_of(to)?;
        let may_be_small_integer = value.storage == Storage::I4 && size < 4;
        let has_same_size = types.size_of(value.storage)? == size || may_be_small_integer;
        if !has_same_size || types.is_tracked(value.storage)? != types.is_tracked(to)? {
            return Err(self.mismatch(value, &self.describe(to)));
        }
        let copy = Place::Frame(self.memory_temporary(value.storage)?, 0);
        self.store(value.storage, copy, value)?;
        Ok(self.load(to, copy)?.operand)
    }
}

/// Whether both are integers, or both are floats.
fn are_numbers_alike(from: Storage, to: Storage) -> bool {
    use Scalar::{I1, I2, I4, I8, R4, R8, U1, U2};
    let (Storage::Scalar(from), Storage::Scalar(to)) = (from, to) else {
        return false;
    };
    matches!(
        (from, to),
        (I4 | I8, I1 | U1 | I2 | U2 | I4 | I8) | (R4 | R8, R4 | R8)
    )
}
