namespace System.Runtime.InteropServices;

// A blittable struct's native form is its bytes, which takes no allocation. Other types get a StructureForm.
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
        int offset = FormOf(t).OffsetOf(fieldName);
        return offset >= 0 ? offset : throw new ArgumentException(
            "Field passed in is not a marshaled member of the type '" + t.FullName + "'.", nameof(fieldName));
    }

    public static T PtrToStructure<T>(nint ptr) => ptr != 0 && IsBlittable(typeof(T))
        ? Intrinsics.ToRef<T>((void*)ptr)
        : (T)PtrToStructure(ptr, typeof(T));

    public static object PtrToStructure(nint ptr, Type structureType)
    {
        ArgumentNullException.ThrowIfNull(structureType);
        if (ptr == 0) return null;
        if (IsBlittable(structureType)) return Host.Box(structureType.Handle, ref Intrinsics.ToRef<byte>((void*)ptr));
        StructureForm form = FormOf(structureType, "structure");
        object structure = Activator.CreateInstance(structureType, nonPublic: true);
        form.ReadFields(ref Intrinsics.Data(structure), (byte*)ptr);
        return structure;
    }

    public static void PtrToStructure<T>(nint ptr, T structure) => PtrToStructure(ptr, (object)structure);

    public static void PtrToStructure(nint ptr, object structure)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        ArgumentNullException.ThrowIfNull(structure);
        if (structure is ValueType)
            throw new ArgumentException("The structure must not be a value class.", nameof(structure));
        FormOf(structure.GetType(), nameof(structure)).ReadFields(ref Intrinsics.Data(structure), (byte*)ptr);
    }

    public static void StructureToPtr<T>(T structure, nint ptr, bool fDeleteOld) =>
        StructureToPtr((object)structure, ptr, fDeleteOld);

    public static void StructureToPtr(object structure, nint ptr, bool fDeleteOld)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        ArgumentNullException.ThrowIfNull(structure);
        Type type = structure.GetType();
        if (IsBlittable(type))
        {
            var size = (nuint)Host.SizeOf(type.Handle);
            Host.Move(ref Intrinsics.ToRef<byte>((void*)ptr), ref Intrinsics.Data(structure), size);
            return;
        }
        StructureForm form = FormOf(type, nameof(structure));
        if (fDeleteOld) form.Destroy((byte*)ptr);
        form.WriteFields(ref Intrinsics.Data(structure), (byte*)ptr);
    }

    public static void DestroyStructure<T>(nint ptr) => DestroyStructure(ptr, typeof(T));

    public static void DestroyStructure(nint ptr, Type structuretype)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        ArgumentNullException.ThrowIfNull(structuretype);
        if (!IsBlittable(structuretype)) FormOf(structuretype, nameof(structuretype)).Destroy((byte*)ptr);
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
        return IsBlittable(type) ? Host.SizeOf(type.Handle) : FormOf(type).Size;
    }

    /// <summary>The methods that copy name their parameter, and those that measure name the type.</summary>
    private static StructureForm FormOf(Type type, string parameter = null) =>
        StructureForm.Of(type) ?? throw (parameter == null
            ? new ArgumentException("Type '" + type
                + "' cannot be marshaled as an unmanaged structure; no meaningful size or offset can be computed.")
            : new ArgumentException("The specified structure must be blittable or have layout information.", parameter));

    private static bool IsBlittable(Type type) =>
        type.Has(TypeTraits.ValueType | TypeTraits.Pointer) && !type.Has(TypeTraits.Enum) && IsBlittable(type.Handle);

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
