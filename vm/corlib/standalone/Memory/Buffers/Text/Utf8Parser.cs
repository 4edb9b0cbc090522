using System.Globalization;
using System.Text;

namespace System.Buffers.Text;

public static partial class Utf8Formatter
{
    public static bool TryFormat(
        bool value, Span<byte> destination, out int bytesWritten, StandardFormat format = default)
    {
        if (!format.IsDefault && format.Symbol is not ('G' or 'l')) throw Utf8Parser.BadFormat();
        string text = format.Symbol == 'l' ? value.ToString().ToLowerInvariant() : value.ToString();
        return text.TryCopyTo(destination, out bytesWritten);
    }

    private static void RequireIntegerFormat(StandardFormat format)
    {
        if (format.IsDefault || char.ToUpperInvariant(format.Symbol) is 'D' or 'N' or 'X') return;
        if (char.ToUpperInvariant(format.Symbol) is not ('G' or 'R')) throw Utf8Parser.BadFormat();
        if (format.HasPrecision)
            throw new NotSupportedException("The 'G' format combined with a precision is not supported.");
    }

    public static bool TryFormat(
        Guid value, Span<byte> destination, out int bytesWritten, StandardFormat format = default)
    {
        if (!format.IsDefault && format.Symbol is not ('D' or 'B' or 'P' or 'N')) throw Utf8Parser.BadFormat();
        return value.TryFormat(destination, out bytesWritten, format.IsDefault ? "D" : format.Symbol.ToString());
    }
}

/// <summary>
/// Reads a value from the start of a text: finds where it ends, and leaves the rest to the type's own parser.
/// </summary>
public static partial class Utf8Parser
{
    public static bool TryParse(
        ReadOnlySpan<byte> source, out bool value, out int bytesConsumed, char standardFormat = '\0')
    {
        if (standardFormat is not ('\0' or 'G' or 'l')) throw BadFormat();
        value = StartsWith(source, "true");
        bytesConsumed = value ? 4 : StartsWith(source, "false") ? 5 : 0;
        return bytesConsumed > 0;
    }

    private static bool StartsWith(ReadOnlySpan<byte> source, string word) =>
        source.Length >= word.Length && Ascii.EqualsIgnoreCase(source.Slice(0, word.Length), word);

    private static int Skip(ReadOnlySpan<byte> source, int start, ReadOnlySpan<byte> allowed, int most = int.MaxValue)
    {
        int length = source.Slice(start).IndexOfAnyExcept(allowed);
        return start + Math.Min(length < 0 ? source.Length - start : length, most);
    }

    private static int SkipDigits(ReadOnlySpan<byte> source, int start) => Skip(source, start, "0123456789"u8);

    private static int MeasureInteger(ReadOnlySpan<byte> source, char format, bool isSigned, out NumberStyles style)
    {
        style = format is 'X' or 'x' ? NumberStyles.AllowHexSpecifier : NumberStyles.Number;
        return char.ToUpperInvariant(format) switch
        {
            'X' => Skip(source, 0, "0123456789abcdefABCDEF"u8),
            '\0' or 'D' or 'G' or 'R' => SkipDigits(source, Skip(source, 0, "+-"u8, isSigned ? 1 : 0)),
            'N' => SkipFraction(source, Skip(source, Skip(source, 0, "+-"u8, 1), "0123456789,"u8)),
            _ => throw BadFormat(),
        };
    }

    private static int SkipFraction(ReadOnlySpan<byte> source, int start) =>
        SkipDigits(source, Skip(source, start, "."u8, 1));

    private static int MeasureReal(ReadOnlySpan<byte> source, char format, out NumberStyles style)
    {
        if (char.ToUpperInvariant(format) is not ('\0' or 'G' or 'E' or 'F')) throw BadFormat();
        style = format is 'F' or 'f' ? NumberStyles.Number : NumberStyles.Float;
        int start = Skip(source, 0, "+-"u8, 1);
        int end = SkipFraction(source, SkipDigits(source, start));
        if (end == start)
        {
            if (StartsWith(source.Slice(start), "Infinity")) return start + 8;
            return StartsWith(source.Slice(start), "NaN") ? start + 3 : start;
        }
        return Skip(source, end, "eE"u8, 1) == end ? end : SkipDigits(source, Skip(source, end + 1, "+-"u8, 1));
    }

    internal static Exception BadFormat() => new FormatException("Format specifier was invalid.");
}
