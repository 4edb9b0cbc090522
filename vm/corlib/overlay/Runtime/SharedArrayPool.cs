using System.Numerics;

namespace System.Buffers;

/// <summary>
/// .NET's own trims itself by the clock and by the host's memory. This one keeps a stack for each power of two. It has
/// no lock, since no thread is switched out in the runtime's own code.
/// </summary>
internal sealed class SharedArrayPool<T> : ArrayPool<T>
{
    private const int SmallestLength = 16;
    private const int BucketCount = 27;
    private const int ArraysPerBucket = 32;

    private readonly T[][][] _idle = new T[BucketCount][][];
    private readonly int[] _idleCounts = new int[BucketCount];

    public override T[] Rent(int minimumLength)
    {
        if (minimumLength <= 0)
        {
            ArgumentOutOfRangeException.ThrowIfNegative(minimumLength);
            return [];
        }
        T[] array = Take(minimumLength);
        Host.Rented(array);
        return array;
    }

    public override void Return(T[] array, bool clearArray = false)
    {
        if (array == null) throw new ArgumentNullException(nameof(array));
        Host.Returning(array);
        Keep(array, clearArray);
        Host.Returned(array);
    }

    private T[] Take(int minimumLength)
    {
        int bucket = BucketOf(minimumLength);
        if (bucket >= BucketCount) return new T[minimumLength];
        if (_idleCounts[bucket] == 0) return new T[SmallestLength << bucket];

        int top = --_idleCounts[bucket];
        T[] array = _idle[bucket][top];
        _idle[bucket][top] = null;
        return array;
    }

    private void Keep(T[] array, bool clearArray)
    {
        int bucket = BucketOf(array.Length);
        if (bucket >= BucketCount) return;

        if (clearArray) Array.Clear(array);
        if (array.Length != SmallestLength << bucket)
            throw new ArgumentException(SR.ArgumentException_BufferNotFromPool, nameof(array));
        T[][] idle = _idle[bucket] ??= new T[ArraysPerBucket][];
        if (_idleCounts[bucket] < ArraysPerBucket) _idleCounts[bucket]++;
        idle[_idleCounts[bucket] - 1] = array;
    }

    /// <summary>An empty array is beyond every bucket.</summary>
    private static int BucketOf(int length) => BitOperations.Log2((uint)(length - 1) | (SmallestLength - 1)) - 3;
}
