//! Every operation of the bytecode, each written once.
//!
//! A slot is a byte offset from the frame's start, and holds 8 bytes: an `int32` is kept
//! sign-extended, so both integer widths share comparisons and bitwise operations. The regular
//! families have their operands and effects in `signature`. Any other row gives its own: each
//! operand's field, name and role, how a listing shows them, and what the operation does.

/// Hands the table to `$next`, after any arguments.
macro_rules! with_operations {
    ($next:ident $($arguments:tt)*) => { $next! {
        $($arguments)*
        // Each also has an `Imm` form, whose `c` is a constant.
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
        // Rust's float-to-integer casts saturate, as .NET's do.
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
        // Each has the forms `Is`, which gives the answer, and `If`, which jumps, with their `Imm`
        // forms.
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
        // What is read, and the scalars that are read so. Each has the forms `Load`, which goes
        // through a pointer, `LoadFrame`, `LoadStatic` and `LoadElement`.
        load {
            I8 i8: I1;
            U8 u8: U1;
            I16 i16: I2;
            U16 u16: U2;
            I32 i32: I4;
            U32 u32: R4;
            I64 i64: I8 R8 Reference ByRef;
        }
        // The same four forms. `Store` and `StoreElement` also have `Imm` forms, whose value is a
        // constant.
        store {
            I8 u8: I1 U1;
            I16 u16: I2 U2;
            I32 u32: I4 R4;
            I64 u64: I8 R8 Reference ByRef;
        }
        // Operations that the dispatch loop defines one by one.
        handled {
            Nop() ""
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            Move(a result: Output, b value: Input) "{result} = {value}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            Const(a result: Output, de value: Integer) "{result} = {value}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            AddScaled(a result: Output, b base: Input, c index: Input, e size: Number)
                "{result} = {base} + {index} * {size}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            FrameAddress(a result: Pointer, b place: Part(0)) "{result} = {place}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            /// Takes one of the two values with which the machine has entered a handler.
            Receive(a result: Output, d index: Number) "{result} = number {index}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// An IL instruction starts here. The loop stops if it has a breakpoint, or when
            /// single-stepping.
            Step(c has_breakpoint: Number, d stack: Number) "stack {stack}"
                [reads Memory, writes Memory, throws Never, keeps Live, goes Next];

            Jump(a target: Target) "{target}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Jump];
            /// Takes one of the jumps that follow it, or else the one after them.
            Switch(b index: Input, d count: Cases) "{index} of {count}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Switch];

            /// Fails as a load would.
            NullCheck(b pointer: Input) "{pointer}"
                [reads Nothing, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            /// With the write barrier.
            StoreReference(b base: Input, c value: Input, d offset: Offset) "[{base} + {offset}] = {value}"
                [reads Nothing, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            /// With the write barrier.
            StoreElementReference(b array: Input, c index: Input, d value: Input) "{array}[{index}] = {value}"
                [reads Memory, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            /// Throws unless the element exists and may hold the value.
            CheckElement(b array: Input, c index: Input, d value: Input) "{array}[{index}] = {value}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            ElementAddress(a result: Pointer, b array: Input, c index: Input, e size: Number)
                "{result} = &{array}[{index}], size {size}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            MatrixAddress(a result: Pointer, b array: Input, c row: Input, d column: Input, e size: Number)
                "{result} = &{array}[{row}, {column}], size {size}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            /// outer * length + (index - lower bound), in dimension `which & 0xFF` of an array of
            /// rank `which >> 8`.
            Dimension(a result: Output, b array: Input, c index: Input, d outer: Input, e which: Number)
                "{result} = {outer}, {array}[{index}], dimension {which}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            SpanAddress(a result: Output, b base: Input, c index: Input, d length: Input, e size: Number)
                "{result} = &{base}[{index}], length {length}, size {size}"
                [reads Nothing, writes Nothing, throws Sometimes, keeps ForHandlers, goes Next];
            LoadChar(a result: Output, b string: Input, c index: Input) "{result} = {string}[{index}]"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];

            CopyFrame(a result: Block, b value: Block, e size: BlockSize) "{result} = {value}, size {size}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            ZeroFrame(a result: Block, e size: BlockSize) "{result}, size {size}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            LoadBlock(a result: Block, b base: Input, d offset: Offset, e size: BlockSize)
                "{result} = [{base} + {offset}], size {size}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            StoreBlock(b base: Input, c value: Block, d offset: Offset, e size: BlockSize)
                "[{base} + {offset}] = {value}, size {size}"
                [reads Nothing, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            /// With the write barrier.
            StoreBlockReferences(b base: Input, c value: Block, d offset: Offset, e size: BlockSize)
                "[{base} + {offset}] = {value}, size {size}"
                [reads Nothing, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            ZeroBlock(b base: Input, d offset: Offset, e size: Number) "[{base} + {offset}], size {size}"
                [reads Nothing, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            /// With the write barrier. No bytes can be copied from and to anywhere.
            CopyBytes(b to: Input, c from: Input, d size: Input) "{to}, {from}, {size}"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes Next];
            FillBytes(b to: Input, c byte: Input, d size: Input) "{to}, {byte}, {size}"
                [reads Nothing, writes Memory, throws Sometimes, keeps ForHandlers, goes Next];

            New(a result: Pointer, d class: Table, e size: ObjectSize) "{result} = {class}"
                [reads Memory, writes Memory, throws Sometimes, keeps LiveAndResult, goes Next];
            NewArray(a result: Pointer, b length: Input, d class: Table, e element_size: Number)
                "{result} = {class}, length {length}"
                [reads Memory, writes Memory, throws Sometimes, keeps LiveAndResult, goes Next];
            /// The object if the row accepts its type, else null.
            IsInstance(a result: Output, b object: Input, d row: Row) "{result} = {object}, {row}"
                [reads Memory, writes Nothing, throws Sometimes, keeps ForHandlers, goes Next];
            /// Throws unless the object is null or the row accepts its type.
            Cast(b object: Input, d row: Row) "{object}, {row}"
                [reads Memory, writes Nothing, throws Sometimes, keeps ForHandlers, goes Next];
            /// Throws unless the row accepts the object's type.
            Require(b object: Input, d row: Row) "{object}, {row}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            /// One less than what the row has for the object's type.
            TypeFact(a result: Output, b object: Input, d row: Row) "{result} = {object}, {row}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            /// The object's `Type`, which the row has.
            TypeOf(a result: Output, b object: Input, d row: Row) "{result} = {object}, {row}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];

            /// The machine fills in the entry.
            Call(a result: Returned, b arguments: CalleeFrame, c entry: Number, d function: Function)
                "{result} = {function}({arguments}...)"
                [reads Memory, writes Memory, throws Sometimes, keeps Live, goes Call];
            /// Calls what the row has for the type of the first argument.
            CallVirtual(a result: Returned, b arguments: CalleeFrame, d row: Row) "{result} = {row}({arguments}...)"
                [reads Memory, writes Memory, throws OnNull, keeps Live, goes Call];
            CallIndirect(a result: Returned, b arguments: CalleeFrame, c pointer: Input)
                "{result} = {pointer}({arguments}...)"
                [reads Memory, writes Memory, throws Sometimes, keeps Live, goes Call];
            /// Calls the delegate that is the first argument.
            CallDelegate(a result: Returned, b arguments: CalleeFrame) "{result} = ({arguments}...)"
                [reads Memory, writes Memory, throws Sometimes, keeps Live, goes Call];
            /// Moves the arguments to the start of this frame, which becomes the callee's.
            TailCall(b arguments: Block, c pointer: Input, d size: BlockSize) "{pointer}({arguments}...)"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes TailCall];
            Return(b value: Input) "{value}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Return];
            ReturnVoid() ""
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Return];
            ReturnBlock(b value: Block, e size: BlockSize) "{value}, size {size}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Return];

            // The rest are for `check`. A tag says where a pointer came from, and is kept in a slot
            // of its own.
            /// The tag for pointers into the object.
            ObjectTag(a result: Output, b object: Input) "{result} = {object}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The known tag, or a new one if that is zero. The shape is twice the size, plus 1 if
            /// it has references.
            StackTag(a result: Output, b address: Input, c known: Input, d origin: Number, e shape: Number)
                "{result} = {known} or {address}, origin {origin}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The tag of a value in memory.
            LoadTag(a result: Output, b base: Input, c base_tag: Input, d offset: Number, e flags: Number)
                "{result} = [{base} + {offset}]"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            StoreTag(b base: Input, c tag: Input, d base_tag: Input, e offset: Number) "[{base} + {offset}] = {tag}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            CopyTags(b to: Input, c from: Input, d size: Input, e flags: Number) "{to}, {from}, {size}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The tag of a sum or difference.
            CombineTags(a result: Output, b left: Input, c right: Input, d how: Number)
                "{result} = {left}, {right}, way {how}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The tag of what other arithmetic has made of values with these two tags.
            DeriveTag(a result: Output, b value: Input, c left: Input, d right: Input)
                "{result} = {value} of {left}, {right}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Notes that a value with the tag is cut down to fewer bits.
            NarrowTag(b tag: Input) "{tag}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The tag of a raw pointer made from a byref with this one.
            PointerTag(a result: Output, b tag: Input) "{result} = {tag}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The tag of a byref or a reference made from a raw pointer.
            ByRefTag(a result: Output, b tag: Input, c pointer: Input, d is_reference: Number)
                "{result} = {tag}, {pointer}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Hands the tag to the caller, beside the result.
            PassTag(b tag: Input) "{tag}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// What the callee handed over.
            TakeTag(a result: Output) "{result}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The access is twice the size, plus 1 for a write.
            CheckAccess(b base: Input, c tag: Input, d offset: Number, e access: Number)
                "[{base} + {offset}], {tag}, access {access}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The same for a write of fewer than 8 bytes, which also ends the tag of what it
            /// writes into.
            CheckNarrowWrite(b base: Input, c tag: Input, d offset: Number, e access: Number)
                "[{base} + {offset}], {tag}, access {access}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// `CheckAccess` for an object, if that lies in native memory.
            CheckForged(b object: Input, d offset: Number, e access: Number) "[{object} + {offset}], access {access}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The same for one of the elements that start at the offset.
            CheckForgedElement(b object: Input, c index: Input, d offset: Number, e access: Number)
                "[{object} + {offset}][{index}], access {access}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            CheckBytes(b base: Input, c tag: Input, d size: Input, e is_write: Number) "[{base}], {tag}, size {size}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Checks that the collector sees the reference that lies there.
            CheckReference(b base: Input, c tag: Input, d offset: Number, e flags: Number) "[{base} + {offset}], {tag}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Notes where the object was allocated. Site zero is the program's innermost method.
            Born(b object: Input, d site: Number) "{object}, site {site}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Notes a use of the object.
            Touch(b object: Input, d site: Number) "{object}, site {site}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Ends this frame's pins and variables.
            EndFrame(d site: Number) "site {site}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
        }
        // Operations for which the loop stops, and the machine takes over.
        slow {
            /// Lowers the function that the caller's `Call` names.
            Link() ""
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Away];
            /// Ends a call that the machine made.
            Resume() ""
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Away];
            /// Runs a static constructor if need be, then gives way to the instruction that it
            /// stands in for.
            Initialize(d initializer: Number) "{initializer}"
                [reads Memory, writes Memory, throws Sometimes, keeps Live, goes Next];
            /// It finds its arguments in the frame. The machine fills in its number.
            Native(a result: Returned, d native: Number) "{result}"
                [reads Memory, writes Memory, throws Sometimes, keeps LiveAndResult, goes Next];
            /// `New` for an object that is large or has a finalizer.
            NewSpecial(a result: Pointer, d class: Table) "{result} = {class}"
                [reads Memory, writes Memory, throws Sometimes, keeps LiveAndResult, goes Next];
            /// For a literal that is too long to freeze.
            LoadLiteral(a result: Pointer, d literal: Number) "{result} = number {literal}"
                [reads Memory, writes Memory, throws Sometimes, keeps LiveAndResult, goes Next];
            LoadType(a result: Pointer, d class: Table) "{result} = {class}"
                [reads Nothing, writes Machine, throws Sometimes, keeps ForHandlers, goes Next];
            /// The function pointer that the row gives for the object's type.
            LoadVirtualFunction(a result: Output, b object: Input, d row: Row, e takes_box: Number)
                "{result} = {object}, {row}"
                [reads Memory, writes Machine, throws OnNull, keeps ForHandlers, goes Next];
            BindDelegate(b delegate: Input, c target: Input, d function: Input, e argument_count: Number)
                "{delegate}, {target}, {function}"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes Next];
            /// The array may have a lower bound.
            RankOneAddress(a result: Pointer, b array: Input, c index: Input, e size: Number)
                "{result} = &{array}[{index}], size {size}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            /// Zeroed bytes on the stack.
            LocalAlloc(a result: Output, b size: Input) "{result} = {size}"
                [reads Nothing, writes Memory, throws Sometimes, keeps ForHandlers, goes Next];
            /// Frees what `LocalAlloc` gave this frame.
            LocalFree() ""
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            Throw(b exception: Input) "{exception}"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes Away];
            Rethrow(b exception: Input) "{exception}"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes Away];
            /// Goes on unwinding after a `finally`.
            Unwind(b exception: Input, c goal: Input) "{exception}, {goal}"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes Away];
            EndFilter(b verdict: Input) "{verdict}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Away];
            /// Throws, or stops the program.
            Fail(d problem: Problem) "{problem}"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes Away];
            /// For `check`: the pinned local at the address has been written.
            Pin(b address: Input) "{address}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// For `check`: the tag for what `LocalAlloc` gave.
            BlockTag(a result: Output, b block: Input, c size: Input) "{result} = {block}, size {size}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Only in the intermediate form: the result is about to be written piece by piece.
            Declare(a result: Part(0)) "{result}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
        }
    } };
}

pub(crate) use with_operations;
