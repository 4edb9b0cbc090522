namespace System.Runtime.InteropServices;

using Intrinsics = System.Intrinsics;

/// <summary>
/// The C library that P/Invoke reaches: each method in lower case is the function of that name. An <c>int</c> is taken
/// as a <c>long</c>, since a caller may have declared any width. A function reads only what the standard lets it.
/// </summary>
internal static unsafe partial class Libc
{
    private const int OutOfMemory = 12, Invalid = 22, OutOfRange = 34;

    public static byte* malloc(nuint size) => Allocate(null, size, 16, zeroed: false);

    public static byte* calloc(nuint count, nuint size) => Allocate(null, Product(count, size), 16, zeroed: true);

    public static byte* reallocarray(byte* block, nuint count, nuint size) => realloc(block, Product(count, size));

    public static void free(byte* block) => Host.Free(block, Allocator.Malloc);

    public static byte* realloc(byte* block, nuint size)
    {
        if (block == null || size != 0) return Allocate(block, size, 16, zeroed: false);
        free(block);
        return null;
    }

    public static byte* aligned_alloc(nuint alignment, nuint size) =>
        nuint.IsPow2(alignment) ? Allocate(null, size, alignment, zeroed: false) : Fail(Invalid);

    public static int posix_memalign(byte** block, nuint alignment, nuint size)
    {
        if (!nuint.IsPow2(alignment) || alignment < 8) return Invalid;
        byte* made = aligned_alloc(alignment, size);
        if (made != null) *block = made;
        return made == null ? OutOfMemory : 0;
    }

    public static byte* memmove(byte* to, byte* from, nuint size)
    {
        NativeMemory.Copy(from, to, size);
        return to;
    }

    public static byte* memcpy(byte* to, byte* from, nuint size) => memmove(to, from, size);

    public static byte* mempcpy(byte* to, byte* from, nuint size) => memmove(to, from, size) + size;

    public static byte* memccpy(byte* to, byte* from, long last, nuint size)
    {
        byte* found = memchr(from, last, size);
        byte* end = mempcpy(to, from, found == null ? size : (nuint)(found - from) + 1);
        return found == null ? null : end;
    }

    public static byte* memset(byte* to, long value, nuint size)
    {
        NativeMemory.Fill(to, size, (byte)value);
        return to;
    }

    public static void bzero(byte* to, nuint size) => memset(to, 0, size);

    public static void explicit_bzero(byte* to, nuint size) => memset(to, 0, size);

    public static int memcmp(byte* left, byte* right, nuint size)
    {
        if (size == 0) return 0;
        var same = (nuint)Host.Mismatch(ref Intrinsics.ToRef<byte>(left), ref Intrinsics.ToRef<byte>(right), size);
        return same == size ? 0 : left[same] - right[same];
    }

    public static byte* memchr(byte* start, long value, nuint size)
    {
        for (nuint i = 0; i < size; i++)
        {
            if (start[i] == (byte)value) return start + i;
        }
        return null;
    }

    public static byte* memrchr(byte* start, long value, nuint size)
    {
        while (size > 0)
        {
            if (start[--size] == (byte)value) return start + size;
        }
        return null;
    }

    public static byte* memmem(byte* start, nuint size, byte* sought, nuint length)
    {
        int found = new Span<byte>(start, checked((int)size)).IndexOf(new Span<byte>(sought, checked((int)length)));
        return found < 0 ? null : start + found;
    }

    public static int abs(long value) => (int)labs((int)value);

    public static long labs(long value) => value < 0 ? -value : value;

    public static long llabs(long value) => labs(value);

    public static void qsort(byte* items, nuint count, nuint size, nint compare) =>
        qsort_r(items, count, size, compare, null);

    /// <summary>A merge sort, as glibc's is, so that equal items keep their order.</summary>
    public static void qsort_r(byte* items, nuint count, nuint size, nint compare, void* context)
    {
        if (count < 2) return;
        byte* spare = (byte*)NativeMemory.Alloc(count, size);
        Sort(items, count, size, spare, (delegate*<byte*, byte*, void*, long>)compare, context);
        NativeMemory.Free(spare);
    }

    public static byte* bsearch(byte* key, byte* items, nuint count, nuint size, delegate*<byte*, byte*, long> compare)
    {
        for (nuint low = 0, high = count; low < high;)
        {
            nuint middle = (low + high) / 2;
            int order = (int)compare(key, items + middle * size);
            if (order == 0) return items + middle * size;
            if (order < 0) high = middle;
            else low = middle + 1;
        }
        return null;
    }

    private static void Sort(
        byte* items, nuint count, nuint size, byte* spare, delegate*<byte*, byte*, void*, long> compare, void* context)
    {
        if (count < 2) return;
        byte* middle = items + count / 2 * size, end = items + count * size;
        Sort(items, count / 2, size, spare, compare, context);
        Sort(middle, count - count / 2, size, spare, compare, context);
        byte* left = items, right = middle, merged = spare;
        while (left < middle && right < end)
        {
            bool takesLeft = (int)compare(left, right, context) <= 0;
            merged = mempcpy(merged, takesLeft ? left : right, size);
            if (takesLeft) left += size;
            else right += size;
        }
        merged = mempcpy(merged, left, (nuint)(middle - left));
        memcpy(items, spare, (nuint)(merged - spare));
    }

    private static byte* Allocate(byte* old, nuint size, nuint alignment, bool zeroed)
    {
        byte* block = (byte*)Host.Allocate(old, size, alignment, Allocator.Malloc, zeroed);
        return block != null ? block : Fail(OutOfMemory);
    }

    private static nuint Product(nuint count, nuint size) =>
        size == 0 || count <= nuint.MaxValue / size ? count * size : nuint.MaxValue;

    private static byte* Fail(int error)
    {
        Imports.SystemNative.SetErrNo(error);
        return null;
    }
}
