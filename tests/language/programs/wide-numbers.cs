// Half, BigInteger and Complex.
using System;
using System.Buffers.Binary;
using System.Globalization;
using System.Linq;
using System.Numerics;

// Every 61st half, printed, read back and rounded again.
uint digest = 0;
for (int bits = 0; bits <= ushort.MaxValue; bits += 61)
{
    Half half = BitConverter.UInt16BitsToHalf((ushort)bits);
    foreach (char c in $"{half} {(float)half} {Half.Parse(half.ToString())} {half * (Half)1.1}") digest = digest * 31 + c;
}
Show(digest, Half.MaxValue, Half.Epsilon, (Half)65520, (Half)2049, (Half)0.1, (int)(Half)(-7.9), (Half)1024 / (Half)3);
Show($"{(Half)1234.5:N2} {(Half)0.1:E3} {(Half)0.1:0.#######} {(Half)0.1:G8}", (decimal)(Half)0.1, (Half)Int128.MaxValue);
var packet = new byte[2];
BinaryPrimitives.WriteHalfBigEndian(packet, Half.Pi);
Show(Convert.ToHexString(packet), BitConverter.ToHalf(packet), Half.IsSubnormal(Half.Epsilon), Half.NaN.Equals(Half.NaN));

BigInteger factorial = Enumerable.Range(1, 30).Aggregate(BigInteger.One, (product, n) => product * n);
BigInteger prime = (BigInteger.One << 127) - 1;
Show(factorial, BigInteger.Pow(-3, 77), BigInteger.ModPow(-5, prime - 2, prime), BigInteger.GreatestCommonDivisor(factorial, -1L << 40));
BigInteger[] samples = [0, 1, -1, 127, 128, -128, -129, int.MinValue, long.MaxValue, long.MinValue, ulong.MaxValue, -factorial, prime];
foreach (BigInteger x in samples)
{
    Show($"{x} {x:X} {x:x20} {x:D5} {x:N0} {x:E3} {x:#,0.0} {x >> 3} {x << 33} {~x} {x & -256} {x | 5} {x ^ prime} {x * x - x}");
    Show(x / 7, x % -7, prime / (x | 1), x.GetBitLength(), x.IsPowerOfTwo, x.Sign, x < 128, x == ulong.MaxValue, (double)x,
        Convert.ToHexString(x.ToByteArray()), new BigInteger(x.ToByteArray(), isUnsigned: true, isBigEndian: true),
        BigInteger.Parse($"{x:X}", NumberStyles.HexNumber) == x, int.CreateSaturating(x), short.CreateTruncating(x),
        BigInteger.Log10(x).ToString("F9"), BigInteger.TrailingZeroCount(x), Try(() => (long)x), Try(() => (byte)x), Try(() => (decimal)x));
}
Show(new BigInteger(1e25), (BigInteger)(-2.9f), (BigInteger)12.7m, BigInteger.Parse(" -0012 "), BigInteger.Parse("1e20", NumberStyles.Float));
Show(Try(() => BigInteger.Parse("1x")), Try(() => prime / 0), Try(() => new BigInteger(double.NaN)), Try(() => BigInteger.Pow(2, -1)));
Show(Sum(samples), Sum([(Half)1, (Half)2.5]), Sum(['!', '!']), $"{new BigInteger(-5):B}", new BigInteger(42).GetHashCode());

Complex z = new(3, -4), w = Complex.FromPolarCoordinates(2, Math.PI / 3);
Show(z, z * w, z / w, 1 / z, z + 1, z.Magnitude, z.Phase, Complex.Sqrt(z), Complex.Sqrt(-4), Complex.Exp(z), Complex.Log(z));
Show(Complex.Pow(z, 2), Complex.Conjugate(z) == z, $"{w:F3}", Complex.ImaginaryOne * Complex.ImaginaryOne, $"{Complex.Sin(z):F9}");

static T Sum<T>(T[] items) where T : INumber<T> => items.Aggregate(T.Zero, (sum, item) => sum + item);
static void Show(params object[] values) => Console.WriteLine(string.Join(" ", values));

static object Try(Func<object> compute)
{
    try { return compute(); }
    catch (Exception e) { return $"[{e.GetType().Name}: {e.Message}]"; }
}
