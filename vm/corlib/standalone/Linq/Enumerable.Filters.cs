using System.Collections;
using System.Collections.Generic;
using static System.Linq.LinqErrors;

namespace System.Linq;

// Filters, slices and set operators.
public static partial class Enumerable
{
    public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        Filtering.Where(Given(source), Given(predicate));

    public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, int, bool> predicate) =>
        Filtering.Where(Given(source), Given(predicate));

    public static IEnumerable<TResult> OfType<TResult>(this IEnumerable source) =>
        Filtering.OfType<TResult>(Given(source));

    public static IEnumerable<T> Skip<T>(this IEnumerable<T> source, int count) => Filtering.Skip(Given(source), count);

    public static IEnumerable<T> SkipLast<T>(this IEnumerable<T> source, int count) =>
        Filtering.SkipLast(Given(source), count);

    public static IEnumerable<T> Take<T>(this IEnumerable<T> source, int count) => Filtering.Take(Given(source), count);

    public static IEnumerable<T> TakeLast<T>(this IEnumerable<T> source, int count) =>
        Filtering.TakeLast(Given(source), count);

    public static IEnumerable<T> Take<T>(this IEnumerable<T> source, Range range) =>
        Filtering.Take(Given(source), range);

    public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        Filtering.SkipWhile(Given(source), Filtering.IgnoringIndex(Given(predicate)));

    public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, int, bool> predicate) =>
        Filtering.SkipWhile(Given(source), Given(predicate));

    public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        Filtering.TakeWhile(Given(source), Filtering.IgnoringIndex(Given(predicate)));

    public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, int, bool> predicate) =>
        Filtering.TakeWhile(Given(source), Given(predicate));

    public static IEnumerable<T> Distinct<T>(this IEnumerable<T> source) => Distinct(source, null);

    public static IEnumerable<T> Distinct<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer) =>
        DistinctBy(source, Filtering.Itself<T>(), comparer);

    public static IEnumerable<T> DistinctBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        DistinctBy(source, keySelector, null);

    public static IEnumerable<T> DistinctBy<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        Filtering.Distinct(Given(source), null, Given(keySelector), comparer);

    public static IEnumerable<T> Union<T>(this IEnumerable<T> first, IEnumerable<T> second) =>
        Union(first, second, null);

    public static IEnumerable<T> Union<T>(
        this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) =>
        Distinct(Concat(first, second), comparer);

    public static IEnumerable<T> UnionBy<T, TKey>(
        this IEnumerable<T> first, IEnumerable<T> second, Func<T, TKey> keySelector) =>
        UnionBy(first, second, keySelector, null);

    public static IEnumerable<T> UnionBy<T, TKey>(
        this IEnumerable<T> first, IEnumerable<T> second, Func<T, TKey> keySelector,
        IEqualityComparer<TKey> comparer) =>
        DistinctBy(Concat(first, second), keySelector, comparer);

    public static IEnumerable<T> Except<T>(this IEnumerable<T> first, IEnumerable<T> second) =>
        Except(first, second, null);

    public static IEnumerable<T> Except<T>(
        this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) =>
        ExceptBy(first, second, Filtering.Itself<T>(), comparer);

    public static IEnumerable<T> ExceptBy<T, TKey>(
        this IEnumerable<T> first, IEnumerable<TKey> second, Func<T, TKey> keySelector) =>
        ExceptBy(first, second, keySelector, null);

    public static IEnumerable<T> ExceptBy<T, TKey>(
        this IEnumerable<T> first, IEnumerable<TKey> second, Func<T, TKey> keySelector,
        IEqualityComparer<TKey> comparer) =>
        Filtering.Distinct(Given(first), Given(second), Given(keySelector), comparer);

    public static IEnumerable<T> Intersect<T>(this IEnumerable<T> first, IEnumerable<T> second) =>
        Intersect(first, second, null);

    public static IEnumerable<T> Intersect<T>(
        this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) =>
        IntersectBy(first, second, Filtering.Itself<T>(), comparer);

    public static IEnumerable<T> IntersectBy<T, TKey>(
        this IEnumerable<T> first, IEnumerable<TKey> second, Func<T, TKey> keySelector) =>
        IntersectBy(first, second, keySelector, null);

    public static IEnumerable<T> IntersectBy<T, TKey>(
        this IEnumerable<T> first, IEnumerable<TKey> second, Func<T, TKey> keySelector,
        IEqualityComparer<TKey> comparer) =>
        Filtering.Intersect(Given(first), Given(second), Given(keySelector), comparer);
}
