using System.Collections;
using System.Collections.Generic;

namespace System.Text;

public struct StringRuneEnumerator : IEnumerable<Rune>, IEnumerator<Rune>
{
    private readonly string _text;
    private Rune _current;
    private int _next;

    internal StringRuneEnumerator(string text) => _text = text;

    public readonly Rune Current => _current;
    readonly object IEnumerator.Current => _current;

    public bool MoveNext()
    {
        Rune.DecodeFromUtf16(_text.AsSpan(_next), out _current, out int width);
        if (width == 0) _current = default;
        _next += width;
        return width != 0;
    }

    public readonly StringRuneEnumerator GetEnumerator() => this;
    readonly IEnumerator<Rune> IEnumerable<Rune>.GetEnumerator() => this;
    readonly IEnumerator IEnumerable.GetEnumerator() => this;
    void IEnumerator.Reset() => this = new(_text);
    readonly void IDisposable.Dispose() { }
}

public ref struct SpanRuneEnumerator : IEnumerator<Rune>
{
    private ReadOnlySpan<char> _rest;
    private Rune _current;

    internal SpanRuneEnumerator(ReadOnlySpan<char> text) => _rest = text;

    public readonly Rune Current => _current;
    readonly object IEnumerator.Current => _current;

    public bool MoveNext()
    {
        Rune.DecodeFromUtf16(_rest, out _current, out int width);
        if (width == 0) _current = default;
        _rest = _rest.Slice(width);
        return width != 0;
    }

    public readonly SpanRuneEnumerator GetEnumerator() => this;
    void IEnumerator.Reset() => throw new NotSupportedException();
    readonly void IDisposable.Dispose() { }
}
