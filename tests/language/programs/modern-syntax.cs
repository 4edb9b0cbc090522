// What recent versions of C# add, each of which leans on some helper of the library.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

IEnumerable<int> one = [1];
IReadOnlyList<int> few = [1, 2, 3];
IList<string> words = ["a", "b"];
List<int> spread = [0, .. few, .. one, .. Enumerable.Range(7, 2)];
HashSet<char> letters = ['a', .. "hello"];
int[] array = [.. spread, 9];
Span<long> wide = [1, 2, array[0], array[^1]];
ReadOnlySpan<double> constants = [1.5, 2.5];
Bag<int> bag = [4, 5, 6];
Console.WriteLine($"{one.Single()} {few.Count} {few.Contains(2)} {words[1]} {string.Join(",", spread)} {letters.Count}");
Console.WriteLine($"{array.Length} {wide[3]} {constants[1]} {bag.Sum()} {((IList)few).IsReadOnly} {few.Last()}");
Attempt(() => ((IList<int>)few).Add(1));
Attempt(() => _ = ((IReadOnlyList<int>)one)[1]);

foreach (int[] list in new int[][] { [], [1], [1, 2], [1, 5, 6, 9], [3, 4, 5] })
    Console.WriteLine(list switch
    {
        [] => "none",
        [var only] => $"just {only}",
        [1, .. var middle, > 5] => $"middle {string.Join('+', middle)}",
        [_, _] => "pair",
        [.., var last] => $"ends {last}",
    });
Attempt(() => _ = array.Length switch { 0 => 1 });
Attempt(() => _ = (array.Length, "x") switch { (0, _) => 1 });
Attempt(() => _ = (object)DayKind.Rest switch { string => 1 });
Console.WriteLine("get".AsSpan() switch { "put" => 1, "get" => 2, _ => 3 });

var person = new Person { Name = "  Ada ", Age = 36 };
Person nobody = null;
nobody?.Age = 3;
person?.Age += 1;
Console.WriteLine($"[{person.Name}] {person.Age} {person with { Age = 1 }}");
Console.WriteLine($"{"a b c".WordCount} {"xy".Twice()} {string.Stars(3)} {nameof(List<>)}");
var tally = new Tally();
tally += 5;
tally++;
Console.WriteLine(tally.Total);

var anonymous = new { Id = 1, Tags = new[] { "x" }, Inner = new { Score = 2.5, Missing = (string)null } };
Console.WriteLine($"{anonymous} {anonymous with { Id = 2 }} {anonymous.Equals(anonymous with { })}");
var withDefault = (int x, int step = 2) => x + step;
var variadic = (params int[] items) => items.Length;
var byRef = (ref int x) => x *= 2;
int doubled = 4;
byRef(ref doubled);
Console.WriteLine($"{withDefault(1)} {variadic(1, 2, 3)} {doubled} {Total(1, 2, 3)} {Count("a", "b")}");
Console.WriteLine($$"""{"n": {{doubled}}, "s": "{{Expression(doubled + 1)}}"}""");
Console.WriteLine(Encoding.UTF8.GetString("héllo\e[0m"u8[..6]) + (-8 >>> 28) + (nint)3);
FormattableString later = $"{doubled,4:D2}|{person.Name}";
Console.WriteLine($"{later.Format} {later.ArgumentCount} {later} {FormattableString.Invariant(later)}");
Console.WriteLine(Measure<ReadOnlySpan<char>>("four", static text => text.Length));
Console.WriteLine(Startup.Ran);
var gate = new System.Threading.Lock();
lock (gate) Console.WriteLine(gate.IsHeldByCurrentThread);
var ring = new Ring();
for (int i = 0; i < 4; i++) ring[i] = i.ToString();
foreach (string item in ring[1..]) Console.Write(item);
using (var scope = new Scope("inner")) Console.WriteLine(" body");
ref int slot = ref CollectionsMarshal.AsSpan(spread)[2];
slot = 77;
(spread[0], spread[1]) = (spread[1], spread[0]);
Console.WriteLine(string.Join(' ', spread));
Attempt(() => _ = checked(new Meters(int.MaxValue) + new Meters(1)));
Console.WriteLine(new Meters(int.MaxValue) + new Meters(1));
decimal price = 19.99m;
price++;
Console.WriteLine($"{price * 3:C} {price / 7} {(int)price} {price % 2} {decimal.Round(price / 3, 2)} {price is > 20m}");
unsafe
{
    delegate*<int, int> square = &Square;
    Packet packet = default;
    packet.Bytes[3] = 7;
    Console.WriteLine($"{square(9)} {packet.Bytes[3]} {sizeof(Packet)} {sizeof(Meters)}");
}

static int Square(int x) => x * x;
static int Total(params ReadOnlySpan<int> items) => items.ToArray().Sum();
static int Count(params IEnumerable<string> items) => items.Count();
static string Expression(int value, [CallerArgumentExpression("value")] string text = null) => text;
static int Measure<T>(T value, Func<T, int> measure) where T : allows ref struct => measure(value);

static void Attempt(Action action)
{
    try { action(); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}

enum DayKind { Work, Rest }
unsafe struct Packet { public fixed byte Bytes[12]; }
[InlineArray(4)] struct Ring { string _first; }
readonly ref struct Scope(string name) { public void Dispose() => Console.WriteLine("leaving " + name); }

readonly record struct Meters(int Value)
{
    public static Meters operator +(Meters a, Meters b) => new(a.Value + b.Value);
    public static Meters operator checked +(Meters a, Meters b) => new(checked(a.Value + b.Value));
}

record Person
{
    public required string Name { get; init => field = value.Trim(); }
    public int Age { get; set; }
}

class Tally
{
    public int Total;
    public void operator +=(int amount) => Total += amount;
    public void operator ++() => Total++;
}

[CollectionBuilder(typeof(Bag), nameof(Bag.Create))]
class Bag<T>(T[] items) : IEnumerable<T>
{
    public IEnumerator<T> GetEnumerator() => items.AsEnumerable().GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

static class Bag { public static Bag<T> Create<T>(ReadOnlySpan<T> items) => new(items.ToArray()); }

static class Startup
{
    public static bool Ran;
    [ModuleInitializer] internal static void Run() => Ran = true;
}

static class TextExtensions
{
    extension(string text)
    {
        public int WordCount => text.Split(' ').Length;
        public string Twice() => text + text;
        public static string Stars(int count) => new('*', count);
    }
}
