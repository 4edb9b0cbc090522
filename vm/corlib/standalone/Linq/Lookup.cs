using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace System.Linq;

public interface IGrouping<out TKey, out TElement> : IEnumerable<TElement>
{
    TKey Key { get; }
}

public interface ILookup<TKey, TElement> : IEnumerable<IGrouping<TKey, TElement>>
{
    int Count { get; }
    IEnumerable<TElement> this[TKey key] { get; }
    bool Contains(TKey key);
}

internal sealed class Grouping<TKey, TElement>(TKey key)
    : ReadOnlyCollection<TElement>(new List<TElement>()), IGrouping<TKey, TElement>
{
    public TKey Key => key;

    public void Append(TElement element) => Items.Add(element);
}

/// <summary>Groups in the order in which their keys first came. A key may be null.</summary>
public class Lookup<TKey, TElement> : ILookup<TKey, TElement>
{
    /// <summary>Nothing is removed, so the slot of a key is the index of its group.</summary>
    private readonly HashSet<TKey> _keys;
    private readonly List<Grouping<TKey, TElement>> _groups = new();

    internal Lookup(IEqualityComparer<TKey> comparer) => _keys = new(comparer);

    public int Count => _groups.Count;

    public IEnumerable<TElement> this[TKey key] =>
        _keys.IndexOf(key) is >= 0 and var index ? _groups[index] : Array.Empty<TElement>();

    public bool Contains(TKey key) => _keys.Contains(key);

    public IEnumerable<TResult> ApplyResultSelector<TResult>(Func<TKey, IEnumerable<TElement>, TResult> resultSelector)
    {
        foreach (var group in _groups) yield return resultSelector(group.Key, group);
    }

    public IEnumerator<IGrouping<TKey, TElement>> GetEnumerator()
    {
        foreach (var group in _groups) yield return group;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    internal void Add(TKey key, TElement element)
    {
        int index = _keys.IndexOrAdd(key);
        if (index < 0) _groups.Add(new(key));
        _groups[index < 0 ? ~index : index].Append(element);
    }
}
