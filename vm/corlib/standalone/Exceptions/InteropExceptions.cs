namespace System.Runtime.InteropServices;

public class ExternalException : SystemException
{
    public ExternalException() : this(null, null) { }
    public ExternalException(string message) : this(message, null) { }
    public ExternalException(string message, Exception innerException)
        : base(message ?? "External component has thrown an exception.", innerException) => SetCode(0x80004005);

    public ExternalException(string message, int errorCode) : this(message) => HResult = errorCode;

    public virtual int ErrorCode => HResult;

    public override string ToString() => Describe(GetType() + " (0x" + HResult.ToString("X8") + ")", null);
}

public class COMException : ExternalException
{
    public COMException() : this(null, null) { }
    public COMException(string message) : this(message, null) { }
    public COMException(string message, Exception inner)
        : base(message ?? "Error HRESULT E_FAIL has been returned from a call to a COM component.", inner) { }

    public COMException(string message, int errorCode) : this(message) => HResult = errorCode;
}

public class SEHException : ExternalException
{
    public SEHException() : this(null, null) { }
    public SEHException(string message) : this(message, null) { }
    public SEHException(string message, Exception innerException)
        : base(message ?? "External component has thrown an exception.", innerException) => SetCode(0x80004005);
}

public class MarshalDirectiveException : SystemException
{
    public MarshalDirectiveException() : this(null, null) { }
    public MarshalDirectiveException(string message) : this(message, null) { }
    public MarshalDirectiveException(string message, Exception innerException)
        : base(message ?? "Marshaling directives are invalid.", innerException) => SetCode(0x80131535);
}
