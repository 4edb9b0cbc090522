using System.Globalization;

namespace System.Reflection;

public abstract class MethodBase : MemberInfo
{
    private protected MethodBase(nint method) => Pointer = method;

    internal nint Pointer { get; }

    public override string Name => Host.MethodName(Pointer);

    public override Type DeclaringType => Host.TypeObject(Host.MethodOwner(Pointer));

    public RuntimeMethodHandle MethodHandle => RuntimeMethodHandle.FromToken(Pointer);

    public bool IsStatic => (Host.TraitsOfMethod(Pointer) & MethodTraits.Static) != 0;

    public bool IsPublic => (Host.TraitsOfMethod(Pointer) & MethodTraits.Public) != 0;

    public bool IsVirtual => (Host.TraitsOfMethod(Pointer) & MethodTraits.Virtual) != 0;

    public bool IsConstructor => this is ConstructorInfo;

    private protected Type ResultType => Type.FromHandle(Host.ParameterType(Pointer, -1)) ?? typeof(void);

    public static MethodBase GetMethodFromHandle(RuntimeMethodHandle handle)
    {
        if (handle.Value == 0) throw new ArgumentException("The handle is invalid.");
        return Host.MethodName(handle.Value) == ".ctor"
            ? new RuntimeConstructorInfo(handle.Value)
            : new RuntimeMethodInfo(handle.Value);
    }

    public ParameterInfo[] GetParameters()
    {
        Type[] types = MethodSearch.ParametersOf(Pointer);
        var parameters = new ParameterInfo[types.Length];
        for (int i = 0; i < types.Length; i++) parameters[i] = new ParameterInfo(this, types[i], i);
        return parameters;
    }

    public object Invoke(object obj, object[] parameters) => Invoke(obj, BindingFlags.Default, null, parameters, null);

    public object Invoke(object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture)
    {
        if (!IsStatic && obj == null) throw new TargetException("Non-static method requires a target.");
        if (!IsStatic && !DeclaringType.IsInstanceOfType(obj))
            throw new TargetException(
                "Object type " + DeclaringType + " does not match target type " + obj.GetType() + ".");
        return Invocation.Call(Pointer, obj, parameters, invokeAttr);
    }

    public override string ToString()
    {
        string parameters = null;
        foreach (Type type in MethodSearch.ParametersOf(Pointer))
            parameters += (parameters == null ? "" : ", ") + TypeNames.InSignature(type);
        return TypeNames.InSignature(ResultType) + " " + Name + "(" + parameters + ")";
    }

    public override bool Equals(object obj) => obj is MethodBase other && other.Pointer == Pointer;

    public override int GetHashCode() => (int)Pointer;

    public static bool operator ==(MethodBase left, MethodBase right) => Equals(left, right);

    public static bool operator !=(MethodBase left, MethodBase right) => !Equals(left, right);
}
