using System.Reflection;
using System.Runtime.InteropServices;

namespace System.Runtime.CompilerServices;

using Intrinsics = System.Intrinsics;

/// <summary>
/// Only the first eight bytes of a method table are as on .NET, so the other fields are left out, and code that uses
/// one stops as unsupported.
/// </summary>
[StructLayout(LayoutKind.Explicit)]
internal unsafe struct MethodTable
{
    private const uint HasElements = 1u << 31;
    private const uint HasReferences = 1u << 24;
    /// <summary>The header, the method table and the length.</summary>
    private const uint VectorBaseSize = 24;

    [FieldOffset(0)] public ushort ComponentSize;
    [FieldOffset(0)] private uint _flags;
    [FieldOffset(4)] public uint BaseSize;

    private nint Handle => (nint)Intrinsics.ToPointer(ref this);

    private bool Has(TypeTraits anyOf) => Host.Traits(Handle).HasAny(anyOf);

    public bool HasComponentSize => (_flags & HasElements) != 0;
    public bool ContainsGCPointers => (_flags & HasReferences) != 0;
    public bool IsSzArray => BaseSize == VectorBaseSize;
    /// <summary>Each dimension has a length and a lower bound. A vector has neither.</summary>
    public int MultiDimensionalArrayRank => (int)((BaseSize - VectorBaseSize) / (2 * sizeof(int)));

    public bool IsArray => Has(TypeTraits.Array);
    public bool IsInterface => Has(TypeTraits.Interface);
    public bool IsValueType => Has(TypeTraits.ValueType);
    public bool IsNullable => Has(TypeTraits.Nullable);
    public bool IsByRefLike => Has(TypeTraits.ByRefLike);
    public bool IsPrimitive => Has(TypeTraits.Primitive | TypeTraits.Enum);
    public bool IsTruePrimitive => Has(TypeTraits.Primitive);

    public static bool AreSameType(MethodTable* mt1, MethodTable* mt2) => mt1 == mt2;

    public TypeHandle GetArrayElementTypeHandle() => new((void*)Host.RelatedType(Handle, TypeRelation.Element, 0));

    public CorElementType GetPrimitiveCorElementType() => Reflector.StoredKindOf(Handle);

    public uint GetNumInstanceFieldBytes() => (uint)Host.SizeOf(Handle);

    public uint GetNumInstanceFieldBytesIfContainsGCPointers() => GetNumInstanceFieldBytes();
}

internal unsafe struct TypeHandlePatch
{
    public void* m_asTAddr;

    /// <summary>On .NET these types have no method table.</summary>
    public bool IsTypeDesc => Reflector.KindOf((nint)m_asTAddr) is CorElementType.ELEMENT_TYPE_PTR
        or CorElementType.ELEMENT_TYPE_BYREF or CorElementType.ELEMENT_TYPE_FNPTR
        or CorElementType.ELEMENT_TYPE_VAR or CorElementType.ELEMENT_TYPE_MVAR;

    public static TypeHandle TypeHandleOf<T>() => new((void*)Intrinsics.Handle<T>());

    public int GetCorElementType() => Reflector.ElementCode((nint)m_asTAddr);

    public bool CanCastTo(TypeHandle destTH) => Host.IsAssignable((nint)m_asTAddr, (nint)destTH.m_asTAddr);
}

internal static unsafe class CastHelpersPatch
{
    public static object IsInstanceOfAny(void* toTypeHnd, object obj)
    {
        if (obj == null || Intrinsics.HandleOf(obj) == (nint)toTypeHnd) return obj;
        return Host.IsAssignable(Intrinsics.HandleOf(obj), Type.WithoutNullable((nint)toTypeHnd)) ? obj : null;
    }

    public static object ChkCastAny(void* toTypeHnd, object obj)
    {
        if (IsInstanceOfAny(toTypeHnd, obj) != obj) RuntimeCalls.ThrowInvalidCast(obj, (nint)toTypeHnd);
        return obj;
    }

    public static void Unbox_Nullable(ref byte destPtr, MethodTable* typeMT, object obj) =>
        Host.TryUnbox((nint)typeMT, ChkCastAny(typeMT, obj), ref destPtr);
}

public static unsafe partial class RuntimeHelpers
{
    public static bool IsBitwiseEquatable<T>() => Intrinsics.IsBitwiseEquatable<T>();

    public static int TryGetHashCode(object o) => GetHashCode(o);

    public static ref byte GetRawData(object obj) => ref Intrinsics.Data(obj);

    public static bool EnumEquals<T>(T x, T y) => BitsOf(x) == BitsOf(y);

    public static int EnumCompareTo<T>(T x, T y)
    {
        // The sign is shifted up to that of a long.
        int unused = 64 - 8 * Intrinsics.SizeOf<T>();
        ulong left = BitsOf(x) << unused;
        ulong right = BitsOf(y) << unused;
        return Signedness<T>.IsSigned ? ((long)left).CompareTo((long)right) : left.CompareTo(right);
    }

    public static void RunModuleConstructor(ModuleHandle module)
    {
        if (module.m_ptr is null)
            throw new ArgumentException(SR.InvalidOperation_HandleIsNotInitialized, nameof(module));
        Intrinsics.Cast<Reflection.RuntimeModule>(module.m_ptr).GetRuntimeAssembly().RunModuleInitializer();
    }

    public static void PrepareMethod(RuntimeMethodHandle method, RuntimeTypeHandle[] instantiation) =>
        PrepareMethod(method);

    internal static MethodTable* GetMethodTable(object obj) => (MethodTable*)Intrinsics.HandleOf(obj);

    internal static object Box(MethodTable* methodTable, ref byte data) => Host.Box((nint)methodTable, ref data);

    private static ulong BitsOf<T>(T value) => Intrinsics.SizeOf<T>() switch
    {
        1 => Intrinsics.As<T, byte>(ref value),
        2 => Intrinsics.As<T, ushort>(ref value),
        4 => Intrinsics.As<T, uint>(ref value),
        _ => Intrinsics.As<T, ulong>(ref value),
    };

    private static class Signedness<T>
    {
        public static readonly bool IsSigned = Reflector.StoredKindOf(Intrinsics.Handle<T>())
            is CorElementType.ELEMENT_TYPE_I1 or CorElementType.ELEMENT_TYPE_I2 or CorElementType.ELEMENT_TYPE_I4
            or CorElementType.ELEMENT_TYPE_I8 or CorElementType.ELEMENT_TYPE_I;
    }
}
