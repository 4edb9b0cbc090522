//! Superinstructions: runs of operations that are executed with one dispatch.
//!
//! Only the first instruction's opcode changes. The others stay in place, so a jump into the run, a fault in the
//! middle of it and its root maps all work as before.

/// Hands the sequences to `$next`, after any arguments.
macro_rules! with_sequences {
    ($next:ident $($arguments:tt)*) => { $next! {
        $($arguments)*
        sequences {
            Move Move;
            Move Call;
        }
    } };
}

pub(crate) use with_sequences;
