//! Runs lowered code.
//!
//! The layers, each of which imports only those before it:
//!
//! 1. The parts of a machine, each in a file of its own: `thread`, `scheduler`, `limits`, `meter`,
//!    `profiler`, `debugging`, `checking`, `observers`, `traces`, `recent_stacks`, `process`, and `linker` with its `code`.
//!    Among them stands the `interpreter`, which carries out the common instructions and stops for
//!    any other.
//! 2. `machine` composes the parts, and has what natives and the host can ask of them together.
//! 3. `native` is how a native reaches its arguments and gives its result.
//! 4. `run` drives the interpreter, and carries out whatever that stops for.
//!
//! The natives are handed to each run. Of the library's managed code, only the items in the tables
//! of `KnownType`, `KnownMethod` and `KnownField` are relied on.

mod checking;
mod code;
mod context;
mod debugging;
mod dispatch_table;
mod event;
mod findings;
mod frame;
#[allow(
    unsafe_code,
    reason = "the loop reaches frames and bytecode through raw pointers"
)]
mod interpreter;
mod later_reads;
mod limits;
mod linker;
mod machine;
mod meter;
pub mod native;
mod observers;
mod pc;
mod process;
mod profiler;
mod recent_stacks;
mod run;
mod scheduler;
mod thread;
mod trace_id;
mod traces;
mod trap;

pub use checking::Screen;
pub use debugging::Stepping;
pub use event::Event;
pub use findings::{Detection, HazardPolicy};
pub use frame::Frame;
pub use interpreter::run_lengths;
pub use limits::TimeLimit;
#[cfg(test)]
pub use machine::MAX_STRING_LENGTH;
pub use machine::{Activity, MAX_ARRAY_LENGTH, Machine, MachineSettings, too_many_elements};
pub use meter::InstructionCounts;
pub use native::NativeTable;
pub use observers::HeapObserver;
#[cfg(feature = "installed")]
pub use process::world;
pub use process::{Clock, ClockKind, Console, Process, Sink, Stdin, Stream};
pub use profiler::Profiler;
pub use scheduler::{Awaited, Wait, Wakening};
#[cfg(test)]
pub use trap::NULL_PAGE;
pub use trap::{Fatal, FatalKind, Trap};
