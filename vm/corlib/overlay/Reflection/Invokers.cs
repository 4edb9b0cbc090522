namespace System.Reflection;

// On .NET these are faster than Invoke. Here they differ from it only in not wrapping exceptions.

public sealed class MethodInvoker
{
    private readonly MethodBase _method;

    private MethodInvoker(MethodBase method) => _method = method;

    public static MethodInvoker Create(MethodBase method)
    {
        ArgumentNullException.ThrowIfNull(method);
        return method is RuntimeMethodInfo or RuntimeConstructorInfo
            ? new MethodInvoker(method)
            : throw new ArgumentException(SR.Argument_MustBeRuntimeMethod, nameof(method));
    }

    public object Invoke(object obj) => Call(obj, []);
    public object Invoke(object obj, object arg1) => Call(obj, [arg1]);
    public object Invoke(object obj, object arg1, object arg2) => Call(obj, [arg1, arg2]);
    public object Invoke(object obj, object arg1, object arg2, object arg3) => Call(obj, [arg1, arg2, arg3]);

    public object Invoke(object obj, object arg1, object arg2, object arg3, object arg4) =>
        Call(obj, [arg1, arg2, arg3, arg4]);

    public object Invoke(object obj, Span<object> arguments)
    {
        object[] copy = arguments.ToArray();
        object result = Call(obj, copy);
        copy.CopyTo(arguments);
        return result;
    }

    private object Call(object target, object[] arguments) =>
        _method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null);
}

public sealed class ConstructorInvoker
{
    private readonly ConstructorInfo _constructor;

    private ConstructorInvoker(ConstructorInfo constructor) => _constructor = constructor;

    public static ConstructorInvoker Create(ConstructorInfo constructor)
    {
        ArgumentNullException.ThrowIfNull(constructor);
        return constructor is RuntimeConstructorInfo
            ? new ConstructorInvoker(constructor)
            : throw new ArgumentException(SR.Argument_MustBeRuntimeConstructorInfo, nameof(constructor));
    }

    public object Invoke() => Call([]);
    public object Invoke(object arg1) => Call([arg1]);
    public object Invoke(object arg1, object arg2) => Call([arg1, arg2]);
    public object Invoke(object arg1, object arg2, object arg3) => Call([arg1, arg2, arg3]);
    public object Invoke(object arg1, object arg2, object arg3, object arg4) => Call([arg1, arg2, arg3, arg4]);

    public object Invoke(Span<object> arguments)
    {
        object[] copy = arguments.ToArray();
        object result = Call(copy);
        copy.CopyTo(arguments);
        return result;
    }

    private object Call(object[] arguments) =>
        _constructor.Invoke(BindingFlags.DoNotWrapExceptions, null, arguments, null);
}
