using System.Collections.ObjectModel;
using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

public partial class List<T> : IList<T>, IList, IReadOnlyList<T>
{
    internal T[] _items;
    internal int _size;
    private int _version;

    public List() => _items = Array.Empty<T>();

    public List(int capacity)
    {
        if (capacity < 0) throw CollectionErrors.Negative(nameof(capacity));
        _items = NewItems(capacity);
    }

    public List(IEnumerable<T> collection)
    {
        ArgumentNullException.ThrowIfNull(collection);
        _items = NewItems(collection is ICollection<T> sized ? sized.Count : 0);
        AddRange(collection);
    }

    /// <summary>Takes over the array.</summary>
    internal List(T[] items, int size)
    {
        _items = items;
        _size = size;
    }

    public int Count => _size;

    public int Capacity
    {
        get => _items.Length;
        set
        {
            if (value < _size) throw CollectionErrors.CapacityBelowSize(nameof(value));
            if (value == _items.Length) return;
            T[] items = NewItems(value);
            Items.CopyTo(TypedArrays.Part(items, 0, _size));
            _items = items;
        }
    }

    public T this[int index]
    {
        get
        {
            if ((uint)index >= (uint)_size) throw CollectionErrors.IndexNotBelowSize();
            return _items[index];
        }
        set
        {
            if ((uint)index >= (uint)_size) throw CollectionErrors.IndexNotBelowSize();
            _items[index] = value;
            _version++;
        }
    }

    internal Span<T> Items => TypedArrays.Part(_items, 0, _size);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Add(T item)
    {
        int size = _size;
        if (size == _items.Length) Grow();
        _items[size] = item;
        _size = size + 1;
        _version++;
    }

    public void AddRange(IEnumerable<T> collection) => InsertRange(_size, collection);

    public void Insert(int index, T item)
    {
        if ((uint)index > (uint)_size)
        {
            throw new ArgumentOutOfRangeException(nameof(index), "Index must be within the bounds of the List.");
        }
        OpenGap(index, 1);
        _items[index] = item;
        _size++;
    }

    public void InsertRange(int index, IEnumerable<T> collection)
    {
        ArgumentNullException.ThrowIfNull(collection);
        if ((uint)index > (uint)_size) throw CollectionErrors.IndexAboveSize(nameof(index));
        if (collection is not ICollection<T> sized)
        {
            foreach (T item in collection)
            {
                if (index++ == _size) Add(item);
                else Insert(index - 1, item);
            }
            return;
        }

        int count = sized.Count;
        if (count == 0) return;
        if (sized == this && index < _size) sized = ToArray();
        OpenGap(index, count);
        sized.CopyTo(_items, index);
        _size += count;
    }

    internal void InsertSpan(int index, ReadOnlySpan<T> source)
    {
        if ((uint)index > (uint)_size) throw CollectionErrors.IndexAboveSize(nameof(index));
        if (source.Length == 0) return;
        if (index < _size && SpanEdits.Overlap(source, Items, out _)) source = source.ToArray();
        OpenGap(index, source.Length);
        source.CopyTo(TypedArrays.Part(_items, index, source.Length));
        _size += source.Length;
    }

    public bool Remove(T item)
    {
        int index = IndexOf(item);
        if (index >= 0) RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        if ((uint)index >= (uint)_size) throw CollectionErrors.IndexNotBelowSize();
        if (index < --_size) Shift(index + 1, index, _size - index);
        if (Intrinsics.HasReferences<T>()) _items[_size] = default;
        _version++;
    }

    public void RemoveRange(int index, int count)
    {
        CheckRange(index, count);
        if (count == 0) return;
        Shift(index + count, index, _size - index - count);
        Truncate(_size - count);
    }

