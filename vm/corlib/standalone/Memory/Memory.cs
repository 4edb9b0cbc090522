using System.Buffers;

namespace System;

public readonly struct Memory<T> : IEquatable<Memory<T>>
{
    private readonly ReadOnlyMemory<T> _view;

    internal Memory(ReadOnlyMemory<T> view) => _view = view;

    public Memory(T[] array) : this(array, 0, array == null ? 0 : array.Length) { }

    public Memory(T[] array, int start, int length)
    {
        if (array != null) SpanErrors.RequireExactType(array);
        _view = new ReadOnlyMemory<T>(array, start, length);
    }

    public static Memory<T> Empty => default;

    public int Length => _view.Length;

    public bool IsEmpty => _view.IsEmpty;

    public Span<T> Span => _view.WritableSpan;

    public Memory<T> Slice(int start) => new(_view.Slice(start));

    public Memory<T> Slice(int start, int length)
    {
        if (!ReadOnlyMemory<T>.Fits(start, length, Length)) SpanErrors.ThrowOutOfRange();
        return new Memory<T>(_view.Slice(start, length));
    }

    public MemoryHandle Pin() => _view.Pin();

    public void CopyTo(Memory<T> destination) => _view.CopyTo(destination);

    public bool TryCopyTo(Memory<T> destination) => _view.TryCopyTo(destination);

    public T[] ToArray() => _view.ToArray();

    public override string ToString() => _view.Describe("Memory");

    public bool Equals(Memory<T> other) => _view.Equals(other._view);

    public override bool Equals(object obj) => _view.Equals(obj);

    public override int GetHashCode() => _view.GetHashCode();

    public static implicit operator Memory<T>(T[] array) => new(array);

    public static implicit operator Memory<T>(ArraySegment<T> segment) =>
        new(segment.Array, segment.Offset, segment.Count);

    public static implicit operator ReadOnlyMemory<T>(Memory<T> memory) => memory._view;
}
