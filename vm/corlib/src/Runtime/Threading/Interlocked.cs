namespace System.Threading;

/// <summary>With one thread, every operation is atomic already.</summary>
public static class Interlocked
{
    public static void MemoryBarrier() { }
    public static void MemoryBarrierProcessWide() { }

    public static long Read(ref readonly long location) => location;
    public static ulong Read(ref readonly ulong location) => location;

    public static int Increment(ref int location) => ++location;
    public static uint Increment(ref uint location) => ++location;
    public static long Increment(ref long location) => ++location;
    public static ulong Increment(ref ulong location) => ++location;

    public static int Decrement(ref int location) => --location;
    public static uint Decrement(ref uint location) => --location;
    public static long Decrement(ref long location) => --location;
    public static ulong Decrement(ref ulong location) => --location;

    public static int Add(ref int location1, int value) => location1 += value;
    public static uint Add(ref uint location1, uint value) => location1 += value;
    public static long Add(ref long location1, long value) => location1 += value;
    public static ulong Add(ref ulong location1, ulong value) => location1 += value;

    public static int And(ref int location1, int value) => Swap(ref location1, location1 & value);
    public static uint And(ref uint location1, uint value) => Swap(ref location1, location1 & value);
    public static long And(ref long location1, long value) => Swap(ref location1, location1 & value);
    public static ulong And(ref ulong location1, ulong value) => Swap(ref location1, location1 & value);

    public static int Or(ref int location1, int value) => Swap(ref location1, location1 | value);
    public static uint Or(ref uint location1, uint value) => Swap(ref location1, location1 | value);
    public static long Or(ref long location1, long value) => Swap(ref location1, location1 | value);
    public static ulong Or(ref ulong location1, ulong value) => Swap(ref location1, location1 | value);

    public static byte Exchange(ref byte location1, byte value) => Swap(ref location1, value);
    public static sbyte Exchange(ref sbyte location1, sbyte value) => Swap(ref location1, value);
    public static short Exchange(ref short location1, short value) => Swap(ref location1, value);
    public static ushort Exchange(ref ushort location1, ushort value) => Swap(ref location1, value);
    public static int Exchange(ref int location1, int value) => Swap(ref location1, value);
    public static uint Exchange(ref uint location1, uint value) => Swap(ref location1, value);
    public static long Exchange(ref long location1, long value) => Swap(ref location1, value);
    public static ulong Exchange(ref ulong location1, ulong value) => Swap(ref location1, value);
    public static nint Exchange(ref nint location1, nint value) => Swap(ref location1, value);
    public static nuint Exchange(ref nuint location1, nuint value) => Swap(ref location1, value);
    public static float Exchange(ref float location1, float value) => Swap(ref location1, value);
    public static double Exchange(ref double location1, double value) => Swap(ref location1, value);
    public static object Exchange(ref object location1, object value) => Swap(ref location1, value);
    public static T Exchange<T>(ref T location1, T value) => Swap(ref location1, value);

    public static byte CompareExchange(ref byte location1, byte value, byte comparand) =>
        SwapIf(ref location1, value, comparand);
    public static sbyte CompareExchange(ref sbyte location1, sbyte value, sbyte comparand) =>
        SwapIf(ref location1, value, comparand);
    public static short CompareExchange(ref short location1, short value, short comparand) =>
        SwapIf(ref location1, value, comparand);
    public static ushort CompareExchange(ref ushort location1, ushort value, ushort comparand) =>
        SwapIf(ref location1, value, comparand);
    public static int CompareExchange(ref int location1, int value, int comparand) =>
        SwapIf(ref location1, value, comparand);
    public static uint CompareExchange(ref uint location1, uint value, uint comparand) =>
        SwapIf(ref location1, value, comparand);
    public static long CompareExchange(ref long location1, long value, long comparand) =>
        SwapIf(ref location1, value, comparand);
    public static ulong CompareExchange(ref ulong location1, ulong value, ulong comparand) =>
        SwapIf(ref location1, value, comparand);
    public static nint CompareExchange(ref nint location1, nint value, nint comparand) =>
        SwapIf(ref location1, value, comparand);
    public static nuint CompareExchange(ref nuint location1, nuint value, nuint comparand) =>
        SwapIf(ref location1, value, comparand);
    public static float CompareExchange(ref float location1, float value, float comparand) =>
        SwapIf(ref location1, value, comparand);
    public static double CompareExchange(ref double location1, double value, double comparand) =>
        SwapIf(ref location1, value, comparand);
    public static object CompareExchange(ref object location1, object value, object comparand) =>
        SwapIf(ref location1, value, comparand);
    public static T CompareExchange<T>(ref T location1, T value, T comparand) =>
        SwapIf(ref location1, value, comparand);

    private static T Swap<T>(ref T location, T value)
    {
        T old = location;
        location = value;
        return old;
    }

    private static T SwapIf<T>(ref T location, T value, T expected)
    {
        T old = location;
        if (HaveSameBits(ref old, ref expected)) location = value;
        return old;
    }

    private static bool HaveSameBits<T>(ref T left, ref T right)
    {
        if (!Intrinsics.IsValueType<T>())
            return Intrinsics.As<T, object>(ref left) == Intrinsics.As<T, object>(ref right);
        if (Intrinsics.SizeOf<T>() == 1) return Intrinsics.As<T, byte>(ref left) == Intrinsics.As<T, byte>(ref right);
        if (Intrinsics.SizeOf<T>() == 2) return Intrinsics.As<T, short>(ref left) == Intrinsics.As<T, short>(ref right);
        if (Intrinsics.SizeOf<T>() == 4) return Intrinsics.As<T, int>(ref left) == Intrinsics.As<T, int>(ref right);
        if (Intrinsics.SizeOf<T>() == 8) return Intrinsics.As<T, long>(ref left) == Intrinsics.As<T, long>(ref right);
        throw new NotSupportedException(
            "The specified type must be a reference type, a primitive type, or an enum type.");
    }
}
