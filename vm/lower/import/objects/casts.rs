//! `castclass` and `isinst`.

use crate::lower::bytecode::immediates;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::runtime::{Selector, SelectorId};
use crate::types::{Problem, Scalar, Storage, TypeId, TypeKind};

impl Importer<'_> {
    /// `castclass`
    pub fn cast(&mut self, ty: TypeId) -> Imported {
        let object = self.pop_object()?;
        if let Some(row) = self.cast_row(ty)? {
            self.perform(immediates::Cast { row }, &[object.operand]);
        }
        self.push_as_instance_of(ty, object)
    }

    /// `isinst`
    pub fn try_cast(&mut self, ty: TypeId) -> Imported {
        let object = self.pop_object()?;
        let Some(row) = self.cast_row(ty)? else {
            return self.push(object);
        };
        let test = immediates::IsInstance { row };
        let object_or_null = self.produce(Scalar::Reference, test, &[object.operand])?;
        self.push_as_instance_of(ty, object_or_null)
    }

    pub fn pop_object(&mut self) -> Imported<Value> {
        let value = self.pop()?;
        let operand = self.coerce(value, Storage::REFERENCE)?;
        Ok(Value {
            ty: value.ty,
            ..Value::new(operand, Storage::REFERENCE)
        })
    }

    /// The type of the object that stands for a value of `ty`: a box of `T?` is a box of `T`.
    pub fn boxed_type(&self, ty: TypeId) -> TypeId {
        self.runtime.types.nullable_argument(ty).unwrap_or(ty)
    }

    /// The row that accepts the instances of a type. `None` if every object is one.
    fn cast_row(&mut self, ty: TypeId) -> Imported<Option<SelectorId>> {
        let ty = self.boxed_type(ty);
        if let TypeKind::ByRef(_) = self.runtime.types.kind(ty) {
            return Err(Problem::invalid("no object is a managed pointer")
                .with_help(Some("`unbox` gives the address in a box")));
        }
        // A class whose base cannot be loaded is refused here, and not when the row is filled in.
        self.runtime.types.base(ty)?;
        Ok((ty != TypeId::OBJECT).then(|| self.row(Selector::Cast(ty))))
    }

    /// A box has no declared type, since that of its value would say that it is no reference.
    fn push_as_instance_of(&mut self, ty: TypeId, object: Value) -> Imported {
        if self.storage(ty)? == Storage::REFERENCE {
            self.push(object.typed(ty))
        } else {
            self.push(object.untyped())
        }
    }
}
