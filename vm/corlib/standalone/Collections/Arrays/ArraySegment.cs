using System.Collections;
using System.Collections.Generic;

namespace System;

public readonly struct ArraySegment<T> : IList<T>, IReadOnlyList<T>
{
    private readonly T[] _array;
    private readonly int _offset;
    private readonly int _count;

    public ArraySegment(T[] array) : this(array, 0, TypedArrays.Length(array)) { }

    public ArraySegment(T[] array, int offset, int count)
    {
        ArgumentNullException.ThrowIfNull(array);
        if (offset < 0) throw CollectionErrors.Negative(nameof(offset));
        CollectionErrors.CheckRange(array.Length, offset, count, nameof(count));
        _array = array;
        _offset = offset;
        _count = count;
    }

    public static ArraySegment<T> Empty => new(System.Array.Empty<T>());

    public T[] Array => _array;

    public int Offset => _offset;

    public int Count => _count;

    public T this[int index]
    {
        get => (uint)index < (uint)_count ? _array[_offset + index] : throw CollectionErrors.IndexNotBelowSize();
        set =>
            _array[_offset + index] = (uint)index < (uint)_count ? value : throw CollectionErrors.IndexNotBelowSize();
    }

    private T[] CheckedArray => _array ?? throw new InvalidOperationException("The underlying array is null.");

    public ArraySegment<T> Slice(int index) => Slice(index, _count - index);

    public ArraySegment<T> Slice(int index, int count)
    {
        T[] array = CheckedArray;
        if ((uint)index > (uint)_count || (uint)count > (uint)(_count - index))
            throw CollectionErrors.IndexAboveSize("index");
        return new(array, _offset + index, count);
    }

    public T[] ToArray() => TypedArrays.Part(CheckedArray, _offset, _count).ToArray();

    public void CopyTo(T[] destination) => CopyTo(destination, 0);

    public void CopyTo(T[] destination, int destinationIndex) =>
        System.Array.Copy(CheckedArray, _offset, destination, destinationIndex, _count);

    public void CopyTo(ArraySegment<T> destination)
    {
        T[] array = destination.CheckedArray;
        if (_count > destination._count) throw new ArgumentException("Destination is too short.", nameof(destination));
        CopyTo(array, destination._offset);
    }

    public Enumerator GetEnumerator() => new(CheckedArray, _offset, _count);

    public bool Equals(ArraySegment<T> obj) => _array == obj._array && _offset == obj._offset && _count == obj._count;

    public override bool Equals(object obj) => obj is ArraySegment<T> other && Equals(other);

    public override int GetHashCode() => _array == null ? 0 : HashCode.Combine(_offset, _count, _array);

    public static bool operator ==(ArraySegment<T> a, ArraySegment<T> b) => a.Equals(b);

    public static bool operator !=(ArraySegment<T> a, ArraySegment<T> b) => !a.Equals(b);

    public static implicit operator ArraySegment<T>(T[] array) => array == null ? default(ArraySegment<T>) : new(array);

    /// <summary>Where a part of the segment starts in the array.</summary>
    internal int OffsetOf(int start, int length)
    {
        if ((uint)start > (uint)_count) throw CollectionErrors.OutOfRange(nameof(start));
        if ((uint)length > (uint)(_count - start)) throw CollectionErrors.OutOfRange(nameof(length));
        return _offset + start;
    }

    private int IndexOf(T item) => SpanSearch.IndexOf(TypedArrays.Part(CheckedArray, _offset, _count), item, null);

    bool ICollection<T>.IsReadOnly => true;
    bool ICollection<T>.Contains(T item) => IndexOf(item) >= 0;
    void ICollection<T>.Add(T item) => throw new NotSupportedException();
    bool ICollection<T>.Remove(T item) => throw new NotSupportedException();
    void ICollection<T>.Clear() => throw new NotSupportedException();
    int IList<T>.IndexOf(T item) => IndexOf(item);
    void IList<T>.Insert(int index, T item) => throw new NotSupportedException();
    void IList<T>.RemoveAt(int index) => throw new NotSupportedException();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly T[] _array;
        private readonly int _start;
        private readonly int _end;
        private int _index;

        internal Enumerator(T[] array, int offset, int count)
        {
            _array = array;
            _start = offset;
            _end = offset + count;
            _index = offset - 1;
        }

        public T Current
        {
            get
            {
                if (_index < _start) throw CollectionErrors.NotStarted();
                if (_index >= _end) throw CollectionErrors.Finished();
                return _array[_index];
            }
        }

        object IEnumerator.Current => Current;

        public bool MoveNext() => _index < _end && ++_index < _end;

        public void Dispose() { }

        void IEnumerator.Reset() => _index = _start - 1;
    }
}
