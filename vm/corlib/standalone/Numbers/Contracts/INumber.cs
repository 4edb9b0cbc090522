using System.Globalization;
using System.Text;

namespace System.Numerics;

/// <remarks>
/// Many members that .NET leaves abstract have a default here, the one that suits the built-in numbers. That keeps
/// them out of <see cref="int"/> and its kin, which nearly every program loads. A program's own types override them.
/// </remarks>
public interface INumberBase<TSelf> :
    IAdditionOperators<TSelf, TSelf, TSelf>, ISubtractionOperators<TSelf, TSelf, TSelf>,
    IMultiplyOperators<TSelf, TSelf, TSelf>, IDivisionOperators<TSelf, TSelf, TSelf>,
    IIncrementOperators<TSelf>, IDecrementOperators<TSelf>,
    IUnaryPlusOperators<TSelf, TSelf>, IUnaryNegationOperators<TSelf, TSelf>,
    IAdditiveIdentity<TSelf, TSelf>, IMultiplicativeIdentity<TSelf, TSelf>,
    IEquatable<TSelf>, IEqualityOperators<TSelf, TSelf, bool>,
    ISpanFormattable, ISpanParsable<TSelf>, IUtf8SpanFormattable, IUtf8SpanParsable<TSelf>
    where TSelf : INumberBase<TSelf>
{
    static abstract TSelf One { get; }
    static abstract TSelf Zero { get; }
    static virtual int Radix => 2;

    static abstract TSelf Abs(TSelf value);
    static abstract TSelf MaxMagnitude(TSelf x, TSelf y);
    static abstract TSelf MinMagnitude(TSelf x, TSelf y);
    static virtual TSelf MaxMagnitudeNumber(TSelf x, TSelf y) => TSelf.MaxMagnitude(x, y);
    static virtual TSelf MinMagnitudeNumber(TSelf x, TSelf y) => TSelf.MinMagnitude(x, y);
    static virtual TSelf MultiplyAddEstimate(TSelf left, TSelf right, TSelf addend) => left * right + addend;

    static abstract bool IsEvenInteger(TSelf value);
    static abstract bool IsOddInteger(TSelf value);
    static abstract bool IsNegative(TSelf value);
    static abstract bool IsPositive(TSelf value);
    static virtual bool IsCanonical(TSelf value) => true;
    static virtual bool IsComplexNumber(TSelf value) => false;
    static virtual bool IsFinite(TSelf value) => true;
    static virtual bool IsImaginaryNumber(TSelf value) => false;
    static virtual bool IsInfinity(TSelf value) => false;
    static virtual bool IsInteger(TSelf value) => true;
    static virtual bool IsNaN(TSelf value) => false;
    static virtual bool IsNegativeInfinity(TSelf value) => false;
    static virtual bool IsNormal(TSelf value) => value != TSelf.Zero;
    static virtual bool IsPositiveInfinity(TSelf value) => false;
    static virtual bool IsRealNumber(TSelf value) => true;
    static virtual bool IsSubnormal(TSelf value) => false;
    static virtual bool IsZero(TSelf value) => value == TSelf.Zero;

    static virtual TSelf CreateChecked<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.Create<TOther, TSelf>(value, OnOverflow.Throw);

    static virtual TSelf CreateSaturating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.Create<TOther, TSelf>(value, OnOverflow.Saturate);

    static virtual TSelf CreateTruncating<TOther>(TOther value) where TOther : INumberBase<TOther> =>
        NumberConversion.Create<TOther, TSelf>(value, OnOverflow.Truncate);

    protected internal static virtual bool TryConvertFromChecked<TOther>(TOther value, out TSelf result)
        where TOther : INumberBase<TOther> => NumberConversion.TryConvert(value, OnOverflow.Throw, out result);

    protected internal static virtual bool TryConvertFromSaturating<TOther>(TOther value, out TSelf result)
        where TOther : INumberBase<TOther> => NumberConversion.TryConvert(value, OnOverflow.Saturate, out result);

    protected internal static virtual bool TryConvertFromTruncating<TOther>(TOther value, out TSelf result)
        where TOther : INumberBase<TOther> => NumberConversion.TryConvert(value, OnOverflow.Truncate, out result);

    protected internal static virtual bool TryConvertToChecked<TOther>(TSelf value, out TOther result)
        where TOther : INumberBase<TOther> => NumberConversion.TryConvert(value, OnOverflow.Throw, out result);

    protected internal static virtual bool TryConvertToSaturating<TOther>(TSelf value, out TOther result)
        where TOther : INumberBase<TOther> => NumberConversion.TryConvert(value, OnOverflow.Saturate, out result);

    protected internal static virtual bool TryConvertToTruncating<TOther>(TSelf value, out TOther result)
        where TOther : INumberBase<TOther> => NumberConversion.TryConvert(value, OnOverflow.Truncate, out result);

    static abstract TSelf Parse(string s, NumberStyles style, IFormatProvider provider);
    static abstract TSelf Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider);
    static abstract bool TryParse(string s, NumberStyles style, IFormatProvider provider, out TSelf result);
    static abstract bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out TSelf result);

    static virtual TSelf Parse(ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider) =>
        TSelf.Parse(Encoding.UTF8.GetString(utf8Text), style, provider);

    static virtual bool TryParse(
        ReadOnlySpan<byte> utf8Text, NumberStyles style, IFormatProvider provider, out TSelf result) =>
        TSelf.TryParse(Encoding.UTF8.GetString(utf8Text), style, provider, out result);

    static TSelf IUtf8SpanParsable<TSelf>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        TSelf.Parse(Encoding.UTF8.GetString(utf8Text), provider);

    static bool IUtf8SpanParsable<TSelf>.TryParse(
        ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out TSelf result) =>
        TSelf.TryParse(Encoding.UTF8.GetString(utf8Text), provider, out result);

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> destination, out int bytesWritten, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        byte[] text = Encoding.UTF8.GetBytes(ToString(format.ToString(), provider));
        bool fits = new ReadOnlySpan<byte>(text).TryCopyTo(destination);
        bytesWritten = fits ? text.Length : 0;
        return fits;
    }
}

