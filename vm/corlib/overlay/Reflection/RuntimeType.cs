using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

/// <summary>
/// .NET's own class still searches, filters and binds members. This gives it the facts, and the lists to search.
/// </summary>
internal abstract unsafe partial class RuntimeTypePatch : RuntimeType
{
    /// <summary>A type is a frozen object, which may hold no reference.</summary>
    public nint m_keepalive;

    private bool HasTrait(TypeTraits anyOf) => Host.Traits(m_handle).HasAny(anyOf);

    public bool IsActualValueType => HasTrait(TypeTraits.ValueType);
    public bool IsActualInterface => HasTrait(TypeTraits.Interface);
    public bool IsActualEnum => Reflector.Relative(m_handle, Kinship.Base, 0) == Intrinsics.Handle<Enum>();
    public bool IsEnum => IsGenericParameter ? IsSubclassOf(typeof(Enum)) : IsActualEnum;
    public bool IsByRefLike => HasTrait(TypeTraits.ByRefLike);
    public bool IsNullableOfT => HasTrait(TypeTraits.Nullable);
    public bool IsGenericType => HasTrait(TypeTraits.Generic);
    public bool IsGenericTypeDefinition => HasTrait(TypeTraits.GenericDefinition);
    public bool IsConstructedGenericType => IsGenericType && !IsGenericTypeDefinition;
    public bool ContainsGenericParameters => Reflector.ContainsParameters(m_handle);
    public bool IsCollectible => false;

    public bool IsValueTypeImpl() => IsGenericParameter ? IsSubclassOf(typeof(ValueType)) : IsActualValueType;

    public bool IsDelegate() => GetParentType() == typeof(MulticastDelegate);

    public RuntimeType GetParentType() => Type.FromHandle(Reflector.Relative(m_handle, Kinship.Base, 0));

    public CorElementType GetCorElementType() => Reflector.KindOf(m_handle);

    public Guid GUID => this.GetCustomAttribute<GuidAttribute>() is { } given
        ? new Guid(given.Value)
        : throw Reflector.Unsupported("the GUID of a type that declares none");

    public StructLayoutAttribute StructLayoutAttribute
    {
        get
        {
            if (IsInterface || HasElementType || IsGenericParameter) return null;
            LayoutKind kind = IsExplicitLayout ? LayoutKind.Explicit
                : IsAutoLayout ? LayoutKind.Auto
                : LayoutKind.Sequential;
            return new StructLayoutAttribute(kind)
            {
                CharSet = IsUnicodeClass ? CharSet.Unicode : IsAutoClass ? CharSet.Auto : CharSet.Ansi,
                Pack = Host.DeclaredLayout(m_handle, 0, LayoutFact.Pack),
                Size = Host.DeclaredLayout(m_handle, 0, LayoutFact.Size),
            };
        }
    }

    // Type parameters

    public GenericParameterAttributes GenericParameterAttributes =>
        (GenericParameterAttributes)Reflector.Flags(Subject.Of(RequireParameter()));

    public MethodBase DeclaringMethod =>
        Reflector.VariableMethod(RequireParameter().m_handle) is not 0 and var method ? Methods.Of(method) : null;

    private RuntimeType RequireParameter() =>
        IsGenericParameter ? this : throw new InvalidOperationException(SR.Arg_NotGenericParameter);

    public static void ValidateGenericArguments(MemberInfo definition, RuntimeType[] genericArguments, Exception e) =>
        throw new ArgumentException(e.Message.Replace("of type parameter '", "of type '"), e);

    // Attributes

    public object[] GetCustomAttributes(bool inherit) => AttributeSearch.Find(Lineage(inherit), typeof(object));

    public object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        AttributeSearch.Find(Lineage(inherit), attributeType);

    public bool IsDefined(Type attributeType, bool inherit) => AttributeSearch.AnyIs(Lineage(inherit), attributeType);

    public IList<CustomAttributeData> GetCustomAttributesData() => AttributeSearch.DataOf(Subject.Of(this));

