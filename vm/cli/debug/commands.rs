//! The table of commands, from which dispatch, help and completion all come.

use super::output::{Complaint, Outcome, print, print_table};
use super::session::Session;
use super::{breakpoints, frames, heap, objects, running};

pub struct Command {
    /// Its own name, then the others, with spaces between.
    names: &'static str,
    /// Each form of its arguments on a line.
    forms: &'static str,
    pub takes: Takes,
    action: fn(&mut Session, &str) -> Outcome,
    /// The first line is the summary.
    help: &'static str,
}

/// What its arguments name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    Words,
    Value,
    Place,
    Method,
    Command,
}

macro_rules! commands {
    ($($section:literal { $($names:literal $forms:literal $takes:ident $action:path, $help:literal;)* })*) => {
        static SECTIONS: &[(&str, &[Command])] = &[$((
            $section,
            &[$(Command { names: $names, forms: $forms, takes: Takes::$takes, action: $action, help: $help }),*],
        )),*];
    };
}

commands! {
    "Running" {
        "continue c g" "" Nothing running::resume, "Run until a breakpoint, Ctrl-C or the end";
        "step s t" "[COUNT]" Words running::step, "Run one IL instruction, into the program's own calls";
        "next n" "[COUNT]" Words running::next, "Run one IL instruction, over calls";
        "finish out gu" "" Nothing running::finish, "Run until the innermost method has ended";
        "until u" "PLACE" Place running::until, "Run until a place, as `break` names it";
        "run r" "" Nothing running::run, "Run from the start, with the same breakpoints";
        "restart" "" Nothing running::restart, "Go back to the first instruction, with the same breakpoints";
        "collect gc" "[GENERATION]" Words running::collect, "Force a collection, by default a full one";
        "call" "METHOD [ARGUMENT...]" Method running::call,
            "Call a static method, without breakpoints\n\
             An argument is a number, true, false, null, a \"string\" or a VALUE.";
    }
    "Breakpoints" {
        "break b bp" "PLACE\ngc [GENERATION]\nexception [TYPE]\nmove OBJECT" Place breakpoints::add,
            "Pause at a line, label or method, or after a collection, throw or move\n\
             A PLACE is one of these:\n\
             \x20 42, main.il:42, Source.cs:7   a line of IL, or one that `.line` names\n\
             \x20 again, Type::Method:again     a label, in every method or in one\n\
             \x20 Type::Method, Method          a method's start; for the library's, each call in the program\n\
             Put `label` or `method` first if a name could mean something else.\n\
             `gc` pauses after a collection of that generation or an older one.\n\
             `exception` pauses at the throw. One that nothing can catch always does.\n\
             `move` pauses after a collection that moves or frees the object.";
        "breakpoints bl" "" Nothing breakpoints::list, "List the breakpoints";
        "delete bc" "[NUMBER...]" Words breakpoints::delete, "Remove some breakpoints, or all";
    }
    "Frames and values" {
        "backtrace bt clrstack k" "[COUNT]" Words frames::backtrace, "List the running methods, innermost first";
        "frame f" "[NUMBER]" Words frames::select, "Select a frame of the backtrace, or show the selected one";
        "up" "[COUNT]" Words frames::up, "Select the caller's frame";
        "down" "[COUNT]" Words frames::down, "Select the callee's frame";
        "list l" "[LINE]" Words frames::list, "Show the IL around the selected frame, or around a line";
        "locals args" "" Nothing frames::locals, "Show the selected frame's arguments and locals";
        "stack evalstack" "" Nothing frames::stack, "Show the evaluation stack, top first";
        "statics" "" Nothing frames::statics, "Show the program's static fields";
        "print p" "VALUE" Value frames::print_value,
            "Show a value\n\
             A VALUE, OBJECT or ADDRESS starts with a hexadecimal address, a variable, V_0, A_0, S_0 or Type::field.\n\
             It goes on with any of .field, [index], + bytes and - bytes. With & before it, it is where the value lies.\n\
             Where an OBJECT is wanted, a pointer into one will do.";
    }
    "The heap (with or without `!`)" {
        "eeheap" "[-gc]" Words heap::eeheap, "List the segments of each generation and heap";
        "dumpheap" "[-stat] [-short] [-live] [-dead] [-type TEXT] [-gen GENERATION] [-mt ADDRESS] [-min SIZE] [-max SIZE]"
            Words heap::dumpheap,
            "List objects, and their totals by type\n\
             -stat leaves only the totals, and -short only the addresses.\n\
             -live keeps those that a root leads to, and the frozen ones; -dead keeps the rest.\n\
             -type keeps those whose type's name contains the text, and -mt those with that method table.\n\
             -gen takes 0, 1, 2, loh, poh or frozen.";
        "dumpobj do" "OBJECT" Value objects::dumpobj, "Show an object's header, method table, fields and padding";
        "dumparray da" "[-start INDEX] [-length COUNT] OBJECT" Value objects::dumparray, "Show an array's elements";
        "gcroot" "[-all] OBJECT" Value objects::gcroot,
            "Show what keeps an object alive, shortest path first\n\
             -all shows every root, and the middle of long paths.";
        "gcwhere" "ADDRESS" Value objects::gcwhere, "Say which object, generation and segment an address is in";
        "gchandles" "" Nothing heap::gchandles, "List the GC handles";
        "pins" "" Nothing heap::pins, "List each pinned object, and the local or handle that holds it";
        "history" "OBJECT" Value objects::history, "Say where an object was allocated, and each move since";
        "verifyheap" "" Nothing heap::verifyheap, "Check that every object is whole, and every reference good";
        "hexdump db x" "ADDRESS [BYTES]" Value objects::hexdump, "Show memory as bytes and text";
        "words dq dp" "ADDRESS [COUNT]" Value objects::words, "Show memory as 8-byte words, with what they point to";
    }
    "The debugger" {
        "help h ? soshelp" "[COMMAND]" Command help, "List the commands, or explain one";
        "quit q exit" "" Nothing quit, "Leave";
    }
}

