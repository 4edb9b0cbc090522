//! The stories of blocks and handles that are freed wrongly.

use super::story::{Story, subject};
use crate::check::checker::Checker;
use crate::check::hazard::{Hazard, HazardKind};
use crate::check::provenance::Kind;
use crate::check::tag::Tag;
use crate::memory::{Address, Allocator};
use crate::runtime::Runtime;
use crate::wording::counted;

const FREED_AGAIN: &str = "freed again here";

fn invalid_free(message: impl Into<String>) -> Hazard {
    Hazard::new(HazardKind::InvalidFree, message, "it is freed here")
}

/// For a hazard whose whole story is where the tag's memory came from.
fn with_beginning(checker: &Checker, runtime: &Runtime, hazard: Hazard, tag: Tag) -> Hazard {
    let mut story = Story::new(checker, runtime, hazard);
    story.tell_beginning(tag);
    story.finish()
}

/// The pointer `start`, with this tag, lies in no native block.
pub fn no_block_freed(checker: &Checker, runtime: &Runtime, tag: Tag, start: Address) -> Hazard {
    let message = match checker.table[tag].kind {
        Kind::Unknown => format!("{start} is freed, and no native block starts there"),
        Kind::Handle { .. } => "a `GCHandle` is freed as if it were a native block".into(),
        Kind::NativeBlock { .. } => "a pointer that has left its native block is freed".into(),
        _ => format!("a pointer into {} is freed", subject(checker, runtime, tag)),
    };
    with_beginning(checker, runtime, invalid_free(message), tag)
}

pub fn middle_of_block_freed(
    checker: &Checker,
    runtime: &Runtime,
    block: Tag,
    pointer: Address,
) -> Hazard {
    let offset = counted(pointer - checker.table[block].bounds.start, "byte");
    let message = format!("a pointer {offset} into a native block is freed");
    with_beginning(checker, runtime, invalid_free(message), block)
}

/// A block that came from `owner` is given to `other`.
pub fn wrong_allocator(
    checker: &Checker,
    runtime: &Runtime,
    block: Tag,
    owner: Allocator,
    other: Allocator,
) -> Hazard {
    let (allocate, right_free) = owner.methods();
    let (_, wrong_free) = other.methods();
    let message = format!("a block from `{allocate}` is given to `{wrong_free}`");
    let hazard = invalid_free(message).with_help(format!("use `{right_free}`"));
    with_beginning(checker, runtime, hazard, block)
}

pub fn frozen_segment_freed(checker: &Checker, runtime: &Runtime, block: Tag) -> Hazard {
    let hazard = invalid_free("a block is freed while it is a registered frozen segment")
        .with_help("call `GC._UnregisterFrozenSegment` first");
    with_beginning(checker, runtime, hazard, block)
}

pub fn block_freed_twice(checker: &Checker, runtime: &Runtime, block: Tag) -> Hazard {
    let message = "a native block is freed twice";
    let hazard = Hazard::new(HazardKind::InvalidFree, message, FREED_AGAIN).with_help(
        "give the block one owner, and clear the pointer when freeing it; copies of the pointer \
         are not cleared",
    );
    freed_twice(checker, runtime, hazard, block)
}

pub fn handle_freed_twice(checker: &Checker, runtime: &Runtime, tag: Tag) -> Hazard {
    let message = "a `GCHandle` is freed twice";
    let hazard = Hazard::new(HazardKind::InvalidHandle, message, FREED_AGAIN);
    if is_handle(checker, tag) {
        freed_twice(checker, runtime, hazard, tag)
    } else {
        let help = help_for_second_free(checker, &hazard);
        hazard.with_help(help)
    }
}

fn freed_twice(checker: &Checker, runtime: &Runtime, hazard: Hazard, tag: Tag) -> Hazard {
    let help = help_for_second_free(checker, &hazard);
    let mut story = Story::new(checker, runtime, hazard);
    story.tell_beginning(tag);
    story.tell_end(&checker.table[tag], "first freed here");
    // If a finalizer freed it first, the story advises keeping the owner alive, which is no cure.
    story.finish().with_help(help)
}

fn help_for_second_free(checker: &Checker, hazard: &Hazard) -> String {
    if checker.thread.finalizing.is_none() {
        return hazard.help.clone();
    }
    "a finalizer frees it again: have `Dispose` clear the field, and call `GC.SuppressFinalize`"
        .into()
}

pub fn freed_handle_used(checker: &Checker, runtime: &Runtime, tag: Tag) -> Hazard {
    let message = "a `GCHandle` is used after it was freed";
    let hazard = Hazard::new(HazardKind::InvalidHandle, message, "used here");
    let mut story = Story::new(checker, runtime, hazard);
    if is_handle(checker, tag) {
        story.tell_beginning(tag);
        story.tell_end(&checker.table[tag], "it was freed here");
    }
    story.finish()
}

/// A handle that has lost its tag on the way has no story to tell.
fn is_handle(checker: &Checker, tag: Tag) -> bool {
    matches!(checker.table[tag].kind, Kind::Handle { .. })
}
