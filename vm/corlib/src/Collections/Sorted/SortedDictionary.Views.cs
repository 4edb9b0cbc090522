namespace System.Collections.Generic;

public partial class SortedDictionary<TKey, TValue>
{
    public sealed class KeyCollection : ICollection<TKey>, ICollection, IReadOnlyCollection<TKey>
    {
        private readonly SortedDictionary<TKey, TValue> _dictionary;

        public KeyCollection(SortedDictionary<TKey, TValue> dictionary) =>
            _dictionary = dictionary ?? throw CollectionErrors.Null(nameof(dictionary));

        public int Count => _dictionary.Count;

        public bool Contains(TKey item) => _dictionary.ContainsKey(item);

        public void CopyTo(TKey[] array, int index) => CopyItems(this, array, index);

        public Enumerator GetEnumerator() => new(_dictionary);

        bool ICollection<TKey>.IsReadOnly => true;
        void ICollection<TKey>.Add(TKey item) => throw CollectionErrors.KeysAreReadOnly();
        bool ICollection<TKey>.Remove(TKey item) => throw CollectionErrors.KeysAreReadOnly();
        void ICollection<TKey>.Clear() => throw CollectionErrors.KeysAreReadOnly();
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => ((ICollection)_dictionary).SyncRoot;
        void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, Count, array, index);
        IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<TKey>)this).GetEnumerator();

        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() =>
            Count == 0 ? EmptyEnumerator<TKey>.Instance : GetEnumerator();

        public struct Enumerator : IEnumerator<TKey>
        {
            private SortedDictionary<TKey, TValue>.Enumerator _pairs;

            internal Enumerator(SortedDictionary<TKey, TValue> dictionary) => _pairs = new(dictionary);

            public TKey Current => _pairs.Current.key;

            public bool MoveNext() => _pairs.MoveNext();

            public void Dispose() { }

            object IEnumerator.Current => _pairs.CheckedCurrent.key;
            void IEnumerator.Reset() => _pairs.Reset();
        }
    }

    public sealed class ValueCollection : ICollection<TValue>, ICollection, IReadOnlyCollection<TValue>
    {
        private readonly SortedDictionary<TKey, TValue> _dictionary;

        public ValueCollection(SortedDictionary<TKey, TValue> dictionary) =>
            _dictionary = dictionary ?? throw CollectionErrors.Null(nameof(dictionary));

        public int Count => _dictionary.Count;

        public void CopyTo(TValue[] array, int index) => CopyItems(this, array, index);

        public Enumerator GetEnumerator() => new(_dictionary);

        bool ICollection<TValue>.IsReadOnly => true;
        bool ICollection<TValue>.Contains(TValue item) => _dictionary.ContainsValue(item);
        void ICollection<TValue>.Add(TValue item) => throw CollectionErrors.ValuesAreReadOnly();
        bool ICollection<TValue>.Remove(TValue item) => throw CollectionErrors.ValuesAreReadOnly();
        void ICollection<TValue>.Clear() => throw CollectionErrors.ValuesAreReadOnly();
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => ((ICollection)_dictionary).SyncRoot;
        void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, Count, array, index);
        IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<TValue>)this).GetEnumerator();

        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() =>
            Count == 0 ? EmptyEnumerator<TValue>.Instance : GetEnumerator();

        public struct Enumerator : IEnumerator<TValue>
        {
            private SortedDictionary<TKey, TValue>.Enumerator _pairs;

            internal Enumerator(SortedDictionary<TKey, TValue> dictionary) => _pairs = new(dictionary);

            public TValue Current => _pairs.Current.value;

            public bool MoveNext() => _pairs.MoveNext();

            public void Dispose() { }

            object IEnumerator.Current => _pairs.CheckedCurrent.value;
            void IEnumerator.Reset() => _pairs.Reset();
        }
    }
}
