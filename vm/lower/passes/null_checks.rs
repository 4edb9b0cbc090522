//! Drops a null check when the next thing that can be noticed is an access through the same
//! pointer.
//!
//! The access takes over the check's site and roots, so the exception is the one that the check
//! would have thrown.

use crate::lower::bytecode::Op;
use crate::lower::ir::{Graph, Inst, Kind, Operand, Place, Var};
use crate::types::Storage;

/// How far the access is looked for.
const REACH: usize = 8;

pub fn merge_into_accesses(graph: &mut Graph) {
    for block in graph.order.clone() {
        let is_protected = graph.block(block).clause.is_some();
        let mut rest = std::mem::take(&mut graph.block_mut(block).insts).into_iter();
        let mut insts = Vec::with_capacity(rest.len());
        while let Some(inst) = rest.next() {
            match access_after(&inst, rest.as_mut_slice(), graph, is_protected) {
                Some(access) => {
                    access.site = inst.site;
                    access.keep_as(&inst);
                }
                None => insts.push(inst),
            }
        }
        graph.block_mut(block).insts = insts;
    }
}

fn access_after<'i>(
    check: &Inst,
    rest: &'i mut [Inst],
    graph: &Graph,
    is_protected: bool,
) -> Option<&'i mut Inst> {
    let Kind::Op(Op::NullCheck, operands, _) = &check.kind else {
        return None;
    };
    let pointer = operands[0].var()?;
    let is_private =
        |var: Var| !is_protected && !check.uses(var) && !graph.is_visible_after_throw(var);
    let is_quiet = |inst: &Inst| inst.effects().is_pure() && inst.written().is_none_or(is_private);
    let next = rest.iter_mut().take(REACH).find(|inst| !is_quiet(inst))?;
    let (Kind::Load(Storage::Scalar(_), place) | Kind::Store(Storage::Scalar(_), place, _)) =
        next.kind
    else {
        return None;
    };
    matches!(place, Place::Pointer(Operand::Var(base), _) if base == pointer).then_some(next)
}
