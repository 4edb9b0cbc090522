//! What an assembly names, as the reference tables of a binary list it, so that nobody has to look
//! through every body to learn that.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::body::IlOffset;
use super::deferred::Deferred;
use super::signatures::{Name, TypeName, TypeSig};
use super::tokens::MetadataToken;

/// Each list is in order of first use.
#[derive(Debug, Default)]
pub struct References {
    /// Every class that is named anywhere, the assembly's own among them.
    pub types: Vec<Arc<TypeName>>,
    /// The methods that instructions name. A compiled assembly leaves out its own.
    pub methods: Vec<MemberUse>,
    /// The same for fields.
    pub fields: Vec<MemberUse>,
    /// The distinct operands of `ldstr`.
    pub strings: Vec<Arc<[u16]>>,
    /// The full names of the top-level classes that own one of `methods`.
    method_owners: FxHashSet<Name>,
}

impl References {
    pub fn new(
        types: Vec<Arc<TypeName>>,
        methods: Vec<MemberUse>,
        fields: Vec<MemberUse>,
        strings: Vec<Arc<[u16]>>,
    ) -> Self {
        let top_level_owner = |method: &MemberUse| match &method.owner {
            Some(TypeSig::Named(owner)) if owner.nested.is_empty() => Some(owner.top.clone()),
            _ => None,
        };
        let method_owners = methods.iter().filter_map(top_level_owner).collect();
        Self {
            types,
            methods,
            fields,
            strings,
            method_owners,
        }
    }

    /// Whether the assembly names a class that is directly in this namespace.
    pub fn names_class_in(&self, namespace: &str) -> bool {
        self.types.iter().any(|name| name.namespace() == namespace)
    }

    /// Whether an instruction names a method of the top-level class that has this full name.
    pub fn names_method_of(&self, class: &str) -> bool {
        self.method_owners.contains(class)
    }
}

/// A method or a field that instructions name.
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
