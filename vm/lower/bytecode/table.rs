//! Every operation of the bytecode, each declared once. `Op`, the typed views in `operands` and
//! `immediates`, the listing, fusion and the validators all follow from this table.
//!
//! A row has three parts:
//! - The operands, each with the `Field` that holds it, its name and its `Role`. Those after a
//!   semicolon are the immediates, which an instruction of the intermediate form carries. The
//!   emitter or the machine fills in the others.
//! - How a listing shows the operands.
//! - Its `Effects`.

/// Hands the table to the macro `$next`, after any arguments.
macro_rules! with_table {
    ($next:path { $($arguments:tt)* }) => { $next! {
        $($arguments)*
        // What the members of each of the `families` share.
        shared {
            Binary(A result: Output, B left: Input, C right: Input) "{result} = {left}, {right}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            BinaryImm(A result: Output, B left: Input, DE right: Constant)
                "{result} = {left}, {right}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            CheckedBinary(A result: Output, B left: Input, C right: Input)
                "{result} = {left}, {right}"
                [reads Nothing, writes Nothing, throws Sometimes, keeps ForHandlers, goes Next];
            CheckedBinaryImm(A result: Output, B left: Input, DE right: Constant)
                "{result} = {left}, {right}"
                [reads Nothing, writes Nothing, throws Sometimes, keeps ForHandlers, goes Next];
            Unary(A result: Output, B value: Input) "{result} = {value}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            CheckedUnary(A result: Output, B value: Input) "{result} = {value}"
                [reads Nothing, writes Nothing, throws Sometimes, keeps ForHandlers, goes Next];
            Branch(A target: Target, B left: Input, C right: Input) "{left}, {right} {target}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Branch];
            BranchImm(A target: Target, B left: Input, DE right: Constant)
                "{left}, {right} {target}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Branch];

            Load(A result: Output, B base: Input, D offset: Offset) "{result} = [{base} + {offset}]"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            LoadFrame(A result: Output, B place: Part) "{result} = {place}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            LoadStatic(A result: Output, DE address: FixedAddress) "{result} = [{address}]"
                [reads Memory, writes Nothing, throws Never, keeps Nothing, goes Next];
            LoadElement(A result: Output, B array: Input, C index: Input)
                "{result} = {array}[{index}]"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];

            Store(B base: Input, C value: Input, D offset: Offset) "[{base} + {offset}] = {value}"
                [reads Nothing, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            StoreImm(B base: Input, D offset: Offset, E value: SmallConstant)
                "[{base} + {offset}] = {value}"
                [reads Nothing, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            StoreFrame(A place: Part, B value: Input) "{place} = {value}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            StoreStatic(B value: Input, DE address: FixedAddress) "[{address}] = {value}"
                [reads Nothing, writes Memory, throws Never, keeps Nothing, goes Next];
            StoreElement(B array: Input, C index: Input, D value: Input)
                "{array}[{index}] = {value}"
                [reads Memory, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            StoreElementImm(B array: Input, C index: Input, E value: SmallConstant)
                "{array}[{index}] = {value}"
                [reads Memory, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
        }
        // Operations that the dispatch loop defines one by one.
        handled {
            Nop() ""
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            Move(A result: Output, B value: Input) "{result} = {value}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            Const(A result: Output, DE value: Constant) "{result} = {value}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            AddScaled(A result: Output, B base: Input, C index: Input; E size: Number)
                "{result} = {base} + {index} * {size}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            /// Gives `first` unless the condition is zero.
            Select(A result: Output, B condition: Input, C first: Input, D second: Input)
                "{result} = {condition} ? {first} : {second}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            /// The machine puts it in the place of a `Native` that only works out a number.
            Calculate(
                A result: Returned, B first: Input, C second: Input, D third: Input;
                E native: Number
            ) "{result} = {first}, {second}, {third}, native {native}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            FrameAddress(A result: Pointer, B place: Part) "{result} = {place}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            /// Takes one of the two values with which the machine has entered a handler.
            Receive(A result: Output; D index: Number) "{result} = number {index}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// An IL instruction starts here. The loop stops if it has a breakpoint, or when
            /// single-stepping.
            Step(C has_breakpoint: Number<bool>; D stack: Number) "stack {stack}"
                [reads Memory, writes Memory, throws Never, keeps Live, goes Next];
            /// This many IL instructions come next, which are the program's own or the library's.
            Count(; D length: Number, E is_own: Number<bool>) "{length} instructions"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];

            Jump(A target: Target) "{target}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Jump];
            /// Takes one of the jumps that follow it, or else the one after them.
            Switch(B index: Input, D count: Cases) "{index} of {count}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Switch];

            /// Fails as a load would.
            NullCheck(B pointer: Input) "{pointer}"
                [reads Nothing, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            /// With the write barrier.
            StoreReference(B base: Input, C value: Input, D offset: Offset)
                "[{base} + {offset}] = {value}"
                [reads Nothing, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            /// With the write barrier.
            StoreElementReference(B array: Input, C index: Input, D value: Input)
                "{array}[{index}] = {value}"
                [reads Memory, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            /// Throws unless the element exists and may hold the value.
            CheckElement(B array: Input, C index: Input, D value: Input)
                "{array}[{index}] = {value}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            ElementAddress(A result: Pointer, B array: Input, C index: Input, E size: Number)
                "{result} = &{array}[{index}], size {size}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            MatrixAddress(
                A result: Pointer, B array: Input, C row: Input, D column: Input;
                E size: Number
            ) "{result} = &{array}[{row}, {column}], size {size}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            /// Gives outer * length + (index - lower bound), in one dimension of an array.
            Dimension(
                A result: Output, B array: Input, C index: Input, D outer: Input;
                E which: Number<ArrayDimension>
            ) "{result} = {outer}, {array}[{index}], dimension {which}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            SpanAddress(
                A result: Output, B base: Input, C index: Input, D length: Input;
                E size: Number
            ) "{result} = &{base}[{index}], length {length}, size {size}"
                [reads Nothing, writes Nothing, throws Sometimes, keeps ForHandlers, goes Next];
            LoadChar(A result: Output, B string: Input, C index: Input)
                "{result} = {string}[{index}]"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];

            CopyFrame(A result: Bytes, B value: Bytes, E size: ByteCount)
                "{result} = {value}, size {size}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            ZeroFrame(A result: Bytes, E size: ByteCount) "{result}, size {size}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            /// `ZeroFrame` for 16 to 64 bytes.
            ZeroSlots(A result: Bytes, E size: ByteCount) "{result}, size {size}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            LoadBlock(A result: Bytes, B base: Input, D offset: Offset, E size: ByteCount)
                "{result} = [{base} + {offset}], size {size}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            StoreBlock(B base: Input, C value: Bytes, D offset: Offset, E size: ByteCount)
                "[{base} + {offset}] = {value}, size {size}"
                [reads Nothing, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            /// With the write barrier.
            StoreBlockReferences(B base: Input, C value: Bytes, D offset: Offset, E size: ByteCount)
                "[{base} + {offset}] = {value}, size {size}"
                [reads Nothing, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            ZeroBlock(B base: Input, D offset: Offset, E size: Number)
                "[{base} + {offset}], size {size}"
                [reads Nothing, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            /// With the write barrier, which .NET leaves out if the copy `is_raw`. If the size is
            /// zero, neither address is checked.
            CopyBytes(B to: Input, C from: Input, D size: Input; E is_raw: Number<bool>)
                "{to}, {from}, {size}"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes Next];
            FillBytes(B to: Input, C byte: Input, D size: Input) "{to}, {byte}, {size}"
                [reads Nothing, writes Memory, throws Sometimes, keeps ForHandlers, goes Next];

            /// One of the operations of `vectors`, whose operands may be vectors or numbers.
            Lanes(
                A result: Returned, B first: Input, C second: Input, D third: Input;
                E kernel: Number<KernelId>
            ) "{result} = {first}, {second}, {third}, kernel {kernel}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            CopyVector(A result: Bytes, B value: Bytes, E size: ByteCount)
                "{result} = {value}, size {size}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            /// Half a vector in one store, since a load of it would wait for two.
            ConstVector(
                A result: Bytes, B first: Number, C second: Number, D third: Number, E fourth: Number,
                F size: ByteCount
            ) "{result} = {first}, {second}, {third}, {fourth}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            LoadVector(A result: Bytes, B base: Input, D offset: Offset, E size: ByteCount)
                "{result} = [{base} + {offset}], size {size}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            StoreVector(B base: Input, C value: Bytes, D offset: Offset, E size: ByteCount)
                "[{base} + {offset}] = {value}, size {size}"
                [reads Nothing, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            RequireAligned(B pointer: Input; D alignment: Number) "{pointer}, {alignment}"
                [reads Nothing, writes Nothing, throws Sometimes, keeps ForHandlers, goes Next];

            New(A result: Pointer; D class: Table, E size: ObjectSize) "{result} = {class}"
                [reads Memory, writes Memory, throws Sometimes, keeps LiveAndResult, goes Next];
            NewArray(A result: Pointer, B length: Input; D class: Table, E element_size: Number)
                "{result} = {class}, length {length}"
                [reads Memory, writes Memory, throws Sometimes, keeps LiveAndResult, goes Next];
            /// An array of rank 2 whose lower bounds are zero.
            NewMatrix(
                A result: Pointer, B rows: Input, C columns: Input;
                D class: Table, E element_size: Number
            ) "{result} = {class}, {rows} by {columns}"
                [reads Memory, writes Memory, throws Sometimes, keeps LiveAndResult, goes Next];
            /// The object if the row accepts its type, else null.
            IsInstance(A result: Output, B object: Input; D row: Row) "{result} = {object}, {row}"
                [reads Memory, writes Nothing, throws Sometimes, keeps ForHandlers, goes Next];
            /// Throws unless the object is null or the row accepts its type.
            Cast(B object: Input; D row: Row) "{object}, {row}"
                [reads Memory, writes Nothing, throws Sometimes, keeps ForHandlers, goes Next];
            /// Throws unless the row accepts the object's type.
            Require(B object: Input; D row: Row) "{object}, {row}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            /// Gives the object a hash code if it has none yet.
            IdentityHash(A result: Output, B object: Input) "{result} = {object}"
                [reads Memory, writes Memory, throws OnNull, keeps ForHandlers, goes Next];
            /// One less than what the row has for the object's type.
            TypeFact(A result: Output, B object: Input; D row: Row) "{result} = {object}, {row}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            /// The object's `Type`, which the row has.
            TypeOf(A result: Output, B object: Input; D row: Row) "{result} = {object}, {row}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];

            /// The machine fills in the entry, once the function has been lowered.
            Call(A result: Returned, B arguments: CalleeFrame, C entry: Entry; D function: Function)
                "{result} = {function}({arguments}...)"
                [reads Memory, writes Memory, throws Sometimes, keeps Live, goes Call];
            /// Calls what the row has for the type of the first argument.
            CallVirtual(A result: Returned, B arguments: CalleeFrame; D row: Row)
                "{result} = {row}({arguments}...)"
                [reads Memory, writes Memory, throws OnNull, keeps Live, goes Call];
            CallIndirect(A result: Returned, B arguments: CalleeFrame, C pointer: Input)
                "{result} = {pointer}({arguments}...)"
                [reads Memory, writes Memory, throws Sometimes, keeps Live, goes Call];
            /// Calls the delegate that is the first argument.
            CallDelegate(A result: Returned, B arguments: CalleeFrame) "{result} = ({arguments}...)"
                [reads Memory, writes Memory, throws Sometimes, keeps Live, goes Call];
            /// Moves the arguments to the start of this frame, which becomes the callee's.
            TailCall(B arguments: Bytes, C pointer: Input, D size: ByteCount)
                "{pointer}({arguments}...)"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes TailCall];
            Return(B value: Input) "{value}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Return];
            ReturnVoid() ""
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Return];
            ReturnBlock(B value: Bytes; E size: ByteCount) "{value}, size {size}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Return];

            // The rest are for `check`. A tag says where a pointer came from, and is kept in a slot
            // of its own.
            /// The tag for pointers into the object's elements, or into all of it.
            ObjectTag(A result: Output, B object: Input; D is_whole: Number<bool>)
                "{result} = {object}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The tag for pointers to a variable: the known one, or a new one if that is none.
            StackTag(
                A result: Output, B address: Input, C known: Input;
                D origin: Number<StackOriginId>, E shape: Number<VariableShape>
            ) "{result} = {known} or {address}, origin {origin}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The tag of a value in memory. A reference that is read as a number becomes a raw
            /// pointer.
            LoadTag(
                A result: Output, B base: Input, C base_tag: Input;
                D offset: Number, E is_as_number: Number<bool>
            ) "{result} = [{base} + {offset}]"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            StoreTag(B base: Input, C tag: Input, D base_tag: Input; E offset: Number)
                "[{base} + {offset}] = {tag}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Unless it is of a struct, the two `CheckBytes` before it have seen where they lie.
            CopyTags(B to: Input, C from: Input, D size: Input; E copied: Number<Copied>)
                "{to}, {from}, {size}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The tag of a sum or difference.
            CombineTags(A result: Output, B left: Input, C right: Input; D how: Number<Combination>)
                "{result} = {left}, {right}, way {how}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The tag of what other arithmetic has made of values with these two tags.
            DeriveTag(A result: Output, B value: Input, C left: Input, D right: Input)
                "{result} = {value} of {left}, {right}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Notes that a value with the tag is cut down to fewer bits.
            NarrowTag(B tag: Input) "{tag}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The tag of a raw pointer made from a byref with this one.
            PointerTag(A result: Output, B tag: Input; D site: Number<Option<SiteId>>)
                "{result} = {tag}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The tag of a byref or a reference made from a raw pointer.
            ByRefTag(A result: Output, B tag: Input, C pointer: Input; D is_reference: Number<bool>)
                "{result} = {tag}, {pointer}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Hands the tag to the caller, beside the result.
            PassTag(B tag: Input) "{tag}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The tag that the callee's `PassTag` handed over.
            TakeTag(A result: Output) "{result}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Checks a load or store through a pointer with the tag.
            CheckAccess(
                B base: Input, C tag: Input;
                D offset: Number, E access: Number<SizedAccess>
            ) "[{base} + {offset}], {tag}, access {access}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// `CheckAccess` for a write of fewer than 8 bytes, which also ends the tag of the word
            /// that it writes into.
            CheckNarrowWrite(
                B base: Input, C tag: Input;
                D offset: Number, E access: Number<SizedAccess>
            ) "[{base} + {offset}], {tag}, access {access}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// `CheckAccess` for an object, if that lies in native memory.
            CheckForged(B object: Input; D offset: Number, E access: Number<SizedAccess>)
                "[{object} + {offset}], access {access}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// `CheckForged` for one of the elements that start at the offset.
            CheckForgedElement(
                B object: Input, C index: Input;
                D offset: Number, E access: Number<SizedAccess>
            ) "[{object} + {offset}][{index}], access {access}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Checks a load or store by index, if the array's elements are narrower than it.
            CheckElementWidth(B array: Input, C index: Input; E access: Number<SizedAccess>)
                "{array}[{index}], access {access}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Checks one end of a `CopyBytes` or `FillBytes`.
            CheckBytes(B base: Input, C tag: Input, D size: Input; E is_write: Number<bool>)
                "[{base}], {tag}, size {size}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Checks that the collector sees the reference that lies there.
            CheckReference(
                B base: Input, C tag: Input;
                D offset: Number, E usage: Number<ReferenceUse>
            ) "[{base} + {offset}], {tag}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Notes where the object was allocated. With no site, it is the program's innermost
            /// method. It `is_own` if the program makes it, as an array or of a class of its own.
            Born(B object: Input; D site: Number<Option<SiteId>>, E is_own: Number<bool>)
                "{object}, site {site}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Notes a use of the object.
            Touch(B object: Input; D site: Number<Option<SiteId>>) "{object}, site {site}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Tells the race detector of the load or store that follows. Another thread may run
            /// first. Only a store has a value, and only a buffer's pointer a tag.
            Watch(B base: Input, C value: Input, D tag: Input; E access: Number<SharedAccess>)
                "[{base}], {value}, {tag}, access {access}"
                [reads Memory, writes Machine, throws Never, keeps Live, goes Next];
            /// `Watch` for a load or store by index.
            WatchElement(
                B array: Input, C index: Input, D value: Input;
                E access: Number<SharedAccess>
            ) "{array}[{index}], {value}, access {access}"
                [reads Memory, writes Machine, throws Never, keeps Live, goes Next];
            /// `Watch` for a struct, or for one end of a `CopyBytes` or `FillBytes`.
            WatchBytes(B base: Input, C size: Input, D tag: Input; E access: Number<SharedAccess>)
                "[{base}], size {size}, {tag}, access {access}"
                [reads Memory, writes Machine, throws Never, keeps Live, goes Next];
            /// The pinned local at the address has been written, and its value may have this tag.
            Pin(B address: Input, C tag: Input; D site: Number<Option<SiteId>>) "{address}, {tag}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The tag of a pointer that is held to these bytes.
            BoundTag(
                A result: Output, B tag: Input, C start: Input, D size: Input;
                E bounding: Number<Bounding>
            ) "{result} = {tag}, {start}, size {size}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Notes that the program compares two pointers.
            CompareTags(B left: Input, C right: Input, D left_tag: Input, E right_tag: Input)
                "{left}, {right}, {left_tag}, {right_tag}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Checks that a byref still leads into its object.
            CheckRef(B pointer: Input, C tag: Input) "{pointer}, {tag}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            CheckAligned(
                B pointer: Input, C tag: Input;
                D alignment: Number, E is_atomic: Number<bool>
            ) "{pointer}, {tag}, {alignment}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Checks that the object really has a field there.
            CheckField(B object: Input; D offset: Number, E access: Number<SizedAccess>)
                "[{object} + {offset}], access {access}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Checks an object whose type or length the store before has changed, if any.
            CheckHeader() ""
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];

            // A mask has a bit set for each bit of a value that was never written. That of a number
            // is kept in a slot of its own, and that of all else in a shadow of its memory.
            LoadMask(
                A result: Output, B base: Input;
                D route: Number<Route>, E width: Number<Width>
            ) "{result} = {base}, route {route}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            LoadElementMask(
                A result: Output, B array: Input, C index: Input;
                D offset: Number, E width: Number<Width>
            ) "{result} = {array}[{index}]"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            StoreMask(B base: Input, C mask: Input; D route: Number<Route>, E width: Number<Width>)
                "{base}, route {route} = {mask}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            StoreElementMask(B array: Input, C index: Input, D mask: Input; E width: Number<Width>)
                "{array}[{index}] = {mask}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            CopyMasks(B to: Input, C from: Input; D size: Number, E routes: Number<Routes>)
                "{to}, {from}, size {size}, routes {routes}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            ClearMasks(B base: Input; D size: Number, E route: Number<Route>)
                "{base}, size {size}, route {route}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            CopyByteMasks(B to: Input, C from: Input, D size: Input) "{to}, {from}, {size}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            ClearByteMasks(B to: Input, C size: Input) "{to}, {size}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The mask of the calculation's result. For a branch, it must be zero.
            DeriveMask(
                A result: Output, B left: Input, C right: Input,
                D left_mask: Input, E right_mask: Input;
                F calculation: Number<Calculation>
            ) "{result} = {left}, {right}, {left_mask}, {right_mask}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The same with a constant on the right, or nothing.
            DeriveMaskImm(
                A result: Output, B left: Input, C mask: Input;
                D right: SmallConstant, E calculation: Number<Calculation>
            ) "{result} = {left}, {right}, {mask}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// The masks of the vector that `Lanes` gives, or as its result that of the number.
            LanesMask(
                A result: Returned, B first: Input, C second: Input, D third: Input;
                E kernel: Number<KernelId>
            ) "{result} = {first}, {second}, {third}, kernel {kernel}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            RequireWritten(B mask: Input; D decision: Number<Decision>) "{mask}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Hands the result's mask to the caller, and clears so many bytes of this frame's.
            ReturnMask(B mask: Input; D extent: Number) "{mask}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            ReturnMasks(B value: Input; D extent: Number, E size: Number) "{value}, size {size}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            TakeMask(A result: Output) "{result}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            TakeMasks(B value: Input; E size: Number) "{value}, size {size}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];

            /// Ends this frame's pins and variables.
            EndFrame(; D site: Number<Option<SiteId>>) "site {site}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
        }
        // Operations for which the loop stops, and the machine takes over.
        slow {
            /// Lowers the function that the caller's `Call` names.
            LinkCallee() ""
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Away];
            /// Ends a call that the machine made.
            Resume() ""
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Away];
            /// Runs a static constructor if need be, then gives way to the instruction that it
            /// stands in for.
            Initialize(; D initializer: Number<InitializerId>) "{initializer}"
                [reads Memory, writes Memory, throws Sometimes, keeps Live, goes Next];
            /// Calls a native, which finds its arguments in the frame. The native's number is zero
            /// until the machine fills it in, at the first call.
            Native(A result: Returned, D native: Number) "{result}"
                [reads Memory, writes Memory, throws Sometimes, keeps LiveAndResult, goes Next];
            /// `New` for an object that is large or has a finalizer.
            NewSpecial(A result: Pointer; D class: Table) "{result} = {class}"
                [reads Memory, writes Memory, throws Sometimes, keeps LiveAndResult, goes Next];
            /// Allocates a string literal that is too long for the frozen heap.
            LoadLiteral(A result: Pointer; D literal: Number<LongLiteralId>)
                "{result} = number {literal}"
                [reads Memory, writes Memory, throws Sometimes, keeps LiveAndResult, goes Next];
            /// The class's `Type`. The machine then puts a `Const` in its place.
            LoadType(A result: Pointer; D class: Table) "{result} = {class}"
                [reads Nothing, writes Machine, throws Sometimes, keeps ForHandlers, goes Next];
            /// The object behind a field's handle. The machine then puts a `Const` in its place.
            LoadMember(A result: Pointer; D low: Number, E high: Number) "{result} = {high}, {low}"
                [reads Nothing, writes Machine, throws Sometimes, keeps ForHandlers, goes Next];
            /// The function pointer that the row gives for the object's type.
            LoadVirtualFunction(
                A result: Output, B object: Input;
                D row: Row, E takes_box: Number<bool>
            ) "{result} = {object}, {row}"
                [reads Memory, writes Machine, throws OnNull, keeps ForHandlers, goes Next];
            BindDelegate(
                B delegate: Input, C target: Input, D function: Input;
                E argument_count: Number
            ) "{delegate}, {target}, {function}"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes Next];
            /// `ElementAddress` for an array that may have a lower bound.
            RankOneAddress(A result: Pointer, B array: Input, C index: Input; E size: Number)
                "{result} = &{array}[{index}], size {size}"
                [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next];
            /// Allocates zeroed bytes on the stack.
            LocalAlloc(A result: Output, B size: Input) "{result} = {size}"
                [reads Nothing, writes Memory, throws Sometimes, keeps ForHandlers, goes Next];
            /// Starts a method whose frame is larger than a call makes sure of.
            RequireRoom() ""
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Frees what `LocalAlloc` gave this frame.
            LocalFree() ""
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            Throw(B exception: Input) "{exception}"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes Away];
            Rethrow(B exception: Input) "{exception}"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes Away];
            /// Goes on unwinding after a `finally`.
            Unwind(B exception: Input, C goal: Input) "{exception}, {goal}"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes Away];
            EndFilter(B verdict: Input) "{verdict}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Away];
            /// Follows a call that cannot return.
            Unreachable() ""
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Away];
            /// Throws, or stops the program.
            Fail(; D problem: Problem) "{problem}"
                [reads Memory, writes Memory, throws Sometimes, keeps ForHandlers, goes Away];
            /// For `check`: the tag for what `LocalAlloc` gave.
            BlockTag(A result: Output, B block: Input, C size: Input)
                "{result} = {block}, size {size}"
                [reads Nothing, writes Machine, throws Never, keeps Nothing, goes Next];
            /// For `check`: the bytes of a variable, or of a `localloc` block, have not been written.
            MarkUnwritten(B address: Input, C size: Input; E origin: Number<StackOriginId>)
                "{address}, size {size}, origin {origin}"
                [reads Memory, writes Machine, throws Never, keeps Nothing, goes Next];
            /// Only in the intermediate form: gives the pointer, which `check` holds to the bytes
            /// that start so far `before` it.
            Bound(
                A result: Output, B pointer: Input, C before: Input, D size: Input;
                E confinement: Number<Confinement>
            ) "{result} = {pointer}, {before}, size {size}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
            /// Only in the intermediate form: another thread may have written any memory.
            Fence() ""
                [reads Memory, writes Memory, throws Never, keeps Nothing, goes Next];
            /// Only in the intermediate form: the result is about to be written piece by piece.
            Declare(A result: Part) "{result}"
                [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next];
        }
    } };
}

pub(crate) use with_table;
