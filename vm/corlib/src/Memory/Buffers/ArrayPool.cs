using System.Collections.Generic;

namespace System.Buffers;

public abstract class ArrayPool<T>
{
    private static ArrayPool<T> s_shared;

    public static ArrayPool<T> Shared => s_shared ??= new BucketedArrayPool<T>(int.MaxValue, 64);

    public static ArrayPool<T> Create() => Create(1024 * 1024, 50);

    public static ArrayPool<T> Create(int maxArrayLength, int maxArraysPerBucket)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArrayLength);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArraysPerBucket);
        return new BucketedArrayPool<T>(maxArrayLength, maxArraysPerBucket);
    }

    public abstract T[] Rent(int minimumLength);

    public abstract void Return(T[] array, bool clearArray = false);
}

/// <summary>
/// Keeps a stack of arrays for each power of two from 16 up. Longer arrays than it keeps are simply allocated.
/// </summary>
internal sealed class BucketedArrayPool<T>(int maxArrayLength, int maxArraysPerBucket) : ArrayPool<T>
{
    private const int SmallestLength = 16, LargestLength = 1 << 30;

    private readonly Stack<T[]>[] _buckets =
        new Stack<T[]>[BucketOf(maxArrayLength < LargestLength ? maxArrayLength : LargestLength) + 1];

    private static int BucketOf(int length) => 64 - Intrinsics.LeadingZeros((uint)(length - 1) / SmallestLength);

    public override T[] Rent(int minimumLength)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(minimumLength);
        if (minimumLength == 0) return Array.Empty<T>();

        int bucket = BucketOf(minimumLength);
        if (bucket >= _buckets.Length) return new T[minimumLength];
        return _buckets[bucket] is { Count: > 0 } idle ? idle.Pop() : new T[SmallestLength << bucket];
    }

    public override void Return(T[] array, bool clearArray = false)
    {
        ArgumentNullException.ThrowIfNull(array);
        int bucket = BucketOf(array.Length);
        if (array.Length == 0 || bucket >= _buckets.Length) return;

        if (clearArray) Array.Clear(array);
        if (array.Length != SmallestLength << bucket)
            throw new ArgumentException(
                "The buffer is not associated with this pool and may not be returned to it.", nameof(array));

        Stack<T[]> idle = _buckets[bucket] ??= new Stack<T[]>();
        if (idle.Count < maxArraysPerBucket) idle.Push(array);
    }
}
