//! The words for each hazard: what happened, in order, and how to mend it.

use indexmap::IndexMap;

use super::records::{Owner, Record, What};
use super::{Access, Checker, Hazard, HazardKind, SiteNumber, Tag};
use crate::heap::{HEADER, Handle};
use crate::lower::Image;
use crate::memory::{Address, Allocator, Extent};

const PIN_IT: &str = "keep the object pinned from taking the pointer until its last use (`fixed`, a `pinned` local or a \
                      pinned `GCHandle`), or use a `ref` or a span, which the collector updates";

impl Access {
    fn verb(self) -> &'static str {
        if self.is_write { "write" } else { "read" }
    }

    fn label(self) -> String {
        format!("{}s {} at {}", self.verb(), bytes(self.bytes.size()), self.bytes.start)
    }
}

fn bytes(count: u64) -> String {
    format!("{count} byte{}", if count == 1 { "" } else { "s" })
}

impl Hazard {
    fn then(mut self, image: &Image, site: SiteNumber, event: impl Into<String>) -> Self {
        self.story.push((image.site(site), event.into()));
        self
    }

    /// For an event that is worth telling only with its place.
    fn then_if_known(self, image: &Image, site: SiteNumber, event: impl Into<String>) -> Self {
        if site == 0 { self } else { self.then(image, site, event) }
    }
}

impl Checker {
    /// As in "the `System.Int32[]`".
    fn subject(&self, image: &Image, tag: Tag) -> String {
        let record = &self.records[self.records.origin(tag)];
        match &record.what {
            What::Object(object) => format!("the `{}`", image.types.display(object.ty)),
            What::Block { .. } => "the native block".into(),
            What::Stack(Some(origin)) => image.stack_origins[*origin as usize].name.clone(),
            What::Stack(None) => "the `localloc` block".into(),
            _ => "the object".into(),
        }
    }

    /// Where the memory came from, and then the raw pointer if there is one.
    fn tell_origin(&self, hazard: Hazard, image: &Image, tag: Tag) -> Hazard {
        let (record, subject) = (&self.records[self.records.origin(tag)], self.subject(image, tag));
        let size = bytes(record.bounds.size());
        let hazard = match record.what {
            What::Object(_) => hazard.then_if_known(image, record.began, format!("{subject} was allocated here")),
            What::Stack(Some(origin)) => hazard.then_if_known(
                image,
                image.stack_origins[origin as usize].site,
                format!("the address of {subject} was taken here"),
            ),
            _ => hazard.then_if_known(
                image,
                record.began,
                format!("{size} at {} were allocated here", record.bounds.start),
            ),
        };
        match self.records[self.records[tag].guard].what {
            What::Period { was_pinned, .. } => {
                let state = if was_pinned { "while it was pinned" } else { "and nothing pinned it" };
                hazard.then_if_known(image, self.records[tag].began, format!("its address was taken here, {state}"))
            }
            _ => hazard,
        }
    }

    /// What became of the object after a raw pointer's period.
    fn tell_unpinning(&self, hazard: Hazard, image: &Image, tag: Tag) -> Hazard {
        let period = &self.records[self.records[tag].guard];
        let What::Period { object, was_pinned, moves_before } = period.what else { return hazard };
        let (record, Some(object)) = (&self.records[object], self.records.object(object)) else { return hazard };
        let mut hazard = self.tell_origin(hazard, image, tag);
        if was_pinned {
            hazard = hazard.then(image, period.ended, "the pin ended here");
        }
        let ((number, site), moves) = (object.last_collection, object.moves.wrapping_sub(moves_before));
        let (from, to) = (period.bounds.start + HEADER, record.bounds.start + HEADER);
        match moves {
            _ if !record.is_valid => hazard.then(image, site, format!("collection {number} freed it")),
            0 => hazard.then(image, 0, "no collection has moved it yet, so on .NET this works until one does"),
            1 => hazard.then(image, site, format!("collection {number} moved it from {from} to {to}")),
            _ => hazard.then(
                image,
                site,
                format!("collection {number} moved it to {to}, the last of {moves} moves from {from}"),
            ),
        }
    }

    /// For a raw pointer that is made a `ref` or a span.
    pub fn unpinned_byref(&self, image: &Image, tag: Tag) -> Hazard {
        let message = "a `ref` or span is made from a pointer into an object that is not pinned".to_owned();
        self.stale_pointer(
            image,
            tag,
            Hazard::new(HazardKind::UnpinnedPointer, message, "the pointer may be stale by now", PIN_IT),
        )
    }

