//! The stories of blocks and handles that are freed wrongly, or never.

use indexmap::IndexMap;

use super::bytes;
use crate::check::records::What;
use crate::check::{Checker, Hazard, HazardKind, SiteNumber, Tag};
use crate::heap::Handle;
use crate::memory::{Address, Allocator, Extent};
use crate::runtime::Runtime;

fn invalid_free(message: impl Into<String>, help: impl Into<String>) -> Hazard {
    Hazard::new(
        HazardKind::InvalidFree,
        message.into(),
        "it is freed here",
        help,
    )
}

impl Checker {
    pub fn check_free(
        &self,
        runtime: &Runtime,
        start: Address,
        tag: Tag,
        allocator: Allocator,
    ) -> Option<Hazard> {
        // The address may have been given out again, which only the pointer's own tag can tell.
        let is_stale = matches!(self.records[tag].what, What::Block) && !self.records[tag].is_valid;
        let block = if is_stale && !self.has_crossed(runtime, tag, start) {
            tag
        } else {
            self.block_around(start)
        };
        if !self.records[block].is_valid {
            let help = "give the block one owner, and clear the pointer when freeing it; copies of the pointer are not cleared";
            return Some(self.freed_twice(
                invalid_free("a native block is freed twice", help),
                runtime,
                block,
            ));
        }
        let Some(live) = runtime.heap.native.starting_at(start) else {
            let help = "free only the very pointer that an allocator returned";
            let (message, origin) = match (block, &self.records[tag].what) {
                (Tag::NONE, What::Unknown) => (
                    format!("{start} is freed, and no native block starts there"),
                    tag,
                ),
                (Tag::NONE, What::Handle { .. }) => (
                    "a `GCHandle` is freed as if it were a native block".into(),
                    tag,
                ),
                (Tag::NONE, What::Block) => (
                    "a pointer that has left its native block is freed".into(),
                    tag,
                ),
                (Tag::NONE, _) => (
                    format!("a pointer into {} is freed", self.subject(runtime, tag)),
                    tag,
                ),
                _ => {
                    let offset = bytes(start - self.records[block].bounds.start);
                    (
                        format!("a pointer {offset} into a native block is freed"),
                        block,
                    )
                }
            };
            return Some(self.tell_origin(invalid_free(message, help), runtime, origin));
        };
        let (allocate, right) = live.allocator.methods();
        let (_, wrong) = allocator.methods();
        let hazard = if live.allocator != allocator {
            invalid_free(
                format!("a block from `{allocate}` is given to `{wrong}`"),
                format!("use `{right}`"),
            )
        } else {
            runtime.heap.frozen.overlapping(live.extent)?;
            let help = "call `GC._UnregisterFrozenSegment` first";
            invalid_free(
                "a block is freed while it is a registered frozen segment",
                help,
            )
        };
        Some(self.tell_origin(hazard, runtime, block))
    }

    fn freed_twice(&self, hazard: Hazard, runtime: &Runtime, tag: Tag) -> Hazard {
        let help = match self.finalizing {
            Some(_) => {
                "a finalizer frees it again: have `Dispose` clear the field, and call `GC.SuppressFinalize`".into()
            }
            None => hazard.help.clone(),
        };
        let told = self.tell_origin(hazard, runtime, tag);
        let told = if tag == Tag::NONE {
            told
        } else {
            self.tell_end(told, runtime, &self.records[tag], "first freed here")
        };
        Hazard {
            label: "freed again here".into(),
            help,
            ..told
        }
    }

    pub(in crate::check) fn invalid_handle(
        &self,
        runtime: &Runtime,
        tag: Tag,
        is_freeing: bool,
    ) -> Hazard {
        let help = "`GCHandle` and `MemoryHandle` are structs, and freeing one copy does not clear the others: give the handle one owner";
        let hazard = |message: &str| {
            Hazard::new(HazardKind::InvalidHandle, message.into(), "used here", help)
        };
        let tag = if matches!(self.records[tag].what, What::Handle { .. }) {
            tag
        } else {
            Tag::NONE
        };
        if is_freeing {
            return self.freed_twice(hazard("a `GCHandle` is freed twice"), runtime, tag);
        }
        let told = self.tell_origin(
            hazard("a `GCHandle` is used after it was freed"),
            runtime,
            tag,
        );
        if tag == Tag::NONE {
            told
        } else {
            self.tell_end(told, runtime, &self.records[tag], "it was freed here")
        }
    }

    pub(in crate::check) fn leaked_pin(
        &self,
        runtime: &Runtime,
        tag: Tag,
        handle: Handle,
    ) -> Hazard {
        let target = runtime
            .heap
            .shapes
            .read(&runtime.memory, runtime.memory.pointer(handle.slot));
        let pinned = target.map_or("nothing".to_owned(), |(shape, _)| {
            format!("a `{}`", runtime.types.display(shape.ty))
        });
        let help = "free it on every path, as in a `finally`: until then its object can neither move nor die";
        let message = "a pinned `GCHandle` is never freed".to_owned();
        let hazard = Hazard::new(
            HazardKind::LeakedPin,
            message,
            format!("this handle still pins {pinned} when the program ends"),
            help,
        );
        Hazard {
            site: runtime.site(self.records[tag].began),
            ..hazard
        }
    }

    /// One for each place that allocated any.
    pub(in crate::check) fn leaked_blocks(
        &self,
        runtime: &Runtime,
    ) -> impl Iterator<Item = Hazard> {
        let mut by_site: IndexMap<SiteNumber, Vec<Extent>> = IndexMap::new();
        for record in self
            .blocks
            .values()
            .map(|&tag| &self.records[tag])
            .filter(|record| record.is_valid)
        {
            by_site.entry(record.began).or_default().push(record.bounds);
        }
        by_site.into_iter().map(|(site, blocks)| {
            let total = bytes(blocks.iter().map(|block| block.size()).sum());
            let label = match blocks[..] {
                [only] => format!("{total} at {}", only.start),
                _ => format!(
                    "{total} in {} blocks, the first at {}",
                    blocks.len(),
                    blocks[0].start
                ),
            };
            let free = runtime
                .heap
                .native
                .starting_at(blocks[0].start)
                .map_or("", |block| block.allocator.methods().1);
            let hazard = Hazard::new(
                HazardKind::LeakedMemory,
                "native memory is never freed".into(),
                label,
                format!("give it to `{free}`"),
            );
            Hazard {
                site: runtime.site(site),
                ..hazard
            }
        })
    }
}
