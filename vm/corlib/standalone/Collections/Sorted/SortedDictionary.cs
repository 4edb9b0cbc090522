namespace System.Collections.Generic;

public partial class SortedDictionary<TKey, TValue>
    : IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionary<TKey, TValue>
{
    private readonly SearchTree<KeyValuePair<TKey, TValue>> _tree;
    private KeyCollection _keys;
    private ValueCollection _values;

    public SortedDictionary() : this(comparer: null) { }

    public SortedDictionary(IComparer<TKey> comparer)
    {
        Comparer = comparer ?? Comparer<TKey>.Default;
        _tree = new(new ByKey(DefaultOrder.Custom(comparer)));
    }

    public SortedDictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedDictionary(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer) : this(comparer)
    {
        ArgumentNullException.ThrowIfNull(dictionary);
        foreach (var pair in dictionary) Add(pair.Key, pair.Value);
    }

    public int Count => _tree.Count;

    public IComparer<TKey> Comparer { get; }

    public KeyCollection Keys => _keys ??= new(this);

    public ValueCollection Values => _values ??= new(this);

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw CollectionErrors.MissingKey(key);
        set
        {
            if (_tree.Find(Pair(key)) is { } node) node.Item = new(node.Item.Key, value);
            else _tree.Add(new(key, value));
            _tree.Version++;
        }
    }

    public void Add(TKey key, TValue value)
    {
        if (!_tree.Add(Pair(key, value))) throw CollectionErrors.DuplicateKey(Pair(key, value));
    }

    public bool Remove(TKey key) => _tree.Remove(Pair(key));

    public void Clear() => _tree.Clear();

    public bool ContainsKey(TKey key) => _tree.Find(Pair(key)) != null;

    public bool ContainsValue(TValue value)
    {
        var node = _tree.First;
        while (node != null && !DefaultEquality.Equal(node.Item.Value, value)) node = node.Next;
        return node != null;
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        var node = _tree.Find(Pair(key));
        value = node == null ? default : node.Item.Value;
        return node != null;
    }

    public void CopyTo(KeyValuePair<TKey, TValue>[] array, int index) => CopyItems(this, array, index);

    private static void CopyItems<T>(ICollection<T> items, T[] array, int index)
    {
        Untyped.RequireRoom(array, index, items.Count, CollectionErrors.DestinationTooShort);
        foreach (T item in items) array[index++] = item;
    }

    public Enumerator GetEnumerator() => new(this);

    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => Add(pair.Key, pair.Value);
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) => Has(pair);

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) =>
        Has(pair) && Remove(pair.Key);

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
        Count == 0 ? EmptyEnumerator<KeyValuePair<TKey, TValue>>.Instance : GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<KeyValuePair<TKey, TValue>>)this).GetEnumerator();

    private bool Has(KeyValuePair<TKey, TValue> pair) =>
        TryGetValue(pair.Key, out TValue value) && DefaultEquality.Equal(value, pair.Value);

    private static KeyValuePair<TKey, TValue> Pair(TKey key, TValue value = default) =>
        DefaultEquality.IsNull(key) ? throw CollectionErrors.NullKey() : new(key, value);

    private sealed class ByKey(IComparer<TKey> comparer) : IComparer<KeyValuePair<TKey, TValue>>
    {
        public int Compare(KeyValuePair<TKey, TValue> x, KeyValuePair<TKey, TValue> y) =>
            DefaultOrder.Compare(x.Key, y.Key, comparer);
    }

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator
    {
        private TreeWalk<KeyValuePair<TKey, TValue>> _walk;

        internal Enumerator(SortedDictionary<TKey, TValue> dictionary) =>
            _walk = new(dictionary._tree, dictionary._tree.First, dictionary._tree.Last);

        public KeyValuePair<TKey, TValue> Current => _walk.Current;

        internal KeyValuePair<TKey, TValue> CheckedCurrent => _walk.CheckedCurrent;

        public bool MoveNext() => _walk.MoveNext();

        public void Dispose() { }

        internal void Reset() => _walk.Reset();

        void IEnumerator.Reset() => Reset();
        object IEnumerator.Current => CheckedCurrent;
        object IDictionaryEnumerator.Key => CheckedCurrent.Key;
        object IDictionaryEnumerator.Value => CheckedCurrent.Value;
        DictionaryEntry IDictionaryEnumerator.Entry => new(CheckedCurrent.Key, Current.Value);
    }
}
