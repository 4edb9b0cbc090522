// How often, and in which order, finalizers run.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.ConstrainedExecution;

class Counted { public static int Runs; ~Counted() => Runs++; }
class Ordinary { ~Ordinary() => Program.Order += "o"; }
class Critical : CriticalFinalizerObject { ~Critical() => Program.Order += "C"; }
class AtExit { ~AtExit() => Console.WriteLine("finalized at exit"); }
class Collecting { ~Collecting() { GC.Collect(); Program.Order += new string('c', 2); } }

class Watcher
{
    public WeakReference Short, Long;
    public object Target;
    ~Watcher() => Console.WriteLine($"weak references that died with their holder: short {Short.IsAlive}, long {Long.IsAlive}");
}

static class Program
{
    public static string Order;
    static object kept;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Run(Action action) => action();

    static void Collect(Action action)
    {
        (Counted.Runs, Order) = (0, "");
        Run(action);
        for (int i = 0; i < 2; i++) { GC.Collect(); GC.WaitForPendingFinalizers(); }
    }

    static void Main()
    {
        foreach (string steps in new[] { "", "r", "rr", "s", "ss", "sr", "rs", "rrs", "rss", "srr", "srs" })
        {
            Collect(() =>
            {
                var counted = new Counted();
                foreach (char step in steps)
                    if (step == 'r') GC.ReRegisterForFinalize(counted); else GC.SuppressFinalize(counted);
            });
            Console.WriteLine($"'{steps}' (re-register, suppress): {Counted.Runs}");
        }
        Collect(() => RuntimeHelpers.GetUninitializedObject(typeof(Counted)));
        Console.WriteLine($"uninitialized: {Counted.Runs}");
        Collect(() => Activator.CreateInstance<Counted>());
        Console.WriteLine($"activated: {Counted.Runs}");
        Collect(() => GC.KeepAlive(new object[] { new Critical(), new Ordinary(), new Critical(), new Ordinary() }));
        Console.WriteLine($"order: {Order}");
        Collect(() => GC.KeepAlive(new object[] { new Collecting(), new Collecting() }));
        Console.WriteLine($"finalizers that collect: {Order}");
        Collect(() => { object o = new(); _ = new Watcher { Target = o, Short = new(o), Long = new(o, true) }; });
        kept = new AtExit();
        Run(() => new AtExit());
    }
}
