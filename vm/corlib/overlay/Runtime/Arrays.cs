using System.Reflection;

namespace System;

internal unsafe class ArrayPatch
{
    private Array Self => Intrinsics.Cast<Array>(this);

    public int Rank => Intrinsics.RankOf(Self);

    public static T[] Empty<T>() => EmptyArrays.Of<T>();

    public static Array InternalCreate(RuntimeType elementType, int rank, int* pLengths, int* pLowerBounds)
    {
        if (elementType == typeof(void)) throw new NotSupportedException("Arrays of System.Void are not supported.");
        if (elementType.IsByRef) throw new NotSupportedException("Cannot create arrays of ByRef values.");
        if (elementType.IsByRefLike) throw new NotSupportedException("Cannot create arrays of ByRef-like values.");
        if (elementType.ContainsGenericParameters)
            throw new NotSupportedException("Cannot create arrays of open type.");
        return Host.NewArray(
            elementType.m_handle, new(pLengths, rank), new(pLowerBounds, pLowerBounds == null ? 0 : rank));
    }

    public static Array InternalCreateFromArrayType(
        RuntimeType arrayType, int rank, int* pLengths, int* pLowerBounds) =>
        InternalCreate((RuntimeType)arrayType.GetElementType(), rank, pLengths, pLowerBounds);

    public CorElementType GetCorElementTypeOfElementType() => Reflector.StoredKindOf(Self.ElementType);

    public bool IsValueOfElementType(object value) => Intrinsics.HandleOf(value) == Self.ElementType;

    public void Initialize()
    {
        nint element = Self.ElementType;
        if (!Host.Traits(element).HasAny(TypeTraits.ValueType)) return;
        var construct = (delegate*<ref byte, void>)Instances.DefaultConstructor(element);
        if (construct == null) return;
        for (nint i = 0; i < Self.Length; i++)
            construct(ref Intrinsics.AddBytes(ref Self.FirstByte, i * Intrinsics.ElementSizeOf(Self)));
    }
}
