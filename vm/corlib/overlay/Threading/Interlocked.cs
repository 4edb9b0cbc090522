namespace System.Threading;

/// <summary>No other thread runs between a load and a store. .NET's other overloads come down to these.</summary>
internal static class InterlockedPatch
{
    public static byte Exchange(ref byte location1, byte value) => Swap(ref location1, value);
    public static ushort Exchange(ref ushort location1, ushort value) => Swap(ref location1, value);
    public static int Exchange(ref int location1, int value) => Swap(ref location1, value);
    public static long Exchange(ref long location1, long value) => Swap(ref location1, value);
    public static object Exchange(ref object location1, object value) => Swap(ref location1, value);

    public static byte CompareExchange(ref byte location1, byte value, byte comparand) =>
        location1 == comparand ? Swap(ref location1, value) : location1;

    public static ushort CompareExchange(ref ushort location1, ushort value, ushort comparand) =>
        location1 == comparand ? Swap(ref location1, value) : location1;

    public static int CompareExchange(ref int location1, int value, int comparand) =>
        location1 == comparand ? Swap(ref location1, value) : location1;

    public static long CompareExchange(ref long location1, long value, long comparand) =>
        location1 == comparand ? Swap(ref location1, value) : location1;

    public static object CompareExchange(ref object location1, object value, object comparand) =>
        location1 == comparand ? Swap(ref location1, value) : location1;

    public static int ExchangeAdd(ref int location1, int value) => Swap(ref location1, location1 + value);
    public static long ExchangeAdd(ref long location1, long value) => Swap(ref location1, location1 + value);

    public static void MemoryBarrier() { }
    public static void MemoryBarrierProcessWide() { }

    private static T Swap<T>(ref T location, T value)
    {
        T old = location;
        location = value;
        return old;
    }
}

internal static class VolatilePatch
{
    public static void ReadBarrier() { }
    public static void WriteBarrier() { }
}
