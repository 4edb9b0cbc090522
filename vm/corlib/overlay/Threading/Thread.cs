using System.Collections.Generic;

namespace System.Threading;

internal unsafe class ThreadPatch() : Thread(default(ThreadStart))
{
    private const int MainId = 1;

    /// <summary>How many threads have been given an id, beside the main one.</summary>
    private static int s_idsGiven;
    /// <summary>Those that have been started and have not yet run, by the scheduler's ids.</summary>
    private static Dictionary<int, ThreadPatch> s_starting;
    private static int s_foregroundCount;

    [ThreadStatic] private static int t_id;

    private bool _isBackground;
    private bool _isStarted;
    /// <summary>The program does not end while this holds for any thread.</summary>
    private bool _holdsProgram;

    internal static int CurrentId => t_id != 0 ? t_id : t_id = Scheduler.Current() == MainId ? MainId : NewId();

    public static int OptimalMaxSpinWaitsPerSpinIteration => 1;

    public ThreadState ThreadState
    {
        get
        {
            if (_isDead) return ThreadState.Stopped;
            ThreadState state = _isStarted ? ThreadState.Running : ThreadState.Unstarted;
            return _isBackground ? state | ThreadState.Background : state;
        }
    }

    public bool IsBackground
    {
        get => _isDead ? throw new ThreadStateException(SR.ThreadState_Dead_State) : _isBackground;
        set
        {
            if (_isDead) throw new ThreadStateException(SR.ThreadState_Dead_State);
            _isBackground = value;
            _mayNeedResetForThreadPool |= !value;
            HoldProgram(_isStarted && !value && _managedThreadId != MainId);
        }
    }

    /// <summary>It is remembered, and changes nothing.</summary>
    public ThreadPriority Priority
    {
        set => _priority = _isDead ? throw new ThreadStateException(SR.ThreadState_Dead_Priority) : (int)value;
    }

    private static int NewId() => MainId + ++s_idsGiven;

    public void Initialize()
    {
        _managedThreadId = NewId();
        _priority = (int)ThreadPriority.Normal;
    }

    /// <summary>For the main thread and the finalizer's, which nobody has constructed.</summary>
    public static Thread InitializeCurrentThread()
    {
        var thread = Intrinsics.Cast<ThreadPatch>(Host.NewObject(Intrinsics.Handle<Thread>()));
        thread._managedThreadId = CurrentId;
        thread._priority = (int)ThreadPriority.Normal;
        thread._isStarted = true;
        thread._isBackground = CurrentId != MainId;
        return t_currentThread = thread;
    }

    public void StartCore()
    {
        if (_isStarted) throw new ThreadStateException("Thread is running or terminated; it cannot restart.");
        s_starting ??= [];
        s_starting.EnsureCapacity(s_starting.Count + 1);
        s_starting[Scheduler.SpawnOrThrow((nint)(delegate*<void>)&RunStarted)] = this;
        _isStarted = true;
        HoldProgram(!_isBackground);
    }

    private static void RunStarted()
    {
        s_starting.Remove(Scheduler.Current(), out ThreadPatch thread);
        t_currentThread = thread;
        t_id = thread._managedThreadId;
        thread.StartCallback();
        if (MutexObject.HasBeenTaken) WaitObject.AbandonMutexes();
        thread._isDead = true;
        Waiter.WakeAll(WaitReason.End, thread);
        thread.HoldProgram(false);
    }

    private void HoldProgram(bool holds)
    {
        if (holds == _holdsProgram) return;
        _holdsProgram = holds;
        s_foregroundCount += holds ? 1 : -1;
        if (s_foregroundCount == 0) Waiter.WakeAll(WaitReason.End, null);
    }

    internal static void AwaitForegroundThreads()
    {
        while (s_foregroundCount > 0)
        {
            var waiter = new Waiter(WaitReason.End, null);
            if (s_foregroundCount > 0) waiter.Wait(Scheduler.Never);
        }
    }

    public bool Join(int millisecondsTimeout)
    {
        if (millisecondsTimeout < Timeout.Infinite)
            throw new ArgumentOutOfRangeException(
                nameof(millisecondsTimeout), SR.ArgumentOutOfRange_NeedNonNegOrNegative1);
        if (!_isStarted) throw new ThreadStateException("Thread has not been started.");
        var waiter = new Waiter(WaitReason.End, this);
        return _isDead || waiter.Wait(Scheduler.DeadlineAfter(millisecondsTimeout));
    }

    public static void SleepInternal(int millisecondsTimeout)
    {
        long deadline = Scheduler.DeadlineAfter(millisecondsTimeout);
        if (millisecondsTimeout == 0) Scheduler.GiveWay();
        while (!Scheduler.HasPassed(deadline)) Scheduler.Park(deadline);
    }

    /// <summary>What it waits for can happen only if another thread runs.</summary>
    public static void SpinWait(int iterations) => Scheduler.GiveWay();

    public static bool Yield()
    {
        Scheduler.GiveWay();
        return true;
    }

    public void Interrupt() => Host.Unsupported("`Thread.Interrupt`");

    public static int GetCurrentProcessorId() => 0;

    public static ulong GetCurrentOSThreadId() => (ulong)CurrentId;

    // The host has nothing for a thread that these would have to reach.
    public void ThreadNameChanged(string value) { }
    public void InternalFinalize() { }
    public static void FastPollGC() { }
}
