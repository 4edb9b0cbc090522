namespace System.Text;

/// <summary>Searches in a part of a string. A backward search names the last character of its part.</summary>
internal static class StringSearch
{
    public static int First(string text, char value, int startIndex, int count)
    {
        ReadOnlySpan<char> part = Forward(text, startIndex, count);
        return Offset(Chars.Find(ref part.First, count, value, last: false), startIndex);
    }

    public static int First(string text, string value, int startIndex, int count, StringComparison comparison)
    {
        TextGuard.NotNull(value);
        Collation.Check(comparison);
        return Offset(
            Collation.Find(Forward(text, startIndex, count), value.Span, comparison, last: false), startIndex);
    }

    public static int FirstOf(string text, char[] anyOf, int startIndex, int count)
    {
        TextGuard.NotNull(anyOf);
        return Offset(Chars.FindAny(Forward(text, startIndex, count), anyOf, last: false), startIndex);
    }

    public static int Last(string text, char value, int startIndex, int count)
    {
        if (text.Length == 0) return -1;
        ReadOnlySpan<char> part = Backward(text, startIndex, count);
        return Offset(Chars.Find(ref part.First, count, value, last: true), startIndex + 1 - count);
    }

    public static int Last(string text, string value, int startIndex, int count, StringComparison comparison)
    {
        TextGuard.NotNull(value);
        Collation.Check(comparison);
        // Unlike the other backward searches, this one may start at the end of the string.
        if (text.Length == 0 && startIndex is 0 or -1)
            return Collation.Find(default, value.Span, comparison, last: true);
        if (startIndex == text.Length)
        {
            startIndex--;
            if (count > 0) count--;
        }
        int found = Collation.Find(Backward(text, startIndex, count), value.Span, comparison, last: true);
        return Offset(found, startIndex + 1 - count);
    }

    public static int LastOf(string text, char[] anyOf, int startIndex, int count)
    {
        TextGuard.NotNull(anyOf);
        if (text.Length == 0) return -1;
        return Offset(Chars.FindAny(Backward(text, startIndex, count), anyOf, last: true), startIndex + 1 - count);
    }

    private static ReadOnlySpan<char> Forward(string text, int startIndex, int count)
    {
        TextGuard.Position(startIndex, text.Length);
        TextGuard.Count(count, text.Length - startIndex);
        return new(ref Intrinsics.Add(ref text.FirstChar, startIndex), count);
    }

    private static ReadOnlySpan<char> Backward(string text, int startIndex, int count)
    {
        TextGuard.Index(startIndex, text.Length);
        TextGuard.Count(count, startIndex + 1);
        return new(ref Intrinsics.Add(ref text.FirstChar, startIndex + 1 - count), count);
    }

    private static int Offset(int found, int start) => found < 0 ? -1 : start + found;
}
