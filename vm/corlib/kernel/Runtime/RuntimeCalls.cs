using System.Runtime;
using System.Runtime.CompilerServices;
using System.Security;
using System.Threading;

namespace System;

/// <summary>The methods that the virtual machine calls, by name.</summary>
internal static partial class RuntimeCalls
{
    /// <summary>A null message stands for the exception's default.</summary>
    internal static void Throw(FaultKind kind, string message) => throw (kind switch
    {
        FaultKind.NullReference => new NullReferenceException(message),
        FaultKind.IndexOutOfRange => new IndexOutOfRangeException(message),
        FaultKind.Overflow => new OverflowException(message),
        FaultKind.DivideByZero => new DivideByZeroException(message),
        FaultKind.InvalidCast => new InvalidCastException(message),
        FaultKind.ArrayTypeMismatch => new ArrayTypeMismatchException(message),
        FaultKind.OutOfMemory => new OutOfMemoryException(message),
        _ => RareFault(kind, message),
    });

    // Apart from the common faults, so that throwing one of those does not load all these classes.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static Exception RareFault(FaultKind kind, string message) => kind switch
    {
        FaultKind.InvalidProgram => new InvalidProgramException(message),
        FaultKind.MissingField => new MissingFieldException(message),
        FaultKind.MissingMethod => new MissingMethodException(message),
        FaultKind.TypeLoad => new TypeLoadException(message),
        FaultKind.InvalidOperation => new InvalidOperationException(message),
        FaultKind.Argument => new ArgumentException(message),
        FaultKind.ArgumentOutOfRange => new ArgumentOutOfRangeException(null, message),
        FaultKind.EntryPointNotFound => new EntryPointNotFoundException(message),
        FaultKind.AmbiguousImplementation => new AmbiguousImplementationException(message),
        FaultKind.BadImageFormat => new BadImageFormatException(message),
        FaultKind.MethodAccess => new MethodAccessException(message),
        FaultKind.FieldAccess => new FieldAccessException(message),
        FaultKind.PlatformNotSupported => new PlatformNotSupportedException(message),
        FaultKind.Verification => new VerificationException(message),
        _ => new ExecutionEngineException(message),
    };

    /// <summary>Returns null, or the exception that every use of the type is to throw from now on.</summary>
    internal static unsafe object RunInitializer(delegate*<void> initializer, nint type)
    {
        try
        {
            initializer();
            return null;
        }
        catch (Exception e)
        {
            return new TypeInitializationException(Host.TypeName(type, TypeNameForm.Initializer), e);
        }
    }

    internal static void ThrowAgain(Exception exception) => throw exception;

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static Array NewArray(nint arrayType, ref int arguments, int count)
    {
        ReadOnlySpan<int> all = new(ref arguments, count);
        nint element = Host.RelatedType(arrayType, TypeRelation.Element, 0);
        int rank = Host.Rank(arrayType);
        if ((Host.Traits(arrayType) & TypeTraits.Vector) != 0 && count > 1) return NewJagged(element, all);
        if (count == rank) return Host.NewArray(element, all, default);

        Span<int> lengths = stackalloc int[rank];
        Span<int> lowerBounds = stackalloc int[rank];
        for (int i = 0; i < rank; i++)
        {
            lowerBounds[i] = all[2 * i];
            lengths[i] = all[2 * i + 1];
        }
        return Host.NewArray(element, lengths, lowerBounds);
    }

    private static Array NewJagged(nint rowType, ReadOnlySpan<int> lengths)
    {
        var rows = (object[])Host.NewArray(rowType, lengths.Slice(0, 1), default);
        for (int i = 0; i < rows.Length; i++)
            rows[i] = NewArray(rowType, ref Intrinsics.Mutable(in lengths[1]), lengths.Length - 1);
        return rows;
    }

    /// <summary>The text that follows "Unhandled exception. ".</summary>
    internal static string Describe(object thrown)
    {
        Exception exception = AsException(thrown);
        AnnounceUnhandled(exception);
        try
        {
            return exception.ToString() ?? "";
        }
        catch (Exception)
        {
            return exception.GetType() + " (its ToString method threw an exception)";
        }
    }

    static partial void AnnounceUnhandled(Exception exception);

    /// <summary>All that the finalizer's thread does.</summary>
    internal static void RunFinalizers()
    {
        Scheduler.ManagedId = Scheduler.FinalizerId;
        while (true)
        {
            while (RunNextFinalizer()) { }
            Scheduler.AwaitCollection();
        }
    }

    // A frame of its own, so that a finished object is not kept alive while the next finalizer runs.
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static bool RunNextFinalizer()
    {
        object instance = Host.NextToFinalize();
        if (instance == null) return false;
        CallFinalizer(instance);
        return true;
    }

    /// <summary>Runs once the program has ended, and only under `check`.</summary>
    internal static void TryFinalizers()
    {
        while (Host.NextSuspect() is { } owner)
        {
            try
            {
                CallFinalizer(owner);
            }
            catch (Exception)
            {
                // The program itself never ran this finalizer.
            }
        }
    }

    /// <summary>Calls the virtual <c>Object.Finalize</c>, which C# cannot name.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern void CallFinalizer(object o);

    internal static string[] Arguments() => ArgumentsFrom(0);

    /// <summary>Index -1 is the program's name.</summary>
    internal static string[] ArgumentsFrom(int first)
    {
        int count = 0;
        while (Host.Argument(first + count) != null) count++;

        var arguments = new string[count];
        for (int i = 0; i < count; i++) arguments[i] = Host.Argument(first + i);
        return arguments;
    }

    internal static object BoxNullable<T>(T? value) where T : struct => value.hasValue ? (object)value.value : null;

    internal static T? UnboxNullable<T>(object boxed) where T : struct
    {
        if (boxed == null) return default;
        // Stricter than plain unboxing: an enum and its underlying type do not stand for each other.
        if (Intrinsics.HandleOf(boxed) != Intrinsics.Handle<T>()) ThrowInvalidCast(boxed, Intrinsics.Handle<T?>());
        return new T?(Intrinsics.As<byte, T>(ref Intrinsics.Data(boxed)));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static void ThrowInvalidCast(object value, nint type) => throw new InvalidCastException(
        "Unable to cast object of type '" + value.GetType() + "' to type '" + Host.TypeObject(type) + "'.");

    internal static Exception AsException(object thrown) => thrown as Exception ?? new RuntimeWrappedException(thrown);
}

/// <summary>The virtual machine knows these by number.</summary>
internal enum FaultKind
{
    NullReference,
    IndexOutOfRange,
    Overflow,
    DivideByZero,
    InvalidCast,
    ArrayTypeMismatch,
    OutOfMemory,
    InvalidProgram,
    MissingField,
    MissingMethod,
    TypeLoad,
    InvalidOperation,
    Argument,
    ArgumentOutOfRange,
    EntryPointNotFound,
    AmbiguousImplementation,
    BadImageFormat,
    MethodAccess,
    FieldAccess,
    PlatformNotSupported,
    Verification,
}
