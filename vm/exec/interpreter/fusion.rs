//! Gives each instruction the handler that gets from it to the end of its method in the fewest
//! dispatches.
//!
//! The instructions inside a run keep handlers of their own, so a jump into a run, a fault in the
//! middle of it and its root maps all work as if there were no run.

use std::cmp::Reverse;
use std::marker::PhantomData;

use super::registers::{Link, Registers, Stopped, link};
use super::sequences::SEQUENCES;
use super::threading::{Handler, Run, Then, Threaded, handler};
use super::{Exit, Flow, Operation, operations};
use crate::lower::Lowered;
use crate::lower::bytecode::{Instruction, Op, Role, with_operations};

/// Costs are in fixed point.
const ONE_DISPATCH: u64 = 1 << 8;

/// An instruction, as far as the choice of a handler depends on it.
#[derive(Clone, Copy)]
pub struct Candidate {
    op: Op,
    /// The operands that the previous instruction has just written.
    links: Link,
}

/// A row of the table, or what is left of one.
pub trait Pattern {
    const LENGTH: usize;
    const LINKS: usize;

    /// The handler for `Before` and the instructions that `code` starts with, if they fit.
    fn select<Before: Run>(code: &[Candidate]) -> Option<Handler>;

    #[cfg(test)]
    fn columns() -> Columns {
        Vec::new()
    }
}

/// The operations that can stand in each column of a row, with the column's link.
#[cfg(test)]
pub type Columns = Vec<(Vec<Op>, Link)>;

impl Pattern for () {
    const LENGTH: usize = 0;
    const LINKS: usize = 0;

    #[inline(always)]
    fn select<Before: Run>(_: &[Candidate]) -> Option<Handler> {
        Some(handler::<Before>)
    }
}

pub struct Column<First, const LINK: Link, Rest>(PhantomData<(First, Rest)>);

impl<First: Family, const LINK: Link, Rest: Pattern> Pattern for Column<First, LINK, Rest> {
    const LENGTH: usize = 1 + Rest::LENGTH;
    const LINKS: usize = (LINK != link::NONE) as usize + Rest::LINKS;

    fn select<Before: Run>(code: &[Candidate]) -> Option<Handler> {
        match code {
            [first, rest @ ..] if first.links & LINK == LINK => {
                First::select::<Before, LINK, Rest>(first.op, rest)
            }
            _ => None,
        }
    }

    #[cfg(test)]
    fn columns() -> Columns {
        [vec![(First::members(), LINK)], Rest::columns()].concat()
    }
}

/// Operations that can stand in one column of a row.
pub trait Family {
    fn select<Before: Run, const LINK: Link, Rest: Pattern>(
        op: Op,
        rest: &[Candidate],
    ) -> Option<Handler>;

    #[cfg(test)]
    fn members() -> Vec<Op>;
}

impl<Only: Operation> Family for Only {
    #[inline(always)]
    fn select<Before: Run, const LINK: Link, Rest: Pattern>(
        op: Op,
        rest: &[Candidate],
    ) -> Option<Handler> {
        if op == Only::OP {
            Rest::select::<Then<Before, Only, LINK>>(rest)
        } else {
            None
        }
    }

    #[cfg(test)]
    fn members() -> Vec<Op> {
        vec![Only::OP]
    }
}

pub struct Sequence {
    length: usize,
    links: usize,
    select: fn(&[Candidate]) -> Option<Handler>,
    #[cfg(test)]
    pub columns: fn() -> Columns,
}

impl Sequence {
    pub const fn of<P: Pattern>() -> Self {
        Self {
            length: P::LENGTH,
            links: P::LINKS,
            select: P::select::<()>,
            #[cfg(test)]
            columns: P::columns,
        }
    }

    #[cfg(test)]
    pub fn handler_for(&self, run: &[(Op, Link)]) -> Handler {
        let candidates: Vec<Candidate> = run
            .iter()
            .map(|&(op, links)| Candidate { op, links })
            .collect();
        (self.select)(&candidates).unwrap()
    }
}

/// For the operations that the machine carries out.
struct Stop;

impl Run for Stop {
    fn execute(registers: &mut Registers) -> Result<Flow, Stopped> {
        Err(registers.stop(Exit::Slow))
    }
}

