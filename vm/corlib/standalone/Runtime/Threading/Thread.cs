using System.Globalization;

namespace System.Threading;

/// <summary>What a program can ask of the main thread and of the finalizer's.</summary>
public sealed class Thread
{
    [ThreadStatic] private static Thread t_current;

    private Thread() { }

    public static Thread CurrentThread => t_current ??= new Thread();

    public int ManagedThreadId { get; } = Scheduler.ManagedId;

    public string Name { get; set; }
    public bool IsAlive => true;
    public bool IsBackground => ManagedThreadId == Scheduler.FinalizerId;
    public bool IsThreadPoolThread => false;
    public CultureInfo CurrentCulture { get => CultureInfo.CurrentCulture; set => CultureInfo.CurrentCulture = value; }

    public CultureInfo CurrentUICulture
    {
        get => CultureInfo.CurrentUICulture;
        set => CultureInfo.CurrentUICulture = value;
    }

    public static int GetCurrentProcessorId() => 0;

    public static void MemoryBarrier() { }

    public static void SpinWait(int iterations) => Scheduler.GiveWay();

    public static bool Yield()
    {
        Scheduler.GiveWay();
        return false;
    }

    public static void Sleep(int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite);
        if (millisecondsTimeout == Timeout.Infinite) Host.Unsupported("sleeping until another thread interrupts");

        Scheduler.SleepFor(millisecondsTimeout);
    }

    public static void Sleep(TimeSpan timeout) => Sleep(Timeout.ToMilliseconds(timeout));
}

public static class Timeout
{
    public const int Infinite = -1;

    public static readonly TimeSpan InfiniteTimeSpan = new(Infinite * TimeSpan.TicksPerMillisecond);

    internal static int ToMilliseconds(TimeSpan timeout)
    {
        long milliseconds = timeout.Ticks / TimeSpan.TicksPerMillisecond;
        ArgumentOutOfRangeException.ThrowIfLessThan(milliseconds, Infinite, nameof(timeout));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(milliseconds, int.MaxValue, nameof(timeout));
        return (int)milliseconds;
    }
}

public enum LazyThreadSafetyMode { None, PublicationOnly, ExecutionAndPublication }
