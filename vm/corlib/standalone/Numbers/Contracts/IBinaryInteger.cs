namespace System.Numerics;

/// <remarks>As in <see cref="INumberBase{TSelf}"/>, the defaults stand in for members of the built-in
/// integers.</remarks>
public interface IBinaryInteger<TSelf> : IBinaryNumber<TSelf>, IShiftOperators<TSelf, int, TSelf>
    where TSelf : IBinaryInteger<TSelf>
{
    static abstract TSelf PopCount(TSelf value);
    static abstract TSelf TrailingZeroCount(TSelf value);

    static virtual (TSelf Quotient, TSelf Remainder) DivRem(TSelf left, TSelf right)
    {
        TSelf quotient = left / right;
        return (quotient, left - quotient * right);
    }

    static virtual TSelf LeadingZeroCount(TSelf value) =>
        TSelf.CreateChecked(value.GetByteCount() * 8 - IntegerBytes.SignificantBits(value));

    static virtual TSelf RotateLeft(TSelf value, int rotateAmount) =>
        value << rotateAmount | value >>> value.GetByteCount() * 8 - rotateAmount;

    static virtual TSelf RotateRight(TSelf value, int rotateAmount) =>
        value >>> rotateAmount | value << value.GetByteCount() * 8 - rotateAmount;

    static virtual bool TryReadBigEndian(ReadOnlySpan<byte> source, bool isUnsigned, out TSelf value) =>
        IntegerBytes.TryRead(source, bigEndian: true, isUnsigned, out value);

    static virtual bool TryReadLittleEndian(ReadOnlySpan<byte> source, bool isUnsigned, out TSelf value) =>
        IntegerBytes.TryRead(source, bigEndian: false, isUnsigned, out value);

    static virtual TSelf ReadBigEndian(byte[] source, bool isUnsigned) => TSelf.ReadBigEndian(source, 0, isUnsigned);

    static virtual TSelf ReadBigEndian(byte[] source, int startIndex, bool isUnsigned) =>
        TSelf.ReadBigEndian(new ReadOnlySpan<byte>(source).Slice(startIndex), isUnsigned);

    static virtual TSelf ReadBigEndian(ReadOnlySpan<byte> source, bool isUnsigned) =>
        TSelf.TryReadBigEndian(source, isUnsigned, out TSelf value) ? value : throw new OverflowException();

    static virtual TSelf ReadLittleEndian(byte[] source, bool isUnsigned) =>
        TSelf.ReadLittleEndian(source, 0, isUnsigned);

    static virtual TSelf ReadLittleEndian(byte[] source, int startIndex, bool isUnsigned) =>
        TSelf.ReadLittleEndian(new ReadOnlySpan<byte>(source).Slice(startIndex), isUnsigned);

    static virtual TSelf ReadLittleEndian(ReadOnlySpan<byte> source, bool isUnsigned) =>
        TSelf.TryReadLittleEndian(source, isUnsigned, out TSelf value) ? value : throw new OverflowException();

    int GetByteCount() => Intrinsics.SizeOf<TSelf>();

    int GetShortestBitLength() => TSelf.IsNegative((TSelf)this)
        ? IntegerBytes.SignificantBits(~(TSelf)this) + 1
        : IntegerBytes.SignificantBits((TSelf)this);

    bool TryWriteBigEndian(Span<byte> destination, out int bytesWritten) =>
        IntegerBytes.TryWrite((TSelf)this, destination, bigEndian: true, out bytesWritten);

    bool TryWriteLittleEndian(Span<byte> destination, out int bytesWritten) =>
        IntegerBytes.TryWrite((TSelf)this, destination, bigEndian: false, out bytesWritten);

    int WriteBigEndian(byte[] destination) => WriteBigEndian(destination, 0);

    int WriteBigEndian(byte[] destination, int startIndex) =>
        WriteBigEndian(new Span<byte>(destination).Slice(startIndex));

    int WriteBigEndian(Span<byte> destination) =>
        TryWriteBigEndian(destination, out int written) ? written : throw NumberErrors.DestinationTooShort();

    int WriteLittleEndian(byte[] destination) => WriteLittleEndian(destination, 0);

    int WriteLittleEndian(byte[] destination, int startIndex) =>
        WriteLittleEndian(new Span<byte>(destination).Slice(startIndex));

    int WriteLittleEndian(Span<byte> destination) =>
        TryWriteLittleEndian(destination, out int written) ? written : throw NumberErrors.DestinationTooShort();
}

/// <summary>The bytes of any built-in integer.</summary>
internal static class IntegerBytes
{
    public static int SignificantBits<T>(T value) where T : IBinaryInteger<T>
    {
        if (T.IsNegative(value)) return value.GetByteCount() * 8;
        int count = 0;
        for (; value != T.Zero; value >>= 1) count++;
        return count;
    }

    public static bool TryRead<T>(ReadOnlySpan<byte> source, bool bigEndian, bool isUnsigned, out T value)
        where T : IBinaryInteger<T>
    {
        value = T.Zero;
        if (source.IsEmpty) return true;

        bool negative = !isUnsigned && source[bigEndian ? 0 : source.Length - 1] >= 0x80;
        byte extension = negative ? byte.MaxValue : byte.MinValue;
        T result = default;
        Span<byte> bytes = Of(ref result);
        bytes.Fill(extension);
        for (int place = 0; place < source.Length; place++)
        {
            byte next = source[bigEndian ? source.Length - 1 - place : place];
            if (place < bytes.Length) bytes[place] = next;
            else if (next != extension) return false;
        }
        if (T.IsNegative(result) != negative) return false;
        value = result;
        return true;
    }

    public static bool TryWrite<T>(T value, Span<byte> destination, bool bigEndian, out int bytesWritten)
    {
        Span<byte> bytes = Of(ref value);
        if (bigEndian) bytes.Reverse();
        bytesWritten = bytes.TryCopyTo(destination) ? bytes.Length : 0;
        return bytesWritten != 0;
    }

    private static Span<byte> Of<T>(ref T value) => new(ref Intrinsics.As<T, byte>(ref value), Intrinsics.SizeOf<T>());
}
