using System.Buffers;

namespace System;

[Flags]
public enum Base64FormattingOptions { None, InsertLineBreaks }

public static partial class Convert
{
    public static string ToBase64String(byte[] inArray) => ToBase64String(Whole(inArray));

    public static string ToBase64String(byte[] inArray, Base64FormattingOptions options) =>
        ToBase64String(Whole(inArray), options);

    public static string ToBase64String(byte[] inArray, int offset, int length) =>
        ToBase64String(Part(inArray, offset, length));

    public static string ToBase64String(byte[] inArray, int offset, int length, Base64FormattingOptions options) =>
        ToBase64String(Part(inArray, offset, length), options);

    public static string ToBase64String(ReadOnlySpan<byte> bytes, Base64FormattingOptions options = default) =>
        ByteText.Encode(bytes, Notation(options));

    public static bool TryToBase64Chars(
        ReadOnlySpan<byte> bytes, Span<char> chars, out int charsWritten, Base64FormattingOptions options = default) =>
        ByteText.TryEncode(bytes, Notation(options), chars, out charsWritten);

    public static int ToBase64CharArray(byte[] inArray, int offsetIn, int length, char[] outArray, int offsetOut) =>
        ToBase64CharArray(inArray, offsetIn, length, outArray, offsetOut, default);

    public static int ToBase64CharArray(
        byte[] inArray, int offsetIn, int length, char[] outArray, int offsetOut, Base64FormattingOptions options)
    {
        ArgumentNullException.ThrowIfNull(inArray);
        ArgumentNullException.ThrowIfNull(outArray);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        ArgumentOutOfRangeException.ThrowIfNegative(offsetIn);
        ArgumentOutOfRangeException.ThrowIfNegative(offsetOut);
        Notation(options);
        ReadOnlySpan<byte> bytes = Part(inArray, offsetIn, length, nameof(offsetIn));
        if (bytes.IsEmpty) return 0;
        ArgumentOutOfRangeException.ThrowIfGreaterThan(
            offsetOut, outArray.Length - ByteText.Length(bytes, Notation(options)), nameof(offsetOut));
        TryToBase64Chars(bytes, new Span<char>(outArray).Slice(offsetOut), out int written, options);
        return written;
    }

    public static byte[] FromBase64String(string s) => FromBase64(s ?? throw new ArgumentNullException(nameof(s)));

    public static byte[] FromBase64CharArray(char[] inArray, int offset, int length) =>
        FromBase64(Part(inArray, offset, length));

    public static bool TryFromBase64String(string s, Span<byte> bytes, out int bytesWritten) =>
        TryFromBase64Chars(s ?? throw new ArgumentNullException(nameof(s)), bytes, out bytesWritten);

    public static bool TryFromBase64Chars(ReadOnlySpan<char> chars, Span<byte> bytes, out int bytesWritten)
    {
        int length = ByteText.ReadBase64(chars, bytes);
        bytesWritten = (uint)length <= (uint)bytes.Length ? length : 0;
        return bytesWritten == length;
    }

    public static string ToHexString(byte[] inArray) => ToHexString(Whole(inArray));

    public static string ToHexString(byte[] inArray, int offset, int length) =>
        ToHexString(Part(inArray, offset, length));

    public static string ToHexString(ReadOnlySpan<byte> bytes) => ByteText.Encode(bytes, ByteNotation.UpperHex);
    public static string ToHexStringLower(byte[] inArray) => ToHexStringLower(Whole(inArray));

    public static string ToHexStringLower(byte[] inArray, int offset, int length) =>
        ToHexStringLower(Part(inArray, offset, length));

    public static string ToHexStringLower(ReadOnlySpan<byte> bytes) => ByteText.Encode(bytes, ByteNotation.LowerHex);

