using System.Collections.Generic;
using System.Collections.Immutable;
using System.Text;

namespace System.Linq
{
    /// <summary>The compiler prefers these to the operators on sequences.</summary>
    public static class ImmutableArrayExtensions
    {
        public static IEnumerable<TResult> Select<T, TResult>(
            this ImmutableArray<T> items, Func<T, TResult> selector) => items.Present.Select(selector);

        public static IEnumerable<T> Where<T>(this ImmutableArray<T> items, Func<T, bool> predicate) =>
            items.Present.Where(predicate);

        public static bool Any<T>(this ImmutableArray<T> items) => !items.IsEmpty;

        public static bool Any<T>(this ImmutableArray<T> items, Func<T, bool> predicate) =>
            items.Present.Any(predicate);

        public static bool All<T>(this ImmutableArray<T> items, Func<T, bool> predicate) =>
            items.Present.All(predicate);

        public static T ElementAt<T>(this ImmutableArray<T> items, int index) => items[index];

        public static T ElementAtOrDefault<T>(this ImmutableArray<T> items, int index) =>
            index >= 0 && index < items.Length ? items[index] : default;

        public static T[] ToArray<T>(this ImmutableArray<T> items) => new ReadOnlySpan<T>(items.Present).ToArray();

        public static TSum Aggregate<TSum, T>(this ImmutableArray<T> items, TSum seed, Func<TSum, T, TSum> func) =>
            items.Present.Aggregate(seed, func);

        public static T Aggregate<T>(this ImmutableArray<T> items, Func<T, T, T> func)
        {
            ArgumentNullException.ThrowIfNull(func);
            return items.IsEmpty ? default : items.Present.Aggregate(func);
        }

        public static T First<T>(this ImmutableArray<T> items) => items.Present.First();

        public static T First<T>(this ImmutableArray<T> items, Func<T, bool> predicate) =>
            items.Matching(predicate).First();

        public static T FirstOrDefault<T>(this ImmutableArray<T> items) => items.Present.FirstOrDefault();

        public static T FirstOrDefault<T>(this ImmutableArray<T> items, Func<T, bool> predicate) =>
            items.Matching(predicate).FirstOrDefault();

        public static T Last<T>(this ImmutableArray<T> items) => items.Present.Last();

        public static T Last<T>(this ImmutableArray<T> items, Func<T, bool> predicate) =>
            items.Matching(predicate, backwards: true).First();

        public static T LastOrDefault<T>(this ImmutableArray<T> items) => items.Present.LastOrDefault();

        public static T LastOrDefault<T>(this ImmutableArray<T> items, Func<T, bool> predicate) =>
            items.Matching(predicate, backwards: true).FirstOrDefault();

        public static T Single<T>(this ImmutableArray<T> items) => items.Present.Single();

        public static T Single<T>(this ImmutableArray<T> items, Func<T, bool> predicate) =>
            items.Matching(predicate).Single();

        public static T SingleOrDefault<T>(this ImmutableArray<T> items) => items.Present.SingleOrDefault();

        public static T SingleOrDefault<T>(this ImmutableArray<T> items, Func<T, bool> predicate) =>
            items.Matching(predicate).SingleOrDefault();

        private static IEnumerable<T> Matching<T>(
            this ImmutableArray<T> items, Func<T, bool> predicate, bool backwards = false)
        {
            ArgumentNullException.ThrowIfNull(predicate);
            for (int i = 0; i < items.Length; i++)
            {
                T item = items[backwards ? items.Length - 1 - i : i];
                if (predicate(item)) yield return item;
            }
        }

        public static bool SequenceEqual<TDerived, TBase>(
            this ImmutableArray<TBase> left, ImmutableArray<TDerived> items, IEqualityComparer<TBase> comparer = null)
            where TDerived : TBase => left.SequenceEqual((IEnumerable<TDerived>)items.Present, comparer);

        public static bool SequenceEqual<TDerived, TBase>(
            this ImmutableArray<TBase> left, IEnumerable<TDerived> items, IEqualityComparer<TBase> comparer = null)
            where TDerived : TBase =>
            Enumerable.SequenceEqual(left.Present, TextGuard.NotNull(items).Cast<TBase>(), comparer);

        public static Dictionary<TKey, T> ToDictionary<TKey, T>(
            this ImmutableArray<T> items, Func<T, TKey> keySelector) => items.Present.ToDictionary(keySelector);

        public static Dictionary<TKey, TElement> ToDictionary<TKey, TElement, T>(
            this ImmutableArray<T> items, Func<T, TKey> keySelector, Func<T, TElement> elementSelector) =>
            items.Present.ToDictionary(keySelector, elementSelector);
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
