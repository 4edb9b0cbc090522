using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

/// <summary>The operators that let some elements through, in their order.</summary>
internal static class Filtering
{
    public static IEnumerable<T> Where<T>(IEnumerable<T> source, Func<T, bool> predicate)
    {
        foreach (T item in source)
        {
            if (predicate(item)) yield return item;
        }
    }

    public static IEnumerable<T> Where<T>(IEnumerable<T> source, Func<T, int, bool> predicate)
    {
        int index = 0;
        foreach (T item in source)
        {
            if (predicate(item, index++)) yield return item;
        }
    }

    public static IEnumerable<T> OfType<T>(IEnumerable source)
    {
        foreach (object item in source)
        {
            if (item is T wanted) yield return wanted;
        }
    }

    public static IEnumerable<T> Skip<T>(IEnumerable<T> source, int count) =>
        Slice(source, Math.Max(count, 0), int.MaxValue);

    public static IEnumerable<T> Take<T>(IEnumerable<T> source, int count) => Slice(source, 0, count);

    public static IEnumerable<T> Take<T>(IEnumerable<T> source, Range range) =>
        range.Start.IsFromEnd || range.End.IsFromEnd
        ? TakeFromEnd(source, range)
        : Slice(source, range.Start.Value, range.End.Value - range.Start.Value);

    public static IEnumerable<T> TakeLast<T>(IEnumerable<T> source, int count) =>
        count <= 0 ? Array.Empty<T>() : TakeFromEnd(source, ^count..);

    public static IEnumerable<T> SkipLast<T>(IEnumerable<T> source, int count)
    {
        var held = new Queue<T>();
        foreach (T item in source)
        {
            held.Enqueue(item);
            if (held.Count > count) yield return held.Dequeue();
        }
    }

    public static IEnumerable<T> TakeWhile<T>(IEnumerable<T> source, Func<T, int, bool> predicate)
    {
        int index = 0;
        foreach (T item in source)
        {
            if (!predicate(item, index++)) break;
            yield return item;
        }
    }

    public static IEnumerable<T> SkipWhile<T>(IEnumerable<T> source, Func<T, int, bool> predicate)
    {
        int index = 0;
        bool isSkipping = true;
        foreach (T item in source)
        {
            isSkipping = isSkipping && predicate(item, index++);
            if (!isSkipping) yield return item;
        }
    }

    public static Func<T, int, bool> IgnoringIndex<T>(Func<T, bool> predicate) => (item, _) => predicate(item);

    public static Func<T, T> Itself<T>() => item => item;

    /// <summary>The first element with each key, but for the keys in <paramref name="excluded"/>, if given.</summary>
    public static IEnumerable<T> Distinct<T, TKey>(
        IEnumerable<T> source, IEnumerable<TKey> excluded, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        HashSet<TKey> seen = excluded == null ? new(comparer) : new(excluded, comparer);
        foreach (T item in source)
        {
            if (seen.Add(keySelector(item))) yield return item;
        }
    }

    public static IEnumerable<T> Intersect<T, TKey>(
        IEnumerable<T> source, IEnumerable<TKey> keys, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        var wanted = new HashSet<TKey>(keys, comparer);
        foreach (T item in source)
        {
            if (wanted.Remove(keySelector(item))) yield return item;
        }
    }

    private static IEnumerable<T> Slice<T>(IEnumerable<T> source, int skipped, int limit)
    {
        if (limit <= 0) return Array.Empty<T>();
        return Indexed<T>.Of(source) is { } indexed
            ? new Window<T>(indexed, skipped, limit)
            : Walk(source, skipped, limit);
    }

    /// <summary>Does not ask the source for an element after the last one wanted.</summary>
    private static IEnumerable<T> Walk<T>(IEnumerable<T> source, int skipped, int limit)
    {
        using var items = source.GetEnumerator();
        for (; skipped > 0; skipped--)
        {
            if (!items.MoveNext()) yield break;
        }
        for (; limit > 0 && items.MoveNext(); limit--) yield return items.Current;
    }

    private static IEnumerable<T> TakeFromEnd<T>(IEnumerable<T> source, Range range)
    {
        if (!range.Start.IsFromEnd)
        {
            foreach (T item in SkipLast(Skip(source, range.Start.Value), range.End.Value)) yield return item;
            yield break;
        }
        if (range.Start.Value == 0) yield break;
        Indexed<T> items = Indexed<T>.Of(source) ?? new ListItems<T>(Collecting.ToList(source));
        int end = Math.Min(range.End.GetOffset(items.Count), items.Count);
        for (int i = Math.Max(range.Start.GetOffset(items.Count), 0); i < end; i++) yield return items.At(i);
    }
}
