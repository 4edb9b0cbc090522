using System.Text;

namespace System.IO;

public class StreamReader : TextReader
{
    private readonly byte[] _block;
    private readonly bool _leavesOpen;
    private readonly bool _detectsEncoding;
    private Encoding _encoding;
    /// <summary>Null until the first bytes have been looked at.</summary>
    private Decoder _decoder;
    private string _text = "";
    private int _position;
    private bool _isClosed;

    public StreamReader(Stream stream) : this(stream, null, true) { }

    public StreamReader(Stream stream, bool detectEncodingFromByteOrderMarks)
        : this(stream, null, detectEncodingFromByteOrderMarks) { }

    public StreamReader(Stream stream, Encoding encoding) : this(stream, encoding, true) { }

    public StreamReader(Stream stream, Encoding encoding, bool detectEncodingFromByteOrderMarks)
        : this(stream, encoding, detectEncodingFromByteOrderMarks, -1) { }

    public StreamReader(Stream stream, Encoding encoding, bool detectEncodingFromByteOrderMarks, int bufferSize)
        : this(stream, encoding, detectEncodingFromByteOrderMarks, bufferSize, false) { }

    public StreamReader(
        Stream stream, Encoding encoding = null, bool detectEncodingFromByteOrderMarks = true, int bufferSize = -1,
        bool leaveOpen = false)
    {
        BaseStream = StreamErrors.Readable(stream, nameof(stream));
        if (bufferSize != -1) ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        _encoding = encoding ?? Encoding.UTF8;
        _block = new byte[bufferSize == -1 ? 1024 : Math.Max(bufferSize, 128)];
        _leavesOpen = leaveOpen;
        _detectsEncoding = detectEncodingFromByteOrderMarks;
    }

    public virtual Stream BaseStream { get; }
    public virtual Encoding CurrentEncoding => _encoding;
    public bool EndOfStream => !Fill();

    public override int Peek() => Fill() ? _text[_position] : -1;
    public override int Read() => Fill() ? _text[_position++] : -1;

    public override int Read(char[] buffer, int index, int count)
    {
        CharWindow.Of(buffer, index, count);
        RequireOpen();
        return base.Read(buffer, index, count);
    }

    public void DiscardBufferedData()
    {
        _position = _text.Length;
        _decoder?.Reset();
    }

    private void RequireOpen()
    {
        if (_isClosed) throw new ObjectDisposedException(nameof(StreamReader), "Cannot read from a closed TextReader.");
    }

    /// <summary>False at the end of the stream.</summary>
    private bool Fill()
    {
        RequireOpen();
        while (_position == _text.Length)
        {
            ReadOnlySpan<byte> bytes = _block.AsSpan(0, BaseStream.Read(_block, 0, _block.Length));
            bool isLast = bytes.IsEmpty;
            if (_decoder is null) bytes = bytes.Slice(Start(bytes));
            _text = _decoder.Take(bytes, isLast);
            _position = 0;
            if (isLast) return _text != "";
        }
        return true;
    }

    /// <summary>Chooses the encoding, and returns the length of its mark.</summary>
    private int Start(ReadOnlySpan<byte> bytes)
    {
        Encoding[] candidates = _detectsEncoding
            ? [Encoding.UTF32, Encoding.UTF8, Encoding.Unicode, Encoding.BigEndianUnicode]
            : [];
        foreach (Encoding candidate in candidates)
        {
            if (!bytes.StartsWith(candidate.Preamble)) continue;
            _encoding = candidate;
            break;
        }
        _decoder = _encoding.GetDecoder();
        return bytes.StartsWith(_encoding.Preamble) ? _encoding.Preamble.Length : 0;
    }

    protected override void Dispose(bool disposing)
    {
        _isClosed = true;
        if (disposing && !_leavesOpen) BaseStream.Close();
    }
}
