namespace System;

public static partial class GC
{
    private const long LeastPressure = 4 << 20;
    /// <summary>Each addition pays for collecting so much of the heap, which bounds the cost of huge ones.</summary>
    private const long PaidByAddition = 64 << 10;

    private static long s_pressure, s_paid;
    private static int s_fullCollections;

    /// <summary>Collects once the pressure since the last full collection is a third of the heap.</summary>
    static partial void FeelPressure(long bytes)
    {
        if (s_fullCollections != CollectionCount(MaxGeneration)) s_pressure = s_paid = 0;
        s_fullCollections = CollectionCount(MaxGeneration);
        s_pressure += Math.Min(bytes, long.MaxValue - s_pressure);
        s_paid += PaidByAddition;
        long heap = GetTotalMemory(forceFullCollection: false);
        if (s_pressure >= Math.Max(LeastPressure, heap / 3) && s_paid + LeastPressure >= heap) Collect();
    }

    /// <summary>A collection takes none of the virtual time.</summary>
    public static TimeSpan GetTotalPauseDuration() => TimeSpan.Zero;
}
