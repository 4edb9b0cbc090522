using System.Runtime.CompilerServices;

namespace System.Threading;

/// <summary>
/// The virtual machine's threads, by their ids. One runs until it parks or gives way. Apart from that, only the
/// finalizer's thread can come between two of its steps, and only where it allocates.
/// </summary>
internal static class Scheduler
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    public const long Never = -1;
    public const long NanosecondsPerMillisecond = 1_000_000;

    [MethodImpl(Vm)] public static extern int Current();
    /// <summary>
    /// Takes a function with no parameters and no result. Zero if there is no room for another thread.
    /// </summary>
    [MethodImpl(Vm)] public static extern int Spawn(nint body);
    /// <summary>
    /// Stops until that virtual time, or until the thread is unparked, which it may have been already.
    /// </summary>
    [MethodImpl(Vm)] public static extern void Park(long until);
    [MethodImpl(Vm)] public static extern void Unpark(int thread);
    /// <summary>Lets every thread that is ready run first.</summary>
    [MethodImpl(Vm)] public static extern void GiveWay();
    /// <summary>Lets that thread run first, if it is ready, and no other.</summary>
    [MethodImpl(Vm)] public static extern void GiveWayTo(int thread);
    /// <summary>The virtual time, in nanoseconds.</summary>
    [MethodImpl(Vm)] public static extern long Now();
    /// <summary>While it is, a collection does not call <c>RunFinalizers</c>.</summary>
    [MethodImpl(Vm)] public static extern void SetFinalizerAwake(bool isAwake);

    public static long DeadlineAfter(int milliseconds) =>
        milliseconds == Timeout.Infinite ? Never : Now() + milliseconds * NanosecondsPerMillisecond;

    public static bool HasPassed(long deadline) => deadline != Never && Now() >= deadline;

    public static int SpawnOrThrow(nint body) => Spawn(body) is not 0 and var thread
        ? thread
        : throw new OutOfMemoryException("There is no room for the stack of another thread.");
}

internal enum WaitReason { Lock, Pulse, Handles, End }

/// <summary>
/// A thread that waits for something. It is made before the thread looks whether it must wait, so that nothing is
/// allocated between the look and the wait.
/// </summary>
internal class Waiter(WaitReason reason, object subject)
{
    /// <summary>All that wait, oldest first.</summary>
    public static Waiter First { get; private set; }

    public Waiter Next { get; private set; }

    public int Thread { get; } = Scheduler.Current();

    private bool _isWoken;

    public bool Awaits(WaitReason wanted, object wantedSubject) => reason == wanted && subject == wantedSubject;

    public static void WakeOne(WaitReason reason, object subject)
    {
        Waiter waiter = First;
        while (waiter != null && !waiter.Awaits(reason, subject)) waiter = waiter.Next;
        waiter?.Wake();
    }

    public static void WakeAll(WaitReason reason, object subject)
    {
        for (Waiter waiter = First; waiter != null; waiter = waiter.Next)
        {
            if (waiter.Awaits(reason, subject)) waiter.Wake();
        }
    }

    /// <summary>False if the deadline came first.</summary>
    public bool Wait(long deadline)
    {
        _isWoken = false;
        Join();
        while (!_isWoken && !Scheduler.HasPassed(deadline)) Scheduler.Park(deadline);
        if (!_isWoken) Leave();
        return _isWoken;
    }

    /// <summary>It keeps its <see cref="Next"/>, so that a walk through the list can go on.</summary>
    public void Wake()
    {
        _isWoken = true;
        Leave();
        Scheduler.Unpark(Thread);
    }

    private void Join()
    {
        Next = null;
        Waiter last = First;
        while (last?.Next != null) last = last.Next;
        if (last == null) First = this;
        else last.Next = this;
    }

    private void Leave()
    {
        if (First == this) First = Next;
        for (Waiter before = First; before != null; before = before.Next)
        {
            if (before.Next == this) before.Next = Next;
        }
    }
}
