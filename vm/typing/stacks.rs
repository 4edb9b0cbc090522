//! Follows the evaluation stack along every path through a method.
//!
//! A stack is a chain of cells that it shares with those before it, so a deep one costs no more
//! than a shallow one. A path ends at an instruction that lacks an operand, and where it meets a
//! stack of another depth.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::declarations::Declarations;
use super::demands::Demand;
use super::values::{Origin, StackType, StackValue};
use crate::metadata::{Body, ClauseKind, MethodDecl, Operation, Position};
use crate::types::{MethodId, Scope, TypeId, Types};

/// How many cells may be made or compared. The stacks of a method that needs more stay incomplete.
const MAX_STEPS: usize = 4_000_000;

/// The evaluation stack before and after each instruction of one method.
pub struct Stacks {
    pub(super) method: MethodId,
    declaration: Arc<MethodDecl>,
    scope: Scope,
    cells: Vec<Cell>,
    /// By position. `None` if no path gets there.
    visits: Vec<Option<Visit>>,
    is_complete: bool,
    /// By local: the instructions that store to it or take its address.
    writers: FxHashMap<u32, Vec<Position>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Stack {
    /// An index into the cells.
    top: Option<u32>,
    depth: u32,
}

struct Cell {
    value: StackValue,
    below: Stack,
}

#[derive(Clone, Copy)]
struct Visit {
    before: Stack,
    operand_count: usize,
    /// `None` if the instruction lacks an operand.
    after: Option<Stack>,
}

/// The upper part of a stack.
pub(super) struct Top {
    pub values: Vec<StackValue>,
    /// How many more lie under those.
    pub below: usize,
}

/// What the stacks can be asked. Values come in the order in which they were pushed.
impl Stacks {
    /// What the instruction takes. `None` if no path gets there, or the stack holds too little.
    pub fn operands(&self, position: Position) -> Option<Vec<StackValue>> {
        let visit = self.visit(position)?;
        visit.after?;
        Some(self.top_of(visit.before, visit.operand_count).values)
    }

    /// At most `count` values from before the instruction. `None` if no path gets there.
    pub(super) fn top_before(&self, position: Position, count: usize) -> Option<Top> {
        Some(self.top_of(self.visit(position)?.before, count))
    }

    /// At most `count` of the values that the instruction hands to those that come next.
    pub(super) fn top_after(&self, position: Position, count: usize) -> Option<Top> {
        Some(self.top_of(self.visit(position)?.after?, count))
    }

    /// Whether every path has been followed to its end.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// What each of the instruction's operands is for.
    pub fn demands(&self, types: &mut Types, position: Position) -> Vec<Demand> {
        Declarations {
            types,
            body: self.body(),
            method: self.method,
            scope: &self.scope,
        }
        .demands(position)
    }

    pub fn body(&self) -> &Body {
        let body = self.declaration.body();
        body.expect("only a method with IL has positions to ask about")
    }

    pub(super) fn operation(&self, position: Position) -> &Operation {
        &self.body().instructions[position as usize].operation
    }

    pub(super) fn scope(&self) -> &Scope {
        &self.scope
    }

    pub(super) fn writers_of(&self, local: u32) -> &[Position] {
        self.writers.get(&local).map_or(&[], Vec::as_slice)
    }

    fn visit(&self, position: Position) -> Option<Visit> {
        *self.visits.get(position as usize)?
    }

    fn top_of(&self, mut stack: Stack, count: usize) -> Top {
        let mut values = Vec::new();
        while values.len() < count
            && let Some(cell) = self.cell(stack)
        {
            values.push(cell.value.clone());
            stack = cell.below;
        }
        values.reverse();
        Top {
            values,
            below: stack.depth as usize,
        }
    }

    fn cell(&self, stack: Stack) -> Option<&Cell> {
        Some(&self.cells[stack.top? as usize])
    }
}

/// Working the stacks out.
impl Stacks {
    /// `scope` says what the method's type parameters stand for.
    pub fn of(types: &mut Types, method: MethodId, scope: &Scope) -> Self {
        let declaration = types.method(method).declaration.clone();
        let mut stacks = Self {
            method,
            declaration: declaration.clone(),
            scope: scope.clone(),
            cells: Vec::new(),
            visits: Vec::new(),
            is_complete: true,
            writers: declaration.body().map(writers_in).unwrap_or_default(),
        };
        if let Some(body) = declaration.body() {
            stacks.visits = vec![None; body.instructions.len()];
            let walk = Walk {
                declarations: Declarations {
                    types,
                    body,
                    method,
                    scope,
                },
                stacks: &mut stacks,
                pending: BTreeSet::new(),
                steps: 0,
            };
            walk.run();
        }
        stacks
    }
}

fn writers_in(body: &Body) -> FxHashMap<u32, Vec<Position>> {
    let mut writers: FxHashMap<u32, Vec<Position>> = FxHashMap::default();
    for (position, instruction) in (0..).zip(&body.instructions) {
        if let Operation::StoreLocal(local) | Operation::LoadLocalAddress(local) =
            instruction.operation
        {
            writers.entry(local).or_default().push(position);
        }
    }
    writers
}

struct Walk<'a> {
    declarations: Declarations<'a>,
    stacks: &'a mut Stacks,
    /// The instructions whose stack has changed since they were followed.
    pending: BTreeSet<Position>,
    steps: usize,
}

