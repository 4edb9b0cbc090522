//! Runs each test in turn, and tells how it went.

use std::path::PathBuf;

use cilvm::{Error, ErrorKind};

use super::case::{Case, output_path};
use super::discovery::find_tests;
use super::verdict::{self, Observed, Problem};
use crate::arguments::{Reading, Recording, Settings};
use crate::outputs::Outputs;
use crate::render::Renderer;
use crate::startup::new_vm;
use crate::streams::{printable, say};
use crate::{exit_code, interrupt};

#[derive(clap::Args)]
#[command(mut_arg("timeout", with_default_timeout))]
pub struct TestArguments {
    /// `.il`, `.cs` and `.dll` files, and folders to search for `.il` files
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    recording: Recording,
}

/// An endless test must not hold up the others.
fn with_default_timeout(timeout: clap::Arg) -> clap::Arg {
    timeout
        .default_value("20")
        .help("Stop each program after this long")
}

pub fn run(arguments: &TestArguments, renderer: &Renderer) -> Result<u8, Error> {
    // Reading no files fails only on a wrong `--encoding`, which is no fault of any test.
    arguments.reading.builder().comments()?;
    let tests = find_tests(&arguments.paths, &arguments.reading, &arguments.settings)?;
    if arguments.recording.has_report() && tests.len() > 1 {
        return Err(Error::usage(
            "--report draws one run, and there are several tests",
            Some("name one file".into()),
        ));
    }

    let mut passed = 0;
    let mut failed = 0;
    for test in tests {
        let problems = match test.case {
            Ok(case) => verdict::judge(&case.expectations, &observe(&case, &arguments.recording)?),
            Err(mistakes) => mistakes.into_iter().map(Problem::from).collect(),
        };
        let name = printable(&test.path.to_string_lossy());
        if problems.is_empty() {
            passed += 1;
            say(&format!("ok   {name}"));
        } else {
            failed += 1;
            say(&format!("FAIL {name}"));
        }
        for problem in &problems {
            show(problem, renderer);
        }
        if interrupt::was_pressed() {
            return Ok(exit_code::INTERRUPTED);
        }
    }
    say(&format!("{passed} passed, {failed} failed"));
    match failed {
        0 => Ok(exit_code::SUCCESS),
        _ => Ok(exit_code::TEST_FAILED),
    }
}

/// A failure of the program is part of what is observed. An `Err` ends the whole command.
fn observe(case: &Case, recording: &Recording) -> Result<Observed, Error> {
    let setup = &case.setup;
    let inputs = setup.gather();
    let mut outputs = Outputs::beside(&inputs);
    outputs.protect(output_path(&setup.path));
    let report = recording.reserve_report(&mut outputs)?;
    let started = setup
        .settings
        .load(inputs)
        .and_then(|program| new_vm(&program, case.options(), &setup.settings));
    let mut vm = match started {
        Ok(vm) => vm,
        Err(error) if *error.kind() == ErrorKind::Interrupted => return Err(error),
        Err(error) => return Ok(Observed::never_started(error)),
    };

    let outcome = recording.run(&mut vm);
    // A trace goes to the program's stderr, which a test captures.
    if recording.is_tracing() {
        for line in vm.error_output().lines() {
            say(&printable(line));
        }
    }
    recording.finish(&vm, &outcome, report)?;
    match outcome.map(exit_code::of_program) {
        Err(error) if *error.kind() == ErrorKind::Interrupted => Err(error),
        outcome => Ok(Observed::of(&vm, outcome)),
    }
}

fn show(problem: &Problem, renderer: &Renderer) {
    renderer.show(&problem.diagnostic);
    if let Some(diff) = &problem.diff {
        say(&printable(diff));
    }
    say("");
}
