using System.Collections.Generic;

namespace System.Collections;

public class Stack : ICollection, ICloneable
{
    private readonly Stack<object> _items;

    public Stack() => _items = new();

    public Stack(int initialCapacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCapacity);
        _items = new(initialCapacity);
    }

    public Stack(ICollection col) => _items = new(Untyped.ToArray(col, nameof(col)));

    public virtual int Count => _items.Count;
    public virtual bool IsSynchronized => false;
    public virtual object SyncRoot => this;

    public virtual void Push(object obj) => _items.Push(obj);
    public virtual object Pop() => _items.Pop();
    public virtual object Peek() => _items.Peek();
    public virtual void Clear() => _items.Clear();
    public virtual bool Contains(object obj) => _items.Contains(obj);
    public virtual object[] ToArray() => _items.ToArray();
    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();

    public virtual void CopyTo(Array array, int index)
    {
        Untyped.RequireRoom(array, index, Count, CollectionErrors.RangePastEnd);
        foreach (object item in _items)
        {
            if (array is object[] objects) objects[index++] = item;
            else array.SetValue(item, index++);
        }
    }

    /// <summary>Each copy turns the stack over.</summary>
    public virtual object Clone() => new Stack(new Stack(this));
}
