namespace System;

public readonly struct Range(Index start, Index end) : IEquatable<Range>
{
    public Index Start { get; } = start;
    public Index End { get; } = end;

    public static Range All => new(Index.Start, Index.End);

    public static Range StartAt(Index start) => new(start, Index.End);

    public static Range EndAt(Index end) => new(Index.Start, end);

    public (int Offset, int Length) GetOffsetAndLength(int length)
    {
        int first = Start.GetOffset(length);
        int limit = End.GetOffset(length);
        if ((uint)limit > (uint)length || (uint)first > (uint)limit) SpanErrors.ThrowBadLength();
        return (first, limit - first);
    }

    public bool Equals(Range other) => Start.Equals(other.Start) && End.Equals(other.End);

    public override bool Equals(object value) => value is Range other && Equals(other);

    public override int GetHashCode() => Start.GetHashCode() * 65_599 + End.GetHashCode();

    public override string ToString() => Start.ToString() + ".." + End.ToString();
}
