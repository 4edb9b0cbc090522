// Code that looks like a hazard and is none. `Main` runs every case, and each is also a method to start at.
using System;
using System.Buffers;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

struct Point { public int X, Y; }
struct Named { public int Id; public string Name; }
unsafe struct Packet { public int Length; public fixed byte Data[1]; }
unsafe struct Link { public Link* Next; }
unsafe struct Item { public long Value; public Link Link; }
sealed class Body { public int Mass = 3, Charge = 4; public object Tag; }
sealed class RawData { public byte First; }
sealed class ArrayView { public nint Length; public long First; }
sealed unsafe class Native
{
    public int* Data = (int*)NativeMemory.AllocZeroed(16);
    ~Native() => NativeMemory.Free(Data);
}

static unsafe class Correct
{
    static object garbage;
    static int* kept;
    static Point origin;
    static Named staticNamed;

    static void Churn() { garbage = new byte[40]; GC.Collect(); }
    static void Show(long value) => Console.WriteLine(value);
    [MethodImpl(MethodImplOptions.NoInlining)] static int Read(int* p) => *p;
    static int* AddressOf(ref int value) { fixed (int* p = &value) return p; }

    static void Main()
    {
        Action[] cases =
        [
            InnerPinEnds, PinsAreHandedOver, OneFieldPinsTheObject, FilterRunsInsideThePin, FinallyRunsInsideThePin, RefOutlivesPin,
            SameTargetAgain, PinsInRecursion, OnePastTheEnd, OneBasedPointer, NothingIsCopied, HeaderIsRead, CursorIsRebased,
            OffsetSurvivesRepinning, BlockIsRebased, OffsetBetweenArrays, NarrowOffsetBetweenBlocks, RefOffsetBetweenArrays, XorList,
            AddressAsText, AddressInHalves, BytewiseCopyOverAnOldPointer, AddressAsHash, AlignedByHand, ChunkHeaderByMask, ArenaIsReset,
            ContainerOfALink, TrailingData, PinnedHeap, Statics, FreshStringIsFilled, LiteralIsLocked, ForgedObject, ForgedOnTheStack,
            LiteralInNativeMemory, PinnedObjectInNativeMemory, ReferencesThroughPointers, ReferencesAreCopiedAsBytes, OtherViewsOfAnObject,
            HandleSlotsAreReused, HandleAsCookie, OwnerIsKeptAlive, ParentFramesLive, StackallocInALoop, PointerIsReplaced, NullIsFreed,
            HeaderIsWritten, NarrowRebasing, PooledBuffer, StalePointerIsOnlyCompared,
        ];
        foreach (Action run in cases) run();
    }

    // expect: clean
    static void InnerPinEnds() { int[] a = [1, 2]; fixed (int* outer = a) { int* second; fixed (int* inner = &a[1]) second = inner; Churn(); Show(*outer + *second); } }

    // expect: clean
    static void PinsAreHandedOver()
    {
        int[] a = [1, 2];
        int* p;
        GCHandle first;
        fixed (int* q = a) { p = q; first = GCHandle.Alloc(a, GCHandleType.Pinned); }
        using var second = a.AsMemory().Pin();
        first.Free();
        Churn();
        Show(p[1]);
    }

    // expect: clean
    static void OneFieldPinsTheObject() { var body = new Body(); fixed (int* _ = &body.Mass) { var p = (int*)Unsafe.AsPointer(ref body.Charge); Churn(); Show(*p); } }

    static void PinAndThrow(int[] a) { fixed (int* p = a) { kept = p; throw new InvalidOperationException(); } }

    // expect: clean
    static void FilterRunsInsideThePin() { try { PinAndThrow([5]); } catch (InvalidOperationException) when (Read(kept) == 5) { Show(5); } }

    // expect: clean
    static void FinallyRunsInsideThePin() { int local = 1; int* q = &local; try { fixed (int* p = new[] { 6 }) try { PinAndThrow([1]); } finally { Churn(); Show(*p + *q); } } catch (InvalidOperationException) { Show(*q); } }

