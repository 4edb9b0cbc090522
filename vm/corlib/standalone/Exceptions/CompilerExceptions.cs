namespace System.Runtime.CompilerServices;

/// <summary>Carries a thrown object that is not an <see cref="Exception"/>.</summary>
public sealed class RuntimeWrappedException : Exception
{
    public RuntimeWrappedException(object thrownObject)
        : base("An object that does not derive from System.Exception has been wrapped in a RuntimeWrappedException.")
    {
        WrappedException = thrownObject;
        SetCode(0x8013153E);
    }

    public object WrappedException { get; }
}

public sealed class SwitchExpressionException : InvalidOperationException
{
    public SwitchExpressionException() : this(null, null) { }
    public SwitchExpressionException(string message) : this(message, null) { }
    public SwitchExpressionException(Exception innerException) : this(null, innerException) { }
    public SwitchExpressionException(object unmatchedValue) : this(null, null) => UnmatchedValue = unmatchedValue;

    public SwitchExpressionException(string message, Exception innerException)
        : base(message ?? "Non-exhaustive switch expression failed to match its input.", innerException) { }

    public object UnmatchedValue { get; }

    public override string Message =>
        UnmatchedValue == null ? base.Message : base.Message + "\nUnmatched value was " + UnmatchedValue + ".";
}
