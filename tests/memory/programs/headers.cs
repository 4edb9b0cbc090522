// The word before an object, and the start of its method table.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

class Finalizable { ~Finalizable() { } }
class Pair { public long First, Second; }
struct Rgb { public byte R, G, B; }

static unsafe class Program
{
    static object sink;

    static int* Words(object o) => *(int**)&o;
    static int Header(object o) => Words(o)[-1];

    static void Table<T>()
    {
        uint* table = (uint*)typeof(T).TypeHandle.Value;
        string elements = table[0] >> 31 == 0 ? "no elements" : $"elements of {table[0] & 0xFFFF}";
        Console.WriteLine($"{typeof(T)}: base size {table[1]}, {elements}");
    }

    static void Main()
    {
        sink = new byte[300000 / 4];
        object hashed = new();
        Console.WriteLine($"new: {Words(hashed)[-2]} {Header(hashed)}");
        int hash = RuntimeHelpers.GetHashCode(hashed);
        Console.WriteLine($"hashed: flags {Header(hashed) ^ hash:x8}, 26 bits {hash >> 26 == 0}");
        sink = null;
        GC.Collect(2, GCCollectionMode.Forced, true, true);
        Console.WriteLine($"after a move: same {hashed.GetHashCode() == hash}");
        lock (hashed) Console.WriteLine($"hashed and locked: flags {Header(hashed) >> 26 << 26:x8}, same {hashed.GetHashCode() == hash}");

        object locked = new();
        lock (locked)
        {
            Console.WriteLine($"locked: thread {Header(locked) == Environment.CurrentManagedThreadId}");
            lock (locked) lock (locked) Console.WriteLine($"three times: recursion {Header(locked) >> 16}");
            GC.Collect();
            Console.WriteLine($"after a collection: entered {Monitor.IsEntered(locked)}");
        }
        Console.WriteLine($"released: {Header(locked)}");

        object finalizable = new Finalizable(), plain = new();
        GC.SuppressFinalize(finalizable);
        GC.SuppressFinalize(plain);
        Console.WriteLine($"suppressed: {Header(finalizable):x8}, with no finalizer {Header(plain):x8}");

        var hashes = new HashSet<int>();
        for (int i = 0; i < 300; i++) hashes.Add(new object().GetHashCode());
        Console.WriteLine($"300 objects: mostly distinct {hashes.Count > 290}, none zero {!hashes.Contains(0)}");
        Console.WriteLine($"a literal keeps its hash: {RuntimeHelpers.GetHashCode("x") == RuntimeHelpers.GetHashCode("x")}");
        Console.WriteLine($"null: {RuntimeHelpers.GetHashCode(null)}");

        Table<object>();
        Table<Pair>();
        Table<Rgb>();
        Table<decimal>();
        Table<string>();
        Table<Rgb[]>();
        Table<string[]>();
        Table<short[,,]>();
    }
}
