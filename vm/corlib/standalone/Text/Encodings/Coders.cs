using System.Runtime.CompilerServices;
using Page = System.Text.CodePage;

namespace System.Text;

public abstract partial class Encoding
{
    public virtual Decoder GetDecoder() => new(this);
    public virtual Encoder GetEncoder() => new(this);

    /// <summary>The length without any character that the end cuts short.</summary>
    internal int WholeLength(ReadOnlySpan<byte> bytes)
    {
        int length = bytes.Length - bytes.Length % UnitSize;
        if (UnitSize == 2 && length > 0 && (bytes[length - (_page == Page.Utf16 ? 1 : 2)] & 0xFC) == 0xD8)
            return length - 2;
        for (int start = Math.Max(length - 3, 0); _page == Page.Utf8 && start < length; start++)
        {
            if (Rune.DecodeFromUtf8(bytes.Slice(start), out _, out _) == Buffers.OperationStatus.NeedMoreData)
                return start;
        }
        return length;
    }
}

/// <summary>Decodes text that comes in blocks, which may end inside a character.</summary>
public class Decoder
{
    private readonly Encoding _encoding;
    private byte[] _leftOver = [];

    internal Decoder(Encoding encoding) => _encoding = encoding;

    public virtual void Reset() => _leftOver = [];

    internal string Take(ReadOnlySpan<byte> bytes, bool flush) => Decode(bytes, flush, out _leftOver);

    private string Decode(ReadOnlySpan<byte> bytes, bool flush, out byte[] leftOver)
    {
        ReadOnlySpan<byte> all = _leftOver.Length == 0 ? bytes : (byte[])[.. _leftOver, .. bytes];
        int whole = flush ? all.Length : _encoding.WholeLength(all);
        leftOver = all.Slice(whole).ToArray();
        return _encoding.GetString(all.Slice(0, whole));
    }

    public virtual int GetCharCount(ReadOnlySpan<byte> bytes, bool flush) => Decode(bytes, flush, out _).Length;
    public virtual int GetCharCount(byte[] bytes, int index, int count) => GetCharCount(bytes, index, count, false);

    public virtual int GetCharCount(byte[] bytes, int index, int count, bool flush) =>
        GetCharCount(CoderGuard.Part(bytes, index, count), flush);

    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars, bool flush) =>
        Take(bytes, flush).TryCopyTo(chars, out int written) ? written : throw TooSmall();

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        GetChars(bytes, byteIndex, byteCount, chars, charIndex, false);

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex, bool flush)
    {
        ArgumentNullException.ThrowIfNull(bytes);
        ArgumentNullException.ThrowIfNull(chars);
        ReadOnlySpan<byte> source = CoderGuard.Part(bytes, byteIndex, byteCount);
        TextGuard.Position(charIndex, chars.Length);
        return GetChars(source, chars.AsSpan(charIndex), flush);
    }

    internal Exception TooSmall() => _encoding.CharsTooSmall();
}

/// <summary>Encodes text that comes in blocks, which may end inside a surrogate pair.</summary>
public class Encoder
{
    private readonly Encoding _encoding;
    private string _leftOver = "";

    internal Encoder(Encoding encoding) => _encoding = encoding;

    public virtual void Reset() => _leftOver = "";

    internal byte[] Take(ReadOnlySpan<char> chars, bool flush) => Encode(chars, flush, out _leftOver);

    private byte[] Encode(ReadOnlySpan<char> chars, bool flush, out string leftOver)
    {
        string all = string.Concat(_leftOver, chars);
        int whole = !flush && all is [.., >= '\uD800' and < '\uDC00'] ? all.Length - 1 : all.Length;
        leftOver = all.Substring(whole);
        return _encoding.GetBytes(all, 0, whole);
    }

    public virtual int GetByteCount(ReadOnlySpan<char> chars, bool flush) => Encode(chars, flush, out _).Length;

    public virtual int GetByteCount(char[] chars, int index, int count, bool flush) =>
        GetByteCount(CoderGuard.Part(chars, index, count), flush);

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, bool flush) =>
        new ReadOnlySpan<byte>(Take(chars, flush)).TryCopyTo(bytes, out int written)
            ? written
            : throw _encoding.BytesTooSmall();

    public virtual int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex, bool flush)
    {
        ArgumentNullException.ThrowIfNull(chars);
        ArgumentNullException.ThrowIfNull(bytes);
        ReadOnlySpan<char> source = CoderGuard.Part(chars, charIndex, charCount);
        TextGuard.Position(byteIndex, bytes.Length);
        return GetBytes(source, bytes.AsSpan(byteIndex), flush);
    }
}

internal static class CoderGuard
{
    public static ReadOnlySpan<T> Part<T>(
        T[] array, int index, int count,
        [CallerArgumentExpression(nameof(array))] string name = null,
        [CallerArgumentExpression(nameof(index))] string indexName = null,
        [CallerArgumentExpression(nameof(count))] string countName = null)
    {
        ArgumentNullException.ThrowIfNull(array, name);
        TextGuard.NotNegative(index, indexName);
        TextGuard.NotNegative(count, countName);
        if (count > array.Length - index)
            throw TextGuard.OutOfRange(name, "Index and count must refer to a location within the buffer.");
        return new(array, index, count);
    }
}