public interface INumber<TSelf> :
    IComparable, IComparable<TSelf>, IComparisonOperators<TSelf, TSelf, bool>, IModulusOperators<TSelf, TSelf, TSelf>,
    INumberBase<TSelf>
    where TSelf : INumber<TSelf>
{
    static virtual TSelf Clamp(TSelf value, TSelf min, TSelf max)
    {
        if (min > max) NumberErrors.ThrowMinAboveMax(min, max);
        return TSelf.Min(TSelf.Max(value, min), max);
    }

    static virtual TSelf ClampNative(TSelf value, TSelf min, TSelf max)
    {
        if (min > max) NumberErrors.ThrowMinAboveMax(min, max);
        return TSelf.MinNative(TSelf.MaxNative(value, min), max);
    }

    static virtual TSelf CopySign(TSelf value, TSelf sign) =>
        TSelf.IsNegative(value) == TSelf.IsNegative(sign) ? value : checked(-value);

    static virtual TSelf Max(TSelf x, TSelf y) => TSelf.IsNaN(x) || x > y || (x == y && TSelf.IsNegative(y)) ? x : y;
    static virtual TSelf Min(TSelf x, TSelf y) => TSelf.IsNaN(x) || x < y || (x == y && TSelf.IsNegative(x)) ? x : y;
    static virtual TSelf MaxNative(TSelf x, TSelf y) => x > y ? x : y;
    static virtual TSelf MinNative(TSelf x, TSelf y) => x < y ? x : y;

    static virtual TSelf MaxNumber(TSelf x, TSelf y) =>
        TSelf.IsNaN(y) || x > y || (x == y && TSelf.IsNegative(y)) ? x : y;

    static virtual TSelf MinNumber(TSelf x, TSelf y) =>
        TSelf.IsNaN(y) || x < y || (x == y && TSelf.IsNegative(x)) ? x : y;

    static virtual int Sign(TSelf value) => value == TSelf.Zero ? 0 : TSelf.IsNegative(value) ? -1 : 1;
}

public interface ISignedNumber<TSelf> : INumberBase<TSelf> where TSelf : ISignedNumber<TSelf>
{
    static virtual TSelf NegativeOne => -TSelf.One;
}

public interface IUnsignedNumber<TSelf> : INumberBase<TSelf> where TSelf : IUnsignedNumber<TSelf>;

public interface IBinaryNumber<TSelf> : IBitwiseOperators<TSelf, TSelf, TSelf>, INumber<TSelf>
    where TSelf : IBinaryNumber<TSelf>
{
    static virtual TSelf AllBitsSet => ~TSelf.Zero;

    static abstract bool IsPow2(TSelf value);
    static abstract TSelf Log2(TSelf value);
}
