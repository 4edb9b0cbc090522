using System.Runtime.InteropServices;

namespace System;

public enum GCKind { Any, Ephemeral, FullBlocking, Background }

public readonly struct GCGenerationInfo
{
    public long SizeBeforeBytes { get; }
    public long FragmentationBeforeBytes { get; }
    public long SizeAfterBytes { get; }
    public long FragmentationAfterBytes { get; }
}

/// <summary>The totals of one collection, as the virtual machine writes them.</summary>
internal struct CollectionFigures
{
    public long Index;
    public long Generation;
    public long PromotedBytes;
    public long PinnedObjects;
    public long AwaitingFinalizers;
}

/// <summary>The heap as a collection left it. Everything is zero if there has been none of the kind.</summary>
public readonly struct GCMemoryInfo
{
    /// <summary>The fields of <see cref="CollectionFigures"/>.</summary>
    private const int TotalCount = 5;

    /// <summary>The three generations, then the large object heap and the pinned heap.</summary>
    private const int Parts = 5;

    /// <summary>The totals, then a <see cref="GCGenerationInfo"/> for each part.</summary>
    private readonly long[] _figures = new long[TotalCount + 4 * Parts];

    internal GCMemoryInfo(GCKind kind) => Host.DescribeCollection(
        young: kind is GCKind.Any or GCKind.Ephemeral,
        full: kind is GCKind.Any or GCKind.FullBlocking,
        MemoryMarshal.AsBytes(new Span<long>(_figures)));

    private ref CollectionFigures Totals => ref Intrinsics.As<long, CollectionFigures>(ref _figures[0]);

    public long Index => Totals.Index;
    public int Generation => (int)Totals.Generation;
    public long PromotedBytes => Totals.PromotedBytes;
    public long PinnedObjectsCount => Totals.PinnedObjects;
    public long FinalizationPendingCount => Totals.AwaitingFinalizers;

    public ReadOnlySpan<GCGenerationInfo> GenerationInfo =>
        MemoryMarshal.Cast<long, GCGenerationInfo>(new ReadOnlySpan<long>(_figures).Slice(TotalCount));

    public long HeapSizeBytes => Sum().Size;
    public long FragmentedBytes => Sum().Fragmentation;
    public long TotalCommittedBytes => HeapSizeBytes;
    public long TotalAvailableMemoryBytes => Host.HeapCounter(HeapCounter.Limit, 0);
    public long MemoryLoadBytes => HeapSizeBytes;
    public long HighMemoryLoadThresholdBytes => TotalAvailableMemoryBytes;
    public bool Compacted => Index > 0;
    public bool Concurrent => false;

    private (long Size, long Fragmentation) Sum()
    {
        long size = 0;
        long fragmentation = 0;
        foreach (GCGenerationInfo part in GenerationInfo)
        {
            size += part.SizeAfterBytes;
            fragmentation += part.FragmentationAfterBytes;
        }
        return (size, fragmentation);
    }
}
