//! The commands that let the program run, and the news of why it has stopped.

use cilvm::{Address, Cause, Collection, Error, ErrorKind, Hit, Stop, Value, Vm};

use super::commands::first_word;
use super::expression::{self, number_or};
use super::input::split_outside_quotes;
use super::output::{Complaint, Outcome, print};
use super::session::{Progress, Session};
use super::{breakpoints, frames};
use crate::render::counted;

fn go(session: &mut Session, movement: impl FnOnce(&mut Vm) -> Result<Stop, Error>) -> Outcome {
    session.require_running()?;
    session.progress = Progress::Paused;
    let stop = movement(&mut session.vm);
    announce(session, stop);
    Ok(())
}

pub fn resume(session: &mut Session, _: &str) -> Outcome {
    // The program got to its first instruction before any breakpoint there could be set.
    let is_fresh = matches!(session.progress, Progress::Fresh);
    let waiting = if is_fresh {
        session.breakpoints.at_position(&session.vm)
    } else {
        Vec::new()
    };
    if waiting.is_empty() {
        return go(session, Vm::resume);
    }
    for number in waiting
        .into_iter()
        .filter_map(|id| session.breakpoints.count_hit(id))
    {
        print(format!("Breakpoint {number}."));
    }
    go(session, |_| Ok(Stop::Stepped))
}

pub fn step(session: &mut Session, count: &str) -> Outcome {
    repeat(session, count, Vm::step)
}

pub fn next(session: &mut Session, count: &str) -> Outcome {
    repeat(session, count, Vm::step_over)
}

fn repeat(session: &mut Session, count: &str, step: fn(&mut Vm) -> Result<Stop, Error>) -> Outcome {
    let count: u64 = number_or(count, 1)?;
    go(session, |vm| {
        (0..count)
            .map(|_| step(vm))
            .find(|stop| !matches!(stop, Ok(Stop::Stepped)))
            .unwrap_or(Ok(Stop::Stepped))
    })
}

pub fn finish(session: &mut Session, _: &str) -> Outcome {
    go(session, Vm::step_out)
}

pub fn until(session: &mut Session, place: &str) -> Outcome {
    let (request, _) = breakpoints::request(session, place)?;
    let id = session.vm.add_breakpoint(&request)?;
    let outcome = go(session, Vm::resume);
    session.vm.remove_breakpoint(id);
    outcome
}

pub fn run(session: &mut Session, _: &str) -> Outcome {
    if !matches!(session.progress, Progress::Fresh) {
        let stop = session.restart()?;
        if stop != Stop::Stepped {
            return go(session, |_| Ok(stop));
        }
    }
    resume(session, "")
}

pub fn restart(session: &mut Session, _: &str) -> Outcome {
    let stop = session.restart()?;
    announce(session, Ok(stop));
    Ok(())
}

pub fn announce(session: &mut Session, stop: Result<Stop, Error>) {
    frames::select_innermost(session);
    match stop {
        Ok(Stop::Exited(code)) => {
            session.progress = Progress::Ended(Ok(code));
            return print(format!("The program has ended with exit code {code}."));
        }
        Err(error) => {
            session.renderer.report(&error);
            session.progress = Progress::Ended(Err(error));
            return print("The program has ended, but what it left can be looked at.");
        }
        Ok(Stop::Hit(hits)) => hits
            .iter()
            .for_each(|hit| announce_hit(session, hit, hits.len() == 1)),
        Ok(Stop::Interrupted) => print("Interrupted."),
        Ok(_) => {}
    }
    frames::show_selected(session);
}

fn announce_hit(session: &mut Session, hit: &Hit, is_alone: bool) {
    let news = match hit.cause {
        Cause::Collected(collection) => Some(describe_collection(&collection)),
        Cause::Thrown(exception) => Some(format!(
            "thrown: {}",
            describe_exception(&mut session.vm, exception)
        )),
        Cause::Unhandled(exception) if is_alone => Some(format!(
            "nothing catches {}",
            describe_exception(&mut session.vm, exception)
        )),
        Cause::Unhandled(_) => Some("nothing catches it".to_owned()),
        Cause::Moved(moved) => Some(format!(
            "collection {} moved the object from {} to {}",
            moved.collection, moved.from, moved.to
        )),
        Cause::Freed(address) => Some(format!("the object at {address} has been collected")),
        _ => None,
    };
    match (session.breakpoints.count_hit(hit.breakpoint), news) {
        (Some(number), Some(news)) => print(format!("Breakpoint {number}: {news}")),
        (Some(number), None) => print(format!("Breakpoint {number}.")),
        (None, Some(news)) => print(format!("Paused: {news}")),
        (None, None) => {}
    }
}

