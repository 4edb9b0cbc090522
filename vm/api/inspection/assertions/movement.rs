//! Judges the claims about what collections have done to a watched object.

use super::failure::{Failure, Verdict};
use super::standing::existing;
use super::story::{holders, in_region, watch_of};
use crate::api::Vm;
use crate::api::inspection::subject::Subject;
use crate::heap::Region;
use crate::inspect::state::{Outcome, Watched};

pub(super) fn moved(vm: &mut Vm, subject: &Subject) -> Verdict {
    let watched = survivor(vm, subject)?;
    if watched.first_move().is_some() {
        return Ok(());
    }
    let region = watched.first.region;
    if !matches!(region, Region::Small | Region::Large) {
        let reason = format!("it is {}, where nothing moves", in_region(region));
        return Err(Failure::new(reason));
    }
    if let Some(reason) = lack_of_collections(vm, &watched) {
        return Err(Failure::new(reason).with_help(how_to_collect(&watched)));
    }
    let Some(number) = first_without_pin(&watched) else {
        let pins = watched
            .visits
            .iter()
            .find_map(|visit| match &visit.outcome {
                Outcome::Pinned(pins) => Some(holders(pins)),
                _ => None,
            });
        let pins = pins.unwrap_or_default();
        return Err(Failure::new(format!("it was pinned by {pins}")));
    };
    let help = if region == Region::Large {
        "a large object moves only after `GCSettings.LargeObjectHeapCompactionMode` is set, and \
         only into a gap below it"
    } else {
        "an object slides only into a gap below it, so drop some garbage before it, or use \
         `Options::gc_stress`"
    };
    let reason = format!("collection {number} left it where it was, though nothing pinned it");
    Err(Failure::new(reason).with_help(help))
}

pub(super) fn stayed(vm: &mut Vm, subject: &Subject) -> Verdict {
    let watched = unmoved(vm, subject)?;
    let Some(reason) = lack_of_collections(vm, &watched) else {
        return Ok(());
    };
    let help = format!(
        "{}, or claim only that it `did_not_move`",
        how_to_collect(&watched)
    );
    Err(Failure::new(format!("nothing could have moved it: {reason}")).with_help(help))
}

pub(super) fn was_pinned(vm: &mut Vm, subject: &Subject) -> Verdict {
    let watched = unmoved(vm, subject)?;
    if watched.first.generation.is_none() {
        let place = in_region(watched.first.region);
        return Err(Failure::new(format!(
            "it is {place}, where no collection looks for pins"
        )));
    }
    if let Some(reason) = lack_of_collections(vm, &watched) {
        return Err(Failure::new(reason).with_help(how_to_collect(&watched)));
    }
    match first_without_pin(&watched) {
        Some(number) => Err(Failure::new(format!(
            "nothing pinned it in collection {number}, and it stayed only by luck"
        ))),
        None => Ok(()),
    }
}

pub(super) fn did_not_move(vm: &mut Vm, subject: &Subject) -> Verdict {
    unmoved(vm, subject)?;
    Ok(())
}

/// The watched object, which must still exist.
fn survivor(vm: &mut Vm, subject: &Subject) -> Verdict<Watched> {
    let Some(watched) = watch_of(vm, subject)? else {
        let help = "call `Vm::watch` on it before the collection";
        return Err(Failure::new("it is not watched").with_help(help));
    };
    existing(vm, subject)?;
    Ok(watched)
}

/// The watched object, which must still be where it was.
fn unmoved(vm: &mut Vm, subject: &Subject) -> Verdict<Watched> {
    let watched = survivor(vm, subject)?;
    if let Some(visit) = watched.first_move() {
        let number = visit.collection.number;
        let reason = format!("collection {number} moved it, as nothing pinned it");
        return Err(Failure::new(reason));
    }
    Ok(watched)
}

/// Why no collection has had a chance to move the object, if none has.
fn lack_of_collections(vm: &Vm, watched: &Watched) -> Option<String> {
    if vm.heap().collection_count(0) == watched.earlier_collections {
        return Some("no collection has run since it was watched".to_owned());
    }
    let generation = watched.first.generation?;
    if watched.visit_count > 0 {
        return None;
    }
    Some(format!(
        "it is in generation {generation}, and only younger ones have been collected since it was \
         watched"
    ))
}

fn how_to_collect(watched: &Watched) -> String {
    let generation = watched.first.generation.unwrap_or(0);
    format!("run on past a collection, or call `vm.collect({generation})`")
}

/// The number of the first collection in which the object stayed though nothing pinned it.
fn first_without_pin(watched: &Watched) -> Option<u64> {
    let mut visits = watched.visits.iter();
    let visit = visits.find(|visit| matches!(visit.outcome, Outcome::Left))?;
    Some(visit.collection.number)
}
