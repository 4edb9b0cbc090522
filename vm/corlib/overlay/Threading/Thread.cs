namespace System.Threading;

internal unsafe class ThreadPatch() : Thread(default(ThreadStart))
{
    /// <summary>How many threads have been constructed.</summary>
    private static int s_count;

    /// <summary>The scheduler's id for it. Zero until it is started.</summary>
    private int _id;
    private bool _isBackground;
    private bool _isInterruptedEarly;

    public static int OptimalMaxSpinWaitsPerSpinIteration => 1;

    /// <summary>Whoever finds that it has, comes after all that it did.</summary>
    private bool HasEnded => Volatile.Read(ref _isDead);

    public ThreadState ThreadState
    {
        get
        {
            if (HasEnded) return ThreadState.Stopped;
            ThreadState state = _isBackground ? ThreadState.Background : ThreadState.Running;
            if (_id == 0) return state | ThreadState.Unstarted;
            return Scheduler.IsWaiting(_id) ? state | ThreadState.WaitSleepJoin : state;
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
            Scheduler.SetBackground(_id, value);
        }
    }

    /// <summary>It is remembered, and changes nothing.</summary>
    public ThreadPriority Priority
    {
        set => _priority = _isDead ? throw new ThreadStateException(SR.ThreadState_Dead_Priority) : (int)value;
    }

    public void Initialize()
    {
        _managedThreadId = Scheduler.FinalizerId + ++s_count;
        _priority = (int)ThreadPriority.Normal;
    }

    /// <summary>For the main thread and the finalizer's, which nobody has constructed.</summary>
    public static Thread InitializeCurrentThread()
    {
        var thread = Intrinsics.Cast<ThreadPatch>(Host.NewObject(Intrinsics.Handle<Thread>()));
        thread._id = Scheduler.Current();
        thread._managedThreadId = Scheduler.ManagedId;
        thread._priority = (int)ThreadPriority.Normal;
        thread._isBackground = Scheduler.ManagedId != Scheduler.MainId;
        return t_currentThread = thread;
    }

    public void StartCore()
    {
        if (_id != 0) throw new ThreadStateException("Thread is running or terminated; it cannot restart.");
        var body = (nint)(delegate*<ThreadPatch, void>)&Scheduler.RunThread;
        _id = Scheduler.Start(body, this, _startHelper._maxStackSize, _managedThreadId);
        if (_id == 0) throw new OutOfMemoryException("There is no room for another thread.");
        Scheduler.SetBackground(_id, _isBackground);
        if (_name != null) Scheduler.Rename(_id, _name);
        if (_isInterruptedEarly) Scheduler.Interrupt(_id);
    }

    internal void Begin()
    {
        t_currentThread = this;
        Scheduler.ManagedId = _managedThreadId;
    }

    internal void End()
    {
        MutexObject.AbandonAll();
        Volatile.Write(ref _isDead, true);
    }

    public bool Join(int millisecondsTimeout)
    {
        if (millisecondsTimeout < Timeout.Infinite)
            throw new ArgumentOutOfRangeException(
                nameof(millisecondsTimeout), SR.ArgumentOutOfRange_NeedNonNegOrNegative1);
        if (_id == 0) throw new ThreadStateException("Thread has not been started.");
        long deadline = Scheduler.DeadlineAfter(millisecondsTimeout);
        if (!HasEnded) Scheduler.IsServed(Scheduler.AwaitEnd(_id, deadline));
        return HasEnded;
    }

    public void Interrupt()
    {
        if (_id == 0) _isInterruptedEarly = true;
        else if (!_isDead) Scheduler.Interrupt(_id);
    }

    public static void SleepInternal(int millisecondsTimeout) => Scheduler.SleepFor(millisecondsTimeout);

    /// <summary>What it waits for can happen only if another thread runs.</summary>
    public static void SpinWait(int iterations) => Scheduler.GiveWay();

    public static bool Yield()
    {
        Scheduler.GiveWay();
        return true;
    }

    public void ThreadNameChanged(string value)
    {
        if (!_isDead) Scheduler.Rename(_id, value);
    }

    public static int GetCurrentProcessorId() => 0;

    public static ulong GetCurrentOSThreadId() => (ulong)Scheduler.ManagedId;

    // The host has nothing for a thread that these would have to reach.
    public void InternalFinalize() { }
    public static void FastPollGC() { }
}
