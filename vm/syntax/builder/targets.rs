//! Turns the labels and byte offsets that branches and clauses name into positions, once a method's
//! last instruction is known.

use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::metadata::{IlOffset, Name, Position};
use crate::syntax::errors::{Quoted, SyntaxError};
use crate::syntax::grammar::Target;
use crate::syntax::limits;
use crate::syntax::span::Span;

/// Counts the targets that a method has named. It has the type of a position, so that a branch or a
/// clause can hold it until the position is known.
pub type TargetNumber = Position;

#[derive(Default)]
pub struct Targets {
    /// By number.
    named: Vec<NamedTarget>,
    labels: Vec<DefinedLabel>,
    /// Words that were reported as unknown instructions, and may be labels that lack their `:`.
    stray_words: FxHashSet<Name>,
    /// For each instruction, the byte offset of its end.
    ends: Vec<u32>,
}

enum NamedTarget {
    Known(Position),
    BranchLabel(Name, Span),
    ClauseLabel(Name, Span),
    /// From the start of the method.
    BranchOffset(i64),
    ClauseOffset(i32, Span),
}

struct DefinedLabel {
    name: Name,
    position: Position,
    span: Span,
}

/// The position of each target, by its number.
pub struct Positions(Vec<Option<Position>>);

impl Positions {
    /// `None` if the target is no instruction and not the method's end. Unless a branch named it by
    /// an offset, that has been reported.
    pub fn get(&self, number: TargetNumber) -> Option<Position> {
        self.0[number as usize]
    }
}

impl Targets {
    pub fn next_position(&self) -> Position {
        self.ends.len() as Position
    }

    pub fn next_offset(&self) -> IlOffset {
        IlOffset(self.ends.last().copied().unwrap_or(0))
    }

    pub fn add_instruction(&mut self, size: u32) {
        self.ends.push(self.next_offset().0.saturating_add(size));
    }

    pub fn add_label(&mut self, name: Name, span: Span) {
        let position = self.next_position();
        self.labels.push(DefinedLabel {
            name,
            position,
            span,
        });
    }

    pub fn add_stray_word(&mut self, word: Name) {
        self.stray_words.insert(word);
    }

    /// In order of position.
    pub fn labels(&self) -> impl Iterator<Item = (&Name, Position)> {
        self.labels
            .iter()
            .map(|label| (&label.name, label.position))
    }

    /// The next instruction, as a target.
    pub fn here(&mut self) -> TargetNumber {
        self.add(NamedTarget::Known(self.next_position()))
    }

    /// A target of the instruction that was added last.
    pub fn of_branch(&mut self, target: Target) -> TargetNumber {
        self.add(match target {
            Target::Label(name, span) => NamedTarget::BranchLabel(name, span),
            Target::Offset(distance, _) => {
                NamedTarget::BranchOffset(i64::from(self.next_offset().0) + i64::from(distance))
            }
        })
    }

    pub fn of_clause(&mut self, target: Target) -> TargetNumber {
        self.add(match target {
            Target::Label(name, span) => NamedTarget::ClauseLabel(name, span),
            Target::Offset(offset, span) => NamedTarget::ClauseOffset(offset, span),
        })
    }

    fn add(&mut self, target: NamedTarget) -> TargetNumber {
        let number = self.named.len() as TargetNumber;
        self.named.push(target);
        number
    }

    /// Offsets are judged only if the method `is_complete`, as a missing instruction moves them.
    pub fn resolve(&self, is_complete: bool) -> (Positions, Vec<SyntaxError>) {
        let mut errors = Vec::new();
        let by_label = self.positions_by_label(&mut errors);
        let labelled = |name: &Name| by_label.get(&Arc::as_ptr(name)).copied();
        let position_of = |target: &NamedTarget| match target {
            NamedTarget::Known(position) => Some(*position),
            NamedTarget::BranchLabel(name, _) => labelled(name),
            NamedTarget::ClauseLabel(name, _) => labelled(name).or_else(|| self.end_called(name)),
            NamedTarget::BranchOffset(offset) => self.position_at(*offset),
            NamedTarget::ClauseOffset(offset, _) => self.position_at((*offset).into()),
        };
        let positions = Positions(self.named.iter().map(position_of).collect());
        self.report_missing(&positions, is_complete, &mut errors);
        (positions, errors)
    }

    /// Names are interned, so their addresses stand for them.
    fn positions_by_label(&self, errors: &mut Vec<SyntaxError>) -> FxHashMap<*const str, Position> {
        let mut by_label = FxHashMap::with_capacity_and_hasher(self.labels.len(), FxBuildHasher);
        for label in &self.labels {
            let earlier = by_label.insert(Arc::as_ptr(&label.name), label.position);
            if earlier.is_some() && errors.len() < limits::ERROR_COUNT {
                let name = Quoted(&label.name);
                let message = format!("the label {name} is defined twice in this method");
                errors.push(SyntaxError::new(label.span, message));
            }
        }
        by_label
    }

    fn report_missing(
        &self,
        positions: &Positions,
        is_complete: bool,
        errors: &mut Vec<SyntaxError>,
    ) {
        let mut reported: FxHashSet<&Name> = self.stray_words.iter().collect();
        for (target, position) in self.named.iter().zip(&positions.0) {
            if position.is_some() || errors.len() >= limits::ERROR_COUNT {
                continue;
            }
            match target {
                NamedTarget::BranchLabel(name, span) | NamedTarget::ClauseLabel(name, span)
                    if reported.insert(name) =>
                {
                    let message = format!("this method has no label {}", Quoted(name));
                    let labels = self.labels.iter().map(|label| &*label.name);
                    errors.push(SyntaxError::new(*span, message).suggesting(name, labels));
                }
                NamedTarget::ClauseOffset(offset, span) if is_complete => {
                    let message = format!("no instruction starts at offset {offset}");
                    let help = "a number here counts bytes of encoded IL; a label is safer";
                    errors.push(SyntaxError::new(*span, message).with_help(help));
                }
                _ => {}
            }
        }
    }

    /// The method's end, if `label` is its offset as in `IL_001a`. Disassemblers end a clause so,
    /// and print no label there.
    fn end_called(&self, label: &str) -> Option<Position> {
        let offset = u32::from_str_radix(label.strip_prefix("IL_")?, 16).ok()?;
        (offset == self.next_offset().0).then(|| self.next_position())
    }

    fn position_at(&self, offset: i64) -> Option<Position> {
        let offset = u32::try_from(offset).ok()?;
        if offset == 0 {
            return Some(0);
        }
        let before = self.ends.binary_search(&offset).ok()?;
        Some(before as Position + 1)
    }
}
