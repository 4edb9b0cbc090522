using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace System.Reflection;

/// <summary>One attribute of a declaration. Its arguments are read when they are first needed.</summary>
internal sealed class RuntimeCustomAttributeData(RuntimeType type, long subject, int index) : CustomAttributeData
{
    /// <summary>The index of one that is stored as a flag, and has no arguments.</summary>
    public const int Implied = -1;

    private CustomAttributeTypedArgument[] _fixed;
    private CustomAttributeNamedArgument[] _named;

    public override Type AttributeType => type;

    public override ConstructorInfo Constructor => field ??= (ConstructorInfo)Methods.Of(
        index == Implied
            ? Instances.DefaultConstructor(type.m_handle)
            : Reflector.AttributeConstructor(subject, index));

    public override IList<CustomAttributeTypedArgument> ConstructorArguments =>
        new ReadOnlyCollection<CustomAttributeTypedArgument>(Decoded()._fixed);

    public override IList<CustomAttributeNamedArgument> NamedArguments =>
        new ReadOnlyCollection<CustomAttributeNamedArgument>(Decoded()._named);

    public object Instantiate()
    {
        var arguments = new object[Decoded()._fixed.Length];
        for (int i = 0; i < arguments.Length; i++) arguments[i] = ValueOf(_fixed[i]);
        object attribute = Constructor.Invoke(BindingFlags.DoNotWrapExceptions, null, arguments, null);
        foreach (CustomAttributeNamedArgument named in _named)
        {
            if (named.MemberInfo is FieldInfo member) member.SetValue(attribute, ValueOf(named.TypedValue));
            else ((PropertyInfo)named.MemberInfo).SetValue(attribute, ValueOf(named.TypedValue));
        }
        return attribute;
    }

    private static object ValueOf(CustomAttributeTypedArgument argument)
    {
        if (argument.Value is not ReadOnlyCollection<CustomAttributeTypedArgument> elements)
            return argument.ArgumentType.IsEnum ? Enum.ToObject(argument.ArgumentType, argument.Value) : argument.Value;
        var array = Array.CreateInstanceFromArrayType(argument.ArgumentType, elements.Count);
        for (int i = 0; i < elements.Count; i++) array.SetValue(ValueOf(elements[i]), i);
        return array;
    }

    private RuntimeCustomAttributeData Decoded()
    {
        if (_named != null) return this;
        var blob = new byte[index == Implied ? 0 : Reflector.AttributeBlob(subject, index, default)];
        if (blob.Length > 0) Reflector.AttributeBlob(subject, index, blob);
        var reader = new AttributeBlobReader(blob, RuntimeAssembly.Declaring(subject));
        _fixed = reader.ReadFixed(Constructor.GetParametersAsSpan());
        _named = reader.ReadNamed(type);
        return this;
    }
}
