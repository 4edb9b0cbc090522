// Threads that must be switched out, woken or kept apart by the machine itself.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;

static unsafe class Program
{
    static volatile bool s_stop;
    static int s_turn;
    [ThreadStatic] static string t_name;

    static void Main()
    {
        SpinsEnd();
        StoppedThreadsKeepTheirObjects();
        NoWaiterStarves();
        Interruptions();
        Mutexes();
        Stacks();
        FinalizersHaveTheirOwnThread();
    }

    static Thread Start(Action body, int stackSize = 0)
    {
        var thread = new Thread(() => body(), stackSize);
        thread.Start();
        return thread;
    }

    static void Spin(string name, Action loop)
    {
        s_stop = false;
        Thread spinner = Start(loop);
        Thread.Sleep(1);
        s_stop = true;
        spinner.Join();
        Console.WriteLine($"{name} has ended");
    }

    static bool Search(int depth) => s_stop || (depth > 0 && (Search(depth - 1) || Search(depth - 1)));

    static void SpinsEnd()
    {
        Spin("an empty loop", () => { while (!s_stop) { } });
        Spin("a recursion", () => Search(200));
        var error = new FormatException();
        Spin("a loop of throws", () => { while (!s_stop) { try { throw error; } catch (FormatException) { } } });
        Spin("a filter", () => { try { throw error; } catch (FormatException) when (Search(200)) { } });
        Spin("a query", () => Enumerable.Range(0, int.MaxValue).TakeWhile(_ => !s_stop).Count());
        Thread other = Start(() => { for (int i = 1; i < 20; i += 2) PassTurn(i); });
        for (int i = 0; i < 20; i += 2) PassTurn(i);
        other.Join();
        Console.WriteLine($"turns: {s_turn}");
    }

    static void PassTurn(int own)
    {
        while (Interlocked.CompareExchange(ref s_turn, own + 1, own) != own) { }
    }

    record struct Pair(int[] Numbers, string Text);

    static long Walk(Pair pair, ref int cell, ReadOnlySpan<int> tail)
    {
        long sum = 0;
        for (int round = 0; round < 300; round++)
        {
            foreach (int number in tail) sum += number;
            sum += pair.Numbers[round % 100] + pair.Text.Length + cell++;
        }
        return sum;
    }

    static void StoppedThreadsKeepTheirObjects()
    {
        var sums = new long[4];
        Thread[] walkers = [.. Enumerable.Range(0, 4).Select(n => Start(() =>
        {
            t_name = "walker " + n;
            for (int i = 0; i < 20; i++)
            {
                GC.KeepAlive(new byte[100]);
                int[] numbers = [.. Enumerable.Range(n, 100)];
                fixed (int* pinned = new int[] { 1, 2, 3 })
                    sums[n] += Walk(new(numbers, t_name), ref (new int[3])[1], numbers.AsSpan(50)) + pinned[2];
            }
        }))];
        while (walkers.Any(walker => walker.IsAlive))
        {
            GC.Collect(0);
            Thread.Yield();
        }
        Console.WriteLine($"sums: {string.Join(' ', sums)}, and no name here: {t_name == null}");
    }

    static void NoWaiterStarves()
    {
        var gate = new Lock();
        s_stop = false;
        Thread greedy = Start(() => { while (!s_stop) lock (gate) Thread.Sleep(1); });
        Thread.Sleep(5);
        lock (gate) s_stop = true;
        greedy.Join();
        lock (gate)
        {
            Start(() => Console.WriteLine($"taken: {gate.TryEnter(5)}, held: {gate.IsHeldByCurrentThread}")).Join();
            Console.WriteLine($"its monitor is another lock: {!Monitor.IsEntered((object)gate)}");
        }
    }

    static void Interrupt(string name, Action wait, bool isEarly = false)
    {
        var thread = new Thread(() =>
        {
            try { wait(); }
            catch (ThreadInterruptedException) { Console.WriteLine($"{name} is interrupted"); }
        });
        if (isEarly) thread.Interrupt();
        thread.Start();
        while (!isEarly && thread.ThreadState != ThreadState.WaitSleepJoin) Thread.Sleep(1);
        if (!isEarly) thread.Interrupt();
        thread.Join();
    }

    static void Interruptions()
    {
        Thread main = Thread.CurrentThread;
        var gate = new object();
        lock (gate) Interrupt("a lock", () => Monitor.Enter(gate));
        Interrupt("a join", main.Join);
        Interrupt("an event", () => new ManualResetEvent(false).WaitOne());
        Interrupt("any of two", () => WaitHandle.WaitAny([new AutoResetEvent(false), new Semaphore(0, 1)]));
        Interrupt("a slim semaphore", () => new SemaphoreSlim(0).Wait());
        Interrupt("a later sleep", () => Thread.Sleep(0), isEarly: true);
    }

    static void Mutexes()
    {
        var mutex = new Mutex();
        var go = new AutoResetEvent(false);
        mutex.WaitOne();
        mutex.WaitOne();
        Thread both = Start(() => Console.WriteLine($"both: {WaitHandle.WaitAll([go, mutex])}"));
        go.Set();
        mutex.ReleaseMutex();
        Console.WriteLine($"still waiting: {!both.Join(20)}");
        mutex.ReleaseMutex();
        both.Join();
        try { mutex.WaitOne(); }
        catch (AbandonedMutexException) { Console.WriteLine($"abandoned, and the event is taken: {!go.WaitOne(0)}"); }

        var left = new object();
        Start(() => Monitor.Enter(left)).Join();
        Start(() => Console.WriteLine($"a lock that was left behind: {Monitor.TryEnter(left, 5)}")).Join();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Descend(int depth) => depth == 0 ? 0 : Descend(depth - 1) + 1;

    [InlineArray(20_000)]
    struct Large { long _first; }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static long SumOfLarge(int last)
    {
        Large large = default;
        Span<byte> block = stackalloc byte[64];
        block.Fill(1);
        ((Span<long>)large).Fill(last);
        return large[last] + block[63];
    }

    static void Stacks()
    {
        Start(() => Console.WriteLine($"depth: {Descend(1_000_000)}"), 256 << 20).Join();
        Start(() => Console.WriteLine($"a large frame: {SumOfLarge(19_999)}")).Join();
    }

    sealed class Lease(List<string> log)
    {
        ~Lease()
        {
            Thread.Sleep(2);
            lock (log) log.Add($"finalized in the background: {Thread.CurrentThread.IsBackground}, {t_name == null}");
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Drop(List<string> log) => new Lease(log);

    static void FinalizersHaveTheirOwnThread()
    {
        t_name = "main";
        List<string> log = [];
        lock (log)
        {
            Drop(log);
            GC.Collect();
            Thread.Sleep(20);
            log.Add("the holder goes first");
        }
        GC.WaitForPendingFinalizers();
        log.ForEach(Console.WriteLine);
    }
}
