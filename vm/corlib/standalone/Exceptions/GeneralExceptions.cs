namespace System;

public class SystemException : Exception
{
    public SystemException() : this("System error.", null) { }
    public SystemException(string message) : this(message, null) { }
    public SystemException(string message, Exception innerException)
        : base(message, innerException) => SetCode(0x80131501);
}

public class ApplicationException : Exception
{
    public ApplicationException() : this("Error in the application.", null) { }
    public ApplicationException(string message) : this(message, null) { }
    public ApplicationException(string message, Exception innerException)
        : base(message, innerException) => SetCode(0x80131600);
}

public class InvalidOperationException : SystemException
{
    public InvalidOperationException() : this(null, null) { }
    public InvalidOperationException(string message) : this(message, null) { }
    public InvalidOperationException(string message, Exception innerException)
        : base(message ?? "Operation is not valid due to the current state of the object.", innerException)
        => SetCode(0x80131509);
}

public class NotImplementedException : SystemException
{
    public NotImplementedException() : this(null, null) { }
    public NotImplementedException(string message) : this(message, null) { }
    public NotImplementedException(string message, Exception innerException)
        : base(message ?? "The method or operation is not implemented.", innerException) => SetCode(0x80004001);
}

public class NotSupportedException : SystemException
{
    public NotSupportedException() : this(null, null) { }
    public NotSupportedException(string message) : this(message, null) { }
    public NotSupportedException(string message, Exception innerException)
        : base(message ?? "Specified method is not supported.", innerException) => SetCode(0x80131515);
}

public class PlatformNotSupportedException : NotSupportedException
{
    public PlatformNotSupportedException() : this(null, null) { }
    public PlatformNotSupportedException(string message) : this(message, null) { }
    public PlatformNotSupportedException(string message, Exception innerException)
        : base(message ?? "Operation is not supported on this platform.", innerException) => SetCode(0x80131539);
}

public class FormatException : SystemException
{
    public FormatException() : this(null, null) { }
    public FormatException(string message) : this(message, null) { }

    public FormatException(string message, Exception innerException)
        : base(message ?? "One of the identified items was in an invalid format.", innerException) =>
        SetCode(0x80131537);
}

public class TimeoutException : SystemException
{
    public TimeoutException() : this(null, null) { }
    public TimeoutException(string message) : this(message, null) { }
    public TimeoutException(string message, Exception innerException)
        : base(message ?? "The operation has timed out.", innerException) => SetCode(0x80131505);
}

public class OperationCanceledException : SystemException
{
    public OperationCanceledException() : this(null, null) { }
    public OperationCanceledException(string message) : this(message, null) { }
    public OperationCanceledException(string message, Exception innerException)
        : base(message ?? "The operation was canceled.", innerException) => SetCode(0x8013153B);
}

public class UnauthorizedAccessException : SystemException
{
    public UnauthorizedAccessException() : this(null, null) { }
    public UnauthorizedAccessException(string message) : this(message, null) { }
    public UnauthorizedAccessException(string message, Exception innerException)
        : base(message ?? "Attempted to perform an unauthorized operation.", innerException) => SetCode(0x80070005);
}

public class RankException : SystemException
{
    public RankException() : this(null, null) { }
    public RankException(string message) : this(message, null) { }
    public RankException(string message, Exception innerException)
        : base(message ?? "Attempted to operate on an array with the incorrect number of dimensions.", innerException)
        => SetCode(0x80131517);
}

public sealed class MulticastNotSupportedException : SystemException
{
    public MulticastNotSupportedException() : this(null, null) { }
    public MulticastNotSupportedException(string message) : this(message, null) { }
    public MulticastNotSupportedException(string message, Exception innerException)
        : base(message ?? "Attempted to add multiple callbacks to a delegate that does not support multicast.",
            innerException) => SetCode(0x80131514);
}
