using System.Collections;
using System.Collections.Generic;
using static System.Linq.LinqErrors;

namespace System.Linq;

// The operators check their arguments at once, and leave the work to classes that are loaded on first use.
// This part makes, projects and orders sequences.
public static partial class Enumerable
{
    public static IEnumerable<TResult> Empty<TResult>() => Array.Empty<TResult>();

    public static IEnumerable<T> AsEnumerable<T>(this IEnumerable<T> source) => source;

    public static IEnumerable<int> Range(int start, int count)
    {
        if (count < 0 || (long)start + count - 1 > int.MaxValue) throw CollectionErrors.OutOfRange(nameof(count));
        return new Integers(start, count);
    }

    public static IEnumerable<TResult> Repeat<TResult>(TResult element, int count) =>
        count < 0 ? throw CollectionErrors.OutOfRange(nameof(count)) : new Repetition<TResult>(element, count);

    public static IEnumerable<TResult> Select<T, TResult>(this IEnumerable<T> source, Func<T, TResult> selector) =>
        Projecting.Select(Given(source), Given(selector));

    public static IEnumerable<TResult> Select<T, TResult>(this IEnumerable<T> source, Func<T, int, TResult> selector) =>
        Projecting.Select(Given(source), Given(selector));

    public static IEnumerable<TResult> SelectMany<T, TResult>(
        this IEnumerable<T> source, Func<T, IEnumerable<TResult>> selector) =>
        Projecting.Flatten(Select(source, selector));

    public static IEnumerable<TResult> SelectMany<T, TResult>(
        this IEnumerable<T> source, Func<T, int, IEnumerable<TResult>> selector) =>
        Projecting.Flatten(Select(source, selector));

    public static IEnumerable<TResult> SelectMany<T, TCollection, TResult>(
        this IEnumerable<T> source, Func<T, IEnumerable<TCollection>> collectionSelector,
        Func<T, TCollection, TResult> resultSelector) =>
        Projecting.SelectMany(Given(source), Given(collectionSelector), Given(resultSelector));

    public static IEnumerable<TResult> SelectMany<T, TCollection, TResult>(
        this IEnumerable<T> source, Func<T, int, IEnumerable<TCollection>> collectionSelector,
        Func<T, TCollection, TResult> resultSelector) =>
        Projecting.SelectMany(Given(source), Given(collectionSelector), Given(resultSelector));

    public static IEnumerable<TResult> Cast<TResult>(this IEnumerable source) =>
        source as IEnumerable<TResult> ?? Projecting.Cast<TResult>(Given(source));

    public static IEnumerable<(int Index, T Item)> Index<T>(this IEnumerable<T> source) =>
        Projecting.Index(Given(source));

    public static IEnumerable<T> Concat<T>(this IEnumerable<T> first, IEnumerable<T> second) =>
        new Concatenation<T>(Given(first), Given(second));

    public static IEnumerable<T> Append<T>(this IEnumerable<T> source, T element) =>
        new Concatenation<T>(Given(source), new[] { element });

    public static IEnumerable<T> Prepend<T>(this IEnumerable<T> source, T element) =>
        new Concatenation<T>(new[] { element }, Given(source));

    public static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source) => DefaultIfEmpty(source, default);

    public static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source, T defaultValue) =>
        Projecting.DefaultIfEmpty(Given(source), defaultValue);

    public static IEnumerable<(T1 First, T2 Second)> Zip<T1, T2>(this IEnumerable<T1> first, IEnumerable<T2> second) =>
        Projecting.Zip(Given(first), Given(second));

    public static IEnumerable<(T1 First, T2 Second, T3 Third)> Zip<T1, T2, T3>(
        this IEnumerable<T1> first, IEnumerable<T2> second, IEnumerable<T3> third) =>
        Projecting.Zip(Given(first), Given(second), Given(third));

    public static IEnumerable<TResult> Zip<T1, T2, TResult>(
        this IEnumerable<T1> first, IEnumerable<T2> second, Func<T1, T2, TResult> resultSelector) =>
        Projecting.Zip(Given(first), Given(second), Given(resultSelector));

    public static IEnumerable<T[]> Chunk<T>(this IEnumerable<T> source, int size) =>
        Projecting.Chunk(Given(source), size < 1 ? throw CollectionErrors.OutOfRange(nameof(size)) : size);

    public static IEnumerable<T> Reverse<T>(this IEnumerable<T> source) => Projecting.Reverse(Given(source));

    public static IEnumerable<T> Reverse<T>(this T[] source) => Projecting.Reverse(Given(source));

    public static IEnumerable<T> Shuffle<T>(this IEnumerable<T> source) => Projecting.Shuffle(Given(source));

    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source) => Order(source, null);

    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        OrderBy(source, Filtering.Itself<T>(), comparer);

    public static IOrderedEnumerable<T> OrderBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        OrderBy(source, keySelector, null);

    public static IOrderedEnumerable<T> OrderBy<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer) =>
        new Ordering<T, TKey>(Given(source), null, Given(keySelector), comparer, descending: false);

    public static IOrderedEnumerable<T> ThenBy<T, TKey>(this IOrderedEnumerable<T> source, Func<T, TKey> keySelector) =>
        ThenBy(source, keySelector, null);

    public static IOrderedEnumerable<T> ThenBy<T, TKey>(
        this IOrderedEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer) =>
        Given(source).CreateOrderedEnumerable(Given(keySelector), comparer, descending: false);

    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source) => OrderDescending(source, null);

    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        OrderByDescending(source, Filtering.Itself<T>(), comparer);

    public static IOrderedEnumerable<T> OrderByDescending<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        OrderByDescending(source, keySelector, null);

    public static IOrderedEnumerable<T> OrderByDescending<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer) =>
        new Ordering<T, TKey>(Given(source), null, Given(keySelector), comparer, descending: true);

    public static IOrderedEnumerable<T> ThenByDescending<T, TKey>(
        this IOrderedEnumerable<T> source, Func<T, TKey> keySelector) =>
        ThenByDescending(source, keySelector, null);

    public static IOrderedEnumerable<T> ThenByDescending<T, TKey>(
        this IOrderedEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer) =>
        Given(source).CreateOrderedEnumerable(Given(keySelector), comparer, descending: true);
}
