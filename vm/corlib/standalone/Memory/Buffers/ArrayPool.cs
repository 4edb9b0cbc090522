using System.Collections.Generic;

namespace System.Buffers;

public abstract class ArrayPool<T>
{
    private static ArrayPool<T> s_shared;

    public static ArrayPool<T> Shared => s_shared ??= new SharedArrayPool<T>();

    public static ArrayPool<T> Create() => Create(1024 * 1024, 50);

    public static ArrayPool<T> Create(int maxArrayLength, int maxArraysPerBucket)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArrayLength);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArraysPerBucket);
        return new ConfigurableArrayPool<T>(maxArrayLength, maxArraysPerBucket);
    }

    public abstract T[] Rent(int minimumLength);

    public abstract void Return(T[] array, bool clearArray = false);
}

/// <summary>Has a bucket for each power of two from 16 up. Longer arrays than it keeps are simply allocated.</summary>
internal abstract class BucketedArrayPool<T>(int maxArrayLength) : ArrayPool<T>
{
    private const int SmallestLength = 16;
    private const int LargestLength = 1 << 30;

    private readonly Stack<T[]>[] _idle = new Stack<T[]>[BucketOf(Math.Min(maxArrayLength, LargestLength)) + 1];

    protected int BucketCount => _idle.Length;

    protected static int LengthOf(int bucket) => SmallestLength << bucket;

    private static int BucketOf(int length) => 64 - Intrinsics.LeadingZeros((uint)(length - 1) / SmallestLength);

    protected Stack<T[]> Idle(int bucket) => _idle[bucket] ??= new Stack<T[]>();

    protected T[] IdleOrNew(int bucket) => _idle[bucket] is { Count: > 0 } idle ? idle.Pop() : new T[LengthOf(bucket)];

    protected abstract T[] Take(int bucket);

    protected abstract void Keep(int bucket, T[] array);

    public sealed override T[] Rent(int minimumLength)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(minimumLength);
        if (minimumLength == 0) return Array.Empty<T>();

        int bucket = BucketOf(minimumLength);
        return bucket < BucketCount ? Take(bucket) : new T[minimumLength];
    }

    public sealed override void Return(T[] array, bool clearArray = false)
    {
        ArgumentNullException.ThrowIfNull(array);
        int bucket = BucketOf(array.Length);
        if (array.Length == 0 || bucket >= BucketCount) return;

        if (clearArray) Array.Clear(array);
        if (array.Length != LengthOf(bucket))
            throw new ArgumentException(
                "The buffer is not associated with this pool and may not be returned to it.", nameof(array));
        Keep(bucket, array);
    }
}

internal sealed class SharedArrayPool<T>() : BucketedArrayPool<T>(int.MaxValue)
{
    private const int ArraysPerBucket = 64;

    protected override T[] Take(int bucket) => IdleOrNew(bucket);

    protected override void Keep(int bucket, T[] array)
    {
        Stack<T[]> idle = Idle(bucket);
        if (idle.Count == ArraysPerBucket) idle.Pop();
        idle.Push(array);
    }
}

/// <summary>Each bucket lends a limited number of arrays, and takes back only as many as it has lent.</summary>
internal sealed class ConfigurableArrayPool<T> : BucketedArrayPool<T>
{
    private readonly int _arraysPerBucket;
    private readonly int[] _lent;

    public ConfigurableArrayPool(int maxArrayLength, int arraysPerBucket) : base(maxArrayLength)
    {
        _arraysPerBucket = arraysPerBucket;
        _lent = new int[BucketCount];
    }

    /// <summary>A spent bucket borrows from the next one, and after that allocates.</summary>
    protected override T[] Take(int bucket)
    {
        for (int lender = bucket; lender <= bucket + 1 && lender < BucketCount; lender++)
        {
            if (_lent[lender] == _arraysPerBucket) continue;
            _lent[lender]++;
            return IdleOrNew(lender);
        }
        return new T[LengthOf(bucket)];
    }

    protected override void Keep(int bucket, T[] array)
    {
        if (_lent[bucket] == 0) return;
        _lent[bucket]--;
        Idle(bucket).Push(array);
    }
}
