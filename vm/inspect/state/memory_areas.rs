//! The parts of the program's address space, and how full each is.

use super::view::HeapView;
use crate::heap::Region;
use crate::memory::{Address, Extent, FUNCTIONS, METHOD_TABLES};
use crate::runtime::ThreadId;

/// A part of the address space that is reserved for one purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryArea {
    /// What it is for.
    pub purpose: MemoryPurpose,
    /// Its first byte.
    pub start: Address,
    /// The bytes that it may grow to.
    pub reserved: u64,
    /// The bytes in use. For a heap of objects, that is up to the end of the last, with the gaps.
    pub used: u64,
}

/// The sorts of [`MemoryArea`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MemoryPurpose {
    /// What objects start with a pointer to.
    MethodTables,
    /// The addresses that `ldftn` gives.
    FunctionPointers,
    /// The slots of GC handles.
    Handles,
    /// Static fields and `.data`.
    Statics,
    /// The main thread's frames. The blocks of `localloc` lie at its other end, and do not count as used.
    Stack,
    /// Objects. A segment that the program has registered is not part of the frozen heap's area.
    Heap(Region),
    /// The blocks of `NativeMemory` and `Marshal`.
    NativeBlocks,
}

impl HeapView<'_> {
    /// In order of address.
    pub fn memory_areas(self) -> Vec<MemoryArea> {
        use MemoryPurpose::{
            FunctionPointers, Handles, Heap, MethodTables, NativeBlocks, Stack, Statics,
        };
        let runtime = &self.0.runtime;
        let heap = &runtime.heap;
        let map = runtime.memory.map;
        let mut areas = Vec::new();
        let mut add = |purpose: MemoryPurpose, extent: Extent, used: u64| {
            areas.push(MemoryArea {
                purpose,
                start: extent.start,
                reserved: extent.size(),
                used,
            });
        };
        for (purpose, table, count) in [
            (MethodTables, METHOD_TABLES, runtime.method_table_count()),
            (FunctionPointers, FUNCTIONS, runtime.functions.count()),
        ] {
            let extent = Extent::new(table.address(0), table.address(table.capacity()));
            add(purpose, extent, table.address(count) - extent.start);
        }
        let handle_bytes = heap.handles.iter().count() * size_of::<Address>();
        add(Handles, map.handles, handle_bytes as u64);
        add(
            Statics,
            map.statics,
            runtime.statics.end() - map.statics.start,
        );
        let innermost = self.0.frames_of(ThreadId::MAIN).next();
        let top = innermost.map_or(map.stack.start, |frame| frame.fp + frame.info.size.into());
        add(Stack, map.stack, top - map.stack.start);
        for (region, extent) in [
            (Region::Frozen, map.frozen),
            (Region::Small, map.small),
            (Region::Large, map.large),
            (Region::Pinned, map.pinned),
        ] {
            add(Heap(region), extent, heap.spread(region).size());
        }
        add(NativeBlocks, map.native, heap.native.in_use());
        areas
    }
}
