namespace System.Runtime;

public sealed class AmbiguousImplementationException : Exception
{
    public AmbiguousImplementationException() : this(null, null) { }
    public AmbiguousImplementationException(string message) : this(message, null) { }
    public AmbiguousImplementationException(string message, Exception innerException)
        : base(message ?? "Ambiguous implementation found.", innerException) => SetCode(0x8013106A);
}
