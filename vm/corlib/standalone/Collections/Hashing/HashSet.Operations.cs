namespace System.Collections.Generic;

public partial class HashSet<T>
{
    public void UnionWith(IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other);
        foreach (T item in other) Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other);
        if (Count == 0) return;
        if (other == this) Clear();
        else foreach (T item in other) Remove(item);
    }

    public void IntersectWith(IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other);
        if (Count == 0 || other == this) return;
        if (other is ICollection<T> { Count: 0 })
        {
            Clear();
            return;
        }
        bool[] shared = MarkShared(other, out _, out _);
        for (int i = 0; i < shared.Length; i++)
        {
            if (!shared[i] && _table.Slots[i].Next >= 0) _table.Free(i);
        }
    }

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other);
        if (Count == 0) UnionWith(other);
        else if (other == this) Clear();
        else if (AsPeer(other) is HashSet<T> peer) ToggleDistinct(peer);
        else Toggle(other);
    }

    public bool IsSubsetOf(IEnumerable<T> other)
    {
        MarkShared(other, out int shared, out _);
        return shared == Count;
    }

    public bool IsProperSubsetOf(IEnumerable<T> other)
    {
        MarkShared(other, out int shared, out bool hasOthers);
        return shared == Count && hasOthers;
    }

    public bool IsProperSupersetOf(IEnumerable<T> other)
    {
        MarkShared(other, out int shared, out bool hasOthers);
        return shared < Count && !hasOthers;
    }

    public bool SetEquals(IEnumerable<T> other)
    {
        MarkShared(other, out int shared, out bool hasOthers);
        return shared == Count && !hasOthers;
    }

    public bool IsSupersetOf(IEnumerable<T> other) => !SetQueries.HasAny(this, other, contained: false);

    public bool Overlaps(IEnumerable<T> other) => SetQueries.HasAny(this, other, contained: true);

    /// <summary>Which slots hold an item of <paramref name="other"/>, how many, and whether it has more.</summary>
    private bool[] MarkShared(IEnumerable<T> other, out int count, out bool hasOthers)
    {
        ArgumentNullException.ThrowIfNull(other);
        var marks = new bool[_table.Used];
        count = 0;
        hasOthers = false;
        foreach (T item in other)
        {
            int index = IndexOf(item);
            if (index < 0)
            {
                hasOthers = true;
            }
            else if (!marks[index])
            {
                marks[index] = true;
                count++;
            }
        }
        return marks;
    }

    private void ToggleDistinct(HashSet<T> peer)
    {
        foreach (T item in peer)
        {
            if (!Remove(item)) Add(item);
        }
    }

    /// <summary>Removals wait until the end, because an item may come twice.</summary>
    private void Toggle(IEnumerable<T> other)
    {
        var added = new bool[_table.Used];
        var shared = new bool[_table.Used];
        foreach (T item in other)
        {
            int index = IndexOrAdd(item);
            bool[] marks = index < 0 ? added : shared;
            if (index < 0) index = ~index;
            if (index < marks.Length) marks[index] = true;
        }
        for (int i = 0; i < shared.Length; i++)
        {
            if (shared[i] && !added[i]) _table.Free(i);
        }
    }
}
