namespace System.Numerics;

public static class BitOperations
{
    public static bool IsPow2(int value) => int.IsPow2(value);
    public static bool IsPow2(uint value) => uint.IsPow2(value);
    public static bool IsPow2(long value) => long.IsPow2(value);
    public static bool IsPow2(ulong value) => ulong.IsPow2(value);
    public static bool IsPow2(nint value) => long.IsPow2(value);
    public static bool IsPow2(nuint value) => ulong.IsPow2(value);

    // Zero, and a value whose power of two does not fit, give zero.
    public static uint RoundUpToPowerOf2(uint value) => (uint)(1UL << 32 - LeadingZeroCount(value - 1));
    public static ulong RoundUpToPowerOf2(ulong value) => value <= 1 ? value : 2UL << Log2(value - 1);
    public static nuint RoundUpToPowerOf2(nuint value) => (nuint)RoundUpToPowerOf2((ulong)value);

    public static int LeadingZeroCount(uint value) => Intrinsics.LeadingZeros(value) - 32;
    public static int LeadingZeroCount(ulong value) => Intrinsics.LeadingZeros(value);
    public static int LeadingZeroCount(nuint value) => Intrinsics.LeadingZeros(value);

    public static int Log2(uint value) => 63 - Intrinsics.LeadingZeros(value | 1);
    public static int Log2(ulong value) => 63 - Intrinsics.LeadingZeros(value | 1);
    public static int Log2(nuint value) => 63 - Intrinsics.LeadingZeros(value | 1);

    public static int PopCount(uint value) => Intrinsics.PopCount(value);
    public static int PopCount(ulong value) => Intrinsics.PopCount(value);
    public static int PopCount(nuint value) => Intrinsics.PopCount(value);

    public static int TrailingZeroCount(int value) => Intrinsics.TrailingZeros((uint)value | 1UL << 32);
    public static int TrailingZeroCount(uint value) => Intrinsics.TrailingZeros(value | 1UL << 32);
    public static int TrailingZeroCount(long value) => Intrinsics.TrailingZeros((ulong)value);
    public static int TrailingZeroCount(ulong value) => Intrinsics.TrailingZeros(value);
    public static int TrailingZeroCount(nint value) => Intrinsics.TrailingZeros((ulong)value);
    public static int TrailingZeroCount(nuint value) => Intrinsics.TrailingZeros(value);

    public static uint RotateLeft(uint value, int offset) => value << offset | value >> -offset;
    public static ulong RotateLeft(ulong value, int offset) => value << offset | value >> -offset;
    public static nuint RotateLeft(nuint value, int offset) => (nuint)RotateLeft((ulong)value, offset);
    public static uint RotateRight(uint value, int offset) => value >> offset | value << -offset;
    public static ulong RotateRight(ulong value, int offset) => value >> offset | value << -offset;
    public static nuint RotateRight(nuint value, int offset) => (nuint)RotateRight((ulong)value, offset);

    public static uint Crc32C(uint crc, byte data) => Crc32C(crc, data, 8);
    public static uint Crc32C(uint crc, ushort data) => Crc32C(crc, data, 16);
    public static uint Crc32C(uint crc, uint data) => Crc32C(crc, data, 32);
    public static uint Crc32C(uint crc, ulong data) => Crc32C(crc, data, 64);

    private static uint Crc32C(uint crc, ulong data, int bits)
    {
        const uint ReflectedPolynomial = 0x82F63B78;
        for (data ^= crc; bits > 0; bits--) data = data >> 1 ^ (data & 1) * ReflectedPolynomial;
        return (uint)data;
    }
}
