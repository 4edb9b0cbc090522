using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

/// <summary>What an operator that looks for one element has found.</summary>
internal readonly struct Picked<T>(T item)
{
    public bool IsFound { get; } = true;

    public T Or(T fallback) => IsFound ? item : fallback;

    public T Element => IsFound ? item : throw LinqErrors.NoElements();

    public T Match => IsFound ? item : throw LinqErrors.NoMatch();
}

/// <summary>A sequence with a shorter way to one of its elements than enumerating it.</summary>
internal interface IPicks<T>
{
    Picked<T> At(int index);
    Picked<T> Last();
}

/// <summary>The operators that look for one element. A null predicate accepts any.</summary>
internal static class Picking
{
    public static bool Any<T>(IEnumerable<T> source)
    {
        if (Collecting.TryCount(source, out int count)) return count != 0;
        using var items = source.GetEnumerator();
        return items.MoveNext();
    }

    /// <summary>The first element of which the predicate says <paramref name="verdict"/>.</summary>
    public static Picked<T> First<T>(IEnumerable<T> source, Func<T, bool> predicate, bool verdict = true)
    {
        foreach (T item in source)
        {
            if (predicate(item) == verdict) return new(item);
        }
        return default;
    }

    public static Picked<T> Last<T>(IEnumerable<T> source, Func<T, bool> predicate)
    {
        if (source is IList<T> list)
        {
            for (int i = list.Count - 1; i >= 0; i--)
            {
                if (predicate == null || predicate(list[i])) return new(list[i]);
            }
            return default;
        }
        if (predicate == null && source is Indexed<T> indexed) return At(indexed, indexed.Count - 1);
        if (predicate == null && source is IPicks<T> picks) return picks.Last();

        Picked<T> last = default;
        foreach (T item in source)
        {
            if (predicate == null || predicate(item)) last = new(item);
        }
        return last;
    }

    public static Picked<T> Single<T>(IEnumerable<T> source, Func<T, bool> predicate)
    {
        Picked<T> single = default;
        foreach (T item in source)
        {
            if (predicate != null && !predicate(item)) continue;
            if (single.IsFound) throw predicate == null ? LinqErrors.SeveralElements() : LinqErrors.SeveralMatches();
            single = new(item);
        }
        return single;
    }

    public static Picked<T> At<T>(IEnumerable<T> source, int index)
    {
        if (index < 0) return default;
        if (source is IList<T> list) return index < list.Count ? new(list[index]) : default;
        if (source is Indexed<T> indexed) return index < indexed.Count ? new(indexed.At(index)) : default;
        if (source is IPicks<T> picks) return picks.At(index);
        if (index == 0 && source is Ordering<T> ordering) return ordering.First();
        using var items = source.GetEnumerator();
        while (items.MoveNext())
        {
            if (index-- == 0) return new(items.Current);
        }
        return default;
    }

    public static Picked<T> At<T>(IEnumerable<T> source, Index index)
    {
        if (!index.IsFromEnd) return At(source, index.Value);
        if (index.Value == 0) return default;
        Indexed<T> items = Indexed<T>.Of(source) ?? new ListItems<T>(Collecting.ToList(source));
        return At(items, index.GetOffset(items.Count));
    }

    public static T ElementAt<T>(IEnumerable<T> source, Index index)
    {
        if (source is IList<T> list) return list[index.GetOffset(list.Count)];
        Picked<T> picked = At(source, index);
        return picked.IsFound ? picked.Element : throw CollectionErrors.OutOfRange(nameof(index));
    }

    public static T ElementAt<T>(IEnumerable<T> source, int index)
    {
        if (source is IList<T> list) return list[index];
        return index < 0 ? throw CollectionErrors.OutOfRange(nameof(index)) : ElementAt(source, new Index(index));
    }

    public static bool Contains<T>(IEnumerable<T> source, T value, IEqualityComparer<T> comparer)
    {
        foreach (T item in source)
        {
            if (DefaultEquality.Equal(item, value, comparer)) return true;
        }
        return false;
    }

    /// <summary>
    /// The first of the least or greatest elements. Nulls are passed over, and are the result for none.
    /// </summary>
    public static T Extreme<T>(IEnumerable<T> source, IComparer<T> comparer, bool greatest)
    {
        T best = default;
        bool isFound = false;
        foreach (T item in source)
        {
            if (DefaultEquality.IsNull(item) || (isFound && !Beats(item, best, comparer, greatest))) continue;
            best = item;
            isFound = true;
        }
        return isFound || DefaultEquality.AllowsNull<T>() ? best : throw LinqErrors.NoElements();
    }

    /// <summary>Null keys are passed over. If all are null, the first element is the result.</summary>
    public static T ExtremeBy<T, TKey>(
        IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer, bool greatest)
    {
        T best = default;
        TKey bestKey = default;
        bool isFound = false;
        foreach (T item in source)
        {
            TKey key = keySelector(item);
            if (isFound && DefaultEquality.IsNull(key)) continue;
            if (isFound && !DefaultEquality.IsNull(bestKey) && !Beats(key, bestKey, comparer, greatest)) continue;
            best = item;
            bestKey = key;
            isFound = true;
        }
        return isFound || DefaultEquality.AllowsNull<T>() ? best : throw LinqErrors.NoElements();
    }

    private static bool Beats<T>(T challenger, T best, IComparer<T> comparer, bool greatest)
    {
        int order = DefaultOrder.Compare(challenger, best, comparer);
        return greatest ? order > 0 : order < 0;
    }
}
