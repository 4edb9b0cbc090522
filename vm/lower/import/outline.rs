//! What can be told from a method body without types: its blocks, its loops, its protected regions,
//! and how it uses its variables.
//!
//! A clause is known by its index in the body, where inner clauses come before those around them.

use std::ops::Range;

use crate::metadata::{Body, Clause, ClauseKind, Operation, Position};
use crate::types::Problem;

/// The total length of a method's protected regions and handlers, counting nested ones again.
const MAX_REGION_LENGTH: usize = 10_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IlVariable {
    Argument(u32),
    Local(u32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum VariableAccess {
    Read,
    Write,
    Address,
}

/// What the whole body does with one argument or local.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub is_written: bool,
    /// Its address is taken, or a filter uses it.
    pub needs_memory: bool,
}

/// The clauses around one instruction, each the innermost of its kind.
#[derive(Clone, Copy, Default)]
pub struct Regions {
    pub protected_by: Option<u32>,
    pub handler_of: Option<u32>,
    pub is_in_filter: bool,
}

impl Regions {
    pub fn is_in_handler_or_filter(self) -> bool {
        self.handler_of.is_some() || self.is_in_filter
    }
}

/// How execution can come to an instruction.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WaysIn {
    /// From the instruction before it alone, in the middle of a block.
    InSequence,
    OneBranch,
    /// The edge of a protected block, a filter or a handler always counts as this.
    Several,
}

#[derive(Default)]
pub struct Outline {
    /// By position, that after the last instruction included.
    ways_in: Vec<WaysIn>,
    /// By position. Empty if there are no clauses.
    regions: Vec<Regions>,
    /// By position: whether a jump from there or later leads back to there or earlier.
    is_in_loop: Vec<bool>,
    /// By clause: the next one to try.
    outer_clauses: Vec<Option<u32>>,
    /// By clause: the one in whose handler it lies.
    enclosing_handlers: Vec<Option<u32>>,
    arguments: Vec<Usage>,
    locals: Vec<Usage>,
    pub has_localloc: bool,
}

/// What an outline can be asked.
impl Outline {
    pub fn starts_block(&self, position: Position) -> bool {
        self.ways_in[position as usize] != WaysIn::InSequence
    }

    /// Whether more than one path may lead to the position.
    pub fn is_meeting(&self, position: Position) -> bool {
        let ways_in = self.ways_in.get(position as usize);
        ways_in.is_none_or(|&ways_in| ways_in == WaysIn::Several)
    }

    pub fn is_in_loop(&self, position: Position) -> bool {
        self.is_in_loop[position as usize]
    }

    pub fn usage(&self, variable: IlVariable) -> Usage {
        let usage = match variable {
            IlVariable::Argument(index) => self.arguments.get(index as usize),
            IlVariable::Local(index) => self.locals.get(index as usize),
        };
        usage.copied().unwrap_or_default()
    }

    pub fn regions(&self, position: Position) -> Regions {
        let regions = self.regions.get(position as usize);
        regions.copied().unwrap_or_default()
    }

    /// The clause that is tried next when this one does not catch.
    pub fn outer_clause(&self, clause: u32) -> Option<u32> {
        self.outer_clauses[clause as usize]
    }

    /// The clauses that protect an instruction, innermost first.
    pub fn clauses_around(&self, position: Position) -> impl Iterator<Item = u32> {
        let innermost = self.regions(position).protected_by;
        std::iter::successors(innermost, |&clause| self.outer_clause(clause))
    }

    /// The clauses in whose handlers an instruction lies, innermost first.
    pub fn handlers_around(&self, position: Position) -> impl Iterator<Item = u32> {
        let innermost = self.regions(position).handler_of;
        std::iter::successors(innermost, |&clause| {
            self.enclosing_handlers[clause as usize]
        })
    }

    /// The `finally` clauses that a `leave` runs on the way to its target, in order.
    pub fn finally_clauses_left(
        &self,
        body: &Body,
        leave: Position,
        target: Position,
    ) -> impl Iterator<Item = u32> {
        self.clauses_around(leave).filter(move |&number| {
            let clause = &body.clauses[number as usize];
            matches!(clause.kind, ClauseKind::Finally) && !clause.protected.contains(&target)
        })
    }
}

/// Working an outline out from a body.
impl Outline {
    pub fn of(body: &Body, argument_count: usize) -> Result<Self, Problem> {
        let mut outline = Self {
            ways_in: vec![WaysIn::InSequence; body.instructions.len() + 1],
            arguments: vec![Usage::default(); argument_count],
            locals: vec![Usage::default(); body.locals.len()],
            ..Self::default()
        };
        outline.mark_regions(body)?;
        outline.mark_blocks(body);
        outline.mark_loops(body);
        outline.mark_usage(body);
        Ok(outline)
    }

