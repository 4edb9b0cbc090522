// The GC class: its arguments, its figures, regions without collections, and compacting large objects.
using System;
using System.Runtime;
using System.Runtime.InteropServices;

static unsafe class Program
{
    static object sink;

    static nint At(object o) => *(nint*)&o;

    static void Try(string what, Func<object> action)
    {
        try { Console.WriteLine($"{what}: {action()}"); }
        catch (Exception e) { Console.WriteLine($"{what}: {e.GetType().Name}: {e.Message}"); }
    }

    static void Try(string what, Action action) => Try(what, () => { action(); return "fine"; });

    static void Allocate(int kilobytes) { for (int i = 0; i < kilobytes; i++) sink = new byte[1000]; }

    static void Arguments()
    {
        Try("Collect(5)", () => GC.Collect(5));
        Try("Collect(-1)", () => GC.Collect(-1));
        Try("bad mode", () => GC.Collect(0, (GCCollectionMode)9));
        Try("aggressive and young", () => GC.Collect(0, GCCollectionMode.Aggressive));
        Try("GetGeneration(null)", () => GC.GetGeneration((object)null));
        Try("of a dead weak reference", () => GC.GetGeneration(new WeakReference(null)));
        Try("CollectionCount(3)", () => GC.CollectionCount(3));
        Try("CollectionCount(-1)", () => GC.CollectionCount(-1));
        Try("no pressure", () => GC.AddMemoryPressure(0));
        Try("negative pinned array", () => GC.AllocateArray<int>(-1, pinned: true));
        Try("negative array", () => GC.AllocateArray<int>(-1));
        Try("empty pinned array", () => GC.GetGeneration(GC.AllocateArray<int>(0, pinned: true)));
        Try("too many elements", () => new byte[70000, 70000]);
        Try("bad kind", () => GC.GetGCMemoryInfo((GCKind)9));
    }

    static void LargeObjects()
    {
        sink = new byte[500000];
        var kept = new byte[500000];
        sink = null;
        nint before = At(kept);
        GC.Collect(2, GCCollectionMode.Forced, true, compacting: true);
        Console.WriteLine($"large, compacting: moved {At(kept) != before}");
        GCSettings.LargeObjectHeapCompactionMode = GCLargeObjectHeapCompactionMode.CompactOnce;
        GC.Collect();
        Console.WriteLine($"CompactOnce: moved {At(kept) != before}, then {GCSettings.LargeObjectHeapCompactionMode}");
    }

    static void Figures()
    {
        var kept = new byte[1000000];
        GCHandle pin = GCHandle.Alloc(new byte[10], GCHandleType.Pinned);
        GC.Collect(2, GCCollectionMode.Forced, true, true);
        GCMemoryInfo full = GC.GetGCMemoryInfo();
        Allocate(100);
        Console.WriteLine($"figures are the last collection's: {GC.GetGCMemoryInfo().HeapSizeBytes == full.HeapSizeBytes}");
        Console.WriteLine($"generation {full.Generation}, compacted {full.Compacted}, concurrent {full.Concurrent}, pins {full.PinnedObjectsCount > 0}");
        Console.WriteLine($"promoted the array {full.PromotedBytes > kept.Length}, large heap holds it {full.GenerationInfo[3].SizeAfterBytes > kept.Length}");
        GC.Collect(0);
        GCMemoryInfo young = GC.GetGCMemoryInfo(GCKind.Ephemeral);
        Console.WriteLine($"young: generation {young.Generation}, {young.Index - full.Index} later, held the garbage {young.GenerationInfo[0].SizeBeforeBytes > 100000}");
        Console.WriteLine($"the full one is remembered: {GC.GetGCMemoryInfo(GCKind.FullBlocking).Index == full.Index}");
        Console.WriteLine($"background: {GC.GetGCMemoryInfo(GCKind.Background).Index}");
        pin.Free();
        GC.KeepAlive(kept);
    }

    static void Regions()
    {
        Try("End without Start", GC.EndNoGCRegion);
        Try("size 0", () => GC.TryStartNoGCRegion(0));
        Try("large part above the total", () => GC.TryStartNoGCRegion(10, 20));
        Try("started", () => GC.TryStartNoGCRegion(30 << 20));
        int collections = GC.CollectionCount(0);
        Allocate(25000);
        Console.WriteLine($"25 MB later: {GC.CollectionCount(0) - collections} collections, {GCSettings.LatencyMode}");
        Try("changing the mode", () => GCSettings.LatencyMode = GCLatencyMode.Batch);
        Try("End", GC.EndNoGCRegion);
        Console.WriteLine(GCSettings.LatencyMode);

        GC.TryStartNoGCRegion(1 << 20);
        Try("Start again", () => GC.TryStartNoGCRegion(1 << 20));
        Try("End", GC.EndNoGCRegion);
        GC.TryStartNoGCRegion(1 << 20);
        GC.Collect();
        Console.WriteLine(GCSettings.LatencyMode);
        Try("End after Collect", GC.EndNoGCRegion);
        GC.TryStartNoGCRegion(1 << 20);
        Allocate(60000);
        Try("End after too much", GC.EndNoGCRegion);
    }

    static void Main()
    {
        LargeObjects();
        Arguments();
        Figures();
        Regions();
    }
}
