using System.Runtime.ConstrainedExecution;

namespace System.Runtime.InteropServices;

/// <summary>Releases its handle when it has been disposed and every <c>DangerousAddRef</c> has been undone.</summary>
public abstract class SafeHandle : CriticalFinalizerObject, IDisposable
{
    protected nint handle;
    private readonly bool _ownsHandle;
    private int _users = 1;
    private bool _isDisposed;

    protected SafeHandle(nint invalidHandleValue, bool ownsHandle)
    {
        handle = invalidHandleValue;
        _ownsHandle = ownsHandle;
        if (!ownsHandle) GC.SuppressFinalize(this);
    }

    // With no users counted, the constructor never ran.
    ~SafeHandle()
    {
        if (_users > 0 || _isDisposed) Dispose(disposing: false);
    }

    public bool IsClosed { get; private set; }

    public abstract bool IsInvalid { get; }

    protected abstract bool ReleaseHandle();

    protected internal void SetHandle(nint handle) => this.handle = handle;

    public nint DangerousGetHandle() => handle;

    public void SetHandleAsInvalid()
    {
        IsClosed = true;
        GC.SuppressFinalize(this);
    }

    public void Close() => Dispose();

    public void Dispose()
    {
        Dispose(disposing: true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing)
    {
        if (_isDisposed) return;
        _isDisposed = true;
        DangerousRelease();
    }

    public void DangerousAddRef(ref bool success)
    {
        ObjectDisposedException.ThrowIf(IsClosed, this);
        _users++;
        success = true;
    }

    public void DangerousRelease()
    {
        ObjectDisposedException.ThrowIf(_users == 0, this);
        if (--_users > 0 || IsClosed) return;

        bool mustRelease = _ownsHandle && !IsInvalid;
        IsClosed = true;
        if (mustRelease) ReleaseHandle();
    }
}
