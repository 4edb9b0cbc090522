namespace System;

/// <summary>
/// Names a built-in number to the natives. Up to <see cref="Decimal"/>, the values are <see cref="TypeCode"/>'s.
/// </summary>
internal enum NumberKind
{
    None, Char = 4, SByte, Byte, Int16, UInt16, Int32, UInt32, Int64, UInt64, Single, Double, Decimal,
    Int128, UInt128, TimeSpan, Half,
    IntPtr = Int64, UIntPtr = UInt64,
}

/// <summary>How a native ended. Lengths share the return value, so the failures are negative.</summary>
internal enum NumberStatus { Done = 0, Malformed = -1, Overflow = -2, DivideByZero = -3, BadStyle = -4, TooLong = -5 }

/// <summary>
/// The bytes of any built-in number, as the natives take and give them. Bytes past its size mean nothing.
/// </summary>
internal struct NumberBits
{
    public ulong Low;
    public ulong High;

    public static NumberBits Of<T>(T value)
    {
        NumberBits bits = default;
        Intrinsics.As<NumberBits, T>(ref bits) = value;
        return bits;
    }

    public T As<T>() => Intrinsics.As<NumberBits, T>(ref this);
}
