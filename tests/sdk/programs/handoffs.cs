// Every way in which the framework hands data from one thread to another. The data is wide and is written by both, so
// an ordering that the race detector misses is a false alarm.
using System;
using System.Buffers;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.IO;
using System.IO.Pipelines;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.Json;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;
using System.Threading.Tasks.Dataflow;

sealed class Data
{
    public decimal Value { get; set; }

    public Data Add()
    {
        Value++;
        return this;
    }
}

static class Constants
{
    public static readonly decimal Rate = 1.5m * Environment.NewLine.Length;
}

static class Program
{
    static volatile bool s_ready;
    static int s_flag;

    /// <summary>One thread changes the data and gives, and another takes and changes it.</summary>
    static void Pass(string name, Action give, Action take)
    {
        var data = new Data();
        Thread[] both = [new(() => { take(); data.Add(); }), new(() => { data.Add(); give(); })];
        foreach (Thread thread in both) thread.Start();
        foreach (Thread thread in both) thread.Join();
        Console.WriteLine($"{name}: {data.Value}");
    }

    /// <summary>The data is made by one thread, and reaches the other only through the carrier.</summary>
    static void Carry(string name, Action<Data> give, Func<Data> take)
    {
        Task<Data> taken = Task.Run(() =>
        {
            Data data;
            while ((data = take()) == null) Thread.Yield();
            return data.Add();
        });
        Task.Run(() => give(new Data().Add())).Wait();
        Console.WriteLine($"{name}: {taken.Result.Value}");
    }

    static void Guard(string name, Action enter, Action exit)
    {
        var data = new Data();
        var list = new List<int>();
        Parallel.For(0, 12, number =>
        {
            enter();
            list.Add(number);
            data.Add();
            exit();
        });
        Console.WriteLine($"{name}: {data.Value} {list.Count}");
    }

    static async Task Main()
    {
        Signals();
        Carriers();
        Guards();
        await Tasks();
        SharedServices();
    }

    static void Signals()
    {
        var manual = new ManualResetEvent(false);
        Pass("manual event", () => manual.Set(), () => manual.WaitOne());
        var auto = new AutoResetEvent(false);
        Pass("any event", () => auto.Set(), () => WaitHandle.WaitAny([new Semaphore(0, 1), auto]));
        var slim = new ManualResetEventSlim();
        Pass("slim event", slim.Set, slim.Wait);
        var semaphore = new Semaphore(0, 1);
        Pass("semaphore", () => semaphore.Release(), () => semaphore.WaitOne());
        var countdown = new CountdownEvent(1);
        Pass("countdown", () => countdown.Signal(), countdown.Wait);
        var barrier = new Barrier(2);
        Pass("barrier", barrier.SignalAndWait, barrier.SignalAndWait);
        var source = new CancellationTokenSource();
        Pass("cancellation", source.Cancel, () => SpinWait.SpinUntil(() => source.IsCancellationRequested));
        var completion = new TaskCompletionSource();
        Pass("completion", completion.SetResult, () => SpinWait.SpinUntil(() => completion.Task.IsCompleted));
        Pass("volatile", () => s_ready = true, () => { while (!s_ready) Thread.Yield(); });
        Pass("fences",
            () => { Interlocked.MemoryBarrier(); s_flag = 1; },
            () => { while (s_flag == 0) Thread.Yield(); Interlocked.MemoryBarrier(); });
        var numbers = new ConcurrentQueue<int>();
        Pass("a number in a queue", () => numbers.Enqueue(1), () => SpinWait.SpinUntil(() => numbers.TryDequeue(out _)));
        var table = new ConcurrentDictionary<int, int> { [1] = 0 };
        Pass("an update", () => table[1] = 1, () => SpinWait.SpinUntil(() => table[1] == 1));
    }

    static void Carriers()
    {
        var queue = new ConcurrentQueue<Data>();
        Carry("queue", queue.Enqueue, () => queue.TryDequeue(out Data it) ? it : null);
        var stack = new ConcurrentStack<Data>();
        Carry("stack", stack.Push, () => stack.TryPop(out Data it) ? it : null);
        var bag = new ConcurrentBag<Data>();
        Carry("bag", bag.Add, () => bag.TryTake(out Data it) ? it : null);
        var table = new ConcurrentDictionary<string, Data>();
        Carry("dictionary", it => table["key"] = it, () => table.GetValueOrDefault("key"));
        var blocking = new BlockingCollection<Data>(1);
        Carry("blocking", blocking.Add, blocking.Take);
        Channel<Data> channel = Channel.CreateUnbounded<Data>(new() { SingleReader = true, SingleWriter = true });
        Carry("channel", it => channel.Writer.TryWrite(it), () => channel.Reader.ReadAsync().AsTask().Result);
        var list = ImmutableList<Data>.Empty;
        Carry("immutable", it => ImmutableInterlocked.Update(ref list, old => old.Add(it)), () => list.FirstOrDefault());
        var buffer = new BufferBlock<Data>();
        Carry("dataflow", it => buffer.Post(it), buffer.Receive);
        var weak = new WeakReference<Data>(null);
        Data kept = null;
        Carry("weak", it => weak.SetTarget(kept = it), () => weak.TryGetTarget(out Data it) ? it : null);
        var attached = new ConditionalWeakTable<object, Data>();
        Carry("attached", it => attached.Add(weak, it), () => attached.TryGetValue(weak, out Data it) ? it : null);
        GCHandle handle = GCHandle.Alloc(null);
        Carry("handle", it => handle.Target = it, () => (Data)handle.Target);
        handle.Free();
        var hashtable = new System.Collections.Hashtable();
        Carry("hashtable", it => hashtable[1] = it, () => (Data)hashtable[1]);
    }

