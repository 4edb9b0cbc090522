//! What can be told from a method body without types: its blocks, its protected regions, and how it
//! uses its variables.

use crate::metadata::{Body, ClauseKind, Operation, Position};
use crate::types::Problem;

/// The total length of a method's protected regions and handlers, counting nested ones again.
const MAX_REGION_LENGTH: usize = 10_000_000;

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

#[derive(Default)]
pub struct Outline {
    /// By position: how many ways lead there, if a block starts there, and else zero. Two means two
    /// or more.
    pub entries: Vec<u8>,
    /// By position. Empty if there are no clauses.
    regions: Vec<Regions>,
    /// By position: whether a later jump leads back to it or before it.
    is_in_loop: Vec<bool>,
    /// For each clause, the next one to try.
    pub outer_clauses: Vec<Option<u32>>,
    /// For each clause, the one in whose handler it lies.
    enclosing_handlers: Vec<Option<u32>>,
    pub arguments: Vec<Usage>,
    pub locals: Vec<Usage>,
    pub has_localloc: bool,
}

impl Outline {
    pub fn of(body: &Body, argument_count: usize) -> Result<Self, Problem> {
        let mut outline = Self {
            entries: vec![0; body.instructions.len() + 1],
            arguments: vec![Usage::default(); argument_count],
            locals: vec![Usage::default(); body.locals.len()],
            ..Self::default()
        };
        outline.mark_regions(body)?;
        let mut falls_in = vec![true; outline.entries.len()];
        for (position, instruction) in (0..).zip(&body.instructions) {
            let operation = &instruction.operation;
            outline.note_usage(operation, outline.regions(position).is_in_filter);
            let targets = targets_of(operation);
            targets.iter().for_each(|&target| outline.add_entry(target));
            if !falls_through(operation) {
                falls_in[position as usize + 1] = false;
            } else if !targets.is_empty() || matches!(operation, Operation::Switch(_)) {
                falls_in[position as usize + 1] = false;
                outline.add_entry(position + 1);
            }
        }
        for (entries, falls_in) in outline.entries.iter_mut().zip(falls_in) {
            *entries += u8::from(*entries == 1 && falls_in);
        }
        outline.mark_loops(body);
        Ok(outline)
    }

    pub fn is_in_loop(&self, position: Position) -> bool {
        self.is_in_loop.get(position as usize) == Some(&true)
    }

    fn mark_loops(&mut self, body: &Body) {
        self.is_in_loop = vec![false; body.instructions.len()];
        let mut lowest_target = Position::MAX;
        for (position, instruction) in body.instructions.iter().enumerate().rev() {
            lowest_target = targets_of(&instruction.operation)
                .iter()
                .copied()
                .fold(lowest_target, Position::min);
            self.is_in_loop[position] = lowest_target as usize <= position;
        }
    }

    pub fn regions(&self, position: Position) -> Regions {
        self.regions
            .get(position as usize)
            .copied()
            .unwrap_or_default()
    }

    /// The clauses that protect an instruction, innermost first.
    pub fn clauses_around(&self, position: Position) -> impl Iterator<Item = u32> {
        std::iter::successors(self.regions(position).protected_by, |&clause| {
            self.outer_clauses[clause as usize]
        })
    }

    /// The clauses in whose handlers an instruction lies, innermost first.
    pub fn handlers_around(&self, position: Position) -> impl Iterator<Item = u32> {
        std::iter::successors(self.regions(position).handler_of, |&clause| {
            self.enclosing_handlers[clause as usize]
        })
    }

    fn add_entry(&mut self, position: Position) {
        if let Some(entries) = self.entries.get_mut(position as usize) {
            *entries = (*entries + 1).min(2);
        }
    }

    fn note_usage(&mut self, operation: &Operation, is_in_filter: bool) {
        use Operation::*;
        let usage = match *operation {
            LoadArgument(n) | StoreArgument(n) | LoadArgumentAddress(n) => {
                self.arguments.get_mut(n as usize)
            }
            LoadLocal(n) | StoreLocal(n) | LoadLocalAddress(n) => self.locals.get_mut(n as usize),
            _ => None,
        };
        if let Some(usage) = usage {
            usage.is_written |= matches!(operation, StoreArgument(_) | StoreLocal(_));
            usage.needs_memory |=
                is_in_filter || matches!(operation, LoadArgumentAddress(_) | LoadLocalAddress(_));
        }
        self.has_localloc |= matches!(operation, LocalAlloc);
    }

    fn mark_regions(&mut self, body: &Body) -> Result<(), Problem> {
        if body.clauses.is_empty() {
            return Ok(());
        }
        self.regions = vec![Regions::default(); self.entries.len()];
        self.outer_clauses = vec![None; body.clauses.len()];
        self.enclosing_handlers = vec![None; body.clauses.len()];
        let mut length = 0;
        // Outer clauses come last, so going backwards lets inner ones paint over them.
        for (number, clause) in body.clauses.iter().enumerate().rev() {
            let filter = if let ClauseKind::Filter(start) = clause.kind {
                Some(start..clause.handler.start)
            } else {
                None
            };
            for range in [&clause.protected, &clause.handler]
                .into_iter()
                .chain(&filter)
            {
                if range.is_empty() || range.end as usize > body.instructions.len() {
                    return Err(Problem::invalid(
                        "a protected block, filter or handler is empty, or ends before it starts",
                    ));
                }
                length += range.len();
                [range.start, range.start, range.end, range.end]
                    .into_iter()
                    .for_each(|edge| self.add_entry(edge));
            }
            if length > MAX_REGION_LENGTH {
                return Err(Problem::unsupported(format!(
                    "the method's protected blocks and handlers cover over {MAX_REGION_LENGTH} instructions in all"
                )));
            }
            self.outer_clauses[number] = self.regions(clause.protected.start).protected_by;
            self.enclosing_handlers[number] = self.regions(clause.handler.start).handler_of;
            clause
                .protected
                .clone()
                .for_each(|at| self.regions[at as usize].protected_by = Some(number as u32));
            clause
                .handler
                .clone()
                .for_each(|at| self.regions[at as usize].handler_of = Some(number as u32));
            for at in filter.into_iter().flatten() {
                self.regions[at as usize] = Regions {
                    protected_by: None,
                    handler_of: None,
                    is_in_filter: true,
                };
            }
        }
        Ok(())
    }
}

pub fn targets_of(operation: &Operation) -> &[Position] {
    use Operation::*;
    match operation {
        Branch(to) | BranchIfTrue(to) | BranchIfFalse(to) | BranchIf(_, to) | Leave(to) => {
            std::slice::from_ref(to)
        }
        Switch(cases) => cases,
        _ => &[],
    }
}

pub fn falls_through(operation: &Operation) -> bool {
    use Operation::*;
    !matches!(
        operation,
        Branch(_) | Leave(_) | Return | Jump(_) | Throw | Rethrow | EndFinally | EndFilter
    )
}
