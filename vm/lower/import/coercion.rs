//! The conversions that IL makes without saying so, when a value is stored, passed or returned
//! (ECMA-335 III.1.6).

use super::{Imported, Importer, Value};
use crate::lower::bytecode::Op;
use crate::lower::ir::{Kind, Operand, Place};
use crate::memory::Address;
use crate::types::{Problem, Scalar, Storage};

impl Importer<'_> {
    /// As IL's own documentation names the kinds of stack value.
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
        Problem::invalid(format!(
            "it finds {} where it needs {wanted}",
            self.describe(found.storage)
        ))
    }

    /// Anything that can be dereferenced, as it is.
    pub fn as_pointer(&self, value: Value) -> Imported<Operand> {
        match value.scalar() {
            Some(Scalar::R4 | Scalar::R8) | None => {
                Err(self.mismatch(value, "a pointer or an object reference"))
            }
            Some(_) => Ok(value.operand),
        }
    }

    /// An integer of either width, as it is.
    pub fn as_integer(&self, value: Value) -> Imported<Operand> {
        match value.storage {
            Storage::I4 | Storage::I8 => Ok(value.operand),
            _ => Err(self.mismatch(value, "an integer")),
        }
    }

    /// A count of bytes, which is unsigned.
    pub fn as_size(&mut self, value: Value) -> Imported<Operand> {
        self.as_integer(value)?;
        Ok(self.zero_extended(value)?.operand)
    }

    pub fn zero_extended(&mut self, value: Value) -> Imported<Value> {
        match (value.storage, value.fits) {
            (Storage::I4, Some(Scalar::U1 | Scalar::U2)) => Ok(Value {
                storage: Storage::I8,
                ..value
            }),
            (Storage::I4, _) => self.compute(Scalar::I8, Op::ToU32, &[value.operand]),
            _ => Ok(value),
        }
    }

    /// Starts or stops the collector's following of a value.
    pub fn retype(&mut self, value: Value, to: Scalar) -> Imported<Value> {
        let can_move = |bits| self.runtime.memory.map.collected().contains(Address(bits));
        match value.operand {
            Operand::Const(bits) if !can_move(bits) => Ok(Value::constant(bits, to)),
            operand => self.define(Storage::Scalar(to), Kind::Retype(operand)),
        }
    }

    pub fn coerce(&mut self, value: Value, to: Storage) -> Imported<Operand> {
        use Scalar::*;
        let (Storage::Scalar(from), Storage::Scalar(wanted)) = (value.storage, to) else {
            return self.reinterpret(value, to);
        };
        let converted = match (from, wanted) {
            _ if from == wanted => value,
            (I4 | I8, I1 | U1 | I2 | U2 | I4) => self.narrow(value, wanted)?,
            (I4, I8) | (Reference, ByRef) | (ByRef, Reference) => value,
            (R4, R8) => self.compute(R8, Op::F32ToF64, &[value.operand])?,
            (R8, R4) => self.compute(R4, Op::F64ToF32, &[value.operand])?,
            (ByRef | Reference, I8) | (I4 | I8, ByRef) | (I8, Reference) => {
                self.retype(value, wanted)?
            }
            (ByRef, I1 | U1 | I2 | U2 | I4) => self
                .retype(value, I8)
                .and_then(|number| self.narrow(number, wanted))?,
            (I4, Reference) if value.operand == Operand::ZERO => value,
            _ => {
                let needs_box = wanted == Reference;
                return Err(self
                    .mismatch(value, &self.describe(to))
                    .with_help(needs_box.then_some("`box` the value first")));
            }
        };
        Ok(converted.operand)
    }

    /// Cuts an integer down to `to`, unless it is known to fit.
    pub fn narrow(&mut self, value: Value, to: Scalar) -> Imported<Value> {
        use Scalar::*;
        let known = value
            .fits
            .unwrap_or(if value.storage == Storage::I4 { I4 } else { I8 });
        if known == to || matches!((known, to), (I1 | U1, I2 | I4) | (U1, U2) | (I2 | U2, I4)) {
            return Ok(Value {
                storage: Storage::I4,
                ty: None,
                ..value
            });
        }
        self.compute(to, Op::narrowing(to).unwrap_or(Op::ToI32), &[value.operand])
    }

    /// CoreCLR lets a struct stand for any value of the same size.
    fn reinterpret(&mut self, value: Value, to: Storage) -> Imported<Operand> {
        if value.storage == to {
            return Ok(value.operand);
        }
        let types = &mut self.runtime.types;
        let size = types.size_of(to)?;
        // A small integer has been widened on the stack.
        let is_alike =
            types.size_of(value.storage)? == size || value.storage == Storage::I4 && size < 4;
        if !is_alike || types.is_tracked(value.storage)? != types.is_tracked(to)? {
            return Err(self.mismatch(value, &self.describe(to)));
        }
        let copy = self.memory_temporary(value.storage)?;
        self.store(value.storage, Place::Frame(copy, 0), value)?;
        Ok(self.load(to, Place::Frame(copy, 0))?.operand)
    }
}
