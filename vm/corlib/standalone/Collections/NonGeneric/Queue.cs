using System.Collections.Generic;

namespace System.Collections;

public class Queue : ICollection, ICloneable
{
    private readonly Queue<object> _items;

    public Queue() => _items = new();

    public Queue(int capacity) => _items = new(capacity);

    public Queue(ICollection col) => _items = new(Untyped.ToArray(col, nameof(col)));

    public virtual int Count => _items.Count;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual void Enqueue(object obj) => _items.Enqueue(obj);
    public virtual object Dequeue() => _items.Dequeue();
    public virtual object Peek() => _items.Peek();
    public virtual void Clear() => _items.Clear();
    public virtual void TrimToSize() => _items.TrimExcess(_items.Count);
    public virtual bool Contains(object obj) => _items.Contains(obj);
    public virtual object[] ToArray() => _items.ToArray();
    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();
    public virtual object Clone() => new Queue(this);

    public virtual void CopyTo(Array array, int index)
    {
        Untyped.RequireRoom(array, index, Count, CollectionErrors.RangePastEnd);
        if (Count > 0) Array.Copy(ToArray(), 0, array, index, Count);
    }
}
