using System.Collections.Generic;

namespace System.Collections;

public class ArrayList : IList, ICloneable
{
    private readonly List<object> _items;

    public ArrayList() => _items = new();

    public ArrayList(int capacity) =>
        _items = new(
            capacity >= 0
                ? capacity
                : throw new ArgumentOutOfRangeException(nameof(capacity), "'capacity' must be non-negative."));

    public ArrayList(ICollection c) => _items = new(Untyped.ToArray(c, nameof(c)));

    public virtual int Count => _items.Count;
    public virtual int Capacity { get => _items.Capacity; set => _items.Capacity = value; }
    public virtual bool IsFixedSize => false;
    public virtual bool IsReadOnly => false;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;
    public virtual object this[int index] { get => _items[index]; set => _items[index] = value; }

    public virtual int Add(object value) => ((IList)_items).Add(value);
    public virtual void AddRange(ICollection c) => InsertRange(_items.Count, c);

    public virtual void Insert(int index, object value) =>
        _items.InsertRange(index, new ReadOnlySpan<object>(in value));

    public virtual void InsertRange(int index, ICollection c) =>
        _items.InsertRange(index, Untyped.ToArray(c, nameof(c)));

    public virtual void Remove(object obj) => _items.Remove(obj);
    public virtual void RemoveAt(int index) => _items.RemoveAt(index);
    public virtual void Clear() => _items.Clear();
    public virtual void TrimToSize() => _items.Capacity = _items.Count;

    public virtual bool Contains(object item) => _items.Contains(item);
    public virtual int IndexOf(object value) => _items.IndexOf(value);

    public virtual int IndexOf(object value, int startIndex) =>
        IndexOf(value, startIndex, Count - Math.Max(startIndex, 0));

    public virtual int LastIndexOf(object value) => _items.LastIndexOf(value);
    public virtual int BinarySearch(object value) => BinarySearch(value, null);
    public virtual int BinarySearch(object value, IComparer comparer) => BinarySearch(0, Count, value, comparer);

    public virtual int IndexOf(object value, int startIndex, int count) =>
        startIndex > Count
            ? throw CollectionErrors.IndexAboveSize(nameof(startIndex))
            : _items.IndexOf(value, startIndex, count);

    public virtual int LastIndexOf(object value, int startIndex) => startIndex >= Count
        ? throw CollectionErrors.IndexNotBelowSize(nameof(startIndex))
        : LastIndexOf(value, startIndex, startIndex + 1);

    public virtual int LastIndexOf(object value, int startIndex, int count)
    {
        if (Count == 0) return -1;
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        if (startIndex >= Count)
            throw new ArgumentOutOfRangeException(nameof(startIndex), "Larger than collection size.");
        return _items.LastIndexOf(value, startIndex, count);
    }

    public virtual int BinarySearch(int index, int count, object value, IComparer comparer)
    {
        RequireNotNegative(index, count);
        return _items.BinarySearch(index, count, value, Typed(comparer));
    }

    public virtual void Sort() => Sort(null);
    public virtual void Sort(IComparer comparer) => Sort(0, Count, comparer);
    public virtual void Reverse() => _items.Reverse();

    public virtual void Sort(int index, int count, IComparer comparer)
    {
        RequireNotNegative(index, count);
        _items.Sort(index, count, Typed(comparer));
    }

    public virtual void Reverse(int index, int count)
    {
        RequireNotNegative(index, count);
        _items.Reverse(index, count);
    }

    public virtual void RemoveRange(int index, int count)
    {
        RequireNotNegative(index, count);
        _items.RemoveRange(index, count);
    }

    public virtual void CopyTo(Array array) => CopyTo(array, 0);
    public virtual object[] ToArray() => _items.ToArray();

    public virtual void CopyTo(Array array, int arrayIndex)
    {
        Untyped.RequireSingleDimension(array);
        Array.Copy(_items.ToArray(), 0, array, arrayIndex, Count);
    }

    public virtual Array ToArray(Type type)
    {
        ArgumentNullException.ThrowIfNull(type);
        Array array = Array.CreateInstance(type, Count);
        CopyTo(array);
        return array;
    }

    public virtual object Clone() => new ArrayList(this);
    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();

    private static void RequireNotNegative(int index, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
    }

    private static IComparer<object> Typed(IComparer comparer) =>
        new ComparisonComparer<object>((comparer ?? Comparer.Default).Compare);
}
