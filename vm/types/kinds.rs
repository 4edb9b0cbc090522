//! What a type is: a class with its arguments, or an array of or pointer to another type.

use std::sync::Arc;

use super::{ClassId, KnownType};
use crate::metadata::{Convention, Primitive};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TypeId(pub(super) u32);

pub type TypeList = Arc<[TypeId]>;

/// The first types of every program, in the order of [`Primitive`].
pub(super) const PRIMITIVES: [(Primitive, KnownType); 18] = [
    (Primitive::Void, KnownType::Void),
    (Primitive::Bool, KnownType::Boolean),
    (Primitive::Char, KnownType::Char),
    (Primitive::I1, KnownType::SByte),
    (Primitive::U1, KnownType::Byte),
    (Primitive::I2, KnownType::Int16),
    (Primitive::U2, KnownType::UInt16),
    (Primitive::I4, KnownType::Int32),
    (Primitive::U4, KnownType::UInt32),
    (Primitive::I8, KnownType::Int64),
    (Primitive::U8, KnownType::UInt64),
    (Primitive::R4, KnownType::Single),
    (Primitive::R8, KnownType::Double),
    (Primitive::I, KnownType::IntPtr),
    (Primitive::U, KnownType::UIntPtr),
    (Primitive::Object, KnownType::Object),
    (Primitive::String, KnownType::String),
    (Primitive::TypedRef, KnownType::TypedReference),
];

impl TypeId {
    pub const VOID: Self = Self::of(Primitive::Void);
    pub const INT32: Self = Self::of(Primitive::I4);
    pub const NATIVE_INT: Self = Self::of(Primitive::I);
    pub const OBJECT: Self = Self::of(Primitive::Object);
    pub const STRING: Self = Self::of(Primitive::String);
    pub const TYPED_REFERENCE: Self = Self::of(Primitive::TypedRef);

    pub const fn of(primitive: Primitive) -> Self {
        Self(primitive as u32)
    }

    /// As `Type.IsPrimitive` means it, which leaves out some of the types that IL has a keyword for.
    pub fn is_reflected_primitive(self) -> bool {
        use Primitive::{Object, String, TypedRef, Void};
        !matches!(
            self.primitive(),
            None | Some(Void | Object | String | TypedRef)
        )
    }

    pub fn primitive(self) -> Option<Primitive> {
        let &(primitive, _) = PRIMITIVES.get(self.0 as usize)?;
        Some(primitive)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    /// A generic class with no arguments is its definition.
    Class(ClassId, TypeList),
    /// An array of one dimension that starts at zero.
    Vector(TypeId),
    /// Any other array, with its rank.
    Array(TypeId, u32),
    Pointer(TypeId),
    ByRef(TypeId),
    FunctionPointer(FunctionType),
    /// `!n`, where declarations are compared or judged without their arguments.
    ClassParameter(u32),
    /// `!!n`, likewise.
    MethodParameter(u32),
    /// A type parameter as reflection shows it, which knows what declares it.
    Variable(TypeVariable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeVariable {
    pub class: ClassId,
    /// Among the class's methods, if it is a method's parameter.
    pub method: Option<u32>,
    pub position: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FunctionType {
    /// The return type, then the parameters.
    pub(super) parts: TypeList,
    pub(super) has_this: bool,
    /// Every unmanaged convention is `Unmanaged` here.
    pub convention: Convention,
}

impl TypeKind {
    /// The types that this one is made of.
    pub fn parts(&self) -> &[TypeId] {
        match self {
            Self::Class(_, parts) | Self::FunctionPointer(FunctionType { parts, .. }) => parts,
            Self::Vector(part) | Self::Array(part, _) | Self::Pointer(part) | Self::ByRef(part) => {
                std::slice::from_ref(part)
            }
            Self::ClassParameter(_) | Self::MethodParameter(_) | Self::Variable(_) => &[],
        }
    }

    /// The same kind of type, made of as many other parts.
    pub(super) fn with_parts(self, parts: TypeList) -> Self {
        match self {
            Self::Class(class, _) => Self::Class(class, parts),
            Self::Vector(_) => Self::Vector(parts[0]),
            Self::Array(_, rank) => Self::Array(parts[0], rank),
            Self::Pointer(_) => Self::Pointer(parts[0]),
            Self::ByRef(_) => Self::ByRef(parts[0]),
            Self::FunctionPointer(function) => {
                Self::FunctionPointer(FunctionType { parts, ..function })
            }
            Self::ClassParameter(_) | Self::MethodParameter(_) | Self::Variable(_) => self,
        }
    }

    pub(super) fn is_parameter(&self) -> bool {
        matches!(
            self,
            Self::ClassParameter(_) | Self::MethodParameter(_) | Self::Variable(_)
        )
    }
}
