//! `cilvm test`: runs programs, and compares what each does with what it states.

mod case;
mod directive;
mod output;
mod verdict;

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use cilvm::{Diagnostic, Error, ErrorKind, Location};

use crate::arguments::{Reading, Settings, has_il_extension};
use crate::fitting::new_vm;
use crate::interrupt;
use crate::outputs::Outputs;
use crate::render::{Renderer, printable, say};
use crate::run::{exit_code, run_watched};
use case::Case;
use verdict::{Observed, Problem};

const SOME_FAILED: u8 = 1;

#[derive(clap::Args)]
#[command(mut_arg("timeout", |timeout| timeout.default_value("20").help("Stop each program after this long")))]
pub struct Arguments {
    /// `.il` files, and folders to search for them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    watching: crate::watching::Arguments,
}

pub fn run(arguments: &Arguments, renderer: &Renderer) -> Result<u8, Error> {
    // With no file to read, only a wrong `--encoding` can fail, and that is no fault of any test.
    arguments.reading.builder().comments()?;
    let cases = gather(arguments).map_err(|message| Error::usage(message, None))?;
    if arguments.watching.report.is_some() && cases.len() > 1 {
        return Err(Error::usage(
            "--report draws one run, and there are several tests",
            Some("name one file".into()),
        ));
    }
    let mut failed = 0;
    for (path, case) in &cases {
        let problems = match case {
            Ok(case) => verdict::judge(case, &observe(case, path, arguments)?),
            Err(mistakes) => mistakes.iter().cloned().map(Problem::from).collect(),
        };
        let word = if problems.is_empty() { "ok  " } else { "FAIL" };
        say(&format!("{word} {}", printable(&path.to_string_lossy())));
        problems
            .iter()
            .for_each(|problem| say(&problem.render(renderer)));
        failed += usize::from(!problems.is_empty());
        if interrupt::was_pressed() {
            return Ok(interrupt::INTERRUPTED);
        }
    }
    say(&format!("{} passed, {failed} failed", cases.len() - failed));
    Ok(if failed == 0 { 0 } else { SOME_FAILED })
}

fn complaint(message: impl Into<String>, location: Option<&Location>) -> Diagnostic {
    let mut diagnostic = Diagnostic::default();
    (diagnostic.message, diagnostic.location) = (message.into(), location.cloned());
    diagnostic
}

/// A file, with what it states or the mistakes in that.
type Found = (PathBuf, Result<Case, Vec<Diagnostic>>);

/// Each test once. A file that a test takes as part of its program is not a test itself.
fn gather(arguments: &Arguments) -> Result<Vec<Found>, String> {
    let mut files = Vec::new();
    for path in &arguments.paths {
        let before = files.len();
        find_files(path, &mut files)
            .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        if files.len() == before {
            return Err(format!("there is no .il file in {}", path.display()));
        }
    }
    let identity = |path: &PathBuf| path.canonicalize().unwrap_or_else(|_| path.clone());
    let mut cases: Vec<Found> = files
        .into_iter()
        .map(|file| {
            (
                file.clone(),
                Case::read(&file, &arguments.reading, &arguments.settings),
            )
        })
        .collect();
    let parts = cases
        .iter()
        .flat_map(|(_, case)| case)
        .flat_map(|case| &case.files);
    let parts: HashSet<PathBuf> = parts.map(identity).collect();
    let mut seen = HashSet::new();
    cases.retain(|(path, case)| {
        let is_part = parts.contains(&identity(path))
            && case.as_ref().is_ok_and(|case| !case.states_anything);
        !is_part && seen.insert(identity(path))
    });
    Ok(cases)
}

/// In order of name. Hidden entries are passed over, and links to folders too, since they can form
/// a loop.
fn find_files(path: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    if !path.metadata()?.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    let mut entries = path.read_dir()?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(|entry| entry.file_name());
    for entry in entries {
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            find_files(&path, files)?;
        } else if has_il_extension(&path) {
            files.push(path);
        }
    }
    Ok(())
}

/// A failure of the program is something observed. The error ends the whole command.
fn observe(case: &Case, path: &Path, arguments: &Arguments) -> Result<Observed, Error> {
    let builder = case.builder(path);
    let mut outputs = Outputs::beside(&builder);
    outputs.protect(case::output_path(path));
    let report = arguments.watching.reserve(&mut outputs)?;
    let program = case.settings.build(builder);
    let mut vm = match program.and_then(|program| new_vm(&program, case.options(), &case.settings))
    {
        Ok(vm) => vm,
        Err(error) => return Ok(Observed::never_started(error)),
    };
    let outcome = run_watched(&mut vm, &arguments.watching);
    // A trace goes to the program's stderr, which is captured.
    if arguments.watching.is_tracing() {
        vm.error_output()
            .lines()
            .for_each(|line| say(&printable(line)));
    }
    arguments.watching.finish(&vm, &outcome, report)?;
    match outcome.map(exit_code) {
        Err(error) if *error.kind() == ErrorKind::Interrupted => Err(error),
        outcome => Ok(Observed::of(&vm, outcome)),
    }
}
