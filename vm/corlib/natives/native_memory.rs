//! The blocks of `NativeMemory` and `Marshal`.

use crate::exec::{Fatal, FatalKind, NativeCall, NativeResult, Natives, Trap};
use crate::heap::{OLDEST, Reason};
use crate::memory::{Allocator, Extent, NativeBlock};

pub(super) const NATIVES: Natives = &[("System.Host::Allocate", allocate), ("System.Host::Free", free)];

fn allocate(call: &mut NativeCall) -> NativeResult {
    let (size, alignment, allocator) = (call.u64(1), call.u64(2), Allocator::from_code(call.i32(3)));
    let old = block_to_free(call)?;
    let Some(block) = take(call, size, alignment, allocator)? else { return call.ret_null() };
    if call.bool(4) {
        call.machine.image.memory.clear(block);
    }
    if let Some(old) = old {
        call.machine.copy(old.extent.start, block.start, size.min(old.extent.size()))?;
        release(call, old);
    }
    call.ret_address(block.start)
}

/// Managed garbage counts against the same limit, so it goes before the answer is no.
fn take(call: &mut NativeCall, size: u64, alignment: u64, allocator: Allocator) -> Result<Option<Extent>, Trap> {
    let heap = &mut call.machine.image.heap;
    if !alignment.is_power_of_two() || size > heap.settings().max_heap {
        return Ok(None);
    }
    if let Some(block) = heap.allocate_native(size, alignment, allocator) {
        return Ok(Some(block));
    }
    call.machine.collect(OLDEST, Reason::Limit)?;
    Ok(call.machine.image.heap.allocate_native(size, alignment, allocator))
}

fn free(call: &mut NativeCall) -> NativeResult {
    block_to_free(call)?.inspect(|&block| release(call, block));
    Ok(())
}

/// The block that the first argument starts, unless that is null.
fn block_to_free(call: &mut NativeCall) -> Result<Option<NativeBlock>, Trap> {
    let start = call.address(0);
    match call.machine.image.heap.native.starting_at(start) {
        None if !start.is_null() => {
            let message =
                format!("{start} is freed, but no native block starts there: it is free already, or never was one");
            Err(Fatal::new(FatalKind::Aborted, message)
                .with_help("`cilvm check` tells where the pointer came from")
                .into())
        }
        block => Ok(block),
    }
}

fn release(call: &mut NativeCall, block: NativeBlock) {
    call.machine.image.heap.native.free(block);
}
