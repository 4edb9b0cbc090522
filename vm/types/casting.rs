//! Whether an object of one type may be used as another (ECMA-335 I.8.7).
//!
//! Variance can make the question recurse without end. The answer is then no, as it is on CoreCLR.

use super::bounds::Bounds;
use super::{KnownType, TypeId, TypeKind, Types};
use crate::metadata::{Primitive, Variance};

/// How many pairs of types one question may compare, and how deep those may nest.
const MAX_COMPARISONS: u32 = 10_000;
const MAX_DEPTH: u32 = 64;

/// The state of one question.
struct Search<'a> {
    comparisons: u32,
    depth: u32,
    bounds: &'a Bounds,
}

impl<'a> Search<'a> {
    fn within(bounds: &'a Bounds) -> Self {
        Self {
            comparisons: 0,
            depth: 0,
            bounds,
        }
    }
}

impl Types {
    /// A value type stands for its box.
    pub fn is_assignable(&mut self, from: TypeId, to: TypeId) -> bool {
        self.is_assignable_within(from, to, &Bounds::None)
    }

    pub(super) fn is_assignable_within(
        &mut self,
        from: TypeId,
        to: TypeId,
        bounds: &Bounds,
    ) -> bool {
        self.converts(from, to, &mut Search::within(bounds))
    }

    /// Whether the two are one type, or instances of one generic interface or delegate that differ
    /// only as its variance allows.
    pub(super) fn is_variant_of(&mut self, from: TypeId, to: TypeId) -> bool {
        self.varies_to(from, to, &mut Search::within(&Bounds::None))
    }

    /// Whether `unbox` accepts a box of `found` for `wanted`: an enum and its integer stand for
    /// each other.
    pub fn unboxes_to(&mut self, found: TypeId, wanted: TypeId) -> bool {
        found == wanted
            || self
                .underlying(found)
                .is_ok_and(|found| self.underlying(wanted) == Ok(found))
    }

    fn converts(&mut self, from: TypeId, to: TypeId, search: &mut Search) -> bool {
        if from == to {
            return true;
        }
        if search.comparisons == MAX_COMPARISONS
            || self.allowance.step().is_err()
            || search.depth == MAX_DEPTH
        {
            return false;
        }
        search.comparisons += 1;
        search.depth += 1;
        let answer = self.converts_to_another(from, to, search);
        search.depth -= 1;
        answer
    }

    fn converts_to_another(&mut self, from: TypeId, to: TypeId, search: &mut Search) -> bool {
        use TypeKind::{Array, Class, Vector};
        match (self.kind(from), self.kind(to)) {
            (Class(..) | Vector(_) | Array(..), _) if to == TypeId::OBJECT => true,
            (kind, _) if search.bounds.parameter(kind).is_some() => {
                self.parameter_converts(from, to, search)
            }
            (&Vector(own), &Vector(wanted) | &Array(wanted, 1)) => {
                self.elements_match(own, wanted, search)
            }
            (&Array(own, own_rank), &Array(wanted, rank)) => {
                own_rank == rank && self.elements_match(own, wanted, search)
            }
            (_, Class(..)) if self.is_interface(to) => self.implements(from, to, search),
            (_, Class(..)) => {
                let ancestors = self.ancestors(from);
                ancestors
                    .into_iter()
                    .any(|base| self.varies_to(base, to, search))
            }
            _ => false,
        }
    }

    /// A type parameter converts to whatever one of its constraints does. A constraint that does
    /// not load is taken to convert to anything.
    fn parameter_converts(&mut self, parameter: TypeId, to: TypeId, search: &mut Search) -> bool {
        let bounds = search.bounds;
        let Ok(all) = self.with_constraints(parameter, bounds) else {
            return true;
        };
        all.into_iter()
            .any(|bound| match bounds.parameter(self.kind(bound)) {
                Some(parameter) => {
                    bound == to
                        || to == TypeId::OBJECT
                        || (parameter.needs_value && self.is(to, KnownType::ValueType))
                }
                None => self.interfaces(bound).is_err() || self.converts(bound, to, search),
            })
    }

    fn implements(&mut self, from: TypeId, interface: TypeId, search: &mut Search) -> bool {
        let Ok(all) = self.interfaces(from) else {
            return false;
        };
        // A vector's generic interfaces convert as the vector does, whatever their own variance.
        if let TypeKind::Vector(own) = *self.kind(from)
            && let [wanted] = **self.type_arguments(interface)
        {
            let class = self.class_of(interface);
            let is_listed = all.iter().any(|&listed| self.class_of(listed) == class);
            return is_listed && self.elements_match(own, wanted, search);
        }
        let mut candidates = all.iter().chain([&from]);
        candidates.any(|&candidate| self.varies_to(candidate, interface, search))
    }

    fn varies_to(&mut self, from: TypeId, to: TypeId, search: &mut Search) -> bool {
        if from == to {
            return true;
        }
        let class = match self.class_of(to) {
            Some(class) if self.class_of(from) == Some(class) => class,
            _ => return false,
        };
        let declaration = self.class_declaration(class).clone();
        let own = self.type_arguments(from).clone();
        let wanted = self.type_arguments(to).clone();
        if own.len() != wanted.len() {
            return false;
        }
        let arguments = own.iter().zip(&*wanted);
        for (parameter, (&own, &wanted)) in declaration.type_parameters.iter().zip(arguments) {
            let fits = match parameter.variance {
                _ if own == wanted => true,
                Variance::Invariant => false,
                Variance::Covariant => self.converts_by_reference(own, wanted, search),
                Variance::Contravariant => self.converts_by_reference(wanted, own, search),
            };
            if !fits {
                return false;
            }
        }
        true
    }

    fn converts_by_reference(&mut self, from: TypeId, to: TypeId, search: &mut Search) -> bool {
        self.is_reference(from, search.bounds) == Ok(true) && self.converts(from, to, search)
    }

    /// Whether an array of `own` may be used as an array of `wanted`.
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
