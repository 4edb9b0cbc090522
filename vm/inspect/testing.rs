//! The natives behind `Cilvm.Heap` and `Cilvm.Assert`. None of them allocates.

use memchr::memmem;

use super::state::{HeapView, describe_object, move_count, record_history, type_at};
use crate::exec::{Fatal, FatalKind, Machine, NativeCall, NativeResult, Natives, Stream, Trap};
use crate::heap::Region;
use crate::memory::Address;

pub(crate) const NATIVES: Natives = &[
    ("Cilvm.HeapHost::AddressOf", |call| {
        call.ret_address(object(call)?)
    }),
    ("Cilvm.HeapHost::RegionOf", region_of),
    ("Cilvm.HeapHost::IsPinned", is_pinned),
    ("Cilvm.HeapHost::MoveCount", moves),
    ("Cilvm.HeapHost::SizeOf", size_of),
    ("Cilvm.HeapHost::Dump", dump),
    ("Cilvm.HeapHost::Fail", fail),
];

/// Moves must be counted from the start, and that slows allocation. So only a program that could
/// ask pays for it.
pub(crate) fn count_moves_if_needed(machine: &mut Machine) {
    if machine
        .sources
        .files()
        .any(|(_, file)| memmem::find(file.text().as_bytes(), b"Cilvm").is_some())
    {
        record_history(machine);
    }
}

/// The first argument, which the program may have forged or overwritten.
fn object(call: &NativeCall) -> Result<Address, Trap> {
    let reference = call.address(0);
    match type_at(call.machine, reference) {
        Some(_) => Ok(reference),
        None => Err(Fatal::corrupt(format_args!(
            "a reference holds {reference}, and no object is there"
        ))
        .into()),
    }
}

fn region_of(call: &mut NativeCall) -> NativeResult {
    let number: i32 = match call.machine.runtime.heap.region_of(object(call)?) {
        Region::Small => 0,
        Region::Large => 1,
        Region::Pinned => 2,
        Region::Frozen => 3,
        Region::Native => 4,
    };
    call.ret(number)
}

fn is_pinned(call: &mut NativeCall) -> NativeResult {
    call.ret(
        HeapView(call.machine)
            .object(object(call)?)
            .is_some_and(|info| info.is_pinned()),
    )
}

fn moves(call: &mut NativeCall) -> NativeResult {
    call.ret(i32::try_from(move_count(call.machine, object(call)?)).unwrap_or(i32::MAX))
}

fn size_of(call: &mut NativeCall) -> NativeResult {
    let runtime = &call.machine.runtime;
    call.ret(
        runtime
            .heap
            .shapes
            .size_of(&runtime.memory, object(call)?)?,
    )
}

fn dump(call: &mut NativeCall) -> NativeResult {
    let object = object(call)?;
    let text = describe_object(call.machine, object) + "\n";
    Ok(call
        .machine
        .process
        .console
        .write_text(Stream::Out, &text)?)
}

fn fail(call: &mut NativeCall) -> NativeResult {
    let message = format!("assertion failed: {}", call.text(0)?);
    Err(Fatal::new(
        FatalKind::AssertionFailed,
        message.trim_end_matches([':', ' ']),
    )
    .into())
}
