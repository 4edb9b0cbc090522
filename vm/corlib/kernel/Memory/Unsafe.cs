namespace System.Runtime.CompilerServices;

using Intrinsics = System.Intrinsics;

public static unsafe class Unsafe
{
    // Reinterpreting

    public static T As<T>(object o) where T : class => Intrinsics.Cast<T>(o);
    public static ref TTo As<TFrom, TTo>(ref TFrom source) => ref Intrinsics.As<TFrom, TTo>(ref source);
    public static void* AsPointer<T>(ref readonly T value) => Intrinsics.ToPointer(ref Intrinsics.Mutable(in value));
    public static ref T AsRef<T>(void* source) => ref Intrinsics.ToRef<T>(source);
    public static ref T AsRef<T>(scoped ref readonly T source) => ref Intrinsics.Mutable(in source);
    public static ref T NullRef<T>() => ref Intrinsics.ToRef<T>(null);
    public static int SizeOf<T>() => Intrinsics.SizeOf<T>();

    public static TTo BitCast<TFrom, TTo>(TFrom source)
    {
        if (Intrinsics.SizeOf<TFrom>() != Intrinsics.SizeOf<TTo>()
            || !Intrinsics.IsValueType<TFrom>() || !Intrinsics.IsValueType<TTo>())
        {
            throw new NotSupportedException();
        }
        return Intrinsics.As<TFrom, TTo>(ref source);
    }

    public static ref T Unbox<T>(object box) where T : struct
    {
        // The cast is there for the exceptions it throws.
        if (Intrinsics.HandleOf(box) != Intrinsics.Handle<T>()) _ = (T)box;
        return ref Intrinsics.As<byte, T>(ref Intrinsics.Data(box));
    }

    /// <summary>
    /// On .NET the parameter is <c>out</c>, which is the same in IL but would make C# demand a write.
    /// </summary>
    public static void SkipInit<T>(ref T value) { }

    // Arithmetic

    public static ref T Add<T>(ref T source, int elementOffset) => ref Intrinsics.Add(ref source, elementOffset);
    public static ref T Add<T>(ref T source, nint elementOffset) => ref Intrinsics.Add(ref source, elementOffset);

    public static ref T Add<T>(ref T source, nuint elementOffset) =>
        ref Intrinsics.Add(ref source, (nint)elementOffset);

    public static void* Add<T>(void* source, int elementOffset) =>
        (byte*)source + (nint)elementOffset * Intrinsics.SizeOf<T>();
    public static ref T AddByteOffset<T>(ref T source, nint byteOffset) =>
        ref Intrinsics.AddBytes(ref source, byteOffset);
    public static ref T AddByteOffset<T>(ref T source, nuint byteOffset) =>
        ref Intrinsics.AddBytes(ref source, (nint)byteOffset);

    public static ref T Subtract<T>(ref T source, int elementOffset) =>
        ref Intrinsics.Add(ref source, -(nint)elementOffset);
    public static ref T Subtract<T>(ref T source, nint elementOffset) => ref Intrinsics.Add(ref source, -elementOffset);
    public static ref T Subtract<T>(ref T source, nuint elementOffset) =>
        ref Intrinsics.Add(ref source, -(nint)elementOffset);
    public static void* Subtract<T>(void* source, int elementOffset) =>
        (byte*)source - (nint)elementOffset * Intrinsics.SizeOf<T>();
    public static ref T SubtractByteOffset<T>(ref T source, nint byteOffset) =>
        ref Intrinsics.AddBytes(ref source, -byteOffset);
    public static ref T SubtractByteOffset<T>(ref T source, nuint byteOffset) =>
        ref Intrinsics.AddBytes(ref source, -(nint)byteOffset);

    public static nint ByteOffset<T>(ref readonly T origin, ref readonly T target) =>
        Intrinsics.Distance(ref Intrinsics.Mutable(in origin), ref Intrinsics.Mutable(in target));

    // Comparing

    public static bool IsNullRef<T>(ref readonly T source) => AreSame(in source, ref NullRef<T>());

    public static bool AreSame<T>(ref readonly T left, ref readonly T right) =>
        Intrinsics.Same(ref Intrinsics.Mutable(in left), ref Intrinsics.Mutable(in right));

    public static bool IsAddressLessThan<T>(ref readonly T left, ref readonly T right) =>
        Intrinsics.Below(ref Intrinsics.Mutable(in left), ref Intrinsics.Mutable(in right));

    public static bool IsAddressGreaterThan<T>(ref readonly T left, ref readonly T right) =>
        IsAddressLessThan(in right, in left);
    public static bool IsAddressLessThanOrEqualTo<T>(ref readonly T left, ref readonly T right) =>
        !IsAddressLessThan(in right, in left);
    public static bool IsAddressGreaterThanOrEqualTo<T>(ref readonly T left, ref readonly T right) =>
        !IsAddressLessThan(in left, in right);

    // Single values. No access needs alignment here.

    public static T Read<T>(void* source) => Intrinsics.ToRef<T>(source);
    public static T ReadUnaligned<T>(void* source) => Intrinsics.ToRef<T>(source);
    public static T ReadUnaligned<T>(scoped ref readonly byte source) =>
        Intrinsics.As<byte, T>(ref Intrinsics.Mutable(in source));

    public static void Write<T>(void* destination, T value) => Intrinsics.ToRef<T>(destination) = value;
    public static void WriteUnaligned<T>(void* destination, T value) => Intrinsics.ToRef<T>(destination) = value;
    public static void WriteUnaligned<T>(ref byte destination, T value) =>
        Intrinsics.As<byte, T>(ref destination) = value;

    public static void Copy<T>(void* destination, ref readonly T source) => Intrinsics.ToRef<T>(destination) = source;
    public static void Copy<T>(ref T destination, void* source) => destination = Intrinsics.ToRef<T>(source);

    // Blocks

    public static void CopyBlock(void* destination, void* source, uint byteCount) =>
        InteropServices.NativeMemory.Copy(source, destination, byteCount);

    public static void CopyBlock(ref byte destination, ref readonly byte source, uint byteCount) =>
        Host.MoveRaw(ref destination, ref Intrinsics.Mutable(in source), byteCount);

    public static void CopyBlockUnaligned(void* destination, void* source, uint byteCount) =>
        CopyBlock(destination, source, byteCount);

    public static void CopyBlockUnaligned(ref byte destination, ref readonly byte source, uint byteCount) =>
        CopyBlock(ref destination, in source, byteCount);

    public static void InitBlock(void* startAddress, byte value, uint byteCount) =>
        InteropServices.NativeMemory.Fill(startAddress, byteCount, value);

    public static void InitBlock(ref byte startAddress, byte value, uint byteCount) =>
        Host.Fill(ref startAddress, value, byteCount);

    public static void InitBlockUnaligned(void* startAddress, byte value, uint byteCount) =>
        InitBlock(startAddress, value, byteCount);

    public static void InitBlockUnaligned(ref byte startAddress, byte value, uint byteCount) =>
        InitBlock(ref startAddress, value, byteCount);
}
