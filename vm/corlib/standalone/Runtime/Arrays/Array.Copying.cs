using System.Runtime.CompilerServices;

namespace System;

public abstract partial class Array
{
    /// <summary>What it takes to turn an element of one array into an element of another.</summary>
    private enum CopyKind { Bytes, Box, Cast, Widen, Impossible }

    public static void Copy(Array sourceArray, Array destinationArray, int length) => Copy(
        sourceArray, sourceArray?.GetLowerBound(0) ?? 0, destinationArray, destinationArray?.GetLowerBound(0) ?? 0,
        length);

    public static void Copy(Array sourceArray, Array destinationArray, long length) =>
        Copy(sourceArray, destinationArray, Narrow(length));

    public static void Copy(
        Array sourceArray, long sourceIndex, Array destinationArray, long destinationIndex, long length) =>
        Copy(sourceArray, Narrow(sourceIndex), destinationArray, Narrow(destinationIndex), Narrow(length));

    public static void Copy(
        Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length)
    {
        bool isPlain = sourceArray != null && destinationArray != null
            && Intrinsics.HandleOf(sourceArray) == Intrinsics.HandleOf(destinationArray)
            && (sourceIndex | destinationIndex | length) >= 0
            && length <= sourceArray.Length - sourceIndex
            && length <= destinationArray.Length - destinationIndex
            && sourceArray.IsVector;
        if (!isPlain)
        {
            CopyChecked(sourceArray, sourceIndex, destinationArray, destinationIndex, length, mayConvert: true);
            return;
        }

        nint size = Intrinsics.ElementSizeOf(sourceArray);
        Host.Move(
            ref Intrinsics.AddBytes(ref Intrinsics.Elements(destinationArray), destinationIndex * size),
            ref Intrinsics.AddBytes(ref Intrinsics.Elements(sourceArray), sourceIndex * size),
            (nuint)(length * size));
    }

    public static void ConstrainedCopy(
        Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length) =>
        CopyChecked(sourceArray, sourceIndex, destinationArray, destinationIndex, length, mayConvert: false);

    public void CopyTo(Array array, int index)
    {
        if (array != null && array.Rank != 1)
            throw new ArgumentException("Only single dimensional arrays are supported for the requested action.");
        Copy(this, GetLowerBound(0), array, index, Length);
    }

    public void CopyTo(Array array, long index) => CopyTo(array, Narrow(index));

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void CopyChecked(
        Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length, bool mayConvert)
    {
        ArgumentNullException.ThrowIfNull(sourceArray);
        ArgumentNullException.ThrowIfNull(destinationArray);
        if (sourceArray.Rank != destinationArray.Rank)
            throw new RankException("The specified arrays must have the same number of dimensions.");
        ArgumentOutOfRangeException.ThrowIfNegative(length);

        ArgumentOutOfRangeException.ThrowIfLessThan(sourceIndex, sourceArray.GetLowerBound(0));
        long from = (long)sourceIndex - sourceArray.GetLowerBound(0);
        if (from + length > sourceArray.Length)
        {
            throw new ArgumentException(
                "Source array was not long enough. Check the source index, length, and the array's lower bounds.",
                nameof(sourceArray));
        }

        ArgumentOutOfRangeException.ThrowIfLessThan(destinationIndex, destinationArray.GetLowerBound(0));
        long to = (long)destinationIndex - destinationArray.GetLowerBound(0);
        if (to + length > destinationArray.Length)
        {
            throw new ArgumentException(
                "Destination array was not long enough. Check the destination index, length, and the array's "
                + "lower bounds.",
                nameof(destinationArray));
        }

        CopyKind kind = KindOfCopy(sourceArray.ElementType, destinationArray.ElementType);
        if (kind != CopyKind.Bytes && !mayConvert)
        {
            throw new ArrayTypeMismatchException(
                "Array.ConstrainedCopy will only work on array types that are provably "
                + "compatible, without any form of boxing, unboxing, widening, or casting of each array element.  "
                + "Change the array types (i.e., copy a Derived[] to a Base[]), or use a mitigation strategy "
                + "in the CER "
                + "for Array.Copy's less powerful reliability contract, such as cloning the array or throwing away the "
                + "potentially corrupt destination array.");
        }
        if (kind == CopyKind.Impossible)
            throw new ArrayTypeMismatchException("Source array type cannot be assigned to destination array type.");
        CopyPositions(kind, sourceArray, (int)from, destinationArray, (int)to, length);
    }

