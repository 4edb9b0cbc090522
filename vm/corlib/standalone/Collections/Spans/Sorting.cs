using System.Collections;
using System.Collections.Generic;
using static System.Intrinsics;

namespace System;

/// <summary>Sorts and searches by order, and reports a comparer's failures as .NET does.</summary>
internal static class Sorting
{
    public static void Sort<T>(Span<T> keys, IComparer<T> comparer) => Sort(keys, Span<NoItem>.Empty, comparer);

    public static void Sort<T>(Span<T> keys, Comparison<T> comparison) => Sort(keys, Span<NoItem>.Empty, comparison);

    public static void Sort<TKey, TItem>(Span<TKey> keys, Span<TItem> items, Comparison<TKey> comparison)
    {
        CheckLengths(keys, items);
        Run(keys, items, new ComparisonOrder<TKey>(comparison), comparison);
    }

    public static void Sort<TKey, TItem>(Span<TKey> keys, Span<TItem> items, IComparer<TKey> comparer)
    {
        CheckLengths(keys, items);
        if (DefaultOrder.Custom(comparer) != null)
        {
            Run(keys, items, new ComparerOrder<TKey>(comparer), comparer);
            return;
        }
        if (IsExactly<TKey, double>() || IsExactly<TKey, float>())
        {
            int skipped = MoveNaNsFirst(keys, items);
            keys = keys.Slice(skipped);
            if (!IsExactly<TItem, NoItem>()) items = items.Slice(skipped);
        }
        Run(keys, items, default(NaturalOrder<TKey>), comparer);
    }

    public static void Run<TKey, TItem, TOrder>(Span<TKey> keys, Span<TItem> items, TOrder order, object comparer)
        where TOrder : struct, ISortOrder<TKey>
    {
        try
        {
            IntroSort<TKey, TItem, TOrder>.Sort(ref keys.First, ref items.First, keys.Length, order);
        }
        catch (IndexOutOfRangeException)
        {
            throw new ArgumentException(
                "Unable to sort because the IComparer.Compare() method returns inconsistent results. Either a value " +
                "does not compare equal to itself, or one value repeatedly compared to another value yields " +
                "different results. IComparer: '" + comparer?.ToString() + "'.");
        }
        catch (Exception cause)
        {
            throw CollectionErrors.ComparisonFailed(cause);
        }
    }

    /// <summary>The index of the value in <c>array[index..][..length]</c>, or the complement of its place.</summary>
    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer)
    {
        try
        {
            for (int low = index, high = index + length - 1; ;)
            {
                if (low > high) return ~low;
                int middle = low + ((high - low) >> 1);
                int order = DefaultOrder.Compare(array[middle], value, comparer);
                if (order == 0) return middle;
                if (order < 0) low = middle + 1;
                else high = middle - 1;
            }
        }
        catch (Exception cause)
        {
            throw CollectionErrors.ComparisonFailed(cause);
        }
    }

    public static int BinarySearch<T, TComparable>(ReadOnlySpan<T> span, TComparable comparable)
        where TComparable : IComparable<T>
    {
        if (DefaultEquality.IsNull(comparable)) throw CollectionErrors.Null(nameof(comparable));
        for (int low = 0, high = span.Length - 1; ;)
        {
            if (low > high) return ~low;
            int middle = low + ((high - low) >> 1);
            int order = comparable.CompareTo(span[middle]);
            if (order == 0) return middle;
            if (order > 0) low = middle + 1;
            else high = middle - 1;
        }
    }

    public static int BinarySearch<T, TComparer>(ReadOnlySpan<T> span, T value, TComparer comparer)
        where TComparer : IComparer<T>
    {
        if (DefaultEquality.IsNull(comparer)) throw CollectionErrors.Null(nameof(comparer));
        return BinarySearch(span, new Sought<T, TComparer>(value, comparer));
    }

    private static void CheckLengths<TKey, TItem>(Span<TKey> keys, Span<TItem> items)
    {
        if (IsExactly<TItem, NoItem>() || keys.Length == items.Length) return;
        throw new ArgumentException("Length of items must be same as length of keys.");
    }

    private static int MoveNaNsFirst<TKey, TItem>(Span<TKey> keys, Span<TItem> items)
    {
        int moved = 0;
        for (int i = 0; i < keys.Length; i++)
        {
            double key = IsExactly<TKey, double>() ? As<TKey, double>(ref keys[i]) : As<TKey, float>(ref keys[i]);
            if (!double.IsNaN(key)) continue;
            SpanEdits.Swap(ref keys[moved], ref keys[i]);
            if (!IsExactly<TItem, NoItem>()) SpanEdits.Swap(ref items[moved], ref items[i]);
            moved++;
        }
        return moved;
    }

    private struct Sought<T, TComparer>(T value, TComparer comparer) : IComparable<T> where TComparer : IComparer<T>
    {
        public int CompareTo(T other) => comparer.Compare(value, other);
    }
}

/// <summary>The item type of a sort that has keys alone.</summary>
internal struct NoItem;

/// <summary>Implemented by structs, so that each sort is lowered with its comparison in line.</summary>
internal interface ISortOrder<T>
{
    bool Less(T x, T y);
    bool Greater(T x, T y);
}

internal readonly struct NaturalOrder<T> : ISortOrder<T>
{
    public bool Less(T x, T y) => DefaultOrder.Less(x, y);
    public bool Greater(T x, T y) => DefaultOrder.Greater(x, y);
}

internal readonly struct ComparerOrder<T>(IComparer<T> comparer) : ISortOrder<T>
{
    public bool Less(T x, T y) => comparer.Compare(x, y) < 0;
    public bool Greater(T x, T y) => comparer.Compare(x, y) > 0;
}

internal readonly struct ComparisonOrder<T>(Comparison<T> comparison) : ISortOrder<T>
{
    public bool Less(T x, T y) => comparison(x, y) < 0;
    public bool Greater(T x, T y) => comparison(x, y) > 0;
}
