//! A type's base classes and interfaces.
//!
//! A program can make these circular or endless. Once `base` has succeeded for a type, its chain of
//! bases is known to end.

use std::iter;

use indexmap::IndexSet;

use super::{ClassId, KnownType, Problem, Scope, TypeId, TypeKind, TypeList, Types, Whereabouts};
use crate::wording::counted;

/// How deep base classes, interfaces and struct fields may nest.
pub(super) const MAX_NESTING: usize = 255;
const MAX_INTERFACES: usize = 10_000;

/// A vector implements each of these for its element type.
const VECTOR_INTERFACES: [KnownType; 5] = [
    KnownType::IList,
    KnownType::ICollection,
    KnownType::IEnumerable,
    KnownType::IReadOnlyList,
    KnownType::IReadOnlyCollection,
];

impl Types {
    /// Does work for `ty` that recurses into other types, and refuses `ty` if that goes too deep.
    pub(super) fn recurse_from<T>(
        &mut self,
        ty: TypeId,
        work: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        if self.in_progress.len() >= MAX_NESTING {
            return Err(if self.in_progress.contains(&ty) {
                self.nesting_refusal(ty, "it inherits from itself or contains itself")
            } else {
                let reason = format!("its bases and fields nest more than {MAX_NESTING} deep");
                self.nesting_refusal(ty, &reason)
            });
        }
        self.in_progress.push(ty);
        let result = work(self);
        self.in_progress.pop();
        result
    }

    /// Leaves out the type's arguments, which may be very many by now.
    #[cold]
    fn nesting_refusal(&self, ty: TypeId, reason: &str) -> Problem {
        let name = self.short_display(ty);
        Problem::type_load(format!("Could not load type '{name}' because {reason}."))
    }

    pub fn base(&mut self, ty: TypeId) -> Result<Option<TypeId>, Problem> {
        if let Some(base) = self.entry(ty).base {
            return Ok(base);
        }
        let base = match self.kind(ty) {
            TypeKind::Vector(_) | TypeKind::Array(..) => Some(self.known_type(KnownType::Array)),
            TypeKind::Class(..) if ty == TypeId::OBJECT => None,
            TypeKind::Class(class, _) => self.declared_base(ty, *class)?,
            _ => None,
        };
        self.entry_mut(ty).base = Some(base);
        Ok(base)
    }

    fn declared_base(&mut self, ty: TypeId, class: ClassId) -> Result<Option<TypeId>, Problem> {
        let declaration = self.class_declaration(class).clone();
        let expected = declaration.type_parameters.len();
        let given = self.type_arguments(ty).len();
        if given != expected && given != 0 {
            let name = self.class_path(class, '+');
            let expected = counted(expected, "type argument");
            let message = format!("'{name}' takes {expected}, not {given}.");
            return Err(Problem::type_load(message));
        }
        let extends = match &declaration.extends {
            Some(extends) if !declaration.is_interface() => extends,
            _ => return Ok(None),
        };
        let base = self
            .resolve(extends, &self.header_scope(ty))
            .map_err(|problem| problem.written(Whereabouts::Within(declaration.token)))?;
        if !self.can_be_base(base) {
            let name = self.display(ty);
            let base = self.display(base);
            let message =
                format!("Could not load type '{name}' because it cannot extend '{base}'.");
            return Err(Problem::type_load(message));
        }
        self.recurse_from(ty, |types| types.base(base))?;
        // Bases that are already known end the recursion early. Counting them too keeps the limit
        // from depending on what loaded first.
        if self.ancestors(base).len() > MAX_NESTING {
            let reason = format!("its bases nest more than {MAX_NESTING} deep");
            return Err(self.nesting_refusal(ty, &reason));
        }
        Ok(Some(base))
    }

    fn can_be_base(&self, ty: TypeId) -> bool {
        if ty.primitive().is_some() {
            return ty == TypeId::OBJECT;
        }
        self.class_of(ty).is_some() && !self.is_interface(ty)
    }

    /// The scope of `extends` and `implements`. A generic definition's parameters stand for
    /// themselves there.
    fn header_scope(&self, ty: TypeId) -> Scope {
        if self.type_arguments(ty).is_empty() {
            Scope::open(self.assembly_of(ty))
        } else {
            self.type_scope(ty)
        }
    }

    /// The type and then its bases, as far as they load.
    pub fn ancestors(&mut self, ty: TypeId) -> Vec<TypeId> {
        self.walk_ancestors(ty).collect()
    }

    pub(super) fn walk_ancestors(&mut self, ty: TypeId) -> impl Iterator<Item = TypeId> {
        iter::successors(Some(ty), |&ty| self.base(ty).ok().flatten())
    }

    /// The type, or that base of it, which is an instance of the class.
    pub(super) fn ancestor_of_class(&mut self, ty: TypeId, class: ClassId) -> Option<TypeId> {
        let ancestors = self.ancestors(ty);
        ancestors
            .into_iter()
            .find(|&level| self.class_of(level) == Some(class))
    }

    /// The interfaces after the class's `implements`.
    pub(super) fn listed_interfaces(&mut self, ty: TypeId) -> Result<Vec<TypeId>, Problem> {
        let Some(declaration) = self.declaration(ty).cloned() else {
            return Ok(Vec::new());
        };
        self.resolve_supported(&declaration.implements, &self.header_scope(ty))
            .map_err(|problem| problem.written(Whereabouts::Within(declaration.token)))
    }

    /// The interfaces that the class itself lists, and theirs.
    pub(super) fn declared_interfaces(&mut self, ty: TypeId) -> Result<IndexSet<TypeId>, Problem> {
        let mut found = IndexSet::new();
        for interface in self.listed_interfaces(ty)? {
            found.insert(interface);
            // A compiler lists the inherited ones too, and trusting that spares loading them.
            if !self.is_exempt_from_rules(ty) {
                let inherited = self.recurse_from(ty, |types| types.interfaces(interface))?;
                found.extend(inherited.iter());
            }
            if found.len() > MAX_INTERFACES {
                let name = self.short_display(ty);
                let message = format!("'{name}' has more than {MAX_INTERFACES} interfaces.");
                return Err(Problem::type_load(message));
            }
        }
        Ok(found)
    }

    /// Every interface that the type implements, those of its bases first.
    pub fn interfaces(&mut self, ty: TypeId) -> Result<TypeList, Problem> {
        if let Some(known) = &self.entry(ty).interfaces {
            return Ok(known.clone());
        }
        let mut all = IndexSet::new();
        if let Some(base) = self.base(ty)? {
            let inherited = self.recurse_from(ty, |types| types.interfaces(base))?;
            all.extend(inherited.iter());
        }
        all.extend(self.declared_interfaces(ty)?);
        if let TypeKind::Vector(element) = *self.kind(ty) {
            for interface in VECTOR_INTERFACES {
                let definition = self.known_type(interface);
                all.insert(self.instantiate(definition, [element].into())?);
            }
        }
        let all: TypeList = all.into_iter().collect();
        self.allowance.charge::<TypeId>(all.len());
        self.entry_mut(ty).interfaces = Some(all.clone());
        Ok(all)
    }
}
