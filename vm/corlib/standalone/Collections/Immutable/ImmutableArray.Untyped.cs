namespace System.Collections.Immutable;

public readonly partial struct ImmutableArray<T> : IList, IStructuralComparable, IStructuralEquatable
{
    int ICollection.Count => Initialized.Count;
    bool ICollection.IsSynchronized => true;
    object ICollection.SyncRoot => throw new NotSupportedException();
    void ICollection.CopyTo(Array array, int index) => Array.Copy((T[])Initialized, 0, array, index, Length);

    bool IList.IsFixedSize => true;
    bool IList.IsReadOnly => true;
    object IList.this[int index] { get => ((T[])Initialized)[index]; set => throw new NotSupportedException(); }
    bool IList.Contains(object value) => Untyped.Fits<T>(value) && Initialized.Contains((T)value);
    int IList.IndexOf(object value) => Untyped.Fits<T>(value) ? Initialized.IndexOf((T)value) : -1;
    int IList.Add(object value) => throw new NotSupportedException();
    void IList.Clear() => throw new NotSupportedException();
    void IList.Insert(int index, object value) => throw new NotSupportedException();
    void IList.Remove(object value) => throw new NotSupportedException();
    void IList.RemoveAt(int index) => throw new NotSupportedException();

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer)
    {
        if (other is not ImmutableArray<T> immutable)
            return ((IStructuralEquatable)Items).Equals(other as Array, comparer);
        return IsDefault ? immutable.IsDefault : ((IStructuralEquatable)Items).Equals(immutable.Items, comparer);
    }

    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) =>
        IsDefault ? 0 : ((IStructuralEquatable)Items).GetHashCode(comparer);

    int IStructuralComparable.CompareTo(object other, IComparer comparer)
    {
        if (other is ImmutableArray<T> { IsDefault: true } && IsDefault) return 0;
        Array array = other is ImmutableArray<T> immutable ? immutable.Items : other as Array;
        if (array is not null && !IsDefault) return ((IStructuralComparable)Items).CompareTo(array, comparer);
        throw new ArgumentException(
            "Object is not an array with the same initialization state as the array to compare it to.", nameof(other));
    }
}
