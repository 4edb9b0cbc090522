namespace System.Buffers;

public interface IBufferWriter<T>
{
    void Advance(int count);
    Memory<T> GetMemory(int sizeHint = 0);
    Span<T> GetSpan(int sizeHint = 0);
}

public sealed class ArrayBufferWriter<T> : IBufferWriter<T>
{
    private const int FirstCapacity = 256;

    private T[] _buffer;

    public ArrayBufferWriter() => _buffer = [];

    public ArrayBufferWriter(int initialCapacity) =>
        _buffer = initialCapacity > 0 ? new T[initialCapacity] : throw new ArgumentException(
            null, nameof(initialCapacity));

    public int WrittenCount { get; private set; }
    public int Capacity => _buffer.Length;
    public int FreeCapacity => Capacity - WrittenCount;
    public ReadOnlyMemory<T> WrittenMemory => new(_buffer, 0, WrittenCount);
    public ReadOnlySpan<T> WrittenSpan => new(_buffer, 0, WrittenCount);

    public void Clear()
    {
        Array.Clear(_buffer, 0, WrittenCount);
        ResetWrittenCount();
    }

    public void ResetWrittenCount() => WrittenCount = 0;

    public void Advance(int count)
    {
        if (count < 0) throw new ArgumentException(null, nameof(count));
        if (count > FreeCapacity)
            throw new InvalidOperationException(
                "Cannot advance past the end of the buffer, which has a size of " + Capacity + ".");
        WrittenCount += count;
    }

    public Memory<T> GetMemory(int sizeHint = 0)
    {
        Reserve(sizeHint);
        return new Memory<T>(_buffer, WrittenCount, FreeCapacity);
    }

    public Span<T> GetSpan(int sizeHint = 0)
    {
        Reserve(sizeHint);
        return new Span<T>(_buffer, WrittenCount, FreeCapacity);
    }

    private void Reserve(int sizeHint)
    {
        if (sizeHint < 0) throw new ArgumentException(nameof(sizeHint));
        if (FreeCapacity >= Math.Max(sizeHint, 1)) return;

        long wanted = (long)Capacity + Math.Max(sizeHint, Capacity == 0 ? FirstCapacity : Capacity);
        if ((long)WrittenCount + Math.Max(sizeHint, 1) > Array.MaxLength) throw new OutOfMemoryException();
        Array.Resize(ref _buffer, (int)Math.Min(wanted, Array.MaxLength));
    }
}

public static partial class BuffersExtensions
{
    public static void Write<T>(this IBufferWriter<T> writer, ReadOnlySpan<T> value)
    {
        do
        {
            Span<T> free = writer.GetSpan();
            if (free.IsEmpty && !value.IsEmpty) throw new ArgumentOutOfRangeException(nameof(writer));

            int count = Math.Min(free.Length, value.Length);
            value.Slice(0, count).CopyTo(free);
            writer.Advance(count);
            value = value.Slice(count);
        }
        while (!value.IsEmpty);
    }
}
