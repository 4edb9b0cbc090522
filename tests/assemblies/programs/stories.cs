// build: -r:stories-store.dll
// build: -r:stories-store.dll -debug- -out:stories-bare.dll
using System;
using System.Runtime.CompilerServices;

public static unsafe class Stories
{
    static void Main()
    {
        Console.WriteLine(OutlivesFixed() + OneStatement() + SeveralLines() + TwoAssemblies());
        Console.WriteLine(*Scratch());
    }

    static int OutlivesFixed()
    {
        int[] prices = new int[4];
        int* first;
        fixed (int* pinned = prices)
        {
            first = pinned;
        }
        return first[1];
    }

    static int OneStatement() => *(int*)Unsafe.AsPointer(ref (new int[2])[0]);

    static int SeveralLines()
    {
        return Math.Max(
            *(int*)Unsafe.AsPointer(ref (new int[3])[1]),
            0);
    }

    static int TwoAssemblies()
    {
        int* first = Store.First(() => new int[5]);
        return *first;
    }

    static int* Scratch()
    {
        int* numbers = stackalloc int[4];
        return numbers;
    }
}
