// Threads that switch where they wait. What it prints does not depend on the schedule.
using System;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using System.Threading.Channels;
using System.Threading.Tasks;

var gate = new object();
int turn = 0;
Thread[] players = [.. Enumerable.Range(0, 3).Select(number => new Thread(() =>
{
    Own.Number = number;
    int[] held = [number];
    lock (gate)
    {
        while (turn != 2 - number) Monitor.Wait(gate);
        GC.Collect();
        Console.WriteLine($"thread {Own.Number} holds {held[0]}");
        turn++;
        Monitor.PulseAll(gate);
    }
}))];
Own.Number = 9;
foreach (Thread player in players) player.Start();
foreach (Thread player in players) player.Join();
Console.WriteLine($"main has {Own.Number}");

var watch = Stopwatch.StartNew();
await Task.Delay(200);
Console.WriteLine(watch.ElapsedMilliseconds >= 190);

var channel = Channel.CreateBounded<int>(1);
Task writer = Task.Run(async () =>
{
    for (int i = 1; i <= 10; i++) await channel.Writer.WriteAsync(i);
    channel.Writer.Complete();
});
int sum = 0;
await foreach (int number in channel.Reader.ReadAllAsync()) sum += number;
await writer;
Parallel.For(0, 100, number => Interlocked.Add(ref sum, number));
Console.WriteLine(sum);

using var mutex = new Mutex();
var careless = new Thread(() => mutex.WaitOne());
careless.Start();
careless.Join();
try
{
    mutex.WaitOne();
}
catch (AbandonedMutexException error)
{
    Console.WriteLine(error.Message);
}

using var never = new ManualResetEvent(false);
Console.WriteLine(never.WaitOne(50));
try
{
    await Task.Delay(-1, new CancellationTokenSource(50).Token);
}
catch (OperationCanceledException error)
{
    Console.WriteLine(error.GetType().Name);
}

static class Own
{
    [ThreadStatic] public static int Number;
}
