namespace System.Threading;

/// <summary>An object's header has the owner of its lock, and how often that has entered it.</summary>
public static partial class Monitor
{
    public static void Enter(object obj) => Scheduler.TryLock(obj, Scheduler.Never);

    public static void Enter(object obj, ref bool lockTaken)
    {
        if (lockTaken) throw AlreadyTaken();
        lockTaken = Scheduler.TryLock(obj, Scheduler.Never);
    }

    public static bool TryEnter(object obj) => Scheduler.TryLock(obj, Scheduler.AtOnce);

    public static bool TryEnter(object obj, int millisecondsTimeout)
    {
        ArgumentNullException.ThrowIfNull(obj, null);
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, null);
        return Scheduler.TryLock(obj, Scheduler.DeadlineAfter(millisecondsTimeout));
    }

    public static void TryEnter(object obj, ref bool lockTaken) => TryEnter(obj, 0, ref lockTaken);

    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken)
    {
        if (lockTaken) throw AlreadyTaken();
        lockTaken = TryEnter(obj, millisecondsTimeout);
    }

    public static void Exit(object obj)
    {
        if (!Scheduler.ExitLock(obj ?? throw new ArgumentNullException())) throw new SynchronizationLockException();
    }

    public static bool IsEntered(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj);
        return Scheduler.LockCount(obj) > 0;
    }

    private static ArgumentException AlreadyTaken() => new("Argument must be initialized to false", "lockTaken");
}
