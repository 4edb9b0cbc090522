//! `gchandles`, which lists the GC handles and totals them.

use std::collections::BTreeMap;

use cilvm::{Address, HandleInfo, HandleKind, HeapView, Value};

use super::flags::{Arguments, Flag};
use super::listing::{Item, Statistics};
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;

pub const GCHANDLES: &[Flag] = &[
    Flag::new("-stat", "Show only the totals"),
    Flag::new(
        "-type KIND",
        "Only those that are Strong, Pinned, WeakShort, WeakLong or Dependent",
    ),
    Flag::needless("-perdomain", "there is one domain"),
];

/// The kinds that only COM, overlapped I/O and CoreCLR itself make.
const FOREIGN_KINDS: [&str; 7] = [
    "AsyncPinned",
    "RefCounted",
    "SizedRef",
    "Variable",
    "WeakWinRT",
    "WeakInteriorPointer",
    "CrossReference",
];

/// SOS's names for the kinds, in the order of its totals.
const KINDS: [(HandleKind, &str); 6] = [
    (HandleKind::Normal, "Strong"),
    (HandleKind::Runtime, "Strong"),
    (HandleKind::Pinned, "Pinned"),
    (HandleKind::WeakTrackResurrection, "WeakLong"),
    (HandleKind::Weak, "WeakShort"),
    (HandleKind::Dependent, "Dependent"),
];

pub fn gchandles(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let heap = session.vm.heap();
    let mut handles = heap.handles();
    if let Some(name) = arguments.value("-type") {
        let kinds = kinds_called(name)?;
        handles.retain(|handle| kinds.contains(&handle.kind));
        if handles.is_empty() {
            print(format!("There are no {name} handles."));
            return Ok(());
        }
    }
    if handles.is_empty() {
        print("There are no GC handles.");
        return Ok(());
    }
    if !arguments.has("-stat") {
        print_handles(heap, &handles);
    }
    let targets = heap.objects_at(handles.iter().map(|handle| handle.target));
    Statistics::of(targets.map(Item::from)).print(arguments);
    print("Handles:");
    for (kind, sos_name) in KINDS {
        let count = handles.iter().filter(|handle| handle.kind == kind).count();
        let own_name = format!("{kind:?}");
        if count > 0 && own_name == sos_name {
            print(format!("  {sos_name} Handles: {count}"));
        } else if count > 0 {
            print(format!("  {sos_name} Handles ({own_name}): {count}"));
        }
    }
    Ok(())
}

/// Takes SOS's names, and those of `GCHandleType` that the listing has.
fn kinds_called(name: &str) -> CommandResult<Vec<HandleKind>> {
    let mut kinds = Vec::new();
    for (kind, sos_name) in KINDS {
        if name.eq_ignore_ascii_case(sos_name) || name.eq_ignore_ascii_case(&format!("{kind:?}")) {
            kinds.push(kind);
        }
    }
    if kinds.is_empty()
        && !FOREIGN_KINDS
            .iter()
            .any(|kind| kind.eq_ignore_ascii_case(name))
    {
        let error = CommandError::new(format!("there is no kind of handle `{name}`"));
        return Err(error.with_help("it is one of Strong, Pinned, WeakShort, WeakLong, Dependent"));
    }
    Ok(kinds)
}

fn print_handles(heap: HeapView, handles: &[HandleInfo]) {
    let targets = heap.objects_at(handles.iter().map(|handle| handle.target));
    let sizes: BTreeMap<Address, u64> = targets
        .map(|object| (object.address, object.size))
        .collect();
    let describe = |address: Address| {
        heap.describe(&heap.reference(address).unwrap_or(Value::Native(address)))
    };
    let mut table = Table::new([
        ("Handle", Right),
        ("Kind", Left),
        ("Size", Right),
        ("Object", Left),
    ]);
    for handle in handles {
        let kind = format!("{:?}", handle.kind);
        let size = sizes
            .get(&handle.target)
            .map(u64::to_string)
            .unwrap_or_default();
        let mut object = describe(handle.target);
        if let Some(key) = handle.key {
            object += &format!(", for the key {}", describe(key));
        }
        table.add([&handle.value, &kind, &size, &object]);
    }
    table.print();
}