    static Span<int> Tail(int[] a) { fixed (int* p = a) return new Span<int>(p + 1, a.Length - 1); }

    // expect: clean
    static void RefOutlivesPin() { Churn(); var tail = Tail([1, 2, 3]); Churn(); fixed (int* p = tail) Show(p[1] + tail[0]); }

    // expect: clean
    static void SameTargetAgain() { int[] a = [7]; var pin = GCHandle.Alloc(a, GCHandleType.Pinned); var p = (int*)pin.AddrOfPinnedObject(); pin.Target = a; Churn(); Show(*p); pin.Free(); }

    static int* Deepest(int[] a, int depth) { fixed (int* p = &a[depth]) { if (depth == a.Length - 1) return p; int* last = Deepest(a, depth + 1); *p = *last; return last; } }

    // expect: clean
    static void PinsInRecursion() { int[] a = [1, 2, 3, 4]; Deepest(a, 0); Show(a[0]); }

    // expect: clean
    static void OnePastTheEnd()
    {
        long[] a = [1, 2];
        ref long end = ref Unsafe.Add(ref a[0], 2);
        Churn();
        fixed (long* p = &end) { Churn(); Show(p[-1]); }
        Show(Unsafe.Subtract(ref end, 2));
    }

    // expect: clean
    static void OneBasedPointer() { var block = (long*)NativeMemory.AllocZeroed(16); long* from1000 = block - 1000; from1000[1001] = 3; Show(block[1]); NativeMemory.Free(from1000 + 1000); }

    // expect: clean
    static void NothingIsCopied()
    {
        var block = (byte*)NativeMemory.Alloc(4);
        Buffer.MemoryCopy(block + 4, block + 4, 0, 0);
        new Span<byte>(block + 4, 0).Clear();
        fixed (byte* none = new byte[0], empty = &MemoryMarshal.GetReference(new byte[8].AsSpan(8))) Buffer.MemoryCopy(none, empty, 0, 0);
        fixed (char* text = "") Show(*text + new string(text, 0, 0).Length);
        NativeMemory.Free(block);
    }

    // expect: clean
    static void HeaderIsRead() { fixed (long* p = new long[3]) Show(p[-1] + (p[-2] == typeof(long[]).TypeHandle.Value ? 1 : 0) + p[-3]); }

    // expect: clean
    static void HeaderIsWritten() { long[] a = [22]; fixed (long* p = a) { long* header = *(long**)Unsafe.AsPointer(ref a) - 1; *header = Volatile.Read(ref p[-3]); ((int*)header)[1] = 0; Show(*(long*)Unsafe.AsPointer(ref a[0])); } }

    // expect: clean
    static void NarrowRebasing() { int[] a = [1, 23]; int* old = AddressOf(ref a[0]), second = old + 1; Churn(); fixed (int* p = a) Show(second[(int)(p - old)]); }

    // expect: clean
    static void CursorIsRebased()
    {
        int[] a = [1, 2, 3];
        int* start, cursor;
        fixed (int* p = a) { start = p; cursor = p + 2; }
        Churn();
        fixed (int* p = a) { cursor += p - start; Show(*cursor); }
    }

    // expect: clean
    static void OffsetSurvivesRepinning() { int[] a = [1, 2, 3]; long offset; fixed (int* p = a, q = &a[2]) offset = q - p; Churn(); fixed (int* p = a) Show(p[offset]); }

    // expect: clean
    static void BlockIsRebased()
    {
        var old = (byte*)NativeMemory.AllocZeroed(16);
        byte* a = old + 1, b = old + 2, c = old + 3;
        var grown = (byte*)NativeMemory.Realloc(old, 64);
        a = grown + (a - old);
        b += grown - old;
        c += (int)(grown - old);
        Show(*a + *b + *c);
        NativeMemory.Free(grown);
    }

