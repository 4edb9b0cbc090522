namespace System.Runtime.ExceptionServices;

public sealed class ExceptionDispatchInfo
{
    private readonly string _trace;

    private ExceptionDispatchInfo(Exception source)
    {
        SourceException = source;
        _trace = source.RecordedTrace;
    }

    public Exception SourceException { get; }

    public static ExceptionDispatchInfo Capture(Exception source)
    {
        ArgumentNullException.ThrowIfNull(source);
        return new ExceptionDispatchInfo(source);
    }

    public static void Throw(Exception source) => Capture(source).Throw();

    public void Throw()
    {
        SourceException.ContinueTrace(_trace);
        throw SourceException;
    }
}
