//! The ways in which an instruction can fail to complete.

use std::fmt::Display;
use std::io;
use std::sync::Arc;

use crate::heap::Corruption;
use crate::memory::{Address, BadAddress};
use crate::runtime::{CodeSite, OtherStack, ThreadName};
use crate::types::{Evidence, ExceptionKind, Mention, Problem, ProblemKind};

/// An access below this address is one through null.
pub const NULL_PAGE: u64 = 4096;

#[derive(Debug)]
pub enum Trap {
    /// One of the runtime's own exceptions. With no message, it has its usual one.
    Throw {
        kind: ExceptionKind,
        message: Option<Arc<str>>,
        advice: Option<Box<Advice>>,
    },
    Fatal(Box<Fatal>),
    /// The program has asked to end, with this exit code.
    Exit(i32),
    /// The machine has started a call or another thread, after which the instruction is tried again.
    Retry,
}

/// What is shown with one of the runtime's own exceptions, if nothing catches it.
#[derive(Debug)]
pub struct Advice {
    pub help: Option<Arc<str>>,
    pub evidence: Option<Arc<Evidence>>,
    pub mention: Option<Arc<Mention>>,
}

/// Something that ends the program, and that it cannot catch.
#[derive(Clone, Debug)]
pub struct Fatal {
    pub kind: FatalKind,
    pub message: String,
    pub help: Option<String>,
    pub evidence: Option<Arc<Evidence>>,
    pub mention: Option<Arc<Mention>>,
    /// The running methods, innermost first. The machine fills them in if there are none.
    pub stack: Vec<CodeSite>,
    /// Whose those are, if the program has had several threads.
    pub thread: Option<ThreadName>,
    pub other_stacks: Vec<OtherStack>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FatalKind {
    /// With the name of the exception's class.
    Unhandled(String),
    StackOverflow,
    AccessViolation,
    CorruptHeap,
    Aborted,
    AssertionFailed,
    /// The machine's findings say which hazard it was.
    Hazard,
    Unsupported,
    DamagedAssembly,
    Timeout,
    InstructionLimit,
    Interrupted,
    /// The program's output cannot be written.
    Output(io::ErrorKind),
}

impl Fatal {
    #[cold]
    pub fn new(kind: FatalKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            help: None,
            evidence: None,
            mention: None,
            stack: Vec::new(),
            thread: None,
            other_stacks: Vec::new(),
        }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    pub fn with_any_help(self, help: Option<Arc<str>>) -> Self {
        Self {
            help: help.map(|help| help.to_string()),
            ..self
        }
    }

    pub fn with_advice(self, advice: Option<Box<Advice>>) -> Self {
        let Some(advice) = advice else {
            return self;
        };
        Self {
            evidence: advice.evidence,
            mention: advice.mention,
            ..self.with_any_help(advice.help)
        }
    }

    /// For a lack of memory that cannot be thrown as an exception.
    pub fn out_of_memory(reason: &str) -> Self {
        Self::new(FatalKind::Aborted, format!("Out of memory: {reason}."))
    }

    pub fn access_violation(detail: impl Display) -> Self {
        let message =
            "System.AccessViolationException: Attempted to read or write protected memory.";
        Self::new(FatalKind::AccessViolation, format!("{message} {detail}."))
    }

    pub fn corrupt(detail: impl Display) -> Self {
        let message = format!("the heap is corrupt: {detail}");
        Self::new(FatalKind::CorruptHeap, message).with_help(
            "an earlier store through a pointer is the likely cause, and `cilvm check` looks \
             for it",
        )
    }
}

impl Trap {
    /// The exception with its usual message.
    pub fn exception(kind: ExceptionKind) -> Self {
        Self::Throw {
            kind,
            message: None,
            advice: None,
        }
    }

    pub fn throw(kind: ExceptionKind, message: impl Into<Arc<str>>) -> Self {
        Self::Throw {
            kind,
            message: Some(message.into()),
            advice: None,
        }
    }
}

impl From<Fatal> for Trap {
    fn from(fatal: Fatal) -> Self {
        Self::Fatal(Box::new(fatal))
    }
}

impl Trap {
    #[cold]
    pub fn misaligned(address: Address, alignment: u32) -> Self {
        let cause = format_args!(
            "An aligned vector access needs a multiple of {alignment}, and is given {address}"
        );
        Fatal::access_violation(cause).into()
    }
}

impl From<BadAddress> for Trap {
    fn from(BadAddress(address): BadAddress) -> Self {
        if address < Address(NULL_PAGE) {
            return Self::exception(ExceptionKind::NullReference);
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
    fn from(problem: Problem) -> Self {
        match problem.kind {
            ProblemKind::Throws(kind) => Self::Throw {
                kind,
                message: Some(problem.message),
                advice: Some(Box::new(Advice {
                    help: problem.help,
                    evidence: problem.evidence,
                    mention: problem.mention,
                })),
            },
            ProblemKind::Damaged => {
                let fatal = Fatal::new(FatalKind::DamagedAssembly, &*problem.message);
                fatal.with_any_help(problem.help).into()
            }
            ProblemKind::Unsupported => {
                let fatal = Fatal::new(FatalKind::Unsupported, &*problem.message);
                Fatal {
                    mention: problem.mention,
                    ..fatal.with_any_help(problem.help)
                }
                .into()
            }
        }
    }
}

impl From<io::Error> for Fatal {
    fn from(error: io::Error) -> Self {
        let message = format!("cannot write the program's output: {error}");
        Self::new(FatalKind::Output(error.kind()), message)
    }
}

impl From<io::Error> for Trap {
    fn from(error: io::Error) -> Self {
        Fatal::from(error).into()
    }
}
