using System.Numerics;

namespace System;

/// <summary>Every operation is done in <see cref="float"/> and rounded again, as on .NET.</summary>
public readonly partial struct Half : IBinaryFloatingPointIeee754<Half>
{
    private const ulong HighBits = 0;
    private const int SignBit = 0x8000;
    private const int InfinityBits = 0x7C00;
    private const int SmallestNormalBits = 0x400;

    internal readonly ushort Bits;

    internal Half(int bits) => Bits = (ushort)bits;

    private ulong LowBits => Bits;
    private int Magnitude => Bits & ~SignBit;

    public static Half Epsilon => new(1);
    public static Half MaxValue => new(InfinityBits - 1);
    public static Half MinValue => -MaxValue;
    public static Half NaN => new(0xFE00);
    public static Half PositiveInfinity => new(InfinityBits);
    public static Half NegativeInfinity => -PositiveInfinity;
    public static Half NegativeZero => new(SignBit);
    public static Half NegativeOne => -One;
    public static Half MultiplicativeIdentity => One;
    public static Half E => (Half)Math.E;
    public static Half Pi => (Half)Math.PI;
    public static Half Tau => (Half)Math.Tau;

    public bool Equals(Half other) => ((float)this).Equals((float)other);
    public int CompareTo(Half other) => ((float)this).CompareTo((float)other);
    public override int GetHashCode() => IsNaN(this) || Magnitude == 0 ? Bits & InfinityBits : Bits;

    public static Half operator +(Half left, Half right) => (Half)((float)left + (float)right);
    public static Half operator -(Half left, Half right) => (Half)((float)left - (float)right);
    public static Half operator *(Half left, Half right) => (Half)((float)left * (float)right);
    public static Half operator /(Half left, Half right) => (Half)((float)left / (float)right);
    public static Half operator %(Half left, Half right) => (Half)((float)left % (float)right);
    public static bool operator ==(Half left, Half right) => (float)left == (float)right;
    public static bool operator !=(Half left, Half right) => (float)left != (float)right;
    public static bool operator <(Half left, Half right) => (float)left < (float)right;
    public static bool operator <=(Half left, Half right) => (float)left <= (float)right;
    public static bool operator >(Half left, Half right) => (float)left > (float)right;
    public static bool operator >=(Half left, Half right) => (float)left >= (float)right;
    public static Half operator &(Half left, Half right) => new(left.Bits & right.Bits);
    public static Half operator |(Half left, Half right) => new(left.Bits | right.Bits);
    public static Half operator ^(Half left, Half right) => new(left.Bits ^ right.Bits);
    public static Half operator ~(Half value) => new(~value.Bits);
    public static Half operator -(Half value) => new(value.Bits ^ SignBit);
    public static Half operator +(Half value) => value;
    public static Half operator ++(Half value) => value + One;
    public static Half operator --(Half value) => value - One;

    public static bool IsNaN(Half value) => float.IsNaN((float)value);
    public static bool IsFinite(Half value) => float.IsFinite((float)value);
    public static bool IsInfinity(Half value) => float.IsInfinity((float)value);
    public static bool IsPositiveInfinity(Half value) => float.IsPositiveInfinity((float)value);
    public static bool IsNegativeInfinity(Half value) => float.IsNegativeInfinity((float)value);
    public static bool IsNegative(Half value) => float.IsNegative((float)value);
    public static bool IsPositive(Half value) => float.IsPositive((float)value);
    public static bool IsRealNumber(Half value) => float.IsRealNumber((float)value);
    public static bool IsInteger(Half value) => float.IsInteger((float)value);
    public static bool IsEvenInteger(Half value) => float.IsEvenInteger((float)value);
    public static bool IsOddInteger(Half value) => float.IsOddInteger((float)value);
    public static bool IsPow2(Half value) => float.IsPow2((float)value);
    public static bool IsNormal(Half value) => value.Magnitude is >= SmallestNormalBits and < InfinityBits;
    public static bool IsSubnormal(Half value) => value.Magnitude is > 0 and < SmallestNormalBits;

    public static int Sign(Half value) => float.Sign((float)value);
    public static int ILogB(Half x) => float.ILogB((float)x);
    public static Half ScaleB(Half x, int n) => (Half)float.ScaleB((float)x, n);
    public static Half RootN(Half x, int n) => (Half)float.RootN((float)x, n);
    public static Half Clamp(Half value, Half min, Half max) => (Half)float.Clamp((float)value, (float)min, (float)max);
    public static Half Round(Half x, int digits) => (Half)float.Round((float)x, digits);
    public static Half Round(Half x, MidpointRounding mode) => (Half)float.Round((float)x, mode);
    public static Half Round(Half x, int digits, MidpointRounding mode) => (Half)float.Round((float)x, digits, mode);

    public static Half Lerp(Half value1, Half value2, Half amount) =>
        (Half)float.Lerp((float)value1, (float)value2, (float)amount);

    public static Half FusedMultiplyAdd(Half x, Half y, Half z) =>
        (Half)float.FusedMultiplyAdd((float)x, (float)y, (float)z);

    public static Half MultiplyAddEstimate(Half x, Half y, Half z) => FusedMultiplyAdd(x, y, z);

    public static Half BitIncrement(Half x) =>
        x == Zero ? Epsilon : x < PositiveInfinity ? new(x.Bits + (x < Zero ? -1 : 1)) : x;

    public static Half BitDecrement(Half x) => -BitIncrement(-x);
    public static (Half Sin, Half Cos) SinCos(Half x) => (Sin(x), Cos(x));
    public static (Half SinPi, Half CosPi) SinCosPi(Half x) => (SinPi(x), CosPi(x));

    public static Half Abs(Half x) => (Half)float.Abs((float)x);
    public static Half Floor(Half x) => (Half)float.Floor((float)x);
    public static Half Ceiling(Half x) => (Half)float.Ceiling((float)x);
    public static Half Round(Half x) => (Half)float.Round((float)x);
    public static Half Truncate(Half x) => (Half)float.Truncate((float)x);
    public static Half Sqrt(Half x) => (Half)float.Sqrt((float)x);
    public static Half Cbrt(Half x) => (Half)float.Cbrt((float)x);
    public static Half ReciprocalEstimate(Half x) => (Half)float.ReciprocalEstimate((float)x);
    public static Half ReciprocalSqrtEstimate(Half x) => (Half)float.ReciprocalSqrtEstimate((float)x);
    public static Half Exp(Half x) => (Half)float.Exp((float)x);
    public static Half Exp2(Half x) => (Half)float.Exp2((float)x);
    public static Half Exp10(Half x) => (Half)float.Exp10((float)x);
    public static Half ExpM1(Half x) => (Half)float.ExpM1((float)x);
    public static Half Exp2M1(Half x) => (Half)float.Exp2M1((float)x);
    public static Half Exp10M1(Half x) => (Half)float.Exp10M1((float)x);
    public static Half Log(Half x) => (Half)float.Log((float)x);
    public static Half Log2(Half x) => (Half)float.Log2((float)x);
    public static Half Log10(Half x) => (Half)float.Log10((float)x);
    public static Half LogP1(Half x) => (Half)float.LogP1((float)x);
    public static Half Log2P1(Half x) => (Half)float.Log2P1((float)x);
    public static Half Log10P1(Half x) => (Half)float.Log10P1((float)x);
    public static Half Sin(Half x) => (Half)float.Sin((float)x);
    public static Half Cos(Half x) => (Half)float.Cos((float)x);
    public static Half Tan(Half x) => (Half)float.Tan((float)x);
    public static Half Asin(Half x) => (Half)float.Asin((float)x);
    public static Half Acos(Half x) => (Half)float.Acos((float)x);
    public static Half Atan(Half x) => (Half)float.Atan((float)x);
    public static Half Sinh(Half x) => (Half)float.Sinh((float)x);
    public static Half Cosh(Half x) => (Half)float.Cosh((float)x);
    public static Half Tanh(Half x) => (Half)float.Tanh((float)x);
    public static Half Asinh(Half x) => (Half)float.Asinh((float)x);
    public static Half Acosh(Half x) => (Half)float.Acosh((float)x);
    public static Half Atanh(Half x) => (Half)float.Atanh((float)x);
    public static Half SinPi(Half x) => (Half)float.SinPi((float)x);
    public static Half CosPi(Half x) => (Half)float.CosPi((float)x);
    public static Half TanPi(Half x) => (Half)float.TanPi((float)x);
    public static Half AsinPi(Half x) => (Half)float.AsinPi((float)x);
    public static Half AcosPi(Half x) => (Half)float.AcosPi((float)x);
    public static Half AtanPi(Half x) => (Half)float.AtanPi((float)x);
    public static Half DegreesToRadians(Half x) => (Half)float.DegreesToRadians((float)x);
    public static Half RadiansToDegrees(Half x) => (Half)float.RadiansToDegrees((float)x);

    public static Half Max(Half x, Half y) => (Half)float.Max((float)x, (float)y);
    public static Half Min(Half x, Half y) => (Half)float.Min((float)x, (float)y);
    public static Half MaxNumber(Half x, Half y) => (Half)float.MaxNumber((float)x, (float)y);
    public static Half MinNumber(Half x, Half y) => (Half)float.MinNumber((float)x, (float)y);
    public static Half MaxMagnitude(Half x, Half y) => (Half)float.MaxMagnitude((float)x, (float)y);
    public static Half MinMagnitude(Half x, Half y) => (Half)float.MinMagnitude((float)x, (float)y);
    public static Half MaxMagnitudeNumber(Half x, Half y) => (Half)float.MaxMagnitudeNumber((float)x, (float)y);
    public static Half MinMagnitudeNumber(Half x, Half y) => (Half)float.MinMagnitudeNumber((float)x, (float)y);
    public static Half CopySign(Half x, Half y) => (Half)float.CopySign((float)x, (float)y);
    public static Half Pow(Half x, Half y) => (Half)float.Pow((float)x, (float)y);
    public static Half Log(Half x, Half y) => (Half)float.Log((float)x, (float)y);
    public static Half Hypot(Half x, Half y) => (Half)float.Hypot((float)x, (float)y);
    public static Half Atan2(Half x, Half y) => (Half)float.Atan2((float)x, (float)y);
    public static Half Atan2Pi(Half x, Half y) => (Half)float.Atan2Pi((float)x, (float)y);
    public static Half Ieee754Remainder(Half x, Half y) => (Half)float.Ieee754Remainder((float)x, (float)y);
}
