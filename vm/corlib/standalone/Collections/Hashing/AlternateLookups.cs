namespace System.Collections.Generic;

public interface IAlternateEqualityComparer<in TAlternate, T>
    where TAlternate : allows ref struct where T : allows ref struct
{
    bool Equals(TAlternate alternate, T other);
    int GetHashCode(TAlternate alternate);
    T Create(TAlternate alternate);
}

/// <summary>Finds a key by a stand-in for it, such as a span for a string.</summary>
internal static class Alternates
{
    public static IAlternateEqualityComparer<TAlternate, T> Of<TAlternate, T>(IEqualityComparer<T> comparer)
        where TAlternate : allows ref struct
    {
        object used = comparer;
        if (used is null && typeof(T) == typeof(string)) used = StringComparer.Ordinal;
        return used as IAlternateEqualityComparer<TAlternate, T>;
    }

    public static Exception Unfit() =>
        new InvalidOperationException("The collection's comparer does not support the requested operation.");
}

public partial class Dictionary<TKey, TValue>
{
    public AlternateLookup<TAlternateKey> GetAlternateLookup<TAlternateKey>() where TAlternateKey : allows ref struct =>
        TryGetAlternateLookup(out AlternateLookup<TAlternateKey> lookup) ? lookup : throw Alternates.Unfit();

    public bool TryGetAlternateLookup<TAlternateKey>(out AlternateLookup<TAlternateKey> lookup)
        where TAlternateKey : allows ref struct
    {
        var comparer = Alternates.Of<TAlternateKey, TKey>(_comparer);
        lookup = comparer is null ? default : new(this, comparer);
        return comparer is not null;
    }

    public readonly struct AlternateLookup<TAlternateKey> where TAlternateKey : allows ref struct
    {
        private readonly IAlternateEqualityComparer<TAlternateKey, TKey> _comparer;

        internal AlternateLookup(
            Dictionary<TKey, TValue> dictionary, IAlternateEqualityComparer<TAlternateKey, TKey> comparer)
        {
            Dictionary = dictionary;
            _comparer = comparer;
        }

        public Dictionary<TKey, TValue> Dictionary { get; }

        public TValue this[TAlternateKey key]
        {
            get =>
                TryGetValue(key, out TValue value) ? value : throw CollectionErrors.MissingKey(_comparer.Create(key));
            set => Dictionary[KeyFor(key)] = value;
        }

        public bool ContainsKey(TAlternateKey key) => IndexOf(key) >= 0;
        public bool TryAdd(TAlternateKey key, TValue value) => Dictionary.TryAdd(KeyFor(key), value);
        public bool TryGetValue(TAlternateKey key, out TValue value) => TryGetValue(key, out _, out value);
        public bool Remove(TAlternateKey key) => Remove(key, out _, out _);

        public bool Remove(TAlternateKey key, out TKey actualKey, out TValue value) =>
            TryGetValue(key, out actualKey, out value) && Dictionary.Remove(actualKey);

        public bool TryGetValue(TAlternateKey key, out TKey actualKey, out TValue value)
        {
            int index = IndexOf(key);
            (actualKey, value) = index < 0 ? default : Dictionary._table.Slots[index].Item;
            return index >= 0;
        }

        internal TKey KeyFor(TAlternateKey key) =>
            TryGetValue(key, out TKey actual, out _) ? actual : _comparer.Create(key);

        private int IndexOf(TAlternateKey key)
        {
            ref var table = ref Dictionary._table;
            int hash = _comparer.GetHashCode(key);
            int index = table.FirstWith(hash);
            while (index >= 0)
            {
                if (table.Slots[index].Hash == hash && _comparer.Equals(key, table.Slots[index].Item.key)) break;
                index = table.Slots[index].Next - 1;
            }
            return index;
        }
    }
}

public partial class HashSet<T>
{
    public AlternateLookup<TAlternate> GetAlternateLookup<TAlternate>() where TAlternate : allows ref struct =>
        new(this, Alternates.Of<TAlternate, T>(_comparer) ?? throw Alternates.Unfit());

    public readonly struct AlternateLookup<TAlternate> where TAlternate : allows ref struct
    {
        private readonly IAlternateEqualityComparer<TAlternate, T> _comparer;

        internal AlternateLookup(HashSet<T> set, IAlternateEqualityComparer<TAlternate, T> comparer)
        {
            Set = set;
            _comparer = comparer;
        }

        public HashSet<T> Set { get; }

        public bool Contains(TAlternate item) => TryGetValue(item, out _);
        public bool Add(TAlternate item) => !Contains(item) && Set.Add(_comparer.Create(item));
        public bool Remove(TAlternate item) => TryGetValue(item, out T actual) && Set.Remove(actual);

        public bool TryGetValue(TAlternate equalValue, out T actualValue)
        {
            int hash = _comparer.GetHashCode(equalValue);
            for (int index = Set._table.FirstWith(hash); index >= 0; index = Set._table.Slots[index].Next - 1)
            {
                actualValue = Set._table.Slots[index].Item;
                if (Set._table.Slots[index].Hash == hash && _comparer.Equals(equalValue, actualValue)) return true;
            }
            actualValue = default;
            return false;
        }
    }
}
