//! Whether an object of one type may be used as another (ECMA-335 I.8.7).

use std::sync::Arc;

use indexmap::IndexSet;

use super::{ClassId, Problem, Scope, Storage, TypeId, TypeKind, Types};
use crate::metadata::{ClassDecl, MethodDecl, Primitive, TypeParameter, Variance};

/// Variance can make the question recurse without end; CoreCLR then answers no, too.
const FUEL: u32 = 10_000;
const MAX_DEPTH: u32 = 64;

/// The declarations that `!n` and `!!n` belong to, whose constraints say what they convert to.
#[derive(Default)]
pub(super) struct Bounds {
    class: Option<(ClassId, Arc<ClassDecl>)>,
    method: Option<Arc<MethodDecl>>,
}

impl Bounds {
    pub fn parameter(&self, kind: &TypeKind) -> Option<&TypeParameter> {
        match *kind {
            TypeKind::ClassParameter(index) => {
                self.class.as_ref()?.1.type_parameters.get(index as usize)
            }
            TypeKind::MethodParameter(index) => {
                self.method.as_ref()?.type_parameters.get(index as usize)
            }
            _ => None,
        }
    }
}

struct Search<'a> {
    fuel: u32,
    depth: u32,
    bounds: &'a Bounds,
}

impl Types {
    /// A value type stands for its box.
    pub fn is_assignable(&mut self, from: TypeId, to: TypeId) -> bool {
        self.is_assignable_within(from, to, &Bounds::default())
    }

    pub(super) fn is_assignable_within(
        &mut self,
        from: TypeId,
        to: TypeId,
        bounds: &Bounds,
    ) -> bool {
        self.assignable(
            from,
            to,
            &mut Search {
                fuel: FUEL,
                depth: 0,
                bounds,
            },
        )
    }

    /// Whether two instances of one generic interface or delegate differ only as its variance
    /// allows.
    pub(super) fn is_variant_of(&mut self, from: TypeId, to: TypeId) -> bool {
        self.varies_to(
            from,
            to,
            &mut Search {
                fuel: FUEL,
                depth: 0,
                bounds: &Bounds::default(),
            },
        )
    }

    pub(super) fn bounds(&self, class: ClassId, method: Option<Arc<MethodDecl>>) -> Bounds {
        Bounds {
            class: Some((class, self.class_declaration(class).clone())),
            method,
        }
    }

    /// The type itself, and for a type parameter its constraints, with theirs.
    pub(super) fn promises(
        &mut self,
        ty: TypeId,
        bounds: &Bounds,
    ) -> Result<IndexSet<TypeId>, Problem> {
        let mut found = IndexSet::from([ty]);
        let Some((class, _)) = bounds.class else {
            return Ok(found);
        };
        let scope = Scope::open(self.class(class).assembly);
        let mut next = 0;
        while let Some(&promised) = found.get_index(next) {
            if let Some(parameter) = bounds.parameter(self.kind(promised)) {
                found.extend(self.resolve_all(&parameter.constraints, &scope)?.iter());
            }
            next += 1;
        }
        Ok(found)
    }

