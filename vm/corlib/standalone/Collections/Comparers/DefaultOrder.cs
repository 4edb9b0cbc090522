using System.Runtime.CompilerServices;
using static System.Intrinsics;

namespace System.Collections.Generic;

/// <summary>What <see cref="Comparer{T}.Default"/> does, without the virtual call.</summary>
internal static class DefaultOrder
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Compare<T>(T x, T y)
    {
        if (IsEnum<T>()) return EnumItems<T>.Compare(x, y);
        if (IsNullable<T>()) return NullableItems.Compare(x, y);
        if (!IsAssignable<T, IComparable<T>>()) return Comparer.CompareObjects(x, y);
        if (!IsValueType<T>())
        {
            if (x == null) return y == null ? 0 : -1;
            if (y == null) return 1;
        }
        return Unconstrained.ComparableCompareTo(x, y);
    }

    /// <summary>A null comparer is the default one.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Compare<T>(T x, T y, IComparer<T> comparer) =>
        comparer == null ? Compare(x, y) : comparer.Compare(x, y);

    /// <summary>One instruction for the common numbers, among which there must be no NaN.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Less<T>(T x, T y)
    {
        if (IsExactly<T, int>()) return As<T, int>(ref x) < As<T, int>(ref y);
        if (IsExactly<T, long>()) return As<T, long>(ref x) < As<T, long>(ref y);
        if (IsExactly<T, double>()) return As<T, double>(ref x) < As<T, double>(ref y);
        if (IsExactly<T, float>()) return As<T, float>(ref x) < As<T, float>(ref y);
        return Compare(x, y) < 0;
    }

    /// <inheritdoc cref="Less"/>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Greater<T>(T x, T y)
    {
        if (IsExactly<T, int>()) return As<T, int>(ref x) > As<T, int>(ref y);
        if (IsExactly<T, long>()) return As<T, long>(ref x) > As<T, long>(ref y);
        if (IsExactly<T, double>()) return As<T, double>(ref x) > As<T, double>(ref y);
        if (IsExactly<T, float>()) return As<T, float>(ref x) > As<T, float>(ref y);
        return Compare(x, y) > 0;
    }

    /// <summary>Null for the default comparer, so that its work is done in line.</summary>
    public static IComparer<T> Custom<T>(IComparer<T> comparer) => comparer is DefaultComparer<T> ? null : comparer;
}
