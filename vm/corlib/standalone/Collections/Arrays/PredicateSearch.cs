using System.Collections.Generic;

namespace System;

/// <summary>The <c>Find</c> family of arrays and lists, over the first <c>size</c> elements of an array.</summary>
internal static class PredicateSearch
{
    public static T ItemAt<T>(T[] array, int found) => found < 0 ? default : array[found];

    public static int FindIndex<T>(T[] array, int size, int startIndex, int count, Predicate<T> match)
    {
        TypedArrays.CheckForwardRange(size, startIndex, count);
        ArgumentNullException.ThrowIfNull(match);
        for (int i = startIndex, end = startIndex + count; i < end; i++)
        {
            if (match(array[i])) return i;
        }
        return -1;
    }

    public static int FindLastIndex<T>(T[] array, int size, int startIndex, int count, Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match);
        TypedArrays.CheckBackwardRange(size, startIndex, count);
        for (int i = startIndex, end = startIndex - count; i > end; i--)
        {
            if (match(array[i])) return i;
        }
        return -1;
    }

    public static List<T> FindAll<T>(T[] array, int size, Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match);
        var found = new List<T>();
        for (int i = 0; i < size; i++)
        {
            if (match(array[i])) found.Add(array[i]);
        }
        return found;
    }

    public static bool TrueForAll<T>(T[] array, int size, Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match);
        int i = 0;
        while (i < size && match(array[i])) i++;
        return i == size;
    }
}
