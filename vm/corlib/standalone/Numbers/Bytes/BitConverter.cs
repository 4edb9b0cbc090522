using System.Runtime.CompilerServices;

namespace System;

public static partial class BitConverter
{
    public static readonly bool IsLittleEndian = true;

    public static long DoubleToInt64Bits(double value) => Intrinsics.DoubleToBits(value);
    public static ulong DoubleToUInt64Bits(double value) => (ulong)Intrinsics.DoubleToBits(value);
    public static double Int64BitsToDouble(long value) => Intrinsics.BitsToDouble(value);
    public static double UInt64BitsToDouble(ulong value) => Intrinsics.BitsToDouble((long)value);
    public static short HalfToInt16Bits(Half value) => (short)value.Bits;
    public static ushort HalfToUInt16Bits(Half value) => value.Bits;
    public static Half Int16BitsToHalf(short value) => new((ushort)value);
    public static Half UInt16BitsToHalf(ushort value) => new(value);
    public static int SingleToInt32Bits(float value) => Intrinsics.SingleToBits(value);
    public static uint SingleToUInt32Bits(float value) => (uint)Intrinsics.SingleToBits(value);
    public static float Int32BitsToSingle(int value) => Intrinsics.BitsToSingle(value);
    public static float UInt32BitsToSingle(uint value) => Intrinsics.BitsToSingle((int)value);

    public static byte[] GetBytes(bool value) => [value ? (byte)1 : (byte)0];

    public static bool TryWriteBytes(Span<byte> destination, bool value) =>
        RawBytes.TryWrite(destination, value ? (byte)1 : (byte)0);

    public static bool ToBoolean(byte[] value, int startIndex) => Read<byte>(value, startIndex) != 0;
    public static bool ToBoolean(ReadOnlySpan<byte> value) => Read<byte>(value) != 0;

    public static byte[] GetBytes(char value) => BytesOf(value);
    public static bool TryWriteBytes(Span<byte> destination, char value) => RawBytes.TryWrite(destination, value);
    public static char ToChar(byte[] value, int startIndex) => Read<char>(value, startIndex);
    public static char ToChar(ReadOnlySpan<byte> value) => Read<char>(value);

    public static string ToString(byte[] value) => ToString(value, 0);

    public static string ToString(byte[] value, int startIndex) =>
        ToString(value, startIndex, (value?.Length ?? 0) - startIndex);

    public static string ToString(byte[] value, int startIndex, int length)
    {
        if (value is null || startIndex < 0 || (startIndex >= value.Length && startIndex > 0))
            ThrowBadRange(value, startIndex);
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        if (length > value.Length - startIndex) throw TooShort();
        return ByteText.Encode(new ReadOnlySpan<byte>(value, startIndex, length), ByteNotation.DashedHex);
    }

    private static byte[] BytesOf<T>(T value)
    {
        byte[] bytes = new byte[Intrinsics.SizeOf<T>()];
        Intrinsics.As<byte, T>(ref bytes[0]) = value;
        return bytes;
    }

    private static T Read<T>(byte[] value, int startIndex)
    {
        if (value is null || startIndex < 0 || startIndex > value.Length - Intrinsics.SizeOf<T>())
            ThrowBadRange(value, startIndex);
        return Intrinsics.As<byte, T>(ref value[startIndex]);
    }

    private static T Read<T>(ReadOnlySpan<byte> value)
    {
        if (value.Length < Intrinsics.SizeOf<T>()) ThrowShortSpan();
        return Intrinsics.As<byte, T>(ref value.First);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void ThrowShortSpan() => throw new ArgumentOutOfRangeException("value");

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void ThrowBadRange(byte[] value, int startIndex)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        if ((uint)startIndex < (uint)value.Length) throw TooShort();
        throw new ArgumentOutOfRangeException(
            nameof(startIndex),
            "Index was out of range. Must be non-negative and less than the size of the collection.");
    }

    private static Exception TooShort() => new ArgumentException(
        "The array starting from the specified index is not long enough to read a value of the specified type.",
        "value");
}
