namespace System.Reflection;

/// <summary>Makes a delegate for a method that was found by reflection.</summary>
internal static class DelegateBinder
{
    public static Delegate Bind(Type type, MethodInfo method, object target, bool mayClose)
    {
        ArgumentNullException.ThrowIfNull(type);
        ArgumentNullException.ThrowIfNull(method);
        if (type.BaseType != typeof(MulticastDelegate))
            throw new ArgumentException("Type must derive from Delegate.", nameof(type));

        MethodInfo invoke = type.GetMethod("Invoke");
        Type[] passed = MethodSearch.ParametersOf(invoke.Pointer);
        Type[] declared = MethodSearch.ParametersOf(method.Pointer);
        int expected = declared.Length + (method.IsStatic ? 0 : 1);
        bool isClosed = mayClose && expected == passed.Length + 1;
        if (!isClosed && (target != null || expected != passed.Length)) throw Incompatible();
        if (method.IsVirtual || isClosed == method.IsStatic || (isClosed && target == null))
            Host.Unsupported(
                "making a delegate by reflection for a virtual method, or one that moves the first argument");

        bool fits = Fits(method.ReturnType, invoke.ReturnType)
            && (!isClosed || method.DeclaringType.IsInstanceOfType(target));
        for (int i = 0; i < passed.Length; i++) fits &= Fits(passed[i], declared[i]);
        if (!fits) throw Incompatible();

        object instance = Host.NewObject(type.Handle);
        Invocation.Call(
            Host.FindMethod(type.Handle, ".ctor", 0), instance, [target, method.Pointer], BindingFlags.Default);
        return (Delegate)instance;
    }

    private static bool Fits(Type from, Type to) => from == to || (!from.IsValueType && to.IsAssignableFrom(from));

    private static ArgumentException Incompatible() =>
        new("Cannot bind to the target method because its signature is not compatible with that of the delegate type.");
}
