using System.Globalization;

namespace System.Numerics;

public readonly partial struct BigInteger
{
    public int GetByteCount(bool isUnsigned = false)
    {
        if (isUnsigned && Sign < 0)
            throw new OverflowException("Negative values do not have an unsigned representation.");
        return (int)Math.Max((GetBitLength() + (isUnsigned ? 7 : 8)) / 8, 1);
    }

    public byte[] ToByteArray() => ToByteArray(false, false);

    public byte[] ToByteArray(bool isUnsigned = false, bool isBigEndian = false)
    {
        byte[] bytes = Bytes.Slice(0, GetByteCount(isUnsigned)).ToArray();
        if (isBigEndian) Array.Reverse(bytes);
        return bytes;
    }

    public bool TryWriteBytes(
        Span<byte> destination, out int bytesWritten, bool isUnsigned = false, bool isBigEndian = false) =>
        new ReadOnlySpan<byte>(ToByteArray(isUnsigned, isBigEndian)).TryCopyTo(destination, out bytesWritten);

    static bool IBinaryInteger<BigInteger>.TryReadBigEndian(
        ReadOnlySpan<byte> source, bool isUnsigned, out BigInteger value) =>
        Gives(new(source, isUnsigned, isBigEndian: true), out value);

    static bool IBinaryInteger<BigInteger>.TryReadLittleEndian(
        ReadOnlySpan<byte> source, bool isUnsigned, out BigInteger value) =>
        Gives(new(source, isUnsigned), out value);

    private static bool Gives(BigInteger value, out BigInteger result)
    {
        result = value;
        return true;
    }

    // Text

    public override string ToString() => ToString((string)null);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format) =>
        BigArithmetic.Format(Bytes, format) ?? throw new FormatException("Format specifier was invalid.");

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString()).Span.TryCopyTo(destination, out charsWritten);

    public static BigInteger Parse(string value) => Parse(value, NumberStyles.Integer);
    public static BigInteger Parse(string value, IFormatProvider provider) => Parse(value);

    public static BigInteger Parse(string value, NumberStyles style) =>
        Parse(Text.TextGuard.NotNull(value).Span, style);

    public static BigInteger Parse(string value, NumberStyles style, IFormatProvider provider) => Parse(value, style);
    public static BigInteger Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);

    public static BigInteger Parse(
        ReadOnlySpan<char> value, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null) =>
        TryParse(value, style, provider, out BigInteger result)
            ? result
            : throw new FormatException("The value could not be parsed.");

    public static bool TryParse(string value, out BigInteger result) => TryParse(value.AsSpan(), out result);
    public static bool TryParse(string s, IFormatProvider provider, out BigInteger result) => TryParse(s, out result);

    public static bool TryParse(ReadOnlySpan<char> value, out BigInteger result) =>
        TryParse(value, NumberStyles.Integer, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out BigInteger result) =>
        TryParse(s, out result);

    public static bool TryParse(string value, NumberStyles style, IFormatProvider provider, out BigInteger result) =>
        TryParse(value.AsSpan(), style, provider, out result);

    public static bool TryParse(
        ReadOnlySpan<char> value, NumberStyles style, IFormatProvider provider, out BigInteger result)
    {
        var bytes = new byte[value.Length / 2 + 1];
        int length = BigArithmetic.Parse(value, style, bytes);
        // Only an exponent makes a number longer than its text.
        if (length > bytes.Length)
        {
            bytes = new byte[length];
            BigArithmetic.Parse(value, style, bytes);
        }
        if (length == (int)NumberStatus.BadStyle) throw NumberErrors.BadStyle(NumberKind.Int32, style);
        result = length < 0 ? default : new(bytes, length);
        return length >= 0;
    }

    // Other numbers

    public static implicit operator BigInteger(Int128 value) => FromWide(value, isUnsigned: false);
    public static implicit operator BigInteger(UInt128 value) => FromWide((Int128)value, isUnsigned: true);
    public static explicit operator BigInteger(Half value) => new((double)value);
    public static explicit operator Half(BigInteger value) => (Half)(double)value;
    public static explicit operator float(BigInteger value) => (float)(double)value;
    public static explicit operator double(BigInteger value) => BigArithmetic.ToDouble(value.Bytes);

    private static BigInteger FromWide(Int128 value, bool isUnsigned) =>
        new(new ReadOnlySpan<byte>(ref Intrinsics.As<Int128, byte>(ref value), 16), isUnsigned);

    public static BigInteger CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.Create<TOther, BigInteger>(value, OnOverflow.Throw);

    public static BigInteger CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.Create<TOther, BigInteger>(value, OnOverflow.Saturate);

    public static BigInteger CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.Create<TOther, BigInteger>(value, OnOverflow.Truncate);

    static bool INumberBase<BigInteger>.TryConvertFromChecked<T>(T value, out BigInteger result) =>
        TryFrom(value, out result);

    static bool INumberBase<BigInteger>.TryConvertFromSaturating<T>(T value, out BigInteger result) =>
        TryFrom(T.IsNaN(value) ? T.Zero : value, out result);

    static bool INumberBase<BigInteger>.TryConvertFromTruncating<T>(T value, out BigInteger result) =>
        TryFrom(T.IsNaN(value) ? T.Zero : value, out result);

    static bool INumberBase<BigInteger>.TryConvertToChecked<T>(BigInteger value, out T result) =>
        value.TryTo(OnOverflow.Throw, out result);

    static bool INumberBase<BigInteger>.TryConvertToSaturating<T>(BigInteger value, out T result) =>
        value.TryTo(OnOverflow.Saturate, out result);

    static bool INumberBase<BigInteger>.TryConvertToTruncating<T>(BigInteger value, out T result) =>
        value.TryTo(OnOverflow.Truncate, out result);

    private static bool IsFloat<T>() =>
        NumberConversion.KindOf<T>() is NumberKind.Half or NumberKind.Single or NumberKind.Double;

    private static bool TryFrom<T>(T value, out BigInteger result)
    {
        result = default;
        return NumberConversion.KindOf<T>() != NumberKind.None && Gives(
            IsFloat<T>() ? new BigInteger(NumberConversion.Convert<T, double>(value))
            : value is UInt128 wide ? (BigInteger)wide
            : (BigInteger)NumberConversion.Convert<T, Int128>(value),
            out result);
    }

    private bool TryTo<T>(OnOverflow overflow, out T result)
    {
        bool fits = Sign < 0 ? GetBitLength() < 128 : GetBitLength() <= 128;
        if (IsFloat<T>() || (!fits && overflow != OnOverflow.Truncate))
            return NumberConversion.TryConvert((double)this, overflow, out result);
        UInt128 low = Sign < 0 ? UInt128.MaxValue : 0;
        Bytes.Slice(0, Math.Min(Bytes.Length, 16)).CopyTo(new(ref Intrinsics.As<UInt128, byte>(ref low), 16));
        return Sign < 0
            ? NumberConversion.TryConvert((Int128)low, overflow, out result)
            : NumberConversion.TryConvert(low, overflow, out result);
    }

    private T Narrow<T>()
    {
        try
        {
            TryTo(OnOverflow.Throw, out T result);
            return result;
        }
        catch (OverflowException)
        {
            // .NET goes by way of an Int32 to the smaller types.
            if (Intrinsics.SizeOf<T>() < sizeof(int) && IsTiny) throw;
            throw NumberErrors.Overflow(
                Intrinsics.SizeOf<T>() < sizeof(int) ? NumberKind.Int32 : NumberConversion.KindOf<T>());
        }
    }
}
