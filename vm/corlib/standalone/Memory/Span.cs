using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

// The rest is in Spans.cs.in.
public readonly ref partial struct Span<T>
{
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

    public void Clear() => SpanMemory.Clear(ref _reference.Value, _length);

    public void Fill(T value) => SpanMemory.Fill(ref _reference.Value, _length, value);

    public void CopyTo(Span<T> destination)
    {
        if ((uint)_length > (uint)destination._length) SpanErrors.ThrowDestinationTooShort();
        SpanMemory.Copy(ref destination._reference.Value, ref _reference.Value, _length);
    }

    public bool TryCopyTo(Span<T> destination) => ((ReadOnlySpan<T>)this).TryCopyTo(destination);

    public T[] ToArray() => ((ReadOnlySpan<T>)this).ToArray();

    public override string ToString() => ((ReadOnlySpan<T>)this).Describe("Span");

    public static implicit operator ReadOnlySpan<T>(Span<T> span) => new(ref span._reference.Value, span._length);
}
