// Corners of the type system that C# reaches: variance, default members, generic virtuals, boxing and delegates.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

interface ISource<out T> { T Get(); }
interface ISink<in T> { string Put(T item) => "default sink"; }
interface IGreeter { string Greet() => "base"; static virtual string Kind => "plain"; string Tag<T>() => typeof(T).Name; }
interface ILoud : IGreeter { string IGreeter.Greet() => "loud"; static string IGreeter.Kind => "noisy"; }
interface ICounter { int Count { get; set; } void Bump() => Count++; }

class Animal { public virtual Animal Child() => new(); public virtual string Visit<T>(T x) => "animal " + typeof(T); }
class Cat : Animal { public override Cat Child() => new(); public override string Visit<T>(T x) => "cat " + base.Visit(new[] { x }); }
class Lion : Cat { public override Lion Child() => new(); public new virtual string Visit<T>(T x) => "lion"; }
class Zoo : ISource<Cat>, ISource<string>, ISink<Animal>, ILoud
{
    Cat ISource<Cat>.Get() => new Lion();
    string ISource<string>.Get() => "text";
}

struct Counter : ICounter, IGreeter { public int Count { get; set; } public override string ToString() => $"#{++Count}"; }
struct Seeded { public int Value = 7; public Seeded() { } }
struct Mixed { public string Name; public double Weight; public Counter Inner; }
class PerType<T> { public static int Hits; static PerType() => Console.WriteLine("init " + typeof(T).Name); }
class Outer<T> { public class Inner<U> { } public enum Mode : byte { Off, On } }
class Node<T> where T : Node<T>, new() { public static T Create() => new(); }
class Leaf : Node<Leaf>;
[Flags] enum Access : ulong { None, Read = 1, Write = 2, All = 3, High = 1UL << 63 }
enum Signed : sbyte { Low = -128, Zero = 0 }

static class Program
{
    static string KindOf<T>() where T : IGreeter => T.Kind;
    static int Bump<T>(T counter) where T : ICounter { counter.Bump(); counter.Count += 10; return counter.Count; }
    static string Nest<T>(int depth) => depth == 0 ? typeof(T).ToString() : Nest<KeyValuePair<T, int>>(depth - 1);
    static string Describe<T>(T value) => value switch { null => "null", int n => $"int {n}", Enum e => $"enum {e:D}", _ => "other" };
    static T New<T>() where T : new() => new();
    static bool Catches<T>(Exception thrown) where T : Exception { try { throw thrown; } catch (T) { return true; } catch { return false; } }
    static string Shout(this string text) => text + "!";
    static void Show(params object[] values) => Console.WriteLine(string.Join(" ", values));

    static void Main()
    {
        var zoo = new Zoo();
        Show(((ISource<Animal>)zoo).Get(), ((ISource<IComparable>)zoo).Get(), ((ISink<Lion>)zoo).Put(null));
        Show(((IGreeter)zoo).Greet(), KindOf<Zoo>(), KindOf<Counter>(), ((IGreeter)new Counter()).Tag<int?>());
        Animal lion = new Lion();
        Func<byte, string> visit = lion.Visit;
        Show(lion.Child(), lion.Visit(1), ((Lion)lion).Visit(1), visit(2), visit.Method.Name, visit.Target);
        Show(Bump(new Counter()), Bump<ICounter>(new Counter()), Nest<string>(2), New<Seeded>().Value, default(Seeded).Value);
        object boxed = new Counter();
        Func<string> bound = ((Counter)boxed).ToString;
        Show(boxed, boxed, bound(), bound(), boxed);
        Show(Describe<int?>(null), Describe<int?>(4), Describe(Signed.Low), Describe<Access?>(Access.High), Describe<object>(5));
        Show(PerType<int>.Hits++, PerType<string>.Hits++, PerType<object>.Hits++, PerType<int>.Hits, Leaf.Create());
        Show(typeof(Outer<int>.Inner<string[]>), typeof(Outer<>.Inner<>), typeof(Outer<long>.Mode).Name, Outer<char>.Mode.On);
        Show(typeof(int?[,][]), typeof(List<>).FullName, typeof(List<int>).FullName, typeof(int).MakeArrayType(2));
        Show(typeof(Cat).BaseType, typeof(Zoo).GetInterfaces().Length, typeof(int*), typeof(Access).IsEnum, typeof(Span<int>).IsByRefLike);
        Show(Access.All | Access.High, (Access)4, (Access)0, (Signed)5, $"{Signed.Low:X} {Access.All:F}", Enum.Parse<Access>("read, WRITE", true));
        Show(Catches<ArgumentException>(new ArgumentNullException()), Catches<FormatException>(new Exception()));

        object[] arrays = [new int[1], new uint[1], new Signed[1], new string[1], new Cat[1][], new int[1, 1], new bool[1]];
        foreach (object a in arrays)
            Show(a, a is int[], a is byte[], a is object[], a is IList<uint>, a is IEnumerable<IEnumerable<Animal>>, a is IList);
        Show((int)(object)StringComparison.Ordinal, (Signed)(object)(sbyte)0, (object)Signed.Zero is sbyte, 1.Equals(1L), 1L.Equals(1));
        var mixed = new Mixed { Name = new string('a', 2), Weight = double.NaN };
        Show(mixed.Equals(mixed with { Name = "aa" }), mixed.Equals(mixed with { Weight = 0 }), mixed, (mixed, 1).Equals((mixed, 1)));

        Func<Cat, Cat> child = cat => cat.Child();
        Func<Lion, object> widened = child;
        Func<string> curried = "hey".Shout;
        Func<string> wrapped = new(curried);
        Action a1 = () => Console.Write(1), a2 = () => Console.Write(2), chain = a1 + a2 + a1 + a2;
        (chain - (a2 + a1))();
        Show(widened(new Lion()), wrapped(), curried.Target, chain - a1 == a2 + a1 + a2, a1 - a1 is null, curried.DynamicInvoke());
        var closures = new List<Func<int>>();
        for (int i = 0; i < 2; i++) foreach (int j in new[] { 10, 20 }) closures.Add(() => i + j);
        Show(closures.Select(f => (object)f()).ToArray());
        int number = 5;
        TypedReference reference = __makeref(number);
        __refvalue(reference, int)++;
        Array shifted = Array.CreateInstance(typeof(string), [2, 2], [-1, 5]);
        ((string[,])shifted)[0, 6] = "corner";
        Show(number, __reftype(reference), shifted.GetValue(0, 6), shifted.GetUpperBound(1), Array.CreateInstance(typeof(int), [1], [1]));
    }
}
