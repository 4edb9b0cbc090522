using System.Text;
using System.Text.Unicode;

namespace System.IO;

/// <summary>The bytes of stdin, stdout or stderr. The host deals in text, so they have to be UTF-8.</summary>
internal sealed class ConsoleStream(StandardStream stream) : Stream
{
    /// <summary>The rest of a line that has been read, or the start of a character that is being written.</summary>
    private ReadOnlyMemory<byte> _waiting;

    public override bool CanRead => stream == StandardStream.In;
    public override bool CanWrite => stream != StandardStream.In;
    public override bool CanSeek => false;
    public override long Length => throw StreamErrors.Cannot("seeking");
    public override long Position { get => Length; set => SetLength(value); }
    public override long Seek(long offset, SeekOrigin origin) => Length;
    public override void SetLength(long value) => throw StreamErrors.Cannot("seeking");
    public override void Flush() => Host.Flush();

    public override int Read(byte[] buffer, int offset, int count)
    {
        Span<byte> destination = CanRead ? Window(buffer, offset, count) : throw StreamErrors.Cannot("reading");
        if (_waiting.IsEmpty && count > 0)
        {
            var line = new StringBuilder();
            while (line is not [.., '\n'] && Host.Read(peek: false) is var next and >= 0) line.Append((char)next);
            _waiting = Encoding.UTF8.GetBytes(line.ToString());
        }
        count = Math.Min(count, _waiting.Length);
        _waiting.Span.Slice(0, count).CopyTo(destination);
        _waiting = _waiting.Slice(count);
        return count;
    }

    public override void Write(byte[] buffer, int offset, int count) => Write(Window(buffer, offset, count));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (!CanWrite) throw StreamErrors.Cannot("writing");
        ReadOnlySpan<byte> all = _waiting.IsEmpty ? buffer : (byte[])[.. _waiting.Span, .. buffer];
        int whole = Encoding.UTF8.WholeLength(all);
        if (!Utf8.IsValid(all.Slice(0, whole))) Host.Unsupported("writing bytes that are not UTF-8 to the console");
        Host.Write(stream, Encoding.UTF8.GetString(all.Slice(0, whole)));
        _waiting = all.Slice(whole).ToArray();
    }
}
