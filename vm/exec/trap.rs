//! The ways in which an instruction can fail to complete.

use std::sync::Arc;

use crate::heap::Corruption;
use crate::memory::{Address, BadAddress};
use crate::runtime::CodeSite;
use crate::types::{ExceptionKind, Problem, ProblemKind};

/// An access below this address is one through null.
const NULL_PAGE: u64 = 4096;

#[derive(Debug)]
pub enum Trap {
    /// With no message, the exception has its usual one.
    Throw {
        kind: ExceptionKind,
        message: Option<Arc<str>>,
        help: Option<Arc<str>>,
    },
    Fatal(Box<Fatal>),
    Exit(i32),
    /// The machine has started a call, after which the instruction is tried again.
    Diverted,
}

/// Something that ends the program, and that it cannot catch.
#[derive(Clone, Debug)]
pub struct Fatal {
    pub kind: FatalKind,
    pub message: String,
    pub help: Option<String>,
    /// Innermost first. The machine fills it in if it is empty.
    pub stack: Vec<CodeSite>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FatalKind {
    /// With the exception's type.
    Unhandled(String),
    StackOverflow,
    AccessViolation,
    CorruptHeap,
    Aborted,
    AssertionFailed,
    /// The machine's findings say which.
    Hazard,
    Unsupported,
    Timeout,
    Interrupted,
    Output(std::io::ErrorKind),
}

impl Fatal {
    #[cold]
    pub fn new(kind: FatalKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            help: None,
            stack: Vec::new(),
        }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    pub fn stack_overflow() -> Self {
        Self::new(FatalKind::StackOverflow, "Stack overflow.")
            .with_help("if the recursion does end, raise --max-stack")
    }

    pub fn access_violation(detail: impl std::fmt::Display) -> Self {
        let message =
            "System.AccessViolationException: Attempted to read or write protected memory.";
        Self::new(FatalKind::AccessViolation, format!("{message} {detail}."))
    }

    pub fn corrupt(detail: impl std::fmt::Display) -> Self {
        Self::new(FatalKind::CorruptHeap, format!("the heap is corrupt: {detail}"))
            .with_help("an earlier store through a pointer is the likely cause, and `cilvm check` looks for it")
    }
}

impl Trap {
    pub fn plain(kind: ExceptionKind) -> Self {
        Self::Throw {
            kind,
            message: None,
            help: None,
        }
    }

    pub fn throw(kind: ExceptionKind, message: impl Into<Arc<str>>) -> Self {
        Self::Throw {
            kind,
            message: Some(message.into()),
            help: None,
        }
    }
}

impl From<Fatal> for Trap {
    fn from(fatal: Fatal) -> Self {
        Self::Fatal(Box::new(fatal))
    }
}

impl From<BadAddress> for Trap {
    fn from(BadAddress(address): BadAddress) -> Self {
        if address < Address(NULL_PAGE) {
            return Self::plain(ExceptionKind::NullReference);
        }
        Fatal::access_violation(format_args!("Nothing is mapped at {address}")).into()
    }
}

impl From<Corruption> for Trap {
    fn from(corruption: Corruption) -> Self {
        Fatal::corrupt(corruption).into()
    }
}

impl From<Problem> for Trap {
    fn from(
        Problem {
            kind,
            message,
            help,
        }: Problem,
    ) -> Self {
        match kind {
            ProblemKind::Throws(kind) => Self::Throw {
                kind,
                message: Some(message),
                help,
            },
            ProblemKind::Unsupported => Fatal {
                help: help.map(|help| help.to_string()),
                ..Fatal::new(FatalKind::Unsupported, &*message)
            }
            .into(),
        }
    }
}

impl From<std::io::Error> for Trap {
    fn from(error: std::io::Error) -> Self {
        Fatal::new(
            FatalKind::Output(error.kind()),
            format!("cannot write the program's output: {error}"),
        )
        .into()
    }
}
