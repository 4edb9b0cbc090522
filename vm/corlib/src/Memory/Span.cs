using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

public readonly ref struct Span<T>
{
    private readonly ByReference<T> _reference;
    private readonly int _length;

    /// <summary>Unchecked.</summary>
    internal Span(ref T first, int length)
    {
        _reference = new ByReference<T>(ref first);
        _length = length;
    }

    public Span(ref T reference)
    {
        _reference = new ByReference<T>(ref reference);
        _length = 1;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span(T[] array)
    {
        if (array == null)
        {
            this = default;
            return;
        }
        SpanErrors.RequireExactType(array);
        _reference = new ByReference<T>(ref MemoryMarshal.GetArrayDataReference(array));
        _length = array.Length;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span(T[] array, int start, int length) => this = new Span<T>(array).Slice(start, length);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public unsafe Span(void* pointer, int length)
    {
        SpanErrors.RequireNoReferences<T>();
        if (length < 0) SpanErrors.ThrowOutOfRange();
        _reference = new ByReference<T>(ref Intrinsics.ToRef<T>(pointer));
        _length = length;
    }

    public static Span<T> Empty => default;

    public int Length => _length;

    public bool IsEmpty => _length == 0;

    internal ref T First => ref _reference.Value;

    public ref T this[int index] => ref Intrinsics.ElementAt(ref _reference.Value, _length, index);

    public ref T GetPinnableReference() => ref _length == 0 ? ref Unsafe.NullRef<T>() : ref _reference.Value;

    public Span<T> Slice(int start)
    {
        if ((uint)start > (uint)_length) SpanErrors.ThrowOutOfRange();
        return new Span<T>(ref Intrinsics.Add(ref _reference.Value, start), _length - start);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Span<T> Slice(int start, int length)
    {
        if ((ulong)(uint)start + (uint)length > (uint)_length) SpanErrors.ThrowOutOfRange();
        return new Span<T>(ref Intrinsics.Add(ref _reference.Value, start), length);
    }

    public void Clear() => SpanMemory.Clear(ref _reference.Value, _length);

    public void Fill(T value) => SpanMemory.Fill(ref _reference.Value, _length, value);

    public void CopyTo(Span<T> destination)
    {
        if ((uint)_length > (uint)destination._length) SpanErrors.ThrowDestinationTooShort();
        SpanMemory.Copy(ref destination._reference.Value, ref _reference.Value, _length);
    }

    public bool TryCopyTo(Span<T> destination) => ((ReadOnlySpan<T>)this).TryCopyTo(destination);

    public T[] ToArray() => ((ReadOnlySpan<T>)this).ToArray();

    public Enumerator GetEnumerator() => new(this);

    public override string ToString() => ((ReadOnlySpan<T>)this).Describe("Span");

    public override bool Equals(object obj) => throw SpanErrors.NoEquals();

    public override int GetHashCode() => throw SpanErrors.NoHashCode();

    public static bool operator ==(Span<T> left, Span<T> right) =>
        left._length == right._length && Intrinsics.Same(ref left.First, ref right.First);

    public static bool operator !=(Span<T> left, Span<T> right) => !(left == right);

    public static implicit operator Span<T>(T[] array) => new(array);

    public static implicit operator Span<T>(ArraySegment<T> segment) => new(segment.Array, segment.Offset, segment.Count);

    public static implicit operator ReadOnlySpan<T>(Span<T> span) => new(ref span._reference.Value, span._length);

    public ref struct Enumerator : IEnumerator<T>
    {
        private readonly Span<T> _span;
        private int _index;

        internal Enumerator(Span<T> span)
        {
            _span = span;
            _index = -1;
        }

        public ref T Current => ref _span[_index];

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
