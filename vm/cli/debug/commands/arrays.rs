//! `dumparray`, which lists an array's elements or a string's characters.

use std::ops::Range;

use cilvm::{Address, Field, ObjectInfo, Value};

use super::flags::{Arguments, Flag};
use super::objects::{name_of, print_description, table_of_fields};
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::expression;
use crate::debug::output::print;
use crate::debug::session::Session;
use crate::wording::counted;

pub const DUMPARRAY: &[Flag] = &[
    Flag::new("-start INDEX", "Start at this element, counting from 0"),
    Flag::new("-length COUNT", "Show so many elements, and not 100"),
    Flag::new(
        "-details -detail",
        "Show each object or struct as `dumpobj` or `dumpvc` does",
    ),
    Flag::new("-nofields", "With -details, leave out their fields"),
];

const SHOWN_ELEMENTS: u32 = 100;
/// So many are read at a time, which bounds the memory that a long listing takes.
const BATCH: u32 = 4096;
const INDENT: &str = "    ";

pub fn dumparray(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let start: u32 = arguments.number("-start")?.unwrap_or(0);
    let mut count = arguments.number("-length")?.unwrap_or(SHOWN_ELEMENTS);
    let array = expression::object(session, arguments.operand(0))?;
    let Some(length) = array.length else {
        let error = CommandError::new(format!("the {} is no array or string", name_of(&array)));
        return Err(error.with_help("`dumpobj` shows it"));
    };
    print(format!(
        "{}, {}",
        name_of(&array),
        counted(length, "element")
    ));
    if !session.vm.heap().is_whole(array.address) {
        print("Corrupt: that is more than it was given room for.");
        count = count.min(SHOWN_ELEMENTS);
    }
    let end = start.saturating_add(count).min(length);
    if start < end {
        print_elements(session, arguments, &array, start..end)?;
    } else {
        print("No element is in that range.");
    }
    if end < length {
        print(format!("... `-start {end}` shows more"));
    }
    Ok(())
}

fn print_elements(
    session: &mut Session,
    arguments: &Arguments,
    array: &ObjectInfo,
    Range { start, end }: Range<u32>,
) -> CommandResult {
    let width = format!("[{}]", end - 1).len().max("Index".len());
    let print_row = |index: &str, address: &str, value: &str| {
        print(format!("{index:>width$}  {address:>14}  {value}"));
    };
    let wants_details = arguments.has("-details");
    print_row("Index", "Address", "Value");
    for first in (start..end).step_by(BATCH as usize) {
        let batch = first..first.saturating_add(BATCH).min(end);
        let elements = session.vm.elements(array.address, batch)?;
        let mut objects = Vec::new();
        if wants_details {
            objects.extend(elements.iter().filter_map(object_in));
        }
        let mut descriptions = session.vm.describe_objects(&objects).into_iter();
        for element in &elements {
            session.check_interruption()?;
            let address = array.address + element.offset;
            let value = session.vm.heap().describe(&element.value);
            print_row(&element.name, &address.to_string(), &value);
            if wants_details && let Value::Struct(fields) = &element.value {
                print_struct(session, arguments, element, fields);
            } else if object_in(element).is_some()
                && let Some(text) = descriptions.next()
            {
                print_description(&text, INDENT, arguments);
            }
        }
    }
    Ok(())
}

fn object_in(element: &Field) -> Option<Address> {
    match &element.value {
        Value::Reference(reference) if !reference.is_null() => reference.address(),
        _ => None,
    }
}

fn print_struct(session: &Session, arguments: &Arguments, element: &Field, fields: &[Field]) {
    print(format!("{INDENT}Name:        {}", element.type_name));
    print(format!(
        "{INDENT}Size:        {0} ({0:#x}) bytes",
        element.size
    ));
    if !arguments.has("-nofields") && !fields.is_empty() {
        table_of_fields(session.vm.heap(), fields).print_indented(INDENT);
    }
}
