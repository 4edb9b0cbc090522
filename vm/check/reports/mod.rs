//! The words for each hazard: what happened, in order, and how to mend it. Here are the parts that
//! stories share.

mod frees;
mod uses;

use super::records::{Ending, Owner, Record, What};
use super::{Checker, Hazard, SiteNumber, Tag};
use crate::heap::HEADER;
use crate::runtime::Runtime;

const KEEP_ALIVE: &str = "a pointer, span or handle does not keep its owner alive: call `GC.KeepAlive(owner)` after the last use of it";

fn bytes(count: u64) -> String {
    format!("{count} byte{}", if count == 1 { "" } else { "s" })
}

impl Hazard {
    fn then(mut self, runtime: &Runtime, site: SiteNumber, event: impl Into<String>) -> Self {
        self.story.push((runtime.site(site), event.into()));
        self
    }

    /// For an event that is worth telling only with its place.
    fn then_if_known(self, runtime: &Runtime, site: SiteNumber, event: impl Into<String>) -> Self {
        if site == 0 {
            self
        } else {
            self.then(runtime, site, event)
        }
    }
}

impl Checker {
    /// As in "the `System.Int32[]`".
    fn subject(&self, runtime: &Runtime, tag: Tag) -> String {
        let record = &self.records[self.records.origin(tag)];
        match &record.what {
            What::Object(object) => format!("the `{}`", runtime.types.display(object.ty)),
            What::Block => "the native block".into(),
            What::Stack(Some(origin)) => runtime.stack_origins[*origin as usize].name.clone(),
            What::Stack(None) => "the `localloc` block".into(),
            What::Handle { .. } => "a `GCHandle`".into(),
            _ => "the object".into(),
        }
    }

    /// Where the memory came from, and then the raw pointer if there is one.
    fn tell_origin(&self, hazard: Hazard, runtime: &Runtime, tag: Tag) -> Hazard {
        let record = &self.records[self.records.origin(tag)];
        let subject = self.subject(runtime, tag);
        let (site, event) = match record.what {
            What::Stack(Some(origin)) => (
                runtime.stack_origins[origin as usize].site,
                format!("the address of {subject} was taken here"),
            ),
            What::Stack(None) => (
                record.began,
                format!(
                    "a `localloc` block of {} was allocated here",
                    bytes(record.bounds.size())
                ),
            ),
            What::Block => {
                let size = bytes(record.bounds.size());
                let start = record.bounds.start;
                (
                    record.began,
                    format!("a block of {size} at {start} was allocated here"),
                )
            }
            What::Handle { .. } => (record.began, "the handle was allocated here".to_owned()),
            _ => (record.began, format!("{subject} was allocated here")),
        };
        let hazard = hazard.then_if_known(runtime, site, event);
        let pointer = &self.records[tag];
        let (&What::Pointer { is_reference }, &What::Period { was_pinned, .. }) =
            (&pointer.what, &self.records.guard(tag).what)
        else {
            return hazard;
        };
        let deed = if is_reference {
            "a reference to it was hidden here"
        } else {
            "its address was taken here"
        };
        let state = if was_pinned {
            "while it was pinned"
        } else {
            "and nothing pinned it"
        };
        hazard.then_if_known(runtime, pointer.began, format!("{deed}, {state}"))
    }

    /// What became of the object after a raw pointer's period.
    fn tell_unpinning(&self, hazard: Hazard, runtime: &Runtime, tag: Tag) -> Hazard {
        let period = self.records.guard(tag);
        let What::Period {
            object,
            was_pinned,
            moves_before,
        } = period.what
        else {
            return hazard;
        };
        let (record, Some(object)) = (&self.records[object], self.records.object(object)) else {
            return hazard;
        };
        let mut hazard = self.tell_origin(hazard, runtime, tag);
        if was_pinned {
            hazard = self.tell_end(hazard, runtime, period, "the pin ended here");
        }
        let (number, site) = object.last_collection;
        let moves = object.moves.wrapping_sub(moves_before);
        let from = period.bounds.start + HEADER;
        let to = record.bounds.start + HEADER;
        match moves {
            _ if !record.is_valid => {
                hazard.then(runtime, site, format!("collection {number} freed it"))
            }
            0 => hazard.then(
                runtime,
                0,
                "no collection has moved it yet, so on .NET this works until one does",
            ),
            1 => hazard.then(
                runtime,
                site,
                format!("collection {number} moved it from {from} to {to}"),
            ),
            _ => hazard.then(
                runtime,
                site,
                format!(
                    "collection {number} moved it to {to}, the last of {moves} moves from {from}"
                ),
            ),
        }
    }

    /// The owner whose finalizer ended it, unless that finalizer is still running and so is itself
    /// at fault.
    fn finalized_owner<'r>(&self, record: &'r Record) -> Option<&'r Owner> {
        let Ending::Finalizer(owner) = &record.ending else {
            return None;
        };
        (self.finalizing != Some(**owner)).then_some(owner)
    }

    fn tell_end(&self, hazard: Hazard, runtime: &Runtime, record: &Record, event: &str) -> Hazard {
        match (self.finalized_owner(record), &record.ending) {
            (Some(owner), _) => {
                let name = runtime.types.display(owner.ty);
                let mut hazard = Hazard {
                    help: KEEP_ALIVE.into(),
                    ..hazard
                };
                // Straight after what it owns, and so before any pointer is taken.
                let birth = (
                    runtime.site(owner.born),
                    format!("its owner, a `{name}`, was allocated here"),
                );
                hazard.story.insert(hazard.story.len().min(1), birth);
                hazard
                    .then_if_known(runtime, owner.last_used, "the owner was last used here")
                    .then_if_known(
                        runtime,
                        owner.collected,
                        "a collection here found the owner dead",
                    )
                    .then(
                        runtime,
                        record.ended,
                        format!("{event}, by the finalizer `{name}::Finalize`"),
                    )
            }
            (None, Ending::Exception) => {
                hazard.then(runtime, record.ended, format!("{event}, by an exception"))
            }
            (None, _) => hazard.then(runtime, record.ended, event),
        }
    }
}
