// build: -debug:portable
// build: -optimize- -out:steps-debug.dll
// build: -debug- -out:steps-bare.dll
using System;
using System.Collections.Generic;

public static unsafe class Steps
{
    static void Main()
    {
        int total = Twice(1) + Twice(2);
        for (int round = 0; round < 1; round++)
            total += Math.Max(
                round,
                3);
        foreach (int item in Items(total))
            total += item;
        Console.WriteLine(Scale(total));
        Pin();
    }

    static int Twice(int number) => number * 2;

    static IEnumerable<int> Items(int first)
    {
        int second = first + 1;
        yield return first;
        yield return second;
    }

    static int Scale(int factor)
    {
        int sum = 0;
        new List<int> { 1, 2 }.ForEach(number =>
        {
            sum += number * factor;
        });
        return sum;
    }

    static void Pin()
    {
        byte[] bytes = new byte[8];
        fixed (byte* first = bytes)
        {
            GC.Collect();
            *first = 1;
        }
    }
}
