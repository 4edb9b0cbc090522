using System.Collections.Generic;

namespace System.Buffers;

public abstract class ArrayPool<T>
{
    private static ArrayPool<T> s_shared;

    public static ArrayPool<T> Shared => s_shared ??= new SharedArrayPool<T>();

    public static ArrayPool<T> Create() => new ConfigurableArrayPool<T>();

    public static ArrayPool<T> Create(int maxArrayLength, int maxArraysPerBucket) =>
        new ConfigurableArrayPool<T>(maxArrayLength, maxArraysPerBucket);

    public abstract T[] Rent(int minimumLength);

    public abstract void Return(T[] array, bool clearArray = false);
}

internal sealed class SharedArrayPool<T>() : BucketedArrayPool<T>(int.MaxValue)
{
    private const int ArraysPerBucket = 64;

    protected override T[] Take(int bucket) => IdleOrNew(bucket);

    protected override void Keep(int bucket, T[] array)
    {
        List<T[]> idle = Idle(bucket);
        if (idle.Count == ArraysPerBucket) idle.RemoveAt(idle.Count - 1);
        idle.Add(array);
    }
}
