using System.Runtime.CompilerServices;
using static System.Intrinsics;

namespace System;

/// <summary>
/// Musser's introsort, moving each item with its key. It is not stable, and programs print the order in which it
/// leaves equal keys, so the thresholds, the pivot and the sequence of comparisons must stay those of .NET.
/// </summary>
internal static class IntroSort<TKey, TItem, TOrder> where TOrder : struct, ISortOrder<TKey>
{
    private const int LongestInsertionSort = 16;

    public static void Sort(ref TKey keys, ref TItem items, int length, TOrder order)
    {
        int bits = 64 - LeadingZeros((ulong)length);
        Sort(ref keys, ref items, length, order, depthLeft: 2 * bits);
    }

    private static void Sort(ref TKey keys, ref TItem items, int length, TOrder order, int depthLeft)
    {
        while (length > LongestInsertionSort)
        {
            if (depthLeft-- == 0)
            {
                HeapSort(ref keys, ref items, length, order);
                return;
            }
            int above = Partition(ref keys, ref items, length, order) + 1;
            ref TItem itemsAbove = ref IsExactly<TItem, NoItem>() ? ref items : ref Add(ref items, above);
            Sort(ref Add(ref keys, above), ref itemsAbove, length - above, order, depthLeft);
            length = above - 1;
        }
        if (length == 2) OrderTwo(ref keys, ref items, 0, 1, order);
        else if (length == 3) OrderThree(ref keys, ref items, 1, 2, order);
        else InsertionSort(ref keys, ref items, length, order);
    }

    /// <summary>Splits around the median of the first, middle and last keys, and returns where that ends up.</summary>
    private static int Partition(ref TKey keys, ref TItem items, int length, TOrder order)
    {
        int middle = (length - 1) >> 1;
        int parked = length - 2;
        OrderThree(ref keys, ref items, middle, length - 1, order);
        TKey pivot = Add(ref keys, middle);
        Swap(ref keys, ref items, middle, parked);

        int left = 0;
        for (int right = parked; left < right;)
        {
            // An inconsistent CompareTo is tolerated, while an inconsistent comparer runs off the end and is reported.
            if (IsExactly<TOrder, NaturalOrder<TKey>>())
            {
                while (left < parked && order.Greater(pivot, Add(ref keys, ++left))) { }
                while (right > 0 && order.Less(pivot, Add(ref keys, --right))) { }
            }
            else
            {
                while (order.Less(ElementAt(ref keys, length, ++left), pivot)) { }
                while (order.Less(pivot, ElementAt(ref keys, length, --right))) { }
            }
            if (left < right) Swap(ref keys, ref items, left, right);
        }
        Swap(ref keys, ref items, left, parked);
        return left;
    }

    private static void InsertionSort(ref TKey keys, ref TItem items, int length, TOrder order)
    {
        for (int next = 1; next < length; next++)
        {
            TKey key = Add(ref keys, next);
            TItem item = IsExactly<TItem, NoItem>() ? default : Add(ref items, next);
            int before = next - 1;
            for (; before >= 0 && order.Less(key, Add(ref keys, before)); before--)
            {
                Move(ref keys, ref items, before, before + 1);
            }
            Add(ref keys, before + 1) = key;
            if (!IsExactly<TItem, NoItem>()) Add(ref items, before + 1) = item;
        }
    }

    private static void HeapSort(ref TKey keys, ref TItem items, int length, TOrder order)
    {
        for (int root = length / 2 - 1; root >= 0; root--) SiftDown(ref keys, ref items, root, length, order);
        while (--length > 0)
        {
            Swap(ref keys, ref items, 0, length);
            SiftDown(ref keys, ref items, 0, length, order);
        }
    }

    private static void SiftDown(ref TKey keys, ref TItem items, int node, int length, TOrder order)
    {
        while (node < length / 2)
        {
            int child = 2 * node + 1;
            if (child + 1 < length && order.Less(Add(ref keys, child), Add(ref keys, child + 1))) child++;
            if (!order.Less(Add(ref keys, node), Add(ref keys, child))) return;
            Swap(ref keys, ref items, node, child);
            node = child;
        }
    }

    private static void OrderThree(ref TKey keys, ref TItem items, int middle, int last, TOrder order)
    {
        OrderTwo(ref keys, ref items, 0, middle, order);
        OrderTwo(ref keys, ref items, 0, last, order);
        OrderTwo(ref keys, ref items, middle, last, order);
    }

    private static void OrderTwo(ref TKey keys, ref TItem items, int low, int high, TOrder order)
    {
        if (order.Greater(Add(ref keys, low), Add(ref keys, high))) Swap(ref keys, ref items, low, high);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void Swap(ref TKey keys, ref TItem items, int i, int j)
    {
        SpanEdits.Swap(ref Add(ref keys, i), ref Add(ref keys, j));
        if (!IsExactly<TItem, NoItem>()) SpanEdits.Swap(ref Add(ref items, i), ref Add(ref items, j));
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void Move(ref TKey keys, ref TItem items, int from, int to)
    {
        Add(ref keys, to) = Add(ref keys, from);
        if (!IsExactly<TItem, NoItem>()) Add(ref items, to) = Add(ref items, from);
    }
}
