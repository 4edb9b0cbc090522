namespace System;

// Trimming spans and memories of any element type.
public static partial class MemoryExtensions
{
    public static Span<T> Trim<T>(this Span<T> span, T trimElement) =>
        span.Slice(SpanSearch.Trim(span, new(in trimElement), start: true, end: true, out int length), length);

    public static Span<T> Trim<T>(this Span<T> span, ReadOnlySpan<T> trimElements) =>
        span.Slice(SpanSearch.Trim(span, trimElements, start: true, end: true, out int length), length);

    public static Span<T> TrimStart<T>(this Span<T> span, T trimElement) =>
        span.Slice(SpanSearch.Trim(span, new(in trimElement), start: true, end: false, out int length), length);

    public static Span<T> TrimStart<T>(this Span<T> span, ReadOnlySpan<T> trimElements) =>
        span.Slice(SpanSearch.Trim(span, trimElements, start: true, end: false, out int length), length);

    public static Span<T> TrimEnd<T>(this Span<T> span, T trimElement) =>
        span.Slice(SpanSearch.Trim(span, new(in trimElement), start: false, end: true, out int length), length);

    public static Span<T> TrimEnd<T>(this Span<T> span, ReadOnlySpan<T> trimElements) =>
        span.Slice(SpanSearch.Trim(span, trimElements, start: false, end: true, out int length), length);

    public static ReadOnlySpan<T> Trim<T>(this ReadOnlySpan<T> span, T trimElement) =>
        span.Slice(SpanSearch.Trim(span, new(in trimElement), start: true, end: true, out int length), length);

    public static ReadOnlySpan<T> Trim<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> trimElements) =>
        span.Slice(SpanSearch.Trim(span, trimElements, start: true, end: true, out int length), length);

    public static ReadOnlySpan<T> TrimStart<T>(this ReadOnlySpan<T> span, T trimElement) =>
        span.Slice(SpanSearch.Trim(span, new(in trimElement), start: true, end: false, out int length), length);

    public static ReadOnlySpan<T> TrimStart<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> trimElements) =>
        span.Slice(SpanSearch.Trim(span, trimElements, start: true, end: false, out int length), length);

    public static ReadOnlySpan<T> TrimEnd<T>(this ReadOnlySpan<T> span, T trimElement) =>
        span.Slice(SpanSearch.Trim(span, new(in trimElement), start: false, end: true, out int length), length);

    public static ReadOnlySpan<T> TrimEnd<T>(this ReadOnlySpan<T> span, ReadOnlySpan<T> trimElements) =>
        span.Slice(SpanSearch.Trim(span, trimElements, start: false, end: true, out int length), length);

    public static Memory<T> Trim<T>(this Memory<T> memory, T trimElement) =>
        memory.Slice(SpanSearch.Trim(memory.Span, new(in trimElement), start: true, end: true, out int length), length);

    public static Memory<T> Trim<T>(this Memory<T> memory, ReadOnlySpan<T> trimElements) =>
        memory.Slice(SpanSearch.Trim(memory.Span, trimElements, start: true, end: true, out int length), length);

    public static Memory<T> TrimStart<T>(this Memory<T> memory, T trimElement) =>
        memory.Slice(SpanSearch.Trim(memory.Span, new(in trimElement), start: true, end: false, out int length), length);

    public static Memory<T> TrimStart<T>(this Memory<T> memory, ReadOnlySpan<T> trimElements) =>
        memory.Slice(SpanSearch.Trim(memory.Span, trimElements, start: true, end: false, out int length), length);

    public static Memory<T> TrimEnd<T>(this Memory<T> memory, T trimElement) =>
        memory.Slice(SpanSearch.Trim(memory.Span, new(in trimElement), start: false, end: true, out int length), length);

    public static Memory<T> TrimEnd<T>(this Memory<T> memory, ReadOnlySpan<T> trimElements) =>
        memory.Slice(SpanSearch.Trim(memory.Span, trimElements, start: false, end: true, out int length), length);

    public static ReadOnlyMemory<T> Trim<T>(this ReadOnlyMemory<T> memory, T trimElement) =>
        memory.Slice(SpanSearch.Trim(memory.Span, new(in trimElement), start: true, end: true, out int length), length);

    public static ReadOnlyMemory<T> Trim<T>(this ReadOnlyMemory<T> memory, ReadOnlySpan<T> trimElements) =>
        memory.Slice(SpanSearch.Trim(memory.Span, trimElements, start: true, end: true, out int length), length);

    public static ReadOnlyMemory<T> TrimStart<T>(this ReadOnlyMemory<T> memory, T trimElement) =>
        memory.Slice(SpanSearch.Trim(memory.Span, new(in trimElement), start: true, end: false, out int length), length);

    public static ReadOnlyMemory<T> TrimStart<T>(this ReadOnlyMemory<T> memory, ReadOnlySpan<T> trimElements) =>
        memory.Slice(SpanSearch.Trim(memory.Span, trimElements, start: true, end: false, out int length), length);

    public static ReadOnlyMemory<T> TrimEnd<T>(this ReadOnlyMemory<T> memory, T trimElement) =>
        memory.Slice(SpanSearch.Trim(memory.Span, new(in trimElement), start: false, end: true, out int length), length);

    public static ReadOnlyMemory<T> TrimEnd<T>(this ReadOnlyMemory<T> memory, ReadOnlySpan<T> trimElements) =>
        memory.Slice(SpanSearch.Trim(memory.Span, trimElements, start: false, end: true, out int length), length);
}
