using System.Text;

namespace System;

/// <summary>The common ending of the methods that try to write to a span.</summary>
internal static class SpanResults
{
    public static bool TryCopyTo<T>(this ReadOnlySpan<T> source, Span<T> destination, out int written)
    {
        bool fits = source.TryCopyTo(destination);
        written = fits ? source.Length : 0;
        return fits;
    }

    public static bool TryCopyTo(this string text, Span<char> destination, out int written) =>
        text.Span.TryCopyTo(destination, out written);

    public static bool TryCopyTo(this string text, Span<byte> destination, out int written) =>
        Encoding.UTF8.TryGetBytes(text, destination, out written);
}
