// One algorithm over every built-in number, through static abstract members.
using System;
using System.Globalization;
using System.Numerics;

static class Program
{
    static void Show(string name, Func<object> compute)
    {
        try { Console.Write($"{name}={compute()} "); }
        catch (Exception e) { Console.Write($"{name}!{e.GetType().Name}({e.Message}) "); }
    }

    static void Number<T>() where T : INumber<T>, IMinMaxValue<T>
    {
        T seven = T.CreateChecked(7), two = T.One + T.One;
        Console.Write($"{typeof(T).Name}: {seven / two} {seven % two} {T.MinValue} {T.MaxValue} ");
        Console.Write($"{T.Clamp(seven, T.Zero, two)} {T.IsOddInteger(seven)} {T.Sign(seven)} {T.Radix} ");
        Show("wrap", () => T.MaxValue + T.One);
        Show("checked", () => checked(T.MaxValue * two));
        Show("abs", () => T.Abs(T.MinValue));
        Show("narrow", () => T.CreateChecked(-70000.9));
        Show("saturate", () => T.CreateSaturating(-1e30));
        Show("truncate", () => T.CreateTruncating(0x1_2345_6789L));
        Show("int", () => int.CreateSaturating(T.MaxValue));
        Show("parse", () => T.Parse(" 1,000 ", NumberStyles.Number, CultureInfo.InvariantCulture));
        Show("text", () => T.MaxValue.ToString("N1", null) + "|" + seven.ToString("E2", null));
        Show("order", () => (Math.Sign(seven.CompareTo(T.MaxValue)), seven.Equals((object)7)));
        Console.WriteLine();
    }

    static void Integer<T>() where T : IBinaryInteger<T>, IMinMaxValue<T>
    {
        Number<T>();
        T x = T.CreateTruncating(0x5A);
        var bytes = new byte[x.GetByteCount()];
        x.WriteBigEndian(bytes);
        Console.Write($"  {T.PopCount(x)} {T.LeadingZeroCount(x)} {T.TrailingZeroCount(x)} {T.RotateRight(x, 3):X} ");
        Console.Write($"{T.Log2(x)} {T.IsPow2(x)} {~x:x} {x << 9} {T.MinValue >> 2} {T.MinValue >>> 2} {x:B} ");
        Console.Write($"{T.DivRem(x, T.CreateChecked(7))} {x.GetShortestBitLength()} {Convert.ToHexString(bytes)} ");
        Show("read", () => T.ReadLittleEndian([1, 2, 0], isUnsigned: true));
        Show("divide", () => x / T.Zero);
        Console.WriteLine();
    }

    static void Float<T>() where T : IBinaryFloatingPointIeee754<T>, IMinMaxValue<T>
    {
        Number<T>();
        T x = T.CreateChecked(2.5);
        Console.Write($"  {T.Sqrt(x)} {T.Round(x)} {T.Round(x, MidpointRounding.AwayFromZero)} {T.Pi} {T.Epsilon} ");
        Console.Write($"{T.Exp(x)} {T.Log(x)} {T.Sin(x)} {T.Pow(x, x)} {T.Hypot(x, x)} {T.BitIncrement(x)} ");
        Console.WriteLine($"{T.NaN} {T.NegativeZero} {T.Max(T.NaN, x)} {T.ILogB(x)} {T.Lerp(x, T.One, x)} {T.One / x}");
    }

    static void Main()
    {
        Integer<sbyte>(); Integer<byte>(); Integer<short>(); Integer<ushort>(); Integer<int>(); Integer<uint>();
        Integer<long>(); Integer<ulong>(); Integer<nint>(); Integer<nuint>(); Integer<Int128>(); Integer<UInt128>();
        Float<float>(); Float<double>(); Number<decimal>();
        Float<Half>();
        Integer<char>();
    }
}
