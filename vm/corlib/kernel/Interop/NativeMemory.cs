namespace System.Runtime.InteropServices;

using Intrinsics = System.Intrinsics;

public static unsafe class NativeMemory
{
    /// <summary>What <c>malloc</c> gives on x64.</summary>
    private const nuint DefaultAlignment = 16;

    public static void* Alloc(nuint byteCount) => Realloc(null, byteCount);

    public static void* Alloc(nuint elementCount, nuint elementSize) => Alloc(Product(elementCount, elementSize));

    public static void* AllocZeroed(nuint byteCount) =>
        Allocate(null, byteCount, DefaultAlignment, Allocator.NativeMemory, zeroed: true);

    public static void* AllocZeroed(nuint elementCount, nuint elementSize) =>
        AllocZeroed(Product(elementCount, elementSize));

    public static void* Realloc(void* ptr, nuint byteCount) => Resize(ptr, byteCount, Allocator.NativeMemory);

    public static void Free(void* ptr) => Host.Free(ptr, Allocator.NativeMemory);

    public static void* AlignedAlloc(nuint byteCount, nuint alignment) => AlignedRealloc(null, byteCount, alignment);

    public static void* AlignedRealloc(void* ptr, nuint byteCount, nuint alignment)
    {
        if (Intrinsics.PopCount(alignment) != 1) throw new ArgumentException("The alignment must be a power of two.");
        if (alignment < DefaultAlignment) alignment = DefaultAlignment;
        return Allocate(ptr, byteCount, alignment, Allocator.Aligned, zeroed: false);
    }

    public static void AlignedFree(void* ptr) => Host.Free(ptr, Allocator.Aligned);

    public static void Clear(void* ptr, nuint byteCount) => Fill(ptr, byteCount, 0);

    // With nothing to touch, a stale pointer is no hazard, so these do not turn it into a reference.

    public static void Fill(void* ptr, nuint byteCount, byte value)
    {
        if (byteCount != 0) Host.Fill(ref Intrinsics.ToRef<byte>(ptr), value, byteCount);
    }

    public static void Copy(void* source, void* destination, nuint byteCount)
    {
        if (byteCount != 0)
            Host.MoveRaw(ref Intrinsics.ToRef<byte>(destination), ref Intrinsics.ToRef<byte>(source), byteCount);
    }

    /// <summary>Allocates afresh when <paramref name="block"/> is null.</summary>
    internal static void* Resize(void* block, nuint byteCount, Allocator allocator) =>
        Allocate(block, byteCount, DefaultAlignment, allocator, zeroed: false);

    /// <summary>
    /// A refusal comes after a collection, whose finalizers have run by now and may have freed enough.
    /// </summary>
    private static void* Allocate(void* old, nuint size, nuint alignment, Allocator allocator, bool zeroed)
    {
        void* block = Host.Allocate(old, size, alignment, allocator, zeroed);
        if (block == null) block = Host.Allocate(old, size, alignment, allocator, zeroed);
        return block != null ? block : throw new OutOfMemoryException();
    }

    private static nuint Product(nuint count, nuint size) =>
        size == 0 || count <= ~(nuint)0 / size ? count * size : throw new OutOfMemoryException();
}
