//! Shares out the address space for the stacks of all threads but the main one.

use crate::memory::{Extent, FreeList, Map, USUAL_FRAME};

/// What a thread gets once the large stacks are gone. Ten thousand fit beside those.
const SMALL_STACK: u64 = 512 << 10;
/// Stacks as large as the main thread's may take up one part in so many of the room.
const PARTS_OF_ROOM: u64 = 8;
const ALIGNMENT: u64 = 16;

pub struct StackRoom {
    of_finalizer: Extent,
    free: FreeList,
    large_stack: u64,
    room_for_large_stacks: u64,
}

impl StackRoom {
    pub fn new(map: &Map) -> Self {
        let of_finalizer = Extent::sized(map.other_stacks.start, map.max_stack() + USUAL_FRAME);
        let rest = Extent::new(of_finalizer.end, map.other_stacks.end);
        Self {
            of_finalizer,
            free: FreeList::new(rest),
            large_stack: map.max_stack(),
            room_for_large_stacks: rest.size() / PARTS_OF_ROOM,
        }
    }

    pub fn of_finalizer(&self) -> Extent {
        self.of_finalizer
    }

    /// `wanted` is zero if the program does not say. Frames differ in size from .NET's, so no wish
    /// makes a stack smaller than the small ones.
    pub fn take(&mut self, wanted: u64) -> Option<Extent> {
        let has_large_stack = self.free.in_use() + self.large_stack <= self.room_for_large_stacks;
        let size = match wanted {
            0 if has_large_stack => self.large_stack,
            0 => SMALL_STACK.min(self.large_stack),
            _ => wanted.max(SMALL_STACK).next_multiple_of(ALIGNMENT),
        };
        let size = size + USUAL_FRAME;
        let start = self.free.take(size, ALIGNMENT, ALIGNMENT)?;
        Some(Extent::sized(start, size))
    }

    pub fn give_back(&mut self, stack: Extent) {
        if stack != self.of_finalizer {
            self.free.give_back(stack);
        }
    }
}
