using System.Collections.Generic;

namespace System.Collections.ObjectModel;

public class ReadOnlyDictionary<TKey, TValue>
    : IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionary<TKey, TValue>
{
    private static ReadOnlyDictionary<TKey, TValue> s_empty;
    private KeyCollection _keys;
    private ValueCollection _values;

    public ReadOnlyDictionary(IDictionary<TKey, TValue> dictionary) =>
        Dictionary = dictionary ?? throw CollectionErrors.Null(nameof(dictionary));

    public static ReadOnlyDictionary<TKey, TValue> Empty => s_empty ??= new(new Dictionary<TKey, TValue>());

    public int Count => Dictionary.Count;

    public KeyCollection Keys => _keys ??= new(Dictionary.Keys);

    public ValueCollection Values => _values ??= new(Dictionary.Values);

    public TValue this[TKey key] => Dictionary[key];

    protected IDictionary<TKey, TValue> Dictionary { get; }

    public bool ContainsKey(TKey key) => Dictionary.ContainsKey(key);

    public bool TryGetValue(TKey key, out TValue value) => Dictionary.TryGetValue(key, out value);

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Dictionary.GetEnumerator();

    TValue IDictionary<TKey, TValue>.this[TKey key] { get => this[key]; set => throw CollectionErrors.ReadOnly(); }
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw CollectionErrors.ReadOnly();
    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw CollectionErrors.ReadOnly();
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => true;
    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) => Dictionary.Contains(item);
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) =>
        throw CollectionErrors.ReadOnly();
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) =>
        throw CollectionErrors.ReadOnly();
    void ICollection<KeyValuePair<TKey, TValue>>.Clear() => throw CollectionErrors.ReadOnly();

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex) =>
        Dictionary.CopyTo(array, arrayIndex);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => (Dictionary as ICollection)?.SyncRoot ?? this;
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyPairsTo(this, array, index);
    bool IDictionary.IsFixedSize => true;
    bool IDictionary.IsReadOnly => true;
    ICollection IDictionary.Keys => Keys;
    ICollection IDictionary.Values => Values;
    object IDictionary.this[object key] { get => Untyped.Get(this, key); set => throw CollectionErrors.ReadOnly(); }
    bool IDictionary.Contains(object key) => Untyped.IsKey<TKey>(key) && ContainsKey((TKey)key);
    void IDictionary.Add(object key, object value) => throw CollectionErrors.ReadOnly();
    void IDictionary.Remove(object key) => throw CollectionErrors.ReadOnly();
    void IDictionary.Clear() => throw CollectionErrors.ReadOnly();
    IDictionaryEnumerator IDictionary.GetEnumerator() => new EntryEnumerator<TKey, TValue>(GetEnumerator());

    public sealed class KeyCollection : ICollection<TKey>, ICollection, IReadOnlyCollection<TKey>
    {
        private readonly ICollection<TKey> _items;

        internal KeyCollection(ICollection<TKey> items) => _items = items;

        public int Count => _items.Count;

        public bool Contains(TKey item) => _items.Contains(item);

        public void CopyTo(TKey[] array, int arrayIndex) => _items.CopyTo(array, arrayIndex);

        public IEnumerator<TKey> GetEnumerator() => _items.GetEnumerator();

        bool ICollection<TKey>.IsReadOnly => true;
        void ICollection<TKey>.Add(TKey item) => throw CollectionErrors.ReadOnly();
        bool ICollection<TKey>.Remove(TKey item) => throw CollectionErrors.ReadOnly();
        void ICollection<TKey>.Clear() => throw CollectionErrors.ReadOnly();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;
        void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, Count, array, index);
    }

    public sealed class ValueCollection : ICollection<TValue>, ICollection, IReadOnlyCollection<TValue>
    {
        private readonly ICollection<TValue> _items;

        internal ValueCollection(ICollection<TValue> items) => _items = items;

        public int Count => _items.Count;

        public void CopyTo(TValue[] array, int arrayIndex) => _items.CopyTo(array, arrayIndex);

        public IEnumerator<TValue> GetEnumerator() => _items.GetEnumerator();

        bool ICollection<TValue>.IsReadOnly => true;
        bool ICollection<TValue>.Contains(TValue item) => _items.Contains(item);
        void ICollection<TValue>.Add(TValue item) => throw CollectionErrors.ReadOnly();
        bool ICollection<TValue>.Remove(TValue item) => throw CollectionErrors.ReadOnly();
        void ICollection<TValue>.Clear() => throw CollectionErrors.ReadOnly();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;
        void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, Count, array, index);
    }
}
