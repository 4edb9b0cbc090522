//! Which method of a class stands for a method of an interface (ECMA-335 II.12.2, and Augments on
//! default bodies).
//!
//! Each class maps the interfaces of its open form. Where type arguments make several of them one,
//! the first counts, and those of the base class come first.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Declared;
use crate::metadata::{Access, Implementation};
use crate::types::{ClassId, ExceptionKind, MethodId, Problem, TypeId, Types};

/// Why a class has an interface, which decides what methods implement it by name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::types) enum Origin {
    /// No base has it. Inherited methods count.
    New,
    /// The class's own methods count.
    ListedAgain,
    /// Its own methods count where no base has given one.
    OfAbstractBase,
    OfConcreteBase,
}

/// An interface of a class's open form.
#[derive(Clone, Copy)]
pub(in crate::types) struct Entry {
    pub interface: TypeId,
    pub origin: Origin,
}

/// By the interface's definition.
pub(super) type InterfaceMap = FxHashMap<ClassId, SmallVec<[Entry; 1]>>;

impl Types {
    pub(in crate::types) fn interface_entries(
        &mut self,
        class: ClassId,
    ) -> Result<Vec<Entry>, Problem> {
        let open = self.open_class(class)?;
        let mut inherited = FxHashSet::default();
        let mut of_base = Origin::OfConcreteBase;
        if let Some(base) = self.base(open)? {
            inherited.extend(self.interfaces(base)?.iter().copied());
            if self.declaration(base).is_some_and(|base| base.is_abstract) {
                of_base = Origin::OfAbstractBase;
            }
        }
        let listed: FxHashSet<TypeId> = self.listed_interfaces(open)?.into_iter().collect();
        let origin = |interface| match (inherited.contains(&interface), listed.contains(&interface))
        {
            (false, _) => Origin::New,
            (true, true) => Origin::ListedAgain,
            (true, false) => of_base,
        };
        Ok(self
            .interfaces(open)?
            .iter()
            .map(|&interface| Entry {
                interface,
                origin: origin(interface),
            })
            .collect())
    }

    fn interface_map(&mut self, class: ClassId) -> Result<Arc<InterfaceMap>, Problem> {
        if let Some(known) = &self.class(class).tables.interfaces {
            return Ok(known.clone());
        }
        let mut map = InterfaceMap::default();
        for entry in self.interface_entries(class)? {
            if let Some(definition) = self.class_of(entry.interface) {
                self.allowance.charge::<(ClassId, [Entry; 3])>(1);
                map.entry(definition).or_default().push(entry);
            }
        }
        let map = Arc::new(map);
        self.class_mut(class).tables.interfaces = Some(map.clone());
        Ok(map)
    }

    /// The entries of `level`'s class for any instance of an interface, each with what it is in
    /// `level`.
    fn entries_for(
        &mut self,
        level: TypeId,
        definition: ClassId,
    ) -> Result<Vec<(Entry, TypeId)>, Problem> {
        let Some(class) = self.class_of(level) else {
            return Ok(Vec::new());
        };
        let mut found = Vec::new();
        for &entry in self
            .interface_map(class)?
            .get(&definition)
            .into_iter()
            .flatten()
        {
            self.allowance.step()?;
            found.push((entry, self.substitute(entry.interface, level)?));
        }
        Ok(found)
    }

    pub(in crate::types) fn interface_implementation(
        &mut self,
        ty: TypeId,
        method: MethodId,
    ) -> Result<(TypeId, u32), Problem> {
        let Some(found) =
            self.class_implementation(ty, self.method(method).owner, self.declared(method))?
        else {
            return self.default_implementation(ty, method);
        };
        let reached = if self.declaration_of(found).is_virtual {
            self.override_of(ty, found)?
        } else {
            self.level_of(ty, found.class)
                .map(|owner| (owner, found.index))
        };
        reached.ok_or_else(|| self.no_implementation(ty, method))
    }

