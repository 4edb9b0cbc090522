namespace System.Threading;

public static partial class Monitor
{
    public static long LockContentionCount => Scheduler.Contentions();

    public static bool Wait(object obj, int millisecondsTimeout)
    {
        ArgumentNullException.ThrowIfNull(obj);
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite);
        int count = HeldCount(obj);
        Wakening wakening = Scheduler.AwaitPulse(obj, Scheduler.DeadlineAfter(millisecondsTimeout), true);
        Scheduler.EnterLock(obj, count, Scheduler.Never, false);
        return Scheduler.IsServed(wakening);
    }

    public static void Pulse(object obj)
    {
        HeldCount(obj);
        Scheduler.Pulse(obj, all: false);
    }

    public static void PulseAll(object obj)
    {
        HeldCount(obj);
        Scheduler.Pulse(obj, all: true);
    }

    private static int HeldCount(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj);
        return Scheduler.LockCount(obj) is > 0 and var count ? count : throw new SynchronizationLockException();
    }
}

/// <summary>What the thread pool's own lock waits with. No interruption reaches it.</summary>
internal struct LowLevelMonitor
{
    private object _gate;

    public void Initialize() => _gate = new object();

    public void Acquire() => Scheduler.EnterLock(_gate, 1, Scheduler.Never, false);

    public void Release() => Scheduler.ExitLock(_gate);

    public void Wait()
    {
        Scheduler.AwaitPulse(_gate, Scheduler.Never, false);
        Acquire();
    }

    public void Signal_Release()
    {
        Scheduler.Pulse(_gate, all: false);
        Release();
    }

    public void Dispose() => _gate = null;
}
