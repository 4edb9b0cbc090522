//! The commands that show exceptions, or wait for one.

use std::collections::BTreeSet;

use cilvm::{Address, ExceptionInfo, ObjectInfo};

use super::breakpoints::{self, Request};
use super::flags::{Arguments, Flag};
use super::frames::backtrace;
use super::listing::{Item, Statistics, quoted};
use super::objects::name_of;
use super::selection::Filter;
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::expression;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print, print_properties};
use crate::debug::session::Session;

pub const PRINTEXCEPTION: &[Flag] = &[
    Flag::new("-nested", "Show its inner exceptions too"),
    Flag::needless("-lines -l", "a trace always has its lines"),
    Flag::refused("-ccw", "there is no COM; give the exception's own address"),
];

pub const STOPONEXCEPTION: &[Flag] = &[
    Flag::new("-create", "Set the breakpoint"),
    Flag::needless(
        "-derived",
        "a type always stands for those derived from it too",
    ),
    Flag::refused(
        "-create2",
        "a throw that nothing can catch always pauses; -create pauses at any",
    ),
];

const NONE: &str = "<none>";

pub fn printexception(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let first = match arguments.operands.first() {
        Some(text) => expression::object(session, text)?.address,
        None => session.vm.last_thrown().ok_or_else(|| {
            CommandError::new("no exception has been thrown, or the last has been collected")
        })?,
    };
    let chain = chain_from(session, first, arguments.has("-nested"));
    let Some(last) = chain.last() else {
        let error = CommandError::new(format!("the object at {first} is no exception"));
        return Err(error.with_help("`dumpobj` shows it"));
    };
    // Each exception's object, and then that of the last one's inner exception.
    let addresses = chain.iter().map(|link| link.address).chain(last.info.inner);
    let objects: Vec<ObjectInfo> = session.vm.heap().objects_at(addresses).collect();
    for (index, link) in chain.into_iter().enumerate() {
        session.check_interruption()?;
        if index > 0 {
            print("Nested exception:");
        }
        let info = link.info;
        print_properties(&[
            ("Exception object", link.address.to_string()),
            ("Exception type", objects[index].type_name.clone()),
            ("Message", info.message.clone().unwrap_or(NONE.to_owned())),
            (
                "InnerException",
                objects.get(index + 1).map_or(NONE.to_owned(), name_of),
            ),
            ("HResult", format!("{:#010x}", info.code)),
        ]);
        print_trace(session, link.address, &info)?;
    }
    Ok(())
}

struct Exception {
    address: Address,
    info: ExceptionInfo,
}

/// The exception, and with `is_nested` its inner ones, each once: a program can close a loop.
fn chain_from(session: &mut Session, first: Address, is_nested: bool) -> Vec<Exception> {
    let mut seen = BTreeSet::new();
    let mut chain = Vec::new();
    let mut next = Some(first);
    while let Some(address) = next.take()
        && seen.insert(address)
        && let Some(info) = session.vm.exception(address)
    {
        if is_nested {
            next = info.inner;
        }
        chain.push(Exception { address, info });
    }
    chain
}

fn print_trace(session: &mut Session, address: Address, info: &ExceptionInfo) -> CommandResult {
    print("StackTrace (generated):");
    for line in info.earlier_trace.iter().flat_map(|text| text.lines()) {
        print(format!("    {}", line.trim_start()));
    }
    for frame in &info.trace {
        print(format!("    {frame}"));
    }
    if info.trace.is_empty() && session.vm.last_thrown() == Some(address) {
        print("    It is still being thrown, and these methods are running:");
        backtrace(session, "")?;
    } else if info.trace.is_empty() {
        print(format!("    {NONE}"));
    }
    Ok(())
}

pub fn dumpexceptions(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let filter = Filter::parse(session, arguments)?;
    let objects = session.vm.heap().objects().map(Item::from);
    let items: Vec<Item> = objects.filter(|item| filter.admits(item)).collect();
    let mut table = Table::new([("Address", Right), ("Type", Left), ("Message", Left)]);
    let mut exceptions = Vec::new();
    for item in items {
        session.check_interruption()?;
        if let Some(exception) = session.vm.exception(item.address) {
            let message = exception.message.as_deref().map_or(NONE.to_owned(), quoted);
            table.add([&item.address, &item.type_name, &message]);
            exceptions.push(item);
        }
    }
    table.print_or("There are no exceptions.");
    if !exceptions.is_empty() {
        Statistics::of(exceptions).print(arguments);
    }
    Ok(())
}

pub fn stoponexception(session: &mut Session, arguments: &Arguments) -> CommandResult {
    if !arguments.has("-create") {
        let message = "there are no pseudo-registers to set: -create sets a breakpoint, and `pe` \
                       shows the last exception";
        return Err(CommandError::new(message));
    }
    breakpoints::set(session, Request::throw(arguments.operand(0)), "")?;
    if !arguments.has("-derived") {
        print("Here a type derived from it counts too.");
    }
    Ok(())
}
