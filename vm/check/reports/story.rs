//! The events that the stories of several hazards share.

use super::language::is_shown_as_source;
use super::pinned_locals::local_written_at;
use crate::check::checker::Checker;
use crate::check::hazard::{Hazard, HazardKind, StalePointer, StoryEvent};
use crate::check::provenance::{Ending, FinalizedObject, Kind, Object, Provenance, RawForm};
use crate::check::tag::Tag;
use crate::heap::HEADER;
use crate::runtime::{Runtime, SiteId};
use crate::wording::counted;

pub const KEEP_OWNER_ALIVE: &str = "a pointer, span or handle does not keep its owner alive: call \
                                `GC.KeepAlive(owner)` after the last use of it";

const STAY_INSIDE_FIXED: &str = "take and use the pointer inside one `fixed` statement, or use a \
                                 `ref` or a span, which the collector updates";

/// The memory that a tag leads into, as in "the `System.Int32[]`".
pub fn subject(checker: &Checker, runtime: &Runtime, tag: Tag) -> String {
    let memory = &checker.table[checker.table.target(tag)];
    match &memory.kind {
        Kind::Object(Object { ty: Some(ty), .. }) => {
            format!("the `{}`", runtime.types.display(*ty))
        }
        Kind::Object(_) => runtime.describe_static(memory.bounds.start),
        Kind::NativeBlock { .. } => "the native block".into(),
        Kind::Variable(origin) => {
            runtime.stack_origins[*origin].description(&runtime.types, &runtime.sites)
        }
        Kind::LocalAlloc => format!("the `{}` block", stack_allocator(runtime, memory)),
        Kind::Handle { .. } => "a `GCHandle`".into(),
        Kind::Unknown | Kind::PinPeriod { .. } | Kind::Raw { .. } | Kind::Part => {
            "the object".into()
        }
    }
}

/// What the code that made a block on the stack calls that.
fn stack_allocator(runtime: &Runtime, block: &Provenance) -> &'static str {
    if is_shown_as_source(&runtime.types, runtime.sites.get(block.began)) {
        "stackalloc"
    } else {
        "localloc"
    }
}

/// The object whose finalizer ended the provenance. While that finalizer is still running there is
/// none, since the fault is then the finalizer's own, and not that it ran too early.
pub fn finalized_owner<'p>(
    checker: &Checker,
    provenance: &'p Provenance,
) -> Option<&'p FinalizedObject> {
    match &provenance.ending {
        Ending::Finalizer(owner) if checker.thread.finalizing != Some(**owner) => Some(owner),
        _ => None,
    }
}

/// A hazard whose events are being added.
pub struct Story<'a> {
    checker: &'a Checker,
    runtime: &'a Runtime,
    hazard: Hazard,
}

impl<'a> Story<'a> {
    pub fn new(checker: &'a Checker, runtime: &'a Runtime, hazard: Hazard) -> Self {
        Self {
            checker,
            runtime,
            hazard,
        }
    }

    pub fn finish(self) -> Hazard {
        self.hazard
    }

    fn event(&self, site: Option<SiteId>, text: impl Into<String>) -> StoryEvent {
        StoryEvent {
            site: self.runtime.sites.get(site),
            text: text.into(),
        }
    }

    pub fn tell(&mut self, site: Option<SiteId>, text: impl Into<String>) {
        self.hazard.story.push(self.event(site, text));
    }

    /// For an event that is worth telling only with its place.
    pub fn tell_if_placed(&mut self, site: Option<SiteId>, text: impl Into<String>) {
        if site.is_some() {
            self.tell(site, text);
        }
    }

    pub fn remark(&mut self, text: impl Into<String>) {
        self.tell(None, text);
    }

    /// Where the tag's memory came from, and then where its raw pointer did, if it is one.
    pub fn tell_beginning(&mut self, tag: Tag) {
        self.tell_allocation(tag);
        self.tell_taking(tag);
    }

    fn tell_taking(&mut self, tag: Tag) {
        let table = &self.checker.table;
        let pointer = &table[tag];
        if let Kind::Raw { form, .. } = pointer.kind
            && let Kind::PinPeriod { was_pinned, .. } = table.governing(tag).kind
        {
            let deed = match form {
                RawForm::Pointer => "its address was taken here",
                RawForm::HiddenReference => "a reference to it was hidden here",
            };
            let state = if was_pinned {
                "while it was pinned"
            } else {
                "and nothing pinned it"
            };
            self.tell_if_placed(pointer.began, format!("{deed}, {state}"));
        }
    }

    fn tell_allocation(&mut self, tag: Tag) {
        self.hazard.subject = self.checker.subject_of(self.runtime, tag);
        let table = &self.checker.table;
        let memory = &table[table.target(tag)];
        let subject = subject(self.checker, self.runtime, tag);
        let size = counted(memory.bounds.size(), "byte");
        let start = memory.bounds.start;
        let text = match memory.kind {
            Kind::Variable(_) => format!("the address of {subject} was taken here"),
            Kind::LocalAlloc => {
                let allocator = stack_allocator(self.runtime, memory);
                format!("a `{allocator}` block of {size} was allocated here")
            }
            Kind::NativeBlock { .. } => format!("a block of {size} at {start} was allocated here"),
            Kind::Handle { .. } => "the handle was allocated here".to_owned(),
            _ => format!("{subject} was allocated here"),
        };
        let site = match memory.kind {
            Kind::Variable(origin) => self.runtime.stack_origins[origin].taken_at,
            _ => memory.began,
        };
        self.tell_if_placed(site, text);
    }

