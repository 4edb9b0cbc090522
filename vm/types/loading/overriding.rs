//! What may override what, and what must be overridden (ECMA-335 II.10.3, II.12.2, II.22.27, and
//! Augments).

use rustc_hash::{FxHashMap, FxHashSet};

use crate::metadata::Access;
use crate::types::dispatch::{Declared, Explicit, Origin};
use crate::types::signatures::{are_modified_alike, have_same_parameter_modifiers};
use crate::types::{AssemblyId, ClassId, Problem, TypeId, Types};

const ASKS_MORE: &str = "asks more of its type arguments than the method that it stands for";

impl Types {
    pub(super) fn check_overrides(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        self.vtable(class)?;
        let chain = self.ancestors(open);
        for (index, method) in (0..).zip(&self.class_declaration(class).clone().methods) {
            let Some(overridden) = self.overridden_by_name(&chain, method) else {
                continue;
            };
            let body = Declared { class, index };
            let owner = self
                .level_of(open, overridden.class)
                .expect("it was found among the bases");
            self.check_pair(
                open,
                Explicit {
                    owner,
                    overridden,
                    body,
                },
            )?;
            if self.narrows_access(body, overridden) {
                return Err(self.method_refusal(
                    open,
                    body,
                    "is less accessible than the method that it overrides",
                ));
            }
        }
        self.check_directives(class, open)?;
        self.check_return_types(class, open)
    }

    fn check_directives(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        let all = self.explicit_overrides(class, |_, _| true)?;
        let bodies: FxHashSet<Declared> = all.iter().map(|explicit| explicit.body).collect();
        let mut inherited: FxHashSet<TypeId> = self.interfaces(open)?.iter().copied().collect();
        inherited.extend(self.ancestors(open));
        let mut earlier = FxHashMap::default();
        for explicit in all {
            let Explicit {
                owner,
                overridden,
                body,
            } = explicit;
            let method = self.declaration_of(body).clone();
            let fault = if !inherited.contains(&owner)
                && (self.is_own(owner) || self.has_all_interfaces(open))
            {
                "overrides a method of a type that the class neither extends nor implements"
            } else if !self.declaration_of(overridden).is_virtual && self.is_own(owner) {
                "overrides a method that is not virtual"
            } else if !self.signatures_agree(open, explicit)? {
                "has another signature than the method that it overrides"
            } else if method.signature.has_this && !method.is_virtual {
                "must be virtual to override another"
            } else if method.signature.has_this && !method.is_final && self.is_interface(open) {
                "must be final to override another in an interface"
            } else if owner == open && bodies.contains(&overridden)
                || earlier
                    .insert((owner, self.slot_of(overridden)), body)
                    .is_some_and(|other| other != body)
            {
                "overrides a method that another `.override` of the class names"
            } else {
                self.check_pair(open, explicit)?;
                continue;
            };
            return Err(self.method_refusal(open, body, fault));
        }
        Ok(())
    }

    /// Between classes the return types may differ, and are judged slot by slot.
    fn signatures_agree(&mut self, open: TypeId, explicit: Explicit) -> Result<bool, Problem> {
        let body = self.declaration_of(explicit.body).clone();
        let overridden = self.declaration_of(explicit.overridden).clone();
        let own = self.shape_in(open, &body)?;
        let other = self.shape_in(explicit.owner, &overridden)?;
        let may_be_covariant = !self.is_interface(explicit.owner) && !self.is_value_type(open)?;
        let returns_alike = own.returns == other.returns
            && are_modified_alike(&body.signature.returns, &overridden.signature.returns);
        Ok(body.signature.has_this == overridden.signature.has_this
            && own.takes_the_same_as(&other)
            && have_same_parameter_modifiers(&body.signature, &overridden.signature)
            && (returns_alike || may_be_covariant))
    }

    /// The rules that hold both for overriding by name and for `.override`.
    fn check_pair(&mut self, open: TypeId, pair: Explicit) -> Result<(), Problem> {
        let body = self.declaration_of(pair.body).clone();
        let overridden = self.declaration_of(pair.overridden).clone();
        let fault = if self.is_own(pair.owner)
            && self.is_final_in_base(pair.body.class, pair.overridden)?
        {
            "overrides a final method"
        } else if overridden.is_strict
            && !self.may_access(pair.body.class, pair.overridden.class, overridden.access)
        {
            "overrides a `strict` method that it has no access to"
        } else if !self.asks_no_more((open, &body), (pair.owner, &overridden)) {
            ASKS_MORE
        } else {
            return Ok(());
        };
        Err(self.method_refusal(open, pair.body, fault))
    }

    /// Whether the method is final, or one that has taken its slot in a base of the class.
    fn is_final_in_base(&mut self, class: ClassId, method: Declared) -> Result<bool, Problem> {
        let vtable = self.vtable(class)?;
        let slot = self.slot_of(method);
        let latest = vtable
            .history(slot)
            .find(|&body| body.class != class && self.slot_of(body) == slot);
        Ok(self.declaration_of(latest.unwrap_or(method)).is_final)
    }

    /// ECMA-335 II.10.3.3.
    fn narrows_access(&self, body: Declared, overridden: Declared) -> bool {
        use Access::*;
        let home = self.class(overridden.class).assembly;
        if home == AssemblyId::LIBRARY
            && Some(self.slot_of(overridden).class) != self.class_of(TypeId::OBJECT)
        {
            return false;
        }
        let own = self.declaration_of(body).access;
        let is_kept = match self.declaration_of(overridden).access {
            Module => true,
            Private => own != Module,
            FamilyAndAssembly => !matches!(own, Module | Private),
            Assembly => matches!(own, Assembly | FamilyOrAssembly | Public),
            Family => matches!(own, Family | FamilyOrAssembly | Public),
            FamilyOrAssembly if own == Family => home != self.class(body.class).assembly,
            FamilyOrAssembly => matches!(own, FamilyOrAssembly | Public),
            Public => own == Public,
        };
        !is_kept
    }

