// A synchronized method holds the lock of its instance or its type, however it ends.
using System;
using System.Runtime.CompilerServices;
using System.Threading;

class Counter<T>
{
    [MethodImpl(MethodImplOptions.Synchronized)]
    public string Nested(int depth)
    {
        if (depth > 0) return Nested(depth - 1) + " " + Monitor.IsEntered(this);
        Monitor.PulseAll(this);
        return "pulsed";
    }

    [MethodImpl(MethodImplOptions.Synchronized)]
    public static bool OfType() => Monitor.IsEntered(typeof(Counter<T>));

    [MethodImpl(MethodImplOptions.Synchronized)]
    public void Fail(bool catches)
    {
        try { throw new FormatException(); }
        catch (FormatException) when (catches) { Console.WriteLine("caught " + Monitor.IsEntered(this)); }
        finally { Console.WriteLine("finally " + Monitor.IsEntered(this)); }
    }
}

static class Program
{
    static bool Show(object counter)
    {
        Console.WriteLine("filter " + Monitor.IsEntered(counter));
        return true;
    }

    static void Main()
    {
        var counter = new Counter<int>();
        Console.WriteLine(counter.Nested(2) + " " + Monitor.IsEntered(counter));
        Console.WriteLine(Counter<string>.OfType() + " " + Monitor.IsEntered(typeof(Counter<string>)));
        counter.Fail(true);
        try { counter.Fail(false); }
        catch (FormatException) when (Show(counter)) { Console.WriteLine("left " + Monitor.IsEntered(counter)); }
    }
}
