using System.Runtime.InteropServices;

namespace System.Buffers;

public interface IMemoryOwner<T> : IDisposable
{
    Memory<T> Memory { get; }
}

public interface IPinnable
{
    MemoryHandle Pin(int elementIndex);
    void Unpin();
}

public unsafe struct MemoryHandle(void* pointer, GCHandle handle = default, IPinnable pinnable = null) : IDisposable
{
    private void* _pointer = pointer;
    private GCHandle _handle = handle;
    private IPinnable _pinnable = pinnable;

    public readonly void* Pointer => _pointer;

    public void Dispose()
    {
        if (_handle.IsAllocated) _handle.Free();
        _pinnable?.Unpin();
        _pinnable = null;
        _pointer = null;
    }
}

public abstract class MemoryManager<T> : IMemoryOwner<T>, IPinnable
{
    public virtual Memory<T> Memory => CreateMemory(GetSpan().Length);

    public abstract Span<T> GetSpan();

    public abstract MemoryHandle Pin(int elementIndex = 0);

    public abstract void Unpin();

    protected abstract void Dispose(bool disposing);

    protected Memory<T> CreateMemory(int length) => CreateMemory(0, length);

    protected Memory<T> CreateMemory(int start, int length)
    {
        if (start < 0 || length < 0) SpanErrors.ThrowOutOfRange();
        return new Memory<T>(new ReadOnlyMemory<T>(this, start, length));
    }

    protected internal virtual bool TryGetArray(out ArraySegment<T> segment)
    {
        segment = default;
        return false;
    }

    void IDisposable.Dispose()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }
}
