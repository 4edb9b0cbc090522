using System.Runtime.CompilerServices;

namespace System.Threading;

/// <summary>An object's header has the owner of its lock, and how often that has entered it.</summary>
internal static class MonitorPatch
{
    private static long s_contentionCount;

    public static long LockContentionCount => s_contentionCount;

    public static void Enter(object obj)
    {
        if (!TryEnter(obj)) AwaitLock(obj, Scheduler.Never);
    }

    public static bool TryEnter(object obj) => AddLocks(obj, 1) > 0;

    public static bool TryEnter(object obj, int millisecondsTimeout)
    {
        ArgumentNullException.ThrowIfNull(obj, null);
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, null);
        return TryEnter(obj) || AwaitLock(obj, Scheduler.DeadlineAfter(millisecondsTimeout));
    }

    public static void Enter(object obj, ref bool lockTaken)
    {
        if (lockTaken) Monitor.ThrowLockTakenException();
        Enter(obj);
        lockTaken = true;
    }

    public static void TryEnter(object obj, ref bool lockTaken) => TryEnter(obj, 0, ref lockTaken);

    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken)
    {
        if (lockTaken) Monitor.ThrowLockTakenException();
        lockTaken = TryEnter(obj, millisecondsTimeout);
    }

    public static void Exit(object obj) => Release(obj, 1);

    public static bool IsEntered(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj);
        return AddLocks(obj, 0) > 0;
    }

    public static bool Wait(object obj, int millisecondsTimeout)
    {
        ArgumentNullException.ThrowIfNull(obj);
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite);
        var waiter = new Waiter(WaitReason.Pulse, obj);
        int count = HeldCount(obj);
        Release(obj, count);
        bool isPulsed = waiter.Wait(Scheduler.DeadlineAfter(millisecondsTimeout));
        Enter(obj);
        AddLocks(obj, count - 1);
        return isPulsed;
    }

    public static void Pulse(object obj)
    {
        HeldCount(obj);
        Waiter.WakeOne(WaitReason.Pulse, obj);
    }

    public static void PulseAll(object obj)
    {
        HeldCount(obj);
        Waiter.WakeAll(WaitReason.Pulse, obj);
    }

    private static int HeldCount(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj);
        return AddLocks(obj, 0) is > 0 and var count ? count : throw NotHeld();
    }

    private static void Release(object obj, int count)
    {
        int left = AddLocks(obj, -count);
        if (left < 0) throw NotHeld();
        if (left == 0 && Waiter.First != null) Waiter.WakeOne(WaitReason.Lock, obj);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static bool AwaitLock(object obj, long deadline)
    {
        if (Scheduler.HasPassed(deadline)) return false;
        s_contentionCount++;
        var waiter = new Waiter(WaitReason.Lock, obj);
        while (!TryEnter(obj))
        {
            if (!waiter.Wait(deadline)) return false;
        }
        return true;
    }

    private static int AddLocks(object obj, int count) =>
        obj == null ? throw new ArgumentNullException() : Host.AddLocks(obj, count);

    private static SynchronizationLockException NotHeld() => new();
}

/// <summary>What the thread pool's own lock waits with.</summary>
internal struct LowLevelMonitor
{
    private object _gate;

    public void Initialize() => _gate = new object();

    public void Acquire() => Monitor.Enter(_gate);

    public void Release() => Monitor.Exit(_gate);

    public void Wait() => Monitor.Wait(_gate);

    public void Signal_Release()
    {
        Monitor.Pulse(_gate);
        Release();
    }

    public void Dispose() => _gate = null;
}
