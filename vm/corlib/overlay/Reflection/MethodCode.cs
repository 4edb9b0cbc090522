extern alias real;

using System.Globalization;
using System.Text;

namespace System.Reflection;

/// <summary>What a method and a constructor have in common.</summary>
internal sealed unsafe class MethodCode(nint handle, RuntimeType reflectedType)
{
    private readonly int _flags = Reflector.Flags(Reflection.Subject.Of(SubjectKind.Method, handle));
    private ParameterInfo[] _parameters;
    private delegate*<object, object[], object> _invoker;

    public nint Handle => handle;
    public long Subject => Reflection.Subject.Of(SubjectKind.Method, handle);
    public RuntimeType ReflectedType => reflectedType;
    public RuntimeType Owner => field ??= Type.FromHandle(Host.MethodOwner(handle));
    public string Name => field ??= Reflector.Name(Subject);
    public MethodAttributes Attributes => (MethodAttributes)(ushort)_flags;
    public MethodImplAttributes Implementation => (MethodImplAttributes)(_flags >>> 16);
    public bool IsStatic => (Attributes & MethodAttributes.Static) != 0;
    public bool IsConstructor => (Attributes & MethodAttributes.SpecialName) != 0 && Name is ".ctor" or ".cctor";
    public int Token => 0x06 << 24 | Reflector.Token(Subject);
    public Module Module => RuntimeAssembly.Declaring(Subject).MainModule;

    /// <summary>A global method has none.</summary>
    public Type DeclaringType => Owner.Name == "<Module>" ? null : Owner;

    public CallingConventions Convention =>
        IsStatic ? CallingConventions.Standard : CallingConventions.Standard | CallingConventions.HasThis;

    public BindingFlags BindingFlags => RuntimeType.FilterPreCalculate(
        (Attributes & MethodAttributes.MemberAccessMask) == MethodAttributes.Public, Owner != reflectedType, IsStatic);

    public real::System.RuntimeMethodHandle MethodHandle
    {
        get
        {
            RuntimeMethodHandle own = RuntimeMethodHandle.FromToken(handle);
            return Intrinsics.As<RuntimeMethodHandle, real::System.RuntimeMethodHandle>(ref own);
        }
    }

    /// <summary>The array is shared, and must not be changed.</summary>
    public ParameterInfo[] ParametersOf(MethodBase method)
    {
        if (_parameters != null) return _parameters;
        var parameters = new ParameterInfo[Reflector.ParameterCount(handle)];
        for (int i = 0; i < parameters.Length; i++) parameters[i] = new RuntimeParameterInfo(method, handle, i);
        return _parameters = parameters;
    }

    public static string Describe(MethodBase method, Type returnType, Type[] typeArguments)
    {
        var text = new ValueStringBuilder(100);
        text.Append(returnType.FormatTypeName());
        text.Append(' ');
        text.Append(method.Name);
        for (int i = 0; i < typeArguments.Length; i++)
        {
            text.Append(i == 0 ? '[' : ',');
            text.Append(typeArguments[i].Name);
        }
        text.Append(typeArguments.Length == 0 ? "(" : "](");
        MethodBase.AppendParameters(ref text, method.GetParameterTypes(), method.CallingConvention);
        text.Append(')');
        return text.ToString();
    }

    public void RequireTarget(object target)
    {
        if (IsStatic || Owner.IsInstanceOfType(target)) return;
        throw target == null
            ? new TargetException(SR.RFLCT_Targ_StatMethReqTarg)
            : new TargetException(SR.Format(SR.RFLCT_Targ_ITargMismatch_WithType, Owner, target.GetType()));
    }

    /// <summary>Gives each argument its parameter's type, in a box of its own if the callee may change it.</summary>
    public object[] Prepare(
        MethodBase method, object[] arguments, BindingFlags flags, Binder binder, CultureInfo culture)
    {
        ParameterInfo[] parameters = ParametersOf(method);
        if (parameters.Length != (arguments?.Length ?? 0)) throw new TargetParameterCountException(SR.Arg_ParmCnt);
        object[] prepared = parameters.Length == 0 ? Array.Empty<object>() : new object[parameters.Length];
        for (int i = 0; i < prepared.Length; i++)
        {
            var type = (RuntimeType)parameters[i].ParameterType;
            object argument = arguments[i];
            if (argument == Type.Missing) argument = arguments[i] = MethodBase.HandleTypeMissing(parameters[i], type);
            if (argument?.GetType() != (object)type) type.CheckValue(ref argument, binder, culture, flags);
            prepared[i] = argument;
        }
        return prepared;
    }

    /// <summary>
    /// Writes what the callee has left in its <c>ref</c> parameters back to <paramref name="arguments"/>.
    /// </summary>
    public object Call(object target, object[] prepared, object[] arguments, BindingFlags flags)
    {
        if (_invoker == null) _invoker = Host.Invoker(handle);
        object result;
        try
        {
            result = _invoker(target, prepared);
        }
        catch (Exception error) when ((flags & BindingFlags.DoNotWrapExceptions) == 0)
        {
            throw new TargetInvocationException(error);
        }
        for (int i = 0; i < prepared.Length; i++)
        {
            if (_parameters[i].ParameterType.IsByRef) arguments[i] = prepared[i];
        }
        return result;
    }
}

internal abstract class MethodBasePatch
{
    public static MethodBase GetCurrentMethod() =>
        Methods.Of(Reflector.RelatedMethod(Diagnostics.Frames.Caller(0), MethodRelation.Typical));

    public static MethodBase GetMethodFromHandle(RuntimeMethodHandle handle)
    {
        MethodBase method = GetMethodFromHandle(handle, default);
        if (method.DeclaringType is not { IsGenericType: true } owner) return method;
        throw new ArgumentException(
            SR.Format(SR.Argument_MethodDeclaringTypeGeneric, method, owner.GetGenericTypeDefinition()));
    }

    public static MethodBase GetMethodFromHandle(RuntimeMethodHandle handle, RuntimeTypeHandle declaringType)
    {
        if (handle.Value == 0) throw new ArgumentException(SR.Argument_InvalidHandle);
        MethodBase method = Methods.Of(handle.Value);
        RuntimeType wanted = declaringType.m_type;
        if (wanted == null || wanted == method.DeclaringType) return method;
        // The handle may be of another instance of the same generic class.
        return wanted.IsSubclassOf(method.DeclaringType)
            ? Methods.Of(handle.Value, wanted)
            : (MethodBase)wanted.GetMemberWithSameMetadataDefinitionAs(method);
    }
}
