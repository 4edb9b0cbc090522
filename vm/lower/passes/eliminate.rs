//! Removes instructions whose only effect is to write a variable that nothing reads.

use crate::lower::ir::{Graph, Inst, Kind, Operand, Place, Var};
use crate::lower::liveness::{LiveSet, Liveness};

/// A chain of dead instructions needs a round for each block that it crosses.
const MAX_ROUNDS: usize = 4;
/// How many of a method's first instructions are searched for needless zeroing.
const REACH: usize = 32;

pub fn remove_dead_code(graph: &mut Graph) {
    for _ in 0..MAX_ROUNDS {
        let may_find_more = remove_dead_writes(graph);
        if !may_find_more {
            break;
        }
    }
    remove_needless_zeroing(graph);
}

/// Returns whether another round might find more: a variable may have lost its last address, or be
/// live in fewer blocks.
fn remove_dead_writes(graph: &mut Graph) -> bool {
    let liveness = Liveness::of(graph);
    let is_addressed = graph.addressed();
    let mut live = LiveSet::default();
    let mut may_find_more = false;
    for block in graph.order.clone() {
        liveness.start_at_exit(graph, block, &mut live);
        let insts = std::mem::take(&mut graph.block_mut(block).insts);
        let mut kept = Vec::with_capacity(insts.len());
        for inst in insts.into_iter().rev() {
            let is_unread = |var: Var| {
                !live.contains(var) && !graph.var(var).is_held && !is_addressed[var.index()]
            };
            if only_writes(&inst, graph) && inst.written().is_some_and(is_unread) {
                may_find_more |= matches!(inst.kind, Kind::Address(Place::Frame(..), _));
            } else {
                live.undo_write(&inst);
                live.undo_reads(&inst, graph);
                kept.push(inst);
            }
        }
        may_find_more |= live.members().len() < liveness.at_entry(block).len();
        kept.reverse();
        graph.block_mut(block).insts = kept;
    }
    may_find_more
}

fn only_writes(inst: &Inst, graph: &Graph) -> bool {
    // `check` may find a hazard where a pointer becomes a byref, even one that is never used.
    let starts_tracking = matches!(inst.kind, Kind::Retype(_))
        && inst.dst.is_some_and(|var| graph.var(var).is_tracked);
    inst.effects().is_pure() && !starts_tracking
}

/// A held local is a root from the method's start, so it is zeroed there. That is needless if it is
/// written again before anything can collect.
fn remove_needless_zeroing(graph: &mut Graph) {
    let entry = graph.order[0];
    let insts = &mut graph.block_mut(entry).insts;
    let mut index = 0;
    while index < insts.len().min(REACH) && insts[index].effects().is_pure() {
        if insts[index].kind == Kind::Move(Operand::ZERO)
            && let Some(zeroed) = insts[index].dst
            && is_overwritten_unseen(zeroed, &insts[index + 1..])
        {
            insts.remove(index);
        } else {
            index += 1;
        }
    }
}

fn is_overwritten_unseen(var: Var, later: &[Inst]) -> bool {
    let first_mention = later
        .iter()
        .take(REACH)
        .take_while(|inst| inst.effects().is_pure())
        .find(|inst| inst.mentions(var));
    first_mention.is_some_and(|inst| !inst.uses(var))
}