    fn stale_pointer(&self, image: &Image, tag: Tag, mut hazard: Hazard) -> Hazard {
        let object = self.records.origin(tag);
        if !self.records[object].is_valid {
            hazard.kind = HazardKind::UseAfterFree;
            hazard.message = hazard.message.replace("is not pinned", "has been collected");
        } else if self.records.object(object).is_some_and(|object| object.pins > 0) {
            hazard.message = hazard.message.replace("is not pinned", "has not been pinned all along");
            hazard.help =
                "it is pinned now, but this pointer is older than that pin: take the pointer again after pinning"
                    .into();
        }
        self.tell_unpinning(hazard, image, tag)
    }

    pub(super) fn use_after_end(&self, image: &Image, tag: Tag, access: Access) -> Hazard {
        let (verb, label, record) = (access.verb(), access.label(), &self.records[tag]);
        let (kind, message, help) = match &record.what {
            What::Pointer => {
                let message = format!("{verb} through a pointer into an object that is not pinned");
                return self.stale_pointer(
                    image,
                    tag,
                    Hazard::new(HazardKind::UnpinnedPointer, message, label, PIN_IT),
                );
            }
            What::Stack(_) => (
                HazardKind::DanglingStack,
                format!("{verb} of {}, whose method has returned", self.subject(image, tag)),
                "let the caller own the memory and pass it in, or return a copy of the value",
            ),
            What::Block { finalized: Some(_), .. } => (
                HazardKind::UseAfterFree,
                format!("{verb} of native memory that a finalizer has freed"),
                "a pointer or span does not keep its owner alive: call `GC.KeepAlive(owner)` after the last use of the memory",
            ),
            What::Block { .. } => (
                HazardKind::UseAfterFree,
                format!("{verb} of native memory that has been freed"),
                "free the block after its last use, or copy out what is needed first",
            ),
            _ => (
                HazardKind::UseAfterFree,
                format!("{verb} of an object that has been collected"),
                "a pointer does not keep an object alive: hold a reference, and call `GC.KeepAlive` on it after the last use",
            ),
        };
        self.tell_end(self.tell_origin(Hazard::new(kind, message, label, help), image, tag), image, record)
    }

    fn tell_end(&self, hazard: Hazard, image: &Image, record: &Record) -> Hazard {
        match &record.what {
            What::Stack(_) if record.ended == 0 => {
                hazard.then(image, 0, "its method was left by an exception, or is the library's")
            }
            What::Stack(_) => hazard.then(image, record.ended, "the method returned here"),
            What::Object(object) => {
                hazard.then(image, record.ended, format!("collection {} freed it", object.last_collection.0))
            }
            What::Block { finalized: Some(owner), .. } => tell_finalizer(hazard, image, owner, record.ended),
            _ => hazard.then(image, record.ended, "it was freed here"),
        }
    }

    pub(super) fn out_of_bounds(&self, image: &Image, tag: Tag, access: Access) -> Hazard {
        let (bounds, subject) = (self.records[self.records[tag].guard].bounds, self.subject(image, tag));
        let place = match access.bytes {
            bytes_used if bytes_used.start < bounds.start => {
                format!("starts {} before it", bytes(bounds.start - bytes_used.start))
            }
            bytes_used => format!("ends {} past its end", bytes(bytes_used.end - bounds.end)),
        };
        let message = format!("{} outside {subject}", access.verb());
        let help = "check the index, the count and the pointer's element size; a span would check them for you";
        let hazard = Hazard::new(HazardKind::OutOfBounds, message, format!("{}, which {place}", access.label()), help);
        let extent = format!("{subject} is the {} from {} to {}", bytes(bounds.size()), bounds.start, bounds.end);
        self.tell_origin(hazard, image, tag).then(image, 0, extent)
    }

    pub(super) fn frozen_write(&self, image: &Image, access: Access) -> Hazard {
        let (message, note, help) = if image.heap.frozen.own().contains(access.bytes.start) {
            let note = "equal literals are one object, so every use of this one would see the change";
            (
                "write into a string literal",
                note,
                "write into a copy: `stackalloc char[n]`, a `char[]`, or `string.Create`",
            )
        } else {
            let note = "the data is part of the assembly: every use shares it, and .NET may map it read-only";
            (
                "write into the data of a UTF-8 literal or constant span",
                note,
                "write into a copy, such as `ToArray()` gives",
            )
        };
        Hazard::new(HazardKind::FrozenWrite, message.into(), access.label(), help).then(image, 0, note)
    }

    /// `address` is where the value is read from or put, or null if it is on the evaluation stack.
    pub fn hidden_reference(&self, image: &Image, tag: Tag, address: Address) -> Hazard {
        let message = "a reference to a movable object was kept where the collector does not look".to_owned();
        let label = match address {
            Address::NULL => "the number is used as a reference here".to_owned(),
            _ => format!("the value at {address} is used as a reference here"),
        };
        let help = "keep a `GCHandle` in that place (`GCHandle.ToIntPtr`, `FromIntPtr`), and not the reference itself";
        self.tell_unpinning(Hazard::new(HazardKind::HiddenReference, message, label, help), image, tag)
    }

