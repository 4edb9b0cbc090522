//! `call` and `collect`, which run on top of the paused program and leave it where it was.

use cilvm::{Address, Error, ErrorKind, Value};

use crate::debug::error::{CommandError, CommandResult};
use crate::debug::expression;
use crate::debug::output::print;
use crate::debug::session::{Progress, Session};
use crate::debug::stops::{announce, describe_collection};
use crate::debug::words::{first_word, integer, number, number_or, split_outside_quotes};

const OLDEST_GENERATION: u8 = 2;

pub fn collect(session: &mut Session, generation: &str) -> CommandResult {
    let generation = number_or(generation, OLDEST_GENERATION)?;
    let collection = session.vm.collect(generation);
    show_result(session, collection.map(|done| describe_collection(&done)))
}

pub fn call(session: &mut Session, text: &str) -> CommandResult {
    let (method, list) = method_and_arguments(text);
    let mut arguments = Vec::new();
    for word in split_outside_quotes(list, separates_arguments) {
        arguments.push(argument(session, word)?);
    }
    let returned = session.vm.call(method, &arguments);
    let description = returned.map(|value| session.vm.heap().describe(&value));
    show_result(session, description)
}

/// Takes both `Method(1, 2)` and `Method 1 2`.
fn method_and_arguments(text: &str) -> (&str, &str) {
    match text.split_once('(') {
        Some((method, list)) if !method.trim().contains(' ') => {
            (method.trim(), list.strip_suffix(')').unwrap_or(list))
        }
        _ => first_word(text),
    }
}

fn separates_arguments(character: char) -> bool {
    character == ',' || character.is_whitespace()
}

fn argument(session: &mut Session, word: &str) -> CommandResult<Value> {
    if word.starts_with('"') {
        let text = serde_json::from_str(word)
            .map_err(|_| CommandError::new(format!("{word} is not a whole string")))?;
        return Ok(Value::Literal(text));
    }
    if let Some(integer) = integer(word) {
        return object_or_integer(session, integer, word);
    }
    // Rust reads `inf` and `nan` as floats, but here they are the names of variables.
    let has_digit = word.contains(|character: char| character.is_ascii_digit());
    if has_digit && let Ok(float) = word.parse::<f64>() {
        return Ok(float.into());
    }
    match word {
        "null" => Ok(Value::NULL),
        "true" => Ok(true.into()),
        "false" => Ok(false.into()),
        _ => Ok(expression::evaluate(session, word)?.value),
    }
}

/// The object at that address if there is one, and else the narrowest integer that fits.
fn object_or_integer(session: &Session, integer: i128, word: &str) -> CommandResult<Value> {
    let address = Address(integer as u64);
    if !address.is_null()
        && let Some(object) = session.vm.heap().reference(address)
    {
        Ok(object)
    } else if let Ok(integer) = i32::try_from(integer) {
        Ok(Value::I32(integer))
    } else if let Ok(integer) = i64::try_from(integer) {
        Ok(Value::I64(integer))
    } else {
        Ok(number::<u64>(word)?.into())
    }
}

/// The program can go on after an exception in the call, but not after a crash.
fn show_result(session: &mut Session, result: Result<String, Error>) -> CommandResult {
    match result {
        Ok(description) => print(description),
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
