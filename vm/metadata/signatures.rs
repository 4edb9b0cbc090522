//! Types, signatures and references to members (ECMA-335 II.23.2).
//!
//! All of these name what they mean: nothing here is resolved, and nothing need exist.

use std::sync::Arc;

use super::remark::Remark;

/// A name as the runtime compares it, with no quotes or escapes.
pub type Name = Arc<str>;

/// The name of the class that holds an assembly's global methods and fields.
pub const GLOBAL_CLASS: &str = "<Module>";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub has_this: bool,
    /// Whether `this` is the first of `parameters`.
    pub explicit_this: bool,
    pub convention: Convention,
    pub returns: TypeSig,
    /// For a call of a `vararg` method, the extra arguments too.
    pub parameters: Vec<TypeSig>,
    /// The index of the first extra argument, before which `...` stands.
    pub first_extra: Remark<Option<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Convention {
    Managed,
    VarArg,
    Unmanaged,
    Cdecl,
    Stdcall,
    Thiscall,
    Fastcall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Primitive {
    Void,
    Bool,
    Char,
    I1,
    U1,
    I2,
    U2,
    I4,
    U4,
    I8,
    U8,
    R4,
    R8,
    I,
    U,
    Object,
    String,
    TypedRef,
}

impl Primitive {
    /// The bytes of a `bool`, a `char`, or a number that has the same size on every platform.
    pub fn fixed_size(self) -> Option<usize> {
        match self {
            Self::Bool | Self::I1 | Self::U1 => Some(1),
            Self::Char | Self::I2 | Self::U2 => Some(2),
            Self::I4 | Self::U4 | Self::R4 => Some(4),
            Self::I8 | Self::U8 | Self::R8 => Some(8),
            Self::Void | Self::I | Self::U | Self::Object | Self::String | Self::TypedRef => None,
        }
    }
}

/// A type, by name. Whether a class is a value type is left to its definition, since disassemblers
/// get that wrong in signatures.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeSig {
    Primitive(Primitive),
    Named(Arc<TypeName>),
    Instance(Arc<TypeName>, Arc<[TypeSig]>),
    /// `!0`
    ClassParameter(u32),
    /// `!!0`
    MethodParameter(u32),
    Vector(Arc<TypeSig>),
    /// `[,]` or `[0...]`, with its rank. Bounds are not part of an array's type.
    Array(Arc<TypeSig>, u32),
    Pointer(Arc<TypeSig>),
    ByRef(Arc<TypeSig>),
    FunctionPointer(Arc<Signature>),
    Modified(Arc<TypeSig>, Modifier),
}

impl TypeSig {
    /// For a generic instance, its class.
    pub fn without_arguments(self) -> Self {
        match self {
            Self::Instance(class, _) => Self::Named(class),
            other => other,
        }
    }
}

/// `modreq` or `modopt`. It is part of a signature, and no part of a type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Modifier {
    pub is_required: bool,
    pub name: Arc<TypeName>,
}

impl Modifier {
    pub fn keyword(&self) -> &'static str {
        if self.is_required { "modreq" } else { "modopt" }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TypeName {
    /// `None` for this assembly, whichever of its modules.
    pub assembly: Option<Name>,
    /// The top-level class with its namespace.
    pub top: Name,
    /// The classes inside it, outermost first.
    pub nested: Vec<Name>,
    /// Whether `valuetype` stood before this mention of it.
    pub is_value_type: Remark<bool>,
}

impl TypeName {
    pub fn top_level(assembly: Option<Name>, top: Name) -> Self {
        Self {
            assembly,
            top,
            nested: Vec::new(),
            is_value_type: Remark(false),
        }
    }

    /// From a path as reflection spells it, such as `Space.Outer+Inner`.
    pub fn of_reflected_path(assembly: Option<Name>, path: &str) -> Self {
        let mut parts = path.split('+').map(Name::from);
        let top = parts.next().unwrap_or_default();
        Self {
            nested: parts.collect(),
            ..Self::top_level(assembly, top)
        }
    }

    /// The same name, as it is after `valuetype`.
    pub fn as_value_type(&self) -> Self {
        Self {
            is_value_type: Remark(true),
            ..self.clone()
        }
    }

    /// The namespace of the top-level class, which may be empty.
    pub fn namespace(&self) -> &str {
        self.top
            .rsplit_once('.')
            .map_or("", |(namespace, _)| namespace)
    }
}

#[derive(Clone, Debug)]
pub struct MethodRef {
    /// `None` for a global method.
    pub owner: Option<TypeSig>,
    pub name: Name,
    pub signature: Signature,
    /// How many type parameters the method has.
    pub arity: u32,
    /// Empty if the reference is to the generic method itself.
    pub type_arguments: Vec<TypeSig>,
}

#[derive(Clone, Debug)]
pub struct FieldRef {
    /// `None` for a global field.
    pub owner: Option<TypeSig>,
    pub name: Name,
    pub ty: TypeSig,
}

#[derive(Clone, Debug)]
pub enum TypeOrMember {
    Type(TypeSig),
    Method(MethodRef),
    Field(FieldRef),
}
