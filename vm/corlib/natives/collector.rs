//! What `GC`, `GCHandle` and the weak references ask of the heap.

use crate::exec::{NativeCall, NativeResult, Natives, Trap};
use crate::heap::{Census, Collection, Finalizer, Handle, HandleKind, Heap, OLDEST, Reason};
use crate::memory::Address;
use crate::types::ExceptionKind;

pub(super) const NATIVES: Natives = &[
    ("System.Host::Collect", collect),
    ("System.Host::Generation", |call| {
        call.ret(
            call.machine
                .runtime
                .heap
                .generation_of(call.address(0))
                .map_or(i32::MAX, i32::from),
        )
    }),
    ("System.Host::HeapCounter", counter),
    (
        "System.Host::CompactLargeObjectsOnce",
        compact_large_objects_once,
    ),
    ("System.Host::DescribeCollection", describe_collection),
    ("System.Host::PostponeCollections", |call| {
        let bytes = call.u64(0);
        let has_room = call.machine.runtime.heap.postpone_collections(bytes);
        call.ret(has_room)
    }),
    ("System.Host::KeepAlive", |_| Ok(())),
    ("System.Host::SuppressFinalize", suppress_finalize),
    ("System.Host::ReRegisterForFinalize", register_for_finalize),
    ("System.Host::NextToFinalize", next_to_finalize),
    ("System.Host::NewFrozenEmptyArray", new_frozen_empty_array),
    (
        "System.Host::RegisterFrozenSegment",
        register_frozen_segment,
    ),
    (
        "System.Host::UnregisterFrozenSegment",
        unregister_frozen_segment,
    ),
    ("System.Host::NewHandle", new_handle),
    ("System.Host::NewOwnedHandle", new_owned_handle),
    ("System.Host::NewDependentHandle", |call| {
        add_handle(
            call,
            HandleKind::Dependent,
            call.address(1),
            call.address(0),
        )
    }),
    ("System.Host::HandleOwner", handle_owner),
    ("System.Host::DisownHandle", disown_handle),
    ("System.Host::HandleTarget", handle_target),
    ("System.Host::SetHandleTarget", set_handle_target),
    ("System.Host::FreeHandle", free_handle),
];

fn collect(call: &mut NativeCall) -> NativeResult {
    let generation = call.i32(0).clamp(0, OLDEST.into()) as u8;
    call.machine
        .collect(generation, Reason::Requested)
        .map(drop)
}

/// In the order of the library's `HeapCounter`.
fn counter(call: &mut NativeCall) -> NativeResult {
    let heap = &call.machine.runtime.heap;
    let value = match call.i32(0) {
        0 => heap.collection_count(call.i32(1).clamp(0, OLDEST.into()) as u8),
        1 => heap.bytes_allocated(),
        2 => heap.bytes_in_use(),
        3 => heap.settings().max_heap,
        _ => heap.compacts_large_once.into(),
    };
    call.ret(value)
}

/// In the order of the figures in the library's `GCMemoryInfo`.
fn describe_collection(call: &mut NativeCall) -> NativeResult {
    let young = call.bool(0);
    let full = call.bool(1);
    let census = call.machine.runtime.heap.census(|collection| {
        if collection.generation == OLDEST {
            full
        } else {
            young
        }
    });
    let Some(&Census {
        collection,
        awaiting_finalizers,
        before,
        after,
    }) = census
    else {
        return Ok(());
    };
    let Collection {
        number,
        generation,
        bytes_after,
        objects_pinned,
        ..
    } = collection;
    let mut figures = vec![
        number,
        generation.into(),
        bytes_after,
        objects_pinned,
        awaiting_finalizers,
    ];
    for (before, after) in before.into_iter().zip(after) {
        figures.extend([
            before.size,
            before.fragmentation,
            after.size,
            after.fragmentation,
        ]);
    }
    call.write_bytes(2, bytemuck::cast_slice(&figures))
        .map(drop)
}

fn compact_large_objects_once(call: &mut NativeCall) -> NativeResult {
    call.machine.runtime.heap.compacts_large_once = call.bool(0);
    Ok(())
}

/// The argument, if it is an object that the collector would finalize.
fn finalizable(call: &NativeCall) -> Result<Option<Address>, Trap> {
    let object = call.address(0);
    let runtime = &call.machine.runtime;
    call.machine.type_of(object)?;
    let has_finalizer = runtime
        .heap
        .shapes
        .read(&runtime.memory, object)?
        .0
        .finalizer
        != Finalizer::None;
    Ok((has_finalizer && runtime.heap.is_object(object)).then_some(object))
}

fn suppress_finalize(call: &mut NativeCall) -> NativeResult {
    let object = finalizable(call)?;
    let runtime = &mut call.machine.runtime;
    Ok(object.map_or(Ok(()), |object| {
        runtime
            .heap
            .headers
            .suppress_finalizer(&mut runtime.memory, object)
    })?)
}

fn register_for_finalize(call: &mut NativeCall) -> NativeResult {
    let object = finalizable(call)?;
    let runtime = &mut call.machine.runtime;
    if let Some(object) = object.filter(|&object| {
        !runtime
            .heap
            .headers
            .restore_finalizer(&mut runtime.memory, object)
    }) {
        let generation = runtime.heap.generation_of(object).unwrap_or(OLDEST);
        runtime.heap.finalization.register(object, generation);
    }
    Ok(())
}

