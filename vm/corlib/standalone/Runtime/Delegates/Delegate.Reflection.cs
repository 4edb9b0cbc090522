using System.Reflection;

namespace System;

public abstract partial class Delegate
{
    public MethodInfo Method => new RuntimeMethodInfo(_method);

    public object DynamicInvoke(params object[] args) => GetType().GetMethod("Invoke").Invoke(this, args);

    public static Delegate CreateDelegate(Type type, MethodInfo method) =>
        DelegateBinder.Bind(type, method, null, mayClose: false);

    public static Delegate CreateDelegate(Type type, object firstArgument, MethodInfo method) =>
        DelegateBinder.Bind(type, method, firstArgument, mayClose: true);
}
