//! A method's IL: its instructions, locals and exception clauses (ECMA-335 II.25.4).

use std::ops::Range;

use super::damage::Damage;
use super::opcodes::Opcode;
use super::operations::{Operation, Position};
use super::signatures::{Name, TypeSig};

/// Where an instruction starts among the bytes of its method's encoded IL.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct IlOffset(pub u32);

#[derive(Clone, Debug, Default)]
pub struct Body {
    /// In order of offset.
    pub instructions: Vec<Instruction>,
    pub locals: Vec<Local>,
    /// Whether locals and `localloc` memory start as zero.
    pub zeroes_locals: bool,
    /// `None` if the method does not say.
    pub max_stack: Option<u16>,
    /// In the order that the runtime tries them: inner clauses before those around them.
    pub clauses: Vec<Clause>,
    /// It is cilvm's own C#, even where it stands in one of .NET's classes.
    pub is_of_runtime: bool,
    /// Why it could not be read. It is then empty.
    pub damage: Option<Damage>,
}

impl Body {
    /// A body that was never encoded, so that each instruction is taken to be one byte long.
    pub fn made_up(code: impl IntoIterator<Item = (Opcode, Operation)>) -> Self {
        let instructions = (0..)
            .zip(code)
            .map(|(offset, (opcode, operation))| Instruction {
                operation,
                opcode,
                offset: IlOffset(offset),
            });
        Self {
            instructions: instructions.collect(),
            ..Self::default()
        }
    }

    /// `None` past the last instruction.
    pub fn offset_of(&self, position: Position) -> Option<IlOffset> {
        let instruction = self.instructions.get(position as usize)?;
        Some(instruction.offset)
    }

    /// `None` if no instruction starts there.
    pub fn position_of(&self, offset: IlOffset) -> Option<Position> {
        let index = self
            .instructions
            .binary_search_by_key(&offset, |instruction| instruction.offset)
            .ok()?;
        Some(index as Position)
    }

    pub fn instruction_at(&self, offset: IlOffset) -> Option<&Instruction> {
        Some(&self.instructions[self.position_of(offset)? as usize])
    }

    /// The prefixes of the instruction at a position, nearest first.
    pub fn prefixes_of(&self, position: Position) -> impl Iterator<Item = &Operation> {
        let before = self.instructions[..position as usize].iter().rev();
        before
            .map(|instruction| &instruction.operation)
            .take_while(|operation| operation.is_prefix())
    }
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub operation: Operation,
    /// Says which of the forms of the operation this is, such as `ldc.i4.0` or `ldc.i4.s`.
    pub opcode: Opcode,
    pub offset: IlOffset,
}

#[derive(Clone, Debug)]
pub struct Local {
    pub name: Option<Name>,
    pub ty: TypeSig,
    pub is_pinned: bool,
}

#[derive(Clone, Debug)]
pub struct Clause {
    pub protected: Range<Position>,
    pub handler: Range<Position>,
    pub kind: ClauseKind,
}

#[derive(Clone, Debug)]
pub enum ClauseKind {
    Catch(TypeSig),
    /// Where the filter's code starts.
    Filter(Position),
    Finally,
    Fault,
}
