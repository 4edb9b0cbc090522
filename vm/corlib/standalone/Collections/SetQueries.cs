namespace System.Collections.Generic;

/// <summary>What hashed and sorted sets do alike.</summary>
internal static class SetQueries
{
    /// <summary>Whether some item of <paramref name="other"/> is in the set, or is not.</summary>
    public static bool HasAny<T>(ISet<T> set, IEnumerable<T> other, bool contained)
    {
        ArgumentNullException.ThrowIfNull(other);
        foreach (T item in other)
        {
            if (set.Contains(item) == contained) return true;
        }
        return false;
    }
}

/// <summary>Compares sets by their members.</summary>
internal sealed class SetComparer<TSet, T> : IEqualityComparer<TSet> where TSet : class, ISet<T>
{
    public bool Equals(TSet x, TSet y) => x == null || y == null ? x == y : x.SetEquals(y);

    public int GetHashCode(TSet obj)
    {
        int hash = 0;
        if (obj == null) return hash;
        foreach (T item in obj) hash ^= DefaultEquality.Hash(item);
        return hash;
    }
}
