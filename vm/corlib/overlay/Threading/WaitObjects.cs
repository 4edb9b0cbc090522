using System.Collections.Generic;

namespace System.Threading;

/// <summary>What the handle of an event, a semaphore or a mutex stands for.</summary>
internal abstract class WaitObject
{
    private static readonly Dictionary<nint, WaitObject> s_open = [];
    private static nint s_latestHandle;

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
    public static int Wait(ReadOnlySpan<nint> handles, bool needsAll, int millisecondsTimeout)
    {
        var objects = new WaitObject[handles.Length];
        for (int i = 0; i < objects.Length; i++)
        {
            objects[i] = Of<WaitObject>(handles[i]);
            if (needsAll && handles[..i].Contains(handles[i])) throw new DuplicateWaitObjectException();
        }
        var waiter = new HandlesWaiter(objects, needsAll);
        if (!waiter.TryTake()) waiter.Wait(Scheduler.DeadlineAfter(millisecondsTimeout));
        return waiter.Taken;
    }

    /// <summary>Frees the mutexes of the thread that is ending.</summary>
    public static void AbandonMutexes()
    {
        foreach (WaitObject open in s_open.Values) (open as MutexObject)?.AbandonIfOwned();
    }

    /// <summary>False if it cannot be signalled now.</summary>
    public abstract bool Signal();

    protected abstract bool IsAvailableTo(int thread);

    protected abstract void GiveTo(int thread);

    /// <summary>What a wait that takes it now adds to its index.</summary>
    protected virtual int Condition => 0;

    /// <summary>Hands it to those that wait, before whoever signalled it can do so again.</summary>
    protected static void ServeWaiters()
    {
        for (Waiter waiter = Waiter.First; waiter != null; waiter = waiter.Next)
        {
            if (waiter is HandlesWaiter forHandles && forHandles.TryTake()) waiter.Wake();
        }
    }

    private sealed class HandlesWaiter(WaitObject[] objects, bool needsAll) : Waiter(WaitReason.Handles, null)
    {
        public int Taken { get; private set; } = WaitHandle.WaitTimeout;

        public bool TryTake() => needsAll ? TryTakeAll() : TryTakeAny();

        private bool TryTakeAny()
        {
            for (int i = 0; i < objects.Length; i++)
            {
                if (!objects[i].IsAvailableTo(Thread)) continue;
                Taken = objects[i].Condition + i;
                objects[i].GiveTo(Thread);
                return true;
            }
            return false;
        }

        private bool TryTakeAll()
        {
            foreach (WaitObject wanted in objects)
            {
                if (!wanted.IsAvailableTo(Thread)) return false;
            }
            Taken = 0;
            foreach (WaitObject wanted in objects)
            {
                Taken |= wanted.Condition;
                wanted.GiveTo(Thread);
            }
            return true;
        }
    }
}

internal sealed class EventObject(bool isSet, bool staysSet) : WaitObject
{
    public void Reset() => isSet = false;

    public override bool Signal()
    {
        isSet = true;
        ServeWaiters();
        return true;
    }

    protected override bool IsAvailableTo(int thread) => isSet;

    protected override void GiveTo(int thread) => isSet = staysSet;
}

internal sealed class SemaphoreObject(int count, int most) : WaitObject
{
    public bool Release(int added, out int before)
    {
        before = count;
        if (added > most - count) return false;
        count += added;
        ServeWaiters();
        return true;
    }

    public override bool Signal() => Release(1, out _);

    protected override bool IsAvailableTo(int thread) => count > 0;

    protected override void GiveTo(int thread) => count--;
}

internal sealed class MutexObject : WaitObject
{
    private const int Abandoned = 0x80;

    private int _owner;
    private int _count;
    private bool _isAbandoned;

    public static bool HasBeenTaken { get; private set; }

    protected override int Condition => _isAbandoned ? Abandoned : 0;

    public MutexObject(bool isOwned)
    {
        if (isOwned) GiveTo(Scheduler.Current());
    }

    public override bool Signal()
    {
        if (_count == 0 || _owner != Scheduler.Current()) return false;
        if (--_count == 0) ServeWaiters();
        return true;
    }

    public void AbandonIfOwned()
    {
        if (_count == 0 || _owner != Scheduler.Current()) return;
        _count = 0;
        _isAbandoned = true;
        ServeWaiters();
    }

    protected override bool IsAvailableTo(int thread) => _count == 0 || _owner == thread;

    protected override void GiveTo(int thread)
    {
        _owner = thread;
        _count++;
        _isAbandoned = false;
        HasBeenTaken = true;
    }
}
