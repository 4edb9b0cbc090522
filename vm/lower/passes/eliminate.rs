//! Removes instructions whose only effect is to write a variable that nothing reads.

use crate::lower::ir::{Graph, Inst, Kind, Operand, Place, Var};
use crate::lower::liveness::{LiveSet, Liveness};

/// A chain of dead instructions that crosses blocks needs a round for each.
const ROUNDS: usize = 4;
/// How many of a method's first instructions are searched for needless zeroing.
const REACH: usize = 32;

pub fn remove_dead_code(graph: &mut Graph) {
    for _ in 0..ROUNDS {
        if !sweep(graph) {
            break;
        }
    }
    skip_needless_zeroing(graph);
}

/// Returns whether another round might find more.
fn sweep(graph: &mut Graph) -> bool {
    let liveness = Liveness::of(graph);
    let is_addressed = graph.addressed();
    let mut live = LiveSet::default();
    let mut has_changed = false;
    for block in graph.order.clone() {
        liveness.start_at_exit(graph, block, &mut live);
        let mut insts = std::mem::take(&mut graph.block_mut(block).insts);
        insts.reverse();
        insts.retain(|inst| {
            let is_unread = |var: Var| {
                !live.contains(var) && !graph.var(var).is_held && !is_addressed[var.index()]
            };
            // Making a byref of a pointer can be a hazard in itself.
            let is_checked = matches!(inst.kind, Kind::Retype(_))
                && inst.dst.is_some_and(|var| graph.var(var).is_tracked);
            if inst.effects().is_pure() && !is_checked && inst.written().is_some_and(is_unread) {
                has_changed |= matches!(inst.kind, Kind::Address(Place::Frame(..), _));
                return false;
            }
            live.undo_write(inst);
            live.undo_reads(inst, graph);
            true
        });
        has_changed |= live.members().len() < liveness.at_entry(block).len();
        insts.reverse();
        graph.block_mut(block).insts = insts;
    }
    has_changed
}

/// A held local is a root from the start, so it is zeroed, unless it is written before anything can
/// collect.
fn skip_needless_zeroing(graph: &mut Graph) {
    let entry = graph.order[0];
    let insts = &mut graph.block_mut(entry).insts;
    let mut index = 0;
    while index < insts.len().min(REACH) && insts[index].effects().is_pure() {
        if is_needless_zeroing(&insts[index], &insts[index + 1..]) {
            insts.remove(index);
        } else {
            index += 1;
        }
    }
}

fn is_needless_zeroing(inst: &Inst, later: &[Inst]) -> bool {
    let Inst {
        dst: Some(var),
        kind: Kind::Move(Operand::ZERO),
        ..
    } = *inst
    else {
        return false;
    };
    let mut quiet = later
        .iter()
        .take(REACH)
        .take_while(|inst| inst.effects().is_pure());
    quiet
        .find(|inst| inst.mentions(var))
        .is_some_and(|inst| !inst.uses(var))
}
