//! The rules that CoreCLR's loader holds a type to, applied when it would apply them.
//!
//! A type loads if it keeps the rules and all that it needs loads: its type arguments or element,
//! its base class, its interfaces, the types in its constraints, and the structs in its fields. A
//! class's declaration is judged once, in its open form.
//!
//! Only what the program declares and names is held against it, so that a difference in the library
//! raises no false alarm. For the same reason, a rule that needs something unsupported counts as
//! kept.

mod arguments;
mod completeness;
mod declarations;
mod fields;
mod open_code;
mod operands;
mod overriding;
mod parameters;
mod variance;

use std::iter;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

pub use open_code::OpenCode;

use super::bounds::Bounds;
use super::problem::if_supported;
use super::{ClassId, KnownType, Problem, Storage, TypeId, TypeKind, Types};

/// How many dimensions an array may have.
pub const MAX_RANK: u32 = 32;
/// CoreCLR keeps an array's element size in 16 bits.
const MAX_ELEMENT_SIZE: u32 = 0xFFFF;

/// A rule for a class's declaration. It is given the class, and the class's open form.
type Rule = fn(&mut Types, ClassId, TypeId) -> Result<(), Problem>;

/// A class that breaks several is refused for the first.
const RULES: [Rule; 11] = [
    Types::check_bases,
    Types::check_methods,
    Types::check_enum,
    Types::check_delegate,
    Types::check_declared_layout,
    Types::check_inline_array,
    Types::check_variance,
    Types::check_parameters,
    Types::check_overrides,
    Types::check_interface_methods,
    Types::check_abstract_methods,
];

/// How much is held against a type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    Full,
    /// All but an array's rank, which is a limit of the runtime and no rule for programs.
    Rules,
    /// Every type loads, so that generic code can be lowered with placeholder arguments that meet
    /// no constraints.
    Lenient,
}

impl Types {
    pub fn load(&mut self, root: TypeId) -> Result<(), Problem> {
        if self.strictness == Strictness::Lenient || self.entry(root).is_loaded {
            return Ok(());
        }
        // Types need each other in circles, so none is marked as loaded until all have passed.
        let mut needed_by = IndexMap::<TypeId, Option<TypeId>, FxBuildHasher>::default();
        let mut pending = vec![(root, None)];
        while let Some((ty, dependent)) = pending.pop() {
            if self.entry(ty).is_loaded || needed_by.contains_key(&ty) {
                continue;
            }
            needed_by.insert(ty, dependent);
            match self.check_alone(ty) {
                Ok(needs) => pending.extend(needs.into_iter().map(|need| (need, Some(ty)))),
                Err(problem) => {
                    for failed in iter::successors(Some(ty), |failed| needed_by[failed]) {
                        self.refusals.insert(failed, problem.clone());
                    }
                    return Err(problem);
                }
            }
        }
        for ty in needed_by.into_keys() {
            self.entry_mut(ty).is_loaded = true;
        }
        Ok(())
    }

    /// Applies the rules for the type itself, and returns the types that it needs.
    fn check_alone(&mut self, ty: TypeId) -> Result<Vec<TypeId>, Problem> {
        if let Some(known) = self.refusals.get(&ty) {
            return Err(known.clone());
        }
        self.allowance.step()?;
        let mut needs = self.kind(ty).parts().to_vec();
        match *self.kind(ty) {
            TypeKind::Vector(_) | TypeKind::Array(..) => {
                if_supported(self.check_array(ty))?;
            }
            TypeKind::Pointer(target) | TypeKind::ByRef(target)
                if matches!(self.kind(target), TypeKind::ByRef(_)) =>
            {
                return Err(self.refusal(ty, "nothing may point to a byref"));
            }
            TypeKind::Class(class, _) => {
                if_supported(self.check_class(ty, class, &mut needs))?;
            }
            _ => {}
        }
        Ok(needs)
    }

