using System.Text;

namespace System.IO;

public partial class BinaryReader : IDisposable
{
    private readonly Stream _stream;
    private readonly Decoder _decoder;
    private readonly bool _leavesOpen;
    private bool _isClosed;

    public BinaryReader(Stream input) : this(input, Encoding.UTF8, false) { }
    public BinaryReader(Stream input, Encoding encoding) : this(input, encoding, false) { }

    public BinaryReader(Stream input, Encoding encoding, bool leaveOpen)
    {
        ArgumentNullException.ThrowIfNull(input);
        _decoder = TextGuard.NotNull(encoding).GetDecoder();
        _stream = StreamErrors.Readable(input, nameof(input));
        _leavesOpen = leaveOpen;
    }

    public virtual Stream BaseStream => _stream;

    private Stream Open =>
        _isClosed ? throw new ObjectDisposedException(null, "Cannot access a closed file.") : _stream;

    public virtual void Close() => Dispose(disposing: true);
    public void Dispose() => Dispose(disposing: true);

    protected virtual void Dispose(bool disposing)
    {
        if (disposing && !_leavesOpen && !_isClosed) _stream.Close();
        _isClosed = true;
    }

    public virtual bool ReadBoolean() => Take<byte>() != 0;
    public virtual int Read(Span<byte> buffer) => Open.Read(buffer);
    public virtual void ReadExactly(Span<byte> buffer) => Open.ReadExactly(buffer);

    public virtual decimal ReadDecimal()
    {
        UInt128 bits = Take<UInt128>();
        try
        {
            return new(new[] { (int)bits, (int)(bits >> 32), (int)(bits >> 64), (int)(bits >> 96) });
        }
        catch (ArgumentException error)
        {
            throw new IOException(error.Message, error);
        }
    }

    public virtual int Read(byte[] buffer, int index, int count)
    {
        ArgumentNullException.ThrowIfNull(buffer);
        TextGuard.NotNegative(index);
        TextGuard.NotNegative(count);
        if (buffer.Length - index < count) throw Collections.CollectionErrors.RangePastEnd();
        return Open.Read(buffer, index, count);
    }

    public virtual byte[] ReadBytes(int count)
    {
        TextGuard.NotNegative(count);
        Stream stream = Open;
        var bytes = new byte[count];
        Array.Resize(ref bytes, stream.ReadAtLeast(bytes, count, throwOnEndOfStream: false));
        return bytes;
    }

    public virtual string ReadString()
    {
        int length = Read7BitEncodedInt();
        if (length < 0)
            throw new IOException($"BinaryReader encountered an invalid string length of {length} characters.");
        return ReadBytes(length) is var bytes && bytes.Length == length
            ? _decoder.Take(bytes, flush: true)
            : throw StreamErrors.End();
    }

    public virtual int Read() => ReadChars(1) is [var only] ? only : -1;
    public virtual char ReadChar() => Read() is >= 0 and var next ? (char)next : throw StreamErrors.End();

    public virtual int PeekChar()
    {
        if (!Open.CanSeek) return -1;
        long position = _stream.Position;
        int next = Read();
        _stream.Position = position;
        return next;
    }

    public virtual char[] ReadChars(int count)
    {
        TextGuard.NotNegative(count);
        Stream stream = Open;
        var text = new StringBuilder();
        while (text.Length < count && stream.ReadByte() is >= 0 and var next)
            text.Append(_decoder.Take([(byte)next], flush: false));
        return text.Length <= count ? text.ToString().ToCharArray() : throw _decoder.TooSmall();
    }

    public int Read7BitEncodedInt() => (int)ReadSevenBitsAtATime(32);
    public long Read7BitEncodedInt64() => ReadSevenBitsAtATime(64);

    private long ReadSevenBitsAtATime(int width)
    {
        long value = 0;
        for (int shift = 0; ; shift += 7)
        {
            long next = ReadByte();
            if (width - shift < 7 && next >> width - shift != 0)
                throw new FormatException("Too many bytes in what should have been a 7-bit encoded integer.");
            value |= (next & 0x7F) << shift;
            if (next < 0x80) return value;
        }
    }

    private T Take<T>()
    {
        T value = default;
        // .NET reads wider values straight from a MemoryStream, which then makes the complaint.
        Stream source = Intrinsics.SizeOf<T>() > 1 && _stream.GetType() == typeof(MemoryStream) ? _stream : Open;
        source.ReadExactly(new Span<byte>(ref Intrinsics.As<T, byte>(ref value), Intrinsics.SizeOf<T>()));
        return value;
    }
}