    // expect: clean
    static void OffsetBetweenArrays()
    {
        fixed (int* from = new[] { 1, 2, 3 }, to = new int[3])
        {
            long wide = to - from;
            int narrow = (int)(to - from);
            for (int* p = from; p < from + 3; p++) { p[wide] = *p; p[narrow]++; }
            Show(to[2]);
        }
    }

    // expect: clean
    static void NarrowOffsetBetweenBlocks()
    {
        int* node = (int*)NativeMemory.Alloc(8), next = (int*)NativeMemory.AllocZeroed(8);
        *node = (int)((byte*)next - (byte*)node);
        var found = (int*)((byte*)node + *node);
        NativeMemory.Free(node);
        Show(*found);
        NativeMemory.Free(found);
    }

    // expect: clean
    static void RefOffsetBetweenArrays() { int[] a = [1], b = [2]; fixed (int* _ = a, __ = b) Show(Unsafe.AddByteOffset(ref a[0], Unsafe.ByteOffset(ref a[0], ref b[0]))); }

    // expect: clean
    static void XorList()
    {
        nint* a = (nint*)NativeMemory.Alloc(8), b = (nint*)NativeMemory.Alloc(8), c = (nint*)NativeMemory.Alloc(8);
        (*a, *b, *c) = ((nint)b, (nint)a ^ (nint)c, (nint)b);
        int count = 0;
        for (nint* previous = null, at = a; at != null; count++) { var next = (nint*)(*at ^ (nint)previous); previous = at; NativeMemory.Free(at); at = next; }
        Show(count);
    }

    // expect: clean
    static void AddressAsText()
    {
        for (int round = 0; round < 4; round++)
        {
            var p = (int*)NativeMemory.AllocZeroed(4);
            Show(Read(round % 2 == 0 ? p : (int*)long.Parse(((long)p).ToString())));
            NativeMemory.Free(p);
        }
    }

    static int ReadByHalves(uint low, uint high) => Read((int*)((ulong)high << 32 | low));
    static int ReadWhole(uint low, uint high) => Read(kept);
    static int ReadLocal(delegate*<uint, uint, int> read) { int local = 8; kept = &local; return read((uint)kept, (uint)((ulong)kept >> 32)); }

    // expect: clean
    static void AddressInHalves() => Show(ReadLocal(&ReadWhole) + ReadLocal(&ReadByHalves));

    // expect: clean
    static void BytewiseCopyOverAnOldPointer()
    {
        int[] a = [9];
        int* slot = AddressOf(ref a[0]);
        fixed (int* p = a)
        {
            int* fresh = p;
            for (int i = 0; i < sizeof(int*); i++) ((byte*)&slot)[i] = ((byte*)&fresh)[i];
            Show(*slot);
        }
    }

    // expect: clean
    static void AddressAsHash()
    {
        int* stale = AddressOf(ref (new int[1])[0]), table = stackalloc int[16];
        table[(ulong)stale >> 4 & 15]++;
        table[(ulong)stale % 13]++;
        table[(ulong)stale * 0x9E3779B97F4A7C15 >> 60]++;
        table[((ulong)stale ^ (ulong)stale >> 7) & 15]++;
        int total = 0;
        for (int i = 0; i < 16; i++) total += table[i];
        Show(total);
    }

    // expect: clean
    static void AlignedByHand()
    {
        void* raw = NativeMemory.Alloc(64 + 63 + 8);
        var aligned = (void**)(((nuint)raw + 8 + 63) / 64 * 64);
        aligned[-1] = raw;
        new Span<byte>(aligned, 64).Clear();
        byte* bytes = stackalloc byte[31];
        *(Guid*)(bytes + (-(long)bytes & 15)) = default;
        NativeMemory.Free(aligned[-1]);
    }

    // expect: clean
    static void ChunkHeaderByMask() { var chunk = (long*)NativeMemory.AlignedAlloc(4096, 4096); *chunk = 11; long* header = (long*)((nint)(chunk + 300) & -4096); Show(*header); NativeMemory.AlignedFree(header); }

