extern alias real;

using System.Collections.Generic;
using System.Globalization;
using System.Security;

namespace System.Reflection;

internal sealed unsafe class RuntimeMethodInfo(MethodCode code) : MethodInfo
{
    private bool _isKnownCallable;

    internal MethodCode Code => code;
    internal BindingFlags BindingFlags => code.BindingFlags;

    public override string Name => code.Name;
    public override Type DeclaringType => code.DeclaringType;
    public override Type ReflectedType => code.DeclaringType == null ? null : code.ReflectedType;
    public override Module Module => code.Module;
    public override int MetadataToken => code.Token;
    public override MethodAttributes Attributes => code.Attributes;
    public override CallingConventions CallingConvention => code.Convention;
    public override real::System.RuntimeMethodHandle MethodHandle => code.MethodHandle;
    public override bool IsCollectible => false;
    public override bool IsSecurityCritical => true;
    public override bool IsSecuritySafeCritical => false;
    public override bool IsSecurityTransparent => false;

    public override MethodImplAttributes GetMethodImplementationFlags() => code.Implementation;

    public override ParameterInfo[] GetParameters() => GetParametersAsSpan().ToArray();

    public override ReadOnlySpan<ParameterInfo> GetParametersAsSpan() => code.ParametersOf(this);

    public override MethodBody GetMethodBody() => throw Reflector.Unsupported("reading a method's body by reflection");

    public override bool HasSameMetadataDefinitionAs(MemberInfo other) =>
        HasSameMetadataDefinitionAsCore<RuntimeMethodInfo>(other);

    public override IList<CustomAttributeData> GetCustomAttributesData() => AttributeSearch.DataOf(code.Subject);

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        AttributeSearch.Find(Lineage(inherit), attributeType);

    public override bool IsDefined(Type attributeType, bool inherit) =>
        AttributeSearch.AnyIs(Lineage(inherit), attributeType);

    public override ParameterInfo ReturnParameter => field ??= new RuntimeParameterInfo(this, code.Handle, -1);
    public override Type ReturnType => ReturnParameter.ParameterType;
    public override ICustomAttributeProvider ReturnTypeCustomAttributes => ReturnParameter;

    public override string ToString() => MethodCode.Describe(this, ReturnType, GetGenericArguments());

    // Overriding

    /// <summary>The handle of the method that introduced its virtual slot.</summary>
    internal nint Slot => Reflector.RelatedMethod(code.Handle, MethodRelation.BaseDefinition);

    private bool MayOverride => IsVirtual && !IsStatic && !code.Owner.IsInterface;

    public override MethodInfo GetBaseDefinition() => MayOverride ? (MethodInfo)Methods.Of(Slot) : this;

    /// <summary>The method that it overrides, if any.</summary>
    internal RuntimeMethodInfo GetParentDefinition()
    {
        if (!MayOverride || Host.MethodOwner(Slot) == code.Owner.m_handle) return null;
        return (RuntimeMethodInfo)Methods.Of(Reflector.OverrideIn(code.Owner.GetParentType().m_handle, Slot));
    }

    private long[] Lineage(bool inherit)
    {
        List<long> subjects = [];
        for (RuntimeMethodInfo method = this; method is not null;
            method = inherit ? method.GetParentDefinition() : null)
            subjects.Add(method.Code.Subject);
        return subjects.ToArray();
    }

    // Generics

    private nint Definition => Reflector.RelatedMethod(code.Handle, MethodRelation.Definition);

    public override bool IsGenericMethod => Reflector.MethodArgument(code.Handle, 0) != 0;
    public override bool IsGenericMethodDefinition => IsGenericMethod && Definition == code.Handle;
    public override int GenericParameterCount => GetGenericArgumentsInternal().Length;

    public override bool ContainsGenericParameters
    {
        get
        {
            bool isOpen = code.Owner.ContainsGenericParameters;
            foreach (RuntimeType argument in GetGenericArgumentsInternal())
                isOpen |= argument.ContainsGenericParameters;
            return isOpen;
        }
    }

    public override Type[] GetGenericArguments() => Reflector.AsTypes(GetGenericArgumentsInternal());

    internal RuntimeType[] GetGenericArgumentsInternal()
    {
        List<RuntimeType> arguments = [];
        while (Reflector.MethodArgument(code.Handle, arguments.Count) is not 0 and var next)
            arguments.Add(Type.FromHandle(next));
        return arguments.ToArray();
    }

    public override MethodInfo GetGenericMethodDefinition() =>
        IsGenericMethod ? (MethodInfo)Methods.Of(Definition) : throw new InvalidOperationException();

    public override MethodInfo MakeGenericMethod(params Type[] typeArguments)
    {
        ArgumentNullException.ThrowIfNull(typeArguments);
        if (!IsGenericMethodDefinition)
            throw new InvalidOperationException(SR.Format(SR.Arg_NotGenericMethodDefinition, this));
        var arguments = new RuntimeType[typeArguments.Length];
        for (int i = 0; i < arguments.Length; i++)
        {
            ArgumentNullException.ThrowIfNull(typeArguments[i], null);
            arguments[i] = Type.FromHandle(typeArguments[i].Handle);
        }
        RuntimeType.SanityCheckGenericArguments(arguments, GetGenericArgumentsInternal());
        try
        {
            return (MethodInfo)Methods.Of(
                Reflector.InstantiateMethod(code.Handle, Reflector.HandlesOf(arguments)), code.ReflectedType);
        }
        catch (VerificationException error)
        {
            throw new ArgumentException(error.Message, error);
        }
    }

    // Calling

    public override object Invoke(
        object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture)
    {
        if (!_isKnownCallable) RequireCallable();
        code.RequireTarget(obj);
        object[] prepared = code.Prepare(this, parameters, invokeAttr, binder, culture);
        if (!IsStatic && code.Owner.IsNullableOfT) obj = WholeNullable(obj);
        object result = code.Call(obj, prepared, parameters, invokeAttr);
        return result is nint address && ReturnType.IsPointer ? Pointer.Box((void*)address, ReturnType) : result;
    }

    private void RequireCallable()
    {
        if (ContainsGenericParameters) throw new InvalidOperationException(SR.Arg_UnboundGenParam);
        Type result = ReturnType.IsByRef ? ReturnType.GetElementType() : ReturnType;
        if (result.IsByRefLike || (!IsStatic && code.Owner.IsByRefLike)) throw new NotSupportedException();
        _isKnownCallable = true;
    }

    /// <summary>The method needs its struct, and a box has only the value.</summary>
    private object WholeNullable(object value)
    {
        object whole = Host.NewObject(code.Owner.m_handle);
        Host.TryUnbox(code.Owner.m_handle, value, ref Intrinsics.Data(whole));
        return whole;
    }

    public override real::System.Delegate CreateDelegate(Type delegateType) =>
        Intrinsics.Cast<real::System.Delegate>(Delegate.CreateDelegate(delegateType, this));

    public override real::System.Delegate CreateDelegate(Type delegateType, object target) =>
        Intrinsics.Cast<real::System.Delegate>(Delegate.CreateDelegate(delegateType, target, this));
}
