using System.Collections.Generic;

namespace System.Linq;

/// <summary>The operators that bring together elements with equal keys.</summary>
internal static class Matching
{
    public static Lookup<TKey, TElement> ToLookup<T, TKey, TElement>(IEnumerable<T> source,
        Func<T, TKey> keySelector, Func<T, TElement> elementSelector, IEqualityComparer<TKey> comparer)
    {
        var lookup = new Lookup<TKey, TElement>(comparer);
        foreach (T item in source) lookup.Add(keySelector(item), elementSelector(item));
        return lookup;
    }

    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<T, TKey, TElement>(IEnumerable<T> source,
        Func<T, TKey> keySelector, Func<T, TElement> elementSelector, IEqualityComparer<TKey> comparer)
    {
        foreach (var group in ToLookup(source, keySelector, elementSelector, comparer)) yield return group;
    }

    public static IEnumerable<TResult> Summarize<TKey, TElement, TResult>(
        IEnumerable<IGrouping<TKey, TElement>> groups, Func<TKey, IEnumerable<TElement>, TResult> resultSelector)
    {
        foreach (var group in groups) yield return resultSelector(group.Key, group);
    }

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKey, Func<TInner, TKey> innerKey,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector, IEqualityComparer<TKey> comparer)
    {
        Lookup<TKey, TInner> lookup = null;
        foreach (TOuter item in outer)
        {
            lookup ??= ToJoinLookup(inner, innerKey, comparer);
            yield return resultSelector(item, lookup[outerKey(item)]);
        }
    }

    /// <summary>
    /// With <paramref name="keepsUnmatched"/>, an outer element without a match is paired with the default.
    /// </summary>
    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
        IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKey, Func<TInner, TKey> innerKey,
        Func<TOuter, TInner, TResult> resultSelector, IEqualityComparer<TKey> comparer, bool keepsUnmatched)
    {
        Lookup<TKey, TInner> lookup = null;
        foreach (TOuter item in outer)
        {
            lookup ??= ToJoinLookup(inner, innerKey, comparer);
            if (lookup.Count == 0 && !keepsUnmatched) break;
            IEnumerable<TInner> matches = lookup[outerKey(item)];
            if (keepsUnmatched && !Picking.Any(matches)) yield return resultSelector(item, default);
            foreach (TInner match in matches) yield return resultSelector(item, match);
        }
    }

    public static Func<T2, T1, TResult> Flip<T1, T2, TResult>(Func<T1, T2, TResult> func) => (b, a) => func(a, b);

    public static Func<TKey, TSeed> Always<TKey, TSeed>(TSeed seed) => _ => seed;

    public static IEnumerable<KeyValuePair<TKey, int>> CountBy<T, TKey>(
        IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        AggregateBy(source, keySelector, _ => 0, (count, _) => checked(count + 1), comparer);

    public static IEnumerable<KeyValuePair<TKey, TTotal>> AggregateBy<T, TKey, TTotal>(IEnumerable<T> source,
        Func<T, TKey> keySelector, Func<TKey, TTotal> seed, Func<TTotal, T, TTotal> func,
        IEqualityComparer<TKey> comparer)
    {
        var totals = new Dictionary<TKey, TTotal>(comparer);
        foreach (T item in source)
        {
            TKey key = keySelector(item);
            totals[key] = func(totals.TryGetValue(key, out TTotal total) ? total : seed(key), item);
        }
        foreach (var pair in totals) yield return pair;
    }

    /// <summary>In a join, a null key matches nothing.</summary>
    private static Lookup<TKey, T> ToJoinLookup<T, TKey>(
        IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        var lookup = new Lookup<TKey, T>(comparer);
        foreach (T item in source)
        {
            TKey key = keySelector(item);
            if (!DefaultEquality.IsNull(key)) lookup.Add(key, item);
        }
        return lookup;
    }
}
