using System.Collections;
using System.Collections.Generic;

namespace System.Runtime.CompilerServices;

/// <summary>A hash table, by identity, of dependent handles. Dead entries go when it next runs out of room.</summary>
public sealed class ConditionalWeakTable<TKey, TValue> : IEnumerable<KeyValuePair<TKey, TValue>>
    where TKey : class where TValue : class
{
    public delegate TValue CreateValueCallback(TKey key);

    private struct Entry
    {
        public DependentHandle Handle;
        /// <summary>One more than the index of the next entry in the bucket, or zero.</summary>
        public int Next;
    }

    /// <summary>In order of addition. The length is a power of two, as is that of the buckets.</summary>
    private Entry[] _entries = new Entry[8];
    private int[] _buckets = new int[8];
    private int _count;
    private bool _hasBeenSpared;

    /// <summary>The table is spared once, since another finalizer may still use it.</summary>
    ~ConditionalWeakTable()
    {
        if (!_hasBeenSpared) GC.ReRegisterForFinalize(this);
        else if (_buckets != null) Clear();
        _hasBeenSpared = true;
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Find(key);
        value = index < 0 ? null : Intrinsics.Cast<TValue>(_entries[index].Handle.Dependent);
        GC.KeepAlive(key);
        return index >= 0;
    }

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) throw new ArgumentException("An item with the same key has already been added.");
    }

    public bool TryAdd(TKey key, TValue value)
    {
        while (_count == _entries.Length) Rebuild();
        if (Find(key) >= 0) return false;
        Append(key, new DependentHandle(key, value));
        return true;
    }

    public void AddOrUpdate(TKey key, TValue value)
    {
        if (!TryAdd(key, value)) _entries[Find(key)].Handle.Dependent = value;
    }

    public bool Remove(TKey key) => Remove(key, out _);

    public bool Remove(TKey key, out TValue value)
    {
        if (!TryGetValue(key, out value)) return false;
        _entries[Find(key)].Handle.Target = null;
        return true;
    }

    public void Clear()
    {
        for (int i = 0; i < _count; i++) _entries[i].Handle.Dispose();
        _count = 0;
        Array.Clear(_buckets);
    }

    public TValue GetOrAdd(TKey key, TValue value)
    {
        if (TryGetValue(key, out TValue known)) return known;
        Add(key, value);
        return value;
    }

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory)
    {
        ArgumentNullException.ThrowIfNull(valueFactory);
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key));
    }

    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument)
    {
        ArgumentNullException.ThrowIfNull(valueFactory);
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, valueFactory(key, factoryArgument));
    }

    public TValue GetValue(TKey key, CreateValueCallback createValueCallback)
    {
        ArgumentNullException.ThrowIfNull(createValueCallback);
        return TryGetValue(key, out TValue value) ? value : GetOrAdd(key, createValueCallback(key));
    }

    public TValue GetOrCreateValue(TKey key) => GetValue(key, _ => Activator.CreateInstance<TValue>());

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => Enumerate();

    IEnumerator IEnumerable.GetEnumerator() => Enumerate();

    /// <summary>The table may change meanwhile, and no key is kept alive before its turn.</summary>
    private IEnumerator<KeyValuePair<TKey, TValue>> Enumerate()
    {
        var keys = new List<WeakReference<TKey>>(_count);
        for (int i = 0; i < _count; i++) keys.Add(new(Intrinsics.Cast<TKey>(_entries[i].Handle.Target)));
        foreach (WeakReference<TKey> weak in keys)
        {
            if (weak.TryGetTarget(out TKey key) && TryGetValue(key, out TValue value)) yield return new(key, value);
        }
    }

    private ref int Bucket(object key) => ref _buckets[RuntimeHelpers.GetHashCode(key) & (_buckets.Length - 1)];

    private int Find(TKey key)
    {
        ArgumentNullException.ThrowIfNull(key);
        int index = Bucket(key) - 1;
        while (index >= 0 && _entries[index].Handle.Target != key) index = _entries[index].Next - 1;
        return index;
    }

    private void Append(object key, DependentHandle handle)
    {
        ref int bucket = ref Bucket(key);
        _entries[_count] = new Entry { Handle = handle, Next = bucket };
        bucket = ++_count;
    }

    private void Rebuild()
    {
        int alive = 0;
        for (int i = 0; i < _count; i++) alive += _entries[i].Handle.Target == null ? 0 : 1;
        int capacity = 8;
        while (capacity < 2 * alive) capacity *= 2;

        // Allocating can run finalizers that use the table.
        int count = _count;
        var entries = new Entry[capacity];
        var buckets = new int[capacity];
        if (_count != count) return;

        Span<Entry> old = new(_entries, 0, _count);
        _entries = entries;
        _buckets = buckets;
        _count = 0;
        foreach (Entry entry in old)
        {
            if (entry.Handle.Target is { } key) Append(key, entry.Handle);
            else entry.Handle.Dispose();
        }
    }
}