    private static CopyKind KindOfCopy(nint from, nint to)
    {
        if (from == to) return CopyKind.Bytes;
        if ((Host.Traits(from) | Host.Traits(to)).HasAny(TypeTraits.Pointer)) return CopyKind.Impossible;

        bool fromValue = Host.Traits(from).HasAny(TypeTraits.ValueType);
        bool toValue = Host.Traits(to).HasAny(TypeTraits.ValueType);
        if (fromValue && toValue)
        {
            TypeCode fromCode = Widening.CodeOf(from);
            TypeCode toCode = Widening.CodeOf(to);
            if (Widening.DiffersInSignAtMost(fromCode, toCode)) return CopyKind.Bytes;
            return Widening.IsAllowed(fromCode, toCode) ? CopyKind.Widen : CopyKind.Impossible;
        }
        if (fromValue) return Host.IsAssignable(Type.WithoutNullable(from), to) ? CopyKind.Box : CopyKind.Impossible;
        if (toValue) return Host.IsAssignable(Type.WithoutNullable(to), from) ? CopyKind.Cast : CopyKind.Impossible;
        if (Host.IsAssignable(from, to)) return CopyKind.Bytes;

        bool mayFit = Host.IsAssignable(to, from) || (Host.Traits(from) | Host.Traits(to)).HasAny(TypeTraits.Interface);
        return mayFit ? CopyKind.Cast : CopyKind.Impossible;
    }

    private static void CopyPositions(CopyKind kind, Array source, int from, Array destination, int to, int length)
    {
        nint sourceType = source.ElementType;
        nint destinationType = destination.ElementType;
        int sourceSize = Host.SizeOf(sourceType);
        int destinationSize = Host.SizeOf(destinationType);
        ref byte read = ref source.ByteAt(from, sourceSize);
        ref byte write = ref destination.ByteAt(to, destinationSize);
        if (kind == CopyKind.Bytes)
        {
            Host.Move(ref write, ref read, (nuint)length * (nuint)sourceSize);
            return;
        }

        TypeCode sourceCode = Widening.CodeOf(sourceType);
        TypeCode destinationCode = Widening.CodeOf(destinationType);
        for (; length > 0; length--)
        {
            if (kind == CopyKind.Widen) Widening.Convert(sourceCode, ref read, destinationCode, ref write);
            else if (kind == CopyKind.Cast)
                StoreCast(Intrinsics.As<byte, object>(ref read), destinationType, ref write);
            else Intrinsics.As<byte, object>(ref write) = Host.Box(sourceType, ref read);

            read = ref Intrinsics.AddBytes(ref read, sourceSize);
            write = ref Intrinsics.AddBytes(ref write, destinationSize);
        }
    }

    private static void StoreCast(object value, nint type, ref byte element)
    {
        TypeTraits traits = Host.Traits(type);
        bool isValue = traits.HasAny(TypeTraits.ValueType);
        bool fits = value == null
            ? !isValue || traits.HasAny(TypeTraits.Nullable)
            : Host.IsAssignable(Intrinsics.HandleOf(value), Type.WithoutNullable(type));
        if (fits && Host.TryUnbox(type, value, ref element)) return;

        if (!isValue) RuntimeCalls.ThrowInvalidCast(value, type);
        throw new InvalidCastException(
            "At least one element in the source array could not be cast down to the destination array type.");
    }
}
