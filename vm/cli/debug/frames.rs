//! The commands that show the running methods, their source and their variables.

use cilvm::{Variable, VariableKind};

use super::expression::{self, number, number_or};
use super::output::{Complaint, Outcome, print, print_list};
use super::session::Session;

const SHOWN_FRAMES: usize = 50;
/// The lines that `list` shows on each side.
const CONTEXT: u32 = 5;
const MAX_LINE: usize = 200;

/// The innermost of the program's own.
pub fn select_innermost(session: &mut Session) {
    let own = session
        .vm
        .backtrace()
        .enumerate()
        .find_map(|(number, frame)| Some((number, frame.location?)));
    session.frame = own.as_ref().map_or(0, |&(number, _)| number);
    session.place = own.map(|(_, location)| location).or(session.place.take());
}

pub fn show_selected(session: &Session) {
    let Some(frame) = session.vm.backtrace().nth(session.frame) else {
        return;
    };
    print(frame.to_string());
    if let Some(location) = frame.location {
        let instruction = location
            .text()
            .lines()
            .map(str::trim)
            .collect::<Vec<_>>()
            .join(" ");
        print_source_line("->", location.line(), &instruction);
    }
}

fn print_source_line(marker: &str, number: u32, text: &str) {
    let shown = &text[..text.floor_char_boundary(MAX_LINE)];
    print(format!(
        "{marker:2}{number:>5} | {shown}{}",
        if shown.len() < text.len() { "..." } else { "" }
    ));
}

fn require_frames(session: &Session) -> Outcome {
    session
        .vm
        .backtrace()
        .next()
        .map(drop)
        .ok_or_else(|| Complaint::new("no method is running"))
}

pub fn backtrace(session: &mut Session, count: &str) -> Outcome {
    require_frames(session)?;
    let mut frames = session.vm.backtrace().enumerate();
    for (number, frame) in frames.by_ref().take(number_or(count, SHOWN_FRAMES)?) {
        if session.is_interrupted() {
            break;
        }
        print(format!(
            "{} #{number:<2} {frame}",
            if number == session.frame { '*' } else { ' ' }
        ));
    }
    if let Some((last, _)) = frames.last() {
        print(format!("  ... up to #{last}; `backtrace COUNT` shows more"));
    }
    Ok(())
}

pub fn select(session: &mut Session, frame: &str) -> Outcome {
    move_to(session, number_or(frame, session.frame as i128)?)
}

pub fn up(session: &mut Session, count: &str) -> Outcome {
    move_to(session, session.frame as i128 + number_or(count, 1)?)
}

pub fn down(session: &mut Session, count: &str) -> Outcome {
    move_to(session, session.frame as i128 - number_or(count, 1)?)
}

fn move_to(session: &mut Session, number: i128) -> Outcome {
    require_frames(session)?;
    let frame = usize::try_from(number)
        .ok()
        .and_then(|number| session.vm.backtrace().nth(number));
    let frame = frame.ok_or_else(|| Complaint::new(format!("there is no frame {number}")))?;
    (session.frame, session.place) = (number as usize, frame.location.or(session.place.take()));
    show_selected(session);
    Ok(())
}

pub fn list(session: &mut Session, line: &str) -> Outcome {
    let place = session
        .place
        .as_ref()
        .ok_or_else(|| Complaint::new("no instruction of the program has been reached"))?;
    let middle: u32 = if line.is_empty() {
        place.line()
    } else {
        number(line)?
    };
    let lines = (1u32..).zip(place.file_text().lines());
    let near: Vec<_> = lines
        .filter(|(number, _)| number.abs_diff(middle) <= CONTEXT)
        .collect();
    if near.is_empty() {
        return Err(Complaint::new(format!(
            "{} has no line {middle}",
            place.file()
        )));
    }
    let is_running = session.vm.position().is_some();
    for (number, text) in near {
        print_source_line(
            if is_running && number == place.line() {
                "->"
            } else {
                ""
            },
            number,
            text,
        );
    }
    Ok(())
}

pub fn locals(session: &mut Session, _: &str) -> Outcome {
    require_frames(session)?;
    let variables = session.vm.variables(session.frame)?;
    print_variables(
        session,
        &variables,
        "The method has no arguments or locals.",
    );
    Ok(())
}

pub fn stack(session: &mut Session, _: &str) -> Outcome {
    require_frames(session)?;
    let mut values = session.vm.evaluation_stack()?;
    if session.frame != 0 {
        return Err(Complaint::new("only frame 0 can show its evaluation stack"));
    }
    values.reverse();
    print_variables(session, &values, "The evaluation stack is empty.");
    Ok(())
}

pub fn statics(session: &mut Session, _: &str) -> Outcome {
    let fields = session.vm.statics();
    print_variables(session, &fields, "The program has no static fields.");
    Ok(())
}

fn print_variables(session: &Session, variables: &[Variable], if_empty: &str) {
    let row = |variable: &Variable| {
        let kind = if matches!(variable.kind, VariableKind::Argument(_)) {
            " (argument)"
        } else {
            ""
        };
        let pin = if variable.is_pinned { " pinned" } else { "" };
        let value = session.vm.heap().describe(&variable.value);
        [
            format!("{}{kind}", variable.name),
            format!("{}{pin}", variable.type_name),
            value,
        ]
    };
    print_list(
        b"<<<",
        ["Name", "Type", "Value"],
        variables.iter().map(row).collect(),
        if_empty,
    );
}

pub fn print_value(session: &mut Session, text: &str) -> Outcome {
    let found = expression::evaluate(session, text)?;
    print(format!(
        "{text}: {} = {}",
        found.type_name,
        session.vm.heap().describe(&found.value)
    ));
    Ok(())
}
