//! Removes instructions whose only effect is to write a variable that nothing reads.

use crate::lower::bytecode::Effect;
use crate::lower::ir::{Graph, Kind, Operand, Place};
use crate::lower::liveness::{LiveSet, Liveness};

/// A chain of dead instructions that crosses blocks needs a round for each.
const ROUNDS: usize = 4;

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
    let (liveness, addressed) = (Liveness::of(graph), graph.addressed());
    let (mut live, mut has_changed) = (LiveSet::default(), false);
    for block in graph.order.clone() {
        liveness.start_at_exit(graph, block, &mut live);
        let mut insts = std::mem::take(&mut graph.block_mut(block).insts);
        insts.reverse();
        insts.retain(|inst| {
            let only_writes = inst.effect() == Effect::Pure || matches!(inst.kind, Kind::Store(_, Place::Frame(..), _));
            let unread = inst.written().filter(|&var| !live.contains(var) && !graph.var(var).is_held);
            // Making a byref of a pointer can be a hazard in itself.
            let is_checked =
                matches!(inst.kind, Kind::Retype(_)) && inst.dst.is_some_and(|var| graph.var(var).is_tracked);
            if only_writes && !is_checked && unread.is_some_and(|var| !addressed[var.0 as usize]) {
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

/// A held local is a root from the start, so it is zeroed, unless it is written before anything can collect.
fn skip_needless_zeroing(graph: &mut Graph) {
    const REACH: usize = 32;
    let entry = graph.order[0];
    let insts = &mut graph.block_mut(entry).insts;
    let mut index = 0;
    while index < insts.len().min(REACH) && insts[index].effect() == Effect::Pure {
        let overwritten =
            insts[index].dst.filter(|_| insts[index].kind == Kind::Move(Operand::ZERO)).is_some_and(|var| {
                let later = insts[index + 1..].iter().take(REACH).take_while(|inst| inst.effect() == Effect::Pure);
                later.into_iter().find(|inst| inst.mentions(var)).is_some_and(|inst| {
                    let mut is_read = false;
                    inst.each_use(|used, _| is_read |= used == var);
                    !is_read
                })
            });
        if overwritten {
            insts.remove(index);
        } else {
            index += 1;
        }
    }
}
