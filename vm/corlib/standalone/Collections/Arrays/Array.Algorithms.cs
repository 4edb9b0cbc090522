using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace System;

// Every program loads this class, so these members only forward to classes that are loaded on first use.
public abstract partial class Array
{
    public static ReadOnlyCollection<T> AsReadOnly<T>(T[] array) => TypedArrays.AsReadOnly(array);

    public static TOutput[] ConvertAll<TInput, TOutput>(TInput[] array, Converter<TInput, TOutput> converter) =>
        TypedArrays.ConvertAll(array, TypedArrays.Length(array), converter);

    public static void ForEach<T>(T[] array, Action<T> action) => TypedArrays.ForEach(array, action);

    public static void Fill<T>(T[] array, T value) => TypedArrays.Fill(array, value, 0, TypedArrays.Length(array));

    public static void Fill<T>(T[] array, T value, int startIndex, int count) =>
        TypedArrays.Fill(array, value, startIndex, count);

    public static void Reverse<T>(T[] array) => TypedArrays.Reverse(array, 0, TypedArrays.Length(array));

    public static void Reverse<T>(T[] array, int index, int length) => TypedArrays.Reverse(array, index, length);

    public static void Reverse(Array array) => UntypedArrays.Reverse(array, UntypedArrays.Start(array), array.Length);

    public static void Reverse(Array array, int index, int length) => UntypedArrays.Reverse(array, index, length);

    // Searching by predicate

    public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex(array, match) >= 0;

    public static bool TrueForAll<T>(T[] array, Predicate<T> match) =>
        PredicateSearch.TrueForAll(array, TypedArrays.Length(array), match);

    public static T Find<T>(T[] array, Predicate<T> match) => PredicateSearch.ItemAt(array, FindIndex(array, match));

    public static T FindLast<T>(T[] array, Predicate<T> match) =>
        PredicateSearch.ItemAt(array, FindLastIndex(array, match));

    public static T[] FindAll<T>(T[] array, Predicate<T> match) =>
        PredicateSearch.FindAll(array, TypedArrays.Length(array), match).ToArray();

    public static int FindIndex<T>(T[] array, Predicate<T> match) => FindIndex(array, 0, match);

    public static int FindIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
        FindIndex(array, startIndex, TypedArrays.Length(array) - startIndex, match);

    public static int FindIndex<T>(T[] array, int startIndex, int count, Predicate<T> match) =>
        PredicateSearch.FindIndex(array, TypedArrays.Length(array), startIndex, count, match);

    public static int FindLastIndex<T>(T[] array, Predicate<T> match) =>
        FindLastIndex(array, TypedArrays.Length(array) - 1, match);

    public static int FindLastIndex<T>(T[] array, int startIndex, Predicate<T> match) =>
        FindLastIndex(array, startIndex, startIndex + 1, match);

    public static int FindLastIndex<T>(T[] array, int startIndex, int count, Predicate<T> match) =>
        PredicateSearch.FindLastIndex(array, TypedArrays.Length(array), startIndex, count, match);

    // Searching by equality

    public static int IndexOf<T>(T[] array, T value) => IndexOf(array, value, 0);

    public static int IndexOf<T>(T[] array, T value, int startIndex) =>
        TypedArrays.IndexOf(array, value, startIndex, TypedArrays.Length(array) - startIndex);

    public static int IndexOf<T>(T[] array, T value, int startIndex, int count) =>
        TypedArrays.IndexOf(array, value, startIndex, count);

    public static int IndexOf(Array array, object value) => IndexOf(array, value, UntypedArrays.Start(array));

    public static int IndexOf(Array array, object value, int startIndex) =>
        UntypedArrays.IndexOf(array, value, startIndex, UntypedArrays.Start(array) + array.Length - startIndex);

    public static int IndexOf(Array array, object value, int startIndex, int count) =>
        UntypedArrays.IndexOf(array, value, startIndex, count);

    public static int LastIndexOf<T>(T[] array, T value) => LastIndexOf(array, value, TypedArrays.Length(array) - 1);

    public static int LastIndexOf<T>(T[] array, T value, int startIndex) =>
        TypedArrays.LastIndexOf(array, value, startIndex, TypedArrays.Length(array) == 0 ? 0 : startIndex + 1);

