namespace System;

/// <summary>A number at the start of a span of bytes, in the machine's order, which is little-endian.</summary>
internal static class RawBytes
{
    public static T Read<T>(ReadOnlySpan<byte> source)
    {
        if (source.Length < Intrinsics.SizeOf<T>()) NumberErrors.ThrowSpanTooShort();
        return Intrinsics.As<byte, T>(ref source.First);
    }

    public static bool TryRead<T>(ReadOnlySpan<byte> source, out T value)
    {
        bool fits = source.Length >= Intrinsics.SizeOf<T>();
        value = fits ? Intrinsics.As<byte, T>(ref source.First) : default;
        return fits;
    }

    public static void Write<T>(Span<byte> destination, T value)
    {
        if (destination.Length < Intrinsics.SizeOf<T>()) NumberErrors.ThrowSpanTooShort();
        Intrinsics.As<byte, T>(ref destination.First) = value;
    }

    public static bool TryWrite<T>(Span<byte> destination, T value)
    {
        if (destination.Length < Intrinsics.SizeOf<T>()) return false;
        Intrinsics.As<byte, T>(ref destination.First) = value;
        return true;
    }
}
