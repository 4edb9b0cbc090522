using System.Collections.Generic;
using static System.Linq.LinqErrors;

namespace System.Linq;

// The operators that run a sequence and give a collection, an element or an answer.
public static partial class Enumerable
{
    public static T[] ToArray<T>(this IEnumerable<T> source) => Collecting.ToArray(Given(source));

    public static List<T> ToList<T>(this IEnumerable<T> source) => Collecting.ToList(Given(source));

    public static HashSet<T> ToHashSet<T>(this IEnumerable<T> source) => ToHashSet(source, null);

    public static HashSet<T> ToHashSet<T>(this IEnumerable<T> source, IEqualityComparer<T> comparer) =>
        new(Given(source), comparer);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source) =>
        ToDictionary(source, null);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> comparer) =>
        new(Given(source), comparer);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<(TKey Key, TValue Value)> source) =>
        ToDictionary(source, null);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<(TKey Key, TValue Value)> source, IEqualityComparer<TKey> comparer) =>
        Collecting.ToDictionary(Given(source), comparer);

    public static Dictionary<TKey, T> ToDictionary<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        ToDictionary(source, keySelector, null);

    public static Dictionary<TKey, T> ToDictionary<T, TKey>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        ToDictionary(source, keySelector, Filtering.Itself<T>(), comparer);

    public static Dictionary<TKey, TElement> ToDictionary<T, TKey, TElement>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector) =>
        ToDictionary(source, keySelector, elementSelector, null);

    public static Dictionary<TKey, TElement> ToDictionary<T, TKey, TElement>(
        this IEnumerable<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector,
        IEqualityComparer<TKey> comparer) =>
        Collecting.ToDictionary(Given(source), Given(keySelector), Given(elementSelector), comparer);

    public static int Count<T>(this IEnumerable<T> source) => Collecting.Count(Given(source));

    public static int Count<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        checked((int)LongCount(source, predicate));

    public static long LongCount<T>(this IEnumerable<T> source) => Collecting.LongCount(Given(source));

    public static long LongCount<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        Collecting.LongCount(Given(source), Given(predicate));

    public static bool TryGetNonEnumeratedCount<T>(this IEnumerable<T> source, out int count) =>
        Collecting.TryCount(Given(source), out count);

    public static bool Any<T>(this IEnumerable<T> source) => Picking.Any(Given(source));

    public static bool Any<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        Picking.First(Given(source), Given(predicate)).IsFound;

    public static bool All<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        !Picking.First(Given(source), Given(predicate), verdict: false).IsFound;

    public static bool Contains<T>(this IEnumerable<T> source, T value) =>
        source is ICollection<T> collection ? collection.Contains(value) : Contains(source, value, null);

    public static bool Contains<T>(this IEnumerable<T> source, T value, IEqualityComparer<T> comparer) =>
        Picking.Contains(Given(source), value, comparer);

    public static bool SequenceEqual<T>(this IEnumerable<T> first, IEnumerable<T> second) =>
        SequenceEqual(first, second, null);

    public static bool SequenceEqual<T>(
        this IEnumerable<T> first, IEnumerable<T> second, IEqualityComparer<T> comparer) =>
        Collecting.SequenceEqual(Given(first), Given(second), comparer);

    public static T First<T>(this IEnumerable<T> source) => Picking.At(Given(source), 0).Element;

    public static T First<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        Picking.First(Given(source), Given(predicate)).Match;

    public static T FirstOrDefault<T>(this IEnumerable<T> source) => Picking.At(Given(source), 0).Or(default);

    public static T FirstOrDefault<T>(this IEnumerable<T> source, T defaultValue) =>
        Picking.At(Given(source), 0).Or(defaultValue);

    public static T FirstOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        Picking.First(Given(source), Given(predicate)).Or(default);

    public static T FirstOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate, T defaultValue) =>
        Picking.First(Given(source), Given(predicate)).Or(defaultValue);

    public static T Last<T>(this IEnumerable<T> source) => Picking.Last(Given(source), null).Element;

    public static T Last<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        Picking.Last(Given(source), Given(predicate)).Match;

    public static T LastOrDefault<T>(this IEnumerable<T> source) => Picking.Last(Given(source), null).Or(default);

    public static T LastOrDefault<T>(this IEnumerable<T> source, T defaultValue) =>
        Picking.Last(Given(source), null).Or(defaultValue);

    public static T LastOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        Picking.Last(Given(source), Given(predicate)).Or(default);

    public static T LastOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate, T defaultValue) =>
        Picking.Last(Given(source), Given(predicate)).Or(defaultValue);

    public static T Single<T>(this IEnumerable<T> source) => Picking.Single(Given(source), null).Element;

    public static T Single<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        Picking.Single(Given(source), Given(predicate)).Match;

    public static T SingleOrDefault<T>(this IEnumerable<T> source) => Picking.Single(Given(source), null).Or(default);

    public static T SingleOrDefault<T>(this IEnumerable<T> source, T defaultValue) =>
        Picking.Single(Given(source), null).Or(defaultValue);

    public static T SingleOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate) =>
        Picking.Single(Given(source), Given(predicate)).Or(default);

    public static T SingleOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate, T defaultValue) =>
        Picking.Single(Given(source), Given(predicate)).Or(defaultValue);

    public static T ElementAt<T>(this IEnumerable<T> source, int index) => Picking.ElementAt(Given(source), index);

    public static T ElementAtOrDefault<T>(this IEnumerable<T> source, int index) =>
        Picking.At(Given(source), index).Or(default);

    public static T ElementAt<T>(this IEnumerable<T> source, Index index) => Picking.ElementAt(Given(source), index);

    public static T ElementAtOrDefault<T>(this IEnumerable<T> source, Index index) =>
        Picking.At(Given(source), index).Or(default);

    public static T Aggregate<T>(this IEnumerable<T> source, Func<T, T, T> func) =>
        Totals.Aggregate(Given(source), Given(func));

    public static TTotal Aggregate<T, TTotal>(this IEnumerable<T> source, TTotal seed, Func<TTotal, T, TTotal> func) =>
        Totals.Aggregate(Given(source), seed, Given(func));

    public static TResult Aggregate<T, TTotal, TResult>(
        this IEnumerable<T> source, TTotal seed, Func<TTotal, T, TTotal> func, Func<TTotal, TResult> resultSelector)
    {
        Given(source);
        Given(func);
        return Given(resultSelector)(Aggregate(source, seed, func));
    }
}
