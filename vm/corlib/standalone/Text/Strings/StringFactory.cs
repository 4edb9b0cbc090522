using System.Buffers;

namespace System.Text;

/// <summary>Makes strings from arrays and pointers, and arrays from strings.</summary>
internal static unsafe class StringFactory
{
    public const int MaxLength = 0x3FFFFFDF;

    /// <summary>Takes a long, so that callers can add lengths without overflow.</summary>
    public static string Allocate(long length) =>
        length == 0 ? string.Empty
        : length <= MaxLength ? Host.NewString((int)length)
        : throw new OutOfMemoryException();

    public static string Repeat(char c, int count)
    {
        TextGuard.NotNegative(count);
        string text = Allocate(count);
        Chars.Fill(text.Writable, c);
        return text;
    }

    public static string Create<TState>(int length, TState state, SpanAction<char, TState> action)
    {
        TextGuard.NotNull(action);
        if (length < 0) throw TextGuard.OutOfRange(nameof(length));
        string text = Allocate(length);
        if (length > 0) action(text.Writable, state);
        return text;
    }

    public static string FromArray(char[] value, int startIndex, int length)
    {
        TextGuard.Part(startIndex, length, TextGuard.NotNull(value).Length);
        return new string(new ReadOnlySpan<char>(value, startIndex, length));
    }

    public static string FromTerminated(char* value) => new(value == null ? default : BeforeZero(value));

    public static string FromTerminated(sbyte* value) =>
        value == null ? string.Empty : Encoding.UTF8.GetString(BeforeZero((byte*)value));

    public static string FromPointer(char* ptr, int startIndex, int length)
    {
        TextGuard.NotNegative(length);
        TextGuard.NotNegative(startIndex);
        if (length == 0) return string.Empty;
        if (ptr == null)
            throw TextGuard.OutOfRange(nameof(ptr), "Pointer startIndex and length do not refer to a valid string.");
        return new string(new ReadOnlySpan<char>(ptr + startIndex, length));
    }

    public static string FromPointer(sbyte* value, int startIndex, int length, Encoding encoding)
    {
        TextGuard.NotNegative(startIndex);
        TextGuard.NotNegative(length);
        if (length == 0) return string.Empty;
        if (value == null) throw TextGuard.Null(nameof(value));
        return (encoding ?? Encoding.UTF8).GetString(new ReadOnlySpan<byte>(value + startIndex, length));
    }

    public static char[] ToArray(string text, int startIndex, int length)
    {
        TextGuard.AtMost((uint)startIndex, text.Length, nameof(startIndex));
        TextGuard.AtMost(startIndex, text.Length - length);
        TextGuard.NotNegative(length);
        return text.Span.Slice(startIndex, length).ToArray();
    }

    public static void CopyTo(string text, int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        TextGuard.NotNull(destination);
        TextGuard.NotNegative(count);
        TextGuard.NotNegative(sourceIndex);
        TextGuard.AtMost(count, text.Length - sourceIndex, nameof(sourceIndex));
        TextGuard.AtMost(destinationIndex, destination.Length - count);
        TextGuard.NotNegative(destinationIndex);
        text.Span.Slice(sourceIndex, count).CopyTo(new Span<char>(destination, destinationIndex, count));
    }

    private static ReadOnlySpan<char> BeforeZero(char* first)
    {
        int length = 0;
        while (first[length] != 0) length++;
        return new(first, length);
    }

    private static ReadOnlySpan<byte> BeforeZero(byte* first)
    {
        int length = 0;
        while (first[length] != 0) length++;
        return new(first, length);
    }
}
