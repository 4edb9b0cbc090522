using System.Globalization;

namespace System.Numerics;

// What generic arithmetic needs.
public readonly partial struct Complex : ISignedNumber<Complex>
{
    static Complex INumberBase<Complex>.One => One;
    static Complex INumberBase<Complex>.Zero => Zero;
    static Complex ISignedNumber<Complex>.NegativeOne => new(-1, 0);
    static Complex IAdditiveIdentity<Complex, Complex>.AdditiveIdentity => Zero;
    static Complex IMultiplicativeIdentity<Complex, Complex>.MultiplicativeIdentity => One;
    static Complex INumberBase<Complex>.Abs(Complex value) => Abs(value);

    public static Complex operator ++(Complex value) => value + One;
    public static Complex operator --(Complex value) => value - One;

    public static bool IsRealNumber(Complex value) => value.Imaginary == 0 && double.IsRealNumber(value.Real);
    public static bool IsImaginaryNumber(Complex value) => value.Real == 0 && double.IsRealNumber(value.Imaginary);
    public static bool IsComplexNumber(Complex value) => value.Real != 0 && value.Imaginary != 0;
    public static bool IsInteger(Complex value) => value.Imaginary == 0 && double.IsInteger(value.Real);
    public static bool IsEvenInteger(Complex value) => value.Imaginary == 0 && double.IsEvenInteger(value.Real);
    public static bool IsOddInteger(Complex value) => value.Imaginary == 0 && double.IsOddInteger(value.Real);
    public static bool IsNegative(Complex value) => value.Imaginary == 0 && double.IsNegative(value.Real);
    public static bool IsPositive(Complex value) => value.Imaginary == 0 && double.IsPositive(value.Real);

    public static bool IsNegativeInfinity(Complex value) =>
        value.Imaginary == 0 && double.IsNegativeInfinity(value.Real);

    public static bool IsPositiveInfinity(Complex value) =>
        value.Imaginary == 0 && double.IsPositiveInfinity(value.Real);

    public static bool IsSubnormal(Complex value) =>
        double.IsSubnormal(value.Real) || double.IsSubnormal(value.Imaginary);

    public static bool IsNormal(Complex value) =>
        double.IsNormal(value.Real) && (value.Imaginary == 0 || double.IsNormal(value.Imaginary));

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider provider = null) =>
        ToString(format.ToString()).TryCopyTo(destination, out charsWritten);

    static bool INumberBase<Complex>.TryConvertFromChecked<TOther>(TOther value, out Complex result) =>
        TryConvert(value, out result);

    static bool INumberBase<Complex>.TryConvertFromSaturating<TOther>(TOther value, out Complex result) =>
        TryConvert(value, out result);

    static bool INumberBase<Complex>.TryConvertFromTruncating<TOther>(TOther value, out Complex result) =>
        TryConvert(value, out result);

    private static bool TryConvert<TOther>(TOther value, out Complex result) where TOther : INumberBase<TOther>
    {
        bool isKnown = NumberConversion.TryConvert(value, OnOverflow.Saturate, out double real);
        result = real;
        return isKnown;
    }

    static bool INumberBase<Complex>.TryConvertToChecked<TOther>(Complex value, out TOther result) =>
        Missing("converting", out result);

    static bool INumberBase<Complex>.TryConvertToSaturating<TOther>(Complex value, out TOther result) =>
        Missing("converting", out result);

    static bool INumberBase<Complex>.TryConvertToTruncating<TOther>(Complex value, out TOther result) =>
        Missing("converting", out result);

    static Complex INumberBase<Complex>.MaxMagnitude(Complex x, Complex y) => Missing("ordering");
    static Complex INumberBase<Complex>.MinMagnitude(Complex x, Complex y) => Missing("ordering");
    static Complex IParsable<Complex>.Parse(string s, IFormatProvider provider) => Missing("parsing");
    static Complex ISpanParsable<Complex>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Missing("parsing");

    static Complex INumberBase<Complex>.Parse(string s, NumberStyles style, IFormatProvider provider) =>
        Missing("parsing");

    static Complex INumberBase<Complex>.Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) =>
        Missing("parsing");

    static bool IParsable<Complex>.TryParse(string s, IFormatProvider provider, out Complex result) =>
        Missing("parsing", out result);

    static bool ISpanParsable<Complex>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Complex result) =>
        Missing("parsing", out result);

    static bool INumberBase<Complex>.TryParse(
        string s, NumberStyles style, IFormatProvider provider, out Complex result) =>
        Missing("parsing", out result);

    static bool INumberBase<Complex>.TryParse(
        ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out Complex result) =>
        Missing("parsing", out result);

    private static Complex Missing(string action)
    {
        Host.Unsupported(action + " a Complex");
        return default;
    }

    private static bool Missing<T>(string action, out T result)
    {
        Missing(action);
        result = default;
        return false;
    }
}
