using System.Numerics;

namespace System;

/// <summary>
/// Knuth's subtractive generator (TAOCP 3.6), with the constants that give .NET's sequence for a seed.
/// </summary>
/// <remarks>Without a seed, each new instance takes the next of a fixed series, so that every run is the
/// same.</remarks>
public class Random
{
    private const int Modulus = int.MaxValue;
    private const int LongLag = 55;
    private const int Stride = 21;
    private const int GoldenRatioDigits = 161803398;

    private static Random s_shared;
    private static int s_lastSeed;

    // Counted from one, as in Knuth.
    private readonly int[] _state = new int[LongLag + 1];
    private int _oldest;
    private int _lagged = Stride;

    public Random() : this(s_lastSeed += 0x2545F491) { }

    public Random(int Seed)
    {
        int previous =
            _state[LongLag] = GoldenRatioDigits - (Seed == int.MinValue ? int.MaxValue : Seed < 0 ? -Seed : Seed);
        int current = 1;
        for (int i = 1; i < LongLag; i++)
        {
            int place = Stride * i % LongLag;
            _state[place] = current;
            current = Difference(previous, current);
            previous = _state[place];
        }
        for (int round = 0; round < 4; round++)
        {
            for (int i = 1; i <= LongLag; i++) _state[i] = Difference(_state[i], _state[1 + (i + 30) % LongLag]);
        }
    }

    public static Random Shared => s_shared ??= new Random();

    public virtual int Next() => Step();
    public virtual double NextDouble() => Sample();

    public virtual int Next(int maxValue)
    {
        if (maxValue < 0) ArgumentOutOfRangeException.ThrowIfNegative(maxValue, nameof(maxValue));
        return (int)(Sample() * maxValue);
    }

    public virtual int Next(int minValue, int maxValue)
    {
        if (minValue > maxValue) throw MinAboveMax();
        long range = (long)maxValue - minValue;
        return (int)((long)((range <= int.MaxValue ? Sample() : FineSample()) * range) + minValue);
    }

    public virtual long NextInt64() => NextInt64(long.MaxValue);

    public virtual long NextInt64(long maxValue)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(maxValue, nameof(maxValue));
        return NextInt64(0, maxValue);
    }

    public virtual long NextInt64(long minValue, long maxValue)
    {
        if (minValue > maxValue) throw MinAboveMax();
        ulong range = (ulong)(maxValue - minValue);
        ulong offset;
        if (range <= 1) return minValue;
        do offset = NextUInt64() >> BitOperations.LeadingZeroCount(range - 1);
        while (offset >= range);
        return minValue + (long)offset;
    }

    public virtual float NextSingle()
    {
        float sample;
        do sample = (float)Sample();
        while (sample >= 1);
        return sample;
    }

    public virtual void NextBytes(byte[] buffer)
    {
        ArgumentNullException.ThrowIfNull(buffer, nameof(buffer));
        for (int i = 0; i < buffer.Length; i++) buffer[i] = (byte)Step();
    }

    public virtual void NextBytes(Span<byte> buffer)
    {
        foreach (ref byte item in buffer) item = (byte)Next();
    }

    public void GetItems<T>(ReadOnlySpan<T> choices, Span<T> destination)
    {
        if (choices.IsEmpty) throw new ArgumentException("Span may not be empty.", nameof(choices));
        foreach (ref T item in destination) item = choices[Next(choices.Length)];
    }

    public T[] GetItems<T>(T[] choices, int length) =>
        GetItems(new ReadOnlySpan<T>(choices ?? throw new ArgumentNullException(nameof(choices))), length);

    public T[] GetItems<T>(ReadOnlySpan<T> choices, int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        T[] items = new T[length];
        GetItems(choices, items);
        return items;
    }

    public string GetString(ReadOnlySpan<char> choices, int length)
    {
        if (choices.IsEmpty) throw new ArgumentException("Span may not be empty.", nameof(choices));
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        string text = length == 0 ? "" : Host.NewString(length);
        GetItems(choices, new Span<char>(ref text.FirstChar, length));
        return text;
    }

    public string GetHexString(int stringLength, bool lowercase = false) =>
        GetString(HexDigits(lowercase), stringLength);

    public void GetHexString(Span<char> destination, bool lowercase = false) =>
        GetItems(HexDigits(lowercase), destination);

    public void Shuffle<T>(T[] values)
    {
        ArgumentNullException.ThrowIfNull(values, nameof(values));
        // Swapping an array's own elements is safe even if the array is of a more derived type.
        Shuffle(new Span<T>(ref new ReadOnlySpan<T>(values).First, values.Length));
    }

    public void Shuffle<T>(Span<T> values)
    {
        for (int i = 0; i < values.Length - 1; i++)
        {
            int other = Next(i, values.Length);
            (values[i], values[other]) = (values[other], values[i]);
        }
    }

    protected virtual double Sample() => Step() * (1.0 / Modulus);

    private int Step()
    {
        if (++_oldest > LongLag) _oldest = 1;
        if (++_lagged > LongLag) _lagged = 1;
        int next = Difference(_state[_oldest], _state[_lagged]);
        return _state[_oldest] = next == Modulus ? next - 1 : next;
    }

    /// <summary>A sample of 32 bits, a second step giving the top one.</summary>
    private double FineSample()
    {
        int magnitude = Step();
        return ((Step() % 2 == 0 ? -magnitude : magnitude) + (Modulus - 1.0)) / (2.0 * Modulus - 1);
    }

    private ulong NextUInt64() =>
        (ulong)(uint)Next(1 << 22) | (ulong)(uint)Next(1 << 22) << 22 | (ulong)(uint)Next(1 << 20) << 44;

    private static int Difference(int left, int right) => left - right < 0 ? left - right + Modulus : left - right;

    private static ReadOnlySpan<char> HexDigits(bool lowercase) => lowercase ? "0123456789abcdef" : "0123456789ABCDEF";

    private static Exception MinAboveMax() =>
        new ArgumentOutOfRangeException("minValue", "'minValue' cannot be greater than maxValue.");
}
