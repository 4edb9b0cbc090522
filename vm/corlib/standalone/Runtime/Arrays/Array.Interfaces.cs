using System.Collections;

namespace System;

public abstract partial class Array : IList, IStructuralComparable, IStructuralEquatable
{
    public bool IsFixedSize => true;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;

    public IEnumerator GetEnumerator() => new ArrayEnumerator(this);

    int ICollection.Count => Length;

    object IList.this[int index]
    {
        get => GetValue(index);
        set => SetValue(value, index);
    }

    bool IList.Contains(object value) => IndexOf(this, value) >= GetLowerBound(0);
    int IList.IndexOf(object value) => IndexOf(this, value);
    void IList.Clear() => Clear(this);
    int IList.Add(object value) => throw FixedSize();
    void IList.Insert(int index, object value) => throw FixedSize();
    void IList.Remove(object value) => throw FixedSize();
    void IList.RemoveAt(int index) => throw FixedSize();

    internal static NotSupportedException FixedSize() => new("Collection was of a fixed size.");

    int IStructuralComparable.CompareTo(object other, IComparer comparer)
    {
        if (other == null) return 1;
        if (other is not Array array || array.Length != Length)
        {
            throw new ArgumentException(
                "The object is not an array with the same number of elements as the array to compare it to.",
                nameof(other));
        }

        int order = 0;
        for (int i = 0; i < Length && order == 0; i++) order = comparer.Compare(GetValue(i), array.GetValue(i));
        return order;
    }

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer)
    {
        if (other == this) return true;
        if (other is not Array array || array.Length != Length) return false;
        for (int i = 0; i < Length; i++)
        {
            if (!comparer.Equals(GetValue(i), array.GetValue(i))) return false;
        }
        return true;
    }

    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer)
    {
        ArgumentNullException.ThrowIfNull(comparer);
        int hash = 0;
        for (int i = 0; i < Length; i++) hash = hash * 31 + comparer.GetHashCode(GetValue(i));
        return hash;
    }
}
