//! Superinstructions: the runs of operations that are executed with one dispatch.
//!
//! A row stands for every choice of one operation from each of its columns. `.1` after a column
//! says that its first input is the result of the instruction before, which then reaches it in a
//! register, and `.2` and `.3` say so of its second and third. With `!` for the dot, nothing else
//! needs that result, and it is not stored either. `Back` and `Repeat` are each an `Ending`.
//!
//! The rows were chosen from counts of the runs that many programs execute. No choice of rows can
//! change what a program does.

use super::operations::all::*;
use super::patterns::{Back, Candidate, Choice, Column, Pattern, Repeat, Sequence};
use super::registers::{Forwarded, NONE_FORWARDED, USED_UP, forwarded};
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

            #[cfg(test)]
            fn members() -> Vec<Op> {
                [$($member::members()),+].concat()
            }
        }
    )*};
}

macro_rules! sequences {
    ($($($column:ident $(.$input:literal)? $(!$used_up:literal)?)+;)*) => {
        pub const SEQUENCES: &[Sequence] =
            &[$(Sequence::of::<sequences!(@row $($column($($input)?; $($used_up)?))+)>()),*];
    };
    (@row) => { () };
    (@row Back(;)) => { Back };
    (@row Repeat(;)) => { Repeat };
    (@row $column:ident($($input:literal)?; $($used_up:literal)?) $($rest:tt)*) => {
        Column<
            $column,
            { NONE_FORWARDED $(| forwarded($input))? $(| forwarded($used_up) | USED_UP)? },
            sequences!(@row $($rest)*),
        >
    };
}

choices! {
    Load = LoadI32 | LoadI64 | LoadU8;
    Element = LoadElementI32 | LoadElementI64 | LoadElementU8 | LoadChar;
    Item = LoadElementI32 | LoadElementI64;
    Locate = ElementAddress | SpanAddress | MatrixAddress | AddScaled | AddI64;
    Store = StoreI32 | StoreI64 | StoreI8 | StoreReference;
    StoreElement = StoreElementI32 | StoreElementI64 | StoreElementI8 | StoreElementI16
        | StoreElementReference;
    StoreConstant = StoreI32Imm | StoreI64Imm | StoreElementI8Imm | StoreElementI32Imm;
    Write = Store | StoreElement | StoreConstant | StoreStaticI32;

    Step = AddI32Imm | AddI32 | AddI64Imm;
    Sum = Step | AddI64 | SubI32;
    Bitwise = And | AndImm | Or | Xor;
    Scale = MulI32 | MulI32Imm | MulI64Imm | ShlI32Imm | ShrI32Imm | ShrU32Imm;
    Integer = Sum | Bitwise | Scale;
    Wide = MulI64 | ShlI64Imm | ShrI64Imm | ShrU64Imm | OrImm | ToU32 | ToI32;
    Narrow = ToU8 | ToU16;
    StoreNarrow = StoreI8 | StoreI16;
    StoreNarrowElement = StoreElementI8 | StoreElementI16;
    Divide = RemI32Imm | DivI32Imm | RemU32 | RemI32 | RemI64Imm;
    Accumulate = AddI32 | AddI64 | Xor;

    Basic = AddF64 | SubF64 | MulF64;
    Double = Basic | DivF64 | AddF64Imm | SubF64Imm | MulF64Imm;
    Single = AddF32 | SubF32 | MulF32 | MulF32Imm;
    Unequal = SubF64 | DivF64 | SubF32 | DivF32;
    Convert = Sqrt | Abs | NegF64 | F64ToF32 | F32ToF64 | F64ToI32 | F64ToI64 | DivF64Imm
        | DivF32 | AddF32Imm;
    FloatBranch = IfLtF64 | IfGtF64 | IfLeUF64 | IfGeUF64 | IfLeF64Imm | IfLtF64Imm
        | IfGtUF64Imm | IfLeUF64Imm;

    Order = IfLt | IfLe | IfLtU | IfLeU;
    Flag = IfEqImm | IfNeImm;
    Test = Flag | IfLtImm | IfGeImm | IfLtUImm | IfGeUImm;
    Branch = Order | IfEq | IfNe | Test;
    // The branch that closes a loop.
    Again = IfLt | IfLe | IfLtU | IfLtImm | IfGeImm | IfNeImm;
    // A branch around what follows, as in `if (x < 0) return`.
    EarlyExit = Flag | IfLtImm | IfGeImm | IfLt | IfLe | IfLeU | IfNe;
    Invoke = Call | CallVirtual | CallDelegate;
    Leave = Jump | Return | ReturnVoid;

    Read = Move | Const | LoadI32 | LoadI64 | Item | LoadStaticI32 | LoadStaticI64;
    Value = Read | LoadU8 | LoadElementU8 | LoadChar | Integer;
    // What statements usually begin and end with.
    Start = Read | LoadElementU8 | LoadChar | AddI32Imm | AddI32 | MulI32Imm | AndImm
        | ElementAddress;
    Statement = Write | Move | Accumulate | AddI32Imm | AddI64Imm | ShrI64Imm | ShrI32Imm
        | MulI32Imm | AddF64 | Select;

    Fill = StoreElementI32 | StoreElementI8 | StoreElementI8Imm | StoreElementI32Imm;
    Stride = AddI32Imm | AddI32;
    Round = IfLt | IfLe | IfLtImm;

    Access = Load | LoadU32 | LoadU16 | Store | StoreI16;

    Multiply = MulI32Imm | MulI64Imm;
    Mix = AddI32Imm | AddI64Imm | AddI32 | Xor;
    Scramble = ShrU32Imm | ShrU64Imm | RotateI32Imm | RotateI64Imm;
    Plain = Move | Const;
    InStruct = LoadFrameI32 | StoreFrameI32 | ZeroSlots;
    Vector = LoadVector | CopyVector | ConstVector | Lanes;
    Offset = AddI32 | AddI64 | AddI64Imm;
    Comparison = IsEq | IsNe | IsLt | IsLe | IsEqImm | IsNeImm;
}

