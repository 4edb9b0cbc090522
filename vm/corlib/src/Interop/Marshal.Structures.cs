namespace System.Runtime.InteropServices;

// Only blittable structs are marshalled: their native form is their bytes.
public static unsafe partial class Marshal
{
    public static int SizeOf<T>() => NativeSize(typeof(T), nameof(T));

    public static int SizeOf<T>(T structure) => Intrinsics.IsValueType<T>() && !Intrinsics.IsNullable<T>()
        ? NativeSize(typeof(T), null)
        : SizeOf((object)structure);

    public static int SizeOf(object structure)
    {
        ArgumentNullException.ThrowIfNull(structure);
        return NativeSize(structure.GetType(), null);
    }

    public static int SizeOf(Type t)
    {
        ArgumentNullException.ThrowIfNull(t);
        return NativeSize(t, nameof(t));
    }

    public static nint OffsetOf<T>(string fieldName) => OffsetOf(typeof(T), fieldName);

    public static nint OffsetOf(Type t, string fieldName)
    {
        ArgumentNullException.ThrowIfNull(t);
        ArgumentNullException.ThrowIfNull(fieldName);
        RequireBlittable(t);
        for (int index = 0; Host.InstanceField(t.Handle, index, out int offset) != 0; index++)
        {
            if (Host.InstanceFieldName(t.Handle, index) == fieldName) return offset;
        }
        throw new ArgumentException(
            "Field passed in is not a marshaled member of the type '" + t.FullName + "'.", nameof(fieldName));
    }

    public static T PtrToStructure<T>(nint ptr)
    {
        if (ptr == 0) return (T)(object)null;
        RequireBlittable(typeof(T));
        return Intrinsics.ToRef<T>((void*)ptr);
    }

    public static object PtrToStructure(nint ptr, Type structureType)
    {
        ArgumentNullException.ThrowIfNull(structureType);
        if (ptr == 0) return null;
        RequireBlittable(structureType);
        return Host.Box(structureType.Handle, ref Intrinsics.ToRef<byte>((void*)ptr));
    }

    public static void StructureToPtr<T>(T structure, nint ptr, bool fDeleteOld) =>
        StructureToPtr((object)structure, ptr, fDeleteOld);

    public static void StructureToPtr(object structure, nint ptr, bool fDeleteOld)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        ArgumentNullException.ThrowIfNull(structure);
        Type type = structure.GetType();
        RequireBlittable(type);
        Host.Move(ref Intrinsics.ToRef<byte>((void*)ptr), ref Intrinsics.Data(structure), (nuint)Host.SizeOf(type.Handle));
    }

    public static void DestroyStructure<T>(nint ptr) => DestroyStructure(ptr, typeof(T));

    /// <summary>A blittable struct owns nothing that would need freeing.</summary>
    public static void DestroyStructure(nint ptr, Type structuretype)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        ArgumentNullException.ThrowIfNull(structuretype);
        RequireBlittable(structuretype);
    }

    /// <summary>The parameter's name is null where the type came from an instance.</summary>
    private static int NativeSize(Type type, string parameter)
    {
        if (type.IsGenericType)
        {
            throw parameter == null
                ? new ArgumentException("The specified object must not be an instance of a generic type.", "structure")
                : new ArgumentException("The specified Type must not be a generic type.", parameter);
        }
        if (type == typeof(bool)) return 4;
        if (type == typeof(char)) return 1;
        RequireBlittable(type);
        return Host.SizeOf(type.Handle);
    }

    private static void RequireBlittable(Type type)
    {
        bool hasNoLayout = type.Has(TypeTraits.AutoLayout | TypeTraits.Enum | TypeTraits.Array | TypeTraits.Interface);
        if (hasNoLayout && !type.Has(TypeTraits.Primitive | TypeTraits.Pointer))
        {
            throw new ArgumentException("Type '" + type
                + "' cannot be marshaled as an unmanaged structure; no meaningful size or offset can be computed.");
        }
        if (!type.Has(TypeTraits.ValueType | TypeTraits.Pointer) || !IsBlittable(type.Handle))
            Host.Unsupported("marshalling '" + type + "', which is not a blittable struct");
    }

    private static bool IsBlittable(nint type)
    {
        if (type == Intrinsics.Handle<bool>() || type == Intrinsics.Handle<char>()) return false;

        // The struct around it holds no references, so a field that is no value type is a pointer.
        TypeTraits traits = Host.Traits(type);
        if (!traits.HasAny(TypeTraits.ValueType) || traits.HasAny(TypeTraits.Primitive | TypeTraits.Enum)) return true;
        if (traits.HasAny(TypeTraits.HoldsReferences | TypeTraits.AutoLayout)) return false;

        nint field;
        for (int index = 0; (field = Host.InstanceField(type, index, out _)) != 0; index++)
        {
            if (!IsBlittable(field)) return false;
        }
        return true;
    }
}
