namespace System.Threading;

public static partial class Monitor
{
    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj, Timeout.ToMilliseconds(timeout));

    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) =>
        TryEnter(obj, Timeout.ToMilliseconds(timeout), ref lockTaken);

    /// <summary>There is no <c>Wait</c>, and so never a thread to wake.</summary>
    public static void Pulse(object obj)
    {
        if (!IsEntered(obj)) throw new SynchronizationLockException();
    }

    public static void PulseAll(object obj) => Pulse(obj);
}
