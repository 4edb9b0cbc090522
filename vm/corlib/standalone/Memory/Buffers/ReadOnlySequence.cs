namespace System
{
    public readonly struct SequencePosition(object @object, int integer) : IEquatable<SequencePosition>
    {
        public object GetObject() => @object;
        public int GetInteger() => integer;

        public bool Equals(SequencePosition other) =>
            integer == other.GetInteger() && Equals(@object, other.GetObject());

        public override bool Equals(object obj) => obj is SequencePosition other && Equals(other);
        public override int GetHashCode() => HashCode.Combine(@object, integer);
    }
}

namespace System.Buffers
{
    public abstract class ReadOnlySequenceSegment<T>
    {
        public ReadOnlyMemory<T> Memory { get; protected set; }
        public ReadOnlySequenceSegment<T> Next { get; protected set; }
        public long RunningIndex { get; protected set; }
    }

    /// <summary>A position's object is always a segment: a lone block of memory gets one of its own.</summary>
    public readonly struct ReadOnlySequence<T>
    {
        public static readonly ReadOnlySequence<T> Empty = new(Array.Empty<T>());

        private readonly ReadOnlySequenceSegment<T> _first;
        private readonly ReadOnlySequenceSegment<T> _last;
        private readonly int _start;
        private readonly int _end;

        public ReadOnlySequence(T[] array) : this(new ReadOnlyMemory<T>(System.Text.TextGuard.NotNull(array))) { }

        public ReadOnlySequence(T[] array, int start, int length)
            : this(new ReadOnlyMemory<T>(System.Text.TextGuard.NotNull(array), start, length)) { }

        public ReadOnlySequence(ReadOnlyMemory<T> memory)
        {
            _first = _last = new Lone(memory);
            _end = memory.Length;
        }

        public ReadOnlySequence(
            ReadOnlySequenceSegment<T> startSegment, int startIndex, ReadOnlySequenceSegment<T> endSegment,
            int endIndex)
        {
            _first = System.Text.TextGuard.NotNull(startSegment);
            _last = System.Text.TextGuard.NotNull(endSegment);
            _start = startIndex;
            _end = endIndex;
            if (_first.RunningIndex > _last.RunningIndex) throw new ArgumentOutOfRangeException(nameof(endSegment));
            if ((uint)_start > _first.Memory.Length) throw new ArgumentOutOfRangeException(nameof(startIndex));
            if ((uint)_end > _last.Memory.Length || Length < 0) throw new ArgumentOutOfRangeException(nameof(endIndex));
        }

        public SequencePosition Start => new(_first, _start);
        public SequencePosition End => new(_last, _end);
        public long Length => OffsetOf(End) - OffsetOf(Start);
        public bool IsEmpty => Length == 0;
        public bool IsSingleSegment => _first == _last;
        public ReadOnlyMemory<T> First => BlockAt(Start);
        public ReadOnlySpan<T> FirstSpan => First.Span;

        private static ReadOnlySequenceSegment<T> SegmentOf(SequencePosition position) =>
            (ReadOnlySequenceSegment<T>)position.GetObject();

        private static long OffsetOf(SequencePosition position) =>
            (SegmentOf(position)?.RunningIndex ?? 0) + position.GetInteger();

        private ReadOnlyMemory<T> BlockAt(SequencePosition position) =>
            SegmentOf(position) is { } segment
                ? segment.Memory[position.GetInteger()..(segment == _last ? _end : ^0)]
                : default;

        public long GetOffset(SequencePosition position) => OffsetOf(Within(position));
        public SequencePosition GetPosition(long offset) => Advance(Start, offset, nameof(offset));

        public SequencePosition GetPosition(long offset, SequencePosition origin) =>
            Advance(origin, offset, nameof(offset));

        private SequencePosition Advance(SequencePosition origin, long count, string name)
        {
            if (count < 0 || count > OffsetOf(End) - OffsetOf(origin)) throw new ArgumentOutOfRangeException(name);
            ReadOnlySequenceSegment<T> segment = SegmentOf(origin);
            count += origin.GetInteger();
            while (segment != _last && count >= segment.Memory.Length)
            {
                count -= segment.Memory.Length;
                segment = segment.Next;
            }
            return new(segment, (int)count);
        }

        private SequencePosition Within(SequencePosition position) => position.GetObject() is null ? Start
            : OffsetOf(position) >= OffsetOf(Start) && OffsetOf(position) <= OffsetOf(End) ? position
            : throw new ArgumentOutOfRangeException(nameof(position));

        public ReadOnlySequence<T> Slice(long start) => Slice(Advance(Start, start, nameof(start)), End);
        public ReadOnlySequence<T> Slice(SequencePosition start) => Slice(start, End);
        public ReadOnlySequence<T> Slice(int start, int length) => Slice((long)start, (long)length);
        public ReadOnlySequence<T> Slice(int start, SequencePosition end) => Slice((long)start, end);
        public ReadOnlySequence<T> Slice(SequencePosition start, int length) => Slice(start, (long)length);

        public ReadOnlySequence<T> Slice(long start, long length) =>
            Slice(Advance(Start, start, nameof(start)), length);

        public ReadOnlySequence<T> Slice(long start, SequencePosition end) =>
            Slice(Advance(Start, start, nameof(start)), end);

        public ReadOnlySequence<T> Slice(SequencePosition start, long length) =>
            Slice(start, Advance(Within(start), length, nameof(length)));

        public ReadOnlySequence<T> Slice(SequencePosition start, SequencePosition end)
        {
            start = Within(start);
            end = Within(end);
            return _first is null ? this : new(SegmentOf(start), start.GetInteger(), SegmentOf(end), end.GetInteger());
        }

        public bool TryGet(ref SequencePosition position, out ReadOnlyMemory<T> memory, bool advance = true)
        {
            var segment = SegmentOf(position);
            memory = BlockAt(position);
            if (segment is not null && advance) position = segment == _last ? default : new(segment.Next, 0);
            return segment is not null;
        }

        public override string ToString() =>
            this.ToArray() is char[] text
                ? new string(text)
                : $"System.Buffers.ReadOnlySequence<{typeof(T).Name}>[{Length}]";

        public Enumerator GetEnumerator() => new(this);

        public struct Enumerator(in ReadOnlySequence<T> sequence)
        {
            private readonly ReadOnlySequence<T> _sequence = sequence;
            private SequencePosition _next = sequence.Start;
            private ReadOnlyMemory<T> _current;

            public ReadOnlyMemory<T> Current => _current;

            public bool MoveNext() => _sequence.TryGet(ref _next, out _current);
        }

        private sealed class Lone : ReadOnlySequenceSegment<T>
        {
            public Lone(ReadOnlyMemory<T> memory) => Memory = memory;
        }
    }

    public static partial class BuffersExtensions
    {
        public static void CopyTo<T>(this in ReadOnlySequence<T> source, Span<T> destination)
        {
            if (source.Length > destination.Length) throw new ArgumentOutOfRangeException(nameof(destination));
            foreach (ReadOnlyMemory<T> block in source)
            {
                block.Span.CopyTo(destination);
                destination = destination.Slice(block.Length);
            }
        }

        public static T[] ToArray<T>(this in ReadOnlySequence<T> sequence)
        {
            var items = new T[sequence.Length];
            sequence.CopyTo(items);
            return items;
        }

        public static SequencePosition? PositionOf<T>(this in ReadOnlySequence<T> source, T value)
            where T : IEquatable<T>
        {
            SequencePosition next = source.Start;
            SequencePosition blockStart = next;
            while (source.TryGet(ref next, out ReadOnlyMemory<T> block))
            {
                int index = block.Span.IndexOf(value);
                if (index >= 0) return source.GetPosition(index, blockStart);
                blockStart = next;
            }
            return null;
        }
    }
}
