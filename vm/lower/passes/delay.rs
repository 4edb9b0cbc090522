//! Puts off the increment in `items[i++]` until the old value has been used, so that the old value
//! needs no copy.

use crate::lower::ir::{Graph, Inst, Kind, Operand, Var};

/// The most instructions that an increment is moved past.
const REACH: usize = 6;

pub fn delay_increments(graph: &mut Graph) {
    let is_addressed = graph.addressed();
    for block in graph.order.clone() {
        // A handler would see that the increment has not been made.
        if graph.block(block).clause.is_some() {
            continue;
        }
        let mut insts = std::mem::take(&mut graph.block_mut(block).insts);
        for index in 1..insts.len() {
            let previous = &insts[index - 1];
            if let Kind::Move(Operand::Var(counter)) = previous.kind
                && let Some(copy) = previous.dst
                && !graph.var(counter).is_tracked
                && !is_addressed[counter.index()]
                && is_increment(&insts[index], counter)
                && let Some(distance) = distance_to_use(&insts[index + 1..], counter, copy)
            {
                insts[index..=index + distance].rotate_left(1);
            }
        }
        graph.block_mut(block).insts = insts;
    }
}

/// Any calculation counts that gives the counter a new value from its old one and constants.
fn is_increment(inst: &Inst, counter: Var) -> bool {
    let Kind::Op(_, operands, _) = &inst.kind else {
        return false;
    };
    let reads_no_other = operands
        .iter()
        .all(|operand| operand.var().is_none_or(|var| var == counter));
    inst.dst == Some(counter) && inst.effects().is_pure() && reads_no_other
}

/// How many instructions there are up to and including the first use of the copy, if the increment
/// can be moved past all of them.
fn distance_to_use(later: &[Inst], counter: Var, copy: Var) -> Option<usize> {
    for (distance, inst) in (1..=REACH).zip(later) {
        if inst.mentions(counter) || inst.effects().ends_block() || inst.effects().collects() {
            break;
        }
        if inst.mentions(copy) {
            return Some(distance);
        }
    }
    None
}
