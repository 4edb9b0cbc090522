using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Runtime.InteropServices;

namespace System;

/// <summary>The generic algorithms of <see cref="Array"/>, with their argument checks.</summary>
internal static class TypedArrays
{
    public static int Length<T>(T[] array) => array == null ? throw CollectionErrors.Null("array") : array.Length;

    /// <summary>Checks neither the range nor the element type: the span is for reading and rearranging.</summary>
    public static Span<T> Part<T>(T[] array, int index, int length) =>
        MemoryMarshal.CreateSpan(ref Intrinsics.Add(ref MemoryMarshal.GetArrayDataReference(array), index), length);

    /// <summary>A null array has only its start.</summary>
    public static int Offset<T>(T[] array, Index index) =>
        array == null && index.Equals(Index.Start) ? 0 : index.GetOffset(Length(array));

    public static int Offset<T>(T[] array, Range range, out int length)
    {
        bool isStart = array == null && range.Start.Equals(Index.Start) && range.End.Equals(Index.Start);
        (int start, length) = range.GetOffsetAndLength(isStart ? 0 : Length(array));
        return start;
    }

    public static ReadOnlyCollection<T> AsReadOnly<T>(T[] array) =>
        Length(array) == 0 ? ReadOnlyCollection<T>.Empty : new(array);

    public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, int size, Converter<TInput, TOutput> converter)
    {
        ArgumentNullException.ThrowIfNull(converter);
        var converted = new TOutput[size];
        for (int i = 0; i < size; i++) converted[i] = converter(array[i]);
        return converted;
    }

    public static void ForEach<T>(T[] array, Action<T> action)
    {
        ArgumentNullException.ThrowIfNull(array);
        ArgumentNullException.ThrowIfNull(action);
        foreach (T item in array) action(item);
    }

    public static void Fill<T>(T[] array, T value, int startIndex, int count)
    {
        CheckForwardRange(Length(array), startIndex, count);
        if (count == 0) return;
        // An ordinary store, which checks the value against the element type of a covariant array.
        array[startIndex] = value;
        Part(array, startIndex, count).Fill(value);
    }

    public static void Reverse<T>(T[] array, int index, int length)
    {
        CollectionErrors.CheckRange(Length(array), index, length, nameof(length));
        SpanEdits.Reverse(Part(array, index, length));
    }

    public static int IndexOf<T>(T[] array, T value, int startIndex, int count)
    {
        CheckForwardRange(Length(array), startIndex, count);
        int at = SpanSearch.IndexOf(Part(array, startIndex, count), value, null);
        return at < 0 ? -1 : startIndex + at;
    }

    public static int LastIndexOf<T>(T[] array, T value, int startIndex, int count)
    {
        if (Length(array) == 0)
        {
            if (startIndex is not (0 or -1)) throw CollectionErrors.IndexNotBelowSize(nameof(startIndex));
            return count == 0 ? -1 : throw CollectionErrors.CountOutOfRange();
        }
        CheckBackwardRange(array.Length, startIndex, count);
        int first = startIndex - count + 1;
        int at = SpanSearch.LastIndexOf(Part(array, first, count), value, null);
        return at < 0 ? -1 : first + at;
    }

    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer)
    {
        CollectionErrors.CheckRange(Length(array), index, length, nameof(length));
        return Sorting.BinarySearch(array, index, length, value, comparer);
    }

    public static void Sort<T>(T[] array, int size, Comparison<T> comparison)
    {
        ArgumentNullException.ThrowIfNull(comparison);
        Sorting.Sort(Part(array, 0, size), comparison);
    }

    public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer)
    {
        CollectionErrors.CheckRange(Length(array), index, length, nameof(length));
        Sorting.Sort(Part(array, index, length), comparer);
    }

    public static void Sort<TKey, TItem>(TKey[] keys, TItem[] items, int index, int length, IComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(keys);
        CollectionErrors.CheckRange(Math.Min(keys.Length, items?.Length ?? keys.Length), index, length, nameof(length));
        if (items == null) Sorting.Sort(Part(keys, index, length), comparer);
        else Sorting.Sort(Part(keys, index, length), Part(items, index, length), comparer);
    }

    public static void CheckForwardRange(int size, int startIndex, int count)
    {
        if ((uint)startIndex > (uint)size) throw CollectionErrors.IndexAboveSize(nameof(startIndex));
        if ((uint)count > (uint)(size - startIndex)) throw CollectionErrors.CountOutOfRange();
    }

    public static void CheckBackwardRange(int size, int startIndex, int count)
    {
        if (size == 0 ? startIndex != -1 : (uint)startIndex >= (uint)size)
        {
            throw CollectionErrors.IndexNotBelowSize(nameof(startIndex));
        }
        if ((uint)count > (uint)(startIndex + 1)) throw CollectionErrors.CountOutOfRange();
    }
}
