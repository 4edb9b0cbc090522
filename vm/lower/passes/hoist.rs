//! Moves the loads that a loop starts with, and that it cannot change, to before the loop.
//!
//! They are the first thing that can be noticed in every round, so one that throws does so at the
//! same moment.

use super::facts::{Changes, Fact};
use super::reuse::Known;
use crate::lower::ir::{Block, BlockId, FlowGraph, Graph, Inst, Kind, Node, Operand, Place};
use crate::types::Storage;

/// The largest loop that is looked through, in instructions and edges. The bound keeps the pass
/// linear.
const MAX_LOOP: usize = 200;

struct Hoisting {
    header: BlockId,
    /// The blocks that lead into the loop.
    entries: Vec<BlockId>,
    /// Where the loads are in the header.
    loads: Vec<usize>,
}

pub fn hoist_loads(graph: &mut Graph) {
    let flow = FlowGraph::of(graph);
    let changes = Changes::of(graph);
    let hoistings: Vec<Hoisting> = flow
        .blocks()
        .filter_map(|header| plan(header, &flow, &changes))
        .collect();
    let mut preheaders = vec![None; graph.blocks.len()];
    for hoisting in hoistings {
        preheaders[hoisting.header.index()] = Some(add_preheader(graph, &hoisting));
    }
    let with_preheader = |&block: &BlockId| preheaders[block.index()].into_iter().chain([block]);
    graph.order = graph.order.iter().flat_map(with_preheader).collect();
}

fn plan(header: BlockId, flow: &FlowGraph, changes: &Changes) -> Option<Hoisting> {
    let graph = changes.graph;
    let node = Node::Block(header);
    let (latches, entries): (Vec<Node>, Vec<Node>) = flow
        .predecessors(node)
        .iter()
        .partition(|&&before| flow.closes_loop(before, node));
    // A handler would see that the instructions before the load have not run.
    if latches.is_empty() || graph.block(header).clause.is_some() {
        return None;
    }
    let entries = entries
        .into_iter()
        .map(Node::block)
        .collect::<Option<_>>()?;
    let body = loop_body(graph, flow, header, latches)?;
    let mut loads = Vec::new();
    for (index, inst) in graph.block(header).insts.iter().enumerate() {
        if is_invariant_load(inst, &body, changes) {
            loads.push(index);
        } else if !inst.effects().is_pure() {
            break;
        }
        if inst
            .written()
            .is_some_and(|var| graph.is_visible_after_throw(var))
        {
            break;
        }
    }
    (!loads.is_empty()).then_some(Hoisting {
        header,
        entries,
        loads,
    })
}

/// All that can run between the header and a jump back to it. `None` if that is much, goes through
/// a handler, or can be reached without the header.
fn loop_body<'g>(
    graph: &'g Graph,
    flow: &FlowGraph,
    header: BlockId,
    mut pending: Vec<Node>,
) -> Option<Vec<&'g Inst>> {
    let mut blocks = vec![header];
    let mut size = graph.block(header).insts.len();
    while let Some(node) = pending.pop() {
        let block = node.block()?;
        if blocks.contains(&block) {
            continue;
        }
        let before = flow.predecessors(node);
        size += before.len() + graph.block(block).insts.len();
        if before.is_empty() || size > MAX_LOOP {
            return None;
        }
        blocks.push(block);
        pending.extend(before);
    }
    (size <= MAX_LOOP).then(|| {
        blocks
            .iter()
            .flat_map(|&block| &graph.block(block).insts)
            .collect()
    })
}

fn is_invariant_load(inst: &Inst, body: &[&Inst], changes: &Changes) -> bool {
    if !matches!(
        inst.kind,
        Kind::Load(Storage::Scalar(_), Place::Pointer(..) | Place::Element(..))
    ) {
        return false;
    }
    let mut basis = Known {
        work: inst.kind.clone(),
        result: Operand::ZERO,
    }
    .basis(changes.graph);
    // Its roots must be the same before the loop as in it.
    basis.sources.extend(inst.keep.iter().copied());
    changes.can_follow(&basis) && body.iter().all(|other| changes.spared_by(other)(&basis))
}

fn add_preheader(
    graph: &mut Graph,
    Hoisting {
        header,
        entries,
        loads,
    }: &Hoisting,
) -> BlockId {
    let mut insts = Vec::new();
    for &index in loads {
        let load = graph.block(*header).insts[index].clone();
        let result = graph.add_temporary_like(load.dst.expect("a load has a destination"));
        graph.block_mut(*header).insts[index].replace(Kind::Move(result.into()));
        insts.push(Inst {
            dst: Some(result),
            ..load
        });
    }
    let preheader = BlockId(graph.blocks.len() as u32);
    let &Block {
        is_in_filter, site, ..
    } = graph.block(*header);
    graph.blocks.push(Block {
        insts,
        successors: [*header].as_slice().into(),
        clause: None,
        is_in_filter,
        site,
    });
    for &entry in entries {
        for next in &mut graph.block_mut(entry).successors {
            if next == header {
                *next = preheader;
            }
        }
    }
    preheader
}
