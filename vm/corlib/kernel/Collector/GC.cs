using System.Runtime.CompilerServices;

namespace System;

public enum GCCollectionMode { Default, Forced, Optimized, Aggressive }

public static partial class GC
{
    public static int MaxGeneration => 2;

    // Collecting. Every collection blocks and compacts, whatever is asked for.

    public static void Collect() => Host.Collect(MaxGeneration);

    public static void Collect(int generation) => Collect(generation, GCCollectionMode.Default);

    public static void Collect(int generation, GCCollectionMode mode) => Collect(generation, mode, blocking: true);

    public static void Collect(int generation, GCCollectionMode mode, bool blocking) =>
        Collect(generation, mode, blocking, compacting: mode == GCCollectionMode.Aggressive);

    public static void Collect(int generation, GCCollectionMode mode, bool blocking, bool compacting)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(generation);
        if ((uint)mode > (uint)GCCollectionMode.Aggressive) throw IllegalEnumValue(nameof(mode));
        if (mode == GCCollectionMode.Aggressive)
        {
            if (generation != MaxGeneration) throw AggressiveNeeds(nameof(generation), "MaxGeneration");
            if (!blocking) throw AggressiveNeeds(nameof(blocking), "true.");
            if (!compacting) throw AggressiveNeeds(nameof(compacting), "true.");
            Host.CompactLargeObjectsOnce(true);
        }

        // "Optimized" leaves the choice to the collector, which waits until its budget is spent.
        if (mode != GCCollectionMode.Optimized) Host.Collect(generation < MaxGeneration ? generation : MaxGeneration);
    }

    private static ArgumentException AggressiveNeeds(string parameter, string value) =>
        new("AggressiveGC requires setting the " + parameter + " parameter to " + value, parameter);

    internal static ArgumentOutOfRangeException IllegalEnumValue(string parameter) =>
        new(parameter, "Enum value was out of legal range.");

    public static void AddMemoryPressure(long bytesAllocated)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated);
        FeelPressure(bytesAllocated);
    }

    /// <summary>The embedded library does not.</summary>
    static partial void FeelPressure(long bytes);

    public static void RemoveMemoryPressure(long bytesAllocated) =>
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated);

    // Allocating

    public static T[] AllocateArray<T>(int length, bool pinned = false) => pinned && length >= 0
        ? Intrinsics.Cast<T[]>(Host.NewPinnedArray(Intrinsics.Handle<T[]>(), length))
        : new T[length];

    public static T[] AllocateUninitializedArray<T>(int length, bool pinned = false)
    {
        T[] array = AllocateArray<T>(length, pinned);
        Host.LeftUnwritten(array);
        return array;
    }

    // Lifetimes

    public static void KeepAlive(object obj) => Host.KeepAlive(obj);

    public static void SuppressFinalize(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj);
        Host.SuppressFinalize(obj);
    }

    public static void ReRegisterForFinalize(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj);
        Host.ReRegisterForFinalize(obj);
    }

    /// <summary>They start straight after the collection that queued them, so only one that waits is pending.</summary>
    public static void WaitForPendingFinalizers() => Threading.Scheduler.AwaitFinalizers();

    // Measuring

    public static int GetGeneration(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj);
        return Host.Generation(obj);
    }

    public static int GetGeneration(WeakReference wo) =>
        Host.Generation(wo.Target ?? throw new ArgumentNullException(nameof(wo)));

    public static int CollectionCount(int generation)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(generation);
        return generation > MaxGeneration ? 0 : (int)Host.HeapCounter(HeapCounter.Collections, generation);
    }

    public static long GetAllocatedBytesForCurrentThread() => Host.HeapCounter(HeapCounter.BytesOfThread, 0);

    public static long GetTotalAllocatedBytes(bool precise = false) => Host.HeapCounter(HeapCounter.BytesAllocated, 0);

    public static long GetTotalMemory(bool forceFullCollection)
    {
        if (forceFullCollection)
        {
            // The second frees what the first kept for finalizers.
            Collect();
            Collect();
        }
        return Host.HeapCounter(HeapCounter.BytesInUse, 0);
    }

    public static GCMemoryInfo GetGCMemoryInfo() => GetGCMemoryInfo(GCKind.Any);

    public static GCMemoryInfo GetGCMemoryInfo(GCKind kind)
    {
        if ((uint)kind > (uint)GCKind.Background)
            throw new ArgumentOutOfRangeException(nameof(kind), "Argument must be between Any and Background.");
        return new GCMemoryInfo(kind);
    }

    // Regions without collections

    public static bool TryStartNoGCRegion(long totalSize) => TryStartNoGCRegion(totalSize, false);

    public static bool TryStartNoGCRegion(long totalSize, bool disallowFullBlockingGC) =>
        NoGCRegion.TryStart(totalSize, collects: !disallowFullBlockingGC);

    public static bool TryStartNoGCRegion(long totalSize, long lohSize) =>
        TryStartNoGCRegion(totalSize, lohSize, false);

    public static bool TryStartNoGCRegion(long totalSize, long lohSize, bool disallowFullBlockingGC)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(totalSize);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(lohSize);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(lohSize, totalSize);
        return TryStartNoGCRegion(totalSize, disallowFullBlockingGC);
    }

    public static void EndNoGCRegion() => NoGCRegion.End();

    // Private on .NET too. Programs reach them by reflection.

    private static nint _RegisterFrozenSegment(nint sectionAddress, nint sectionSize)
    {
        string problem = Host.RegisterFrozenSegment(sectionAddress, sectionSize, out nint segment);
        return problem == null
            ? segment
            : throw new ArgumentException("Cannot register the frozen segment: " + problem);
    }

    private static void _UnregisterFrozenSegment(nint segmentHandle)
    {
        if (!Host.UnregisterFrozenSegment(segmentHandle))
        {
            throw new ArgumentException(
                "No registered frozen segment has this handle. Pass what _RegisterFrozenSegment returned, "
                + "and only once.",
                nameof(segmentHandle));
        }
    }
}
