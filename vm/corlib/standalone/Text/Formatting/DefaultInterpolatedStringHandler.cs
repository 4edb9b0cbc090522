using System.Text;

namespace System.Runtime.CompilerServices;

[InterpolatedStringHandler]
public ref struct DefaultInterpolatedStringHandler
{
    private TextBuffer _buffer;
    private readonly IFormatProvider _provider;
    private readonly ICustomFormatter _custom;

    public DefaultInterpolatedStringHandler(int literalLength, int formattedCount) =>
        _buffer = new TextBuffer(literalLength);

    public DefaultInterpolatedStringHandler(int literalLength, int formattedCount, IFormatProvider provider)
        : this(literalLength, formattedCount, provider, default)
    {
    }

    public DefaultInterpolatedStringHandler(
        int literalLength, int formattedCount, IFormatProvider provider, Span<char> initialBuffer)
    {
        _buffer = new TextBuffer(initialBuffer);
        _provider = provider;
        _custom = Composite.CustomFormatterOf(provider);
    }

    public readonly ReadOnlySpan<char> Text => _buffer.Text;
    internal readonly bool HasOutgrownInitialBuffer => _buffer.HasOutgrownStart;

    public override readonly string ToString() => new(Text);
    public string ToStringAndClear() => _buffer.ToStringAndRelease();
    public void Clear() => _buffer.Release();

    public void AppendLiteral(string value) => _buffer.Append(value);

    public void AppendFormatted<T>(T value) => AppendFormatted(value, null);
    public void AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

    public void AppendFormatted<T>(T value, string format)
    {
        if (_custom is null) _buffer.AppendValue(value, format, _provider);
        else AppendCustom(value, format);
    }

    public void AppendFormatted<T>(T value, int alignment, string format)
    {
        int start = _buffer.Length;
        AppendFormatted(value, format);
        _buffer.Align(start, alignment);
    }

    public void AppendFormatted(string value)
    {
        if (_custom is null) _buffer.Append(value);
        else AppendCustom(value, null);
    }

    public void AppendFormatted(string value, int alignment = 0, string format = null) =>
        AppendFormatted<string>(value, alignment, format);

    public void AppendFormatted(object value, int alignment = 0, string format = null) =>
        AppendFormatted<object>(value, alignment, format);

    public void AppendFormatted(scoped ReadOnlySpan<char> value) => _buffer.Append(value);

    public void AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string format = null)
    {
        int start = _buffer.Length;
        _buffer.Append(value);
        _buffer.Align(start, alignment);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void AppendCustom(object value, string format) => _buffer.Append(_custom.Format(format, value, _provider));
}
