//! How an operation ends.

/// Why the loop stopped. Except for lack of fuel, the current instruction is the cause and has not
/// been carried out.
#[derive(Clone, Copy, Debug)]
pub enum Exit {
    /// The machine must carry out the instruction, or supply what it lacks.
    Slow,
    OutOfFuel,
    /// With its distance from `BASE`, which is what a handler has at hand.
    BadAddress(u64),
    IndexOutOfRange,
    Overflow,
    DivideByZero,
    StackOverflow,
}

/// Where execution goes on after an operation.
pub enum Flow {
    Next,
    /// The operation has set the instruction pointer.
    Jumped,
}

pub type Outcome = Result<Flow, Exit>;

pub const NEXT: Outcome = Ok(Flow::Next);

/// The loop has stopped, and the registers and the reason are in the environment.
#[cfg(optimized)]
pub struct Stopped;
