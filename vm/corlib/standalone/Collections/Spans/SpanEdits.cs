using System.Collections.Generic;
using static System.Intrinsics;

namespace System;

/// <summary>Rearranges the elements of spans.</summary>
internal static class SpanEdits
{
    public static void Reverse<T>(Span<T> span)
    {
        ref T first = ref span.First;
        for (int low = 0, high = span.Length - 1; low < high; low++, high--)
        {
            Swap(ref Add(ref first, low), ref Add(ref first, high));
        }
    }

    public static void Swap<T>(ref T left, ref T right)
    {
        T held = left;
        left = right;
        right = held;
    }

    public static void Replace<T>(Span<T> span, T oldValue, T newValue, IEqualityComparer<T> comparer)
    {
        for (int at; (at = SpanSearch.IndexOf(span, oldValue, comparer)) >= 0; span = span.Slice(at + 1))
        {
            span[at] = newValue;
        }
    }

    public static void Replace<T>(
        ReadOnlySpan<T> source, Span<T> destination, T oldValue, T newValue, IEqualityComparer<T> comparer)
    {
        if (source.Length <= destination.Length && Overlap(source, destination, out nint bytes) && bytes != 0)
        {
            throw new ArgumentException("This operation is invalid on overlapping buffers.");
        }
        source.CopyTo(destination);
        Replace(destination.Slice(0, source.Length), oldValue, newValue, comparer);
    }

    /// <summary>Also gives the distance from the start of the first span to that of the second.</summary>
    public static bool Overlap<T>(ReadOnlySpan<T> first, ReadOnlySpan<T> second, out nint bytes)
    {
        bytes = Distance(ref first.First, ref second.First);
        return first.Length != 0 && second.Length != 0 &&
            bytes < (nint)first.Length * SizeOf<T>() && -bytes < (nint)second.Length * SizeOf<T>();
    }

    public static bool OverlapByElements<T>(ReadOnlySpan<T> first, ReadOnlySpan<T> second, out int offset)
    {
        offset = 0;
        if (!Overlap(first, second, out nint bytes)) return false;
        if (bytes % SizeOf<T>() != 0) throw new ArgumentException("Overlapping spans have mismatching alignment.");
        offset = (int)(bytes / SizeOf<T>());
        return true;
    }
}
