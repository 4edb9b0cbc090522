namespace System.Runtime;

public enum GCLargeObjectHeapCompactionMode { Default = 1, CompactOnce }

public enum GCLatencyMode { Batch, Interactive, LowLatency, SustainedLowLatency, NoGCRegion }

public static class GCSettings
{
    private static GCLatencyMode? s_latencyMode;

    public static bool IsServerGC => false;

    public static GCLargeObjectHeapCompactionMode LargeObjectHeapCompactionMode
    {
        get => Host.HeapCounter(HeapCounter.CompactsLargeObjects, 0) != 0
            ? GCLargeObjectHeapCompactionMode.CompactOnce
            : GCLargeObjectHeapCompactionMode.Default;
        set => Host.CompactLargeObjectsOnce(value switch
        {
            GCLargeObjectHeapCompactionMode.Default => false,
            GCLargeObjectHeapCompactionMode.CompactOnce => true,
            _ => throw GC.IllegalEnumValue(nameof(value)),
        });
    }

    /// <summary>A hint, which is remembered and not taken.</summary>
    public static GCLatencyMode LatencyMode
    {
        get => NoGCRegion.IsActive ? GCLatencyMode.NoGCRegion : s_latencyMode ?? GCLatencyMode.Interactive;
        set
        {
            if ((uint)value >= (uint)GCLatencyMode.NoGCRegion) throw GC.IllegalEnumValue(nameof(value));
            if (NoGCRegion.IsActive)
            {
                throw new InvalidOperationException(
                    "The NoGCRegion mode is in progress.End it and then set a different mode.");
            }
            s_latencyMode = value;
        }
    }
}
