using System.Runtime.InteropServices;

namespace System;

public static class Buffer
{
    public static void BlockCopy(Array src, int srcOffset, Array dst, int dstOffset, int count)
    {
        ArgumentNullException.ThrowIfNull(src);
        ArgumentNullException.ThrowIfNull(dst);
        long sourceBytes = PrimitiveBytes(src, nameof(src));
        long destinationBytes = PrimitiveBytes(dst, nameof(dst));
        ArgumentOutOfRangeException.ThrowIfNegative(srcOffset);
        ArgumentOutOfRangeException.ThrowIfNegative(dstOffset);
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        if (count > sourceBytes - srcOffset || count > destinationBytes - dstOffset)
        {
            throw new ArgumentException("Offset and length were out of bounds for the array or count is greater than "
                + "the number of elements from index to the end of the source collection.");
        }
        Host.Move(ref dst.ByteAt(dstOffset, 1), ref src.ByteAt(srcOffset, 1), (nuint)count);
    }

    public static int ByteLength(Array array)
    {
        ArgumentNullException.ThrowIfNull(array);
        return checked((int)PrimitiveBytes(array, nameof(array)));
    }

    public static byte GetByte(Array array, int index) => ByteAt(array, index);

    public static void SetByte(Array array, int index, byte value) => ByteAt(array, index) = value;

    public static unsafe void MemoryCopy(
        void* source, void* destination, long destinationSizeInBytes, long sourceBytesToCopy)
    {
        if (sourceBytesToCopy > destinationSizeInBytes)
            throw new ArgumentOutOfRangeException(nameof(sourceBytesToCopy));
        NativeMemory.Copy(source, destination, checked((nuint)sourceBytesToCopy));
    }

    public static unsafe void MemoryCopy(
        void* source, void* destination, ulong destinationSizeInBytes, ulong sourceBytesToCopy)
    {
        if (sourceBytesToCopy > destinationSizeInBytes)
            throw new ArgumentOutOfRangeException(nameof(sourceBytesToCopy));
        NativeMemory.Copy(source, destination, (nuint)sourceBytesToCopy);
    }

    private static ref byte ByteAt(Array array, int index)
    {
        if ((uint)index >= (uint)ByteLength(array)) throw new ArgumentOutOfRangeException(nameof(index));
        return ref array.ByteAt(index, 1);
    }

    private static long PrimitiveBytes(Array array, string name)
    {
        if (Intrinsics.HandleOf(array) == Intrinsics.Handle<byte[]>()) return array.Length;
        nint element = array.ElementType;
        return Host.Traits(element).HasAny(TypeTraits.Primitive | TypeTraits.Enum)
            ? (long)array.Length * Host.SizeOf(element)
            : throw new ArgumentException("Object must be an array of primitives.", name);
    }
}
