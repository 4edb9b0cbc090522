using System.Numerics;
using System.Runtime.CompilerServices;

namespace System;

internal enum OnOverflow { Throw, Saturate, Truncate }

/// <summary>Converts any built-in number to any other.</summary>
internal static class NumberConversion
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern NumberStatus Change(
        NumberKind from, ulong low, ulong high, NumberKind to, OnOverflow overflow, out ulong newLow,
        out ulong newHigh);

    /// <summary>
    /// Gives each of the two types its turn to do the conversion, as either may be the program's own.
    /// </summary>
    public static TTo Create<TFrom, TTo>(TFrom value, OnOverflow overflow)
        where TFrom : INumberBase<TFrom> where TTo : INumberBase<TTo>
    {
        if (Intrinsics.IsExactly<TFrom, TTo>()) return Intrinsics.As<TFrom, TTo>(ref value);
        return TryConvert(value, overflow, out TTo result) ? result : CreateForeign<TFrom, TTo>(value, overflow);
    }

    public static bool TryConvert<TFrom, TTo>(TFrom value, OnOverflow overflow, out TTo result)
    {
        bool builtIn = KindOf<TFrom>() != NumberKind.None && KindOf<TTo>() != NumberKind.None;
        result = builtIn ? Convert<TFrom, TTo>(value, overflow) : default;
        return builtIn;
    }

    public static TTo Convert<TFrom, TTo>(TFrom value, OnOverflow overflow = OnOverflow.Throw)
    {
        NumberBits bits = NumberBits.Of(value);
        if (Change(KindOf<TFrom>(), bits.Low, bits.High, KindOf<TTo>(), overflow, out bits.Low, out bits.High)
            != NumberStatus.Done)
        {
            throw Overflow(KindOf<TFrom>(), KindOf<TTo>());
        }
        return bits.As<TTo>();
    }

    private static TTo CreateForeign<TFrom, TTo>(TFrom value, OnOverflow overflow)
        where TFrom : INumberBase<TFrom> where TTo : INumberBase<TTo>
    {
        TTo result;
        bool converted = overflow switch
        {
            OnOverflow.Throw =>
                TTo.TryConvertFromChecked(value, out result) || TFrom.TryConvertToChecked(value, out result),
            OnOverflow.Saturate =>
                TTo.TryConvertFromSaturating(value, out result) || TFrom.TryConvertToSaturating(value, out result),
            _ => TTo.TryConvertFromTruncating(value, out result) || TFrom.TryConvertToTruncating(value, out result),
        };
        return converted ? result : throw new NotSupportedException();
    }

    private static Exception Overflow(NumberKind from, NumberKind to) =>
        (from == NumberKind.Decimal && to != NumberKind.UInt128) || to == NumberKind.Decimal
            ? NumberErrors.Overflow(to)
            : new OverflowException();

    // The rare types come last, so that asking about a common one does not load them.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static NumberKind KindOf<T>()
    {
        if (Intrinsics.IsExactly<T, int>()) return NumberKind.Int32;
        if (Intrinsics.IsExactly<T, long>()) return NumberKind.Int64;
        if (Intrinsics.IsExactly<T, double>()) return NumberKind.Double;
        if (Intrinsics.IsExactly<T, float>()) return NumberKind.Single;
        if (Intrinsics.IsExactly<T, byte>()) return NumberKind.Byte;
        if (Intrinsics.IsExactly<T, uint>()) return NumberKind.UInt32;
        if (Intrinsics.IsExactly<T, ulong>()) return NumberKind.UInt64;
        if (Intrinsics.IsExactly<T, short>()) return NumberKind.Int16;
        if (Intrinsics.IsExactly<T, ushort>()) return NumberKind.UInt16;
        if (Intrinsics.IsExactly<T, sbyte>()) return NumberKind.SByte;
        if (Intrinsics.IsExactly<T, char>()) return NumberKind.Char;
        if (Intrinsics.IsExactly<T, nint>()) return NumberKind.IntPtr;
        if (Intrinsics.IsExactly<T, nuint>()) return NumberKind.UIntPtr;
        if (Intrinsics.IsExactly<T, decimal>()) return NumberKind.Decimal;
        if (Intrinsics.IsExactly<T, Int128>()) return NumberKind.Int128;
        if (Intrinsics.IsExactly<T, UInt128>()) return NumberKind.UInt128;
        if (Intrinsics.IsExactly<T, Half>()) return NumberKind.Half;
        return NumberKind.None;
    }
}
