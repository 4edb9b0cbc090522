using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

public interface IOrderedEnumerable<out TElement> : IEnumerable<TElement>
{
    IOrderedEnumerable<TElement> CreateOrderedEnumerable<TKey>(
        Func<TElement, TKey> keySelector, IComparer<TKey> comparer, bool descending);
}

/// <summary>A stable sort. It sorts positions, by keys that are computed once, and lastly by the positions.</summary>
internal abstract class Ordering<T>(IEnumerable<T> source) : IOrderedEnumerable<T>
{
    public IOrderedEnumerable<T> CreateOrderedEnumerable<TKey>(
        Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending) =>
        new Ordering<T, TKey>(
            source, this, keySelector ?? throw new ArgumentNullException(nameof(keySelector)), comparer, descending);

    public IEnumerator<T> GetEnumerator()
    {
        foreach (T item in ToList()) yield return item;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public List<T> ToList()
    {
        T[] items = Collecting.ToArray(source);
        var positions = new int[items.Length];
        for (int i = 0; i < positions.Length; i++) positions[i] = i;
        Sorting.Sort<int>(positions, ComparisonFor(items, out _));

        var sorted = new T[items.Length];
        for (int i = 0; i < sorted.Length; i++) sorted[i] = items[positions[i]];
        return new(sorted, sorted.Length);
    }

    /// <summary>The first element, in one pass.</summary>
    public Picked<T> First()
    {
        T[] items = Collecting.ToArray(source);
        Comparison<int> compare = ComparisonFor(items, out _);
        int first = 0;
        for (int i = 1; i < items.Length; i++)
        {
            if (compare(i, first) < 0) first = i;
        }
        return items.Length == 0 ? default : new(items[first]);
    }

    /// <summary>Computes the keys of every level. Gives the comparison by all of them, and the last level.</summary>
    public abstract Comparison<int> ComparisonFor(T[] items, out SortLevel last);
}

internal sealed class Ordering<T, TKey>(
    IEnumerable<T> source, Ordering<T> parent, Func<T, TKey> keySelector, IComparer<TKey> comparer, bool descending)
    : Ordering<T>(source)
{
    public override Comparison<int> ComparisonFor(T[] items, out SortLevel last)
    {
        SortLevel above = null;
        Comparison<int> byParent = parent?.ComparisonFor(items, out above);
        var keys = new TKey[items.Length];
        for (int i = 0; i < keys.Length; i++) keys[i] = keySelector(items[i]);
        last = new SortLevel<TKey>(keys, comparer, descending);
        above?.TieBreak = last;
        return byParent ?? last.Compare;
    }
}

internal abstract class SortLevel
{
    public SortLevel TieBreak;

    public abstract int Compare(int left, int right);
}

internal sealed class SortLevel<TKey>(TKey[] keys, IComparer<TKey> comparer, bool descending) : SortLevel
{
    public override int Compare(int left, int right)
    {
        if (left == right) return 0;
        int order = DefaultOrder.Compare(keys[left], keys[right], comparer);
        if (order == 0) return TieBreak?.Compare(left, right) ?? left - right;
        return order > 0 != descending ? 1 : -1;
    }
}
