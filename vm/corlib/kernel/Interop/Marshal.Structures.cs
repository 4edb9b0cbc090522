namespace System.Runtime.InteropServices;

using Intrinsics = System.Intrinsics;

// A plain struct is copied as bytes, which takes no allocation. Other types get a StructureForm.
public static unsafe partial class Marshal
{
    public static int SizeOf<T>()
    {
        RequireNonGeneric(typeof(T), nameof(T));
        return NativeSize(typeof(T));
    }

    public static int SizeOf<T>(T structure) =>
        Intrinsics.IsValueType<T>() && !Intrinsics.IsNullable<T>() ? NativeSize(typeof(T)) : SizeOf((object)structure);

    public static int SizeOf(object structure)
    {
        ArgumentNullException.ThrowIfNull(structure);
        return NativeSize(structure.GetType());
    }

    public static int SizeOf(Type t)
    {
        ArgumentNullException.ThrowIfNull(t);
        RequireNonGeneric(t, nameof(t));
        return NativeSize(t);
    }

    public static nint OffsetOf<T>(string fieldName) => OffsetOf(typeof(T), fieldName);

    public static nint OffsetOf(Type t, string fieldName)
    {
        ArgumentNullException.ThrowIfNull(t);
        ArgumentNullException.ThrowIfNull(fieldName, "name");
        for (Type owner = t; owner is not null; owner = owner.BaseType)
        {
            for (int index = 0; Host.InstanceFieldName(owner.Handle, index) is { } name; index++)
            {
                bool isHidden = owner != t && Host.DeclaredLayout(owner.Handle, index, LayoutFact.IsPrivate) != 0;
                if (name == fieldName && !isHidden) return FormToMeasure(owner).OffsetOf(index);
            }
        }
        throw new ArgumentException(
            "Field passed in is not a marshaled member of the type '" + t.FullName + "'.", nameof(fieldName));
    }

    public static T PtrToStructure<T>(nint ptr)
    {
        if (ptr == 0) return (T)(object)null;
        RequireNonGeneric(typeof(T), nameof(T));
        if (PlainStructs.SizeOf(typeof(T)) == PlainStructs.None) return (T)PtrToStructure(ptr, typeof(T));

        // Its constructor runs, if it has one, although every byte is then replaced.
        Activator.CreateInstance<T>();
        return Intrinsics.ToRef<T>((void*)ptr);
    }

    public static object PtrToStructure(nint ptr, Type structureType)
    {
        ArgumentNullException.ThrowIfNull(structureType);
        if (ptr == 0) return null;
        RequireNonGeneric(structureType, nameof(structureType));
        object structure = Activator.CreateInstance(structureType, nonPublic: true);
        ReadInto(structure, (byte*)ptr);
        return structure;
    }

    public static void PtrToStructure<T>(nint ptr, T structure) => PtrToStructure(ptr, (object)structure);

    public static void PtrToStructure(nint ptr, object structure)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        ArgumentNullException.ThrowIfNull(structure);
        if (structure is ValueType)
            throw new ArgumentException("The structure must not be a value class.", nameof(structure));
        ReadInto(structure, (byte*)ptr);
    }

    private static void ReadInto(object structure, byte* native)
    {
        int size = PlainStructs.SizeOf(structure.GetType());
        if (size != PlainStructs.None) Host.Move(ref Intrinsics.Data(structure), ref *native, (nuint)size);
        else FormToCopy(structure.GetType(), nameof(structure)).Read(ref Intrinsics.Data(structure), native);
    }

    public static void StructureToPtr<T>(T structure, nint ptr, bool fDeleteOld) =>
        StructureToPtr((object)structure, ptr, fDeleteOld);

    public static void StructureToPtr(object structure, nint ptr, bool fDeleteOld)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        ArgumentNullException.ThrowIfNull(structure);
        Type type = structure.GetType();
        if (type.IsGenericType)
            throw new ArgumentException(
                "The specified object must not be an instance of a generic type.", nameof(structure));

        int size = PlainStructs.SizeOf(type);
        if (size != PlainStructs.None)
        {
            Host.Move(ref Intrinsics.ToRef<byte>((void*)ptr), ref Intrinsics.Data(structure), (nuint)size);
            return;
        }
        StructureForm form = FormToCopy(type, nameof(structure));
        if (fDeleteOld) form.Destroy((byte*)ptr);
        if (!form.IsBlittable) NativeMemory.Clear((void*)ptr, (nuint)form.Size);
        form.Write(ref Intrinsics.Data(structure), (byte*)ptr);
    }

    public static void DestroyStructure<T>(nint ptr) => DestroyStructure(ptr, typeof(T));

    public static void DestroyStructure(nint ptr, Type structuretype)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        ArgumentNullException.ThrowIfNull(structuretype);
        RequireNonGeneric(structuretype, nameof(structuretype));
        if (PlainStructs.SizeOf(structuretype) != PlainStructs.None) return;

        StructureForm form = FormToCopy(structuretype, nameof(structuretype));
        if (form.IsBlittable) return;
        form.Destroy((byte*)ptr);
        NativeMemory.Clear((void*)ptr, (nuint)form.Size);
    }

    private static void RequireNonGeneric(Type type, string parameter)
    {
        if (type.IsGenericType)
            throw new ArgumentException("The specified Type must not be a generic type.", parameter);
    }

    private static int NativeSize(Type type)
    {
        int size = PlainStructs.SizeOf(type);
        return size != PlainStructs.None ? size : FormToMeasure(type).Size;
    }

    private static StructureForm FormToMeasure(Type type)
    {
        bool hasLayout = StructureForm.HasLayout(type) && !type.IsGenericTypeDefinition;
        if (hasLayout && StructureForm.Of(type) is { CanBeMeasured: true } form) return form;
        throw new ArgumentException("Type '" + type
            + "' cannot be marshaled as an unmanaged structure; no meaningful size or offset can be computed.");
    }

    private static StructureForm FormToCopy(Type type, string parameter)
    {
        if (!StructureForm.HasLayout(type))
            throw new ArgumentException(
                "The specified structure must be blittable or have layout information.", parameter);
        StructureForm form = StructureForm.Of(type);
        return form.Refusal == null ? form : throw new TypeLoadException(form.Refusal);
    }
}
