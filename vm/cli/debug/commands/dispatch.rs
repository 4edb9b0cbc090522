//! Finds the command that a line names, and has the commands that are about the others.

use super::command::{Action, Command, Takes};
use super::table::{REFUSED, SECTIONS};
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::output::print;
use crate::debug::session::Session;
use crate::debug::words::first_word;

const LINE_WIDTH: usize = 100;

static OWN: [Command; 3] = [
    Command {
        names: "help h ? soshelp",
        forms: "[COMMAND]",
        takes: Takes::Command,
        action: Action::OnText(help),
        help: "List the commands, or explain one",
    },
    Command {
        names: "sos ext",
        forms: "[COMMAND]",
        takes: Takes::Command,
        action: Action::OnText(sos),
        help: "Carry out a command, as with `!` before it",
    },
    Command {
        names: "quit q exit",
        forms: "",
        takes: Takes::Words,
        action: Action::OnText(quit),
        help: "Leave",
    },
];

pub fn all() -> impl Iterator<Item = &'static Command> {
    let listed = SECTIONS.iter().flat_map(|section| section.commands);
    listed.chain(&OWN).chain(REFUSED)
}

/// Without the `!` or `!sos.` that WinDbg wants before it.
fn bare_name(name: &str) -> String {
    let name = name.trim_start_matches('!').to_ascii_lowercase();
    name.trim_start_matches("sos.").to_owned()
}

/// As in SOS, case does not matter. After `!`, a name that means two things is SOS's.
pub fn find(name: &str) -> Option<&'static Command> {
    let called = |name: &str| all().find(|command| command.names().any(|known| known == name));
    let bare = bare_name(name);
    if name.starts_with('!')
        && let Some(command) = called(&format!("!{bare}"))
    {
        return Some(command);
    }
    called(&bare)
}

fn require(name: &str) -> CommandResult<&'static Command> {
    find(name).ok_or_else(|| {
        let working = all().filter(|command| !command.is_refused());
        CommandError::new(format!("there is no command `{name}`"))
            .with_help("`help` lists them")
            .suggesting(&bare_name(name), working.map(Command::name))
    })
}

/// Whether an empty line at the prompt does this line again.
pub fn is_repeatable(line: &str) -> bool {
    let (name, _) = first_word(line);
    find(name).is_some_and(|command| matches!(command.name(), "step" | "next" | "stepi" | "nexti"))
}

pub fn carry_out(session: &mut Session, line: &str) -> CommandResult {
    let (name, arguments) = first_word(line);
    require(name)?.carry_out(session, &bare_name(name), arguments)
}

fn sos(session: &mut Session, line: &str) -> CommandResult {
    let (name, _) = first_word(line);
    // A line of nothing but `sos` again and again must not recurse.
    if name.is_empty() || find(name).is_some_and(|command| command.name() == "sos") {
        return help(session, "");
    }
    carry_out(session, &format!("!{line}"))
}

fn help(_: &mut Session, name: &str) -> CommandResult {
    if name.is_empty() {
        list_commands();
    } else {
        require(name)?.explain(&bare_name(name));
    }
    Ok(())
}

fn list_commands() {
    for section in SECTIONS {
        list_section(section.title, section.commands);
    }
    list_section("The debugger", &OWN);
    let mut line = "These of SOS's only say what stands for them here:".to_owned();
    for name in REFUSED.iter().flat_map(Command::names) {
        if line.len() + name.len() >= LINE_WIDTH {
            print(std::mem::take(&mut line));
        }
        line += " ";
        line += name;
    }
    print(line);
    print("`help COMMAND` gives its arguments and its short names. Case and a `!` do not matter.");
}

fn list_section(title: &str, commands: &[Command]) {
    // One width for all sections keeps their summaries in line.
    let working = all().filter(|command| !command.is_refused());
    let width = working
        .map(|command| command.name().len())
        .max()
        .unwrap_or(0);
    print(title);
    for command in commands {
        print(format!(
            "  {:width$}  {}",
            command.name(),
            command.summary()
        ));
    }
}

fn quit(session: &mut Session, _: &str) -> CommandResult {
    session.has_quit = true;
    Ok(())
}
