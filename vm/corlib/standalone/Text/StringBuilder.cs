using System.Runtime.CompilerServices;

namespace System.Text;

/// <summary>
/// The text lies in one array, which doubles. .NET keeps a chain of chunks, and its <see cref="Capacity"/> shows it,
/// so that number is worked out apart from the array, by following where .NET's last chunk would start and end.
/// Always <c>_length &lt;= _capacity &lt;= _chars.Length</c>.
/// </summary>
public sealed partial class StringBuilder
{
    private const int DefaultCapacity = 16;
    private const int MaxChunkLength = 8000;

    private char[] _chars;
    private int _length;
    private int _capacity;
    private int _lastChunkStart;
    private int _firstChunkLength;
    private readonly int _maxCapacity = int.MaxValue;

    public StringBuilder() => _chars = new char[_capacity = DefaultCapacity];
    public StringBuilder(int capacity) : this(capacity, int.MaxValue) { }
    public StringBuilder(string value) : this(value, DefaultCapacity) { }
    public StringBuilder(string value, int capacity) : this(value, 0, value?.Length ?? 0, capacity) { }

    public StringBuilder(string value, int startIndex, int length, int capacity)
    {
        TextGuard.NotNegative(capacity);
        TextGuard.NotNegative(length);
        TextGuard.NotNegative(startIndex);
        if (startIndex > value.AsSpan().Length - length) throw TextGuard.BadSubstring(0, length, 0);
        _chars = new char[_capacity = Math.Max(capacity == 0 ? DefaultCapacity : capacity, length)];
        Append(value.AsSpan(startIndex, length));
    }

    public StringBuilder(int capacity, int maxCapacity)
    {
        if (capacity > maxCapacity) throw AboveMaximum(nameof(capacity));
        if (maxCapacity <= 0)
            throw new ArgumentOutOfRangeException(
                nameof(maxCapacity), maxCapacity,
                $"maxCapacity ('{maxCapacity}') must be a non-negative and non-zero value.");
        TextGuard.NotNegative(capacity);
        _maxCapacity = maxCapacity;
        _chars = new char[_capacity = capacity == 0 ? Math.Min(DefaultCapacity, maxCapacity) : capacity];
    }

    public int MaxCapacity => _maxCapacity;

    public int Capacity
    {
        get => _capacity;
        set
        {
            TextGuard.NotNegative(value);
            if (value > _maxCapacity) throw AboveMaximum(nameof(value));
            if (value < _length) throw BelowSize(nameof(value));
            SetCapacity(value);
        }
    }

    public int EnsureCapacity(int capacity)
    {
        TextGuard.NotNegative(capacity);
        if (_capacity < capacity) Capacity = capacity;
        return _capacity;
    }

    public int Length
    {
        get => _length;
        set
        {
            TextGuard.NotNegative(value);
            if (value > _maxCapacity) throw BelowSize(nameof(value));
            if (value > _length) Append('\0', value - _length);
            else Truncate(value);
        }
    }

    [IndexerName("Chars")]
    public char this[int index]
    {
        get => Intrinsics.ElementAt(ref First, _length, index);
        set
        {
            if ((uint)index >= (uint)_length) CheckIndex(index);
            _chars[index] = value;
        }
    }

    private ref char First => ref Runtime.InteropServices.MemoryMarshal.GetArrayDataReference(_chars);
    private Span<char> Text => new(ref First, _length);

    public StringBuilder Clear()
    {
        Truncate(0);
        return this;
    }

    public override string ToString() => string.From(ref First, _length);

    public string ToString(int startIndex, int length)
    {
        if ((uint)startIndex > (uint)_length || (uint)length > (uint)(_length - startIndex))
            throw TextGuard.BadSubstring(startIndex, length, _length);
        return new string(Text.Slice(startIndex, length));
    }

    public bool Equals(StringBuilder sb) => sb is not null && Equals(sb.Text);
    public bool Equals(ReadOnlySpan<char> span) => Collation.Equal(Text, span, ignoreCase: false);

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        TextGuard.NotNull(destination);
        TextGuard.NotNegative(destinationIndex);
        if (destinationIndex > destination.Length - count) throw DestinationTooShort();
        CopyTo(sourceIndex, new Span<char>(destination).Slice(destinationIndex), count);
    }

    public void CopyTo(int sourceIndex, Span<char> destination, int count)
    {
        TextGuard.NotNegative(count);
        TextGuard.Position(sourceIndex, _length);
        if (sourceIndex > _length - count)
            throw new ArgumentException("Source string was not long enough. Check sourceIndex and count.");
        Text.Slice(sourceIndex, count).CopyTo(destination);
    }

    public ChunkEnumerator GetChunks() => new(this);

    /// <summary>Yields the whole text as one chunk.</summary>
    public struct ChunkEnumerator
    {
        private readonly StringBuilder _builder;
        private bool _started;

        internal ChunkEnumerator(StringBuilder builder) => _builder = builder;

        public readonly ReadOnlyMemory<char> Current => _started
            ? new(_builder._chars, 0, _builder._length)
            : throw new InvalidOperationException("Enumeration has either not started or has already finished.");

        public readonly ChunkEnumerator GetEnumerator() => this;
        public bool MoveNext() => _builder is not null && !_started && (_started = true);
    }

    /// <summary>Makes room for <paramref name="count"/> more characters, which do not fit the capacity.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    private void AddChunk(int count, string blamed = "valueCount")
    {
        if (count > _maxCapacity - _length)
            throw TextGuard.OutOfRange(blamed, "The length cannot be greater than the capacity.");
        int start = _capacity;
        SetCapacity(Math.Max(_length + count, (long)start + Math.Min(start, MaxChunkLength)));
        if (_lastChunkStart == 0) _firstChunkLength = start;
        _lastChunkStart = start;
    }

    private void SetCapacity(long capacity)
    {
        if (capacity > Array.MaxLength) throw new OutOfMemoryException();
        if (capacity > _chars.Length)
        {
            var larger = new char[Math.Min(Math.Max(capacity, 2L * _chars.Length), Array.MaxLength)];
            Text.CopyTo(larger);
            _chars = larger;
        }
        _capacity = (int)capacity;
    }

    private void Truncate(int length)
    {
        if (length < _lastChunkStart)
        {
            // .NET drops the later chunks, and enlarges the one that is left so that it could hold as much again.
            long kept = Math.Min(_capacity, Math.Max(_length * 6L / 5, _capacity - _lastChunkStart));
            _capacity = (int)Math.Max(kept, Math.Min(_firstChunkLength, _capacity));
            _lastChunkStart = length < _firstChunkLength ? 0 : _firstChunkLength;
        }
        _length = length;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void CheckIndex(int index) => TextGuard.Index(index, _length);

    private static Exception AboveMaximum(string name) =>
        TextGuard.OutOfRange(name, "Capacity exceeds maximum capacity.");

    private static Exception BelowSize(string name) =>
        TextGuard.OutOfRange(name, "capacity was less than the current size.");

    private static Exception DestinationTooShort() => new ArgumentException("Either offset did not refer to a position "
        + "in the string, or there is an insufficient length of destination character array.");
}
