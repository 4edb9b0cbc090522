using System.Text;

namespace System.IO;

public class MemoryStream : Stream
{
    private readonly int _origin;
    private readonly bool _canGrow;
    private readonly bool _showsBuffer;
    private readonly bool _isWritable;
    private byte[] _buffer;
    private int _position;
    private int _length;
    private int _capacity;
    private bool _isClosed;

    public MemoryStream() : this(0) { }
    public MemoryStream(byte[] buffer) : this(buffer, true) { }
    public MemoryStream(byte[] buffer, bool writable) : this(buffer, 0, TextGuard.NotNull(buffer).Length, writable) { }
    public MemoryStream(byte[] buffer, int index, int count) : this(buffer, index, count, true) { }

    public MemoryStream(byte[] buffer, int index, int count, bool writable)
        : this(buffer, index, count, writable, false) { }

    public MemoryStream(int capacity)
    {
        TextGuard.NotNegative(capacity);
        _buffer = capacity == 0 ? [] : new byte[capacity];
        _capacity = capacity;
        _canGrow = _showsBuffer = _isWritable = true;
    }

    public MemoryStream(byte[] buffer, int index, int count, bool writable, bool publiclyVisible)
    {
        ArgumentNullException.ThrowIfNull(buffer);
        TextGuard.NotNegative(index);
        TextGuard.NotNegative(count);
        if (buffer.Length - index < count) throw Collections.CollectionErrors.RangePastEnd();
        _buffer = buffer;
        _origin = index;
        _length = count;
        _capacity = count;
        _isWritable = writable;
        _showsBuffer = publiclyVisible;
    }

    private MemoryStream Open => _isClosed ? throw StreamErrors.Closed() : this;
    private Span<byte> Contents => new(_buffer, _origin, _length);

    public override bool CanRead => !_isClosed;
    public override bool CanSeek => !_isClosed;
    public override bool CanWrite => !_isClosed && _isWritable;
    public override long Length => Open._length;

    public override long Position
    {
        get => Open._position;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            Open._position = Fitted(value, nameof(value));
        }
    }

    public virtual int Capacity
    {
        get => Open._capacity;
        set
        {
            if (value < Length) throw TextGuard.OutOfRange(nameof(value), "capacity was less than the current size.");
            if (value == _capacity) return;
            if (!_canGrow) throw new NotSupportedException("Memory stream is not expandable.");
            _capacity = value;
            Array.Resize(ref _buffer, value);
        }
    }

    private int Fitted(long place, string name) => place <= int.MaxValue - _origin ? (int)place : throw TooFar(name);

    private static Exception TooFar(string name) =>
        TextGuard.OutOfRange(name, "Stream length must be non-negative and less than 2^31 - 1 - origin.");

    protected override void Dispose(bool disposing) => _isClosed |= disposing;
    public override void Flush() { }

    public virtual byte[] ToArray() => Contents.ToArray();
    public virtual void WriteTo(Stream stream) => TextGuard.NotNull(stream).Write(_buffer, _origin, Open._length);

    public virtual byte[] GetBuffer() =>
        _showsBuffer
            ? _buffer
            : throw new UnauthorizedAccessException("MemoryStream's internal buffer cannot be accessed.");

    public virtual bool TryGetBuffer(out ArraySegment<byte> buffer)
    {
        buffer = _showsBuffer ? new(_buffer, _origin, _length) : default;
        return _showsBuffer;
    }

    public override long Seek(long offset, SeekOrigin loc)
    {
        if (_isClosed) throw StreamErrors.Closed();
        long from = loc switch
        {
            SeekOrigin.Begin => 0,
            SeekOrigin.Current => _position,
            SeekOrigin.End => _length,
            _ => throw new ArgumentException("Invalid seek origin."),
        };
        if (offset > int.MaxValue - _origin - from) throw TooFar(nameof(offset));
        if (offset < -from)
            throw new IOException("An attempt was made to move the position before the beginning of the stream.");
        _position = (int)(from + offset);
        return _position;
    }

    public override void SetLength(long value)
    {
        int length = Fitted(value < 0 ? long.MaxValue : value, nameof(value));
        if (!CanWrite) throw StreamErrors.Cannot("writing");
        Extend(length);
        _length = length;
        _position = Math.Min(_position, length);
    }

    public override void CopyTo(Stream destination, int bufferSize)
    {
        if (GetType() != typeof(MemoryStream))
        {
            base.CopyTo(destination, bufferSize);
            return;
        }
        ValidateCopyToArguments(destination, bufferSize);
        int start = Open._position;
        if (start >= _length) return;
        _position = _length;
        destination.Write(_buffer, _origin + start, _length - start);
    }

    private void Extend(int length)
    {
        if (!Open._isWritable) throw StreamErrors.Cannot("writing");
        if (length <= _length) return;
        if (length > _capacity) Capacity = Math.Max(length, (int)Math.Clamp(2L * _capacity, 256, Array.MaxLength));
        Array.Clear(_buffer, _origin + _length, length - _length);
        _length = length;
    }

    public override int Read(byte[] buffer, int offset, int count) => Take(Window(buffer, offset, count));
    public override int Read(Span<byte> buffer) => GetType() == typeof(MemoryStream) ? Take(buffer) : base.Read(buffer);
    public override int ReadByte() => Open._position < _length ? _buffer[_origin + _position++] : -1;
    public override void Write(byte[] buffer, int offset, int count) => Put(Window(buffer, offset, count));
    public override void WriteByte(byte value) => Put(new(ref value, 1));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        // A subclass that overrides the array overload expects to see these bytes too.
        if (GetType() == typeof(MemoryStream)) Put(buffer);
        else base.Write(buffer);
    }

    private int Take(Span<byte> destination)
    {
        int count = Math.Clamp(_length - Open._position, 0, destination.Length);
        if (count > 0) Contents.Slice(_position, count).CopyTo(destination);
        _position += count;
        return count;
    }

    private void Put(ReadOnlySpan<byte> source)
    {
        if (_position + source.Length < 0) throw new IOException("Stream was too long.");
        Extend(_position + source.Length);
        source.CopyTo(Contents.Slice(_position));
        _position += source.Length;
    }
}
