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

    public virtual int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex) =>
        GetBytes(Part(chars, charIndex, charCount), Tail(bytes, byteIndex));

    public virtual int GetBytes(char* chars, int charCount, byte* bytes, int byteCount) =>
        GetBytes(Block(chars, charCount), Block(bytes, byteCount));

    public virtual int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex)
    {
        TextGuard.NotNull(s);
        CheckPart(s.Length, charIndex, charCount, "string", nameof(s), nameof(charIndex), nameof(charCount));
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

    public virtual int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex) =>
        GetChars(Part(bytes, byteIndex, byteCount), Tail(chars, charIndex));

    public virtual int GetChars(byte* bytes, int byteCount, char* chars, int charCount) =>
        GetChars(Block(bytes, byteCount), Block(chars, charCount));

    public virtual bool TryGetChars(ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten) =>
        Fits(Decode(bytes, chars), chars.Length, out charsWritten);

    public virtual string GetString(byte[] bytes) => GetString(new ReadOnlySpan<byte>(TextGuard.NotNull(bytes)));
    public virtual string GetString(byte[] bytes, int index, int count) => GetString(Part(bytes, index, count));
    public string GetString(byte* bytes, int byteCount) => GetString(Block(bytes, byteCount));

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

    private static ReadOnlySpan<T> Part<T>(
        T[] array, int index, int count,
        [CallerArgumentExpression(nameof(array))] string name = null,
        [CallerArgumentExpression(nameof(index))] string indexName = null,
        [CallerArgumentExpression(nameof(count))] string countName = null)
    {
        CheckPart(LengthOf(array, name), index, count, "buffer", name, indexName, countName);
        return new(array, index, count);
    }

    private static void CheckPart(
        int length, int index, int count, string kind, string name, string indexName, string countName)
    {
        if ((index | count) < 0) throw Negative(index < 0 ? indexName : countName);
        if (count > length - index)
            throw TextGuard.OutOfRange(name, $"Index and count must refer to a location within the {kind}.");
    }

    private static Span<T> Tail<T>(
        T[] array, int index,
        [CallerArgumentExpression(nameof(array))] string name = null,
        [CallerArgumentExpression(nameof(index))] string indexName = null)
    {
        TextGuard.Position(index, LengthOf(array, name), indexName);
        return new(array, index, array.Length - index);
    }

    private static Span<T> Block<T>(
        T* first, int count,
        [CallerArgumentExpression(nameof(first))] string name = null,
        [CallerArgumentExpression(nameof(count))] string countName = null) where T : unmanaged
    {
        if (first == null) throw TextGuard.Null(name);
        return count >= 0 ? new(first, count) : throw Negative(countName);
    }

    private static int LengthOf(Array array, string name) =>
        array?.Length ?? throw new ArgumentNullException(name, "Array cannot be null.");

    private static Exception Negative(string name) => TextGuard.OutOfRange(name, "Non-negative number required.");
}
