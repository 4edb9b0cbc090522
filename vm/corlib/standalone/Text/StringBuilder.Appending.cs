using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Text;

public sealed partial class StringBuilder
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public StringBuilder Append(char value)
    {
        int length = _length;
        if (length == _capacity) AddChunkForChar();
        _chars[length] = value;
        _length = length + 1;
        return this;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void AddChunkForChar() => AddChunk(1);

    public StringBuilder Append(string value) => value is null ? this : AppendRun(ref value.FirstChar, value.Length);
    public StringBuilder Append(ReadOnlySpan<char> value) => AppendRun(ref value.First, value.Length);

    private StringBuilder AppendRun(ref char first, int count)
    {
        int length = _length;
        if (count > _capacity - length) AddChunk(count);
        Chars.Copy(ref Intrinsics.Add(ref First, length), ref first, count);
        _length = length + count;
        return this;
    }

    public StringBuilder Append(char value, int repeatCount)
    {
        TextGuard.NotNegative(repeatCount);
        if (repeatCount > _capacity - _length) AddChunk(repeatCount, nameof(repeatCount));
        Chars.Fill(new Span<char>(_chars, _length, repeatCount), value);
        _length += repeatCount;
        return this;
    }

    public StringBuilder Append(char[] value) => Append(new ReadOnlySpan<char>(value));
    public StringBuilder Append(ReadOnlyMemory<char> value) => Append(value.Span);
    public StringBuilder Append(StringBuilder value) => value is null ? this : Append(value.Text);
    public StringBuilder Append(object value) => Append(value?.ToString());
    public StringBuilder Append(bool value) => Append(value ? "True" : "False");
    public StringBuilder Append(sbyte value) => AppendValue(value, null, null);
    public StringBuilder Append(byte value) => AppendValue(value, null, null);
    public StringBuilder Append(short value) => AppendValue(value, null, null);
    public StringBuilder Append(ushort value) => AppendValue(value, null, null);
    public StringBuilder Append(int value) => AppendValue(value, null, null);
    public StringBuilder Append(uint value) => AppendValue(value, null, null);
    public StringBuilder Append(long value) => AppendValue(value, null, null);
    public StringBuilder Append(ulong value) => AppendValue(value, null, null);
    public StringBuilder Append(float value) => AppendValue(value, null, null);
    public StringBuilder Append(double value) => AppendValue(value, null, null);
    public StringBuilder Append(decimal value) => AppendValue(value, null, null);

    public unsafe StringBuilder Append(char* value, int valueCount)
    {
        TextGuard.NotNegative(valueCount);
        return Append(new ReadOnlySpan<char>(value, valueCount));
    }

    public StringBuilder Append(string value, int startIndex, int count) => AppendPart(value, value, startIndex, count);

    public StringBuilder Append(StringBuilder value, int startIndex, int count) =>
        AppendPart(value, value is null ? default : value.Text, startIndex, count);

    public StringBuilder Append(char[] value, int startIndex, int charCount)
    {
        TextGuard.NotNegative(startIndex);
        TextGuard.NotNegative(charCount);
        if (value is null && (startIndex | charCount) == 0) return this;
        if (charCount > TextGuard.NotNull(value).Length - startIndex) throw TextGuard.BadPosition(nameof(charCount));
        return Append(new ReadOnlySpan<char>(value, startIndex, charCount));
    }

    private StringBuilder AppendPart(object value, ReadOnlySpan<char> text, int startIndex, int count)
    {
        TextGuard.NotNegative(startIndex);
        TextGuard.NotNegative(count);
        if ((startIndex | count) != 0) TextGuard.NotNull(value);
        if (count == 0) return this;
        if (startIndex > text.Length - count) throw TextGuard.BadPosition(nameof(startIndex));
        return Append(text.Slice(startIndex, count));
    }

    private StringBuilder AppendValue<T>(T value, string format, IFormatProvider provider)
    {
        // Formatting a number runs none of the program's code, so it can safely go straight into the free space.
        if ((Intrinsics.IsExactly<T, int>() || Intrinsics.IsExactly<T, long>()) && provider is null)
        {
            var room = new Span<char>(ref Intrinsics.Add(ref First, _length), _capacity - _length);
            if (Unconstrained.TryFormatText(ref value, room, out int written, string.SpanOf(format), null))
            {
                _length += written;
                return this;
            }
        }
        return AppendBuffered(value, format, provider);
    }

    private StringBuilder AppendBuffered<T>(T value, string format, IFormatProvider provider)
    {
        var buffer = new TextBuffer(stackalloc char[48]);
        buffer.AppendValue(value, format, provider);
        Append(buffer.Text);
        buffer.Release();
        return this;
    }

    /// <summary>Grows as if the text came in many short pieces, which is how .NET appends it.</summary>
    private StringBuilder AppendPieces(ReadOnlySpan<char> text)
    {
        while (text.Length > _capacity - _length)
        {
            int room = _capacity - _length;
            Append(text.Slice(0, room)).Append(text[room]);
            text = text.Slice(room + 1);
        }
        return Append(text);
    }

    public StringBuilder AppendLine() => Append('\n');
    public StringBuilder AppendLine(string value) => Append(value).Append('\n');

    // The handler has done the appending by the time these are called.

    public StringBuilder Append([InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) =>
        this;

    public StringBuilder Append(
        IFormatProvider provider,
        [InterpolatedStringHandlerArgument("", nameof(provider))] ref AppendInterpolatedStringHandler handler) => this;

    public StringBuilder AppendLine(
        [InterpolatedStringHandlerArgument("")] ref AppendInterpolatedStringHandler handler) =>
        AppendLine();

    public StringBuilder AppendLine(
        IFormatProvider provider,
        [InterpolatedStringHandlerArgument("", nameof(provider))] ref AppendInterpolatedStringHandler handler) =>
        AppendLine();

    public StringBuilder AppendFormat(string format, object arg0) => Expand(null, format, new(arg0));
    public StringBuilder AppendFormat(string format, object arg0, object arg1) => Expand(null, format, new(arg0, arg1));

    public StringBuilder AppendFormat(string format, params ReadOnlySpan<object> args) =>
        Expand(null, format, new(args));

    public StringBuilder AppendFormat(string format, object arg0, object arg1, object arg2) =>
        Expand(null, format, new(arg0, arg1, arg2));

    public StringBuilder AppendFormat(string format, params object[] args) =>
        Expand(null, format, FormatArguments.FromArray(format, args));

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0) =>
        Expand(provider, format, new(arg0));

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1) =>
        Expand(provider, format, new(arg0, arg1));

    public StringBuilder AppendFormat(IFormatProvider provider, string format, object arg0, object arg1, object arg2) =>
        Expand(provider, format, new(arg0, arg1, arg2));

    public StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args) =>
        Expand(provider, format, FormatArguments.FromArray(format, args));

    public StringBuilder AppendFormat(IFormatProvider provider, string format, params ReadOnlySpan<object> args) =>
        Expand(provider, format, new(args));

    private StringBuilder Expand(IFormatProvider provider, string format, FormatArguments arguments)
    {
        TextBuffer buffer = Composite.Expand(provider, format, arguments);
        AppendPieces(buffer.Text);
        buffer.Release();
        return this;
    }

    public StringBuilder AppendJoin(string separator, params string[] values) =>
        AppendPieces(string.Join(separator, TextGuard.NotNull(values)));

    public StringBuilder AppendJoin(string separator, params object[] values) =>
        AppendPieces(string.Join(separator, values));

    public StringBuilder AppendJoin(string separator, params ReadOnlySpan<string> values) =>
        AppendPieces(string.Join(separator, values));

    public StringBuilder AppendJoin(string separator, params ReadOnlySpan<object> values) =>
        AppendPieces(string.Join(separator, values));

    public StringBuilder AppendJoin(char separator, params string[] values) =>
        AppendPieces(string.Join(separator, TextGuard.NotNull(values)));

    public StringBuilder AppendJoin(char separator, params object[] values) =>
        AppendPieces(string.Join(separator, values));

    public StringBuilder AppendJoin(char separator, params ReadOnlySpan<string> values) =>
        AppendPieces(string.Join(separator, values));

    public StringBuilder AppendJoin(char separator, params ReadOnlySpan<object> values) =>
        AppendPieces(string.Join(separator, values));

    public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values) =>
        AppendPieces(string.Join(separator, values));

    public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) =>
        AppendPieces(string.Join(separator, values));

    [InterpolatedStringHandler]
    public struct AppendInterpolatedStringHandler
    {
        private readonly StringBuilder _builder;
        private readonly IFormatProvider _provider;

        public AppendInterpolatedStringHandler(int literalLength, int formattedCount, StringBuilder stringBuilder) =>
            _builder = stringBuilder;

        public AppendInterpolatedStringHandler(
            int literalLength, int formattedCount, StringBuilder stringBuilder, IFormatProvider provider)
        {
            _builder = stringBuilder;
            _provider = provider;
        }

        public void AppendLiteral(string value) => _builder.Append(value);

        public void AppendFormatted<T>(T value) => AppendFormatted(value, null);
        public void AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

        public void AppendFormatted<T>(T value, string format)
        {
            if (_provider is null) _builder.AppendValue(value, format, null);
            else AppendFormatted(value, 0, format);
        }

        public void AppendFormatted<T>(T value, int alignment, string format)
        {
            var item = new DefaultInterpolatedStringHandler(0, 1, _provider, stackalloc char[48]);
            item.AppendFormatted(value, alignment, format);
            _builder.Append(item.Text);
            item.Clear();
        }

        public void AppendFormatted(string value)
        {
            if (_provider is null) _builder.Append(value);
            else AppendFormatted<string>(value, 0, null);
        }

        public void AppendFormatted(string value, int alignment = 0, string format = null) =>
            AppendFormatted<string>(value, alignment, format);

        public void AppendFormatted(object value, int alignment = 0, string format = null) =>
            AppendFormatted<object>(value, alignment, format);

        public void AppendFormatted(ReadOnlySpan<char> value) => _builder.Append(value);

        public void AppendFormatted(ReadOnlySpan<char> value, int alignment = 0, string format = null)
        {
            if (alignment > value.Length) _builder.Append(' ', alignment - value.Length);
            _builder.Append(value);
            if (-alignment > value.Length) _builder.Append(' ', -alignment - value.Length);
        }
    }
}
