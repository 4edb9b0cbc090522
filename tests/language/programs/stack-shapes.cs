// The places where C# leaves a value on the stack whose type is not quite the declared one: paths
// that bring different classes, pointers for `ref`s, and `this` before the base constructor.
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

interface INamed { string Name { get; } }
interface ISized { int Size => 1; }
interface IZero<T> where T : IZero<T> { static abstract T Zero { get; } static virtual int Rank() => 1; }
interface ISource<out T> { T Take(); }
interface ISink<in T> { void Put(T item); }

abstract class Animal
{
    public int Legs = 4;
    public virtual string Sound() => "...";
    public virtual Animal Twin() => this;
}

class Cat : Animal, INamed, ISized
{
    public string Name => "cat";
    public override string Sound() => base.Sound() + "meow";
    public override Cat Twin() => new();
    public Func<string> Quiet() => base.Sound;
}

sealed class Dog : Animal, ISized, INamed { public string Name => "dog"; }

struct Stone : INamed, ISized, IZero<Stone>
{
    public int Weight;
    public readonly string Name => "stone";
    public static Stone Zero => default;
    public void Grow() => Weight++;
    public override string ToString() => base.ToString() + Weight;
}

class Pen<T>(T first) : ISource<T>, ISink<T>
{
    T item = first;
    public T Take() => item;
    public void Put(T next) => item = next;
}

class Lazy(Func<int> make) { public int Value => make(); }
class Early(int seed, int step) : Lazy(() => seed + step)
{
    public readonly Func<int> Next = () => seed + 1;
    public int Seed => seed;
    public int Sign = step switch { < 0 => -1, 0 => 0, _ => 1 };
}

readonly record struct Point(int X, int Y);
record Shape(Point Corner)
{
    public static readonly Point Origin = new(1, 2);
    public readonly Stone Rock = new() { Weight = 3 };
    public readonly int? Depth = null;
    public string Label { get; init => field = value.Trim(); } = "";
}

unsafe struct Packet { public fixed short Words[4]; public byte* Next; }
class Envelope { public Packet Packet; }
[InlineArray(3)] struct Three<T> { T first; }
enum Small : byte { One = 1 }
enum Wide : ulong { Top = ulong.MaxValue }

static unsafe class Program
{
    static volatile bool flag = true;
    static void Show(object value) => Console.WriteLine(value);
    static string Shout(this INamed named) => named.Name + "!";
    static string Describe(object value) => value.GetType().Name;
    static int Twice(int x) => 2 * x;
    static int Sum(in Point point) => point.X + point.Y;

    static void Joins(Cat cat, Dog dog, int choice)
    {
        Show((flag ? (Animal)cat : dog).Legs);
        Show((flag ? (INamed)dog : cat).Name);
        Show((choice > 1 ? (ISized)new Stone() : choice > 0 ? cat : dog).Size);
        Show(((INamed)cat ?? dog).Name);
        Show((flag ? null : cat)?.Twin().Name ?? "none");
        Show((flag ? (Animal[])new[] { cat } : new[] { dog })[0].Sound());
        Show((flag ? (IReadOnlyList<INamed>)new[] { cat } : new List<Dog> { dog }).Count);
        Show(flag ? 1 : "one");
        int first = 1;
        int* second = stackalloc int[1] { 2 };
        (flag ? ref first : ref *second) += 5;
        Show(first);
    }

    static void Variance(Cat cat)
    {
        ISource<INamed> source = new Pen<Cat>(cat);
        ISink<Cat> sink = new Pen<object>(1);
        sink.Put(cat);
        Func<Cat, object> general = Describe;
        Func<string> extension = source.Take().Shout;
        Func<string> boxed = new Stone().ToString;
        Func<string> inherited = cat.Sound;
        Show(general(cat) + extension() + boxed() + inherited() + cat.Quiet()());
        IEnumerable<object[]> jagged = new string[][] { ["a"] };
        foreach (var row in jagged) Show(row[0]);
        Show(((uint[])(object)new[] { -1 })[0]);
    }

