using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Text;

/// <summary>Concatenates and joins. Null counts as empty.</summary>
internal static class Joining
{
    public static string Concat(string a, string b, string c)
    {
        if (string.IsNullOrEmpty(a)) return string.Concat(b, c);
        if (string.IsNullOrEmpty(b)) return string.Concat(a, c);
        if (string.IsNullOrEmpty(c)) return string.Concat(a, b);
        string text = StringFactory.Allocate((long)a.Length + b.Length + c.Length);
        Put(ref Put(ref Put(ref text.FirstChar, a), b), c);
        return text;
    }

    public static string Concat(string a, string b, string c, string d)
    {
        if (string.IsNullOrEmpty(a)) return Concat(b, c, d);
        if (string.IsNullOrEmpty(b)) return Concat(a, c, d);
        if (string.IsNullOrEmpty(c)) return Concat(a, b, d);
        if (string.IsNullOrEmpty(d)) return Concat(a, b, c);
        string text = StringFactory.Allocate((long)a.Length + b.Length + c.Length + d.Length);
        Put(ref Put(ref Put(ref Put(ref text.FirstChar, a), b), c), d);
        return text;
    }

    public static string Concat(ReadOnlySpan<string> parts)
    {
        if (parts.Length == 1) return parts[0] ?? string.Empty;
        long length = 0;
        foreach (string part in parts)
            if (part is not null) length += part.Length;
        string text = StringFactory.Allocate(length);
        // The allocation may have run a finalizer that changed the parts, so their lengths are not trusted.
        var buffer = new TextBuffer(text.Writable);
        foreach (string part in parts) buffer.Append(part);
        return buffer.HasOutgrownStart || buffer.Length != length ? buffer.ToStringAndRelease() : text;
    }

    public static string ConcatSpans(
        ReadOnlySpan<char> a, ReadOnlySpan<char> b, ReadOnlySpan<char> c = default, ReadOnlySpan<char> d = default)
    {
        string text = StringFactory.Allocate((long)a.Length + b.Length + c.Length + d.Length);
        Put(ref Put(ref Put(ref Put(ref text.FirstChar, a), b), c), d);
        return text;
    }

    public static string Part(ReadOnlySpan<char> separator, string[] value, int startIndex, int count)
    {
        TextGuard.Part(startIndex, count, TextGuard.NotNull(value).Length);
        return Span(separator, new ReadOnlySpan<string>(value, startIndex, count));
    }

    public static string Array<T>(ReadOnlySpan<char> separator, T[] values, string name) where T : class =>
        Span(separator, new ReadOnlySpan<T>(TextGuard.NotNull(values, name)));

    public static string Span<T>(ReadOnlySpan<char> separator, ReadOnlySpan<T> values) where T : class
    {
        if (values.Length == 1) return values[0]?.ToString() ?? string.Empty;
        var buffer = new TextBuffer(0);
        for (int i = 0; i < values.Length; i++)
        {
            if (i > 0) buffer.Append(separator);
            AppendItem(ref buffer, values[i]);
        }
        return buffer.ToStringAndRelease();
    }

    public static string Sequence<T>(ReadOnlySpan<char> separator, IEnumerable<T> values)
    {
        using IEnumerator<T> items = TextGuard.NotNull(values).GetEnumerator();
        if (!items.MoveNext()) return string.Empty;
        var buffer = new TextBuffer(0);
        AppendItem(ref buffer, items.Current);
        while (items.MoveNext())
        {
            buffer.Append(separator);
            AppendItem(ref buffer, items.Current);
        }
        return buffer.ToStringAndRelease();
    }

    private static void AppendItem<T>(ref TextBuffer buffer, T item)
    {
        // Only for primitives is it sure that formatting in place gives what ToString would.
        if (Intrinsics.IsBitwiseEquatable<T>() || Intrinsics.IsExactly<T, double>())
            buffer.AppendValue(item, null, null);
        else if (Intrinsics.IsValueType<T>()) buffer.Append(item.ToString());
        else buffer.Append(item?.ToString());
    }

    /// <summary>Copies the part, and returns the place after it.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ref char Put(ref char place, string part)
    {
        Chars.Copy(ref place, ref part.FirstChar, part.Length);
        return ref Intrinsics.Add(ref place, part.Length);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static ref char Put(ref char place, ReadOnlySpan<char> part)
    {
        if (part.IsEmpty) return ref place;
        Chars.Copy(ref place, ref part.First, part.Length);
        return ref Intrinsics.Add(ref place, part.Length);
    }
}
