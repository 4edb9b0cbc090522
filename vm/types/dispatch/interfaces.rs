//! Which method of a class stands for a method of an interface (ECMA-335 II.12.2).
//!
//! Each class maps the interfaces of its open form. Where type arguments make several of them one,
//! the first counts, and those of the base class come first.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::metadata::{Access, MethodDecl};
use crate::types::methods::MethodOfType;
use crate::types::{ClassId, MethodDefinition, MethodId, Problem, TypeId, Types};

/// Why a class has an interface, which decides what methods implement it by name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::types) enum InterfaceOrigin {
    /// No base has it. The class's own methods count, and inherited ones too.
    New,
    /// A base has it, and the class lists it again. The class's own methods count.
    ListedAgain,
    /// It comes only from an abstract base. The class's own methods count where no base has given
    /// one.
    OfAbstractBase,
    /// It comes only from a base that is not abstract. No method counts by name.
    OfConcreteBase,
}

/// An interface of a class's open form.
#[derive(Clone, Copy)]
pub(in crate::types) struct InterfaceEntry {
    pub interface: TypeId,
    pub origin: InterfaceOrigin,
}

/// A class's entries, by the interface's definition.
pub(super) type InterfaceMap = FxHashMap<ClassId, SmallVec<[InterfaceEntry; 1]>>;

impl Types {
    pub(in crate::types) fn interface_entries(
        &mut self,
        class: ClassId,
    ) -> Result<Vec<InterfaceEntry>, Problem> {
        let open = self.open_class(class)?;
        let mut inherited = FxHashSet::default();
        let mut base_is_abstract = false;
        if let Some(base) = self.base(open)? {
            inherited.extend(self.interfaces(base)?.iter().copied());
            base_is_abstract = self.is_abstract(base);
        }
        let listed: FxHashSet<TypeId> = self.listed_interfaces(open)?.into_iter().collect();
        let mut entries = Vec::new();
        for &interface in self.interfaces(open)?.iter() {
            let origin = if !inherited.contains(&interface) {
                InterfaceOrigin::New
            } else if listed.contains(&interface) {
                InterfaceOrigin::ListedAgain
            } else if base_is_abstract {
                InterfaceOrigin::OfAbstractBase
            } else {
                InterfaceOrigin::OfConcreteBase
            };
            entries.push(InterfaceEntry { interface, origin });
        }
        Ok(entries)
    }

    fn interface_map(&mut self, class: ClassId) -> Result<Arc<InterfaceMap>, Problem> {
        if let Some(known) = &self.class(class).dispatch.interfaces {
            return Ok(known.clone());
        }
        let mut map = InterfaceMap::default();
        for entry in self.interface_entries(class)? {
            if let Some(definition) = self.class_of(entry.interface) {
                self.allowance.charge::<(ClassId, [InterfaceEntry; 3])>(1);
                map.entry(definition).or_default().push(entry);
            }
        }
        let map = Arc::new(map);
        self.class_mut(class).dispatch.interfaces = Some(map.clone());
        Ok(map)
    }

    /// The entries of `ty`'s class for any instance of the interface `definition`. Each comes with
    /// the interface that it is once `ty`'s type arguments are put in.
    pub(super) fn entries_for(
        &mut self,
        ty: TypeId,
        definition: ClassId,
    ) -> Result<Vec<(InterfaceEntry, TypeId)>, Problem> {
        let Some(class) = self.class_of(ty) else {
            return Ok(Vec::new());
        };
        let map = self.interface_map(class)?;
        let mut found = Vec::new();
        for &entry in map.get(&definition).into_iter().flatten() {
            self.allowance.step()?;
            found.push((entry, self.substitute(entry.interface, ty)?));
        }
        Ok(found)
    }

    /// What a call of an interface's method reaches in `ty`.
    pub(in crate::types) fn interface_implementation(
        &mut self,
        ty: TypeId,
        method: MethodId,
    ) -> Result<MethodOfType, Problem> {
        let interface = self.method(method).owner;
        let Some(found) = self.body_in_classes(ty, interface, self.method_definition(method))?
        else {
            return self.default_implementation(ty, method);
        };
        let reached = if self.declaration_of(found).is_virtual() {
            self.override_of(ty, found)?
        } else {
            self.as_inherited_by(ty, found)
        };
        reached.ok_or_else(|| self.no_implementation(ty, method))
    }

    /// The method that `ty` or its nearest base maps to the method of the interface `wanted`.
    fn body_in_classes(
        &mut self,
        ty: TypeId,
        wanted: TypeId,
        method: MethodDefinition,
    ) -> Result<Option<MethodDefinition>, Problem> {
        if self.is_interface(ty) {
            return Ok(None);
        }
        let chain = self.ancestors(ty);
        for (depth, &level) in chain.iter().enumerate() {
            let Some(class) = self.class_of(level) else {
                continue;
            };
            // Within each class, the very interface comes before one that variance makes fit.
            let mut entries = self.entries_for(level, method.class)?;
            entries.retain(|&(_, interface)| self.is_variant_of(interface, wanted));
            entries.sort_by_key(|&(_, interface)| interface != wanted);
            for (entry, interface) in entries {
                if let Some(body) = self.explicit_body(class, entry.interface, method)? {
                    return Ok(Some(body));
                }
                let Some(body) = self.body_by_name(class, entry, method)? else {
                    continue;
                };
                let base_has_its_own = entry.origin == InterfaceOrigin::OfAbstractBase
                    && self.is_mapped(&chain[depth + 1..], interface, method)?;
                if !base_has_its_own {
                    return Ok(Some(body));
                }
            }
        }
        Ok(None)
    }

    /// The public method that stands for the interface's by its name and signature.
    pub(in crate::types) fn body_by_name(
        &mut self,
        class: ClassId,
        entry: InterfaceEntry,
        method: MethodDefinition,
    ) -> Result<Option<MethodDefinition>, Problem> {
        let declaration = self.declaration_of(method).clone();
        if entry.origin == InterfaceOrigin::OfConcreteBase || !declaration.signature.has_this {
            return Ok(None);
        }
        let open = self.open_class(class)?;
        let classes = if entry.origin == InterfaceOrigin::New {
            self.ancestors(open)
        } else {
            vec![open]
        };
        let is_public = |found: &MethodDecl| found.access() == Access::Public;
        Ok(self.find_virtual(&classes, entry.interface, &declaration, is_public))
    }

    /// Whether one of the classes has a body for the method of this very interface.
    pub(in crate::types) fn is_mapped(
        &mut self,
        classes: &[TypeId],
        interface: TypeId,
        method: MethodDefinition,
    ) -> Result<bool, Problem> {
        for &level in classes {
            let Some(class) = self.class_of(level) else {
                continue;
            };
            for (entry, instance) in self.entries_for(level, method.class)? {
                if instance != interface {
                    continue;
                }
                if self
                    .explicit_body(class, entry.interface, method)?
                    .is_some()
                    || self.body_by_name(class, entry, method)?.is_some()
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
