namespace System.Collections;

public static class StructuralComparisons
{
    public static IComparer StructuralComparer { get; } = new Order();

    public static IEqualityComparer StructuralEqualityComparer { get; } = new Equality();

    private sealed class Order : IComparer
    {
        public int Compare(object x, object y) =>
            x is IStructuralComparable parts && y != null ? parts.CompareTo(y, this) : Comparer.CompareObjects(x, y);
    }

    private sealed class Equality : IEqualityComparer
    {
        public new bool Equals(object x, object y)
        {
            if (x is IStructuralEquatable parts) return parts.Equals(y, this);
            return x == null || y == null ? x == y : x.Equals(y);
        }

        public int GetHashCode(object obj) =>
            obj is IStructuralEquatable parts ? parts.GetHashCode(this) : obj?.GetHashCode() ?? 0;
    }
}
