namespace System.Threading;

/// <summary>With one thread, a lock is only a count of entries.</summary>
public static class Monitor
{
    public static void Enter(object obj) => AddLocks(obj, 1);

    public static void Enter(object obj, ref bool lockTaken)
    {
        if (lockTaken) throw new ArgumentException("Argument must be initialized to false", nameof(lockTaken));
        Enter(obj);
        lockTaken = true;
    }

    public static void Exit(object obj)
    {
        if (AddLocks(obj, -1) < 0) throw new SynchronizationLockException();
    }

    public static bool IsEntered(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj);
        return AddLocks(obj, 0) > 0;
    }

    public static bool TryEnter(object obj) => AddLocks(obj, 1) > 0;

    public static bool TryEnter(object obj, int millisecondsTimeout)
    {
        ArgumentNullException.ThrowIfNull(obj, null);
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, null);
        return TryEnter(obj);
    }

    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj, Timeout.ToMilliseconds(timeout));

    public static void TryEnter(object obj, ref bool lockTaken) => Enter(obj, ref lockTaken);

    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken)
    {
        if (!lockTaken && obj != null)
            ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, null);
        Enter(obj, ref lockTaken);
    }

    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) =>
        TryEnter(obj, Timeout.ToMilliseconds(timeout), ref lockTaken);

    /// <summary>There is never a waiting thread to wake.</summary>
    public static void Pulse(object obj)
    {
        if (!IsEntered(obj)) throw new SynchronizationLockException();
    }

    public static void PulseAll(object obj) => Pulse(obj);

    private static int AddLocks(object obj, int count) =>
        obj == null ? throw new ArgumentNullException() : Host.AddLocks(obj, count);
}
