//! The one error type, and the exit code that each kind of it gives.

use std::fmt;

use crate::exec::{Fatal, FatalKind, Machine};
use crate::inspect::state::Mistake;
use crate::inspect::{Diagnostic, Finding, Symbols};
use crate::syntax::InputError;
use crate::types::Problem;

/// Why a program could not be loaded, or did not run to its end.
///
/// `Debug` gives the whole report, with places, help and stack, and is safe to show on a terminal.
/// That is what `?` in `main` or a test prints, and `unwrap` too.
#[derive(Clone)]
pub struct Error {
    kind: ErrorKind,
    diagnostics: Vec<Diagnostic>,
}

/// What sort of thing went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An option or a request makes no sense, such as a label that the method lacks.
    Usage,
    /// A file cannot be read.
    Unreadable,
    /// The text is not a program, or a compiled assembly is damaged.
    Invalid,
    /// Checking found a hazard. There is a diagnostic for each, and one more if something else then
    /// ended the run.
    Hazard,
    /// The program reached something that cilvm does not support.
    Unsupported,
    /// The program's time ran out.
    Timeout,
    /// The program would have executed more IL instructions than it may.
    InstructionLimit,
    /// The host asked the program to stop.
    Interrupted,
    /// Nothing caught an exception of this type.
    UnhandledException(String),
    /// The stack is full.
    StackOverflow,
    /// The program used an address at which nothing is.
    AccessViolation,
    /// The program overwrote something that the runtime depends on.
    CorruptHeap,
    /// The program failed fast, deadlocked, freed what is no block, or ran out of memory beyond recovery.
    Aborted,
    /// A claim made with `Cilvm.Assert` was false.
    AssertionFailed,
    /// The reader of the program's output has gone.
    OutputClosed,
}

impl Error {
    /// For a tool that reports its own errors as it does cilvm's. Give at least one diagnostic.
    pub fn new(kind: ErrorKind, diagnostics: impl IntoIterator<Item = Diagnostic>) -> Self {
        Self {
            kind,
            diagnostics: diagnostics.into_iter().collect(),
        }
    }

    /// A request that makes no sense.
    pub fn usage(message: impl Into<String>, help: Option<String>) -> Self {
        Self::new(ErrorKind::Usage, [Diagnostic::new(message).with_help(help)])
    }

    pub(crate) fn from_input(error: InputError) -> Self {
        let diagnostic = Diagnostic::new(error.to_string());
        match error {
            InputError::Unreadable { .. } => Self::new(ErrorKind::Unreadable, [diagnostic]),
            InputError::NotIl { help, .. } => {
                Self::new(ErrorKind::Invalid, [diagnostic.with_help(Some(help))])
            }
        }
    }

    /// For a file of the program that is damaged or missing, and is needed before anything runs.
    pub(crate) fn from_loading(problem: &Problem) -> Self {
        let kind = if problem.is_unsupported() {
            ErrorKind::Unsupported
        } else {
            ErrorKind::Invalid
        };
        let diagnostic = Diagnostic::new(&*problem.message).with_help(problem.help.as_deref());
        Self::new(kind, [diagnostic])
    }

    pub(crate) fn from_fatal(machine: &Machine, fatal: Fatal) -> Self {
        let kind = match fatal.kind {
            FatalKind::Unhandled(name) => ErrorKind::UnhandledException(name),
            FatalKind::Hazard => return Self::from_findings(machine, None),
            FatalKind::StackOverflow => ErrorKind::StackOverflow,
            FatalKind::AccessViolation => ErrorKind::AccessViolation,
            FatalKind::CorruptHeap => ErrorKind::CorruptHeap,
            FatalKind::Unsupported => ErrorKind::Unsupported,
            FatalKind::DamagedAssembly => ErrorKind::Invalid,
            FatalKind::AssertionFailed => ErrorKind::AssertionFailed,
            FatalKind::Timeout => ErrorKind::Timeout,
            FatalKind::InstructionLimit => ErrorKind::InstructionLimit,
            FatalKind::Interrupted => ErrorKind::Interrupted,
            FatalKind::Output(std::io::ErrorKind::BrokenPipe) => ErrorKind::OutputClosed,
            FatalKind::Aborted | FatalKind::Output(_) => ErrorKind::Aborted,
        };
        let types = &machine.runtime.types;
        let diagnostic = Diagnostic::new(fatal.message)
            .with_help(fatal.help)
            .with_evidence(Symbols::of(machine), types, fatal.evidence.as_deref())
            .with_stack(machine, &fatal.stack)
            .with_threads(machine, fatal.thread, &fatal.other_stacks)
            .at_mention(Symbols::of(machine), fatal.mention.as_deref());
        Self::new(kind, [diagnostic])
    }

    /// All that `check` has found, and then the error that ended the run if that says anything
    /// more.
    pub(crate) fn from_findings(machine: &Machine, ending: Option<Self>) -> Self {
        let findings = Finding::all(machine).into_iter();
        let mut diagnostics: Vec<Diagnostic> = findings.map(|finding| finding.diagnostic).collect();
        if let Some(ending) = ending
            && !matches!(ending.kind, ErrorKind::Hazard | ErrorKind::OutputClosed)
        {
            diagnostics.extend(ending.diagnostics);
        }
        Self::new(ErrorKind::Hazard, diagnostics)
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// At least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// What the `cilvm` command exits with.
    pub fn exit_code(&self) -> u8 {
        use ErrorKind::*;
        match self.kind {
            Usage | Unreadable => 2,
            Invalid => 65,
            Hazard => 66,
            Unsupported => 69,
            Timeout | InstructionLimit => 124,
            Interrupted => 130,
            UnhandledException(_)
            | StackOverflow
            | AccessViolation
            | CorruptHeap
            | Aborted
            | AssertionFailed => 134,
            OutputClosed => 141,
        }
    }
}

/// Each diagnostic starts a line.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> = self.diagnostics.iter().map(Diagnostic::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

/// An empty line parts the diagnostics.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let diagnostics = self.diagnostics.iter();
        let reports: Vec<String> = diagnostics.map(|each| format!("{each:?}")).collect();
        f.write_str(&reports.join("\n\n"))
    }
}

impl std::error::Error for Error {}

impl From<Mistake> for Error {
    fn from(mistake: Mistake) -> Self {
        Self::usage(mistake.message, mistake.help)
    }
}
