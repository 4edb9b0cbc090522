namespace System.Threading;

public sealed class Lock
{
    private int _entries;

    /// <summary>No thread ever waits, but the reference makes the object unpinnable, as on .NET.</summary>
    private readonly object _waiters;

    public bool IsHeldByCurrentThread => _entries > 0;

    public void Enter() => _entries++;

    public bool TryEnter() => ++_entries > 0;

    public bool TryEnter(int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite);
        return TryEnter();
    }

    public bool TryEnter(TimeSpan timeout) => TryEnter(Timeout.ToMilliseconds(timeout));

    public void Exit()
    {
        if (_entries == 0) throw new SynchronizationLockException("The calling thread does not hold the lock.");
        _entries--;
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

        public void Dispose() => Interlocked.Exchange(ref _held, null)?.Exit();
    }
}
