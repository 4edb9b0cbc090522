// A dependent handle keeps one object alive for as long as another lives, and no longer.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime;
using System.Runtime.CompilerServices;

class Link { public object Target; }
class Phoenix { public static Phoenix Risen; ~Phoenix() => Risen = this; }

static class Program
{
    static object key;
    static DependentHandle handle;
    static readonly ConditionalWeakTable<object, Link> table = new();

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Run(Action action) => action();

    static void Show(string when)
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Run(() => Console.WriteLine($"{when}: target {handle.Target != null}, dependent {handle.Dependent != null}, entries {table.Count()}"));
    }

    static void Try(string what, Func<object> action)
    {
        try { Console.WriteLine($"{what}: {action()}"); }
        catch (Exception e) { Console.WriteLine($"{what}: {e.GetType().Name}: {e.Message}"); }
    }

    static void Main()
    {
        Run(() =>
        {
            handle = new DependentHandle(key = new object(), new Link { Target = key });
            // Each value holds the next key, and they are added last first.
            object next = null;
            for (int i = 0; i < 50; i++)
            {
                object own = i == 49 ? key : new object();
                table.Add(own, new Link { Target = next });
                next = own;
            }
        });
        Show("key held");
        key = null;
        Show("key dropped");
        handle.Dispose();

        Run(() => handle = new DependentHandle(new Phoenix(), new object()));
        Show("resurrected");
        handle.Target = null;
        Show("target cleared");
        Try("setting a target", () => handle.Target = table);
        handle.Dispose();
        handle.Dispose();
        Try("disposed", () => handle.IsAllocated);
        Try("its target", () => handle.Target);

        var names = new ConditionalWeakTable<string, object>();
        string first = new('a', 2), equal = new('a', 2);
        names.Add(first, 1);
        Try("an equal key", () => names.TryGetValue(equal, out _));
        Try("twice", () => { names.Add(first, 2); return null; });
        Try("TryAdd", () => $"{names.TryAdd(first, 2)} {names.TryAdd(equal, 3)}");
        names.AddOrUpdate(first, 4);
        Try("updated", () => names.GetValue(first, _ => 5));
        Try("GetOrAdd", () => $"{names.GetOrAdd("b", 6)} {names.GetOrAdd("c", k => k + 7)} {names.GetOrAdd("d", (k, n) => k + n, 8)}");
        Try("all", () => string.Join(" ", names));
        Try("Remove", () => $"{names.Remove(first, out object old)} {old} {names.Remove(first)}");
        Try("null", () => names.Remove(null));
        names.Clear();
        Try("cleared", () => names.Count());
        GC.KeepAlive(equal);
    }
}
