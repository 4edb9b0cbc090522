using System.Collections.Generic;
using static System.Linq.LinqErrors;

namespace System.Linq;

// Groups and joins.
public static partial class Enumerable
{
    public static IEnumerable<IGrouping<TKey, T>> GroupBy<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        GroupBy(source, keySelector, null);

    public static IEnumerable<IGrouping<TKey, T>> GroupBy<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        GroupBy(source, keySelector, Filtering.Itself<T>(), comparer);

    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<T, TKey, TElement>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector) =>
        GroupBy(source, keySelector, elementSelector, null);

    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<T, TKey, TElement>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector,
        IEqualityComparer<TKey> comparer) =>
        Matching.GroupBy(Given(source), Given(keySelector), Given(elementSelector), comparer);

    public static IEnumerable<TResult> GroupBy<T, TKey, TResult>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<TKey, IEnumerable<T>, TResult> resultSelector) =>
        GroupBy(source, keySelector, resultSelector, null);

    public static IEnumerable<TResult> GroupBy<T, TKey, TResult>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<TKey, IEnumerable<T>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        Matching.Summarize(GroupBy(source, keySelector, comparer), Given(resultSelector));

    public static IEnumerable<TResult> GroupBy<T, TKey, TElement, TResult>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector) =>
        GroupBy(source, keySelector, elementSelector, resultSelector, null);

    public static IEnumerable<TResult> GroupBy<T, TKey, TElement, TResult>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector, IEqualityComparer<TKey> comparer) =>
        Matching.Summarize(GroupBy(source, keySelector, elementSelector, comparer), Given(resultSelector));

    public static ILookup<TKey, T> ToLookup<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        ToLookup(source, keySelector, null);

    public static ILookup<TKey, T> ToLookup<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        ToLookup(source, keySelector, Filtering.Itself<T>(), comparer);

    public static ILookup<TKey, TElement> ToLookup<T, TKey, TElement>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector) =>
        ToLookup(source, keySelector, elementSelector, null);

    public static ILookup<TKey, TElement> ToLookup<T, TKey, TElement>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector,
        IEqualityComparer<TKey> comparer) =>
        Matching.ToLookup(Given(source), Given(keySelector), Given(elementSelector), comparer);

    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector) =>
        Join(outer, inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        Matching.Join(Given(outer), Given(inner), Given(outerKeySelector), Given(innerKeySelector),
            Given(resultSelector), comparer, keepsUnmatched: false);

    public static IEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector) =>
        LeftJoin(outer, inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        Matching.Join(Given(outer), Given(inner), Given(outerKeySelector), Given(innerKeySelector),
            Given(resultSelector), comparer, keepsUnmatched: true);

    public static IEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector) =>
        RightJoin(outer, inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey> comparer)
    {
        Given(outer);
        Given(inner);
        Given(outerKeySelector);
        return Matching.Join(inner, outer, Given(innerKeySelector), outerKeySelector,
            Matching.Flip(Given(resultSelector)), comparer, keepsUnmatched: true);
    }

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, IEnumerable<TInner>, TResult> resultSelector) =>
        GroupJoin(outer, inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer, IEnumerable<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, Func<TOuter, IEnumerable<TInner>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        Matching.GroupJoin(Given(outer), Given(inner), Given(outerKeySelector), Given(innerKeySelector),
            Given(resultSelector), comparer);

    public static IEnumerable<KeyValuePair<TKey, int>> CountBy<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> keyComparer) =>
        Matching.CountBy(Given(source), Given(keySelector), keyComparer);

    public static IEnumerable<KeyValuePair<TKey, TTotal>> AggregateBy<T, TKey, TTotal>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, TTotal seed, Func<TTotal, T, TTotal> func,
        IEqualityComparer<TKey> keyComparer) =>
        AggregateBy(source, keySelector, Matching.Always<TKey, TTotal>(seed), func, keyComparer);

    public static IEnumerable<KeyValuePair<TKey, TTotal>> AggregateBy<T, TKey, TTotal>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<TKey, TTotal> seedSelector,
        Func<TTotal, T, TTotal> func, IEqualityComparer<TKey> keyComparer) =>
        Matching.AggregateBy(Given(source), Given(keySelector), Given(seedSelector), Given(func), keyComparer);
}
