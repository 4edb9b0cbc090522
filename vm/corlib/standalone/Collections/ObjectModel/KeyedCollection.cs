using System.Collections.Generic;

namespace System.Collections.ObjectModel;

public abstract class KeyedCollection<TKey, TItem>(IEqualityComparer<TKey> comparer) : Collection<TItem>
{
    private readonly Dictionary<TKey, TItem> _byKey = new(comparer);

    protected KeyedCollection() : this(null) { }

    public IEqualityComparer<TKey> Comparer => _byKey.Comparer;
    public TItem this[TKey key] => _byKey[key];

    protected IDictionary<TKey, TItem> Dictionary => _byKey;

    protected abstract TKey GetKeyForItem(TItem item);

    public bool Contains(TKey key) => _byKey.ContainsKey(key);
    public bool TryGetValue(TKey key, out TItem item) => _byKey.TryGetValue(key, out item);
    public bool Remove(TKey key) => TryGetValue(key, out TItem item) && Remove(item);

    protected override void InsertItem(int index, TItem item)
    {
        if (GetKeyForItem(item) is { } key) _byKey.Add(key, item);
        base.InsertItem(index, item);
    }

    protected override void RemoveItem(int index)
    {
        if (GetKeyForItem(Items[index]) is { } key) _byKey.Remove(key);
        base.RemoveItem(index);
    }

    protected override void SetItem(int index, TItem item)
    {
        TKey old = GetKeyForItem(Items[index]);
        TKey key = GetKeyForItem(item);
        if (Comparer.Equals(old, key) && key is not null) _byKey.Remove(key);
        if (key is not null) _byKey.Add(key, item);
        if (!Comparer.Equals(old, key) && old is not null) _byKey.Remove(old);
        base.SetItem(index, item);
    }

    protected override void ClearItems()
    {
        _byKey.Clear();
        base.ClearItems();
    }
}
