//! What lasts from one command to the next.

use std::io::IsTerminal;
use std::sync::atomic::Ordering;

use cilvm::{Breakpoint, Error, Location, Options, Program, Stop, Vm};

use super::Arguments;
use super::breakpoints::Breakpoints;
use super::output::{Complaint, Outcome};
use super::{frames, running};
use crate::fitting::new_vm;
use crate::outputs::{OutputFile, Outputs, after_writing};
use crate::render::Renderer;
use crate::run::exit_code;

pub struct Session<'a> {
    pub vm: Vm,
    pub renderer: &'a Renderer,
    pub breakpoints: Breakpoints,
    pub progress: Progress,
    /// The number in the backtrace of the frame whose variables are meant.
    pub frame: usize,
    /// The latest place in the program at which a selected frame was.
    pub place: Option<Location>,
    pub has_quit: bool,
    arguments: &'a Arguments,
    program: Program,
    options: Options,
    report: Option<OutputFile>,
}

pub enum Progress {
    /// Before the first instruction, with nothing done yet.
    Fresh,
    Paused,
    Ended(Result<i32, Error>),
}

impl<'a> Session<'a> {
    /// Loads the program, and pauses it before its first instruction.
    pub fn start(arguments: &'a Arguments, renderer: &'a Renderer) -> Result<Self, Error> {
        let builder = arguments.run.sources.builder();
        let mut outputs = Outputs::beside(&builder);
        if let Some(path) = &arguments.input {
            outputs.protect(path.clone());
        }
        let report = arguments.run.watching.reserve(&mut outputs)?;
        let program = arguments.run.build(builder)?;
        let options = options_of(arguments)?;
        let mut session = Self {
            vm: new_vm(&program, options.clone(), &arguments.run.settings)?,
            renderer,
            breakpoints: Breakpoints::default(),
            progress: Progress::Fresh,
            frame: 0,
            place: None,
            has_quit: false,
            arguments,
            program,
            options,
            report,
        };
        let stop = session.go_to_first_instruction()?;
        running::announce(&mut session, Ok(stop));
        Ok(session)
    }

    /// Starts again with a new machine, and the same breakpoints.
    pub fn restart(&mut self) -> Result<Stop, Error> {
        self.vm = new_vm(
            &self.program,
            self.options.clone(),
            &self.arguments.run.settings,
        )?;
        self.progress = Progress::Fresh;
        let stop = self
            .go_to_first_instruction()
            .inspect_err(|error| self.progress = Progress::Ended(Err(error.clone())));
        self.breakpoints.carry_over(&mut self.vm)?;
        stop
    }

    fn go_to_first_instruction(&mut self) -> Result<Stop, Error> {
        crate::interrupt::forward_to(&self.vm);
        self.arguments.run.watching.begin(&mut self.vm);
        self.vm.record_history();
        self.vm.add_breakpoint(&Breakpoint::UnhandledException)?;
        let stop = self.vm.step();
        frames::select_innermost(self);
        stop
    }

    /// Whether Ctrl-C has been pressed, which cuts a long listing short.
    pub fn is_interrupted(&self) -> bool {
        self.vm.interrupter().load(Ordering::Relaxed)
    }

    pub fn set_interrupted(&self, is_set: bool) {
        self.vm.interrupter().store(is_set, Ordering::Relaxed);
    }

    pub fn require_running(&self) -> Outcome {
        match self.progress {
            Progress::Ended(_) => Err(Complaint::new("the program has ended")
                .with_help("`run` or `restart` starts it again".to_owned())),
            _ => Ok(()),
        }
    }

    /// The exit code is the program's if it has ended, and else zero.
    pub fn close(self) -> Result<u8, Error> {
        let outcome = if let Progress::Ended(outcome) = self.progress {
            outcome
        } else {
            Ok(0)
        };
        let written = self
            .arguments
            .run
            .watching
            .finish(&self.vm, &outcome, self.report);
        let has_failed = outcome.is_err();
        match after_writing(outcome, written) {
            // The program's failure was shown when it happened.
            Err(error) if has_failed => Ok(error.exit_code()),
            outcome => outcome.map(exit_code),
        }
    }
}

fn options_of(arguments: &Arguments) -> Result<Options, Error> {
    if arguments.run.watching.traces_instructions() {
        return Err(Error::usage(
            "`debug` does not take `--trace il`",
            Some("`step` shows each instruction".into()),
        ));
    }
    let options = arguments
        .run
        .options()
        .check(arguments.check)
        .inherit_streams();
    Ok(match &arguments.input {
        Some(path) => {
            let unreadable =
                |error| Error::usage(format!("cannot read {}: {error}", path.display()), None);
            options.input(String::from_utf8_lossy(
                &std::fs::read(path).map_err(unreadable)?,
            ))
        }
        None if std::io::stdin().is_terminal() => options,
        // The pipe has the commands, and the program must not eat them.
        None => options.input(""),
    })
}
