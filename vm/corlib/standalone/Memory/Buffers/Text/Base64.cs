using System.Text;

namespace System.Buffers.Text;

public static class Base64
{
    public static int GetMaxEncodedToUtf8Length(int length)
    {
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)length, (uint)int.MaxValue / 4 * 3);
        return (length + 2) / 3 * 4;
    }

    public static int GetMaxDecodedFromUtf8Length(int length)
    {
        TextGuard.NotNegative(length);
        return length / 4 * 3;
    }

    public static OperationStatus EncodeToUtf8(
        ReadOnlySpan<byte> bytes, Span<byte> utf8, out int bytesConsumed, out int bytesWritten,
        bool isFinalBlock = true)
    {
        int wanted = isFinalBlock ? bytes.Length : bytes.Length / 3 * 3;
        bytesConsumed = Math.Min(wanted, utf8.Length / 4 * 3);
        Convert.ToBase64String(bytes.Slice(0, bytesConsumed)).TryCopyTo(utf8, out bytesWritten);
        if (bytesConsumed == bytes.Length) return OperationStatus.Done;
        return bytesConsumed < wanted || utf8.Length - bytesWritten < 4
            ? OperationStatus.DestinationTooSmall
            : OperationStatus.NeedMoreData;
    }

    public static OperationStatus DecodeFromUtf8(
        ReadOnlySpan<byte> utf8, Span<byte> bytes, out int bytesConsumed, out int bytesWritten,
        bool isFinalBlock = true)
    {
        Span<char> group = stackalloc char[4];
        Span<byte> decoded = stackalloc byte[3];
        bytesConsumed = bytesWritten = 0;
        for (int next = 0; ; bytesConsumed = next)
        {
            int filled = 0;
            for (; next < utf8.Length && (filled < 4 || IsSpace(utf8[next])); next++)
            {
                if (!IsSpace(utf8[next])) group[filled++] = (char)utf8[next];
            }
            if (filled == 0) break;
            // Room counts before validity, unless this may be the last group and so need less.
            if (filled == 4 && utf8.Length - next >= 4 && bytes.Length - bytesWritten < 3)
                return OperationStatus.DestinationTooSmall;
            if (filled < 4) return isFinalBlock ? OperationStatus.InvalidData : OperationStatus.NeedMoreData;
            if (!Convert.TryFromBase64Chars(group, decoded, out int count)
                || (count < 3 && !(isFinalBlock && next == utf8.Length)))
            {
                return OperationStatus.InvalidData;
            }
            if (!decoded.Slice(0, count).TryCopyTo(bytes.Slice(bytesWritten)))
                return OperationStatus.DestinationTooSmall;
            bytesWritten += count;
        }
        bytesConsumed = utf8.Length;
        return OperationStatus.Done;
    }

    public static OperationStatus DecodeFromUtf8InPlace(Span<byte> buffer, out int bytesWritten) =>
        DecodeFromUtf8(buffer, buffer, out _, out bytesWritten);

    public static bool IsValid(ReadOnlySpan<char> base64Text) => IsValid(base64Text, out _);
    public static bool IsValid(ReadOnlySpan<byte> base64TextUtf8) => IsValid(Encoding.Latin1.GetString(base64TextUtf8));

    public static bool IsValid(ReadOnlySpan<char> base64Text, out int decodedLength) =>
        Convert.TryFromBase64Chars(base64Text, new byte[base64Text.Length], out decodedLength);

    private static bool IsSpace(byte value) => value is (byte)' ' or (byte)'\t' or (byte)'\r' or (byte)'\n';
}
