using System.Collections.Generic;

namespace System.Collections.ObjectModel;

/// <summary>What collection expressions call.</summary>
public static class ReadOnlyCollection
{
    public static ReadOnlyCollection<T> CreateCollection<T>(ReadOnlySpan<T> values) =>
        values.IsEmpty ? ReadOnlyCollection<T>.Empty : new(values.ToArray());

    public static ReadOnlySet<T> CreateSet<T>(ReadOnlySpan<T> values) =>
        values.IsEmpty ? ReadOnlySet<T>.Empty : new(new HashSet<T>(values.ToArray()));
}

public class ReadOnlyCollection<T> : IList<T>, IList, IReadOnlyList<T>
{
    private static ReadOnlyCollection<T> s_empty;
    private readonly IList<T> _list;

    public ReadOnlyCollection(IList<T> list) => _list = list ?? throw CollectionErrors.Null(nameof(list));

    public static ReadOnlyCollection<T> Empty => s_empty ??= new(Array.Empty<T>());

    public int Count => _list.Count;

    public T this[int index] => _list[index];

    protected IList<T> Items => _list;

    public bool Contains(T value) => _list.Contains(value);

    public int IndexOf(T value) => _list.IndexOf(value);

    public void CopyTo(T[] array, int index) => _list.CopyTo(array, index);

    public IEnumerator<T> GetEnumerator() => _list.GetEnumerator();

    T IList<T>.this[int index] { get => _list[index]; set => throw CollectionErrors.ReadOnly(); }
    void IList<T>.Insert(int index, T value) => throw CollectionErrors.ReadOnly();
    void IList<T>.RemoveAt(int index) => throw CollectionErrors.ReadOnly();
    bool ICollection<T>.IsReadOnly => true;
    void ICollection<T>.Add(T value) => throw CollectionErrors.ReadOnly();
    bool ICollection<T>.Remove(T value) => throw CollectionErrors.ReadOnly();
    void ICollection<T>.Clear() => throw CollectionErrors.ReadOnly();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => (_list as ICollection)?.SyncRoot ?? this;
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, Count, array, index);
    object IList.this[int index] { get => _list[index]; set => throw CollectionErrors.ReadOnly(); }
    bool IList.IsFixedSize => true;
    bool IList.IsReadOnly => true;
    bool IList.Contains(object value) => Untyped.Fits<T>(value) && Contains((T)value);
    int IList.IndexOf(object value) => Untyped.Fits<T>(value) ? IndexOf((T)value) : -1;
    int IList.Add(object value) => throw CollectionErrors.ReadOnly();
    void IList.Insert(int index, object value) => throw CollectionErrors.ReadOnly();
    void IList.Remove(object value) => throw CollectionErrors.ReadOnly();
    void IList.RemoveAt(int index) => throw CollectionErrors.ReadOnly();
    void IList.Clear() => throw CollectionErrors.ReadOnly();
}
