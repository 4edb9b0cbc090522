using System.Runtime.CompilerServices;

namespace System;

public class ArgumentException : SystemException
{
    private readonly string _paramName;

    public ArgumentException() : this(null, null, null) { }
    public ArgumentException(string message) : this(message, null, null) { }
    public ArgumentException(string message, string paramName) : this(message, paramName, null) { }
    public ArgumentException(string message, Exception innerException) : this(message, null, innerException) { }

    public ArgumentException(string message, string paramName, Exception innerException)
        : base(message ?? "Value does not fall within the expected range.", innerException)
    {
        _paramName = paramName;
        SetCode(0x80070057);
    }

    public virtual string ParamName => _paramName;

    public override string Message =>
        string.IsNullOrEmpty(_paramName) ? base.Message : base.Message + " (Parameter '" + _paramName + "')";

    public static void ThrowIfNullOrEmpty(
        string argument, [CallerArgumentExpression(nameof(argument))] string paramName = null)
    {
        ArgumentNullException.ThrowIfNull(argument, paramName);
        if (argument.Length == 0) throw new ArgumentException("The value cannot be an empty string.", paramName);
    }

    public static void ThrowIfNullOrWhiteSpace(
        string argument, [CallerArgumentExpression(nameof(argument))] string paramName = null)
    {
        ArgumentNullException.ThrowIfNull(argument, paramName);
        if (string.IsNullOrWhiteSpace(argument))
            throw new ArgumentException(
                "The value cannot be an empty string or composed entirely of whitespace.", paramName);
    }
}

public class ArgumentNullException : ArgumentException
{
    public ArgumentNullException() : this(null, null, null) { }
    public ArgumentNullException(string paramName) : this(null, paramName, null) { }
    public ArgumentNullException(string paramName, string message) : this(message, paramName, null) { }
    public ArgumentNullException(string message, Exception innerException) : this(message, null, innerException) { }

    private ArgumentNullException(string message, string paramName, Exception innerException)
        : base(message ?? "Value cannot be null.", paramName, innerException) => SetCode(0x80004003);

    public static void ThrowIfNull(
        object argument, [CallerArgumentExpression(nameof(argument))] string paramName = null)
    {
        if (argument == null) Throw(paramName);
    }

    public static unsafe void ThrowIfNull(
        void* argument, [CallerArgumentExpression(nameof(argument))] string paramName = null)
    {
        if (argument == null) Throw(paramName);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Throw(string paramName) => throw new ArgumentNullException(paramName);
}
