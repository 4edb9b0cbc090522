namespace System.Buffers.Binary;

public static partial class BinaryPrimitives
{
    public static byte ReverseEndianness(byte value) => value;
    public static sbyte ReverseEndianness(sbyte value) => value;
    public static ushort ReverseEndianness(ushort value) => (ushort)(value << 8 | value >> 8);
    public static short ReverseEndianness(short value) => (short)ReverseEndianness((ushort)value);

    public static uint ReverseEndianness(uint value) =>
        value << 24 | (value & 0xFF00) << 8 | value >> 8 & 0xFF00 | value >> 24;

    public static int ReverseEndianness(int value) => (int)ReverseEndianness((uint)value);
    public static long ReverseEndianness(long value) => (long)ReverseEndianness((ulong)value);
    public static nint ReverseEndianness(nint value) => (nint)ReverseEndianness((ulong)value);
    public static nuint ReverseEndianness(nuint value) => (nuint)ReverseEndianness((ulong)value);
    public static Int128 ReverseEndianness(Int128 value) => (Int128)ReverseEndianness((UInt128)value);

    public static ulong ReverseEndianness(ulong value) =>
        (ulong)ReverseEndianness((uint)value) << 32 | ReverseEndianness((uint)(value >> 32));

    public static UInt128 ReverseEndianness(UInt128 value) =>
        new(ReverseEndianness((ulong)value), ReverseEndianness((ulong)(value >> 64)));

    private static Half ReverseEndianness(Half value) => new(ReverseEndianness(value.Bits));

    private static float ReverseEndianness(float value) =>
        Intrinsics.BitsToSingle(ReverseEndianness(Intrinsics.SingleToBits(value)));

    private static double ReverseEndianness(double value) =>
        Intrinsics.BitsToDouble(ReverseEndianness(Intrinsics.DoubleToBits(value)));

    /// <summary>Copying first makes it safe for the spans to overlap.</summary>
    private static void ReverseEach<T>(ReadOnlySpan<T> source, Span<T> destination)
    {
        if (!source.TryCopyTo(destination))
            throw new ArgumentException("Not enough space available in the buffer.", nameof(destination));
        for (int i = 0; i < source.Length; i++)
            new Span<byte>(ref Intrinsics.As<T, byte>(ref destination[i]), Intrinsics.SizeOf<T>()).Reverse();
    }
}
