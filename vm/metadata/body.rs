//! A method's instructions, with short forms, labels and variable names resolved away.

use std::ops::Range;
use std::sync::Arc;

use super::{FieldRef, MethodRef, Name, Opcode, Primitive, Signature, TypeSig};
use crate::syntax::Span;

/// An index into [`Body::instructions`]. It equals their number for a label at the very end.
pub type Position = u32;

/// Where an instruction starts among the bytes of its method's encoded IL.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct IlOffset(pub u32);

#[derive(Debug, Default)]
pub struct Body {
    pub instructions: Vec<Instruction>,
    pub locals: Vec<Local>,
    /// `.locals init` or `.zeroinit`.
    pub zeroes_locals: bool,
    /// `None` if the text does not say.
    pub max_stack: Option<u16>,
    /// In the order that the runtime tries them: inner clauses before those around them.
    pub clauses: Vec<Clause>,
    pub labels: Vec<(Name, Position)>,
    /// `.line` directives, in order of position.
    pub lines: Vec<SourceLine>,
}

impl Body {
    /// `None` past the last instruction.
    pub fn offset_of(&self, position: Position) -> Option<IlOffset> {
        let instruction = self.instructions.get(position as usize)?;
        Some(instruction.offset)
    }

    /// `None` if no instruction starts there.
    pub fn position_of(&self, offset: IlOffset) -> Option<Position> {
        let found = self
            .instructions
            .binary_search_by_key(&offset, |instruction| instruction.offset);
        found.ok().map(|index| index as Position)
    }

    pub fn instruction_at(&self, offset: IlOffset) -> Option<&Instruction> {
        Some(&self.instructions[self.position_of(offset)? as usize])
    }
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub operation: Operation,
    pub opcode: Opcode,
    pub offset: IlOffset,
    /// From the mnemonic to the end of the operand.
    pub span: Span,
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

/// Says which line of the original source the instructions from `position` on came from.
#[derive(Clone, Debug)]
pub struct SourceLine {
    pub position: Position,
    /// The last file that any `.line` named.
    pub file: Option<Name>,
    /// `None` for compiler-made code (line 0xFEEFEE).
    pub line: Option<u32>,
}

#[derive(Clone, Debug)]
pub enum Operation {
    /// Code that ilasm assembles and .NET refuses to run: a byte that is no opcode, or a branch to
    /// a byte that starts no instruction.
    Invalid,
    /// Also `break`.
    Nop,
    Dup,
    Pop,

    /// Argument numbers count `this`.
    LoadArgument(u32),
    LoadArgumentAddress(u32),
    StoreArgument(u32),
    LoadLocal(u32),
    LoadLocalAddress(u32),
    StoreLocal(u32),

    LoadNull,
    LoadI4(i32),
    LoadI8(i64),
    LoadR4(f32),
    LoadR8(f64),
    LoadString(Arc<[u16]>),
    LoadTypeToken(TypeSig),
    LoadFieldToken(Box<FieldRef>),
    LoadMethodToken(Box<MethodRef>),

    Arithmetic(Arithmetic),
    Negate,
    Not,
    CheckFinite,
    Convert(Conversion),
    /// `conv.r.un`
    ConvertUnsignedToFloat,
    Compare(Comparison),

    Branch(Position),
    BranchIfTrue(Position),
    BranchIfFalse(Position),
    BranchIf(Comparison, Position),
    Switch(Box<[Position]>),

    /// The prefix `tail.`
    Tail,
    /// The prefix `constrained.`
    Constrained(TypeSig),
    /// The prefix `readonly.`
    ReadOnly,
    Call(Box<MethodRef>),
    CallVirtual(Box<MethodRef>),
    CallIndirect(Box<Signature>),
    Jump(Box<MethodRef>),
    Return,
    LoadFunction(Box<MethodRef>),
    LoadVirtualFunction(Box<MethodRef>),
    ArgumentList,

    /// The prefix `volatile.`
    Volatile,
    /// The prefix `unaligned.`, with the alignment that the address does have.
    Unaligned(u8),
    /// The prefix `no.`, with a bit for each check that may be skipped (ECMA-335 III.2.2).
    SkipChecks(u8),
    /// `ldind.*`; `ldind.ref` has [`Primitive::Object`].
    LoadIndirect(Primitive),
    StoreIndirect(Primitive),
    LoadObject(TypeSig),
    StoreObject(TypeSig),
    CopyObject(TypeSig),
    InitObject(TypeSig),
    CopyBlock,
    InitBlock,
    LocalAlloc,
    SizeOf(TypeSig),

    NewObject(Box<MethodRef>),
    LoadField(Box<FieldRef>),
    LoadFieldAddress(Box<FieldRef>),
    StoreField(Box<FieldRef>),
    LoadStaticField(Box<FieldRef>),
    LoadStaticFieldAddress(Box<FieldRef>),
    StoreStaticField(Box<FieldRef>),
    CastClass(TypeSig),
    IsInstance(TypeSig),
    Box(TypeSig),
    Unbox(TypeSig),
    UnboxAny(TypeSig),
    MakeTypedReference(TypeSig),
    TypedReferenceValue(TypeSig),
    TypedReferenceType,

    NewArray(TypeSig),
    LoadLength,
    /// `ldelem T`, and `ldelem.*` with its primitive; `ldelem.ref` has [`Primitive::Object`].
    LoadElement(TypeSig),
    StoreElement(TypeSig),
    LoadElementAddress(TypeSig),

    Throw,
    Rethrow,
    Leave(Position),
    /// Also `endfault`.
    EndFinally,
    EndFilter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    AddChecked,
    AddCheckedUnsigned,
    Subtract,
    SubtractChecked,
    SubtractCheckedUnsigned,
    Multiply,
    MultiplyChecked,
    MultiplyCheckedUnsigned,
    Divide,
    DivideUnsigned,
    Remainder,
    RemainderUnsigned,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
}

/// The `Un` forms compare integers as unsigned, and hold for floats that are unordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqualUn,
    Less,
    LessUn,
    LessOrEqual,
    LessOrEqualUn,
    Greater,
    GreaterUn,
    GreaterOrEqual,
    GreaterOrEqualUn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conversion {
    pub to: Primitive,
    /// `conv.ovf.*`
    pub is_checked: bool,
    /// `conv.ovf.*.un`
    pub from_unsigned: bool,
}
