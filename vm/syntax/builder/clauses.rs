//! Keeps track of the braces that are open inside a method, and makes exception clauses of those
//! that belong to a `.try` (ECMA-335 II.19).

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::targets::{Positions, TargetNumber, Targets};
use crate::metadata::{Clause, ClauseKind, Position};
use crate::syntax::grammar::{Handler, Parsed, Region, Target, Tokens, filter_handler, handler};
use crate::syntax::span::Span;

#[derive(Default)]
pub struct ClauseBuilder {
    /// Outermost first, without the method's own braces. Each has the span of what opened it.
    open: Vec<(OpenBraces, Span)>,
    /// Until the end, these hold target numbers in place of positions.
    clauses: Vec<Clause>,
    /// Clauses that are made of braces alone end inner first, and need no sorting.
    needs_sorting: bool,
}

enum OpenBraces {
    /// They only limit where the names of locals can be used.
    Scope,
    Try {
        start: TargetNumber,
    },
    Filter {
        protected: Range<TargetNumber>,
        start: TargetNumber,
    },
    Handler {
        protected: Range<TargetNumber>,
        kind: ClauseKind,
        start: TargetNumber,
    },
}

/// Whether a handler's code is still to come, in braces.
enum HandlerState {
    Open,
    Done,
}

impl ClauseBuilder {
    /// How many braces are open.
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// What opened the braces that are inside `depth` others, if there are any so deep.
    pub fn opening_at_depth(&self, depth: usize) -> Option<Span> {
        let (_, opening) = self.open.get(depth)?;
        Some(*opening)
    }

    pub fn open_scope(&mut self, span: Span) {
        self.open.push((OpenBraces::Scope, span));
    }

