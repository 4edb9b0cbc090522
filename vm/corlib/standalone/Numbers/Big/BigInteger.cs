using System.Diagnostics.CodeAnalysis;

namespace System.Numerics;

public readonly partial struct BigInteger : IBinaryInteger<BigInteger>, ISignedNumber<BigInteger>
{
    /// <summary>Null if the value fits a <see cref="long"/>. Little-endian, in two's complement.</summary>
    private readonly byte[] _bytes;
    /// <summary>The value, or else how many of the bytes it has, which is as few as it can.</summary>
    private readonly long _small;

    private BigInteger(byte[] bytes, int length)
    {
        if (length > sizeof(long))
        {
            _bytes = bytes;
            _small = length;
        }
        else for (int i = length - 1; i >= 0; i--) _small = i == length - 1 ? (sbyte)bytes[i] : _small << 8 | bytes[i];
    }

    public BigInteger(long value) => _small = value;
    public BigInteger(int value) => _small = value;
    public BigInteger(uint value) => _small = value;
    public BigInteger(ulong value) => this = (UInt128)value;
    public BigInteger(float value) : this((double)value) { }
    public BigInteger(decimal value) => this = (Int128)value;

    public BigInteger(byte[] value)
        : this(new ReadOnlySpan<byte>(value ?? throw new ArgumentNullException(nameof(value)))) { }

    public BigInteger(double value)
    {
        if (double.IsNaN(value)) throw new OverflowException("The value is not a number.");
        if (double.IsInfinity(value)) throw new OverflowException("BigInteger cannot represent infinity.");
        int shift = value == 0 ? 0 : Math.Max(Math.ILogB(value) - 60, 0);
        this = new BigInteger((long)Math.ScaleB(value, -shift)) << shift;
    }

    public BigInteger(ReadOnlySpan<byte> value, bool isUnsigned = false, bool isBigEndian = false)
    {
        var bytes = new byte[value.Length + 1];
        value.CopyTo(bytes);
        if (isBigEndian) Array.Reverse(bytes, 0, value.Length);
        if (!isUnsigned && !value.IsEmpty) bytes[^1] = SignExtension(bytes[^2]);
        int length = bytes.Length;
        while (length > 1 && bytes[length - 1] == SignExtension(bytes[length - 2])) length--;
        this = new(bytes, length);
    }

    private static byte SignExtension(byte top) => (byte)((sbyte)top >> 7);

    public static BigInteger Zero => default;
    public static BigInteger One => new(1);
    public static BigInteger MinusOne => new(-1);
    public static BigInteger AdditiveIdentity => Zero;
    public static BigInteger MultiplicativeIdentity => One;

    [UnscopedRef]
    private ReadOnlySpan<byte> Bytes => _bytes is null
        ? new(ref Intrinsics.As<long, byte>(ref Intrinsics.Mutable(in _small)), sizeof(long))
        : new(_bytes, 0, (int)_small);

    /// <summary>No operator overflows a <see cref="long"/> on two such values.</summary>
    private bool IsTiny => _bytes is null && _small == (int)_small;

    public int Sign => _bytes is null ? Math.Sign(_small) : (sbyte)_bytes[_small - 1] < 0 ? -1 : 1;
    public bool IsZero => _small == 0;
    public bool IsOne => _small == 1;
    public bool IsEven => (Bytes[0] & 1) == 0;
    public bool IsPowerOfTwo => Sign > 0 && (this & this - One).IsZero;

    public long GetBitLength()
    {
        ReadOnlySpan<byte> bytes = Bytes;
        byte extension = SignExtension(bytes[^1]);
        int top = bytes.LastIndexOfAnyExcept(extension);
        return top < 0 ? 0 : top * 8L + int.Log2(bytes[top] ^ extension) + 1;
    }

    public int CompareTo(BigInteger other) =>
        _bytes is null && other._bytes is null ? _small.CompareTo(other._small) : (this - other).Sign;

    public int CompareTo(object obj) => obj is null ? 1 : obj is BigInteger other ? CompareTo(other) : throw NotBig();
    public bool Equals(BigInteger other) => _small == other._small && Bytes.SequenceEqual(other.Bytes);
    public override bool Equals(object obj) => obj is BigInteger other && Equals(other);
    public override int GetHashCode() => IsTiny ? (int)_small : Host.HashBytes(ref Bytes.First, (nuint)Bytes.Length);

    private static Exception NotBig() => new ArgumentException("The parameter must be a BigInteger.", "obj");

    private static BigInteger Compute(BigOperation operation, in BigInteger left, in BigInteger right, long room)
    {
        var bytes = new byte[room];
        int length = BigArithmetic.Compute(operation, left.Bytes, right.Bytes, bytes);
        return length < 0 ? throw new DivideByZeroException() : new(bytes, length);
    }

    private static BigInteger Compute(BigOperation operation, in BigInteger left, in BigInteger right) =>
        Compute(operation, left, right, Math.Max(left.Bytes.Length, right.Bytes.Length) + 1);

    private BigInteger Shift(long count) =>
        IsZero ? this : Compute(BigOperation.Shift, this, count, Bytes.Length + Math.Max(count, 0) / 8 + 1);

    public static BigInteger operator +(BigInteger a, BigInteger b) =>
        a.IsTiny && b.IsTiny ? a._small + b._small : Compute(BigOperation.Add, a, b);

    public static BigInteger operator -(BigInteger a, BigInteger b) =>
        a.IsTiny && b.IsTiny ? a._small - b._small : Compute(BigOperation.Subtract, a, b);

    public static BigInteger operator /(BigInteger a, BigInteger b) =>
        a.IsTiny && b.IsTiny ? a._small / b._small : Compute(BigOperation.Divide, a, b);

    public static BigInteger operator %(BigInteger a, BigInteger b) =>
        a.IsTiny && b.IsTiny ? a._small % b._small : Compute(BigOperation.Remainder, a, b);

    public static BigInteger operator *(BigInteger a, BigInteger b) =>
        a.IsTiny && b.IsTiny
            ? a._small * b._small
            : Compute(BigOperation.Multiply, a, b, a.Bytes.Length + b.Bytes.Length);

    public static BigInteger operator &(BigInteger a, BigInteger b) => Compute(BigOperation.And, a, b);
    public static BigInteger operator |(BigInteger a, BigInteger b) => Compute(BigOperation.Or, a, b);
    public static BigInteger operator ^(BigInteger a, BigInteger b) => Compute(BigOperation.Xor, a, b);
    public static BigInteger operator <<(BigInteger value, int shift) => value.Shift(shift);
    public static BigInteger operator >>(BigInteger value, int shift) => value.Shift(-(long)shift);

    public static BigInteger operator >>>(BigInteger value, int shift) =>
        value.Sign < 0 ? throw Unsupported("an unsigned shift of a negative BigInteger") : value >> shift;

    public static BigInteger operator +(BigInteger value) => value;
    public static BigInteger operator -(BigInteger value) => Zero - value;
    public static BigInteger operator ~(BigInteger value) => MinusOne - value;
    public static BigInteger operator ++(BigInteger value) => value + One;
    public static BigInteger operator --(BigInteger value) => value - One;

    public static bool operator ==(BigInteger left, BigInteger right) => left.Equals(right);
    public static bool operator !=(BigInteger left, BigInteger right) => !left.Equals(right);
    public static bool operator <(BigInteger left, BigInteger right) => left.CompareTo(right) < 0;
    public static bool operator <=(BigInteger left, BigInteger right) => left.CompareTo(right) <= 0;
    public static bool operator >(BigInteger left, BigInteger right) => left.CompareTo(right) > 0;
    public static bool operator >=(BigInteger left, BigInteger right) => left.CompareTo(right) >= 0;

    /// <summary>For what depends on how many words .NET stores a value in.</summary>
    private static Exception Unsupported(string what)
    {
        Host.Unsupported(what);
        return null;
    }
}
