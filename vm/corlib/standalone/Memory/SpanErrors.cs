using System.Runtime.CompilerServices;

namespace System;

/// <summary>
/// The checks of spans and memories. The throwing is kept apart so that their callers can be inlined.
/// </summary>
internal static class SpanErrors
{
    /// <summary>A writable view of a <c>string[]</c> as <c>object</c> would let anything be stored in it.</summary>
    public static void RequireExactType<T>(T[] array)
    {
        if (!Intrinsics.IsValueType<T>() && Intrinsics.HandleOf(array) != Intrinsics.Handle<T[]>()) ThrowTypeMismatch();
    }

    public static void RequireNoReferences<T>()
    {
        if (Intrinsics.HasReferences<T>()) ThrowHoldsReferences(Intrinsics.Handle<T>());
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void ThrowOutOfRange() => throw new ArgumentOutOfRangeException();

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void ThrowBadStart() => throw new ArgumentOutOfRangeException("start");

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void ThrowBadLength() => throw new ArgumentOutOfRangeException("length");

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void ThrowNegativeIndex() =>
        throw new ArgumentOutOfRangeException("value", "Non-negative number required.");

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void ThrowDestinationTooShort() =>
        throw new ArgumentException("Destination is too short.", "destination");

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void ThrowTypeMismatch() => throw new ArrayTypeMismatchException();

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void ThrowHoldsReferences(nint type) => throw new ArgumentException(
        "Cannot use type '" + Host.TypeObject(type)
            + "'. Only value types without pointers or references are supported.");

    public static NotSupportedException NoEquals() =>
        new("Equals() on Span and ReadOnlySpan is not supported. Use operator== instead.");

    public static NotSupportedException NoHashCode() => new("GetHashCode() on Span and ReadOnlySpan is not supported.");
}
