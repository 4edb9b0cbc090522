using System.Buffers;

namespace System.Text;

public static partial class Ascii
{
    public static OperationStatus ToUtf16(ReadOnlySpan<byte> source, Span<char> destination, out int charsWritten) =>
        Copy(source, destination, Casing.Keep, out charsWritten);

    public static OperationStatus FromUtf16(ReadOnlySpan<char> source, Span<byte> destination, out int bytesWritten) =>
        Copy(source, destination, Casing.Keep, out bytesWritten);

    private enum Casing { Keep, Upper, Lower }

    private static int Code<T>(T unit) =>
        Intrinsics.IsExactly<T, byte>() ? Intrinsics.As<T, byte>(ref unit) : Intrinsics.As<T, char>(ref unit);

    private static int Changed(int code, Casing casing) =>
        casing == Casing.Keep || !char.IsAsciiLetter((char)code) ? code
        : casing == Casing.Lower ? code | 0x20
        : code & ~0x20;

    private static OperationStatus Copy<TFrom, TTo>(
        ReadOnlySpan<TFrom> source, Span<TTo> destination, Casing casing, out int written)
    {
        for (written = 0; written < source.Length; written++)
        {
            if (written == destination.Length) return OperationStatus.DestinationTooSmall;
            int code = Changed(Code(source[written]), casing);
            if (code > 0x7F) return OperationStatus.InvalidData;
            destination[written] = Intrinsics.As<int, TTo>(ref code);
        }
        return OperationStatus.Done;
    }

    private static bool Same<TLeft, TRight>(ReadOnlySpan<TLeft> left, ReadOnlySpan<TRight> right, Casing casing)
    {
        if (left.Length != right.Length) return false;
        for (int i = 0; i < left.Length; i++)
        {
            if (Code(left[i]) > 0x7F || Changed(Code(left[i]), casing) != Changed(Code(right[i]), casing)) return false;
        }
        return true;
    }

    private static Range Trimmed<T>(ReadOnlySpan<T> text, bool atStart, bool atEnd)
    {
        int start = 0;
        int end = text.Length;
        while (atStart && start < end && Code(text[start]) is ' ' or (>= '\t' and <= '\r')) start++;
        while (atEnd && start < end && Code(text[end - 1]) is ' ' or (>= '\t' and <= '\r')) end--;
        return start..end;
    }
}
