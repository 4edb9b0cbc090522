//! The rows of `sequences` as types, which find the handler for the instructions that they match.
//!
//! Matching walks a row column by column, and adds each operation that fits to the type of a
//! [`Run`]. The compiler thus makes a handler for every way through every row.

use std::marker::PhantomData;

use super::operations::Operation;
use super::registers::Forwarded;
use super::state::Handler;
use super::threading::{Loop, LoopEnd, MAX_LENGTH, Run, Then, handler};
use crate::lower::bytecode::Op;

/// An instruction, as far as the choice of a handler depends on it.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub op: Op,
    /// The inputs that a run need not read from the frame.
    pub forwarded: Forwarded,
}

/// What a row asks of its last instruction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Any,
    /// It branches back, and so closes a loop.
    Back,
    /// It branches to the row's first.
    Repeat,
}

/// For each column of a row, what can stand in it.
#[cfg(test)]
pub type Columns = Vec<Vec<Candidate>>;

/// A row, or the columns that are left of one.
pub trait Pattern {
    const LENGTH: usize;
    /// How many loads from the frame, and stores to it, its forwarded inputs save.
    const FORWARDINGS: usize;
    const ENDING: Ending = Ending::Any;

    /// The handler for `Before` and the instructions that `code` starts with, if they fit.
    fn select<Before: Run>(code: &[Candidate]) -> Option<Handler>;

    fn can_start_with(_: Op) -> bool {
        false
    }

    #[cfg(test)]
    fn columns() -> Columns {
        Vec::new()
    }
}

impl Pattern for () {
    const LENGTH: usize = 0;
    const FORWARDINGS: usize = 0;

    #[inline(always)]
    fn select<Before: Run>(_: &[Candidate]) -> Option<Handler> {
        Some(handler::<Before>)
    }
}

pub struct Back;

impl Pattern for Back {
    const LENGTH: usize = 0;
    const FORWARDINGS: usize = 0;
    const ENDING: Ending = Ending::Back;

    #[inline(always)]
    fn select<Before: Run>(_: &[Candidate]) -> Option<Handler> {
        Some(handler::<LoopEnd<Before>>)
    }
}

pub struct Repeat;

impl Pattern for Repeat {
    const LENGTH: usize = 0;
    const FORWARDINGS: usize = 0;
    const ENDING: Ending = Ending::Repeat;

    #[inline(always)]
    fn select<Before: Run>(_: &[Candidate]) -> Option<Handler> {
        Some(handler::<Loop<Before>>)
    }
}

pub struct Column<First, const FORWARDED: Forwarded, Rest>(PhantomData<(First, Rest)>);

impl<First: Choice, const FORWARDED: Forwarded, Rest: Pattern> Pattern
    for Column<First, FORWARDED, Rest>
{
    const LENGTH: usize = 1 + Rest::LENGTH;
    const FORWARDINGS: usize = FORWARDED.count_ones() as usize + Rest::FORWARDINGS;
    const ENDING: Ending = Rest::ENDING;

    fn select<Before: Run>(code: &[Candidate]) -> Option<Handler> {
        match code {
            [first, rest @ ..] if first.forwarded & FORWARDED == FORWARDED => {
                First::select::<Before, FORWARDED, Rest>(first.op, rest)
            }
            _ => None,
        }
    }

    fn can_start_with(op: Op) -> bool {
        First::includes(op)
    }

    #[cfg(test)]
    fn columns() -> Columns {
        let candidate = |op| Candidate {
            op,
            forwarded: FORWARDED,
        };
        let mut columns = vec![First::members().into_iter().map(candidate).collect()];
        columns.extend(Rest::columns());
        columns
    }
}

/// The operations that can stand in one column of a row.
pub trait Choice {
    fn select<Before: Run, const FORWARDED: Forwarded, Rest: Pattern>(
        op: Op,
        rest: &[Candidate],
    ) -> Option<Handler>;

    fn includes(op: Op) -> bool;

    #[cfg(test)]
    fn members() -> Vec<Op>;
}

impl<Only: Operation> Choice for Only {
    #[inline(always)]
    fn select<Before: Run, const FORWARDED: Forwarded, Rest: Pattern>(
        op: Op,
        rest: &[Candidate],
    ) -> Option<Handler> {
        if op == Only::OP {
            Rest::select::<Then<Before, Only, FORWARDED>>(rest)
        } else {
            None
        }
    }

    fn includes(op: Op) -> bool {
        op == Only::OP
    }

    #[cfg(test)]
    fn members() -> Vec<Op> {
        vec![Only::OP]
    }
}

/// A row as a value, so that all rows fit one table.
pub struct Sequence {
    pub length: usize,
    pub forwardings: usize,
    pub ending: Ending,
    pub select: fn(&[Candidate]) -> Option<Handler>,
    pub can_start_with: fn(Op) -> bool,
    #[cfg(test)]
    pub columns: fn() -> Columns,
}

impl Sequence {
    pub const fn of<P: Pattern>() -> Self {
        assert!(P::LENGTH <= MAX_LENGTH);
        Self {
            length: P::LENGTH,
            forwardings: P::FORWARDINGS,
            ending: P::ENDING,
            select: P::select::<()>,
            can_start_with: P::can_start_with,
            #[cfg(test)]
            columns: P::columns,
        }
    }
}