impl Walk<'_> {
    fn run(mut self) {
        self.lead_to(0, Stack::default());
        for clause in &self.declarations.body.clauses {
            let start = clause.handler.start;
            match &clause.kind {
                ClauseKind::Catch(class) => {
                    let ty = self.declarations.object_of(class);
                    self.catch_at(start, ty);
                }
                ClauseKind::Filter(filter) => {
                    self.catch_at(*filter, StackType::Of(TypeId::OBJECT));
                    self.catch_at(start, StackType::Of(TypeId::OBJECT));
                }
                ClauseKind::Finally | ClauseKind::Fault => self.lead_to(start, Stack::default()),
            }
        }
        while self.steps < MAX_STEPS
            && let Some(position) = self.pending.pop_first()
        {
            self.follow(position);
        }
        self.stacks.is_complete = self.steps < MAX_STEPS;
    }

    fn catch_at(&mut self, start: Position, ty: StackType) {
        let exception = StackValue::new(Origin::Caught(start), ty);
        let stack = self.push(Stack::default(), exception);
        self.lead_to(start, stack);
    }

    fn follow(&mut self, position: Position) {
        let Some(mut visit) = self.stacks.visit(position) else {
            return;
        };
        let operation = &self.declarations.body.instructions[position as usize].operation;
        visit.operand_count = self.declarations.demands(position).len();
        self.steps += 1 + visit.operand_count;
        visit.after = self.stack_after(position, operation, visit);
        self.stacks.visits[position as usize] = Some(visit);
        if let Some(after) = visit.after {
            for successor in operation.successors(position) {
                self.lead_to(successor, after);
            }
        }
    }

    fn stack_after(
        &mut self,
        position: Position,
        operation: &Operation,
        visit: Visit,
    ) -> Option<Stack> {
        let mut rest = visit.before;
        for _ in 0..visit.operand_count {
            rest = self.stacks.cell(rest)?.below;
        }
        let operands = self.stacks.top_of(visit.before, visit.operand_count).values;
        Some(match operation {
            Operation::Dup => self.push(visit.before, operands[0].clone()),
            Operation::Leave(_) => Stack::default(),
            _ => match self.declarations.result(operation, &operands) {
                Some(ty) => self.push(rest, StackValue::new(Origin::Instruction(position), ty)),
                None => rest,
            },
        })
    }

    fn push(&mut self, below: Stack, value: StackValue) -> Stack {
        self.stacks.cells.push(Cell { value, below });
        Stack {
            top: Some(self.stacks.cells.len() as u32 - 1),
            depth: below.depth + 1,
        }
    }

    fn lead_to(&mut self, position: Position, arriving: Stack) {
        self.steps += 1;
        let before = match self.stacks.visits.get(position as usize) {
            Some(None) => Some(arriving),
            Some(&Some(visit)) if self.steps < MAX_STEPS => self.merged(visit.before, arriving),
            _ => None,
        };
        if let Some(before) = before {
            self.stacks.visits[position as usize] = Some(Visit {
                before,
                operand_count: 0,
                after: None,
            });
            self.pending.insert(position);
        }
    }

    /// `None` if the arriving stack adds nothing, or has another depth.
    fn merged(&mut self, mut known: Stack, mut arriving: Stack) -> Option<Stack> {
        if known.depth != arriving.depth {
            return None;
        }
        let mut values = Vec::new();
        let mut has_grown = false;
        while known != arriving {
            let cell = self.stacks.cell(known)?;
            let other = self.stacks.cell(arriving)?;
            let mut value = cell.value.clone();
            has_grown |= value.absorb(&other.value);
            values.push(value);
            known = cell.below;
            arriving = other.below;
        }
        self.steps += values.len();
        if !has_grown {
            return None;
        }
        for value in values.into_iter().rev() {
            known = self.push(known, value);
        }
        Some(known)
    }
}