    static void Guards()
    {
        var gate = new Lock();
        Guard("lock", gate.Enter, gate.Exit);
        var mutex = new Mutex();
        Guard("mutex", () => mutex.WaitOne(), mutex.ReleaseMutex);
        var slim = new SemaphoreSlim(1);
        Guard("slim semaphore", slim.Wait, () => slim.Release());
        var readWrite = new ReaderWriterLockSlim();
        Guard("writer", readWrite.EnterWriteLock, readWrite.ExitWriteLock);
        var old = new ReaderWriterLock();
        Guard("old writer", () => old.AcquireWriterLock(-1), old.ReleaseWriterLock);
        var spin = new SpinLock(false);
        Guard("spin lock", () => { bool taken = false; spin.Enter(ref taken); }, () => spin.Exit(false));
        int busy = 0;
        Guard("own spin lock", () => { while (Interlocked.Exchange(ref busy, 1) == 1) Thread.Yield(); }, () => busy = 0);
    }

    static async IAsyncEnumerable<Data> Produce(Data data)
    {
        for (int i = 0; i < 3; i++)
        {
            await Task.Yield();
            yield return data.Add();
        }
    }

    static async Task Tasks()
    {
        var data = new Data();
        await Task.Run(data.Add).ContinueWith(_ => data.Add());
        await Task.Delay(1);
        await foreach (Data same in Produce(data)) same.Add();
        var ticked = new TaskCompletionSource();
        using (new Timer(_ => { data.Add(); ticked.SetResult(); }, null, 2, -1)) await ticked.Task;
        TaskScheduler exclusive = new ConcurrentExclusiveSchedulerPair().ExclusiveScheduler;
        await Task.WhenAll(Enumerable.Range(0, 4).Select(_ => Task.Factory.StartNew(data.Add, default, 0, exclusive)));
        var serial = new ActionBlock<int>(_ => data.Add());
        Parallel.For(0, 4, number => serial.Post(number));
        serial.Complete();
        await serial.Completion;
        Console.WriteLine($"tasks: {data.Value}");

        var cells = new decimal[64];
        Parallel.For(0, cells.Length, index => cells[index] = index * Constants.Rate);
        await Parallel.ForEachAsync(Enumerable.Range(0, 8), async (index, _) => { await Task.Yield(); cells[index]++; });
        Console.WriteLine($"loops: {cells.AsParallel().AsOrdered().Where(cell => cell > 3).OrderBy(cell => -cell).Sum()}");
        var groups = cells.AsParallel().GroupBy(cell => cell % 3).ToDictionary(it => it.Key, it => it.Count());
        Console.WriteLine($"groups: {groups.Count}");

        var pipe = new Pipe();
        Task writing = Task.Run(async () =>
        {
            for (int i = 0; i < 5; i++) await pipe.Writer.WriteAsync(Encoding.UTF8.GetBytes(new string('x', 3000)));
            await pipe.Writer.CompleteAsync();
        });
        var received = new MemoryStream();
        await pipe.Reader.CopyToAsync(received);
        await writing;
        Console.WriteLine($"pipe: {received.Length}");
    }

    static void SharedServices()
    {
        var lazy = new Lazy<Data>(() => new Data().Add());
        var racing = new Lazy<Data>(() => new Data().Add(), LazyThreadSafetyMode.PublicationOnly);
        var local = new ThreadLocal<Data>(() => new Data(), trackAllValues: true);
        var pattern = new Regex(@"(\w+)@(\w+)");
        var readOnly = new Dictionary<string, int> { ["a"] = 1 };
        var results = new string[8];
        Parallel.For(0, results.Length, index =>
        {
            local.Value.Add();
            decimal[] rented = ArrayPool<decimal>.Shared.Rent(4);
            rented.AsSpan().Fill(lazy.Value.Value + racing.Value.Value + readOnly.Keys.Count);
            string json = JsonSerializer.Serialize(new Data { Value = rented[1] });
            ArrayPool<decimal>.Shared.Return(rented);
            results[index] = $"{pattern.Match("me@there").Groups[2]} {JsonSerializer.Deserialize<Data>(json).Value}";
        });
        Console.WriteLine($"services: {string.Join('|', results.Distinct())} {local.Values.Sum(it => it.Value)}");
    }
}
