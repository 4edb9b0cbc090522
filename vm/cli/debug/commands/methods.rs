//! The commands that show a method: its descriptor, its IL, its handlers, or a delegate's call of
//! it.

use std::ops::Range;

use cilvm::{Handler, InstructionInfo, MethodBody, MethodInfo};

use super::flags::{Arguments, Flag};
use super::names::{self, method_table_of, module_name};
use super::objects::name_of;
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::expression;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print, print_properties};
use crate::debug::session::Session;

pub const DUMPIL: &[Flag] = &[Flag::refused(
    "-i /i",
    "IL does not lie in the program's memory; give the method's name or descriptor",
)];

/// What every command that shows a method starts with.
pub fn identity_of(method: &MethodInfo) -> Vec<(&'static str, String)> {
    let mut properties = vec![
        ("Method Name", method.signature.clone()),
        ("Module", module_name(method.assembly.as_deref()).to_owned()),
    ];
    properties.extend(
        method
            .token
            .map(|token| ("mdToken", format!("{token:#010x}"))),
    );
    properties.extend(
        method
            .descriptor
            .map(|address| ("MethodDesc", address.to_string())),
    );
    properties
}

pub fn dumpmd(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let methods = names::methods(session, arguments.operand(0))?;
    let types = session.vm.types();
    for method in methods {
        let mut properties = identity_of(&method);
        properties.push(("Class", method.type_name.clone()));
        let owner = types
            .iter()
            .find(|ty| ty.name == method.type_name && ty.assembly == method.assembly);
        properties.extend(owner.map(|owner| ("MethodTable", method_table_of(owner))));
        properties.push(("Attributes", format!("{:#x}", method.attributes)));
        properties.extend(
            method
                .location
                .map(|location| ("Source", location.to_string())),
        );
        print_properties(&properties);
    }
    Ok(())
}

pub fn dumpil(session: &mut Session, arguments: &Arguments) -> CommandResult {
    for method in names::methods(session, arguments.operand(0))? {
        let Some(body) = print_heading(session, &method)? else {
            continue;
        };
        for instruction in &body.instructions {
            session.check_interruption()?;
            print(line_of(instruction));
        }
    }
    Ok(())
}

/// Names the method, and returns its IL if it has any.
fn print_heading(session: &mut Session, method: &MethodInfo) -> CommandResult<Option<MethodBody>> {
    let Some(descriptor) = method.descriptor else {
        let message = format!(
            "`{}` is in the core library, whose IL is not shown",
            method.path
        );
        return Err(CommandError::new(message).with_help("`dumpmd` shows its signature"));
    };
    print(format!("{}, MethodDesc {descriptor}", method.signature));
    let body = session.vm.method_body(descriptor);
    if body.is_none() {
        print("It has no IL.");
    }
    Ok(body)
}

fn label_of(instruction: &InstructionInfo) -> String {
    format!("IL_{:04x}", instruction.offset)
}

fn line_of(instruction: &InstructionInfo) -> String {
    let own_label = label_of(instruction);
    let mut line = format!("{own_label}: ");
    for label in instruction
        .labels
        .iter()
        .filter(|label| **label != own_label)
    {
        line += &format!("{label}: ");
    }
    match &instruction.location {
        Some(location) => {
            let lines: Vec<&str> = location.text().lines().map(str::trim).collect();
            line + &lines.join(" ")
        }
        None => line + instruction.mnemonic,
    }
}

pub fn ehinfo(session: &mut Session, arguments: &Arguments) -> CommandResult {
    for method in names::methods(session, arguments.operand(0))? {
        let Some(body) = print_heading(session, &method)? else {
            continue;
        };
        let label_at = |index: usize| {
            body.instructions
                .get(index)
                .map_or("the end".to_owned(), label_of)
        };
        let span =
            |range: &Range<usize>| format!("{} to {}", label_at(range.start), label_at(range.end));
        for (number, clause) in body.clauses.iter().enumerate() {
            let kind = match &clause.kind {
                Handler::Catch(type_name) => format!("TYPED catch({type_name})"),
                Handler::Filter(start) => format!("FILTER at {}", label_at(*start)),
                Handler::Finally => "FINALLY".to_owned(),
                Handler::Fault => "FAULT".to_owned(),
            };
            print(format!("EHHandler {number}: {kind}"));
            print(format!("  Clause:  {}", span(&clause.protected)));
            print(format!("  Handler: {}", span(&clause.handler)));
        }
        if body.clauses.is_empty() {
            print("It has no handlers.");
        }
    }
    Ok(())
}

pub fn dumpdelegate(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let object = expression::object(session, arguments.operand(0))?;
    let Some(calls) = session.vm.delegate_targets(object.address) else {
        return Err(CommandError::new(format!(
            "the {} is no delegate",
            name_of(&object)
        )));
    };
    let mut table = Table::new([("Target", Right), ("Method", Right), ("Name", Left)]);
    for call in calls {
        let descriptor = call.method.as_ref().and_then(|method| method.descriptor);
        let name = call
            .method
            .map_or("<corrupt>".to_owned(), |method| method.signature);
        table.add([
            &call.target,
            &descriptor.unwrap_or(call.function_pointer),
            &name,
        ]);
    }
    table.print_or("Its invocation list is corrupt.");
    Ok(())
}
