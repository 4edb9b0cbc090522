using System.Globalization;
using System.Runtime.CompilerServices;

namespace System.Numerics;

/// <summary><see cref="Shift"/> goes to the left, or to the right by a negative count.</summary>
internal enum BigOperation { Add, Subtract, Multiply, Divide, Remainder, And, Or, Xor, Shift }

/// <summary>
/// Numbers are little-endian bytes in two's complement. A result is its length, or a <see cref="NumberStatus"/>.
/// </summary>
internal static class BigArithmetic
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    [MethodImpl(Vm)]
    public static extern int Compute(
        BigOperation operation, ReadOnlySpan<byte> left, ReadOnlySpan<byte> right, Span<byte> result);

    [MethodImpl(Vm)] public static extern double ToDouble(ReadOnlySpan<byte> value);
    /// <summary>Null for a bad format.</summary>
    [MethodImpl(Vm)] public static extern string Format(ReadOnlySpan<byte> value, ReadOnlySpan<char> format);
    /// <summary>Writes the result only if it fits.</summary>
    [MethodImpl(Vm)] public static extern int Parse(ReadOnlySpan<char> text, NumberStyles style, Span<byte> result);
}
