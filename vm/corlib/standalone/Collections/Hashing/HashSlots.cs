using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

internal struct HashSlot<T>
{
    public int Hash;
    /// <summary>The link to the next slot of the chain. A free slot has the complement of the next free one.</summary>
    public int Next;
    public T Item;
}

/// <summary>
/// The storage of dictionaries and hash sets, which compare the keys themselves. Slots are filled in order and reused
/// last freed first; that is the order of enumeration, which programs print. A link is an index plus one, so that
/// zero ends a chain. A remainder costs the interpreter one instruction, and a prime size needs no mixing of the hash.
/// </summary>
internal struct HashSlots<T>
{
    /// <summary>Null until the first item or capacity is given, as are the slots.</summary>
    public int[] Buckets;
    public HashSlot<T>[] Slots;
    /// <summary>The slots from here on have never been filled.</summary>
    public int Used;
    public int Count;
    public int Version;
    private int _freeLink;

    public readonly int Capacity => Slots?.Length ?? 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref int Bucket(int[] buckets, int hash) => ref buckets[(uint)hash % (uint)buckets.Length];

    /// <summary>The first slot of the hash's chain, or -1.</summary>
    public readonly int FirstWith(int hash) => Buckets == null ? -1 : Bucket(Buckets, hash) - 1;

    /// <summary>Chains a slot under the hash, and returns its index for the caller to fill.</summary>
    public int Take(int hash)
    {
        int index = _freeLink - 1;
        if (index >= 0)
        {
            _freeLink = ~Slots[index].Next;
        }
        else
        {
            index = Used;
            if (Slots == null || index == Slots.Length) Resize(Growth.Prime(Growth.Twice(index)));
            Used = index + 1;
        }
        Chain(index, hash);
        Count++;
        Version++;
        return index;
    }

    /// <summary>Leaves the version alone: items may be removed during an enumeration.</summary>
    public void Free(int index)
    {
        ref HashSlot<T> slot = ref Slots[index];
        ref int link = ref Bucket(Buckets, slot.Hash);
        while (link != index + 1) link = ref Slots[link - 1].Next;
        link = slot.Next;
        slot.Next = ~_freeLink;
        if (Intrinsics.HasReferences<T>()) slot.Item = default;
        _freeLink = index + 1;
        Count--;
    }

    public void Clear()
    {
        if (Used == 0) return;
        Array.Clear(Buckets);
        Array.Clear(Slots, 0, Used);
        Used = Count = _freeLink = 0;
    }

    /// <summary>
    /// The step of an enumerator: moves <paramref name="position"/> just past the next filled slot. At the end it
    /// returns false and leaves -1 there.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly bool Advance(ref int position, int version, out T item)
    {
        if (version != Version) throw CollectionErrors.Modified();
        int index = position;
        while ((uint)index < (uint)Used)
        {
            ref HashSlot<T> slot = ref Slots[index++];
            if (slot.Next < 0) continue;
            item = slot.Item;
            position = index;
            return true;
        }
        item = default;
        position = -1;
        return false;
    }

    /// <summary>For a new table.</summary>
    public void Reserve(int capacity)
    {
        if (capacity < 0) throw CollectionErrors.OutOfRange(nameof(capacity));
        if (capacity > 0) Resize(Growth.Prime(capacity));
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) throw CollectionErrors.OutOfRange(nameof(capacity));
        if (capacity > Capacity) Resize(Growth.Prime(capacity));
        return Capacity;
    }

    /// <summary>Also closes the gaps, if there is anything to gain.</summary>
    public void Trim(int capacity)
    {
        capacity = Growth.Prime(capacity);
        if (capacity >= Capacity) return;
        HashSlots<T> old = this;
        this = new() { Version = old.Version + 1 };
        Resize(capacity);
        AddAll(old);
    }

    /// <summary>Adds the items of a table that hashes alike and has no key in common.</summary>
    public void AddAll(in HashSlots<T> other)
    {
        for (int i = 0; i < other.Used; i++)
        {
            if (other.Slots[i].Next < 0) continue;
            int index = Take(other.Slots[i].Hash);
            Slots[index].Item = other.Slots[i].Item;
        }
    }

    /// <summary>A copy with the same capacity and the same gaps.</summary>
    public readonly HashSlots<T> Clone() =>
        this with { Buckets = (int[])Buckets.Clone(), Slots = (HashSlot<T>[])Slots.Clone() };

    private void Resize(int capacity)
    {
        Array.Resize(ref Slots, capacity);
        Buckets = new int[capacity];
        for (int i = 0; i < Used; i++)
        {
            if (Slots[i].Next >= 0) Chain(i, Slots[i].Hash);
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private readonly void Chain(int index, int hash)
    {
        ref int bucket = ref Bucket(Buckets, hash);
        ref HashSlot<T> slot = ref Slots[index];
        slot.Hash = hash;
        slot.Next = bucket;
        bucket = index + 1;
    }
}