    pub fn check_free(&self, image: &Image, start: Address, tag: Tag, allocator: Allocator) -> Option<Hazard> {
        let hazard = |message: String, help: String| {
            Hazard::new(HazardKind::InvalidFree, message, format!("frees {start}"), help)
        };
        let record = &self.records[tag];
        if matches!(record.what, What::Block { .. }) && !record.is_valid {
            let help = "give the block one owner, and clear the pointer when freeing it; copies of the pointer are not cleared";
            let hazard = self.tell_origin(hazard("a native block is freed twice".into(), help.into()), image, tag);
            return Some(self.tell_end(hazard, image, record));
        }
        let Some(block) = image.heap.native.starting_at(start) else {
            let (message, tag) = match image.heap.native.containing(start) {
                Some(block) => (
                    format!("a pointer {} into a native block is freed", bytes(start - block.extent.start)),
                    self.blocks[&block.extent.start],
                ),
                None if matches!(record.what, What::Unknown) => {
                    ("something is freed that is no live native block".into(), tag)
                }
                None => (
                    format!("a pointer into {} is freed, and no native block starts there", self.subject(image, tag)),
                    tag,
                ),
            };
            let help = "free only the very pointer that an allocator returned";
            return Some(self.tell_origin(hazard(message, help.into()), image, tag));
        };
        let ((allocate, right), (_, wrong)) = (block.allocator.methods(), allocator.methods());
        let found = if block.allocator != allocator {
            hazard(format!("a block from `{allocate}` is given to `{wrong}`"), format!("use `{right}`"))
        } else {
            image.heap.frozen.overlapping(block.extent)?;
            hazard(
                "a block is freed while it is a registered frozen segment".into(),
                "call `GC._UnregisterFrozenSegment` first".into(),
            )
        };
        Some(self.tell_origin(found, image, self.blocks[&start]))
    }

    pub(super) fn invalid_handle(&self, image: &Image, tag: Tag, is_freeing: bool) -> Hazard {
        let (message, label) = match is_freeing {
            true => ("a `GCHandle` is freed twice", "freed again here"),
            false => ("a `GCHandle` is used after it was freed", "used here"),
        };
        let help = "`GCHandle` and `MemoryHandle` are structs, and freeing one copy does not clear the others: give the handle one owner";
        let record = &self.records[tag];
        Hazard::new(HazardKind::InvalidHandle, message.into(), label, help)
            .then_if_known(image, record.began, "the handle was allocated here")
            .then_if_known(image, record.ended, "it was freed here")
    }

    pub(super) fn leaked_pin(&self, image: &Image, tag: Tag, handle: Handle) -> Hazard {
        let target = image.heap.shapes.read(&image.memory, image.memory.pointer(handle.slot));
        let pinned = target.map_or("nothing".to_owned(), |(shape, _)| format!("a `{}`", image.types.display(shape.ty)));
        let help = "free it on every path, as in a `finally`: until then its object can neither move nor die";
        let message = "a pinned `GCHandle` is never freed".to_owned();
        let hazard = Hazard::new(
            HazardKind::LeakedPin,
            message,
            format!("this handle still pins {pinned} when the program ends"),
            help,
        );
        Hazard { site: image.site(self.records[tag].began), ..hazard }
    }

    /// One for each place that allocated any.
    pub(super) fn leaked_blocks(&self, image: &Image) -> impl Iterator<Item = Hazard> {
        let mut by_site: IndexMap<SiteNumber, Vec<Extent>> = IndexMap::new();
        for record in self.blocks.values().map(|&tag| &self.records[tag]) {
            by_site.entry(record.began).or_default().push(record.bounds);
        }
        by_site.into_iter().map(|(site, blocks)| {
            let total = bytes(blocks.iter().map(|block| block.size()).sum());
            let label = match blocks[..] {
                [only] => format!("{total} at {}", only.start),
                _ => format!("{total} in {} blocks, the first at {}", blocks.len(), blocks[0].start),
            };
            let free = image.heap.native.starting_at(blocks[0].start).map_or("", |block| block.allocator.methods().1);
            let hazard = Hazard::new(
                HazardKind::LeakedMemory,
                "native memory is never freed".into(),
                label,
                format!("give it to `{free}`"),
            );
            Hazard { site: image.site(site), ..hazard }
        })
    }
}

fn tell_finalizer(hazard: Hazard, image: &Image, owner: &Owner, freed: SiteNumber) -> Hazard {
    let name = image.types.display(owner.ty);
    hazard
        .then_if_known(image, owner.born, format!("its owner, a `{name}`, was allocated here"))
        .then_if_known(image, owner.last_used, "the owner was last used here")
        .then_if_known(image, owner.collected, "a collection here found the owner dead")
        .then(image, freed, format!("the finalizer `{name}::Finalize` freed the memory here"))
}
