//! Every type, method and field of the library that the virtual machine knows by name.
//!
//! To make one known, add its row. A test holds each row to what the library declares. Types in
//! signatures are written as `TypeSig` displays them.

macro_rules! well_known {
    (
        types { $($ty:ident: $category:ident $type_name:literal;)* }
        exceptions { $($exception:ident = $number:literal $exception_name:literal;)* }
        methods {
            $($method:ident: $receiver:ident $returns:literal
                $method_owner:ident::$method_name:literal $(<$arity:literal>)?
                ($($parameter:literal),*);)*
        }
        fields {
            $($field:ident: $field_receiver:ident $field_type:literal
                $field_owner:ident::$field_name:literal $(at $offset:literal)?;)*
        }
    ) => {
        /// A top-level class of the library, without type arguments.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum KnownType { $($ty),* }

        impl KnownType {
            pub const ALL: &[Self] = &[$(Self::$ty),*];

            /// With its namespace and any arity suffix.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$ty => $type_name),* }
            }

            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $($type_name => Some(Self::$ty),)*
                    _ => None,
                }
            }

            #[cfg(test)]
            pub(super) const fn category(self) -> &'static str {
                match self { $(Self::$ty => stringify!($category)),* }
            }
        }

        /// The exceptions that the runtime itself throws, numbered as in the library's `FaultKind`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ExceptionKind { $($exception = $number),* }

        impl ExceptionKind {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$exception),*];

            /// With its namespace.
            pub const fn class_name(self) -> &'static str {
                match self { $(Self::$exception => $exception_name),* }
            }
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum KnownMethod { $($method),* }

        impl KnownMethod {
            pub const ALL: &[Self] = &[$(Self::$method),*];

            pub const fn owner(self) -> KnownType {
                match self { $(Self::$method => KnownType::$method_owner),* }
            }

            pub const fn name(self) -> &'static str {
                match self { $(Self::$method => $method_name),* }
            }

            /// The types of its parameters. Their number tells it from its overloads.
            pub(super) const fn parameters(self) -> &'static [&'static str] {
                match self { $(Self::$method => &[$($parameter),*]),* }
            }

            /// `static` or `instance`, and the type of its result.
            #[cfg(test)]
            pub(super) const fn header(self) -> &'static str {
                match self { $(Self::$method => concat!(stringify!($receiver), " ", $returns)),* }
            }

            #[cfg(test)]
            pub(super) const fn type_parameter_count(self) -> usize {
                match self { $(Self::$method => 0 $(+ $arity)?),* }
            }
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum KnownField { $($field),* }

        impl KnownField {
            pub const ALL: &[Self] = &[$(Self::$field),*];

            pub const fn owner(self) -> KnownType {
                match self { $(Self::$field => KnownType::$field_owner),* }
            }

            pub const fn name(self) -> &'static str {
                match self { $(Self::$field => $field_name),* }
            }

            /// Where it lies from the start of an object or a struct, if code relies on that
            /// without asking for the layout.
            pub(super) const fn fixed_offset(self) -> Option<u64> {
                let offsets: &[u64] = match self { $(Self::$field => &[$($offset)?]),* };
                offsets.first().copied()
            }

            /// `static` or `instance`, and its type.
            #[cfg(test)]
            pub(super) const fn header(self) -> &'static str {
                match self {
                    $(Self::$field => concat!(stringify!($field_receiver), " ", $field_type)),*
                }
            }
        }
    };
}

