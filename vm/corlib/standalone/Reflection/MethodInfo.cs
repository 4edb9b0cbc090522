using System.Globalization;

namespace System.Reflection;

public abstract class MethodInfo : MethodBase
{
    private protected MethodInfo(nint method) : base(method) { }

    public Type ReturnType => ResultType;

    public Delegate CreateDelegate(Type delegateType) => Delegate.CreateDelegate(RequireDelegate(delegateType), this);

    public Delegate CreateDelegate(Type delegateType, object target) =>
        Delegate.CreateDelegate(RequireDelegate(delegateType), target, this);

    private static Type RequireDelegate(Type delegateType)
    {
        ArgumentNullException.ThrowIfNull(delegateType);
        if (delegateType.BaseType == typeof(MulticastDelegate)) return delegateType;
        throw new ArgumentException("Type must derive from Delegate.", nameof(delegateType));
    }

    public T CreateDelegate<T>() where T : Delegate => (T)CreateDelegate(typeof(T));

    public T CreateDelegate<T>(object target) where T : Delegate => (T)CreateDelegate(typeof(T), target);

    public override bool Equals(object obj) => base.Equals(obj);

    public override int GetHashCode() => base.GetHashCode();

    public static bool operator ==(MethodInfo left, MethodInfo right) => Equals(left, right);

    public static bool operator !=(MethodInfo left, MethodInfo right) => !Equals(left, right);
}

public abstract class ConstructorInfo : MethodBase
{
    private protected ConstructorInfo(nint method) : base(method) { }

    public object Invoke(object[] parameters) => Invoke(BindingFlags.Default, null, parameters, null);

    public object Invoke(BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture)
    {
        Type type = DeclaringType;
        if (type.IsAbstract)
            throw new MemberAccessException(
                "Cannot create an instance of " + type + " because it is an abstract class.");
        if (type == typeof(string) || type.Has(TypeTraits.Array | TypeTraits.Nullable | TypeTraits.ByRefLike))
            Host.Unsupported("calling a constructor of '" + type + "' by reflection");

        object instance = Host.NewObject(type.Handle);
        Invocation.Call(Pointer, instance, parameters, invokeAttr);
        return instance;
    }

    public override bool Equals(object obj) => base.Equals(obj);

    public override int GetHashCode() => base.GetHashCode();

    public static bool operator ==(ConstructorInfo left, ConstructorInfo right) => Equals(left, right);

    public static bool operator !=(ConstructorInfo left, ConstructorInfo right) => !Equals(left, right);
}

internal sealed class RuntimeMethodInfo(nint method) : MethodInfo(method);

internal sealed class RuntimeConstructorInfo(nint method) : ConstructorInfo(method);
