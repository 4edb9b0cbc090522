namespace System;

public abstract class ValueType
{
    public override string ToString() => GetType().ToString();

    public override bool Equals(object obj)
    {
        nint type = Intrinsics.HandleOf(this);
        if (obj == null || Intrinsics.HandleOf(obj) != type) return false;

        int whole = Intrinsics.ComparedSizeOf(this);
        if (whole != 0)
            return Host.Mismatch(ref Intrinsics.Data(this), ref Intrinsics.Data(obj), (nuint)whole) == whole;

        nint field;
        for (int index = 0; (field = Host.InstanceField(type, index, out int offset)) != 0; index++)
        {
            ref byte left = ref Intrinsics.AddBytes(ref Intrinsics.Data(this), offset);
            ref byte right = ref Intrinsics.AddBytes(ref Intrinsics.Data(obj), offset);
            if (IsComparedByBytes(field))
            {
                int size = Host.SizeOf(field);
                if (Host.Mismatch(ref left, ref right, (nuint)size) != size) return false;
            }
            else if (!Equals(Host.Box(field, ref left), Host.Box(field, ref right)))
            {
                return false;
            }
        }
        return true;
    }

    public override int GetHashCode()
    {
        int whole = Intrinsics.ComparedSizeOf(this);
        if (whole != 0) return Host.HashBytes(ref Intrinsics.Data(this), (nuint)whole);

        nint type = Intrinsics.HandleOf(this);
        // The handle is an address, which depends on what the optimiser has made before.
        int hash = Host.SizeOf(type);

        nint field;
        for (int index = 0; (field = Host.InstanceField(type, index, out int offset)) != 0; index++)
        {
            ref byte value = ref Intrinsics.AddBytes(ref Intrinsics.Data(this), offset);
            hash = hash * 1_000_003 + (IsComparedByBytes(field)
                ? Host.HashBytes(ref value, (nuint)Host.SizeOf(field))
                : Host.Box(field, ref value)?.GetHashCode() ?? 0);
        }
        return hash;
    }

    // Floats are left out because 0.0 equals -0.0, and every NaN equals every other.
    private static bool IsComparedByBytes(nint type) =>
        Host.Traits(type).HasAny(TypeTraits.Primitive | TypeTraits.Enum | TypeTraits.Pointer)
        && type != Intrinsics.Handle<double>()
        && type != Intrinsics.Handle<float>();
}
