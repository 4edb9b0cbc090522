// Finalizers run on a thread of their own: it waits for locks, and has its own thread statics.
using System;
using System.Runtime.CompilerServices;
using System.Threading;

class Dying(Action last)
{
    ~Dying() => last();
}

static class Program
{
    [ThreadStatic]
    static int own;

    static readonly object gate = new();
    static readonly Lock modernGate = new();
    static volatile bool hasStarted, mayEnd;
    static int entries;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Abandon(Action last) => new Dying(last);

    static void StartFinalizer(Action last)
    {
        hasStarted = false;
        Abandon(() =>
        {
            hasStarted = true;
            last();
        });
        GC.Collect();
        while (!hasStarted)
            Thread.Sleep(1);
    }

    static void Main()
    {
        lock (gate)
        {
            StartFinalizer(() =>
            {
                Console.WriteLine($"entered: {Monitor.IsEntered(gate)}, {Monitor.TryEnter(gate)}");
                mayEnd = true;
                lock (gate)
                    entries++;
            });
            while (!mayEnd) { }
            Console.WriteLine($"while the monitor is held: {entries}");
        }
        GC.WaitForPendingFinalizers();
        Console.WriteLine($"afterwards: {entries}");

        lock (modernGate)
        {
            StartFinalizer(() =>
            {
                lock (modernGate)
                    entries++;
            });
            Console.WriteLine($"while the lock is held: {entries}");
        }
        GC.WaitForPendingFinalizers();
        Console.WriteLine($"afterwards: {entries}");

        own = 7;
        mayEnd = false;
        int seen = -1, main = Environment.CurrentManagedThreadId, other = main;
        StartFinalizer(() =>
        {
            (seen, own, other) = (own, 9, Environment.CurrentManagedThreadId);
            while (!mayEnd) { }
        });
        mayEnd = true;
        GC.WaitForPendingFinalizers();
        Console.WriteLine($"thread static: {own} here, {seen} there; one thread: {main == other}");
    }
}