    fn check_class(
        &mut self,
        ty: TypeId,
        class: ClassId,
        needs: &mut Vec<TypeId>,
    ) -> Result<(), Problem> {
        let has_arguments = !self.type_arguments(ty).is_empty();
        if has_arguments {
            self.base(ty)?;
            self.require_storable_arguments(ty)?;
            if !self.is_open(ty) {
                self.check_class_arguments(ty, &Bounds::None)?;
            }
        }
        if self.is_exempt_from_rules(ty) {
            return Ok(());
        }
        self.check_declaration(class)?;
        let open = self.open_class(class)?;
        if ty == open {
            needs.extend(self.constraint_types(class)?);
        } else {
            needs.push(open);
            if !has_arguments {
                return Ok(());
            }
            if self.declared_interfaces(ty)?.len() < self.declared_interfaces(open)?.len() {
                let reason = "its type arguments make two of its interfaces the same";
                return Err(self.refusal(ty, reason));
            }
        }
        self.add_types_built_on(ty, needs)?;
        self.check_field_types(ty)?;
        if !self.is_open(ty) && self.base(ty)?.is_some() {
            self.layout(ty)?;
        }
        Ok(())
    }

    /// Adds the structs in the class's fields, its interfaces and its base class.
    fn add_types_built_on(&mut self, ty: TypeId, found: &mut Vec<TypeId>) -> Result<(), Problem> {
        found.extend(self.structs_in_fields(ty)?);
        found.extend(self.listed_interfaces(ty)?);
        found.extend(self.base(ty)?);
        Ok(())
    }

    /// Judges the declaration of one of the program's classes, whatever else it needs.
    pub fn check_declaration(&mut self, class: ClassId) -> Result<(), Problem> {
        if let Some(known) = &self.class(class).verdict {
            return known.clone();
        }
        let verdict = self.apply_rules(class);
        self.class_mut(class).verdict = Some(verdict.clone());
        verdict
    }

    fn apply_rules(&mut self, class: ClassId) -> Result<(), Problem> {
        self.require_readable(class)?;
        let open = self.open_class(class)?;
        for rule in RULES {
            if_supported(rule(self, class, open))?;
        }
        Ok(())
    }

    /// Any type that is no array passes.
    pub fn check_array(&mut self, array: TypeId) -> Result<(), Problem> {
        let (Some(element), Some(rank)) = (self.element_of(array), self.rank_of(array)) else {
            return Ok(());
        };
        if rank > MAX_RANK && self.strictness == Strictness::Full {
            let element = self.display(element);
            let message = format!("An array of '{element}' has more than {MAX_RANK} dimensions.");
            return Err(Problem::type_load(message));
        }
        let fault = if element == TypeId::VOID {
            "no value"
        } else if self.is_stack_only(element)? {
            "byref-like"
        } else if !self.is_open(element)
            && let storage @ Storage::Struct(_) = self.storage(element)?
            && self.size_of(storage)? > MAX_ELEMENT_SIZE
        {
            "too large"
        } else {
            return Ok(());
        };
        let element = self.display(element);
        Err(Problem::type_load(format!(
            "Array of type '{element}' cannot be created because it is {fault}."
        )))
    }

    /// Whether `wanted` is an interface that `ty` may have on .NET, even if it has not here.
    fn may_implement_on_dotnet(&mut self, ty: TypeId, wanted: TypeId) -> bool {
        self.is_interface(wanted) && self.is_stand_in(wanted) && self.may_lack_interfaces(ty)
    }

    /// Whether the type may have an interface on .NET that it lacks here, by itself or by a base.
    fn may_lack_interfaces(&mut self, ty: TypeId) -> bool {
        let ancestors = self.ancestors(ty);
        ancestors
            .into_iter()
            .any(|level| self.may_list_too_few_interfaces(level))
    }

    /// Of a stand-in's top-level classes, only the most basic are known to list them all.
    fn may_list_too_few_interfaces(&self, ty: TypeId) -> bool {
        use KnownType::{Array, Enum, Nullable, ValueType};
        let is_top_level = self
            .class_of(ty)
            .is_some_and(|class| self.class(class).enclosing.is_none());
        let is_basic = ty.primitive().is_some()
            || matches!(self.known_as(ty), Some(ValueType | Enum | Array | Nullable));
        self.is_stand_in(ty) && is_top_level && !is_basic
    }
}
