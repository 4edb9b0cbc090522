using System.Collections.Generic;

namespace System.Collections.ObjectModel;

public class Collection<T> : IList<T>, IList, IReadOnlyList<T>
{
    private readonly IList<T> _list;

    public Collection() => _list = new List<T>();

    public Collection(IList<T> list) => _list = list ?? throw CollectionErrors.Null(nameof(list));

    public int Count => _list.Count;

    public T this[int index]
    {
        get => _list[index];
        set => SetItem(WritableIndex(index), value);
    }

    protected IList<T> Items => _list;

    private int WritableCount => _list.IsReadOnly ? throw CollectionErrors.ReadOnly() : _list.Count;

    public void Add(T item) => InsertItem(WritableCount, item);

    public void Insert(int index, T item) =>
        InsertItem((uint)index <= (uint)WritableCount ? index : throw CollectionErrors.IndexAboveSize("index"), item);

    public void RemoveAt(int index) => RemoveItem(WritableIndex(index));

    public bool Remove(T item)
    {
        int index = WritableCount == 0 ? -1 : IndexOf(item);
        if (index >= 0) RemoveItem(index);
        return index >= 0;
    }

    public void Clear()
    {
        if (_list.IsReadOnly) throw CollectionErrors.ReadOnly();
        ClearItems();
    }

    public bool Contains(T item) => _list.Contains(item);

    public int IndexOf(T item) => _list.IndexOf(item);

    public void CopyTo(T[] array, int index) => _list.CopyTo(array, index);

    public IEnumerator<T> GetEnumerator() => _list.GetEnumerator();

    protected virtual void ClearItems() => _list.Clear();

    protected virtual void InsertItem(int index, T item) => _list.Insert(index, item);

    protected virtual void RemoveItem(int index) => _list.RemoveAt(index);

    protected virtual void SetItem(int index, T item) => _list[index] = item;

    private int WritableIndex(int index) =>
        (uint)index < (uint)WritableCount ? index : throw CollectionErrors.IndexNotBelowSize();

    bool ICollection<T>.IsReadOnly => _list.IsReadOnly;
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => (_list as ICollection)?.SyncRoot ?? this;
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, Count, array, index);
    object IList.this[int index] { get => this[index]; set => this[index] = Untyped.Item<T>(value); }
    bool IList.IsFixedSize => (_list as IList)?.IsFixedSize ?? _list.IsReadOnly;
    bool IList.IsReadOnly => _list.IsReadOnly;
    bool IList.Contains(object value) => Untyped.Fits<T>(value) && Contains((T)value);
    int IList.IndexOf(object value) => Untyped.Fits<T>(value) ? IndexOf((T)value) : -1;
    void IList.Insert(int index, object value) => Insert(index, Untyped.Item<T>(value));

    int IList.Add(object value)
    {
        Add(Untyped.Item<T>(value));
        return Count - 1;
    }

    void IList.Remove(object value)
    {
        if (Untyped.Fits<T>(value)) Remove((T)value);
    }
}
