// The other functions of Math and MathF are `internalcall` on .NET too, and so are natives as they stand.

using System.Numerics;
using System.Runtime.Intrinsics.X86;

namespace System
{
    internal static unsafe class MathPatch
    {
        public static double Abs(double value) => Intrinsics.Abs(value);
        public static double Sqrt(double d) => Intrinsics.Sqrt(d);
        public static double Floor(double d) => Intrinsics.Floor(d);
        public static double Ceiling(double a) => Intrinsics.Ceiling(a);
        public static double ReciprocalEstimate(double d) => 1 / d;
        public static double ReciprocalSqrtEstimate(double d) => 1 / Sqrt(d);
        public static (double, double) SinCos(double x) => (Math.Sin(x), Math.Cos(x));

        public static ulong BigMul(ulong a, ulong b, out ulong low)
        {
            low = a * b;
            return Intrinsics.MultiplyHigh(a, b);
        }

        public static double ModF(double x, double* intptr)
        {
            *intptr = x < 0 ? Ceiling(x) : Floor(x);
            return Math.CopySign(double.IsInfinity(x) ? 0 : x - *intptr, x);
        }
    }

    internal static unsafe class MathFPatch
    {
        public static float Sqrt(float x) => (float)Intrinsics.Sqrt(x);
        public static float Floor(float x) => (float)Intrinsics.Floor(x);
        public static float Ceiling(float x) => (float)Intrinsics.Ceiling(x);
        public static float ReciprocalEstimate(float x) => 1 / x;
        public static float ReciprocalSqrtEstimate(float x) => 1 / Sqrt(x);
        public static (float, float) SinCos(float x) => (MathF.Sin(x), MathF.Cos(x));

        public static float ModF(float x, float* intptr)
        {
            *intptr = x < 0 ? Ceiling(x) : Floor(x);
            return MathF.CopySign(float.IsInfinity(x) ? 0 : x - *intptr, x);
        }
    }

    internal struct DoublePatch
    {
        public static double MultiplyAddEstimate(double left, double right, double addend) =>
            Fma.IsSupported ? Math.FusedMultiplyAdd(left, right, addend) : left * right + addend;

        public static TInteger ConvertToIntegerNative<TInteger>(double value)
            where TInteger : IBinaryInteger<TInteger>
        {
            // x86 gives the least value for whatever is out of range.
            if (Sse2.IsSupported && typeof(TInteger) == typeof(int))
                return TInteger.CreateTruncating(Math.Abs(value) < 2147483648.0 ? (int)value : int.MinValue);
            if (Sse2.IsSupported && typeof(TInteger) == typeof(long))
                return TInteger.CreateTruncating(Math.Abs(value) < long.MaxValue ? (long)value : long.MinValue);
            return TInteger.CreateSaturating(value);
        }
    }

    internal struct SinglePatch
    {
        public static float MultiplyAddEstimate(float left, float right, float addend) =>
            Fma.IsSupported ? MathF.FusedMultiplyAdd(left, right, addend) : left * right + addend;

        public static TInteger ConvertToIntegerNative<TInteger>(float value)
            where TInteger : IBinaryInteger<TInteger> =>
            double.ConvertToIntegerNative<TInteger>(value);
    }

    internal static class BitConverterPatch
    {
        public static long DoubleToInt64Bits(double value) => Intrinsics.DoubleToBits(value);
        public static ulong DoubleToUInt64Bits(double value) => (ulong)Intrinsics.DoubleToBits(value);
        public static double Int64BitsToDouble(long value) => Intrinsics.BitsToDouble(value);
        public static double UInt64BitsToDouble(ulong value) => Intrinsics.BitsToDouble((long)value);
        public static int SingleToInt32Bits(float value) => Intrinsics.SingleToBits(value);
        public static uint SingleToUInt32Bits(float value) => (uint)Intrinsics.SingleToBits(value);
        public static float Int32BitsToSingle(int value) => Intrinsics.BitsToSingle(value);
        public static float UInt32BitsToSingle(uint value) => Intrinsics.BitsToSingle((int)value);
    }
}

namespace System.Numerics
{
    internal static class BitOperationsPatch
    {
        public static int PopCount(uint value) => Intrinsics.PopCount(value);
        public static int PopCount(ulong value) => Intrinsics.PopCount(value);
        public static int LeadingZeroCount(uint value) => Intrinsics.LeadingZeros(value) - 32;
        public static int LeadingZeroCount(ulong value) => Intrinsics.LeadingZeros(value);
        public static int TrailingZeroCount(uint value) => Intrinsics.TrailingZeros(value | 1UL << 32);
        public static int TrailingZeroCount(ulong value) => Intrinsics.TrailingZeros(value);
        public static int Log2(uint value) => 63 - Intrinsics.LeadingZeros(value | 1);
        public static int Log2(ulong value) => 63 - Intrinsics.LeadingZeros(value | 1);
    }
}
