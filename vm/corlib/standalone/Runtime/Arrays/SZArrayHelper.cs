using System.Collections.Generic;

namespace System;

/// <summary>
/// The generic interfaces of <c>T[]</c>. The virtual machine calls the method of the same name here,
/// and <c>this</c> is really the array.
/// </summary>
internal sealed class SZArrayHelper
{
    private SZArrayHelper() { }

    internal IEnumerator<T> GetEnumerator<T>() => new SZGenericArrayEnumerator<T>(Intrinsics.Cast<T[]>(this));

    internal int get_Count<T>() => Intrinsics.Cast<T[]>(this).Length;

    internal bool get_IsReadOnly<T>() => true;

    internal T get_Item<T>(int index)
    {
        T[] array = Intrinsics.Cast<T[]>(this);
        return (uint)index < (uint)array.Length ? array[index] : throw BadIndex();
    }

    internal void set_Item<T>(int index, T value)
    {
        T[] array = Intrinsics.Cast<T[]>(this);
        if ((uint)index >= (uint)array.Length) throw BadIndex();
        array[index] = value;
    }

    internal bool Contains<T>(T value) => IndexOf(value) >= 0;

    internal int IndexOf<T>(T value) => Array.IndexOf(Intrinsics.Cast<T[]>(this), value);

    internal void CopyTo<T>(T[] array, int index) =>
        Array.Copy(Intrinsics.Cast<T[]>(this), 0, array, index, get_Count<T>());

    internal void Add<T>(T value) => throw Array.FixedSize();

    internal void Insert<T>(int index, T value) => throw Array.FixedSize();

    internal bool Remove<T>(T value) => throw Array.FixedSize();

    internal void RemoveAt<T>(int index) => throw Array.FixedSize();

    internal void Clear<T>() => throw new NotSupportedException("Collection is read-only.");

    private static ArgumentOutOfRangeException BadIndex() =>
        new("index", "Index was out of range. Must be non-negative and less than the size of the collection.");
}
