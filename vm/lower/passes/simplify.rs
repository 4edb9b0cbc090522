//! Reshapes the blocks so that fewer jumps are executed.

use crate::lower::bytecode::Goes;
use crate::lower::ir::{Block, BlockId, FlowGraph, Graph, Node};

/// The most instructions that are copied to save one jump.
const SHORT: usize = 4;
/// The most empty blocks that a jump is taken past. They may form a circle.
const MAX_HOPS: usize = 8;

fn are_alike(one: &Block, other: &Block) -> bool {
    one.clause == other.clause && one.is_in_filter == other.is_in_filter
}

/// Code that cannot throw does not mind which clauses are around it.
fn can_move(code: &Block, to: &Block) -> bool {
    let cannot_throw = code.insts.iter().all(|inst| !inst.effects().can_throw());
    are_alike(code, to) || cannot_throw && code.is_in_filter == to.is_in_filter
}

fn ending(block: &Block) -> Goes {
    block
        .insts
        .last()
        .map_or(Goes::Next, |last| last.effects().goes)
}

/// The block that an unconditional jump goes to.
fn jump_target(block: &Block) -> Option<BlockId> {
    match block.successors[..] {
        [only] if ending(block) != Goes::Switch => Some(only),
        _ => None,
    }
}

fn past_empty_blocks(graph: &Graph, mut target: BlockId) -> BlockId {
    for _ in 0..MAX_HOPS {
        match jump_target(graph.block(target)) {
            Some(next) if graph.block(target).insts.is_empty() => target = next,
            _ => break,
        }
    }
    target
}

/// Jumps past empty blocks, and appends a block to the only one that leads to it.
pub fn merge_blocks(graph: &mut Graph) {
    for block in graph.order.clone() {
        let targets = graph
            .block(block)
            .successors
            .iter()
            .map(|&next| past_empty_blocks(graph, next))
            .collect();
        graph.block_mut(block).successors = targets;
    }
    let flow = FlowGraph::of(graph);
    for block in flow.blocks() {
        while let Some(next) = jump_target(graph.block(block))
            && next != block
            && flow.predecessors(Node::Block(next)).len() == 1
            && are_alike(graph.block(block), graph.block(next))
        {
            let absorbed = graph.block_mut(next);
            let insts = std::mem::take(&mut absorbed.insts);
            let successors = std::mem::take(&mut absorbed.successors);
            let tail = Block {
                insts,
                successors,
                ..*absorbed
            };
            append(graph.block_mut(block), tail);
        }
    }
    graph.remove_unreachable();
}

/// Replaces a jump to a short block that branches or returns by a copy of that block.
///
/// That inverts a loop whose test is at its top, and lets a constant that is made for a test decide
/// it.
pub fn copy_short_blocks(graph: &mut Graph) {
    for (index, block) in graph.order.clone().into_iter().enumerate() {
        let Some(next) = jump_target(graph.block(block)).filter(|&next| next != block) else {
            continue;
        };
        let target = graph.block(next);
        let ends_well = matches!(ending(target), Goes::Branch | Goes::Return);
        let is_short = target.insts.len() <= SHORT
            && target.insts.iter().all(|inst| !inst.effects().collects());
        let is_jump = graph.order.get(index + 1) != Some(&next);
        if ends_well
            && is_short
            && (is_jump || target.insts.len() <= 2)
            && can_move(target, graph.block(block))
        {
            let copy = target.clone();
            append(graph.block_mut(block), copy);
        }
    }
    graph.remove_unreachable();
}

fn append(block: &mut Block, tail: Block) {
    block.insts.extend(tail.insts);
    block.successors = tail.successors;
    block.site = tail.site;
}
