using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System;

/// <summary>Marks the types that may be the rest of a long tuple.</summary>
internal interface IClassTuple;

/// <summary>Marks the types that may be the rest of a long value tuple.</summary>
internal interface IValueTuple;

/// <summary>What tuples of every length do alike, on their boxed items.</summary>
internal static class TupleParts
{
    public static string Describe(ITuple tuple)
    {
        string text = "(";
        for (int i = 0; i < tuple.Length; i++) text += (i == 0 ? "" : ", ") + tuple[i]?.ToString();
        return text + ")";
    }

    public static bool Equal(IStructuralEquatable tuple, object other) =>
        tuple.Equals(other, EqualityComparer<object>.Default);

    public static bool Equal(object[] left, object[] right, IEqualityComparer comparer)
    {
        int i = 0;
        while (i < left.Length && comparer.Equals(left[i], right[i])) i++;
        return i == left.Length;
    }

    public static int Compare(object[] left, object[] right, IComparer comparer)
    {
        int order = 0;
        for (int i = 0; order == 0 && i < left.Length; i++) order = comparer.Compare(left[i], right[i]);
        return order;
    }

    /// <summary>The hash of a value tuple.</summary>
    public static int MixHashes(object[] parts, IEqualityComparer comparer)
    {
        if (parts.Length == 1) return comparer.GetHashCode(parts[0]);
        var hash = new HashCode();
        foreach (object part in parts) hash.Add(comparer.GetHashCode(part));
        return hash.ToHashCode();
    }

    /// <summary>The hash of a <c>Tuple</c>, which on .NET is the same on every run. Only eight items count.</summary>
    public static int FoldHashes(ITuple tuple, IEqualityComparer comparer)
    {
        comparer ??= EqualityComparer<object>.Default;
        int length = tuple.Length;
        while (length >= 15) length -= 7;
        int start = tuple.Length - length;
        if (length <= 7) return Fold(tuple, start, length, comparer);
        int rest = length - 7;
        return FoldWithRest(tuple, start + rest - 1, 8 - rest, Fold(tuple, start + 7, rest, comparer), comparer);
    }

    public static Exception WrongType(object tuple) =>
        new ArgumentException("Argument must be of type " + tuple.GetType().ToString() + ".", "other");

    public static Exception BadRest(string kind, string type) =>
        new ArgumentException("The last element of an eight element " + kind + " must be a " + type + ".");

    private static int Fold(ITuple tuple, int start, int count, IEqualityComparer comparer) =>
        FoldWithRest(tuple, start, count - 1, comparer.GetHashCode(tuple[start + count - 1]), comparer);

    /// <summary>Joins the hashes of <paramref name="count"/> items and one more as a tree, full on the left.</summary>
    private static int FoldWithRest(ITuple tuple, int start, int count, int last, IEqualityComparer comparer)
    {
        if (count == 0) return last;
        int left = count >= 4 ? 4 : count >= 2 ? 2 : 1;
        return (Fold(tuple, start, left, comparer) * 33) ^ FoldWithRest(
            tuple, start + left, count - left, last, comparer);
    }
}
