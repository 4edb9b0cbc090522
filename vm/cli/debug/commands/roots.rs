//! The commands that show what keeps objects alive, or in place.

use std::sync::atomic::Ordering;

use cilvm::{Holder, Link, ObjectInfo, Region, Root};

use super::flags::{Arguments, Flag};
use super::objects::name_of;
use crate::debug::error::CommandResult;
use crate::debug::expression;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;
use crate::wording::counted;

pub const GCROOT: &[Flag] = &[
    Flag::new("-all", "Show every root, and the middle of long paths"),
    Flag::new("-limit COUNT", "Show so many roots, and not 20"),
    Flag::new("-nostacks", "Leave out the roots in frames"),
    Flag::refused(
        "-gcgen GENERATION",
        "a program never pauses inside a collection; `ephrefs` lists what older objects keep alive",
    ),
];
const SHOWN_ROOTS: usize = 20;
/// How many links are shown at each end of a long path.
const SHOWN_LINKS: usize = 10;

pub fn gcroot(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let shows_all = arguments.has("-all");
    let default_limit = if shows_all { usize::MAX } else { SHOWN_ROOTS };
    let limit = arguments.number("-limit")?.unwrap_or(default_limit);
    let skips_frames = arguments.has("-nostacks");
    let is_wanted = |root: &Root| !skips_frames || !is_in_frame(root);
    let object = expression::object(session, arguments.operand(0))?;

    let interrupter = session.vm.interrupter();
    let mut count = 0;
    for path in session.vm.root_paths_from(object.address, is_wanted) {
        if count == limit || interrupter.load(Ordering::Relaxed) {
            print("There are more roots, and `gcroot -all` shows them.");
            return Ok(());
        }
        count += 1;
        let pin = if path.root.pins { ", which pins" } else { "" };
        print(format!("{}{pin}", path.root));
        if shows_all {
            print_links(&path.links);
        } else {
            print_ends_of(&path.links);
        }
    }
    let name = name_of(&object);
    print(match (count, object.generation) {
        (0, _) if skips_frames => format!("No root outside the stack leads to the {name}."),
        (0, Some(_)) => format!("No root leads to the {name}: it is garbage."),
        (0, None) => format!("No root leads to the {name}, but it is never collected."),
        _ => format!("Found {}.", counted(count, "root")),
    });
    Ok(())
}

fn is_in_frame(root: &Root) -> bool {
    matches!(root.holder, Holder::Local { .. } | Holder::Temporary(_))
}

pub fn pathto(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let start = expression::object(session, arguments.operand(0))?;
    let end = expression::object(session, arguments.operand(1))?;
    match session.vm.path_between(start.address, end.address) {
        Some(links) => print_links(&links),
        None => print(format!(
            "No path leads from the {} to the {}.",
            name_of(&start),
            name_of(&end)
        )),
    }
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

pub fn pins(session: &mut Session, _: &str) -> CommandResult {
    let mut table = Table::new([
        ("Address", Right),
        ("Size", Right),
        ("Type", Left),
        ("Heap", Left),
        ("Held by", Left),
    ]);
    for object in session.vm.heap().objects().filter(ObjectInfo::is_pinned) {
        let mut holders: Vec<_> = object.pins.iter().map(Root::to_string).collect();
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
