namespace System.Collections.Generic;

/// <summary>What an empty collection hands out through its interfaces, to save boxing an enumerator.</summary>
internal sealed class EmptyEnumerator<T> : IEnumerator<T>
{
    private static EmptyEnumerator<T> s_instance;

    public static IEnumerator<T> Instance => s_instance ??= new();

    public T Current => throw CollectionErrors.Finished();

    object IEnumerator.Current => Current;

    public bool MoveNext() => false;

    public void Reset() { }

    public void Dispose() { }
}
