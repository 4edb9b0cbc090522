//! Superinstructions: the runs of operations that are executed with one dispatch.
//!
//! A row stands for every choice of one operation from each of its columns. `.B` after a column says that operand
//! `b` is the result of the instruction before, which then reaches it in a register. The rows were chosen from
//! counts of the runs that many programs execute. No choice of rows can change what a program does.

use super::fusion::{Candidate, Column, Family, Pattern, Sequence};
use super::operations::*;
use super::registers::{Link, link};
use super::threading::{Handler, Run};
use crate::lower::bytecode::Op;

macro_rules! families {
    ($($family:ident = $($member:ident)|+;)*) => {$(
        struct $family;

        impl Family for $family {
            #[inline(always)]
            fn select<Before: Run, const LINK: Link, Rest: Pattern>(op: Op, rest: &[Candidate]) -> Option<Handler> {
                $(if let found @ Some(_) = $member::select::<Before, LINK, Rest>(op, rest) {
                    return found;
                })+
                None
            }
        }
    )*};
}

macro_rules! sequences {
    ($($($column:ident $(.$link:ident)?)+;)*) => {
        pub const SEQUENCES: &[Sequence] = &[$(Sequence::of::<sequences!(@row $($column($($link)*))+)>()),*];
    };
    (@row) => { () };
    (@row $column:ident($($link:ident)*) $($rest:tt)*) => {
        Column<$column, { link::NONE $(| link::$link)* }, sequences!(@row $($rest)*)>
    };
}

families! {
    Load = LoadI32 | LoadI64 | LoadU8;
    Element = LoadElementI32 | LoadElementI64 | LoadElementU8 | LoadChar;
    Static = LoadStaticI32 | LoadStaticI64;
    Locate = ElementAddress | SpanAddress | MatrixAddress | AddScaled | AddI64;
    Store = StoreI32 | StoreI64 | StoreI8 | StoreReference;
    StoreElement = StoreElementI32 | StoreElementI64 | StoreElementI8 | StoreElementI16 | StoreElementReference;
    StoreConstant = StoreI32Imm | StoreI64Imm | StoreElementI8Imm | StoreElementI32Imm;

    Step = AddI32Imm | AddI32 | AddI64Imm;
    Sum = Step | AddI64 | SubI32;
    Bitwise = And | AndImm | Or | Xor;
    Scale = MulI32 | MulI32Imm | MulI64Imm | ShlI32Imm | ShrI32Imm | ShrU32Imm;
    Integer = Sum | Bitwise | Scale;
    Wide = MulI64 | ShlI64Imm | ShrI64Imm | ShrU64Imm | ToU32 | ToU8 | ToI32;
    Divide = RemI32Imm | DivI32Imm | RemU32 | RemI32 | RemI64Imm;

    Double = AddF64 | SubF64 | MulF64 | DivF64 | AddF64Imm | MulF64Imm;
    Single = AddF32 | SubF32 | MulF32 | DivF32 | MulF32Imm;
    Unequal = SubF64 | DivF64 | SubF32 | DivF32;
    Round = Sqrt | Abs | NegF64 | F64ToF32 | F32ToF64 | F64ToI32 | F64ToI64 | SubF64Imm | DivF64Imm | AddF32Imm;
    FloatBranch = IfLtF64 | IfGtF64 | IfLeUF64 | IfGeUF64 | IfLeF64Imm | IfLtF64Imm | IfGtUF64Imm | IfLeUF64Imm | IfGeUF64Imm;

    Order = IfLt | IfLe | IfLtU | IfLeU;
    Match = IfEq | IfNe;
    Flag = IfEqImm | IfNeImm;
    Bound = IfLtImm | IfGeImm;
    Test = Flag | Bound | IfLtUImm | IfGeUImm;
    Branch = Order | Match | Test;
    Again = IfLt | IfLe | IfLtImm | IfGeImm | IfNeImm | IfLtU;
    Invoke = Call | CallVirtual | CallDelegate;
    Leave = Jump | Return | ReturnVoid;

    Read = Move | Const | LoadI32 | LoadI64 | LoadElementI32 | LoadElementI64 | Static;
    Value = Read | LoadU8 | LoadElementU8 | LoadChar | Integer;
    Write = Store | StoreElement | StoreConstant | StoreStaticI32;
    Statement = Write | Move | AddI32 | AddI32Imm | AddI64 | Xor | AddF64 | AddF32;
    Start = Read | LoadElementU8 | LoadChar | AddI32Imm | AddI32 | MulI32Imm | AndImm | ElementAddress | SpanAddress;
    Decided = Flag | Bound | Order | Match;
}

