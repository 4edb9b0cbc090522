//! `call` and `collect`, which run on top of the paused program and leave it where it was.

use cilvm::{Address, CallText, Error, ErrorKind, Subject, Value, Vm};

use crate::debug::error::CommandResult;
use crate::debug::expression;
use crate::debug::output::print;
use crate::debug::session::{Progress, Session};
use crate::debug::stops::{announce, describe_collection};
use crate::debug::words::number_or;

const OLDEST_GENERATION: u8 = 2;

pub fn collect(session: &mut Session, generation: &str) -> CommandResult {
    let generation = number_or(generation, OLDEST_GENERATION)?;
    let collection = session.vm.collect(generation);
    show_result(
        session,
        collection.map(|done| vec![describe_collection(&done)]),
    )
}

pub fn call(session: &mut Session, text: &str) -> CommandResult {
    let call = CallText::parse_with(text, |word, literal| argument(session, word, literal))?;
    let returned = session.vm.call(&call.method, &call.arguments);
    let description =
        returned.map(|result| describe_outcome(&mut session.vm, &result, &call.arguments));
    show_result(session, description)
}

/// An integer stands for the object at that address, if there is one.
fn argument(session: &mut Session, word: &str, literal: Option<Value>) -> CommandResult<Value> {
    if let Some(path) = word.strip_prefix("ref ") {
        let place = Subject::in_frame(session.selected_frame, path);
        return Ok(session.vm.pointer_to(place)?);
    }
    let Some(literal) = literal else {
        return Ok(expression::evaluate(session, word)?.value);
    };
    let address = Address(literal.integer().unwrap_or_default() as u64);
    if address.is_null() {
        return Ok(literal);
    }
    Ok(session.vm.heap().reference(address).unwrap_or(literal))
}

/// The result, and then what the call has left in each variable that was made for it.
fn describe_outcome(vm: &mut Vm, result: &Value, arguments: &[Value]) -> Vec<String> {
    let mut lines = vec![vm.describe(result)];
    for (number, argument) in (1..).zip(arguments) {
        if let Value::Ref(variable) = argument {
            let value = vm.describe(&variable.get());
            lines.push(format!("argument {number}: {value}"));
        }
    }
    lines
}

/// The program can go on after an exception in the call, but not after a crash.
fn show_result(session: &mut Session, result: Result<Vec<String>, Error>) -> CommandResult {
    match result {
        Ok(lines) => {
            for line in lines {
                print(line);
            }
        }
        Err(error) => match error.kind() {
            ErrorKind::Usage => return Err(error.into()),
            ErrorKind::UnhandledException(_) => session.renderer.report(&error),
            _ => announce(session, Err(error)),
        },
    }
    // The heap may have changed, so `run` has to start again.
    if session.is_fresh() {
        session.progress = Progress::Paused;
    }
    Ok(())
}
