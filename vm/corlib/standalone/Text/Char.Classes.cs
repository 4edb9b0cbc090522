using System.Globalization;
using System.Text;

namespace System;

// The common tests answer for ASCII in few enough instructions to be inlined, and ask Rust about the rest.
public readonly partial struct Char
{
    public static bool IsAscii(char c) => c < 0x80;
    public static bool IsAsciiDigit(char c) => (uint)(c - '0') < 10;
    public static bool IsAsciiLetter(char c) => (uint)((c | 32) - 'a') < 26;
    public static bool IsAsciiLetterLower(char c) => (uint)(c - 'a') < 26;
    public static bool IsAsciiLetterUpper(char c) => (uint)(c - 'A') < 26;
    public static bool IsAsciiLetterOrDigit(char c) => IsAsciiLetter(c) || IsAsciiDigit(c);
    public static bool IsAsciiHexDigit(char c) => IsAsciiDigit(c) || (uint)((c | 32) - 'a') < 6;
    public static bool IsAsciiHexDigitLower(char c) => IsAsciiDigit(c) || (uint)(c - 'a') < 6;
    public static bool IsAsciiHexDigitUpper(char c) => IsAsciiDigit(c) || (uint)(c - 'A') < 6;

    public static bool IsBetween(char c, char minInclusive, char maxInclusive) =>
        (uint)(c - minInclusive) <= (uint)(maxInclusive - minInclusive);

    public static bool IsDigit(char c) => c < 0x80 ? (uint)(c - '0') < 10 : UnicodeData.IsIn(c, CharClass.Digit);
    public static bool IsLower(char c) => c < 0x80 ? (uint)(c - 'a') < 26 : UnicodeData.IsIn(c, CharClass.Lower);
    public static bool IsUpper(char c) => c < 0x80 ? (uint)(c - 'A') < 26 : UnicodeData.IsIn(c, CharClass.Upper);
    public static bool IsLetter(char c) => c < 0x80 ? IsAsciiLetter(c) : UnicodeData.IsIn(c, CharClass.Letter);
    public static bool IsControl(char c) => c < 0x20 || (uint)(c - 0x7F) <= 0x20;
    public static bool IsNumber(char c) => UnicodeData.IsIn(c, CharClass.Number);
    public static bool IsPunctuation(char c) => UnicodeData.IsIn(c, CharClass.Punctuation);
    public static bool IsSeparator(char c) => UnicodeData.IsIn(c, CharClass.Separator);
    public static bool IsSymbol(char c) => UnicodeData.IsIn(c, CharClass.Symbol);

    public static bool IsLetterOrDigit(char c) =>
        c < 0x80 ? IsAsciiLetter(c) || IsAsciiDigit(c) : UnicodeData.IsIn(c, CharClass.Letter | CharClass.Digit);

    public static bool IsWhiteSpace(char c) =>
        c < 0x80 ? c == ' ' || (uint)(c - '\t') < 5 : c == 0x85 || UnicodeData.IsIn(c, CharClass.Separator);

    public static UnicodeCategory GetUnicodeCategory(char c) => UnicodeData.Category(c);
    public static double GetNumericValue(char c) => UnicodeData.NumericValue(c);

    public static bool IsSurrogate(char c) => (c & 0xF800) == 0xD800;
    public static bool IsHighSurrogate(char c) => (c & 0xFC00) == 0xD800;
    public static bool IsLowSurrogate(char c) => (c & 0xFC00) == 0xDC00;

    public static bool IsSurrogatePair(char highSurrogate, char lowSurrogate) =>
        IsHighSurrogate(highSurrogate) && IsLowSurrogate(lowSurrogate);

    public static bool IsSurrogatePair(string s, int index) =>
        IsHighSurrogate(s, index) && index + 1 < s.Length && IsLowSurrogate(s[index + 1]);

    public static bool IsDigit(string s, int index) => UnicodeData.IsIn(At(s, index), CharClass.Digit);
    public static bool IsLetter(string s, int index) => UnicodeData.IsIn(At(s, index), CharClass.Letter);
    public static bool IsLower(string s, int index) => UnicodeData.IsIn(At(s, index), CharClass.Lower);
    public static bool IsUpper(string s, int index) => UnicodeData.IsIn(At(s, index), CharClass.Upper);
    public static bool IsNumber(string s, int index) => UnicodeData.IsIn(At(s, index), CharClass.Number);
    public static bool IsPunctuation(string s, int index) => UnicodeData.IsIn(At(s, index), CharClass.Punctuation);
    public static bool IsSeparator(string s, int index) => UnicodeData.IsIn(At(s, index), CharClass.Separator);
    public static bool IsSymbol(string s, int index) => UnicodeData.IsIn(At(s, index), CharClass.Symbol);
    public static bool IsLetterOrDigit(string s, int index) => IsLetter(s, index) || IsDigit(s, index);
    public static bool IsControl(string s, int index) => IsControl(UnitAt(s, index));
    public static bool IsWhiteSpace(string s, int index) => IsWhiteSpace(UnitAt(s, index));
    public static bool IsSurrogate(string s, int index) => IsSurrogate(UnitAt(s, index));
    public static bool IsHighSurrogate(string s, int index) => IsHighSurrogate(UnitAt(s, index));
    public static bool IsLowSurrogate(string s, int index) => IsLowSurrogate(UnitAt(s, index));
    public static UnicodeCategory GetUnicodeCategory(string s, int index) => UnicodeData.Category(At(s, index));
    public static double GetNumericValue(string s, int index) => UnicodeData.NumericValue(At(s, index));

    public static string ConvertFromUtf32(int utf32) => Rune.TryCreate(utf32, out Rune rune)
        ? rune.ToString()
        : throw TextGuard.OutOfRange(nameof(utf32), "A valid UTF32 value is between 0x000000 and 0x10ffff, inclusive, "
            + "and should not include surrogate codepoint values (0x00d800 ~ 0x00dfff).");

    public static int ConvertToUtf32(char highSurrogate, char lowSurrogate)
    {
        if (!IsHighSurrogate(highSurrogate))
            throw TextGuard.OutOfRange(
                nameof(highSurrogate), "A valid high surrogate character is between 0xd800 and 0xdbff, inclusive.");
        if (!IsLowSurrogate(lowSurrogate))
            throw TextGuard.OutOfRange(
                nameof(lowSurrogate), "A valid low surrogate character is between 0xdc00 and 0xdfff, inclusive.");
        return 0x10000 + ((highSurrogate & 0x3FF) << 10) + (lowSurrogate & 0x3FF);
    }

    public static int ConvertToUtf32(string s, int index)
    {
        if (Rune.TryGetRuneAt(TextGuard.NotNull(s), index, out Rune rune)) return rune.Value;
        string found = IsHighSurrogate(s[index])
            ? "high surrogate char without a following low"
            : "low surrogate char without a preceding high";
        throw new ArgumentException($"Found a {found} surrogate at index: {index}. The input may not be in this "
            + "encoding, or may not contain valid Unicode (UTF-16) characters.", nameof(s));
    }

    private static char UnitAt(string s, int index) =>
        (uint)index < (uint)TextGuard.NotNull(s).Length ? s[index] : throw TextGuard.OutOfRange(nameof(index));

    /// <summary>The code point of the surrogate pair that starts at the index, or else the unit there.</summary>
    private static int At(string s, int index) =>
        IsSurrogatePair(s, index) ? ConvertToUtf32(s[index], s[index + 1]) : s[index];
}
