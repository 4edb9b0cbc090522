namespace System;

/// <summary>The conversions between primitives that arrays and reflection make unasked.</summary>
internal static class Widening
{
    /// <summary>An enum counts as its underlying type. Anything that never widens is <c>Object</c>.</summary>
    public static TypeCode CodeOf(nint type)
    {
        TypeCode code = Type.GetTypeCode(Host.TypeObject(type));
        return code is >= TypeCode.Boolean and <= TypeCode.Double ? code : TypeCode.Object;
    }

    public static bool IsAllowed(TypeCode from, TypeCode to)
    {
        if (from == TypeCode.Object || to == TypeCode.Object) return false;
        if (from == to) return true;
        if (from == TypeCode.Boolean) return false;

        // Type codes rise with size, and char is a 16-bit unsigned integer.
        if (from == TypeCode.Char) from = TypeCode.UInt16;
        if (to == TypeCode.Char) to = TypeCode.UInt16;
        if (to >= TypeCode.Single) return to > from;
        return to >= from && (IsSigned(to) || !IsSigned(from));
    }

    public static bool DiffersInSignAtMost(TypeCode from, TypeCode to) =>
        from != TypeCode.Object && Unsigned(from) == Unsigned(to);

    private static bool IsSigned(TypeCode code) =>
        code is TypeCode.SByte or TypeCode.Int16 or TypeCode.Int32 or TypeCode.Int64;

    private static TypeCode Unsigned(TypeCode code) => IsSigned(code) ? code + 1 : code;

    /// <summary>The conversion must be allowed.</summary>
    public static void Convert(TypeCode from, ref byte source, TypeCode to, ref byte destination)
    {
        if (from >= TypeCode.Single)
        {
            if (from == TypeCode.Double) Store(ref destination, Load<double>(ref source));
            else if (to == TypeCode.Double) Store<double>(ref destination, Load<float>(ref source));
            else Store(ref destination, Load<float>(ref source));
            return;
        }

        long value = from switch
        {
            TypeCode.Boolean or TypeCode.Byte => source,
            TypeCode.SByte => (sbyte)source,
            TypeCode.Int16 => Load<short>(ref source),
            TypeCode.Char or TypeCode.UInt16 => Load<ushort>(ref source),
            TypeCode.Int32 => Load<int>(ref source),
            TypeCode.UInt32 => Load<uint>(ref source),
            _ => Load<long>(ref source),
        };
        switch (Unsigned(to))
        {
            case TypeCode.Boolean or TypeCode.Byte:
                destination = (byte)value;
                break;
            case TypeCode.Char or TypeCode.UInt16:
                Store(ref destination, (ushort)value);
                break;
            case TypeCode.UInt32:
                Store(ref destination, (uint)value);
                break;
            case TypeCode.UInt64:
                Store(ref destination, value);
                break;
            case TypeCode.Single:
                Store(ref destination, from == TypeCode.UInt64 ? (float)(ulong)value : value);
                break;
            default:
                Store(ref destination, from == TypeCode.UInt64 ? (double)(ulong)value : value);
                break;
        }
    }

    private static T Load<T>(ref byte source) => Intrinsics.As<byte, T>(ref source);

    private static void Store<T>(ref byte destination, T value) => Intrinsics.As<byte, T>(ref destination) = value;
}