    fn mark_regions(&mut self, body: &Body) -> Result<(), Problem> {
        if body.clauses.is_empty() {
            return Ok(());
        }
        self.regions = vec![Regions::default(); self.ways_in.len()];
        self.outer_clauses = vec![None; body.clauses.len()];
        self.enclosing_handlers = vec![None; body.clauses.len()];
        let mut length = 0;
        // Outer clauses come last, so going backwards lets inner ones paint over them.
        for (number, clause) in body.clauses.iter().enumerate().rev() {
            let ranges = [clause.protected.clone(), clause.handler.clone()];
            for range in ranges.into_iter().chain(filter_of(clause)) {
                if range.is_empty() || range.end as usize > body.instructions.len() {
                    return Err(Problem::invalid(
                        "a protected block, filter or handler is empty, or ends before it starts",
                    ));
                }
                length += range.len();
                self.ways_in[range.start as usize] = WaysIn::Several;
                self.ways_in[range.end as usize] = WaysIn::Several;
            }
            if length > MAX_REGION_LENGTH {
                return Err(Problem::unsupported(format!(
                    "the method's protected blocks and handlers cover over {MAX_REGION_LENGTH} \
                     instructions in all"
                )));
            }
            self.outer_clauses[number] = self.regions(clause.protected.start).protected_by;
            self.enclosing_handlers[number] = self.regions(clause.handler.start).handler_of;
            self.paint_clause(number as u32, clause);
        }
        Ok(())
    }

    fn paint_clause(&mut self, number: u32, clause: &Clause) {
        for position in clause.protected.clone() {
            self.regions[position as usize].protected_by = Some(number);
        }
        for position in clause.handler.clone() {
            self.regions[position as usize].handler_of = Some(number);
        }
        // A filter runs in a frame of its own, which no clause around it protects.
        for position in filter_of(clause).unwrap_or_default() {
            self.regions[position as usize] = Regions {
                protected_by: None,
                handler_of: None,
                is_in_filter: true,
            };
        }
    }

    fn mark_blocks(&mut self, body: &Body) {
        // By position: whether it comes straight after the prologue, or an instruction that is no
        // branch and goes on to the next.
        let mut is_fallen_into = vec![true];
        for (position, instruction) in (0..).zip(&body.instructions) {
            let operation = &instruction.operation;
            let targets = operation.targets();
            for &target in targets {
                self.add_branch_to(target);
            }
            let is_branch = !targets.is_empty() || matches!(operation, Operation::Switch(_));
            if is_branch && operation.falls_through() {
                self.add_branch_to(position + 1);
            }
            is_fallen_into.push(!is_branch && operation.falls_through());
        }
        for (ways_in, is_fallen_into) in self.ways_in.iter_mut().zip(is_fallen_into) {
            if *ways_in == WaysIn::OneBranch && is_fallen_into {
                *ways_in = WaysIn::Several;
            }
        }
    }

    fn add_branch_to(&mut self, position: Position) {
        if let Some(ways_in) = self.ways_in.get_mut(position as usize) {
            *ways_in = match ways_in {
                WaysIn::InSequence => WaysIn::OneBranch,
                WaysIn::OneBranch | WaysIn::Several => WaysIn::Several,
            };
        }
    }

    fn mark_loops(&mut self, body: &Body) {
        self.is_in_loop = vec![false; body.instructions.len()];
        let mut lowest_target = body.instructions.len();
        for (position, instruction) in body.instructions.iter().enumerate().rev() {
            for &target in instruction.operation.targets() {
                lowest_target = lowest_target.min(target as usize);
            }
            self.is_in_loop[position] = lowest_target <= position;
        }
    }

    fn mark_usage(&mut self, body: &Body) {
        for (position, instruction) in (0..).zip(&body.instructions) {
            self.has_localloc |= matches!(instruction.operation, Operation::LocalAlloc);
            let Some((variable, access)) = variable_access(&instruction.operation) else {
                continue;
            };
            let is_in_filter = self.regions(position).is_in_filter;
            let usage = match variable {
                IlVariable::Argument(index) => self.arguments.get_mut(index as usize),
                IlVariable::Local(index) => self.locals.get_mut(index as usize),
            };
            if let Some(usage) = usage {
                usage.is_written |= access == VariableAccess::Write;
                usage.needs_memory |= access == VariableAccess::Address || is_in_filter;
            }
        }
    }
}

/// A filter's code ends where its handler starts.
fn filter_of(clause: &Clause) -> Option<Range<Position>> {
    match clause.kind {
        ClauseKind::Filter(start) => Some(start..clause.handler.start),
        ClauseKind::Catch(_) | ClauseKind::Finally | ClauseKind::Fault => None,
    }
}

pub fn variable_access(operation: &Operation) -> Option<(IlVariable, VariableAccess)> {
    use IlVariable::{Argument, Local};
    use VariableAccess::{Address, Read, Write};
    Some(match *operation {
        Operation::LoadArgument(index) => (Argument(index), Read),
        Operation::StoreArgument(index) => (Argument(index), Write),
        Operation::LoadArgumentAddress(index) => (Argument(index), Address),
        Operation::LoadLocal(index) => (Local(index), Read),
        Operation::StoreLocal(index) => (Local(index), Write),
        Operation::LoadLocalAddress(index) => (Local(index), Address),
        _ => return None,
    })
}
