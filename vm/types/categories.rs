//! What sort of type a type is, and what it is made of.

use super::{ClassId, KnownType, Problem, Scalar, Storage, TypeId, TypeKind, TypeList, Types};
use crate::metadata::{TypeSig, Variance};

impl Types {
    pub fn class_of(&self, ty: TypeId) -> Option<ClassId> {
        match self.kind(ty) {
            TypeKind::Class(class, _) => Some(*class),
            _ => None,
        }
    }

    /// Empty unless it is an instance of a generic class.
    pub fn type_arguments(&self, ty: TypeId) -> &TypeList {
        match self.kind(ty) {
            TypeKind::Class(_, arguments) => arguments,
            _ => &self.no_types,
        }
    }

    /// What an array holds, or a pointer points at.
    pub fn element_of(&self, ty: TypeId) -> Option<TypeId> {
        match *self.kind(ty) {
            TypeKind::Vector(element) | TypeKind::Array(element, _) => Some(element),
            TypeKind::Pointer(element) | TypeKind::ByRef(element) => Some(element),
            _ => None,
        }
    }

    /// `None` unless it is an array.
    pub fn rank_of(&self, ty: TypeId) -> Option<u32> {
        match *self.kind(ty) {
            TypeKind::Vector(_) => Some(1),
            TypeKind::Array(_, rank) => Some(rank),
            _ => None,
        }
    }

    /// The `T` of a `Nullable<T>`.
    pub fn nullable_argument(&self, ty: TypeId) -> Option<TypeId> {
        if !self.is(ty, KnownType::Nullable) {
            return None;
        }
        self.type_arguments(ty).first().copied()
    }

    /// An enum's integer type, or else the type itself.
    pub fn underlying(&mut self, ty: TypeId) -> Result<TypeId, Problem> {
        if ty.primitive().is_some() || self.known_base(ty)? != Some(KnownType::Enum) {
            return Ok(ty);
        }
        if let Some(&field) = self.instance_fields(ty).first() {
            let value = self.field_type(field)?;
            let scalar = value.primitive().and_then(Scalar::of);
            if scalar.is_some_and(|scalar| !scalar.is_tracked()) {
                return Ok(value);
            }
        }
        let name = self.display(ty);
        let message = format!("The enum '{name}' needs one instance field of an integer type.");
        Err(Problem::type_load(message))
    }

    /// The class that the type directly extends, if that is a known one.
    fn known_base(&mut self, ty: TypeId) -> Result<Option<KnownType>, Problem> {
        Ok(self.base(ty)?.and_then(|base| self.known_as(base)))
    }

    /// Whether it is a generic class without its arguments.
    pub fn is_generic_definition(&self, ty: TypeId) -> bool {
        self.type_arguments(ty).is_empty()
            && self
                .declaration(ty)
                .is_some_and(|class| !class.type_parameters.is_empty())
    }

    pub fn is_interface(&self, ty: TypeId) -> bool {
        // The first test spares parsing a primitive's class.
        ty.primitive().is_none()
            && self
                .declaration(ty)
                .is_some_and(|class| class.is_interface())
    }

    pub fn is_value_type(&mut self, ty: TypeId) -> Result<bool, Problem> {
        if ty.primitive().is_some() {
            return Ok(ty != TypeId::OBJECT && ty != TypeId::STRING);
        }
        let base = self.known_base(ty)?;
        let has_such_a_base = matches!(base, Some(KnownType::ValueType | KnownType::Enum));
        Ok(has_such_a_base && !self.is(ty, KnownType::Enum))
    }

    /// Whether the class is declared as a struct or an enum. This loads nothing.
    pub fn is_value_class(&self, class: ClassId) -> bool {
        let Some(TypeSig::Named(base)) = &self.class_declaration(class).extends else {
            return false;
        };
        let base = KnownType::named(&base.top);
        matches!(base, Some(KnownType::ValueType | KnownType::Enum))
            && self.class(class).known_as != Some(KnownType::Enum)
    }

    pub fn is_delegate(&mut self, ty: TypeId) -> bool {
        self.known_base(ty) == Ok(Some(KnownType::MulticastDelegate))
    }

    pub fn is_exception(&mut self, ty: TypeId) -> bool {
        let exception = self.known_type(KnownType::Exception);
        self.walk_ancestors(ty).any(|level| level == exception)
    }

    /// Whether no other type can stand where this one is expected.
    pub fn is_exact(&mut self, ty: TypeId) -> bool {
        match *self.kind(ty) {
            // An `int32[]` may be a `uint32[]`, so only arrays of references can be exact.
            TypeKind::Vector(element) => {
                self.storage(element) == Ok(Storage::REFERENCE) && self.is_exact(element)
            }
            TypeKind::Class(..) if ty.primitive().is_some() => ty != TypeId::OBJECT,
            // A delegate is sealed, and may still be variant.
            TypeKind::Class(class, _) => {
                self.class_declaration(class).is_sealed() && !self.is_variant(class)
            }
            _ => false,
        }
    }

    pub(super) fn is_variant(&self, class: ClassId) -> bool {
        let parameters = &self.class_declaration(class).type_parameters;
        parameters
            .iter()
            .any(|parameter| parameter.variance != Variance::Invariant)
    }

    pub(super) fn is_abstract(&self, ty: TypeId) -> bool {
        self.declaration(ty)
            .is_some_and(|class| class.is_abstract())
    }

    /// Whether it is an unmanaged pointer, a byref or a function pointer.
    pub(super) fn is_pointer(&self, ty: TypeId) -> bool {
        matches!(
            self.kind(ty),
            TypeKind::Pointer(_) | TypeKind::ByRef(_) | TypeKind::FunctionPointer(_)
        )
    }

    /// Whether it is a byref or a byref-like struct.
    pub(super) fn is_stack_only(&mut self, ty: TypeId) -> Result<bool, Problem> {
        if ty == TypeId::TYPED_REFERENCE || matches!(self.kind(ty), TypeKind::ByRef(_)) {
            return Ok(true);
        }
        let is_marked = ty.primitive().is_none()
            && self
                .declaration(ty)
                .is_some_and(|class| class.is_by_ref_like());
        Ok(is_marked && self.is_value_type(ty)?)
    }
}
