using System.Globalization;
using System.Text;

namespace System.IO;

/// <summary>
/// Subclasses rely on which overload calls which: in the end, all go through <see cref="Write(char)"/>.
/// </summary>
public abstract class TextWriter : MarshalByRefObject, IDisposable
{
    public static readonly TextWriter Null = new NullTextWriter();

    protected char[] CoreNewLine = ['\n'];
    private string _newLine = "\n";
    private readonly IFormatProvider _formatProvider;

    protected TextWriter() { }
    protected TextWriter(IFormatProvider formatProvider) => _formatProvider = formatProvider;

    public abstract Encoding Encoding { get; }
    public virtual IFormatProvider FormatProvider => _formatProvider ?? CultureInfo.CurrentCulture;

    public virtual string NewLine
    {
        get => _newLine;
        set
        {
            _newLine = value ?? "\n";
            CoreNewLine = _newLine.ToCharArray();
        }
    }

    /// <summary>There is one thread, so nothing needs a lock.</summary>
    public static TextWriter Synchronized(TextWriter writer) => TextGuard.NotNull(writer);

    public virtual void Flush() { }
    public virtual void Close() => Dispose();
    protected virtual void Dispose(bool disposing) { }

    public void Dispose()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    public virtual void Write(char value) { }

    public virtual void Write(char[] buffer, int index, int count)
    {
        foreach (char c in CharWindow.Of(buffer, index, count)) Write(c);
    }

    public virtual void Write(char[] buffer)
    {
        if (buffer is not null) Write(buffer, 0, buffer.Length);
    }

    public virtual void Write(string value)
    {
        if (value is not null) Write(value.ToCharArray());
    }

    public virtual void Write(object value)
    {
        if (value is not null) Write(TextOf(value));
    }

    public virtual void Write(StringBuilder value)
    {
        if (value is null) return;
        foreach (ReadOnlyMemory<char> chunk in value.GetChunks()) Write(chunk.Span);
    }

    public virtual void Write(ReadOnlySpan<char> buffer) => Write(buffer.ToArray(), 0, buffer.Length);
    public virtual void Write(bool value) => Write(value ? "True" : "False");
    public virtual void Write(int value) => Write(value.ToString(FormatProvider));
    public virtual void Write(uint value) => Write(value.ToString(FormatProvider));
    public virtual void Write(long value) => Write(value.ToString(FormatProvider));
    public virtual void Write(ulong value) => Write(value.ToString(FormatProvider));
    public virtual void Write(float value) => Write(value.ToString(FormatProvider));
    public virtual void Write(double value) => Write(value.ToString(FormatProvider));
    public virtual void Write(decimal value) => Write(value.ToString(FormatProvider));
    public virtual void Write(string format, object arg0) => Write(string.Format(FormatProvider, format, arg0));
    public virtual void Write(string format, params object[] arg) => Write(string.Format(FormatProvider, format, arg));

    public virtual void Write(string format, object arg0, object arg1) =>
        Write(string.Format(FormatProvider, format, arg0, arg1));

    public virtual void Write(string format, object arg0, object arg1, object arg2) =>
        Write(string.Format(FormatProvider, format, arg0, arg1, arg2));

    public virtual void Write(string format, params ReadOnlySpan<object> arg) =>
        Write(string.Format(FormatProvider, format, arg));

    public virtual void WriteLine() => Write(CoreNewLine);

    public virtual void WriteLine(string value)
    {
        if (value is not null) Write(value);
        Write(_newLine);
    }

    public virtual void WriteLine(object value)
    {
        if (value is null) WriteLine();
        else WriteLine(TextOf(value));
    }

    public virtual void WriteLine(ReadOnlySpan<char> buffer) => WriteLine(buffer.ToArray(), 0, buffer.Length);

    public virtual void WriteLine(char[] buffer, int index, int count)
    {
        Write(buffer, index, count);
        WriteLine();
    }

    public virtual void WriteLine(char[] buffer)
    {
        Write(buffer);
        WriteLine();
    }

    public virtual void WriteLine(StringBuilder value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(char value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(bool value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(int value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(uint value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(long value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(ulong value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(float value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(double value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(decimal value)
    {
        Write(value);
        WriteLine();
    }

    public virtual void WriteLine(string format, object arg0) => WriteLine(string.Format(FormatProvider, format, arg0));

    public virtual void WriteLine(string format, params object[] arg) =>
        WriteLine(string.Format(FormatProvider, format, arg));

    public virtual void WriteLine(string format, object arg0, object arg1) =>
        WriteLine(string.Format(FormatProvider, format, arg0, arg1));

    public virtual void WriteLine(string format, object arg0, object arg1, object arg2) =>
        WriteLine(string.Format(FormatProvider, format, arg0, arg1, arg2));

    public virtual void WriteLine(string format, params ReadOnlySpan<object> arg) =>
        WriteLine(string.Format(FormatProvider, format, arg));

    private string TextOf(object value) =>
        value is IFormattable formattable ? formattable.ToString(null, FormatProvider) : value.ToString();

    private sealed class NullTextWriter : TextWriter
    {
        public override Encoding Encoding => Encoding.Unicode;
        public override void Write(string value) { }
    }
}
