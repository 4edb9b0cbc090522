namespace System;

public enum GCKind { Any, Ephemeral, FullBlocking, Background }

public readonly struct GCGenerationInfo
{
    internal GCGenerationInfo(long size) => SizeAfterBytes = size;

    public long SizeAfterBytes { get; }
}

/// <summary>The heap as it is when asked, where .NET describes it as the last collection left it.</summary>
public readonly struct GCMemoryInfo
{
    /// <summary>The three generations, then the large object heap and the pinned heap.</summary>
    private const int Regions = 5;

    private GCGenerationInfo[] Generations { get; init; }

    public long Index { get; private init; }
    public long HeapSizeBytes { get; private init; }
    public long FragmentedBytes { get; private init; }
    public long PinnedObjectsCount { get; private init; }
    public long TotalAvailableMemoryBytes { get; private init; }

    public ReadOnlySpan<GCGenerationInfo> GenerationInfo => Generations;
    public long TotalCommittedBytes => HeapSizeBytes;
    public bool Compacted => Index > 0;
    public bool Concurrent => false;

    internal static GCMemoryInfo Measure()
    {
        Span<GCGenerationInfo> generations = stackalloc GCGenerationInfo[Regions];
        for (int i = 0; i < Regions; i++)
            generations[i] = new GCGenerationInfo(Host.HeapCounter(HeapCounter.GenerationSize, i));

        long fragmented = Host.HeapCounter(HeapCounter.Fragmented, 0);
        return new GCMemoryInfo
        {
            Index = Host.HeapCounter(HeapCounter.Collections, 0),
            HeapSizeBytes = Host.HeapCounter(HeapCounter.BytesInUse, 0) + fragmented,
            FragmentedBytes = fragmented,
            PinnedObjectsCount = Host.HeapCounter(HeapCounter.PinnedObjects, 0),
            TotalAvailableMemoryBytes = Host.HeapCounter(HeapCounter.Limit, 0),
            Generations = generations.ToArray(), // last, since allocating it can start a collection
        };
    }
}
