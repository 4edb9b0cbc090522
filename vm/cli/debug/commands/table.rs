//! The table of commands, from which dispatch, help and completion all come.

use super::dumpheap::{self, DUMPHEAP_FORM};
use super::heap::{self, EEHEAP_FORM};
use super::objects::{self, DUMPARRAY_FORM};
use super::roots::{self, GCROOT_FORM};
use super::{breakpoints, calling, forms, frames, memory, running};
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::output::print;
use crate::debug::session::Session;
use crate::debug::words::first_word;

pub struct Command {
    /// Its own name, then its aliases, with spaces between.
    names: &'static str,
    /// Each form of its arguments on a line.
    forms: &'static str,
    pub takes: Takes,
    action: fn(&mut Session, &str) -> CommandResult,
    /// The first line is the summary.
    help: &'static str,
}

/// What a command's arguments name. A value, a place or a method cannot be left out.
#[derive(Clone, Copy)]
pub enum Takes {
    Nothing,
    /// Numbers and flags.
    Words,
    Value,
    Place,
    Method,
    Command,
}

struct Section {
    title: &'static str,
    commands: &'static [Command],
}

/// A row has the fields of a [`Command`], in their order.
macro_rules! commands {
    ($($title:literal {
        $($names:literal $forms:tt $takes:ident $action:path, $help:literal;)*
    })*) => {
        static SECTIONS: &[Section] = &[$(Section {
            title: $title,
            commands: &[$(Command {
                names: $names,
                forms: $forms,
                takes: Takes::$takes,
                action: $action,
                help: $help,
            }),*],
        }),*];
    };
}

commands! {
    "Running" {
        "continue c g" "" Nothing running::resume,
            "Run until a breakpoint, Ctrl-C or the end";
        "step s t" "[COUNT]" Words running::step,
            "Run one IL instruction, into the program's own calls";
        "next n" "[COUNT]" Words running::next,
            "Run one IL instruction, over calls";
        "finish out gu" "" Nothing running::finish,
            "Run until the innermost method has ended";
        "until u" "PLACE" Place running::until,
            "Run until a place, as `break` names it";
        "run r" "" Nothing running::run,
            "Run from the start, with the same breakpoints";
        "restart" "" Nothing running::restart,
            "Go back to the first instruction, with the same breakpoints";
        "collect gc" "[GENERATION]" Words calling::collect,
            "Force a collection, by default a full one";
        "call" "METHOD [ARGUMENT...]" Method calling::call,
            "Call a static method, without breakpoints\n\
             An argument is a number, true, false, null, a \"string\" or a VALUE.";
    }
    "Breakpoints" {
        "break b bp" "PLACE\ngc [GENERATION]\nexception [TYPE]\nmove OBJECT" Place breakpoints::add,
            "Pause at a line, label or method, or after a collection, throw or move\n\
             A PLACE is one of these:\n\
             \x20 42, main.il:42, Source.cs:7   a line of IL, or one that `.line` names\n\
             \x20 again, Type::Method:again     a label, in every method or in one\n\
             \x20 Type::Method, Method          a method's start; for the library's, each call \
                                                in the program\n\
             Put `label` or `method` first if a name could mean something else.\n\
             `gc` pauses after a collection of that generation or an older one.\n\
             `exception` pauses at the throw. One that nothing can catch always does.\n\
             `move` pauses after a collection that moves or frees the object.";
        "breakpoints bl" "" Nothing breakpoints::list,
            "List the breakpoints";
        "delete bc" "[NUMBER...]" Words breakpoints::delete,
            "Remove some breakpoints, or all";
    }
    "Frames and values" {
        "backtrace bt clrstack k" "[COUNT]" Words frames::backtrace,
            "List the running methods, innermost first";
        "frame f" "[NUMBER]" Words frames::select,
            "Select a frame of the backtrace, or show the selected one";
        "up" "[COUNT]" Words frames::up,
            "Select the caller's frame";
        "down" "[COUNT]" Words frames::down,
            "Select the callee's frame";
        "list l" "[LINE]" Words frames::list,
            "Show the IL around the selected frame, or around a line";
        "locals args" "" Nothing frames::locals,
            "Show the selected frame's arguments and locals";
        "stack evalstack" "" Nothing frames::stack,
            "Show the evaluation stack, top first";
        "statics" "" Nothing frames::statics,
            "Show the program's static fields";
        "print p" "VALUE" Value frames::print_value,
            "Show a value\n\
             A VALUE, OBJECT or ADDRESS starts with a hexadecimal address, a variable, \
                 V_0, A_0, S_0 or Type::field.\n\
             It goes on with any of .field, [index], + bytes and - bytes. \
                 With & before it, it is where the value lies.\n\
             Where an OBJECT is wanted, a pointer into one will do.";
    }
    "The heap (with or without `!`)" {
        "eeheap" EEHEAP_FORM Words heap::eeheap,
            "List the segments of each generation and heap";
        "dumpheap" DUMPHEAP_FORM Words dumpheap::dumpheap,
            "List objects, and their totals by type\n\
             -stat leaves only the totals, and -short only the addresses.\n\
             -live keeps those that a root leads to, and the frozen ones; -dead keeps the rest.\n\
             -type keeps those whose type's name contains the text, \
                 and -mt those with that method table.\n\
             -gen takes 0, 1, 2, loh, poh or frozen.";
        "dumpobj do" "OBJECT" Value objects::dumpobj,
            "Show an object's header, method table, fields and padding";
        "dumparray da" DUMPARRAY_FORM Value objects::dumparray,
            "Show an array's elements";
        "gcroot" GCROOT_FORM Value roots::gcroot,
            "Show what keeps an object alive, shortest path first\n\
             -all shows every root, and the middle of long paths.";
        "gcwhere" "ADDRESS" Value objects::gcwhere,
            "Say which object, generation and segment an address is in";
        "gchandles" "" Nothing roots::gchandles,
            "List the GC handles";
        "pins" "" Nothing roots::pins,
            "List each pinned object, and the local or handle that holds it";
        "history" "OBJECT" Value objects::history,
            "Say where an object was allocated, and each move since";
        "verifyheap" "" Nothing heap::verifyheap,
            "Check that every object is whole, and every reference good";
        "hexdump db x" "ADDRESS [BYTES]" Value memory::hexdump,
            "Show memory as bytes and text";
        "words dq dp" "ADDRESS [COUNT]" Value memory::words,
            "Show memory as 8-byte words, with what they point to";
    }
    "The debugger" {
        "help h ? soshelp" "[COMMAND]" Command help,
            "List the commands, or explain one";
        "quit q exit" "" Nothing quit,
            "Leave";
    }
}

