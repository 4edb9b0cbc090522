//! Drops a null check when the next thing that can be noticed is an access through the same
//! pointer.
//!
//! The access takes over the check's site and roots, so the exception is the one that the check
//! would have thrown.

use crate::lower::bytecode::Op;
use crate::lower::ir::{Graph, Inst, Kind, Place, Var};
use crate::types::Storage;

/// How many instructions after a null check the access is looked for in.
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

/// If `check` is a null check: the access among the instructions after it that can do its work.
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
    // The instructions in between come to run before the throw, so what they write must not show.
    let is_hidden =
        |var: Var| !is_protected && !check.uses(var) && !graph.is_visible_after_throw(var);
    let is_unnoticed =
        |inst: &Inst| inst.effects().is_pure() && inst.written().is_none_or(is_hidden);
    let next = rest
        .iter_mut()
        .take(REACH)
        .find(|inst| !is_unnoticed(inst))?;
    (scalar_access_base(next) == Some(pointer)).then_some(next)
}

/// The pointer through which the instruction loads or stores a scalar.
fn scalar_access_base(inst: &Inst) -> Option<Var> {
    match inst.kind {
        Kind::Load(Storage::Scalar(_), Place::Pointer(base, _))
        | Kind::Store(Storage::Scalar(_), Place::Pointer(base, _), _) => base.var(),
        _ => None,
    }
}
