//! What `GC` asks of the heap: collections and their figures, finalization, and frozen objects.

use bytemuck::{Pod, Zeroable};

use crate::exec::Trap;
use crate::exec::native::{
    Native, NativeCall, Object, ObjectArgument, Out, Span, natives, shared_enum,
};
use crate::heap::{Census, Finalizer, Heap, OLDEST, Reason};
use crate::memory::Address;

pub const NATIVES: &[Native] = natives! {
    "System.Host" {
        Collect => collect,
        Generation => generation,
        HeapCounter => heap_counter,
        CompactLargeObjectsOnce => compact_large_objects_once,
        DescribeCollection => describe_collection,
        PostponeCollections => postpone_collections,
        KeepAlive => keep_alive,
        SuppressFinalize => suppress_finalize,
        ReRegisterForFinalize => register_for_finalize,
        NextToFinalize => next_to_finalize,
        NewFrozenEmptyArray => new_frozen_empty_array,
        RegisterFrozenSegment => register_frozen_segment,
        UnregisterFrozenSegment => unregister_frozen_segment,
    }
};

fn nearest_generation(generation: i32) -> u8 {
    generation.clamp(0, OLDEST.into()) as u8
}

fn collect(call: &mut NativeCall, generation: i32) -> Result<(), Trap> {
    call.machine
        .collect(nearest_generation(generation), Reason::Requested)?;
    Ok(())
}

fn generation(call: &mut NativeCall, object: ObjectArgument) -> i32 {
    /// What .NET says of an object that is never collected.
    const NO_GENERATION: i32 = i32::MAX;
    let generation = call
        .machine
        .runtime
        .heap
        .generation_of(object.address(call));
    generation.map_or(NO_GENERATION, i32::from)
}

shared_enum! {
    enum HeapCounter as "System.HeapCounter" {
        Collections,
        BytesAllocated,
        BytesOfThread,
        BytesInUse,
        Limit,
        CompactsLargeObjects,
    }
}

fn heap_counter(call: &mut NativeCall, counter: HeapCounter, generation: i32) -> i64 {
    let heap = &call.machine.runtime.heap;
    let count = match counter {
        HeapCounter::Collections => heap.collection_count(nearest_generation(generation)),
        HeapCounter::BytesAllocated => heap.bytes_allocated(),
        HeapCounter::BytesOfThread => call.machine.bytes_allocated_by_thread(),
        HeapCounter::BytesInUse => heap.bytes_in_use(),
        HeapCounter::Limit => heap.settings().max_heap,
        HeapCounter::CompactsLargeObjects => heap.compacts_large_once.into(),
    };
    count as i64
}

fn compact_large_objects_once(call: &mut NativeCall, is_enabled: bool) {
    call.machine.runtime.heap.compacts_large_once = is_enabled;
}

/// The three generations, the large object heap and the pinned heap.
pub const HEAP_PARTS: usize = 5;

/// Laid out as the library's struct of this name, which the parts' figures follow.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct CollectionFigures {
    pub index: u64,
    pub generation: u64,
    pub promoted_bytes: u64,
    pub pinned_objects: u64,
    pub awaiting_finalizers: u64,
}

/// Laid out as `GCGenerationInfo`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct PartFigures {
    pub size_before: u64,
    pub fragmentation_before: u64,
    pub size_after: u64,
    pub fragmentation_after: u64,
}

fn describe_collection(
    call: &mut NativeCall,
    wants_young: bool,
    wants_full: bool,
    destination: Span<u8>,
) -> Result<(), Trap> {
    let census = call.machine.runtime.heap.census(|collection| {
        if collection.generation == OLDEST {
            wants_full
        } else {
            wants_young
        }
    });
    match census.map(figures_of) {
        Some(figures) => destination.write_if_fits(call, &figures),
        None => Ok(()),
    }
}

