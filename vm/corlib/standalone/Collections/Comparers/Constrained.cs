using System.Runtime.CompilerServices;

namespace System;

internal static partial class Unconstrained
{
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern bool EquatableEquals<T>(T x, T y);
    [MethodImpl(MethodImplOptions.InternalCall)] public static extern int ComparableCompareTo<T>(T x, T y);
}

internal static partial class Constrained
{
    public static bool EquatableEquals<T>(T x, T y) where T : IEquatable<T> => x.Equals(y);
    public static int ComparableCompareTo<T>(T x, T y) where T : IComparable<T> => x.CompareTo(y);
}
