// Sends a pointer along a route and then uses it: `routes.il -- ORIGIN ROUTE`. With no arguments it lists the routes.
// Each origin is named for what `check` must say of the use, whatever the route. A collection on the way moves
// whatever carries the pointer.
using System;
using System.Buffers.Binary;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Threading;

unsafe struct Cursor { public string Name; public char* At; public int Left; }
struct Nested { public byte Flag; public (int, Cursor) Inner; }
struct Deep<T> { public T Value; }
[StructLayout(LayoutKind.Sequential, Pack = 1)] struct Packed { public byte Kind; public nint Address; public short Port; }
[StructLayout(LayoutKind.Explicit)] unsafe struct Union { [FieldOffset(0)] public ulong Bits; [FieldOffset(0)] public char* At; }
unsafe struct Message { public fixed byte Payload[24]; }
unsafe struct Registers { public fixed long Values[4]; }
[InlineArray(3)] struct Three { nint first; }
struct Descriptor { public int Length; public IntPtr Data; }
record struct Entry(int Id, nint Address);
record Boxed(nint Address, int Id);
enum Opaque : long { }
interface IHasAddress { nint Address { get; } }
struct Addressed : IHasAddress { public nint Address { get; set; } }
unsafe ref struct Window { public Span<int> Scratch; public char* At; }
sealed unsafe class Holder { public char* At; public Holder Copy() => (Holder)MemberwiseClone(); }
sealed class Carrier(nint address) : Exception { public readonly nint Address = address; }
sealed class Testament(nint address) { public static nint Heir; ~Testament() => Heir = address; }
sealed class Borrowed : SafeHandle
{
    public Borrowed(nint address) : base(0, ownsHandle: false) => SetHandle(address);
    public override bool IsInvalid => handle == 0;
    protected override bool ReleaseHandle() => true;
}
static class Slot<T> { public static T Value; }

static unsafe class Routes
{
    public delegate char* Route(char* p);

    static char* shared;
    static Cursor sharedCursor;
    [ThreadStatic] static nint perThread;
    static object garbage;

    static T Moved<T>(T carrier)
    {
        garbage = new byte[40];
        GC.Collect();
        return carrier;
    }

    [MethodImpl(MethodImplOptions.NoInlining)] static char* Same(char* p) => p;
    [MethodImpl(MethodImplOptions.NoInlining)] static Cursor Advance(Cursor cursor) { cursor.Left--; return cursor; }
    [MethodImpl(MethodImplOptions.NoInlining)] static void Bequeath(char* p) => new Testament((nint)p);
    static void Give(char* p, out char* result) => result = p;
    static void Swap<T>(ref T a, ref T b) => (a, b) = (b, a);
    static char* Down(char* p, int depth) => depth == 0 ? p : Down(p + 1, depth - 1) - 1;
    static nint Last(params ReadOnlySpan<nint> all) => all[^1];
    static nint AddressOf<T>(T value) where T : IHasAddress => value.Address;
    static IEnumerable<nint> Walk(nint from) { for (nint at = from - 4; ; at += 2) yield return at; }

