//! What an assembly names, as the reference tables of a binary list it, so that nobody has to look
//! through every body to learn that.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::body::IlOffset;
use super::deferred::Deferred;
use super::signatures::{MethodRef, Name, TypeName, TypeSig};
use super::tokens::MetadataToken;

/// Each list is in order of first use. A compiled assembly's are read one by one, as they are needed.
#[derive(Debug, Default)]
pub struct References {
    /// Every class that is named anywhere. A compiled assembly leaves out its own.
    pub types: Vec<Arc<TypeName>>,
    /// The methods that instructions name. A compiled assembly leaves out its own.
    pub methods: Deferred<Vec<MemberUse>>,
    /// The generic methods that instructions name, with their type arguments.
    pub instances: Deferred<Vec<InstanceUse>>,
    /// The types of the fields that state their offsets, and so may overlap.
    pub placed_field_types: Deferred<Vec<TypeSig>>,
    /// The distinct operands of `ldstr`.
    pub strings: Deferred<Vec<Arc<[u16]>>>,
    /// In IL text: some method declares locals without `init`.
    pub has_unzeroed_locals: bool,
    /// The full names of the top-level classes of `types`.
    pub top_level_names: FxHashSet<Name>,
}

impl References {
    /// With the other lists empty.
    pub fn to_types(types: Vec<Arc<TypeName>>) -> Self {
        Self {
            top_level_names: types.iter().map(|name| name.top.clone()).collect(),
            types,
            ..Self::default()
        }
    }

    /// Whether `types` has the top-level class with this full name, or one inside it.
    pub fn names_class(&self, class: &str) -> bool {
        self.top_level_names.contains(class)
    }
}

/// A generic method with its type arguments.
#[derive(Debug)]
pub struct InstanceUse {
    /// `None` for a global method.
    pub owner: Option<TypeSig>,
    pub name: Name,
    pub type_arguments: Vec<TypeSig>,
}

impl InstanceUse {
    pub fn of(method: &MethodRef) -> Self {
        Self {
            owner: method.owner.clone(),
            name: method.name.clone(),
            type_arguments: method.type_arguments.clone(),
        }
    }
}

/// A method that instructions name.
#[derive(Debug)]
pub struct MemberUse {
    /// Without its type arguments. `None` for a global member.
    pub owner: Option<TypeSig>,
    pub name: Name,
    /// Each `call`, `callvirt` and `newobj` of the member.
    pub calls: Deferred<Vec<InstructionId>>,
}

/// One instruction of an assembly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct InstructionId {
    pub method: MetadataToken,
    pub offset: IlOffset,
}
