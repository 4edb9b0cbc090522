// Hands a pointer to something that uses 16 bytes there: `uses.il -- ORIGIN USE`. With no arguments it lists the uses.
// Each origin is named for what `check` must say. The 16 bytes are text that ends with a zero.
using System;
using System.Buffers;
using System.Buffers.Binary;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

struct Pair { public long First, Second; }

sealed unsafe class Foreign(byte* start) : MemoryManager<byte>
{
    public override Span<byte> GetSpan() => new(start, 16);
    public override MemoryHandle Pin(int index = 0) => new(start + index);
    public override void Unpin() { }
    protected override void Dispose(bool disposing) { }
}

static unsafe class Uses
{
    public delegate void Use(byte* p);

    public static object Result;

    public static readonly (string, Use)[] All =
    [
        ("read-byte", p => Result = p[15]),
        ("read-discarded", p => { long unused = ((long*)p)[1]; }),
        ("read-double", p => Result = ((double*)p)[1]),
        ("read-field", p => Result = ((Pair*)p)->Second),
        ("read-struct", p => Result = *(Pair*)p),
        ("read-method", p => Result = ((long*)p + 1)->CompareTo(0L)),
        ("read-to-string", p => Result = ((long*)p)[1].ToString()),
        ("read-ref", p => { ref long last = ref ((long*)p)[1]; Result = last; }),
        ("read-volatile", p => Result = Volatile.Read(ref ((int*)p)[3])),
        ("read-unaligned", p => Result = Unsafe.ReadUnaligned<Guid>(p)),
        ("read-span", p => Result = new ReadOnlySpan<byte>(p, 16)[15]),
        ("read-span-loop", p => { int sum = 0; foreach (int item in new Span<int>(p, 4)) sum += item; Result = sum; }),
        ("read-to-array", p => Result = new Span<byte>(p, 16).ToArray()),
        ("read-index-of", p => Result = new Span<byte>(p, 16).IndexOf((byte)'?')),
        ("read-equal", p => Result = new Span<byte>(p, 16).SequenceEqual(new byte[16])),
        ("read-cast", p => Result = MemoryMarshal.Cast<byte, int>(new Span<byte>(p, 16))[3]),
        ("read-create-span", p => Result = MemoryMarshal.CreateReadOnlySpan(ref *p, 16)[15]),
        ("read-big-endian", p => Result = BinaryPrimitives.ReadInt64BigEndian(new Span<byte>(p + 8, 8))),
        ("read-manager", p => Result = new Foreign(p).Memory.Span[15]),
        ("read-manager-pin", p => { using var pin = new Foreign(p).Memory.Slice(8).Pin(); Result = *(long*)pin.Pointer; }),
        ("read-string", p => Result = new string((char*)p)),
        ("read-string-counted", p => Result = new string((char*)p, 2, 6)),
        ("read-string-bytes", p => Result = new string((sbyte*)p, 0, 16)),
        ("read-string-terminated", p => Result = new string((sbyte*)p)),
        ("read-terminated-span", p => Result = MemoryMarshal.CreateReadOnlySpanFromNullTerminated(p).Length),
        ("read-builder", p => Result = new StringBuilder().Append((char*)p, 8)),
        ("read-decode", p => Result = Encoding.UTF8.GetString(p, 16)),
        ("read-char-count", p => Result = Encoding.UTF8.GetCharCount(p, 16)),
        ("read-byte-count", p => Result = Encoding.UTF8.GetByteCount((char*)p, 8)),
        ("read-hex", p => Result = Convert.ToHexString(new ReadOnlySpan<byte>(p, 16))),
        ("read-memory-copy", p => { Pair to; Buffer.MemoryCopy(p, &to, 16, 16); }),
        ("read-marshal-copy", p => Marshal.Copy((nint)p, new int[4], 0, 4)),
        ("read-marshal-int", p => Result = Marshal.ReadInt32((nint)p, 12)),
        ("read-marshal-unicode", p => Result = Marshal.PtrToStringUni((nint)p)),
        ("read-marshal-utf8", p => Result = Marshal.PtrToStringUTF8((nint)p)),
        ("read-marshal-ansi", p => Result = Marshal.PtrToStringAnsi((nint)p, 16)),
        ("read-marshal-structure", p => Result = Marshal.PtrToStructure<Pair>((nint)p)),
        ("write-byte", p => p[15] = 0),
        ("write-increment", p => ((int*)p)[3]++),
        ("write-struct", p => *(Pair*)p = new Pair { First = 1 }),
        ("write-default", p => *(Pair*)p = default),
        ("write-out", p => int.TryParse("7", out ((int*)p)[3])),
        ("write-interlocked", p => Interlocked.Increment(ref ((int*)p)[3])),
        ("write-unsafe", p => Unsafe.Write(p + 8, 1L)),
        ("write-init-block", p => Unsafe.InitBlock(p, 1, 16)),
        ("write-copy-block", p => { Pair from = default; Unsafe.CopyBlock(p, &from, 16); }),
        ("write-clear", p => NativeMemory.Clear(p, 16)),
        ("write-fill", p => new Span<int>(p, 4).Fill(7)),
        ("write-reverse", p => new Span<char>(p, 8).Reverse()),
        ("write-sort", p => new Span<short>(p, 8).Sort()),
        ("write-copy-to", p => "12345678".CopyTo(new Span<char>(p, 8))),
        ("write-format", p => 12345678.TryFormat(new Span<char>(p, 8), out _)),
        ("write-random", p => new Random(1).NextBytes(new Span<byte>(p, 16))),
        ("write-encode", p => { fixed (char* text = "0123456789abcdef") Encoding.UTF8.GetBytes(text, 16, p, 16); }),
        ("write-decode", p => { fixed (byte* text = "01234567"u8) Encoding.ASCII.GetChars(text, 8, (char*)p, 8); }),
        ("write-marshal-copy", p => Marshal.Copy(new byte[16], 0, (nint)p, 16)),
        ("write-marshal-long", p => Marshal.WriteInt64((nint)p, 8, 1)),
        ("write-marshal-structure", p => Marshal.StructureToPtr(new Pair(), (nint)p, false)),
    ];
}

static unsafe class Program
{
    static byte* Filled(byte* p, int size)
    {
        for (int i = 0; i < size; i++) p[i] = i < 14 ? (byte)'a' : (byte)0;
        return p;
    }

    static byte* Returned()
    {
        Pair local;
        return Filled((byte*)&local, 16);
    }

    static void Hand(string origin, Uses.Use use)
    {
        byte[] array = new byte[16];
        byte* p = Filled((byte*)NativeMemory.Alloc(16), 16), small = Filled((byte*)NativeMemory.Alloc(14), 14);
        var pin = GCHandle.Alloc(array, GCHandleType.Pinned);
        byte* pinned = Filled((byte*)pin.AddrOfPinnedObject(), 16);
        switch (origin)
        {
            case "clean": use(p); use(pinned); break;
            case "unpinned-pointer": pin.Free(); use(pinned); break;
            case "out-of-bounds": use(small); break;
            case "dangling-stack": use(Returned()); break;
            case "use-after-free": NativeMemory.Free(p); use(p); break;
            case "frozen-write": fixed (char* text = "literal!") use((byte*)text); break;
        }
        pin.Free();
        NativeMemory.Free(p);
        NativeMemory.Free(small);
        GC.KeepAlive(array);
    }

    static void Main(string[] args)
    {
        foreach (var (name, use) in Uses.All)
        {
            if (args.Length == 0) { Hand("clean", use); Console.WriteLine(name); }
            else if (args[1] == name) Hand(args[0], use);
        }
    }
}
