using System.Collections;
using System.Collections.Generic;

namespace System;

// Rearranging spans, and searching those that are in order.
public static partial class MemoryExtensions
{
    public static void Reverse<T>(this Span<T> span) => SpanEdits.Reverse(span);

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue) =>
        SpanEdits.Replace(span, oldValue, newValue, null);

    public static void Replace<T>(this Span<T> span, T oldValue, T newValue, IEqualityComparer<T> comparer) =>
        SpanEdits.Replace(span, oldValue, newValue, comparer);

    public static void Replace<T>(this ReadOnlySpan<T> source, Span<T> destination, T oldValue, T newValue) =>
        SpanEdits.Replace(source, destination, oldValue, newValue, null);

    public static void Replace<T>(
        this ReadOnlySpan<T> source, Span<T> destination, T oldValue, T newValue, IEqualityComparer<T> comparer) =>
        SpanEdits.Replace(source, destination, oldValue, newValue, comparer);

    public static void Sort<T>(this Span<T> span) => Sorting.Sort(span, (IComparer<T>)null);

    public static void Sort<T, TComparer>(this Span<T> span, TComparer comparer) where TComparer : IComparer<T> =>
        Sorting.Sort(span, comparer);

    public static void Sort<T>(this Span<T> span, Comparison<T> comparison) =>
        Sorting.Sort(span, comparison ?? throw CollectionErrors.Null(nameof(comparison)));

    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items) =>
        Sorting.Sort(keys, items, (IComparer<TKey>)null);

    public static void Sort<TKey, TValue, TComparer>(this Span<TKey> keys, Span<TValue> items, TComparer comparer)
        where TComparer : IComparer<TKey> => Sorting.Sort(keys, items, comparer);

    public static void Sort<TKey, TValue>(this Span<TKey> keys, Span<TValue> items, Comparison<TKey> comparison) =>
        Sorting.Sort(keys, items, comparison ?? throw CollectionErrors.Null(nameof(comparison)));

    public static int BinarySearch<T>(this Span<T> span, IComparable<T> comparable) =>
        Sorting.BinarySearch<T, IComparable<T>>(span, comparable);

    public static int BinarySearch<T, TComparable>(this Span<T> span, TComparable comparable)
        where TComparable : IComparable<T> => Sorting.BinarySearch<T, TComparable>(span, comparable);

    public static int BinarySearch<T, TComparer>(this Span<T> span, T value, TComparer comparer)
        where TComparer : IComparer<T> => Sorting.BinarySearch(span, value, comparer);

    public static int BinarySearch<T>(this ReadOnlySpan<T> span, IComparable<T> comparable) =>
        Sorting.BinarySearch<T, IComparable<T>>(span, comparable);

    public static int BinarySearch<T, TComparable>(this ReadOnlySpan<T> span, TComparable comparable)
        where TComparable : IComparable<T> => Sorting.BinarySearch<T, TComparable>(span, comparable);

    public static int BinarySearch<T, TComparer>(this ReadOnlySpan<T> span, T value, TComparer comparer)
        where TComparer : IComparer<T> => Sorting.BinarySearch(span, value, comparer);
}
