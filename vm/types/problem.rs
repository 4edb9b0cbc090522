//! Why a type, a member or a method's IL cannot be used.

use std::fmt::Display;
use std::sync::Arc;

use super::{ExceptionKind, Mention, MethodId};
use crate::metadata::{Damage, IlOffset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    /// .NET would throw this.
    Throws(ExceptionKind),
    /// .NET could run it, and cilvm cannot.
    Unsupported,
    /// A compiled assembly's bytes make no sense.
    Damaged,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: ProblemKind,
    pub message: Arc<str>,
    pub help: Option<Arc<str>>,
    pub evidence: Option<Arc<Evidence>>,
    pub mention: Option<Arc<Mention>>,
}

/// What shows that a method's IL is wrong, besides the instruction that gets the blame.
#[derive(Debug, PartialEq, Eq)]
pub struct Evidence {
    pub method: MethodId,
    pub remarks: Vec<Remark>,
    /// Facts that have no place.
    pub notes: Vec<String>,
}

/// What one instruction has to do with a problem.
#[derive(Debug, PartialEq, Eq)]
pub struct Remark {
    pub offset: IlOffset,
    pub text: String,
}

impl Evidence {
    pub fn new(method: MethodId) -> Self {
        Self {
            method,
            remarks: Vec::new(),
            notes: Vec::new(),
        }
    }
}

impl Problem {
    #[cold]
    pub fn damaged(damage: &Damage) -> Self {
        Self {
            kind: ProblemKind::Damaged,
            message: damage.to_string().into(),
            help: Some("build or copy the file again".into()),
            evidence: None,
            mention: None,
        }
    }

    #[cold]
    pub fn throws(kind: ExceptionKind, message: impl Into<Arc<str>>) -> Self {
        Self {
            kind: ProblemKind::Throws(kind),
            message: message.into(),
            help: None,
            evidence: None,
            mention: None,
        }
    }

    #[cold]
    pub fn unsupported(message: impl Into<Arc<str>>) -> Self {
        Self {
            kind: ProblemKind::Unsupported,
            message: message.into(),
            help: None,
            evidence: None,
            mention: None,
        }
    }

    pub fn type_load(message: impl Into<Arc<str>>) -> Self {
        Self::throws(ExceptionKind::TypeLoad, message)
    }

    /// For IL that .NET would refuse to compile.
    pub fn invalid(message: impl Into<Arc<str>>) -> Self {
        Self::throws(ExceptionKind::InvalidProgram, message)
    }

    pub fn with_help(self, help: Option<impl Into<Arc<str>>>) -> Self {
        Self {
            help: help.map(Into::into),
            ..self
        }
    }

    pub fn suggesting(self, name: Option<impl Display>) -> Self {
        self.with_help(name.map(|name| format!("did you mean `{name}`?")))
    }

    pub fn is_invalid(&self) -> bool {
        self.kind == ProblemKind::Throws(ExceptionKind::InvalidProgram)
    }

    pub fn is_unsupported(&self) -> bool {
        self.kind == ProblemKind::Unsupported
    }
}

/// Turns a failure for want of something that cilvm lacks into `None`.
pub(super) fn if_supported<T>(outcome: Result<T, Problem>) -> Result<Option<T>, Problem> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(problem) if problem.is_unsupported() => Ok(None),
        Err(problem) => Err(problem),
    }
}
