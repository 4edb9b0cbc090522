//! Custom attributes, each a constructor and a blob of arguments, and the few that the runtime
//! obeys (ECMA-335 II.21).
//!
//! An attribute is recognised once, when it is made, so that asking a declaration whether it has
//! one takes the same short time however many it has.

use std::mem::discriminant;
use std::sync::Arc;

use super::blobs::{self, ArgumentValue, Arguments, BlobError, EnumSizes};
use super::reflection_names::type_named;
use super::signatures::{MethodRef, Name, Primitive, TypeSig};

#[derive(Debug)]
pub struct CustomAttribute {
    pub constructor: MethodRef,
    /// ECMA-335 II.23.3. `None` if the arguments were given in a form that makes no blob.
    pub blob: Option<Box<[u8]>>,
    known: Option<KnownAttribute>,
}

impl CustomAttribute {
    pub fn new(constructor: MethodRef, blob: Option<Box<[u8]>>) -> Self {
        let mut attribute = Self {
            constructor,
            blob,
            known: None,
        };
        attribute.known = attribute.recognise();
        attribute
    }

    /// Decodes the blob.
    pub fn arguments(&self, enums: EnumSizes) -> Result<Arguments<'_>, BlobError> {
        let blob = self.blob.as_deref().ok_or(BlobError::Missing)?;
        blobs::decode(blob, &self.constructor.signature.parameters, enums)
    }

    /// What the attribute has to be attached to for the runtime to obey it, if it obeys it at all.
    pub fn scope(&self) -> Option<AttributeScope> {
        Some(match self.known.as_ref()? {
            KnownAttribute::WrapsThrownObjects => AttributeScope::Assembly,
            KnownAttribute::RefSafetyRules => AttributeScope::Module,
            KnownAttribute::UnsafeAccessorType(_) => AttributeScope::Parameter,
            KnownAttribute::ByRefLike
            | KnownAttribute::Flags
            | KnownAttribute::InlineArray(_)
            | KnownAttribute::PreserveBaseOverrides
            | KnownAttribute::StackTraceHidden
            | KnownAttribute::UnsafeAccessor(_) => AttributeScope::ClassOrMethod,
        })
    }

    /// As in .NET, the full name of the class is all that counts, whichever assembly defines it.
    fn recognise(&self) -> Option<KnownAttribute> {
        let Some(TypeSig::Named(class)) = &self.constructor.owner else {
            return None;
        };
        if !class.nested.is_empty() {
            return None;
        }
        match class.top.rsplit_once('.')? {
            ("System", "FlagsAttribute") => Some(KnownAttribute::Flags),
            ("System.Diagnostics", "StackTraceHiddenAttribute") => {
                Some(KnownAttribute::StackTraceHidden)
            }
            ("System.Runtime.CompilerServices", name) => self.recognise_compiler_service(name),
            _ => None,
        }
    }

    fn recognise_compiler_service(&self, name: &str) -> Option<KnownAttribute> {
        // None of these attributes has more, and a long list of parameters is costly to decode.
        if self.constructor.signature.parameters.len() > 1 {
            return None;
        }
        // The one enum among these attributes' arguments is `UnsafeAccessorKind`.
        let arguments = || self.arguments(&|_| Some(Primitive::I4)).ok();
        match name {
            "IsByRefLikeAttribute" => Some(KnownAttribute::ByRefLike),
            "PreserveBaseOverridesAttribute" => Some(KnownAttribute::PreserveBaseOverrides),
            "RefSafetyRulesAttribute" => Some(KnownAttribute::RefSafetyRules),
            "UnsafeAccessorTypeAttribute" => {
                let ty = arguments().and_then(|arguments| match arguments.fixed.first()? {
                    ArgumentValue::String(name) => type_named(name),
                    _ => None,
                });
                Some(KnownAttribute::UnsafeAccessorType(ty))
            }
            "UnsafeAccessorAttribute" => {
                UnsafeAccessor::of(&arguments()?).map(KnownAttribute::UnsafeAccessor)
            }
            "InlineArrayAttribute" => {
                let length = arguments()?.fixed.first()?.integer()?;
                Some(KnownAttribute::InlineArray(length as u32))
            }
            "RuntimeCompatibilityAttribute" => {
                let wraps = arguments()?.named("WrapNonExceptionThrows")?.integer()? != 0;
                wraps.then_some(KnownAttribute::WrapsThrownObjects)
            }
            _ => None,
        }
    }
}

