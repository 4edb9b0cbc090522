//! `bpmd`, which is SOS's way to set, list and remove the breakpoints of `break`.

use cilvm::{Breakpoint, MethodInfo};

use super::breakpoints::{self, Request};
use super::flags::{Arguments, Flag};
use super::modules::module_and_name;
use super::names::{self, methods_called, no_method, types_of_module};
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::session::Session;
use crate::debug::words::number;

pub const BPMD: &[Flag] = &[
    Flag::new("-md METHOD", "Pause in the method with this descriptor"),
    Flag::new("-list", "List the breakpoints"),
    Flag::new("-clear NUMBER", "Remove one"),
    Flag::new("-clearall", "Remove all"),
    Flag::needless("-nofuturemodule", "every module is loaded at the start"),
];

pub fn bpmd(session: &mut Session, arguments: &Arguments) -> CommandResult {
    if arguments.has("-list") {
        return breakpoints::list(session, "");
    }
    if let Some(numbers) = arguments.value("-clear").or(arguments.value("-clearall")) {
        return breakpoints::delete(session, numbers);
    }
    let mut operands = &arguments.operands[..];
    if let [place] = operands
        && is_line(place)
    {
        return breakpoints::add(session, place);
    }
    let mut offset = 0;
    if let [before @ .., last] = operands
        && let Some(given) = il_offset(last)
    {
        offset = given;
        operands = before;
    }
    let methods = match arguments.value("-md") {
        Some(text) => names::methods(session, text)?,
        None => overloads(session, operands)?,
    };
    set_in_each(session, &methods, offset)
}

fn is_line(text: &str) -> bool {
    text.rsplit_once(':')
        .is_some_and(|(_, line)| line.parse::<u32>().is_ok())
}

/// A number, or a label as `dumpil` shows it.
fn il_offset(text: &str) -> Option<u32> {
    match text.strip_prefix("IL_") {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None => number(text).ok(),
    }
}

fn overloads(session: &mut Session, operands: &[String]) -> CommandResult<Vec<MethodInfo>> {
    if let [_, _, offset] = operands {
        return Err(CommandError::new(format!("`{offset}` is no IL offset")));
    }
    let (module, name) = module_and_name(operands);
    if name.is_empty() {
        let error = CommandError::new("`bpmd` needs a method or a line");
        return Err(error.with_help("`help bpmd` gives its arguments"));
    }
    let types = types_of_module(session, module)?;
    let methods = methods_called(session, &types, name)?;
    if methods.is_empty() {
        return Err(no_method(session, name));
    }
    Ok(methods)
}

/// An overload that has no instruction at the offset is passed over, unless none has.
fn set_in_each(session: &mut Session, methods: &[MethodInfo], offset: u32) -> CommandResult {
    let mut outcomes = Vec::new();
    for method in methods {
        let Some(descriptor) = method.descriptor else {
            return set_at_calls(session, method, offset);
        };
        let place = Breakpoint::Instruction {
            method: descriptor,
            offset,
        };
        let text = format!("IL_{offset:04x} of {}", method.signature);
        outcomes.push(breakpoints::set(session, Request::at(place), &text));
    }
    outcomes.into_iter().reduce(Result::or).unwrap_or(Ok(()))
}

/// One breakpoint covers every overload of a library method.
fn set_at_calls(session: &mut Session, method: &MethodInfo, offset: u32) -> CommandResult {
    if offset != 0 {
        let error = CommandError::new("a program never pauses inside the core library");
        return Err(error.with_help("without an offset, it pauses before each of its calls"));
    }
    let place = Breakpoint::Method(method.path.clone());
    breakpoints::set(session, Request::at(place), &method.path)
}
