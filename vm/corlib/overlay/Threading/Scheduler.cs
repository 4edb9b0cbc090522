using System.Runtime.CompilerServices;

namespace System.Threading;

/// <summary>A thread is named here by the machine's own id for it, which a later thread may get.</summary>
internal static partial class Scheduler
{
    [MethodImpl(Vm)] public static extern int Current();
    /// <summary>
    /// Takes a function of the argument. The thread is ready, in the background. Zero if there is no room for it.
    /// </summary>
    [MethodImpl(Vm)] public static extern int Start(nint body, object argument, int stackSize, int managedId);
    [MethodImpl(Vm)] public static extern void Rename(int thread, string name);
    [MethodImpl(Vm)] public static extern void SetBackground(int thread, bool isBackground);
    [MethodImpl(Vm)] public static extern bool IsWaiting(int thread);
    /// <summary>Ends the thread's wait, or else its next.</summary>
    [MethodImpl(Vm)] public static extern void Interrupt(int thread);
    /// <summary>The thread must not have ended.</summary>
    [MethodImpl(Vm)] public static extern Wakening AwaitEnd(int thread, long deadline);
    [MethodImpl(Vm)] public static extern void AwaitForegroundThreads();
    /// <summary>Gives up the lock, and does not take it again.</summary>
    [MethodImpl(Vm)] public static extern Wakening AwaitPulse(object gate, long deadline, bool interruptible);
    [MethodImpl(Vm)] public static extern void Pulse(object gate, bool all);
    /// <summary>A signal that came earlier does not count.</summary>
    [MethodImpl(Vm)] public static extern Wakening AwaitSignal(object subject, long deadline, bool interruptible);
    [MethodImpl(Vm)] public static extern void Signal(object subject);
    /// <summary>For the race detector.</summary>
    [MethodImpl(Vm)] public static extern void PassBarrier();
    /// <summary>How often a thread has had to wait for a lock.</summary>
    [MethodImpl(Vm)] public static extern long Contentions();

    /// <summary>It is in this class so that the thread can be switched out in what it calls.</summary>
    public static void RunThread(ThreadPatch thread)
    {
        thread.Begin();
        thread.StartCallback();
        thread.End();
    }

    public static void ThrowIfInterrupted() => IsServed(Sleep(AtOnce));

    static partial void ThrowInterrupted() => throw new ThreadInterruptedException();
}
