//! Ends a block at a call of a method that only throws, as .NET's throw helpers do.
//!
//! The call then goes out of the usual way, and what is known before the test that guards it still
//! holds afterwards.

use crate::lower::bytecode::{Op, immediates};
use crate::lower::ir::{Action, Graph, Statement};
use crate::metadata::Operation;
use crate::runtime::{Function, Runtime};

/// A longer body is not searched.
const MAX_LENGTH: usize = 64;

pub fn cut_after_throwing_calls(graph: &mut Graph, runtime: &Runtime) {
    let mut has_cut = false;
    for id in graph.order.clone() {
        let block = graph.block_mut(id);
        let mut statements = block.statements.iter();
        if let Some(call) = statements.position(|statement| never_returns(statement, runtime)) {
            let site = block.statements[call].site;
            block.statements.truncate(call + 1);
            block
                .statements
                .push(Statement::new(None, Action::op(Op::Unreachable, &[]), site));
            block.successors.clear();
            has_cut = true;
        }
    }
    if has_cut {
        graph.remove_unreachable();
    }
}

fn never_returns(statement: &Statement, runtime: &Runtime) -> bool {
    let Some(immediates::Call { function }) = statement.action.immediates() else {
        return false;
    };
    let Function::Method(method) = runtime.functions[function] else {
        return false;
    };
    runtime
        .types
        .method(method)
        .declaration
        .body()
        .is_some_and(|body| {
            let mut operations = body
                .instructions
                .iter()
                .map(|instruction| &instruction.operation);
            body.instructions.len() <= MAX_LENGTH
                && !operations
                    .any(|operation| matches!(operation, Operation::Return | Operation::Jump(_)))
        })
}
