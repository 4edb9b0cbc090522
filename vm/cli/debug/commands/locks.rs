//! The locks that `Monitor` holds: those in sync blocks, and the thin ones in headers.

use std::collections::BTreeMap;

use cilvm::{Address, HeapView, Lock};

use super::flags::{Arguments, Flag};
use super::listing::Item;
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;
use crate::debug::words::number;
use crate::wording::counted;

pub const SYNCBLK: &[Flag] = &[Flag::needless(
    "-all",
    "a sync block lasts only while it is locked",
)];

pub fn syncblk(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let wanted: Option<u32> = arguments
        .operands
        .first()
        .map(|text| number(text))
        .transpose()?;
    let heap = session.vm.heap();
    let mut locks = heap.locks();
    let thin_count = locks
        .iter()
        .filter(|lock| lock.sync_block.is_none())
        .count();
    locks.retain(|lock| lock.sync_block.is_some());
    locks.sort_by_key(|lock| lock.sync_block);
    if let Some(index) = wanted {
        locks.retain(|lock| lock.sync_block == wanted);
        if locks.is_empty() {
            return Err(CommandError::new(format!("there is no sync block {index}")));
        }
    }
    let mut table = Table::new([
        ("Index", Right),
        ("Recursion", Right),
        ("Thread", Right),
        ("Owner", Right),
        ("Type", Left),
    ]);
    let owners = heap.objects_at(locks.iter().map(|lock| lock.object));
    for (lock, owner) in locks.iter().zip(owners) {
        let index = lock.sync_block.unwrap_or_default();
        table.add([
            &index,
            &lock.count,
            &holder_of(lock),
            &owner.address,
            &owner.type_name,
        ]);
    }
    table.print_or("There are no sync blocks.");
    if thin_count > 0 && wanted.is_none() {
        print(format!(
            "`dumpheap -thinlock` shows {}.",
            counted(thin_count, "thin lock")
        ));
    }
    Ok(())
}

/// As in the header and in SOS, the recursion of a thin lock does not count the first entry.
pub fn print_thin_locks(heap: HeapView, arguments: &Arguments, items: impl Iterator<Item = Item>) {
    let mut thin_locks: BTreeMap<Address, Lock> = BTreeMap::new();
    for lock in heap.locks() {
        if lock.sync_block.is_none() {
            thin_locks.insert(lock.object, lock);
        }
    }
    let locked = items.filter(|item| thin_locks.contains_key(&item.address));
    if arguments.has("-short") {
        for item in locked {
            print(item.address.to_string());
        }
        return;
    }
    let mut table = Table::new([
        ("Object", Right),
        ("Thread", Right),
        ("Recursion", Right),
        ("Type", Left),
    ]);
    for item in locked {
        let lock = &thin_locks[&item.address];
        table.add([
            &item.address,
            &holder_of(lock),
            &(lock.count - 1),
            &item.type_name,
        ]);
    }
    table.print_or("There are no thin locks.");
}

fn holder_of(lock: &Lock) -> String {
    lock.thread.map_or("ended".to_owned(), |id| id.to_string())
}
