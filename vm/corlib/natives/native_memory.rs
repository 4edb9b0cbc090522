//! The blocks of `NativeMemory` and `Marshal`.

use crate::check::{HazardKind, Source};
use crate::exec::native::{Native, NativeCall, Pointer, natives, shared_enum};
use crate::exec::{Fatal, FatalKind, Trap};
use crate::heap::{OLDEST, Reason};
use crate::memory::{Allocator, BlockRequest, Extent};

const FREED_BY_MARSHALLER: &str = "the marshaller frees a string, array or object that native code gives back: if that is not the caller's, declare it as `nint` and copy it, as with `Marshal.PtrToStringUTF8`";

pub const NATIVES: &[Native] = natives! {
    "System.Host" {
        Allocate => allocate,
        Free => free,
    }
};

shared_enum! {
    impl Allocator as "System.Allocator" {
        NativeMemory = 0,
        Aligned = 1,
        HGlobal = 2,
        CoTaskMem = 3,
        Malloc = 4,
    }
}

/// Resizes `old` unless that is null. Gives null when memory has run out.
fn allocate(
    call: &mut NativeCall,
    old: Pointer,
    size: usize,
    alignment: usize,
    allocator: Allocator,
    is_zeroed: bool,
) -> Result<Pointer, Trap> {
    let old = block_to_free(call, old, allocator)?;
    let request = BlockRequest {
        size: size as u64,
        alignment: alignment as u64,
        allocator,
        old_size: old.map(|old| old.size()),
    };
    let heap = &mut call.machine.runtime.heap;
    if !alignment.is_power_of_two() || request.size > heap.settings().max_heap {
        return Ok(Pointer::NULL);
    }
    if let Some(old) = old
        && let Some(block) = heap.resize_native(old, request)
    {
        let tag = call
            .machine
            .tell_checker(|checker, _, _| checker.block_resized(block));
        let grown = Extent::new(old.end.min(block.end), block.end);
        mark_unwritten(call, grown, allocator);
        return Ok(Pointer::new(block.start, tag));
    }
    let Some(block) = allocate_or_collect(call, request)? else {
        return Ok(Pointer::NULL);
    };
    if is_zeroed {
        call.machine.runtime.memory.clear(block);
    } else {
        mark_unwritten(call, block, allocator);
    }
    if let Some(old) = old {
        let kept_size = request.size.min(old.size());
        call.machine.copy(old.start, block.start, kept_size)?;
        release(call, old)?;
    }
    let stack = call.machine.stack_for_leak(HazardKind::LeakedMemory);
    let tag = call.machine.tell_checker(|checker, _, site| {
        checker.block_allocated(block, request.alignment, site, stack)
    });
    Ok(Pointer::new(block.start, tag))
}

/// What the libraries allocate for themselves counts as written.
fn mark_unwritten(call: &mut NativeCall, bytes: Extent, allocator: Allocator) {
    let is_asked_for = |method: &str| allocator == Allocator::Malloc || method.contains("lloc");
    if call
        .machine
        .method_asked_of_library()
        .is_some_and(is_asked_for)
    {
        call.machine.tell_checker(|checker, _, site| {
            checker.mark_unwritten(bytes, Source::NativeBlock, site)
        });
    }
}

/// Managed garbage counts against the same limit, so it is collected before a request is refused.
#[inline(always)]
fn allocate_or_collect(
    call: &mut NativeCall,
    request: BlockRequest,
) -> Result<Option<Extent>, Trap> {
    if let Some(block) = call.machine.runtime.heap.allocate_native(request) {
        return Ok(Some(block));
    }
    call.machine.collect(OLDEST, Reason::Limit)?;
    Ok(call.machine.runtime.heap.allocate_native(request))
}

fn free(call: &mut NativeCall, start: Pointer, allocator: Allocator) -> Result<(), Trap> {
    if let Some(block) = block_to_free(call, start, allocator)? {
        release(call, block)?;
    }
    Ok(())
}

/// The block that starts at the pointer. `None` for null, and for a bad pointer that `check` has
/// reported and is to go on from.
#[inline(always)]
fn block_to_free(
    call: &mut NativeCall,
    pointer: Pointer,
    allocator: Allocator,
) -> Result<Option<Extent>, Trap> {
    let start = pointer.address;
    if start.is_null() {
        return Ok(None);
    }
    let is_sound = call.machine.ask_checker(|checker, runtime| {
        let hazard = checker.check_free(runtime, start, pointer.tag, allocator)?;
        let callee = runtime
            .types
            .library_callee(call.machine.call_sites().map(|site| site.method));
        let is_marshalled =
            callee.is_some_and(|it| runtime.types.method(it).declaration.is_foreign());
        Some(match allocator {
            Allocator::CoTaskMem if is_marshalled => hazard.with_help(FREED_BY_MARSHALLER),
            _ => hazard,
        })
    })?;
    let block = call.machine.runtime.heap.native.starting_at(start);
    if !is_sound {
        // To go on after a hazard, only a block that went to the wrong allocator is freed.
        let misdirected = block.filter(|block| !allocator.can_free(block.allocator));
        return Ok(misdirected.map(|block| block.extent));
    }
    if block.is_none() {
        let message = format!(
            "{start} is freed, but no native block starts there: \
             it is free already, or never was one"
        );
        let help = "`cilvm check` tells where the pointer came from";
        return Err(Fatal::new(FatalKind::Aborted, message)
            .with_help(help)
            .into());
    }
    Ok(block.map(|block| block.extent))
}

#[inline(always)]
fn release(call: &mut NativeCall, block: Extent) -> Result<(), Trap> {
    call.machine.watch_free(block)?;
    call.machine.tell_and_report(|checker, runtime, site| {
        checker.confirm_suspect(runtime, block.start, site)
    })?;
    call.machine.runtime.heap.native.free(block.start);
    call.machine
        .tell_checker(|checker, _, site| checker.block_freed(block.start, site));
    Ok(())
}
