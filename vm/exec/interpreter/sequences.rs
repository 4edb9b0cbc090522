//! Superinstructions: the runs of operations that are executed with one dispatch.
//!
//! A row stands for every choice of one operation from each of its columns. `.1` after a column
//! says that its first input is the result of the instruction before, which then reaches it in a
//! register, and `.2` and `.3` say so of its second and third. With `!` for the dot, nothing else
//! needs that result, and it is not stored either. `=1` says that its first input is the same
//! pointer as that of the row's first instruction, or in the first column the same in every round.
//! `Back` and `Repeat` are each an `Ending`.
//!
//! The rows were chosen from counts of the runs that benchmarks, .NET's libraries and other
//! libraries' tests execute. No choice of rows can change what a program does.

use super::operations::all::*;
use super::patterns::{Back, Candidate, Choice, Column, Pattern, Repeat, Sequence};
use super::registers::{Forwarded, NONE_FORWARDED, SAME_BASE, USED_UP, forwarded};
use super::state::Handler;
use super::threading::Run;
use crate::lower::bytecode::Op;

/// Names sets of operations, each of which can stand as a column.
macro_rules! choices {
    ($($choice:ident = $($member:ident)|+;)*) => {$(
        struct $choice;

        impl Choice for $choice {
            #[inline(always)]
            fn select<Before: Run, const FORWARDED: Forwarded, Rest: Pattern>(
                op: Op,
                rest: &[Candidate],
            ) -> Option<Handler> {
                $(if let found @ Some(_) = $member::select::<Before, FORWARDED, Rest>(op, rest) {
                    return found;
                })+
                None
            }

            fn includes(op: Op) -> bool {
                $($member::includes(op))||+
            }

            #[cfg(test)]
            fn members() -> Vec<Op> {
                [$($member::members()),+].concat()
            }
        }
    )*};
}

macro_rules! sequences {
    ($($($column:ident $(.$input:literal)? $(!$used_up:literal)? $(=$same:tt)?)+;)*) => {
        pub const SEQUENCES: &[Sequence] = &[$(
            Sequence::of::<sequences!(@row $($column($(.$input)? $(!$used_up)? $(=$same)?))+)>()
        ),*];
    };
    (@row) => { () };
    (@row Back()) => { Back };
    (@row Repeat()) => { Repeat };
    (@row $column:ident($($marks:tt)*) $($rest:tt)*) => {
        Column<$column, { sequences!(@marks $($marks)*) }, sequences!(@row $($rest)*)>
    };
    (@marks) => { NONE_FORWARDED };
    (@marks =1) => { SAME_BASE };
    (@marks .$input:tt $($rest:tt)*) => { forwarded($input) | sequences!(@marks $($rest)*) };
    (@marks !$input:tt $($rest:tt)*) => { USED_UP | sequences!(@marks .$input $($rest)*) };
}

