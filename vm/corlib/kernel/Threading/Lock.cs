namespace System.Threading;

public sealed class Lock
{
    /// <summary>The lock of this object itself is another one, which <c>Monitor</c> can take.</summary>
    private readonly object _gate = new();

    public Lock() { }

    internal Lock(bool useTrivialWaits) { }

    public bool IsHeldByCurrentThread => Scheduler.LockCount(_gate) > 0;

    public void Enter() => Scheduler.TryLock(_gate, Scheduler.Never);

    public bool TryEnter() => Scheduler.TryLock(_gate, Scheduler.AtOnce);

    public bool TryEnter(int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite);
        return Scheduler.TryLock(_gate, Scheduler.DeadlineAfter(millisecondsTimeout));
    }

    public bool TryEnter(TimeSpan timeout)
    {
        long milliseconds = timeout.Ticks / TimeSpan.TicksPerMillisecond;
        ArgumentOutOfRangeException.ThrowIfLessThan(milliseconds, Timeout.Infinite, nameof(timeout));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(milliseconds, int.MaxValue, nameof(timeout));
        return TryEnter((int)milliseconds);
    }

    public void Exit()
    {
        if (!Scheduler.ExitLock(_gate))
            throw new SynchronizationLockException("The calling thread does not hold the lock.");
    }

    public Scope EnterScope()
    {
        Enter();
        return new Scope(this);
    }

    public ref struct Scope
    {
        private Lock _held;

        internal Scope(Lock held) => _held = held;

        public void Dispose()
        {
            Lock held = _held;
            _held = null;
            held?.Exit();
        }
    }
}
