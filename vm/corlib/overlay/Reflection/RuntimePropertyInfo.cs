using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace System.Reflection;

internal sealed class RuntimePropertyInfo(RuntimeType owner, int index, RuntimeType reflectedType) : PropertyInfo
{
    private readonly long _subject = Subject.Of(SubjectKind.Property, owner.m_handle, index);

    public override string Name => field ??= Reflector.Name(_subject);
    public override Type DeclaringType => owner;
    public override Type ReflectedType => reflectedType;
    public override Module Module => owner.Module;
    public override int MetadataToken => Subject.MadeUpToken(0x17, Subject.FirstMethodRow(owner), index);
    public override bool IsCollectible => false;
    public override PropertyAttributes Attributes => (PropertyAttributes)Reflector.Flags(_subject);

    public override bool HasSameMetadataDefinitionAs(MemberInfo other) =>
        HasSameMetadataDefinitionAsCore<RuntimePropertyInfo>(other);

    public override IList<CustomAttributeData> GetCustomAttributesData() => AttributeSearch.DataOf(_subject);

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        AttributeSearch.Find([_subject], attributeType);

    public override bool IsDefined(Type attributeType, bool inherit) =>
        AttributeSearch.AnyIs([_subject], attributeType);

    public override Type GetModifiedPropertyType() => throw Reflector.Unsupported("`GetModifiedPropertyType`");

    public override Type[] GetRequiredCustomModifiers() => Reflector.Modifiers(_subject, isRequired: true);

    public override Type[] GetOptionalCustomModifiers() => Reflector.Modifiers(_subject, isRequired: false);

    private RuntimeMethodInfo Getter { get; } = MemberLists.Of(reflectedType).AccessorOf(
        Subject.Of(SubjectKind.Property, owner.m_handle, index), MethodRole.Get);

    private RuntimeMethodInfo Setter { get; } = MemberLists.Of(reflectedType).AccessorOf(
        Subject.Of(SubjectKind.Property, owner.m_handle, index), MethodRole.Set);

    internal RuntimeMethodInfo AnyAccessor => Getter ?? Setter;

    internal BindingFlags BindingFlags => RuntimeType.FilterPreCalculate(
        Getter is { IsPublic: true } || Setter is { IsPublic: true },
        owner != reflectedType,
        AnyAccessor is { IsStatic: true });

    public override Type PropertyType => field ??= Type.FromHandle(Reflector.TypeOf(_subject));
    public override bool CanRead => Getter is not null;
    public override bool CanWrite => Setter is not null;

    public override MethodInfo GetGetMethod(bool nonPublic) =>
        nonPublic || Getter is { IsPublic: true } ? Getter : null;

    public override MethodInfo GetSetMethod(bool nonPublic) =>
        nonPublic || Setter is { IsPublic: true } ? Setter : null;

    public override MethodInfo[] GetAccessors(bool nonPublic)
    {
        List<MethodInfo> accessors = [];
        if (GetGetMethod(nonPublic) is { } getter) accessors.Add(getter);
        if (GetSetMethod(nonPublic) is { } setter) accessors.Add(setter);
        return accessors.ToArray();
    }

    public override ParameterInfo[] GetIndexParameters()
    {
        if (AnyAccessor is not { } accessor) return [];
        var parameters = new ParameterInfo[Reflector.ParameterCount(accessor.Code.Handle) - (Getter is null ? 1 : 0)];
        for (int i = 0; i < parameters.Length; i++)
            parameters[i] = new RuntimeParameterInfo(this, accessor.Code.Handle, i);
        return parameters;
    }

    private Type[] IndexTypes()
    {
        ParameterInfo[] parameters = GetIndexParameters();
        var types = new Type[parameters.Length];
        for (int i = 0; i < types.Length; i++) types[i] = parameters[i].ParameterType;
        return types;
    }

    /// <summary>Whether it overrides a property of a base class, or has the same name and signature.</summary>
    internal bool Hides(RuntimePropertyInfo inherited)
    {
        if (Name != inherited.Name) return false;
        if (inherited.AnyAccessor == (object)Getter || inherited.AnyAccessor == (object)Setter) return true;
        return PropertyType == inherited.PropertyType && IndexTypes().AsSpan().SequenceEqual(inherited.IndexTypes());
    }

    public override string ToString()
    {
        var text = new ValueStringBuilder(100);
        text.Append(PropertyType.FormatTypeName() + " " + Name);
        if (IndexTypes() is { Length: > 0 } types)
        {
            text.Append(" [");
            MethodBase.AppendParameters(ref text, types, CallingConventions.Standard);
            text.Append(']');
        }
        return text.ToString();
    }

    public override object GetConstantValue() => GetRawConstantValue();

    public override object GetRawConstantValue()
    {
        object value = Reflector.Constant(_subject, out int hasOne);
        return hasOne != 0 ? value : throw new InvalidOperationException(SR.Arg_EnumLitValueNotFound);
    }

    public override object GetValue(
        object obj, BindingFlags invokeAttr, Binder binder, object[] index, CultureInfo culture) =>
        (Getter ?? throw new ArgumentException(SR.Arg_GetMethNotFnd)).Invoke(obj, invokeAttr, binder, index, culture);

    public override void SetValue(
        object obj, object value, BindingFlags invokeAttr, Binder binder, object[] index, CultureInfo culture)
    {
        if (Setter is null) throw new ArgumentException(SR.Arg_SetMethNotFnd);
        var arguments = new object[(index?.Length ?? 0) + 1];
        index?.CopyTo(arguments, 0);
        arguments[arguments.Length - 1] = value;
        Setter.Invoke(obj, invokeAttr, binder, arguments, culture);
    }
}
