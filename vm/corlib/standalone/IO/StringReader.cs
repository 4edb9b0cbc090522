using System.Text;

namespace System.IO;

public class StringReader(string s) : TextReader
{
    private string _text = TextGuard.NotNull(s);
    private int _position;

    private ReadOnlySpan<char> Rest =>
        (_text ?? throw new ObjectDisposedException(null, "Cannot read from a closed TextReader.")).AsSpan(_position);

    protected override void Dispose(bool disposing) => _text = null;

    public override int Peek() => Rest.IsEmpty ? -1 : _text[_position];
    public override int Read() => Rest.IsEmpty ? -1 : _text[_position++];
    public override int Read(char[] buffer, int index, int count) => Fill(CharWindow.Of(buffer, index, count));
    public override int Read(Span<char> buffer) => GetType() == typeof(StringReader) ? Fill(buffer) : base.Read(buffer);
    public override int ReadBlock(Span<char> buffer) => Read(buffer);
    public override string ReadToEnd() => Take(Rest.Length);

    public override string ReadLine()
    {
        ReadOnlySpan<char> rest = Rest;
        if (rest.IsEmpty) return null;
        int length = Chars.FindAny(rest, "\r\n", last: false);
        if (length < 0) return Take(rest.Length);
        string line = Take(length);
        _position += SpanLineEnumerator.WidthOfEnding(rest, length);
        return line;
    }

    private string Take(int length)
    {
        _position += length;
        return _text.Substring(_position - length, length);
    }

    private int Fill(Span<char> buffer)
    {
        int count = Math.Min(buffer.Length, Rest.Length);
        Rest.Slice(0, count).CopyTo(buffer);
        _position += count;
        return count;
    }
}