    // expect: clean
    static void ArenaIsReset()
    {
        byte* arena = (byte*)NativeMemory.Alloc(64);
        for (int round = 0; round < 2; round++)
        {
            Link* head = null;
            for (byte* top = arena; top < arena + 64; top += 16) { ((Link*)top)->Next = head; head = (Link*)top; }
            int count = 0;
            for (; head != null; head = head->Next) count++;
            Show(count);
        }
        NativeMemory.Free(arena);
    }

    // expect: clean
    static void ContainerOfALink() { Item item = new() { Value = 12 }; Link* link = &item.Link; Show(((Item*)((byte*)link - (long)Marshal.OffsetOf<Item>("Link")))->Value); }

    // expect: clean
    static void TrailingData() { var packet = (Packet*)NativeMemory.AllocZeroed(4 + 20); packet->Data[19] = 13; Show(packet->Data[19]); NativeMemory.Free(packet); }

    // expect: clean
    static void PinnedHeap() { var a = GC.AllocateUninitializedArray<int>(4, pinned: true); int* p = AddressOf(ref a[1]); Churn(); *p = 14; Show(a[1]); }

    static int counter;

    // expect: clean
    static void Statics() { int* p = AddressOf(ref counter); Churn(); *p = 15; fixed (Point* q = &origin) q->Y = counter; Show(origin.Y); }

    // expect: clean
    static void FreshStringIsFilled()
    {
        string text = new('\0', 3), one = new('x', 1), copy = new("abc".AsSpan());
        fixed (char* p = text, q = one, r = copy) { p[0] = p[1] = p[2] = *q = *r = 'z'; }
        Console.WriteLine(text + one + copy + string.Create(2, 'y', (span, fill) => span.Fill(fill)));
    }

    // expect: clean
    static void LiteralIsLocked() { lock ("gate") Show(RuntimeHelpers.GetHashCode("gate") == RuntimeHelpers.GetHashCode("gate") ? 1 : 0); }

    static T Forge<T>(nint* block, int length = 0)
    {
        (block[0], block[1], block[2]) = (0, typeof(T).TypeHandle.Value, length);
        nint reference = (nint)(block + 1);
        return Unsafe.As<nint, T>(ref reference);
    }

    // expect: clean
    static void ForgedObject()
    {
        for (int round = 0; round < 2; round++)
        {
            var block = (nint*)NativeMemory.AllocZeroed(40);
            int[] a = Forge<int[]>(block, 4);
            a[3] = 16;
            Churn();
            fixed (int* p = a) Show(p[3] + a.AsSpan().IndexOf(16) + a.Length);
            a = null;
            NativeMemory.Free(block);
        }
    }

    // expect: clean
    static void ForgedOnTheStack() { nint* block = stackalloc nint[5]; var body = Forge<Body>(block); body.Tag = "literal"; body.Mass = 17; Console.WriteLine($"{body.Mass} {body.Tag}"); }

    // expect: clean
    static void LiteralInNativeMemory() { var slot = (string*)NativeMemory.Alloc(8); *slot = "frozen"; Churn(); Console.WriteLine(*slot); NativeMemory.Free(slot); }

    // expect: clean
    static void PinnedObjectInNativeMemory()
    {
        int[] a = [18], still = GC.AllocateArray<int>(1, pinned: true);
        var slots = (int[]*)NativeMemory.Alloc(32);
        fixed (int* _ = a)
        {
            (slots[0], slots[1]) = (a, still);
            Buffer.MemoryCopy(&a, slots + 2, 8, 8);
            nint number = *(nint*)&a;
            Churn();
            Show(slots[0][0] + slots[1][0] + slots[2][0] + Unsafe.As<nint, int[]>(ref number)[0]);
        }
        GC.KeepAlive(still);
        NativeMemory.Free(slots);
    }