    public static int LastIndexOf<T>(T[] array, T value, int startIndex, int count) =>
        TypedArrays.LastIndexOf(array, value, startIndex, count);

    public static int LastIndexOf(Array array, object value) =>
        LastIndexOf(array, value, UntypedArrays.Start(array) + array.Length - 1);

    public static int LastIndexOf(Array array, object value, int startIndex) =>
        UntypedArrays.LastIndexOf(array, value, startIndex, startIndex + 1 - UntypedArrays.Start(array));

    public static int LastIndexOf(Array array, object value, int startIndex, int count) =>
        UntypedArrays.LastIndexOf(array, value, startIndex, count);

    // Searching by order

    public static int BinarySearch<T>(T[] array, T value) => BinarySearch(array, value, null);

    public static int BinarySearch<T>(T[] array, T value, IComparer<T> comparer) =>
        TypedArrays.BinarySearch(array, 0, TypedArrays.Length(array), value, comparer);

    public static int BinarySearch<T>(T[] array, int index, int length, T value) =>
        TypedArrays.BinarySearch(array, index, length, value, null);

    public static int BinarySearch<T>(T[] array, int index, int length, T value, IComparer<T> comparer) =>
        TypedArrays.BinarySearch(array, index, length, value, comparer);

    public static int BinarySearch(Array array, object value) => BinarySearch(array, value, null);

    public static int BinarySearch(Array array, object value, IComparer comparer) =>
        UntypedArrays.BinarySearch(array, UntypedArrays.Start(array), array.Length, value, comparer);

    public static int BinarySearch(Array array, int index, int length, object value) =>
        UntypedArrays.BinarySearch(array, index, length, value, null);

    public static int BinarySearch(Array array, int index, int length, object value, IComparer comparer) =>
        UntypedArrays.BinarySearch(array, index, length, value, comparer);

    // Sorting

    public static void Sort<T>(T[] array) => TypedArrays.Sort(array, 0, TypedArrays.Length(array), null);

    public static void Sort<T>(T[] array, IComparer<T> comparer) =>
        TypedArrays.Sort(array, 0, TypedArrays.Length(array), comparer);

    public static void Sort<T>(T[] array, Comparison<T> comparison) =>
        TypedArrays.Sort(array, TypedArrays.Length(array), comparison);

    public static void Sort<T>(T[] array, int index, int length) => TypedArrays.Sort(array, index, length, null);

    public static void Sort<T>(T[] array, int index, int length, IComparer<T> comparer) =>
        TypedArrays.Sort(array, index, length, comparer);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items) => Sort(keys, items, null);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, IComparer<TKey> comparer) =>
        TypedArrays.Sort(keys, items, 0, keys?.Length ?? 0, comparer);

    public static void Sort<TKey, TValue>(TKey[] keys, TValue[] items, int index, int length) =>
        TypedArrays.Sort(keys, items, index, length, null);

    public static void Sort<TKey, TValue>(
        TKey[] keys, TValue[] items, int index, int length, IComparer<TKey> comparer) =>
        TypedArrays.Sort(keys, items, index, length, comparer);

    public static void Sort(Array array) => Sort(array, (IComparer)null);

    public static void Sort(Array array, IComparer comparer) =>
        UntypedArrays.Sort(array, null, UntypedArrays.Start(array), array.Length, comparer);

    public static void Sort(Array array, int index, int length) => UntypedArrays.Sort(array, null, index, length, null);

    public static void Sort(Array array, int index, int length, IComparer comparer) =>
        UntypedArrays.Sort(array, null, index, length, comparer);

    public static void Sort(Array keys, Array items) => Sort(keys, items, null);

    public static void Sort(Array keys, Array items, IComparer comparer) =>
        UntypedArrays.Sort(keys, items, keys?.GetLowerBound(0) ?? 0, keys?.Length ?? 0, comparer);

    public static void Sort(Array keys, Array items, int index, int length) =>
        UntypedArrays.Sort(keys, items, index, length, null);

    public static void Sort(Array keys, Array items, int index, int length, IComparer comparer) =>
        UntypedArrays.Sort(keys, items, index, length, comparer);
}
