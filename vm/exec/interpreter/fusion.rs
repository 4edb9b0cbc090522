//! Gives each instruction the handler that gets from it to the end of its method in the fewest
//! dispatches.
//!
//! The instructions inside a run keep handlers of their own, so a jump into a run, a fault in the
//! middle of it and its root maps all work as if there were no run.

use std::cmp::Reverse;
use std::sync::OnceLock;

use smallvec::SmallVec;

use super::operations;
use super::outcome::{Exit, Flow, Stopped};
use super::patterns::{Candidate, Ending, Sequence};
use super::registers::{Forwarded, NONE_FORWARDED, Registers, SAME_BASE, USED_UP, forwarded};
use super::sequences::SEQUENCES;
use super::state::{Handler, Threaded};
use super::threading::{Copies, MAX_LENGTH, Run, Then, handler};
use crate::lower::Lowered;
use crate::lower::bytecode::{
    Distance, Encoding, Instruction, Op, Parameter, Role, Slot, Throws, with_every_op,
};

/// For the operations that the machine carries out.
struct Stop;

impl Run for Stop {
    const LENGTH: usize = 1;

    #[inline(always)]
    fn execute(
        registers: &mut Registers,
        _: Option<&Copies>,
        _: Forwarded,
    ) -> Result<Flow, Stopped> {
        Err(registers.stop(Exit::Slow))
    }
}

