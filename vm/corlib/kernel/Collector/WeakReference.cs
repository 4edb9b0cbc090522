namespace System;

public class WeakReference
{
    /// <summary>Kept in the handle's low bit, so that the object is the same size as on .NET.</summary>
    private const nint TracksResurrection = 1;

    private nint _handleAndKind;

    public WeakReference(object target) : this(target, trackResurrection: false) { }

    public WeakReference(object target, bool trackResurrection)
    {
        // Null as the owner leaves the handle to the finalizer.
        _handleAndKind = Host.NewOwnedHandle(
            GetType() == typeof(WeakReference) ? this : null, target, trackResurrection);
        if (trackResurrection) _handleAndKind |= TracksResurrection;
    }

    /// <summary>Runs only for a subclass, whose own finalizer may still use the target.</summary>
    ~WeakReference()
    {
        nint handle = Handle;
        _handleAndKind &= TracksResurrection;
        if (handle != 0) Host.FreeHandle(handle);
    }

    private nint Handle => _handleAndKind & ~TracksResurrection;

    public virtual bool TrackResurrection => (_handleAndKind & TracksResurrection) != 0;

    public virtual bool IsAlive => OwnedHandle.Read(this, Handle) != null;

    public virtual object Target
    {
        get => OwnedHandle.Read(this, Handle);
        set => OwnedHandle.Write(this, Handle, value);
    }
}

public sealed class WeakReference<T> where T : class
{
    private readonly nint _handle;

    public WeakReference(T target) : this(target, trackResurrection: false) { }

    public WeakReference(T target, bool trackResurrection) =>
        _handle = Host.NewOwnedHandle(this, target, trackResurrection);

    public bool TryGetTarget(out T target) => (target = Intrinsics.Cast<T>(OwnedHandle.Read(this, _handle))) != null;

    public void SetTarget(T target) => OwnedHandle.Write(this, _handle, target);
}

/// <summary>The handle dies with its owner, so the owner has to outlive each use.</summary>
internal static class OwnedHandle
{
    public static object Read(object owner, nint handle)
    {
        object target = handle == 0 ? null : Host.HandleTarget(handle);
        Host.KeepAlive(owner);
        return target;
    }

    public static void Write(object owner, nint handle, object target)
    {
        Host.SetHandleTarget(handle, target);
        Host.KeepAlive(owner);
    }
}
