namespace System;

public abstract partial class Array
{
    private const int MaxRank = 32;

    public static Array CreateInstance(Type elementType, int length)
    {
        ArgumentNullException.ThrowIfNull(elementType);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        return Allocate(elementType, [length], default);
    }

    public static Array CreateInstance(Type elementType, int length1, int length2)
    {
        ArgumentNullException.ThrowIfNull(elementType);
        ArgumentOutOfRangeException.ThrowIfNegative(length1);
        ArgumentOutOfRangeException.ThrowIfNegative(length2);
        return Allocate(elementType, [length1, length2], default);
    }

    public static Array CreateInstance(Type elementType, int length1, int length2, int length3)
    {
        ArgumentNullException.ThrowIfNull(elementType);
        ArgumentOutOfRangeException.ThrowIfNegative(length1);
        ArgumentOutOfRangeException.ThrowIfNegative(length2);
        ArgumentOutOfRangeException.ThrowIfNegative(length3);
        return Allocate(elementType, [length1, length2, length3], default);
    }

    public static Array CreateInstance(Type elementType, params int[] lengths)
    {
        ArgumentNullException.ThrowIfNull(elementType);
        ArgumentNullException.ThrowIfNull(lengths);
        return Allocate(elementType, lengths, default);
    }

    public static Array CreateInstance(Type elementType, params long[] lengths)
    {
        ArgumentNullException.ThrowIfNull(lengths);
        return CreateInstance(elementType, Narrow(lengths, "len"));
    }

    public static Array CreateInstance(Type elementType, int[] lengths, int[] lowerBounds)
    {
        ArgumentNullException.ThrowIfNull(elementType);
        ArgumentNullException.ThrowIfNull(lengths);
        ArgumentNullException.ThrowIfNull(lowerBounds);
        if (lengths.Length != lowerBounds.Length)
            throw new ArgumentException("Number of lengths and lowerBounds must match.");
        return Allocate(elementType, lengths, lowerBounds);
    }

    public static Array CreateInstanceFromArrayType(Type arrayType, int length)
    {
        ArgumentNullException.ThrowIfNull(arrayType);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        if (arrayType.IsArray && arrayType.GetArrayRank() != 1)
            throw new ArgumentException(Collections.CollectionErrors.NotSingleDimension().Message, nameof(arrayType));
        return CreateInstance(ElementOfArrayType(arrayType, 1), length);
    }

    public static Array CreateInstanceFromArrayType(Type arrayType, params int[] lengths)
    {
        ArgumentNullException.ThrowIfNull(lengths);
        return CreateInstance(ElementOfArrayType(arrayType, lengths.Length), lengths);
    }

    private static Type ElementOfArrayType(Type arrayType, int rank)
    {
        ArgumentNullException.ThrowIfNull(arrayType);
        if (!arrayType.IsArray) throw new ArgumentException("Must be an array type.", nameof(arrayType));
        if (arrayType.GetArrayRank() != rank) throw RankMismatch();
        return arrayType.GetElementType();
    }

    private static Array Allocate(Type element, ReadOnlySpan<int> lengths, ReadOnlySpan<int> lowerBounds)
    {
        if (lengths.IsEmpty) throw new ArgumentException("Must provide at least one rank.");
        for (int i = 0; i < lengths.Length; i++)
        {
            if (lengths[i] < 0) throw NegativeCount("lengths[" + i + "]");
            if (!lowerBounds.IsEmpty && (long)lowerBounds[i] + lengths[i] - 1 > int.MaxValue)
            {
                throw new ArgumentOutOfRangeException(
                    null, "Higher indices will exceed Int32.MaxValue because of large lower bound and/or length.");
            }
        }

        if (element == typeof(void)) throw new NotSupportedException("Arrays of System.Void are not supported.");
        if (element.IsByRef) throw new NotSupportedException("Cannot create arrays of ByRef values.");
        if (element.IsByRefLike) throw new NotSupportedException("Cannot create arrays of ByRef-like values.");
        if (element.IsGenericTypeDefinition) throw new NotSupportedException("Cannot create arrays of open type.");
        RequireSupportedRank(element, lengths.Length);
        return Host.NewArray(element.Handle, lengths, lowerBounds);
    }

    internal static void RequireSupportedRank(Type element, int rank)
    {
        if (rank > MaxRank) throw new TypeLoadException("An array of '" + element + "' has too many dimensions.");
    }
}
