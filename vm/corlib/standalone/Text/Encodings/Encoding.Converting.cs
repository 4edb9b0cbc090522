using System.Runtime.CompilerServices;

namespace System.Text;

public abstract unsafe partial class Encoding
{
    public virtual int GetByteCount(ReadOnlySpan<char> chars) => Encode(chars, default);

    public virtual int GetByteCount(string s) =>
        Encode(TextGuard.NotNull(s, IsUtf8OrAscii ? "chars" : nameof(s)), default);

    public int GetByteCount(string s, int index, int count) => Encode(Part(s, index, count), default);
    public virtual int GetByteCount(char[] chars) => Encode(TextGuard.NotNull(chars), default);
    public virtual int GetByteCount(char[] chars, int index, int count) => Encode(Part(chars, index, count), default);
    public virtual int GetByteCount(char* chars, int count) => Encode(Block(chars, count), default);

    public virtual byte[] GetBytes(string s) => ToBytes(TextGuard.NotNull(s));
    public byte[] GetBytes(string s, int index, int count) => ToBytes(Part(s, index, count));
    public virtual byte[] GetBytes(char[] chars) => ToBytes(TextGuard.NotNull(chars));
    public virtual byte[] GetBytes(char[] chars, int index, int count) => ToBytes(Part(chars, index, count));

    public virtual int GetBytes(ReadOnlySpan<char> chars, Span<byte> bytes) =>
        TryGetBytes(chars, bytes, out int written) ? written : throw BytesTooSmall();