    fn class_implementation(
        &mut self,
        ty: TypeId,
        wanted: TypeId,
        method: Declared,
    ) -> Result<Option<Declared>, Problem> {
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
                if entry.origin != Origin::OfAbstractBase
                    || !self.is_mapped(&chain[depth + 1..], interface, method)?
                {
                    return Ok(Some(body));
                }
            }
        }
        Ok(None)
    }

    pub(in crate::types) fn body_by_name(
        &mut self,
        class: ClassId,
        entry: Entry,
        method: Declared,
    ) -> Result<Option<Declared>, Problem> {
        let declaration = self.declaration_of(method).clone();
        if entry.origin == Origin::OfConcreteBase || !declaration.signature.has_this {
            return Ok(None);
        }
        let open = self.open_class(class)?;
        let classes = if entry.origin == Origin::New {
            self.ancestors(open)
        } else {
            vec![open]
        };
        Ok(
            self.find_virtual(&classes, entry.interface, &declaration, |found| {
                found.access == Access::Public
            }),
        )
    }

    /// Whether one of the classes has a method for that of this very interface.
    pub(in crate::types) fn is_mapped(
        &mut self,
        classes: &[TypeId],
        interface: TypeId,
        method: Declared,
    ) -> Result<bool, Problem> {
        for &level in classes {
            let Some(class) = self.class_of(level) else {
                continue;
            };
            for (entry, instance) in self.entries_for(level, method.class)? {
                if instance == interface
                    && (self
                        .explicit_body(class, entry.interface, method)?
                        .is_some()
                        || self.body_by_name(class, entry, method)?.is_some())
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Each interface of `ty` that overrides the method of `interface`, with the index of its body.
    pub(in crate::types) fn overriding_interfaces(
        &mut self,
        ty: TypeId,
        interface: TypeId,
        method: Declared,
    ) -> Result<Vec<(TypeId, u32)>, Problem> {
        let mut found = Vec::new();
        for provider in self.interfaces_with_itself(ty)? {
            let Some(class) = self.class_of(provider) else {
                continue;
            };
            // No interface of the library overrides one of the program's.
            if self.is_own(interface) && !self.is_own(provider)
                || self.directives(class)?.is_empty()
            {
                continue;
            }
            for (entry, instance) in self.entries_for(provider, method.class)? {
                if instance == interface
                    && let Some(body) = self.explicit_body(class, entry.interface, method)?
                {
                    found.push((provider, body.index));
                    break;
                }
            }
        }
        Ok(found)
    }

    fn interfaces_with_itself(&mut self, ty: TypeId) -> Result<Vec<TypeId>, Problem> {
        let mut all = self.interfaces(ty)?.to_vec();
        if self.is_interface(ty) {
            all.push(ty);
        }
        Ok(all)
    }

    /// The body that the most specific interface gives, when no class gives one.
    fn default_implementation(
        &mut self,
        ty: TypeId,
        method: MethodId,
    ) -> Result<(TypeId, u32), Problem> {
        let wanted = self.method(method).owner;
        let declared = self.declared(method);
        let has_body = !matches!(
            self.declaration_of(declared).implementation,
            Implementation::None
        );
        let mut fitting = self.interfaces_with_itself(ty)?;
        fitting.retain(|&interface| self.is_variant_of(interface, wanted));
        fitting.sort_by_key(|&interface| interface != wanted);
        for interface in fitting {
            let mut candidates = self.overriding_interfaces(ty, interface, declared)?;
            if has_body {
                candidates.insert(0, (interface, declared.index));
            }
            let mut less_specific = FxHashSet::default();
            for &(candidate, _) in &candidates {
                less_specific.extend(self.interfaces(candidate)?.iter().copied());
            }
            candidates.retain(|(candidate, _)| !less_specific.contains(candidate));
            match candidates[..] {
                [] => {}
                [found] => return Ok(found),
                [found, ..] if interface != wanted => return Ok(found),
                _ => {
                    let message = format!(
                        "Could not call '{}' on '{}': its interfaces give it several bodies.",
                        self.method_path(method),
                        self.display(ty)
                    );
                    return Err(Problem::throws(
                        ExceptionKind::AmbiguousImplementation,
                        message,
                    ));
                }
            }
        }
        Err(self.no_implementation(ty, method))
    }
}
