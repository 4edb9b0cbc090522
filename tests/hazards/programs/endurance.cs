// Long loops that keep nothing alive: `endurance.il -- LOOP` reads a number of rounds from each line of its input,
// runs that many, and prints "done". The other cases keep a bad pointer through such a loop, and then use it.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

sealed unsafe class Holder { public int* At; }
sealed unsafe class Owner
{
    readonly void* block = NativeMemory.Alloc(24);
    ~Owner() => NativeMemory.Free(block);
}

static unsafe class Endurance
{
    static readonly int[] lasting = new int[4];
    static readonly Holder[] recent = new Holder[64];
    static int* kept;

    static int* AddressOf(int[] a) { fixed (int* p = a) { *p = 1; return p; } }
    static void Increment(int* p) => ++*p;
    static void OnTheStack(int size) { int local = 0; int* block = stackalloc int[size]; Increment(&local); Increment(block); }
    static void PinAndThrow(int[] a) { fixed (int* p = a) throw new InvalidOperationException(); }

    static readonly Dictionary<string, Action<int>> loops = new()
    {
        ["pin"] = _ => AddressOf(lasting),
        ["pin-fresh"] = round => recent[round % 64] = new Holder { At = AddressOf(new int[4]) },
        ["as-pointer"] = _ => kept = (int*)Unsafe.AsPointer(ref lasting[1]),
        ["stackalloc"] = round => OnTheStack(1 + round % 9),
        ["native"] = round => { var p = (int*)NativeMemory.Realloc(NativeMemory.Alloc(8), (nuint)(8 + round % 500)); *p = 1; NativeMemory.Free(p); },
        ["handle"] = _ => { var pin = GCHandle.Alloc(new int[4], GCHandleType.Pinned); Increment((int*)pin.AddrOfPinnedObject()); pin.Free(); },
        ["finalizer"] = _ => new Owner(),
        ["exception"] = _ => { try { PinAndThrow(lasting); } catch (InvalidOperationException) { } },
    };

    static void Main(string[] args)
    {
        while (args.Length > 0 && Console.ReadLine() is { } line)
        {
            Repeat(loops[args[0]], int.Parse(line));
            Console.WriteLine("done");
        }
    }

    static void Repeat(Action<int> loop, int rounds) { for (int round = 0; round < rounds; round++) loop(round); }
    static void Wait() { Repeat(loops["pin"], 5000); Repeat(loops["stackalloc"], 5000); }

    // expect: unpinned-pointer
    static void InALocal() { int* p = AddressOf(lasting); Wait(); *p = 2; }

    // expect: unpinned-pointer
    static void InAField() { var holder = new Holder { At = AddressOf(lasting) }; Wait(); GC.Collect(); Wait(); *holder.At = 2; }

    // expect: unpinned-pointer
    static void Packed() { long packed = (long)AddressOf(lasting) << 4; Wait(); *(int*)(packed >> 4) = 2; }

    // expect: use-after-free
    static void InAStatic() { NativeMemory.Free(kept = (int*)NativeMemory.Alloc(4)); NativeMemory.Alloc(4); Wait(); *kept = 2; }

    static void Lend(int** to) { int local = 0; *to = &local; }

    // expect: dangling-stack
    static void InNativeMemory() { var slot = (int**)((byte*)NativeMemory.Alloc(16) + 3); Lend(slot); Wait(); **slot = 2; }

    // expect: clean
    static void GoodPointersStayGood()
    {
        int local = 0;
        int** slots = stackalloc int*[2];
        fixed (int* p = new int[1])
        {
            var holder = new Holder { At = p };
            slots[0] = &local;
            slots[1] = (int*)NativeMemory.Alloc(4);
            Wait();
            *holder.At = *slots[0] = *slots[1] = 2;
        }
    }
}
