//! Every operation of the bytecode, each written once.
//!
//! `a` is the destination slot, or a jump's distance. `b`, `c` and `d` are source slots. `d` and `e` together are
//! the wide immediate. A slot is a byte offset from the frame's start, and holds 8 bytes: an `int32` is kept
//! sign-extended, so both integer widths share comparisons and bitwise operations.

/// Hands the table to `$next`, after any arguments.
macro_rules! with_operations {
    ($next:ident $($arguments:tt)*) => { $next! {
        $($arguments)*
        // a = b op c. Each also has an `Imm` form, with the immediate for c.
        binary {
            AddI32(b: i32, c: i32) b.wrapping_add(c);
            SubI32(b: i32, c: i32) b.wrapping_sub(c);
            MulI32(b: i32, c: i32) b.wrapping_mul(c);
            ShlI32(b: i32, c: u32) b.wrapping_shl(c);
            ShrI32(b: i32, c: u32) b.wrapping_shr(c);
            ShrU32(b: u32, c: u32) b.wrapping_shr(c);
            AddI64(b: i64, c: i64) b.wrapping_add(c);
            SubI64(b: i64, c: i64) b.wrapping_sub(c);
            MulI64(b: i64, c: i64) b.wrapping_mul(c);
            ShlI64(b: i64, c: u32) b.wrapping_shl(c);
            ShrI64(b: i64, c: u32) b.wrapping_shr(c);
            ShrU64(b: u64, c: u32) b.wrapping_shr(c);
            And(b: u64, c: u64) b & c;
            Or(b: u64, c: u64) b | c;
            Xor(b: u64, c: u64) b ^ c;
            AddF32(b: f32, c: f32) b + c;
            SubF32(b: f32, c: f32) b - c;
            MulF32(b: f32, c: f32) b * c;
            DivF32(b: f32, c: f32) b / c;
            RemF32(b: f32, c: f32) b % c;
            AddF64(b: f64, c: f64) b + c;
            SubF64(b: f64, c: f64) b - c;
            MulF64(b: f64, c: f64) b * c;
            DivF64(b: f64, c: f64) b / c;
            RemF64(b: f64, c: f64) b % c;
        }
        // The same, but `None` throws.
        checked_binary {
            DivI32(b: i32, c: i32) b.checked_div(c);
            DivU32(b: u32, c: u32) b.checked_div(c);
            RemI32(b: i32, c: i32) b.checked_rem(c);
            RemU32(b: u32, c: u32) b.checked_rem(c);
            DivI64(b: i64, c: i64) b.checked_div(c);
            DivU64(b: u64, c: u64) b.checked_div(c);
            RemI64(b: i64, c: i64) b.checked_rem(c);
            RemU64(b: u64, c: u64) b.checked_rem(c);
            CheckedAddI32(b: i32, c: i32) b.checked_add(c);
            CheckedAddU32(b: u32, c: u32) b.checked_add(c);
            CheckedSubI32(b: i32, c: i32) b.checked_sub(c);
            CheckedSubU32(b: u32, c: u32) b.checked_sub(c);
            CheckedMulI32(b: i32, c: i32) b.checked_mul(c);
            CheckedMulU32(b: u32, c: u32) b.checked_mul(c);
            CheckedAddI64(b: i64, c: i64) b.checked_add(c);
            CheckedAddU64(b: u64, c: u64) b.checked_add(c);
            CheckedSubI64(b: i64, c: i64) b.checked_sub(c);
            CheckedSubU64(b: u64, c: u64) b.checked_sub(c);
            CheckedMulI64(b: i64, c: i64) b.checked_mul(c);
            CheckedMulU64(b: u64, c: u64) b.checked_mul(c);
        }
        // a = op b. Rust's float-to-integer casts saturate, as .NET's do.
        unary {
            NegI32(b: i32) b.wrapping_neg();
            NegI64(b: i64) b.wrapping_neg();
            NegF32(b: f32) -b;
            NegF64(b: f64) -b;
            Not(b: u64) !b;
            ToI8(b: i64) i64::from(b as i8);
            ToU8(b: i64) i64::from(b as u8);
            ToI16(b: i64) i64::from(b as i16);
            ToU16(b: i64) i64::from(b as u16);
            ToI32(b: i32) b;
            ToU32(b: u32) u64::from(b);
            I64ToF32(b: i64) b as f32;
            I64ToF64(b: i64) b as f64;
            U64ToF32(b: u64) b as f32;
            U64ToF64(b: u64) b as f64;
            F32ToF64(b: f32) f64::from(b);
            F64ToF32(b: f64) b as f32;
            F64ToI32(b: f64) b as i32;
            F64ToU32(b: f64) b as u32;
            F64ToI64(b: f64) b as i64;
            F64ToU64(b: f64) b as u64;
            Sqrt(b: f64) b.sqrt();
            Abs(b: f64) b.abs();
            Floor(b: f64) b.floor();
            Ceiling(b: f64) b.ceil();
            PopCount(b: u64) b.count_ones();
            LeadingZeros(b: u64) b.leading_zeros();
            TrailingZeros(b: u64) b.trailing_zeros();
        }
        // The same, but `None` throws `OverflowException`.
        checked_unary {
            CheckedToI8(b: i64) i8::try_from(b).ok().map(i64::from);
            CheckedToU8(b: i64) u8::try_from(b).ok().map(i64::from);
            CheckedToI16(b: i64) i16::try_from(b).ok().map(i64::from);
            CheckedToU16(b: i64) u16::try_from(b).ok().map(i64::from);
            CheckedToI32(b: i64) i32::try_from(b).ok();
            CheckedToU32(b: i64) u32::try_from(b).ok();
            CheckedSign(b: i64) u64::try_from(b).ok();
            CheckedF64ToI64(b: f64) (i64::MIN as f64..-(i64::MIN as f64)).contains(&b).then_some(b as i64);
            CheckedF64ToU64(b: f64) (b > -1.0 && b < u64::MAX as f64).then_some(b as u64);
            CheckedFiniteF32(b: f32) b.is_finite().then_some(b);
            CheckedFiniteF64(b: f64) b.is_finite().then_some(b);
        }
        // The test, the one that holds when it does not, and the one with its operands exchanged.
        // Each has the forms `Is` (a = the answer) and `If` (jump by a), and their `Imm` forms.
        comparison {
            Eq Ne Eq(b: u64, c: u64) b == c;
            Ne Eq Ne(b: u64, c: u64) b != c;
            Lt Ge Gt(b: i64, c: i64) b < c;
            Le Gt Ge(b: i64, c: i64) b <= c;
            Gt Le Lt(b: i64, c: i64) b > c;
            Ge Lt Le(b: i64, c: i64) b >= c;
            LtU GeU GtU(b: u64, c: u64) b < c;
            LeU GtU GeU(b: u64, c: u64) b <= c;
            GtU LeU LtU(b: u64, c: u64) b > c;
            GeU LtU LeU(b: u64, c: u64) b >= c;
            EqF32 NeF32 EqF32(b: f32, c: f32) b == c;
            NeF32 EqF32 NeF32(b: f32, c: f32) b != c;
            LtF32 GeUF32 GtF32(b: f32, c: f32) b < c;
            LeF32 GtUF32 GeF32(b: f32, c: f32) b <= c;
            GtF32 LeUF32 LtF32(b: f32, c: f32) b > c;
            GeF32 LtUF32 LeF32(b: f32, c: f32) b >= c;
            LtUF32 GeF32 GtUF32(b: f32, c: f32) !b.ge(&c);
            LeUF32 GtF32 GeUF32(b: f32, c: f32) !b.gt(&c);
            GtUF32 LeF32 LtUF32(b: f32, c: f32) !b.le(&c);
            GeUF32 LtF32 LeUF32(b: f32, c: f32) !b.lt(&c);
            EqF64 NeF64 EqF64(b: f64, c: f64) b == c;
            NeF64 EqF64 NeF64(b: f64, c: f64) b != c;
            LtF64 GeUF64 GtF64(b: f64, c: f64) b < c;
            LeF64 GtUF64 GeF64(b: f64, c: f64) b <= c;
            GtF64 LeUF64 LtF64(b: f64, c: f64) b > c;
            GeF64 LtUF64 LeF64(b: f64, c: f64) b >= c;
            LtUF64 GeF64 GtUF64(b: f64, c: f64) !b.ge(&c);
            LeUF64 GtF64 GeUF64(b: f64, c: f64) !b.gt(&c);
            GtUF64 LeF64 LtUF64(b: f64, c: f64) !b.le(&c);
            GeUF64 LtF64 LeUF64(b: f64, c: f64) !b.lt(&c);
        }
        // What is read, and the scalars that are read so.
        // `Load`: a = [b + d]. `LoadFrame`: a = the bytes at slot b. `LoadStatic`: a = [immediate].
        // `LoadElement`: a = b[c].
        load {
            I8 i8: I1;
            U8 u8: U1;
            I16 i16: I2;
            U16 u16: U2;
            I32 i32: I4;
            U32 u32: R4;
            I64 i64: I8 R8 Reference ByRef;
        }
        // `Store`: [b + d] = c. `StoreFrame`: the bytes at slot a = b. `StoreStatic`: [immediate] = b.
        // `StoreElement`: b[c] = d. `Store` and `StoreElement` have `Imm` forms, with the value in e.
        store {
            I8 u8: I1 U1;
            I16 u16: I2 U2;
            I32 u32: I4 R4;
            I64 u64: I8 R8 Reference ByRef;
        }
        // Operations that the dispatch loop defines one by one.
        handled {
            Nop Pure;
            /// a = b
            Move Pure;
            /// a = immediate
            Const Pure;
            /// a = b + c * e
            AddScaled Pure;
            /// a = the address of slot b
            FrameAddress Pure;
            /// a = the handler's argument d
            Receive Acts;
            /// An IL instruction starts here, with stack number d. The loop stops if c is set or it is single-stepping.
            Step Collects;

            Jump Acts;
            /// Takes jump number b of the d that follow, or else the one after them.
            Switch Acts;

            /// Fails as a load from b would.
            NullCheck Faults;
            /// [b + d] = c, with the write barrier
            StoreReference Faults;
            /// b[c] = d, with the write barrier
            StoreElementReference Faults;
            /// Throws unless b[c] exists and may hold d.
            CheckElement Faults;
            /// a = the address of b[c], whose size is e
            ElementAddress Faults;
            /// a = the address of b[c, d], whose size is e
            MatrixAddress Faults;
            /// a = d * length + (c - lower bound), in dimension e & 0xFF of b, whose rank is e >> 8
            Dimension Faults;
            /// a = b + c * e, if c is below the length d
            SpanAddress Faults;
            /// a = character c of string b
            LoadChar Faults;

            /// The e bytes at slot a = those at slot b
            CopyFrame Pure;
            /// The e bytes at slot a = 0
            ZeroFrame Pure;
            /// The e bytes at slot a = [b + d]
            LoadBlock Faults;
            /// [b + d] = the e bytes at slot c
            StoreBlock Faults;
            /// The same, with the write barrier
            StoreBlockReferences Faults;
            /// The e bytes at [b + d] = 0
            ZeroBlock Faults;
            /// The d bytes at [b] = those at [c], with the write barrier
            CopyBytes Faults;
            /// The d bytes at [b] = c
            FillBytes Faults;

            /// a = a new object of e bytes, with method table number d
            New Collects;
            /// a = a new array of b elements of e bytes, with method table number d
            NewArray Collects;
            /// a = b if row d accepts its type, else null
            IsInstance Faults;
            /// Throws unless b is null or row d accepts its type.
            Cast Faults;
            /// Throws unless row d accepts the type of b.
            Require Faults;
            /// a = one less than what row d has for the type of b
            TypeFact Faults;
            /// a = the `Type` of b, which row d has
            TypeOf Faults;

            /// a = the result of the code at c, for function d. The callee's frame starts at slot b.
            Call Collects;
            /// The same, for what row d has for the type of the first argument.
            CallVirtual Collects;
            /// The same, for the function pointer in slot c.
            CallIndirect Collects;
            /// The same, for the delegate that is the first argument.
            CallDelegate Collects;
            /// Replaces this frame with the d bytes at slot b, and goes to the function pointer in slot c.
            TailCall Collects;
            /// Returns b.
            Return Acts;
            ReturnVoid Acts;
            /// Returns the e bytes at slot b.
            ReturnBlock Acts;

            // The rest are for `check`. A tag says where a pointer came from, and is kept in a slot of its own.
            /// a = the tag for pointers into object b
            ObjectTag Acts;
            /// a = tag c, or a new one if that is zero, for stack origin d at address b
            StackTag Acts;
            /// a = the tag of the value at [b + d], where b has tag c; e has flags
            LoadTag Acts;
            /// Gives tag c to the value at [b + e], where b has tag d.
            StoreTag Acts;
            /// Copies the tags of the d bytes at [c] to [b]; e has flags.
            CopyTags Acts;
            /// a = the tag of what combination d makes of values with tags b and c
            CombineTags Acts;
            /// a = the tag of b, which other arithmetic made of values with tags c and d
            DeriveTag Pure;
            /// Notes that a value with tag b is cut down to fewer bits.
            NarrowTag Acts;
            /// a = the tag of a raw pointer made from a byref with tag b
            PointerTag Acts;
            /// a = the tag of a byref, or if d is set a reference, made from the raw pointer c with tag b
            ByRefTag Acts;
            /// Hands b to the caller, beside the result.
            PassTag Acts;
            /// a = what the callee handed over
            TakeTag Acts;
            /// Checks an access at [b + d], where b has tag c; e is twice the size, plus 1 for a write.
            CheckAccess Acts;
            /// The same for a write of fewer than 8 bytes, which also ends the tag of what it writes into.
            CheckNarrowWrite Acts;
            /// The same as `CheckAccess` for object b, if that lies in native memory.
            CheckForged Acts;
            /// The same for element c of those that start at [b + d].
            CheckForgedElement Acts;
            /// Checks an access to the d bytes at [b], where b has tag c; e is 1 for a write.
            CheckBytes Acts;
            /// Checks that the collector sees the reference at [b + d], where b has tag c; e has flags.
            CheckReference Acts;
            /// Notes that object b was allocated at site d, or if that is zero by the program's innermost method.
            Born Acts;
            /// Notes that site d uses object b.
            Touch Acts;
            /// Ends this frame's pins and variables, at site d.
            EndFrame Acts;
        }
        // Operations for which the loop stops, and the machine takes over.
        slow {
            /// Lowers the function that the caller's `Call` names.
            Link Acts;
            /// Ends a call that the machine made.
            Resume Acts;
            /// Runs static constructor d if need be, then gives way to the instruction that it stands in for.
            Initialize Collects;
            /// a = the result of native d
            Native Collects;
            /// `New` for an object that is large or has a finalizer.
            NewSpecial Collects;
            /// a = long literal d
            LoadLiteral Collects;
            /// a = the `Type` for method table number d
            LoadType Faults;
            /// a = the function pointer that row d gives for the type of b; for a box, one that takes it if e is set
            LoadVirtualFunction Faults;
            /// Points delegate b at function d with target c. Its `Invoke` takes e arguments.
            BindDelegate Faults;
            /// a = the address of b[c], whose size is e, where b may have a lower bound
            RankOneAddress Faults;
            /// a = b zeroed bytes on the stack
            LocalAlloc Faults;
            /// Frees what `LocalAlloc` gave this frame.
            LocalFree Acts;
            Throw Collects;
            Rethrow Collects;
            /// Goes on unwinding for exception b, towards the handler that c names.
            Unwind Collects;
            /// Ends a filter with the verdict b.
            EndFilter Acts;
            /// Throws, or stops with, problem d.
            Fail Collects;
            /// For `check`: the pinned local at address b has been written.
            Pin Acts;
            /// For `check`: a = the tag for the c bytes that `LocalAlloc` gave at b
            BlockTag Acts;
            /// Only in the intermediate form: the destination is about to be written piece by piece.
            Declare Pure;
        }
    } };
}

pub(crate) use with_operations;
