//! Judges the claims about where a pointer leads.

use super::failure::{Failure, Verdict};
use super::story::{self, Fact};
use crate::api::Vm;
use crate::api::inspection::subject::Subject;
use crate::inspect::state::{self, Evaluated, Value};
use crate::memory::Address;

pub(super) fn points_at(vm: &mut Vm, pointer: &Subject, place: &Subject) -> Verdict {
    let pointer = vm.evaluate(pointer)?;
    let place = vm.evaluate(place)?;
    let wanted = place.place_or_pointee()?;
    let found = pointer.target()?;
    if found == wanted {
        return Ok(());
    }
    let failure = mismatch(vm, &pointer, wanted)?;
    if place.value.address() == Some(found) {
        let help = format!(
            "that is the address which `{}` holds, and `is_at` compares with that",
            place.text()
        );
        return Err(failure.with_help(help));
    }
    Err(failure)
}

pub(super) fn does_not_point_at(vm: &mut Vm, pointer: &Subject, place: &Subject) -> Verdict {
    let found = vm.address(pointer)?;
    if found != vm.evaluate(place)?.place_or_pointee()? {
        return Ok(());
    }
    let mut failure = Failure::new("it does");
    failure.facts.push(fact_of_address(vm, "found", found));
    failure.facts.extend(story::of(vm, &found.into()));
    Err(failure)
}

pub(super) fn points_into(vm: &mut Vm, pointer: &Subject, object: &Subject) -> Verdict {
    let pointer = vm.evaluate(pointer)?;
    let object = vm.object(object)?.address;
    if state::is_within(&vm.machine, object, pointer.target()?) {
        return Ok(());
    }
    Err(mismatch(vm, &pointer, object)?)
}

pub(super) fn is_at(vm: &mut Vm, pointer: &Subject, other: &Subject) -> Verdict {
    let pointer = vm.evaluate(pointer)?;
    let wanted = vm.address(other)?;
    if pointer.target()? == wanted {
        return Ok(());
    }
    Err(mismatch(vm, &pointer, wanted)?)
}

/// The failure of a pointer that is not at `wanted`, with the story of the object there.
fn mismatch(vm: &mut Vm, pointer: &Evaluated, wanted: Address) -> Verdict<Failure> {
    let found = pointer.target()?;
    let reason = match found {
        Address::NULL => "it is null".to_owned(),
        _ => format!("it points at {}", vm.describe_address(found)?),
    };
    let mut failure = Failure::new(reason);
    failure.facts.push(Fact::new("found", found));
    failure.facts.push(fact_of_address(vm, "wanted", wanted));
    // The collector keeps these up to date, but any other pointer may be left from before a move.
    let is_tracked = matches!(pointer.value, Value::Reference(_) | Value::ByRef(_));
    if !is_tracked && let Some(sentence) = vm.former_occupant(found) {
        failure.facts.insert(1, Fact::new("once there", sentence));
    }
    failure.facts.extend(story::of(vm, &wanted.into()));

    let may_have_moved = vm.machine.runtime.memory.map.movable().contains(found)
        && vm.heap().collection_count(0) > 0;
    if !is_tracked && may_have_moved && matches!(story::watch_of(vm, &wanted.into()), Ok(None)) {
        let help = "a collection does not update such a pointer; to see whether the object moved, \
                    `watch` it before";
        return Ok(failure.with_help(help));
    }
    Ok(failure)
}

fn fact_of_address(vm: &mut Vm, label: &str, address: Address) -> Fact {
    let description = state::describe_address(&mut vm.machine, address);
    Fact::new(label, format!("{address}, {description}"))
}
