using System.Runtime.CompilerServices;

namespace System.Threading;

/// <summary>
/// The virtual machine's threads. One is switched out in the runtime's C# only where that waits or yields, and for the
/// finalizer's thread, which can come in after any allocation or native. This class, <c>Monitor</c>, <c>Lock</c> and
/// <c>Interlocked</c> are the exceptions: their methods can be left on entry and in loops, as a program's can.
/// </summary>
internal static partial class Scheduler
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    public const long Never = -1;
    public const long AtOnce = 0;
    public const long NanosecondsPerMillisecond = 1_000_000;

    public const int MainId = 1;
    public const int FinalizerId = 2;

    [ThreadStatic] private static int t_idAboveMain;

    /// <summary>The running thread's <c>ManagedThreadId</c>.</summary>
    public static int ManagedId
    {
        get => MainId + t_idAboveMain;
        set => t_idAboveMain = value - MainId;
    }

    /// <summary>The virtual time in nanoseconds, which is what a deadline is.</summary>
    [MethodImpl(Vm)] public static extern long Now();
    [MethodImpl(Vm)] public static extern Wakening Sleep(long deadline);
    /// <summary>Lets every thread that is ready run first.</summary>
    [MethodImpl(Vm)] public static extern void GiveWay();
    /// <summary>Enters the object's lock so many times.</summary>
    [MethodImpl(Vm)] public static extern Wakening EnterLock(object gate, int count, long deadline, bool interruptible);
    /// <summary>False if the thread does not hold it.</summary>
    [MethodImpl(Vm)] public static extern bool ExitLock(object gate);
    /// <summary>How often the thread has entered it, or -1 if another holds it.</summary>
    [MethodImpl(Vm)] public static extern int LockCount(object gate);
    /// <summary>Returns when there is something to finalize.</summary>
    [MethodImpl(Vm)] public static extern void AwaitCollection();
    [MethodImpl(Vm)] public static extern void AwaitFinalizers();

    public static long DeadlineAfter(int milliseconds) => milliseconds switch
    {
        Timeout.Infinite => Never,
        0 => AtOnce,
        _ => Now() + milliseconds * NanosecondsPerMillisecond,
    };

    /// <summary>False if the time ran out.</summary>
    public static bool IsServed(Wakening wakening)
    {
        if (wakening == Wakening.Interrupted) ThrowInterrupted();
        return wakening == Wakening.Served;
    }

    public static bool TryLock(object gate, long deadline) =>
        IsServed(EnterLock(gate ?? throw new ArgumentNullException(), 1, deadline, deadline != AtOnce));

    public static void SleepFor(int milliseconds)
    {
        IsServed(Sleep(DeadlineAfter(milliseconds)));
        if (milliseconds == 0) GiveWay();
    }

    static partial void ThrowInterrupted();
}

/// <summary>Why a wait has ended.</summary>
internal enum Wakening { Served, TimedOut, Interrupted }
