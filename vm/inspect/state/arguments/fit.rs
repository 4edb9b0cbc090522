//! How well a value fits a type, or why it does not.

use std::fmt;

use crate::inspect::state::reference::Unusable;
use crate::spelling::closest;
use crate::types::Problem;

/// Of two overloads, the one with the lesser is the better for that argument.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    pub(super) conversion: Conversion,
    pub(super) wrapping: Wrapping,
}

/// What becomes of the value itself, or of the worst of its elements or fields. Among conversions
/// of one sort, the number ranks the types converted to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Conversion {
    #[default]
    None,
    /// To a type that holds every value of its own.
    Widened(u32),
    /// To a type that holds this value, but not all.
    Narrowed(u32),
    IntegerToFloat(u32),
    ToEnum,
    Boxed,
}

/// What the value is passed as, or passed inside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wrapping {
    #[default]
    None,
    Variable,
    Nullable,
    ReadOnlySpan,
    Span,
    BaseOrInterface,
}

impl Fit {
    pub(super) const EXACT: Self = Self::converted(Conversion::None);

    pub(super) const fn converted(conversion: Conversion) -> Self {
        Self {
            conversion,
            wrapping: Wrapping::None,
        }
    }

    /// With only the sort of its conversion left.
    pub fn roughly(self) -> Self {
        Self::converted(match self.conversion {
            Conversion::Widened(_) => Conversion::Widened(0),
            Conversion::Narrowed(_) => Conversion::Narrowed(0),
            Conversion::IntegerToFloat(_) => Conversion::IntegerToFloat(0),
            other => other,
        })
    }

    pub(super) fn wrapped(self, wrapping: Wrapping) -> Self {
        Self {
            wrapping: self.wrapping.max(wrapping),
            ..self
        }
    }
}

/// Why a value cannot be passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// The steps to the part that is at fault, such as `[2].key`. Empty for the value itself.
    path: String,
    reason: String,
    pub help: Option<String>,
}

impl Mismatch {
    pub fn new(reason: impl Into<String>) -> Self {
        Self {
            path: String::new(),
            reason: reason.into(),
            help: None,
        }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    pub(super) fn suggesting<'a>(
        self,
        word: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        match closest(word, known) {
            Some(meant) => self.with_help(format!("did you mean `{meant}`?")),
            None => self,
        }
    }

    pub(super) fn in_element(mut self, index: usize) -> Self {
        self.path.insert_str(0, &format!("[{index}]"));
        self
    }

    pub(super) fn in_field(mut self, name: &str) -> Self {
        self.path.insert_str(0, &format!(".{name}"));
        self
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.path.trim_start_matches('.') {
            "" => f.write_str(&self.reason),
            path => write!(f, "at `{path}`, {}", self.reason),
        }
    }
}

impl From<Problem> for Mismatch {
    fn from(problem: Problem) -> Self {
        Self {
            help: problem.help.as_deref().map(str::to_owned),
            ..Self::new(&*problem.message)
        }
    }
}

impl From<Unusable> for Mismatch {
    fn from(reason: Unusable) -> Self {
        Self::new(reason.to_string())
    }
}
