//! The type of the value that each instruction pushes (ECMA-335 III.1.5, III.3 and III.4).

use super::declarations::{Declarations, is_void};
use super::values::{Kind, StackType, StackValue};
use crate::metadata::{Arithmetic, Operation, Primitive, TypeSig};
use crate::types::{KnownType, Scope, TypeId, TypeKind};

const INT32: StackType = StackType::primitive(Primitive::I4);
const INT64: StackType = StackType::primitive(Primitive::I8);
const NATIVE_INT: StackType = StackType::primitive(Primitive::I);
const FLOAT32: StackType = StackType::primitive(Primitive::R4);
const FLOAT64: StackType = StackType::primitive(Primitive::R8);

impl Declarations<'_> {
    /// `None` if the operation pushes nothing of its own. It must have all its operands.
    pub fn result(&mut self, operation: &Operation, operands: &[StackValue]) -> Option<StackType> {
        use Operation::*;
        Some(match operation {
            LoadArgument(index) => self.argument(*index).into(),
            LoadLocal(index) => self.local(*index).into(),
            LoadArgumentAddress(index) => {
                let ty = self.argument(*index);
                self.pointer_to(ty).into()
            }
            LoadLocalAddress(index) => {
                let ty = self.local(*index);
                self.pointer_to(ty).into()
            }

            LoadNull => StackType::Null,
            LoadI4(_) | SizeOf(_) | Compare(_) => INT32,
            LoadI8(_) => INT64,
            LoadR4(_) => FLOAT32,
            LoadR8(_) | ConvertUnsignedToFloat => FLOAT64,
            LoadString(_) => StackType::Of(TypeId::STRING),
            LoadTypeToken(_) | TypedReferenceType => self.known(KnownType::RuntimeTypeHandle),
            LoadFieldToken(_) => self.known(KnownType::RuntimeFieldHandle),
            LoadMethodToken(_) => self.known(KnownType::RuntimeMethodHandle),
            LoadFunction(_) | LoadVirtualFunction(_) | LocalAlloc => NATIVE_INT,
            LoadLength => StackType::primitive(Primitive::U),
            ArgumentList => StackType::Unknown,

            Arithmetic(kind) => self.combined(*kind, &operands[0], &operands[1]),
            Negate | Not | CheckFinite => self.widened(&operands[0]),
            Convert(conversion) => StackType::primitive(conversion.to),

            Call(callee) | CallVirtual(callee) => {
                let scope = self.callee_scope(callee);
                self.returned(&callee.signature.returns, &scope)?
            }
            CallIndirect(signature) => self.returned(&signature.returns, self.scope)?,
            NewObject(constructor) => self.owner(constructor.owner.as_ref()).into(),

            LoadIndirect(Primitive::Object)
            | LoadElement(TypeSig::Primitive(Primitive::Object)) => self.reference_in(&operands[0]),
            LoadIndirect(primitive) => StackType::primitive(*primitive),
            LoadObject(ty) | LoadElement(ty) | UnboxAny(ty) => self.resolve(ty).into(),
            LoadElementAddress(ty) | Unbox(ty) | TypedReferenceValue(ty) => {
                let ty = self.resolve(ty);
                self.pointer_to(ty).into()
            }
            LoadField(field) | LoadStaticField(field) => self.field(field).into(),
            LoadFieldAddress(field) | LoadStaticFieldAddress(field) => {
                let ty = self.field(field);
                let is_unmanaged = operands
                    .first()
                    .is_some_and(|owner| owner.kind(self.types) == Some(Kind::NativeInt));
                if is_unmanaged {
                    self.derived(ty, TypeKind::Pointer)
                } else {
                    self.pointer_to(ty).into()
                }
            }
            Box(ty) | CastClass(ty) | IsInstance(ty) => self.object_of(ty),
            MakeTypedReference(_) => StackType::Of(TypeId::TYPED_REFERENCE),
            NewArray(element) => {
                let element = self.resolve(element);
                self.derived(element, TypeKind::Vector)
            }

            Invalid | Nop | Dup | Pop | StoreArgument(_) | StoreLocal(_) | Branch(_)
            | BranchIfTrue(_) | BranchIfFalse(_) | BranchIf(..) | Switch(_) | Tail
            | Constrained(_) | ReadOnly | Jump(_) | Return | Volatile | Unaligned(_)
            | SkipChecks(_) | StoreIndirect(_) | StoreObject(_) | CopyObject(_) | InitObject(_)
            | CopyBlock | InitBlock | StoreField(_) | StoreStaticField(_) | StoreElement(_)
            | Throw | Rethrow | Leave(_) | EndFinally | EndFilter => return None,
        })
    }

    fn known(&mut self, class: KnownType) -> StackType {
        StackType::Of(self.types.known_type(class))
    }

    fn derived(&mut self, part: Option<TypeId>, make: fn(TypeId) -> TypeKind) -> StackType {
        let ty = part.and_then(|part| self.types.intern(make(part)).ok());
        ty.into()
    }

    fn returned(&mut self, returns: &TypeSig, scope: &Scope) -> Option<StackType> {
        if is_void(returns) {
            return None;
        }
        Some(self.types.resolve(returns, scope).ok().into())
    }

    /// The type of the object that stands for a value of this type.
    pub fn object_of(&mut self, written: &TypeSig) -> StackType {
        match self.resolve(written) {
            Some(ty) if Kind::of(self.types, ty) == Some(Kind::Reference) => StackType::Of(ty),
            Some(ty) => StackType::Boxed(self.types.nullable_argument(ty).unwrap_or(ty)),
            None => StackType::Unknown,
        }
    }

    /// `ldelem.ref` and `ldind.ref` name no class, so it is the one that their operand holds.
    fn reference_in(&mut self, holder: &StackValue) -> StackType {
        let holder = holder.ty().declared();
        match holder.and_then(|holder| self.types.element_of(holder)) {
            Some(ty) if Kind::of(self.types, ty) == Some(Kind::Reference) => StackType::Of(ty),
            _ => StackType::Unknown,
        }
    }

    /// The type of a number that is worked out from this one alone.
    fn widened(&mut self, value: &StackValue) -> StackType {
        match value.kind(self.types) {
            Some(Kind::Int32) => INT32,
            Some(Kind::Int64) => INT64,
            Some(Kind::NativeInt | Kind::ManagedPointer | Kind::Reference) => NATIVE_INT,
            Some(Kind::Float) if value.ty() == FLOAT32 => FLOAT32,
            Some(Kind::Float) => FLOAT64,
            Some(Kind::Struct(_)) | None => StackType::Unknown,
        }
    }

    /// The type of the value once it has been moved by some bytes, if the collector follows it.
    fn managed_pointer(&mut self, value: &StackValue) -> Option<StackType> {
        match value.kind(self.types)? {
            Kind::ManagedPointer => Some(value.ty()),
            Kind::Reference => Some(self.pointer_to(Some(TypeId::of(Primitive::U1))).into()),
            _ => None,
        }
    }

    fn combined(&mut self, kind: Arithmetic, left: &StackValue, right: &StackValue) -> StackType {
        match [self.managed_pointer(left), self.managed_pointer(right)] {
            [Some(pointer), None] if kind.is_addition() || kind.is_subtraction() => return pointer,
            [_, Some(pointer)] if kind.is_addition() => return pointer,
            _ => {}
        }
        match (self.widened(left), self.widened(right)) {
            (left, _) if kind.is_shift() => left,
            (left, right) if left == right => left,
            (INT32 | INT64, NATIVE_INT) | (NATIVE_INT, INT32 | INT64) => NATIVE_INT,
            (INT32, INT64) | (INT64, INT32) => INT64,
            (FLOAT32, FLOAT64) | (FLOAT64, FLOAT32) => FLOAT64,
            _ => StackType::Unknown,
        }
    }
}
