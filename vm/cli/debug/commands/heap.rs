//! `eeheap` and `verifyheap`, which look at the heap as a whole.

use cilvm::Segment;

use super::areas::AREAS;
use super::forms::unknown_flag;
use crate::debug::error::CommandResult;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;

/// The flag changes nothing, but SOS's users are used to typing it.
pub const EEHEAP_FORM: &str = "[-gc]";

pub fn eeheap(session: &mut Session, flag: &str) -> CommandResult {
    if !matches!(flag, "" | "-gc") {
        return Err(unknown_flag("eeheap", EEHEAP_FORM, flag));
    }
    let segments = session.vm.heap().segments();
    let mut table = Table::new([
        ("", Left),
        ("segment", Right),
        ("begin", Right),
        ("allocated", Right),
        ("committed", Right),
        ("allocated size", Right),
        ("committed size", Right),
    ]);
    for area in AREAS {
        let own: Vec<&Segment> = segments
            .iter()
            .filter(|segment| area.has_segment(segment))
            .collect();
        if own.is_empty() {
            table.add([&area.title, &"(empty)", &"", &"", &"", &"", &""]);
        }
        for (index, segment) in own.into_iter().enumerate() {
            let title = if index == 0 { area.title } else { "" };
            table.add([
                &title,
                &segment.id,
                &segment.begin,
                &segment.allocated,
                &segment.committed,
                &hex_and_decimal(segment.size()),
                &hex_and_decimal(segment.committed_size()),
            ]);
        }
    }
    let allocated = hex_and_decimal(segments.iter().map(Segment::size).sum());
    let committed = hex_and_decimal(segments.iter().map(Segment::committed_size).sum());
    table.add([&"total", &"", &"", &"", &"", &allocated, &committed]);
    table.print();
    Ok(())
}

fn hex_and_decimal(size: u64) -> String {
    format!("{size:#x} ({size})")
}

pub fn verifyheap(session: &mut Session, _: &str) -> CommandResult {
    session.vm.verify_heap()?;
    print("The heap is sound.");
    Ok(())
}