    /// A slot's new body must return what its old one did, or a more derived reference type.
    fn check_return_types(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        let vtable = self.vtable(class)?;
        for (&slot, &body) in &vtable.bodies {
            let old = vtable.base.as_ref().map_or(slot, |base| base.body(slot));
            let (Some(own), Some(wanted)) =
                (self.return_type(open, body), self.return_type(open, old))
            else {
                continue;
            };
            let bounds = self.bounds(class, Some(self.declaration_of(body).clone()));
            let is_compatible = own == wanted
                || !self.is_value_type(own)?
                    && (self.is_assignable_within(own, wanted, &bounds)
                        || self.is_interface(wanted)
                            && !self.is_own(wanted)
                            && !self.has_all_interfaces(own));
            if !is_compatible {
                let fault = format!(
                    "returns '{}' in place of '{}'",
                    self.display(own),
                    self.display(wanted)
                );
                return Err(self.method_refusal(open, body, &fault));
            }
        }
        Ok(())
    }

    fn return_type(&mut self, open: TypeId, method: Declared) -> Option<TypeId> {
        let owner = self.level_of(open, method.class)?;
        let declaration = self.declaration_of(method).clone();
        self.resolve(&declaration.signature.returns, &self.type_scope(owner))
            .ok()
    }

    pub(super) fn check_interface_methods(
        &mut self,
        class: ClassId,
        open: TypeId,
    ) -> Result<(), Problem> {
        if self.is_interface(open) {
            return Ok(());
        }
        let is_concrete = !self.class_declaration(class).is_abstract;
        let has_all_interfaces = self.has_all_interfaces(open);
        for entry in self.interface_entries(class)? {
            let interface = entry.interface;
            let Some(definition) = self.class_of(interface) else {
                continue;
            };
            // On .NET, a base from the library may implement an interface that it lacks here.
            if entry.origin == Origin::OfConcreteBase
                || !self.is_own(interface) && !has_all_interfaces
            {
                continue;
            }
            for (index, declaration) in
                (0..).zip(&self.class_declaration(definition).clone().methods)
            {
                self.allowance.step()?;
                let method = Declared {
                    class: definition,
                    index,
                };
                // One that is abstract and final takes another's body away, and needs none itself.
                let needs_body = is_concrete && declaration.is_abstract && !declaration.is_final;
                if needs_body && !self.implements_method(open, interface, method)? {
                    return Err(self.not_implemented(open, method));
                }
                if declaration.is_virtual
                    && !declaration.type_parameters.is_empty()
                    && self.explicit_body(class, interface, method)?.is_none()
                    && let Some(body) = self.body_by_name(class, entry, method)?
                    && let Some(owner) = self.level_of(open, body.class)
                    && !self.asks_no_more(
                        (owner, &self.declaration_of(body).clone()),
                        (interface, declaration),
                    )
                {
                    return Err(self.method_refusal(open, body, ASKS_MORE));
                }
            }
        }
        Ok(())
    }

    fn implements_method(
        &mut self,
        open: TypeId,
        interface: TypeId,
        method: Declared,
    ) -> Result<bool, Problem> {
        let declaration = self.declaration_of(method).clone();
        // A signature that does not load matches nothing, whatever the class declares.
        if self.shape_in(interface, &declaration).is_err() {
            return Ok(true);
        }
        if !declaration.signature.has_this {
            return Ok(!self.lacks_static_method(open, interface, method.index)?);
        }
        let chain = self.ancestors(open);
        Ok(self.is_mapped(&chain, interface, method)?
            || !self
                .overriding_interfaces(open, interface, method)?
                .is_empty())
    }

    pub(super) fn check_abstract_methods(
        &mut self,
        class: ClassId,
        open: TypeId,
    ) -> Result<(), Problem> {
        if self.class_declaration(class).is_abstract {
            return Ok(());
        }
        let vtable = self.vtable(class)?;
        for base in self.ancestors(open) {
            let Some(base_class) = self.class_of(base) else {
                continue;
            };
            let declaration = self.class_declaration(base_class).clone();
            if !declaration.is_abstract {
                continue;
            }
            for (index, method) in (0..)
                .zip(&declaration.methods)
                .filter(|(_, method)| method.is_abstract)
            {
                self.allowance.step()?;
                let body = vtable.body(self.slot_of(Declared {
                    class: base_class,
                    index,
                }));
                let is_of_dotnet =
                    self.is_own(base) || matches!(method.access, Access::Public | Access::Family);
                if self.declaration_of(body).is_abstract
                    && is_of_dotnet
                    && self.shape_in(base, method).is_ok()
                {
                    return Err(self.not_implemented(open, body));
                }
            }
        }
        Ok(())
    }

    #[cold]
    fn not_implemented(&self, open: TypeId, method: Declared) -> Problem {
        Problem::type_load(format!(
            "Method '{}' in type '{}' from assembly '{}' does not have an implementation.",
            self.declaration_of(method).name,
            self.short_display(open),
            self.assembly_full_name(self.assembly_of(open))
        ))
    }

    #[cold]
    fn method_refusal(&self, open: TypeId, method: Declared, fault: &str) -> Problem {
        self.refusal(
            open,
            &format!("its method '{}' {fault}", self.declaration_of(method).name),
        )
    }
}
