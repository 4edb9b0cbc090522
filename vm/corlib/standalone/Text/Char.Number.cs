using System.Globalization;
using System.Numerics;

namespace System;

// What generic arithmetic needs of a character, beyond the templates that it shares with the integers.
public readonly partial struct Char : IMinMaxValue<char>, IUnsignedNumber<char>
{
    static char IMinMaxValue<char>.MinValue => MinValue;
    static char IMinMaxValue<char>.MaxValue => MaxValue;
    static char IAdditiveIdentity<char, char>.AdditiveIdentity => '\0';
    static char IMultiplicativeIdentity<char, char>.MultiplicativeIdentity => '\x1';
    static char INumberBase<char>.Zero => '\0';
    static char INumberBase<char>.One => '\x1';

    public static char PopCount(char value) => (char)ushort.PopCount(value);
    public static char LeadingZeroCount(char value) => (char)ushort.LeadingZeroCount(value);
    public static char TrailingZeroCount(char value) => (char)ushort.TrailingZeroCount(value);

    public static char Parse(string s, NumberStyles style, IFormatProvider provider) => Parse(s);
    public static char Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) => Parse(s);

    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out char result) =>
        TryParse(s, out result);

    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out char result) =>
        TryParse(s, out result);
}
