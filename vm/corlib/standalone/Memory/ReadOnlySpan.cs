using System.Runtime.InteropServices;

namespace System;

// The rest is in Spans.cs.in.
public readonly ref partial struct ReadOnlySpan<T>
{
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

    public static ReadOnlySpan<T> CastUp<TDerived>(ReadOnlySpan<TDerived> items) where TDerived : class, T =>
        new(ref Intrinsics.As<TDerived, T>(ref items.First), items._length);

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

    public override string ToString() => Describe("ReadOnlySpan");

    /// <summary>Characters print as text; anything else as its container's type and length.</summary>
    internal string Describe(string container) => Intrinsics.IsExactly<T, char>()
        ? new string(new ReadOnlySpan<char>(ref Intrinsics.As<T, char>(ref First), _length))
        : "System." + container + "<" + typeof(T).Name + ">[" + _length + "]";
}
