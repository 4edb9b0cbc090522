// Faults, and correct code like them, that need the installed .NET. The cases are as in tests/hazards/programs/faulty.cs.
using System;
using System.Buffers;
using System.Collections.Generic;
using System.IO;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;
using System.Security.Cryptography;
using System.Text;
using System.Threading.Tasks;

delegate int Comparer(nint a, nint b);
struct WithText { [MarshalAs(UnmanagedType.LPStr)] public string Text; }

static unsafe class Misuse
{
    static Comparer kept;

    [DllImport("libc")] static extern void qsort(int* first, nuint count, nuint size, nint compare);
    [DllImport("libc")] static extern nuint strlen(byte* text);
    [DllImport("libc", EntryPoint = "strchr")] static extern string Find(byte* text, int character);

    static void Main() { }
    static void Show(object value) => Console.WriteLine(value);
    static Comparer Ascending(int sign) => (a, b) => sign * (*(int*)a - *(int*)b);

    // expect: misaligned-access
    static void AlignedLoadFromArray() { fixed (byte* p = new byte[64]) Show(Sse2.LoadAlignedVector128(p)); }
    // expect: misaligned-access
    static void WideAlignedLoadFromBlock() => Show(Avx.LoadAlignedVector256((byte*)NativeMemory.AllocZeroed(64)));
    // expect: clean
    static void AlignedByHand()
    {
        fixed (byte* p = new byte[64]) Show(Avx.LoadAlignedVector256((byte*)((nint)p + 31 & ~31)));
        fixed (byte* p = new byte[64]) { byte* at = p; while ((nint)at % 16 != 0) at++; Show(Sse2.LoadAlignedVector128(at)); }
        fixed (byte* p = new byte[64]) Show(Sse2.LoadAlignedVector128(p + (-(nint)p & 15)));
        Show(Sse2.LoadAlignedVector128((byte*)NativeMemory.AllocZeroed(64)));
    }

    // expect: collected-delegate
    static void DelegateIsGone()
    {
        int* all = stackalloc int[] { 2, 1 };
        qsort(all, 2, 4, Marshal.GetFunctionPointerForDelegate(Ascending(1)));
    }
    // expect: clean
    static void DelegateIsKept()
    {
        int* all = stackalloc int[] { 2, 1 };
        qsort(all, 2, 4, Marshal.GetFunctionPointerForDelegate(kept = Ascending(1)));
        Comparer local = Ascending(-1);
        qsort(all, 2, 4, Marshal.GetFunctionPointerForDelegate(local));
        GC.KeepAlive(local);
    }

    // expect: invalid-free
    static void MarshallerFreesTheResult() { byte* text = stackalloc byte[] { 65, 66, 0 }; Show(Find(text, 66)); }
    // expect: invalid-free
    static void MarshallerFreesAFieldTwice()
    {
        nint block = Marshal.AllocHGlobal(8);
        Marshal.StructureToPtr(new WithText { Text = "a" }, block, false);
        Marshal.FreeCoTaskMem(Marshal.ReadIntPtr(block));
        Marshal.DestroyStructure<WithText>(block);
    }

    // expect: uninitialized-read
    static void NativeCodeReadsUnwritten() => Show(strlen((byte*)NativeMemory.Alloc(8)));
    // expect: uninitialized-read
    static void UnwrittenIsDecoded() => Show(Encoding.UTF8.GetString(ArrayPool<byte>.Shared.Rent(16)));
    // expect: uninitialized-read
    static void UnwrittenIsOutput() => Console.OpenStandardOutput().Write(new Span<byte>(NativeMemory.Alloc(8), 8));
    // expect: uninitialized-read
    static void UnwrittenIsHashed() => Show(SHA256.HashData(new Span<byte>(NativeMemory.Alloc(8), 8))[0] > 9);
    // expect: uninitialized-read in Misuse::Show
    static void UnwrittenLaneDecides()
    {
        var block = (int*)NativeMemory.Alloc(16);
        block[0] = block[1] = block[2] = 1;
        Show(Vector128.Sum(Vector128.Load(block)));
    }
    // expect: clean
    static void UnwrittenLanesAreDropped()
    {
        var block = (byte*)NativeMemory.Alloc(16);
        new Span<byte>(block, 5).Fill(7);
        var lanes = Vector128.Load(block);
        Show(Vector128.Equals(lanes, Vector128.Create((byte)7)).ExtractMostSignificantBits() & 31);
        Show(lanes & Vector128.LessThan(Vector128<byte>.Indices, Vector128.Create((byte)5)));
        Show(Ssse3.Shuffle(lanes, Vector128.Create((byte)4)));
    }
    // expect: clean
    static void FrameworkFillsRentedArrays()
    {
        byte[] rented = ArrayPool<byte>.Shared.Rent(64);
        int length = new MemoryStream("text"u8.ToArray()).Read(rented);
        Show(Convert.ToBase64String(rented, 0, length) + rented.AsSpan(0, length).IndexOf((byte)'q'));
        RandomNumberGenerator.Fill(rented);
        Show(Convert.ToHexString(rented));
        ArrayPool<byte>.Shared.Return(rented);
    }

    // expect: returned-buffer
    static void ReturnedByAnotherThread()
    {
        int[] rented = ArrayPool<int>.Shared.Rent(4);
        Task.Run(() => ArrayPool<int>.Shared.Return(rented)).Wait();
        rented[0] = 1;
    }
    // expect: returned-buffer
    static void FrameworkReadsReturned()
    {
        byte[] rented = ArrayPool<byte>.Shared.Rent(4);
        var stream = new MemoryStream(rented);
        stream.WriteByte(1);
        stream.Position = 0;
        ArrayPool<byte>.Shared.Return(rented);
        Show(stream.ReadByte());
    }
}