    public virtual int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex)
    {
        Require(chars != null, nameof(chars));
        Require(bytes != null, nameof(bytes));
        string kind = UnitSize == 1 ? "string" : "buffer";
        CheckPart(chars.Length, charIndex, charCount, kind, nameof(chars), nameof(charIndex), nameof(charCount));
        return GetBytes(chars.AsSpan(charIndex, charCount), Tail(bytes, byteIndex));
    }

    public virtual int GetBytes(char* chars, int charCount, byte* bytes, int byteCount)
    {
        Require(chars != null, nameof(chars));
        Require(bytes != null, nameof(bytes));
        return GetBytes(Block(chars, charCount), Block(bytes, byteCount));
    }

    public virtual int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex)
    {
        string name = this is ASCIIEncoding ? "chars" : nameof(s);
        Require(s != null, name);
        Require(bytes != null, nameof(bytes));
        CheckPart(s.Length, charIndex, charCount, "string", name, nameof(charIndex), nameof(charCount));
        return GetBytes(s.AsSpan(charIndex, charCount), Tail(bytes, byteIndex));
    }

    public virtual bool TryGetBytes(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten) =>
        Fits(Encode(chars, bytes), bytes.Length, out bytesWritten);

    public virtual int GetCharCount(ReadOnlySpan<byte> bytes) => Decode(bytes, default);
    public virtual int GetCharCount(byte[] bytes) => Decode(TextGuard.NotNull(bytes), default);
    public virtual int GetCharCount(byte[] bytes, int index, int count) => Decode(Part(bytes, index, count), default);
    public virtual int GetCharCount(byte* bytes, int count) => Decode(Block(bytes, count), default);

    public virtual char[] GetChars(byte[] bytes) => ToChars(TextGuard.NotNull(bytes));
    public virtual char[] GetChars(byte[] bytes, int index, int count) => ToChars(Part(bytes, index, count));

    public virtual int GetChars(ReadOnlySpan<byte> bytes, Span<char> chars) =>
        TryGetChars(bytes, chars, out int written)
            ? written
            : throw CharsTooSmall();

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex)
    {
        Require(bytes != null, nameof(bytes));
        Require(chars != null, nameof(chars));
        return GetChars(Part(bytes, byteIndex, byteCount), Tail(chars, charIndex));
    }

    public virtual int GetChars(byte* bytes, int byteCount, char* chars, int charCount)
    {
        Require(bytes != null, nameof(bytes));
        Require(chars != null, nameof(chars));
        return GetChars(Block(bytes, byteCount), Block(chars, charCount));
    }

    public virtual bool TryGetChars(ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten) =>
        Fits(Decode(bytes, chars), chars.Length, out charsWritten);

    public virtual string GetString(byte[] bytes) => GetString(new ReadOnlySpan<byte>(TextGuard.NotNull(bytes)));

    public virtual string GetString(byte[] bytes, int index, int count) => GetString(this is ASCIIEncoding
        ? Part(bytes, index, count, nameof(bytes), "byteIndex", "byteCount")
        : Part(bytes, index, count));

    public string GetString(byte* bytes, int byteCount)
    {
        ArgumentNullException.ThrowIfNull(bytes);
        TextGuard.NotNegative(byteCount);
        return GetString(new ReadOnlySpan<byte>(bytes, byteCount));
    }

    public string GetString(ReadOnlySpan<byte> bytes)
    {
        string text = StringFactory.Allocate(Decode(bytes, default));
        Decode(bytes, text.Writable);
        return text;
    }

    private bool IsUtf8OrAscii => this is UTF8Encoding or ASCIIEncoding;

    private byte[] ToBytes(ReadOnlySpan<char> chars)
    {
        var bytes = new byte[Encode(chars, default)];
        Encode(chars, bytes);
        return bytes;
    }

    private char[] ToChars(ReadOnlySpan<byte> bytes)
    {
        var chars = new char[Decode(bytes, default)];
        Decode(bytes, chars);
        return chars;
    }

    private int Encode(ReadOnlySpan<char> chars, Span<byte> bytes)
    {
        if (_throwsOnInvalid && Transcoding.FindLoneSurrogate(chars) is var at and >= 0)
            throw new EncoderFallbackException(chars[at], at);
        long length = Transcoding.Encode(_page, chars, bytes);
        return length <= int.MaxValue ? (int)length : throw TooManyBytes(nameof(chars));
    }

    private int Decode(ReadOnlySpan<byte> bytes, Span<char> chars)
    {
        if (_throwsOnInvalid && Transcoding.FindUndecodable(_page, bytes, out int length) is var at and >= 0)
            throw new DecoderFallbackException(bytes.Slice(at, length).ToArray(), at);
        return Transcoding.Decode(_page, bytes, chars);
    }

    private static bool Fits(int length, int room, out int written)
    {
        written = length <= room ? length : 0;
        return length <= room;
    }

    internal Exception BytesTooSmall() => TooSmall("bytes", "byte", "encoded data", "En");
    internal Exception CharsTooSmall() => TooSmall("chars", "char", "decoded characters", "De");

    private Exception TooSmall(string name, string unit, string content, string direction)
    {
        string fallback = _throwsOnInvalid ? "Exception"
            : this is Latin1Encoding && unit == "byte" ? "Latin1BestFit" : "Replacement";
        return new ArgumentException($"The output {unit} buffer is too small to contain the {content}, "
            + $"encoding codepage '{CodePage}' and fallback 'System.Text.{direction}coder{fallback}Fallback'.", name);
    }

    private static ReadOnlySpan<char> Part(string s, int index, int count)
    {
        TextGuard.Part(index, count, TextGuard.NotNull(s).Length);
        return s.AsSpan(index, count);
    }

    private ReadOnlySpan<T> Part<T>(
        T[] array, int index, int count,
        [CallerArgumentExpression(nameof(array))] string name = null,
        [CallerArgumentExpression(nameof(index))] string indexName = null,
        [CallerArgumentExpression(nameof(count))] string countName = null)
    {
        Require(array != null, name);
        CheckPart(array.Length, index, count, "buffer", name, indexName, countName);
        return new(array, index, count);
    }

    private void CheckPart(
        int length, int index, int count, string kind, string name, string indexName, string countName)
    {
        RequireNotNegative(index, indexName);
        RequireNotNegative(count, countName);
        if (count > length - index)
            throw TextGuard.OutOfRange(name, $"Index and count must refer to a location within the {kind}.");
    }

    private static Span<T> Tail<T>(
        T[] array, int index, [CallerArgumentExpression(nameof(index))] string indexName = null)
    {
        TextGuard.Position(index, array.Length, indexName);
        return new(array, index, array.Length - index);
    }

    private Span<T> Block<T>(
        T* first, int count,
        [CallerArgumentExpression(nameof(first))] string name = null,
        [CallerArgumentExpression(nameof(count))] string countName = null) where T : unmanaged
    {
        if (first == null) throw TextGuard.Null(name);
        RequireNotNegative(count, countName);
        return new(first, count);
    }

    // .NET's encodings of one-byte units word these complaints in one way, and the wider ones in another.

    private void Require(bool isPresent, string name)
    {
        if (isPresent) return;
        throw UnitSize == 1 ? new ArgumentNullException(name, "Array cannot be null.") : TextGuard.Null(name);
    }

    private void RequireNotNegative(int value, string name)
    {
        if (value >= 0) return;
        if (UnitSize > 1) TextGuard.NotNegative(value, name);
        throw TextGuard.OutOfRange(name, "Non-negative number required.");
    }
}
