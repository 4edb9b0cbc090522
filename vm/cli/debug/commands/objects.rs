//! The commands that look at one object.

use cilvm::{ObjectInfo, Value};

use super::forms::unknown_flag;
use crate::debug::error::CommandResult;
use crate::debug::expression;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;
use crate::debug::words::{first_word, number};
use crate::wording::counted;

pub const DUMPARRAY_FORM: &str = "[-start INDEX] [-length COUNT] OBJECT";
const SHOWN_ELEMENTS: u32 = 100;

pub fn name_of(object: &ObjectInfo) -> String {
    format!("{} at {}", object.type_name, object.address)
}

pub fn dumpobj(session: &mut Session, text: &str) -> CommandResult {
    let object = expression::object(session, text)?;
    for line in session.vm.describe_object(object.address).lines() {
        print(line);
    }
    Ok(())
}

pub fn dumparray(session: &mut Session, mut text: &str) -> CommandResult {
    let mut start: u32 = 0;
    let mut length = SHOWN_ELEMENTS;
    while text.starts_with('-') {
        let (flag, rest) = first_word(text);
        let (value, rest) = first_word(rest);
        match flag {
            "-start" => start = number(value)?,
            "-length" => length = number(value)?,
            _ => return Err(unknown_flag("dumparray", DUMPARRAY_FORM, flag)),
        }
        text = rest;
    }
    let array = expression::object(session, text)?;
    let wanted = start..start.saturating_add(length);
    let elements = session.vm.elements(array.address, wanted)?;
    let total = array.length.unwrap_or(0);
    print(format!(
        "{}, {}",
        name_of(&array),
        counted(total, "element")
    ));

    let mut table = Table::new([("Index", Right), ("Address", Right), ("Value", Left)]);
    for element in &elements {
        let address = array.address + element.offset;
        table.add([
            &element.name,
            &address,
            &session.vm.heap().describe(&element.value),
        ]);
    }
    table.print_or("No element is in that range.");
    let end = start + elements.len() as u32;
    if end < total {
        print(format!("... `-start {end}` shows more"));
    }
    Ok(())
}

pub fn gcwhere(session: &mut Session, text: &str) -> CommandResult {
    let pointer = expression::evaluate(session, text)?;
    let address = pointer.target()?;
    let heap = session.vm.heap();
    let segment = heap
        .segments()
        .into_iter()
        .find(|segment| (segment.begin..segment.allocated).contains(&address));
    let whereabouts = match heap.object_containing(address) {
        Some(object) => place_in(&object, address - object.address),
        None if segment.is_some() => "in a gap between objects".to_owned(),
        None if heap.read(address, 1).is_some() => {
            "in no object, and in no heap segment".to_owned()
        }
        None => "outside the program's memory".to_owned(),
    };
    print(format!("{address} is {whereabouts}"));
    if let Some(segment) = segment {
        print(format!(
            "Segment {}: begin {}, allocated {}",
            segment.id, segment.begin, segment.allocated
        ));
    }
    // The collector keeps these up to date, but any other pointer may be left from before a move.
    let is_tracked = matches!(pointer.value, Value::Reference(_) | Value::ByRef(_));
    if !is_tracked && let Some(sentence) = session.vm.former_occupant(address) {
        print(format!("Note: {sentence}"));
    }
    Ok(())
}

fn place_in(object: &ObjectInfo, offset: u64) -> String {
    let name = name_of(object);
    let pin = if object.is_pinned() { ", pinned" } else { "" };
    let whole = format!("the {name}: {} bytes, {}{pin}", object.size, object.place());
    match offset {
        0 => whole,
        _ => format!("{offset} bytes into {whole}"),
    }
}

pub fn history(session: &mut Session, text: &str) -> CommandResult {
    let object = expression::object(session, text)?;
    print(format!("{}, {}", name_of(&object), object.place()));
    let Some(history) = session.vm.heap().history(object.address) else {
        print("  The collector did not allocate it, and never moves it.");
        return Ok(());
    };
    let allocator = match history.allocated_by {
        Some(frame) => frame.to_string(),
        None => "the runtime".to_owned(),
    };
    print(format!(
        "  allocated at {} by {allocator}",
        history.first_address
    ));

    // A history keeps only the latest moves.
    let forgotten = history.move_count as usize - history.moves.len();
    if forgotten > 0 {
        print(format!("  ... {}", counted(forgotten, "earlier move")));
    } else if history.moves.is_empty() {
        print("  never moved");
    }
    for moved in history.moves {
        print(format!(
            "  collection {} (generation {}) moved it from {} to {}",
            moved.collection, moved.generation, moved.from, moved.to
        ));
    }
    Ok(())
}