    public static bool TryToHexString(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        ByteText.TryEncode(source, ByteNotation.UpperHex, destination, out charsWritten);

    public static bool TryToHexStringLower(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        ByteText.TryEncode(source, ByteNotation.LowerHex, destination, out charsWritten);

    public static bool TryToHexString(ReadOnlySpan<byte> source, Span<byte> utf8Destination, out int bytesWritten) =>
        ToHexString(source).TryCopyTo(utf8Destination, out bytesWritten);

    public static bool TryToHexStringLower(
        ReadOnlySpan<byte> source, Span<byte> utf8Destination, out int bytesWritten) =>
        ToHexStringLower(source).TryCopyTo(utf8Destination, out bytesWritten);

    public static byte[] FromHexString(ReadOnlySpan<byte> utf8Source) =>
        FromHexString(Text.Encoding.Latin1.GetString(utf8Source));

    public static OperationStatus FromHexString(
        ReadOnlySpan<byte> utf8Source, Span<byte> destination, out int bytesConsumed, out int bytesWritten) =>
        FromHexString(Text.Encoding.Latin1.GetString(utf8Source), destination, out bytesConsumed, out bytesWritten);

    public static byte[] FromHexString(string s) =>
        FromHexString((ReadOnlySpan<char>)(s ?? throw new ArgumentNullException(nameof(s))));

    public static byte[] FromHexString(ReadOnlySpan<char> chars)
    {
        if (chars.IsEmpty) return Array.Empty<byte>();
        if (chars.Length % 2 != 0)
            throw new FormatException("The input is not a valid hex string as its length is not a multiple of 2.");
        byte[] bytes = new byte[chars.Length / 2];
        return ByteText.ReadHex(chars, bytes) == chars.Length
            ? bytes
            : throw new FormatException("The input is not a valid hex string as it contains a non-hex character.");
    }

    public static OperationStatus FromHexString(
        string source, Span<byte> destination, out int charsConsumed, out int bytesWritten) =>
        FromHexString(
            (ReadOnlySpan<char>)(source ?? throw new ArgumentNullException(nameof(source))), destination,
            out charsConsumed, out bytesWritten);

    public static OperationStatus FromHexString(
        ReadOnlySpan<char> source, Span<byte> destination, out int charsConsumed, out int bytesWritten)
    {
        charsConsumed = ByteText.ReadHex(source, destination);
        bytesWritten = charsConsumed / 2;
        if (bytesWritten == source.Length / 2)
            return source.Length % 2 == 0 ? OperationStatus.Done : OperationStatus.NeedMoreData;
        if (bytesWritten == destination.Length) return OperationStatus.DestinationTooSmall;
        // .NET stops at the second digit of a pair whenever that one is bad.
        charsConsumed = 2 * bytesWritten + (char.IsAsciiHexDigit(source[2 * bytesWritten + 1]) ? 0 : 1);
        return OperationStatus.InvalidData;
    }

    private static byte[] FromBase64(ReadOnlySpan<char> text)
    {
        int length = ByteText.ReadBase64(text, default);
        if (length < 0)
        {
            throw new FormatException(
                "The input is not a valid Base-64 string as it contains a non-base 64 character, " +
                "more than two padding characters, or an illegal character among the padding characters.");
        }
        byte[] bytes = new byte[length];
        ByteText.ReadBase64(text, bytes);
        return bytes;
    }

    private static ByteNotation Notation(Base64FormattingOptions options) => options switch
    {
        Base64FormattingOptions.None => ByteNotation.Base64,
        Base64FormattingOptions.InsertLineBreaks => ByteNotation.Base64Lines,
        _ => throw new ArgumentException("Illegal enum value: " + ((int)options).ToString() + ".", nameof(options)),
    };

    private static ReadOnlySpan<byte> Whole(byte[] inArray) =>
        inArray ?? throw new ArgumentNullException(nameof(inArray));

    private static ReadOnlySpan<T> Part<T>(T[] inArray, int offset, int length, string offsetName = "offset")
    {
        ArgumentNullException.ThrowIfNull(inArray, nameof(inArray));
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        ArgumentOutOfRangeException.ThrowIfNegative(offset, offsetName);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(offset, inArray.Length - length, offsetName);
        return new ReadOnlySpan<T>(inArray, offset, length);
    }
}
