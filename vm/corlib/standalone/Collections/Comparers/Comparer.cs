using System.Globalization;

namespace System.Collections;

public sealed class Comparer : IComparer
{
    public static readonly Comparer Default = new();
    public static readonly Comparer DefaultInvariant = new();

    private Comparer() { }

    public Comparer(CultureInfo culture) => ArgumentNullException.ThrowIfNull(culture);

    public int Compare(object a, object b) => CompareObjects(a, b);

    internal static int CompareObjects(object a, object b)
    {
        if (a == b) return 0;
        if (a == null) return -1;
        if (b == null) return 1;
        if (a is IComparable first) return first.CompareTo(b);
        if (b is IComparable second) return -second.CompareTo(a);
        throw CollectionErrors.NotComparable();
    }
}
