using System.Globalization;
using System.Runtime.CompilerServices;

namespace System;

/// <summary>
/// The exceptions of the numeric types, kept apart so that their callers stay small enough to inline.
/// </summary>
internal static class NumberErrors
{
    private const MethodImplOptions Cold = MethodImplOptions.NoInlining;

    [MethodImpl(Cold)]
    public static void ThrowMinAboveMax<T>(T min, T max) =>
        throw new ArgumentException("'" + min.ToString() + "' cannot be greater than " + max.ToString() + ".");

    [MethodImpl(Cold)]
    public static void ThrowNegatedMinimum() =>
        throw new OverflowException("Negating the minimum value of a twos complement number is invalid.");

    [MethodImpl(Cold)]
    public static void ThrowNegativeValue() =>
        throw new ArgumentOutOfRangeException("value", "Non-negative number required.");

    [MethodImpl(Cold)]
    public static void ThrowSpanTooShort() => throw new ArgumentOutOfRangeException("length");

    [MethodImpl(Cold)]
    public static int ThrowSignOfNaN() =>
        throw new ArithmeticException("Function does not accept floating point Not-a-Number values.");

    [MethodImpl(Cold)]
    public static void ThrowOverflow(NumberKind kind) => throw Overflow(kind);

    /// <summary>What <c>CompareTo(object)</c> does with anything but its own type.</summary>
    [MethodImpl(Cold)]
    public static int CompareToForeign<T>(object value) =>
        value is null ? 1 : throw new ArgumentException("Object must be of type " + typeof(T).Name + ".");

    public static Exception DestinationTooShort() => new ArgumentException("Destination is too short.", "destination");

    public static Exception BadRounding(MidpointRounding mode) =>
        new ArgumentException(
            "The value '" + mode.ToString() + "' is not valid for this usage of the type MidpointRounding.",
            nameof(mode));

    public static Exception Malformed(string text) =>
        new FormatException("The input string '" + text + "' was not in a correct format.");

    public static Exception Overflow(NumberKind kind) =>
        new OverflowException("Value was either too large or too small for " + kind switch
    {
        NumberKind.Char => "a character.",
        NumberKind.SByte => "a signed byte.",
        NumberKind.Byte => "an unsigned byte.",
        NumberKind.Int16 => "an Int16.",
        NumberKind.UInt16 => "a UInt16.",
        NumberKind.Int32 => "an Int32.",
        NumberKind.UInt32 => "a UInt32.",
        NumberKind.Int64 => "an Int64.",
        NumberKind.UInt64 => "a UInt64.",
        NumberKind.Int128 => "an Int128.",
        NumberKind.UInt128 => "a UInt128.",
        _ => "a Decimal.",
    });

    public static Exception BadStyle(NumberKind kind, NumberStyles style)
    {
        const NumberStyles Defined = NumberStyles.Any | NumberStyles.HexNumber | NumberStyles.BinaryNumber;
        string message = (style & ~Defined) != 0 ? "An undefined NumberStyles value is being used."
            : kind is NumberKind.Half or NumberKind.Single or NumberKind.Double or NumberKind.Decimal
                ? "The number styles AllowHexSpecifier and AllowBinarySpecifier are not supported on floating "
                  + "point data types."
                : "With the AllowHexSpecifier or AllowBinarySpecifier bit set in the enum bit field, the only "
                  + "other valid bits that can be combined into the enum value must be AllowLeadingWhite and "
                  + "AllowTrailingWhite.";
        return new ArgumentException(message, nameof(style));
    }
}
