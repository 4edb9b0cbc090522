using System.Text;

namespace System;

public static partial class MemoryExtensions
{
    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span) => Trimming.WhiteSpace(span, TextEnds.Both);
    public static Span<char> Trim(this Span<char> span) => Writable(Trimming.WhiteSpace(span, TextEnds.Both));

    public static Memory<char> Trim(this Memory<char> memory) =>
        memory.Slice(Kept(memory.Span, TextEnds.Both, out int n), n);

    public static ReadOnlyMemory<char> Trim(this ReadOnlyMemory<char> memory) =>
        memory.Slice(Kept(memory.Span, TextEnds.Both, out int n), n);

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, char trimChar) =>
        Trimming.AnyOf(span, new(ref trimChar, 1), TextEnds.Both);

    public static ReadOnlySpan<char> Trim(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        Trimming.AnyOf(span, trimChars, TextEnds.Both);

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span) => Trimming.WhiteSpace(span, TextEnds.Start);
    public static Span<char> TrimStart(this Span<char> span) => Writable(Trimming.WhiteSpace(span, TextEnds.Start));

    public static Memory<char> TrimStart(this Memory<char> memory) =>
        memory.Slice(Kept(memory.Span, TextEnds.Start, out int n), n);

    public static ReadOnlyMemory<char> TrimStart(this ReadOnlyMemory<char> memory) =>
        memory.Slice(Kept(memory.Span, TextEnds.Start, out int n), n);

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, char trimChar) =>
        Trimming.AnyOf(span, new(ref trimChar, 1), TextEnds.Start);

    public static ReadOnlySpan<char> TrimStart(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        Trimming.AnyOf(span, trimChars, TextEnds.Start);

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span) => Trimming.WhiteSpace(span, TextEnds.End);
    public static Span<char> TrimEnd(this Span<char> span) => Writable(Trimming.WhiteSpace(span, TextEnds.End));

    public static Memory<char> TrimEnd(this Memory<char> memory) =>
        memory.Slice(Kept(memory.Span, TextEnds.End, out int n), n);

    public static ReadOnlyMemory<char> TrimEnd(this ReadOnlyMemory<char> memory) =>
        memory.Slice(Kept(memory.Span, TextEnds.End, out int n), n);

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, char trimChar) =>
        Trimming.AnyOf(span, new(ref trimChar, 1), TextEnds.End);

    public static ReadOnlySpan<char> TrimEnd(this ReadOnlySpan<char> span, ReadOnlySpan<char> trimChars) =>
        Trimming.AnyOf(span, trimChars, TextEnds.End);

    private static Span<char> Writable(ReadOnlySpan<char> span) => new(ref span.First, span.Length);

    /// <summary>The start and length of what trimming white space leaves.</summary>
    private static int Kept(ReadOnlySpan<char> span, TextEnds ends, out int length)
    {
        ReadOnlySpan<char> kept = Trimming.WhiteSpace(span, ends);
        length = kept.Length;
        return Trimming.OffsetOf(kept, span);
    }
}
