using System.Runtime.CompilerServices;
using static System.Intrinsics;

namespace System.Collections.Generic;

/// <summary>
/// What <see cref="EqualityComparer{T}.Default"/> does, without the virtual call. Every test of the type is a
/// constant, so one branch is left of each method.
/// </summary>
internal static class DefaultEquality
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool AllowsNull<T>() => !IsValueType<T>() || IsNullable<T>();

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsNull<T>(T value)
    {
        if (IsNullable<T>()) return !As<T, bool>(ref value);
        if (IsValueType<T>()) return false;
        return value == null;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Equal<T>(T x, T y)
    {
        if (IsBitwiseEquatable<T>())
        {
            if (SizeOf<T>() == 4) return As<T, int>(ref x) == As<T, int>(ref y);
            if (SizeOf<T>() == 8) return As<T, long>(ref x) == As<T, long>(ref y);
            if (SizeOf<T>() == 2) return As<T, ushort>(ref x) == As<T, ushort>(ref y);
            if (SizeOf<T>() == 1) return As<T, byte>(ref x) == As<T, byte>(ref y);
        }
        if (IsExactly<T, string>()) return As<T, string>(ref x) == As<T, string>(ref y);
        if (IsNullable<T>()) return NullableItems.Equal(x, y);
        if (!IsValueType<T>())
        {
            if (x == null) return y == null;
            if (y == null) return false;
        }
        if (IsAssignable<T, IEquatable<T>>()) return Unconstrained.EquatableEquals(x, y);
        return x.Equals(y);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Hash<T>(T value)
    {
        if (IsExactly<T, int>()) return As<T, int>(ref value);
        if (IsEnum<T>()) return EnumItems<T>.Hash(value);
        if (!IsValueType<T>())
        {
            if (value == null) return 0;
        }
        return value.GetHashCode();
    }

    /// <summary>A null comparer is the default one.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Equal<T>(T x, T y, IEqualityComparer<T> comparer) =>
        comparer == null ? Equal(x, y) : comparer.Equals(x, y);

    /// <summary>Null for the default comparer, so that its work is done in line.</summary>
    public static IEqualityComparer<T> Custom<T>(IEqualityComparer<T> comparer) =>
        comparer is DefaultEqualityComparer<T> ? null : comparer;
}
