using System.Collections.Generic;

namespace System.Reflection;

internal sealed class RuntimeEventInfo(RuntimeType owner, int index, RuntimeType reflectedType) : EventInfo
{
    private readonly long _subject = Subject.Of(SubjectKind.Event, owner.m_handle, index);

    public override string Name => field ??= Reflector.Name(_subject);
    public override Type DeclaringType => owner;
    public override Type ReflectedType => reflectedType;
    public override Module Module => owner.Module;
    public override int MetadataToken => Subject.MadeUpToken(0x14, Subject.FirstMethodRow(owner), index);
    public override bool IsCollectible => false;
    public override EventAttributes Attributes => (EventAttributes)Reflector.Flags(_subject);

    public override bool HasSameMetadataDefinitionAs(MemberInfo other) =>
        HasSameMetadataDefinitionAsCore<RuntimeEventInfo>(other);

    public override IList<CustomAttributeData> GetCustomAttributesData() => AttributeSearch.DataOf(_subject);

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        AttributeSearch.Find([_subject], attributeType);

    public override bool IsDefined(Type attributeType, bool inherit) =>
        AttributeSearch.AnyIs([_subject], attributeType);

    internal BindingFlags BindingFlags => RuntimeType.FilterPreCalculate(
        GetAddMethod(nonPublic: false) is not null, owner != reflectedType, AddMethod is { IsStatic: true });

    public override Type EventHandlerType => Type.FromHandle(Reflector.TypeOf(_subject));

    public override MethodInfo GetAddMethod(bool nonPublic) => Accessor(MethodRole.Add, 0, nonPublic);

    public override MethodInfo GetRemoveMethod(bool nonPublic) => Accessor(MethodRole.Remove, 0, nonPublic);

    public override MethodInfo GetRaiseMethod(bool nonPublic) => Accessor(MethodRole.Fire, 0, nonPublic);

    public override MethodInfo[] GetOtherMethods(bool nonPublic)
    {
        List<MethodInfo> others = [];
        for (int i = 0; Reflector.Accessor(_subject, MethodRole.Other, i) != 0; i++)
        {
            if (Accessor(MethodRole.Other, i, nonPublic) is { } other) others.Add(other);
        }
        return others.ToArray();
    }

    public override string ToString() => EventHandlerType.FormatTypeName() + " " + Name;

    private MethodInfo Accessor(MethodRole role, int number, bool nonPublic) =>
        MemberLists.Of(reflectedType).AccessorOf(_subject, role, number) is { } found && (nonPublic || found.IsPublic)
            ? found
            : null;
}