macro_rules! define_single_handlers {
    (
        binary { $($binary:ident $_b:tt $_be:expr;)* }
        checked_binary { $($checked:ident $_c:tt $_ce:expr;)* }
        unary { $($unary:ident $_u:tt $_ue:expr;)* }
        checked_unary { $($narrow:ident $_n:tt $_ne:expr;)* }
        comparison { $($test:ident $_opposite:ident $_mirror:ident $_t:tt $_te:expr;)* }
        load { $($load:ident $_loaded:ty: $($_loads:ident)+;)* }
        store { $($store:ident $_stored:ty: $($_stores:ident)+;)* }
        handled { $($(#[$_handled_doc:meta])* $handled:ident $_hp:tt $_hf:literal $_he:tt;)* }
        slow { $($(#[$_slow_doc:meta])* $slow:ident $_sp:tt $_sf:literal $_se:tt;)* }
    ) => { pastey::paste! {
        define_single_handlers! {
            $($binary [<$binary Imm>])* $($checked [<$checked Imm>])* $($unary)* $($narrow)*
            $([<Is $test>] [<Is $test Imm>] [<If $test>] [<If $test Imm>])*
            $([<Load $load>] [<LoadFrame $load>] [<LoadStatic $load>] [<LoadElement $load>])*
            $([<Store $store>] [<StoreFrame $store>] [<StoreStatic $store>] [<StoreElement $store>])*
            $([<Store $store Imm>] [<StoreElement $store Imm>])*
            $($handled)*;
            $($slow)*
        }
    } };
    ($($fast:ident)*; $($slow:ident)*) => {
        #[cfg(test)]
        pub const FAST_OPERATIONS: &[Op] = &[$(Op::$fast),*];

        fn single_handler(op: Op) -> Handler {
            match op {
                $(Op::$fast => handler::<Then<(), operations::$fast, { link::NONE }>>,)*
                $(Op::$slow)|* => handler::<Stop>,
            }
        }
    };
}

with_operations!(define_single_handlers);

pub fn alone(instruction: Instruction) -> Threaded {
    Threaded {
        handler: single_handler(instruction.op),
        instruction,
    }
}

pub fn thread(code: &Lowered, fuses: bool) -> impl Iterator<Item = Threaded> {
    choose(code, fuses)
        .into_iter()
        .map(|(threaded, _)| threaded)
}

/// How many instructions one dispatch executes from each.
pub fn run_lengths(code: &Lowered, fuses: bool) -> Vec<usize> {
    choose(code, fuses)
        .into_iter()
        .map(|(_, length)| length)
        .collect()
}

fn choose(code: &Lowered, fuses: bool) -> Vec<(Threaded, usize)> {
    let mut chosen: Vec<_> = code
        .instructions
        .iter()
        .map(|&instruction| (alone(instruction), 1))
        .collect();
    if !fuses {
        return chosen;
    }
    let mut candidates = candidates(&code.instructions);
    let is_target = jump_targets(code);
    let mut is_guarded = vec![false; chosen.len()];
    code.guards
        .iter()
        .for_each(|guard| is_guarded[guard.instruction as usize] = true);
    // From each instruction to the end: the expected dispatches, and the operands that skip the
    // frame.
    let mut costs = vec![(0u64, Reverse(0)); chosen.len() + 1];
    // No run from the current instruction may reach this one.
    let mut end = chosen.len();
    for start in (0..chosen.len()).rev() {
        // A loop usually goes round again, so what follows it is no reason to split it differently.
        let instruction = code.instructions[start];
        if instruction.op.is_branch() && instruction.a as i32 <= 0 {
            end = start + 1;
        }
        let is_carried =
            start > 0 && !is_target[start] && code.instructions[start - 1].op.computes_float();
        let own = candidates[start];
        candidates[start].links = if is_carried { own.links } else { link::NONE };
        // Each branch is taken half the time, and what follows it is then not reached.
        let cost = |length: usize, links: usize| {
            let (dispatches, Reverse(later_links)) = costs[start + length];
            let branches = code.instructions[start..start + length]
                .iter()
                .filter(|i| i.op.is_branch())
                .count();
            (
                ONE_DISPATCH + (dispatches >> branches),
                Reverse(later_links + links),
            )
        };
        let mut best = cost(1, 0);
        for sequence in SEQUENCES {
            if let Some(handler) = (sequence.select)(&candidates[start..end])
                && cost(sequence.length, sequence.links) <= best
            {
                best = cost(sequence.length, sequence.links);
                let instruction = Instruction {
                    is_carried_into: is_carried,
                    ..instruction
                };
                chosen[start] = (
                    Threaded {
                        handler,
                        instruction,
                    },
                    sequence.length,
                );
            }
        }
        (costs[start], candidates[start]) = (best, own);
        // A guard replaces its instruction's handler, which a run through it would not notice.
        end = if is_guarded[start] { start } else { end };
    }
    chosen
}

fn candidates(code: &[Instruction]) -> Vec<Candidate> {
    let mut candidates = Vec::with_capacity(code.len());
    let mut previous_result = None;
    for instruction in code {
        let mut links = link::NONE;
        for input in instruction
            .op
            .parameters()
            .iter()
            .filter(|parameter| parameter.role == Role::Input)
        {
            if previous_result == Some(instruction.field(input.field) as u32) {
                links |= link::to(input.field);
            }
        }
        candidates.push(Candidate {
            op: instruction.op,
            links,
        });
        previous_result = instruction.result();
    }
    candidates
}

/// A handler of exceptions needs no mark, since nothing falls into it.
fn jump_targets(code: &Lowered) -> Vec<bool> {
    let mut is_target = vec![false; code.instructions.len()];
    for (index, instruction) in code.instructions.iter().enumerate() {
        if let Some(distance) = instruction.distance() {
            is_target[index.wrapping_add_signed(distance)] = true;
        }
    }
    is_target
}
