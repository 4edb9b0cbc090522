namespace System.Collections.Generic;

public abstract class Comparer<T> : IComparer, IComparer<T>
{
    private static Comparer<T> s_default;

    public static Comparer<T> Default => s_default ??= new DefaultComparer<T>();

    public static Comparer<T> Create(Comparison<T> comparison)
    {
        ArgumentNullException.ThrowIfNull(comparison);
        return new ComparisonComparer<T>(comparison);
    }

    public abstract int Compare(T x, T y);

    int IComparer.Compare(object x, object y)
    {
        if (x == null) return y == null ? 0 : -1;
        if (y == null) return 1;
        return x is T first && y is T second ? Compare(first, second) : throw CollectionErrors.WrongComparand();
    }
}

internal sealed class DefaultComparer<T> : Comparer<T>
{
    public override int Compare(T x, T y) => DefaultOrder.Compare(x, y);
}

internal sealed class ComparisonComparer<T>(Comparison<T> comparison) : Comparer<T>
{
    public override int Compare(T x, T y) => comparison(x, y);
}