/// The kind of declaration on which the runtime looks for an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttributeScope {
    Assembly,
    Module,
    ClassOrMethod,
    Parameter,
}

/// An attribute that the runtime obeys, with what its arguments say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum KnownAttribute {
    ByRefLike,
    Flags,
    InlineArray(u32),
    PreserveBaseOverrides,
    RefSafetyRules,
    StackTraceHidden,
    UnsafeAccessor(UnsafeAccessor),
    /// The real type of an unsafe accessor's parameter. `None` if its name cannot be read.
    UnsafeAccessorType(Option<TypeSig>),
    /// `RuntimeCompatibilityAttribute` with `WrapNonExceptionThrows` set.
    WrapsThrownObjects,
}

/// The arguments of `UnsafeAccessorAttribute`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct UnsafeAccessor {
    /// `None` for a number that `UnsafeAccessorKind` has no name for.
    pub kind: Option<AccessorKind>,
    /// The member's name, if it is not that of the accessor.
    pub name: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AccessorKind {
    Constructor,
    Method,
    StaticMethod,
    Field,
    StaticField,
}

impl UnsafeAccessor {
    fn of(arguments: &Arguments) -> Option<Self> {
        let kind = match arguments.fixed.first()?.integer()? {
            0 => Some(AccessorKind::Constructor),
            1 => Some(AccessorKind::Method),
            2 => Some(AccessorKind::StaticMethod),
            3 => Some(AccessorKind::Field),
            4 => Some(AccessorKind::StaticField),
            _ => None,
        };
        let name = match arguments.named("Name") {
            Some(ArgumentValue::String(name)) => Some(Name::from(&**name)),
            _ => None,
        };
        Some(Self { kind, name })
    }
}

/// The attributes of one declaration. Most have none, and then this is one null pointer.
#[derive(Clone, Debug, Default)]
pub struct Attributes(Option<Box<AttributeLists>>);

#[derive(Clone, Debug, Default)]
struct AttributeLists {
    all: Vec<Arc<CustomAttribute>>,
    /// The last of each kind.
    known: Vec<KnownAttribute>,
}

impl Attributes {
    pub fn push(&mut self, attribute: Arc<CustomAttribute>) {
        let lists = self.0.get_or_insert_default();
        if let Some(known) = &attribute.known {
            lists
                .known
                .retain(|earlier| discriminant(earlier) != discriminant(known));
            lists.known.push(known.clone());
        }
        lists.all.push(attribute);
    }

    /// In the order in which they were attached.
    pub fn all(&self) -> &[Arc<CustomAttribute>] {
        self.0.as_ref().map_or(&[], |lists| &lists.all)
    }

    /// Those of the top-level class with this full name.
    pub fn of_class(&self, name: &str) -> impl Iterator<Item = &CustomAttribute> {
        let all = self.all().iter().map(|attribute| &**attribute);
        all.filter(move |attribute| {
            matches!(&attribute.constructor.owner, Some(TypeSig::Named(class)) if &*class.top == name)
        })
    }

    pub(super) fn has_class(&self, name: &str) -> bool {
        self.of_class(name).next().is_some()
    }

    pub(super) fn known(&self) -> &[KnownAttribute] {
        self.0.as_ref().map_or(&[], |lists| &lists.known)
    }

    pub(super) fn has(&self, attribute: &KnownAttribute) -> bool {
        self.known().contains(attribute)
    }
}
