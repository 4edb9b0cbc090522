using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Reflection;

internal sealed class RuntimeParameterInfo : ParameterInfo
{
    private readonly long _subject;
    private readonly nint _method;

    /// <summary>Position -1 is the result.</summary>
    public RuntimeParameterInfo(MemberInfo member, nint method, int position)
    {
        _subject = Subject.Of(SubjectKind.Parameter, method, position + 1);
        _method = method;
        MemberImpl = member;
        PositionImpl = position;
    }

    public override string Name => NameImpl ??= Reflector.Name(_subject);
    public override Type ParameterType => ClassImpl ??= Type.FromHandle(Reflector.TypeOf(_subject));
    public override ParameterAttributes Attributes => (ParameterAttributes)Reflector.Flags(_subject);
    public override int MetadataToken =>
        Subject.MadeUpToken(0x08, Reflector.Token(Subject.Of(SubjectKind.Method, _method)) << 6, Position + 1);

    public override bool HasDefaultValue => TryGetDefault(out _);

    public override object RawDefaultValue =>
        TryGetDefault(out object value) ? value : IsOptional ? Type.Missing : DBNull.Value;

    public override object DefaultValue =>
        TryGetDefault(out object value) && value != null && ParameterType.IsEnum
            ? Enum.ToObject(ParameterType, value)
            : RawDefaultValue;

    /// <summary>A decimal or a date is no constant to the runtime, and so is given in an attribute.</summary>
    private bool TryGetDefault(out object value)
    {
        value = Reflector.Constant(_subject, out int hasOne);
        if (hasOne != 0) return true;
        if (GetCustomAttributes(typeof(DecimalConstantAttribute), false) is [DecimalConstantAttribute number, ..])
            value = number.Value;
        else if (GetCustomAttributes(typeof(CustomConstantAttribute), false) is [CustomConstantAttribute other, ..])
            value = other.Value;
        else return false;
        return true;
    }

    public override Type GetModifiedParameterType() => throw Reflector.Unsupported("`GetModifiedParameterType`");

    public override Type[] GetRequiredCustomModifiers() => Reflector.Modifiers(_subject, isRequired: true);

    public override Type[] GetOptionalCustomModifiers() => Reflector.Modifiers(_subject, isRequired: false);

    public override IList<CustomAttributeData> GetCustomAttributesData() => AttributeSearch.DataOf(_subject);

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        AttributeSearch.Find([_subject], attributeType);

    public override bool IsDefined(Type attributeType, bool inherit) =>
        AttributeSearch.AnyIs([_subject], attributeType);
}
