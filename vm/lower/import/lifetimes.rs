//! Where each variable's last use is, for when a variable keeps its object alive only until then.
//!
//! It is worked out from the IL, along every branch, so that neither inlining nor any pass can move
//! it. No variable is live in a filter: those that a filter uses are in memory, and so are held.

use smallvec::SmallVec;

use super::outline::{IlVariable, Outline, VariableAccess, variable_access};
use crate::lower::ir::Var;
use crate::metadata::{Body, Operation, Position};

/// By position: the variables that the instruction there, or a later one, may read.
#[derive(Default)]
pub struct Lifetimes(Vec<SmallVec<[Var; 4]>>);

impl Lifetimes {
    pub fn of(body: &Body, outline: &Outline, followed: &[(IlVariable, Var)]) -> Self {
        let paths = Paths::of(body, outline);
        let mut live = vec![SmallVec::new(); body.instructions.len()];
        // By node: the last variable that has been found live there.
        let mut last_found = vec![None; paths.predecessors.len()];
        for &(variable, var) in followed {
            let mut pending = readers_of(variable, body);
            while let Some(node) = pending.pop() {
                if last_found[paths.index(node)].replace(variable) == Some(variable) {
                    continue;
                }
                if let Node::Instruction(position) = node {
                    live[position as usize].push(var);
                }
                // An instruction can throw before it writes.
                let is_throw = matches!(node, Node::Throw(_));
                for &before in &paths.predecessors[paths.index(node)] {
                    if is_throw || !writes(before, variable, body) {
                        pending.push(before);
                    }
                }
            }
        }
        Self(live)
    }

    pub fn at(&self, position: Position) -> &[Var] {
        match self.0.get(position as usize) {
            Some(vars) => vars,
            None => &[],
        }
    }
}

fn readers_of(variable: IlVariable, body: &Body) -> Vec<Node> {
    let mut readers = Vec::new();
    for (position, instruction) in (0..).zip(&body.instructions) {
        let reads = match &instruction.operation {
            Operation::Jump(_) => matches!(variable, IlVariable::Argument(_)),
            other => variable_access(other) == Some((variable, VariableAccess::Read)),
        };
        if reads {
            readers.push(Node::Instruction(position));
        }
    }
    readers
}

fn writes(node: Node, variable: IlVariable, body: &Body) -> bool {
    let Node::Instruction(position) = node else {
        return false;
    };
    let operation = &body.instructions[position as usize].operation;
    variable_access(operation) == Some((variable, VariableAccess::Write))
}

/// A point that execution can pass.
#[derive(Clone, Copy)]
enum Node {
    Instruction(Position),
    /// An exception has come to this clause.
    Throw(u32),
    /// The `finally` of this clause has run to its end.
    HandlerEnd(u32),
}

/// Every way through a body, those of exceptions included.
struct Paths {
    instruction_count: usize,
    clause_count: usize,
    /// By node.
    predecessors: Vec<SmallVec<[Node; 2]>>,
}

impl Paths {
    fn of(body: &Body, outline: &Outline) -> Self {
        let instruction_count = body.instructions.len();
        let clause_count = body.clauses.len();
        let mut paths = Self {
            instruction_count,
            clause_count,
            predecessors: vec![SmallVec::new(); instruction_count + 2 * clause_count],
        };
        for position in 0..instruction_count as Position {
            paths.add_edges_from(position, body, outline);
        }
        for (number, clause) in (0..).zip(&body.clauses) {
            paths.add_edge(Node::Throw(number), Node::Instruction(clause.handler.start));
            if let Some(outer) = outline.outer_clause(number) {
                paths.add_edge(Node::Throw(number), Node::Throw(outer));
            }
        }
        paths
    }

    fn index(&self, node: Node) -> usize {
        match node {
            Node::Instruction(position) => position as usize,
            Node::Throw(clause) => self.instruction_count + clause as usize,
            Node::HandlerEnd(clause) => {
                self.instruction_count + self.clause_count + clause as usize
            }
        }
    }

    fn add_edges_from(&mut self, position: Position, body: &Body, outline: &Outline) {
        let node = Node::Instruction(position);
        let operation = &body.instructions[position as usize].operation;
        let regions = outline.regions(position);
        if let Some(clause) = regions.protected_by {
            self.add_edge(node, Node::Throw(clause));
        }
        if operation.falls_through() {
            self.add_edge(node, Node::Instruction(position + 1));
        }
        match *operation {
            Operation::EndFinally if let Some(clause) = regions.handler_of => {
                self.add_edge(node, Node::HandlerEnd(clause));
            }
            // The edges for a throw already lead from a `leave` to each `finally` that it runs.
            Operation::Leave(target) => {
                let last_finally = outline.finally_clauses_left(body, position, target).last();
                let from = last_finally.map_or(node, Node::HandlerEnd);
                self.add_edge(from, Node::Instruction(target));
            }
            _ => {
                for &target in operation.targets() {
                    self.add_edge(node, Node::Instruction(target));
                }
            }
        }
    }

    /// An edge that leads past the last instruction is left out. The importer refuses the method if
    /// it can be taken.
    fn add_edge(&mut self, from: Node, to: Node) {
        if let Node::Instruction(position) = to
            && position as usize >= self.instruction_count
        {
            return;
        }
        let index = self.index(to);
        self.predecessors[index].push(from);
    }
}
