//! The type or the member that an instruction names.

use super::operations::Operation;
use super::signatures::{FieldRef, MethodRef, TypeSig};

#[derive(Clone, Copy)]
pub enum Operand<'a> {
    Method(&'a MethodRef),
    Field(&'a FieldRef),
    Type(&'a TypeSig),
}

impl<'a> Operand<'a> {
    /// The type itself, or the one before a member's `::`.
    pub fn named_type(self) -> Option<&'a TypeSig> {
        match self {
            Self::Method(method) => method.owner.as_ref(),
            Self::Field(field) => field.owner.as_ref(),
            Self::Type(ty) => Some(ty),
        }
    }
}

impl Operation {
    pub fn operand(&self) -> Option<Operand<'_>> {
        use Operation::*;
        match self {
            Call(method)
            | CallVirtual(method)
            | Jump(method)
            | NewObject(method)
            | LoadFunction(method)
            | LoadVirtualFunction(method)
            | LoadMethodToken(method) => Some(Operand::Method(method)),
            LoadField(field)
            | LoadFieldAddress(field)
            | StoreField(field)
            | LoadFieldToken(field)
            | LoadStaticField(field)
            | LoadStaticFieldAddress(field)
            | StoreStaticField(field) => Some(Operand::Field(field)),
            LoadTypeToken(ty)
            | Constrained(ty)
            | SizeOf(ty)
            | CastClass(ty)
            | IsInstance(ty)
            | LoadObject(ty)
            | StoreObject(ty)
            | CopyObject(ty)
            | InitObject(ty)
            | Box(ty)
            | Unbox(ty)
            | UnboxAny(ty)
            | MakeTypedReference(ty)
            | TypedReferenceValue(ty)
            | NewArray(ty)
            | LoadElement(ty)
            | StoreElement(ty)
            | LoadElementAddress(ty) => Some(Operand::Type(ty)),
            _ => None,
        }
    }
}
