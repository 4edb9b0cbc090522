using System.Reflection;

namespace System;

/// <summary>Every instance is a <see cref="RuntimeType"/>, and there is one for each type.</summary>
public abstract partial class Type : MemberInfo
{
    private protected Type() { }

    public static readonly Type[] EmptyTypes = Array.Empty<Type>();

    internal nint Handle => Intrinsics.Cast<RuntimeType>(this).m_handle;

    internal static Type FromHandle(nint handle) => handle == 0 ? null : Host.TypeObject(handle);

    internal bool Has(TypeTraits anyOf) => Host.Traits(Handle).HasAny(anyOf);

    internal Type Related(TypeRelation relation, int index = 0) =>
        FromHandle(Host.RelatedType(Handle, relation, index));

    internal static nint WithoutNullable(nint type) =>
        Host.Traits(type).HasAny(TypeTraits.Nullable) ? Host.RelatedType(type, TypeRelation.Argument, 0) : type;

    // Identity

    public RuntimeTypeHandle TypeHandle => new(this);

    public Type UnderlyingSystemType => this;

    public static Type GetTypeFromHandle(RuntimeTypeHandle handle) => handle.Type;

    public static RuntimeTypeHandle GetTypeHandle(object o)
    {
        ArgumentNullException.ThrowIfNull(o);
        return new RuntimeTypeHandle(o.GetType());
    }

    public new Type GetType() => base.GetType();

    public bool Equals(Type o) => ReferenceEquals(this, o);

    public override bool Equals(object o) => ReferenceEquals(this, o);

    public override int GetHashCode() => Intrinsics.IdentityHash(this);

    public static bool operator ==(Type left, Type right) => (object)left == right;

    public static bool operator !=(Type left, Type right) => (object)left != right;

    // Names

    public override string Name => Host.TypeName(Handle, TypeNameForm.Name);

    public string Namespace => Host.TypeName(Handle, TypeNameForm.Namespace);

    public string FullName => Has(TypeTraits.FunctionPointer) ? null : Host.TypeName(Handle, TypeNameForm.FullName);

    public override string ToString() => Host.TypeName(Handle, TypeNameForm.Display);

    public static Type GetType(string typeName) => GetType(typeName, throwOnError: false);

    public static Type GetType(string typeName, bool throwOnError)
    {
        ArgumentNullException.ThrowIfNull(typeName);
        Type type = TypeNames.Resolve(typeName);
        return type is null && throwOnError ? throw new TypeLoadException(
            "Could not resolve type '" + typeName + "'.") : type;
    }

    public static Type GetType(string typeName, bool throwOnError, bool ignoreCase)
    {
        ArgumentNullException.ThrowIfNull(typeName);
        return TypeNames.Resolve(typeName, ignoreCase) ?? GetType(typeName, throwOnError);
    }

    // Kinds

    public bool IsValueType => Has(TypeTraits.ValueType);
    public bool IsClass => !Has(TypeTraits.ValueType | TypeTraits.Interface);
    public bool IsInterface => Has(TypeTraits.Interface);
    public bool IsEnum => Has(TypeTraits.Enum);
    public bool IsPrimitive => Has(TypeTraits.Primitive);
    public bool IsAbstract => Has(TypeTraits.Abstract | TypeTraits.Interface);
    public bool IsSealed => Has(TypeTraits.Sealed);
    public bool IsArray => Has(TypeTraits.Array);
    public bool IsSZArray => Has(TypeTraits.Vector);
    public bool IsVariableBoundArray => IsArray && !IsSZArray;
    public bool IsPointer => Has(TypeTraits.Pointer) && !Has(TypeTraits.FunctionPointer);
    public bool IsByRef => Has(TypeTraits.ByRef);
    public bool IsByRefLike => Has(TypeTraits.ByRefLike);
    public bool HasElementType => Has(TypeTraits.Array | TypeTraits.ByRef) || IsPointer;
    public bool IsGenericType => Has(TypeTraits.Generic | TypeTraits.GenericDefinition);
    public bool IsGenericTypeDefinition => Has(TypeTraits.GenericDefinition);
    public bool IsConstructedGenericType => IsGenericType && !IsGenericTypeDefinition;
    public bool ContainsGenericParameters => IsGenericTypeDefinition;
    public bool IsGenericParameter => false;
    public bool IsNested => DeclaringType is not null;
    public bool IsPublic => !IsNested && Has(TypeTraits.Public);
    public bool IsNotPublic => !IsNested && !Has(TypeTraits.Public);
    public bool IsAutoLayout => !Has(TypeTraits.ExplicitLayout) && !IsLayoutSequential;
    public bool IsExplicitLayout => Has(TypeTraits.ExplicitLayout);
    public bool IsLayoutSequential => !HasElementType && !Has(TypeTraits.AutoLayout | TypeTraits.ExplicitLayout);

    // Relatives

