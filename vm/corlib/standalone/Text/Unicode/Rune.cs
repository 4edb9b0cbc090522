using System.Globalization;

namespace System.Text;

public readonly partial struct Rune : IComparable, IComparable<Rune>, IEquatable<Rune>,
    ISpanFormattable, IUtf8SpanFormattable, IUtf8SpanParsable<Rune>
{
    private readonly int _value;

    public Rune(char ch) => _value = char.IsSurrogate(ch) ? throw TextGuard.OutOfRange(nameof(ch)) : ch;
    public Rune(char highSurrogate, char lowSurrogate) => _value = char.ConvertToUtf32(highSurrogate, lowSurrogate);
    public Rune(int value) => _value = IsValid(value) ? value : throw TextGuard.OutOfRange(nameof(value));
    public Rune(uint value) : this((int)value) { }

    public static explicit operator Rune(char ch) => new(ch);
    public static explicit operator Rune(int value) => new(value);
    public static explicit operator Rune(uint value) => new(value);

    public static Rune ReplacementChar => new(0xFFFD);
    public int Value => _value;
    public bool IsAscii => _value < 0x80;
    public bool IsBmp => _value < 0x10000;
    public int Plane => _value >> 16;
    public int Utf16SequenceLength => IsBmp ? 1 : 2;
    public int Utf8SequenceLength => IsAscii ? 1 : _value < 0x800 ? 2 : IsBmp ? 3 : 4;

    public static bool IsValid(int value) => IsValid((uint)value);
    public static bool IsValid(uint value) => value <= 0x10FFFF && value - 0xD800 >= 0x800;

    public static bool TryCreate(char ch, out Rune result) => TryCreate((int)ch, out result);
    public static bool TryCreate(uint value, out Rune result) => TryCreate((int)value, out result);

    public static bool TryCreate(int value, out Rune result)
    {
        result = IsValid(value) ? new(value) : default;
        return IsValid(value);
    }

    public static bool TryCreate(char highSurrogate, char lowSurrogate, out Rune result)
    {
        bool isPair = char.IsSurrogatePair(highSurrogate, lowSurrogate);
        result = isPair ? new(highSurrogate, lowSurrogate) : default;
        return isPair;
    }

    public static Rune GetRuneAt(string input, int index) => TryGetRuneAt(input, index, out Rune value)
        ? value
        : throw new ArgumentException(
            "Cannot extract a Unicode scalar value from the specified index in the input.", nameof(index));

    public static bool TryGetRuneAt(string input, int index, out Rune value)
    {
        TextGuard.Index(index, TextGuard.NotNull(input).Length);
        return TryCreate(input[index], out value)
            || (index + 1 < input.Length && TryCreate(input[index], input[index + 1], out value));
    }

    public static bool operator ==(Rune left, Rune right) => left._value == right._value;
    public static bool operator !=(Rune left, Rune right) => left._value != right._value;
    public static bool operator <(Rune left, Rune right) => left._value < right._value;
    public static bool operator <=(Rune left, Rune right) => left._value <= right._value;
    public static bool operator >(Rune left, Rune right) => left._value > right._value;
    public static bool operator >=(Rune left, Rune right) => left._value >= right._value;

    public bool Equals(Rune other) => this == other;
    public override bool Equals(object obj) => obj is Rune other && this == other;
    public override int GetHashCode() => _value;
    public int CompareTo(Rune other) => _value - other._value;

    int IComparable.CompareTo(object obj) =>
        obj is null ? 1 : obj is Rune other ? CompareTo(other) : throw new ArgumentException();

    public override string ToString()
    {
        string text = Host.NewString(Utf16SequenceLength);
        EncodeToUtf16(text.Writable);
        return text;
    }

    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryEncodeToUtf16(destination, out charsWritten);

    public static UnicodeCategory GetUnicodeCategory(Rune value) => UnicodeData.Category(value._value);
    public static double GetNumericValue(Rune value) => UnicodeData.NumericValue(value._value);
    public static bool IsControl(Rune value) => value.IsBmp && char.IsControl((char)value._value);
    public static bool IsWhiteSpace(Rune value) => value.IsBmp && char.IsWhiteSpace((char)value._value);
    public static bool IsDigit(Rune value) => UnicodeData.IsIn(value._value, CharClass.Digit);
    public static bool IsLetter(Rune value) => UnicodeData.IsIn(value._value, CharClass.Letter);

    public static bool IsLetterOrDigit(Rune value) =>
        UnicodeData.IsIn(value._value, CharClass.Letter | CharClass.Digit);

    public static bool IsLower(Rune value) => UnicodeData.IsIn(value._value, CharClass.Lower);
    public static bool IsUpper(Rune value) => UnicodeData.IsIn(value._value, CharClass.Upper);
    public static bool IsNumber(Rune value) => UnicodeData.IsIn(value._value, CharClass.Number);
    public static bool IsPunctuation(Rune value) => UnicodeData.IsIn(value._value, CharClass.Punctuation);
    public static bool IsSeparator(Rune value) => UnicodeData.IsIn(value._value, CharClass.Separator);
    public static bool IsSymbol(Rune value) => UnicodeData.IsIn(value._value, CharClass.Symbol);

    public static Rune ToUpperInvariant(Rune value) => new(UnicodeData.ChangeCase(value._value, upper: true));
    public static Rune ToLowerInvariant(Rune value) => new(UnicodeData.ChangeCase(value._value, upper: false));

    public static Rune ToUpper(Rune value, CultureInfo culture)
    {
        ArgumentNullException.ThrowIfNull(culture);
        return ToUpperInvariant(value);
    }

    public static Rune ToLower(Rune value, CultureInfo culture)
    {
        ArgumentNullException.ThrowIfNull(culture);
        return ToLowerInvariant(value);
    }

    bool IUtf8SpanFormattable.TryFormat(
        Span<byte> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryEncodeToUtf8(destination, out written);

    static bool IUtf8SpanParsable<Rune>.TryParse(
        ReadOnlySpan<byte> utf8Text, IFormatProvider provider, out Rune result) =>
        TryParse(utf8Text, out result);

    static Rune IUtf8SpanParsable<Rune>.Parse(ReadOnlySpan<byte> utf8Text, IFormatProvider provider) =>
        TryParse(utf8Text, out Rune result)
            ? result
            : throw new FormatException("Input string was not in a correct format.");

    private static bool TryParse(ReadOnlySpan<byte> utf8Text, out Rune result)
    {
        if (DecodeFromUtf8(utf8Text, out result, out int length) == Buffers.OperationStatus.Done
            && length == utf8Text.Length)
        {
            return true;
        }
        result = ReplacementChar;
        return false;
    }
}
