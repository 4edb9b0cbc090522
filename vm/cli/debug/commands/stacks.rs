//! SOS's views of the stack: its frames with their variables, and the objects that they hold.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use cilvm::{Address, CallInfo, HeapView, Variable, VariableKind};

use super::flags::{Arguments, Flag};
use super::frames::{SHOWN_FRAMES, require_frames};
use super::threads::on_each;
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::expression;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;
use crate::debug::words::number_or;

const NO_LINES: Flag = Flag::new("-n", "Leave out files and lines");

pub const CLRSTACK: &[Flag] = &[
    Flag::new("-p", "Show each method's arguments"),
    Flag::new("-l", "Show each method's locals"),
    Flag::new("-a", "Show both"),
    Flag::new("-f", "Show the core library's private methods too"),
    Flag::new("-c COUNT", "Show so many frames, and not 50"),
    NO_LINES,
    Flag::new("-all", "Show every thread's stack"),
    Flag::needless("-i", "variables always have their names"),
    Flag::refused(
        "-r",
        "there are no registers; -a and `stack` show a frame's values",
    ),
    Flag::refused(
        "-gc",
        "there are no registers or GC tables; `dso` lists the roots in each frame",
    ),
];

pub const DUMPSTACK: &[Flag] = &[
    NO_LINES,
    Flag::needless("-EE -unwind", "there are no native frames"),
    Flag::needless("-short", "it shows only the selected thread"),
];

pub const DSO: &[Flag] = &[Flag::new("-verify", "Leave out those that are corrupt")];

pub fn clrstack(session: &mut Session, arguments: &Arguments) -> CommandResult {
    if arguments.has("-i") && !arguments.operands.is_empty() {
        let message = "`clrstack -i` takes no variable or frame here: use `frame NUMBER`, and then \
                       `locals` or `print VALUE`";
        return Err(CommandError::new(message));
    }
    let count = number_or(
        arguments.value("-c").unwrap_or(arguments.operand(0)),
        SHOWN_FRAMES,
    )?;
    let shows_private = arguments.has("-f");
    let is_wanted = |call: &CallInfo| shows_private || call.number.is_some();
    if arguments.has("-all") {
        return on_each(session, |session| {
            print_calls(session, arguments, count, is_wanted)
        });
    }
    require_frames(session)?;
    print_calls(session, arguments, count, is_wanted)
}

pub fn dumpstack(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let bounds = stack_bounds(session, arguments)?;
    require_frames(session)?;
    print_calls(session, arguments, usize::MAX, |call| {
        bounds.contains(&call.frame_pointer)
    })
}

/// `[TOP [BOTTOM]]`. Frames grow upwards here, so the top is the higher, but either order will do.
fn stack_bounds(
    session: &mut Session,
    arguments: &Arguments,
) -> CommandResult<RangeInclusive<Address>> {
    let mut ends = [Address(u64::MAX), Address::NULL];
    for (end, text) in ends.iter_mut().zip(&arguments.operands) {
        *end = expression::address(session, text)?;
    }
    let [top, bottom] = ends;
    Ok(top.min(bottom)..=top.max(bottom))
}

fn print_calls(
    session: &mut Session,
    arguments: &Arguments,
    count: usize,
    is_wanted: impl Fn(&CallInfo) -> bool,
) -> CommandResult {
    let wanted = session.vm.call_stack().filter(is_wanted);
    let calls: Vec<CallInfo> = wanted.take(count.saturating_add(1)).collect();
    print_row(["", "Child SP", "IP", "Call Site"]);
    for call in calls.iter().take(count) {
        session.check_interruption()?;
        print_call(session, arguments, call);
    }
    if calls.len() > count {
        print("  ... `clrstack -c COUNT` shows more");
    }
    Ok(())
}

fn print_row([number, frame, offset, site]: [&str; 4]) {
    print(format!("{number:5} {frame:>14}  {offset:7}  {site}"));
}

fn print_call(session: &Session, arguments: &Arguments, call: &CallInfo) {
    let number = match call.number {
        Some(number) if number == session.selected_frame => format!("* #{number}"),
        Some(number) => format!("  #{number}"),
        None => String::new(),
    };
    let offset = call.il_offset.map(|offset| format!("IL_{offset:04x}"));
    let site = if arguments.has("-n") {
        call.frame.method.clone()
    } else {
        call.frame.to_string()
    };
    print_row([
        &number,
        &call.frame_pointer.to_string(),
        &offset.unwrap_or_default(),
        &site,
    ]);

    let wants_parameters = arguments.has("-p") || arguments.has("-a");
    let wants_locals = arguments.has("-l") || arguments.has("-a");
    let Some(variables) = &call.variables else {
        if wants_parameters || wants_locals {
            print("    <no data: the core library is optimised>");
        }
        return;
    };
    let (parameters, locals): (Vec<&Variable>, Vec<&Variable>) = variables
        .iter()
        .partition(|variable| matches!(variable.kind, VariableKind::Argument(_)));
    if wants_parameters {
        print_variables(session.vm.heap(), "PARAMETERS", &parameters);
    }
    if wants_locals {
        print_variables(session.vm.heap(), "LOCALS", &locals);
    }
}

fn print_variables(heap: HeapView, title: &str, variables: &[&Variable]) {
    if !variables.is_empty() {
        print(format!("    {title}:"));
    }
    for variable in variables {
        let place = variable.address.map(|address| format!(" ({address})"));
        let value = heap.describe(&variable.value);
        print(format!(
            "        {}{} = {value}",
            variable.name,
            place.unwrap_or_default()
        ));
    }
}

pub fn dumpstackobjects(session: &mut Session, arguments: &Arguments) -> CommandResult {
    require_frames(session)?;
    let bounds = stack_bounds(session, arguments)?;
    let heap = session.vm.heap();
    let mut roots = heap.stack_roots();
    roots.retain(|found| bounds.contains(&found.slot));
    if arguments.has("-verify") {
        // Many slots may hold one large array, which is checked once.
        let mut verdicts = BTreeMap::new();
        roots.retain(|found| {
            let object = found.root.object;
            *verdicts
                .entry(object)
                .or_insert_with(|| heap.fault_of(object).is_none())
        });
    }
    let mut table = Table::new([
        ("SP/REG", Right),
        ("Object", Right),
        ("Name", Left),
        ("Held by", Left),
    ]);
    let objects = heap.objects_at(roots.iter().map(|found| found.root.object));
    for (found, object) in roots.iter().zip(objects) {
        table.add([&found.slot, &object.address, &object.type_name, &found.root]);
    }
    table.print_or("The stack holds no objects.");
    Ok(())
}
