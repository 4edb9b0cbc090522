namespace System;

public readonly struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>, IConvertible, ISpanParsable<bool>
{
    // Static fields on .NET. As constants they need no static constructor.
    public static readonly string TrueString = "True";
    public static readonly string FalseString = "False";

    private readonly bool _value;

    public bool Equals(bool obj) => _value == obj;
    public override bool Equals(object obj) => obj is bool other && _value == other;
    public override int GetHashCode() => _value ? 1 : 0;
    public int CompareTo(bool value) => _value == value ? 0 : _value ? 1 : -1;
    public int CompareTo(object obj) => obj is bool other ? CompareTo(other) : NumberErrors.CompareToForeign<bool>(obj);
    public TypeCode GetTypeCode() => TypeCode.Boolean;

    public override string ToString() => _value ? "True" : "False";
    public string ToString(IFormatProvider provider) => ToString();

    public bool TryFormat(Span<char> destination, out int charsWritten)
    {
        ReadOnlySpan<char> text = ToString();
        charsWritten = text.TryCopyTo(destination) ? text.Length : 0;
        return charsWritten != 0;
    }

    public static bool Parse(string value) =>
        Parse((ReadOnlySpan<char>)(value ?? throw new ArgumentNullException(nameof(value))));

    public static bool Parse(ReadOnlySpan<char> value) => TryParse(value, out bool result)
        ? result
        : throw new FormatException("String '" + value.ToString() + "' was not recognized as a valid Boolean.");

    public static bool TryParse(string value, out bool result) => TryParse((ReadOnlySpan<char>)value, out result);

    public static bool TryParse(ReadOnlySpan<char> value, out bool result)
    {
        while (!value.IsEmpty && IsPadding(value[0])) value = value.Slice(1);
        while (!value.IsEmpty && IsPadding(value[value.Length - 1])) value = value.Slice(0, value.Length - 1);
        result = Spells(value, "true");
        return result || Spells(value, "false");
    }

    static bool IParsable<bool>.Parse(string s, IFormatProvider provider) => Parse(s);

    static bool IParsable<bool>.TryParse(string s, IFormatProvider provider, out bool result) =>
        TryParse(s, out result);

    static bool ISpanParsable<bool>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);

    static bool ISpanParsable<bool>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out bool result) =>
        TryParse(s, out result);

    private static bool IsPadding(char c) => c == '\0' || char.IsWhiteSpace(c);

    private static bool Spells(ReadOnlySpan<char> text, string lowerCase)
    {
        if (text.Length != lowerCase.Length) return false;
        for (int i = 0; i < text.Length; i++)
        {
            if ((text[i] | 0x20) != lowerCase[i]) return false;
        }
        return true;
    }
}
