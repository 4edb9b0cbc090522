// Makes a true claim with every method of csharp/Cilvm.cs. claims.il is the two files, compiled and disassembled.
using System;
using System.Runtime.InteropServices;
using Cilvm;

static unsafe class Program
{
    static object sink;

    static void Main()
    {
        sink = new byte[100];
        int[] loose = new int[3];
        sink = new byte[100];
        int[] held = new int[3];
        sink = null;

        long allocated = GC.GetAllocatedBytesForCurrentThread();
        nint address = Heap.AddressOf(held);
        fixed (int* pointer = held)
        {
            Assert.Equal(address + 16, (nint)pointer);
            GC.Collect();
            Assert.Pinned(held);
            Assert.NotMoved(held);
            Assert.At(address, held);
            Assert.Moved(loose);
            Assert.False(Heap.IsPinned(loose));
        }
        Assert.NotPinned(held);
        GC.Collect();
        Assert.NotEqual(address, Heap.AddressOf(held));
        Assert.Equal(1, Heap.MoveCount(held));
        Assert.Equal(1, Heap.MoveCount(loose));
        Assert.Equal(0, Heap.MoveCount("literal"));
        Assert.Equal(40, Heap.SizeOf(held));
        Assert.Equal("small", Heap.RegionOf(held));
        Assert.Equal("frozen", Heap.RegionOf("literal"));
        Assert.Same(held, held);
        Assert.NotSame(held, loose);
        Assert.Null(sink);
        Assert.NotNull(held);
        Assert.True(allocated == GC.GetAllocatedBytesForCurrentThread(), "asking allocates nothing");

        Assert.Equal("large", Heap.RegionOf(new byte[85_000]));
        byte[] still = GC.AllocateArray<byte>(8, pinned: true);
        Assert.Equal("pinned", Heap.RegionOf(still));
        Assert.True(Heap.IsPinned(still));

        GCHandle handle = GCHandle.Alloc(loose, GCHandleType.Pinned);
        Assert.Pinned(loose);
        handle.Free();
        Assert.False(Heap.IsPinned(loose), "a freed handle pins nothing");

        nint* block = stackalloc nint[] { 0, typeof(object).TypeHandle.Value, 0 };
        nint reference = (nint)(block + 1);
        object forged = System.Runtime.CompilerServices.Unsafe.As<nint, object>(ref reference);
        Assert.Equal("native", Heap.RegionOf(forged));
        Assert.Equal(24, Heap.SizeOf(forged));

        Heap.Dump(held);
        Assert.Fail("the end was reached");
    }
}
