//! What an assembly names, as the reference tables of a binary list it, so that nobody has to look
//! through every body to learn that.

use std::sync::Arc;

use super::{IlOffset, MetadataToken, Name, TypeName, TypeSig};

/// Each list is in order of first use.
#[derive(Debug, Default)]
pub struct References {
    /// Every class that is named anywhere, the assembly's own among them.
    pub types: Vec<Arc<TypeName>>,
    /// The methods that instructions name. Overloads share an entry.
    pub methods: Vec<MemberUse>,
    /// The fields that instructions name.
    pub fields: Vec<MemberUse>,
    /// The distinct operands of `ldstr`.
    pub strings: Vec<Arc<[u16]>>,
}

impl References {
    /// Whether the assembly names a class that is directly in this namespace.
    pub fn names_class_in(&self, namespace: &str) -> bool {
        self.types.iter().any(|name| name.namespace() == namespace)
    }

    /// Whether an instruction names a method of the top-level class that has this full name.
    pub fn names_method_of(&self, class: &str) -> bool {
        self.methods.iter().any(|method| match &method.owner {
            Some(TypeSig::Named(owner)) => &*owner.top == class && owner.nested.is_empty(),
            _ => false,
        })
    }
}

#[derive(Debug)]
pub struct MemberUse {
    /// Without its type arguments. `None` for a global member.
    pub owner: Option<TypeSig>,
    pub name: Name,
    /// Each `call`, `callvirt` and `newobj` of the member.
    pub calls: Vec<InstructionId>,
}

/// One instruction of an assembly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct InstructionId {
    pub method: MetadataToken,
    pub offset: IlOffset,
}
