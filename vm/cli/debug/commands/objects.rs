//! The commands that look at one object.

use cilvm::{Field, HeapView, ObjectInfo, Value};

use super::flags::{Arguments, Flag};
use super::names;
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::expression;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;
use crate::wording::counted;

pub const DUMPOBJ: &[Flag] = &[
    Flag::new("-nofields", "Leave out the table of fields"),
    Flag::new("-refs", "List the objects that it refers to"),
];

pub fn name_of(object: &ObjectInfo) -> String {
    format!("{} at {}", object.type_name, object.address)
}

pub fn dumpobj(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let object = expression::object(session, arguments.operand(0))?.address;
    print_description(&session.vm.describe_object(object), "", arguments);
    if arguments.has("-refs") {
        let mut table = Table::new([("Field", Left), ("Object", Right), ("Type", Left)]);
        for link in session.vm.references_of(object) {
            table.add([&link.via.trim_start(), &link.object, &link.type_name]);
        }
        print("GC Refs:");
        table.print_or("None that the collector follows.");
    }
    Ok(())
}

/// The lines of a description's table of fields are the ones that start with a space.
pub fn print_description(text: &str, indent: &str, arguments: &Arguments) {
    for line in text.lines() {
        if !line.starts_with(' ') || !arguments.has("-nofields") {
            print(format!("{indent}{line}"));
        }
    }
}

pub fn dumpvc(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let text = arguments.operand(0);
    if arguments.operands.len() == 1 {
        let found = expression::evaluate(session, text)?;
        let Value::Struct(fields) = found.value else {
            let error = CommandError::new(format!("`{text}` is no struct"));
            return Err(error.with_help("for one at an address, write `dumpvc TYPE ADDRESS`"));
        };
        print(format!("Name:        {}", found.type_name));
        table_of_fields(session.vm.heap(), &fields).print_or("It has no fields.");
        return Ok(());
    }
    let ty = names::one_type(session, text)?;
    if !session.vm.type_details(&ty)?.is_value_type {
        let error = CommandError::new(format!("`{}` is no value type", ty.name));
        return Err(error.with_help("`dumpobj` shows an object"));
    }
    let address = expression::address(session, arguments.operand(1))?;
    let value = session.vm.value_at(&ty, address)?;
    print(format!("Name:        {}", ty.name));
    print(format!("Address:     {address}"));
    print(format!("MethodTable: {}", names::method_table_of(&ty)));
    let heap = session.vm.heap();
    match value {
        Value::Struct(fields) => table_of_fields(heap, &fields).print_or("It has no fields."),
        _ => print(format!("Value:       {}", heap.describe(&value))),
    }
    Ok(())
}

pub fn table_of_fields(heap: HeapView, fields: &[Field]) -> Table<5> {
    let mut table = Table::new([
        ("Offset", Right),
        ("Size", Right),
        ("Name", Left),
        ("Type", Left),
        ("Value", Left),
    ]);
    for field in fields {
        let value = heap.describe(&field.value);
        table.add([
            &field.offset,
            &field.size,
            &field.name,
            &field.type_name,
            &value,
        ]);
    }
    table
}

pub fn gcwhere(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let text = arguments.operand(0);
    let pointer = expression::evaluate(session, text)?;
    let address = pointer.target()?;
    let heap = session.vm.heap();
    let segment = heap
        .segments()
        .into_iter()
        .find(|segment| (segment.begin..segment.allocated).contains(&address));
    let object = heap.object_containing(address);
    print(format!(
        "{address} is {}",
        session.vm.describe_address(address)?
    ));
    if let Some(object) = object {
        let pin = if object.is_pinned() { ", pinned" } else { "" };
        print(format!(
            "Object {}: {} bytes, {}{pin}",
            object.address,
            object.size,
            object.place()
        ));
    }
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
