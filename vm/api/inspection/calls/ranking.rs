//! Which of the overloads that the arguments fit is the best.

use std::cmp::Ordering;

use super::candidates::Candidate;
use super::instances::Instance;
use crate::metadata::TypeSig;
use crate::types::{TypeId, Types};

/// Those than which no other is better.
pub fn best_of(types: &mut Types, fitting: Vec<Instance>) -> Vec<Instance> {
    let mut best: Vec<Instance> = Vec::new();
    for instance in fitting {
        if !best.iter().any(|known| is_better(types, known, &instance)) {
            best.retain(|known| !is_better(types, &instance, known));
            best.push(instance);
        }
    }
    best
}

/// Whether `own` needs only a milder sort of conversion. Or else whether no argument fits it worse
/// and one fits it better, or else whether it is the more specific.
fn is_better(types: &mut Types, own: &Instance, other: &Instance) -> bool {
    // What `this` has to say is in the classes, which count after the other arguments.
    let have_receivers =
        own.candidate.takes_receiver(types) && other.candidate.takes_receiver(types);
    let first = usize::from(have_receivers);
    let worst = |instance: &Instance| {
        instance.arguments.fits[first..]
            .iter()
            .map(|fit| fit.roughly())
            .max()
    };
    if worst(own) != worst(other) {
        return worst(own) < worst(other);
    }
    let mut verdict = Ordering::Equal;
    for index in first..own.parameters.len() {
        let by_fit = own.arguments.fits[index].cmp(&other.arguments.fits[index]);
        let by_type =
            || narrower_first(types, own.parameters[index].ty, other.parameters[index].ty);
        match by_fit.then_with(by_type) {
            Ordering::Greater => return false,
            Ordering::Less => verdict = Ordering::Less,
            Ordering::Equal => {}
        }
    }
    let own_class = types.method(own.method).owner;
    let other_class = types.method(other.method).owner;
    verdict
        .then_with(|| narrower_first(types, own_class, other_class))
        .then_with(|| generality(types, own.candidate).cmp(&generality(types, other.candidate)))
        .is_lt()
}

fn narrower_first(types: &mut Types, first: TypeId, second: TypeId) -> Ordering {
    types
        .is_assignable(second, first)
        .cmp(&types.is_assignable(first, second))
}

/// What counts against a method when the arguments fit another just as well, weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Generality {
    has_type_parameters: bool,
    /// How many of its parameters are a plain `T`.
    unshaped_parameters: usize,
    takes_receiver: bool,
}

fn generality(types: &Types, candidate: Candidate) -> Generality {
    let declaration = types.declaration_of(candidate.definition);
    let parameters = declaration.signature.parameters.iter();
    let unshaped = parameters
        .filter(|ty| matches!(ty, TypeSig::ClassParameter(_) | TypeSig::MethodParameter(_)));
    Generality {
        has_type_parameters: !declaration.type_parameters.is_empty(),
        unshaped_parameters: unshaped.count(),
        takes_receiver: candidate.takes_receiver(types),
    }
}
