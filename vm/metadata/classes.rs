//! The declaration of a class, which may be an interface, a struct or an enum (ECMA-335 II.10).

use std::ops::Deref;
use std::sync::Arc;

use super::attributes::{Attributes, KnownAttribute};
use super::damage::Damage;
use super::deferred::Lazy;
use super::fields::FieldDecl;
use super::flags::{Access, ClassFlags, LayoutKind, MethodFlags};
use super::methods::MethodDecl;
use super::properties::{EventDecl, PropertyDecl};
use super::signatures::{MethodRef, Name, TypeSig};
use super::tokens::MetadataToken;
use super::type_parameters::TypeParameter;

#[derive(Clone, Debug, Default)]
pub struct ClassDecl {
    pub token: MetadataToken,
    /// With its namespace and any arity suffix: ``System.Span`1``. A nested class has only its own
    /// name.
    pub name: Name,
    pub flags: ClassFlags,
    /// The greatest alignment that a field is given.
    pub pack: Option<u32>,
    /// The least size of an instance.
    pub size: Option<u32>,
    pub type_parameters: Vec<TypeParameter>,
    /// `None` only for interfaces, `System.Object` and [`GLOBAL_CLASS`](super::GLOBAL_CLASS).
    pub extends: Option<TypeSig>,
    pub implements: Vec<TypeSig>,
    pub fields: Vec<FieldDecl>,
    pub methods: Vec<ListedMethod>,
    pub properties: Lazy<Vec<PropertyDecl>>,
    pub events: Lazy<Vec<EventDecl>>,
    /// The explicit overrides that are not among a method's own [`MethodDecl::overrides`].
    pub overrides: Vec<OverrideDecl>,
    pub nested: Vec<Arc<ClassDecl>>,
    pub attributes: Attributes,
    /// The attributes on the class's implementation of an interface.
    pub interface_attributes: Vec<(TypeSig, Attributes)>,
    /// Why it could not be read. It then has only its token and its name.
    pub damage: Option<Damage>,
}

impl ClassDecl {
    pub fn is_public(&self) -> bool {
        self.nested_access() == Access::Public
    }

    /// Who may name it, if it is nested.
    pub fn nested_access(&self) -> Access {
        self.flags.nested_access()
    }

    pub fn layout(&self) -> LayoutKind {
        self.flags.layout()
    }

    pub fn is_interface(&self) -> bool {
        self.flags.contains(ClassFlags::INTERFACE)
    }

    pub fn is_abstract(&self) -> bool {
        self.flags.contains(ClassFlags::ABSTRACT)
    }

    pub fn is_sealed(&self) -> bool {
        self.flags.contains(ClassFlags::SEALED)
    }

    pub fn is_com_import(&self) -> bool {
        self.flags.contains(ClassFlags::COM_IMPORT)
    }

    /// Whether its static constructor may wait until a static field is used.
    pub fn is_before_field_init(&self) -> bool {
        self.flags.contains(ClassFlags::BEFORE_FIELD_INIT)
    }

    /// Whether its characters and strings are marshalled as UTF-16.
    pub fn is_unicode(&self) -> bool {
        self.flags & ClassFlags::STRING_FORMAT_MASK == ClassFlags::UNICODE
    }

    /// Whether its values may live only on the stack, as those of a `ref struct` do.
    pub fn is_by_ref_like(&self) -> bool {
        self.attributes.has(&KnownAttribute::ByRefLike)
    }

    /// Whether it is an enum whose values are sets of bits.
    pub fn is_flags(&self) -> bool {
        self.attributes.has(&KnownAttribute::Flags)
    }

    pub fn is_hidden_in_traces(&self) -> bool {
        self.attributes.has(&KnownAttribute::StackTraceHidden)
    }

    /// How many times its one field is repeated, if it is an inline array.
    pub fn inline_array_length(&self) -> Option<u32> {
        self.attributes
            .known()
            .iter()
            .find_map(|known| match known {
                KnownAttribute::InlineArray(length) => Some(*length),
                _ => None,
            })
    }
}

/// What a search through a class needs of a method. It derefs to the declaration, which may be read
/// only then.
#[derive(Clone, Debug)]
pub struct ListedMethod {
    pub name: Name,
    pub flags: MethodFlags,
    /// Whether it overrides any method explicitly.
    pub has_overrides: bool,
    pub declaration: Lazy<Arc<MethodDecl>>,
}

impl ListedMethod {
    pub fn is_virtual(&self) -> bool {
        self.flags.contains(MethodFlags::VIRTUAL)
    }

    /// Whether it takes the slot of an inherited method that has its name and signature.
    pub fn overrides_by_name(&self) -> bool {
        self.is_virtual() && !self.flags.contains(MethodFlags::NEW_SLOT)
    }

    pub fn shared(&self) -> &Arc<MethodDecl> {
        &self.declaration
    }
}

impl From<MethodDecl> for ListedMethod {
    fn from(method: MethodDecl) -> Self {
        Self {
            name: method.name.clone(),
            flags: method.flags,
            has_overrides: !method.overrides.is_empty(),
            declaration: Lazy::Read(Arc::new(method)),
        }
    }
}

impl Deref for ListedMethod {
    type Target = MethodDecl;

    fn deref(&self) -> &MethodDecl {
        &self.declaration
    }
}

/// Says that calls of `declaration` on this class run `body`.
#[derive(Clone, Debug)]
pub struct OverrideDecl {
    pub declaration: MethodRef,
    pub body: MethodRef,
}
