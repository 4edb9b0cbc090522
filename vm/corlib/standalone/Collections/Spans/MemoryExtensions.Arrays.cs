namespace System;

// Spans and memories over arrays and their segments.
public static partial class MemoryExtensions
{
    public static Span<T> AsSpan<T>(this T[] array) => new(array);

    public static Span<T> AsSpan<T>(this T[] array, int start) => new Span<T>(array).Slice(start);

    public static Span<T> AsSpan<T>(this T[] array, int start, int length) => new(array, start, length);

    public static Span<T> AsSpan<T>(this T[] array, Index startIndex) =>
        array.AsSpan(TypedArrays.Offset(array, startIndex));

    public static Span<T> AsSpan<T>(this T[] array, Range range) =>
        new(array, TypedArrays.Offset(array, range, out int length), length);

    public static Memory<T> AsMemory<T>(this T[] array) => new(array);

    public static Memory<T> AsMemory<T>(this T[] array, int start) => new(array, start, (array?.Length ?? 0) - start);

    public static Memory<T> AsMemory<T>(this T[] array, int start, int length) => new(array, start, length);

    public static Memory<T> AsMemory<T>(this T[] array, Index startIndex) =>
        array.AsMemory(TypedArrays.Offset(array, startIndex));

    public static Memory<T> AsMemory<T>(this T[] array, Range range) =>
        new(array, TypedArrays.Offset(array, range, out int length), length);

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment) => new(segment.Array, segment.Offset, segment.Count);

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start) =>
        segment.AsSpan(start, segment.Count - start);

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, int start, int length) =>
        new(segment.Array, segment.OffsetOf(start, length), length);

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, Index startIndex) =>
        segment.AsSpan(startIndex.GetOffset(segment.Count));

    public static Span<T> AsSpan<T>(this ArraySegment<T> segment, Range range)
    {
        (int start, int length) = range.GetOffsetAndLength(segment.Count);
        return segment.AsSpan(start, length);
    }

    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment) =>
        new(segment.Array, segment.Offset, segment.Count);

    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment, int start) =>
        segment.AsMemory(start, segment.Count - start);

    public static Memory<T> AsMemory<T>(this ArraySegment<T> segment, int start, int length) =>
        new(segment.Array, segment.OffsetOf(start, length), length);

    public static void CopyTo<T>(this T[] source, Span<T> destination) =>
        new ReadOnlySpan<T>(source).CopyTo(destination);

    public static void CopyTo<T>(this T[] source, Memory<T> destination) => source.CopyTo(destination.Span);
}