    /// Takes in a `.try` that `rest` follows, and its handlers if it has no braces.
    pub fn open_try<'a>(
        &mut self,
        region: Region,
        span: Span,
        rest: Tokens<'a>,
        targets: &mut Targets,
    ) -> Parsed<'a, ()> {
        match region {
            Region::Braces => {
                let start = targets.here();
                self.open.push((OpenBraces::Try { start }, span));
                Ok((rest, ()))
            }
            Region::Between(start, end) => {
                let protected = self.range_between(start, end, targets);
                self.first_handler(rest, protected, targets)
            }
        }
    }

    /// Takes in a `}` that `rest` follows, and the handlers that come after it.
    pub fn close<'a>(&mut self, rest: Tokens<'a>, targets: &mut Targets) -> Parsed<'a, ()> {
        let Some((braces, _)) = self.open.pop() else {
            return Ok((rest, ()));
        };
        match braces {
            OpenBraces::Scope => Ok((rest, ())),
            OpenBraces::Try { start } => self.first_handler(rest, start..targets.here(), targets),
            OpenBraces::Filter { protected, start } => {
                let (after, region) = filter_handler(rest)?;
                let kind = ClauseKind::Filter(start);
                match self.add_handler(&protected, kind, region, rest.span(), targets) {
                    HandlerState::Open => Ok((after, ())),
                    HandlerState::Done => self.further_handlers(after, protected, targets),
                }
            }
            OpenBraces::Handler {
                protected,
                kind,
                start,
            } => {
                self.clauses.push(Clause {
                    protected: protected.clone(),
                    handler: start..targets.here(),
                    kind,
                });
                self.further_handlers(rest, protected, targets)
            }
        }
    }

    fn first_handler<'a>(
        &mut self,
        input: Tokens<'a>,
        protected: Range<TargetNumber>,
        targets: &mut Targets,
    ) -> Parsed<'a, ()> {
        let (rest, ()) = self.further_handlers(input, protected, targets)?;
        if input.has_reached(rest) {
            return input.expected("`catch`, `finally`, `fault` or `filter`");
        }
        Ok((rest, ()))
    }

    /// Reads handlers until there are no more, or until one opens braces.
    fn further_handlers<'a>(
        &mut self,
        mut input: Tokens<'a>,
        protected: Range<TargetNumber>,
        targets: &mut Targets,
    ) -> Parsed<'a, ()> {
        while let (rest, Some(handler)) = handler(input)? {
            let (kind, region) = match handler {
                Handler::Plain(kind, region) => (kind, region),
                Handler::FilterAt(start, region) => {
                    self.needs_sorting = true;
                    (ClauseKind::Filter(targets.of_clause(start)), region)
                }
                Handler::FilterInBraces => {
                    let start = targets.here();
                    let filter = OpenBraces::Filter { protected, start };
                    self.open.push((filter, input.span()));
                    return Ok((rest, ()));
                }
            };
            match self.add_handler(&protected, kind, region, input.span(), targets) {
                HandlerState::Open => return Ok((rest, ())),
                HandlerState::Done => input = rest,
            }
        }
        Ok((input, ()))
    }

    fn add_handler(
        &mut self,
        protected: &Range<TargetNumber>,
        kind: ClauseKind,
        region: Region,
        span: Span,
        targets: &mut Targets,
    ) -> HandlerState {
        let protected = protected.clone();
        match region {
            Region::Braces => {
                let start = targets.here();
                let handler = OpenBraces::Handler {
                    protected,
                    kind,
                    start,
                };
                self.open.push((handler, span));
                HandlerState::Open
            }
            Region::Between(start, end) => {
                let handler = self.range_between(start, end, targets);
                self.clauses.push(Clause {
                    protected,
                    handler,
                    kind,
                });
                HandlerState::Done
            }
        }
    }

    fn range_between(
        &mut self,
        start: Target,
        end: Target,
        targets: &mut Targets,
    ) -> Range<TargetNumber> {
        self.needs_sorting = true;
        targets.of_clause(start)..targets.of_clause(end)
    }

    /// The clauses of a method that has no errors, in the order that the runtime tries them.
    pub fn finish(mut self, positions: &Positions) -> Vec<Clause> {
        let position = |number| {
            positions
                .get(number)
                .expect("a clause's missing target is an error")
        };
        let range = |numbers: &Range<TargetNumber>| position(numbers.start)..position(numbers.end);
        for clause in &mut self.clauses {
            clause.protected = range(&clause.protected);
            clause.handler = range(&clause.handler);
            if let ClauseKind::Filter(start) = &mut clause.kind {
                *start = position(*start);
            }
        }
        if self.needs_sorting {
            put_inner_clauses_first(&mut self.clauses);
        }
        self.clauses
    }
}

/// The code that a clause protects, filters with or handles with.
#[derive(PartialEq, Eq)]
struct ClauseRegion {
    range: Range<Position>,
    is_protected: bool,
}

/// Orders clauses so that each comes before those around it, and leaves those of one `.try` as they
/// were written.
fn put_inner_clauses_first(clauses: &mut [Clause]) {
    let mut depths = FxHashMap::default();
    let mut open_ends = Vec::new();
    for region in regions_outer_first(clauses) {
        while open_ends.pop_if(|end| *end <= region.range.start).is_some() {}
        open_ends.push(region.range.end);
        if region.is_protected {
            depths.insert(region.range, open_ends.len());
        }
    }
    clauses.sort_by_key(|clause| Reverse(depths[&clause.protected]));
}

/// Each region once, by where it starts. A `.try` that fills a handler counts as inside it.
fn regions_outer_first(clauses: &[Clause]) -> Vec<ClauseRegion> {
    let mut regions = Vec::new();
    let mut add = |range, is_protected| {
        regions.push(ClauseRegion {
            range,
            is_protected,
        })
    };
    for clause in clauses {
        add(clause.protected.clone(), true);
        add(clause.handler.clone(), false);
        if let ClauseKind::Filter(start) = clause.kind {
            add(start..clause.handler.start, false);
        }
    }
    regions.sort_by_key(|region| {
        (
            region.range.start,
            Reverse(region.range.end),
            region.is_protected,
        )
    });
    regions.dedup();
    regions
}
