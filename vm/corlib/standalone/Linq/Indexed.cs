using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

/// <summary>
/// A sequence that can give any element without those before it. Programs see the difference: as on .NET,
/// <c>list.Select(f).Last()</c> and <c>list.Select(f).Skip(n)</c> do not call <c>f</c> for what they pass over.
/// </summary>
internal abstract class Indexed<T> : IEnumerable<T>
{
    public abstract int Count { get; }

    public abstract T At(int index);

    /// <summary>Null if the source can only be walked.</summary>
    public static Indexed<T> Of(IEnumerable<T> source) =>
        source as Indexed<T> ?? (source is IList<T> list ? new ListItems<T>(list) : null);

    public virtual IEnumerator<T> GetEnumerator()
    {
        for (int i = 0; i < Count; i++) yield return At(i);
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public T[] ToArray()
    {
        T[] items = Count == 0 ? Array.Empty<T>() : new T[Count];
        for (int i = 0; i < items.Length; i++) items[i] = At(i);
        return items;
    }
}

internal sealed class ListItems<T>(IList<T> list) : Indexed<T>
{
    public override int Count => list.Count;

    public override T At(int index) => list[index];

    public override IEnumerator<T> GetEnumerator() => list.GetEnumerator();
}

internal sealed class Selection<TSource, TResult>(Indexed<TSource> source, Func<TSource, TResult> selector)
    : Indexed<TResult>
{
    public override int Count => source.Count;

    public override TResult At(int index) => selector(source.At(index));

    /// <summary>Uses the source's enumerator, which notices changes to a list.</summary>
    public override IEnumerator<TResult> GetEnumerator()
    {
        foreach (TSource item in source) yield return selector(item);
    }
}

internal sealed class Window<T>(Indexed<T> source, int skipped, int limit) : Indexed<T>
{
    public override int Count => Math.Clamp(source.Count - skipped, 0, limit);

    public override T At(int index) => source.At(skipped + index);
}

internal sealed class Integers(int start, int count) : Indexed<int>
{
    public override int Count => count;

    public override int At(int index) => start + index;

    public override IEnumerator<int> GetEnumerator()
    {
        for (int i = 0; i < count; i++) yield return start + i;
    }
}

internal sealed class Repetition<T>(T element, int count) : Indexed<T>
{
    public override int Count => count;

    public override T At(int index) => element;
}