fn next_to_finalize(call: &mut NativeCall) -> NativeResult {
    let runtime = &mut call.machine.runtime;
    let next = runtime.heap.finalization.next(&mut runtime.memory);
    call.machine
        .tell_checker(|checker, runtime, _| checker.finalizer_starts(runtime, next));
    call.ret_address(next.unwrap_or_default())
}

fn new_frozen_empty_array(call: &mut NativeCall) -> NativeResult {
    let table = call.address(0);
    let runtime = &mut call.machine.runtime;
    let Heap { shapes, frozen, .. } = &mut runtime.heap;
    // With no elements it holds no references, which nothing frozen may.
    let is_array = shapes
        .get(table)
        .is_some_and(|shape| shape.element_size > 0);
    let array = if is_array {
        frozen.allocate(&mut runtime.memory, shapes, table, 0)
    } else {
        None
    };
    call.ret_address(array.unwrap_or_default())
}

fn register_frozen_segment(call: &mut NativeCall) -> NativeResult {
    let start = call.address(0);
    let size = call.i64(1);
    let runtime = &mut call.machine.runtime;
    match runtime
        .heap
        .frozen
        .register(&runtime.memory.map, start, size)
    {
        Ok(segment) => call
            .set_out(2, segment.handle.0)
            .and_then(|()| call.ret_null()),
        Err(error) => call.ret_str(&error.to_string()),
    }
}

fn unregister_frozen_segment(call: &mut NativeCall) -> NativeResult {
    let handle = call.address(0);
    let was_registered = call.machine.runtime.heap.frozen.unregister(handle);
    call.ret(was_registered)
}

fn add_handle(
    call: &mut NativeCall,
    kind: HandleKind,
    target: Address,
    owner: Address,
) -> NativeResult {
    let runtime = &mut call.machine.runtime;
    let handle = runtime
        .heap
        .handles
        .add(&mut runtime.memory, kind, target, owner)
        .ok_or_else(|| call.machine.out_of_memory())?;
    // The collector frees a weak reference's handle by itself, so the program cannot misuse it.
    let tag = match (kind, owner) {
        (HandleKind::Dependent, _) | (_, Address::NULL) => call
            .machine
            .tell_checker(|checker, runtime, site| checker.handle_allocated(runtime, handle, site)),
        _ => None,
    };
    call.ret_tagged(handle.value().0, tag)
}

fn new_handle(call: &mut NativeCall) -> NativeResult {
    let kind = match call.i32(1) {
        0 => HandleKind::Weak,
        1 => HandleKind::WeakTrackResurrection,
        2 => HandleKind::Normal,
        _ => HandleKind::Pinned,
    };
    add_handle(call, kind, call.address(0), Address::NULL)
}

fn new_owned_handle(call: &mut NativeCall) -> NativeResult {
    let kind = if call.bool(2) {
        HandleKind::WeakTrackResurrection
    } else {
        HandleKind::Weak
    };
    add_handle(call, kind, call.address(1), call.address(0))
}

/// The first argument. `None` if `check` has found it freed, and is to go on.
fn handle(call: &NativeCall, is_freeing: bool) -> Result<Option<Handle>, Trap> {
    let value = call.address(0);
    let tag = call.tag(0);
    if !call
        .machine
        .ask_checker(|checker, runtime| checker.check_handle(runtime, value, tag, is_freeing))?
    {
        return Ok(None);
    }
    let found = call.machine.runtime.heap.handles.find(value);
    found.map(Some).ok_or_else(|| {
        Trap::throw(
            ExceptionKind::InvalidOperation,
            "Handle is not initialized.",
        )
    })
}

fn handle_target(call: &mut NativeCall) -> NativeResult {
    let target =
        handle(call, false)?.map(|handle| call.machine.runtime.memory.pointer(handle.slot));
    call.ret_address(target.unwrap_or_default())
}

fn set_handle_target(call: &mut NativeCall) -> NativeResult {
    let (Some(handle), target) = (handle(call, false)?, call.address(1)) else {
        return Ok(());
    };
    if handle.is_orphaned {
        return Err(Trap::throw(
            ExceptionKind::InvalidOperation,
            "Handle is not initialized.",
        ));
    }
    let runtime = &mut call.machine.runtime;
    runtime
        .heap
        .handles
        .set(&mut runtime.memory, handle, target);
    call.machine
        .tell_checker(|checker, runtime, site| checker.handle_changed(runtime, handle, site));
    Ok(())
}

fn handle_owner(call: &mut NativeCall) -> NativeResult {
    let owner = handle(call, false)?.map(|handle| handle.owner);
    call.ret_address(owner.unwrap_or_default())
}

fn disown_handle(call: &mut NativeCall) -> NativeResult {
    let Some(handle) = handle(call, false)? else {
        return Ok(());
    };
    let runtime = &mut call.machine.runtime;
    runtime.heap.handles.set(
        &mut runtime.memory,
        Handle {
            owner: Address::NULL,
            ..handle
        },
        Address::NULL,
    );
    Ok(())
}

fn free_handle(call: &mut NativeCall) -> NativeResult {
    let Some(handle) = handle(call, true)? else {
        return Ok(());
    };
    let runtime = &mut call.machine.runtime;
    runtime.heap.handles.free(&mut runtime.memory, handle);
    call.machine
        .tell_checker(|checker, runtime, site| checker.handle_freed(runtime, handle, site));
    Ok(())
}
