using System.Collections.Generic;

namespace System.Threading;

/// <summary>What the handle of an event, a semaphore or a mutex stands for.</summary>
internal abstract class WaitObject
{
    private static readonly Dictionary<nint, WaitObject> s_open = [];
    private static nint s_latestHandle;

    /// <summary>Those that wait for it, oldest first.</summary>
    private readonly LinkedWaiters _waiters = new();
    /// <summary>Each signal changes it and each wait reads it, which orders them for the race detector.</summary>
    private int _signals;

    public static T Of<T>(nint handle) where T : WaitObject => s_open.GetValueOrDefault(handle) as T
        ?? throw new InvalidOperationException("The handle is invalid.");

    public static bool Close(nint handle) => s_open.Remove(handle);

    public nint Open(string name)
    {
        if (!string.IsNullOrEmpty(name)) Host.Unsupported("a wait handle that other processes can name");
        s_open.EnsureCapacity(s_open.Count + 1);
        s_open[++s_latestHandle] = this;
        return s_latestHandle;
    }

    /// <summary>Gives the index of the one that was taken, or <see cref="WaitHandle.WaitTimeout"/>.</summary>
    public static int Wait(ReadOnlySpan<nint> handles, bool needsAll, int millisecondsTimeout, bool interruptible)
    {
        var objects = new WaitObject[handles.Length];
        for (int i = 0; i < objects.Length; i++)
        {
            objects[i] = Of<WaitObject>(handles[i]);
            if (needsAll && handles[..i].Contains(handles[i])) throw new DuplicateWaitObjectException();
        }
        if (interruptible) Scheduler.ThrowIfInterrupted();
        long deadline = Scheduler.DeadlineAfter(millisecondsTimeout);
        return objects is [MutexObject mutex]
            ? mutex.Take(deadline, interruptible)
            : new Waiter(objects, needsAll).Wait(deadline, interruptible);
    }

    /// <summary>False if it cannot be signalled now.</summary>
    public abstract bool Signal();

    protected abstract bool IsAvailable { get; }

    /// <summary>Whether another thread can take it for one that waits.</summary>
    protected virtual bool CanBeHandedOver => true;

    /// <summary>Gives what the wait adds to its index.</summary>
    protected abstract int Take();

    /// <summary>Hands it to those that wait, before whoever signalled it can do so again.</summary>
    protected void ServeWaiters()
    {
        Interlocked.Increment(ref _signals);
        Link link = _waiters.First;
        while (link != null && IsAvailable)
        {
            Link next = link.Next;
            link.Waiter.Serve();
            link = next;
        }
    }

    private sealed class Link(Waiter waiter)
    {
        public readonly Waiter Waiter = waiter;
        public Link Previous, Next;
    }

    private sealed class LinkedWaiters
    {
        public Link First;
        private Link _last;

        public void Add(Link link)
        {
            link.Previous = _last;
            link.Next = null;
            (_last == null ? ref First : ref _last.Next) = link;
            _last = link;
        }

        /// <summary>The link keeps its <c>Next</c>, so that a walk can go on.</summary>
        public void Remove(Link link)
        {
            (link.Previous == null ? ref First : ref link.Previous.Next) = link.Next;
            (link.Next == null ? ref _last : ref link.Next.Previous) = link.Previous;
        }
    }

    private sealed class Waiter(WaitObject[] objects, bool needsAll)
    {
        private readonly Link[] _links = new Link[objects.Length];
        private int _taken = WaitHandle.WaitTimeout;
        private bool _isQueued;

        private bool HasTaken => _taken != WaitHandle.WaitTimeout;

