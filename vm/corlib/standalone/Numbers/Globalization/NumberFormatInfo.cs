namespace System.Globalization;

/// <summary>The invariant culture's symbols. There are no setters, so every instance says the same.</summary>
public sealed class NumberFormatInfo : IFormatProvider, ICloneable
{
    private static NumberFormatInfo s_invariant;

    public static NumberFormatInfo InvariantInfo => s_invariant ??= new NumberFormatInfo();
    public static NumberFormatInfo CurrentInfo => InvariantInfo;

    public string PositiveSign => "+";
    public string NegativeSign => "-";
    public string NaNSymbol => "NaN";
    public string PositiveInfinitySymbol => "Infinity";
    public string NegativeInfinitySymbol => "-Infinity";

    public int NumberDecimalDigits => 2;
    public string NumberDecimalSeparator => ".";
    public string NumberGroupSeparator => ",";
    public int[] NumberGroupSizes => [3];
    public int NumberNegativePattern => 1;

    public string CurrencySymbol => "\u00A4";
    public int CurrencyDecimalDigits => 2;
    public string CurrencyDecimalSeparator => ".";
    public string CurrencyGroupSeparator => ",";
    public int[] CurrencyGroupSizes => [3];
    public int CurrencyPositivePattern => 0;
    public int CurrencyNegativePattern => 0;

    public string PercentSymbol => "%";
    public string PerMilleSymbol => "\u2030";
    public int PercentDecimalDigits => 2;
    public string PercentDecimalSeparator => ".";
    public string PercentGroupSeparator => ",";
    public int[] PercentGroupSizes => [3];
    public int PercentPositivePattern => 0;
    public int PercentNegativePattern => 0;

    public static NumberFormatInfo GetInstance(IFormatProvider formatProvider) =>
        formatProvider?.GetFormat(typeof(NumberFormatInfo)) as NumberFormatInfo ?? InvariantInfo;

    public object GetFormat(Type formatType) => formatType == typeof(NumberFormatInfo) ? this : null;
    public object Clone() => new NumberFormatInfo();
}