    /// A type parameter is one if it says `class`, or is bound to a class that no struct derives
    /// from.
    pub(super) fn is_reference(&mut self, ty: TypeId, bounds: &Bounds) -> Result<bool, Problem> {
        let Some(parameter) = bounds.parameter(self.kind(ty)) else {
            return Ok(self.storage(ty)? == Storage::REFERENCE);
        };
        if parameter.needs_reference {
            return Ok(true);
        }
        for promised in self.promises(ty, bounds)? {
            let admits_structs = bounds.parameter(self.kind(promised)).is_some()
                || self.is_interface(promised)
                || matches!(
                    self.library_name(promised),
                    Some("System.Object" | "System.ValueType" | "System.Enum")
                );
            if !admits_structs && self.storage(promised)? == Storage::REFERENCE {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn is_variant(&self, class: ClassId) -> bool {
        self.class_declaration(class)
            .type_parameters
            .iter()
            .any(|parameter| parameter.variance != Variance::Invariant)
    }

    /// Whether `unbox` accepts a box of `found` for `wanted`: an enum and its integer stand for
    /// each other.
    pub fn unboxes_to(&mut self, found: TypeId, wanted: TypeId) -> bool {
        found == wanted
            || self
                .underlying(found)
                .is_ok_and(|found| self.underlying(wanted) == Ok(found))
    }

    fn assignable(&mut self, from: TypeId, to: TypeId, search: &mut Search) -> bool {
        if from == to {
            return true;
        }
        if search.fuel == 0 || self.allowance.step().is_err() || search.depth == MAX_DEPTH {
            return false;
        }
        (search.fuel, search.depth) = (search.fuel - 1, search.depth + 1);
        let answer = match (self.kind(from).clone(), self.kind(to).clone()) {
            (TypeKind::Class(..) | TypeKind::Vector(_) | TypeKind::Array(..), _)
                if to == TypeId::OBJECT =>
            {
                true
            }
            (kind, _) if search.bounds.parameter(&kind).is_some() => {
                self.is_promised(from, to, search)
            }
            (TypeKind::Vector(own), TypeKind::Vector(wanted) | TypeKind::Array(wanted, 1)) => {
                self.elements_match(own, wanted, search)
            }
            (TypeKind::Array(own, own_rank), TypeKind::Array(wanted, rank)) => {
                own_rank == rank && self.elements_match(own, wanted, search)
            }
            (_, TypeKind::Class(..)) if self.is_interface(to) => self.implements(from, to, search),
            (_, TypeKind::Class(..)) => self
                .ancestors(from)
                .into_iter()
                .any(|base| self.varies_to(base, to, search)),
            _ => false,
        };
        search.depth -= 1;
        answer
    }

    /// A constraint that does not load may promise anything.
    fn is_promised(&mut self, parameter: TypeId, to: TypeId, search: &mut Search) -> bool {
        let bounds = search.bounds;
        let Ok(all) = self.promises(parameter, bounds) else {
            return true;
        };
        all.into_iter()
            .any(|promised| match bounds.parameter(self.kind(promised)) {
                Some(parameter) => {
                    let is_of_structs = self.library_name(to) == Some("System.ValueType");
                    promised == to || to == TypeId::OBJECT || parameter.needs_value && is_of_structs
                }
                None => self.interfaces(promised).is_err() || self.assignable(promised, to, search),
            })
    }

    fn implements(&mut self, from: TypeId, interface: TypeId, search: &mut Search) -> bool {
        let Ok(all) = self.interfaces(from) else {
            return false;
        };
        if let (&TypeKind::Vector(own), &[wanted]) =
            (self.kind(from), &**self.type_arguments(interface))
        {
            let is_listed = all
                .iter()
                .any(|&listed| self.class_of(listed) == self.class_of(interface));
            return is_listed && self.elements_match(own, wanted, search);
        }
        all.iter()
            .chain([&from])
            .any(|&listed| self.varies_to(listed, interface, search))
    }

    fn varies_to(&mut self, from: TypeId, to: TypeId, search: &mut Search) -> bool {
        let Some(class) = self
            .class_of(to)
            .filter(|&class| from != to && self.class_of(from) == Some(class))
        else {
            return from == to;
        };
        let declaration = self.class_declaration(class).clone();
        let own = self.type_arguments(from).clone();
        let wanted = self.type_arguments(to).clone();
        own.len() == wanted.len()
            && declaration
                .type_parameters
                .iter()
                .zip(own.iter().zip(&*wanted))
                .all(|(parameter, (&own, &wanted))| {
                    own == wanted
                        || match parameter.variance {
                            Variance::Invariant => false,
                            Variance::Covariant => self.converts_by_reference(own, wanted, search),
                            Variance::Contravariant => {
                                self.converts_by_reference(wanted, own, search)
                            }
                        }
                })
    }

    fn converts_by_reference(&mut self, from: TypeId, to: TypeId, search: &mut Search) -> bool {
        self.is_reference(from, search.bounds) == Ok(true) && self.assignable(from, to, search)
    }

    fn elements_match(&mut self, own: TypeId, wanted: TypeId, search: &mut Search) -> bool {
        own == wanted
            || self.converts_by_reference(own, wanted, search)
            || self
                .signed_form(own)
                .is_some_and(|own| self.signed_form(wanted) == Some(own))
    }

    /// Arrays of integers of one size, signed, unsigned or enum, stand for each other.
    fn signed_form(&mut self, ty: TypeId) -> Option<Primitive> {
        Some(match self.underlying(ty).ok()?.primitive()? {
            Primitive::U1 => Primitive::I1,
            Primitive::U2 => Primitive::I2,
            Primitive::U4 => Primitive::I4,
            Primitive::U8 => Primitive::I8,
            Primitive::U => Primitive::I,
            other => other,
        })
    }
}
