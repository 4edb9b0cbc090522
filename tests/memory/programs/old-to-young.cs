// A young object that only an old one refers to survives young collections, however the reference was stored.
using System;
using System.Buffers;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Threading;

class Cell { public int Value; }

interface IHolds { void Put(Cell cell); }

struct Entry : IHolds
{
    public int Key;
    public Cell Item;
    public Entry(Cell item) { Key = 1; Item = item; }
    public void Put(Cell cell) => Item = cell;
}

/// Longer than several cards.
[InlineArray(100)]
struct Row { Cell first; }

class Owner
{
    public Cell Field;
    public volatile Cell Shared;
    public Entry Embedded;
    public Entry? Optional;
    public (long, Cell) Pair;
    public Row Row;
}

/// Is old by the time that its constructor stores.
class Slow
{
    public Cell Field;
    public Slow() { GC.Collect(); GC.Collect(); Field = Program.NewCell(); }
}

static unsafe class Program
{
    static object sink;
    static WeakReference weak;
    static Cell global;
    static Entry globalEntry;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static Cell NewCell()
    {
        sink = new byte[100];
        var cell = new Cell { Value = 42 };
        (sink, weak) = (null, new WeakReference(cell));
        return cell;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Plant<T>(T holder, Action<T, Cell> store) => store(holder, NewCell());

    [MethodImpl(MethodImplOptions.NoInlining)]
    static bool Holds<T>(T holder, Func<T, object> load) => load(holder) is Cell { Value: 42 } cell && cell == weak.Target;

    // Each store is collected on its own, so that one cannot cover for another.
    static void Check<T>(string how, T holder, Action<T, Cell> store, Func<T, object> load)
    {
        GC.Collect();
        GC.Collect();
        Plant(holder, store);
        bool kept = true;
        for (int generation = 0; generation < 3; generation++)
        {
            GC.Collect(generation % 2);
            kept &= Holds(holder, load);
        }
        Console.WriteLine($"{how}: {(kept ? "kept" : "LOST")}");
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Assign<T>(ref T location, T value) => location = value;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static Row RowWith(Cell cell, int index) { Row row = default; row[index] = cell; return row; }

    static void Pass(Cell cell, out object result) => result = NewCell();

    static void Fields()
    {
        Check("field", new Owner(), (o, c) => o.Field = c, o => o.Field);
        Check("volatile field", new Owner(), (o, c) => o.Shared = c, o => o.Shared);
        Check("field of a struct field", new Owner(), (o, c) => o.Embedded.Item = c, o => o.Embedded.Item);
        Check("struct field", new Owner(), (o, c) => o.Embedded = new Entry(c), o => o.Embedded.Item);
        Check("struct method", new Owner(), (o, c) => o.Embedded.Put(c), o => o.Embedded.Item);
        Check("nullable", new Owner(), (o, c) => o.Optional = new Entry(c), o => o.Optional.Value.Item);
        Check("unboxed nullable", new Owner(), (o, c) => o.Optional = (Entry?)(object)new Entry(c), o => o.Optional.Value.Item);
        Check("tuple", new Owner(), (o, c) => o.Pair = (1, c), o => o.Pair.Item2);
        Check("inline array", new Owner(), (o, c) => o.Row[77] = c, o => o.Row[77]);
        foreach (int i in new[] { 0, 15, 16, 50, 99 })
            Check($"slot {i} of a long struct", new Owner(), (o, c) => o.Row = RowWith(c, i), o => o.Row[i]);
        Check("byref", new Owner(), (o, c) => Assign(ref o.Field, c), o => o.Field);
        Check("struct through a byref", new Owner(), (o, c) => Assign(ref o.Embedded, new Entry(c)), o => o.Embedded.Item);
        Check("typed reference", new Owner(), (o, c) => __refvalue(__makeref(o.Field), Cell) = c, o => o.Field);
        Check("pointer", new Owner(), (o, c) => { fixed (Cell* p = &o.Field) *p = c; }, o => o.Field);
        Check("Unsafe.Write", new Owner(), (o, c) => { fixed (Entry* p = &o.Embedded) Unsafe.Write(p, new Entry(c)); }, o => o.Embedded.Item);
        Check("Unsafe.Copy", new Owner(), (o, c) => Unsafe.Copy(ref o.Field, &c), o => o.Field);
        Check("Unsafe.As", new Owner(), (o, c) => Unsafe.As<Cell, object>(ref o.Field) = c, o => o.Field);
        Check("Volatile.Write", new Owner(), (o, c) => Volatile.Write(ref o.Field, c), o => o.Field);
        Check("Exchange", new Owner(), (o, c) => Interlocked.Exchange(ref o.Field, c), o => o.Field);
        Check("CompareExchange", new Owner(), (o, c) => Interlocked.CompareExchange(ref o.Field, c, null), o => o.Field);
        Check("boxed struct", (IHolds)new Entry(), (o, c) => o.Put(c), o => ((Entry)o).Item);
        Check("Unsafe.Unbox", (object)new Entry(), (o, c) => Unsafe.Unbox<Entry>(o) = new Entry(c), o => ((Entry)o).Item);
        Check("constructor", new Slow[1], (a, _) => a[0] = new Slow(), a => a[0].Field);
        Check("static", 0, (_, c) => global = c, _ => global);
        Check("struct static", 0, (_, c) => globalEntry = new Entry(c), _ => globalEntry.Item);
    }

    static void Elements(string heap, Func<Cell[]> cells, Func<Entry[]> entries)
    {
        Check($"{heap} element", cells(), (a, c) => a[^1] = c, a => a[^1]);
        Check($"{heap} covariant element", (object[])cells(), (a, c) => a[40] = c, a => a[40]);
        Check($"{heap} struct element", entries(), (a, c) => a[^1] = new Entry(c), a => a[^1].Item);
        Check($"{heap} field of an element", entries(), (a, c) => a[40].Item = c, a => a[40].Item);
        Check($"{heap} span element", cells(), (a, c) => a.AsSpan(30)[10] = c, a => a[40]);
        Check($"{heap} Array.Copy", cells(), (a, c) => Array.Copy(((Span<Cell>)[.. new Cell[60], c]).ToArray(), a, 61), a => a[60]);
        Check($"{heap} Array.Fill", entries(), (a, c) => Array.Fill(a, new Entry(c)), a => a[^1].Item);
    }

    static void Library()
    {
        Check("two dimensions", new Cell[9, 9], (a, c) => a[8, 8] = c, a => a[8, 8]);
        Check("struct in three", new Entry[4, 4, 4], (a, c) => a[3, 2, 1] = new Entry(c), a => a[3, 2, 1].Item);
        Check("SetValue", new Cell[99], (a, c) => a.SetValue(c, 98), a => a[98]);
        Check("SetValue of a struct", new Entry[99], (a, c) => a.SetValue(new Entry(c), 98), a => a[98].Item);
        Check("SetValue of a nullable", new Entry?[99], (a, c) => a.SetValue(new Entry(c), 98), a => a[98].Value.Item);
        Check("casting copy", new Cell[99], (a, c) => Array.Copy(new object[] { c }, 0, a, 98, 1), a => a[98]);
        Check("boxing copy", new object[99], (a, c) => Array.Copy(new[] { new Entry(c) }, 0, a, 98, 1), a => ((Entry)a[98]).Item);
        Check("unboxing copy", new Entry[99], (a, c) => Array.Copy(new object[] { new Entry(c) }, 0, a, 98, 1), a => a[98].Item);
        Check("copy within", new Cell[99], (a, c) => { a[1] = c; Array.Copy(a, 0, a, 50, 49); }, a => a[51]);
        Check("Span.CopyTo", new Cell[99], (a, c) => new Span<Cell>(ref c).CopyTo(a.AsSpan(98)), a => a[98]);
        Check("Span.Fill", new Cell[99], (a, c) => a.AsSpan().Fill(c), a => a[98]);
        Check("Memory.CopyTo", new Cell[99], (a, c) => new[] { c }.AsMemory().CopyTo(a.AsMemory(98)), a => a[98]);
        Check("Replace", new object[99], (a, c) => a.AsSpan().Replace(null, c, null), a => a[98]);
        Check("Reverse", new Cell[99], (a, c) => { a[0] = c; Array.Reverse(a); }, a => a[98]);
        Check("Sort", new Cell[99], (a, c) => { a[0] = c; Array.Sort(a, (x, y) => (x?.Value ?? 0) - (y?.Value ?? 0)); }, a => a[98]);
        Check("IList", (IList<Cell>)new Cell[99], (a, c) => a[98] = c, a => a[98]);
        Check("Clone of a large array", new Cell[1][], (a, c) => { var all = new Cell[20000]; all[^1] = c; a[0] = (Cell[])all.Clone(); }, a => a[0][^1]);
        Check("Resize to a large array", new Cell[1][], (a, c) => { a[0] = [c]; Array.Resize(ref a[0], 20000); }, a => a[0][0]);
        Check("List.Insert", new List<Cell>(200), (l, c) => { l.Add(c); l.InsertRange(0, new Cell[99]); }, l => l[99]);
        Check("Dictionary", new Dictionary<int, Cell>(99), (d, c) => d[5] = c, d => d[5]);
        Check("Queue", new Queue<Entry>(99), (q, c) => q.Enqueue(new Entry(c)), q => q.Peek().Item);
        Check("delegate", new Func<object>[1], (a, c) => a[0] = () => c, a => a[0]());
        MethodInfo pass = typeof(Program).GetMethod(nameof(Pass), BindingFlags.NonPublic | BindingFlags.Static);
        Check("out argument of Invoke", new object[2], (a, _) => pass.Invoke(null, a), a => a[1]);
        Check("handle", GCHandle.Alloc(null), (h, c) => h.Target = c, h => h.Target);
        Check("pinned handle", GCHandle.Alloc(null, GCHandleType.Pinned), (h, c) => h.Target = c, h => h.Target);
        Check("weak table", (new ConditionalWeakTable<object, Cell>(), new object()), (p, c) => p.Item1.Add(p.Item2, c), p => p.Item1.GetOrCreateValue(p.Item2));
    }

    static void Main()
    {
        Fields();
        Elements("small", () => new Cell[99], () => new Entry[99]);
        Elements("large", () => new Cell[11000], () => new Entry[6000]);
        Elements("pinned", () => GC.AllocateArray<Cell>(99, pinned: true), () => GC.AllocateArray<Entry>(99, pinned: true));
        Library();
    }
}
