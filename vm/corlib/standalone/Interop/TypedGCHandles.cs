namespace System.Runtime.InteropServices;

// What these three have in common is in TypedGCHandles.cs.in.
public partial struct GCHandle<T>
{
    public GCHandle(T target) => _handle = Host.NewHandle(target, (int)GCHandleType.Normal);

    public readonly T Target
    {
        get => TypedHandle.Read<T>(_handle);
        set => TypedHandle.Write(_handle, value);
    }
}

/// <summary>Unlike <see cref="GCHandle"/>, this pins objects that hold references too.</summary>
public partial struct PinnedGCHandle<T>
{
    // Its type says that it pins, so its value does not.
    public PinnedGCHandle(T target) => _handle = Host.NewHandle(target, (int)GCHandleType.Pinned) - GCHandle.PinnedBit;

    public readonly T Target
    {
        get => TypedHandle.Read<T>(_handle);
        set => TypedHandle.Write(_handle, value);
    }

    public readonly unsafe void* GetAddressOfObjectData() =>
        Target is { } target ? Intrinsics.ToPointer(ref Intrinsics.Data(target)) : null;
}

public partial struct WeakGCHandle<T>
{
    public WeakGCHandle(T target, bool trackResurrection = false) =>
        _handle = Host.NewHandle(
            target, (int)(trackResurrection ? GCHandleType.WeakTrackResurrection : GCHandleType.Weak));

    public readonly bool TryGetTarget(out T target) => (target = TypedHandle.Read<T>(_handle)) != null;

    public readonly void SetTarget(T target) => TypedHandle.Write(_handle, target);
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
    public static T Read<T>(nint handle) where T : class => Intrinsics.Cast<T>(Host.HandleTarget(NonZero(handle)));

    public static void Write(nint handle, object target) => Host.SetHandleTarget(NonZero(handle), target);

    public static void Free(ref nint field)
    {
        nint handle = field;
        field = 0;
        if (handle != 0) Host.FreeHandle(handle);
    }

    private static nint NonZero(nint handle) => handle != 0 ? handle : throw new NullReferenceException();
}