macro_rules! define_single_handlers {
    (
        handled { $($(#[$_handled_doc:meta])* $handled:ident: $_handled_row:ident;)* }
        slow { $($(#[$_slow_doc:meta])* $slow:ident: $_slow_row:ident;)* }
    ) => {
        #[cfg(test)]
        pub const HANDLED_OPERATIONS: &[Op] = &[$(Op::$handled),*];

        fn single_handler(op: Op) -> Handler {
            match op {
                $(Op::$handled => handler::<Then<(), operations::all::$handled, NONE_FORWARDED>>,)*
                $(Op::$slow)|* => handler::<Stop>,
            }
        }
    };
}

with_every_op!(define_single_handlers);

/// The instruction with a handler for it alone. Unless it comes from lowered code, it must touch no
/// slot that the instruction that it replaces did not.
pub fn alone(instruction: Instruction) -> Threaded {
    Threaded {
        handler: single_handler(instruction.op),
        instruction,
    }
}

/// As `alone`, but the handler carries out the operation after it too, if a row has just the two.
pub fn followed_by(instruction: Instruction, next: Op) -> Threaded {
    let pair = [instruction.op, next].map(|op| Candidate {
        op,
        forwarded: NONE_FORWARDED,
    });
    let fused = sequences_from(instruction.op)
        .iter()
        .filter(|sequence| sequence.ending == Ending::Any)
        .find_map(|sequence| (sequence.select)(&pair));
    Threaded {
        handler: fused.unwrap_or(single_handler(instruction.op)),
        instruction,
    }
}

/// Each instruction with its handler. Unless it `fuses`, each has one for it alone.
pub fn thread(code: &Lowered, fuses: bool) -> impl Iterator<Item = Threaded> {
    choose(code, fuses)
        .into_iter()
        .map(|chosen| chosen.threaded)
}

/// How many instructions one dispatch executes from each.
pub fn run_lengths(code: &Lowered, fuses: bool) -> Vec<usize> {
    choose(code, fuses)
        .iter()
        .map(|chosen| chosen.length)
        .collect()
}

struct Chosen {
    threaded: Threaded,
    /// Of the run that its handler carries out.
    length: usize,
}

/// What it takes to get from an instruction to the end of its method. Less is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// How many are expected, in units of which `ONE_DISPATCH` make one.
    dispatches: u64,
    /// The loads from the frame and the stores to it that are saved.
    forwardings: Reverse<usize>,
}

impl Cost {
    const ONE_DISPATCH: u64 = 1 << 8;

    /// The cost with a run in front. Each branch in it is taken half the time, and what follows is
    /// then not reached.
    fn after(self, run: &[Instruction], forwardings: usize) -> Self {
        let branches = run.iter().filter(|own| own.op.is_branch()).count();
        Self {
            dispatches: Self::ONE_DISPATCH + (self.dispatches >> branches),
            forwardings: Reverse(self.forwardings.0 + forwardings),
        }
    }
}

/// Works backwards, so that the cost of whatever follows a run is known.
fn choose(code: &Lowered, fuses: bool) -> Vec<Chosen> {
    let instructions = &code.instructions[..];
    let by_itself = |&instruction| Chosen {
        threaded: alone(instruction),
        length: 1,
    };
    let mut chosen: Vec<Chosen> = instructions.iter().map(by_itself).collect();
    if !fuses {
        return chosen;
    }
    let candidates = candidates(code);
    let is_target = jump_targets(instructions);
    let awaits_initializer = initializer_checks(code);
    let mut costs = vec![Cost::default(); instructions.len() + 1];
    // No run from the current instruction may reach this one.
    let mut end = instructions.len();
    for (start, instruction) in instructions.iter().enumerate().rev() {
        // A loop usually goes round again, so what follows it is no reason to split it differently.
        if instruction.op.is_branch() && instruction.distance().is_some_and(Distance::leads_back) {
            end = start + 1;
        }
        // Only a float reaches the first instruction of a run in a register.
        let is_carried_into =
            start > 0 && !is_target[start] && instructions[start - 1].op.computes_float();
        let reach = start..end.min(start + MAX_LENGTH);
        let mut run = SmallVec::<[Candidate; MAX_LENGTH]>::from_slice(&candidates[reach.clone()]);
        if !is_carried_into {
            run[0].forwarded = NONE_FORWARDED;
        }
        if instruction.op.effects().throws == Throws::OnNull {
            mark_same_bases(&mut run, &instructions[reach]);
        }
        let mut best = costs[start + 1].after(&instructions[start..=start], 0);
        for sequence in sequences_from(instruction.op) {
            let Some(handler) = (sequence.select)(&run) else {
                continue;
            };
            let next = start + sequence.length;
            let mut cost = costs[next].after(&instructions[start..next], sequence.forwardings);
            let target = || target_of(instructions, next - 1);
            match sequence.ending {
                Ending::Any => {}
                Ending::Back if target().is_some_and(|target| target <= start) => {
                    cost.dispatches -= Cost::ONE_DISPATCH;
                }
                Ending::Repeat if target() == Some(start) => {
                    cost.dispatches = 0;
                }
                Ending::Back | Ending::Repeat => continue,
            }
            if cost <= best {
                best = cost;
                chosen[start].length = sequence.length;
                chosen[start].threaded.handler = handler;
                chosen[start].threaded.instruction.is_carried_into = is_carried_into;
            }
        }
        costs[start] = best;
        // The check replaces this instruction's handler, which a run through it would not notice.
        if awaits_initializer[start] {
            end = start;
        }
    }
    chosen
}

/// The rows that can start with the operation, which are few of them.
fn sequences_from(op: Op) -> &'static [&'static Sequence] {
    static BY_OP: [OnceLock<Vec<&Sequence>>; Op::COUNT] = [const { OnceLock::new() }; _];
    BY_OP[op as usize].get_or_init(|| {
        let can_start = |sequence: &&Sequence| (sequence.can_start_with)(op);
        SEQUENCES.iter().filter(can_start).collect()
    })
}

fn candidates(code: &Lowered) -> Vec<Candidate> {
    let mut candidates = Vec::with_capacity(code.points.len());
    let mut previous_result = None;
    for (instruction, point) in code.instructions.iter().zip(&code.points) {
        let mut candidate = Candidate {
            op: instruction.op,
            forwarded: NONE_FORWARDED,
        };
        for parameter in instruction.op.parameters() {
            if parameter.role == Role::Input
                && previous_result == Some(Slot::decode(instruction.get(parameter)))
            {
                candidate.forwarded |= forwarded(parameter.position());
            }
        }
        // A row forwards one input, and a second would be read from the frame.
        if point.uses_up_previous && candidate.forwarded.count_ones() == 1 {
            candidate.forwarded |= USED_UP;
        }
        candidates.push(candidate);
        previous_result = instruction.result();
    }
    candidates
}

/// Finds the instructions that have the first one's base, before anything may have written that.
/// No store does so, since lowering lets no pointer lead to a base.
fn mark_same_bases(run: &mut [Candidate], code: &[Instruction]) {
    let base = code[0].first_input();
    for (index, instruction) in code.iter().enumerate() {
        if index > 0 && instruction.first_input() == base {
            run[index].forwarded |= SAME_BASE;
        }
        let names_bytes =
            |parameter: &Parameter| matches!(parameter.role, Role::Part | Role::Bytes);
        if instruction.result() == base || instruction.op.parameters().iter().any(names_bytes) {
            return;
        }
    }
    run[0].forwarded |= SAME_BASE;
}

/// For each instruction, whether a jump leads to it. A handler of exceptions needs no mark, since
/// nothing falls into it.
fn jump_targets(code: &[Instruction]) -> Vec<bool> {
    let mut is_target = vec![false; code.len()];
    for target in (0..code.len()).filter_map(|index| target_of(code, index)) {
        is_target[target] = true;
    }
    is_target
}

fn target_of(code: &[Instruction], index: usize) -> Option<usize> {
    let target = code[index].distance()?.target(index);
    Some(target.expect("the validator has checked each jump"))
}

/// For each instruction, whether a static constructor must have run before it.
fn initializer_checks(code: &Lowered) -> Vec<bool> {
    let mut has_check = vec![false; code.instructions.len()];
    for check in &code.initializer_checks {
        has_check[check.instruction as usize] = true;
    }
    has_check
}
