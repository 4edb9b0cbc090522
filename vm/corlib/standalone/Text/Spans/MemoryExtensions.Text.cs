using System.Globalization;
using System.Text;

namespace System;

public static partial class MemoryExtensions
{
    // The compiler calls this for every implicit conversion, so it must not use one.
    public static ReadOnlySpan<char> AsSpan(this string text) => string.SpanOf(text);

    public static ReadOnlySpan<char> AsSpan(this string text, int start) =>
        text.AsSpan(start, (text is null ? 0 : text.Length) - start);

    public static ReadOnlySpan<char> AsSpan(this string text, int start, int length)
    {
        if (text is null) return (start | length) == 0 ? default : throw StartOutsideText();
        if ((uint)start > (uint)text.Length || (uint)length > (uint)(text.Length - start)) throw StartOutsideText();
        return new(ref Intrinsics.Add(ref text.FirstChar, start), length);
    }

    public static ReadOnlySpan<char> AsSpan(this string text, Index startIndex)
    {
        if (text is null && startIndex.IsFromEnd) throw TextGuard.OutOfRange(nameof(startIndex));
        ReadOnlySpan<char> whole = text;
        int start = startIndex.GetOffset(whole.Length);
        return (uint)start <= (uint)whole.Length ? whole.Slice(start) : throw TextGuard.OutOfRange(nameof(startIndex));
    }

    public static ReadOnlySpan<char> AsSpan(this string text, Range range)
    {
        if (!range.Equals(0..0)) ArgumentNullException.ThrowIfNull(text);
        (int start, int length) = range.GetOffsetAndLength(text.AsSpan().Length);
        return text.AsSpan(start, length);
    }

    public static ReadOnlyMemory<char> AsMemory(this string text) => text.AsMemory(0);

    public static ReadOnlyMemory<char> AsMemory(this string text, int start) =>
        text.AsMemory(start, text.AsSpan(start).Length);

    public static ReadOnlyMemory<char> AsMemory(this string text, int start, int length)
    {
        text.AsSpan(start, length);
        return text is null ? default : new(text, start, length);
    }

    public static ReadOnlyMemory<char> AsMemory(this string text, Index startIndex)
    {
        if (!startIndex.Equals(Index.Start)) ArgumentNullException.ThrowIfNull(text);
        int start = startIndex.GetOffset(text.AsSpan().Length);
        return (uint)start <= (uint)text.AsSpan().Length
            ? text.AsMemory(start)
            : throw new ArgumentOutOfRangeException();
    }

    public static ReadOnlyMemory<char> AsMemory(this string text, Range range)
    {
        if (!range.Equals(0..0)) ArgumentNullException.ThrowIfNull(text);
        (int start, int length) = range.GetOffsetAndLength(text.AsSpan().Length);
        return text.AsMemory(start, length);
    }

    private static Exception StartOutsideText() => TextGuard.OutOfRange("start");

    public static bool IsWhiteSpace(this ReadOnlySpan<char> span) => span.TrimStart().IsEmpty;

    public static bool Equals(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        Collation.Equal(span, other, Collation.IgnoresCase(comparisonType));

    public static int CompareTo(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> other, StringComparison comparisonType) =>
        Collation.Compare(span, other, Collation.IgnoresCase(comparisonType));

    public static bool StartsWith(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Collation.StartsWith(span, value, comparisonType);

    public static bool EndsWith(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Collation.EndsWith(span, value, comparisonType);

    public static bool Contains(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        span.IndexOf(value, comparisonType) >= 0;

    public static int IndexOf(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Collation.Find(span, value, comparisonType, last: false);

    public static int LastIndexOf(
        this ReadOnlySpan<char> span, ReadOnlySpan<char> value, StringComparison comparisonType) =>
        Collation.Find(span, value, comparisonType, last: true);

    public static int ToUpper(this ReadOnlySpan<char> source, Span<char> destination, CultureInfo culture) =>
        CopyInCase(source, destination, upper: true);

    public static int ToLower(this ReadOnlySpan<char> source, Span<char> destination, CultureInfo culture) =>
        CopyInCase(source, destination, upper: false);

    public static int ToUpperInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        CopyInCase(source, destination, upper: true);

    public static int ToLowerInvariant(this ReadOnlySpan<char> source, Span<char> destination) =>
        CopyInCase(source, destination, upper: false);

    private static int CopyInCase(ReadOnlySpan<char> source, Span<char> destination, bool upper)
    {
        if (source.Overlaps(destination))
            throw new InvalidOperationException("This operation is invalid on overlapping buffers.");
        if (!source.TryCopyTo(destination)) return -1;
        Chars.ChangeCase(destination.Slice(0, source.Length), upper);
        return source.Length;
    }

    public static SpanLineEnumerator EnumerateLines(this ReadOnlySpan<char> span) => new(span);
    public static SpanLineEnumerator EnumerateLines(this Span<char> span) => new(span);
    public static SpanRuneEnumerator EnumerateRunes(this ReadOnlySpan<char> span) => new(span);
    public static SpanRuneEnumerator EnumerateRunes(this Span<char> span) => new(span);
}
