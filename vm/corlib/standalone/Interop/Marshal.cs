namespace System.Runtime.InteropServices;

/// <summary>The half of <c>Marshal</c> that deals in memory. There is no native code to call.</summary>
public static unsafe partial class Marshal
{
    private const nuint NullPageSize = 4096;

    /// <summary>Pins nothing and checks no bounds, as on .NET.</summary>
    public static nint UnsafeAddrOfPinnedArrayElement(Array arr, int index)
    {
        ArgumentNullException.ThrowIfNull(arr);
        return (nint)Intrinsics.ToPointer(ref arr.FirstByte) + (nint)(uint)index * Intrinsics.ElementSizeOf(arr);
    }

    public static nint UnsafeAddrOfPinnedArrayElement<T>(T[] arr, int index)
    {
        ArgumentNullException.ThrowIfNull(arr);
        void* first = Intrinsics.ToPointer(ref MemoryMarshal.GetArrayDataReference(arr));
        return (nint)first + (nint)(uint)index * Intrinsics.SizeOf<T>();
    }

    public static void InitHandle(SafeHandle safeHandle, nint handle) => safeHandle.SetHandle(handle);

    public static byte ReadByte(nint ptr) => At<byte>(ptr);
    public static byte ReadByte(nint ptr, int ofs) => At<byte>(ptr + ofs);
    public static short ReadInt16(nint ptr) => At<short>(ptr);
    public static short ReadInt16(nint ptr, int ofs) => At<short>(ptr + ofs);
    public static int ReadInt32(nint ptr) => At<int>(ptr);
    public static int ReadInt32(nint ptr, int ofs) => At<int>(ptr + ofs);
    public static long ReadInt64(nint ptr) => At<long>(ptr);
    public static long ReadInt64(nint ptr, int ofs) => At<long>(ptr + ofs);
    public static nint ReadIntPtr(nint ptr) => At<nint>(ptr);
    public static nint ReadIntPtr(nint ptr, int ofs) => At<nint>(ptr + ofs);

    public static void WriteByte(nint ptr, byte val) => At<byte>(ptr) = val;
    public static void WriteByte(nint ptr, int ofs, byte val) => At<byte>(ptr + ofs) = val;
    public static void WriteInt16(nint ptr, short val) => At<short>(ptr) = val;
    public static void WriteInt16(nint ptr, int ofs, short val) => At<short>(ptr + ofs) = val;
    public static void WriteInt16(nint ptr, char val) => At<char>(ptr) = val;
    public static void WriteInt16(nint ptr, int ofs, char val) => At<char>(ptr + ofs) = val;
    public static void WriteInt32(nint ptr, int val) => At<int>(ptr) = val;
    public static void WriteInt32(nint ptr, int ofs, int val) => At<int>(ptr + ofs) = val;
    public static void WriteInt64(nint ptr, long val) => At<long>(ptr) = val;
    public static void WriteInt64(nint ptr, int ofs, long val) => At<long>(ptr + ofs) = val;
    public static void WriteIntPtr(nint ptr, nint val) => At<nint>(ptr) = val;
    public static void WriteIntPtr(nint ptr, int ofs, nint val) => At<nint>(ptr + ofs) = val;

    /// <summary>.NET reports a null pointer here as an access violation that can be caught.</summary>
    private static ref T At<T>(nint address)
    {
        if ((nuint)address < NullPageSize) throw new AccessViolationException();
        return ref Intrinsics.ToRef<T>((void*)address);
    }

    public static void Copy(byte[] source, int start, nint target, int count) => CopyOut(source, start, target, count);
    public static void Copy(char[] source, int start, nint target, int count) => CopyOut(source, start, target, count);
    public static void Copy(short[] source, int start, nint target, int count) => CopyOut(source, start, target, count);
    public static void Copy(int[] source, int start, nint target, int count) => CopyOut(source, start, target, count);
    public static void Copy(long[] source, int start, nint target, int count) => CopyOut(source, start, target, count);
    public static void Copy(nint[] source, int start, nint target, int count) => CopyOut(source, start, target, count);
    public static void Copy(float[] source, int start, nint target, int count) => CopyOut(source, start, target, count);

    public static void Copy(double[] source, int start, nint target, int count) =>
        CopyOut(source, start, target, count);

    public static void Copy(nint source, byte[] target, int start, int count) => CopyIn(source, target, start, count);
    public static void Copy(nint source, char[] target, int start, int count) => CopyIn(source, target, start, count);
    public static void Copy(nint source, short[] target, int start, int count) => CopyIn(source, target, start, count);
    public static void Copy(nint source, int[] target, int start, int count) => CopyIn(source, target, start, count);
    public static void Copy(nint source, long[] target, int start, int count) => CopyIn(source, target, start, count);
    public static void Copy(nint source, nint[] target, int start, int count) => CopyIn(source, target, start, count);
    public static void Copy(nint source, float[] target, int start, int count) => CopyIn(source, target, start, count);
    public static void Copy(nint source, double[] target, int start, int count) => CopyIn(source, target, start, count);

    private static void CopyOut<T>(T[] source, int startIndex, nint destination, int length)
    {
        ArgumentNullException.ThrowIfNull(source);
        ArgumentNullException.ThrowIfNull((void*)destination, nameof(destination));
        var items = new ReadOnlySpan<T>(source, startIndex, length);
        if (length != 0) SpanMemory.Copy(ref Intrinsics.ToRef<T>((void*)destination), ref items.First, length);
    }

    private static void CopyIn<T>(nint source, T[] destination, int startIndex, int length)
    {
        ArgumentNullException.ThrowIfNull(destination);
        ArgumentNullException.ThrowIfNull((void*)source, nameof(source));
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex);
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        var items = new Span<T>(destination, startIndex, length);
        if (length != 0) SpanMemory.Copy(ref items.First, ref Intrinsics.ToRef<T>((void*)source), length);
    }
}
