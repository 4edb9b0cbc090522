using System.Text;

namespace System.IO;

/// <summary>Stdout or stderr.</summary>
internal sealed class StandardWriter(StandardStream stream) : TextWriter
{
    public override Encoding Encoding => Encoding.Default;

    public override void Flush() => Host.Flush();
    public override void Write(ReadOnlySpan<char> buffer) => Host.Write(stream, buffer);
    public override void Write(string value) => Host.Write(stream, value);
    public override void Write(char value) => Host.Write(stream, new(ref value, 1));

    public override void Write(char[] buffer, int index, int count) =>
        Host.Write(stream, CharWindow.Of(buffer, index, count));

    public override void Write(int value) => WriteNumber(value);
    public override void Write(uint value) => WriteNumber(value);
    public override void Write(long value) => WriteNumber(value);
    public override void Write(ulong value) => WriteNumber(value);
    public override void Write(float value) => WriteNumber(value);
    public override void Write(double value) => WriteNumber(value);

    public override void WriteLine(ReadOnlySpan<char> buffer)
    {
        Write(buffer);
        WriteLine();
    }

    private void WriteNumber<T>(T value)
    {
        var buffer = new TextBuffer(stackalloc char[48]);
        buffer.AppendValue(value, null, null);
        Host.Write(stream, buffer.Text);
        buffer.Release();
    }
}

/// <summary>Stdin.</summary>
internal sealed class StandardReader : TextReader
{
    public override int Peek() => Host.Read(peek: true);
    public override int Read() => Host.Read(peek: false);
    public override string ReadLine() => Host.ReadLine();
}
