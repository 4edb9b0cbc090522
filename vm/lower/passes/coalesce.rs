//! Lets an instruction write straight to the variable that its result is then copied to.

use crate::lower::bytecode::Keeps;
use crate::lower::ir::{Graph, Inst, Kind, Operand, Var};
use crate::lower::liveness::{LiveSet, Liveness};
use crate::types::Storage;

/// How far back from a copy its source's instruction is looked for.
const REACH: usize = 12;

pub fn coalesce(graph: &mut Graph) {
    let liveness = Liveness::of(graph);
    let is_addressed = graph.addressed();
    let mut live = LiveSet::default();
    for block in graph.order.clone() {
        liveness.start_at_exit(graph, block, &mut live);
        let is_protected = graph.block(block).clause.is_some();
        let mut insts = std::mem::take(&mut graph.block_mut(block).insts);
        let mut kept = Vec::with_capacity(insts.len());
        while let Some(inst) = insts.pop() {
            if let Inst {
                dst: Some(dst),
                kind: Kind::Move(Operand::Var(source)),
                ..
            } = inst
                && !live.contains(source)
                && !graph.var(source).is_held
                && !is_addressed[source.index()]
                && are_alike(graph.var(source).storage, graph.var(dst).storage)
            {
                let is_visible = graph.var(dst).is_held || is_addressed[dst.index()];
                if let Some(writer) = writer_of(&insts, source, dst, is_protected, is_visible) {
                    redirect(&mut insts[writer..], source, dst);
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

/// Where the source is written, if the destination can be written there without that being seen: by
/// a handler if `is_protected`, and by a collection or through a pointer if `is_visible`.
fn writer_of(
    before: &[Inst],
    source: Var,
    dst: Var,
    is_protected: bool,
    is_visible: bool,
) -> Option<usize> {
    for (index, inst) in before.iter().enumerate().rev().take(REACH) {
        let effects = inst.effects();
        if inst.dst == Some(source) {
            let finalizers_would_see =
                effects.keeps == Keeps::LiveAndResult && (is_visible || inst.keep.contains(&dst));
            return (!finalizers_would_see).then_some(index);
        }
        let is_noticed = is_protected && effects.can_throw() || is_visible && !effects.is_pure();
        if is_noticed || inst.mentions(source) || inst.mentions(dst) {
            break;
        }
    }
    None
}

/// Of the instructions after the writer, none reads the source or keeps it.
fn redirect(insts: &mut [Inst], source: Var, dst: Var) {
    insts[0].dst = Some(dst);
    for inst in &mut insts[1..] {
        if inst.covered.contains(&source) {
            inst.covered.push(dst);
        }
    }
}
