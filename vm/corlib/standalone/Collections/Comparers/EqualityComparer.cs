using System.Runtime.CompilerServices;

namespace System.Collections.Generic;

public abstract class EqualityComparer<T> : IEqualityComparer, IEqualityComparer<T>
{
    private static EqualityComparer<T> s_default;

    public static EqualityComparer<T> Default => s_default ??= new DefaultEqualityComparer<T>();

    public static EqualityComparer<T> Create(Func<T, T, bool> equals, Func<T, int> getHashCode = null)
    {
        ArgumentNullException.ThrowIfNull(equals);
        return new DelegateEqualityComparer<T>(equals, getHashCode);
    }

    public abstract bool Equals(T x, T y);

    public abstract int GetHashCode(T obj);

    bool IEqualityComparer.Equals(object x, object y)
    {
        if (x == y) return true;
        if (x == null || y == null) return false;
        return x is T first && y is T second ? Equals(first, second) : throw CollectionErrors.WrongComparand();
    }

    int IEqualityComparer.GetHashCode(object obj)
    {
        if (obj == null) return 0;
        return obj is T item ? GetHashCode(item) : throw CollectionErrors.WrongComparand();
    }
}

internal sealed class DefaultEqualityComparer<T> : EqualityComparer<T>
{
    public override bool Equals(T x, T y) => DefaultEquality.Equal(x, y);

    public override int GetHashCode(T obj) => DefaultEquality.Hash(obj);
}

internal sealed class DelegateEqualityComparer<T>(Func<T, T, bool> equals, Func<T, int> hash) : EqualityComparer<T>
{
    public override bool Equals(T x, T y) => equals(x, y);

    public override int GetHashCode(T obj) => hash == null ? throw new NotSupportedException() : hash(obj);
}

public sealed class ReferenceEqualityComparer : IEqualityComparer<object>, IEqualityComparer
{
    private ReferenceEqualityComparer() { }

    public static ReferenceEqualityComparer Instance { get; } = new();

    public new bool Equals(object x, object y) => x == y;

    public int GetHashCode(object obj) => RuntimeHelpers.GetHashCode(obj);
}
