namespace System.Buffers;

public abstract class MemoryPool<T> : IDisposable
{
    private static MemoryPool<T> s_shared;

    public static MemoryPool<T> Shared => s_shared ??= new ArrayMemoryPool<T>();

    public abstract int MaxBufferSize { get; }

    public abstract IMemoryOwner<T> Rent(int minBufferSize = -1);

    public void Dispose()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    protected abstract void Dispose(bool disposing);
}

// The names are those of .NET, since an ObjectDisposedException shows them.
internal sealed class ArrayMemoryPool<T> : MemoryPool<T>
{
    private const int DefaultBytes = 4096;

    public override int MaxBufferSize => Array.MaxLength;

    public override IMemoryOwner<T> Rent(int minimumBufferSize = -1)
    {
        if (minimumBufferSize == -1)
            minimumBufferSize = (DefaultBytes + Intrinsics.SizeOf<T>() - 1) / Intrinsics.SizeOf<T>();
        if ((uint)minimumBufferSize > MaxBufferSize) throw new ArgumentOutOfRangeException(nameof(minimumBufferSize));
        return new ArrayMemoryPoolBuffer(ArrayPool<T>.Shared.Rent(minimumBufferSize));
    }

    protected override void Dispose(bool disposing) { }

    private sealed class ArrayMemoryPoolBuffer(T[] array) : IMemoryOwner<T>
    {
        public Memory<T> Memory
        {
            get
            {
                ObjectDisposedException.ThrowIf(array == null, this);
                return array;
            }
        }

        public void Dispose()
        {
            if (array != null) ArrayPool<T>.Shared.Return(array);
            array = null;
        }
    }
}
