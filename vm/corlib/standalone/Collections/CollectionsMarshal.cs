using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

public static class CollectionsMarshal
{
    public static Span<T> AsSpan<T>(List<T> list) => list == null ? default : list.Items;

    public static Span<byte> AsBytes(BitArray array) => array == null ? default : array.Bytes;

    public static void SetCount<T>(List<T> list, int count) => list.SetCount(count);

    public static ref TValue GetValueRefOrNullRef<TKey, TValue>(Dictionary<TKey, TValue> dictionary, TKey key)
    {
        int index = dictionary.IndexOf(key);
        return ref index < 0 ? ref Unsafe.NullRef<TValue>() : ref dictionary.ValueAt(index);
    }

    public static ref TValue GetValueRefOrAddDefault<TKey, TValue>(
        Dictionary<TKey, TValue> dictionary, TKey key, out bool exists)
    {
        int index = dictionary.IndexOrAdd(key, default);
        exists = index >= 0;
        return ref dictionary.ValueAt(index >= 0 ? index : ~index);
    }

    public static ref TValue GetValueRefOrAddDefault<TKey, TValue, TAlternateKey>(
        Dictionary<TKey, TValue>.AlternateLookup<TAlternateKey> dictionary, TAlternateKey key, out bool exists)
        where TAlternateKey : allows ref struct =>
        ref GetValueRefOrAddDefault(dictionary.Dictionary, dictionary.KeyFor(key), out exists);
}
