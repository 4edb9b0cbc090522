using System.Collections.Generic;

namespace System.Collections;

public class ArrayList : IList, ICloneable
{
    private readonly List<object> _items;

    public ArrayList() => _items = new();

    public ArrayList(int capacity) => _items = new(capacity);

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
    public virtual void Insert(int index, object value) => _items.InsertRange(index, new ReadOnlySpan<object>(in value));
    public virtual void InsertRange(int index, ICollection c) => _items.InsertRange(index, Untyped.ToArray(c, nameof(c)));
    public virtual void Remove(object obj) => _items.Remove(obj);
    public virtual void RemoveAt(int index) => _items.RemoveAt(index);
    public virtual void RemoveRange(int index, int count) => _items.RemoveRange(index, count);
    public virtual void Clear() => _items.Clear();
    public virtual void TrimToSize() => _items.Capacity = _items.Count;

    public virtual bool Contains(object item) => _items.Contains(item);
    public virtual int IndexOf(object value) => _items.IndexOf(value);
    public virtual int IndexOf(object value, int startIndex) => _items.IndexOf(value, startIndex);
    public virtual int IndexOf(object value, int startIndex, int count) => _items.IndexOf(value, startIndex, count);
    public virtual int LastIndexOf(object value) => _items.LastIndexOf(value);
    public virtual int LastIndexOf(object value, int startIndex) => _items.LastIndexOf(value, startIndex);
    public virtual int LastIndexOf(object value, int startIndex, int count) =>
        _items.LastIndexOf(value, startIndex, count);
    public virtual int BinarySearch(object value) => BinarySearch(value, null);
    public virtual int BinarySearch(object value, IComparer comparer) => BinarySearch(0, Count, value, comparer);

    public virtual int BinarySearch(int index, int count, object value, IComparer comparer) =>
        _items.BinarySearch(index, count, value, Typed(comparer));

    public virtual void Sort() => Sort(null);
    public virtual void Sort(IComparer comparer) => Sort(0, Count, comparer);
    public virtual void Sort(int index, int count, IComparer comparer) => _items.Sort(index, count, Typed(comparer));
    public virtual void Reverse() => _items.Reverse();
    public virtual void Reverse(int index, int count) => _items.Reverse(index, count);

    public virtual void CopyTo(Array array) => CopyTo(array, 0);
    public virtual void CopyTo(Array array, int arrayIndex) => ((ICollection)_items).CopyTo(array, arrayIndex);
    public virtual object[] ToArray() => _items.ToArray();

    public virtual Array ToArray(Type type)
    {
        ArgumentNullException.ThrowIfNull(type);
        Array array = Array.CreateInstance(type, Count);
        CopyTo(array);
        return array;
    }

    public virtual object Clone() => new ArrayList(this);
    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();

    private static IComparer<object> Typed(IComparer comparer) =>
        new ComparisonComparer<object>((comparer ?? Comparer.Default).Compare);
}
