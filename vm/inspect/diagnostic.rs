//! Something wrong, told in the program's own source.

use std::fmt;

use indexmap::IndexSet;

use super::location::Location;
use super::stack_frame::StackFrame;
use crate::exec::Machine;
use crate::runtime::{CodeSite, OtherStack, ThreadName};

/// The frames that a diagnostic keeps from each end of a deep stack.
const KEPT_FRAMES: usize = 32;

/// A message may quote a string of the program's, of any length.
const MAX_MESSAGE_BYTES: usize = 64 << 10;

/// A message with its place, and what else helps to understand it.
#[derive(Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What is wrong. It may quote the program's own text, control characters included.
    pub message: String,
    /// For a finding of `check`, the name of its kind.
    pub code: Option<&'static str>,
    /// Where in the program, never in the core library.
    pub location: Option<Location>,
    /// Remarks on that place and on others, in the order in which things happened.
    pub labels: Vec<Label>,
    /// Facts that have no place.
    pub notes: Vec<String>,
    /// What to do about it.
    pub help: Option<String>,
    /// The running methods, innermost first. The middle of a deep stack is left out.
    pub stack: Vec<StackFrame>,
    /// How many frames were left out.
    pub frames_omitted: usize,
    /// The thread whose stack that is. `None` for the main thread of a program that starts no other.
    pub thread: Option<ThreadName>,
    /// For a race, the earlier access. For a deadlock, a timeout or an interruption, the other
    /// threads.
    pub other_stacks: Vec<ThreadStack>,
}

/// The running methods of a thread other than a diagnostic's own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ThreadStack {
    /// Which thread it is and what it does, as in "thread 3 waits for a signal".
    pub heading: String,
    /// As [`Diagnostic::stack`].
    pub stack: Vec<StackFrame>,
    /// How many frames were left out.
    pub frames_omitted: usize,
}

/// A remark on one place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// The place.
    pub location: Location,
    /// The remark.
    pub message: String,
}

impl Diagnostic {
    /// The [notes](Location::note) of its location and its labels, each once: why a source is not
    /// shown.
    pub fn source_notes(&self) -> Vec<&str> {
        let labelled = self.labels.iter().map(|label| &label.location);
        let places = self.location.iter().chain(labelled);
        let notes: IndexSet<&str> = places.filter_map(Location::note).collect();
        notes.into_iter().collect()
    }

    pub(crate) fn new(message: impl Into<String>) -> Self {
        let mut message = message.into();
        if message.len() > MAX_MESSAGE_BYTES {
            message.truncate(message.floor_char_boundary(MAX_MESSAGE_BYTES));
            message.push_str(" ...");
        }
        Self {
            message,
            ..Self::default()
        }
    }

    pub(crate) fn with_help(self, help: Option<impl Into<String>>) -> Self {
        Self {
            help: help.map(Into::into),
            ..self
        }
    }

    pub(crate) fn with_location(self, location: Option<Location>) -> Self {
        Self { location, ..self }
    }

    /// Gives it these running methods, innermost first, and the location of the first that is the
    /// program's own.
    pub(crate) fn with_stack(mut self, machine: &Machine, sites: &[CodeSite]) -> Self {
        let types = &machine.runtime.types;
        let own = sites.iter().find(|site| types.is_user_method(site.method));
        self.location = own.and_then(|&site| StackFrame::at(machine, site).location);
        (self.stack, self.frames_omitted) = shown_frames(machine, sites);
        self
    }

    pub(crate) fn with_threads(
        mut self,
        machine: &Machine,
        thread: Option<ThreadName>,
        others: &[OtherStack],
    ) -> Self {
        self.thread = thread;
        for other in others {
            let (stack, frames_omitted) = shown_frames(machine, &other.sites);
            self.other_stacks.push(ThreadStack {
                heading: other.heading.clone(),
                stack,
                frames_omitted,
            });
        }
        self
    }
}

/// With how many are left out of the middle.
fn shown_frames(machine: &Machine, sites: &[CodeSite]) -> (Vec<StackFrame>, usize) {
    let mut shown = sites.to_vec();
    shown.retain(|&site| machine.is_shown(site));
    let omitted = shown.len().saturating_sub(2 * KEPT_FRAMES);
    if omitted > 0 {
        shown.drain(KEPT_FRAMES..KEPT_FRAMES + omitted);
    }
    let frames = shown.into_iter().map(|site| StackFrame::at(machine, site));
    (frames.collect(), omitted)
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(location) = &self.location {
            write!(f, "{location}: ")?;
        }
        write!(f, "{}", self.message)?;
        if let Some(help) = &self.help {
            write!(f, " ({help})")?;
        }
        Ok(())
    }
}
