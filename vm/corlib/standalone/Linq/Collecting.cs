using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

/// <summary>The operators that run a sequence into a collection, or count or compare it.</summary>
internal static class Collecting
{
    public static T[] ToArray<T>(IEnumerable<T> source)
    {
        if (source is Indexed<T> indexed) return indexed.ToArray();
        List<T> list = source is Ordering<T> ordering ? ordering.ToList() : new(source);
        return list.Count == list.Capacity ? list._items : list.ToArray();
    }

    public static List<T> ToList<T>(IEnumerable<T> source)
    {
        if (source is Ordering<T> ordering) return ordering.ToList();
        if (source is not Indexed<T> indexed) return new(source);
        T[] items = indexed.ToArray();
        return new(items, items.Length);
    }

    public static Dictionary<TKey, TValue> ToDictionary<T, TKey, TValue>(
        IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TValue> valueSelector,
        IEqualityComparer<TKey> comparer)
    {
        TryCount(source, out int count);
        var dictionary = new Dictionary<TKey, TValue>(count, comparer);
        foreach (T item in source) dictionary.Add(keySelector(item), valueSelector(item));
        return dictionary;
    }

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        IEnumerable<(TKey, TValue)> source, IEqualityComparer<TKey> comparer) =>
        ToDictionary(source, pair => pair.Item1, pair => pair.Item2, comparer);

    public static bool TryCount<T>(IEnumerable<T> source, out int count)
    {
        count = source switch
        {
            ICollection<T> collection => collection.Count,
            Indexed<T> indexed => indexed.Count,
            ICollection collection => collection.Count,
            _ => -1,
        };
        bool isKnown = count >= 0;
        if (!isKnown) count = 0;
        return isKnown;
    }

    /// <summary>Walks a selection even though its length is known, for the sake of its selector's effects.</summary>
    public static int Count<T>(IEnumerable<T> source) =>
        source is not Indexed<T> && TryCount(source, out int count) ? count : checked((int)LongCount(source));

    public static long LongCount<T>(IEnumerable<T> source)
    {
        long count = 0;
        using var items = source.GetEnumerator();
        while (items.MoveNext()) count++;
        return count;
    }

    public static long LongCount<T>(IEnumerable<T> source, Func<T, bool> predicate)
    {
        long count = 0;
        foreach (T item in source)
        {
            if (predicate(item)) count++;
        }
        return count;
    }

    public static bool SequenceEqual<T>(IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer)
    {
        if (first is T[] left && second is T[] right) return SpanSearch.AreEqual<T>(left, right, comparer);
        if (first is ICollection<T> one && second is ICollection<T> other && one.Count != other.Count) return false;
        using var firsts = first.GetEnumerator();
        using var seconds = second.GetEnumerator();
        while (firsts.MoveNext())
        {
            if (!seconds.MoveNext() || !DefaultEquality.Equal(firsts.Current, seconds.Current, comparer)) return false;
        }
        return !seconds.MoveNext();
    }
}
