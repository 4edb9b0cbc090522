//! Orders the blocks so that the usual way through them takes few jumps. The entry stays first.

use std::cmp::Reverse;

use crate::lower::bytecode::{Goes, Op};
use crate::lower::ir::{Block, Graph};

pub fn lay_out(graph: &mut Graph) {
    move_throws_last(graph);
    move_loop_tests_first(graph);
}

/// Code that ends by throwing goes to the end, where nothing has to jump over it.
fn move_throws_last(graph: &mut Graph) {
    let mut order = std::mem::take(&mut graph.order);
    order[1..].sort_by_key(|&block| ends_by_throwing(graph.block(block)));
    graph.order = order;
}

fn ends_by_throwing(block: &Block) -> bool {
    let Some(last) = block.statements.last() else {
        return false;
    };
    last.op() == Some(Op::Unreachable)
        || last.effects().goes == Goes::Away && last.effects().can_throw()
}

/// Compilers put a loop's test after its body. Once the body ends in a copy of the test, the
/// original runs only on the way in, so it can stand before the body and fall into it.
fn move_loop_tests_first(graph: &mut Graph) {
    // By block: its index in the order.
    let mut ranks = vec![0; graph.blocks.len()];
    for (rank, block) in graph.order.iter().enumerate() {
        ranks[block.index()] = rank;
    }
    let is_fallen_into = |rank: usize| match rank.checked_sub(1) {
        Some(previous) => {
            let successors = &graph.block(graph.order[previous]).successors;
            successors.contains(&graph.order[rank])
        }
        None => true,
    };
    // By rank: the rank of the block to stand before, which is the block's own unless it moves.
    let mut anchors: Vec<usize> = Vec::new();
    for (rank, &block) in graph.order.iter().enumerate() {
        let mut anchor = rank;
        if let [taken, _] = graph.block(block).successors[..] {
            let body = ranks[taken.index()];
            if body < rank && !is_fallen_into(rank) && !is_fallen_into(body) {
                anchor = anchors[body];
            }
        }
        anchors.push(anchor);
    }
    graph.order.sort_by_key(|block| {
        let rank = ranks[block.index()];
        (anchors[rank], Reverse(rank))
    });
}
