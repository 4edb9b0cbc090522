using System.Text;

namespace System;

// For the methods in MemoryExtensions.Trimming.cs.in.
public static partial class MemoryExtensions
{
    private static Span<char> Writable(ReadOnlySpan<char> span) => new(ref span.First, span.Length);

    /// <summary>The start and length of what trimming white space leaves.</summary>
    private static int Kept(ReadOnlySpan<char> span, TextEnds ends, out int length)
    {
        ReadOnlySpan<char> kept = Trimming.WhiteSpace(span, ends);
        length = kept.Length;
        return Trimming.OffsetOf(kept, span);
    }
}
