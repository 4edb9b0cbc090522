using System.Collections.Generic;

namespace System.Buffers;

/// <summary>Has a bucket for each power of two from 16 up. Longer arrays than it keeps are simply allocated.</summary>
internal abstract class BucketedArrayPool<T>(int maxArrayLength) : ArrayPool<T>
{
    private const int SmallestLength = 16;
    private const int LargestLength = 1 << 30;

    private readonly List<T[]>[] _idle = new List<T[]>[BucketOf(Math.Min(maxArrayLength, LargestLength)) + 1];

    protected int BucketCount => _idle.Length;

    protected static int LengthOf(int bucket) => SmallestLength << bucket;

    private static int BucketOf(int length) => 64 - Intrinsics.LeadingZeros((uint)(length - 1) / SmallestLength);

    protected List<T[]> Idle(int bucket) => _idle[bucket] ??= new List<T[]>();

    protected T[] IdleOrNew(int bucket)
    {
        if (_idle[bucket] is not { Count: > 0 } idle) return new T[LengthOf(bucket)];
        T[] array = idle[idle.Count - 1];
        idle.RemoveAt(idle.Count - 1);
        return array;
    }

    protected abstract T[] Take(int bucket);

    protected abstract void Keep(int bucket, T[] array);

    public sealed override T[] Rent(int minimumLength)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(minimumLength);
        if (minimumLength == 0) return Array.Empty<T>();

        int bucket = BucketOf(minimumLength);
        T[] array = bucket < BucketCount ? Take(bucket) : new T[minimumLength];
        Host.Rented(array);
        return array;
    }

    public sealed override void Return(T[] array, bool clearArray = false)
    {
        ArgumentNullException.ThrowIfNull(array);
        Host.Returning(array);
        int bucket = BucketOf(array.Length);
        if (array.Length != 0 && bucket < BucketCount)
        {
            if (clearArray) Array.Clear(array);
            if (array.Length != LengthOf(bucket))
                throw new ArgumentException(
                    "The buffer is not associated with this pool and may not be returned to it.", nameof(array));
            Keep(bucket, array);
        }
        Host.Returned(array);
    }
}

/// <summary>Each bucket lends a limited number of arrays, and takes back only as many as it has lent.</summary>
internal sealed class ConfigurableArrayPool<T> : BucketedArrayPool<T>
{
    private readonly int _arraysPerBucket;
    private readonly int[] _lent;

    public ConfigurableArrayPool() : this(1024 * 1024, 50) { }

    public ConfigurableArrayPool(int maxArrayLength, int maxArraysPerBucket) : base(Math.Max(maxArrayLength, 1))
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArrayLength);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxArraysPerBucket);
        _arraysPerBucket = maxArraysPerBucket;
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
        Idle(bucket).Add(array);
    }
}
