//! Where an assembly's declarations and instructions stand in its text.
//!
//! This table is to text what a PDB is to a binary: metadata knows nothing of it, and it is keyed
//! by metadata tokens and IL offsets.

use super::mentions::ClassMentions;
use super::span::{FileId, Span};
use crate::metadata::{IlOffset, InstructionId, MetadataToken, Name, SourceRange, Table};

/// Each list is in the order of its table's rows.
#[derive(Debug, Default)]
pub struct TextPlaces {
    pub(super) classes: Vec<Span>,
    pub(super) fields: Vec<Span>,
    pub(super) methods: Vec<MethodPlaces>,
    pub class_mentions: ClassMentions,
}

impl TextPlaces {
    /// The name in the declaration of a class, a field or a method.
    pub fn name_of(&self, token: MetadataToken) -> Option<Span> {
        if let Some(index) = token.index_in(Table::Class) {
            self.classes.get(index).copied()
        } else if let Some(index) = token.index_in(Table::Field) {
            self.fields.get(index).copied()
        } else {
            Some(self.method(token)?.name)
        }
    }

    pub fn method(&self, token: MetadataToken) -> Option<&MethodPlaces> {
        self.methods.get(token.index_in(Table::Method)?)
    }

    /// Every method with its token, in the order of the text.
    pub fn methods(&self) -> impl Iterator<Item = (MetadataToken, &MethodPlaces)> {
        self.methods
            .iter()
            .enumerate()
            .map(|(index, method)| (MetadataToken::new(Table::Method, index), method))
    }

    /// The first instruction that starts at or after the byte `start` of `file`.
    pub fn first_instruction_from(
        &self,
        file: FileId,
        start: u32,
    ) -> Option<(InstructionId, Span)> {
        self.methods()
            .flat_map(|(method, places)| {
                let instructions = places.instructions.iter();
                instructions.map(move |&(offset, span)| (InstructionId { method, offset }, span))
            })
            .filter(|(_, span)| span.file == file && span.start >= start)
            .min_by_key(|(_, span)| span.start)
    }
}

/// The lists are empty for a method that has no IL.
#[derive(Debug, Default)]
pub struct MethodPlaces {
    pub name: Span,
    /// In order of offset, each from its mnemonic to the end of its operand. An instruction that
    /// the text only implies has the span of the method's name.
    pub instructions: Vec<(IlOffset, Span)>,
    /// In order of offset.
    pub labels: Vec<Label>,
    /// In order of offset.
    pub lines: Vec<OriginalLine>,
}

impl MethodPlaces {
    /// `None` if no instruction starts at `offset`.
    pub fn instruction(&self, offset: IlOffset) -> Option<Span> {
        let index = self
            .instructions
            .binary_search_by_key(&offset, |&(start, _)| start)
            .ok()?;
        Some(self.instructions[index].1)
    }

    /// The instruction that has this label.
    pub fn labelled(&self, name: &str) -> Option<IlOffset> {
        self.labels
            .iter()
            .find(|label| &*label.name == name)?
            .offset
    }

    /// The file and line that the instruction at `offset` was compiled from. `None` asks for those
    /// of the method's end.
    pub fn original_line(&self, offset: Option<IlOffset>) -> Option<(Name, OriginalRange)> {
        let count = self.lines.partition_point(|line| match offset {
            Some(offset) => line.offset.is_some_and(|start| start <= offset),
            None => true,
        });
        // Code that the compiler made up belongs to the last line that a person wrote.
        self.lines[..count]
            .iter()
            .rev()
            .find_map(|line| line.file.clone().zip(line.range))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Label {
    pub name: Name,
    /// `None` for a label after the last instruction.
    pub offset: Option<IlOffset>,
}

/// A `.line` directive: the instructions from `offset` on were compiled from this line.
#[derive(Debug, PartialEq, Eq)]
pub struct OriginalLine {
    /// `None` for a directive after the last instruction.
    pub offset: Option<IlOffset>,
    /// The last file that any `.line` named.
    pub file: Option<Name>,
    /// `None` for code that the compiler made up.
    pub range: Option<OriginalRange>,
}

/// A stretch of the source that IL was compiled from, as a `.line` directive or a PDB gives it.
///
/// Lines and columns count from 1. Compilers for .NET count columns in UTF-16 units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OriginalRange {
    /// Its first line.
    pub line: u32,
    /// Where it starts in that line, if the directive says.
    pub column: Option<u32>,
    /// Its last line.
    pub end_line: u32,
    /// The column after its end, if the directive says.
    pub end_column: Option<u32>,
}

impl From<&SourceRange> for OriginalRange {
    fn from(range: &SourceRange) -> Self {
        Self {
            line: range.line,
            column: Some(range.column),
            end_line: range.end_line,
            end_column: Some(range.end_column),
        }
    }
}
