using System.Collections;
using System.Collections.Generic;

namespace System;

public sealed class CharEnumerator : IEnumerator, IEnumerator<char>, IDisposable, ICloneable
{
    private string _text;
    private int _index = -1;

    internal CharEnumerator(string text) => _text = text;

    public char Current => (uint)_index < (uint)_text.Length ? _text[_index] : throw NoCurrent();
    object IEnumerator.Current => Current;

    public bool MoveNext()
    {
        if (_index < _text.Length) _index++;
        return _index < _text.Length;
    }

    public void Reset() => _index = -1;
    public void Dispose() => _text = null;
    public object Clone() => MemberwiseClone();

    private Exception NoCurrent() => new InvalidOperationException(
        _index < 0 ? "Enumeration has not started. Call MoveNext." : "Enumeration already finished.");
}
