using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

public partial class HashSet<T> : ICollection<T>, ISet<T>, IReadOnlyCollection<T>, IReadOnlySet<T>
{
    private HashSlots<T> _table;
    /// <summary>Null for the default one.</summary>
    private readonly IEqualityComparer<T> _comparer;

    public HashSet() { }

    public HashSet(int capacity) => _table.Reserve(capacity);

    public HashSet(IEqualityComparer<T> comparer) => _comparer = DefaultEquality.Custom(comparer);

    public HashSet(int capacity, IEqualityComparer<T> comparer) : this(comparer) => _table.Reserve(capacity);

    public HashSet(IEnumerable<T> collection) : this(collection, null) { }

    public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer) : this(comparer)
    {
        ArgumentNullException.ThrowIfNull(collection);
        if (AsPeer(collection) is HashSet<T> peer)
        {
            CopyFrom(peer);
            return;
        }
        if (collection is ICollection<T> sized) _table.Reserve(sized.Count);
        UnionWith(collection);
        if (Count > 0 && Capacity / Count > 3) TrimExcess();
    }

    public int Count => _table.Count;

    public int Capacity => _table.Capacity;

    public IEqualityComparer<T> Comparer => _comparer ?? EqualityComparer<T>.Default;

    public bool Add(T item) => IndexOrAdd(item) < 0;

    public bool Contains(T item) => IndexOf(item) >= 0;

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        int index = IndexOf(equalValue);
        actualValue = index >= 0 ? _table.Slots[index].Item : default;
        return index >= 0;
    }

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) _table.Free(index);
        return index >= 0;
    }

    public int RemoveWhere(Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match);
        int removed = 0;
        for (int i = 0; i < _table.Used; i++)
        {
            HashSlot<T> slot = _table.Slots[i];
            if (slot.Next >= 0 && match(slot.Item) && Remove(slot.Item)) removed++;
        }
        return removed;
    }

    public void Clear() => _table.Clear();

    public void CopyTo(T[] array) => CopyTo(array, 0, Count);

    public void CopyTo(T[] array, int arrayIndex) => CopyTo(array, arrayIndex, Count);

    public void CopyTo(T[] array, int arrayIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(array);
        ArgumentOutOfRangeException.ThrowIfNegative(arrayIndex);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        if (count > array.Length - arrayIndex) throw CollectionErrors.DestinationTooShort();
        for (var items = GetEnumerator(); count > 0 && items.MoveNext(); count--) array[arrayIndex++] = items.Current;
    }

    public int EnsureCapacity(int capacity) => _table.EnsureCapacity(capacity);

    public void TrimExcess() => _table.Trim(Count);

    public void TrimExcess(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(capacity, Count);
        _table.Trim(capacity);
    }

    public static IEqualityComparer<HashSet<T>> CreateSetComparer() => new SetComparer<HashSet<T>, T>();

    public Enumerator GetEnumerator() => new(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Count == 0 ? EmptyEnumerator<T>.Instance : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    bool ICollection<T>.IsReadOnly => false;
    void ICollection<T>.Add(T item) => Add(item);

    /// <summary>The collection, if it is a set that agrees with this one on which items are equal.</summary>
    private HashSet<T> AsPeer(IEnumerable<T> collection) =>
        collection is HashSet<T> set && Equals(set._comparer, _comparer) ? set : null;

    private void CopyFrom(HashSet<T> peer)
    {
        if (peer.Count == 0) return;
        if (peer.Capacity <= Growth.Prime(Growth.Twice(peer.Count + 1)))
        {
            _table = peer._table.Clone();
            return;
        }
        _table.Reserve(peer.Count);
        _table.AddAll(peer._table);
    }

    /// <summary>The item's slot, or -1.</summary>
    internal int IndexOf(T item) => _table.Buckets == null ? -1 : Probe(item, Hash(item));

    /// <summary>The item's slot, or the complement of a new one.</summary>
    internal int IndexOrAdd(T item)
    {
        if (_table.Buckets == null) _table.Reserve(1);
        int hash = Hash(item);
        int index = Probe(item, hash);
        if (index >= 0) return index;
        index = _table.Take(hash);
        _table.Slots[index].Item = item;
        return ~index;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int Hash(T item)
    {
        if (_comparer == null) return DefaultEquality.Hash(item);
        return DefaultEquality.IsNull(item) ? 0 : _comparer.GetHashCode(item);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int Probe(T item, int hash)
    {
        int index = HashSlots<T>.Bucket(_table.Buckets, hash) - 1;
        while (index >= 0)
        {
            ref HashSlot<T> slot = ref _table.Slots[index];
            if (slot.Hash == hash && DefaultEquality.Equal(slot.Item, item, _comparer)) break;
            index = slot.Next - 1;
        }
        return index;
    }

    public struct Enumerator : IEnumerator<T>
    {
        private readonly HashSet<T> _set;
        private readonly int _version;
        private int _position;
        private T _current;

        internal Enumerator(HashSet<T> set)
        {
            _set = set;
            _version = set._table.Version;
        }

        public T Current => _current;

        object IEnumerator.Current => _position <= 0 ? throw CollectionErrors.NoCurrent() : _current;

        public bool MoveNext() => _set._table.Advance(ref _position, _version, out _current);

        public void Dispose() { }

        void IEnumerator.Reset() =>
            this = _version == _set._table.Version ? new(_set) : throw CollectionErrors.Modified();
    }
}
