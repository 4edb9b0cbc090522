//! The commands that follow references forwards: how much an object holds, and which references
//! cross generations.

use std::collections::BTreeMap;

use cilvm::{Address, ObjectInfo, Region};

use super::flags::{Arguments, Flag};
use super::listing::{Item, Total, print_items};
use super::objects::name_of;
use crate::debug::error::CommandResult;
use crate::debug::expression;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;
use crate::wording::counted;

pub const OBJSIZE: &[Flag] = &[
    Flag::new(
        "-mt ADDRESS",
        "Start from every object with this method table",
    ),
    Flag::new("-aggregate", "List what all the roots keep alive together"),
];

pub fn objsize(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let mut starts = Vec::new();
    let title = if let Some(text) = arguments.operands.first() {
        let object = expression::object(session, text)?;
        starts.push(object.address);
        format!("What the {} keeps alive, with itself:", name_of(&object))
    } else if let Some(text) = arguments.value("-mt") {
        let table = expression::address(session, text)?;
        let objects = session.vm.heap().objects();
        starts.extend(
            objects
                .filter(|object| object.method_table == table)
                .map(|object| object.address),
        );
        format!("What the objects with the method table {table} keep alive, with themselves:")
    } else if arguments.has_any_flag() {
        starts.extend(session.vm.heap().roots().iter().map(|root| root.object));
        "What the roots keep alive:".to_owned()
    } else {
        print_sizes_by_root(session);
        return Ok(());
    };
    if !arguments.has("-short") {
        print(title);
    }
    let heap = session.vm.heap();
    let reached = heap.reachable_from(&starts).into_iter().flatten();
    print_items(session, arguments, heap.objects_at(reached).map(Item::from))
}

/// Counting a shared object for each of its roots would take a walk of the heap for every root.
fn print_sizes_by_root(session: &Session) {
    let heap = session.vm.heap();
    let roots = heap.roots();
    let starts: Vec<Address> = roots.iter().map(|root| root.object).collect();
    let groups = heap.reachable_from(&starts);
    let mut objects = heap.objects_at(groups.iter().flatten().copied());
    let mut table = Table::new([
        ("Object", Right),
        ("Count", Right),
        ("TotalSize", Right),
        ("Root", Left),
    ]);
    let mut all = Total::default();
    for (root, group) in roots.iter().zip(&groups) {
        let mut total = Total::default();
        for object in objects.by_ref().take(group.len()) {
            total.add(object.size);
            all.add(object.size);
        }
        table.add([&root.object, &total.count, &total.bytes, root]);
    }
    table.print_or("There are no roots.");
    print(format!(
        "Total {}, {} bytes. Each counts for the first root that leads to it.",
        counted(all.count, "object"),
        all.bytes
    ));
}

pub fn ephrefs(session: &mut Session, _: &Arguments) -> CommandResult {
    print_crossings(session, |holder, target| {
        target.generation.is_some() && target.generation < holder.generation
    })
}

pub fn ephtoloh(session: &mut Session, _: &Arguments) -> CommandResult {
    print_crossings(session, |holder, target| {
        matches!(holder.generation, Some(0 | 1)) && target.region == Region::Large
    })
}

fn print_crossings(
    session: &Session,
    is_wanted: fn(&ObjectInfo, &ObjectInfo) -> bool,
) -> CommandResult {
    let heap = session.vm.heap();
    let objects: BTreeMap<Address, ObjectInfo> = heap
        .objects()
        .map(|object| (object.address, object))
        .collect();
    let mut count: usize = 0;
    for holder in objects.values() {
        for address in heap.referents(holder.address) {
            session.check_interruption()?;
            if let Some(target) = objects.get(&address)
                && is_wanted(holder, target)
            {
                print(format!(
                    "{} ({}) -> {} ({})",
                    name_of(holder),
                    holder.place(),
                    name_of(target),
                    target.place()
                ));
                count += 1;
            }
        }
    }
    print(format!("Found {}.", counted(count, "reference")));
    Ok(())
}