    public int RemoveAll(Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match);
        int kept = 0;
        for (int i = 0; i < _size; i++)
        {
            if (!match(_items[i])) _items[kept++] = _items[i];
        }
        int removed = _size - kept;
        if (removed > 0) Truncate(kept);
        return removed;
    }

    public void Clear() => Truncate(0);

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) throw CollectionErrors.Negative(nameof(capacity));
        if (capacity > _items.Length) Capacity = Growth.Doubled(_items.Length, capacity);
        return _items.Length;
    }

    public void TrimExcess()
    {
        if (Growth.IsWorthTrimming(_size, _items.Length)) Capacity = _size;
    }

    public T[] ToArray() => Items.ToArray();

    public void CopyTo(T[] array) => CopyTo(array, 0);

    public void CopyTo(T[] array, int arrayIndex) => Array.Copy(_items, 0, array, arrayIndex, _size);

    public void CopyTo(int index, T[] array, int arrayIndex, int count)
    {
        if (_size - index < count) throw CollectionErrors.RangePastEnd();
        Array.Copy(_items, index, array, arrayIndex, count);
    }

    public List<T> GetRange(int index, int count)
    {
        CheckRange(index, count);
        return new(TypedArrays.Part(_items, index, count).ToArray(), count);
    }

    public List<T> Slice(int start, int length) => GetRange(start, length);

    public ReadOnlyCollection<T> AsReadOnly() => new(this);

    public Enumerator GetEnumerator() => new(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _size == 0 ? EmptyEnumerator<T>.Instance : GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();

    bool ICollection<T>.IsReadOnly => false;
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    bool IList.IsReadOnly => false;
    bool IList.IsFixedSize => false;
    object IList.this[int index] { get => this[index]; set => this[index] = Untyped.Item<T>(value); }
    bool IList.Contains(object item) => Untyped.Fits<T>(item) && Contains((T)item);
    int IList.IndexOf(object item) => Untyped.Fits<T>(item) ? IndexOf((T)item) : -1;
    void IList.Insert(int index, object item) => Insert(index, Untyped.Item<T>(item, nameof(item)));

    int IList.Add(object item)
    {
        Add(Untyped.Item<T>(item, nameof(item)));
        return _size - 1;
    }

    void IList.Remove(object item)
    {
        if (Untyped.Fits<T>(item)) Remove((T)item);
    }

    void ICollection.CopyTo(Array array, int arrayIndex)
    {
        if (array != null && array.Rank != 1) throw CollectionErrors.NotSingleDimension();
        try
        {
            Array.Copy(_items, 0, array, arrayIndex, _size);
        }
        catch (ArrayTypeMismatchException)
        {
            throw CollectionErrors.IncompatibleArray();
        }
    }

    internal void SetCount(int count)
    {
        if (count < 0) throw CollectionErrors.Negative(nameof(count));
        EnsureCapacity(count);
        _size = Math.Max(_size, count);
        Truncate(count);
    }

    private static T[] NewItems(int capacity) => capacity == 0 ? Array.Empty<T>() : new T[capacity];

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void Grow() => EnsureCapacity(_size + 1);

    /// <summary>Leaves the size to the caller, who may yet fail to fill the gap.</summary>
    private void OpenGap(int index, int count)
    {
        if (count > _items.Length - _size) EnsureCapacity(checked(_size + count));
        if (index < _size) Shift(index, index + count, _size - index);
        _version++;
    }

    private void Shift(int from, int to, int count) =>
        TypedArrays.Part(_items, from, count).CopyTo(TypedArrays.Part(_items, to, count));

    /// <summary>Clears the references that are cut off, so that their objects can be collected.</summary>
    private void Truncate(int size)
    {
        if (Intrinsics.HasReferences<T>()) Items.Slice(size).Clear();
        _size = size;
        _version++;
    }

    private void CheckRange(int index, int count) => CollectionErrors.CheckRange(_size, index, count, nameof(count));

    public struct Enumerator : IEnumerator<T>
    {
        private readonly List<T> _list;
        private readonly int _version;
        /// <summary>Of the next item; -1 after the last.</summary>
        private int _index;
        private T _current;

        internal Enumerator(List<T> list)
        {
            _list = list;
            _version = list._version;
        }

        public T Current => _current;

        object IEnumerator.Current => _index <= 0 ? throw CollectionErrors.NoCurrent() : _current;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext()
        {
            List<T> list = _list;
            if (_version != list._version) throw CollectionErrors.Modified();
            int index = _index;
            if ((uint)index < (uint)list._size)
            {
                _current = list._items[index];
                _index = index + 1;
                return true;
            }
            _current = default;
            _index = -1;
            return false;
        }

        public void Dispose() { }

        void IEnumerator.Reset() => this = _version == _list._version ? new(_list) : throw CollectionErrors.Modified();
    }
}
