//! Drops a null check when the next thing that can be noticed is an access through the same pointer.
//!
//! The access takes over the check's site and roots, so the exception is the one that the check would have thrown.

use crate::lower::bytecode::{Effect, Op};
use crate::lower::ir::{Graph, Inst, Kind, Operand, Place, Var};
use crate::types::Storage;

const REACH: usize = 8;

pub fn merge_into_accesses(graph: &mut Graph) {
    for block in graph.order.clone() {
        let is_protected = graph.block(block).clause.is_some();
        let mut insts = std::mem::take(&mut graph.block_mut(block).insts);
        let mut is_merged = vec![false; insts.len()];
        for index in 0..insts.len() {
            let (check, rest) = insts[index..].split_first_mut().expect("the index is in range");
            let Kind::Op(Op::NullCheck, operands, _) = &check.kind else { continue };
            let Operand::Var(pointer) = operands[0] else { continue };
            let is_quiet = |inst: &Inst| {
                let is_private = |var: Var| {
                    let info = graph.var(var);
                    var != pointer && !info.is_held && !info.is_in_memory && !is_protected && !check.keep.contains(&var)
                };
                inst.effect() == Effect::Pure && inst.dst.is_none_or(is_private)
            };
            let Some(next) = rest.iter_mut().take(REACH).find(|inst| !is_quiet(inst)) else { continue };
            if let Kind::Load(Storage::Scalar(_), Place::Pointer(base, _))
            | Kind::Store(Storage::Scalar(_), Place::Pointer(base, _), _) = next.kind
                && base == pointer.into()
            {
                (next.site, next.keep) = (check.site, check.keep.clone());
                is_merged[index] = true;
            }
        }
        let mut is_merged = is_merged.into_iter();
        insts.retain(|_| is_merged.next() != Some(true));
        graph.block_mut(block).insts = insts;
    }
}
