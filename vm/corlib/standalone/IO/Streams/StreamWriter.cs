using System.Text;

namespace System.IO;

public class StreamWriter : TextWriter
{
    private readonly Encoder _encoder;
    private readonly char[] _waiting;
    private readonly bool _leavesOpen;
    private int _count;
    private bool _needsPreamble;
    private bool _isClosed;

    public StreamWriter(Stream stream) : this(stream, null, -1, false) { }
    public StreamWriter(Stream stream, Encoding encoding) : this(stream, encoding, -1, false) { }

    public StreamWriter(Stream stream, Encoding encoding, int bufferSize)
        : this(stream, encoding, bufferSize, false) { }

    public StreamWriter(Stream stream, Encoding encoding = null, int bufferSize = -1, bool leaveOpen = false)
    {
        BaseStream = StreamErrors.Writable(stream, nameof(stream));
        if (bufferSize != -1) ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        Encoding = encoding ?? new UTF8Encoding(false, true);
        _encoder = Encoding.GetEncoder();
        _waiting = new char[bufferSize == -1 ? 1024 : Math.Max(bufferSize, 128)];
        _leavesOpen = leaveOpen;
        _needsPreamble = !stream.CanSeek || stream.Position == 0;
    }

    public virtual Stream BaseStream { get; }
    public override Encoding Encoding { get; }

    public virtual bool AutoFlush
    {
        get;
        set
        {
            field = value;
            if (value) Flush();
        }
    }

    public override void Write(char value) => Put(new(ref value, 1));
    public override void Write(string value) => Put(value);
    public override void Write(ReadOnlySpan<char> buffer) => Put(buffer);
    public override void Write(char[] buffer, int index, int count) => Put(CharWindow.Of(buffer, index, count));

    private void Put(ReadOnlySpan<char> text)
    {
        RequireOpen();
        while (!text.IsEmpty)
        {
            if (_count == _waiting.Length) Drain(isLast: false);
            int count = Math.Min(text.Length, _waiting.Length - _count);
            text.Slice(0, count).CopyTo(_waiting.AsSpan(_count));
            _count += count;
            text = text.Slice(count);
        }
        if (!AutoFlush) return;
        Drain(isLast: false);
        BaseStream.Flush();
    }

    public override void Flush()
    {
        RequireOpen();
        Drain(isLast: true);
        BaseStream.Flush();
    }

    private void Drain(bool isLast)
    {
        if (_needsPreamble && Encoding.GetPreamble() is [_, ..] preamble) BaseStream.Write(preamble);
        byte[] bytes = _encoder.Take(_waiting.AsSpan(0, _count), isLast);
        _needsPreamble = false;
        _count = 0;
        if (bytes.Length > 0) BaseStream.Write(bytes);
    }

    private void RequireOpen()
    {
        if (_isClosed) throw new ObjectDisposedException(nameof(StreamWriter), "Cannot write to a closed TextWriter.");
    }

    protected override void Dispose(bool disposing)
    {
        if (!disposing || _isClosed) return;
        Flush();
        _isClosed = !_leavesOpen;
        if (_isClosed) BaseStream.Close();
    }
}
