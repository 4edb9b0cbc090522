using System.Collections.Generic;

namespace System.Collections.ObjectModel;

public class ReadOnlySet<T> : IReadOnlySet<T>, ISet<T>, ICollection
{
    private static ReadOnlySet<T> s_empty;

    public ReadOnlySet(ISet<T> set) => Set = set ?? throw CollectionErrors.Null(nameof(set));

    public static ReadOnlySet<T> Empty => s_empty ??= new(new HashSet<T>());

    public int Count => Set.Count;

    protected ISet<T> Set { get; }

    public bool Contains(T item) => Set.Contains(item);
    public bool IsSubsetOf(IEnumerable<T> other) => Set.IsSubsetOf(other);
    public bool IsSupersetOf(IEnumerable<T> other) => Set.IsSupersetOf(other);
    public bool IsProperSubsetOf(IEnumerable<T> other) => Set.IsProperSubsetOf(other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => Set.IsProperSupersetOf(other);
    public bool Overlaps(IEnumerable<T> other) => Set.Overlaps(other);
    public bool SetEquals(IEnumerable<T> other) => Set.SetEquals(other);
    public IEnumerator<T> GetEnumerator() => Set.GetEnumerator();

    bool ISet<T>.Add(T item) => throw new NotSupportedException();
    void ISet<T>.UnionWith(IEnumerable<T> other) => throw new NotSupportedException();
    void ISet<T>.IntersectWith(IEnumerable<T> other) => throw new NotSupportedException();
    void ISet<T>.ExceptWith(IEnumerable<T> other) => throw new NotSupportedException();
    void ISet<T>.SymmetricExceptWith(IEnumerable<T> other) => throw new NotSupportedException();
    bool ICollection<T>.IsReadOnly => true;
    void ICollection<T>.CopyTo(T[] array, int arrayIndex) => Set.CopyTo(array, arrayIndex);
    void ICollection<T>.Add(T item) => throw new NotSupportedException();
    bool ICollection<T>.Remove(T item) => throw new NotSupportedException();
    void ICollection<T>.Clear() => throw new NotSupportedException();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => (Set as ICollection)?.SyncRoot ?? this;
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, Count, array, index);
}
