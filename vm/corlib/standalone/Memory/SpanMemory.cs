namespace System;

/// <summary>Bulk writes to runs of elements, with no checks.</summary>
internal static class SpanMemory
{
    /// <summary>Up to here, a loop is quicker than calls to the host.</summary>
    private const int FilledOneByOne = 8;

    public static nuint ByteCount<T>(int length) => (nuint)(uint)length * (nuint)Intrinsics.SizeOf<T>();

    public static void Copy<T>(ref T destination, ref T source, int length)
    {
        ref byte to = ref Intrinsics.As<T, byte>(ref destination);
        ref byte from = ref Intrinsics.As<T, byte>(ref source);
        if (Intrinsics.HasReferences<T>()) Host.Move(ref to, ref from, ByteCount<T>(length));
        else Host.MoveRaw(ref to, ref from, ByteCount<T>(length));
    }

    public static void Clear<T>(ref T first, int length) =>
        Host.Fill(ref Intrinsics.As<T, byte>(ref first), 0, ByteCount<T>(length));

    public static void Fill<T>(ref T first, int length, T value)
    {
        if (Intrinsics.SizeOf<T>() == 1)
        {
            Host.Fill(ref Intrinsics.As<T, byte>(ref first), Intrinsics.As<T, byte>(ref value), (uint)length);
            return;
        }

        int filled = 0;
        for (; filled < length && filled < FilledOneByOne; filled++) Intrinsics.Add(ref first, filled) = value;

        // Each copy doubles the filled part.
        while (filled < length)
        {
            int count = length - filled < filled ? length - filled : filled;
            Copy(ref Intrinsics.Add(ref first, filled), ref first, count);
            filled += count;
        }
    }
}
