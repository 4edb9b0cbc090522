using System.Buffers;

namespace System.Text.Unicode;

public static partial class Utf8
{
    public static bool IsValid(ReadOnlySpan<byte> value) =>
        Transcoding.FindUndecodable(CodePage.Utf8, value, out _) < 0;

    public static OperationStatus FromUtf16(
        ReadOnlySpan<char> source, Span<byte> destination, out int charsRead, out int bytesWritten,
        bool replaceInvalidSequences = true, bool isFinalBlock = true)
    {
        charsRead = bytesWritten = 0;
        while (charsRead < source.Length)
        {
            OperationStatus status = Rune.DecodeFromUtf16(source.Slice(charsRead), out Rune rune, out int read);
            if (Stops(ref status, replaceInvalidSequences, isFinalBlock)) return status;
            if (!rune.TryEncodeToUtf8(destination.Slice(bytesWritten), out int written))
                return OperationStatus.DestinationTooSmall;
            charsRead += read;
            bytesWritten += written;
        }
        return OperationStatus.Done;
    }

    public static OperationStatus ToUtf16(
        ReadOnlySpan<byte> source, Span<char> destination, out int bytesRead, out int charsWritten,
        bool replaceInvalidSequences = true, bool isFinalBlock = true)
    {
        bytesRead = charsWritten = 0;
        while (bytesRead < source.Length)
        {
            OperationStatus status = Rune.DecodeFromUtf8(source.Slice(bytesRead), out Rune rune, out int read);
            if (Stops(ref status, replaceInvalidSequences, isFinalBlock)) return status;
            if (!rune.TryEncodeToUtf16(destination.Slice(charsWritten), out int written))
                return OperationStatus.DestinationTooSmall;
            bytesRead += read;
            charsWritten += written;
        }
        return OperationStatus.Done;
    }

    private static bool Stops(ref OperationStatus status, bool replaces, bool isFinalBlock)
    {
        if (status == OperationStatus.NeedMoreData && isFinalBlock) status = OperationStatus.InvalidData;
        return status == OperationStatus.NeedMoreData || (status == OperationStatus.InvalidData && !replaces);
    }
}
