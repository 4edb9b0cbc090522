using System.Collections.Generic;

namespace System.Reflection;

/// <summary>The members that a type declares or inherits, in .NET's order. Each has one object for that type.</summary>
internal sealed class MemberLists(RuntimeType type)
{
    private readonly Dictionary<nint, MethodBase> _methodsByHandle = [];

    public static MemberLists Of(RuntimeType type) => RuntimeTypePatch.RuntimeTypeCache.Of(type).Members;

    public RuntimeMethodInfo[] Methods => field ??= ListMethods();
    public RuntimeConstructorInfo[] Constructors => field ??= ListConstructors();
    public RuntimeFieldInfo[] Fields => field ??= ListFields();
    public RuntimePropertyInfo[] Properties => field ??= ListProperties();
    public RuntimeEventInfo[] Events => field ??= ListEvents();
    public RuntimeType[] Interfaces => field ??= ListInterfaces();

    public MethodBase MethodOf(nint handle)
    {
        if (_methodsByHandle.TryGetValue(handle, out MethodBase known)) return known;
        var code = new MethodCode(handle, type);
        return _methodsByHandle[handle] = code.IsConstructor
            ? new RuntimeConstructorInfo(code)
            : new RuntimeMethodInfo(code);
    }

    /// <summary>An accessor as the type sees it, which is null if it cannot.</summary>
    public RuntimeMethodInfo AccessorOf(long member, MethodRole role, int index = 0)
    {
        nint handle = Reflector.Accessor(member, role, index);
        if (handle == 0 || MethodOf(handle) is not RuntimeMethodInfo accessor) return null;
        if (accessor.DeclaringType == type) return accessor;
        if (accessor.IsPrivate) return null;
        bool mayBeOverridden = accessor.IsVirtual && !type.IsGenericParameter;
        return mayBeOverridden ? (RuntimeMethodInfo)MethodOf(Reflector.OverrideIn(type.m_handle, handle)) : accessor;
    }

    /// <summary>The type and its bases. A type parameter has the members of the class that constrains it.</summary>
    private List<RuntimeType> Levels()
    {
        List<RuntimeType> levels = [];
        for (RuntimeType level = type; level != null; level = level.GetBaseType())
        {
            if (!level.IsGenericParameter) levels.Add(level);
        }
        return levels;
    }

    private RuntimeMethodInfo[] ListMethods()
    {
        List<RuntimeMethodInfo> methods = [];
        Dictionary<nint, MethodBase> takenSlots = [];
        foreach (RuntimeType level in Levels())
        {
            int count = Reflector.Count(level.m_handle, SubjectKind.Method);
            for (int i = 0; i < count; i++)
            {
                if (MethodOf(Reflector.MethodAt(level.m_handle, i)) is not RuntimeMethodInfo method) continue;
                bool isHidden = method.IsVirtual
                    ? !takenSlots.TryAdd(method.Slot, method)
                    : method.IsPrivate && level != type;
                if (!isHidden) methods.Add(method);
            }
        }
        return methods.ToArray();
    }

    private RuntimeConstructorInfo[] ListConstructors()
    {
        List<RuntimeConstructorInfo> constructors = [];
        foreach (string name in new[] { ConstructorInfo.ConstructorName, ConstructorInfo.TypeConstructorName })
        {
            for (int i = 0; Host.FindMethod(type.m_handle, name, i) is not 0 and var handle; i++)
                constructors.Add((RuntimeConstructorInfo)MethodOf(handle));
        }
        return constructors.ToArray();
    }

    private RuntimeFieldInfo[] ListFields()
    {
        List<RuntimeFieldInfo> fields = [];
        foreach (RuntimeType level in Levels())
        {
            List<RuntimeFieldInfo> statics = [], ofThreads = [], constants = [];
            int count = Reflector.Count(level.m_handle, SubjectKind.Field);
            for (int i = 0; i < count; i++)
            {
                var next = new RuntimeFieldInfo(level, i, type);
                if (next.IsPrivate && level != type) continue;
                if (!next.IsStatic) fields.Add(next);
                else if (next.IsLiteral) constants.Add(next);
                else if (next.IsDefined(typeof(ThreadStaticAttribute), inherit: false)) ofThreads.Add(next);
                else statics.Add(next);
            }
            fields.AddRange(statics);
            fields.AddRange(ofThreads);
            fields.AddRange(constants);
        }
        return fields.ToArray();
    }

    private RuntimePropertyInfo[] ListProperties()
    {
        List<RuntimePropertyInfo> properties = [];
        foreach (RuntimeType level in Levels())
        {
            int ofHeirs = properties.Count;
            int count = Reflector.Count(level.m_handle, SubjectKind.Property);
            for (int i = 0; i < count; i++)
            {
                var next = new RuntimePropertyInfo(level, i, type);
                bool isHidden = level != type && next.AnyAccessor == null;
                for (int j = 0; j < ofHeirs && !isHidden; j++) isHidden = properties[j].Hides(next);
                if (!isHidden) properties.Add(next);
            }
        }
        return properties.ToArray();
    }

    private RuntimeEventInfo[] ListEvents()
    {
        List<RuntimeEventInfo> events = [];
        HashSet<string> names = [];
        foreach (RuntimeType level in Levels())
        {
            int count = Reflector.Count(level.m_handle, SubjectKind.Event);
            for (int i = 0; i < count; i++)
            {
                var next = new RuntimeEventInfo(level, i, type);
                if ((level == type || next.AddMethod != null) && names.Add(next.Name)) events.Add(next);
            }
        }
        return events.ToArray();
    }

    private RuntimeType[] ListInterfaces()
    {
        if (!type.IsGenericParameter) return Reflector.Relatives(type, Kinship.Interface);
        List<RuntimeType> interfaces = [];
        foreach (RuntimeType constraint in Reflector.Relatives(type, Kinship.Constraint))
        {
            if (constraint.IsInterface && !interfaces.Contains(constraint)) interfaces.Add(constraint);
            foreach (RuntimeType inherited in Of(constraint).Interfaces)
            {
                if (!interfaces.Contains(inherited)) interfaces.Add(inherited);
            }
        }
        return interfaces.ToArray();
    }
}

internal static class Methods
{
    /// <summary>By default it is reflected from the type that declares it.</summary>
    public static MethodBase Of(nint handle, RuntimeType reflectedType = null) =>
        MemberLists.Of(reflectedType ?? Type.FromHandle(Host.MethodOwner(handle))).MethodOf(handle);
}
