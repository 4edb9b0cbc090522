//! Where each variable's last use is, for when a variable keeps its object alive only until then.
//!
//! It is worked out from the IL, along every branch, so that neither inlining nor any pass can move
//! it.

use smallvec::SmallVec;

use super::outline::{Outline, falls_through, targets_of};
use crate::lower::ir::Var;
use crate::metadata::{Body, ClauseKind, Operation, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IlVariable {
    Argument(u32),
    Local(u32),
}

/// By position: the variables that the instruction there, or a later one, may read.
#[derive(Default)]
pub struct Lifetimes(Vec<SmallVec<[Var; 4]>>);

impl Lifetimes {
    pub fn of(body: &Body, outline: &Outline, followed: &[(IlVariable, Var)]) -> Self {
        let paths = Paths::of(body, outline);
        let mut live = vec![SmallVec::new(); paths.predecessors.len()];
        // The last variable to have reached each node.
        let mut reached_by = vec![None; live.len()];
        for &(variable, var) in followed {
            let operation = |node: usize| {
                body.instructions
                    .get(node)
                    .map(|instruction| &instruction.operation)
            };
            let mut pending: Vec<usize> = (0..body.instructions.len()).collect();
            pending.retain(|&node| {
                operation(node).is_some_and(|operation| reads(operation, variable))
            });
            while let Some(node) = pending.pop() {
                if reached_by[node].replace(variable) == Some(variable) {
                    continue;
                }
                live[node].push(var);
                // An exception can come before a write.
                let is_exception = paths.is_throw(node);
                for &before in &paths.predecessors[node] {
                    if is_exception
                        || !operation(before).is_some_and(|operation| writes(operation, variable))
                    {
                        pending.push(before);
                    }
                }
            }
        }
        live.truncate(body.instructions.len());
        Self(live)
    }

    pub fn at(&self, position: Position) -> &[Var] {
        self.0.get(position as usize).map_or(&[], |vars| vars)
    }
}

fn reads(operation: &Operation, variable: IlVariable) -> bool {
    match *operation {
        Operation::LoadArgument(index) => variable == IlVariable::Argument(index),
        Operation::LoadLocal(index) => variable == IlVariable::Local(index),
        Operation::Jump(_) => matches!(variable, IlVariable::Argument(_)),
        _ => false,
    }
}

fn writes(operation: &Operation, variable: IlVariable) -> bool {
    match *operation {
        Operation::StoreArgument(index) => variable == IlVariable::Argument(index),
        Operation::StoreLocal(index) => variable == IlVariable::Local(index),
        _ => false,
    }
}

/// The nodes are the instructions, then for each clause a throw that comes to it, then for each the
/// end of its handler.
struct Paths {
    instruction_count: usize,
    clause_count: usize,
    predecessors: Vec<SmallVec<[usize; 2]>>,
}

impl Paths {
    fn of(body: &Body, outline: &Outline) -> Self {
        let instruction_count = body.instructions.len();
        let clause_count = body.clauses.len();
        let predecessors = vec![SmallVec::new(); instruction_count + 2 * clause_count];
        let mut paths = Self {
            instruction_count,
            clause_count,
            predecessors,
        };
        for position in 0..instruction_count as Position {
            paths.add_instruction(body, outline, position);
        }
        for (number, clause) in (0..).zip(&body.clauses) {
            paths.lead_to_position(paths.throw(number), clause.handler.start);
            if let Some(outer) = outline.outer_clauses[number as usize] {
                paths.lead(paths.throw(number), paths.throw(outer));
            }
        }
        paths
    }

    fn add_instruction(&mut self, body: &Body, outline: &Outline, position: Position) {
        let node = position as usize;
        let operation = &body.instructions[node].operation;
        let regions = outline.regions(position);
        if let Some(clause) = regions.protected_by {
            self.lead(node, self.throw(clause));
        }
        if falls_through(operation) {
            self.lead_to_position(node, position + 1);
        }
        match (operation, regions.handler_of) {
            (Operation::EndFinally, Some(clause)) => self.lead(node, self.handler_end(clause)),
            // It gets to each `finally` on its way as a throw does, and from the last to its
            // target.
            (&Operation::Leave(target), _) => {
                let is_left = |&number: &u32| {
                    let clause = &body.clauses[number as usize];
                    matches!(clause.kind, ClauseKind::Finally)
                        && !clause.protected.contains(&target)
                };
                let last_finally = outline.clauses_around(position).filter(is_left).last();
                self.lead_to_position(
                    last_finally.map_or(node, |clause| self.handler_end(clause)),
                    target,
                );
            }
            _ => {
                for &target in targets_of(operation) {
                    self.lead_to_position(node, target);
                }
            }
        }
    }

    fn throw(&self, clause: u32) -> usize {
        self.instruction_count + clause as usize
    }

    fn is_throw(&self, node: usize) -> bool {
        (self.instruction_count..self.instruction_count + self.clause_count).contains(&node)
    }

    fn handler_end(&self, clause: u32) -> usize {
        self.throw(clause) + self.clause_count
    }

    fn lead(&mut self, from: usize, to: usize) {
        self.predecessors[to].push(from);
    }

    /// The importer refuses a path that leads past the end, if it can be taken.
    fn lead_to_position(&mut self, from: usize, to: Position) {
        if (to as usize) < self.instruction_count {
            self.lead(from, to as usize);
        }
    }
}
