using System.Globalization;

namespace System.Threading;

/// <summary>What a program can ask of its only thread.</summary>
public sealed class Thread
{
    private static Thread s_current;

    private Thread() { }

    public static Thread CurrentThread => s_current ??= new Thread();

    public int ManagedThreadId => Environment.CurrentManagedThreadId;

    public string Name { get; set; }
    public bool IsAlive => true;
    public bool IsBackground => false;
    public bool IsThreadPoolThread => false;
    public CultureInfo CurrentCulture { get => CultureInfo.CurrentCulture; set => CultureInfo.CurrentCulture = value; }

    public CultureInfo CurrentUICulture
    {
        get => CultureInfo.CurrentUICulture;
        set => CultureInfo.CurrentUICulture = value;
    }

    public static int GetCurrentProcessorId() => 0;

    public static void MemoryBarrier() { }

    public static void SpinWait(int iterations) { }

    public static bool Yield() => false;

    public static void Sleep(int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite);
        if (millisecondsTimeout == Timeout.Infinite) Host.Unsupported("sleeping until another thread interrupts");

        Host.Sleep(millisecondsTimeout);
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
