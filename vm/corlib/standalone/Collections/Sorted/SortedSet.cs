namespace System.Collections.Generic;

public class SortedSet<T> : ISet<T>, ICollection<T>, ICollection, IReadOnlyCollection<T>, IReadOnlySet<T>
{
    private readonly SearchTree<T> _tree;
    // A view shares the tree of another set, and sees the items between its bounds.
    private readonly bool _isView;
    private readonly T _lower;
    private readonly T _upper;

    public SortedSet() : this(comparer: null) { }

    public SortedSet(IComparer<T> comparer) => _tree = new(comparer);

    public SortedSet(IEnumerable<T> collection) : this(collection, null) { }

    public SortedSet(IEnumerable<T> collection, IComparer<T> comparer) : this(comparer)
    {
        ArgumentNullException.ThrowIfNull(collection);
        // Sorting first decides which of several equal items is kept.
        var items = new List<T>(collection);
        items.Sort(comparer);
        foreach (T item in items) _tree.Add(item);
    }

    private SortedSet(SearchTree<T> tree, T lower, T upper)
    {
        _tree = tree;
        _isView = true;
        _lower = lower;
        _upper = upper;
    }

    public int Count
    {
        get
        {
            if (!_isView) return _tree.Count;
            int count = 0;
            foreach (T _ in this) count++;
            return count;
        }
    }

    public IComparer<T> Comparer => _tree.Comparer ?? Comparer<T>.Default;

    public T Min => FirstNode is { } node ? node.Item : default;

    public T Max => LastNode is { } node ? node.Item : default;

    private TreeNode<T> FirstNode => _isView ? Visible(_tree.Nearest(_lower, above: true)) : _tree.First;

    private TreeNode<T> LastNode => _isView ? Visible(_tree.Nearest(_upper, above: false)) : _tree.Last;

    public bool Add(T item) => IsInBounds(item) ? _tree.Add(item) : throw CollectionErrors.OutOfRange(nameof(item));

    public bool Remove(T item) => IsInBounds(item) && _tree.Remove(item);

    public virtual bool Contains(T item) => Visible(_tree.Find(item)) != null;

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        TreeNode<T> node = Visible(_tree.Find(equalValue));
        actualValue = node == null ? default : node.Item;
        return node != null;
    }

    public int RemoveWhere(Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match);
        int removed = 0;
        foreach (T item in new List<T>(this))
        {
            if (match(item) && Remove(item)) removed++;
        }
        return removed;
    }

    public virtual void Clear()
    {
        if (_isView) RemoveWhere(_ => true);
        else _tree.Clear();
    }

    public virtual SortedSet<T> GetViewBetween(T lowerValue, T upperValue)
    {
        if (_isView && _tree.Compare(_lower, lowerValue) > 0) throw CollectionErrors.OutOfRange(nameof(lowerValue));
        if (_isView && _tree.Compare(_upper, upperValue) < 0) throw CollectionErrors.OutOfRange(nameof(upperValue));
        if (_tree.Compare(lowerValue, upperValue) <= 0) return new(_tree, lowerValue, upperValue);
        throw new ArgumentException("Must be less than or equal to upperValue.", nameof(lowerValue));
    }

    public IEnumerable<T> Reverse()
    {
        for (var walk = new TreeWalk<T>(_tree, LastNode, FirstNode, backward: true); walk.MoveNext();)
        {
            yield return walk.Current;
        }
    }

    public void CopyTo(T[] array) => CopyTo(array, 0, Count);

    public void CopyTo(T[] array, int index) => CopyTo(array, index, Count);

    public void CopyTo(T[] array, int index, int count)
    {
        ArgumentNullException.ThrowIfNull(array);
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        if (count > array.Length - index) throw CollectionErrors.DestinationTooShort();
        for (var items = GetEnumerator(); count > 0 && items.MoveNext(); count--) array[index++] = items.Current;
    }

    public void UnionWith(IEnumerable<T> other)
    {
        foreach (T item in Distinct(other)) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        foreach (T item in Distinct(other)) Remove(item);
    }

    public virtual void IntersectWith(IEnumerable<T> other)
    {
        SortedSet<T> kept = Distinct(other);
        RemoveWhere(item => !kept.Contains(item));
    }

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        foreach (T item in Distinct(other))
        {
            if (!Remove(item)) Add(item);
        }
    }

    public bool IsSubsetOf(IEnumerable<T> other) => Distinct(other).IsSupersetOf(this);

    public bool IsSupersetOf(IEnumerable<T> other) => !SetQueries.HasAny(this, other, contained: false);

    public bool IsProperSubsetOf(IEnumerable<T> other) => Distinct(other).IsProperSupersetOf(this);

    public bool IsProperSupersetOf(IEnumerable<T> other) =>
        Distinct(other) is var set && set.Count < Count && IsSupersetOf(set);

    public bool SetEquals(IEnumerable<T> other) =>
        Distinct(other) is var set && set.Count == Count && IsSupersetOf(set);

    public bool Overlaps(IEnumerable<T> other) => SetQueries.HasAny(this, other, contained: true);

    public static IEqualityComparer<SortedSet<T>> CreateSetComparer() => new SetComparer<SortedSet<T>, T>();

    public Enumerator GetEnumerator() => new(new(_tree, FirstNode, LastNode));

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    bool ICollection<T>.IsReadOnly => false;
    void ICollection<T>.Add(T item) => Add(item);
    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;
    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, Count, array, index);

    private bool IsInBounds(T item) =>
        !_isView || (_tree.Compare(_lower, item) <= 0 && _tree.Compare(_upper, item) >= 0);

    private TreeNode<T> Visible(TreeNode<T> node) => node != null && IsInBounds(node.Item) ? node : null;

    /// <summary>A copy, which stays as it is while this set changes, with the first of any equal items.</summary>
    private SortedSet<T> Distinct(IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other);
        var set = new SortedSet<T>(_tree.Comparer);
        foreach (T item in other) set.Add(item);
        return set;
    }

    public struct Enumerator : IEnumerator<T>
    {
        private TreeWalk<T> _walk;

        internal Enumerator(TreeWalk<T> walk) => _walk = walk;

        public T Current => _walk.Current;

        public bool MoveNext() => _walk.MoveNext();

        public void Dispose() { }

        object IEnumerator.Current => _walk.CheckedCurrent;
        void IEnumerator.Reset() => _walk.Reset();
    }
}
