using System.Numerics;

namespace System;

/// <summary>A sign, a 96-bit integer, and the power of ten, from 0 to 28, that divides it.</summary>
public readonly partial struct Decimal : IFloatingPoint<decimal>
{
    public const decimal Zero = 0m;
    public const decimal One = 1m;
    public const decimal MinusOne = -1m;
    public const decimal MaxValue = 79228162514264337593543950335m;
    public const decimal MinValue = -79228162514264337593543950335m;

    private const int SignFlag = int.MinValue;
    private const int ScaleShift = 16;
    private const int MaxScale = 28;

    private readonly int _flags;
    private readonly uint _hi32;
    private readonly ulong _lo64;

    public Decimal(int value) : this((long)value) { }
    public Decimal(uint value) : this((ulong)value) { }
    public Decimal(long value) : this(value < 0 ? SignFlag : 0, 0, (ulong)(value < 0 ? -value : value)) { }
    public Decimal(ulong value) : this(0, 0, value) { }
    public Decimal(float value) => this = NumberConversion.Convert<float, decimal>(value);
    public Decimal(double value) => this = NumberConversion.Convert<double, decimal>(value);
    public Decimal(int[] bits) : this((ReadOnlySpan<int>)(bits ?? throw new ArgumentNullException(nameof(bits)))) { }

    public Decimal(ReadOnlySpan<int> bits)
    {
        if (bits.Length != 4 || (bits[3] & ~(SignFlag | 0xFF << ScaleShift)) != 0
            || (byte)(bits[3] >> ScaleShift) > MaxScale)
        {
            throw new ArgumentException("Decimal constructor requires an array or span of four valid decimal bytes.");
        }
        this = new decimal(bits[3], (uint)bits[2], (ulong)bits[1] << 32 | (uint)bits[0]);
    }

    public Decimal(int lo, int mid, int hi, bool isNegative, byte scale)
    {
        if (scale > MaxScale) ArgumentOutOfRangeException.ThrowIfGreaterThan<int>(scale, MaxScale, nameof(scale));
        _flags = (isNegative ? SignFlag : 0) | scale << ScaleShift;
        _hi32 = (uint)hi;
        _lo64 = (ulong)mid << 32 | (uint)lo;
    }

    private Decimal(int flags, uint hi32, ulong lo64)
    {
        _flags = flags;
        _hi32 = hi32;
        _lo64 = lo64;
    }

    public byte Scale => (byte)(_flags >> ScaleShift);

    private ulong LowBits => (ulong)_hi32 << 32 | (uint)_flags;
    private ulong HighBits => _lo64;
    private bool IsZero => (_hi32 | _lo64) == 0;

    static int INumberBase<decimal>.Radix => 10;
    static decimal IFloatingPointConstants<decimal>.E => 2.7182818284590452353602874714m;
    static decimal IFloatingPointConstants<decimal>.Pi => 3.1415926535897932384626433833m;
    static decimal IFloatingPointConstants<decimal>.Tau => 6.2831853071795864769252867666m;

    public static int[] GetBits(decimal d)
    {
        int[] bits = new int[4];
        GetBits(d, bits);
        return bits;
    }

    public static int GetBits(decimal d, Span<int> destination) =>
        TryGetBits(d, destination, out int written) ? written : throw NumberErrors.DestinationTooShort();

    public static bool TryGetBits(decimal d, Span<int> destination, out int valuesWritten)
    {
        valuesWritten = 0;
        if (destination.Length < 4) return false;
        destination[0] = (int)d._lo64;
        destination[1] = (int)(d._lo64 >> 32);
        destination[2] = (int)d._hi32;
        destination[3] = d._flags;
        valuesWritten = 4;
        return true;
    }

    public static int Compare(decimal d1, decimal d2) => d1.Compute(Operation.Compare, d2.LowBits, d2.HighBits)._flags;
    public static bool Equals(decimal d1, decimal d2) => Compare(d1, d2) == 0;
    public int CompareTo(decimal value) => Compare(this, value);
    public bool Equals(decimal value) => Compare(this, value) == 0;

    public override int GetHashCode()
    {
        decimal normal = Compute(Operation.Normalize, 0, 0);
        return IsZero ? 0 : normal._flags ^ (int)normal._hi32 ^ normal._lo64.GetHashCode();
    }

    public static decimal Add(decimal d1, decimal d2) => d1.Compute(Operation.Add, d2.LowBits, d2.HighBits);
    public static decimal Subtract(decimal d1, decimal d2) => d1.Compute(Operation.Subtract, d2.LowBits, d2.HighBits);
    public static decimal Multiply(decimal d1, decimal d2) => d1.Compute(Operation.Multiply, d2.LowBits, d2.HighBits);
    public static decimal Divide(decimal d1, decimal d2) => d1.Compute(Operation.Divide, d2.LowBits, d2.HighBits);
    public static decimal Remainder(decimal d1, decimal d2) => d1.Compute(Operation.Remainder, d2.LowBits, d2.HighBits);
    public static decimal Negate(decimal d) => new(d._flags ^ SignFlag, d._hi32, d._lo64);

    public static decimal Ceiling(decimal d) => Round(d, 0, MidpointRounding.ToPositiveInfinity);
    public static decimal Floor(decimal d) => Round(d, 0, MidpointRounding.ToNegativeInfinity);
    public static decimal Truncate(decimal d) => Round(d, 0, MidpointRounding.ToZero);
    public static decimal Round(decimal d) => Round(d, 0, MidpointRounding.ToEven);
    public static decimal Round(decimal d, int decimals) => Round(d, decimals, MidpointRounding.ToEven);
    public static decimal Round(decimal d, MidpointRounding mode) => Round(d, 0, mode);

    public static decimal Round(decimal d, int decimals, MidpointRounding mode)
    {
        if ((uint)decimals > MaxScale)
            throw new ArgumentOutOfRangeException(
                nameof(decimals), "Decimal can only round to between 0 and 28 digits of precision.");
        if ((uint)mode > (uint)MidpointRounding.ToPositiveInfinity) throw NumberErrors.BadRounding(mode);
        return d.Compute(Operation.Round, (ulong)decimals, (ulong)mode);
    }

    public static decimal Abs(decimal value) => new(value._flags & ~SignFlag, value._hi32, value._lo64);
    public static int Sign(decimal d) => d.IsZero ? 0 : d._flags < 0 ? -1 : 1;

    public static decimal CopySign(decimal value, decimal sign) =>
        (value._flags ^ sign._flags) < 0 ? Negate(value) : value;

    public static decimal Max(decimal x, decimal y) => x >= y ? x : y;
    public static decimal Min(decimal x, decimal y) => x < y ? x : y;

    public static decimal MaxMagnitude(decimal x, decimal y) =>
        Abs(x) > Abs(y) || (Abs(x) == Abs(y) && IsPositive(x)) ? x : y;

    public static decimal MinMagnitude(decimal x, decimal y) =>
        Abs(x) < Abs(y) || (Abs(x) == Abs(y) && IsNegative(x)) ? x : y;

    public static decimal Clamp(decimal value, decimal min, decimal max)
    {
        if (min > max) NumberErrors.ThrowMinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static bool IsNegative(decimal value) => value._flags < 0;
    public static bool IsPositive(decimal value) => value._flags >= 0;
    public static bool IsCanonical(decimal value) => value.Compute(Operation.Normalize, 0, 0).Scale == value.Scale;
    public static bool IsInteger(decimal value) => value == Truncate(value);
    public static bool IsEvenInteger(decimal value) => IsInteger(value) && (Truncate(value)._lo64 & 1) == 0;
    public static bool IsOddInteger(decimal value) => IsInteger(value) && (Truncate(value)._lo64 & 1) != 0;

    public static TInteger ConvertToInteger<TInteger>(decimal value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);

    public static TInteger ConvertToIntegerNative<TInteger>(decimal value) where TInteger : IBinaryInteger<TInteger> =>
        TInteger.CreateSaturating(value);

    public static decimal operator +(decimal d1, decimal d2) => Add(d1, d2);
    public static decimal operator -(decimal d1, decimal d2) => Subtract(d1, d2);
    public static decimal operator *(decimal d1, decimal d2) => Multiply(d1, d2);
    public static decimal operator /(decimal d1, decimal d2) => Divide(d1, d2);
    public static decimal operator %(decimal d1, decimal d2) => Remainder(d1, d2);
    public static decimal operator +(decimal d) => d;
    public static decimal operator -(decimal d) => Negate(d);
    public static decimal operator ++(decimal d) => Add(d, One);
    public static decimal operator --(decimal d) => Subtract(d, One);
    public static bool operator ==(decimal d1, decimal d2) => Compare(d1, d2) == 0;
    public static bool operator !=(decimal d1, decimal d2) => Compare(d1, d2) != 0;
    public static bool operator <(decimal d1, decimal d2) => Compare(d1, d2) < 0;
    public static bool operator <=(decimal d1, decimal d2) => Compare(d1, d2) <= 0;
    public static bool operator >(decimal d1, decimal d2) => Compare(d1, d2) > 0;
    public static bool operator >=(decimal d1, decimal d2) => Compare(d1, d2) >= 0;

    public static implicit operator decimal(char value) => new((ulong)value);
    public static implicit operator decimal(sbyte value) => new((long)value);
    public static implicit operator decimal(byte value) => new((long)value);
    public static implicit operator decimal(short value) => new((long)value);
    public static implicit operator decimal(ushort value) => new((long)value);
    public static implicit operator decimal(int value) => new((long)value);
    public static implicit operator decimal(uint value) => new((long)value);
    public static implicit operator decimal(long value) => new(value);
    public static implicit operator decimal(ulong value) => new(value);
    public static explicit operator decimal(float value) => new(value);
    public static explicit operator decimal(double value) => new(value);

    public static explicit operator char(decimal value) => NumberConversion.Convert<decimal, char>(value);
    public static explicit operator sbyte(decimal value) => ToSByte(value);
    public static explicit operator byte(decimal value) => ToByte(value);
    public static explicit operator short(decimal value) => ToInt16(value);
    public static explicit operator ushort(decimal value) => ToUInt16(value);
    public static explicit operator int(decimal value) => ToInt32(value);
    public static explicit operator uint(decimal value) => ToUInt32(value);
    public static explicit operator long(decimal value) => ToInt64(value);
    public static explicit operator ulong(decimal value) => ToUInt64(value);
    public static explicit operator float(decimal value) => ToSingle(value);
    public static explicit operator double(decimal value) => ToDouble(value);

    public static sbyte ToSByte(decimal value) => NumberConversion.Convert<decimal, sbyte>(value);
    public static byte ToByte(decimal value) => NumberConversion.Convert<decimal, byte>(value);
    public static short ToInt16(decimal value) => NumberConversion.Convert<decimal, short>(value);
    public static ushort ToUInt16(decimal value) => NumberConversion.Convert<decimal, ushort>(value);
    public static int ToInt32(decimal value) => NumberConversion.Convert<decimal, int>(value);
    public static uint ToUInt32(decimal value) => NumberConversion.Convert<decimal, uint>(value);
    public static long ToInt64(decimal value) => NumberConversion.Convert<decimal, long>(value);
    public static ulong ToUInt64(decimal value) => NumberConversion.Convert<decimal, ulong>(value);
    public static float ToSingle(decimal value) => NumberConversion.Convert<decimal, float>(value);
    public static double ToDouble(decimal value) => NumberConversion.Convert<decimal, double>(value);

    private decimal Compute(Operation operation, ulong otherLow, ulong otherHigh)
    {
        NumberStatus status = WideArithmetic.Compute(
            Kind, operation, LowBits, HighBits, otherLow, otherHigh, out ulong low, out ulong high);
        return status == NumberStatus.Done
            ? new((int)low, (uint)(low >> 32), high)
            : throw WideArithmetic.Failure(Kind, status);
    }
}
