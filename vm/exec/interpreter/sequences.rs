//! Superinstructions: the runs of operations that are executed with one dispatch.
//!
//! A row stands for every choice of one operation from each of its columns. `.B` after a column
//! says that operand `b` is the result of the instruction before, which then reaches it in a
//! register. The rows were chosen from counts of the runs that many programs execute. No choice of
//! rows can change what a program does.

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

            #[cfg(test)]
            fn members() -> Vec<Op> {
                [$($member::members()),+].concat()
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
    Item = LoadElementI32 | LoadElementI64;
    Locate = ElementAddress | SpanAddress | MatrixAddress | AddScaled | AddI64;
    Store = StoreI32 | StoreI64 | StoreI8 | StoreReference;
    StoreElement = StoreElementI32 | StoreElementI64 | StoreElementI8 | StoreElementI16 | StoreElementReference;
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
    Convert = Sqrt | Abs | NegF64 | F64ToF32 | F32ToF64 | F64ToI32 | F64ToI64 | DivF64Imm | DivF32 | AddF32Imm;
    FloatBranch = IfLtF64 | IfGtF64 | IfLeUF64 | IfGeUF64 | IfLeF64Imm | IfLtF64Imm | IfGtUF64Imm | IfLeUF64Imm;

    Order = IfLt | IfLe | IfLtU | IfLeU;
    Flag = IfEqImm | IfNeImm;
    Test = Flag | IfLtImm | IfGeImm | IfLtUImm | IfGeUImm;
    Branch = Order | IfEq | IfNe | Test;
    Again = IfLt | IfLe | IfLtU | IfLtImm | IfGeImm | IfNeImm;
    Guard = Flag | IfLtImm | IfGeImm | IfLt | IfLe | IfLeU | IfNe;
    Invoke = Call | CallVirtual | CallDelegate;
    Leave = Jump | Return | ReturnVoid;

    Read = Move | Const | LoadI32 | LoadI64 | Item | LoadStaticI32 | LoadStaticI64;
    Value = Read | LoadU8 | LoadElementU8 | LoadChar | Integer;
    // What statements usually begin and end with.
    Start = Read | LoadElementU8 | LoadChar | AddI32Imm | AddI32 | MulI32Imm | AndImm | ElementAddress;
    Statement = Write | Move | Accumulate | AddI32Imm | AddI64Imm | ShrI64Imm | ShrI32Imm | MulI32Imm | AddF64;

    Access = Load | LoadU32 | Store;
}

sequences! {
    // A float operand that is still in its register.
    Double.B; Single.B; Unequal.C; Convert.B; FloatBranch.B;

    // Any two common operations, and the same where the second takes the result of the first.
    Value Value;
    Value Branch;
    Value Write;
    Value Leave;
    Value ElementAddress;
    Write Start;
    Write Leave;
    Guard Start;
    Guard Leave;
    Guard Guard;
    LoadI64 Load.B;
    LoadI64 Element.B;
    LoadElementI64 Element.B;
    Integer Integer.B;
    Integer Test.B;
    Load Test.B;
    Element Test.B;
    Integer Wide.B;
    Wide Sum.B;
    Wide Bitwise.B;
    Wide Wide;
    Sum Divide.B;
    LoadI32 Divide.C;
    Divide Flag.B;
    Divide Start;
    Narrow Switch.B;

    // Step and branch, and compare with a length.
    Statement AddI32Imm Again.B;
    Statement AddI32Imm Flag;
    Statement AddI32Imm LoadI32 IfLt.C;
    Write AddI32 IfLt.B;
    Write AddI32 IfLe.B;
    Accumulate AddI64Imm IfLtU.B;
    Store AddI64Imm IfLtU.B;
    Step LoadI32 Order.C;
    Step LoadI32 Order.B;
    AddI32Imm Element.C Order;

    // Load and operate.
    Item LoadElementI64 Item.B;
    Element Accumulate.B;
    Element Narrow.B;
    Accumulate ToU32;
    Accumulate Narrow.B StoreNarrow.C;
    Accumulate Narrow.B StoreNarrowElement.D;
    LoadU8 Accumulate.B Accumulate;
    LoadI32 AddI32Imm.B StoreI32.C;
    LoadStaticI32 AddI32Imm.B StoreStaticI32.B;
    LoadStaticI64 AddI64Imm.B StoreStaticI64.B;
    LoadElementI32 AddI32Imm.B StoreElementI32.D;

    // Fields of fields, of structs in arrays, and of what pointers lead to.
    LoadI64 Load.B Branch;
    LoadI64 Element.B Flag.B;
    LoadI64 ElementAddress.B Load.B;
    Locate Access.B;
    Locate LoadI32;
    Locate Load.B Guard;
    Locate LoadI32.B Sum;
    AddI32Imm Locate;
    AddI32Imm Locate Load.B;
    Const SpanAddress;
    Const SpanAddress Access.B;
    ElementAddress AddI32Imm;
    Store Store;
    LoadU32 LoadU32;
    LoadI32 LoadI32 StoreI32 StoreI32;
    LoadI64 LoadI64 LoadI64;
    StoreI64 StoreI64 StoreI64;

    // Floating point.
    Double Double;
    Double Double.B;
    Basic.B Double;
    Basic.B Double.B;
    Single Single;
    Single Single.B;
    Single.B Single.B;
    Basic Unequal.C;
    Basic.B Unequal.C;
    Basic StoreI64.C;
    Basic.B StoreI64.C;
    Unequal.C StoreI64.C;
    Single.B StoreI32.C;
    Basic.B Read;
    Basic.B FloatBranch.B;
    Basic.B Sqrt.B;
    LoadI64 Double;
    LoadI64 Basic.B;
    LoadU32 Single.B;
    LoadElementI64 Basic.B;
    I64ToF64 Double.B;
    Const Unequal.B;
    LoadI64 LoadI64 Basic.B;
    LoadI64 LoadI64 Unequal.C;
    Basic Basic Basic;
    MulF64 MulF64 Basic.B;
    MulF64.B Basic.B StoreI64.C;
    LoadI64 MulF64.B Basic.B;
    LoadU32 MulF32.B Single.B;
    LoadElementI64 MulF64.B AddF64.B;
    AddF64.B AddI32Imm Again.B;
    MulF64 AddF64.B AddI32Imm Again.B;
    AddF64.B AddI32Imm LoadI32 IfLt.C;

    // Calls and objects.
    Value Invoke;
    Read Move Invoke;
    Move Move Move;
    Move Move Move Call;
    NullCheck Call;
    NullCheck Start;
    NullCheck Move Call;
    LoadI64 NullCheck.B Call;
    LoadI64 Element.B Return.B;
    IsInstance Flag.B;
    AddI32Imm New;
    New Store;
    New Start;
    New Test;
    New Move Call;
    NewArray StoreReference.C;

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
