using System.Collections;
using System.Collections.Generic;

namespace System.Text;

public ref struct SpanLineEnumerator : IEnumerator<ReadOnlySpan<char>>
{
    private const string Endings = "\n\r\f\u0085\u2028\u2029";

    private ReadOnlySpan<char> _rest;
    private ReadOnlySpan<char> _current;
    private bool _hasMore;

    internal SpanLineEnumerator(ReadOnlySpan<char> text)
    {
        _rest = text;
        _hasMore = true;
    }

    public readonly ReadOnlySpan<char> Current => _current;

    public readonly SpanLineEnumerator GetEnumerator() => this;

    public bool MoveNext()
    {
        _current = _rest;
        if (!_hasMore) return false;
        int length = Chars.FindAny(_rest, Endings, last: false);
        _hasMore = length >= 0;
        if (_hasMore) _current = _rest.Slice(0, length);
        _rest = _hasMore ? _rest.Slice(length + WidthOfEnding(_rest, length)) : default;
        return true;
    }

    object IEnumerator.Current => throw new NotSupportedException();
    void IEnumerator.Reset() => throw new NotSupportedException();
    void IDisposable.Dispose() { }

    internal static int WidthOfEnding(ReadOnlySpan<char> text, int at) =>
        text[at] == '\r' && at + 1 < text.Length && text[at + 1] == '\n' ? 2 : 1;
}