    private long[] Lineage(bool inherit)
    {
        if (!inherit) return [Subject.Of(this)];
        List<long> subjects = [Subject.Of(this)];
        for (RuntimeType level = GetParentType(); level != null && level != typeof(object);
            level = level.GetParentType())
            subjects.Add(Subject.Of(level));
        return subjects.ToArray();
    }

    // Instances

    public object CreateInstanceDefaultCtor(bool publicOnly, bool wrapExceptions) =>
        Instances.Create(this, publicOnly, wrapExceptions);

    public object CreateInstanceOfT() => Instances.Create(this, publicOnly: true, wrapsExceptions: true);

    public void CallDefaultStructConstructor(ref byte data) => Instances.ConstructInPlace(this, ref data);

    // Members

    public InterfaceMapping GetInterfaceMap(Type interfaceType)
    {
        if (IsGenericParameter) throw new InvalidOperationException(SR.Arg_GenericParameter);
        ArgumentNullException.ThrowIfNull(interfaceType);
        if (interfaceType is not RuntimeType)
            throw new ArgumentException(SR.Argument_MustBeRuntimeType, nameof(interfaceType));
        if (!interfaceType.IsInterface) throw new ArgumentException("Type passed must be an interface.");
        if (IsInterface) throw new ArgumentException("'this' type cannot be an interface itself.");
        if (!IsAssignableTo(interfaceType)) throw new ArgumentException("Interface not found.");
        if (IsSZArray && interfaceType.IsGenericType) throw new ArgumentException(SR.Argument_ArrayGetInterfaceMap);

        List<MethodInfo> wanted = [];
        List<MethodInfo> targets = [];
        foreach (RuntimeMethodInfo method in RuntimeTypeCache.Of((RuntimeType)interfaceType).Members.Methods)
        {
            if (!method.IsVirtual || method.IsFinal) continue;
            wanted.Add(method);
            nint target = Reflector.OverrideIn(m_handle, method.Code.Handle);
            bool isDefault = target != 0 && Host.Traits(Host.MethodOwner(target)).HasAny(TypeTraits.Interface);
            targets.Add(target == 0 ? null : (MethodInfo)Methods.Of(target, isDefault ? null : this));
        }
        return new InterfaceMapping
        {
            TargetType = this,
            InterfaceType = interfaceType,
            InterfaceMethods = wanted.ToArray(),
            TargetMethods = targets.ToArray(),
        };
    }
}

internal unsafe struct RuntimeTypeHandlePatch
{
    public RuntimeType m_type;

    /// <summary><c>ldtoken</c> calls this.</summary>
    internal static RuntimeTypeHandle FromToken(nint value) => new(Type.FromHandle(value));

    public static RuntimeType GetRuntimeTypeFromHandle(nint handle) => Type.FromHandle(handle);

    public static RuntimeType GetRuntimeType(MethodTable* pMT) => Type.FromHandle((nint)pMT);

    public static RuntimeAssembly GetAssembly(RuntimeType type) => RuntimeAssembly.Declaring(Subject.Of(type));

    public static RuntimeModule GetModule(RuntimeType type) => GetAssembly(type).MainModule;

    public static int GetToken(RuntimeType type) => type.IsGenericParameter
        ? Subject.MadeUpToken(
            0x2A, Reflector.Token(Subject.Of((RuntimeType)type.DeclaringType)), type.GenericParameterPosition)
        : 0x02 << 24 | Reflector.Token(Subject.Of(type));

    public static TypeAttributes GetAttributes(RuntimeType type) => type.GetCorElementType() switch
    {
        CorElementType.ELEMENT_TYPE_SZARRAY or CorElementType.ELEMENT_TYPE_ARRAY =>
            TypeAttributes.Public | TypeAttributes.Sealed | TypeAttributes.Serializable,
        CorElementType.ELEMENT_TYPE_CLASS or CorElementType.ELEMENT_TYPE_VALUETYPE or < CorElementType.ELEMENT_TYPE_PTR
            or CorElementType.ELEMENT_TYPE_I or CorElementType.ELEMENT_TYPE_U
            or CorElementType.ELEMENT_TYPE_TYPEDBYREF =>
            (TypeAttributes)Reflector.Flags(Subject.Of(type)),
        _ => TypeAttributes.Public,
    };