    static T Make<T>() where T : IZero<T> { Func<int> rank = T.Rank; Show(rank()); return T.Zero; }
    static string NameOf<T>(T[] items) where T : INamed => items[0]?.Name;
    static int LegsOf<T, U>(T first, U second) where T : U where U : Animal => (first ?? second).Legs;
    static INamed[] Widen<T>(T[] items) where T : class, INamed => items;
    static Func<object> Getter<T>(Pen<T> pen) where T : class => pen.Take;
    static Enum AsEnum<T>(T value) where T : struct, Enum => value;
    static IComparable Unwrap<T>(T? value) where T : struct, IComparable => value;
    static int Bytes<T>(T value) where T : unmanaged => *(byte*)&value + sizeof(T);
    static int Pass<T>(T value) where T : allows ref struct => 1;
    static void Raise<T>() where T : Exception, new() => throw new T();
    static ref readonly T First<T>(T[] items) => ref items[0];

    static void Generics(Cat cat)
    {
        Show(Make<Stone>().Weight + NameOf(new[] { new Stone() }) + LegsOf<Cat, Animal>(cat, cat));
        Show(Widen(new[] { cat })[0].Name + Getter(new Pen<string>("pen"))() + First(new[] { 7 }));
        Show($"{AsEnum(Small.One)} {Unwrap<int>(3)} {Bytes(Wide.Top)} {Pass("ab".AsSpan())}");
        try { Raise<FormatException>(); }
        catch (Exception e) when (e is FormatException or OverflowException) { Show(Describe(e)); }
    }

    [SkipLocalsInit]
    static void Pointers(Envelope envelope, long far, uint near)
    {
        envelope.Packet.Words[near] = 9;
        fixed (short* words = envelope.Packet.Words) Show(*(int*)words + words[far] + (words + near - words));
        fixed (char* text = "text") Show(text[1]);
        fixed (int* cell = new int[2, 2]) Show(cell == null);
        fixed (byte* bytes = "utf8"u8) Show(*bytes);
        Stone stone = default;
        Stone* pointer = &stone;
        pointer->Grow();
        Show(pointer->Weight + pointer->GetHashCode() * 0 + (*pointer).Name);
        Stone*[] pointers = [pointer, null];
        ref Stone* slot = ref pointers[1];
        slot = pointers[0];
        Show((long)(slot - pointer) + ((ulong)slot > 0).ToString());
        delegate*<int, int> twice = &Twice;
        delegate*<int, int>[] table = [twice];
        Show(table[0](4) + ((delegate*<uint, uint>)(void*)twice)(1));
        Span<byte> scratch = stackalloc byte[] { 1, 2, 3, 4 };
        ReadOnlySpan<int> constants = [5, 6, 7];
        Show(MemoryMarshal.Cast<byte, int>(scratch)[0] + constants[^1]);
        nint native = -3;
        Show((native >> 1) + native * 2 + (nint)near + new byte[far].Length);
    }

    static void Fields(Shape shape)
    {
        Show(Sum(Shape.Origin) + Sum(shape.Corner with { X = 5 }) + shape.Rock.Name + shape.Depth);
        Show((shape with { Label = " x " }).Label + new Early(1, 2).Value + new Early(3, 4).Next());
        int number = 1;
        Three<string> three = default;
        three[1] = "middle";
        Show(three[1] + number + new[] { Small.One }[0] + new[] { true }[0] + new[] { Wide.Top }[0]);
        object box = new Stone();
        Show(((Stone)box).Weight + __refvalue(__makeref(number), int));
    }

    static void Main()
    {
        Joins(new Cat(), new Dog(), 2);
        Variance(new Cat());
        Generics(new Cat());
        Pointers(new Envelope(), 1, 1);
        Fields(new Shape(new Point(3, 4)));
    }
}
