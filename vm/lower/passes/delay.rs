//! Puts off the increment in `items[i++]` until the old value has been used, so that the old value
//! needs no copy.

use crate::lower::ir::{Action, Graph, Operand, Statement, Var};

/// The most statements that an increment is moved past.
const REACH: usize = 6;

pub fn delay_increments(graph: &mut Graph) {
    let is_addressed = graph.addressed();
    for block in graph.order.clone() {
        // A handler would see that the increment has not been made.
        if graph.block(block).clause.is_some() {
            continue;
        }
        let mut statements = std::mem::take(&mut graph.block_mut(block).statements);
        for index in 1..statements.len() {
            let previous = &statements[index - 1];
            if let Action::Move(Operand::Var(counter)) = previous.action
                && let Some(copy) = previous.dst
                && !graph.var(counter).is_tracked
                && !is_addressed[counter.index()]
                && is_increment(&statements[index], counter)
                && let Some(distance) = distance_to_use(&statements[index + 1..], counter, copy)
            {
                statements[index..=index + distance].rotate_left(1);
            }
        }
        graph.block_mut(block).statements = statements;
    }
}

/// Any calculation counts that gives the counter a new value from its old one and constants.
fn is_increment(statement: &Statement, counter: Var) -> bool {
    let Action::Op(_, operands, _) = &statement.action else {
        return false;
    };
    let reads_no_other = operands
        .iter()
        .all(|operand| operand.var().is_none_or(|var| var == counter));
    statement.dst == Some(counter) && statement.effects().is_pure() && reads_no_other
}

/// How many statements there are up to and including the first use of the copy, if the increment
/// can be moved past all of them.
fn distance_to_use(later: &[Statement], counter: Var, copy: Var) -> Option<usize> {
    for (distance, statement) in (1..=REACH).zip(later) {
        if statement.mentions(counter)
            || statement.effects().ends_block()
            || statement.effects().collects()
        {
            break;
        }
        if statement.mentions(copy) {
            return Some(distance);
        }
    }
    None
}