        public int Wait(long deadline, bool interruptible)
        {
            // A finalizer can signal at any allocation, so none lies between the look and the wait.
            for (int i = 0; i < _links.Length; i++) _links[i] = new Link(this);
            Wakening wakening = Wakening.Served;
            while (!HasTaken && wakening == Wakening.Served && !TryTake())
            {
                for (int i = 0; i < _links.Length; i++) objects[i]._waiters.Add(_links[i]);
                _isQueued = true;
                wakening = Scheduler.AwaitSignal(this, deadline, interruptible);
                LeaveQueues();
            }
            if (!HasTaken) Scheduler.IsServed(wakening);
            else if (wakening == Wakening.Interrupted) Scheduler.Interrupt(Scheduler.Current());
            for (int i = 0; HasTaken && i < objects.Length; i++) Volatile.Read(ref objects[i]._signals);
            return _taken;
        }

        /// <summary>For the thread that signals. Where it cannot act for this one, that looks for itself.</summary>
        public void Serve()
        {
            bool canAct = true;
            foreach (WaitObject wanted in objects) canAct &= wanted.CanBeHandedOver;
            if (!_isQueued || (canAct && !TryTake())) return;
            LeaveQueues();
            Scheduler.Signal(this);
        }

        private void LeaveQueues()
        {
            for (int i = 0; _isQueued && i < _links.Length; i++) objects[i]._waiters.Remove(_links[i]);
            _isQueued = false;
        }

        private bool TryTake() => needsAll ? TryTakeAll() : TryTakeAny();

        private bool TryTakeAny()
        {
            for (int i = 0; i < objects.Length && !HasTaken; i++)
            {
                if (objects[i].IsAvailable) _taken = objects[i].Take() + i;
            }
            return HasTaken;
        }

        private bool TryTakeAll()
        {
            foreach (WaitObject wanted in objects)
            {
                if (!wanted.IsAvailable) return false;
            }
            _taken = 0;
            foreach (WaitObject wanted in objects) _taken |= wanted.Take();
            return true;
        }
    }
}

internal sealed class EventObject(bool isSet, bool staysSet) : WaitObject
{
    protected override bool IsAvailable => isSet;

    public void Reset() => isSet = false;

    public override bool Signal()
    {
        isSet = true;
        ServeWaiters();
        return true;
    }

    protected override int Take()
    {
        isSet = staysSet;
        return 0;
    }
}

internal sealed class SemaphoreObject(int count, int most) : WaitObject
{
    protected override bool IsAvailable => count > 0;

    public bool Release(int added, out int before)
    {
        before = count;
        if (added > most - count) return false;
        count += added;
        ServeWaiters();
        return true;
    }

    public override bool Signal() => Release(1, out _);

    protected override int Take()
    {
        count--;
        return 0;
    }
}

/// <summary>It is its own object's lock, so that a deadlock can name its owner.</summary>
internal sealed class MutexObject : WaitObject
{
    private const int Abandoned = 0x80;

    [ThreadStatic] private static HashSet<MutexObject> t_held;

    private bool _isAbandoned;

    public MutexObject(bool isOwned)
    {
        if (isOwned) Take();
    }

    protected override bool IsAvailable => Scheduler.LockCount(this) >= 0;

    protected override bool CanBeHandedOver => false;

    /// <summary>Frees the mutexes of the thread that is ending.</summary>
    public static void AbandonAll()
    {
        if (t_held == null) return;
        foreach (MutexObject mutex in t_held)
        {
            mutex._isAbandoned = true;
            while (Scheduler.ExitLock(mutex)) { }
            mutex.ServeWaiters();
        }
    }

    public override bool Signal()
    {
        if (!Scheduler.ExitLock(this)) return false;
        if (Scheduler.LockCount(this) > 0) return true;
        t_held.Remove(this);
        ServeWaiters();
        return true;
    }

    public int Take(long deadline, bool interruptible)
    {
        if (!Scheduler.IsServed(Scheduler.EnterLock(this, 1, deadline, interruptible))) return WaitHandle.WaitTimeout;
        int condition = _isAbandoned ? Abandoned : 0;
        _isAbandoned = false;
        (t_held ??= []).Add(this);
        return condition;
    }

    protected override int Take() => Take(Scheduler.Never, false);
}
