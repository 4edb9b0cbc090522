namespace System.Threading;

/// <summary>No thread is switched out between a load and a store. Atomics.cs.in has those on numbers.</summary>
public static partial class Interlocked
{
    public static void MemoryBarrier() { }
    public static void MemoryBarrierProcessWide() { }

    public static long Read(ref readonly long location) => location;
    public static ulong Read(ref readonly ulong location) => location;

    public static object Exchange(ref object location1, object value) => Swap(ref location1, value);
    public static T Exchange<T>(ref T location1, T value) => Swap(ref location1, value);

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
