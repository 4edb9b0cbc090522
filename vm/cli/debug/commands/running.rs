//! The commands that let the program run on, or start it again.

use cilvm::{Error, LocationKind, Stop, Vm};

use super::breakpoints::Request;
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::output::print;
use crate::debug::session::{Progress, Session};
use crate::debug::source::print_code_at;
use crate::debug::stops::announce;
use crate::debug::words::number_or;

type Step = fn(&mut Vm) -> Result<Stop, Error>;

/// Moves the program on in the given way, and tells where it has stopped.
fn advance(
    session: &mut Session,
    movement: impl FnOnce(&mut Vm) -> Result<Stop, Error>,
) -> CommandResult {
    if matches!(session.progress, Progress::Ended(_)) {
        let error = CommandError::new("the program has ended");
        return Err(error.with_help("`run` or `restart` starts it again"));
    }
    let stop = movement(&mut session.vm);
    pause_at(session, stop);
    Ok(())
}

fn pause_at(session: &mut Session, stop: Result<Stop, Error>) {
    session.progress = Progress::Paused;
    announce(session, stop);
}

pub fn resume(session: &mut Session, _: &str) -> CommandResult {
    // The program got to its first instruction before any breakpoint there could be set.
    if session.is_fresh() {
        let numbers = session.breakpoints.count_hits_at_position(&session.vm);
        if !numbers.is_empty() {
            for number in numbers {
                print(format!("Breakpoint {number}."));
            }
            pause_at(session, Ok(Stop::Stepped));
            return Ok(());
        }
    }
    advance(session, Vm::resume)
}

pub fn step(session: &mut Session, count: &str) -> CommandResult {
    let count = number_or(count, 1)?;
    advance(session, |vm| repeat(vm, Vm::step_statement, count))
}

pub fn next(session: &mut Session, count: &str) -> CommandResult {
    let count = number_or(count, 1)?;
    advance(session, |vm| repeat(vm, Vm::step_over_statement, count))
}

pub fn step_instruction(session: &mut Session, count: &str) -> CommandResult {
    advance_in_il(session, Vm::step, count)
}

pub fn next_instruction(session: &mut Session, count: &str) -> CommandResult {
    advance_in_il(session, Vm::step_over, count)
}

/// Under a statement, also shows which of its instructions is next.
fn advance_in_il(session: &mut Session, step: Step, count: &str) -> CommandResult {
    let count = number_or(count, 1)?;
    advance(session, |vm| repeat(vm, step, count))?;
    let place = session.vm.position().and_then(|frame| frame.location);
    if matches!(session.progress, Progress::Paused)
        && place.is_some_and(|place| place.kind() == LocationKind::Source)
        && let Some(instruction) = session.vm.il_position()
    {
        print_code_at(&instruction);
    }
    Ok(())
}

/// Ends early if a step stops for any other reason than being done.
fn repeat(vm: &mut Vm, step: Step, count: u64) -> Result<Stop, Error> {
    for _ in 0..count {
        let stop = step(vm)?;
        if stop != Stop::Stepped {
            return Ok(stop);
        }
    }
    Ok(Stop::Stepped)
}

pub fn finish(session: &mut Session, _: &str) -> CommandResult {
    advance(session, Vm::step_out_to_statement)
}

pub fn until(session: &mut Session, place: &str) -> CommandResult {
    if is_meant_for_sos(place) {
        let error = CommandError::new("`until` takes a place, and no option or address");
        return Err(error.with_help("for SOS's `u`, use `dumpil`: there is no machine code"));
    }
    let request = Request::parse(session, place)?;
    let id = session.vm.add_breakpoint(&request.breakpoint)?;
    let result = advance(session, Vm::resume);
    session.vm.remove_breakpoint(id);
    result
}

/// `u` is short for `until`, but SOS's takes options, and addresses that are too long for a line.
fn is_meant_for_sos(text: &str) -> bool {
    const LEAST_DIGITS: usize = 12;
    let digits = text.trim_start_matches("0x").replace('`', "");
    let is_address = digits.len() >= LEAST_DIGITS && u64::from_str_radix(&digits, 16).is_ok();
    is_address || text.starts_with('-')
}

pub fn run(session: &mut Session, _: &str) -> CommandResult {
    if !session.is_fresh() {
        let stop = session.restart()?;
        if stop != Stop::Stepped {
            pause_at(session, Ok(stop));
            return Ok(());
        }
    }
    resume(session, "")
}

pub fn restart(session: &mut Session, _: &str) -> CommandResult {
    let stop = session.restart()?;
    announce(session, Ok(stop));
    Ok(())
}
