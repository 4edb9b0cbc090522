//! Replaces variables by what they are known to hold: constants, copies, addresses and the answers
//! of comparisons.
//!
//! It also folds constants, decides branches, and drops null checks and static-constructor checks
//! that must pass.

mod algebra;
mod claims;
mod knowledge;
mod learning;
mod places;
mod rewriting;
mod roots;

use smallvec::smallvec;

use super::dataflow;
use super::facts::Invalidation;
use crate::lower::bytecode::Op;
use crate::lower::constants::fold;
use crate::lower::ir::{Action, Block, BlockId, Graph};
use crate::lower::mode::Mode;
use crate::runtime::Runtime;
use learning::Propagator;

pub fn propagate(graph: &mut Graph, runtime: &Runtime, mode: Mode) {
    let invalidation = Invalidation::of(graph);
    let mut propagator = Propagator::new(&invalidation, runtime, mode);
    dataflow::solve(&invalidation, &mut propagator).apply(graph);
    for id in graph.order.clone() {
        let block = graph.block_mut(id);
        if let Some(only) = decided_successor(block) {
            block.statements.pop();
            block.successors = smallvec![only];
        }
    }
    graph.remove_unreachable();
}

/// Where the block goes, if it ends in a branch or a switch on constants.
fn decided_successor(block: &Block) -> Option<BlockId> {
    let Action::Op(op, operands, _) = &block.statements.last()?.action else {
        return None;
    };
    match (*op, &block.successors[..]) {
        (Op::Switch, [cases @ .., default]) => {
            let index = usize::try_from(operands[0].constant()?).ok();
            let case = index.and_then(|index| cases.get(index));
            Some(*case.unwrap_or(default))
        }
        (op, &[taken, not_taken]) if op.is_branch() => {
            let is_taken = fold(op, operands)? != 0;
            Some(if is_taken { taken } else { not_taken })
        }
        _ => None,
    }
}
