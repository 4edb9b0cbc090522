namespace System.Text;

[Flags]
internal enum TextEnds { Start = 1, End = 2, Both = Start | End }

/// <summary>Cuts unwanted characters from the ends of a text.</summary>
internal static class Trimming
{
    public static string Trim(string text, ReadOnlySpan<char> unwanted, TextEnds ends)
    {
        ReadOnlySpan<char> kept = AnyOf(text.Span, unwanted, ends);
        return kept.Length == text.Length ? text : new string(kept);
    }

    public static ReadOnlySpan<char> WhiteSpace(ReadOnlySpan<char> text, TextEnds ends)
    {
        int start = 0;
        int end = text.Length;
        if ((ends & TextEnds.Start) != 0)
            while (start < end && char.IsWhiteSpace(text[start])) start++;
        if ((ends & TextEnds.End) != 0)
            while (start < end && char.IsWhiteSpace(text[end - 1])) end--;
        return text.Slice(start, end - start);
    }

    /// <summary>An empty set stands for white space.</summary>
    public static ReadOnlySpan<char> AnyOf(ReadOnlySpan<char> text, scoped ReadOnlySpan<char> unwanted, TextEnds ends)
    {
        if (unwanted.IsEmpty) return WhiteSpace(text, ends);
        int start = 0;
        int end = text.Length;
        if ((ends & TextEnds.Start) != 0)
            while (start < end && Holds(unwanted, text[start])) start++;
        if ((ends & TextEnds.End) != 0)
            while (start < end && Holds(unwanted, text[end - 1])) end--;
        return text.Slice(start, end - start);
    }

    /// <summary>Where a trimmed part starts within the whole.</summary>
    public static int OffsetOf(ReadOnlySpan<char> part, ReadOnlySpan<char> whole) =>
        (int)(Intrinsics.Distance(ref whole.First, ref part.First) / sizeof(char));

    private static bool Holds(ReadOnlySpan<char> set, char c) =>
        Chars.Find(ref set.First, set.Length, c, last: false) >= 0;
}
