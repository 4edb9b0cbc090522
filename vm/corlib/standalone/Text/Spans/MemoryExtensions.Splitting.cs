using System.Collections;
using System.Collections.Generic;
using System.Text;

namespace System;

public static partial class MemoryExtensions
{
    public static int Split(
        this ReadOnlySpan<char> source, Span<Range> destination, char separator,
        StringSplitOptions options = default) =>
        source.SplitAny(destination, new ReadOnlySpan<char>(ref separator, 1), options);

    public static int Split(
        this ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<char> separator,
        StringSplitOptions options = default) =>
        new Splitter(source, destination.Length, options).At(separator).ToRanges(destination);

    public static int SplitAny(
        this ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<char> separators,
        StringSplitOptions options = default) =>
        new Splitter(source, destination.Length, options).AtAny(separators).ToRanges(destination);

    public static int SplitAny(
        this ReadOnlySpan<char> source, Span<Range> destination, ReadOnlySpan<string> separators,
        StringSplitOptions options = default) =>
        new Splitter(source, destination.Length, options).AtAny(separators).ToRanges(destination);

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, T separator) where T : IEquatable<T> =>
        new(source, SeparatorKind.Element, separator, default);

    public static SpanSplitEnumerator<T> Split<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separator)
        where T : IEquatable<T> => new(source, SeparatorKind.Sequence, default, separator);

    public static SpanSplitEnumerator<T> SplitAny<T>(this ReadOnlySpan<T> source, ReadOnlySpan<T> separators)
        where T : IEquatable<T>
    {
        if (Intrinsics.IsExactly<T, char>() && separators.IsEmpty)
            separators = new(ref Intrinsics.As<char, T>(ref Splitter.WhiteSpace.FirstChar), Splitter.WhiteSpace.Length);
        return new(source, SeparatorKind.AnyOf, default, separators);
    }

    internal enum SeparatorKind { Finished, Element, Sequence, AnyOf }

    public ref struct SpanSplitEnumerator<T> : IEnumerator<Range> where T : IEquatable<T>
    {
        private readonly ReadOnlySpan<T> _source;
        private readonly ReadOnlySpan<T> _separators;
        private readonly T _separator;
        private SeparatorKind _kind;
        private int _start;
        private int _end;
        private int _next;

        internal SpanSplitEnumerator(
            ReadOnlySpan<T> source, SeparatorKind kind, T separator, ReadOnlySpan<T> separators)
        {
            _source = source;
            _kind = kind;
            _separator = separator;
            _separators = separators;
        }

        public readonly ReadOnlySpan<T> Source => _source;
        public readonly Range Current => new(_start, _end);
        readonly object IEnumerator.Current => Current;

        public readonly SpanSplitEnumerator<T> GetEnumerator() => this;

        public bool MoveNext()
        {
            if (_kind == SeparatorKind.Finished) return false;
            _start = _next;
            ReadOnlySpan<T> rest = _source.Slice(_start);
            int at = _kind switch
            {
                SeparatorKind.Element => rest.IndexOf(_separator),
                SeparatorKind.AnyOf => rest.IndexOfAny(_separators),
                _ => _separators.IsEmpty ? -1 : rest.IndexOf(_separators),
            };
            _end = at < 0 ? _source.Length : _start + at;
            _next = _end + (_kind == SeparatorKind.Sequence ? _separators.Length : 1);
            if (at < 0) _kind = SeparatorKind.Finished;
            return true;
        }

        void IEnumerator.Reset() => throw new NotSupportedException();
        readonly void IDisposable.Dispose() { }
    }
}
