using System.Buffers;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

public readonly struct ReadOnlyMemory<T> : IEquatable<ReadOnlyMemory<T>>
{
    /// <summary>Set in <c>_index</c> when the caller has promised that the array is pinned already.</summary>
    internal const int PrePinned = int.MinValue;

    /// <summary>Null, an array, a string or a <see cref="MemoryManager{T}"/>.</summary>
    private readonly object _object;
    private readonly int _index;
    private readonly int _length;

    /// <summary>Unchecked.</summary>
    internal ReadOnlyMemory(object owner, int start, int length)
    {
        _object = owner;
        _index = start;
        _length = length;
    }

    public ReadOnlyMemory(T[] array) : this((object)array, 0, array == null ? 0 : array.Length) { }

    public ReadOnlyMemory(T[] array, int start, int length) : this((object)array, start, length)
    {
        if (!Fits(start, length, array == null ? 0 : array.Length)) SpanErrors.ThrowOutOfRange();
    }

    public static ReadOnlyMemory<T> Empty => default;

    public int Length => _length;

    public bool IsEmpty => _length == 0;

    internal object Owner => _object;

    internal int Start => _index & ~PrePinned;

    public ReadOnlySpan<T> Span => WritableSpan;

    internal Span<T> WritableSpan => _object != null && Intrinsics.HandleOf(_object) == Intrinsics.Handle<T[]>()
        ? new Span<T>(ref Intrinsics.Add(ref ArrayData, Start), _length)
        : SpanOfOtherOwner();

    [MethodImpl(MethodImplOptions.NoInlining)]
    private Span<T> SpanOfOtherOwner() => _object switch
    {
        null => default,
        MemoryManager<T> manager => manager.GetSpan().Slice(Start, _length),
        _ => new Span<T>(ref FirstInOwner, _length),
    };

    /// <summary>Only for an array or a string.</summary>
    private ref T FirstInOwner => ref Intrinsics.Add(
        ref _object is string text ? ref Intrinsics.As<char, T>(ref text.FirstChar) : ref ArrayData, Start);

    private ref T ArrayData => ref MemoryMarshal.GetArrayDataReference(Intrinsics.Cast<T[]>(_object));

    public ReadOnlyMemory<T> Slice(int start)
    {
        if ((uint)start > (uint)_length) SpanErrors.ThrowBadStart();
        return new ReadOnlyMemory<T>(_object, _index + start, _length - start);
    }

    public ReadOnlyMemory<T> Slice(int start, int length)
    {
        if (!Fits(start, length, _length)) SpanErrors.ThrowBadStart();
        return new ReadOnlyMemory<T>(_object, _index + start, length);
    }

    internal static bool Fits(int start, int length, int available) =>
        (ulong)(uint)start + (uint)length <= (uint)available;

    public unsafe MemoryHandle Pin()
    {
        if (_object == null) return default;
        if (_object is MemoryManager<T> manager) return manager.Pin(Start);

        // The pin comes first: the address means nothing until then.
        GCHandle handle = (_index & PrePinned) != 0 ? default : GCHandle.Alloc(_object, GCHandleType.Pinned);
        return new MemoryHandle(Intrinsics.ToPointer(ref FirstInOwner), handle);
    }

    public void CopyTo(Memory<T> destination) => Span.CopyTo(destination.Span);

    public bool TryCopyTo(Memory<T> destination) => Span.TryCopyTo(destination.Span);

    public T[] ToArray() => Span.ToArray();

    public override string ToString() => Describe("ReadOnlyMemory");

    internal string Describe(string container) =>
        _object is string text ? text.Substring(_index, _length) : Span.Describe(container);

    public bool Equals(ReadOnlyMemory<T> other) =>
        _object == other._object && _index == other._index && _length == other._length;

    public override bool Equals(object obj) =>
        obj is ReadOnlyMemory<T> view ? Equals(view) : obj is Memory<T> memory && Equals(memory);

    public override int GetHashCode() => (RuntimeHelpers.GetHashCode(_object) * 31 + _index) * 31 + _length;

    public static implicit operator ReadOnlyMemory<T>(T[] array) => new(array);

    public static implicit operator ReadOnlyMemory<T>(ArraySegment<T> segment) =>
        new(segment.Array, segment.Offset, segment.Count);
}
