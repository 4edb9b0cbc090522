namespace System;

/// <summary>
/// Integers in the bases that <see cref="Convert"/> takes. Outside base 10 a negative number is written as its bits.
/// </summary>
internal static class Radix
{
    public static string Format(ulong value, int radix)
    {
        Check(radix);
        if (radix != 8) return value.ToString(radix == 2 ? "b" : "x");

        Span<char> digits = stackalloc char[22];
        int start = digits.Length;
        do digits[--start] = (char)('0' + value % 8);
        while ((value /= 8) != 0);
        return digits.Slice(start).ToString();
    }

    public static long Parse(string text, int radix, NumberKind kind, int bits, bool signed)
    {
        Check(radix);
        if (text is null) return 0;
        if (text.Length == 0)
            throw new ArgumentOutOfRangeException(
                "Index was out of range. Must be non-negative and less than the size of the collection.");

        bool negative = text[0] == '-';
        if (negative && radix != 10)
            throw new ArgumentException("String cannot contain a minus sign if the base is not 10.");
        if (negative && !signed)
            throw new OverflowException(
                "The string was being parsed as an unsigned number and could not have a negative sign.");

        int start = negative || text[0] == '+' ? 1 : 0;
        if (radix == 16 && start + 1 < text.Length && text[start] == '0' && text[start + 1] is 'x' or 'X') start += 2;

        // A narrow type is first read as 32 bits, which shows in the message for a very large number.
        bool hasSign = signed && radix == 10;
        NumberKind wide = bits == 64 ? (hasSign ? NumberKind.Int64 : NumberKind.UInt64)
            : hasSign ? NumberKind.Int32
            : NumberKind.UInt32;
        ulong magnitude = ReadDigits(text, start, (uint)radix, Limit(bits == 64 ? 64 : 32, hasSign, negative), wide);
        if (magnitude > Limit(bits, hasSign, negative)) NumberErrors.ThrowOverflow(kind);
        return negative ? -(long)magnitude : (long)magnitude;
    }

    private static ulong Limit(int bits, bool hasSign, bool negative) =>
        hasSign ? (1UL << bits - 1) - (negative ? 0u : 1u) : ulong.MaxValue >> 64 - bits;

    private static ulong ReadDigits(string text, int start, uint radix, ulong limit, NumberKind kind)
    {
        ulong value = 0;
        int end = start;
        for (; end < text.Length && DigitValue(text[end]) is var digit && digit < radix; end++)
        {
            if (value > (limit - digit) / radix) NumberErrors.ThrowOverflow(kind);
            value = value * radix + digit;
        }
        if (end == start) throw new FormatException("Could not find any recognizable digits.");
        if (end < text.Length)
            throw new FormatException("Additional non-parsable characters are at the end of the string.");
        return value;
    }

    private static uint DigitValue(char c) => c switch
    {
        >= '0' and <= '9' => (uint)(c - '0'),
        >= 'a' and <= 'f' => (uint)(c - 'a' + 10),
        >= 'A' and <= 'F' => (uint)(c - 'A' + 10),
        _ => uint.MaxValue,
    };

    private static void Check(int radix)
    {
        if (radix is not (2 or 8 or 10 or 16)) throw new ArgumentException("Invalid Base.");
    }
}
