//! Where a program can be told to pause, and why it has.

use super::history::Move;
use super::watches::Watch;
use crate::heap::Collection;
use crate::memory::Address;

/// A reason to pause. The program pauses only in its own methods, and at a throw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breakpoint {
    /// Before the first instruction on or after a line.
    Line {
        /// An IL file, or a source that a PDB or `.line` names; the folders may be left out.
        /// `None` is the first file.
        file: Option<String>,
        /// Counts from 1.
        line: u32,
    },
    /// Before the instruction that has a label.
    Label {
        /// `Type::Method`, or `None` for every method that has the label.
        method: Option<String>,
        /// Without its colon.
        label: String,
    },
    /// Before the first instruction of `Type::Method`, in each of its overloads. With a PDB, before
    /// the first statement.
    ///
    /// For a method of the core library, before each instruction of the program that names it in a
    /// call.
    Method(String),
    /// Before one instruction of one overload.
    Instruction {
        /// The [descriptor](super::catalog::MethodInfo::descriptor) of one of the program's
        /// methods.
        method: Address,
        /// The instruction's IL offset.
        offset: u32,
    },
    /// After a collection of this generation or an older one.
    Collection(u8),
    /// At the throw of this type or one derived from it, or with `None` of anything. The namespace
    /// may be left out.
    Exception(Option<String>),
    /// At a throw that no `catch` or filter can take, while the frames are still there.
    UnhandledException,
    /// After a collection that moves or frees the object.
    Move(Watch),
}

/// Names a breakpoint of one `Vm`. They count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BreakpointId(pub u32);

/// Why the program is no longer running.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// It has gone as far as it was asked to.
    Stepped,
    /// It has met these breakpoints.
    Hit(Vec<Hit>),
    /// The flag of `Vm::interrupter` was set, and has been cleared.
    Interrupted,
    /// The call that was in progress has returned, and `Vm::finish_call` gives its result.
    Returned,
    /// It has ended, with this exit code.
    Exited(i32),
}

/// A breakpoint that was met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// Which one.
    pub breakpoint: BreakpointId,
    /// What happened.
    pub cause: Cause,
}

/// What met a breakpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Its instruction is next.
    Reached,
    /// This collection has run.
    Collected(Collection),
    /// This object is being thrown.
    Thrown(Address),
    /// This object is being thrown, and nothing can catch it.
    Unhandled(Address),
    /// The object has moved.
    Moved(Move),
    /// The object, last at this address, has been collected.
    Freed(Address),
}
