//! Reshapes the blocks so that fewer jumps are executed.
//!
//! A statement that can throw stays inside the same clauses, and none moves into or out of a
//! filter.

use crate::lower::bytecode::Goes;
use crate::lower::ir::{Block, BlockId, FlowGraph, Graph, Node};

/// The most statements that are copied to save a jump.
const MAX_COPIED: usize = 4;
/// The most statements that are copied from the next block, to which no jump is needed.
const MAX_COPIED_FROM_NEXT: usize = 2;
/// The most empty blocks that a jump is taken past, since they may form a circle.
const MAX_HOPS: usize = 8;

/// Jumps past empty blocks, and appends a block to the only one that leads to it.
pub fn merge_blocks(graph: &mut Graph) {
    for block in graph.order.clone() {
        let successors = graph.block(block).successors.iter();
        let targets = successors.map(|&next| past_empty_blocks(graph, next));
        graph.block_mut(block).successors = targets.collect();
    }
    let flow = FlowGraph::of(graph);
    for block in flow.blocks() {
        while let Some(next) = jump_target(graph.block(block))
            && next != block
            && flow.predecessors(Node::Block(next)).len() == 1
            && are_in_same_region(graph.block(block), graph.block(next))
        {
            let absorbed = graph.block_mut(next);
            let tail = Block {
                statements: std::mem::take(&mut absorbed.statements),
                successors: std::mem::take(&mut absorbed.successors),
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
/// the test.
pub fn copy_short_blocks(graph: &mut Graph) {
    for (index, block) in graph.order.clone().into_iter().enumerate() {
        let Some(next) = jump_target(graph.block(block)) else {
            continue;
        };
        let max_length = if graph.order.get(index + 1) == Some(&next) {
            MAX_COPIED_FROM_NEXT
        } else {
            MAX_COPIED
        };
        let target = graph.block(next);
        if next != block
            && matches!(ending(target), Goes::Branch | Goes::Return)
            && target.statements.len() <= max_length
            && target
                .statements
                .iter()
                .all(|statement| !statement.effects().collects())
            && can_move_into(target, graph.block(block))
        {
            let copy = target.clone();
            append(graph.block_mut(block), copy);
        }
    }
    graph.remove_unreachable();
}

fn are_in_same_region(one: &Block, other: &Block) -> bool {
    one.clause == other.clause && one.is_in_filter == other.is_in_filter
}

/// Code that cannot throw does not mind which clauses are around it.
fn can_move_into(code: &Block, destination: &Block) -> bool {
    let cannot_throw = code
        .statements
        .iter()
        .all(|statement| !statement.effects().can_throw());
    are_in_same_region(code, destination)
        || cannot_throw && code.is_in_filter == destination.is_in_filter
}

fn ending(block: &Block) -> Goes {
    match block.statements.last() {
        Some(last) => last.effects().goes,
        None => Goes::Next,
    }
}

/// Where the block goes, if it ends in an unconditional jump.
fn jump_target(block: &Block) -> Option<BlockId> {
    match block.successors[..] {
        [only] if ending(block) != Goes::Switch => Some(only),
        _ => None,
    }
}

fn past_empty_blocks(graph: &Graph, mut target: BlockId) -> BlockId {
    for _ in 0..MAX_HOPS {
        match jump_target(graph.block(target)) {
            Some(next) if graph.block(target).statements.is_empty() => target = next,
            _ => break,
        }
    }
    target
}

fn append(block: &mut Block, tail: Block) {
    block.statements.extend(tail.statements);
    block.successors = tail.successors;
    block.site = tail.site;
}
