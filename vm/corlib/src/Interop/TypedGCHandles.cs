namespace System.Runtime.InteropServices;

public struct GCHandle<T> : IEquatable<GCHandle<T>>, IDisposable where T : class
{
    private nint _handle;

    public GCHandle(T target) => _handle = Host.NewHandle(target, (int)GCHandleType.Normal);

    public readonly bool IsAllocated => _handle != 0;

    public readonly T Target
    {
        get => TypedHandle.Read<T>(_handle);
        set => TypedHandle.Write(_handle, value);
    }

    public void Dispose() => TypedHandle.Free(ref _handle);

    public static GCHandle<T> FromIntPtr(nint value) => new() { _handle = value };
    public static nint ToIntPtr(GCHandle<T> value) => value._handle;

    public readonly bool Equals(GCHandle<T> other) => _handle == other._handle;
    public override readonly bool Equals(object obj) => obj is GCHandle<T> other && Equals(other);
    public override readonly int GetHashCode() => _handle.GetHashCode();
}

/// <summary>Unlike <see cref="GCHandle"/>, this pins objects that hold references too.</summary>
public struct PinnedGCHandle<T> : IEquatable<PinnedGCHandle<T>>, IDisposable where T : class
{
    private nint _handle;

    // Its type says that it pins, so its value does not.
    public PinnedGCHandle(T target) => _handle = Host.NewHandle(target, (int)GCHandleType.Pinned) - GCHandle.PinnedBit;

    public readonly bool IsAllocated => _handle != 0;

    public readonly T Target
    {
        get => TypedHandle.Read<T>(_handle);
        set => TypedHandle.Write(_handle, value);
    }

    public readonly unsafe void* GetAddressOfObjectData() =>
        Target is { } target ? Intrinsics.ToPointer(ref Intrinsics.Data(target)) : null;

    public void Dispose() => TypedHandle.Free(ref _handle);

    public static PinnedGCHandle<T> FromIntPtr(nint value) => new() { _handle = value };
    public static nint ToIntPtr(PinnedGCHandle<T> value) => value._handle;

    public readonly bool Equals(PinnedGCHandle<T> other) => _handle == other._handle;
    public override readonly bool Equals(object obj) => obj is PinnedGCHandle<T> other && Equals(other);
    public override readonly int GetHashCode() => _handle.GetHashCode();
}

public struct WeakGCHandle<T> : IEquatable<WeakGCHandle<T>>, IDisposable where T : class
{
    private nint _handle;

    public WeakGCHandle(T target, bool trackResurrection = false) =>
        _handle = Host.NewHandle(target, (int)(trackResurrection ? GCHandleType.WeakTrackResurrection : GCHandleType.Weak));

    public readonly bool IsAllocated => _handle != 0;

    public readonly bool TryGetTarget(out T target) => (target = TypedHandle.Read<T>(_handle)) != null;

    public readonly void SetTarget(T target) => TypedHandle.Write(_handle, target);

    public void Dispose() => TypedHandle.Free(ref _handle);

    public static WeakGCHandle<T> FromIntPtr(nint value) => new() { _handle = value };
    public static nint ToIntPtr(WeakGCHandle<T> value) => value._handle;

    public readonly bool Equals(WeakGCHandle<T> other) => _handle == other._handle;
    public override readonly bool Equals(object obj) => obj is WeakGCHandle<T> other && Equals(other);
    public override readonly int GetHashCode() => _handle.GetHashCode();
}

public static unsafe class GCHandleExtensions
{
    public static T* GetAddressOfArrayData<T>(this PinnedGCHandle<T[]> handle) =>
        handle.Target is { } array ? (T*)Intrinsics.ToPointer(ref MemoryMarshal.GetArrayDataReference(array)) : null;

    public static char* GetAddressOfStringData(this PinnedGCHandle<string> handle) =>
        handle.Target is { } text ? (char*)Intrinsics.ToPointer(ref text.FirstChar) : null;
}

/// <summary>What the typed handles share. On .NET an empty one faults like a null pointer.</summary>
internal static class TypedHandle
{
    public static T Read<T>(nint handle) => Intrinsics.Cast<T>(Host.HandleTarget(NonZero(handle)));

    public static void Write(nint handle, object target) => Host.SetHandleTarget(NonZero(handle), target);

    public static void Free(ref nint field)
    {
        nint handle = field;
        field = 0;
        if (handle != 0) Host.FreeHandle(handle);
    }

    private static nint NonZero(nint handle) => handle != 0 ? handle : throw new NullReferenceException();
}
