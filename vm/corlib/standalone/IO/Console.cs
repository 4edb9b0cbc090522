using System.IO;
using System.Text;

namespace System;

/// <summary>
/// Until the program asks for <see cref="Out"/> or <see cref="In"/>, or sets them, text goes straight to and from the
/// host. So printing a string or an integer allocates nothing and loads no further class.
/// </summary>
public static partial class Console
{
    private static TextWriter _out;
    private static TextWriter _error;
    private static TextReader _in;

    public static TextWriter Out => _out ??= new StandardWriter(StandardStream.Out);
    public static TextWriter Error => _error ??= new StandardWriter(StandardStream.Error);
    public static TextReader In => _in ??= new StandardReader();

    public static void SetOut(TextWriter newOut) => _out = TextGuard.NotNull(newOut);
    public static void SetError(TextWriter newError) => _error = TextGuard.NotNull(newError);
    public static void SetIn(TextReader newIn) => _in = TextGuard.NotNull(newIn);

    public static Encoding OutputEncoding { get => Encoding.Default; set => RequireUtf8(value); }
    public static Encoding InputEncoding { get => Encoding.Default; set => RequireUtf8(value); }

    private static void RequireUtf8(Encoding value)
    {
        if (TextGuard.NotNull(value) is not UTF8Encoding) Host.Unsupported("a console encoding other than UTF-8");
    }

    public static int Read() => _in is null ? Host.Read(peek: false) : _in.Read();
    public static string ReadLine() => _in is null ? Host.ReadLine() : _in.ReadLine();

    public static void WriteLine()
    {
        if (_out is not null) _out.WriteLine();
        else Print("\n");
    }

    public static void WriteLine(string value)
    {
        if (_out is not null) _out.WriteLine(value);
        else PrintLine(value);
    }

    public static void WriteLine(ReadOnlySpan<char> value)
    {
        if (_out is not null) _out.WriteLine(value);
        else PrintLine(value);
    }

    public static void WriteLine(char value)
    {
        if (_out is not null) _out.WriteLine(value);
        else PrintLine(new ReadOnlySpan<char>(ref value, 1));
    }

    public static void WriteLine(bool value)
    {
        if (_out is not null) _out.WriteLine(value);
        else PrintLine(value ? "True" : "False");
    }

    public static void WriteLine(int value)
    {
        if (_out is not null) _out.WriteLine(value);
        else PrintSigned(value, endLine: true);
    }

    public static void WriteLine(uint value)
    {
        if (_out is not null) _out.WriteLine(value);
        else PrintDigits(value, negative: false, endLine: true);
    }

    public static void WriteLine(long value)
    {
        if (_out is not null) _out.WriteLine(value);
        else PrintSigned(value, endLine: true);
    }

    public static void WriteLine(ulong value)
    {
        if (_out is not null) _out.WriteLine(value);
        else PrintDigits(value, negative: false, endLine: true);
    }

    public static void WriteLine(float value)
    {
        if (_out is not null) _out.WriteLine(value);
        else PrintValue(value, endLine: true);
    }

    public static void WriteLine(double value)
    {
        if (_out is not null) _out.WriteLine(value);
        else PrintValue(value, endLine: true);
    }

    public static void WriteLine(decimal value)
    {
        if (_out is not null) _out.WriteLine(value);
        else PrintValue(value, endLine: true);
    }

    public static void WriteLine(object value)
    {
        if (_out is not null) _out.WriteLine(value);
        else WriteLine(TextOf(value));
    }

    public static void WriteLine(char[] buffer) => WriteLine(new ReadOnlySpan<char>(buffer));
    public static void WriteLine(char[] buffer, int index, int count) => Out.WriteLine(buffer, index, count);
    public static void WriteLine(string format, object arg0) => Expand(format, new(arg0), endLine: true);

    public static void WriteLine(string format, object arg0, object arg1) =>
        Expand(format, new(arg0, arg1), endLine: true);

    public static void WriteLine(string format, params ReadOnlySpan<object> arg) =>
        Expand(format, new(arg), endLine: true);

    public static void WriteLine(string format, object arg0, object arg1, object arg2) =>
        Expand(format, new(arg0, arg1, arg2), endLine: true);

    public static void WriteLine(string format, params object[] arg) =>
        Expand(format, arg is null ? new(null, null) : new(new ReadOnlySpan<object>(arg)), endLine: true);

