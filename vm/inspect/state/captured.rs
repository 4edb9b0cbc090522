//! The variables that a compiler has moved out of a frame, into the fields of a closure or of a
//! state machine.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::heap::LENGTH;
use crate::lower;
use crate::memory::Address;
use crate::metadata::{IlOffset, MethodDebugInfo};
use crate::runtime::{CodeSite, Runtime};
use crate::types::{Field, MadeClass, MadeField, Storage, TypeId, TypeKind};

/// A closure leads to those of the scopes around it, and a forged one may lead to itself.
const MOST_HOLDERS: usize = 64;
const THIS: &str = "this";

pub(super) struct Captured {
    /// As it was written.
    pub name: String,
    pub ty: TypeId,
    pub storage: Storage,
    pub address: Address,
    nearness: Nearness,
}

impl Captured {
    /// Whether its name means it, and not the frame's argument of that name. A lambda's `this` is
    /// only its closure.
    pub fn replaces_argument(&self) -> bool {
        self.nearness == Nearness::OwnClosure || self.name == THIS
    }
}

/// Where a variable is kept. Of two with one name, the code means the nearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    /// In a closure that the method has made. An argument is copied there, and not used again.
    OwnClosure,
    /// In the frame, or in the state machine that stands for that.
    Frame,
    /// In a closure of a method around this one.
    OuterClosure,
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
    holders: Vec<(Holder, Nearness)>,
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
        let nearness = match kind {
            MadeClass::Closure if variable.is_argument => Nearness::OuterClosure,
            MadeClass::Closure if self.is_local_in_scope(variable.index) => Nearness::OwnClosure,
            // Any other state machine is that of a method that this one calls.
            MadeClass::StateMachine if is_this => Nearness::Frame,
            _ => return,
        };
        self.add_holder(holder, nearness);
    }

    /// Those of inner scopes come before those of the scopes that they lead to. One that a nearer
    /// one hides is left out.
    pub fn finish(mut self) -> Vec<Captured> {
        let mut found: Vec<Captured> = Vec::new();
        let mut next = 0;
        while let Some(&(holder, nearness)) = self.holders.get(next) {
            next += 1;
            for field in self.runtime.types.instance_fields(holder.ty) {
                found.extend(self.follow(holder, nearness, field));
            }
        }
        let mut nearest = FxHashMap::default();
        for Captured { name, nearness, .. } in &found {
            let best = nearest.entry(name.clone()).or_insert(*nearness);
            *best = (*nearness).min(*best);
        }
        found.retain(|variable| variable.nearness == nearest[&variable.name]);
        found
    }

    /// The variable that the field stands for. A field that leads to another closure adds that.
    fn follow(&mut self, holder: Holder, nearness: Nearness, field: Field) -> Option<Captured> {
        let types = &mut self.runtime.types;
        let ty = types.field_type(field).ok()?;
        let storage = types.field_storage(field).ok()?;
        let address = holder.fields + types.field_offset(field).ok()?.into();
        let field_name = types.field_declaration(field).name.clone();
        let meaning = MadeField::of(&field_name);
        if let Some((closure, MadeClass::Closure)) = self.holder_in(ty, storage, address) {
            // A state machine keeps its method's closures, and as `this` the one around those.
            let is_this = matches!(meaning, Some(MadeField::Variable(THIS)));
            let nearness = match nearness {
                Nearness::Frame if !is_this => Nearness::OwnClosure,
                _ => Nearness::OuterClosure,
            };
            self.add_holder(closure, nearness);
            return None;
        }
        let name = match meaning? {
            MadeField::Variable(name) => name,
            MadeField::Hoisted { name, number } if self.is_hoisted_in_scope(number) => name,
            MadeField::Hoisted { .. } => return None,
        };
        Some(Captured {
            name: name.to_owned(),
            ty,
            storage,
            address,
            nearness,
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

    fn add_holder(&mut self, holder: Holder, nearness: Nearness) {
        let is_new = self.holders.iter().all(|&(known, _)| known != holder);
        if is_new && self.holders.len() < MOST_HOLDERS {
            self.holders.push((holder, nearness));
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