    public static readonly Dictionary<string, Route> All = new()
    {
        ["plain"] = p => p,
        ["arithmetic"] = p => { char* end = p + 300; while (end > p) end -= 3; return end; },
        ["offset-first"] = p => (char*)(6 + (long)p) - 3,
        ["difference"] = p => { char* end = p + 9; return end - (end - p); },
        ["checked"] = p => (char*)checked((ulong)((long)p + 8) - 8),
        ["long"] = p => (char*)Moved((long)p),
        ["nuint"] = p => (char*)Moved((nuint)p),
        ["intptr"] = p => (char*)IntPtr.Subtract(IntPtr.Add(new IntPtr(p), 6), 6).ToPointer(),
        ["intptr-int64"] = p => (char*)new UIntPtr((ulong)new IntPtr(p).ToInt64()),
        ["enum"] = p => (char*)(long)Moved((Opaque)(long)p),
        ["min"] = p => (char*)Math.Min((long)p, (long)(p + 4)),
        ["align-mask"] = p => (char*)(((nuint)p + 1) & ~(nuint)1),
        ["align-remainder"] = p => (char*)((nuint)p + 1 - ((nuint)p + 1) % 2),
        ["align-divide"] = p => (char*)(((long)p + 1) / 2 * 2),
        ["align-shift"] = p => (char*)(Moved((ulong)p >> 1) << 1),
        ["low-mark"] = p => (char*)(Moved((nint)p | 1) & ~1),
        ["toggled-mark"] = p => (char*)(Moved((nint)p ^ 1) ^ 1),
        ["high-mark"] = p => (char*)(Moved((ulong)p | 0x2AUL << 56) & 0xFFFF_FFFF_FFFF),
        ["shifted-mark"] = p => (char*)(Moved((long)p << 3 | 5) >> 3),
        ["recursion"] = p => Down(p, 20),
        ["out"] = p => { Give(p, out char* result); return result; },
        ["pointer-to-pointer"] = p => { char* local = null; char** at = &local; *at = p; return local; },
        ["swap"] = p => { nint a = (nint)p, b = 0; Swap(ref a, ref b); return (char*)b; },
        ["field"] = p => Moved(new Holder { At = p }).At,
        ["clone"] = p => Moved(new Holder { At = p }.Copy()).At,
        ["record"] = p => (char*)Moved(new Boxed((nint)p, 1) with { Id = 2 }).Address,
        ["static"] = p => { shared = p; return Moved(0) + shared; },
        ["static-struct"] = p => { sharedCursor = new Cursor { At = p }; return Moved(sharedCursor).At; },
        ["generic-static"] = p => { Slot<nint>.Value = (nint)p; return (char*)Slot<nint>.Value; },
        ["thread-static"] = p => { perThread = (nint)p; return (char*)perThread; },
        ["interlocked"] = p => { nint at = 0; Interlocked.CompareExchange(ref at, (nint)p, 0); return (char*)Interlocked.Exchange(ref at, 0); },
        ["bump"] = p => { long at = (long)p - 8; Interlocked.Add(ref at, 8); return (char*)Volatile.Read(ref at); },
        ["array"] = p => Moved(new char*[] { null, p })[1],
        ["large-array"] = p => { var all = new nint[11_000]; all[9_999] = (nint)p; return (char*)Moved(all)[9_999]; },
        ["matrix"] = p => { var all = new long[2, 3]; all[1, 2] = (long)p; return (char*)Moved(all)[1, 2]; },
        ["array-resize"] = p => { nint[] all = [0, (nint)p]; Array.Resize(ref all, 9); return (char*)Moved((nint[])all.Clone())[1]; },
        ["array-sort"] = p => { long[] all = [(long)p, 3, 1, 2]; Array.Sort(all); Array.Reverse(all); return (char*)all[0]; },
        ["array-fill"] = p => { var all = new nint[40]; Array.Fill(all, (nint)p); return (char*)all[33]; },
        ["array-boxed"] = p => { Array all = new long[2]; all.SetValue((long)p, 1); return (char*)(long)all.GetValue(1); },
        ["block-copy"] = p => { var to = new long[2]; Buffer.BlockCopy(new[] { (long)p }, 0, to, 8, 8); return (char*)to[1]; },
        ["list"] = p => { List<nint> all = [(nint)p]; for (int i = 0; i < 20; i++) all.Insert(0, i); return (char*)Moved(all).ToArray()[20]; },
        ["queue"] = p => { Queue<Cursor> all = new(); for (int i = 0; i < 9; i++) all.Enqueue(new() { At = p + i }); return Moved(all).Dequeue().At; },
        ["dictionary-value"] = p => { Dictionary<int, nint> all = []; for (int i = 0; i < 20; i++) all[i] = (nint)p + i; return (char*)Moved(all)[0]; },
        ["dictionary-key"] = p => { foreach (var (key, _) in Moved(new Dictionary<nint, int> { [(nint)p] = 1 })) return (char*)key; return null; },
        ["sorted-set"] = p => (char*)Moved(new SortedSet<long> { 1, (long)p, 2 }).Max,
        ["array-list"] = p => (char*)(nint)Moved(new ArrayList { (nint)p })[0],
        ["linq"] = p => (char*)new[] { (long)p, 5 }.Select(at => at + 2).OrderBy(at => -at).First() - 1,
        ["tuple"] = p => (char*)Moved((1, "a", (nint)p)).Item3,
        ["class-tuple"] = p => (char*)Moved(Tuple.Create(1, (nint)p)).Item2,
        ["nullable"] = p => (char*)Moved((nint?)Moved<object>((nint?)(nint)p)).Value,
        ["closure"] = p => { Func<nint> get = () => (nint)p; return (char*)Moved(get)(); },
        ["local-function"] = p => { char* kept = null; void Keep() => kept = p; Keep(); return kept; },
        ["lazy"] = p => (char*)Moved(new Lazy<nint>(() => (nint)p)).Value,
        ["iterator"] = p => (char*)Moved(Walk((nint)p)).Skip(2).First(),
        ["struct-copy"] = p => Advance(Moved(new Cursor { At = p, Name = "n" })).At,
        ["nested-struct"] = p => Moved(new[] { new Nested { Inner = (1, new Cursor { At = p }) } })[0].Inner.Item2.At,
        ["deep-struct"] = p => { Deep<Deep<Deep<Deep<Deep<nint>>>>> d = default; d.Value.Value.Value.Value.Value = (nint)p; return (char*)Moved(d).Value.Value.Value.Value.Value; },
        ["packed-struct"] = p => { var all = new Packed[3]; all[1] = new Packed { Address = (nint)p }; all[2] = all[1]; return (char*)Moved(Moved(all)[2]).Address; },
        ["union"] = p => Moved(new Union { Bits = (ulong)p }).At,
        ["ref-struct"] = p => { var window = new Window { Scratch = new int[2], At = p }; var copy = window; Moved(0); return copy.At; },
        ["fixed-bytes"] = p => { Message sent; *(char**)(sent.Payload + 8) = p; var got = Moved(sent); return *(char**)(got.Payload + 8); },
        ["fixed-longs"] = p => { Registers saved; saved.Values[3] = (long)p; var got = Moved(saved); return (char*)got.Values[3]; },
        ["inline-array"] = p => { Three all = default; all[2] = (nint)p; var got = Moved(all); return (char*)got[2]; },
        ["params-span"] = p => (char*)Last(1, 2, (nint)p),
        ["box"] = p => (char*)(nint)Moved<object>((nint)p),
        ["box-struct"] = p => (char*)((Entry)RuntimeHelpers.GetObjectValue(Moved<object>(new Entry(1, (nint)p)))).Address,
        ["interface"] = p => (char*)AddressOf(Moved<IHasAddress>(new Addressed { Address = AddressOf(new Addressed { Address = (nint)p }) })),
        ["typed-reference"] = p => { nint at = (nint)p; return (char*)__refvalue(__makeref(at), nint); },
        ["stackalloc"] = p => { char** all = stackalloc char*[] { null, p }; Moved(0); return all[1]; },
        ["span-copy"] = p => { Span<nint> from = stackalloc nint[] { 0, (nint)p }; var to = new nint[3]; from.CopyTo(to.AsSpan(1)); return (char*)Moved(to)[2]; },
        ["memory"] = p => (char*)Moved(new nint[] { 0, (nint)p }.AsMemory(1)).Span[0],
        ["native"] = p => { var at = (char**)NativeMemory.Alloc(16); at[1] = p; p = at[1]; NativeMemory.Free(at); return p; },
        ["realloc"] = p => { var at = (char**)NativeMemory.Alloc(8); *at = p; at = (char**)NativeMemory.Realloc(at, 4096); p = *at; NativeMemory.Free(at); return p; },
        ["memory-copy"] = p => { char* to; Buffer.MemoryCopy(&p, &to, 8, 8); return to; },
        ["copy-block"] = p => { byte* wire = stackalloc byte[16]; char* to; Unsafe.CopyBlockUnaligned(wire + 3, &p, 8); Unsafe.CopyBlockUnaligned(&to, wire + 3, 8); return to; },
        ["unaligned"] = p => { var wire = new byte[16]; Unsafe.WriteUnaligned(ref wire[5], (nint)p); return (char*)Unsafe.ReadUnaligned<nint>(ref Moved(wire)[5]); },
        ["bit-cast"] = p => (char*)Unsafe.BitCast<Deep<long>, nint>(Unsafe.BitCast<nint, Deep<long>>((nint)p)),
        ["unsafe-add"] = p => (char*)Unsafe.Subtract<char>(Unsafe.Add<char>(p, 5), 5),
        ["memory-marshal"] = p => { var wire = new byte[24]; MemoryMarshal.Write(wire.AsSpan(4), new Entry(1, (nint)p)); return (char*)MemoryMarshal.Read<Entry>(Moved(wire).AsSpan(4)).Address; },
        ["binary-primitives"] = p => { var wire = new byte[8]; BinaryPrimitives.WriteInt64LittleEndian(wire, (long)p); return (char*)BinaryPrimitives.ReadInt64LittleEndian(wire); },
        ["bit-converter"] = p => (char*)BitConverter.ToInt64(Moved(BitConverter.GetBytes((long)p))),
        ["marshal-intptr"] = p => { nint at = Marshal.AllocHGlobal(16); Marshal.WriteIntPtr(at, 8, (nint)p); p = (char*)Marshal.ReadInt64(at, 8); Marshal.FreeHGlobal(at); return p; },
        ["marshal-copy"] = p => { var to = new nint[1]; Marshal.Copy((nint)(&p), to, 0, 1); return (char*)to[0]; },
        ["marshal-structure"] = p => { Descriptor raw; Marshal.StructureToPtr(new Descriptor { Data = (nint)p }, (nint)(&raw), false); return (char*)Marshal.PtrToStructure<Descriptor>((nint)(&raw)).Data; },
        ["handle-target"] = p => { var handle = GCHandle.Alloc((nint)p); p = (char*)(nint)Moved(handle).Target; handle.Free(); return p; },
        ["safe-handle"] = p => { using var handle = new Borrowed((nint)p); return (char*)Moved(handle).DangerousGetHandle(); },
        ["function-pointer"] = p => { delegate*<char*, char*> same = &Same; return same(p); },
        ["delegate"] = p => { Func<int, nint, nint> second = (_, at) => at; return (char*)Moved(second)(1, (nint)p); },
        ["static-delegate"] = p => new Route(Same)(p),
        ["struct-delegate"] = p => new Func<Cursor, Cursor>(Advance)(new Cursor { At = p }).At,
        ["multicast"] = p => { Route both = Same; both += at => at; return both(p); },
        ["exception"] = p => { try { throw new Carrier((nint)p); } catch (Carrier caught) { return (char*)Moved(caught).Address; } },
        ["filter"] = p => { char* seen = null; try { throw new Carrier(0); } catch (Carrier) when ((seen = Same(p)) != null) { } return seen; },
        ["finally"] = p => { char* seen = null; try { try { throw new Carrier(0); } finally { seen = p; } } catch (Carrier) { } return seen; },
        ["finalizer"] = p => { Bequeath(p); GC.Collect(); GC.WaitForPendingFinalizers(); return (char*)Testament.Heir; },
    };
}

static unsafe class Program
{
    static void Use(char* p) => *p = 'x';

    static char* Unpinned(char[] text)
    {
        fixed (char* p = text) return p;
    }

    static char* Returned()
    {
        char* text = stackalloc char[4];
        return text;
    }

    static void Travel(string origin, Routes.Route route)
    {
        char[] text = new char[4];
        char* block = (char*)NativeMemory.Alloc(8);
        switch (origin)
        {
            case "clean":
                fixed (char* p = text) Use(route(p + 3));
                Use(route(block + 3));
                break;
            case "unpinned-pointer": Use(route(Unpinned(text))); break;
            case "out-of-bounds": Use(route(block + 3) + 1); break;
            case "dangling-stack": Use(route(Returned())); break;
            case "use-after-free":
                char* arrived = route(block);
                NativeMemory.Free(block);
                Use(arrived);
                break;
            case "frozen-write":
                fixed (char* p = "text") Use(route(p));
                break;
        }
        NativeMemory.Free(block);
        GC.KeepAlive(text);
    }

    static void Main(string[] args)
    {
        if (args is [var origin, var name]) Travel(origin, Routes.All[name]);
        else foreach (var (key, route) in Routes.All) { Travel("clean", route); Console.WriteLine(key); }
    }
}
