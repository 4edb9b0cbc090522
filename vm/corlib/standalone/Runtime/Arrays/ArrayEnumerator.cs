using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System;

/// <summary>Walks an array of any rank in storage order.</summary>
internal sealed class ArrayEnumerator(Array array) : IEnumerator, ICloneable
{
    private int _position = -1;

    public object Current
    {
        get
        {
            if ((uint)_position >= (uint)array.Length) ThrowNoCurrent(_position);
            return array.BoxAt(_position);
        }
    }

    public bool MoveNext() => _position < array.Length && ++_position < array.Length;

    public void Reset() => _position = -1;

    public object Clone() => MemberwiseClone();

    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static void ThrowNoCurrent(int position) => throw new InvalidOperationException(
        position < 0 ? "Enumeration has not started. Call MoveNext." : "Enumeration already finished.");
}

internal sealed class SZGenericArrayEnumerator<T>(T[] array) : IEnumerator<T>
{
    private int _index = -1;

    public T Current
    {
        get
        {
            if ((uint)_index >= (uint)array.Length) ArrayEnumerator.ThrowNoCurrent(_index);
            return array[_index];
        }
    }

    object IEnumerator.Current => Current;

    public bool MoveNext()
    {
        int next = _index + 1;
        int length = array.Length;
        if (next <= length) _index = next;
        return next < length;
    }

    public void Reset() => _index = -1;

    public void Dispose() { }
}
