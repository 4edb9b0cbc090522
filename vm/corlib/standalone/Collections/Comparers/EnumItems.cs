using System.Runtime.CompilerServices;
using static System.Intrinsics;

namespace System.Collections.Generic;

/// <summary>Hashes and orders the values of an enum as those of its underlying type, without boxing them.</summary>
internal static class EnumItems<T>
{
    private static readonly bool s_isSigned = IsSigned(Host.RelatedType(Handle<T>(), TypeRelation.EnumUnderlying, 0));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Hash(T value)
    {
        if (SizeOf<T>() == 4) return As<T, int>(ref value);
        if (SizeOf<T>() == 8) return As<T, long>(ref value).GetHashCode();
        return Widen(value);
    }

    public static int Compare(T x, T y)
    {
        if (SizeOf<T>() == 4) return s_isSigned ? CompareAs<int>(x, y) : CompareAs<uint>(x, y);
        if (SizeOf<T>() == 8) return s_isSigned ? CompareAs<long>(x, y) : CompareAs<ulong>(x, y);
        return Widen(x) - Widen(y);
    }

    private static int CompareAs<TNumber>(T x, T y) where TNumber : IComparable<TNumber> =>
        As<T, TNumber>(ref x).CompareTo(As<T, TNumber>(ref y));

    private static int Widen(T value)
    {
        if (SizeOf<T>() == 1) return s_isSigned ? As<T, sbyte>(ref value) : As<T, byte>(ref value);
        return s_isSigned ? As<T, short>(ref value) : As<T, ushort>(ref value);
    }

    private static bool IsSigned(nint type) => type == Handle<int>() || type == Handle<long>() ||
        type == Handle<short>() || type == Handle<sbyte>() || type == Handle<nint>();
}
