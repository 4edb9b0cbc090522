using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;
using System.Text.Unicode;

namespace System;

/// <summary>
/// Formats and parses every built-in number, in the invariant culture. Natives do the work; this throws for them.
/// </summary>
internal static class NumberText
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    /// <summary>The length, whether or not the text fitted and was written, or a <see cref="NumberStatus"/>.</summary>
    [MethodImpl(Vm)]
    private static extern int Write(
        NumberKind kind, ulong low, ulong high, ReadOnlySpan<char> format, Span<char> destination);

    [MethodImpl(Vm)]
    private static extern int WriteUtf8(
        NumberKind kind, ulong low, ulong high, ReadOnlySpan<char> format, Span<byte> destination);

    /// <summary>Null where <see cref="Write"/> would fail.</summary>
    [MethodImpl(Vm)]
    private static extern string NewString(NumberKind kind, ulong low, ulong high, ReadOnlySpan<char> format);

    /// <summary>The bits are zero after a failure.</summary>
    [MethodImpl(Vm)]
    public static extern NumberStatus Read(
        NumberKind kind, ReadOnlySpan<char> text, NumberStyles style, out ulong low, out ulong high);

    [MethodImpl(Vm)]
    private static extern NumberStatus ReadUtf8(
        NumberKind kind, ReadOnlySpan<byte> text, NumberStyles style, out ulong low, out ulong high);

    /// <summary>The default format, for integers of up to 64 bits.</summary>
    public static string FormatInteger(NumberKind kind, ulong value) =>
        value < SmallNumbers.Count ? SmallNumbers.Text((int)value) : NewString(kind, value, 0, default);

    public static string Format(NumberKind kind, ulong low, ulong high, string format)
    {
        if (low < SmallNumbers.Count && kind <= NumberKind.UInt64 && format is null or "" or "D")
            return SmallNumbers.Text((int)low);
        string text = NewString(kind, low, high, format);
        if (text is null) Refuse(kind, Write(kind, low, high, format, default));
        return text;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryFormat(
        NumberKind kind, ulong low, ulong high, ReadOnlySpan<char> format, Span<char> destination, out int written)
    {
        int length = written = Write(kind, low, high, format, destination);
        return (uint)length <= (uint)destination.Length || NotWritten(kind, ref written);
    }

    public static bool TryFormat(
        NumberKind kind, ulong low, ulong high, ReadOnlySpan<char> format, Span<byte> destination, out int written)
    {
        int length = written = WriteUtf8(kind, low, high, format, destination);
        return (uint)length <= (uint)destination.Length || NotWritten(kind, ref written);
    }

    public static T Parse<T>(NumberKind kind, string s, NumberStyles style)
    {
        if (s is null) throw new ArgumentNullException(nameof(s));
        return Parse<T>(kind, (ReadOnlySpan<char>)s, style);
    }

    public static T Parse<T>(NumberKind kind, ReadOnlySpan<char> text, NumberStyles style)
    {
        NumberBits bits;
        NumberStatus status = Read(kind, text, style, out bits.Low, out bits.High);
        return status == NumberStatus.Done ? bits.As<T>() : throw Failure(status, kind, style, text.ToString());
    }

    public static T Parse<T>(NumberKind kind, ReadOnlySpan<byte> text, NumberStyles style)
    {
        NumberBits bits;
        NumberStatus status = ReadUtf8(kind, text, ForUtf8(kind, style), out bits.Low, out bits.High);
        return status == NumberStatus.Done
            ? bits.As<T>()
            : throw Failure(status, kind, style, Utf8.IsValid(text) ? Encoding.UTF8.GetString(text) : null);
    }

    public static bool TryParse<T>(NumberKind kind, ReadOnlySpan<char> text, NumberStyles style, out T result)
    {
        NumberBits bits;
        NumberStatus status = Read(kind, text, style, out bits.Low, out bits.High);
        result = bits.As<T>();
        return status == NumberStatus.BadStyle ? throw NumberErrors.BadStyle(kind, style) : status == NumberStatus.Done;
    }

    public static bool TryParse<T>(NumberKind kind, ReadOnlySpan<byte> text, NumberStyles style, out T result)
    {
        NumberBits bits;
        NumberStatus status = ReadUtf8(kind, text, ForUtf8(kind, style), out bits.Low, out bits.High);
        result = bits.As<T>();
        return status == NumberStatus.BadStyle ? throw NumberErrors.BadStyle(kind, style) : status == NumberStatus.Done;
    }

    /// <summary>From UTF-8, .NET lets a real number have an integer's radix, and ignores it.</summary>
    private static NumberStyles ForUtf8(NumberKind kind, NumberStyles style)
    {
        if (kind is not (NumberKind.Half or NumberKind.Single or NumberKind.Double or NumberKind.Decimal)) return style;
        const NumberStyles Spaces = NumberStyles.AllowLeadingWhite | NumberStyles.AllowTrailingWhite;
        return (style & ~Spaces) is NumberStyles.AllowHexSpecifier or NumberStyles.AllowBinarySpecifier
            ? style & Spaces
            : style;
    }

    private static Exception Failure(
        NumberStatus status, NumberKind kind, NumberStyles style, string text) => status switch
    {
        NumberStatus.Overflow => NumberErrors.Overflow(kind),
        NumberStatus.BadStyle => NumberErrors.BadStyle(kind, style),
        _ when text is null => new FormatException("Input string was not in a correct format."),
        _ => NumberErrors.Malformed(text),
    };

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static bool NotWritten(NumberKind kind, ref int written)
    {
        int status = written;
        written = 0;
        if (status < 0) Refuse(kind, status);
        return false;
    }

    private static void Refuse(NumberKind kind, int status)
    {
        if (status == (int)NumberStatus.TooLong)
            Host.Unsupported("a numeric format that asks for over a million digits");
        throw new FormatException(
            kind == NumberKind.TimeSpan
                ? "Input string was not in a correct format."
                : "Format specifier was invalid.");
    }

    /// <summary>.NET makes each of these strings once, which a program sees in what it allocates.</summary>
    private static class SmallNumbers
    {
        public const int Count = 300;

        // Not an array, whose own allocation would show.
        private static Table s_table;

        public static string Text(int value) =>
            Intrinsics.Add(ref s_table.First, value) ??= NewString(NumberKind.Int32, (ulong)value, 0, default);

        [InlineArray(Count)]
        private struct Table
        {
            public string First;
        }
    }
}
