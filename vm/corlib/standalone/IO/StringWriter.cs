using System.Text;

namespace System.IO;

public class StringWriter(StringBuilder sb, IFormatProvider formatProvider) : TextWriter(formatProvider)
{
    private readonly StringBuilder _builder = TextGuard.NotNull(sb);
    private bool _closed;

    public StringWriter() : this(new StringBuilder(), null) { }
    public StringWriter(IFormatProvider formatProvider) : this(new StringBuilder(), formatProvider) { }
    public StringWriter(StringBuilder sb) : this(sb, null) { }

    public override Encoding Encoding => new UnicodeEncoding(bigEndian: false, byteOrderMark: false);

    private StringBuilder Open =>
        _closed ? throw new ObjectDisposedException(null, "Cannot write to a closed TextWriter.") : _builder;

    public virtual StringBuilder GetStringBuilder() => _builder;
    public override string ToString() => _builder.ToString();
    protected override void Dispose(bool disposing) => _closed = true;

    public override void Write(char value) => Open.Append(value);
    public override void Write(string value) => Open.Append(value);

    public override void Write(char[] buffer, int index, int count)
    {
        ReadOnlySpan<char> text = CharWindow.Of(buffer, index, count);
        Open.Append(text);
    }

    public override void Write(ReadOnlySpan<char> buffer)
    {
        // A subclass that overrides the array overload expects to see this text too.
        if (GetType() == typeof(StringWriter)) Open.Append(buffer);
        else base.Write(buffer);
    }
}
