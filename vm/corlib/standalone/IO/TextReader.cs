using System.Text;

namespace System.IO;

public abstract class TextReader : MarshalByRefObject, IDisposable
{
    public static readonly TextReader Null = new NullTextReader();

    /// <summary>There is one thread, so nothing needs a lock.</summary>
    public static TextReader Synchronized(TextReader reader) => TextGuard.NotNull(reader);

    public virtual void Close() => Dispose();
    protected virtual void Dispose(bool disposing) { }

    public void Dispose()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    public virtual int Peek() => -1;
    public virtual int Read() => -1;

    public virtual int Read(char[] buffer, int index, int count)
    {
        Span<char> window = CharWindow.Of(buffer, index, count);
        int filled = 0;
        while (filled < count && Read() is var c and not -1) window[filled++] = (char)c;
        return filled;
    }

    public virtual int ReadBlock(char[] buffer, int index, int count)
    {
        int filled = 0;
        int read;
        do filled += read = Read(buffer, index + filled, count - filled);
        while (read > 0 && filled < count);
        return filled;
    }

    // A subclass may override only the array overloads, so spans go through them.
    public virtual int Read(Span<char> buffer) => ReadThroughArray(buffer, untilFull: false);
    public virtual int ReadBlock(Span<char> buffer) => ReadThroughArray(buffer, untilFull: true);

    private int ReadThroughArray(Span<char> buffer, bool untilFull)
    {
        var array = new char[buffer.Length];
        int count = untilFull ? ReadBlock(array, 0, array.Length) : Read(array, 0, array.Length);
        new Span<char>(array, 0, count).CopyTo(buffer);
        return count;
    }

    public virtual string ReadLine()
    {
        int c = Read();
        if (c == -1) return null;
        var line = new TextBuffer(0);
        for (; c is not (-1 or '\r' or '\n'); c = Read()) line.Append((char)c);
        if (c == '\r' && Peek() == '\n') Read();
        return line.ToStringAndRelease();
    }

    public virtual string ReadToEnd()
    {
        var text = new TextBuffer(0);
        var block = new char[1024];
        while (Read(block, 0, block.Length) is var count and > 0) text.Append(new ReadOnlySpan<char>(block, 0, count));
        return text.ToStringAndRelease();
    }

    private sealed class NullTextReader : TextReader;
}