fn figures_of(census: &Census) -> Vec<u8> {
    let totals = CollectionFigures {
        index: census.collection.number,
        generation: census.collection.generation.into(),
        promoted_bytes: census.collection.bytes_after,
        pinned_objects: census.collection.objects_pinned,
        awaiting_finalizers: census.awaiting_finalizers,
    };
    let before: [_; HEAP_PARTS] = census.before;
    let mut bytes = bytemuck::bytes_of(&totals).to_vec();
    for (before, after) in before.into_iter().zip(census.after) {
        bytes.extend_from_slice(bytemuck::bytes_of(&PartFigures {
            size_before: before.size,
            fragmentation_before: before.fragmentation,
            size_after: after.size,
            fragmentation_after: after.fragmentation,
        }));
    }
    bytes
}

fn postpone_collections(call: &mut NativeCall, bytes: i64) -> bool {
    call.machine.runtime.heap.postpone_collections(bytes as u64)
}

/// Being an argument is what keeps the object alive.
fn keep_alive(_object: ObjectArgument) {}

/// Whether the collector would finalize the object. Throws for null.
fn is_finalizable(call: &NativeCall, object: Address) -> Result<bool, Trap> {
    call.machine.type_of(object)?;
    let runtime = &call.machine.runtime;
    let (shape, _) = runtime.heap.shapes.read(&runtime.memory, object)?;
    Ok(shape.finalizer != Finalizer::None && runtime.heap.is_object(object))
}

fn suppress_finalize(call: &mut NativeCall, object: ObjectArgument) -> Result<(), Trap> {
    let object = object.address(call);
    if is_finalizable(call, object)? {
        let runtime = &mut call.machine.runtime;
        runtime
            .heap
            .headers
            .suppress_finalizer(&mut runtime.memory, object)?;
    }
    Ok(())
}

fn register_for_finalize(call: &mut NativeCall, object: ObjectArgument) -> Result<(), Trap> {
    let object = object.address(call);
    if !is_finalizable(call, object)? {
        return Ok(());
    }
    let runtime = &mut call.machine.runtime;
    let was_suppressed = runtime
        .heap
        .headers
        .restore_finalizer(&mut runtime.memory, object);
    if !was_suppressed {
        let generation = runtime.heap.generation_of(object).unwrap_or(OLDEST);
        runtime.heap.finalization.register(object, generation);
    }
    Ok(())
}

fn next_to_finalize(call: &mut NativeCall) -> Option<Object> {
    let runtime = &mut call.machine.runtime;
    let next = runtime.heap.finalization.next(&mut runtime.memory);
    call.machine.scheduler.renew_finalizer_turn();
    call.machine
        .tell_checker(|checker, runtime, _| checker.finalizer_starts(runtime, next));
    next.map(Object)
}

/// Nothing frozen may hold references, and an array with no elements holds none.
fn new_frozen_empty_array(call: &mut NativeCall, table: Address) -> Option<Object> {
    let runtime = &mut call.machine.runtime;
    let Heap { shapes, frozen, .. } = &mut runtime.heap;
    let is_array = shapes.get(table)?.element_size > 0;
    if !is_array {
        return None;
    }
    frozen
        .allocate(&mut runtime.memory, shapes, table, 0)
        .map(Object)
}

/// Gives what is wrong with the segment, if it cannot be registered.
fn register_frozen_segment(
    call: &mut NativeCall,
    start: Address,
    size: isize,
    handle: Out<isize>,
) -> Result<Option<String>, Trap> {
    let runtime = &mut call.machine.runtime;
    match runtime
        .heap
        .frozen
        .register(&runtime.memory.map, start, size as i64)
    {
        Ok(segment) => {
            handle.set(call, segment.handle.0 as isize)?;
            Ok(None)
        }
        Err(error) => Ok(Some(error.to_string())),
    }
}

fn unregister_frozen_segment(call: &mut NativeCall, handle: Address) -> bool {
    call.machine.unregister_frozen_segment(handle)
}
