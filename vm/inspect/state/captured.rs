//! The variables that a compiler has moved out of a frame, into the fields of a closure or of a
//! state machine.

use std::sync::Arc;

use crate::heap::LENGTH;
use crate::lower;
use crate::memory::Address;
use crate::metadata::{IlOffset, MethodDebugInfo};
use crate::runtime::{CodeSite, Runtime};
use crate::types::{Field, MadeClass, MadeField, Storage, TypeId, TypeKind};

/// A closure leads to those of the scopes around it, and a forged one may lead to itself.
const MOST_HOLDERS: usize = 64;

pub(super) struct Captured {
    /// As it was written.
    pub name: String,
    pub ty: TypeId,
    pub storage: Storage,
    pub address: Address,
}

/// A closure or a state machine.
#[derive(Clone, Copy, PartialEq)]
struct Holder {
    ty: TypeId,
    /// Where its fields start.
    fields: Address,
}

pub(super) struct CaptureSearch<'r> {
    runtime: &'r mut Runtime,
    site: CodeSite,
    info: Option<Arc<MethodDebugInfo>>,
    holders: Vec<Holder>,
}

impl<'r> CaptureSearch<'r> {
    /// `None` for IL text, whose reader sees the fields themselves.
    pub fn at(runtime: &'r mut Runtime, site: CodeSite) -> Option<Self> {
        let method = runtime.types.method_definition(site.method);
        runtime.types.debug_info_around(method)?;
        Some(Self {
            info: runtime.types.debug_info_of(method),
            runtime,
            site,
            holders: Vec::new(),
        })
    }

    /// Notes a live argument or local, which may lead to captured variables.
    pub fn add(&mut self, variable: &lower::Variable, address: Address) {
        let has_this = self
            .runtime
            .types
            .method(self.site.method)
            .declaration
            .signature
            .has_this;
        let is_this = has_this && variable.is_argument && variable.index == 0;
        let Some((holder, kind)) = self.holder_in(variable.ty, variable.storage, address) else {
            return;
        };
        let is_its_own = match kind {
            MadeClass::Closure => variable.is_argument || self.is_local_in_scope(variable.index),
            // Any other state machine is that of a method that this one calls.
            MadeClass::StateMachine => is_this,
        };
        if is_its_own {
            self.add_holder(holder);
        }
    }

    /// Those of inner scopes come before those of the scopes that they lead to.
    pub fn finish(mut self) -> Vec<Captured> {
        let mut found = Vec::new();
        let mut next = 0;
        while let Some(&holder) = self.holders.get(next) {
            next += 1;
            for field in self.runtime.types.instance_fields(holder.ty) {
                found.extend(self.follow(holder, field));
            }
        }
        found
    }

    /// The variable that the field stands for. A field that leads to another closure adds that.
    fn follow(&mut self, holder: Holder, field: Field) -> Option<Captured> {
        let types = &mut self.runtime.types;
        let ty = types.field_type(field).ok()?;
        let storage = types.field_storage(field).ok()?;
        let address = holder.fields + types.field_offset(field).ok()?.into();
        let field_name = types.field_declaration(field).name.clone();
        if let Some((outer, MadeClass::Closure)) = self.holder_in(ty, storage, address) {
            self.add_holder(outer);
            return None;
        }
        let name = match MadeField::of(&field_name)? {
            MadeField::Variable(name) => name,
            MadeField::Hoisted { name, number } if self.is_hoisted_in_scope(number) => name,
            MadeField::Hoisted { .. } => return None,
        };
        Some(Captured {
            name: name.to_owned(),
            ty,
            storage,
            address,
        })
    }

    /// What a variable of this type at this address is or refers to. `None` while it is null.
    fn holder_in(&self, ty: TypeId, storage: Storage, at: Address) -> Option<(Holder, MadeClass)> {
        let types = &self.runtime.types;
        let ty = match types.kind(ty) {
            TypeKind::ByRef(target) => *target,
            _ => ty,
        };
        let kind = types.made_class(types.class_of(ty)?)?;
        let target = || {
            let target = Address(self.runtime.memory.read(at).ok()?);
            (!target.is_null()).then_some(target)
        };
        let fields = match storage {
            Storage::REFERENCE => target()? + LENGTH,
            Storage::BYREF => target()?,
            _ => at,
        };
        Some((Holder { ty, fields }, kind))
    }

    fn add_holder(&mut self, holder: Holder) {
        if self.holders.len() < MOST_HOLDERS && !self.holders.contains(&holder) {
            self.holders.push(holder);
        }
    }

    fn offset(&self) -> IlOffset {
        self.site.offset.unwrap_or_default()
    }

    /// A local that the PDB gives no scope has the whole method.
    fn is_local_in_scope(&self, slot: u32) -> bool {
        self.info.as_ref().is_none_or(|info| {
            info.local_name(slot, None).is_none()
                || info.name_in_scope(slot, self.offset()).is_some()
        })
    }

    fn is_hoisted_in_scope(&self, number: usize) -> bool {
        let scopes = self.info.as_ref().map(|info| &info.hoisted_scopes);
        let scope = scopes.and_then(|scopes| scopes.get(number.checked_sub(1)?));
        scope.is_none_or(|scope| scope.contains(&self.offset()))
    }
}
