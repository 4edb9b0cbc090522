//! Lets an instruction write straight to the variable that its result is then copied to.

use crate::lower::bytecode::Effect;
use crate::lower::ir::{Graph, Inst, Kind, Operand, Var};
use crate::lower::liveness::{LiveSet, Liveness};
use crate::types::Storage;

/// How far back from a copy its source's instruction is looked for.
const REACH: usize = 12;

pub fn coalesce(graph: &mut Graph) {
    let (liveness, addressed) = (Liveness::of(graph), graph.addressed());
    let mut live = LiveSet::default();
    for block in graph.order.clone() {
        liveness.start_at_exit(graph, block, &mut live);
        let is_protected = graph.block(block).clause.is_some();
        let mut insts = std::mem::take(&mut graph.block_mut(block).insts);
        let mut kept = Vec::with_capacity(insts.len());
        while let Some(inst) = insts.pop() {
            if let (Some(dst), &Kind::Move(Operand::Var(source))) = (inst.dst, &inst.kind)
                && !live.contains(source)
                && !graph.var(source).is_held
                && !addressed[source.0 as usize]
                && are_alike(graph.var(source).storage, graph.var(dst).storage)
            {
                // A write that comes earlier must not be seen by a collection, a handler or a pointer.
                let is_watched = is_protected || graph.var(dst).is_held;
                let is_shared = addressed[dst.0 as usize];
                if let Some(writer) = writer_of(&mut insts, source, dst, is_watched, is_shared) {
                    writer.dst = Some(dst);
                    continue;
                }
            }
            live.undo_write(&inst);
            live.undo_reads(&inst, graph);
            kept.push(inst);
        }
        kept.reverse();
        graph.block_mut(block).insts = kept;
    }
}

/// `check` tells by a variable's kind whether its value comes with a tag.
fn are_alike(one: Storage, other: Storage) -> bool {
    let is_narrow = |storage| matches!(storage, Storage::Scalar(scalar) if scalar.size() < 8);
    one == other || is_narrow(one) && is_narrow(other)
}

fn writer_of(before: &mut [Inst], source: Var, dst: Var, is_watched: bool, is_shared: bool) -> Option<&mut Inst> {
    for inst in before.iter_mut().rev().take(REACH) {
        if inst.dst == Some(source) {
            return Some(inst);
        }
        let is_noticed = (is_watched || is_shared) && inst.effect() >= Effect::Faults;
        if is_noticed || inst.mentions(source) || inst.mentions(dst) {
            break;
        }
    }
    None
}