impl Command {
    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.names.split(' ')
    }

    pub fn name(&self) -> &'static str {
        self.names().next().unwrap_or_default()
    }

    /// The words of its forms that are typed as they stand.
    pub fn keywords(&self) -> impl Iterator<Item = &'static str> {
        self.forms
            .split([' ', '\n', '[', ']'])
            .filter(|word| word.contains(char::is_lowercase))
    }

    fn usages(&self) -> impl Iterator<Item = String> {
        self.forms
            .split('\n')
            .map(|form| format!("{} {form}", self.name()).trim_end().to_owned())
    }
}

pub fn all() -> impl Iterator<Item = &'static Command> {
    SECTIONS.iter().flat_map(|(_, commands)| *commands)
}

/// As in SOS, case does not matter, and `!` may come first.
pub fn find(name: &str) -> Option<&'static Command> {
    all().find(|command| {
        command
            .names()
            .any(|known| known.eq_ignore_ascii_case(name.trim_start_matches('!')))
    })
}

fn require(name: &str) -> Outcome<&'static Command> {
    find(name).ok_or_else(|| {
        Complaint::new(format!("there is no command `{name}`"))
            .with_help("`help` lists them".to_owned())
            .suggesting(
                &name.trim_start_matches('!').to_lowercase(),
                all().map(Command::name),
            )
    })
}

/// The first word, and all that follows it.
pub fn first_word(text: &str) -> (&str, &str) {
    text.trim()
        .split_once(char::is_whitespace)
        .map_or((text.trim(), ""), |(word, rest)| (word, rest.trim_start()))
}

pub fn is_repeatable(line: &str) -> bool {
    find(first_word(line).0).is_some_and(|command| matches!(command.name(), "step" | "next"))
}

pub fn carry_out(session: &mut Session, line: &str) -> Outcome {
    let (name, arguments) = first_word(line);
    let command = require(name)?;
    let needs_arguments = matches!(command.takes, Takes::Value | Takes::Place | Takes::Method);
    let mistake = match arguments {
        "" if needs_arguments => "needs an argument",
        _ if command.takes == Takes::Nothing && !arguments.is_empty() => "takes no arguments",
        _ => return (command.action)(session, arguments),
    };
    let usages = command.usages().collect::<Vec<_>>().join("`, `");
    Err(Complaint::new(format!("`{}` {mistake}", command.name()))
        .with_help(format!("write `{usages}`")))
}

fn help(_: &mut Session, name: &str) -> Outcome {
    if !name.is_empty() {
        let command = require(name)?;
        command.usages().for_each(print);
        command
            .help
            .lines()
            .for_each(|line| print(format!("  {line}")));
        let others: Vec<&str> = command.names().skip(1).collect();
        if !others.is_empty() {
            print(format!("  Also called: {}", others.join(", ")));
        }
        return Ok(());
    }
    for (section, commands) in SECTIONS {
        print(section);
        let summary =
            |command: &Command| command.help.lines().next().unwrap_or_default().to_owned();
        print_table(
            b"<<",
            commands
                .iter()
                .map(|command| [format!("  {:11}", command.name()), summary(command)]),
        );
    }
    print("`help COMMAND` gives its arguments and its short names.");
    Ok(())
}

fn quit(session: &mut Session, _: &str) -> Outcome {
    session.has_quit = true;
    Ok(())
}
