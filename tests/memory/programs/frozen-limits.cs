// What the runtime freezes, and what a forged object can and cannot do.
using System;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

class Node { public object Next; public int Value; }

static unsafe class Program
{
    static int number;
    static object reference;

    static nint At(object o) => *(nint*)&o;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static string Later() => "qqqqq";

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference Hide(Node forged)
    {
        object target = new();
        ((nint*)At(forged))[1] = At(target);
        return new WeakReference(target);
    }

    static object Call(string name, params object[] arguments) =>
        typeof(GC).GetMethod(name, BindingFlags.NonPublic | BindingFlags.Static).Invoke(null, arguments);

    static void Use(string when, Node forged)
    {
        WeakReference self = new(forged), hidden = Hide(forged);
        GCHandle handle = GCHandle.Alloc(forged);
        int hash = forged.GetHashCode();
        GC.Collect();
        Console.WriteLine($"{when}: generation {GC.GetGeneration(forged)}, weak {self.IsAlive}, handle {handle.Target == forged}, "
            + $"hash {hash == forged.GetHashCode()}, keeps its field alive {hidden.IsAlive}");
        ((nint*)At(forged))[1] = 0;
        handle.Free();
    }

    static void Main()
    {
        string interned = string.Intern(new string('q', 5));
        Console.WriteLine($"a later literal is the interned string: {(object)Later() == interned}, frozen {GC.GetGeneration(Later()) == int.MaxValue}");
        foreach (Array empty in new Array[] { Array.Empty<int>(), Array.Empty<int?>(), Array.Empty<string>(), Array.Empty<(int, string)>() })
            Console.WriteLine($"Array.Empty of {empty.GetType().Name}: frozen {GC.GetGeneration(empty) == int.MaxValue}");

        var block = (nint*)NativeMemory.AllocZeroed(32);
        block[1] = typeof(Node).TypeHandle.Value;
        nint address = (nint)(block + 1);
        Node forged = Unsafe.As<nint, Node>(ref address);
        Use("never registered", forged);
        object segment = Call("_RegisterFrozenSegment", (nint)block, (nint)32);
        Console.WriteLine($"the handle is the address: {(nint)segment == (nint)block}");
        Use("registered", forged);
        Call("_UnregisterFrozenSegment", segment);
        Use("unregistered", forged);
        lock (forged) Console.WriteLine($"locked: {System.Threading.Monitor.IsEntered(forged)}");

        void* before = Unsafe.AsPointer(ref number), slot = Unsafe.AsPointer(ref reference);
        GC.Collect(2, GCCollectionMode.Forced, true, true);
        Console.WriteLine($"statics moved: {Unsafe.AsPointer(ref number) != before} {Unsafe.AsPointer(ref reference) != slot}");
    }
}
