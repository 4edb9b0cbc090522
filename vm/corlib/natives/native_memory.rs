//! The blocks of `NativeMemory` and `Marshal`.

use crate::exec::{Fatal, FatalKind, NativeCall, NativeResult, Natives, Trap};
use crate::heap::{OLDEST, Reason};
use crate::memory::{Allocator, BlockRequest, Extent, NativeBlock};

pub(super) const NATIVES: Natives = &[
    ("System.Host::Allocate", allocate),
    ("System.Host::Free", free),
];

fn allocate(call: &mut NativeCall) -> NativeResult {
    let size = call.u64(1);
    let alignment = call.u64(2);
    let allocator = Allocator::from_code(call.i32(3));
    let old = block_to_free(call, allocator)?;
    if !alignment.is_power_of_two() || size > call.machine.runtime.heap.settings().max_heap {
        return call.ret_null();
    }
    let request = BlockRequest {
        size,
        alignment,
        allocator,
        old_size: old.map(|old| old.extent.size()),
    };
    if let Some(block) = old.and_then(|old| call.machine.runtime.heap.resize_native(old, request)) {
        let tag = call
            .machine
            .tell_checker(|checker, _, _| checker.block_resized(block));
        return call.ret_tagged(block.start.0, tag);
    }
    let Some(block) = take(call, request)? else {
        return call.ret_null();
    };
    if call.bool(4) {
        call.machine.runtime.memory.clear(block);
    }
    if let Some(old) = old {
        call.machine
            .copy(old.extent.start, block.start, size.min(old.extent.size()))?;
        release(call, old);
    }
    let tag = call
        .machine
        .tell_checker(|checker, _, site| checker.block_allocated(block, site));
    call.ret_tagged(block.start.0, tag)
}

/// Managed garbage counts against the same limit, so it goes before the answer is no.
fn take(call: &mut NativeCall, request: BlockRequest) -> Result<Option<Extent>, Trap> {
    if let Some(block) = call.machine.runtime.heap.allocate_native(request) {
        return Ok(Some(block));
    }
    call.machine.collect(OLDEST, Reason::Limit)?;
    Ok(call.machine.runtime.heap.allocate_native(request))
}

fn free(call: &mut NativeCall) -> NativeResult {
    block_to_free(call, Allocator::from_code(call.i32(1)))?.inspect(|&block| release(call, block));
    Ok(())
}

/// The block that the first argument starts, unless that is null.
fn block_to_free(call: &mut NativeCall, allocator: Allocator) -> Result<Option<NativeBlock>, Trap> {
    let start = call.address(0);
    let tag = call.tag(0);
    if start.is_null() {
        return Ok(None);
    }
    let is_sound = call
        .machine
        .ask_checker(|checker, runtime| checker.check_free(runtime, start, tag, allocator))?;
    match call.machine.runtime.heap.native.starting_at(start) {
        // To go on after a hazard, only a block that went to the wrong allocator is freed.
        block if !is_sound => Ok(block.filter(|block| block.allocator != allocator)),
        None => {
            let message = format!(
                "{start} is freed, but no native block starts there: it is free already, or never was one"
            );
            Err(Fatal::new(FatalKind::Aborted, message)
                .with_help("`cilvm check` tells where the pointer came from")
                .into())
        }
        block => Ok(block),
    }
}

fn release(call: &mut NativeCall, block: NativeBlock) {
    call.machine.runtime.heap.native.free(block);
    call.machine
        .tell_checker(|checker, _, site| checker.block_freed(block.extent.start, site));
}
