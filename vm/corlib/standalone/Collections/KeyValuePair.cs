namespace System.Collections.Generic;

public static class KeyValuePair
{
    public static KeyValuePair<TKey, TValue> Create<TKey, TValue>(TKey key, TValue value) => new(key, value);

    internal static string Describe(object key, object value) => "[" + key?.ToString() + ", " + value?.ToString() + "]";
}

public readonly struct KeyValuePair<TKey, TValue>
{
    internal readonly TKey key;
    internal readonly TValue value;

    public KeyValuePair(TKey key, TValue value)
    {
        this.key = key;
        this.value = value;
    }

    public TKey Key => key;

    public TValue Value => value;

    public void Deconstruct(out TKey key, out TValue value)
    {
        key = this.key;
        value = this.value;
    }

    public override string ToString() => KeyValuePair.Describe(key, value);
}
