namespace System.Runtime.InteropServices;

using Intrinsics = System.Intrinsics;

public enum GCHandleType { Weak, WeakTrackResurrection, Normal, Pinned }

public partial struct GCHandle : IEquatable<GCHandle>
{
    internal const nint PinnedBit = 1;

    /// <summary>The address of the handle's slot, with the low bit set if it pins.</summary>
    private nint _handle;

    private GCHandle(nint handle) => _handle = handle;

    public readonly bool IsAllocated => _handle != 0;

    private readonly bool IsPinned => (_handle & PinnedBit) != 0;

    private readonly nint Initialized => _handle != 0 ? _handle : throw NotInitialized();

    public object Target
    {
        readonly get => Host.HandleTarget(Initialized);
        set
        {
            if (IsPinned) RequirePinnable(value);
            Host.SetHandleTarget(Initialized, value);
        }
    }

    public static GCHandle Alloc(object value) => Alloc(value, GCHandleType.Normal);

    public static GCHandle Alloc(object value, GCHandleType type)
    {
        if ((uint)type > (uint)GCHandleType.Pinned) throw GC.IllegalEnumValue(nameof(type));
        if (type == GCHandleType.Pinned) RequirePinnable(value);
        return new GCHandle(Host.NewHandle(value, (int)type));
    }

    public void Free()
    {
        nint handle = Initialized;
        _handle = 0;
        Host.FreeHandle(handle);
    }

    public readonly unsafe nint AddrOfPinnedObject()
    {
        object target = Target;
        if (!IsPinned) throw new InvalidOperationException("Handle is not pinned.");
        if (target == null) return 0;
        if (target is string text) return (nint)Intrinsics.ToPointer(ref text.FirstChar);
        return (nint)Intrinsics.ToPointer(
            ref target is Array array ? ref array.FirstByte : ref Intrinsics.Data(target));
    }

    public static GCHandle FromIntPtr(nint value) => value != 0 ? new GCHandle(value) : throw NotInitialized();

    public static nint ToIntPtr(GCHandle value) => value._handle;

    public static explicit operator GCHandle(nint value) => FromIntPtr(value);

    public static explicit operator nint(GCHandle value) => value._handle;

    public readonly bool Equals(GCHandle other) => _handle == other._handle;

    public override readonly bool Equals(object o) => o is GCHandle other && Equals(other);

    public override readonly int GetHashCode() => _handle.GetHashCode();

    public static bool operator ==(GCHandle a, GCHandle b) => a.Equals(b);

    public static bool operator !=(GCHandle a, GCHandle b) => !a.Equals(b);

    private static void RequirePinnable(object value)
    {
        // A Type holds references on .NET.
        if (value is Type
            || (value != null && Host.Traits(Intrinsics.HandleOf(value)).HasAny(TypeTraits.HoldsReferences)))
        {
            throw new ArgumentException("Object contains references.", nameof(value));
        }
    }

    private static InvalidOperationException NotInitialized() => new("Handle is not initialized.");
}
