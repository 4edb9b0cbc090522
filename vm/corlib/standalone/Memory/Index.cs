namespace System;

public readonly struct Index : IEquatable<Index>
{
    /// <summary>An index from the end is stored as its complement.</summary>
    private readonly int _value;

    public Index(int value, bool fromEnd = false)
    {
        if (value < 0) SpanErrors.ThrowNegativeIndex();
        _value = fromEnd ? ~value : value;
    }

    public static Index Start => default;
    public static Index End => FromEnd(0);

    public static Index FromStart(int value) => new(value, fromEnd: false);
    public static Index FromEnd(int value) => new(value, fromEnd: true);

    public bool IsFromEnd => _value < 0;

    public int Value => _value < 0 ? ~_value : _value;

    public int GetOffset(int length) => _value < 0 ? length - ~_value : _value;

    public bool Equals(Index other) => _value == other._value;

    public override bool Equals(object value) => value is Index other && Equals(other);

    public override int GetHashCode() => _value;

    public override string ToString() => IsFromEnd ? "^" + Value : Value.ToString();

    public static implicit operator Index(int value) => FromStart(value);
}
