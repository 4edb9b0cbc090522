//! Orders the blocks so that the usual way through them takes few jumps.

use std::cmp::Reverse;

use crate::lower::bytecode::Goes;
use crate::lower::ir::Graph;

pub fn lay_out(graph: &mut Graph) {
    move_throws_last(graph);
    move_loop_tests_first(graph);
}

/// Code that ends by throwing goes to the end, where nothing has to jump over it.
fn move_throws_last(graph: &mut Graph) {
    let mut order = std::mem::take(&mut graph.order);
    order[1..].sort_by_key(|&block| {
        let last = graph.block(block).insts.last().map(|last| last.effects());
        last.is_some_and(|last| last.goes == Goes::Away && last.can_throw())
    });
    graph.order = order;
}

/// A loop has its own copy of its test, so the original can stand before the loop and fall into it.
fn move_loop_tests_first(graph: &mut Graph) {
    let mut places = vec![0; graph.blocks.len()];
    for (place, block) in graph.order.iter().enumerate() {
        places[block.index()] = place;
    }
    let is_fallen_into = |place: usize| {
        place == 0
            || graph
                .block(graph.order[place - 1])
                .successors
                .contains(&graph.order[place])
    };
    // The place of the block that each is to stand before, which for most is their own.
    let mut anchors: Vec<usize> = Vec::new();
    for (place, &block) in graph.order.iter().enumerate() {
        let body = if let [taken, _] = graph.block(block).successors[..] {
            places[taken.index()]
        } else {
            place
        };
        let is_test = body < place && !is_fallen_into(place) && !is_fallen_into(body);
        anchors.push(if is_test { anchors[body] } else { place });
    }
    graph.order.sort_by_key(|block| {
        (
            anchors[places[block.index()]],
            Reverse(places[block.index()]),
        )
    });
}
