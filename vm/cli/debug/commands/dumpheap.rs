//! The commands that list the objects of the whole heap, or of a part of it.

use std::collections::BTreeSet;

use super::areas::{AREAS, Area};
use super::flags::{Arguments, Flag};
use super::gaps::{FREE, gaps};
use super::listing::{Item, Statistics, print_items};
use super::locks::print_thin_locks;
use super::selection::{Filter, address_range};
use crate::debug::error::CommandResult;
use crate::debug::output::print;
use crate::debug::session::Session;
use crate::wording::counted;

pub const DUMPHEAP: &[Flag] = &[
    Flag::new("-thinlock", "List those that have a lock in their header"),
    Flag::new(
        "-all",
        "Also those that the installed .NET keeps for itself",
    ),
];

pub const DUMPGEN: &[Flag] = &[
    Flag::new("-type TEXT", "Only the types whose name contains the text"),
    Flag::new("-mt ADDRESS", "List the objects with this method table"),
];

pub fn dumpheap(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let range = address_range(session, arguments)?;
    let filter = Filter::parse(session, arguments)?;
    let heap = session.vm.heap();
    let mut free = Vec::new();
    if arguments.value("-type") == Some(FREE) {
        free = gaps(heap);
    }
    let items = heap.objects().map(Item::from).chain(free).filter(|item| {
        range
            .as_ref()
            .is_none_or(|range| range.contains(&item.address))
            && filter.admits(item)
    });
    let mut hidden = BTreeSet::new();
    if !arguments.has("-all") {
        hidden = heap.framework_objects();
    }
    let mut left_out = 0;
    let items = items.filter(|item| {
        let is_hidden = hidden.contains(&item.address);
        left_out += usize::from(is_hidden);
        !is_hidden
    });
    if arguments.has("-thinlock") {
        print_thin_locks(heap, arguments, items);
    } else {
        print_items(session, arguments, items)?;
    }
    if left_out > 0 && !arguments.has("-short") {
        let objects = counted(left_out, "more object");
        print(format!(
            "`-all` lists {objects}, which .NET keeps for itself."
        ));
    }
    Ok(())
}

pub fn dumpgen(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let area = Area::called(arguments.operand(0))?;
    let filter = Filter::parse(session, arguments)?;
    let items = items_in(session, area).filter(|item| filter.admits(item));
    if arguments.has("-mt") {
        return print_items(session, arguments, items);
    }
    Statistics::of(items).print(arguments);
    Ok(())
}

pub fn sizestats(session: &mut Session, arguments: &Arguments) -> CommandResult {
    for area in AREAS {
        session.check_interruption()?;
        print(format!("In {}:", area.title));
        Statistics::of(items_in(session, area)).print(arguments);
    }
    Ok(())
}

fn items_in(session: &Session, area: Area) -> impl Iterator<Item = Item> {
    let items = session.vm.heap().objects().map(Item::from);
    items.filter(move |item| item.area == Some(area))
}