    public Type BaseType => IsInterface ? null : Related(TypeRelation.Base);

    public override Type DeclaringType => Related(TypeRelation.Declaring);

    public Type[] GenericTypeArguments =>
        IsConstructedGenericType ? AllRelated(TypeRelation.Argument) : Array.Empty<Type>();

    public Type[] GetGenericArguments()
    {
        if (IsGenericTypeDefinition) Host.Unsupported("the type parameters of a generic definition");
        return GenericTypeArguments;
    }

    public Type GetGenericTypeDefinition() => IsGenericTypeDefinition ? this
        : IsGenericType ? Related(TypeRelation.Definition)
        : throw new InvalidOperationException("This operation is only valid on generic types.");

    public Type GetElementType() => HasElementType ? Related(TypeRelation.Element) : null;

    public int GetArrayRank() => IsArray ? Host.Rank(Handle) : throw new ArgumentException("Must be an array type.");

    public Type MakeArrayType() => ArrayOf(rank: 0);

    public Type MakeArrayType(int rank)
    {
        if (rank <= 0) throw new IndexOutOfRangeException();
        Array.RequireSupportedRank(this, rank);
        return ArrayOf(rank);
    }

    private Type ArrayOf(int rank) => this == typeof(void)
        ? throw new TypeLoadException(
            "Could not create array type 'System.Void[]' because the element type is System.Void.")
        : Related(TypeRelation.ArrayOf, rank);

    public Type GetEnumUnderlyingType() =>
        IsEnum ? Related(TypeRelation.EnumUnderlying) : throw new ArgumentException(
            "Type provided must be an Enum.", "enumType");

    public string[] GetEnumNames() => Enum.GetNames(this);

    public Array GetEnumValues() => Enum.GetValues(this);

    public Type[] GetInterfaces() => AllRelated(TypeRelation.Interface);

    public Type GetInterface(string name)
    {
        ArgumentNullException.ThrowIfNull(name, "fullname");
        foreach (Type candidate in GetInterfaces())
        {
            if (name == candidate.Name || name == candidate.Namespace + "." + candidate.Name) return candidate;
        }
        return null;
    }

    private Type[] AllRelated(TypeRelation relation)
    {
        int count = 0;
        while (Host.RelatedType(Handle, relation, count) != 0) count++;

        var types = new Type[count];
        for (int i = 0; i < count; i++) types[i] = Related(relation, i);
        return types;
    }

    // Compatibility

    public bool IsAssignableFrom(Type c) => c is not null && (c == this || c == Nullable.GetUnderlyingType(this)
        || Host.IsAssignable(c.Handle, Handle));

    public bool IsAssignableTo(Type targetType) => targetType is not null && targetType.IsAssignableFrom(this);

    public bool IsInstanceOfType(object o) => o != null && IsAssignableFrom(o.GetType());

    public bool IsEquivalentTo(Type other) => this == other;

    public bool IsSubclassOf(Type c)
    {
        ArgumentNullException.ThrowIfNull(c, "type");
        for (Type ancestor = BaseType; ancestor is not null; ancestor = ancestor.BaseType)
        {
            if (ancestor == c) return true;
        }
        return c == typeof(object) && this != c;
    }

    public static TypeCode GetTypeCode(Type type)
    {
        if (type is null) return TypeCode.Empty;
        nint handle = type.IsEnum ? Host.RelatedType(type.Handle, TypeRelation.EnumUnderlying, 0) : type.Handle;
        return handle == Intrinsics.Handle<int>() ? TypeCode.Int32
            : handle == Intrinsics.Handle<bool>() ? TypeCode.Boolean
            : handle == Intrinsics.Handle<char>() ? TypeCode.Char
            : handle == Intrinsics.Handle<sbyte>() ? TypeCode.SByte
            : handle == Intrinsics.Handle<byte>() ? TypeCode.Byte
            : handle == Intrinsics.Handle<short>() ? TypeCode.Int16
            : handle == Intrinsics.Handle<ushort>() ? TypeCode.UInt16
            : handle == Intrinsics.Handle<uint>() ? TypeCode.UInt32
            : handle == Intrinsics.Handle<long>() ? TypeCode.Int64
            : handle == Intrinsics.Handle<ulong>() ? TypeCode.UInt64
            : handle == Intrinsics.Handle<float>() ? TypeCode.Single
            : handle == Intrinsics.Handle<double>() ? TypeCode.Double
            : handle == Intrinsics.Handle<decimal>() ? TypeCode.Decimal
            : handle == Intrinsics.Handle<string>() ? TypeCode.String
            : handle == Intrinsics.Handle<DateTime>() ? TypeCode.DateTime
            : TypeCode.Object;
    }
}

/// <summary>It lives on the frozen heap, so it must never hold a reference.</summary>
internal sealed class RuntimeType : Type
{
    /// <summary>The virtual machine knows it by the name that it has on .NET.</summary>
    internal readonly nint m_handle;
}