impl Command {
    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.names.split(' ')
    }

    fn name(&self) -> &'static str {
        self.names().next().unwrap_or_default()
    }

    pub fn keywords(&self) -> impl Iterator<Item = &'static str> {
        forms::keywords(self.forms)
    }

    fn summary(&self) -> &'static str {
        self.help.lines().next().unwrap_or_default()
    }

    fn usages(&self) -> Vec<String> {
        self.forms
            .split('\n')
            .map(|form| format!("{} {form}", self.name()).trim_end().to_owned())
            .collect()
    }

    fn misused(&self, mistake: &str) -> CommandError {
        CommandError::new(format!("`{}` {mistake}", self.name()))
            .with_help(format!("write `{}`", self.usages().join("`, `")))
    }
}

fn all() -> impl Iterator<Item = &'static Command> {
    SECTIONS.iter().flat_map(|section| section.commands)
}

/// Each command's own name, and none of the aliases.
pub fn names() -> Vec<&'static str> {
    all().map(Command::name).collect()
}

/// As in SOS, case does not matter, and `!` may come first.
pub fn find(name: &str) -> Option<&'static Command> {
    let name = name.trim_start_matches('!');
    all().find(|command| {
        command
            .names()
            .any(|known| known.eq_ignore_ascii_case(name))
    })
}

fn require(name: &str) -> CommandResult<&'static Command> {
    find(name).ok_or_else(|| {
        CommandError::new(format!("there is no command `{name}`"))
            .with_help("`help` lists them")
            .suggesting(name.trim_start_matches('!'), names())
    })
}

/// Whether an empty line at the prompt does this line again.
pub fn is_repeatable(line: &str) -> bool {
    let (name, _) = first_word(line);
    find(name).is_some_and(|command| matches!(command.name(), "step" | "next"))
}

pub fn carry_out(session: &mut Session, line: &str) -> CommandResult {
    let (name, arguments) = first_word(line);
    let command = require(name)?;
    match command.takes {
        Takes::Value | Takes::Place | Takes::Method if arguments.is_empty() => {
            Err(command.misused("needs an argument"))
        }
        Takes::Nothing if !arguments.is_empty() => Err(command.misused("takes no arguments")),
        _ => (command.action)(session, arguments),
    }
}

fn help(_: &mut Session, name: &str) -> CommandResult {
    if name.is_empty() {
        list_commands();
    } else {
        explain(require(name)?);
    }
    Ok(())
}

fn list_commands() {
    // One width for all sections keeps their summaries in line.
    let width = all().map(|command| command.name().len()).max().unwrap_or(0);
    for section in SECTIONS {
        print(section.title);
        for command in section.commands {
            print(format!(
                "  {:width$}  {}",
                command.name(),
                command.summary()
            ));
        }
    }
    print("`help COMMAND` gives its arguments and its short names.");
}

fn explain(command: &Command) {
    for usage in command.usages() {
        print(usage);
    }
    for line in command.help.lines() {
        print(format!("  {line}"));
    }
    let aliases: Vec<&str> = command.names().skip(1).collect();
    if !aliases.is_empty() {
        print(format!("  Also called: {}", aliases.join(", ")));
    }
}

fn quit(session: &mut Session, _: &str) -> CommandResult {
    session.has_quit = true;
    Ok(())
}
