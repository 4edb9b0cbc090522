//! Gathers the methods and strings that an assembly's instructions name.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::metadata::{
    Body, FieldDecl, InstanceUse, InstructionId, MemberUse, MetadataToken, MethodRef, Name,
    Operation, Primitive, References, TypeName, TypeSig,
};

#[derive(Default)]
pub struct ReferenceCollector {
    methods: Members,
    instances: Vec<InstanceUse>,
    placed_field_types: Vec<TypeSig>,
    has_unzeroed_locals: bool,
    strings: IndexSet<Arc<[u16]>, FxBuildHasher>,
}

impl ReferenceCollector {
    pub fn add_body(&mut self, method: MetadataToken, body: &Body) {
        self.has_unzeroed_locals |= !body.zeroes_locals && !body.locals.is_empty();
        for instruction in &body.instructions {
            match &instruction.operation {
                Operation::Call(callee)
                | Operation::CallVirtual(callee)
                | Operation::NewObject(callee) => {
                    let offset = instruction.offset;
                    let entry = self.methods.entry(callee.owner.as_ref(), &callee.name);
                    entry.calls.push(InstructionId { method, offset });
                    self.add_instance(callee);
                }
                Operation::Jump(target)
                | Operation::LoadFunction(target)
                | Operation::LoadVirtualFunction(target)
                | Operation::LoadMethodToken(target) => {
                    self.methods.entry(target.owner.as_ref(), &target.name);
                    self.add_instance(target);
                }
                Operation::LoadString(text) => {
                    self.strings.insert(text.clone());
                }
                _ => {}
            }
        }
    }

    fn add_instance(&mut self, method: &MethodRef) {
        if !method.type_arguments.is_empty() {
            self.instances.push(InstanceUse::of(method));
        }
    }

    pub fn add_field(&mut self, field: &FieldDecl) {
        if field.offset.is_some() {
            self.placed_field_types.push(field.ty.clone());
        }
    }

    pub fn finish(self, types: Vec<Arc<TypeName>>) -> References {
        References {
            methods: self.methods.finish().into(),
            instances: self.instances.into(),
            placed_field_types: self.placed_field_types.into(),
            has_unzeroed_locals: self.has_unzeroed_locals,
            strings: Vec::from_iter(self.strings).into(),
            ..References::to_types(types)
        }
    }
}

#[derive(Default)]
struct Members {
    list: Vec<NamedMember>,
    /// Each entry's index in `list`. Names are interned, so their addresses stand for them, and a
    /// look-up takes the same time however long a name is.
    indices: FxHashMap<(OwnerKey, *const str), usize>,
}

struct NamedMember {
    owner: Option<TypeSig>,
    name: Name,
    calls: Vec<InstructionId>,
}

#[derive(PartialEq, Eq, Hash)]
enum OwnerKey {
    Global,
    Primitive(Primitive),
    Class(*const TypeName),
    /// An array or the like, which is too rare to be worth comparing: each use has its own entry.
    Other(usize),
}

impl Members {
    fn entry(&mut self, owner: Option<&TypeSig>, name: &Name) -> &mut NamedMember {
        let new_index = self.list.len();
        let owner_key = match owner {
            None => OwnerKey::Global,
            Some(TypeSig::Primitive(primitive)) => OwnerKey::Primitive(*primitive),
            Some(TypeSig::Named(class) | TypeSig::Instance(class, _)) => {
                OwnerKey::Class(Arc::as_ptr(class))
            }
            Some(_) => OwnerKey::Other(new_index),
        };
        let key = (owner_key, Arc::as_ptr(name));
        let index = *self.indices.entry(key).or_insert(new_index);
        if index == new_index {
            self.list.push(NamedMember {
                owner: owner.cloned().map(TypeSig::without_arguments),
                name: name.clone(),
                calls: Vec::new(),
            });
        }
        &mut self.list[index]
    }

    fn finish(self) -> Vec<MemberUse> {
        let used = |member: NamedMember| MemberUse {
            owner: member.owner,
            name: member.name,
            calls: member.calls.into(),
        };
        self.list.into_iter().map(used).collect()
    }
}
