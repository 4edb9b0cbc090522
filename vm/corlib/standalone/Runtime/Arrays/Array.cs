using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace System;

/// <summary>
/// An array's data is its total length and four bytes of padding. A vector's elements follow at once;
/// any other array first has a length for each dimension, then a lower bound for each.
/// </summary>
public abstract partial class Array : ICloneable
{
    internal const int HeaderSize = 8;

    internal const int LengthLimit = 0x7FFFFFC7;

    private protected Array() { }

    public static int MaxLength => LengthLimit;

    public int Length => Intrinsics.As<byte, int>(ref Intrinsics.Data(this));

    public long LongLength => Length;

    public int Rank => Intrinsics.RankOf(this);

    internal bool IsVector => Intrinsics.IsVector(this);

    internal nint ElementType => Host.RelatedType(Intrinsics.HandleOf(this), TypeRelation.Element, 0);

    internal ref byte FirstByte =>
        ref Intrinsics.AddBytes(ref Intrinsics.Elements(this), IsVector ? 0 : 2 * sizeof(int) * Rank);

    /// <summary>The element at a position in storage order, unchecked.</summary>
    internal ref byte ByteAt(int position, int elementSize) =>
        ref Intrinsics.AddBytes(ref FirstByte, (nint)position * elementSize);

    /// <summary>An entry of the lengths and lower bounds, which a vector does not have.</summary>
    private int ShapeEntry(int index) =>
        Intrinsics.As<byte, int>(ref Intrinsics.AddBytes(ref Intrinsics.Data(this), HeaderSize + sizeof(int) * index));

    public int GetLength(int dimension) => RankAbove(dimension) == 1 ? Length : ShapeEntry(dimension);

    public long GetLongLength(int dimension) => GetLength(dimension);

    public int GetLowerBound(int dimension)
    {
        int rank = RankAbove(dimension);
        return rank == 1 && IsVector ? 0 : ShapeEntry(rank + dimension);
    }

    public int GetUpperBound(int dimension) => GetLowerBound(dimension) + GetLength(dimension) - 1;

    private int RankAbove(int dimension)
    {
        int rank = Rank;
        if ((uint)dimension >= (uint)rank) ThrowNoSuchDimension();
        return rank;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void ThrowNoSuchDimension() =>
        throw new IndexOutOfRangeException("Array does not have that many dimensions.");

    public object Clone() => Host.Clone(this);

    public static T[] Empty<T>() => EmptyArrays.Of<T>();

    /// <summary>Runs the element struct's parameterless constructor, if it has one, on each element.</summary>
    public unsafe void Initialize()
    {
        if (!Host.Traits(ElementType).HasAny(TypeTraits.ValueType)) return;
        var construct = (delegate*<ref byte, void>)Reflection.MethodSearch.ParameterlessConstructor(ElementType);
        if (construct == null) return;
        for (int i = 0; i < Length; i++) construct(ref ByteAt(i, Intrinsics.ElementSizeOf(this)));
    }

    public static void Resize<T>(ref T[] array, int newSize)
    {
        if (newSize < 0) throw NegativeCount(nameof(newSize));
        T[] old = array;
        if (old != null && old.Length == newSize) return;

        var resized = new T[newSize];
        if (old != null)
        {
            SpanMemory.Copy(
                ref MemoryMarshal.GetArrayDataReference(resized),
                ref MemoryMarshal.GetArrayDataReference(old),
                old.Length < newSize ? old.Length : newSize);
        }
        array = resized;
    }

    public static void Clear(Array array)
    {
        ArgumentNullException.ThrowIfNull(array);
        array.ClearPositions(0, array.Length);
    }

    public static void Clear(Array array, int index, int length)
    {
        ArgumentNullException.ThrowIfNull(array);
        long start = (long)index - array.GetLowerBound(0);
        if (start < 0 || length < 0 || start + length > array.Length) throw new IndexOutOfRangeException();
        array.ClearPositions((int)start, length);
    }

    private void ClearPositions(int start, int count)
    {
        int size = Intrinsics.ElementSizeOf(this);
        Host.Fill(ref ByteAt(start, size), 0, (nuint)count * (nuint)size);
    }

    private static ArgumentOutOfRangeException NegativeCount(string name) => new(name, "Non-negative number required.");

    private static int Narrow(long value, [CallerArgumentExpression(nameof(value))] string name = null) =>
        value == (int)value
            ? (int)value
            : throw new ArgumentOutOfRangeException(name, "Arrays larger than 2GB are not supported.");

    private static int[] Narrow(long[] values, string name)
    {
        var narrowed = new int[values.Length];
        for (int i = 0; i < values.Length; i++) narrowed[i] = Narrow(values[i], name);
        return narrowed;
    }
}
