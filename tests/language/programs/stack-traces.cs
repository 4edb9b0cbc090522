// How exceptions print, and which frames their traces hold. Frames of the library are left out.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace Shop.Orders;

class OrderException(string message, Exception inner) : Exception(message, inner)
{
    public override string Message => "order: " + base.Message;
}

class Store<TKey>
{
    public class Shelf
    {
        public int this[TKey key] => throw new KeyNotFoundException($"no {key}");
        public void Put<TItem>(TItem item, ref int count, out string[] names, List<TKey> keys, int[,] grid, int? size) =>
            throw new NotSupportedException();
    }
}

class Broken { public static readonly int Value = int.Parse("x"); static Broken() { } }
class Fussy { public Fussy() => throw new InvalidOperationException("no"); }
struct Handle : IDisposable { void IDisposable.Dispose() => throw new ObjectDisposedException("handle"); }

static class Program
{
    const MethodImplOptions Kept = MethodImplOptions.NoInlining;

    [MethodImpl(Kept)] static void Fail(string why) => throw new ArgumentException(why, nameof(why));
    [System.Diagnostics.StackTraceHidden] static void Hidden() => Fail("hidden");
    [MethodImpl(MethodImplOptions.AggressiveInlining)] static void Inlined() => Fail("inlined");
    static void Rethrow() { try { Fail("again"); } catch { throw; } }
    static void Reset() { try { Fail("reset"); } catch (Exception e) { throw e; } }
    static void Wrap() { try { Fail("inner"); } catch (Exception e) { throw new OrderException("outer", e); } }
    static void Replace() { try { Fail("lost"); } finally { Fail("kept"); } }
    static int Deep(int n) => n == 0 ? 1 / n : Deep(n - 1) + 1;
    static T Make<T>() where T : new() => new();

    static void Dispatch()
    {
        ExceptionDispatchInfo saved = null;
        try { Fail("saved"); } catch (Exception e) { saved = ExceptionDispatchInfo.Capture(e); }
        saved.Throw();
    }

    static IEnumerable<int> Items()
    {
        yield return 1;
        Fail("iterator");
    }

    static void Show(Action action)
    {
        try { action(); }
        catch (Exception e)
        {
            Console.WriteLine(string.Join('\n', e.ToString().Split('\n').Where(line => !line.Contains("at System."))));
            Console.WriteLine($"[{e.HResult:X} {e.GetBaseException().GetType()} {e.Data.Count}]");
        }
    }

    static void Main()
    {
        int count = 0;
        void Local(int amount) => Fail("local " + (count + amount));
        Array.ForEach<Action>([Hidden, Inlined, Rethrow, Reset, Wrap, Replace, Dispatch], Show);
        Show(() => Deep(2));
        Show(() => Local(1));
        Show(() => Items().ToList());
        Show(() => _ = new Store<string>.Shelf()["k"]);
        Show(() => new Store<int>.Shelf().Put(1.5, ref count, out _, null, null, 1));
        Show(() => _ = Broken.Value);
        Show(() => Make<Fussy>());
        Show(() => ((IDisposable)new Handle()).Dispose());
        Show(() => new List<int> { 2, 1 }.Sort((a, b) => throw new FormatException()));
        Show(() => _ = new Lazy<int>(() => Deep(0)).Value);
        Show(() => throw new AggregateException(new TimeoutException(), new Exception(null)));
        Show(() => throw new ArgumentOutOfRangeException("n", 5, "Too big.") { Data = { ["k"] = 1 } });
        Console.WriteLine(new OrderException("unthrown", null) + "|" + (new Exception().StackTrace is null));
    }
}
