// build: -debug:portable
// build: -optimize- -out:places-debug.dll
// build: -debug:embedded -embed -define:EMBEDDED -out:places-embedded.dll
// build: -debug- -out:places-bare.dll
//
// Each method has one fault, which the tests call it for. They find its line by its comment.
using System;
using System.Collections.Generic;

Shop.Fail(); // top level

public static unsafe class Shop
{
    public static void Fail() => throw new InvalidOperationException("closed"); // throw

    public static int Stale()
    {
        int[] prices = new int[4];
        int* first;
        fixed (int* pinned = prices) first = pinned;
        GC.Collect();
        /* 🛒é */ return *first; // stale
    }

    static int* Leak()
    {
        int total = 7;
        return &total;
    }

    public static int Dangling() => *Leak();

    public static void InLambda()
    {
        Action sell = () =>
        {
            // blank in lambda
            Fail(); // lambda
        };
        sell(); // calls lambda
    }

    public static void InLocalFunction()
    {
        Price();
        void Price() => Fail(); // local function
    }

    static IEnumerable<int> Items(int limit)
    {
        for (int index = 0; index < limit; index++)
        {
            int doubled = index * 2;
            yield return doubled; // yield
            Console.WriteLine(doubled);
        }
        Fail(); // iterator
    }

    public static void InIterator()
    {
        foreach (int item in Items(2)) { }
    }

    public static int Scopes()
    {
        int sum = 0;
        for (int row = 0; row < 2; row++)
            sum += row; // first loop
        for (int column = 5; column < 6; column++)
            sum += Math.Max( // second loop
                column, // inside a statement
                1);
        return sum;
    }

    public static int Captures(int seed)
    {
        int counter = seed + 1;
        Func<int> next = () =>
        {
            return counter + seed; // in closure
        };
        return next(); // around closure
    }

    public static int CapturesInStruct(int seed)
    {
        int counter = seed + 1;
        return Next();

        int Next()
        {
            return counter * 2; // in struct closure
        }
    }

#if !EMBEDDED
    public static void Remapped()
    {
#line 40 "view.template"
        Fail();
#line hidden
        Console.WriteLine();
#line default
    }
#endif

    public static string Trace()
    {
        try
        {
            InLambda(); // traced
            return null;
        }
        catch (Exception failure)
        {
            return failure.StackTrace;
        }
    }

    static IEnumerable<int> Raised(int counter)
    {
        Action raise = () => counter++;
        raise();
        yield return counter; // captured argument of iterator
    }

    public static void CapturesInIterator(int seed)
    {
        foreach (int item in Raised(seed)) { }
    }

    public static void Shadows(int seed)
    {
        int counter = 0;
        Action raise = () => counter++;
        Func<int, int> ofArgument = counter =>
        {
            return counter + seed; // shadowed by argument
        };
        Func<int> ofCaptured = () =>
        {
            int counter = seed + 1;
            Func<int> read = () => counter;
            return read(); // shadowed by captured
        };
        ofArgument(seed + 1);
        ofCaptured();
        foreach (int item in Repeat(seed + 1)) { }

        IEnumerable<int> Repeat(int counter)
        {
            yield return counter + seed; // shadowed in iterator
        }
    }
}
