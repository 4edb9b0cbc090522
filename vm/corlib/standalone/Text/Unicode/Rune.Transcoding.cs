using System.Buffers;

namespace System.Text;

// A decoder that fails gives the replacement character, and consumes the longest start of a valid sequence.
public readonly partial struct Rune
{
    public int EncodeToUtf16(Span<char> destination) =>
        TryEncodeToUtf16(destination, out int written) ? written : throw TextGuard.DestinationTooShort();

    public int EncodeToUtf8(Span<byte> destination) =>
        TryEncodeToUtf8(destination, out int written) ? written : throw TextGuard.DestinationTooShort();

    public bool TryEncodeToUtf16(Span<char> destination, out int charsWritten)
    {
        charsWritten = Utf16SequenceLength <= destination.Length ? Utf16SequenceLength : 0;
        if (charsWritten == 1) destination[0] = (char)_value;
        if (charsWritten == 2)
        {
            destination[0] = (char)(0xD800 | (_value - 0x10000) >> 10);
            destination[1] = (char)(0xDC00 | _value & 0x3FF);
        }
        return charsWritten != 0;
    }

    public bool TryEncodeToUtf8(Span<byte> destination, out int bytesWritten)
    {
        int length = bytesWritten = Utf8SequenceLength <= destination.Length ? Utf8SequenceLength : 0;
        if (length == 0) return false;
        int bits = _value;
        for (int i = length - 1; i > 0; i--, bits >>= 6) destination[i] = (byte)(0x80 | bits & 0x3F);
        destination[0] = (byte)(length == 1 ? bits : 0xFF00 >> length | bits);
        return true;
    }

    public static OperationStatus DecodeFromUtf16(ReadOnlySpan<char> source, out Rune result, out int charsConsumed)
    {
        if (!source.IsEmpty
            && (TryCreate(source[0], out result) || (source.Length > 1 && TryCreate(source[0], source[1], out result))))
        {
            charsConsumed = result.Utf16SequenceLength;
            return OperationStatus.Done;
        }
        result = ReplacementChar;
        charsConsumed = source.IsEmpty ? 0 : 1;
        bool cutShort = source.IsEmpty || (source.Length == 1 && char.IsHighSurrogate(source[0]));
        return cutShort ? OperationStatus.NeedMoreData : OperationStatus.InvalidData;
    }

    public static OperationStatus DecodeLastFromUtf16(ReadOnlySpan<char> source, out Rune result, out int charsConsumed)
    {
        int end = source.Length;
        int width = end > 1 && char.IsSurrogatePair(source[end - 2], source[end - 1]) ? 2 : Math.Min(end, 1);
        return DecodeFromUtf16(source.Slice(end - width), out result, out charsConsumed);
    }

    public static OperationStatus DecodeFromUtf8(ReadOnlySpan<byte> source, out Rune result, out int bytesConsumed)
    {
        result = ReplacementChar;
        bytesConsumed = 0;
        if (source.IsEmpty) return OperationStatus.NeedMoreData;
        int lead = source[bytesConsumed++];
        if (lead is (>= 0x80 and < 0xC2) or > 0xF4) return OperationStatus.InvalidData;
        int length = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        int value = length == 1 ? lead : lead & 0x7F >> length;
        // The second byte's range rules out overlong forms, surrogates and values past U+10FFFF (Unicode, table 3-7).
        int lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
        int highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
        for (; bytesConsumed < length; bytesConsumed++, lowest = 0x80, highest = 0xBF)
        {
            if (bytesConsumed == source.Length) return OperationStatus.NeedMoreData;
            int next = source[bytesConsumed];
            if (next < lowest || next > highest) return OperationStatus.InvalidData;
            value = value << 6 | next & 0x3F;
        }
        result = new(value);
        return OperationStatus.Done;
    }

    public static OperationStatus DecodeLastFromUtf8(ReadOnlySpan<byte> source, out Rune value, out int bytesConsumed)
    {
        int start = Math.Max(source.Length - 1, 0);
        while (start > 0 && source.Length - start < 4 && (source[start] & 0xC0) == 0x80) start--;
        while (true)
        {
            OperationStatus status = DecodeFromUtf8(source.Slice(start), out value, out bytesConsumed);
            start += bytesConsumed;
            if (start == source.Length) return status;
        }
    }
}