fn describe_collection(collection: &Collection) -> String {
    let Collection {
        number,
        generation,
        bytes_before,
        bytes_after,
        objects_pinned,
        ..
    } = collection;
    let moved = counted(collection.objects_moved as usize, "object");
    format!(
        "collection {number} (generation {generation}) kept {bytes_after} of {bytes_before} bytes; \
         {moved} moved, {objects_pinned} pinned"
    )
}

/// The message is read from its field, since running the program's `Message` could change the heap.
fn describe_exception(vm: &mut Vm, exception: Address) -> String {
    let message = vm
        .fields(exception)
        .unwrap_or_default()
        .into_iter()
        .find(|field| field.name == "_message");
    let message = message.and_then(|field| vm.heap().string(field.value.address()?));
    let name = vm
        .heap()
        .object(exception)
        .map(|object| object.type_name)
        .unwrap_or_default();
    format!(
        "{name} at {exception}{}",
        message
            .map(|message| format!(": {message}"))
            .unwrap_or_default()
    )
}

pub fn collect(session: &mut Session, generation: &str) -> Outcome {
    let generation = number_or(generation, 2)?;
    on_the_side(session, |vm| {
        vm.collect(generation)
            .map(|collection| describe_collection(&collection))
    })
}

pub fn call(session: &mut Session, text: &str) -> Outcome {
    let (method, arguments) = match (text.split_once('('), first_word(text)) {
        (Some((method, arguments)), _) if !method.trim().contains(' ') => (
            method.trim(),
            arguments.strip_suffix(')').unwrap_or(arguments),
        ),
        (_, parts) => parts,
    };
    let words = split_outside_quotes(arguments, |character| {
        character == ',' || character.is_whitespace()
    });
    let arguments: Vec<Value> = words
        .map(|word| argument(session, word))
        .collect::<Outcome<_>>()?;
    on_the_side(session, |vm| {
        vm.call(method, &arguments)
            .map(|result| vm.heap().describe(&result))
    })
}

fn argument(session: &mut Session, word: &str) -> Outcome<Value> {
    if word.starts_with('"') {
        let text = serde_json::from_str(word)
            .map_err(|_| Complaint::new(format!("{word} is not a whole string")))?;
        return Ok(Value::Literal(text));
    }
    if let Some(integer) = expression::integer(word) {
        if integer != 0
            && let Some(object) = session.vm.heap().reference(Address(integer as u64))
        {
            return Ok(object);
        }
        return Ok(match i64::try_from(integer) {
            Ok(integer) => i32::try_from(integer).map_or(Value::I64(integer), Value::I32),
            Err(_) => expression::number::<u64>(word)?.into(),
        });
    }
    Ok(match (word, word.parse::<f64>()) {
        ("null", _) => Value::NULL,
        ("true" | "false", _) => (word == "true").into(),
        (_, Ok(float)) if word.contains(|character: char| character.is_ascii_digit()) => {
            float.into()
        }
        _ => expression::evaluate(session, word)?.value,
    })
}

/// Runs something on top of the paused program, which goes on afterwards unless that has crashed.
fn on_the_side(
    session: &mut Session,
    work: impl FnOnce(&mut Vm) -> Result<String, Error>,
) -> Outcome {
    match work(&mut session.vm) {
        Ok(result) => print(result),
        Err(error) if *error.kind() == ErrorKind::Usage => return Err(error.into()),
        Err(error) if matches!(error.kind(), ErrorKind::UnhandledException(_)) => {
            session.renderer.report(&error)
        }
        Err(error) => announce(session, Err(error)),
    }
    if matches!(session.progress, Progress::Fresh) {
        session.progress = Progress::Paused;
    }
    Ok(())
}
