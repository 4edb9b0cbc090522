//! Reshapes the blocks so that fewer jumps are executed.

use crate::lower::bytecode::{Effect, Op};
use crate::lower::ir::{Block, BlockId, Graph};

/// The most instructions that are copied to save one jump.
const SHORT: usize = 4;

fn are_alike(one: &Block, other: &Block) -> bool {
    one.clause == other.clause && one.is_in_filter == other.is_in_filter
}

/// Code that cannot throw does not mind which clauses are around it.
fn can_move(code: &Block, to: &Block) -> bool {
    let cannot_throw = code.insts.iter().all(|inst| inst.effect() < Effect::Faults);
    are_alike(code, to) || cannot_throw && code.is_in_filter == to.is_in_filter
}

/// The block that an unconditional jump goes to.
fn jump_target(block: &Block) -> Option<BlockId> {
    let is_switch = block.insts.last().and_then(|last| last.op()) == Some(Op::Switch);
    if let [only] = block.successors[..] { Some(only).filter(|_| !is_switch) } else { None }
}

/// Jumps past empty blocks, and appends a block to the only one that leads to it.
pub fn merge_blocks(graph: &mut Graph) {
    const MAX_HOPS: usize = 8;
    for block in graph.order.clone() {
        for index in 0..graph.block(block).successors.len() {
            let hop = |&next: &BlockId| jump_target(graph.block(next)).filter(|_| graph.block(next).insts.is_empty());
            let last = std::iter::successors(Some(graph.block(block).successors[index]), hop).take(MAX_HOPS).last();
            last.inspect(|&last| graph.block_mut(block).successors[index] = last);
        }
    }
    graph.remove_unreachable();

    let predecessors = graph.predecessors();
    for block in graph.reverse_postorder() {
        while let Some(next) = jump_target(graph.block(block))
            && next != block
            && predecessors[next.0 as usize].len() == 1
            && are_alike(graph.block(block), graph.block(next))
        {
            let absorbed = graph.block_mut(next);
            let (insts, successors) = (std::mem::take(&mut absorbed.insts), std::mem::take(&mut absorbed.successors));
            let site = absorbed.site;
            let block = graph.block_mut(block);
            block.insts.extend(insts);
            (block.successors, block.site) = (successors, site);
        }
    }
    graph.remove_unreachable();
}

/// Replaces a jump to a short block that branches or returns by a copy of that block.
///
/// That inverts a loop whose test is at its top, and lets a constant that is made for a test decide it.
pub fn copy_short_blocks(graph: &mut Graph) {
    for (index, block) in graph.order.clone().into_iter().enumerate() {
        let Some(next) = jump_target(graph.block(block)).filter(|&next| next != block) else { continue };
        let target = graph.block(next);
        let ends_well =
            target.insts.last().and_then(|last| last.op()).is_some_and(|op| op.is_branch() || op.is_return());
        let is_short = target.insts.len() <= SHORT && target.insts.iter().all(|inst| inst.effect() != Effect::Collects);
        let is_jump = graph.order.get(index + 1) != Some(&next);
        if ends_well && is_short && (is_jump || target.insts.len() <= 2) && can_move(target, graph.block(block)) {
            let copy = target.clone();
            let block = graph.block_mut(block);
            block.insts.extend(copy.insts);
            (block.successors, block.site) = (copy.successors, copy.site);
        }
    }
    graph.remove_unreachable();
}
