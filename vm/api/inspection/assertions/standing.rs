//! Judges the claims about how an object stands now: its pins, its place, and whether it lives.

use super::failure::{Failure, Verdict};
use super::story::{holders, in_region};
use crate::api::Vm;
use crate::api::inspection::subject::{Start, Subject};
use crate::heap::Region;
use crate::inspect::state::{Holder, ObjectInfo, Root, Unusable, Value};

/// A longer way from a root is cut in the middle.
const NAMED_LINKS: usize = 8;

pub(super) fn is_pinned(vm: &mut Vm, subject: &Subject) -> Verdict {
    let object = existing(vm, subject)?;
    if object.is_pinned() {
        return Ok(());
    }
    Err(failure_of_pins(&object))
}

pub(super) fn is_pinned_by(vm: &mut Vm, subject: &Subject, local: &str) -> Verdict {
    let object = existing(vm, subject)?;
    let is_meant = |pin: &Root| matches!(&pin.holder, Holder::Local { name, .. } if name == local);
    if object.pins.iter().any(is_meant) {
        return Ok(());
    }
    Err(failure_of_pins(&object))
}

pub(super) fn is_not_pinned(vm: &mut Vm, subject: &Subject) -> Verdict {
    let object = existing(vm, subject)?;
    if object.is_pinned() {
        return Err(failure_of_pins(&object));
    }
    Ok(())
}

/// Says what does hold the object still.
fn failure_of_pins(object: &ObjectInfo) -> Failure {
    let place = in_region(object.region);
    Failure::new(match object.region {
        _ if !object.pins.is_empty() => format!("it is pinned by {}", holders(&object.pins)),
        Region::Small | Region::Large => "nothing pins it".to_owned(),
        Region::Pinned => format!("it is {place}"),
        Region::Frozen | Region::Native => {
            format!("nothing pins it: it is {place}, and needs no pin")
        }
    })
}

pub(super) fn is_in(vm: &mut Vm, subject: &Subject, region: Region) -> Verdict {
    let object = existing(vm, subject)?;
    if object.region == region {
        return Ok(());
    }
    Err(Failure::new(format!("it is {}", in_region(object.region))))
}

pub(super) fn is_in_generation(vm: &mut Vm, subject: &Subject, wanted: u8) -> Verdict {
    let object = existing(vm, subject)?;
    let reason = match object.generation {
        Some(generation) if generation == wanted => return Ok(()),
        Some(generation) => format!("it is in generation {generation}"),
        None => format!("it is {}, and has none", in_region(object.region)),
    };
    Err(Failure::new(reason))
}

pub(super) fn is_alive(vm: &mut Vm, subject: &Subject) -> Verdict {
    let object = existing(vm, subject)?;
    match reason_to_live(vm, &object) {
        Some(_) => Ok(()),
        None => Err(Failure::new("no root leads to it")),
    }
}

pub(super) fn is_dead(vm: &mut Vm, subject: &Subject) -> Verdict {
    if reason_for_absence(vm, subject).is_some() {
        return Ok(());
    }
    let object = existing(vm, subject)?;
    match reason_to_live(vm, &object) {
        Some(reason) => Err(Failure::new(reason)),
        None => Ok(()),
    }
}

pub(super) fn is_collected(vm: &mut Vm, subject: &Subject) -> Verdict {
    if reason_for_absence(vm, subject).is_some() {
        return Ok(());
    }
    is_dead(vm, subject)?;
    let generation = existing(vm, subject)?.generation.unwrap_or(0);
    let help = format!(
        "`vm.collect({generation})` frees it, or if it has a finalizer still to run, a second \
         collection does"
    );
    Err(Failure::new("it is still on the heap, though no root leads to it").with_help(help))
}

/// The subject's object, which must not have been freed.
pub(super) fn existing(vm: &mut Vm, subject: &Subject) -> Verdict<ObjectInfo> {
    match reason_for_absence(vm, subject) {
        Some(reason) => Err(Failure::new(reason)),
        None => Ok(vm.object(subject)?),
    }
}

/// Says that the object has been freed, if it has. Only a watch or a reference can outlast it.
fn reason_for_absence(vm: &Vm, subject: &Subject) -> Option<String> {
    match subject.bare()? {
        &Start::Watch(watch) => {
            let number = vm.watched(watch).ok()?.freed_by()?;
            Some(format!("collection {number} freed it"))
        }
        Start::Value(Value::Reference(reference) | Value::ByRef(reference)) => {
            let address = reference.address_in(&vm.machine.runtime.heap);
            let is_freed = matches!(address, Err(Unusable::Collected));
            is_freed.then(|| "a collection has freed it".to_owned())
        }
        _ => None,
    }
}

/// `None` for garbage.
fn reason_to_live(vm: &mut Vm, object: &ObjectInfo) -> Option<String> {
    if object.generation.is_none() {
        let place = in_region(object.region);
        return Some(format!("it is {place}, where nothing is collected"));
    }
    let path = vm.root_paths(object.address).next()?;
    let holder = path.root.holder;
    let mut steps: Vec<&str> = path.links.iter().skip(1).map(|link| &*link.via).collect();
    if steps.is_empty() {
        return Some(format!("{holder} holds it"));
    }
    if steps.len() > NAMED_LINKS {
        let middle = NAMED_LINKS / 2..steps.len() - NAMED_LINKS / 2;
        steps.splice(middle, [" ... "]);
    }
    Some(format!("{holder} leads to it, by `{}`", steps.concat()))
}