sequences! {
    // A float operand that is still in its register.
    Double.1; Single.1; Unequal.2; Convert.1; FloatBranch.1;

    // Any two common operations, and the same where the second takes the result of the first.
    Value Value;
    Value Branch;
    Value Write;
    Value Leave;
    Value ElementAddress;
    Write Start;
    Write Leave;
    EarlyExit Start;
    EarlyExit Leave;
    EarlyExit EarlyExit;
    LoadI64 Load.1;
    LoadI64 Load!1;
    LoadI64 Element.1;
    LoadI64 Element!1;
    LoadElementI64 Element!1;
    Integer Integer!1;
    Sum Sum.1;
    Integer Test!1;
    Step Test.1;
    Sum Order.1;
    Sum Order.2;
    Load Order.1;
    Load Order.2;
    Load Order!2;
    Element Order.1;
    Element Order.2;
    Load Test.1;
    Load Test!1;
    Element Test.1;
    Element Test!1;
    Integer Wide!1;
    Wide Sum!1;
    Wide Bitwise!1;
    Wide Wide;
    Bitwise Wide;
    Sum Divide!1;
    LoadI32 Divide!2;
    Divide Flag!1;
    Divide Start;
    Narrow Switch!1;

    Select Value;
    Value Select;
    Comparison Select!1;
    Sum Select!2;
    Sum Select!3;
    Scale Mix!1 Select!2;
    Comparison Return!1;
    Sum Return!1;
    Accumulate Accumulate!1 Return!1;
    Sum Store.2;
    Sum Store!2;
    AddI32Imm Test.1 AddI32Imm;

    // Hashes and generators of random numbers.
    Multiply Mix!1 Scramble.1;
    Mix Scramble.1;
    Mix Scramble!1;
    Scramble Mix!1;
    Scramble Multiply!1;
    LoadU32 Accumulate!1;
    ToU32 MulI64!1 AddI64!1;

    // Structs and vectors in the frame.
    Plain InStruct;
    InStruct Plain;
    InStruct InStruct;
    Vector Vector;
    Const Vector;
    Vector Const;
    Vector AddI64Imm;
    AddScaled LoadVector!1;
    AddScaled StoreVector!1;

    // Step and branch, and compare with a length.
    Step Flag Back;
    Step Again.1 Back;
    Step Order.2 Back;
    Step LoadI32 IfLt.2 Back;
    Statement AddI32Imm Again.1 Back;
    Statement AddI32Imm Flag Back;
    Statement AddI32Imm LoadI32 IfLt.2 Back;
    Write AddI32 IfLt.1 Back;
    Write AddI32 IfLe.1 Back;
    Accumulate AddI64Imm IfLtU.1 Back;
    Store AddI64Imm IfLtU.1 Back;
    Step LoadI32 Order.2;
    Step LoadI32 Order.1;
    AddI32Imm Element.2 Order;

    // Load and operate.
    Item LoadElementI64 Item!1;
    Element Accumulate!1;
    Load Sum!1;
    Integer Element.2;
    LoadI32 Element!2;
    Element Narrow!1;
    Accumulate ToU32;
    Accumulate Narrow!1 StoreNarrow.2;
    Accumulate Accumulate!1 StoreNarrow.2;
    Accumulate Narrow!1 StoreNarrowElement.3;
    LoadU8 Accumulate!1 Accumulate;
    LoadU8 Accumulate!1 Accumulate.1;
    LoadI32 LoadI32 Branch;
    LoadI32 AddI32Imm!1 StoreI32.2;
    LoadStaticI32 AddI32Imm!1 StoreStaticI32.1;
    LoadStaticI64 AddI64Imm!1 StoreStaticI64.1;
    LoadElementI32 AddI32Imm!1 StoreElementI32.3;

    // Fields of fields, of structs in arrays, and of what pointers lead to.
    LoadI64 Load.1 Branch;
    LoadI64 Element.1 Flag.1;
    LoadI64 ElementAddress.1 Load.1;
    Locate Access!1;
    Locate Load.1;
    Locate LoadI32;
    Locate Load.1 EarlyExit;
    Locate LoadI32.1 Sum;
    AddI32Imm Locate;
    Offset AddScaled;
    Offset AddScaled Access!1;
    AddI32Imm Locate Load.1;
    Const SpanAddress;
    Const SpanAddress Access!1;
    ElementAddress AddI32Imm;
    ElementAddress AddI32Imm ElementAddress AddI32Imm;
    Store Store;
    StoreConstant StoreReference;
    LoadU32 LoadU32;
    LoadI32 LoadI32 StoreI32 StoreI32;
    LoadI64 LoadI64 StoreI64 StoreI64;
    LoadI64 LoadI64 LoadI64;
    StoreI64 StoreI64 StoreI64;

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
    Single StoreI32!2;
    Basic.1 Read;
    Basic.1 FloatBranch.1;
    Basic.1 Sqrt.1;
    LoadI64 Double;
    LoadI64 Basic.1;
    LoadI64 Basic!1;
    LoadU32 Single!1;
    LoadU32 LoadU32 Single!1;
    Single.1 Single!1 StoreI32!2;
    LoadElementI64 Basic!1;
    LoadElementI64 LoadElementI64 LoadElementI64!1 Basic!1;
    I64ToF64 Double!1;
    Const Unequal!1;
    LoadI64 LoadI64 Basic!1;
    LoadI64 LoadI64 Unequal!2;
    LoadI64 LoadI64 MulF64!1 Basic!1;
    MulF64.1 SubF64!2 StoreI64!2;
    LoadI64 LoadI64 MulF64!1 AddF64!1 StoreI64!2;
    AddF64.1 AddF64Imm!1 Sqrt.1;
    Sqrt.1 Double.1;
    Basic Basic Basic;
    MulF64 MulF64 Basic!1;
    MulF64.1 Basic!1 StoreI64!2;
    LoadI64 MulF64!1 Basic!1;
    LoadU32 MulF32!1 Single!1;
    LoadElementI64 MulF64!1 AddF64!1;
    AddF64.1 AddI32Imm Again.1 Back;
    MulF64 AddF64!1 AddI32Imm Again.1 Back;
    AddF64.1 AddI32Imm LoadI32 IfLt.2 Back;
    LoadElementI64 MulF64!1 AddF64!1 AddI32Imm Round.1 Back;

    // Calls and objects.
    Value Invoke;
    Read Move Invoke;
    Move Move Move;
    Double Call;
    Calculate Return;
    IdentityHash Return!1;
    LoadI64 NullCheck.1;
    Read Flag.1 Leave;
    LoadI32 Flag.1 Flag;
    Store StoreConstant;
    StoreConstant Const Return!1;
    Load Return!1;
    Move Move Move Call;
    NullCheck Call;
    NullCheck Start;
    NullCheck Move Call;
    LoadI64 NullCheck.1 Call;
    LoadI64 Element!1 Return!1;
    IsInstance Flag.1;
    LoadI64 IsInstance!1 Flag.1;
    Const NewArray!1;
    AddI32Imm New;
    New Store;
    New Start;
    New Test;
    New Move Call;
    NewArray StoreReference.2;

    // Whole loops that fill, scan, search, sum and copy.
    Fill Stride Round.1 Repeat;
    AddI32Imm Element.2 Order.1 Repeat;
    AddI32Imm Element.2 Order.2 Repeat;
    Element Flag.1 AddI32Imm IfLt.1 Repeat;
    Element IfEq.1 AddI32Imm IfLt.1 Repeat;
    Element Accumulate!1 AddI32Imm Round.1 Repeat;

    // For `check`.
    CheckAccess Access;
    Move CheckAccess Access;
    Const CheckReference;
    Const CheckReference LoadI64;
    AddScaled Const CheckReference;
    AddScaled Const CheckReference LoadElementI64;
    ObjectTag ElementAddress;
    SpanAddress Move;
    New Born;
}
