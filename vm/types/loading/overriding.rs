//! What may override what (ECMA-335 II.10.3, II.22.27, and Augments).

use rustc_hash::{FxHashMap, FxHashSet};

use super::parameters::DeclaredIn;
use crate::metadata::Access;
use crate::types::bounds::Bounds;
use crate::types::dispatch::Override;
use crate::types::signatures::{are_modified_alike, have_same_parameter_modifiers};
use crate::types::{ClassId, MethodDefinition, Problem, TypeId, Types};

impl Types {
    pub(super) fn check_overrides(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        self.vtable(class)?;
        self.check_overrides_by_name(class, open)?;
        self.check_directives(class, open)?;
        self.check_return_types(class, open)
    }

    fn check_overrides_by_name(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        let chain = self.ancestors(open);
        let declaration = self.class_declaration(class).clone();
        for (index, method) in (0..).zip(&declaration.methods) {
            let Some(overridden) = self.overridden_by_name(&chain, method) else {
                continue;
            };
            let body = MethodDefinition { class, index };
            let owner = self.ancestor_of_class(open, overridden.class);
            let owner = owner.expect("the method was found among the bases");
            self.check_any_override(
                open,
                Override {
                    owner,
                    overridden,
                    body,
                },
            )?;
            if self.narrows_access(body, overridden) {
                let fault = "is less accessible than the method that it overrides";
                return Err(self.method_refusal(open, method, fault));
            }
        }
        Ok(())
    }

    fn check_directives(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        let all = self.explicit_overrides(class, |_, _| true)?;
        let bodies: FxHashSet<_> = all.iter().map(|explicit| explicit.body).collect();
        let mut inherited: FxHashSet<TypeId> = self.interfaces(open)?.iter().copied().collect();
        inherited.extend(self.ancestors(open));
        let mut bodies_by_slot = FxHashMap::default();
        for explicit in all {
            let Override {
                owner,
                overridden,
                body,
            } = explicit;
            let method = self.declaration_of(body).clone();
            let is_stand_in = self.is_stand_in(owner);
            let may_be_inherited =
                inherited.contains(&owner) || (is_stand_in && self.may_lack_interfaces(open));
            let earlier_body = bodies_by_slot.insert((owner, self.slot_of(overridden)), body);
            let is_named_twice = (owner == open && bodies.contains(&overridden))
                || earlier_body.is_some_and(|earlier| earlier != body);
            let fault = if !may_be_inherited {
                "overrides a method of a type that the class neither extends nor implements"
            } else if !self.declaration_of(overridden).is_virtual() && !is_stand_in {
                "overrides a method that is not virtual"
            } else if !self.signatures_agree(open, explicit)? {
                "has another signature than the method that it overrides"
            } else if method.signature.has_this && !method.is_virtual() {
                "must be virtual to override another"
            } else if method.signature.has_this && !method.is_final() && self.is_interface(open) {
                "must be final to override another in an interface"
            } else if is_named_twice {
                "overrides a method that another `.override` of the class names"
            } else {
                self.check_any_override(open, explicit)?;
                continue;
            };
            return Err(self.method_refusal(open, &method, fault));
        }
        Ok(())
    }

    /// Between classes the return types may differ, and `check_return_types` judges them.
    fn signatures_agree(&mut self, open: TypeId, pair: Override) -> Result<bool, Problem> {
        let body = self.declaration_of(pair.body).clone();
        let overridden = self.declaration_of(pair.overridden).clone();
        let own = self.signature_in(open, &body)?;
        let other = self.signature_in(pair.owner, &overridden)?;
        let may_be_covariant = !self.is_interface(pair.owner) && !self.is_value_type(open)?;
        let returns_alike = own.returns == other.returns
            && are_modified_alike(&body.signature.returns, &overridden.signature.returns);
        Ok(body.signature.has_this == overridden.signature.has_this
            && own.takes_the_same_as(&other)
            && have_same_parameter_modifiers(&body.signature, &overridden.signature)
            && (returns_alike || may_be_covariant))
    }

    /// The rules that hold both for overriding by name and for `.override`.
    fn check_any_override(&mut self, open: TypeId, pair: Override) -> Result<(), Problem> {
        let class = pair.body.class;
        let body = self.declaration_of(pair.body).clone();
        let overridden = self.declaration_of(pair.overridden).clone();
        if !self.is_stand_in(pair.owner) && self.is_final_in_base(class, pair.overridden)? {
            return Err(self.method_refusal(open, &body, "overrides a final method"));
        }
        if overridden.is_strict()
            && !self.may_access(class, pair.overridden.class, overridden.access())
        {
            let fault = "overrides a `strict` method that it has no access to";
            return Err(self.method_refusal(open, &body, fault));
        }
        self.check_asks_no_more(
            open,
            DeclaredIn {
                owner: open,
                method: &body,
            },
            DeclaredIn {
                owner: pair.owner,
                method: &overridden,
            },
        )
    }

    /// Whether the method is final, or one that has taken its slot in a base of the class.
    fn is_final_in_base(
        &mut self,
        class: ClassId,
        method: MethodDefinition,
    ) -> Result<bool, Problem> {
        let vtable = self.vtable(class)?;
        let slot = self.slot_of(method);
        let mut history = vtable.history(slot);
        let latest = history.find(|&body| body.class != class && self.slot_of(body) == slot);
        Ok(self.declaration_of(latest.unwrap_or(method)).is_final())
    }

    /// Whether the body is less accessible than ECMA-335 II.10.3.3 allows.
    fn narrows_access(&self, body: MethodDefinition, overridden: MethodDefinition) -> bool {
        use Access::{
            Assembly, Family, FamilyAndAssembly, FamilyOrAssembly, Module, Private, Public,
        };
        let home = self.class(overridden.class).assembly;
        // Of a stand-in's methods, only those of `Object` surely have the access that .NET gives.
        let is_of_object = Some(self.slot_of(overridden).class) == self.class_of(TypeId::OBJECT);
        if home.treatment().is_stand_in && !is_of_object {
            return false;
        }
        let own = self.declaration_of(body).access();
        let is_kept = match self.declaration_of(overridden).access() {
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
            let old_body = vtable.base.as_ref().map_or(slot, |base| base.body(slot));
            let Some(own) = self.return_type(open, body) else {
                continue;
            };
            let Some(wanted) = self.return_type(open, old_body) else {
                continue;
            };
            let method = self.declaration_of(body).clone();
            let bounds = self.bounds(class, Some(method.clone()));
            if !self.may_return_in_place_of(own, wanted, &bounds)? {
                let own = self.display(own);
                let fault = format!("returns '{own}' in place of '{}'", self.display(wanted));
                return Err(self.method_refusal(open, &method, &fault));
            }
        }
        Ok(())
    }

    fn may_return_in_place_of(
        &mut self,
        own: TypeId,
        wanted: TypeId,
        bounds: &Bounds,
    ) -> Result<bool, Problem> {
        if own == wanted {
            return Ok(true);
        }
        if self.is_value_type(own)? {
            return Ok(false);
        }
        Ok(self.is_assignable_within(own, wanted, bounds)
            || self.may_implement_on_dotnet(own, wanted))
    }

    /// What the method returns, as `open` inherits it. `None` if that does not load.
    fn return_type(&mut self, open: TypeId, method: MethodDefinition) -> Option<TypeId> {
        let owner = self.ancestor_of_class(open, method.class)?;
        let declaration = self.declaration_of(method).clone();
        self.resolve(&declaration.signature.returns, &self.type_scope(owner))
            .map_err(|problem| problem.in_signature_of(&declaration))
            .ok()
    }
}
