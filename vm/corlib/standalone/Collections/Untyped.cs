using System.Collections.Generic;

namespace System.Collections;

/// <summary>What generic collections need to implement the interfaces that deal in <see cref="object"/>.</summary>
internal static class Untyped
{
    public static bool Fits<T>(object value) => value is T || (value == null && DefaultEquality.AllowsNull<T>());

    public static T Item<T>(object value, string nullName = "value") =>
        value == null && !Fits<T>(value) ? throw CollectionErrors.Null(nullName) : Unboxed<T>(value, "value");

    public static T Key<T>(object key) => Unboxed<T>(key ?? throw CollectionErrors.NullKey(), "key");

    /// <summary>Unlike <see cref="Fits"/>, this lets an enum stand for its number, as a cast does.</summary>
    private static T Unboxed<T>(object value, string name)
    {
        if (value is T exact) return exact;
        T item = default;
        return Host.TryUnbox(Intrinsics.Handle<T>(), value, ref Intrinsics.As<T, byte>(ref item))
            ? item
            : throw WrongType<T>(value, name);
    }

    public static bool IsKey<T>(object key) => key == null ? throw CollectionErrors.NullKey() : key is T;

    public static object Get<TKey, TValue>(IReadOnlyDictionary<TKey, TValue> dictionary, object key) =>
        IsKey<TKey>(key) && dictionary.TryGetValue((TKey)key, out TValue value) ? value : null;

    public static void Set<TKey, TValue>(IDictionary<TKey, TValue> dictionary, object key, object value) =>
        dictionary[Key<TKey>(key)] = Item<TValue>(value);

    public static void Remove<TKey, TValue>(IDictionary<TKey, TValue> dictionary, object key)
    {
        if (IsKey<TKey>(key)) dictionary.Remove((TKey)key);
    }

    public static object[] ToArray(ICollection collection, string name)
    {
        var items = new object[(collection ?? throw CollectionErrors.Null(name)).Count];
        int index = 0;
        foreach (object item in collection) items[index++] = item;
        return items;
    }

    /// <summary>The checks that the non-generic collections make before they copy.</summary>
    public static void RequireRoom(
        Array array, int index, int count, Func<Exception> tooShort, string indexName = "index")
    {
        ArgumentNullException.ThrowIfNull(array);
        RequireSingleDimension(array);
        ArgumentOutOfRangeException.ThrowIfNegative(index, indexName);
        if (array.Length - index < count) throw tooShort();
    }

    public static void RequireSingleDimension(Array array)
    {
        if (array?.Rank > 1) throw new ArgumentException(CollectionErrors.NotSingleDimension().Message, nameof(array));
    }

    public static void CopyTo<T>(IEnumerable<T> items, int count, Array array, int index)
    {
        ArgumentNullException.ThrowIfNull(array);
        if (array.Rank != 1) throw CollectionErrors.NotSingleDimension();
        if (array.GetLowerBound(0) != 0) throw new ArgumentException("The lower bound of target array must be zero.");
        if ((uint)index > (uint)array.Length) throw CollectionErrors.Negative("index");
        if (array.Length - index < count) throw CollectionErrors.DestinationTooShort();

        if (array is T[] typed)
        {
            foreach (T item in items) typed[index++] = item;
            return;
        }
        if (array is not object[] objects) throw CollectionErrors.IncompatibleArray();
        try
        {
            foreach (T item in items) objects[index++] = item;
        }
        catch (ArrayTypeMismatchException)
        {
            throw CollectionErrors.IncompatibleArray();
        }
    }

    public static void CopyPairsTo<TKey, TValue>(ICollection<KeyValuePair<TKey, TValue>> pairs, Array array, int index)
    {
        if (array is DictionaryEntry[]) CopyTo(Entries(pairs), pairs.Count, array, index);
        else CopyTo(pairs, pairs.Count, array, index);
    }

    private static IEnumerable<DictionaryEntry> Entries<TKey, TValue>(IEnumerable<KeyValuePair<TKey, TValue>> pairs)
    {
        foreach (var pair in pairs) yield return new DictionaryEntry(pair.Key, pair.Value);
    }

    private static Exception WrongType<T>(object value, string name) => new ArgumentException(
        "The value \"" + value.ToString() + "\" is not of type \"" + typeof(T).ToString() +
        "\" and cannot be used in this generic collection.", name);
}

/// <summary>Presents a generic dictionary's pairs as <see cref="DictionaryEntry"/> values.</summary>
internal sealed class EntryEnumerator<TKey, TValue>(IEnumerator<KeyValuePair<TKey, TValue>> pairs)
    : IDictionaryEnumerator
{
    // The untyped Current is the one that throws when there is no current pair.
    private KeyValuePair<TKey, TValue> Pair => (KeyValuePair<TKey, TValue>)((IEnumerator)pairs).Current;

    public object Key => Pair.Key;

    public object Value => Pair.Value;

    public DictionaryEntry Entry => new(Key, Value);

    public object Current => Entry;

    public bool MoveNext() => pairs.MoveNext();

    public void Reset() => pairs.Reset();
}
