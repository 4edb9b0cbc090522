// What a handle is, what it refuses, and the other ways to pin.
using System;
using System.Buffers;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

class Plain { public int Value = 7; }
struct Holder { public string Text; }

unsafe class NativeInts : MemoryManager<int>
{
    readonly int* first = (int*)NativeMemory.AllocZeroed(4, sizeof(int));
    public int Pins;
    public override Span<int> GetSpan() => new(first, 4);
    public override MemoryHandle Pin(int index = 0) { Pins++; return new MemoryHandle(first + index, default, this); }
    public override void Unpin() => Pins--;
    protected override void Dispose(bool disposing) => NativeMemory.Free(first);
}

static unsafe class Program
{
    static object sink;

    static nint At(object o) => *(nint*)&o;

    static T AfterGarbage<T>(Func<T> make)
    {
        for (int i = 0; i < 300; i++) sink = new byte[1000];
        sink = null;
        return make();
    }

    static bool Moves(object o)
    {
        nint before = At(o);
        GC.Collect(2, GCCollectionMode.Forced, true, true);
        return At(o) != before;
    }

    static void Try(string what, Func<object> action)
    {
        try { Console.WriteLine($"{what}: {action()}"); }
        catch (Exception e) { Console.WriteLine($"{what}: {e.GetType().Name}: {e.Message}"); }
    }

    static void Main()
    {
        var plain = new Plain();
        foreach (GCHandleType type in Enum.GetValues<GCHandleType>())
        {
            GCHandle handle = GCHandle.Alloc(plain, type);
            nint value = GCHandle.ToIntPtr(handle);
            GC.Collect();
            Console.WriteLine($"{type}: low bit {value & 1}, slot holds the reference {*(nint*)(value & ~1) == At(plain)}");
            handle.Free();
        }
        Try("null target", () => GCHandle.Alloc(null, GCHandleType.Pinned).AddrOfPinnedObject());
        Try("class", () => GCHandle.Alloc(plain, GCHandleType.Pinned).AddrOfPinnedObject() - At(plain));
        Try("literal", () => GCHandle.Alloc("abc", GCHandleType.Pinned).AddrOfPinnedObject() - At("abc"));
        Try("bool[]", () => GCHandle.Alloc(new bool[1], GCHandleType.Pinned).IsAllocated);
        Try("boxed struct with a reference", () => GCHandle.Alloc(new Holder(), GCHandleType.Pinned));
        Try("setter", () => { var h = GCHandle.Alloc(null, GCHandleType.Pinned); return h.Target = new object[1]; });
        Try("not pinned", () => GCHandle.Alloc(plain).AddrOfPinnedObject());
        Try("default", () => default(GCHandle).Target);
        Try("address of default", () => default(GCHandle).AddrOfPinnedObject());
        Try("FromIntPtr(0)", () => GCHandle.FromIntPtr(0));
        Try("fifth kind", () => GCHandle.Alloc(plain, (GCHandleType)4));
        Try("Pin of references", () => new Memory<string>(new string[1]).Pin());
        Try("typed pin of references", () => new PinnedGCHandle<string[]>(new string[1]).IsAllocated);

        int[] numbers = AfterGarbage(() => new int[8]);
        MemoryHandle pin = numbers.AsMemory(2).Pin(), inner = numbers.AsMemory().Pin();
        inner.Dispose();
        Console.WriteLine($"Memory.Pin: moved {Moves(numbers)}, at +{(nint)pin.Pointer - At(numbers)}");
        pin.Dispose();
        Console.WriteLine($"disposed: null {pin.Pointer == null}");
        string text = AfterGarbage(() => new string('x', 9));
        using (MemoryHandle chars = text.AsMemory(3).Pin())
            Console.WriteLine($"string: moved {Moves(text)}, at +{(nint)chars.Pointer - At(text)}");
        Console.WriteLine($"empty: null {Memory<int>.Empty.Pin().Pointer == null}");

        var manager = new NativeInts();
        using (MemoryHandle native = manager.Memory.Slice(1).Pin())
        {
            *(int*)native.Pointer = 5;
            Console.WriteLine($"manager: pins {manager.Pins}, second {manager.Memory.Span[1]}");
        }
        Console.WriteLine($"manager: pins {manager.Pins}");
    }
}
