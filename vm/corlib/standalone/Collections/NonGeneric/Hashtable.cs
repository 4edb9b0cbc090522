using System.Collections.Generic;

namespace System.Collections;

/// <summary>
/// Open addressing with double hashing, enumerated from the last slot to the first. Programs print that order for
/// numeric keys, so the sizes and the probe sequence are .NET's.
/// </summary>
public class Hashtable : IDictionary, ICloneable
{
    private const float LoadFactor = 0.72f;

    private readonly IEqualityComparer _comparer;
    private Slot[] _slots;
    private int _count;
    private int _passedCount;
    private int _version;

    public Hashtable() : this(0, null) { }

    public Hashtable(int capacity) : this(capacity, null) { }

    public Hashtable(IEqualityComparer equalityComparer) : this(0, equalityComparer) { }

    public Hashtable(int capacity, IEqualityComparer equalityComparer)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        if (capacity / LoadFactor > int.MaxValue)
        {
            throw new ArgumentException(
                "Hashtable's capacity overflowed and went negative. Check load factor, capacity "
                + "and the current size of the table.", nameof(capacity));
        }
        _slots = new Slot[Growth.Prime((int)(capacity / LoadFactor))];
        _comparer = equalityComparer;
    }

    public Hashtable(IDictionary d) : this(d, null) { }

    public Hashtable(IDictionary d, IEqualityComparer equalityComparer) : this(d?.Count ?? 0, equalityComparer)
    {
        ArgumentNullException.ThrowIfNull(d);
        foreach (DictionaryEntry entry in d) Add(entry.Key, entry.Value);
    }

    public virtual int Count => _count;
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual ICollection Keys => new Column(this, entry => entry.Key);
    public virtual ICollection Values => new Column(this, entry => entry.Value);

    public virtual object this[object key]
    {
        get => IndexOf(key) is >= 0 and var index ? _slots[index].Value : null;
        set => Insert(key, value, overwrites: true);
    }

    private int Limit => (int)(LoadFactor * _slots.Length);

    public virtual void Add(object key, object value) => Insert(key, value, overwrites: false);

    public virtual bool Contains(object key) => ContainsKey(key);

    public virtual bool ContainsKey(object key) => IndexOf(key) >= 0;

    public virtual bool ContainsValue(object value) =>
        Array.Exists(_slots, slot => slot.Key != null && DefaultEquality.Equal(slot.Value, value));

    public virtual void Remove(object key)
    {
        int index = IndexOf(key);
        if (index < 0) return;
        _slots[index].Key = _slots[index].Value = null;
        _count--;
        _version++;
    }

    public virtual void Clear()
    {
        if (_count == 0 && _passedCount == 0) return;
        Array.Clear(_slots);
        _count = _passedCount = 0;
        _version++;
    }

    public virtual object Clone() => new Hashtable(this, _comparer);

    public virtual void CopyTo(Array array, int arrayIndex)
    {
        Untyped.RequireRoom(array, arrayIndex, Count, CollectionErrors.DestinationTooShort, nameof(arrayIndex));
        foreach (object entry in this) array.SetValue(entry, arrayIndex++);
    }

    public virtual IDictionaryEnumerator GetEnumerator() => new Enumerator(this, entry => entry);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private int Hash(object key) =>
        key == null
            ? throw CollectionErrors.NullKey()
            : (_comparer?.GetHashCode(key) ?? key.GetHashCode()) & int.MaxValue;

    private int Step(int index, int hash) =>
        (int)((index + 1L + (uint)hash * 101 % (uint)(_slots.Length - 1)) % _slots.Length);

    private bool Holds(in Slot slot, object key, int hash) => slot.Key != null && slot.Hash == hash &&
        (slot.Key == key || (_comparer?.Equals(slot.Key, key) ?? slot.Key.Equals(key)));

    private int IndexOf(object key)
    {
        int hash = Hash(key);
        for (int tries = 0, index = hash % _slots.Length; tries < _slots.Length; tries++, index = Step(index, hash))
        {
            if (Holds(_slots[index], key, hash)) return index;
            if (!_slots[index].WasPassed) break;
        }
        return -1;
    }

    private void Insert(object key, object value, bool overwrites)
    {
        int hash = Hash(key);
        if (_count >= Limit) Rehash(Growth.Prime(Growth.Twice(_slots.Length)));
        else if (_passedCount > Limit && _count > 100) Rehash(_slots.Length);

        int free = -1;
        for (int tries = 0, index = hash % _slots.Length; tries < _slots.Length; tries++, index = Step(index, hash))
        {
            ref Slot slot = ref _slots[index];
            if (Holds(slot, key, hash))
            {
                slot.Value = overwrites ? value : throw Duplicate(slot.Key, key);
                _version++;
                return;
            }
            if (free < 0 && slot.Key == null) free = index;
            if (slot.Key == null && !slot.WasPassed) break;
            if (free < 0) Pass(ref slot);
        }
        _slots[free] = _slots[free] with { Key = key, Value = value, Hash = hash };
        _count++;
        _version++;
    }

    private void Rehash(int size)
    {
        Slot[] old = _slots;
        _slots = new Slot[size];
        _passedCount = 0;
        foreach (Slot slot in old)
        {
            if (slot.Key == null) continue;
            int index = slot.Hash % size;
            for (; _slots[index].Key != null; index = Step(index, slot.Hash)) Pass(ref _slots[index]);
            _slots[index] = slot with { WasPassed = false };
        }
        _version++;
    }

    private void Pass(ref Slot slot)
    {
        if (!slot.WasPassed) _passedCount++;
        slot.WasPassed = true;
    }

    private static Exception Duplicate(object held, object added) => new ArgumentException(
        "Item has already been added. Key in dictionary: '" + held.ToString() + "'  Key being added: '"
            + added.ToString() + "'");

    private struct Slot
    {
        public object Key;
        public object Value;
        public int Hash;
        /// <summary>Some key's probe went on from here, so a search must too.</summary>
        public bool WasPassed;
    }

    private sealed class Column(Hashtable table, Func<DictionaryEntry, object> select) : ICollection
    {
        public int Count => table._count;
        public bool IsSynchronized => false;
        public object SyncRoot => table.SyncRoot;
        public void CopyTo(Array array, int index) => Untyped.ToArray(this, null).CopyTo(array, index);
        public IEnumerator GetEnumerator() => new Enumerator(table, select);
    }

    private sealed class Enumerator(Hashtable table, Func<DictionaryEntry, object> select) : IDictionaryEnumerator
    {
        private readonly int _version = table._version;
        private int _index = table._slots.Length;
        private DictionaryEntry _entry;

        public DictionaryEntry Entry => _entry.Key == null ? throw CollectionErrors.NoCurrent() : _entry;
        public object Key => _entry.Key ?? throw CollectionErrors.NotStarted();
        public object Value => Entry.Value;
        public object Current => select(Entry);

        public bool MoveNext()
        {
            if (_version != table._version) throw CollectionErrors.Modified();
            _entry = default;
            while (_entry.Key == null && _index > 0)
                _entry = new(table._slots[--_index].Key, table._slots[_index].Value);
            return _entry.Key != null;
        }

        public void Reset()
        {
            if (_version != table._version) throw CollectionErrors.Modified();
            _index = table._slots.Length;
            _entry = default;
        }
    }
}
