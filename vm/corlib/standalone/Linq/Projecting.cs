using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

/// <summary>The operators that make new elements from old ones, or join sequences end to end or side by side.</summary>
internal static class Projecting
{
    public static IEnumerable<TResult> Select<T, TResult>(IEnumerable<T> source, Func<T, TResult> selector) =>
        Indexed<T>.Of(source) is { } indexed
            ? new Selection<T, TResult>(indexed, selector)
            : new WalkedSelection<T, TResult>(source, selector);

    public static IEnumerable<TResult> Select<T, TResult>(IEnumerable<T> source, Func<T, int, TResult> selector)
    {
        int index = 0;
        foreach (T item in source) yield return selector(item, index++);
    }

    public static IEnumerable<TResult> SelectMany<T, TInner, TResult>(
        IEnumerable<T> source, Func<T, int, IEnumerable<TInner>> selector, Func<T, TInner, TResult> resultSelector)
    {
        int index = 0;
        foreach (T item in source)
        {
            foreach (TInner inner in selector(item, index++)) yield return resultSelector(item, inner);
        }
    }

    public static IEnumerable<TResult> SelectMany<T, TInner, TResult>(
        IEnumerable<T> source, Func<T, IEnumerable<TInner>> selector, Func<T, TInner, TResult> resultSelector) =>
        SelectMany(source, (item, _) => selector(item), resultSelector);

    public static IEnumerable<T> Flatten<T>(IEnumerable<IEnumerable<T>> sources)
    {
        foreach (IEnumerable<T> source in sources)
        {
            foreach (T item in source) yield return item;
        }
    }

    public static IEnumerable<T> Cast<T>(IEnumerable source)
    {
        foreach (object item in source) yield return (T)item;
    }

    public static IEnumerable<(int, T)> Index<T>(IEnumerable<T> source) =>
        Select(source, (item, index) => (index, item));

    public static IEnumerable<TResult> Zip<T1, T2, TResult>(
        IEnumerable<T1> first, IEnumerable<T2> second, Func<T1, T2, TResult> selector)
    {
        using var firsts = first.GetEnumerator();
        using var seconds = second.GetEnumerator();
        while (firsts.MoveNext() && seconds.MoveNext()) yield return selector(firsts.Current, seconds.Current);
    }

    public static IEnumerable<(T1, T2)> Zip<T1, T2>(IEnumerable<T1> first, IEnumerable<T2> second) =>
        Zip(first, second, (a, b) => (a, b));

    public static IEnumerable<(T1, T2, T3)> Zip<T1, T2, T3>(
        IEnumerable<T1> first, IEnumerable<T2> second, IEnumerable<T3> third) =>
        Zip(Zip(first, second), third, (pair, c) => (pair.Item1, pair.Item2, c));

    public static IEnumerable<T[]> Chunk<T>(IEnumerable<T> source, int size)
    {
        var chunk = new List<T>();
        foreach (T item in source)
        {
            chunk.Add(item);
            if (chunk.Count < size) continue;
            yield return chunk.ToArray();
            chunk.Clear();
        }
        if (chunk.Count > 0) yield return chunk.ToArray();
    }

    public static IEnumerable<T> Reverse<T>(IEnumerable<T> source)
    {
        T[] items = Collecting.ToArray(source);
        for (int i = items.Length - 1; i >= 0; i--) yield return items[i];
    }

    public static IEnumerable<T> Shuffle<T>(IEnumerable<T> source)
    {
        T[] items = Collecting.ToArray(source);
        Random.Shared.Shuffle(items);
        foreach (T item in items) yield return item;
    }

    public static IEnumerable<T> DefaultIfEmpty<T>(IEnumerable<T> source, T defaultValue)
    {
        bool isEmpty = true;
        foreach (T item in source)
        {
            isEmpty = false;
            yield return item;
        }
        if (isEmpty) yield return defaultValue;
    }
}

/// <summary>Selects from a source that is no list. Picking one element calls the selector for that one alone.</summary>
internal sealed class WalkedSelection<T, TResult>(IEnumerable<T> source, Func<T, TResult> selector)
    : IEnumerable<TResult>, IPicks<TResult>
{
    public Picked<TResult> At(int index) => Select(Picking.At(source, index));

    public Picked<TResult> Last() => Select(Picking.Last(source, null));

    public IEnumerator<TResult> GetEnumerator()
    {
        foreach (T item in source) yield return selector(item);
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private Picked<TResult> Select(Picked<T> picked) => picked.IsFound ? new(selector(picked.Element)) : default;
}

/// <summary>
/// Keeps its own stack, so that a long chain of <c>Append</c> or <c>Concat</c> is walked in linear time.
/// </summary>
internal sealed class Concatenation<T>(IEnumerable<T> first, IEnumerable<T> second) : IEnumerable<T>
{
    private readonly IEnumerable<T> _first = first;
    private readonly IEnumerable<T> _second = second;

    public IEnumerator<T> GetEnumerator()
    {
        var pending = new Stack<IEnumerable<T>>();
        for (IEnumerable<T> part = this; part != null; pending.TryPop(out part))
        {
            for (; part is Concatenation<T> pair; part = pair._first) pending.Push(pair._second);
            foreach (T item in part) yield return item;
        }
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
