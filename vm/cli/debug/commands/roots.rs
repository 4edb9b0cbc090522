//! The commands that show what keeps objects alive, or in place.

use std::sync::atomic::Ordering;

use cilvm::{Link, ObjectInfo, Region, Value};

use super::forms::unknown_flag;
use super::objects::name_of;
use crate::debug::error::CommandResult;
use crate::debug::expression;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;
use crate::debug::words::first_word;
use crate::wording::counted;

pub const GCROOT_FORM: &str = "[-all] OBJECT";
const SHOWN_ROOTS: usize = 20;
/// How many links are shown at each end of a long path.
const SHOWN_LINKS: usize = 10;

pub fn gcroot(session: &mut Session, text: &str) -> CommandResult {
    let (first, rest) = first_word(text);
    let shows_all = first == "-all";
    if first.starts_with('-') && !shows_all {
        return Err(unknown_flag("gcroot", GCROOT_FORM, first));
    }
    let object = expression::object(session, if shows_all { rest } else { text })?;

    let interrupter = session.vm.interrupter();
    let mut count = 0;
    for path in session.vm.root_paths(object.address) {
        let has_shown_enough = count == SHOWN_ROOTS && !shows_all;
        if has_shown_enough || interrupter.load(Ordering::Relaxed) {
            print("There are more roots, and `gcroot -all` shows them.");
            return Ok(());
        }
        count += 1;
        let pin = if path.root.pins { ", which pins" } else { "" };
        print(format!("{}{pin}", path.root.holder));
        if shows_all {
            print_links(&path.links);
        } else {
            print_ends_of(&path.links);
        }
    }
    let name = name_of(&object);
    print(match (count, object.generation) {
        (0, Some(_)) => format!("No root leads to the {name}: it is garbage."),
        (0, None) => format!("No root leads to the {name}, but it is never collected."),
        _ => format!("Found {}.", counted(count, "root")),
    });
    Ok(())
}

fn print_ends_of(links: &[Link]) {
    let hidden = links.len().saturating_sub(2 * SHOWN_LINKS);
    if hidden == 0 {
        print_links(links);
        return;
    }
    print_links(&links[..SHOWN_LINKS]);
    print(format!("  ... {hidden} more"));
    print_links(&links[SHOWN_LINKS + hidden..]);
}

fn print_links(links: &[Link]) {
    for link in links {
        let mut line = format!("  -> {} {}", link.object, link.type_name);
        if !link.via.is_empty() {
            line += &format!(", by {}", link.via);
        }
        print(line);
    }
}

pub fn gchandles(session: &mut Session, _: &str) -> CommandResult {
    let heap = session.vm.heap();
    let mut table = Table::new([("Handle", Right), ("Kind", Left), ("Object", Left)]);
    for handle in heap.handles() {
        let kind = format!("{:?}", handle.kind);
        let target = heap
            .reference(handle.target)
            .unwrap_or(Value::Native(handle.target));
        table.add([&handle.value, &kind, &heap.describe(&target)]);
    }
    table.print_or("There are no GC handles.");
    Ok(())
}

pub fn pins(session: &mut Session, _: &str) -> CommandResult {
    let mut table = Table::new([
        ("Address", Right),
        ("Size", Right),
        ("Type", Left),
        ("Heap", Left),
        ("Held by", Left),
    ]);
    for object in session.vm.heap().objects().filter(ObjectInfo::is_pinned) {
        let mut holders: Vec<_> = object
            .pins
            .iter()
            .map(|pin| pin.holder.to_string())
            .collect();
        if object.region == Region::Pinned {
            holders.push("the heap that it lives in".to_owned());
        }
        let place = object.place();
        for holder in holders {
            table.add([
                &object.address,
                &object.size,
                &object.type_name,
                &place,
                &holder,
            ]);
        }
    }
    table.print_or("Nothing is pinned.");
    Ok(())
}
