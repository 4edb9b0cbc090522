using System.Runtime.CompilerServices;

namespace System;

/// <summary>
/// The first five report overflow. The second operand of a shift or of <see cref="Round"/> is a count.
/// </summary>
internal enum Operation
{
    Add, Subtract, Multiply, Divide, Remainder,
    WrappingMultiply, MultiplyHigh, ShiftLeft, ShiftRight,
    /// <summary>Gives -1, 0 or 1 in the low bits.</summary>
    Compare,
    /// <summary>
    /// The second operand's low bits are the decimals to keep, and its high bits a <see cref="MidpointRounding"/>.
    /// </summary>
    Round,
    /// <summary>Removes the zeros that end a fraction.</summary>
    Normalize,
}

/// <summary>
/// Arithmetic on the 128-bit types: <see cref="Int128"/>, <see cref="UInt128"/> and <see cref="decimal"/>.
/// </summary>
internal static class WideArithmetic
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern NumberStatus Compute(
        NumberKind kind, Operation operation, ulong leftLow, ulong leftHigh, ulong rightLow, ulong rightHigh,
        out ulong low, out ulong high);

    public static Exception Failure(NumberKind kind, NumberStatus status) =>
        status == NumberStatus.DivideByZero ? new DivideByZeroException()
        : kind == NumberKind.Decimal ? NumberErrors.Overflow(kind)
        : new OverflowException();
}
