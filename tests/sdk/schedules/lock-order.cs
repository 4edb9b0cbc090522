// Two locks are taken in opposite orders, by threads that do some work first.
using System.Threading;

object first = new(), second = new();
int work = 0;
var other = new Thread(() =>
{
    for (int i = 0; i < 7; i++) Interlocked.Increment(ref work);
    lock (second)
        lock (first) { }
});
other.Start();
lock (first)
    lock (second) { }
other.Join();
