using System.Globalization;

namespace System.Text;

/// <summary>
/// Compares text as .NET does under invariant globalization: every culture orders by UTF-16 unit, and ignoring case
/// means comparing upper case. Programs print these results, so their size matches .NET's and not only their sign.
/// </summary>
internal static class Collation
{
    public static bool IgnoresCase(StringComparison comparison)
    {
        Check(comparison);
        return ((int)comparison & 1) != 0;
    }

    public static void Check(StringComparison comparison)
    {
        if ((uint)comparison > (uint)StringComparison.OrdinalIgnoreCase) throw TextGuard.BadComparison();
    }

    public static StringComparison For(bool ignoreCase) =>
        ignoreCase ? StringComparison.InvariantCultureIgnoreCase : StringComparison.InvariantCulture;

    public static StringComparison For(CompareOptions options)
    {
        if (options is not (CompareOptions.Ordinal or CompareOptions.OrdinalIgnoreCase))
        {
            if ((options & CompareOptions.Ordinal) != 0)
                throw new ArgumentException(
                    "CompareOption.Ordinal cannot be used with other options.", nameof(options));
            RequireCultural(options);
        }
        return For((options & (CompareOptions.IgnoreCase | CompareOptions.OrdinalIgnoreCase)) != 0);
    }

    public static CompareOptions RequireCultural(CompareOptions options)
    {
        const CompareOptions Cultural = (CompareOptions)0x3F | CompareOptions.StringSort;
        return (options & ~Cultural) == 0
            ? options
            : throw new ArgumentException("Value of flags is invalid.", nameof(options));
    }

    public static bool Equal(string a, string b, StringComparison comparison)
    {
        if (!IgnoresCase(comparison) || a is null || b is null) return a == b;
        return Equal(a.Span, b.Span, ignoreCase: true);
    }

    public static bool Equal(ReadOnlySpan<char> a, ReadOnlySpan<char> b, bool ignoreCase)
    {
        if (a.Length != b.Length) return false;
        if (ignoreCase) return Chars.CompareIgnoringCase(a, b) == 0;
        return Chars.Mismatch(ref a.First, ref b.First, a.Length) == a.Length;
    }

    public static bool StartsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> start, StringComparison comparison)
    {
        bool ignoreCase = IgnoresCase(comparison);
        return start.Length <= text.Length && Equal(new(ref text.First, start.Length), start, ignoreCase);
    }

    public static bool EndsWith(ReadOnlySpan<char> text, ReadOnlySpan<char> end, StringComparison comparison)
    {
        bool ignoreCase = IgnoresCase(comparison);
        return end.Length <= text.Length && Equal(text.Slice(text.Length - end.Length), end, ignoreCase);
    }

    public static int Find(ReadOnlySpan<char> text, ReadOnlySpan<char> wanted, StringComparison comparison, bool last)
    {
        bool ignoreCase = IgnoresCase(comparison);
        if (wanted.IsEmpty) return last ? text.Length : 0;
        return ignoreCase ? Chars.FindIgnoringCase(text, wanted, last) : Chars.Find(text, wanted, last);
    }

    public static int Hash(ReadOnlySpan<char> text, StringComparison comparison)
    {
        if (!IgnoresCase(comparison)) return string.GetHashCode(text);
        var upper = new TextBuffer(text.Length);
        upper.Append(text);
        Chars.ChangeCase(upper.Text, upper: true);
        int hash = string.GetHashCode(upper.Text);
        upper.Release();
        return hash;
    }

    public static int Compare(ReadOnlySpan<char> a, ReadOnlySpan<char> b, bool ignoreCase)
    {
        if (ignoreCase) return Chars.CompareIgnoringCase(a, b);
        int shared = a.Length < b.Length ? a.Length : b.Length;
        int at = Chars.Mismatch(ref a.First, ref b.First, shared);
        return at < shared ? a[at] - b[at] : a.Length - b.Length;
    }

    public static int Compare(string a, string b)
    {
        if (a is null || b is null) return NullFirst(a, b);
        int shared = a.Length < b.Length ? a.Length : b.Length;
        int at = Chars.Mismatch(ref a.FirstChar, ref b.FirstChar, shared);
        return at < shared ? a[at] - b[at] : a.Length - b.Length;
    }

    public static int CompareOrdinal(string a, string b)
    {
        if (a is null || b is null) return NullFirst(a, b);
        int shared = a.Length < b.Length ? a.Length : b.Length;
        int at = Chars.Mismatch(ref a.FirstChar, ref b.FirstChar, shared);
        // On .NET the terminator of the shorter string takes part if that string is empty or of odd length.
        if (at == shared && at != 0 && at % 2 == 0) return a.Length - b.Length;
        int difference = Intrinsics.Add(ref a.FirstChar, at) - Intrinsics.Add(ref b.FirstChar, at);
        return difference != 0 ? difference : a.Length - b.Length;
    }

    public static int Compare(string a, string b, StringComparison comparison)
    {
        if (comparison == StringComparison.Ordinal) return CompareOrdinal(a, b);
        return IgnoresCase(comparison) && a is not null && b is not null
            ? Chars.CompareIgnoringCase(a, b)
            : Compare(a, b);
    }

    public static int CompareToObject(string text, object value) => value is null or string
        ? Compare(text, (string)value)
        : throw new ArgumentException("Object must be of type String.");

    public static int CompareParts(string a, int indexA, string b, int indexB, int length, StringComparison comparison)
    {
        bool ignoreCase = IgnoresCase(comparison);
        if (a is null || b is null) return NullFirst(a, b);
        TextGuard.NotNegative(length);
        if (indexA < 0 || indexB < 0) throw TextGuard.BadPosition(indexA < 0 ? nameof(indexA) : nameof(indexB));
        TextGuard.Position(indexA, a.Length);
        TextGuard.Position(indexB, b.Length);
        return Compare(
            a.AsSpan(indexA, Clip(a, indexA, length)), b.AsSpan(indexB, Clip(b, indexB, length)), ignoreCase);
    }

    /// <summary>The overloads without a <see cref="StringComparison"/> word their complaints differently.</summary>
    public static int CompareParts(string a, int offset1, string b, int offset2, int length, bool ignoreCase)
    {
        int length1 = Clip(a, offset1, length);
        int length2 = Clip(b, offset2, length);
        bool fitsA = a is null ? (offset1 | length1) == 0 : (offset1 | length1) >= 0;
        bool fitsB = b is null ? (offset2 | length2) == 0 : (offset2 | length2) >= 0;
        if (!fitsA || !fitsB)
        {
            TextGuard.NotNegative(length1);
            TextGuard.NotNegative(length2);
            TextGuard.NotNegative(offset1);
            TextGuard.NotNegative(offset2);
            throw TextGuard.OutOfRange(
                fitsA ? "string2" : "string1", "Offset and length must refer to a position in the string.");
        }
        if (a is null || b is null) return NullFirst(a, b);
        return Compare(a.AsSpan(offset1, length1), b.AsSpan(offset2, length2), ignoreCase);
    }

    private static int Clip(string text, int start, int length) =>
        text is not null && text.Length - start < length ? text.Length - start : length;

    private static int NullFirst(string a, string b) => a is not null ? 1 : b is not null ? -1 : 0;
}