well_known! {
    types {
        // The primitives.
        Void: struct "System.Void";
        Boolean: struct "System.Boolean";
        Char: struct "System.Char";
        SByte: struct "System.SByte";
        Byte: struct "System.Byte";
        Int16: struct "System.Int16";
        UInt16: struct "System.UInt16";
        Int32: struct "System.Int32";
        UInt32: struct "System.UInt32";
        Int64: struct "System.Int64";
        UInt64: struct "System.UInt64";
        Single: struct "System.Single";
        Double: struct "System.Double";
        IntPtr: struct "System.IntPtr";
        UIntPtr: struct "System.UIntPtr";
        Object: class "System.Object";
        String: class "System.String";
        TypedReference: struct "System.TypedReference";

        // The classes whose heirs are a kind of their own.
        ValueType: class "System.ValueType";
        Enum: class "System.Enum";
        Array: class "System.Array";
        Delegate: class "System.Delegate";
        MulticastDelegate: class "System.MulticastDelegate";
        Exception: class "System.Exception";
        CriticalFinalizerObject:
            class "System.Runtime.ConstrainedExecution.CriticalFinalizerObject";

        // The types that are laid out, boxed, thrown or finalized in a way of their own.
        Int128: struct "System.Int128";
        UInt128: struct "System.UInt128";
        NumericsVector: struct "System.Numerics.Vector`1";
        X86Helpers: class "System.Runtime.CompilerServices.X86Helpers";
        Vector128: struct "System.Runtime.Intrinsics.Vector128`1";
        Vector256: struct "System.Runtime.Intrinsics.Vector256`1";
        Vector512: struct "System.Runtime.Intrinsics.Vector512`1";
        ByReference: struct "System.ByReference`1";
        Nullable: struct "System.Nullable`1";
        RuntimeWrappedException: class "System.Runtime.CompilerServices.RuntimeWrappedException";
        WeakReference: class "System.WeakReference";

        // The interfaces of every vector, and the class that has their methods.
        IList: interface "System.Collections.Generic.IList`1";
        ICollection: interface "System.Collections.Generic.ICollection`1";
        IEnumerable: interface "System.Collections.Generic.IEnumerable`1";
        IReadOnlyList: interface "System.Collections.Generic.IReadOnlyList`1";
        IReadOnlyCollection: interface "System.Collections.Generic.IReadOnlyCollection`1";
        SzArrayHelper: class "System.SZArrayHelper";

        // What `ldtoken` and `typeof` give.
        Type: class "System.Type";
        RuntimeType: class "System.RuntimeType";
        RuntimeHelpers: class "System.Runtime.CompilerServices.RuntimeHelpers";
        MemberHandle: class "System.MemberHandle";
        RuntimeTypeHandle: struct "System.RuntimeTypeHandle";
        RuntimeFieldHandle: struct "System.RuntimeFieldHandle";
        RuntimeMethodHandle: struct "System.RuntimeMethodHandle";

        // The classes whose methods the machine calls, replaces or watches for.
        RuntimeCalls: class "System.RuntimeCalls";
        Host: class "System.Host";
        Scheduler: class "System.Threading.Scheduler";
        Thread: class "System.Threading.Thread";
        Lock: class "System.Threading.Lock";
        Interlocked: class "System.Threading.Interlocked";
        Volatile: class "System.Threading.Volatile";
        Intrinsics: class "System.Intrinsics";
        Constrained: class "System.Constrained";
        Unconstrained: class "System.Unconstrained";
        Monitor: class "System.Threading.Monitor";
        Marshal: class "System.Runtime.InteropServices.Marshal";
        NativeMemory: class "System.Runtime.InteropServices.NativeMemory";
    }

    exceptions {
        NullReference = 0 "System.NullReferenceException";
        IndexOutOfRange = 1 "System.IndexOutOfRangeException";
        Overflow = 2 "System.OverflowException";
        DivideByZero = 3 "System.DivideByZeroException";
        InvalidCast = 4 "System.InvalidCastException";
        ArrayTypeMismatch = 5 "System.ArrayTypeMismatchException";
        OutOfMemory = 6 "System.OutOfMemoryException";
        InvalidProgram = 7 "System.InvalidProgramException";
        MissingField = 8 "System.MissingFieldException";
        MissingMethod = 9 "System.MissingMethodException";
        TypeLoad = 10 "System.TypeLoadException";
        InvalidOperation = 11 "System.InvalidOperationException";
        Argument = 12 "System.ArgumentException";
        ArgumentOutOfRange = 13 "System.ArgumentOutOfRangeException";
        EntryPointNotFound = 14 "System.EntryPointNotFoundException";
        AmbiguousImplementation = 15 "System.Runtime.AmbiguousImplementationException";
        BadImageFormat = 16 "System.BadImageFormatException";
        MethodAccess = 17 "System.MethodAccessException";
        FieldAccess = 18 "System.FieldAccessException";
        PlatformNotSupported = 19 "System.PlatformNotSupportedException";
        Verification = 20 "System.Security.VerificationException";
    }

    methods {
        Throw: static "void" RuntimeCalls::"Throw"("System.FaultKind", "string");
        ThrowAgain: static "void" RuntimeCalls::"ThrowAgain"("System.Exception");
        Describe: static "string" RuntimeCalls::"Describe"("object");
        AsException: static "System.Exception" RuntimeCalls::"AsException"("object");
        RunInitializer:
            static "object" RuntimeCalls::"RunInitializer"("method void *()", "native int");
        TryFinalizers: static "void" RuntimeCalls::"TryFinalizers"();
        RunFinalizers: static "void" RuntimeCalls::"RunFinalizers"();
        CallFinalizer: static "void" RuntimeCalls::"CallFinalizer"("object");
        Arguments: static "string[]" RuntimeCalls::"Arguments"();
        NewArray: static "System.Array" RuntimeCalls::"NewArray"("native int", "int32&", "int32");
        BoxNullable: static "object" RuntimeCalls::"BoxNullable"<1>("System.Nullable`1<!!0>");
        UnboxNullable: static "System.Nullable`1<!!0>" RuntimeCalls::"UnboxNullable"<1>("object");

        HostBox: static "object" Host::"Box"("native int", "uint8&");
        HostTryUnbox: static "bool" Host::"TryUnbox"("native int", "object", "uint8&");
        HostMove: static "void" Host::"Move"("uint8&", "uint8&", "native uint");
        HostMoveRaw: static "void" Host::"MoveRaw"("uint8&", "uint8&", "native uint");
        HostHasSuspects: static "bool" Host::"HasSuspects"();
        HostFill: static "void" Host::"Fill"("uint8&", "uint8", "native uint");
        HostCollect: static "void" Host::"Collect"("int32");
        HostExitCode: static "int32" Host::"ExitCode"();

        ObjectFinalize: instance "void" Object::"Finalize"();
        ObjectGetHashCode: instance "int32" Object::"GetHashCode"();
        ArrayGetLength: instance "int32" Array::"GetLength"("int32");
        MonitorEnter: static "void" Monitor::"Enter"("object");
        MonitorExit: static "void" Monitor::"Exit"("object");
        ByReferenceConstructor: instance "void" ByReference::".ctor"("!0&");
        ByReferenceValue: instance "!0&" ByReference::"get_Value"();

        CreateSpanOfData:
            static "System.ReadOnlySpan`1<!!0>" RuntimeHelpers::"CreateSpan"<1>("uint8&", "int32");
        InitializeArrayWithData:
            static "void" RuntimeHelpers::"InitializeArray"("System.Array", "uint8&", "int32");
        GetTypeFromHandle:
            static "System.Type" Type::"GetTypeFromHandle"("System.RuntimeTypeHandle");
        TypeHandleFromToken:
            static "System.RuntimeTypeHandle" RuntimeTypeHandle::"FromToken"("native int");
        FieldHandleFromToken:
            static "System.RuntimeFieldHandle" RuntimeFieldHandle::"FromToken"("native int");
        MethodHandleFromToken:
            static "System.RuntimeMethodHandle" RuntimeMethodHandle::"FromToken"("native int");
    }

    fields {
        StringEmpty: static "string" String::"Empty";
        ExceptionTrace: instance "int32" Exception::"_trace";
        NullableValue: instance "!0" Nullable::"value";

        RuntimeTypeMethodTable: instance "native int" RuntimeType::"m_handle";
        MemberHandleValue: instance "native int" MemberHandle::"Value";
        TypedReferenceValue: instance "System.ByReference`1<uint8>" TypedReference::"_value" at 0;
        TypedReferenceType: instance "native int" TypedReference::"_type" at 8;

        DelegateTarget: instance "object" Delegate::"_target" at 8;
        DelegateReceiver: instance "object" Delegate::"_receiver" at 16;
        DelegateInvocationList: instance "System.Delegate[]" Delegate::"_invocationList" at 24;
        DelegateMethod: instance "native int" Delegate::"_method" at 32;
        DelegateEntry: instance "native int" Delegate::"_entry" at 40;
        DelegateSkip: instance "native int" Delegate::"_skip" at 48;
    }
}
