namespace System.Threading;

public class SynchronizationLockException : SystemException
{
    public SynchronizationLockException() : this(null, null) { }
    public SynchronizationLockException(string message) : this(message, null) { }

    public SynchronizationLockException(string message, Exception innerException)
        : base(
            message ?? "Object synchronization method was called from an unsynchronized block of code.", innerException)
        => SetCode(0x80131518);
}

public class LockRecursionException : Exception
{
    public LockRecursionException() : this(null, null) { }
    public LockRecursionException(string message) : this(message, null) { }
    public LockRecursionException(string message, Exception innerException)
        : base(message, innerException) { }
}
