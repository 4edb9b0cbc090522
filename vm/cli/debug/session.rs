//! What lasts from one command to the next: the machine, the breakpoints and the selected frame.

use std::collections::HashSet;
use std::sync::atomic::Ordering;

use cilvm::{Breakpoint, Error, Location, Options, Program, Stop, Vm};

use super::arguments::DebugArguments;
use super::breakpoints::Breakpoints;
use super::error::{CommandError, CommandResult};
use super::output::print;
use crate::arguments::RunArguments;
use crate::exit_code;
use crate::outputs::{OutputFile, Outputs, after_writing};
use crate::render::Renderer;
use crate::startup::new_vm;

pub struct Session<'a> {
    pub vm: Vm,
    pub renderer: &'a Renderer,
    pub breakpoints: Breakpoints,
    pub progress: Progress,
    /// The frame whose variables are meant, by its number in the backtrace.
    pub selected_frame: usize,
    /// The id of the thread that the user was last told of.
    pub announced_thread: u32,
    /// Where the selected frame is. If that has no source, where the last one that had was.
    pub source_place: Option<Location>,
    /// The reasons that have been given for not showing a source.
    pub notes_told: HashSet<String>,
    pub has_quit: bool,
    arguments: &'a RunArguments,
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
    /// The machine has not begun: [`go_to_first_instruction`](Self::go_to_first_instruction) is
    /// to follow.
    pub fn load(arguments: &'a DebugArguments, renderer: &'a Renderer) -> Result<Self, Error> {
        let inputs = arguments.run.gather();
        let mut outputs = Outputs::beside(&inputs);
        if let Some(path) = &arguments.input {
            outputs.protect(path.clone());
        }
        let report = arguments.run.recording.reserve_report(&mut outputs)?;
        let program = arguments.run.settings.load(inputs)?;
        let options = arguments.options()?;
        Ok(Self {
            vm: new_vm(&program, options.clone(), &arguments.run.settings)?,
            renderer,
            breakpoints: Breakpoints::default(),
            progress: Progress::Fresh,
            selected_frame: 0,
            announced_thread: 1,
            source_place: None,
            notes_told: HashSet::new(),
            has_quit: false,
            arguments: &arguments.run,
            program,
            options,
            report,
        })
    }

    pub fn go_to_first_instruction(&mut self) -> Result<Stop, Error> {
        self.arguments.recording.begin(&mut self.vm);
        self.vm.record_history();
        self.vm.add_breakpoint(&Breakpoint::UnhandledException)?;
        let stop = self.vm.step_statement();
        self.select_innermost_frame();
        stop
    }

    /// Starts again with a new machine, and the same breakpoints.
    pub fn restart(&mut self) -> Result<Stop, Error> {
        self.vm = new_vm(
            &self.program,
            self.options.clone(),
            &self.arguments.settings,
        )?;
        let stop = self.go_to_first_instruction();
        self.progress = match &stop {
            Ok(_) => Progress::Fresh,
            Err(error) => Progress::Ended(Err(error.clone())),
        };
        for number in self.breakpoints.remove_those_on_objects() {
            print(format!("Breakpoint {number} is deleted with its object."));
        }
        self.breakpoints.set_again(&mut self.vm)?;
        stop
    }

    pub fn is_fresh(&self) -> bool {
        matches!(self.progress, Progress::Fresh)
    }

    pub fn select_frame(&mut self, number: usize, place: Option<Location>) {
        self.selected_frame = number;
        if place.is_some() {
            self.source_place = place;
        }
    }

    /// Passes over the library's frames, which have no source.
    pub fn select_innermost_frame(&mut self) {
        let innermost = self
            .vm
            .backtrace()
            .enumerate()
            .find(|(_, frame)| frame.location.is_some());
        match innermost {
            Some((number, frame)) => self.select_frame(number, frame.location),
            None => self.select_frame(0, None),
        }
    }

    /// Whether Ctrl-C has been pressed, which cuts a long listing short.
    pub fn is_interrupted(&self) -> bool {
        self.vm.interrupter().load(Ordering::Relaxed)
    }

    /// Ends a long listing once Ctrl-C has been pressed.
    pub fn check_interruption(&self) -> CommandResult {
        if self.is_interrupted() {
            return Err(CommandError::new("interrupted"));
        }
        Ok(())
    }

    pub fn set_interrupted(&self, is_interrupted: bool) {
        self.vm
            .interrupter()
            .store(is_interrupted, Ordering::Relaxed);
    }

    /// Writes the report. The exit code is the program's if that has ended, and else zero.
    pub fn close(self) -> Result<u8, Error> {
        let outcome = match self.progress {
            Progress::Ended(outcome) => outcome,
            Progress::Fresh | Progress::Paused => Ok(0),
        };
        let recording = &self.arguments.recording;
        let written = recording.finish(&self.vm, &outcome, self.report);
        // The program's failure was shown when it happened, so only its exit code is passed on.
        let has_failed = outcome.is_err();
        match after_writing(outcome, written) {
            Err(error) if has_failed => Ok(error.exit_code()),
            outcome => outcome.map(exit_code::of_program),
        }
    }
}
