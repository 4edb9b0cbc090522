using System.Collections.Generic;
using System.Collections.Immutable;

namespace System.Linq
{
    /// <summary>The compiler prefers these to the operators on sequences.</summary>
    public static class ImmutableArrayExtensions
    {
        public static IEnumerable<TResult> Select<T, TResult>(this ImmutableArray<T> items, Func<T, TResult> selector) => items.Items.Select(selector);
        public static IEnumerable<T> Where<T>(this ImmutableArray<T> items, Func<T, bool> predicate) => items.Items.Where(predicate);
        public static bool Any<T>(this ImmutableArray<T> items) => !items.IsEmpty;
        public static bool Any<T>(this ImmutableArray<T> items, Func<T, bool> predicate) => items.Items.Any(predicate);
        public static bool All<T>(this ImmutableArray<T> items, Func<T, bool> predicate) => items.Items.All(predicate);
        public static T ElementAt<T>(this ImmutableArray<T> items, int index) => items[index];
        public static T ElementAtOrDefault<T>(this ImmutableArray<T> items, int index) => items.Items.ElementAtOrDefault(index);
        public static T[] ToArray<T>(this ImmutableArray<T> items) => items.AsSpan().ToArray();
        public static T Aggregate<T>(this ImmutableArray<T> items, Func<T, T, T> func) => items.IsEmpty ? default : items.Items.Aggregate(func);
        public static TSum Aggregate<TSum, T>(this ImmutableArray<T> items, TSum seed, Func<TSum, T, TSum> func) => items.Items.Aggregate(seed, func);

        public static T First<T>(this ImmutableArray<T> items) => items.Items.First();
        public static T First<T>(this ImmutableArray<T> items, Func<T, bool> predicate) => items.Items.First(predicate);
        public static T FirstOrDefault<T>(this ImmutableArray<T> items) => items.Items.FirstOrDefault();
        public static T FirstOrDefault<T>(this ImmutableArray<T> items, Func<T, bool> predicate) => items.Items.FirstOrDefault(predicate);
        public static T Last<T>(this ImmutableArray<T> items) => items.Items.Last();
        public static T Last<T>(this ImmutableArray<T> items, Func<T, bool> predicate) => items.Items.Last(predicate);
        public static T LastOrDefault<T>(this ImmutableArray<T> items) => items.Items.LastOrDefault();
        public static T LastOrDefault<T>(this ImmutableArray<T> items, Func<T, bool> predicate) => items.Items.LastOrDefault(predicate);
        public static T Single<T>(this ImmutableArray<T> items) => items.Items.Single();
        public static T Single<T>(this ImmutableArray<T> items, Func<T, bool> predicate) => items.Items.Single(predicate);
        public static T SingleOrDefault<T>(this ImmutableArray<T> items) => items.Items.SingleOrDefault();
        public static T SingleOrDefault<T>(this ImmutableArray<T> items, Func<T, bool> predicate) => items.Items.SingleOrDefault(predicate);

        public static bool SequenceEqual<TDerived, TBase>(this ImmutableArray<TBase> left, ImmutableArray<TDerived> items, IEqualityComparer<TBase> comparer = null)
            where TDerived : TBase => left.SequenceEqual((IEnumerable<TDerived>)items.Items, comparer);

        public static bool SequenceEqual<TDerived, TBase>(this ImmutableArray<TBase> left, IEnumerable<TDerived> items, IEqualityComparer<TBase> comparer = null)
            where TDerived : TBase => Enumerable.SequenceEqual(left.Items, items.Cast<TBase>(), comparer);

        public static Dictionary<TKey, T> ToDictionary<TKey, T>(this ImmutableArray<T> items, Func<T, TKey> keySelector) => items.Items.ToDictionary(keySelector);

        public static Dictionary<TKey, TElement> ToDictionary<TKey, TElement, T>(
            this ImmutableArray<T> items, Func<T, TKey> keySelector, Func<T, TElement> elementSelector) => items.Items.ToDictionary(keySelector, elementSelector);
    }
}

namespace System.Runtime.InteropServices
{
    public static class ImmutableCollectionsMarshal
    {
        public static T[] AsArray<T>(ImmutableArray<T> array) => array.Items;
        public static ImmutableArray<T> AsImmutableArray<T>(T[] array) => new(array);
    }
}
