using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

public class Stack<T> : IEnumerable<T>, ICollection, IReadOnlyCollection<T>
{
    private T[] _items;
    private int _size;
    private int _version;

    public Stack() => _items = Array.Empty<T>();

    public Stack(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        _items = new T[capacity];
    }

    public Stack(IEnumerable<T> collection)
    {
        var list = new List<T>(collection);
        _items = list._items;
        _size = list._size;
    }

    public int Count => _size;

    public int Capacity => _items.Length;

    private Span<T> Items => TypedArrays.Part(_items, 0, _size);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Push(T item)
    {
        int size = _size;
        if (size == _items.Length) EnsureCapacity(size + 1);
        _items[size] = item;
        _size = size + 1;
        _version++;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Pop()
    {
        int top = _size - 1;
        if (top < 0) throw CollectionErrors.EmptyStack();
        T item = _items[top];
        if (Intrinsics.HasReferences<T>()) _items[top] = default;
        _size = top;
        _version++;
        return item;
    }

    public T Peek() => _size == 0 ? throw CollectionErrors.EmptyStack() : _items[_size - 1];

    public bool TryPop(out T result)
    {
        bool any = _size != 0;
        result = any ? Pop() : default;
        return any;
    }

    public bool TryPeek(out T result)
    {
        result = _size != 0 ? _items[_size - 1] : default;
        return _size != 0;
    }

    public bool Contains(T item) => SpanSearch.LastIndexOf(Items, item, null) >= 0;

    public void Clear()
    {
        if (Intrinsics.HasReferences<T>()) Items.Clear();
        _size = 0;
        _version++;
    }

    public T[] ToArray()
    {
        T[] array = Items.ToArray();
        SpanEdits.Reverse<T>(array);
        return array;
    }

    public void CopyTo(T[] array, int arrayIndex)
    {
        ArgumentNullException.ThrowIfNull(array);
        if ((uint)arrayIndex > (uint)array.Length)
            throw CollectionErrors.IndexAboveSize(nameof(arrayIndex), arrayIndex);
        if (array.Length - arrayIndex < _size) throw CollectionErrors.RangePastEnd();
        foreach (T item in this) array[arrayIndex++] = item;
    }

    public int EnsureCapacity(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        if (capacity > _items.Length) Array.Resize(ref _items, Growth.Doubled(_items.Length, capacity));
        return _items.Length;
    }

    public void TrimExcess()
    {
        if (Growth.IsWorthTrimming(_size, _items.Length)) TrimExcess(_size);
    }

    public void TrimExcess(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        ArgumentOutOfRangeException.ThrowIfLessThan(capacity, _size);
        Array.Resize(ref _items, capacity);
    }

    public Enumerator GetEnumerator() => new(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _size == 0 ? EmptyEnumerator<T>.Instance : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int arrayIndex) => Untyped.CopyTo(this, _size, array, arrayIndex);

    public struct Enumerator : IEnumerator<T>
    {
        private readonly Stack<T> _stack;
        private readonly int _version;
        private int _left;
        private T _current;

        internal Enumerator(Stack<T> stack)
        {
            _stack = stack;
            _version = stack._version;
            _left = stack._size;
        }

        public T Current => _current;

        object IEnumerator.Current => _current;

        public bool MoveNext()
        {
            if (_version != _stack._version) throw CollectionErrors.ModifiedSinceEnumerator();
            bool any = _left > 0;
            _current = any ? _stack._items[--_left] : default;
            return any;
        }

        public void Dispose() => _left = 0;

        void IEnumerator.Reset() =>
            this = _version == _stack._version ? new(_stack) : throw CollectionErrors.ModifiedSinceEnumerator();
    }
}
