namespace System;

public class AppDomainUnloadedException : SystemException
{
    public AppDomainUnloadedException() : this(null, null) { }
    public AppDomainUnloadedException(string message) : this(message, null) { }
    public AppDomainUnloadedException(string message, Exception innerException)
        : base(message ?? "Attempted to access an unloaded AppDomain.", innerException) => SetCode(0x80131014);
}

public class CannotUnloadAppDomainException : SystemException
{
    public CannotUnloadAppDomainException() : this(null, null) { }
    public CannotUnloadAppDomainException(string message) : this(message, null) { }
    public CannotUnloadAppDomainException(string message, Exception innerException)
        : base(message ?? "Attempt to unload the AppDomain failed.", innerException) => SetCode(0x80131015);
}

public class ContextMarshalException : SystemException
{
    public ContextMarshalException() : this("Attempted to marshal an object across a context boundary.", null) { }
    public ContextMarshalException(string message) : this(message, null) { }
    public ContextMarshalException(string message, Exception innerException)
        : base(message, innerException) => SetCode(0x80131504);
}

public class TypeUnloadedException : SystemException
{
    public TypeUnloadedException() : this(null, null) { }
    public TypeUnloadedException(string message) : this(message, null) { }
    public TypeUnloadedException(string message, Exception innerException)
        : base(message ?? "Type had been unloaded.", innerException) => SetCode(0x80131013);
}
