using System.Globalization;
using System.Text;

namespace System;

public readonly partial struct Char
    : IComparable, IComparable<char>, IEquatable<char>, IConvertible, ISpanFormattable, ISpanParsable<char>
{
    public const char MinValue = '\0';
    public const char MaxValue = '\uffff';

    private readonly char _value;

    public override int GetHashCode() => _value | (_value << 16);
    public override bool Equals(object obj) => obj is char other && _value == other;
    public bool Equals(char obj) => _value == obj;
    public int CompareTo(char value) => _value - value;

    public int CompareTo(object value) => value switch
    {
        null => 1,
        char other => _value - other,
        _ => throw new ArgumentException("Object must be of type Char."),
    };

    public override string ToString() => ToString(_value);
    public string ToString(IFormatProvider provider) => ToString(_value);
    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString(_value);

    public static string ToString(char c)
    {
        string text = Host.NewString(1);
        text.FirstChar = c;
        return text;
    }

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider)
    {
        charsWritten = 0;
        if (destination.IsEmpty) return false;
        destination.First = _value;
        charsWritten = 1;
        return true;
    }

    public static char Parse(string s) => Parse(TextGuard.NotNull(s).Span);
    public static bool TryParse(string s, out char result) => TryParse(s.AsSpan(), out result);

    private static char Parse(ReadOnlySpan<char> s) =>
        s.Length == 1 ? s[0] : throw new FormatException("String must be exactly one character long.");

    private static bool TryParse(ReadOnlySpan<char> s, out char result)
    {
        result = s.Length == 1 ? s[0] : '\0';
        return s.Length == 1;
    }

    static char IParsable<char>.Parse(string s, IFormatProvider provider) => Parse(s);
    static char ISpanParsable<char>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);

    static bool IParsable<char>.TryParse(string s, IFormatProvider provider, out char result) =>
        TryParse(s, out result);

    static bool ISpanParsable<char>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out char result) =>
        TryParse(s, out result);

    public static char ToUpper(char c) => ToUpperInvariant(c);
    public static char ToLower(char c) => ToLowerInvariant(c);
    public static char ToUpper(char c, CultureInfo culture) => ToUpperInvariant(InCulture(c, culture));
    public static char ToLower(char c, CultureInfo culture) => ToLowerInvariant(InCulture(c, culture));

    public static char ToUpperInvariant(char c) =>
        (char)(c >= 0x80 ? UnicodeData.ChangeCase(c, upper: true) : (uint)(c - 'a') < 26 ? c - 32 : c);

    public static char ToLowerInvariant(char c) =>
        (char)(c >= 0x80 ? UnicodeData.ChangeCase(c, upper: false) : (uint)(c - 'A') < 26 ? c + 32 : c);

    private static char InCulture(char c, CultureInfo culture)
    {
        TextGuard.NotNull(culture);
        return c;
    }

    public TypeCode GetTypeCode() => TypeCode.Char;
    char IConvertible.ToChar(IFormatProvider provider) => _value;
    sbyte IConvertible.ToSByte(IFormatProvider provider) => Convert.ToSByte(_value);
    byte IConvertible.ToByte(IFormatProvider provider) => Convert.ToByte(_value);
    short IConvertible.ToInt16(IFormatProvider provider) => Convert.ToInt16(_value);
    ushort IConvertible.ToUInt16(IFormatProvider provider) => _value;
    int IConvertible.ToInt32(IFormatProvider provider) => _value;
    uint IConvertible.ToUInt32(IFormatProvider provider) => _value;
    long IConvertible.ToInt64(IFormatProvider provider) => _value;
    ulong IConvertible.ToUInt64(IFormatProvider provider) => _value;
    bool IConvertible.ToBoolean(IFormatProvider provider) => throw CannotBecome("Boolean");
    float IConvertible.ToSingle(IFormatProvider provider) => throw CannotBecome("Single");
    double IConvertible.ToDouble(IFormatProvider provider) => throw CannotBecome("Double");
    decimal IConvertible.ToDecimal(IFormatProvider provider) => throw CannotBecome("Decimal");

    private static Exception CannotBecome(string type) =>
        new InvalidCastException("Invalid cast from 'Char' to '" + type + "'.");
}
