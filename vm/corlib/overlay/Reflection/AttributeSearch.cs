using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Runtime.InteropServices;

namespace System.Reflection;

/// <summary>
/// Finds custom attributes. A lineage is a declaration, and then those that it inherits attributes from.
/// </summary>
internal static class AttributeSearch
{
    public static bool AnyIs(long[] lineage, Type attributeType) => Matches(lineage, attributeType).Count > 0;

    /// <summary>The array has the type that was asked for, where an array can.</summary>
    public static object[] Find(long[] lineage, Type attributeType)
    {
        List<RuntimeCustomAttributeData> matches = Matches(lineage, attributeType);
        bool fitsArray = !attributeType.IsValueType && !attributeType.ContainsGenericParameters;
        Type element = fitsArray ? attributeType
            : attributeType.IsSubclassOf(typeof(Attribute)) ? typeof(Attribute)
            : typeof(object);
        var attributes = (object[])Array.CreateInstance(element, matches.Count);
        for (int i = 0; i < attributes.Length; i++) attributes[i] = matches[i].Instantiate();
        return attributes;
    }

    public static IList<CustomAttributeData> DataOf(long subject)
    {
        List<CustomAttributeData> all = [];
        foreach (RuntimeCustomAttributeData data in Matches([subject], typeof(object))) all.Add(data);
        return new ReadOnlyCollection<CustomAttributeData>(all);
    }

    private static List<RuntimeCustomAttributeData> Matches(long[] lineage, Type attributeType)
    {
        ArgumentNullException.ThrowIfNull(attributeType);
        if (attributeType.UnderlyingSystemType is not RuntimeType wanted)
            throw new ArgumentException(SR.Arg_MustBeType, nameof(attributeType));

        List<RuntimeCustomAttributeData> matches = [];
        AddImplied(matches, lineage[0], wanted);
        foreach (long subject in lineage)
        {
            int ofHeirs = matches.Count;
            for (int i = 0; Type.FromHandle(Reflector.AttributeType(subject, i)) is { } type; i++)
            {
                if (IsWanted(type, wanted) && (subject == lineage[0] || IsInherited(type, matches, ofHeirs)))
                    matches.Add(new RuntimeCustomAttributeData(type, subject, i));
            }
        }
        return matches;
    }

    private static bool IsWanted(RuntimeType type, RuntimeType wanted)
    {
        if (!wanted.IsGenericTypeDefinition) return Host.IsAssignable(type.m_handle, wanted.m_handle);
        for (Type level = type; level != null; level = level.BaseType)
        {
            if (level.IsGenericType && level.GetGenericTypeDefinition() == wanted) return true;
        }
        return false;
    }

    private static bool IsInherited(RuntimeType type, List<RuntimeCustomAttributeData> matches, int ofHeirs)
    {
        AttributeUsageAttribute usage =
            Find([Subject.Of(type)], typeof(AttributeUsageAttribute)) is [AttributeUsageAttribute given, ..]
            ? given
            : AttributeUsageAttribute.Default;
        for (int i = 0; i < ofHeirs && !usage.AllowMultiple; i++)
        {
            if (matches[i].AttributeType == type) return false;
        }
        return usage.Inherited;
    }

    /// <summary>The attributes that are stored as flags.</summary>
    private static void AddImplied(List<RuntimeCustomAttributeData> matches, long subject, RuntimeType wanted)
    {
        int flags = Reflector.Flags(subject);
        switch (Subject.KindOf(subject))
        {
            case SubjectKind.Type:
                AddIf((int)TypeAttributes.Serializable, typeof(SerializableAttribute));
                break;
            case SubjectKind.Field:
                AddIf((int)FieldAttributes.NotSerialized, typeof(NonSerializedAttribute));
                break;
            case SubjectKind.Parameter:
                AddIf((int)ParameterAttributes.In, typeof(InAttribute));
                AddIf((int)ParameterAttributes.Out, typeof(OutAttribute));
                AddIf((int)ParameterAttributes.Optional, typeof(OptionalAttribute));
                break;
        }
        if (wanted == typeof(MarshalAsAttribute) || wanted == typeof(FieldOffsetAttribute)
            || wanted == typeof(DllImportAttribute))
            Host.Unsupported("finding `" + wanted.Name + "` by reflection");

        void AddIf(int flag, Type type)
        {
            if ((flags & flag) != 0 && IsWanted((RuntimeType)type, wanted))
                matches.Add(
                    new RuntimeCustomAttributeData((RuntimeType)type, subject, RuntimeCustomAttributeData.Implied));
        }
    }
}
