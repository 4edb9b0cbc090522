namespace System.Threading;

/// <summary>
/// A thread can be switched out where a method starts, so none of these makes a call between its load and its store.
/// .NET's other overloads come down to them.
/// </summary>
internal static class InterlockedPatch
{
    public static byte Exchange(ref byte location1, byte value) => Swap(ref location1, value);
    public static ushort Exchange(ref ushort location1, ushort value) => Swap(ref location1, value);
    public static int Exchange(ref int location1, int value) => Swap(ref location1, value);
    public static long Exchange(ref long location1, long value) => Swap(ref location1, value);
    public static object Exchange(ref object location1, object value) => Swap(ref location1, value);

    public static byte CompareExchange(ref byte location1, byte value, byte comparand)
    {
        byte old = location1;
        if (old == comparand) location1 = value;
        return old;
    }

    public static ushort CompareExchange(ref ushort location1, ushort value, ushort comparand)
    {
        ushort old = location1;
        if (old == comparand) location1 = value;
        return old;
    }

    public static int CompareExchange(ref int location1, int value, int comparand)
    {
        int old = location1;
        if (old == comparand) location1 = value;
        return old;
    }

    public static long CompareExchange(ref long location1, long value, long comparand)
    {
        long old = location1;
        if (old == comparand) location1 = value;
        return old;
    }

    public static object CompareExchange(ref object location1, object value, object comparand)
    {
        object old = location1;
        if (old == comparand) location1 = value;
        return old;
    }

    public static int ExchangeAdd(ref int location1, int value) => (location1 += value) - value;
    public static long ExchangeAdd(ref long location1, long value) => (location1 += value) - value;

    public static void MemoryBarrier() => Scheduler.PassBarrier();
    public static void MemoryBarrierProcessWide() => Scheduler.PassBarrier();

    private static T Swap<T>(ref T location, T value)
    {
        T old = location;
        location = value;
        return old;
    }
}

internal static class VolatilePatch
{
    public static void ReadBarrier() => Scheduler.PassBarrier();
    public static void WriteBarrier() => Scheduler.PassBarrier();
}
