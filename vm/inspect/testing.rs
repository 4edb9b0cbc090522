//! The natives behind `Cilvm.Heap` and `Cilvm.Assert`. None of them allocates.

use super::state::{HeapView, describe_object, move_count, record_history, type_at};
use crate::exec::native::{
    Argument, Native, NativeCall, NativeType, ObjectArgument, StringArgument, natives, shared_enum,
};
use crate::exec::{Fatal, FatalKind, Machine, Stream, Trap};
use crate::heap::Region;
use crate::memory::Address;

pub(crate) const NATIVES: &[Native] = natives! {
    "Cilvm.HeapHost" {
        AddressOf => address_of,
        RegionOf => region_of,
        IsPinned => is_pinned,
        MoveCount => moves,
        SizeOf => size_of,
        Dump => dump,
        Fail => fail,
    }
};

shared_enum! {
    impl Region as "Cilvm.Region" {
        Small = 0,
        Large = 1,
        Pinned = 2,
        Frozen = 3,
        Native = 4,
    }
}

/// Moves must be counted from the start, and that slows allocation. So only a program that could
/// ask pays for it.
pub(crate) fn count_moves_if_needed(machine: &mut Machine) {
    let assemblies = machine.runtime.types.assemblies();
    if assemblies
        .iter()
        .any(|assembly| assembly.has_class_in("Cilvm"))
    {
        record_history(machine);
    }
}

/// A reference that has been found to lead to an object: the program may have forged or
/// overwritten it. The address stays good, since nothing here allocates.
struct ValidObject(Address);

impl Argument for ValidObject {
    const TYPE: NativeType = ObjectArgument::TYPE;

    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        let reference = ObjectArgument::read(call, slot)?.address(call);
        if type_at(call.machine, reference).is_none() {
            let detail = format!("a reference holds {reference}, and no object is there");
            return Err(Fatal::corrupt(detail).into());
        }
        Ok(Self(reference))
    }
}

fn address_of(object: ValidObject) -> Address {
    object.0
}

fn region_of(call: &mut NativeCall, object: ValidObject) -> Region {
    call.machine.runtime.heap.region_of(object.0)
}

fn is_pinned(call: &mut NativeCall, object: ValidObject) -> bool {
    let info = HeapView(call.machine).object(object.0);
    info.is_some_and(|info| info.is_pinned())
}

fn moves(call: &mut NativeCall, object: ValidObject) -> i32 {
    i32::try_from(move_count(call.machine, object.0)).unwrap_or(i32::MAX)
}

fn size_of(call: &mut NativeCall, object: ValidObject) -> Result<i64, Trap> {
    let runtime = &call.machine.runtime;
    Ok(runtime.heap.shapes.size_of(&runtime.memory, object.0)? as i64)
}

fn dump(call: &mut NativeCall, object: ValidObject) -> Result<(), Trap> {
    let text = describe_object(call.machine, object.0) + "\n";
    call.machine
        .process
        .console
        .write_text(Stream::Out, &text)?;
    Ok(())
}

fn fail(call: &mut NativeCall, reason: StringArgument) -> Result<(), Trap> {
    let message = format!("assertion failed: {}", reason.text(call)?);
    let message = message.trim_end_matches([':', ' ']);
    Err(Fatal::new(FatalKind::AssertionFailed, message).into())
}
