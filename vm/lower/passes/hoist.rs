//! Moves the loads that a loop starts with, and whose results it cannot change, to before the loop.
//!
//! Such a load is the first thing that can be noticed in every round, so one that throws does so at
//! the same moment as before.

use smallvec::smallvec;

use super::facts::{Dependencies, Invalidation};
use crate::lower::ir::{Action, Block, BlockId, FlowGraph, Graph, Node, Place, Statement};
use crate::types::Storage;

/// The largest loop that is looked through, in statements and edges. The bound keeps the pass
/// linear.
const MAX_LOOP_SIZE: usize = 200;

/// The loads that can be taken out of one loop.
struct Hoisting {
    /// The block that each round starts with.
    head: BlockId,
    /// The blocks that lead into the loop.
    entries: Vec<BlockId>,
    /// The indices of the loads in the head.
    loads: Vec<usize>,
}

pub fn hoist_loads(graph: &mut Graph) {
    let flow = FlowGraph::of(graph);
    let invalidation = Invalidation::of(graph);
    let hoistings: Vec<Hoisting> = flow
        .blocks()
        .filter_map(|head| plan(head, &flow, &invalidation))
        .collect();
    let mut preheaders = vec![None; graph.blocks.len()];
    for hoisting in hoistings {
        preheaders[hoisting.head.index()] = Some(add_preheader(graph, &hoisting));
    }
    for block in std::mem::take(&mut graph.order) {
        if let Some(preheader) = preheaders[block.index()] {
            graph.order.push(preheader);
        }
        graph.order.push(block);
    }
}

/// `None` unless the block is the head of a loop, and has loads to hoist.
fn plan(head: BlockId, flow: &FlowGraph, invalidation: &Invalidation) -> Option<Hoisting> {
    let graph = invalidation.graph;
    // A handler would see that the statements before a hoisted load have not run.
    if graph.block(head).clause.is_some() {
        return None;
    }
    let mut entries = Vec::new();
    let mut jumps_back = Vec::new();
    for &before in flow.predecessors(Node::Block(head)) {
        if flow.closes_loop(before, Node::Block(head)) {
            jumps_back.push(before);
        } else {
            entries.push(before.block()?);
        }
    }
    if jumps_back.is_empty() {
        return None;
    }
    let body = loop_body(graph, flow, head, jumps_back)?;
    let loads = leading_invariant_loads(graph.block(head), &body, invalidation);
    (!loads.is_empty()).then_some(Hoisting {
        head,
        entries,
        loads,
    })
}

/// All that can run between the head and a jump back to it. `None` if that is too much, goes
/// through a handler, or can be reached without the head.
fn loop_body<'g>(
    graph: &'g Graph,
    flow: &FlowGraph,
    head: BlockId,
    jumps_back: Vec<Node>,
) -> Option<Vec<&'g Statement>> {
    let mut blocks = vec![head];
    let mut size = graph.block(head).statements.len();
    let mut pending = jumps_back;
    while let Some(node) = pending.pop() {
        let block = node.block()?;
        if blocks.contains(&block) {
            continue;
        }
        let predecessors = flow.predecessors(node);
        size += predecessors.len() + graph.block(block).statements.len();
        if predecessors.is_empty() || size > MAX_LOOP_SIZE {
            return None;
        }
        blocks.push(block);
        pending.extend(predecessors);
    }
    if size > MAX_LOOP_SIZE {
        return None;
    }
    let statements = blocks
        .iter()
        .flat_map(|&block| &graph.block(block).statements);
    Some(statements.collect())
}

/// The indices of the invariant loads that come before anything else that can be noticed.
fn leading_invariant_loads(
    head: &Block,
    body: &[&Statement],
    invalidation: &Invalidation,
) -> Vec<usize> {
    let mut loads = Vec::new();
    for (index, statement) in head.statements.iter().enumerate() {
        if is_invariant_load(statement, body, invalidation) {
            loads.push(index);
        } else if !statement.effects().is_pure() {
            break;
        }
        if let Some(written) = statement.written()
            && invalidation.graph.is_visible_after_throw(written)
        {
            break;
        }
    }
    loads
}

fn is_invariant_load(
    statement: &Statement,
    body: &[&Statement],
    invalidation: &Invalidation,
) -> bool {
    let Action::Load(Storage::Scalar(_), Place::Pointer(..) | Place::Element(..)) =
        statement.action
    else {
        return false;
    };
    let mut dependencies =
        Dependencies::of_computation(&statement.action, None, invalidation.graph);
    // The load's roots must be the same before the loop as in it.
    dependencies.sources.extend_from_slice(&statement.keep);
    invalidation.can_follow(&dependencies)
        && body
            .iter()
            .all(|other| invalidation.spared_by(other)(&dependencies))
}

/// Moves the loads to a new block, which every way into the loop then goes through.
fn add_preheader(graph: &mut Graph, hoisting: &Hoisting) -> BlockId {
    let head = hoisting.head;
    let mut statements = Vec::new();
    for &index in &hoisting.loads {
        let load = graph.block(head).statements[index].clone();
        let result = graph.add_temporary_like(load.dst.expect("a load has a destination"));
        graph.block_mut(head).statements[index].replace(Action::Move(result.into()));
        statements.push(Statement {
            dst: Some(result),
            ..load
        });
    }
    let preheader = BlockId(graph.blocks.len() as u32);
    graph.blocks.push(Block {
        statements,
        successors: smallvec![head],
        clause: None,
        is_in_filter: graph.block(head).is_in_filter,
        site: graph.block(head).site,
    });
    for &entry in &hoisting.entries {
        for next in &mut graph.block_mut(entry).successors {
            if *next == head {
                *next = preheader;
            }
        }
    }
    preheader
}
