namespace System;

/// <summary>A stretch of the program in which allocation starts no collection. Any collection ends it.</summary>
internal static class NoGCRegion
{
    /// <summary>The number of the collection that will end the region, or zero outside one.</summary>
    private static long s_end;

    public static bool IsActive => s_end > GC.CollectionCount(0);

    public static bool TryStart(long totalSize, bool collects)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(totalSize);
        if (totalSize > Host.HeapCounter(HeapCounter.Limit, 0))
            throw new ArgumentOutOfRangeException(nameof(totalSize), "totalSize is too large.");
        if (IsActive)
        {
            // On .NET too, the failed attempt ends the region.
            End();
            throw new InvalidOperationException("The NoGCRegion mode was already in progress.");
        }
        if (collects) GC.Collect();
        s_end = Host.PostponeCollections(totalSize) ? GC.CollectionCount(0) + 1 : 0;
        return IsActive;
    }

    public static void End()
    {
        if (!IsActive) throw new InvalidOperationException("NoGCRegion mode must be set.");
        s_end = 0;
        Host.PostponeCollections(0);
    }
}
