//! What is known of one value on the evaluation stack.

use smallvec::{SmallVec, smallvec};

use crate::metadata::{Position, Primitive};
use crate::types::{Scalar, Storage, TypeId, TypeKind, Types};

/// Beyond this many ways for a value to come about, only one that gives a new type is kept.
const MAX_SOURCES: usize = 8;
/// Any further ways are forgotten.
const MAX_TYPES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StackType {
    /// As it is declared, so it may be a `bool`, an enum, a pointer or a type parameter.
    Of(TypeId),
    /// A box of a value type, or what `box` makes of a type parameter.
    Boxed(TypeId),
    Null,
    Unknown,
}

/// The kinds of value that the stack tells apart (ECMA-335 III.1.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Int32,
    Int64,
    /// Also an unmanaged pointer.
    NativeInt,
    Float,
    Reference,
    ManagedPointer,
    Struct(TypeId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// The instruction that pushed the value. A `dup` only passes one on.
    Instruction(Position),
    /// The start of the handler or the filter whose exception it is.
    Caught(Position),
}

/// One way for a value to have come about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub origin: Origin,
    pub ty: StackType,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StackValue {
    /// At least one. There are more where paths have met.
    pub sources: SmallVec<[Source; 1]>,
}

impl StackValue {
    pub(super) fn new(origin: Origin, ty: StackType) -> Self {
        Self {
            sources: smallvec![Source { origin, ty }],
        }
    }

    /// The type that all its sources have, those that give null aside.
    pub fn ty(&self) -> StackType {
        let mut common = StackType::Null;
        for source in &self.sources {
            if common == StackType::Null {
                common = source.ty;
            } else if source.ty != common && source.ty != StackType::Null {
                return StackType::Unknown;
            }
        }
        common
    }

    /// The kind that all its sources have.
    pub fn kind(&self, types: &mut Types) -> Option<Kind> {
        let mut kinds = self.sources.iter().map(|source| source.ty.kind(types));
        let first = kinds.next()??;
        kinds.all(|kind| kind == Some(first)).then_some(first)
    }

    /// Takes in the sources of a value on another path. Returns whether any was new.
    pub(super) fn absorb(&mut self, other: &Self) -> bool {
        let count = self.sources.len();
        for source in &other.sources {
            let is_new = if self.sources.len() < MAX_SOURCES {
                !self.sources.contains(source)
            } else {
                self.sources.iter().all(|known| known.ty != source.ty)
            };
            if is_new && self.sources.len() < MAX_TYPES {
                self.sources.push(*source);
            }
        }
        self.sources.len() > count
    }
}

impl StackType {
    pub const fn primitive(primitive: Primitive) -> Self {
        Self::Of(TypeId::of(primitive))
    }

    pub fn declared(self) -> Option<TypeId> {
        match self {
            Self::Of(ty) => Some(ty),
            Self::Boxed(_) | Self::Null | Self::Unknown => None,
        }
    }

    /// `None` if the type is unknown, does not load, or is a type parameter.
    pub fn kind(self, types: &mut Types) -> Option<Kind> {
        match self {
            Self::Of(ty) => Kind::of(types, ty),
            Self::Boxed(_) | Self::Null => Some(Kind::Reference),
            Self::Unknown => None,
        }
    }
}

impl From<Option<TypeId>> for StackType {
    fn from(ty: Option<TypeId>) -> Self {
        ty.map_or(Self::Unknown, Self::Of)
    }
}

impl Kind {
    /// `None` if the type does not load, or is a type parameter.
    pub fn of(types: &mut Types, ty: TypeId) -> Option<Self> {
        if let TypeKind::ClassParameter(_) | TypeKind::MethodParameter(_) = types.kind(ty) {
            return None;
        }
        Some(match types.storage(ty).ok()? {
            Storage::Struct(ty) => Self::Struct(ty),
            Storage::REFERENCE => Self::Reference,
            Storage::BYREF => Self::ManagedPointer,
            Storage::Scalar(Scalar::R4 | Scalar::R8) => Self::Float,
            Storage::I8 => match types.underlying(ty).ok()?.primitive() {
                Some(Primitive::I8 | Primitive::U8) => Self::Int64,
                _ => Self::NativeInt,
            },
            Storage::Scalar(_) => Self::Int32,
        })
    }
}

/// For a message: "`int32[]`", "a boxed `int32`", "null".
pub fn name_of(types: &Types, ty: StackType) -> String {
    match ty {
        StackType::Of(ty) => format!("`{}`", spelling_of(types, ty)),
        StackType::Boxed(ty) => format!("a boxed `{}`", spelling_of(types, ty)),
        StackType::Null => "null".into(),
        StackType::Unknown => "a value of unknown type".into(),
    }
}

/// As ILAsm writes it, but without assembly names, `class` or `valuetype`.
pub fn spelling_of(types: &Types, ty: TypeId) -> String {
    types.as_written(ty).to_string()
}
