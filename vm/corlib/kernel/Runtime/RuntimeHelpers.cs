using System.Runtime.InteropServices;

namespace System.Runtime.CompilerServices;

using Intrinsics = System.Intrinsics;

public static partial class RuntimeHelpers
{
    private const int SufficientStackBytes = 128 * 1024;

    public static int OffsetToStringData => 12;

    public static bool IsReferenceOrContainsReferences<T>() => Intrinsics.HasReferences<T>();

    public static int GetHashCode(object o) => o == null ? 0 : Intrinsics.IdentityHash(o);

    /// <summary>Identity, except that boxes of one type are compared by their bytes.</summary>
    public static new bool Equals(object o1, object o2)
    {
        if (o1 == o2) return true;
        if (o1 is not ValueType || o2 == null || Intrinsics.HandleOf(o1) != Intrinsics.HandleOf(o2)) return false;
        int size = Host.SizeOf(Intrinsics.HandleOf(o1));
        return Host.Mismatch(ref Intrinsics.Data(o1), ref Intrinsics.Data(o2), (nuint)size) == size;
    }

    /// <summary>Copies a box that could be changed in place.</summary>
    public static object GetObjectValue(object obj) =>
        obj is ValueType && !obj.GetType().Has(TypeTraits.Primitive | TypeTraits.Enum) ? Host.Clone(obj) : obj;

    public static void InitializeArray(Array array, RuntimeFieldHandle fldHandle)
    {
        ArgumentNullException.ThrowIfNull(array);
        ref byte data = ref FieldData(fldHandle, out int size);
        if (!Host.Traits(array.ElementType).HasAny(TypeTraits.Primitive | TypeTraits.Enum))
            throw NoPrimitives();
        InitializeArray(array, ref data, size);
    }

    internal static void InitializeArray(Array array, ref byte data, int size)
    {
        ArgumentNullException.ThrowIfNull(array);
        nuint needed = (nuint)array.Length * (nuint)Intrinsics.ElementSizeOf(array);
        if (needed > (nuint)size) throw InvalidField();
        Host.Move(ref array.FirstByte, ref data, needed);
    }

    public static ReadOnlySpan<T> CreateSpan<T>(RuntimeFieldHandle fldHandle)
    {
        if (Intrinsics.HasReferences<T>()) throw NoPrimitives();
        ref byte data = ref FieldData(fldHandle, out int size);
        return CreateSpan<T>(ref data, size);
    }

    internal static ReadOnlySpan<T> CreateSpan<T>(ref byte data, int size) =>
        MemoryMarshal.CreateReadOnlySpan(ref Intrinsics.As<byte, T>(ref data), size / Intrinsics.SizeOf<T>());

    private static ref byte FieldData(RuntimeFieldHandle field, out int size)
    {
        if (field.Value == 0) throw new ArgumentException("The handle is invalid.");
        return ref Host.FieldData(field.Value, out size);
    }

    private static ArgumentException NoPrimitives() =>
        new("Only array or span of primitive or enum types can be initialized from static data.");

    private static ArgumentException InvalidField() =>
        new("The field is invalid for initializing array or span.");

    public static T[] GetSubArray<T>(T[] array, Range range)
    {
        ArgumentNullException.ThrowIfNull(array);
        (int offset, int length) = range.GetOffsetAndLength(array.Length);
        if (Intrinsics.HandleOf(array) == Intrinsics.Handle<T[]>())
            return new ReadOnlySpan<T>(array, offset, length).ToArray();

        // A string[] seen as object[] gives a string[].
        Array part = Host.NewArray(array.ElementType, new ReadOnlySpan<int>(in length), default);
        Array.Copy(array, offset, part, 0, length);
        return Intrinsics.Cast<T[]>(part);
    }

    public static bool TryEnsureSufficientExecutionStack() => Host.StackRemaining() >= SufficientStackBytes;

    public static void EnsureSufficientExecutionStack()
    {
        if (!TryEnsureSufficientExecutionStack()) throw new InsufficientExecutionStackException();
    }

    public static void RunClassConstructor(RuntimeTypeHandle type)
    {
        if (type.Value == 0) throw new ArgumentException("Handle is not initialized.", nameof(type));
        Host.Initialize(type.Value);
    }

    public static object GetUninitializedObject(Type type)
    {
        ArgumentNullException.ThrowIfNull(type);
        if (type == typeof(string)) throw new ArgumentException("Uninitialized Strings cannot be created.");
        bool hasNoFields = type.Has(TypeTraits.Array | TypeTraits.Pointer | TypeTraits.ByRef) || type == typeof(void);
        if (hasNoFields || type.IsSubclassOf(typeof(MulticastDelegate)))
            throw new ArgumentException("Type is not supported.");
        if (type.IsInterface) throw new MemberAccessException("Cannot create an instance of an interface.");
        if (type.IsAbstract) throw new MemberAccessException("Cannot create an abstract class.");
        if (type.IsGenericTypeDefinition)
            throw new MemberAccessException("Cannot create a type for which Type.ContainsGenericParameters is true.");
        if (type.IsByRefLike) throw new NotSupportedException("Cannot create boxed ByRef-like values.");
        return Host.NewObject((Nullable.GetUnderlyingType(type) ?? type).Handle);
    }

    public static int SizeOf(RuntimeTypeHandle type)
    {
        if (type.Value == 0) throw new ArgumentNullException(nameof(type));
        if (type.Type == typeof(void) || type.Type.IsGenericTypeDefinition)
            throw new ArgumentException("Specified type is not supported");
        return Host.SizeOf(type.Value);
    }

    public static object Box(ref byte target, RuntimeTypeHandle type)
    {
        if (type.Value == 0) throw new ArgumentNullException(nameof(type));
        TypeTraits traits = Host.Traits(type.Value);
        if (traits.HasAny(TypeTraits.Pointer | TypeTraits.ByRef | TypeTraits.GenericDefinition))
            throw new ArgumentException("Specified type is not supported");
        if (type.Type == typeof(void)) throw new ArgumentException("Type is not supported.");
        if (traits.HasAny(TypeTraits.ByRefLike))
            throw new NotSupportedException("Cannot create boxed ByRef-like values.");
        return Host.Box(type.Value, ref target);
    }

    public static unsafe nint AllocateTypeAssociatedMemory(Type type, int size)
    {
        if (type is null) throw new ArgumentException("Type must be a type provided by the runtime.", nameof(type));
        ArgumentOutOfRangeException.ThrowIfNegative(size);
        return (nint)NativeMemory.AllocZeroed((nuint)size);
    }

    // Nothing has to be compiled ahead of time, and .NET ignores constrained regions too.
    public static void PrepareMethod(RuntimeMethodHandle method)
    {
        if (method.Value == 0) throw new ArgumentException("Handle is not initialized.", nameof(method));
    }

    public static void PrepareDelegate(Delegate d) { }
    public static void PrepareConstrainedRegions() { }
}
