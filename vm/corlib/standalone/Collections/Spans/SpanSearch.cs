using System.Collections.Generic;
using static System.Collections.Generic.DefaultEquality;
using static System.Intrinsics;

namespace System;

/// <summary>
/// Searches and comparisons by equality. A null comparer is the default one, and then the machine does the work on
/// elements that are equal when their bytes are.
/// </summary>
internal static class SpanSearch
{
    public static int IndexOf<T>(ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer)
    {
        if (IsBitwiseEquatable<T>() && comparer == null) return FindBytes(span, ref value, 1, last: false);
        for (int i = 0; i < span.Length; i++)
        {
            if (Equal(span[i], value, comparer)) return i;
        }
        return -1;
    }

    public static int LastIndexOf<T>(ReadOnlySpan<T> span, T value, IEqualityComparer<T> comparer)
    {
        if (IsBitwiseEquatable<T>() && comparer == null) return FindBytes(span, ref value, 1, last: true);
        int i = span.Length - 1;
        while (i >= 0 && !Equal(span[i], value, comparer)) i--;
        return i;
    }

    public static int FindRun<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> run, IEqualityComparer<T> comparer, bool last)
    {
        if (run.Length == 0) return last ? span.Length : 0;
        if (IsBitwiseEquatable<T>() && comparer == null) return FindBytes(span, ref run.First, run.Length, last);
        int final = span.Length - run.Length;
        for (int tried = 0; tried <= final; tried++)
        {
            int start = last ? final - tried : tried;
            if (CommonPrefix(span.Slice(start), run, comparer) == run.Length) return start;
        }
        return -1;
    }

    /// <summary>The first element that is among <paramref name="values"/>, or with <c>except</c> is not.</summary>
    public static int FindAny<T>(
        ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer, bool except)
    {
        if (IsBitwiseEquatable<T>() && comparer == null && !except && values.Length < span.Length)
        {
            return FindEarliest(span, values);
        }
        for (int i = 0; i < span.Length; i++)
        {
            if (IsAmong(span[i], values, comparer) != except) return i;
        }
        return -1;
    }

    public static int FindLastAny<T>(
        ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer, bool except)
    {
        int i = span.Length - 1;
        while (i >= 0 && IsAmong(span[i], values, comparer) == except) i--;
        return i;
    }

    public static int FindInRange<T>(ReadOnlySpan<T> span, T lowInclusive, T highInclusive, bool except, bool last)
    {
        if (IsNull(lowInclusive)) throw new ArgumentNullException(nameof(lowInclusive));
        if (IsNull(highInclusive)) throw new ArgumentNullException(nameof(highInclusive));
        // A range of integers that ends before it starts wraps round.
        bool wraps = IsBitwiseEquatable<T>() && DefaultOrder.Greater(lowInclusive, highInclusive);
        for (int tried = 0; tried < span.Length; tried++)
        {
            int i = last ? span.Length - 1 - tried : tried;
            bool below = DefaultOrder.Compare(lowInclusive, span[i]) > 0;
            bool above = DefaultOrder.Compare(highInclusive, span[i]) < 0;
            if ((wraps ? below && above : below || above) == except) return i;
        }
        return -1;
    }

    public static int CommonPrefix<T>(ReadOnlySpan<T> left, ReadOnlySpan<T> right, IEqualityComparer<T> comparer)
    {
        int length = left.Length < right.Length ? left.Length : right.Length;
        if (IsBitwiseEquatable<T>() && comparer == null && length != 0)
        {
            nuint bytes = (nuint)length * (nuint)SizeOf<T>();
            nint offset = Host.Mismatch(ref As<T, byte>(ref left.First), ref As<T, byte>(ref right.First), bytes);
            return (int)(offset / SizeOf<T>());
        }
        int i = 0;
        while (i < length && Equal(left[i], right[i], comparer)) i++;
        return i;
    }

    public static bool AreEqual<T>(ReadOnlySpan<T> left, ReadOnlySpan<T> right, IEqualityComparer<T> comparer) =>
        left.Length == right.Length && CommonPrefix(left, right, comparer) == left.Length;

    public static bool StartsWith<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> run, IEqualityComparer<T> comparer) =>
        run.Length <= span.Length && CommonPrefix(span, run, comparer) == run.Length;

    public static bool EndsWith<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> run, IEqualityComparer<T> comparer) =>
        run.Length <= span.Length && CommonPrefix(span.Slice(span.Length - run.Length), run, comparer) == run.Length;

    public static int CompareRuns<T>(ReadOnlySpan<T> left, ReadOnlySpan<T> right, IComparer<T> comparer)
    {
        int i = IsBitwiseEquatable<T>() && comparer == null ? CommonPrefix(left, right, null) : 0;
        for (; i < left.Length && i < right.Length; i++)
        {
            int order = DefaultOrder.Compare(left[i], right[i], comparer);
            if (order != 0) return order;
        }
        bool subtracts = comparer == null && (IsExactly<T, byte>() || IsExactly<T, char>());
        return subtracts ? left.Length - right.Length : left.Length.CompareTo(right.Length);
    }

    public static int CountAny<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> values, IEqualityComparer<T> comparer)
    {
        int count = 0;
        foreach (T item in span)
        {
            if (IsAmong(item, values, comparer)) count++;
        }
        return count;
    }

    /// <summary>Counts occurrences that do not overlap.</summary>
    public static int CountRuns<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> run, IEqualityComparer<T> comparer)
    {
        if (run.Length == 0) return 0;
        int count = 0;
        for (int at; (at = FindRun(span, run, comparer, last: false)) >= 0; count++) span = span.Slice(at + run.Length);
        return count;
    }

    /// <summary>The bounds of what is left when <paramref name="values"/> are trimmed from the given ends.</summary>
    public static int Trim<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> values, bool start, bool end, out int length)
    {
        int first = start ? FindAny(span, values, null, except: true) : 0;
        if (first < 0) first = span.Length;
        length = end ? FindLastAny(span.Slice(first), values, null, except: true) + 1 : span.Length - first;
        return first;
    }

    private static bool IsAmong<T>(T item, ReadOnlySpan<T> values, IEqualityComparer<T> comparer) =>
        values.Length == 1 ? Equal(item, values.First, comparer) : IndexOf(values, item, comparer) >= 0;

    /// <summary>
    /// One search by the machine for each value, in windows that double, so that a value which is absent does not
    /// cost a pass over the whole span when another one comes early.
    /// </summary>
    private static int FindEarliest<T>(ReadOnlySpan<T> span, ReadOnlySpan<T> values)
    {
        for (int start = 0; start < span.Length;)
        {
            int size = (int)Math.Min(start + 256L, span.Length - start);
            int earliest = size;
            foreach (T value in values)
            {
                int at = IndexOf(span.Slice(start, earliest), value, null);
                if (at >= 0) earliest = at;
            }
            if (earliest < size) return start + earliest;
            start += size;
        }
        return -1;
    }

    private static int FindBytes<T>(ReadOnlySpan<T> span, ref T wanted, int count, bool last) => span.Length < count
        ? -1
        : Host.Find(
            ref As<T, byte>(ref span.First), span.Length, ref As<T, byte>(ref wanted), count, SizeOf<T>(), last);
}
