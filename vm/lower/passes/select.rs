//! Turns a branch in a loop that only chooses a number into a `Select`, which no processor can
//! mispredict. Both ways are then worked out, so they must be short and unnoticeable.

use smallvec::{SmallVec, smallvec};

use crate::lower::bytecode::Op;
use crate::lower::ir::{
    Action, BlockId, FlowGraph, Graph, Liveness, Node, Operand, Statement, Var, VarInfo,
};
use crate::types::Scalar;

/// The most calculations on both ways together.
const MAX_CALCULATIONS: usize = 3;
/// With the copies between them, which cost nothing.
const MAX_ARM_LENGTH: usize = 8;

/// A branch whose two ways meet again at once.
struct Fork {
    head: BlockId,
    /// The taken way, then the other. `None` for one that leads straight to the join.
    arms: [Option<BlockId>; 2],
    join: BlockId,
}

pub fn select_instead_of_branching(graph: &mut Graph) {
    let flow = FlowGraph::of(graph);
    let in_loops = blocks_in_loops(graph);
    let forks: Vec<Fork> = in_loops
        .into_iter()
        .filter_map(|head| fork_at(head, graph, &flow))
        .collect();
    if forks.is_empty() {
        return;
    }
    let liveness = Liveness::of(graph);
    for fork in forks {
        if let Some(chosen) = only_result(&fork, graph, liveness.at_entry(fork.join)) {
            flatten(&fork, chosen, graph);
        }
    }
    graph.remove_unreachable();
}

/// Those that lie between a jump back and its target.
fn blocks_in_loops(graph: &Graph) -> Vec<BlockId> {
    let mut ranks = vec![0; graph.blocks.len()];
    for (rank, block) in graph.order.iter().enumerate() {
        ranks[block.index()] = rank;
    }
    let mut earliest_target = usize::MAX;
    let mut found = Vec::new();
    for (rank, &block) in graph.order.iter().enumerate().rev() {
        let targets = graph
            .block(block)
            .successors
            .iter()
            .map(|next| ranks[next.index()]);
        earliest_target = targets.fold(earliest_target, usize::min);
        if earliest_target <= rank {
            found.push(block);
        }
    }
    found
}

fn fork_at(head: BlockId, graph: &Graph, flow: &FlowGraph) -> Option<Fork> {
    let block = graph.block(head);
    block.statements.last()?.op()?.test()?;
    let &[taken, other] = &block.successors[..] else {
        return None;
    };
    let after_arm = |arm: BlockId| {
        let own = graph.block(arm);
        let is_arm = flow.predecessors(Node::Block(arm)).len() == 1
            && own.clause.is_none()
            && own.statements.len() <= MAX_ARM_LENGTH
            && own
                .statements
                .iter()
                .all(|statement| is_speculable(statement, graph));
        own.successors.first().copied().filter(|_| is_arm)
    };
    let (arms, join) = match (after_arm(taken), after_arm(other)) {
        (Some(one), Some(join)) if one == join => ([Some(taken), Some(other)], join),
        (Some(join), _) if join == other => ([Some(taken), None], join),
        (_, Some(join)) if join == taken => ([None, Some(other)], join),
        _ => return None,
    };
    Some(Fork { head, arms, join })
}

/// Floats are left out, since a `Select` would take them from their registers.
fn is_speculable(statement: &Statement, graph: &Graph) -> bool {
    let is_plain = |var: Var| graph.var(var).is_plain() && !graph.var(var).is_held;
    let is_cheap = match statement.action {
        Action::Move(_) => true,
        Action::Op(op, ..) => Op::CALCULATIONS.contains(&op) && !op.computes_float(),
        _ => false,
    };
    let mut reads_plainly = true;
    statement.each_use(|var, _| reads_plainly &= is_plain(var));
    is_cheap
        && statement.effects().is_pure()
        && statement.dst.is_some_and(is_plain)
        && reads_plainly
}

/// The one variable that the arms write and later code reads, if choosing it is likely to pay.
fn only_result(fork: &Fork, graph: &Graph, live_at_join: &[Var]) -> Option<Var> {
    let statements = || {
        fork.arms
            .iter()
            .flatten()
            .flat_map(|&arm| &graph.block(arm).statements)
    };
    let mut results = statements()
        .filter_map(|statement| statement.dst)
        .filter(|var| live_at_join.contains(var));
    let chosen = results.next()?;
    let calculations = statements()
        .filter(|statement| statement.op().is_some())
        .count();
    // A constant is better left to decide a later branch.
    let sets_constant =
        statements().any(|statement| matches!(statement.action, Action::Move(Operand::Const(_))));
    (results.all(|var| var == chosen) && calculations <= MAX_CALCULATIONS && !sets_constant)
        .then_some(chosen)
}

fn flatten(fork: &Fork, chosen: Var, graph: &mut Graph) {
    let mut statements = std::mem::take(&mut graph.block_mut(fork.head).statements);
    let branch = statements.pop().expect("a fork ends with its branch");
    let [mut if_taken, mut if_not] = fork.arms.map(|arm| match arm {
        Some(arm) => speculate(arm, chosen, graph, &mut statements),
        None => chosen.into(),
    });
    let Action::Op(op, operands, _) = &branch.action else {
        unreachable!("a branch is an operation")
    };
    let condition = match (op, &operands[..]) {
        (Op::IfNe, &[value, Operand::ZERO]) if is_number(value, graph) => value,
        (Op::IfEq, &[value, Operand::ZERO]) if is_number(value, graph) => {
            std::mem::swap(&mut if_taken, &mut if_not);
            value
        }
        _ => {
            let test = op.test().expect("a fork's branch is a test").value;
            let answer = graph.add_var(VarInfo::scalar(Scalar::I4));
            statements.push(Statement::new(
                Some(answer),
                Action::op(test, operands),
                branch.site,
            ));
            answer.into()
        }
    };
    let select = Action::op(Op::Select, &[condition, if_taken, if_not]);
    statements.push(Statement::new(Some(chosen), select, branch.site));
    let head = graph.block_mut(fork.head);
    head.statements = statements;
    head.successors = smallvec![fork.join];
}

fn is_number(value: Operand, graph: &Graph) -> bool {
    value.var().is_some_and(|var| !graph.var(var).is_tracked)
}

/// Adds the arm's calculations with results of their own, and gives what it leaves in `chosen`.
fn speculate(arm: BlockId, chosen: Var, graph: &mut Graph, output: &mut Vec<Statement>) -> Operand {
    let mut values: SmallVec<[(Var, Operand); MAX_ARM_LENGTH]> = SmallVec::new();
    let current = |values: &[(Var, Operand)], operand: Operand| {
        let latest = values.iter().rfind(|&&(var, _)| operand == var.into());
        latest.map_or(operand, |&(_, value)| value)
    };
    for mut statement in graph.block(arm).statements.clone() {
        statement.each_operand_mut(|operand| *operand = current(&values, *operand));
        let dst = statement.dst.expect("a speculable statement has a result");
        if let Action::Move(value) = statement.action {
            values.push((dst, value));
        } else {
            let own = graph.add_temporary_like(dst);
            values.push((dst, own.into()));
            output.push(Statement {
                dst: Some(own),
                ..statement
            });
        }
    }
    current(&values, chosen.into())
}
