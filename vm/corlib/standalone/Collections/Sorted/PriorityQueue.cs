namespace System.Collections.Generic;

/// <summary>
/// A heap with four children to a node. That shape decides the order in which equal priorities come out.
/// </summary>
public class PriorityQueue<TElement, TPriority>
{
    private const int Arity = 4;

    private (TElement Element, TPriority Priority)[] _nodes;
    /// <summary>Null for the default one.</summary>
    private readonly IComparer<TPriority> _comparer;
    private UnorderedItemsCollection _unorderedItems;
    private int _size;
    private int _version;

    public PriorityQueue() : this(0, null) { }

    public PriorityQueue(int initialCapacity) : this(initialCapacity, null) { }

    public PriorityQueue(IComparer<TPriority> comparer) : this(0, comparer) { }

    public PriorityQueue(int initialCapacity, IComparer<TPriority> comparer)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCapacity);
        _nodes = initialCapacity == 0
            ? Array.Empty<(TElement, TPriority)>()
            : new (TElement, TPriority)[initialCapacity];
        _comparer = DefaultOrder.Custom(comparer);
    }

    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items) : this(items, null) { }

    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items, IComparer<TPriority> comparer)
    {
        ArgumentNullException.ThrowIfNull(items);
        var list = new List<(TElement, TPriority)>(items);
        _nodes = list._items;
        _size = list._size;
        _comparer = DefaultOrder.Custom(comparer);
        Heapify();
    }

    public int Count => _size;

    public int Capacity => _nodes.Length;

    public IComparer<TPriority> Comparer => _comparer ?? Comparer<TPriority>.Default;

    public UnorderedItemsCollection UnorderedItems => _unorderedItems ??= new(this);

    public void Enqueue(TElement element, TPriority priority)
    {
        if (_size == _nodes.Length) EnsureCapacity(_size + 1);
        _version++;
        SiftUp((element, priority), _size++);
    }

    public void EnqueueRange(IEnumerable<(TElement Element, TPriority Priority)> items)
    {
        ArgumentNullException.ThrowIfNull(items);
        if (items is ICollection<(TElement, TPriority)> sized) EnsureCapacity(checked(_size + sized.Count));
        bool wasEmpty = _size == 0;
        foreach (var node in items) Append(node, sifts: !wasEmpty);
        if (wasEmpty) Heapify();
    }

    public void EnqueueRange(IEnumerable<TElement> elements, TPriority priority)
    {
        ArgumentNullException.ThrowIfNull(elements);
        if (elements is ICollection<TElement> sized) EnsureCapacity(checked(_size + sized.Count));
        foreach (TElement element in elements) Enqueue(element, priority);
    }

    public TElement Peek() => _size == 0 ? throw CollectionErrors.EmptyQueue() : _nodes[0].Element;

    public bool TryPeek(out TElement element, out TPriority priority)
    {
        (element, priority) = _size == 0 ? default : _nodes[0];
        return _size != 0;
    }

    public TElement Dequeue()
    {
        TElement element = Peek();
        RemoveAt(0);
        return element;
    }

    public bool TryDequeue(out TElement element, out TPriority priority)
    {
        if (!TryPeek(out element, out priority)) return false;
        RemoveAt(0);
        return true;
    }

    public TElement DequeueEnqueue(TElement element, TPriority priority)
    {
        TElement least = Peek();
        SiftDown((element, priority), 0);
        _version++;
        return least;
    }

    public TElement EnqueueDequeue(TElement element, TPriority priority) =>
        _size != 0 && Compare(priority, _nodes[0].Priority) > 0 ? DequeueEnqueue(element, priority) : element;

    public bool Remove(
        TElement element, out TElement removedElement, out TPriority priority,
        IEqualityComparer<TElement> equalityComparer)
    {
        int index = 0;
        while (index < _size && !DefaultEquality.Equal(_nodes[index].Element, element, equalityComparer)) index++;
        bool isFound = index < _size;
        (removedElement, priority) = isFound ? _nodes[index] : default;
        if (isFound) RemoveAt(index);
        return isFound;
    }

    public void Clear()
    {
        if (Intrinsics.HasReferences<(TElement, TPriority)>()) Array.Clear(_nodes, 0, _size);
        _size = 0;
        _version++;
    }

    public int EnsureCapacity(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        if (capacity > _nodes.Length) Resize(Growth.Extended(_nodes.Length, capacity));
        return _nodes.Length;
    }

    public void TrimExcess()
    {
        if (Growth.IsWorthTrimming(_size, _nodes.Length)) Resize(_size);
    }

    private void Resize(int capacity)
    {
        Array.Resize(ref _nodes, capacity);
        _version++;
    }

    private int Compare(TPriority x, TPriority y) => DefaultOrder.Compare(x, y, _comparer);

    private void Append((TElement Element, TPriority Priority) node, bool sifts)
    {
        EnsureCapacity(_size + 1);
        _version++;
        if (sifts) SiftUp(node, _size++);
        else _nodes[_size++] = node;
    }

    private void Heapify()
    {
        for (int index = (_size + Arity - 2) / Arity - 1; index >= 0; index--) SiftDown(_nodes[index], index);
    }

    /// <summary>The last node takes the place of the one removed.</summary>
    private void RemoveAt(int index)
    {
        var last = _nodes[--_size];
        _nodes[_size] = default;
        _version++;
        if (index == _size) return;
        if (index > 0 && Compare(last.Priority, _nodes[index].Priority) < 0) SiftUp(last, index);
        else SiftDown(last, index);
    }

    private void SiftUp((TElement Element, TPriority Priority) node, int index)
    {
        var nodes = _nodes;
        while (index > 0)
        {
            int parent = (index - 1) / Arity;
            if (Compare(node.Priority, nodes[parent].Priority) >= 0) break;
            nodes[index] = nodes[parent];
            index = parent;
        }
        nodes[index] = node;
    }

    private void SiftDown((TElement Element, TPriority Priority) node, int index)
    {
        var nodes = _nodes;
        for (int least; (least = index * Arity + 1) < _size; index = least)
        {
            for (int child = least + 1, end = Math.Min(least + Arity, _size); child < end; child++)
            {
                if (Compare(nodes[child].Priority, nodes[least].Priority) < 0) least = child;
            }
            if (Compare(node.Priority, nodes[least].Priority) <= 0) break;
            nodes[index] = nodes[least];
        }
        nodes[index] = node;
    }

    public sealed class UnorderedItemsCollection
        : IReadOnlyCollection<(TElement Element, TPriority Priority)>, ICollection
    {
        private readonly PriorityQueue<TElement, TPriority> _queue;

        internal UnorderedItemsCollection(PriorityQueue<TElement, TPriority> queue) => _queue = queue;

        public int Count => _queue._size;

        public Enumerator GetEnumerator() => new(_queue);

        IEnumerator<(TElement Element, TPriority Priority)> IEnumerable<(TElement Element, TPriority Priority)>
            .GetEnumerator() => Count == 0 ? EmptyEnumerator<(TElement, TPriority)>.Instance : GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<(TElement, TPriority)>)this).GetEnumerator();
        bool ICollection.IsSynchronized => false;
        object ICollection.SyncRoot => this;
        void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, Count, array, index);

        public struct Enumerator : IEnumerator<(TElement Element, TPriority Priority)>
        {
            private readonly PriorityQueue<TElement, TPriority> _queue;
            private readonly int _version;
            private int _seen;

            internal Enumerator(PriorityQueue<TElement, TPriority> queue)
            {
                _queue = queue;
                _version = queue._version;
            }

            public (TElement Element, TPriority Priority) Current { get; private set; }

            object IEnumerator.Current => Current;

            public bool MoveNext()
            {
                if (_version != _queue._version) throw CollectionErrors.ModifiedSinceEnumerator();
                bool any = _seen < _queue._size;
                Current = any ? _queue._nodes[_seen++] : default;
                return any;
            }

            public void Dispose() { }

            void IEnumerator.Reset() =>
                this = _version == _queue._version ? new(_queue) : throw CollectionErrors.ModifiedSinceEnumerator();
        }
    }
}
