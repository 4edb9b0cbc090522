extern alias real;

using System.Collections.Generic;
using System.Globalization;

namespace System.Reflection;

internal sealed unsafe class RuntimeFieldInfo(RuntimeType owner, int index, RuntimeType reflectedType) : FieldInfo
{
    private readonly long _subject = Subject.Of(SubjectKind.Field, owner.m_handle, index);

    public override string Name => field ??= Reflector.Name(_subject);
    public override Type DeclaringType => owner;
    public override Type ReflectedType => reflectedType;
    public override Module Module => owner.Module;
    public override int MetadataToken => 0x04 << 24 | Reflector.Token(_subject);
    public override bool IsCollectible => false;
    public override FieldAttributes Attributes { get; } =
        (FieldAttributes)Reflector.Flags(Subject.Of(SubjectKind.Field, owner.m_handle, index));

    public override bool HasSameMetadataDefinitionAs(MemberInfo other) =>
        HasSameMetadataDefinitionAsCore<RuntimeFieldInfo>(other);

    public override IList<CustomAttributeData> GetCustomAttributesData() => AttributeSearch.DataOf(_subject);

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        AttributeSearch.Find([_subject], attributeType);

    public override bool IsDefined(Type attributeType, bool inherit) =>
        AttributeSearch.AnyIs([_subject], attributeType);

    public override Type GetModifiedFieldType() => throw Reflector.Unsupported("`GetModifiedFieldType`");

    public override Type[] GetRequiredCustomModifiers() => Reflector.Modifiers(_subject, isRequired: true);

    public override Type[] GetOptionalCustomModifiers() => Reflector.Modifiers(_subject, isRequired: false);

    internal BindingFlags BindingFlags => RuntimeType.FilterPreCalculate(IsPublic, owner != reflectedType, IsStatic);

    private RuntimeType ValueType => field ??= Type.FromHandle(Reflector.TypeOf(_subject));

    public override Type FieldType => ValueType;

    public override real::System.RuntimeFieldHandle FieldHandle
    {
        get
        {
            if (IsLiteral) throw new NotSupportedException();
            RuntimeFieldHandle own = RuntimeFieldHandle.FromToken(Reflector.HandleOfField(_subject));
            return Intrinsics.As<RuntimeFieldHandle, real::System.RuntimeFieldHandle>(ref own);
        }
    }

    public override string ToString() => FieldType.FormatTypeName() + " " + Name;

    public override object GetRawConstantValue() =>
        IsLiteral ? Reflector.Constant(_subject, out _) : throw new InvalidOperationException();

    public override object GetValue(object obj)
    {
        if (IsLiteral)
            return ValueType.IsEnum ? Enum.ToObject(ValueType, GetRawConstantValue()) : GetRawConstantValue();
        // Lowering supplies this one, so it has no value in memory.
        if (owner == typeof(string) && IsStatic) return string.Empty;
        object value = Host.Box(ValueType.m_handle, ref PlaceIn(obj));
        return value is nint address && ValueType.IsPointer ? Pointer.Box((void*)address, ValueType) : value;
    }

    public override void SetValue(object obj, object value, BindingFlags invokeAttr, Binder binder, CultureInfo culture)
    {
        if (IsLiteral) throw new FieldAccessException(SR.Acc_ReadOnly);
        ref byte place = ref PlaceIn(obj);
        if (IsStatic && IsInitOnly)
            throw new FieldAccessException(SR.Format(SR.RFLCT_CannotSetInitonlyStaticField, Name, owner));
        if (value?.GetType() != (object)ValueType) ValueType.CheckValue(ref value, binder, culture, invokeAttr);
        Host.TryUnbox(ValueType.m_handle, value, ref place);
    }

    public override object GetValueDirect(TypedReference obj) =>
        throw Reflector.Unsupported("`FieldInfo.GetValueDirect`");

    public override void SetValueDirect(TypedReference obj, object value) =>
        Host.Unsupported("`FieldInfo.SetValueDirect`");

    private ref byte PlaceIn(object target)
    {
        if (owner.ContainsGenericParameters) throw new InvalidOperationException(SR.Arg_UnboundGenField);
        if (ValueType.IsByRefLike || ValueType.IsByRef) throw new NotSupportedException(SR.NotSupported_ByRefLike);
        if (IsStatic) return ref *(byte*)StaticAddress();
        if (target == null) throw new TargetException(SR.RFLCT_Targ_StatFldReqTarg);
        if (!owner.IsInstanceOfType(target))
            throw new ArgumentException(SR.Format(SR.Arg_FieldDeclTarget, Name, owner, target.GetType()));
        if (owner.IsNullableOfT) throw new NotSupportedException();
        return ref Intrinsics.AddBytes(ref Intrinsics.Data(target), Reflector.FieldOffset(_subject));
    }

    private nint StaticAddress()
    {
        try
        {
            return Reflector.StaticAddress(_subject);
        }
        catch (TypeInitializationException error)
        {
            throw new TargetInvocationException(error);
        }
    }

    internal static FieldInfo Of(nint handle)
    {
        RuntimeType declaring = Type.FromHandle(Reflector.FieldOfHandle(handle, out int wanted));
        long subject = Subject.Of(SubjectKind.Field, declaring.m_handle, wanted);
        foreach (RuntimeFieldInfo candidate in MemberLists.Of(declaring).Fields)
        {
            if (candidate._subject == subject) return candidate;
        }
        throw new ArgumentException(SR.Argument_InvalidHandle);
    }
}

internal abstract class FieldInfoPatch
{
    public static FieldInfo GetFieldFromHandle(RuntimeFieldHandle handle)
    {
        FieldInfo found = GetFieldFromHandle(handle, default);
        if (found.DeclaringType is not { IsGenericType: true } owner) return found;
        throw new ArgumentException(
            SR.Format(SR.Argument_FieldDeclaringTypeGeneric, found.Name, owner.GetGenericTypeDefinition()));
    }

    public static FieldInfo GetFieldFromHandle(RuntimeFieldHandle handle, RuntimeTypeHandle declaringType)
    {
        if (handle.Value == 0) throw new ArgumentException(SR.Argument_InvalidHandle);
        FieldInfo found = RuntimeFieldInfo.Of(handle.Value);
        RuntimeType wanted = declaringType.m_type;
        return wanted == null || wanted == found.DeclaringType
            ? found
            : (FieldInfo)wanted.GetMemberWithSameMetadataDefinitionAs(found);
    }
}
