using System.Runtime.CompilerServices;

namespace System;

public static partial class Math
{
    [MethodImpl(Vm)] internal static extern double Hypot(double x, double y);
    [MethodImpl(Vm)] internal static extern double RootN(double x, int n);
    [MethodImpl(Vm)] internal static extern double SinPi(double x);
    [MethodImpl(Vm)] internal static extern double CosPi(double x);
    [MethodImpl(Vm)] internal static extern double TanPi(double x);

    public static long BigMul(int a, int b) => (long)a * b;
    public static ulong BigMul(uint a, uint b) => (ulong)a * b;
    public static Int128 BigMul(long a, long b) => long.BigMul(a, b);
    public static UInt128 BigMul(ulong a, ulong b) => ulong.BigMul(a, b);

    public static ulong BigMul(ulong a, ulong b, out ulong low)
    {
        low = a * b;
        return Intrinsics.MultiplyHigh(a, b);
    }

    public static long BigMul(long a, long b, out long low)
    {
        low = a * b;
        // Read as unsigned, a negative factor is 2^64 too great, which adds the other factor to the high half.
        return (long)Intrinsics.MultiplyHigh((ulong)a, (ulong)b) - (a < 0 ? b : 0) - (b < 0 ? a : 0);
    }

    public static double Clamp(double value, double min, double max)
    {
        if (min > max) NumberErrors.ThrowMinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static float Clamp(float value, float min, float max)
    {
        if (min > max) NumberErrors.ThrowMinAboveMax(min, max);
        return value < min ? min : value > max ? max : value;
    }

    public static float Abs(float value) => (float)Intrinsics.Abs(value);
    public static float Max(float val1, float val2) => (float)Max((double)val1, val2);
    public static float Min(float val1, float val2) => (float)Min((double)val1, val2);
    public static int Sign(float value) => Sign((double)value);

    public static decimal Abs(decimal value) => decimal.Abs(value);
    public static decimal Max(decimal val1, decimal val2) => decimal.Max(val1, val2);
    public static decimal Min(decimal val1, decimal val2) => decimal.Min(val1, val2);
    public static decimal Clamp(decimal value, decimal min, decimal max) => decimal.Clamp(value, min, max);
    public static int Sign(decimal value) => decimal.Sign(value);
    public static decimal Floor(decimal d) => decimal.Floor(d);
    public static decimal Ceiling(decimal d) => decimal.Ceiling(d);
    public static decimal Truncate(decimal d) => decimal.Truncate(d);
    public static decimal Round(decimal d) => decimal.Round(d);
    public static decimal Round(decimal d, int decimals) => decimal.Round(d, decimals);
    public static decimal Round(decimal d, MidpointRounding mode) => decimal.Round(d, mode);
    public static decimal Round(decimal d, int decimals, MidpointRounding mode) => decimal.Round(d, decimals, mode);
}
