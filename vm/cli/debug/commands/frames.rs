//! The commands that show the running methods, their source and their variables.

use cilvm::{LocationKind, Variable, VariableKind};

use crate::debug::error::{CommandError, CommandResult};
use crate::debug::expression;
use crate::debug::output::Align::Left;
use crate::debug::output::{Table, print};
use crate::debug::session::Session;
use crate::debug::source::{ARROW, print_line};
use crate::debug::stops::show_selected_frame;
use crate::debug::words::number_or;

pub const SHOWN_FRAMES: usize = 50;
/// How many lines `list` shows on each side.
const CONTEXT_LINES: u32 = 5;

pub fn require_frames(session: &Session) -> CommandResult {
    if session.vm.backtrace().next().is_none() {
        return Err(CommandError::new("no method is running"));
    }
    Ok(())
}

pub fn backtrace(session: &mut Session, count: &str) -> CommandResult {
    require_frames(session)?;
    let count = number_or(count, SHOWN_FRAMES)?;
    let mut frames = session.vm.backtrace().enumerate();
    for (number, frame) in frames.by_ref().take(count) {
        if session.is_interrupted() {
            break;
        }
        let is_selected = number == session.selected_frame;
        let marker = if is_selected { '*' } else { ' ' };
        print(format!("{marker} #{number:<2} {frame}"));
    }
    if let Some((last, _)) = frames.last() {
        print(format!("  ... up to #{last}; `backtrace COUNT` shows more"));
    }
    Ok(())
}

pub fn select(session: &mut Session, number: &str) -> CommandResult {
    let number = number_or(number, session.selected_frame as i128)?;
    go_to_frame(session, number)
}

pub fn up(session: &mut Session, count: &str) -> CommandResult {
    let number = session.selected_frame as i128 + number_or(count, 1)?;
    go_to_frame(session, number)
}

pub fn down(session: &mut Session, count: &str) -> CommandResult {
    let number = session.selected_frame as i128 - number_or(count, 1)?;
    go_to_frame(session, number)
}

/// The number is as wide as any that the user can write, so that the error can name it.
fn go_to_frame(session: &mut Session, number: i128) -> CommandResult {
    require_frames(session)?;
    let missing = || CommandError::new(format!("there is no frame {number}"));
    let index = usize::try_from(number).map_err(|_| missing())?;
    let frame = session.vm.backtrace().nth(index).ok_or_else(missing)?;
    session.select_frame(index, frame.location);
    show_selected_frame(session);
    Ok(())
}

pub fn list(session: &mut Session, line: &str) -> CommandResult {
    let Some(place) = &session.source_place else {
        return Err(CommandError::new(
            "no instruction of the program has been reached",
        ));
    };
    if !place.has_text() {
        return Err(CommandError::new(place.note().unwrap_or_default()));
    }
    let middle = number_or(line, place.line())?;
    let near: Vec<(u32, &str)> = (1u32..)
        .zip(place.file_text().lines())
        .filter(|(number, _)| number.abs_diff(middle) <= CONTEXT_LINES)
        .collect();
    if near.is_empty() {
        let message = format!("{} has no line {middle}", place.file());
        return Err(CommandError::new(message));
    }
    let is_running = session.vm.position().is_some();
    for (number, text) in near {
        let is_next = is_running && number == place.line();
        print_line(place, if is_next { ARROW } else { "" }, number, text);
    }
    Ok(())
}

pub fn locals(session: &mut Session, which: &str) -> CommandResult {
    require_frames(session)?;
    let mut variables = session.vm.variables(session.selected_frame)?;
    let frame = session.vm.backtrace().nth(session.selected_frame);
    let place = frame.and_then(|frame| frame.location);
    if place.is_some_and(|place| place.kind() == LocationKind::Source) {
        if which != "all" {
            variables.retain(|variable| variable.is_pinned || has_written_name(variable));
        }
        for variable in &mut variables {
            if variable.is_pinned && !has_written_name(variable) {
                variable.name += " (made by `fixed`)";
            }
        }
    }
    table_of(session, &variables).print_or("The method has no arguments or locals.");
    Ok(())
}

/// A compiler's own variables have no name, or one that no source could spell.
fn has_written_name(variable: &Variable) -> bool {
    let fallback = match variable.kind {
        VariableKind::Argument(index) => format!("A_{index}"),
        VariableKind::Local(index) => format!("V_{index}"),
        _ => return true,
    };
    variable.name != fallback && !variable.name.contains(['<', '$'])
}

pub fn stack(session: &mut Session, _: &str) -> CommandResult {
    require_frames(session)?;
    let mut values = session.vm.evaluation_stack()?;
    if session.selected_frame != 0 {
        return Err(CommandError::new(
            "only frame 0 can show its evaluation stack",
        ));
    }
    values.reverse();
    table_of(session, &values).print_or("The evaluation stack is empty.");
    Ok(())
}

pub fn statics(session: &mut Session, _: &str) -> CommandResult {
    let fields = session.vm.statics();
    table_of(session, &fields).print_or("The program has no static fields.");
    Ok(())
}

pub fn table_of(session: &mut Session, variables: &[Variable]) -> Table<3> {
    let mut table = Table::new([("Name", Left), ("Type", Left), ("Value", Left)]);
    for variable in variables {
        let mut name = variable.name.clone();
        if matches!(variable.kind, VariableKind::Argument(_)) {
            name += " (argument)";
        }
        let mut type_name = variable.type_name.clone();
        if variable.is_pinned {
            type_name += " pinned";
        }
        table.add([&name, &type_name, &session.vm.describe(&variable.value)]);
    }
    table
}

pub fn print_value(session: &mut Session, text: &str) -> CommandResult {
    let result = expression::evaluate(session, text)?;
    let value = session.vm.describe(&result.value);
    print(format!("{text}: {} = {value}", result.type_name));
    Ok(())
}