choices! {
    Load = LoadI32 | LoadI64 | LoadU8;
    Unsigned = LoadU32 | LoadU16;
    Part = LoadFrameI32 | LoadFrameU16 | LoadFrameU8;
    Element = LoadElementI32 | LoadElementI64 | LoadElementU8 | LoadChar;
    Item = LoadElementI32 | LoadElementI64;
    Locate = ElementAddress | SpanAddress | MatrixAddress | AddScaled | AddI64;
    Index = ElementAddress | SpanAddress | AddScaled;
    Store = StoreI32 | StoreI64 | StoreI8 | StoreReference;
    StorePart = StoreFrameI32 | StoreFrameI16 | StoreFrameI8;
    StoreElement = StoreElementI32 | StoreElementI64 | StoreElementI8 | StoreElementReference;
    StoreConstant = StoreI32Imm | StoreI64Imm;
    Write = Store | StoreElement | StoreI32Imm | StoreStaticI32;
    Word = LoadI32 | LoadI64;
    Field = Load | Store | StoreConstant;
    Access = Load | Unsigned | Store | StoreI16;

    Step = AddI32Imm | AddI32 | AddI64Imm;
    Sum = Step | AddI64 | SubI32;
    Bitwise = And | AndImm | Or | Xor;
    Scale = MulI32 | MulI32Imm | MulI64Imm | ShlI32Imm | ShrI32Imm | ShrU32Imm;
    Integer = Sum | Bitwise | Scale;
    Wide = MulI64 | ShrI64Imm | ShrU64Imm | OrImm | ToU32 | ToI32;
    Shift = ShlI32 | ShlI64 | ShrU32 | ShrU64;
    Narrow = ToU8 | ToU16;
    StoreNarrow = StoreI8 | StoreI16;
    Divide = RemI32Imm | DivI32Imm | RemU32 | RemI32 | RemI64Imm;
    Accumulate = AddI32 | AddI64 | Xor;

    Basic = AddF64 | SubF64 | MulF64;
    Double = Basic | DivF64 | AddF64Imm | SubF64Imm | MulF64Imm;
    Single = AddF32 | SubF32 | MulF32 | MulF32Imm;
    Unequal = SubF64 | DivF64;
    Convert = Sqrt | Abs | NegF64 | F64ToF32 | F32ToF64 | F64ToI32 | F64ToI64 | DivF64Imm
        | DivF32 | AddF32Imm;
    FloatBranch = IfLtF64 | IfGtF64 | IfLeUF64 | IfGeUF64 | IfLeF64Imm | IfLtF64Imm
        | IfGtUF64Imm | IfLeUF64Imm;

    Order = IfLt | IfLe | IfLtU | IfLeU;
    Same = IfEq | IfNe;
    Flag = IfEqImm | IfNeImm;
    Test = Flag | IfLtImm | IfGeImm | IfLtUImm | IfGeUImm;
    Branch = Order | Same | Test;
    // The branch that closes a loop.
    Again = IfLt | IfLe | IfLtU | IfLtImm | IfGeImm | IfNeImm;
    // A branch around what follows, as in `if (x < 0) return`.
    EarlyExit = Flag | IfLtImm | IfGeImm | IfLt | IfLe | IfLeU | IfNe;
    Invoke = Call | CallVirtual | CallDelegate;
    Leave = Jump | Return | ReturnVoid;

    Read = Move | Const | LoadI32 | LoadI64 | Item | LoadStaticI32 | LoadStaticI64;
    Value = Read | LoadU8 | LoadElementU8 | LoadChar | Sum | AndImm | Xor | MulI32Imm | ShrU32Imm;
    Seldom = And | Or | MulI32 | ShrI32Imm | LoadFrameI32 | LoadU32 | ToU32 | FrameAddress
        | ZeroSlots;
    // What statements usually begin and end with.
    Start = Plain | LoadI32 | LoadI64 | Item | AddI32Imm | AddI64Imm | AndImm | ElementAddress;
    Statement = Write | Accumulate | AddI64Imm | ShrI64Imm | ShrI32Imm | MulI32Imm | AddF64
        | Select;

    Fill = StoreElementI32 | StoreElementI8 | StoreElementI8Imm | StoreElementI32Imm;
    Stride = AddI32Imm | AddI32;
    Round = IfLt | IfLe | IfLtImm;

    Multiply = MulI32Imm | MulI64Imm;
    Mix = AddI32Imm | AddI64Imm | AddI32 | Xor;
    Scramble = ShrU32Imm | ShrU64Imm | RotateI32Imm | RotateI64Imm;
    Plain = Move | Const;
    Common = Plain | LoadI32 | LoadI64 | AddI32Imm;
    InStruct = LoadFrameI32 | StoreFrameI32 | ZeroSlots | FrameAddress;
    Vector = LoadVector | CopyVector | ConstVector | Lanes;
    Offset = AddI32 | AddI64 | AddI64Imm;
    Comparison = IsEq | IsNe | IsLt | IsLe | IsLtU | IsGeU | IsEqImm | IsNeImm | IsLtImm;

    // What `check` adds its own operations to.
    Checked = Load | LoadU16 | StoreI32 | StoreI64;
    Masked = Sum | AndImm | MulI64Imm | ToU32 | ToI32 | Flag | IfLtImm;
    MaskWork = DeriveMask | DeriveMaskImm;
}

