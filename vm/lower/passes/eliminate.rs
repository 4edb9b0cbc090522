//! Removes statements whose only effect is to write a variable that nothing reads.

use crate::lower::ir::{Action, Graph, LiveSet, Liveness, Operand, Place, Statement, Var};

/// A chain of dead statements needs a round for each block that it crosses.
const MAX_ROUNDS: usize = 4;
/// How many of a method's first statements are searched for needless zeroing.
const REACH: usize = 32;

pub fn remove_dead_code(graph: &mut Graph) {
    for _ in 0..MAX_ROUNDS {
        let may_find_more = remove_dead_writes(graph);
        if !may_find_more {
            break;
        }
    }
    remove_needless_zeroing(graph);
}

/// Returns whether another round might find more: a variable may have lost its last address, or be
/// live in fewer blocks.
fn remove_dead_writes(graph: &mut Graph) -> bool {
    let liveness = Liveness::of(graph);
    let is_addressed = graph.addressed();
    let mut live = LiveSet::default();
    let mut may_find_more = false;
    for block in graph.order.clone() {
        liveness.start_at_exit(graph, block, &mut live);
        let statements = std::mem::take(&mut graph.block_mut(block).statements);
        let mut kept = Vec::with_capacity(statements.len());
        for statement in statements.into_iter().rev() {
            let is_unread = |var: Var| {
                !live.contains(var) && !graph.var(var).is_held && !is_addressed[var.index()]
            };
            if only_writes(&statement, graph) && statement.written().is_some_and(is_unread) {
                may_find_more |= matches!(statement.action, Action::Address(Place::Frame(..), _));
            } else {
                live.undo_write(&statement);
                live.undo_reads(&statement, graph);
                kept.push(statement);
            }
        }
        may_find_more |= live.members().len() < liveness.at_entry(block).len();
        kept.reverse();
        graph.block_mut(block).statements = kept;
    }
    may_find_more
}

fn only_writes(statement: &Statement, graph: &Graph) -> bool {
    // `check` may find a hazard where a pointer becomes a byref, even one that is never used.
    let starts_tracking = matches!(statement.action, Action::Retype(_))
        && statement.dst.is_some_and(|var| graph.var(var).is_tracked);
    statement.effects().is_pure() && !starts_tracking
}

/// A held local is a root from the method's start, so it is zeroed there. That is needless if it is
/// written again before anything can collect.
fn remove_needless_zeroing(graph: &mut Graph) {
    let entry = graph.order[0];
    let statements = &mut graph.block_mut(entry).statements;
    let mut index = 0;
    while index < statements.len().min(REACH) && statements[index].effects().is_pure() {
        if statements[index].action == Action::Move(Operand::ZERO)
            && let Some(zeroed) = statements[index].dst
            && is_overwritten_unseen(zeroed, &statements[index + 1..])
        {
            statements.remove(index);
        } else {
            index += 1;
        }
    }
}

fn is_overwritten_unseen(var: Var, later: &[Statement]) -> bool {
    let first_mention = later
        .iter()
        .take(REACH)
        .take_while(|statement| statement.effects().is_pure())
        .find(|statement| statement.mentions(var));
    first_mention.is_some_and(|statement| !statement.uses(var))
}
