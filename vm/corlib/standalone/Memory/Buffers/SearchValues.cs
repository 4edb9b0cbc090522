using System.Buffers;

namespace System.Buffers
{
    public static class SearchValues
    {
        public static SearchValues<byte> Create(params ReadOnlySpan<byte> values) => new(values.ToArray());
        public static SearchValues<char> Create(params ReadOnlySpan<char> values) => new(values.ToArray());

        public static SearchValues<string> Create(ReadOnlySpan<string> values, StringComparison comparisonType)
        {
            if (comparisonType is not (StringComparison.Ordinal or StringComparison.OrdinalIgnoreCase))
                throw new ArgumentException(
                    "SearchValues<string> supports only StringComparison.Ordinal and "
                    + "StringComparison.OrdinalIgnoreCase.", nameof(comparisonType));
            foreach (string value in values) ArgumentNullException.ThrowIfNull(value, nameof(values));
            return new(values.ToArray(), comparisonType);
        }
    }

    /// <summary>Only the values: the searches of plain spans are already native.</summary>
    public class SearchValues<T> where T : IEquatable<T>
    {
        private readonly T[] _values;
        internal readonly StringComparison Comparison;

        internal SearchValues(T[] values, StringComparison comparison = default)
        {
            _values = values;
            Comparison = comparison;
        }

        internal static ReadOnlySpan<T> Of(SearchValues<T> values) => System.Text.TextGuard.NotNull(values)._values;

        public bool Contains(T value) => _values is string[] words
            ? words.AsSpan().Contains(value as string, StringComparer.FromComparison(Comparison))
            : Of(this).Contains(value);
    }
}

namespace System
{
    public static partial class MemoryExtensions
    {
        private static ReadOnlySpan<T> Of<T>(SearchValues<T> values) where T : IEquatable<T> =>
            SearchValues<T>.Of(values);

        public static int IndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
            span.IndexOfAny(Of(values));

        public static int IndexOfAny<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T> =>
            span.IndexOfAny(Of(values));

        public static int IndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values)
            where T : IEquatable<T> => span.IndexOfAnyExcept(Of(values));

        public static int IndexOfAnyExcept<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T> =>
            span.IndexOfAnyExcept(Of(values));

        public static int LastIndexOfAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values)
            where T : IEquatable<T> => span.LastIndexOfAny(Of(values));

        public static int LastIndexOfAny<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T> =>
            span.LastIndexOfAny(Of(values));

        public static int LastIndexOfAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values)
            where T : IEquatable<T> => span.LastIndexOfAnyExcept(Of(values));

        public static int LastIndexOfAnyExcept<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T> =>
            span.LastIndexOfAnyExcept(Of(values));

        public static bool ContainsAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
            span.ContainsAny(Of(values));

        public static bool ContainsAny<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T> =>
            span.ContainsAny(Of(values));

        public static bool ContainsAnyExcept<T>(this ReadOnlySpan<T> span, SearchValues<T> values)
            where T : IEquatable<T> => span.ContainsAnyExcept(Of(values));

        public static bool ContainsAnyExcept<T>(this Span<T> span, SearchValues<T> values) where T : IEquatable<T> =>
            span.ContainsAnyExcept(Of(values));

        public static int CountAny<T>(this ReadOnlySpan<T> span, SearchValues<T> values) where T : IEquatable<T> =>
            span.CountAny(Of(values));

        public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, SearchValues<T> separators)
            where T : IEquatable<T> =>
            source.SplitAny(Of(separators));

        public static void ReplaceAny<T>(this Span<T> span, SearchValues<T> values, T newValue) where T : IEquatable<T>
        {
            foreach (ref T item in span) item = values.Contains(item) ? newValue : item;
        }

        public static void ReplaceAnyExcept<T>(this Span<T> span, SearchValues<T> values, T newValue)
            where T : IEquatable<T>
        {
            foreach (ref T item in span) item = values.Contains(item) ? item : newValue;
        }

        public static bool ContainsAny(this ReadOnlySpan<char> span, SearchValues<string> values) =>
            span.IndexOfAny(values) >= 0;

        public static int IndexOfAny(this ReadOnlySpan<char> span, SearchValues<string> values)
        {
            uint first = uint.MaxValue;
            foreach (string word in Of(values)) first = Math.Min(first, (uint)span.IndexOf(word, values.Comparison));
            return (int)first;
        }
    }
}
