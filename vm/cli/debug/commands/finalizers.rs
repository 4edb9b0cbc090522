//! `finalizequeue`, which lists the objects whose finalizers have yet to run.

use cilvm::Finalizable;

use super::flags::{Arguments, Flag};
use super::listing::{Item, print_items};
use super::selection::Filter;
use crate::debug::error::CommandResult;
use crate::debug::output::print;
use crate::debug::session::Session;
use crate::wording::counted;

pub const FINALIZEQUEUE: &[Flag] = &[
    Flag::new(
        "-allReady",
        "Only those that are queued, or that no root leads to",
    ),
    Flag::new("-mt ADDRESS", "Only those with this method table"),
    Flag::needless(
        "-detail",
        "no sync block or COM wrapper ever waits to be cleaned up",
    ),
];

pub fn finalizequeue(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let filter = Filter::parse(session, arguments)?;
    let heap = session.vm.heap();
    let mut entries = heap.finalizable();
    if !arguments.has("-short") {
        print_counts(&entries);
    }
    if arguments.has("-allReady") {
        let reachable = heap.reachable();
        entries.retain(|entry| entry.generation.is_none() || !reachable.contains(&entry.object));
    }
    let objects = heap.objects_at(entries.iter().map(|entry| entry.object));
    let items = objects.map(Item::from).filter(|item| filter.admits(item));
    print_items(session, arguments, items)
}

fn print_counts(entries: &[Finalizable]) {
    let count_in = |generation: Option<u8>| {
        entries
            .iter()
            .filter(|entry| entry.generation == generation)
            .count()
    };
    for generation in 0..=2 {
        let objects = counted(count_in(Some(generation)), "finalizable object");
        print(format!("generation {generation} has {objects}"));
    }
    print(format!(
        "Ready for finalization: {}",
        counted(count_in(None), "object")
    ));
    let suppressed = entries.iter().filter(|entry| entry.is_suppressed).count();
    if suppressed > 0 {
        print(format!(
            "`GC.SuppressFinalize` has been called for {suppressed} of all these."
        ));
    }
}
