//! Lets an access through a known address name the place itself, so that the address may go.

use super::claims::Contents;
use super::knowledge::Knowledge;
use crate::lower::ir::{Action, Operand, Place, Statement, Var};
use crate::memory::NEAR;
use crate::types::Storage;

pub fn shorten(statement: &mut Statement, known: &Knowledge) {
    if let Some(shorter) = shorter_place(statement, known)
        && let Some(place) = statement.place_mut()
    {
        *place = shorter;
    }
}

fn shorter_place(statement: &Statement, known: &Knowledge) -> Option<Place> {
    if let Action::Load(_, Place::Frame(var, offset)) = statement.action
        && known.graph.var(var).is_struct()
    {
        let original = known.original(var.into()).var()?;
        return Some(Place::Frame(original, offset));
    }
    let Place::Pointer(pointer, offset) = statement.action.place()? else {
        return None;
    };
    let Contents::Address { place, room } = known.contents(pointer)? else {
        return None;
    };
    match place {
        Place::Frame(var, start) => {
            let end = offset.checked_add(accessed_size(&statement.action, known)?)?;
            if end > room {
                return None;
            }
            within_variable(statement, var, start + offset, known)
        }
        Place::Pointer(base, start) => beyond_base(base, start.checked_add(offset)?, known),
        Place::Element(..) => None,
    }
}

fn accessed_size(action: &Action, known: &Knowledge) -> Option<u32> {
    match *action {
        Action::Load(storage, _) | Action::Store(storage, ..) => {
            Some(known.types.known_size(storage))
        }
        Action::Address(_, size) => Some(size),
        Action::Move(_) | Action::Retype(_) | Action::Op(..) => None,
    }
}

/// The place in the frame, unless `check` would then miss a hazard.
fn within_variable(
    statement: &Statement,
    var: Var,
    offset: u32,
    known: &Knowledge,
) -> Option<Place> {
    // A pointer dangles once it has left the inlined method that its variable belongs to.
    let owner = known.graph.var(var).scope;
    if !known.graph.is_within(statement.site.scope, owner) {
        return None;
    }
    if known.checks
        && let Action::Load(storage, _) | Action::Store(storage, ..) = statement.action
        && !agrees_on_references(var, offset, storage, known)
    {
        return None;
    }
    Some(Place::Frame(var, offset))
}

/// The place at an offset from another pointer, if an access can reach that far.
fn beyond_base(base: Operand, offset: u32, known: &Knowledge) -> Option<Place> {
    // `check` does not look at an access from a constant or from an object reference.
    let is_unchecked = base
        .var()
        .is_none_or(|var| known.graph.var(var).storage == Storage::REFERENCE);
    if u64::from(offset) >= NEAR || known.checks && is_unchecked {
        return None;
    }
    Some(Place::Pointer(base, offset))
}

/// Whether an access treats a variable's bytes as references exactly where they are references.
fn agrees_on_references(var: Var, offset: u32, access: Storage, known: &Knowledge) -> bool {
    let references_in = |storage| known.types.known_reference_offsets(storage);
    let accessed = offset..offset + known.types.known_size(access);
    let in_variable = references_in(known.graph.var(var).storage).iter().copied();
    let in_access = references_in(access).iter().map(|at| at + offset);
    in_variable.filter(|at| accessed.contains(at)).eq(in_access)
}
