//! Orders the blocks so that the usual way through them takes few jumps.

use std::cmp::Reverse;

use crate::lower::bytecode::Op;
use crate::lower::ir::Graph;

/// A loop has its own copy of its test, so the original can stand before the loop and fall into it.
pub fn move_loop_tests_first(graph: &mut Graph) {
    let mut places = vec![0; graph.blocks.len()];
    graph.order.iter().enumerate().for_each(|(place, block)| places[block.0 as usize] = place);
    let is_fallen_into =
        |place: usize| place == 0 || graph.block(graph.order[place - 1]).successors.contains(&graph.order[place]);
    // The place of the block that each is to stand before, which for most is their own.
    let mut anchors: Vec<usize> = Vec::new();
    for (place, &block) in graph.order.iter().enumerate() {
        let body = if let [taken, _] = graph.block(block).successors[..] { places[taken.0 as usize] } else { place };
        let is_test = body < place && !is_fallen_into(place) && !is_fallen_into(body);
        anchors.push(if is_test { anchors[body] } else { place });
    }
    graph.order.sort_by_key(|block| (anchors[places[block.0 as usize]], Reverse(places[block.0 as usize])));
}

/// Code that ends by throwing goes to the end, where nothing has to jump over it.
pub fn move_throws_last(graph: &mut Graph) {
    let mut order = std::mem::take(&mut graph.order);
    order[1..].sort_by_key(|&block| {
        matches!(graph.block(block).insts.last().and_then(|last| last.op()), Some(Op::Throw | Op::Fail | Op::Unwind))
    });
    graph.order = order;
}
