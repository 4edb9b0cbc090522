namespace System.Numerics;

public readonly partial struct BigInteger
{
    public static BigInteger Add(BigInteger left, BigInteger right) => left + right;
    public static BigInteger Subtract(BigInteger left, BigInteger right) => left - right;
    public static BigInteger Multiply(BigInteger left, BigInteger right) => left * right;
    public static BigInteger Divide(BigInteger dividend, BigInteger divisor) => dividend / divisor;
    public static BigInteger Remainder(BigInteger dividend, BigInteger divisor) => dividend % divisor;
    public static BigInteger Negate(BigInteger value) => -value;
    public static BigInteger Abs(BigInteger value) => value.Sign < 0 ? -value : value;
    public static BigInteger CopySign(BigInteger value, BigInteger sign) => sign.Sign < 0 ? -Abs(value) : Abs(value);
    public static BigInteger Max(BigInteger left, BigInteger right) => left < right ? right : left;
    public static BigInteger Min(BigInteger left, BigInteger right) => left < right ? left : right;

    public static BigInteger MaxMagnitude(BigInteger x, BigInteger y) =>
        Abs(x) == Abs(y) ? Max(x, y) : Abs(x) > Abs(y) ? x : y;

    public static BigInteger MinMagnitude(BigInteger x, BigInteger y) => MaxMagnitude(x, y) == x ? y : x;
    public static int Compare(BigInteger left, BigInteger right) => left.CompareTo(right);

    public static BigInteger Clamp(BigInteger value, BigInteger min, BigInteger max)
    {
        if (min > max) NumberErrors.ThrowMinAboveMax(min, max);
        return Min(Max(value, min), max);
    }

    public static bool IsEvenInteger(BigInteger value) => value.IsEven;
    public static bool IsOddInteger(BigInteger value) => !value.IsEven;
    public static bool IsNegative(BigInteger value) => value.Sign < 0;
    public static bool IsPositive(BigInteger value) => value.Sign >= 0;
    public static bool IsPow2(BigInteger value) => value.IsPowerOfTwo;

    public static (BigInteger Quotient, BigInteger Remainder) DivRem(BigInteger left, BigInteger right) =>
        (DivRem(left, right, out BigInteger remainder), remainder);

    public static BigInteger DivRem(BigInteger dividend, BigInteger divisor, out BigInteger remainder)
    {
        BigInteger quotient = dividend / divisor;
        remainder = dividend - quotient * divisor;
        return quotient;
    }

    public static BigInteger GreatestCommonDivisor(BigInteger left, BigInteger right)
    {
        while (!right.IsZero) (left, right) = (right, left % right);
        return Abs(left);
    }

    public static BigInteger Pow(BigInteger value, int exponent)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(exponent);
        BigInteger power = One;
        for (int bit = int.Log2(exponent); bit >= 0; bit--)
        {
            power *= power;
            if ((exponent >> bit & 1) != 0) power *= value;
        }
        return power;
    }

    public static BigInteger ModPow(BigInteger value, BigInteger exponent, BigInteger modulus)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(exponent.Sign, nameof(exponent));
        BigInteger power = One % modulus;
        for (long bit = exponent.GetBitLength() - 1; bit >= 0; bit--)
        {
            power = power * power % modulus;
            if ((exponent.Bytes[(int)(bit / 8)] >> (int)(bit % 8) & 1) != 0) power = power * value % modulus;
        }
        return power;
    }

    public static double Log(BigInteger value) => Log(value, Math.E);
    public static double Log10(BigInteger value) => Log(value, 10);

    public static double Log(BigInteger value, double baseValue)
    {
        if (value.Sign < 0) return double.NaN;
        if (value.IsTiny) return Math.Log(value._small, baseValue);
        int shift = (int)value.GetBitLength() - 64;
        return Math.Log((ulong)(value >> shift), baseValue) + shift / Math.Log(baseValue, 2);
    }

    public static BigInteger Log2(BigInteger value)
    {
        if (value.Sign < 0) NumberErrors.ThrowNegativeValue();
        return Math.Max(value.GetBitLength() - 1, 0);
    }

    public static BigInteger PopCount(BigInteger value)
    {
        if (value.IsTiny) return int.PopCount((int)value._small);
        if (value.Sign < 0) throw Unsupported("counting the bits of a large negative BigInteger");
        long count = 0;
        foreach (byte next in value.Bytes) count += byte.PopCount(next);
        return count;
    }

    public static BigInteger TrailingZeroCount(BigInteger value) =>
        value.IsZero ? 32 : (~value & value - One).GetBitLength();

    static BigInteger IBinaryInteger<BigInteger>.LeadingZeroCount(BigInteger value) => throw NoWidth();
    static BigInteger IBinaryInteger<BigInteger>.RotateLeft(BigInteger value, int rotateAmount) => throw NoWidth();
    static BigInteger IBinaryInteger<BigInteger>.RotateRight(BigInteger value, int rotateAmount) => throw NoWidth();
    int IBinaryInteger<BigInteger>.GetByteCount() => throw NoWidth();
    bool IBinaryInteger<BigInteger>.TryWriteBigEndian(Span<byte> destination, out int bytesWritten) => throw NoWidth();

    bool IBinaryInteger<BigInteger>.TryWriteLittleEndian(Span<byte> destination, out int bytesWritten) =>
        throw NoWidth();

    int IBinaryInteger<BigInteger>.GetShortestBitLength() => (int)GetBitLength() + (Sign < 0 ? 1 : 0);

    private static Exception NoWidth() => Unsupported("treating a BigInteger as an integer of fixed width");
}
