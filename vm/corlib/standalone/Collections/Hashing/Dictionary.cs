using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

public partial class Dictionary<TKey, TValue>
    : IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionary<TKey, TValue>
{
    private HashSlots<KeyValuePair<TKey, TValue>> _table;
    /// <summary>Null for the default one.</summary>
    private readonly IEqualityComparer<TKey> _comparer;
    private KeyCollection _keys;
    private ValueCollection _values;

    public Dictionary() { }

    public Dictionary(int capacity) => _table.Reserve(capacity);

    public Dictionary(IEqualityComparer<TKey> comparer) => _comparer = DefaultEquality.Custom(comparer);

    public Dictionary(int capacity, IEqualityComparer<TKey> comparer) : this(comparer) => _table.Reserve(capacity);

    public Dictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public Dictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer)
        : this(
            (IEnumerable<KeyValuePair<TKey, TValue>>)dictionary ?? throw CollectionErrors.Null("dictionary"),
            comparer) { }

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(comparer)
    {
        ArgumentNullException.ThrowIfNull(collection);
        if (collection is ICollection<KeyValuePair<TKey, TValue>> sized) _table.Reserve(sized.Count);
        if (collection is Dictionary<TKey, TValue> other && other._comparer == _comparer) _table.AddAll(other._table);
        else foreach (var pair in collection) Add(pair.Key, pair.Value);
    }

    public int Count => _table.Count;

    public int Capacity => _table.Capacity;

    public IEqualityComparer<TKey> Comparer => _comparer ?? EqualityComparer<TKey>.Default;

    public KeyCollection Keys => _keys ??= new(this);

    public ValueCollection Values => _values ??= new(this);

    public TValue this[TKey key]
    {
        get
        {
            int index = IndexOf(key);
            if (index < 0) throw CollectionErrors.MissingKey(key);
            return _table.Slots[index].Item.value;
        }
        set
        {
            int index = IndexOrAdd(key, value);
            if (index >= 0) ValueAt(index) = value;
        }
    }

    public bool ContainsKey(TKey key) => IndexOf(key) >= 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = IndexOf(key);
        if (index < 0)
        {
            value = default;
            return false;
        }
        value = _table.Slots[index].Item.value;
        return true;
    }

    public void Add(TKey key, TValue value)
    {
        if (IndexOrAdd(key, value) >= 0) throw CollectionErrors.DuplicateKey(key);
    }

    public bool TryAdd(TKey key, TValue value) => IndexOrAdd(key, value) < 0;

    public bool Remove(TKey key)
    {
        int index = IndexOf(key);
        if (index >= 0) _table.Free(index);
        return index >= 0;
    }

    public bool Remove(TKey key, out TValue value)
    {
        int index = IndexOf(key);
        value = index >= 0 ? ValueAt(index) : default;
        if (index >= 0) _table.Free(index);
        return index >= 0;
    }

    public bool ContainsValue(TValue value)
    {
        foreach (var pair in this)
        {
            if (DefaultEquality.Equal(pair.value, value)) return true;
        }
        return false;
    }

    public void Clear() => _table.Clear();

    public int EnsureCapacity(int capacity)
    {
        if (capacity > Capacity) _table.Version++;
        return _table.EnsureCapacity(capacity);
    }

    public void TrimExcess() => _table.Trim(Count);

    public void TrimExcess(int capacity) =>
        _table.Trim(capacity < Count ? throw CollectionErrors.OutOfRange(nameof(capacity)) : capacity);

    public Enumerator GetEnumerator() => new(this);

    internal ref TValue ValueAt(int index) => ref Intrinsics.Mutable(in _table.Slots[index].Item.value);

    /// <summary>The key's slot, or -1.</summary>
    internal int IndexOf(TKey key)
    {
        if (DefaultEquality.IsNull(key)) throw CollectionErrors.NullKey();
        if (_table.Buckets == null) return -1;
        if (_comparer != null) return ProbeWithComparer(key, _comparer.GetHashCode(key));
        return Probe(key, DefaultEquality.Hash(key));
    }

    /// <summary>The key's slot, or the complement of a new one that holds <paramref name="value"/>.</summary>
    internal int IndexOrAdd(TKey key, TValue value)
    {
        if (DefaultEquality.IsNull(key)) throw CollectionErrors.NullKey();
        if (_table.Buckets == null) _table.Reserve(1);
        int hash;
        int index;
        if (_comparer == null) index = Probe(key, hash = DefaultEquality.Hash(key));
        else index = ProbeWithComparer(key, hash = _comparer.GetHashCode(key));
        if (index >= 0) return index;

        index = _table.Take(hash);
        _table.Slots[index].Item = new(key, value);
        return ~index;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int Probe(TKey key, int hash)
    {
        int index = HashSlots<KeyValuePair<TKey, TValue>>.Bucket(_table.Buckets, hash) - 1;
        while (index >= 0)
        {
            ref var slot = ref _table.Slots[index];
            if ((Intrinsics.IsBitwiseEquatable<TKey>() || slot.Hash == hash)
                && DefaultEquality.Equal(slot.Item.key, key))
            {
                break;
            }
            index = slot.Next - 1;
        }
        return index;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private int ProbeWithComparer(TKey key, int hash)
    {
        int index = HashSlots<KeyValuePair<TKey, TValue>>.Bucket(_table.Buckets, hash) - 1;
        while (index >= 0)
        {
            ref var slot = ref _table.Slots[index];
            if (slot.Hash == hash && _comparer.Equals(slot.Item.key, key)) break;
            index = slot.Next - 1;
        }
        return index;
    }

    private int IndexOfPair(KeyValuePair<TKey, TValue> pair)
    {
        int index = IndexOf(pair.key);
        return index >= 0 && DefaultEquality.Equal(ValueAt(index), pair.value) ? index : -1;
    }

    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => Add(pair.key, pair.value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) => IndexOfPair(pair) >= 0;

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) =>
        IndexOfPair(pair) >= 0 && Remove(pair.key);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) =>
        Untyped.CopyTo(this, Count, array, index);

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
        Count == 0 ? EmptyEnumerator<KeyValuePair<TKey, TValue>>.Instance : GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<KeyValuePair<TKey, TValue>>)this).GetEnumerator();

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator
    {
        private readonly Dictionary<TKey, TValue> _dictionary;
        private readonly int _version;
        private int _position;
        internal KeyValuePair<TKey, TValue> _current;

        internal Enumerator(Dictionary<TKey, TValue> dictionary)
        {
            _dictionary = dictionary;
            _version = dictionary._table.Version;
        }

        public KeyValuePair<TKey, TValue> Current => _current;

        internal KeyValuePair<TKey, TValue> CheckedCurrent =>
            _position <= 0 ? throw CollectionErrors.NoCurrent() : _current;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext() => _dictionary._table.Advance(ref _position, _version, out _current);

        public void Dispose() { }

        internal void Reset() =>
            this = _version == _dictionary._table.Version ? new(_dictionary) : throw CollectionErrors.Modified();

        void IEnumerator.Reset() => Reset();
        object IEnumerator.Current => CheckedCurrent;
        object IDictionaryEnumerator.Key => CheckedCurrent.key;
        object IDictionaryEnumerator.Value => CheckedCurrent.value;
        DictionaryEntry IDictionaryEnumerator.Entry => new(CheckedCurrent.key, _current.value);
    }
}
