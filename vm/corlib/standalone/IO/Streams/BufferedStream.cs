using System.Text;

namespace System.IO;

/// <summary>Holds back what is written. Reads go straight through, since no stream here is slow.</summary>
public sealed class BufferedStream : Stream
{
    private readonly MemoryStream _waiting = new();

    public BufferedStream(Stream stream) : this(stream, 4096) { }

    public BufferedStream(Stream stream, int bufferSize)
    {
        UnderlyingStream = TextGuard.NotNull(stream);
        if (bufferSize <= 0) throw TextGuard.OutOfRange(nameof(bufferSize), "'bufferSize' must be greater than zero.");
        if (!stream.CanRead && !stream.CanWrite) throw StreamErrors.Closed();
        BufferSize = bufferSize;
    }

    public Stream UnderlyingStream { get; }
    public int BufferSize { get; }

    private Stream Drained
    {
        get
        {
            if (_waiting.Length > 0) _waiting.WriteTo(UnderlyingStream);
            _waiting.SetLength(0);
            return UnderlyingStream;
        }
    }

    public override bool CanRead => UnderlyingStream.CanRead;
    public override bool CanSeek => UnderlyingStream.CanSeek;
    public override bool CanWrite => UnderlyingStream.CanWrite;
    public override long Length => Drained.Length;

    public override long Position
    {
        get => UnderlyingStream.Position + _waiting.Length;
        set => Seek(NotNegative(value), SeekOrigin.Begin);
    }

    public override void Flush() => Drained.Flush();
    public override long Seek(long offset, SeekOrigin origin) => Drained.Seek(offset, origin);
    public override void SetLength(long value) => Drained.SetLength(NotNegative(value));
    public override int Read(byte[] buffer, int offset, int count) => Drained.Read(buffer, offset, count);

    public override void CopyTo(Stream destination, int bufferSize)
    {
        ValidateCopyToArguments(destination, bufferSize);
        Drained.CopyTo(destination, bufferSize);
    }

    public override void Write(byte[] buffer, int offset, int count)
    {
        if (_waiting.CanWrite && !CanWrite) throw StreamErrors.Cannot("writing");
        _waiting.Write(buffer, offset, count);
        if (_waiting.Length >= BufferSize) _ = Drained;
    }

    private static long NotNegative(long value) =>
        value >= 0 ? value : throw Collections.CollectionErrors.Negative(nameof(value));

    protected override void Dispose(bool disposing)
    {
        if (!disposing || !_waiting.CanWrite) return;
        Drained.Dispose();
        _waiting.Dispose();
    }
}
