namespace System.Collections.Generic;

/// <summary>A ring buffer.</summary>
public class Queue<T> : IEnumerable<T>, ICollection, IReadOnlyCollection<T>
{
    private T[] _items;
    private int _head;
    private int _size;
    private int _version;

    public Queue() => _items = Array.Empty<T>();

    public Queue(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        _items = new T[capacity];
    }

    public Queue(IEnumerable<T> collection)
    {
        var list = new List<T>(collection);
        _items = list._items;
        _size = list._size;
    }

    public int Count => _size;

    public int Capacity => _items.Length;

    /// <summary>The items from the head to the end of the array.</summary>
    private Span<T> Front => TypedArrays.Part(_items, _head, Math.Min(_size, _items.Length - _head));

    /// <summary>The items that have wrapped round.</summary>
    private Span<T> Back => TypedArrays.Part(_items, 0, _size - Front.Length);

    public void Enqueue(T item)
    {
        if (_size == _items.Length) EnsureCapacity(_size + 1);
        _items[Place(_size++)] = item;
        _version++;
    }

    public T Dequeue()
    {
        if (_size == 0) throw CollectionErrors.EmptyQueue();
        T item = _items[_head];
        if (Intrinsics.HasReferences<T>()) _items[_head] = default;
        _head = Place(1);
        _size--;
        _version++;
        return item;
    }

    public T Peek() => _size == 0 ? throw CollectionErrors.EmptyQueue() : _items[_head];

    public bool TryDequeue(out T result)
    {
        bool any = _size != 0;
        result = any ? Dequeue() : default;
        return any;
    }

    public bool TryPeek(out T result)
    {
        result = _size != 0 ? _items[_head] : default;
        return _size != 0;
    }

    public bool Contains(T item) =>
        SpanSearch.IndexOf(Front, item, null) >= 0 || SpanSearch.IndexOf(Back, item, null) >= 0;

    public void Clear()
    {
        if (Intrinsics.HasReferences<T>())
        {
            Front.Clear();
            Back.Clear();
        }
        _head = _size = 0;
        _version++;
    }

    public T[] ToArray() => _size == 0 ? Array.Empty<T>() : Unrolled(_size);

    public void CopyTo(T[] array, int arrayIndex)
    {
        ArgumentNullException.ThrowIfNull(array);
        if ((uint)arrayIndex > (uint)array.Length) throw CollectionErrors.IndexAboveSize(nameof(arrayIndex));
        if (array.Length - arrayIndex < _size) throw CollectionErrors.RangePastEnd();
        foreach (T item in this) array[arrayIndex++] = item;
    }

    public int EnsureCapacity(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        if (capacity > _items.Length) Resize(Growth.Extended(_items.Length, capacity));
        return _items.Length;
    }

    public void TrimExcess()
    {
        if (Growth.IsWorthTrimming(_size, _items.Length)) Resize(_size);
    }

    public void TrimExcess(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        ArgumentOutOfRangeException.ThrowIfLessThan(capacity, _size);
        if (capacity != _items.Length) Resize(capacity);
    }

    public Enumerator GetEnumerator() => new(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _size == 0 ? EmptyEnumerator<T>.Instance : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, _size, array, index);

    /// <summary>The index in the array of the item that has <paramref name="ahead"/> others before it.</summary>
    private int Place(int ahead) => (int)((uint)(_head + ahead) % (uint)_items.Length);

    private void Resize(int capacity)
    {
        _items = Unrolled(capacity);
        _head = 0;
        _version++;
    }

    private T[] Unrolled(int capacity)
    {
        var array = new T[capacity];
        Front.CopyTo(array);
        Back.CopyTo(TypedArrays.Part(array, Front.Length, Back.Length));
        return array;
    }

    public struct Enumerator : IEnumerator<T>
    {
        private readonly Queue<T> _queue;
        private readonly int _version;
        private int _seen;
        private T _current;

        internal Enumerator(Queue<T> queue)
        {
            _queue = queue;
            _version = queue._version;
        }

        public T Current => _current;

        object IEnumerator.Current => _current;

        public bool MoveNext()
        {
            if (_version != _queue._version) throw CollectionErrors.Modified();
            bool any = _seen < _queue._size;
            _current = any ? _queue._items[_queue.Place(_seen++)] : default;
            return any;
        }

        public void Dispose() => _seen = int.MaxValue;

        void IEnumerator.Reset() =>
            this = _version == _queue._version ? new(_queue) : throw CollectionErrors.Modified();
    }
}
