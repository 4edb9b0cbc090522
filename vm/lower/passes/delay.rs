//! Puts off the step in `items[i++]` until the old value has been used, so that the old value needs
//! no copy.

use crate::lower::ir::{Graph, Inst, Kind, Operand, Var};

/// How far a step is moved.
const REACH: usize = 6;

pub fn delay_steps(graph: &mut Graph) {
    let is_addressed = graph.addressed();
    for block in graph.order.clone() {
        // A handler would see that the step has not been made.
        if graph.block(block).clause.is_some() {
            continue;
        }
        let mut insts = std::mem::take(&mut graph.block_mut(block).insts);
        for index in 1..insts.len() {
            if let Inst {
                dst: Some(copy),
                kind: Kind::Move(Operand::Var(counter)),
                ..
            } = insts[index - 1]
                && !graph.var(counter).is_tracked
                && !is_addressed[counter.index()]
                && let Some(distance) = distance_to_use(&insts[index..], counter, copy)
            {
                insts[index..=index + distance].rotate_left(1);
            }
        }
        graph.block_mut(block).insts = insts;
    }
}

/// From the step that `insts` start with to the use of the copy, if the step can go past all that.
fn distance_to_use(insts: &[Inst], counter: Var, copy: Var) -> Option<usize> {
    let (step, rest) = insts.split_first()?;
    let Kind::Op(_, operands, _) = &step.kind else {
        return None;
    };
    let is_own = |operand: &Operand| operand.var().is_none_or(|var| var == counter);
    if step.dst != Some(counter) || !step.effects().is_pure() || !operands.iter().all(is_own) {
        return None;
    }
    for (distance, inst) in (1..=REACH).zip(rest) {
        if inst.mentions(counter) || inst.effects().ends_block() || inst.effects().collects() {
            break;
        }
        if inst.mentions(copy) {
            return Some(distance);
        }
    }
    None
}