sequences! {
    // A float operand that is still in its register.
    Double.B; Single.B; Unequal.C; Round.B; FloatBranch.B;

    // Any two common operations.
    Value Value;
    Value Branch;
    Value Write;
    Value Leave;
    Value ElementAddress;
    Write Start;
    Write Leave;
    Decided Start;
    Decided Leave;
    Decided Decided;
    Load Load.B;
    Load Element.B;
    Element Element.B;
    Integer Integer.B;
    Integer Test.B;
    Load Test.B;
    Element Test.B;
    Integer Wide.B;
    Wide Integer.B;
    Wide Write;
    Sum Divide.B;
    LoadI32 Divide.C;
    Divide Flag.B;
    Divide Start;

    // Step and branch, and compare with a length.
    Statement AddI32Imm Again.B;
    Step LoadI32 Order.C;
    Step LoadI32 Order.B;
    Statement Step LoadI32 IfLt.C;
    Step Element.C Order;
    AddI64Imm AddI32Imm Again;

    // Fields of fields, of structs in arrays, and of what pointers lead to.
    LoadI64 Load.B Branch;
    LoadI64 Element.B Flag.B;
    LoadI64 ElementAddress.B Load.B;
    Locate Load.B;
    Locate LoadU32.B;
    Locate Store.B;
    Locate Load.B Branch;
    Locate LoadI32.B Sum;
    LoadI32 AddI32Imm.B StoreI32.C;
    LoadStaticI32 AddI32Imm.B StoreStaticI32.B;
    LoadStaticI64 AddI64Imm.B StoreStaticI64.B;
    LoadElementI32 AddI32Imm.B StoreElementI32.D;
    Store Store;
    Store Store Store;
    LoadI32 LoadI32 Store Store;
    LoadI64 LoadI64 LoadI64;

    // Floating point.
    Double Double;
    Double Double.B;
    Double.B Double;
    Double.B Double.B;
    Single Single;
    Single Single.B;
    Single.B Single.B;
    Double Unequal.C;
    Double.B Unequal.C;
    Double StoreI64.C;
    Double.B StoreI64.C;
    Unequal.C StoreI64.C;
    Single.B StoreI32.C;
    Double.B Start;
    Single.B Start;
    Double.B FloatBranch.B;
    LoadI64 Double.B;
    LoadU32 Single.B;
    LoadElementI64 Double.B;
    LoadI64 LoadI64 Double.B;
    LoadI64 LoadI64 Unequal.C;
    MulF64 MulF64 Double.B;
    LoadI64 MulF64.B Double.B;
    LoadElementI64 MulF64.B AddF64.B;
    LoadU32 MulF32.B Single.B;
    I64ToF64 Double.B;
    Double.B AddI32Imm Again.B;
    Double.B AddI32Imm LoadI32 IfLt.C;

    // Calls and objects.
    Value Invoke;
    Read Move Invoke;
    Move Move Move Call;
    Move Move Move;
    NullCheck Call;
    NullCheck Start;
    NullCheck Move Call;
    LoadI64 NullCheck.B Call;
    LoadI64 Element.B Return.B;
    IsInstance Flag.B;
    New Store;
    New Start;
    New Move Call;
}
