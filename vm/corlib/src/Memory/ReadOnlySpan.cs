using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

public readonly ref struct ReadOnlySpan<T>
{
    private readonly ByReference<T> _reference;
    private readonly int _length;

    /// <summary>Unchecked.</summary>
    internal ReadOnlySpan(ref T first, int length)
    {
        _reference = new ByReference<T>(ref first);
        _length = length;
    }

    public ReadOnlySpan(ref readonly T reference)
    {
        _reference = new ByReference<T>(ref Intrinsics.Mutable(in reference));
        _length = 1;
    }

    public ReadOnlySpan(T[] array)
    {
        if (array == null)
        {
            this = default;
            return;
        }
        _reference = new ByReference<T>(ref MemoryMarshal.GetArrayDataReference(array));
        _length = array.Length;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ReadOnlySpan(T[] array, int start, int length) => this = new ReadOnlySpan<T>(array).Slice(start, length);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public unsafe ReadOnlySpan(void* pointer, int length)
    {
        SpanErrors.RequireNoReferences<T>();
        if (length < 0) SpanErrors.ThrowOutOfRange();
        _reference = new ByReference<T>(ref Intrinsics.ToRef<T>(pointer));
        _length = length;
    }

    public static ReadOnlySpan<T> Empty => default;

    public int Length => _length;

    public bool IsEmpty => _length == 0;

    internal ref T First => ref _reference.Value;

    public ref readonly T this[int index] => ref Intrinsics.ElementAt(ref _reference.Value, _length, index);

    public ref readonly T GetPinnableReference() => ref _length == 0 ? ref Unsafe.NullRef<T>() : ref _reference.Value;

    public static ReadOnlySpan<T> CastUp<TDerived>(ReadOnlySpan<TDerived> items) where TDerived : class, T =>
        new(ref Intrinsics.As<TDerived, T>(ref items.First), items._length);

    public ReadOnlySpan<T> Slice(int start)
    {
        if ((uint)start > (uint)_length) SpanErrors.ThrowOutOfRange();
        return new ReadOnlySpan<T>(ref Intrinsics.Add(ref _reference.Value, start), _length - start);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public ReadOnlySpan<T> Slice(int start, int length)
    {
        if ((ulong)(uint)start + (uint)length > (uint)_length) SpanErrors.ThrowOutOfRange();
        return new ReadOnlySpan<T>(ref Intrinsics.Add(ref _reference.Value, start), length);
    }

    public void CopyTo(Span<T> destination)
    {
        if ((uint)_length > (uint)destination.Length) SpanErrors.ThrowDestinationTooShort();
        SpanMemory.Copy(ref destination.First, ref _reference.Value, _length);
    }

    public bool TryCopyTo(Span<T> destination)
    {
        if ((uint)_length > (uint)destination.Length) return false;
        SpanMemory.Copy(ref destination.First, ref _reference.Value, _length);
        return true;
    }

    public T[] ToArray()
    {
        if (_length == 0) return Array.Empty<T>();
        var array = new T[_length];
        SpanMemory.Copy(ref MemoryMarshal.GetArrayDataReference(array), ref _reference.Value, _length);
        return array;
    }

    public Enumerator GetEnumerator() => new(this);

    public override string ToString() => Describe("ReadOnlySpan");

    /// <summary>Characters print as text; anything else as its container's type and length.</summary>
    internal string Describe(string container) => Intrinsics.IsExactly<T, char>()
        ? new string(new ReadOnlySpan<char>(ref Intrinsics.As<T, char>(ref First), _length))
        : "System." + container + "<" + typeof(T).Name + ">[" + _length + "]";

    public override bool Equals(object obj) => throw SpanErrors.NoEquals();

    public override int GetHashCode() => throw SpanErrors.NoHashCode();

    public static bool operator ==(ReadOnlySpan<T> left, ReadOnlySpan<T> right) =>
        left._length == right._length && Intrinsics.Same(ref left.First, ref right.First);

    public static bool operator !=(ReadOnlySpan<T> left, ReadOnlySpan<T> right) => !(left == right);

    public static implicit operator ReadOnlySpan<T>(T[] array) => new(array);

    public static implicit operator ReadOnlySpan<T>(ArraySegment<T> segment) =>
        new(segment.Array, segment.Offset, segment.Count);

    public ref struct Enumerator : IEnumerator<T>
    {
        private readonly ReadOnlySpan<T> _span;
        private int _index;

        internal Enumerator(ReadOnlySpan<T> span)
        {
            _span = span;
            _index = -1;
        }

        public ref readonly T Current => ref _span[_index];

        public bool MoveNext()
        {
            int next = _index + 1;
            if (next >= _span._length) return false;
            _index = next;
            return true;
        }

        T IEnumerator<T>.Current => Current;
        object IEnumerator.Current => Current;
        void IEnumerator.Reset() => _index = -1;
        void IDisposable.Dispose() { }
    }
}
