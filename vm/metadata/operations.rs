//! What instructions do, with short forms, labels and the names of variables resolved away.

use std::sync::Arc;

use super::signatures::{FieldRef, MethodRef, Primitive, Signature, TypeSig};

/// The index of an instruction in its body. The end of the body is the number of instructions.
pub type Position = u32;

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

impl Arithmetic {
    pub fn is_addition(self) -> bool {
        matches!(
            self,
            Self::Add | Self::AddChecked | Self::AddCheckedUnsigned
        )
    }

    pub fn is_subtraction(self) -> bool {
        use Arithmetic::{Subtract, SubtractChecked, SubtractCheckedUnsigned};
        matches!(self, Subtract | SubtractChecked | SubtractCheckedUnsigned)
    }

    pub fn is_shift(self) -> bool {
        matches!(
            self,
            Self::ShiftLeft | Self::ShiftRight | Self::ShiftRightUnsigned
        )
    }
}

impl Operation {
    /// The positions that this operation may branch to.
    pub fn targets(&self) -> &[Position] {
        use Operation::{Branch, BranchIf, BranchIfFalse, BranchIfTrue, Leave, Switch};
        match self {
            Branch(to) | BranchIfTrue(to) | BranchIfFalse(to) | BranchIf(_, to) | Leave(to) => {
                std::slice::from_ref(to)
            }
            Switch(cases) => cases,
            _ => &[],
        }
    }

    /// Whether the next instruction can run after this one.
    pub fn falls_through(&self) -> bool {
        use Operation::{Branch, EndFilter, EndFinally, Jump, Leave, Rethrow, Return, Throw};
        !matches!(
            self,
            Branch(_) | Leave(_) | Return | Jump(_) | Throw | Rethrow | EndFinally | EndFilter
        )
    }

    /// Where execution can go from this operation at `position`, handlers aside.
    pub fn successors(&self, position: Position) -> impl Iterator<Item = Position> {
        let next = self.falls_through().then_some(position + 1);
        self.targets().iter().copied().chain(next)
    }

    pub fn is_prefix(&self) -> bool {
        use Operation::{Constrained, ReadOnly, SkipChecks, Tail, Unaligned, Volatile};
        matches!(
            self,
            Constrained(_) | ReadOnly | SkipChecks(_) | Tail | Unaligned(_) | Volatile
        )
    }

    pub fn targets_mut(&mut self) -> &mut [Position] {
        match self {
            Self::Branch(target)
            | Self::BranchIfTrue(target)
            | Self::BranchIfFalse(target)
            | Self::BranchIf(_, target)
            | Self::Leave(target) => std::slice::from_mut(target),
            Self::Switch(targets) => targets,
            _ => &mut [],
        }
    }
}