    public static RuntimeType GetElementType(RuntimeType type) =>
        Type.FromHandle(Host.RelatedType(type.m_handle, TypeRelation.Element, 0));

    public static int GetArrayRank(RuntimeType type) => Host.Rank(type.m_handle);

    public static bool IsGenericVariable(RuntimeType type) =>
        type.GetCorElementType() is CorElementType.ELEMENT_TYPE_VAR or CorElementType.ELEMENT_TYPE_MVAR;

    public static bool IsUnmanagedFunctionPointer(RuntimeType type) => Reflector.IsUnmanaged(type.m_handle);

    public static bool IsVisible(RuntimeType type)
    {
        if (type.IsGenericParameter) return true;
        if (type.HasElementType) return IsVisible(GetElementType(type));
        foreach (Type argument in type.GenericTypeArguments)
        {
            if (!argument.IsVisible) return false;
        }
        return type.IsNested ? type.IsNestedPublic && type.DeclaringType.IsVisible : type.IsPublic;
    }

    /// <summary>A value may be given to its <c>Nullable</c>, and a type parameter to what constrains it.</summary>
    public static bool CanCastTo(RuntimeType type, RuntimeType target)
    {
        if (type == target || type.m_handle == Type.WithoutNullable(target.m_handle)) return true;
        if (!type.IsGenericParameter) return Host.IsAssignable(type.m_handle, target.m_handle);
        foreach (RuntimeType constraint in Reflector.Relatives(type, Kinship.Constraint))
        {
            if (CanCastTo(constraint, target)) return true;
        }
        return target == typeof(object);
    }

    public int GetGenericVariableIndex() => Reflector.VariablePosition(m_type.m_handle);

    public Type[] GetConstraints() => Reflector.AsTypes(Reflector.Relatives(m_type, Kinship.Constraint));

    public RuntimeType[] GetInstantiationInternal() => Reflector.Relatives(m_type, Kinship.Argument);

    public Type[] GetInstantiationPublic() => Reflector.AsTypes(GetInstantiationInternal());

    public RuntimeType Instantiate(RuntimeType inst) =>
        Type.FromHandle(Reflector.Instantiate(m_type.m_handle, new(in inst.m_handle)));

    public RuntimeType Instantiate(Type[] inst) =>
        Type.FromHandle(Reflector.Instantiate(m_type.m_handle, Reflector.HandlesOf(inst)));

    public RuntimeType MakeSZArray() => ArrayOfRank(0);

    public RuntimeType MakeArray(int rank) => ArrayOfRank(rank);

    public RuntimeType MakePointer() => PointingTo(Kinship.PointerTo);

    public RuntimeType MakeByRef() => PointingTo(Kinship.ByRefTo);

    private RuntimeType ArrayOfRank(int rank) => rank > 32
        ? throw new TypeLoadException("An array of '" + m_type + "' has too many dimensions.")
        : Type.FromHandle(Host.RelatedType(m_type.m_handle, TypeRelation.ArrayOf, rank));

    private RuntimeType PointingTo(Kinship kinship) => m_type.IsByRef
        ? throw new TypeLoadException("Nothing can point to '" + m_type + "'.")
        : Type.FromHandle(Reflector.Relative(m_type.m_handle, kinship, 0));

    public static object CreateInstanceForAnotherGenericParameter(RuntimeType type, RuntimeType genericParameter) =>
        Instances.CreateTrusted(Reflector.Instantiate(type.m_handle, new(in genericParameter.m_handle)));

    public static object CreateInstanceForAnotherGenericParameter(
        RuntimeType type, RuntimeType genericParameter1, RuntimeType genericParameter2) =>
        Instances.CreateTrusted(
            Reflector.Instantiate(type.m_handle, new[] { genericParameter1.m_handle, genericParameter2.m_handle }));

    /// <summary>Nothing is ever unloaded.</summary>
    public static void RegisterCollectibleTypeDependency(RuntimeType type, RuntimeAssembly assembly) { }
}
