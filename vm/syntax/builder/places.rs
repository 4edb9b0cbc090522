//! Turns labels and byte offsets into positions, once a method's last instruction is known.
//!
//! Until then, branches and clauses hold a ticket where their position will go: an index into the
//! list of places.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::metadata::{Body, Clause, ClauseKind, Name, Operation, Position, opcodes};
use crate::syntax::errors::Quoted;
use crate::syntax::grammar::Place;
use crate::syntax::{Span, SyntaxError, limits};

pub type Ticket = u32;

const NOWHERE: Position = Position::MAX;

#[derive(Default)]
pub struct Places {
    wanted: Vec<Wanted>,
    labels: Vec<(Name, Position)>,
    label_spans: Vec<Span>,
    /// Words that were reported as unknown instructions, and may be labels that lack their `:`.
    stray_words: FxHashSet<Name>,
    /// For each instruction, the byte offset of its end.
    ends: Vec<u32>,
}

enum Wanted {
    Known(Position),
    Label(Name, Span),
    ClauseLabel(Name, Span),
    BranchOffset(i64),
    ClauseOffset(i32, Span),
}

impl Places {
    /// The position of the next instruction.
    pub fn position(&self) -> Position {
        self.ends.len() as Position
    }

    pub fn add_instruction(&mut self, size: u32) {
        self.ends.push(self.code_size().saturating_add(size));
    }

    pub fn add_label(&mut self, name: Name, span: Span) {
        self.labels.push((name, self.position()));
        self.label_spans.push(span);
    }

    pub fn add_stray_word(&mut self, word: Name) {
        self.stray_words.insert(word);
    }

    pub fn here(&mut self) -> Ticket {
        self.ticket(Wanted::Known(self.position()))
    }

    /// A target of the instruction that was added last.
    pub fn branch_target(&mut self, place: Place) -> Ticket {
        self.ticket(match place {
            Place::Label(name, span) => Wanted::Label(name, span),
            Place::Offset(offset, _) => {
                Wanted::BranchOffset(i64::from(self.code_size()) + i64::from(offset))
            }
        })
    }

    pub fn clause_boundary(&mut self, place: Place) -> Ticket {
        self.ticket(match place {
            Place::Label(name, span) => Wanted::ClauseLabel(name, span),
            Place::Offset(offset, span) => Wanted::ClauseOffset(offset, span),
        })
    }

    fn ticket(&mut self, wanted: Wanted) -> Ticket {
        self.wanted.push(wanted);
        self.wanted.len() as Ticket - 1
    }

    pub fn code_size(&self) -> u32 {
        self.ends.last().copied().unwrap_or(0)
    }

    /// Replaces the tickets in `body`. Offsets are not judged if an instruction may be missing.
    pub fn resolve(self, body: &mut Body, is_complete: bool) -> Vec<SyntaxError> {
        let mut errors = Vec::new();
        let positions = self.positions(is_complete, &mut errors);
        let resolve = |ticket: &mut Ticket| *ticket = positions[*ticket as usize];
        for instruction in &mut body.instructions {
            let targets = match &mut instruction.operation {
                Operation::Branch(target)
                | Operation::BranchIfTrue(target)
                | Operation::BranchIfFalse(target)
                | Operation::BranchIf(_, target)
                | Operation::Leave(target) => std::slice::from_mut(target),
                Operation::Switch(targets) => targets,
                _ => continue,
            };
            targets.iter_mut().for_each(resolve);
            if targets.contains(&NOWHERE) {
                instruction.operation = opcodes::INVALID;
            }
        }
        for Clause {
            protected,
            handler,
            kind,
        } in &mut body.clauses
        {
            [
                &mut protected.start,
                &mut protected.end,
                &mut handler.start,
                &mut handler.end,
            ]
            .into_iter()
            .for_each(resolve);
            if let ClauseKind::Filter(start) = kind {
                resolve(start);
            }
        }
        body.labels = self.labels;
        body.labels.shrink_to_fit();
        errors
    }