    /// The whole life of a raw pointer whose period is over, and what became of its object since.
    pub fn tell_stale_pointer(&mut self, tag: Tag) {
        let table = &self.checker.table;
        let period = table.governing(tag);
        let Kind::PinPeriod {
            object: object_tag,
            was_pinned,
            moves_before,
        } = period.kind
        else {
            return;
        };
        let Some(object) = table.object(object_tag) else {
            return;
        };
        self.tell_allocation(tag);
        if !was_pinned {
            self.tell_earlier_pin(period);
        }
        self.tell_taking(tag);
        if was_pinned {
            self.tell_end_of_pin(period);
        }
        if let Kind::Raw {
            form: RawForm::Pointer,
            ..
        } = table[tag].kind
            && let Some(taken_at) = self.runtime.sites.get(table[tag].began)
        {
            self.hazard.stale_pointer = Some(StalePointer {
                taken_at,
                was_pinned,
            });
        }

        let now = &table[object_tag];
        let moves = object.moves.wrapping_sub(moves_before);
        if object.ty.is_none() {
            self.remark("a static struct that holds references lies in a box, which .NET moves");
            return;
        }
        if now.is_valid && moves == 0 {
            self.remark("no collection has moved it yet, so on .NET this works until one does");
            return;
        }
        let from = period.bounds.start + HEADER;
        let to = now.bounds.start + HEADER;
        let deed = if !now.is_valid {
            "freed it".to_owned()
        } else if moves == 1 {
            format!("moved it from {from} to {to}")
        } else {
            format!("moved it to {to}, the last of {moves} moves from {from}")
        };
        let text = format!("collection {} {deed}", object.last_collection);
        self.tell(object.last_collection_site, text);
    }

    /// For a period that was over from the start: that its method had let go of the object before.
    fn tell_earlier_pin(&mut self, period: &Provenance) {
        let sites = &self.runtime.sites;
        let (Some(released), Some(taken)) = (sites.get(period.ended), sites.get(period.began))
        else {
            return;
        };
        if released.method != taken.method {
            return;
        }
        if self.is_shown_as_source(period.ended) {
            self.tell_end_of_fixed(period);
        } else {
            let local = local_written_at(&self.runtime.types, Some(released));
            self.tell(period.ended, format!("{local} stopped pinning it here"));
            self.advise_keeping(&local);
        }
    }

    fn tell_end_of_pin(&mut self, period: &Provenance) {
        const END: &str = "the pin ended here";
        let deed = match period.ending {
            Ending::LocalCleared | Ending::LocalReplaced
                if self.is_shown_as_source(period.ended) =>
            {
                return self.tell_end_of_fixed(period);
            }
            Ending::LocalCleared => "cleared",
            Ending::LocalReplaced => "given another value",
            _ => return self.tell_end(period, END),
        };
        let local = local_written_at(&self.runtime.types, self.runtime.sites.get(period.ended));
        self.tell(period.ended, format!("{END}, when {local} was {deed}"));
        self.advise_keeping(&local);
    }

    /// The compiler lets go after the last statement in `fixed`, or at its closing brace.
    fn tell_end_of_fixed(&mut self, period: &Provenance) {
        self.tell(period.ended, "the pin ended here, at the end of `fixed`");
        if self.hazard.help == HazardKind::UnpinnedPointer.help() {
            self.hazard.help = STAY_INSIDE_FIXED.into();
        }
    }

    fn is_shown_as_source(&self, site: Option<SiteId>) -> bool {
        is_shown_as_source(&self.runtime.types, self.runtime.sites.get(site))
    }

    /// Replaces the advice to use a pinned local, for a program that has let go of one too early.
    fn advise_keeping(&mut self, local: &str) {
        if self.hazard.help == HazardKind::UnpinnedPointer.help() {
            self.hazard.help = format!(
                "leave {local} as it is until the pointer's last use (in C#, take and use the \
                 pointer inside `fixed`), or use a `ref` or a span, which the collector updates"
            );
        }
    }

    /// How the provenance ended. `text` is the plain event, as in "it was freed here".
    pub fn tell_end(&mut self, provenance: &Provenance, text: &str) {
        if let Some(owner) = finalized_owner(self.checker, provenance) {
            self.tell_early_finalizer(owner, provenance.ended, text);
        } else if let Ending::Exception = provenance.ending {
            self.tell(provenance.ended, format!("{text}, by an exception"));
        } else {
            self.tell(provenance.ended, text);
        }
    }

    fn tell_early_finalizer(&mut self, owner: &FinalizedObject, site: Option<SiteId>, text: &str) {
        let name = self.runtime.types.display(owner.ty);
        self.hazard.help = KEEP_OWNER_ALIVE.into();
        // The owner's birth is told straight after that of what it owns, and so before any pointer
        // is taken.
        let birth = format!("its owner, a `{name}`, was allocated here");
        let position = self.hazard.story.len().min(1);
        let birth = self.event(owner.born, birth);
        self.hazard.story.insert(position, birth);
        self.tell_if_placed(owner.last_used, "the owner was last used here");
        self.tell_if_placed(owner.collected, "a collection here found the owner dead");
        self.tell(site, format!("{text}, by the finalizer `{name}::Finalize`"));
    }
}
