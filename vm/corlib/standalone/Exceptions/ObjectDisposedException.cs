using System.Runtime.CompilerServices;

namespace System;

public class ObjectDisposedException : InvalidOperationException
{
    private readonly string _objectName;

    public ObjectDisposedException(string objectName) : this(objectName, null, null) { }
    public ObjectDisposedException(string objectName, string message) : this(objectName, message, null) { }
    public ObjectDisposedException(string message, Exception innerException) : this(null, message, innerException) { }

    private ObjectDisposedException(string objectName, string message, Exception innerException)
        : base(message ?? "Cannot access a disposed object.", innerException)
    {
        _objectName = objectName;
        SetCode(0x80131622);
    }

    public string ObjectName => _objectName ?? "";

    public override string Message =>
        ObjectName.Length == 0 ? base.Message : base.Message + "\nObject name: '" + ObjectName + "'.";

    public static void ThrowIf(bool condition, object instance)
    {
        if (condition) Throw(instance?.GetType());
    }

    public static void ThrowIf(bool condition, Type type)
    {
        if (condition) Throw(type);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Throw(Type type) => throw new ObjectDisposedException(type?.FullName);
}
