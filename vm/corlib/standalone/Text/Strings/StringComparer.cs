using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace System;

public abstract class StringComparer : IComparer, IEqualityComparer, IComparer<string>, IEqualityComparer<string>
{
    private static StringComparer _ordinal;
    private static StringComparer _ordinalIgnoreCase;
    private static StringComparer _invariant;
    private static StringComparer _invariantIgnoreCase;

    public static StringComparer Ordinal => _ordinal ??= new OrdinalCaseSensitiveComparer();
    public static StringComparer OrdinalIgnoreCase => _ordinalIgnoreCase ??= new OrdinalIgnoreCaseComparer();
    public static StringComparer InvariantCulture => _invariant ??= new CultureAwareComparer(ignoreCase: false);

    public static StringComparer InvariantCultureIgnoreCase =>
        _invariantIgnoreCase ??= new CultureAwareComparer(ignoreCase: true);

    public static StringComparer CurrentCulture => InvariantCulture;
    public static StringComparer CurrentCultureIgnoreCase => InvariantCultureIgnoreCase;

    public static StringComparer FromComparison(StringComparison comparisonType) => comparisonType switch
    {
        StringComparison.Ordinal => Ordinal,
        StringComparison.OrdinalIgnoreCase => OrdinalIgnoreCase,
        _ => Collation.IgnoresCase(comparisonType) ? InvariantCultureIgnoreCase : InvariantCulture,
    };

    public static StringComparer Create(CultureInfo culture, bool ignoreCase)
    {
        TextGuard.NotNull(culture);
        return ignoreCase ? InvariantCultureIgnoreCase : InvariantCulture;
    }

    public static StringComparer Create(CultureInfo culture, CompareOptions options) =>
        Create(TextGuard.NotNull(culture), Collation.IgnoresCase(Collation.For(Collation.RequireCultural(options))));

    public abstract int Compare(string x, string y);
    public abstract bool Equals(string x, string y);
    public abstract int GetHashCode(string obj);

    public int Compare(object x, object y)
    {
        if (x == y) return 0;
        if (x is null || y is null) return x is null ? -1 : 1;
        if (x is string a && y is string b) return Compare(a, b);
        return x is IComparable comparable
            ? comparable.CompareTo(y)
            : throw new ArgumentException("At least one object must implement IComparable.");
    }

    public new bool Equals(object x, object y) => x is string a && y is string b ? Equals(a, b) : object.Equals(x, y);
    public int GetHashCode(object obj) => obj is string text ? GetHashCode(text) : TextGuard.NotNull(obj).GetHashCode();
}

internal abstract class BuiltInStringComparer(StringComparison comparison)
    : StringComparer, IAlternateEqualityComparer<ReadOnlySpan<char>, string>
{
    public bool Equals(ReadOnlySpan<char> alternate, string other) =>
        other is not null && alternate.Equals(other, comparison);

    public int GetHashCode(ReadOnlySpan<char> alternate) => Collation.Hash(alternate, comparison);
    public string Create(ReadOnlySpan<char> alternate) => alternate.ToString();

    public override int Compare(string x, string y) => Collation.Compare(x, y, comparison);
    public override bool Equals(string x, string y) => Collation.Equal(x, y, comparison);
    public override int GetHashCode(string obj) => Collation.Hash(TextGuard.NotNull(obj).Span, comparison);
}

internal sealed class OrdinalCaseSensitiveComparer() : BuiltInStringComparer(StringComparison.Ordinal)
{
    public override int Compare(string x, string y) => Collation.CompareOrdinal(x, y);
    public override bool Equals(string x, string y) => x == y;
    public override int GetHashCode(string obj) => TextGuard.NotNull(obj).GetHashCode();
}

internal sealed class OrdinalIgnoreCaseComparer() : BuiltInStringComparer(StringComparison.OrdinalIgnoreCase);

internal sealed class CultureAwareComparer(bool ignoreCase) : BuiltInStringComparer(Collation.For(ignoreCase));