    public static void Write(string value)
    {
        if (_out is not null) _out.Write(value);
        else Print(value);
    }

    public static void Write(ReadOnlySpan<char> value)
    {
        if (_out is not null) _out.Write(value);
        else Print(value);
    }

    public static void Write(char value)
    {
        if (_out is not null) _out.Write(value);
        else Print(new ReadOnlySpan<char>(ref value, 1));
    }

    public static void Write(bool value)
    {
        if (_out is not null) _out.Write(value);
        else Print(value ? "True" : "False");
    }

    public static void Write(int value)
    {
        if (_out is not null) _out.Write(value);
        else PrintSigned(value, endLine: false);
    }

    public static void Write(uint value)
    {
        if (_out is not null) _out.Write(value);
        else PrintDigits(value, negative: false, endLine: false);
    }

    public static void Write(long value)
    {
        if (_out is not null) _out.Write(value);
        else PrintSigned(value, endLine: false);
    }

    public static void Write(ulong value)
    {
        if (_out is not null) _out.Write(value);
        else PrintDigits(value, negative: false, endLine: false);
    }

    public static void Write(float value)
    {
        if (_out is not null) _out.Write(value);
        else PrintValue(value, endLine: false);
    }

    public static void Write(double value)
    {
        if (_out is not null) _out.Write(value);
        else PrintValue(value, endLine: false);
    }

    public static void Write(decimal value)
    {
        if (_out is not null) _out.Write(value);
        else PrintValue(value, endLine: false);
    }

    public static void Write(object value)
    {
        if (_out is not null) _out.Write(value);
        else Write(TextOf(value));
    }

    public static void Write(char[] buffer) => Write(new ReadOnlySpan<char>(buffer));
    public static void Write(char[] buffer, int index, int count) => Out.Write(buffer, index, count);
    public static void Write(string format, object arg0) => Expand(format, new(arg0), endLine: false);

    public static void Write(string format, object arg0, object arg1) =>
        Expand(format, new(arg0, arg1), endLine: false);

    public static void Write(string format, params ReadOnlySpan<object> arg) =>
        Expand(format, new(arg), endLine: false);

    public static void Write(string format, object arg0, object arg1, object arg2) =>
        Expand(format, new(arg0, arg1, arg2), endLine: false);

    public static void Write(string format, params object[] arg) =>
        Expand(format, arg is null ? new(null, null) : new(new ReadOnlySpan<object>(arg)), endLine: false);

    private static void Print(ReadOnlySpan<char> text) => Host.Write(StandardStream.Out, text);

    private static void Print(string text) => Host.Print(text);

    private static void PrintLine(string text)
    {
        Print(text);
        Print("\n");
    }

    private static void PrintLine(ReadOnlySpan<char> text)
    {
        Print(text);
        Print("\n");
    }

    private static void PrintSigned(long value, bool endLine) =>
        PrintDigits((ulong)(value < 0 ? -value : value), value < 0, endLine);

    private static unsafe void PrintDigits(ulong magnitude, bool negative, bool endLine)
    {
        const int MaxLength = 20;
        char* space = stackalloc char[MaxLength + 1];
        space[MaxLength] = '\n';
        int start = MaxLength;
        do space[--start] = (char)('0' + magnitude % 10);
        while ((magnitude /= 10) != 0);
        if (negative) space[--start] = '-';
        Print(new ReadOnlySpan<char>(ref space[start], MaxLength - start + (endLine ? 1 : 0)));
    }

    private static void PrintValue<T>(T value, bool endLine) where T : ISpanFormattable
    {
        Span<char> space = stackalloc char[48];
        if (value.TryFormat(space, out int length, default, null)) Print(space.Slice(0, length));
        else Print(value.ToString());
        if (endLine) Print("\n");
    }

    private static string TextOf(object value) =>
        value is IFormattable formattable ? formattable.ToString(null, null) : value?.ToString();

    private static void Expand(string format, FormatArguments arguments, bool endLine)
    {
        TextBuffer buffer = Composite.Expand(_out?.FormatProvider, format, arguments);
        if (_out is not null)
        {
            if (endLine) _out.WriteLine(buffer.ToStringAndRelease());
            else _out.Write(buffer.ToStringAndRelease());
            return;
        }
        if (endLine) buffer.Append('\n');
        Print(buffer.Text);
        buffer.Release();
    }
}