    // expect: clean
    static void ReferencesThroughPointers()
    {
        object local = new Body();
        object* p = &local;
        var all = new Named[2];
        fixed (Named* q = all, r = &staticNamed) { q[1].Name = r->Name = 123456.ToString(); Churn(); Console.WriteLine($"{*p} {q[1].Name} {r->Name}"); }
    }

    // expect: clean
    static void ReferencesAreCopiedAsBytes()
    {
        Named from = new() { Name = 654321.ToString() }, to = default;
        Unsafe.CopyBlock(&to, &from, (uint)sizeof(Named));
        Churn();
        var all = new Named[2];
        fixed (Named* p = all) p[1] = to;
        Churn();
        Console.WriteLine($"{to.Name} {all[1].Name}");
    }

    // expect: clean
    static void OtherViewsOfAnObject()
    {
        object box = 19L;
        fixed (byte* p = &Unsafe.As<RawData>(box).First) Show(*(long*)p);
        Show(Unsafe.As<ArrayView>(new long[] { 20 }).First + Unsafe.As<uint[]>(new[] { 1, 2 })[1] + Unsafe.As<byte[]>(new long[] { 3 })[0]);
    }

    // expect: clean
    static void HandleSlotsAreReused() { for (int i = 0; i < 3; i++) { var handle = GCHandle.Alloc(i, GCHandleType.Pinned); Show(*(int*)handle.AddrOfPinnedObject()); handle.Free(); if (handle.IsAllocated) handle.Free(); } }

    // expect: clean
    static void HandleAsCookie()
    {
        var context = (nint*)NativeMemory.Alloc(8);
        for (int i = 0; i < 2; i++)
        {
            *context = (nint)GCHandle.Alloc(new Body());
            Churn();
            Show(((Body)GCHandle.FromIntPtr(*context).Target).Mass + Unsafe.Read<Body>((void*)*context).Charge);
            GCHandle.FromIntPtr(*context).Free();
        }
        NativeMemory.Free(context);
        GCHandle.Alloc(garbage);
    }

    // expect: clean
    static void OwnerIsKeptAlive() { var owner = new Native(); int* p = owner.Data; Churn(); Show(*p); GC.KeepAlive(owner); }

    static int Depth(Link* parent, int left) { Link own = new() { Next = parent }; if (left > 0) return Depth(&own, left - 1); int count = 0; for (Link* at = &own; at != null; at = at->Next) count++; return count; }

    // expect: clean
    static void ParentFramesLive() => Show(Depth(null, 6000) + Depth(null, 3));

    // expect: clean
    static void StackallocInALoop() { Link* head = null; for (int i = 0; i < 3; i++) { Link* node = stackalloc Link[1]; node->Next = head; head = node; } Show(head->Next->Next->Next == null ? 1 : 0); }

    // expect: clean
    static void PointerIsReplaced() { int[] a = [21]; var slots = new Dictionary<int, nint>(); for (int i = 0; i < 3; i++) fixed (int* p = a) { slots[0] = (nint)p; Show(*(int*)slots[0]); } }

    // expect: clean
    static void NullIsFreed() { NativeMemory.Free(null); NativeMemory.AlignedFree(null); Marshal.FreeHGlobal(0); NativeMemory.Free(NativeMemory.Realloc(null, 8)); default(MemoryHandle).Dispose(); }

    // expect: clean
    static void PooledBuffer() { byte[] rented = ArrayPool<byte>.Shared.Rent(5); fixed (byte* p = rented) fixed (char* text = "pool") Console.WriteLine(Encoding.UTF8.GetString(p, Encoding.UTF8.GetBytes(text, 4, p, 5))); ArrayPool<byte>.Shared.Return(rented); }

    // expect: clean
    static void StalePointerIsOnlyCompared()
    {
        var point = (Point*)AddressOf(ref (new int[2])[0]);
        int* y = &point->Y;
        var seen = new HashSet<nint> { (nint)y };
        Show((byte*)y - (byte*)point + (seen.Contains((nint)y) ? 1 : 0) + ($"{(nint)y:X}".Length > 0 ? 1 : 0));
    }
}
