using System.Text;

namespace System.IO;

public enum SeekOrigin { Begin, Current, End }

public abstract class Stream : MarshalByRefObject, IDisposable
{
    public static readonly Stream Null = new NullStream();

    public abstract bool CanRead { get; }
    public abstract bool CanSeek { get; }
    public abstract bool CanWrite { get; }
    public virtual bool CanTimeout => false;
    public abstract long Length { get; }
    public abstract long Position { get; set; }

    public abstract void Flush();
    public abstract long Seek(long offset, SeekOrigin origin);
    public abstract void SetLength(long value);
    public abstract int Read(byte[] buffer, int offset, int count);
    public abstract void Write(byte[] buffer, int offset, int count);

    public void Dispose() => Close();
    protected virtual void Dispose(bool disposing) { }

    public virtual void Close()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    // A subclass need override only the array overloads, so the others go through them.
    public virtual void Write(ReadOnlySpan<byte> buffer) => Write(buffer.ToArray(), 0, buffer.Length);
    public virtual void WriteByte(byte value) => Write([value], 0, 1);

    public virtual int Read(Span<byte> buffer)
    {
        var array = new byte[buffer.Length];
        int count = Read(array, 0, array.Length);
        array.AsSpan(0, count).CopyTo(buffer);
        return count;
    }

    public virtual int ReadByte()
    {
        var one = new byte[1];
        return Read(one, 0, 1) == 0 ? -1 : one[0];
    }

    public void ReadExactly(Span<byte> buffer) => ReadAtLeast(buffer, buffer.Length);
    public void ReadExactly(byte[] buffer, int offset, int count) => ReadExactly(Window(buffer, offset, count));

    public int ReadAtLeast(Span<byte> buffer, int minimumBytes, bool throwOnEndOfStream = true)
    {
        if (minimumBytes < 0) throw Collections.CollectionErrors.Negative(nameof(minimumBytes));
        if (minimumBytes > buffer.Length)
            throw TextGuard.OutOfRange(nameof(minimumBytes), "Must not be greater than the length of the buffer.");
        int filled = 0;
        while (filled < minimumBytes && Read(buffer.Slice(filled)) is var count and > 0) filled += count;
        return filled < minimumBytes && throwOnEndOfStream ? throw StreamErrors.End() : filled;
    }

    public void CopyTo(Stream destination) => CopyTo(destination, 81920);

    public virtual void CopyTo(Stream destination, int bufferSize)
    {
        ValidateCopyToArguments(destination, bufferSize);
        if (!CanRead) throw CanWrite ? StreamErrors.Cannot("reading") : StreamErrors.Closed(GetType().Name);
        var block = new byte[bufferSize];
        while (Read(block, 0, bufferSize) is var count and > 0) destination.Write(block, 0, count);
    }

    protected static void ValidateCopyToArguments(Stream destination, int bufferSize)
    {
        ArgumentNullException.ThrowIfNull(destination);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        if (destination.CanWrite) return;
        throw destination.CanRead ? StreamErrors.Cannot("writing") : StreamErrors.Closed(destination.GetType().Name);
    }

    protected static void ValidateBufferArguments(byte[] buffer, int offset, int count) =>
        Window(buffer, offset, count);

    internal static Span<byte> Window(byte[] buffer, int offset, int count)
    {
        TextGuard.NotNull(buffer);
        if (offset < 0) throw TextGuard.OutOfRange(nameof(offset), "Non-negative number required.");
        if ((uint)count > (long)buffer.Length - offset)
            throw TextGuard.OutOfRange(nameof(count), Collections.CollectionErrors.RangePastEnd().Message);
        return new(buffer, offset, count);
    }

    private sealed class NullStream : Stream
    {
        public override bool CanRead => true;
        public override bool CanSeek => true;
        public override bool CanWrite => true;
        public override long Length => 0;
        public override long Position { get => 0; set { } }
        public override void Flush() { }
        public override void CopyTo(Stream destination, int bufferSize) { }
        public override long Seek(long offset, SeekOrigin origin) => 0;
        public override void SetLength(long value) { }
        public override int Read(byte[] buffer, int offset, int count) => 0;
        public override void Write(byte[] buffer, int offset, int count) { }
    }
}

internal static class StreamErrors
{
    public static Exception End() => new EndOfStreamException("Unable to read beyond the end of the stream.");

    public static Exception Closed(string name = null) =>
        new ObjectDisposedException(name, "Cannot access a closed Stream.");

    public static Exception Cannot(string what) => new NotSupportedException("Stream does not support " + what + ".");

    public static Stream Readable(Stream stream, string name) =>
        TextGuard.NotNull(stream, name).CanRead ? stream : throw new ArgumentException("Stream was not readable.");

    public static Stream Writable(Stream stream, string name) =>
        TextGuard.NotNull(stream, name).CanWrite ? stream : throw new ArgumentException("Stream was not writable.");
}
