using System.Collections;
using System.Collections.Generic;

namespace System;

/// <summary>The algorithms of <see cref="Array"/> on boxed elements, for arrays with any lower bound.</summary>
internal static class UntypedArrays
{
    public static int Start(Array array) =>
        array == null ? throw CollectionErrors.Null("array") : array.GetLowerBound(0);

    public static int IndexOf(Array array, object value, int startIndex, int count)
    {
        int start = Start(array);
        CheckRank(array);
        TypedArrays.CheckForwardRange(array.Length, startIndex - start, count);
        for (int i = 0; i < count; i++)
        {
            if (Matches(array.GetValue(startIndex + i), value)) return startIndex + i;
        }
        return start - 1;
    }

    public static int LastIndexOf(Array array, object value, int startIndex, int count)
    {
        int start = Start(array);
        if (array.Length == 0) return start - 1;
        TypedArrays.CheckBackwardRange(array.Length, startIndex - start, Math.Min(count, 0));
        if (count > startIndex - start + 1)
        {
            throw new ArgumentOutOfRangeException("endIndex", "endIndex cannot be greater than startIndex.");
        }
        CheckRank(array);
        for (int i = 0; i < count; i++)
        {
            if (Matches(array.GetValue(startIndex - i), value)) return startIndex - i;
        }
        return start - 1;
    }

    public static int BinarySearch(Array array, int index, int length, object value, IComparer comparer)
    {
        CheckRange(array, index, length);
        comparer ??= Comparer.Default;
        try
        {
            for (int low = index, high = index + length - 1; ;)
            {
                if (low > high) return ~low;
                int middle = low + ((high - low) >> 1);
                int order = comparer.Compare(array.GetValue(middle), value);
                if (order == 0) return middle;
                if (order < 0) low = middle + 1;
                else high = middle - 1;
            }
        }
        catch (Exception cause)
        {
            throw CollectionErrors.ComparisonFailed(cause);
        }
    }

    public static void Reverse(Array array, int index, int length)
    {
        CheckRange(array, index, length);
        for (int low = index, high = index + length - 1; low < high; low++, high--)
        {
            object held = array.GetValue(low);
            array.SetValue(array.GetValue(high), low);
            array.SetValue(held, high);
        }
    }

    public static void Sort(Array keys, Array items, int index, int length, IComparer comparer)
    {
        ArgumentNullException.ThrowIfNull(keys);
        CheckRank(keys);
        if (items != null)
        {
            CheckRank(items);
            if (Start(items) != Start(keys)) throw new ArgumentException("The arrays' lower bounds must be identical.");
        }
        CheckRange(keys, index, length);
        if (items != null) CheckRange(items, index, length);

        object[] boxedKeys = Box(keys, index, length);
        object[] boxedItems = Box(items ?? keys, index, length);
        comparer ??= Comparer.Default;
        Sorting.Run<object, object, ComparisonOrder<object>>(boxedKeys, boxedItems, new(comparer.Compare), comparer);
        for (int i = 0; i < length; i++)
        {
            keys.SetValue(boxedKeys[i], index + i);
            items?.SetValue(boxedItems[i], index + i);
        }
    }

    private static object[] Box(Array array, int index, int length)
    {
        var boxes = new object[length];
        for (int i = 0; i < length; i++) boxes[i] = array.GetValue(index + i);
        return boxes;
    }

    private static bool Matches(object item, object value) => DefaultEquality.Equal(item, value);

    private static void CheckRange(Array array, int index, int length)
    {
        int start = Start(array);
        CollectionErrors.CheckRange(array.Length, index < start ? -1 : index - start, length, nameof(length));
        CheckRank(array);
    }

    private static void CheckRank(Array array)
    {
        if (array.Rank != 1) throw new RankException("Only single dimension arrays are supported here.");
    }
}
