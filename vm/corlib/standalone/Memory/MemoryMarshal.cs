using System.Buffers;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

public static class MemoryMarshal
{
    // References and spans

    public static ref T GetArrayDataReference<T>(T[] array) =>
        ref Intrinsics.As<byte, T>(ref Intrinsics.Elements(array));

    public static ref byte GetArrayDataReference(Array array) => ref array.FirstByte;

    public static ref T GetReference<T>(Span<T> span) => ref span.First;

    public static ref T GetReference<T>(ReadOnlySpan<T> span) => ref span.First;

    public static Span<T> CreateSpan<T>(scoped ref T reference, int length) =>
        new(ref Intrinsics.Mutable(in reference), length);

    public static ReadOnlySpan<T> CreateReadOnlySpan<T>(scoped ref readonly T reference, int length) =>
        new(ref Intrinsics.Mutable(in reference), length);

    public static unsafe ReadOnlySpan<char> CreateReadOnlySpanFromNullTerminated(char* value)
    {
        if (value == null) return default;
        ref char first = ref Intrinsics.ToRef<char>(value);
        int length = 0;
        while (Intrinsics.Add(ref first, length) != 0) length++;
        return new ReadOnlySpan<char>(ref first, length);
    }

    public static unsafe ReadOnlySpan<byte> CreateReadOnlySpanFromNullTerminated(byte* value)
    {
        if (value == null) return default;
        ref byte first = ref Intrinsics.ToRef<byte>(value);
        int length = 0;
        while (Intrinsics.Add(ref first, length) != 0) length++;
        return new ReadOnlySpan<byte>(ref first, length);
    }

    // Reinterpreting

    public static Span<byte> AsBytes<T>(Span<T> span) where T : struct => Cast<T, byte>(span);

    public static ReadOnlySpan<byte> AsBytes<T>(ReadOnlySpan<T> span) where T : struct => Cast<T, byte>(span);

    public static Span<TTo> Cast<TFrom, TTo>(Span<TFrom> span) where TFrom : struct where TTo : struct =>
        new(ref Intrinsics.As<TFrom, TTo>(ref span.First), CastLength<TFrom, TTo>(span.Length));

    public static ReadOnlySpan<TTo> Cast<TFrom, TTo>(ReadOnlySpan<TFrom> span)
        where TFrom : struct where TTo : struct =>
        new(ref Intrinsics.As<TFrom, TTo>(ref span.First), CastLength<TFrom, TTo>(span.Length));

    private static int CastLength<TFrom, TTo>(int length)
    {
        SpanErrors.RequireNoReferences<TFrom>();
        SpanErrors.RequireNoReferences<TTo>();
        return checked((int)(SpanMemory.ByteCount<TFrom>(length) / (nuint)Intrinsics.SizeOf<TTo>()));
    }

    public static ref T AsRef<T>(Span<byte> span) where T : struct => ref StartAs<T>(ref span.First, span.Length);

    public static ref readonly T AsRef<T>(ReadOnlySpan<byte> span) where T : struct =>
        ref StartAs<T>(ref span.First, span.Length);

    public static T Read<T>(ReadOnlySpan<byte> source) where T : struct => StartAs<T>(ref source.First, source.Length);

    public static void Write<T>(Span<byte> destination, in T value) where T : struct => AsRef<T>(destination) = value;

    public static bool TryRead<T>(ReadOnlySpan<byte> source, out T value) where T : struct
    {
        bool fits = Fits<T>(source.Length);
        value = fits ? Intrinsics.As<byte, T>(ref source.First) : default;
        return fits;
    }

    public static bool TryWrite<T>(Span<byte> destination, in T value) where T : struct
    {
        if (!Fits<T>(destination.Length)) return false;
        Intrinsics.As<byte, T>(ref destination.First) = value;
        return true;
    }

    private static ref T StartAs<T>(ref byte first, int length)
    {
        if (!Fits<T>(length)) SpanErrors.ThrowBadLength();
        return ref Intrinsics.As<byte, T>(ref first);
    }

    private static bool Fits<T>(int length)
    {
        SpanErrors.RequireNoReferences<T>();
        return Intrinsics.SizeOf<T>() <= length;
    }

    // Memories

    public static Memory<T> AsMemory<T>(ReadOnlyMemory<T> memory) => new(memory);

    public static Memory<T> CreateFromPinnedArray<T>(T[] array, int start, int length)
    {
        var checkedRange = new Memory<T>(array, start, length);
        return array == null
            ? checkedRange
            : new Memory<T>(new ReadOnlyMemory<T>((object)array, start | ReadOnlyMemory<T>.PrePinned, length));
    }

    public static bool TryGetArray<T>(ReadOnlyMemory<T> memory, out ArraySegment<T> segment)
    {
        if (memory.Owner is Array array)
        {
            segment = new ArraySegment<T>(Intrinsics.Cast<T[]>(array), memory.Start, memory.Length);
            return true;
        }
        if (memory.Owner is MemoryManager<T> manager && manager.TryGetArray(out ArraySegment<T> whole))
        {
            segment = new ArraySegment<T>(whole.Array, whole.Offset + memory.Start, memory.Length);
            return true;
        }
        segment = memory.IsEmpty ? ArraySegment<T>.Empty : default;
        return memory.IsEmpty;
    }

    public static bool TryGetString(ReadOnlyMemory<char> memory, out string text, out int start, out int length) =>
        TryGetOwner(memory, out text, out start, out length);

    public static bool TryGetMemoryManager<T, TManager>(ReadOnlyMemory<T> memory, out TManager manager)
        where TManager : MemoryManager<T> => TryGetOwner(memory, out manager, out _, out _);

    public static bool TryGetMemoryManager<T, TManager>(
        ReadOnlyMemory<T> memory, out TManager manager, out int start, out int length)
        where TManager : MemoryManager<T> => TryGetOwner(memory, out manager, out start, out length);

    private static bool TryGetOwner<T, TOwner>(
        ReadOnlyMemory<T> memory, out TOwner owner, out int start, out int length)
        where TOwner : class
    {
        owner = memory.Owner as TOwner;
        start = owner == null ? 0 : memory.Start;
        length = owner == null ? 0 : memory.Length;
        return owner != null;
    }

    public static IEnumerable<T> ToEnumerable<T>(ReadOnlyMemory<T> memory)
    {
        if (memory.IsEmpty) return Array.Empty<T>();
        if (TryGetArray(memory, out ArraySegment<T> segment) && segment.Count == segment.Array.Length)
            return segment.Array;
        if (Intrinsics.IsExactly<T, char>()
            && TryGetString(
                Intrinsics.As<ReadOnlyMemory<T>, ReadOnlyMemory<char>>(ref memory), out string text, out _, out _)
            && text.Length == memory.Length)
        {
            return Intrinsics.Cast<IEnumerable<T>>(text);
        }
        return Items(memory);

        static IEnumerable<T> Items(ReadOnlyMemory<T> memory)
        {
            for (int i = 0; i < memory.Length; i++) yield return memory.Span[i];
        }
    }
}
