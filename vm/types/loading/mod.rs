//! The rules that CoreCLR's loader holds a type to, applied when it would apply them.
//!
//! A type loads if it keeps the rules and all that it needs loads: its type arguments or element,
//! its base class, its interfaces, the types in its constraints, and the structs in its fields. A
//! class's declaration is judged once, in its open form.
//!
//! Only what the program declares and names is held against it, so that a difference in the library
//! raises no false alarm. For the same reason, a rule that needs something unsupported counts as
//! kept.

mod constraints;
mod declarations;
mod operands;
mod overriding;
mod variance;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::casting::Bounds;
use super::{ClassId, Problem, Storage, TypeId, TypeKind, Types};

const MAX_RANK: u32 = 32;
/// CoreCLR keeps an array's element size in 16 bits.
const MAX_ELEMENT_SIZE: u32 = 0xFFFF;

/// How much is held against a type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    Full,
    /// All but an array's rank, which is a limit of the runtime and no rule for programs.
    Rules,
    /// Every type loads, so that code can be lowered with stand-ins that meet no constraints.
    Lenient,
}

impl Types {
    pub fn load(&mut self, root: TypeId) -> Result<(), Problem> {
        if self.strictness == Strictness::Lenient || self.types[root.0 as usize].is_loaded {
            return Ok(());
        }
        // Types need each other in circles, so none is marked until all have passed.
        let mut needed_by = IndexMap::<TypeId, Option<TypeId>, FxBuildHasher>::default();
        let mut pending = vec![(root, None)];
        while let Some((ty, dependent)) = pending.pop() {
            if self.types[ty.0 as usize].is_loaded || needed_by.contains_key(&ty) {
                continue;
            }
            needed_by.insert(ty, dependent);
            match self.check_alone(ty) {
                Ok(needs) => pending.extend(needs.into_iter().map(|need| (need, Some(ty)))),
                Err(problem) => {
                    for failed in std::iter::successors(Some(ty), |failed| needed_by[failed]) {
                        self.refusals.insert(failed, problem.clone());
                    }
                    return Err(problem);
                }
            }
        }
        for ty in needed_by.into_keys() {
            self.types[ty.0 as usize].is_loaded = true;
        }
        Ok(())
    }

    /// Applies the rules for the type itself, and returns the types that it needs.
    fn check_alone(&mut self, ty: TypeId) -> Result<Vec<TypeId>, Problem> {
        if let Some(known) = self.refusals.get(&ty) {
            return Err(known.clone());
        }
        self.allowance.step()?;
        let kind = self.kind(ty).clone();
        let mut needs = kind.parts().to_vec();
        match kind {
            TypeKind::Vector(_) | TypeKind::Array(..) => unless_unsupported(self.check_array(ty))?,
            TypeKind::Pointer(target) | TypeKind::ByRef(target)
                if matches!(self.kind(target), TypeKind::ByRef(_)) =>
            {
                return Err(self.refusal(ty, "nothing may point to a byref"));
            }
            TypeKind::Class(class, _) => {
                unless_unsupported(self.check_class(ty, class, &mut needs))?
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
                self.check_class_arguments(ty, &Bounds::default())?;
            }
        }
        if !self.is_own(ty) {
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
                return Err(
                    self.refusal(ty, "its type arguments make two of its interfaces the same")
                );
            }
        }
        needs.extend(self.structs_in_fields(ty)?);
        needs.extend(self.listed_interfaces(ty)?);
        needs.extend(self.base(ty)?);
        self.check_field_types(ty)?;
        if !self.is_open(ty) && self.base(ty)?.is_some() {
            self.layout(ty)?;
        }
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
        let rules = [
            Self::check_bases,
            Self::check_methods,
            Self::check_enum,
            Self::check_delegate,
            Self::check_declared_layout,
            Self::check_inline_array,
            Self::check_variance,
            Self::check_parameters,
            Self::check_overrides,
            Self::check_interface_methods,
            Self::check_abstract_methods,
        ];
        let open = self.open_class(class)?;
        for rule in rules {
            unless_unsupported(rule(self, class, open))?;
        }
        Ok(())
    }

    pub fn check_array(&mut self, array: TypeId) -> Result<(), Problem> {
        let (Some(element), Some(rank)) = (self.element_of(array), self.rank_of(array)) else {
            return Ok(());
        };
        if rank > MAX_RANK && self.strictness == Strictness::Full {
            let element = self.display(element);
            return Err(Problem::type_load(format!(
                "An array of '{element}' has more than {MAX_RANK} dimensions."
            )));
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

    /// Of any kind.
    fn is_pointer(&self, ty: TypeId) -> bool {
        matches!(
            self.kind(ty),
            TypeKind::Pointer(_) | TypeKind::ByRef(_) | TypeKind::FunctionPointer(_)
        )
    }

    /// Whether it is a byref or a byref-like struct.
    fn is_stack_only(&mut self, ty: TypeId) -> Result<bool, Problem> {
        if ty == TypeId::TYPED_REFERENCE || matches!(self.kind(ty), TypeKind::ByRef(_)) {
            return Ok(true);
        }
        let is_marked = ty.primitive().is_none()
            && self
                .declaration(ty)
                .is_some_and(|class| class.is_by_ref_like);
        Ok(is_marked && self.is_value_type(ty)?)
    }

    /// Whether the type surely has the interfaces that it has on .NET. Some of the library's
    /// classes lack a few.
    fn has_all_interfaces(&mut self, ty: TypeId) -> bool {
        self.ancestors(ty).into_iter().all(|level| {
            matches!(
                self.library_name(level),
                None | Some("System.ValueType" | "System.Enum" | "System.Array")
            ) || level.primitive().is_some()
                || self.nullable_argument(level).is_some()
        })
    }
}

fn unless_unsupported(outcome: Result<(), Problem>) -> Result<(), Problem> {
    match outcome {
        Err(problem) if problem.is_unsupported() => Ok(()),
        outcome => outcome,
    }
}
