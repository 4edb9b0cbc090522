// The edges of Unsafe, MemoryMarshal, NativeMemory, Marshal and Buffer.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

struct Point { public byte Tag; public long X; public short Y; }
struct Named { public string Name; }
unsafe struct Packet { public byte Kind; public fixed int Words[3]; }
[InlineArray(3)] struct Three { Point first; }
enum Small : byte { One = 1 }

static unsafe class Program
{
    static void Try(string what, Func<object> action)
    {
        try { Console.WriteLine($"{what}: {action()}"); }
        catch (Exception e) { Console.WriteLine($"{what}: {e.GetType().Name}: {e.Message}"); }
    }

    static void Try(string what, Action action) => Try(what, () => { action(); return "fine"; });

    static void Main()
    {
        Try("sizes", () => $"{sizeof(Packet)} {sizeof(Three)} {Unsafe.SizeOf<Span<int>>()} {Unsafe.SizeOf<Memory<int>>()} {Unsafe.SizeOf<string>()}");
        Try("library sizes", () => $"{sizeof(decimal)} {sizeof((byte, decimal))} {sizeof((byte, Int128))} {sizeof((byte, long, byte))} {sizeof(TimeSpan)} {sizeof(GCHandle)} {sizeof(Range)} {sizeof(bool?)}");
        Try("RuntimeHelpers.SizeOf", () => RuntimeHelpers.SizeOf(typeof(Point).TypeHandle));
        Try("BitCast", () => Unsafe.BitCast<float, int>(1).ToString("x"));
        Try("BitCast of other sizes", () => Unsafe.BitCast<int, long>(1));
        Try("Unbox of another type", () => Unsafe.Unbox<int>(1L));
        Try("Unbox of null", () => Unsafe.Unbox<int>(null));
        Try("Unbox of an enum", () => Unsafe.Unbox<byte>(Small.One));
        Try("null ref", () => Unsafe.NullRef<int>());
        Try("InitBlock of null", () => Unsafe.InitBlock(null, 0, 4));
        Try("CopyBlock of nothing", () => Unsafe.CopyBlock(null, null, 0));

        Try("data of null", () => Unsafe.IsNullRef(ref MemoryMarshal.GetArrayDataReference((int[])null)));
        Try("Cast rounds down", () => MemoryMarshal.Cast<byte, Point>(new byte[50].AsSpan()).Length);
        Try("AsBytes of references", () => MemoryMarshal.AsBytes(new Named[1].AsSpan()).Length);
        Try("short Read", () => MemoryMarshal.Read<long>(new byte[7]));
        Try("short Write", () => MemoryMarshal.Write(new byte[7], 1L));
        Try("short AsRef", () => MemoryMarshal.AsRef<long>(new byte[7].AsSpan()));
        Try("pointer to references", () => new Span<Named>(null, 0).Length);
        Try("negative span", () => new Span<int>(null, -1).Length);
        Try("Overlaps", () => { var a = new int[9]; return $"{a.AsSpan(1, 4).Overlaps(a.AsSpan(3), out int offset)} {offset}"; });
        Try("pre-pinned", () => MemoryMarshal.CreateFromPinnedArray(new int[4], 3, 2));

        Try("no bytes", () => { void* p = NativeMemory.Alloc(0); NativeMemory.Free(p); return p != null; });
        Try("Realloc to none", () => NativeMemory.Realloc(NativeMemory.Alloc(8), 0) != null);
        Try("too many", () => NativeMemory.Free(NativeMemory.Alloc(nuint.MaxValue)));
        Try("product overflows", () => NativeMemory.Free(NativeMemory.AllocZeroed(nuint.MaxValue, 2)));
        Try("alignment 3", () => NativeMemory.Free(NativeMemory.AlignedAlloc(8, 3)));
        Try("AlignedRealloc", () =>
        {
            var p = (long*)NativeMemory.AlignedAlloc(8, 8);
            *p = 77;
            p = (long*)NativeMemory.AlignedRealloc(p, 9000, 4096);
            return $"{*p} {(nint)p % 4096}";
        });
        Try("zeroed after reuse", () =>
        {
            void* used = NativeMemory.Alloc(64);
            NativeMemory.Fill(used, 64, 0xFF);
            NativeMemory.Free(used);
            return new Span<byte>(NativeMemory.AllocZeroed(64), 64).ContainsAnyExcept((byte)0);
        });

        Try("negative HGlobal", () => Marshal.AllocHGlobal(-1));
        Try("ReadInt32(0)", () => Marshal.ReadInt32(0));
        Try("SizeOf", () => $"{Marshal.SizeOf<Point>()} {Marshal.SizeOf<Packet>()} {Marshal.SizeOf<bool>()} {Marshal.SizeOf<char>()} {Marshal.SizeOf(typeof(int*))} {Marshal.SizeOf<decimal>()}");
        Try("SizeOf an enum", () => Marshal.SizeOf<Small>());
        Try("SizeOf a string", () => Marshal.SizeOf<string>());
        Try("SizeOf a generic", () => Marshal.SizeOf<int?>());
        Try("OffsetOf", () => Marshal.OffsetOf<Point>("Y"));
        Try("OffsetOf nothing", () => Marshal.OffsetOf<Point>("Z"));
        Try("structure", () =>
        {
            nint block = Marshal.AllocHGlobal(24);
            Marshal.StructureToPtr(new Point { X = 5, Y = 6 }, block, false);
            return $"{Marshal.ReadInt64(block, 8)} {Marshal.PtrToStructure<Point>(block).Y}";
        });
        Try("strings", () => $"{Marshal.PtrToStringUTF8(Marshal.StringToCoTaskMemUTF8("añb"))} {Marshal.PtrToStringUni(Marshal.StringToHGlobalUni("abc"), 2)} {Marshal.PtrToStringAnsi(0) == null}");
        Try("BSTR", () => { nint s = Marshal.StringToBSTR("a\0c"); return $"{Marshal.ReadInt32(s, -4)} {Marshal.PtrToStringBSTR(s).Length}"; });
        Try("Copy past the end", () => Marshal.Copy(new byte[2], 1, Marshal.AllocHGlobal(8), 2));

        Try("BlockCopy", () => { var a = new short[2, 2]; Buffer.BlockCopy(new byte[] { 1, 2, 3 }, 0, a, 3, 3); return $"{a[0, 1]} {a[1, 0]}"; });
        Try("BlockCopy of structs", () => Buffer.BlockCopy(new Point[1], 0, new byte[24], 0, 1));
        Try("BlockCopy past the end", () => Buffer.BlockCopy(new int[1], 1, new byte[24], 0, 4));
        Try("ByteLength", () => Buffer.ByteLength(new Small[3]));
        Try("GetByte past the end", () => Buffer.GetByte(new int[1], 4));
        Try("MemoryCopy too much", () => Buffer.MemoryCopy(null, null, 1, 2));
        Try("address formats", () => $"{(nint)255:x} {(nuint)255:X16} {(long)(byte*)4096,8:x} {new IntPtr(-1):x}");
    }
}
