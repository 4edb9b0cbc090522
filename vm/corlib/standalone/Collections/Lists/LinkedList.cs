namespace System.Collections.Generic;

public sealed class LinkedListNode<T>
{
    internal LinkedList<T> _list;
    internal LinkedListNode<T> _next;
    internal LinkedListNode<T> _previous;
    private T _value;

    public LinkedListNode(T value) => _value = value;

    public LinkedList<T> List => _list;

    public LinkedListNode<T> Next => _next;

    public LinkedListNode<T> Previous => _previous;

    public T Value { get => _value; set => _value = value; }

    public ref T ValueRef => ref _value;
}

public class LinkedList<T> : ICollection<T>, ICollection, IReadOnlyCollection<T>
{
    private LinkedListNode<T> _first;
    private LinkedListNode<T> _last;
    private int _count;
    private int _version;

    public LinkedList() { }

    public LinkedList(IEnumerable<T> collection)
    {
        ArgumentNullException.ThrowIfNull(collection);
        foreach (T item in collection) AddLast(item);
    }

    public int Count => _count;

    public LinkedListNode<T> First => _first;

    public LinkedListNode<T> Last => _last;

    public LinkedListNode<T> AddFirst(T value) => Link(null, new(value), _first);

    public LinkedListNode<T> AddLast(T value) => Link(_last, new(value), null);

    public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) => Link(Own(node), new(value), node._next);

    public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) => Link(Own(node)._previous, new(value), node);

    public void AddFirst(LinkedListNode<T> node) => Link(null, Loose(node), _first);

    public void AddLast(LinkedListNode<T> node) => Link(_last, Loose(node), null);

    public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode) =>
        Link(Own(node), Loose(newNode), node._next);

    public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode) =>
        Link(Own(node)._previous, Loose(newNode), node);

    public bool Remove(T value)
    {
        LinkedListNode<T> node = Find(value);
        if (node != null) Unlink(node);
        return node != null;
    }

    public void Remove(LinkedListNode<T> node) => Unlink(Own(node));

    public void RemoveFirst() => Unlink(_first ?? throw Empty());

    public void RemoveLast() => Unlink(_last ?? throw Empty());

    public void Clear()
    {
        while (_first != null) Unlink(_first);
        _version++;
    }

    public bool Contains(T value) => Find(value) != null;

    public LinkedListNode<T> Find(T value)
    {
        LinkedListNode<T> node = _first;
        while (node != null && !DefaultEquality.Equal(node.Value, value)) node = node._next;
        return node;
    }

    public LinkedListNode<T> FindLast(T value)
    {
        LinkedListNode<T> node = _last;
        while (node != null && !DefaultEquality.Equal(node.Value, value)) node = node._previous;
        return node;
    }

    public void CopyTo(T[] array, int index)
    {
        ArgumentNullException.ThrowIfNull(array);
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        if (index > array.Length)
        {
            throw new ArgumentOutOfRangeException(
                nameof(index), index, "Must be less than or equal to the size of the collection.");
        }
        if (array.Length - index < _count)
        {
            throw new ArgumentException("Insufficient space in the target location to copy the information.");
        }
        foreach (T item in this) array[index++] = item;
    }

    public Enumerator GetEnumerator() => new(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _count == 0 ? EmptyEnumerator<T>.Instance : GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
    bool ICollection<T>.IsReadOnly => false;
    void ICollection<T>.Add(T value) => AddLast(value);
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, _count, array, index);

    private static Exception Empty() => new InvalidOperationException("The LinkedList is empty.");

    private static LinkedListNode<T> Loose(LinkedListNode<T> node)
    {
        ArgumentNullException.ThrowIfNull(node);
        if (node._list == null) return node;
        throw new InvalidOperationException("The LinkedList node already belongs to a LinkedList.");
    }

    private LinkedListNode<T> Own(LinkedListNode<T> node)
    {
        ArgumentNullException.ThrowIfNull(node);
        if (node._list == this) return node;
        throw new InvalidOperationException("The LinkedList node does not belong to current LinkedList.");
    }

    private LinkedListNode<T> Link(LinkedListNode<T> previous, LinkedListNode<T> node, LinkedListNode<T> next)
    {
        node._list = this;
        Connect(previous, node);
        Connect(node, next);
        _count++;
        _version++;
        return node;
    }

    private void Unlink(LinkedListNode<T> node)
    {
        Connect(node._previous, node._next);
        node._list = null;
        node._previous = node._next = null;
        _count--;
        _version++;
    }

    /// <summary>Null stands for an end of the list.</summary>
    private void Connect(LinkedListNode<T> left, LinkedListNode<T> right)
    {
        if (left == null) _first = right;
        else left._next = right;
        if (right == null) _last = left;
        else right._previous = left;
    }

    public struct Enumerator : IEnumerator<T>
    {
        private readonly LinkedList<T> _list;
        private readonly int _version;
        private LinkedListNode<T> _next;
        private bool _hasCurrent;
        private T _current;

        internal Enumerator(LinkedList<T> list)
        {
            _list = list;
            _version = list._version;
            _next = list._first;
        }

        public T Current => _current;

        object IEnumerator.Current => _hasCurrent ? _current : throw CollectionErrors.NoCurrent();

        public bool MoveNext()
        {
            if (_version != _list._version) throw CollectionErrors.ModifiedSinceEnumerator();
            _hasCurrent = _next != null;
            if (!_hasCurrent) return false;
            _current = _next.Value;
            _next = _next._next;
            return true;
        }

        public void Dispose() { }

        void IEnumerator.Reset() =>
            this = _version == _list._version ? new(_list) : throw CollectionErrors.ModifiedSinceEnumerator();
    }
}
