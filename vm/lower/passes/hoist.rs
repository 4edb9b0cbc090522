//! Moves the loads that a loop starts with, and that it cannot change, to before the loop.
//!
//! They are the first thing that can be noticed in every round, so one that throws does so at the same moment.

use super::reuse::{is_invariant, loop_body};
use crate::lower::bytecode::Effect;
use crate::lower::ir::{Block, BlockId, Graph, Inst, Kind};
use crate::types::Storage;

pub fn hoist_loads(graph: &mut Graph) {
    let (mut addressed, predecessors) = (graph.addressed(), graph.predecessors());
    let mut is_seen = vec![false; graph.blocks.len()];
    let mut preheaders: Vec<Option<BlockId>> = vec![None; graph.blocks.len()];
    for header in graph.reverse_postorder() {
        let (entries, latches): (Vec<BlockId>, Vec<BlockId>) =
            predecessors[header.0 as usize].iter().partition(|before| is_seen[before.0 as usize]);
        is_seen[header.0 as usize] = true;
        // A handler would see that the instructions before the load have not run.
        if entries.is_empty() || latches.is_empty() || graph.block(header).clause.is_some() {
            continue;
        }
        let Some(body) = loop_body(graph, &predecessors, header, latches) else { continue };
        let is_movable = |inst: &Inst| {
            let is_load = matches!(inst.kind, Kind::Load(Storage::Scalar(_), _));
            is_load && inst.keep.is_empty() && is_invariant(graph, &addressed, &inst.kind, &body)
        };
        let noticed = graph.block(header).insts.iter().enumerate().filter(|(_, inst)| inst.effect() != Effect::Pure);
        let loads: Vec<usize> = noticed.take_while(|(_, inst)| is_movable(inst)).map(|(index, _)| index).collect();
        if !loads.is_empty() {
            preheaders[header.0 as usize] = Some(add_preheader(graph, header, &entries, &loads));
            addressed.resize(graph.vars.len(), false);
        }
    }
    graph.order =
        graph.order.iter().flat_map(|&block| preheaders[block.0 as usize].into_iter().chain([block])).collect();
}

fn add_preheader(graph: &mut Graph, header: BlockId, entries: &[BlockId], loads: &[usize]) -> BlockId {
    let mut insts = Vec::new();
    for &index in loads {
        let load = graph.block(header).insts[index].clone();
        let result = graph.add_temporary_like(load.dst.expect("a load has a destination"));
        graph.block_mut(header).insts[index].kind = Kind::Move(result.into());
        insts.push(Inst { dst: Some(result), ..load });
    }
    let (preheader, &Block { is_in_filter, site, .. }) = (BlockId(graph.blocks.len() as u32), graph.block(header));
    graph.blocks.push(Block { insts, successors: [header].as_slice().into(), clause: None, is_in_filter, site });
    for &entry in entries {
        graph.block_mut(entry).successors.iter_mut().filter(|next| **next == header).for_each(|next| *next = preheader);
    }
    preheader
}
