namespace System.Buffers;

public readonly struct StandardFormat : IEquatable<StandardFormat>
{
    public const byte MaxPrecision = 99;
    public const byte NoPrecision = byte.MaxValue;

    private readonly byte _symbol;

    public StandardFormat(char symbol, byte precision = NoPrecision)
    {
        if (precision is > MaxPrecision and not NoPrecision)
            throw new ArgumentOutOfRangeException(nameof(precision), "Precision cannot be larger than 99.");
        if (symbol > byte.MaxValue)
            throw new ArgumentOutOfRangeException(nameof(symbol), "Format specifier was invalid.");
        _symbol = (byte)symbol;
        Precision = precision;
    }

    public char Symbol => (char)_symbol;
    public byte Precision { get; }
    public bool HasPrecision => Precision != NoPrecision;
    public bool IsDefault => this == default;

    public static implicit operator StandardFormat(char symbol) => new(symbol);
    public static StandardFormat Parse(string format) => Parse(format.AsSpan());

    public static StandardFormat Parse(ReadOnlySpan<char> format)
    {
        if (format.Length <= 1) return format.IsEmpty ? default : new(format[0]);
        int precision = 0;
        foreach (char digit in format.Slice(1))
        {
            if (!char.IsAsciiDigit(digit))
                throw new FormatException("Characters following the format symbol must be a number of 99 or less.");
            precision = precision * 10 + digit - '0';
            if (precision > MaxPrecision) throw new FormatException("Precision cannot be larger than 99.");
        }
        return new(format[0], (byte)precision);
    }

    public bool Equals(StandardFormat other) => _symbol == other._symbol && Precision == other.Precision;
    public override bool Equals(object obj) => obj is StandardFormat other && Equals(other);
    public override int GetHashCode() => _symbol ^ Precision;

    public override string ToString() =>
        _symbol == 0 ? "" : HasPrecision ? Symbol + Precision.ToString() : Symbol.ToString();

    public static bool operator ==(StandardFormat left, StandardFormat right) => left.Equals(right);
    public static bool operator !=(StandardFormat left, StandardFormat right) => !left.Equals(right);
}