    fn positions(&self, is_complete: bool, errors: &mut Vec<SyntaxError>) -> Vec<Position> {
        // Names are interned, so their addresses stand for them.
        let mut by_label = FxHashMap::with_capacity_and_hasher(self.labels.len(), FxBuildHasher);
        for ((name, position), &span) in self.labels.iter().zip(&self.label_spans) {
            if by_label.insert(Arc::as_ptr(name), *position).is_some()
                && errors.len() < limits::ERROR_COUNT
            {
                errors.push(SyntaxError::new(
                    span,
                    format!("the label {} is defined twice in this method", Quoted(name)),
                ));
            }
        }
        let mut unknown_labels: FxHashSet<&Name> = self.stray_words.iter().collect();
        let mut position_of = |wanted| match wanted {
            &Wanted::Known(position) => position,
            Wanted::ClauseLabel(name, _)
                if !by_label.contains_key(&Arc::as_ptr(name)) && self.names_the_end(name) =>
            {
                self.position()
            }
            Wanted::Label(name, span) | Wanted::ClauseLabel(name, span) => by_label
                .get(&Arc::as_ptr(name))
                .copied()
                .unwrap_or_else(|| {
                    if errors.len() < limits::ERROR_COUNT && unknown_labels.insert(name) {
                        let error = SyntaxError::new(
                            *span,
                            format!("this method has no label {}", Quoted(name)),
                        );
                        errors.push(
                            error.suggesting(name, self.labels.iter().map(|(label, _)| &**label)),
                        );
                    }
                    0
                }),
            &Wanted::BranchOffset(offset) => self.position_at(offset).unwrap_or(NOWHERE),
            &Wanted::ClauseOffset(offset, span) => {
                self.position_at(offset.into()).unwrap_or_else(|| {
                    if errors.len() < limits::ERROR_COUNT && is_complete {
                        let error = SyntaxError::new(
                            span,
                            format!("no instruction starts at offset {offset}"),
                        );
                        errors.push(error.with_help(
                            "a number here counts bytes of encoded IL; a label is safer",
                        ));
                    }
                    0
                })
            }
        };
        self.wanted.iter().map(&mut position_of).collect()
    }

    /// Disassemblers end a clause at the offset after the last instruction, and print no label
    /// there.
    fn names_the_end(&self, label: &str) -> bool {
        label
            .strip_prefix("IL_")
            .is_some_and(|offset| u32::from_str_radix(offset, 16) == Ok(self.code_size()))
    }

    fn position_at(&self, offset: i64) -> Option<Position> {
        match u32::try_from(offset).ok()? {
            0 => Some(0),
            offset => self
                .ends
                .binary_search(&offset)
                .ok()
                .map(|before| before as Position + 1),
        }
    }
}

/// Orders clauses so that each comes before those around it, and leaves those of one `.try` as they
/// were written.
pub fn put_inner_clauses_first(clauses: &mut [Clause]) {
    let regions_of = |clause: &Clause| {
        let filter = match clause.kind {
            ClauseKind::Filter(start) => Some((start..clause.handler.start, false)),
            _ => None,
        };
        [
            (clause.protected.clone(), true),
            (clause.handler.clone(), false),
        ]
        .into_iter()
        .chain(filter)
    };
    let mut regions: Vec<(Range<Position>, bool)> = clauses.iter().flat_map(regions_of).collect();
    // Outer before inner; a `.try` that fills a handler is inside it.
    regions.sort_by_key(|(range, is_protected)| (range.start, Reverse(range.end), *is_protected));
    regions.dedup();

    let mut depths = FxHashMap::default();
    let mut open_ends = Vec::new();
    for (range, is_protected) in regions {
        while open_ends.pop_if(|end| *end <= range.start).is_some() {}
        open_ends.push(range.end);
        if is_protected {
            depths.insert(range, open_ends.len());
        }
    }
    clauses.sort_by_key(|clause| Reverse(depths[&clause.protected]));
}
