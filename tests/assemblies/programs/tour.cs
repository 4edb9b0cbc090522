// Something of every table that a program's behaviour depends on.
// build: -debug:embedded
// build: -optimize- -out:tour-debug.dll
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

interface IShape { double Area { get; } }

enum Size : byte { Small = 1, Large = 200 }

[StructLayout(LayoutKind.Explicit, Size = 16)]
struct Bits
{
    [FieldOffset(0)] public long Whole;
    [FieldOffset(4)] public int High;
}

struct Named
{
    [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 6)] public string Text;
}

[InlineArray(3)]
struct Three { int first; }

ref struct Holder { public ref int Target; }

sealed class Square(double side) : IShape
{
    double IShape.Area => side * side;
    int secret = 7;
    public event Action Changed;
    public void Change() => Changed?.Invoke();
}

static class Outer<T> where T : struct, IComparable<T>
{
    public static class Inner
    {
        public static U Pick<U>(T left, T right, U less, U more = default) => left.CompareTo(right) < 0 ? less : more;
    }
}

static unsafe class Tour
{
    static ReadOnlySpan<byte> Primes => [2, 3, 5, 7, 11];
    static volatile int rounds;

    [DllImport("absent", EntryPoint = "never_called")]
    static extern int Absent(int value);

    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "secret")]
    static extern ref int Secret(Square square);

    static int Twice(int value) => 2 * value;

    static IEnumerable<string> Words()
    {
        for (rounds = 0; rounds < 4; rounds++)
            yield return rounds switch { 0 => "", 1 => "é\0\ud83d\ude00", 2 => "two", _ => "many" };
    }

    static void Main()
    {
        var square = new Square(1.5);
        square.Changed += () => Console.WriteLine($"{((IShape)square).Area} {Secret(square)} {Size.Large}");
        square.Change();

        var bits = new Bits { Whole = -5_000_000_000 };
        Console.WriteLine($"{bits.High} {sizeof(Bits)} {Marshal.SizeOf<Named>()} {sizeof(Three)} {0.1f}");
        Console.WriteLine(Outer<int>.Inner.Pick(1, 2, "less") + " " + typeof(Outer<long>.Inner));

        int[,] grid = { { 1, 2, 3 }, { 4, 5, -6 } };
        var holder = new Holder { Target = ref grid[1, 2] };
        delegate*<int, int> twice = &Twice;
        fixed (int* cells = grid) Console.WriteLine(twice(cells[4]) + holder.Target + Primes[4]);

        foreach (string word in Words()) Console.Write(word.Length);
        try { throw new InvalidOperationException("caught"); }
        catch (Exception error) when (error.Message.Length == 6) { Console.WriteLine(error.Message); }
        finally { Console.WriteLine("done"); }
    }
}
