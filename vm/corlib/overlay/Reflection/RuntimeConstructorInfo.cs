extern alias real;

using System.Collections.Generic;
using System.Globalization;

namespace System.Reflection;

internal sealed class RuntimeConstructorInfo(MethodCode code) : ConstructorInfo
{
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
        HasSameMetadataDefinitionAsCore<RuntimeConstructorInfo>(other);

    public override IList<CustomAttributeData> GetCustomAttributesData() => AttributeSearch.DataOf(code.Subject);

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        AttributeSearch.Find([code.Subject], attributeType);

    public override bool IsDefined(Type attributeType, bool inherit) =>
        AttributeSearch.AnyIs([code.Subject], attributeType);

    public override bool ContainsGenericParameters => code.Owner.ContainsGenericParameters;

    public override string ToString() => MethodCode.Describe(this, typeof(void), Type.EmptyTypes);

    public override object Invoke(
        object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture)
    {
        if (ContainsGenericParameters) throw new MemberAccessException(SR.Format(SR.Acc_CreateGenericEx, code.Owner));
        if (IsStatic)
        {
            Host.Initialize(code.Owner.m_handle);
            return null;
        }
        code.RequireTarget(obj);
        return code.Call(obj, code.Prepare(this, parameters, invokeAttr, binder, culture), parameters, invokeAttr);
    }

    public override object Invoke(BindingFlags invokeAttr, Binder binder, object[] parameters, CultureInfo culture)
    {
        RuntimeType type = code.Owner;
        if (type.IsAbstract) throw new MemberAccessException(SR.Format(SR.Acc_CreateAbstEx, type));
        if (ContainsGenericParameters) throw new MemberAccessException(SR.Format(SR.Acc_CreateGenericEx, type));
        if (IsStatic) throw new MemberAccessException(SR.Acc_NotClassInit);
        if (type.IsByRefLike) throw new NotSupportedException(SR.NotSupported_ByRefLike);
        if (type == typeof(string)) return StringFactory().Invoke(null, invokeAttr, binder, parameters, culture);

        object[] prepared = code.Prepare(this, parameters, invokeAttr, binder, culture);
        object instance = Host.NewObject(type.m_handle);
        code.Call(instance, prepared, parameters, invokeAttr);
        return type.IsNullableOfT ? Host.Box(type.m_handle, ref Intrinsics.Data(instance)) : instance;
    }

    private MethodInfo StringFactory() =>
        typeof(string).GetMethod("Ctor", BindingFlags.NonPublic | BindingFlags.Static, GetParameterTypes());
}
