namespace System.Collections.Generic;

public partial class SortedList<TKey, TValue>
    : IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionary<TKey, TValue>
{
    private readonly List<TKey> _keys;
    private readonly List<TValue> _values;
    private Column<TKey> _keyColumn;
    private Column<TValue> _valueColumn;
    private int _version;

    public SortedList() : this(0, null) { }

    public SortedList(int capacity) : this(capacity, null) { }

    public SortedList(IComparer<TKey> comparer) : this(0, comparer) { }

    public SortedList(int capacity, IComparer<TKey> comparer)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        _keys = new(capacity);
        _values = new(capacity);
        Comparer = comparer ?? Comparer<TKey>.Default;
    }

    public SortedList(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedList(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer)
        : this(dictionary?.Count ?? 0, comparer)
    {
        ArgumentNullException.ThrowIfNull(dictionary);
        foreach (var pair in dictionary) Add(pair.Key, pair.Value);
    }

    public int Count => _keys.Count;

    public int Capacity
    {
        get => _keys.Capacity;
        set => _keys.Capacity = _values.Capacity = value >= Count
            ? value
            : throw new ArgumentOutOfRangeException(nameof(value), value, "capacity was less than the current size.");
    }

    public IComparer<TKey> Comparer { get; }

    public IList<TKey> Keys => _keyColumn ??= new(this, _keys, IndexOfKey);

    public IList<TValue> Values => _valueColumn ??= new(this, _values, IndexOfValue);

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw CollectionErrors.MissingKey(key);
        set
        {
            int index = Search(key);
            if (index >= 0) SetValueAtIndex(index, value);
            else Insert(~index, key, value);
        }
    }

    public void Add(TKey key, TValue value)
    {
        int index = Search(key);
        if (index >= 0) throw CollectionErrors.DuplicateKey(key, nameof(key));
        Insert(~index, key, value);
    }

    public bool ContainsKey(TKey key) => Search(key) >= 0;

    public bool ContainsValue(TValue value) => _values.Contains(value);

    public int IndexOfKey(TKey key) => Math.Max(Search(key), -1);

    public int IndexOfValue(TValue value) => _values.IndexOf(value);

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Search(key);
        value = index >= 0 ? _values[index] : default;
        return index >= 0;
    }

    public TKey GetKeyAtIndex(int index) => _keys[Checked(index)];

    public TValue GetValueAtIndex(int index) => _values[Checked(index)];

    public void SetValueAtIndex(int index, TValue value)
    {
        _values[Checked(index)] = value;
        _version++;
    }

    public bool Remove(TKey key)
    {
        int index = Search(key);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        _keys.RemoveAt(Checked(index));
        _values.RemoveAt(index);
        _version++;
    }

    public void Clear()
    {
        _keys.Clear();
        _values.Clear();
        _version++;
    }

    public void TrimExcess()
    {
        _keys.TrimExcess();
        _values.TrimExcess();
    }

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Count == 0
        ? EmptyEnumerator<KeyValuePair<TKey, TValue>>.Instance
        : new Enumerator<KeyValuePair<TKey, TValue>>(this, index => new(_keys[index], _values[index]));

    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => Add(pair.Key, pair.Value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) => Has(pair);

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) =>
        Has(pair) && Remove(pair.Key);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex) =>
        Untyped.CopyTo(this, Count, array, arrayIndex);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private bool Has(KeyValuePair<TKey, TValue> pair) =>
        TryGetValue(pair.Key, out TValue value) && DefaultEquality.Equal(value, pair.Value);

    private int Search(TKey key) =>
        DefaultEquality.IsNull(key) ? throw CollectionErrors.NullKey() : _keys.BinarySearch(key, Comparer);

    private int Checked(int index) =>
        (uint)index < (uint)Count ? index : throw CollectionErrors.IndexNotBelowSize(nameof(index), index);

    private void Insert(int index, TKey key, TValue value)
    {
        _keys.Insert(index, key);
        _values.Insert(index, value);
        _version++;
    }

    /// <summary>The keys or the values.</summary>
    private sealed class Column<T>(SortedList<TKey, TValue> list, List<T> items, Func<T, int> find)
        : IList<T>, ICollection
    {
        public int Count => items.Count;
        public bool IsReadOnly => true;
        public bool IsSynchronized => false;
        public object SyncRoot => list;
        public T this[int index] { get => items[list.Checked(index)]; set => throw ReadOnly(); }
        public bool Contains(T item) => find(item) >= 0;
        public int IndexOf(T item) => find(item);
        public void CopyTo(T[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);
        public void CopyTo(Array array, int index) => ((ICollection)items).CopyTo(array, index);
        public void Add(T item) => throw ReadOnly();
        public void Insert(int index, T item) => throw ReadOnly();
        public bool Remove(T item) => throw ReadOnly();
        public void RemoveAt(int index) => throw ReadOnly();
        public void Clear() => throw ReadOnly();
        public IEnumerator<T> GetEnumerator() => new Enumerator<T>(list, index => items[index]);
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        private static Exception ReadOnly() => new NotSupportedException(
            "This operation is not supported on SortedList nested types because they require modifying the original " +
            "SortedList.");
    }

    private sealed class Enumerator<T>(SortedList<TKey, TValue> list, Func<int, T> itemAt) : IEnumerator<T>
    {
        private readonly int _version = list._version;
        private int _index = -1;

        public T Current { get; private set; }

        object IEnumerator.Current => (uint)_index < (uint)list.Count ? Current : throw CollectionErrors.NoCurrent();

        public bool MoveNext()
        {
            if (_version != list._version) throw CollectionErrors.ModifiedSinceEnumerator();
            bool any = _index < list.Count && ++_index < list.Count;
            Current = any ? itemAt(_index) : default;
            return any;
        }

        public void Reset() =>
            _index = _version == list._version ? -1 : throw CollectionErrors.ModifiedSinceEnumerator();

        public void Dispose() { }
    }
}
