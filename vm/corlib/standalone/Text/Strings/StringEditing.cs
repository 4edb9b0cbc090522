namespace System.Text;

/// <summary>Makes a changed copy of a string, or returns the string itself when nothing would change.</summary>
internal static class StringEditing
{
    public static string Insert(string text, int startIndex, string value)
    {
        TextGuard.NotNull(value);
        TextGuard.AtMost((uint)startIndex, text.Length, nameof(startIndex));
        if (text.Length == 0) return value;
        return value.Length == 0
            ? text
            : Joining.ConcatSpans(text.AsSpan(0, startIndex), value, text.AsSpan(startIndex));
    }

    public static string Truncate(string text, int startIndex)
    {
        if (startIndex < 0) throw TextGuard.OutOfRange(nameof(startIndex), "StartIndex cannot be less than zero.");
        if (startIndex > text.Length) throw TextGuard.BadSubstring(startIndex, 0, text.Length);
        return text.Substring(0, startIndex);
    }

    public static string Remove(string text, int startIndex, int count)
    {
        TextGuard.NotNegative(startIndex);
        TextGuard.NotNegative(count);
        TextGuard.AtMost(count, text.Length - startIndex);
        return count == 0 ? text : Joining.ConcatSpans(text.AsSpan(0, startIndex), text.AsSpan(startIndex + count));
    }

    public static string Pad(string text, int totalWidth, char padding, TextEnds end)
    {
        TextGuard.NotNegative(totalWidth);
        if (totalWidth <= text.Length) return text;
        string padded = StringFactory.Repeat(padding, totalWidth);
        text.CopyTo(padded.Writable.Slice(end == TextEnds.Start ? totalWidth - text.Length : 0));
        return padded;
    }

    public static string ChangeCase(string text, bool upper)
    {
        if (Chars.IsInCase(text.Span, upper)) return text;
        string changed = new(text.Span);
        Chars.ChangeCase(changed.Writable, upper);
        return changed;
    }

    public static string Replace(string text, char oldChar, char newChar)
    {
        if (oldChar == newChar || !text.Contains(oldChar)) return text;
        string changed = new(text.Span);
        Chars.Replace(changed.Writable, oldChar, newChar);
        return changed;
    }

    public static string Replace(string text, string oldValue, string newValue, StringComparison comparison)
    {
        Collation.Check(comparison);
        if (TextGuard.NotNull(oldValue).Length == 0) throw TextGuard.Empty(nameof(oldValue));
        var buffer = new TextBuffer(0);
        if (AppendReplacing(ref buffer, text.Span, oldValue.Span, newValue, comparison))
            return buffer.ToStringAndRelease();
        buffer.Release();
        return text;
    }

    /// <summary>False, with nothing appended, if the old value does not occur.</summary>
    public static bool AppendReplacing(
        ref TextBuffer buffer, ReadOnlySpan<char> text, ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue,
        StringComparison comparison)
    {
        int at = Collation.Find(text, oldValue, comparison, last: false);
        if (at < 0) return false;
        for (; at >= 0; at = Collation.Find(text, oldValue, comparison, last: false))
        {
            buffer.Append(text.Slice(0, at));
            buffer.Append(newValue);
            text = text.Slice(at + oldValue.Length);
        }
        buffer.Append(text);
        return true;
    }

    public static string ReplaceLineEndings(string text, string replacementText)
    {
        TextGuard.NotNull(replacementText);
        var buffer = new TextBuffer(text.Length);
        string ending = null;
        foreach (ReadOnlySpan<char> line in new SpanLineEnumerator(text.Span))
        {
            buffer.Append(ending);
            buffer.Append(line);
            ending = replacementText;
        }
        if (!Collation.Equal(buffer.Text, text.Span, ignoreCase: false)) return buffer.ToStringAndRelease();
        buffer.Release();
        return text;
    }
}
