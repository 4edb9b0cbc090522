namespace System.Buffers;

public ref struct SequenceReader<T> where T : unmanaged, IEquatable<T>
{
    public SequenceReader(ReadOnlySequence<T> sequence) => UnreadSequence = (Sequence = sequence).Slice(0);

    public ReadOnlySequence<T> Sequence { get; }
    public ReadOnlySequence<T> UnreadSequence { readonly get; private set; }
    public readonly long Length => Sequence.Length;
    public readonly long Remaining => UnreadSequence.Length;
    public readonly long Consumed => Length - Remaining;
    public readonly bool End => Remaining == 0;
    public readonly SequencePosition Position => UnreadSequence.Start;
    public readonly ReadOnlySpan<T> UnreadSpan => UnreadSequence.FirstSpan;

    public void Advance(long count) =>
        UnreadSequence = (ulong)count <= (ulong)Remaining
            ? UnreadSequence.Slice(count)
            : throw new ArgumentOutOfRangeException(nameof(count));

    public void Rewind(long count) =>
        UnreadSequence = (ulong)count <= (ulong)Consumed
            ? Sequence.Slice(Consumed - count)
            : throw new ArgumentOutOfRangeException(nameof(count));

    public void AdvanceToEnd() => Advance(Remaining);

    private bool AdvanceIf(bool condition, long count)
    {
        if (condition) Advance(count);
        return condition;
    }

    public readonly bool TryPeek(out T value) => TryPeek(0, out value);
    public bool TryRead(out T value) => AdvanceIf(TryPeek(out value), 1);

    public readonly bool TryPeek(long offset, out T value)
    {
        if (offset < 0) throw new ArgumentOutOfRangeException(nameof(offset));
        value = offset < Remaining ? UnreadSequence.Slice(offset).FirstSpan[0] : default;
        return offset < Remaining;
    }

    public readonly bool TryCopyTo(Span<T> destination)
    {
        if (destination.Length <= Remaining) UnreadSequence.Slice(0, destination.Length).CopyTo(destination);
        return destination.Length <= Remaining;
    }

    public bool TryReadExact(int count, out ReadOnlySequence<T> sequence)
    {
        if (count < 0) throw new ArgumentOutOfRangeException(nameof(count));
        return TryTake(count <= Remaining ? count : -1, 0, out sequence);
    }

    public bool IsNext(T next, bool advancePast = false) => IsNext(new ReadOnlySpan<T>(in next), advancePast);

    public bool IsNext(scoped ReadOnlySpan<T> next, bool advancePast = false) =>
        AdvanceIf(HasAt(0, next), advancePast ? next.Length : 0);

    public long AdvancePast(T value) => AdvancePastAny(new ReadOnlySpan<T>(in value));

    public long AdvancePastAny(scoped ReadOnlySpan<T> values)
    {
        long start = Consumed;
        while (TryPeek(out T next) && values.Contains(next)) Advance(1);
        return Consumed - start;
    }

    public bool TryAdvanceTo(T delimiter, bool advancePastDelimiter = true) =>
        TryReadTo(out ReadOnlySequence<T> _, delimiter, advancePastDelimiter);

    public bool TryReadTo(out ReadOnlySequence<T> sequence, T delimiter, bool advancePastDelimiter = true) =>
        TryReadToAny(out sequence, new ReadOnlySpan<T>(in delimiter), advancePastDelimiter);

    public bool TryReadTo(out ReadOnlySpan<T> span, T delimiter, bool advancePastDelimiter = true) =>
        Flattened(TryReadTo(out ReadOnlySequence<T> part, delimiter, advancePastDelimiter), part, out span);

    public bool TryReadTo(
        out ReadOnlySpan<T> span, scoped ReadOnlySpan<T> delimiter, bool advancePastDelimiter = true) =>
        Flattened(TryReadTo(out ReadOnlySequence<T> part, delimiter, advancePastDelimiter), part, out span);

    public bool TryReadToAny(
        out ReadOnlySpan<T> span, scoped ReadOnlySpan<T> delimiters, bool advancePastDelimiter = true) =>
        Flattened(TryReadToAny(out ReadOnlySequence<T> part, delimiters, advancePastDelimiter), part, out span);

    public bool TryReadToAny(
        out ReadOnlySequence<T> sequence, scoped ReadOnlySpan<T> delimiters, bool advancePastDelimiter = true) =>
        TryTake(FindAny(0, delimiters), advancePastDelimiter ? 1 : 0, out sequence);

    public bool TryReadTo(
        out ReadOnlySequence<T> sequence, scoped ReadOnlySpan<T> delimiter, bool advancePastDelimiter = true)
    {
        long offset = 0;
        while (offset >= 0 && !HasAt(offset, delimiter)) offset = End ? -1 : FindAny(offset + 1, delimiter.Slice(0, 1));
        return TryTake(offset, advancePastDelimiter ? delimiter.Length : 0, out sequence);
    }

    private readonly bool HasAt(long offset, scoped ReadOnlySpan<T> items) =>
        offset + items.Length <= Remaining && items.SequenceEqual(UnreadSequence.Slice(offset, items.Length).ToArray());

    private readonly long FindAny(long offset, scoped ReadOnlySpan<T> wanted)
    {
        foreach (ReadOnlyMemory<T> block in UnreadSequence.Slice(offset))
        {
            if (block.Span.IndexOfAny(wanted) is >= 0 and var index) return offset + index;
            offset += block.Length;
        }
        return -1;
    }

    /// <summary>A negative count fails.</summary>
    private bool TryTake(long count, int skipped, out ReadOnlySequence<T> sequence)
    {
        sequence = count < 0 ? default : UnreadSequence.Slice(0, count);
        return AdvanceIf(count >= 0, count + skipped);
    }

    private static bool Flattened(bool found, ReadOnlySequence<T> sequence, out ReadOnlySpan<T> span)
    {
        span = sequence.IsSingleSegment ? sequence.FirstSpan : sequence.ToArray();
        return found;
    }
}

public static class SequenceReaderExtensions
{
    public static bool TryReadLittleEndian(this ref SequenceReader<byte> reader, out short value) =>
        TryRead(ref reader, false, out value);

    public static bool TryReadLittleEndian(this ref SequenceReader<byte> reader, out int value) =>
        TryRead(ref reader, false, out value);

    public static bool TryReadLittleEndian(this ref SequenceReader<byte> reader, out long value) =>
        TryRead(ref reader, false, out value);

    public static bool TryReadBigEndian(this ref SequenceReader<byte> reader, out short value) =>
        TryRead(ref reader, true, out value);

    public static bool TryReadBigEndian(this ref SequenceReader<byte> reader, out int value) =>
        TryRead(ref reader, true, out value);

    public static bool TryReadBigEndian(this ref SequenceReader<byte> reader, out long value) =>
        TryRead(ref reader, true, out value);

    private static bool TryRead<T>(ref SequenceReader<byte> reader, bool isBigEndian, out T value)
    {
        value = default;
        var bytes = new Span<byte>(ref Intrinsics.As<T, byte>(ref value), Intrinsics.SizeOf<T>());
        if (!reader.TryCopyTo(bytes)) return false;
        if (isBigEndian) bytes.Reverse();
        reader.Advance(bytes.Length);
        return true;
    }
}
