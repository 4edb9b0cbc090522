using System.Globalization;

namespace System.Runtime.InteropServices;

internal static unsafe partial class Libc
{
    public static int atoi(byte* text) => (int)atol(text);

    public static long atol(byte* text) => strtol(text, null, 10);

    public static long atoll(byte* text) => atol(text);

    public static double atof(byte* text) => strtod(text, null);

    public static long strtoll(byte* text, byte** end, long radix) => strtol(text, end, radix);

    public static ulong strtoull(byte* text, byte** end, long radix) => strtoul(text, end, radix);

    public static long strtol(byte* text, byte** end, long radix)
    {
        Int128 value = ReadInteger(text, end, (int)radix);
        if (value < long.MinValue || value > long.MaxValue) Fail(OutOfRange);
        return long.CreateSaturating(value);
    }

    public static ulong strtoul(byte* text, byte** end, long radix)
    {
        Int128 value = ReadInteger(text, end, (int)radix);
        if (Int128.Abs(value) <= ulong.MaxValue) return (ulong)value;
        Fail(OutOfRange);
        return ulong.MaxValue;
    }

    public static double strtod(byte* text, byte** end) => ReadFloat(text, end, isSingle: false);

    public static float strtof(byte* text, byte** end) => (float)ReadFloat(text, end, isSingle: true);

    /// <summary>It stops growing just beyond 64 bits.</summary>
    private static Int128 ReadInteger(byte* text, byte** end, int radix)
    {
        if (radix is < 0 or 1 or > 36)
        {
            Fail(Invalid);
            return 0;
        }
        byte* next = SkipSign(text, out bool isNegative);
        if (radix is 0 or 16 && IsHexadecimal(next))
        {
            radix = 16;
            next += 2;
        }
        if (radix == 0) radix = *next == '0' ? 8 : 10;
        byte* first = next;
        Int128 value = 0;
        for (; DigitOf(*next) < radix; next++) value = Int128.Min(value * radix + DigitOf(*next), Int128.One << 64);
        if (end != null) *end = next == first ? text : next;
        return isNegative ? -value : value;
    }

    private static double ReadFloat(byte* text, byte** end, bool isSingle)
    {
        byte* first = SkipSign(text, out bool isNegative), next = first;
        if (IsHexadecimal(first)) Host.Unsupported("a hexadecimal number in `strtod`");
        double value = 0;
        if (SkipWord(ref next, "infinity"u8) || SkipWord(ref next, "inf"u8)) value = double.PositiveInfinity;
        else if (SkipWord(ref next, "nan"u8)) value = double.CopySign(double.NaN, 1);
        else if (SkipDecimal(ref next, out bool isZero))
        {
            var digits = new ReadOnlySpan<byte>(first, (int)(next - first));
            IFormatProvider culture = CultureInfo.InvariantCulture;
            value = isSingle ? float.Parse(digits, culture) : double.Parse(digits, culture);
            if (!isZero && !(isSingle ? float.IsNormal((float)value) : double.IsNormal(value))) Fail(OutOfRange);
        }
        if (end != null) *end = next == first ? text : next;
        return isNegative && next != first ? -value : value;
    }

    private static bool SkipDecimal(ref byte* next, out bool isZero)
    {
        byte* at = next;
        bool hasDigit = false, hasPoint = false;
        for (isZero = true; DigitOf(*at) < 10 || *at == '.' && !hasPoint; at++)
        {
            hasPoint |= *at == '.';
            hasDigit |= *at != '.';
            isZero &= *at <= '0';
        }
        if (!hasDigit) return false;
        next = at;
        if (Lower(*at++) != 'e') return true;
        if (*at == '+' || *at == '-') at++;
        while (DigitOf(*at) < 10) next = ++at;
        return true;
    }

    private static bool SkipWord(ref byte* next, ReadOnlySpan<byte> word)
    {
        for (int i = 0; i < word.Length; i++)
        {
            if (Lower(next[i]) != word[i]) return false;
        }
        next += word.Length;
        return true;
    }

    private static byte* SkipSign(byte* text, out bool isNegative)
    {
        while (*text is (byte)' ' or >= (byte)'\t' and <= (byte)'\r') text++;
        isNegative = *text == '-';
        return isNegative || *text == '+' ? text + 1 : text;
    }

    private static bool IsHexadecimal(byte* text) => text[0] == '0' && Lower(text[1]) == 'x' && DigitOf(text[2]) < 16;

    private static int DigitOf(byte character) => Lower(character) switch
    {
        >= '0' and <= '9' and var digit => digit - '0',
        >= 'a' and <= 'z' and var letter => letter - 'a' + 10,
        _ => int.MaxValue,
    };
}