sequences! {
    // A float operand that is still in its register.
    Double.1; Single.1; Unequal.2; Convert.1; FloatBranch.1;

    // Any two common operations, and the same where the second takes the result of the first.
    Value Value;
    Seldom Common;
    Common Seldom;
    Value Branch;
    Seldom Flag;
    Common Write;
    Value Leave;
    Common Index;
    Write Start;
    Write Leave;
    EarlyExit Start;
    EarlyExit Leave;
    EarlyExit Test;
    Flag EarlyExit;
    Same Same;
    LoadI64 Load.1;
    LoadI64 Load!1;
    LoadI64 Element.1;
    LoadI64 Element!1;
    Integer Integer!1;
    Sum Sum.1;
    Sum Test!1;
    Bitwise Flag!1;
    Step Test.1;
    Sum Order.1;
    Sum Order.2;
    Load Order.1;
    Load Order.2;
    LoadI32 Order!1;
    LoadI32 Order!2;
    Element Order.1;
    Element Order.2;
    Item Order!1;
    Item Order!2;
    Load Test.1;
    Load Test!1;
    Element Test.1;
    Element Test!1;
    Part Flag!1;
    Load Same!1;
    Unsigned Same!1;
    LoadI16 Same!1;
    Element Same!1;
    LoadU32 IfLtU!1;
    ToU32 Order!1;
    Sum Wide!1;
    MulI32Imm Wide!1;
    Wide Sum!1;
    Wide Bitwise!1;
    Wide Wide;
    Bitwise Wide;
    Const Shift!1;
    Const Shift!1 Bitwise!1;
    Const SubI32!1;
    Sum Divide!1;
    LoadI32 Divide!2;
    Divide Flag!1;
    Divide Step;
    Narrow Switch!1;
    AddI32Imm Switch!1;
    Narrow StoreNarrow!2;
    Narrow AndImm!1;

    Select Common;
    Comparison Select!1;
    Sum Select!2;
    Multiply Mix!1 Select!2;
    Comparison Return!1;
    Sum Return!1;
    MulI32 Return!1;
    Const Return!1;
    Flag Const Return!1;
    Narrow Return!1;
    Accumulate Accumulate!1 Return!1;
    Sum Store.2;
    Sum Store!2;
    Load Store!2;

    // Hashes and generators of random numbers.
    Multiply Mix!1 Scramble.1;
    Scramble Mix!1;
    Scramble Multiply!1;
    LoadU32 Accumulate!1;
    ToU32 MulI64!1 AddI64!1;

    // Structs and vectors in the frame.
    Plain StoreFrameI32;
    StoreFrameI32 Plain;
    InStruct InStruct;
    Const StorePart!1;
    Step StoreFrameI32!1;
    LoadFrameI32 Step!1;
    Vector Vector;
    Const Vector;
    Vector Const;
    AddScaled LoadVector!1;
    AddScaled StoreVector!1;
    Const CopyBytes!3;

    // Step and branch, and compare with a length.
    Step Flag Back;
    Step Again.1 Back;
    Step Order.2 Back;
    LoadI32 IfLt!2 Back;
    Step LoadI32 IfLt.2 Back;
    Step LoadI32 IfLt!2 Back;
    Statement AddI32Imm Again.1 Back;
    Statement AddI32Imm LoadI32 IfLt.2 Back;
    Store AddI64Imm IfLtU.1 Back;
    LoadI32 Stride!1 StoreI32!2=1 AddI32Imm Round.1 Back;
    Step LoadI32 Order.2;
    Step LoadI32 Order.1;

    // Load and operate.
    Element Accumulate!1;
    Load Sum!1;
    Load AndImm!1;
    Step Element.2;
    Accumulate Narrow!1 StoreNarrow.2;
    LoadI32 LoadI32 Branch;
    LoadI32 LoadI32=1 Branch;
    LoadI32 AddI32Imm!1 StoreI32.2=1;
    LoadI32 Stride!1 StoreI32!2=1;
    LoadI64 Offset!1 StoreI64!2=1;
    Write LoadI32 AddI32Imm!1 StoreI32!2;
    OrImm AddI32Imm!1 Test!1;
    LoadStaticI32 AddI32Imm!1 StoreStaticI32.1;
    LoadStaticI64 AddI64Imm!1 StoreStaticI64.1;
    LoadElementI32 AddI32Imm!1 StoreElementI32!3=1;

    // Fields of fields, of structs in arrays, and of what pointers lead to.
    LoadI64 Load.1 Branch;
    LoadI64 LoadI32!1 Same!1;
    LoadI64 LoadI32.1 Sum!1;
    LoadI64 ElementAddress.1 Load.1;
    LoadElementI64 Element!1;
    Locate Access!1;
    Locate Load.1;
    Locate LoadI32;
    Index Load.1 EarlyExit;
    Index LoadI32.1 Sum;
    AddI32Imm Locate;
    Offset AddScaled;
    Offset AddScaled!2;
    ToU32 AddScaled!2;
    Offset AddScaled Access!1;
    AddI32Imm Locate Load.1;
    Const ElementAddress!2;
    Const SpanAddress!3;
    Const SpanAddress Access!1;
    Index AddI32Imm;
    Field Field=1;
    Store Store;
    StoreConstant StoreReference;
    LoadI32 LoadI32 StoreI32!2=1 StoreI32;
    Word Word=1 Word=1;
    StoreI32 StoreI32=1 StoreI32=1;
    StoreI64 StoreI64=1 StoreI64=1;

    // Floating point.
    Double Double;
    Double Double!1;
    Basic.1 Double;
    Basic.1 Double!1;
    Single Single;
    Single Single!1;
    Single.1 Single!1;
    Basic Unequal!2;
    Basic.1 Unequal!2;
    Basic StoreI64!2;
    Basic.1 StoreI64!2;
    Unequal.2 StoreI64!2;
    Single.1 StoreI32!2;
    Basic.1 Common;
    LoadI64 Double;
    LoadI64 Basic!1;
    LoadU32 Single!1;
    LoadU32 LoadU32 Single!1;
    LoadElementI64 Basic!1;
    LoadElementI64 LoadElementI64!1 Basic!1;
    I64ToF64 Double!1;
    Step I64ToF64!1;
    Const Unequal!1;
    LoadI64 LoadI64 Basic!1;
    LoadI64 LoadI64 Unequal!2;
    LoadI64 LoadI64 MulF64!1 Basic!1;
    LoadI64 LoadI64 MulF64!1 AddF64!1 StoreI64!2=1;
    Basic.1 Sqrt.1;
    Sqrt.1 Double.1;
    MulF64 MulF64 Basic!1;
    MulF64 AddF64!1 Double!1;
    AddF64.1 AddI32Imm Again.1 Back;
    Basic AddF64!1 AddI32Imm Round.1 Back;
    LoadElementI64 MulF64!1 AddF64!1 AddI32Imm Round.1 Back;

    // Calls and objects.
    Read Invoke;
    Step Invoke;
    Read Move Invoke;
    Plain Const Call;
    Plain Plain Plain;
    Double Call;
    Calculate Return;
    IdentityHash Return!1;
    CopyBytes ReturnVoid;
    FrameAddress Call;
    LoadI64 NullCheck.1;
    Common Flag.1 Jump;
    AddI32Imm Test.1 Jump;
    AndImm Flag!1 Jump;
    LoadI32 Flag.1 Flag;
    StoreConstant Const Return!1;
    Load Return!1;
    Move Move Move Call;
    NullCheck Call;
    NullCheck Start;
    NullCheck Move Call;
    LoadI64 NullCheck.1 Call;
    LoadI64 Element!1 Return!1;
    IsInstance Flag.1;
    IsInstance Flag!1;
    TypeFact Flag!1;
    LoadI64 IsInstance.1;
    Const NewArray!1;
    AddI32Imm New;
    StoreReference New;
    New Store;
    New Store.1;
    New Common;
    New Move.1;
    New Test;
    New Move.1 Plain Call;
    NewArray StoreReference.2;

    // Whole loops that fill, scan, search, sum and copy.
    Fill=1 Stride Round.1 Repeat;
    AddI32Imm Element.2 Order.1 Repeat;
    AddI32Imm Element.2 Order.2 Repeat;
    Element=1 Flag.1 AddI32Imm IfLt.1 Repeat;
    Element=1 IfEq.1 AddI32Imm IfLt.1 Repeat;
    Element=1 Accumulate!1 AddI32Imm Round.1 Repeat;

    // For `check`.
    CheckAccess Access;
    Move CheckAccess Access;
    Watch CheckAccess;
    Watch CheckAccess Checked;
    Move Watch CheckAccess;
    Plain Watch;
    Narrow Watch.2;
    Watch CheckForged;
    Watch CheckAccess LoadTag LoadI64;
    Watch Const CheckReference!2 LoadI64;
    CheckAccess Checked CheckAccess;
    WatchElement CheckForgedElement;
    CheckNarrowWrite StoreNarrow;
    CheckNarrowWrite StoreI32;
    CheckAccess LoadTag LoadI64;
    CheckAccess StoreI64 StoreTag;
    Const LoadTag!2;
    Const LoadTag!2 LoadI64;
    FrameAddress Const LoadTag!2;
    Const StoreTag!3;
    Const Const StoreTag!3;
    FrameAddress Const StoreTag!3;
    FrameAddress StackTag!1;
    Const CopyTags!3;
    Const CheckBytes!3;
    Const WatchBytes!2;
    Const CheckReference!2;
    Const CheckReference!2 LoadI64;
    Watch Const CheckReference!2;
    AddScaled Const CheckReference!2;
    AddScaled Const CheckReference!2 LoadElementI64;
    ObjectTag ElementAddress;
    ObjectTag AddI64Imm;
    Index Move;
    SpanAddress Move Watch;
    NarrowTag ToI32;
    PassTag Return;
    EndFrame Leave;
    New Born.1;
    Watch RequireWritten;
    Watch LoadMask;
    Watch RequireWritten LoadMask;
    MaskWork Masked;
}
