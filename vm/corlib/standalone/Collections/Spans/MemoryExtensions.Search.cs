using System.Collections.Generic;

namespace System;

// Searching and comparing spans of any element type.
public static partial class MemoryExtensions
{
    // One value or one run of values

    public static bool Contains<T>(this Span<T> span, T value) => SpanSearch.IndexOf(span, value, null) >= 0;

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value) => SpanSearch.IndexOf(span, value, null) >= 0;

    public static bool Contains<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.IndexOf(span, value, comparer) >= 0;

    public static int IndexOf<T>(this Span<T> span, T value) => SpanSearch.IndexOf(span, value, null);

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value) => SpanSearch.IndexOf(span, value, null);

    public static int IndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.IndexOf(span, value, comparer);

    public static int IndexOf<T>(this Span<T> span, ReadOnlySpan<T> value) =>
        SpanSearch.FindRun(span, value, null, last: false);

    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) =>
        SpanSearch.FindRun(span, value, null, last: false);

    public static int IndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer) =>
        SpanSearch.FindRun(span, value, comparer, last: false);

    public static int LastIndexOf<T>(this Span<T> span, T value) => SpanSearch.LastIndexOf(span, value, null);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value) => SpanSearch.LastIndexOf(span, value, null);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.LastIndexOf(span, value, comparer);

    public static int LastIndexOf<T>(this Span<T> span, ReadOnlySpan<T> value) =>
        SpanSearch.FindRun(span, value, null, last: true);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) =>
        SpanSearch.FindRun(span, value, null, last: true);

    public static int LastIndexOf<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer) =>
        SpanSearch.FindRun(span, value, comparer, last: true);

    public static int Count<T>(this Span<T> span, T value) => SpanSearch.CountAny(span, new(in value), null);

    public static int Count<T>(this ReadOnlySpan<T> span, T value) => SpanSearch.CountAny(span, new(in value), null);

    public static int Count<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        SpanSearch.CountAny(span, new(in value), comparer);

    public static int Count<T>(this Span<T> span, ReadOnlySpan<T> value) => SpanSearch.CountRuns(span, value, null);

    public static int Count<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) =>
        SpanSearch.CountRuns(span, value, null);

    public static int Count<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer) =>
        SpanSearch.CountRuns(span, value, comparer);

    public static int CountAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values) =>
        SpanSearch.CountAny(span, values, null);

    public static int CountAny<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        SpanSearch.CountAny(span, values, comparer);

    // Whole spans and their ends

    public static bool SequenceEqual<T>(this Span<T> span, ReadOnlySpan<T> other) =>
        SpanSearch.AreEqual(span, other, null);

    public static bool SequenceEqual<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) =>
        SpanSearch.AreEqual(span, other, null);

    public static bool SequenceEqual<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer) =>
        SpanSearch.AreEqual(span, other, comparer);

    public static bool SequenceEqual<T>(this Span<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer) =>
        SpanSearch.AreEqual(span, other, comparer);

    public static int CommonPrefixLength<T>(this Span<T> span, ReadOnlySpan<T> other) =>
        SpanSearch.CommonPrefix(span, other, null);

    public static int CommonPrefixLength<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) =>
        SpanSearch.CommonPrefix(span, other, null);

    public static int CommonPrefixLength<T>(
        this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer) =>
        SpanSearch.CommonPrefix(span, other, comparer);

    public static int CommonPrefixLength<T>(this Span<T> span, ReadOnlySpan<T> other, IEqualityComparer<T> comparer) =>
        SpanSearch.CommonPrefix(span, other, comparer);

    public static int SequenceCompareTo<T>(this Span<T> span, ReadOnlySpan<T> other) =>
        SpanSearch.CompareRuns(span, other, null);

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) =>
        SpanSearch.CompareRuns(span, other, null);

    public static int SequenceCompareTo<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, IComparer<T> comparer) =>
        SpanSearch.CompareRuns(span, other, comparer);

    public static bool StartsWith<T>(this Span<T> span, ReadOnlySpan<T> value) =>
        SpanSearch.StartsWith(span, value, null);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) =>
        SpanSearch.StartsWith(span, value, null);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer) =>
        SpanSearch.StartsWith(span, value, comparer);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value) =>
        !span.IsEmpty && DefaultEquality.Equal(span[0], value, null);

    public static bool StartsWith<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        !span.IsEmpty && DefaultEquality.Equal(span[0], value, comparer);

    public static bool EndsWith<T>(this Span<T> span, ReadOnlySpan<T> value) => SpanSearch.EndsWith(span, value, null);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value) =>
        SpanSearch.EndsWith(span, value, null);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> value, IEqualityComparer<T> comparer) =>
        SpanSearch.EndsWith(span, value, comparer);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value) =>
        !span.IsEmpty && DefaultEquality.Equal(span[span.Length - 1], value, null);

    public static bool EndsWith<T>(this ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer) =>
        !span.IsEmpty && DefaultEquality.Equal(span[span.Length - 1], value, comparer);

    public static bool Overlaps<T>(this Span<T> span, ReadOnlySpan<T> other) => SpanEdits.Overlap(span, other, out _);

    public static bool Overlaps<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other) =>
        SpanEdits.Overlap(span, other, out _);

    public static bool Overlaps<T>(this Span<T> span, ReadOnlySpan<T> other, out int elementOffset) =>
        SpanEdits.OverlapByElements(span, other, out elementOffset);

    public static bool Overlaps<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> other, out int elementOffset) =>
        SpanEdits.OverlapByElements(span, other, out elementOffset);
}
