// The flag is tested outside the lock, so the pulse can come between the test and the wait.
using System.Threading;

var gate = new object();
bool isReady = false;
var waiter = new Thread(() =>
{
    if (!Volatile.Read(ref isReady))
        lock (gate) Monitor.Wait(gate);
});
waiter.Start();
lock (gate)
{
    Volatile.Write(ref isReady, true);
    Monitor.Pulse(gate);
}
waiter.Join();
