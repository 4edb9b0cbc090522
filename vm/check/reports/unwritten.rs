//! The stories of unwritten bits and of returned arrays.

use crate::check::hazard::{Hazard, HazardKind, StoryEvent};
use crate::check::masks::{Origin, Source};
use crate::lower::bytecode::Decision;
use crate::runtime::{CodeSite, Runtime, SiteId};

fn event(runtime: &Runtime, site: Option<SiteId>, text: impl Into<String>) -> StoryEvent {
    StoryEvent {
        site: runtime.sites.get(site),
        text: text.into(),
    }
}

pub fn unwritten_decision(
    runtime: &Runtime,
    decision: Decision,
    origin: Option<Origin>,
    loaded_at: Option<CodeSite>,
) -> Hazard {
    let decided = match decision {
        Decision::Branch => "a branch",
        Decision::Address => "an address",
        Decision::Length => "a length",
        Decision::Output => "what the library does or writes",
    };
    let message = format!("bits that were never written decide {decided}");
    let mut hazard = Hazard::new(HazardKind::UninitializedRead, message, "they are used here");
    if let Some(origin) = origin {
        hazard.story.push(beginning(runtime, origin));
    }
    if loaded_at.is_some() {
        let text = "they were read here".to_owned();
        hazard.story.push(StoryEvent {
            site: loaded_at,
            text,
        });
    }
    hazard
}

fn beginning(runtime: &Runtime, origin: Origin) -> StoryEvent {
    let text = match origin.source {
        Source::NativeBlock => {
            "they lie in a native block, which was allocated here and not cleared"
        }
        Source::Array => "they lie in an array, which was allocated here and not cleared",
        Source::RentedArray | Source::ReturnedArray { .. } => {
            "they lie in an array that was rented here, with whatever its last user left in it"
        }
        Source::Stack(id) => {
            let stack = &runtime.stack_origins[id];
            let text = match stack.variable {
                Some(_) => {
                    let local = stack.description(&runtime.types, &runtime.sites);
                    format!("they lie in {local}, which comes here with nothing written to it")
                }
                None => {
                    "they lie in a block on the stack, which was allocated here and not cleared"
                        .to_owned()
                }
            };
            return event(runtime, stack.taken_at, text);
        }
    };
    event(runtime, origin.site, text)
}

fn with_rental(runtime: &Runtime, mut hazard: Hazard, origin: Origin) -> Hazard {
    if let Source::ReturnedArray {
        rented_at: rented_at @ Some(_),
    } = origin.source
    {
        hazard
            .story
            .push(event(runtime, rented_at, "the array was rented here"));
    }
    hazard
        .story
        .push(event(runtime, origin.site, "it went back to its pool here"));
    hazard
}

pub fn returned_buffer(runtime: &Runtime, origin: Origin, is_write: bool) -> Hazard {
    let deed = if is_write { "write into" } else { "read of" };
    let message = format!("{deed} an array that has gone back to its pool");
    let label = "another renter may have it by now";
    with_rental(
        runtime,
        Hazard::new(HazardKind::ReturnedBuffer, message, label),
        origin,
    )
}

pub fn returned_twice(runtime: &Runtime, origin: Origin) -> Hazard {
    let message = "an array is returned to its pool twice";
    let label = "returned again here, so two renters will share it";
    with_rental(
        runtime,
        Hazard::new(HazardKind::ReturnedBuffer, message, label),
        origin,
    )
}
