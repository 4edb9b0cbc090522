//! Drops a null check when the next thing that can be noticed is an access through the same
//! pointer.
//!
//! The access takes over the check's site and roots, so the exception is the one that the check
//! would have thrown.

use crate::lower::bytecode::Op;
use crate::lower::ir::{Action, Graph, Place, Statement, Var};
use crate::types::Storage;

/// How many statements after a null check the access is looked for in.
const REACH: usize = 8;

pub fn merge_into_accesses(graph: &mut Graph) {
    for block in graph.order.clone() {
        let is_protected = graph.block(block).clause.is_some();
        let mut rest = std::mem::take(&mut graph.block_mut(block).statements).into_iter();
        let mut statements = Vec::with_capacity(rest.len());
        while let Some(statement) = rest.next() {
            match access_after(&statement, rest.as_mut_slice(), graph, is_protected) {
                Some(access) => {
                    access.site = statement.site;
                    access.keep_as(&statement);
                }
                None => statements.push(statement),
            }
        }
        graph.block_mut(block).statements = statements;
    }
}

/// If `check` is a null check: the access among the statements after it that can do its work.
fn access_after<'i>(
    check: &Statement,
    rest: &'i mut [Statement],
    graph: &Graph,
    is_protected: bool,
) -> Option<&'i mut Statement> {
    let Action::Op(Op::NullCheck, operands, _) = &check.action else {
        return None;
    };
    let pointer = operands[0].var()?;
    // The statements in between come to run before the throw, so what they write must not show.
    let is_hidden =
        |var: Var| !is_protected && !check.uses(var) && !graph.is_visible_after_throw(var);
    let is_unnoticed = |statement: &Statement| {
        statement.effects().is_pure() && statement.written().is_none_or(is_hidden)
    };
    let next = rest
        .iter_mut()
        .take(REACH)
        .find(|statement| !is_unnoticed(statement))?;
    (scalar_access_base(next) == Some(pointer)).then_some(next)
}

/// The pointer through which the statement loads or stores a scalar.
fn scalar_access_base(statement: &Statement) -> Option<Var> {
    match statement.action {
        Action::Load(Storage::Scalar(_), Place::Pointer(base, _))
        | Action::Store(Storage::Scalar(_), Place::Pointer(base, _), _) => base.var(),
        _ => None,
    }
}
