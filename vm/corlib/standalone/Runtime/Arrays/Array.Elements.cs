namespace System;

public abstract partial class Array
{
    public object GetValue(int index) => BoxAt(Position(index));
    public object GetValue(int index1, int index2) => BoxAt(Position(index1, index2));
    public object GetValue(int index1, int index2, int index3) => BoxAt(Position(index1, index2, index3));
    public object GetValue(params int[] indices) => BoxAt(Position(indices));

    public object GetValue(long index) => GetValue(Narrow(index));
    public object GetValue(long index1, long index2) => GetValue(Narrow(index1), Narrow(index2));
    public object GetValue(long index1, long index2, long index3) =>
        GetValue(Narrow(index1), Narrow(index2), Narrow(index3));
    public object GetValue(params long[] indices) => GetValue(NarrowIndices(indices));

    public void SetValue(object value, int index) => StoreAt(Position(index), value);
    public void SetValue(object value, int index1, int index2) => StoreAt(Position(index1, index2), value);
    public void SetValue(object value, int index1, int index2, int index3) =>
        StoreAt(Position(index1, index2, index3), value);
    public void SetValue(object value, params int[] indices) => StoreAt(Position(indices), value);

    public void SetValue(object value, long index) => SetValue(value, Narrow(index));
    public void SetValue(object value, long index1, long index2) => SetValue(value, Narrow(index1), Narrow(index2));

    public void SetValue(object value, long index1, long index2, long index3) =>
        SetValue(value, Narrow(index1), Narrow(index2), Narrow(index3));

    public void SetValue(object value, params long[] indices) => SetValue(value, NarrowIndices(indices));

    private int[] NarrowIndices(long[] indices)
    {
        ArgumentNullException.ThrowIfNull(indices);
        if (indices.Length != Rank) throw new ArgumentException("Indices length does not match the array rank.");
        return Narrow(indices, "index");
    }

    /// <summary>The element at a position in storage order, which must exist.</summary>
    internal object BoxAt(int position)
    {
        nint type = BoxableElementType();
        return Host.Box(type, ref ByteAt(position, Host.SizeOf(type)));
    }

    private void StoreAt(int position, object value)
    {
        nint type = BoxableElementType();
        ref byte element = ref ByteAt(position, Host.SizeOf(type));
        if (value == null || Host.IsAssignable(Intrinsics.HandleOf(value), Type.WithoutNullable(type)))
        {
            Host.TryUnbox(type, value, ref element);
            return;
        }

        TypeCode from = Widening.CodeOf(Intrinsics.HandleOf(value));
        if (from == TypeCode.Object || !Host.Traits(type).HasAny(TypeTraits.Primitive))
            throw new InvalidCastException("Object cannot be stored in an array of this type.");
        if (!Widening.IsAllowed(from, Widening.CodeOf(type)))
        {
            throw new ArgumentException(
                "Cannot widen from source type to target type either because the source type is "
                + "a not a primitive type or the conversion cannot be accomplished.");
        }
        Widening.Convert(from, ref Intrinsics.Data(value), Widening.CodeOf(type), ref element);
    }

    private nint BoxableElementType()
    {
        nint type = ElementType;
        return Host.Traits(type).HasAny(TypeTraits.Pointer) ? throw new NotSupportedException(
            "Specified type is not supported") : type;
    }

    private int Position(int index) =>
        Rank == 1 ? Step(0, 0, index) : throw new ArgumentException("Array was not a one-dimensional array.");

    private int Position(int index1, int index2) =>
        Rank == 2 ? Step(Step(0, 0, index1), 1, index2) : throw new ArgumentException(
            "Array was not a two-dimensional array.");

    private int Position(int index1, int index2, int index3) => Rank == 3
        ? Step(Step(Step(0, 0, index1), 1, index2), 2, index3)
        : throw new ArgumentException("Array was not a three-dimensional array.");

    private int Position(int[] indices)
    {
        ArgumentNullException.ThrowIfNull(indices);
        if (indices.Length != Rank) throw RankMismatch();

        int position = 0;
        for (int dimension = 0; dimension < indices.Length; dimension++)
            position = Step(position, dimension, indices[dimension]);
        return position;
    }

    /// <summary>Extends a position among the earlier dimensions by one more.</summary>
    private int Step(int position, int dimension, int index)
    {
        int length = GetLength(dimension);
        int offset = index - GetLowerBound(dimension);
        return (uint)offset < (uint)length ? position * length + offset : throw new IndexOutOfRangeException();
    }

    private static ArgumentException RankMismatch() => new("Indices length does not match the array rank.");
}
