// The methods that the tests in this folder call from Rust.

using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

enum Colour : byte { Red = 1, Green = 2, Blue = 4 }

interface IShape { int Area(); }

struct Point : IShape
{
    public int X, Y;
    public Point(int x, int y) { X = x; Y = y; }
    public int Area() => X * Y;
    public void Shift(int by) { X += by; Y += by; }
    public ref int First() => ref Unsafe.AsRef(in X);
}

struct Offset { public int X, Y; }

struct Entry
{
    public string Key;
    public long[] Values;
    public Point At;
    public object Extra { get; set; }
}

struct Pair<T> { public T Left, Right; }

unsafe struct Packet { public fixed byte Bytes[6]; }

[InlineArray(3)]
struct Names { string first; }

ref struct Cursor
{
    ReadOnlySpan<string> rest;
    public Cursor(ReadOnlySpan<string> items) { rest = items; }

    public string Next()
    {
        GC.Collect();
        string next = rest[0];
        rest = rest.Slice(1);
        return next;
    }
}

abstract class Animal
{
    public string Name;
    protected Animal(string name) { Name = name; }
    public virtual string Sound() => "...";
    public string Greet(string other) => Name + " greets " + other;
    public virtual string Tag<T>(T item) => "animal " + item;
}

class Dog : Animal
{
    public Dog() : base("Rex") { }
    public Dog(string name) : base(name) { }
    public override string Sound() => "woof";
    public override string Tag<T>(T item) => "dog " + item;
}

class Cat : Animal, IShape
{
    public Cat() : base("Tom") { }
    int IShape.Area() => 9;
}

class Cell<T>
{
    public T Item;
    public Cell(T item) { Item = item; }
    public void Set(T item) { Item = item; }
    public static string Kind() => typeof(T).Name;
    public Pair<U> Twice<U>(U other) => new Pair<U> { Left = other, Right = other };
}

class TextCell : Cell<string> { public TextCell() : base("start") { } }

struct Metres
{
    public int Length;
    public static explicit operator int(Metres metres) => metres.Length;
    public static explicit operator string(Metres metres) => metres.Length + " m";
}

static unsafe class Take
{
    static T Same<T>(T value) => value;
    static string TypeOf<T>(T value) => typeof(T).ToString();
    static string Common<T>(T first, T second) => typeof(T).ToString();
    static string ElementOf<T>(T[] items) => typeof(T).ToString();
    static string SpanOf<T>(ReadOnlySpan<T> items) => typeof(T).Name + items.Length;
    static string Listed<T>(IEnumerable<T> items) => string.Join("+", items);
    static T LeftOf<T>(Pair<T> pair) => pair.Left;
    static T OrDefault<T>(T? maybe) where T : struct => maybe ?? default;
    static int AreaOf<T>(T shape) where T : IShape => shape.Area();
    static void Swap<T>(ref T first, ref T second) => (first, second) = (second, first);

    static long Small(sbyte a, byte b, short c, ushort d, int e, uint f) => (long)a + b + c + d + e + f;
    static bool IsLargest(uint number) => number == uint.MaxValue;
    static byte* Pointer(byte* pointer) => pointer + 1;
    static string Boxed(object value) => value == null ? "null" : value.GetType() + " " + value;
    static int Shape(IShape shape) => shape.Area();
    static int Corner(int[,] grid) => grid.GetLength(0) * 100 + grid.GetLength(1) * 10 + grid[1, 0];
    static int Count(ReadOnlySpan<char> text) => text.Length;
    static void Fill(Span<int> items, int value) => items.Fill(value);
    static Span<int> Tail(Span<int> items) => items.Slice(1);
    static int Last(ReadOnlySpan<int> items) => items[^1];
    static int LastByte(Packet packet) => packet.Bytes[5];
    static string LastName(Names names) => names[2];
    static (int, string) Flip((string, int) pair) => (pair.Item2, pair.Item1);

    static string All(string first, string[][] rows, Entry entry, object boxed, ReadOnlySpan<Entry> more,
        ref string shared, Animal animal)
    {
        GC.Collect();
        shared += "!";
        return string.Join(" ", first, rows[1][1], entry.Key, entry.Values[1], entry.At.Y, entry.Extra,
            ((Entry)boxed).Key, more[1].Key, shared, animal.Name);
    }

    static bool TryHalve(int number, out int half, out string note)
    {
        half = number / 2;
        note = "of " + number;
        return number % 2 == 0;
    }

    static void AddBoth(ref int first, ref int second) { first += 1; second += 10; }
    static void SetAndThrow(ref int place) { place = 7; throw new InvalidOperationException(); }
    static ref int Larger(ref int first, ref int second) => ref first > second ? ref first : ref second;
    static ref int Element(int[] items, int index) => ref items[index];
    static int Read(in Point point) => point.X;
    static long ReadLong(ref long place) => place;
    static int Unpinned(ref int place) { int* raw = (int*)Unsafe.AsPointer(ref place); GC.Collect(); return *raw; }
    static int Beyond(ref int place) => Unsafe.Add(ref place, 40);
    static void Skip(ref ReadOnlySpan<char> text) { GC.Collect(); text = text.Slice(2); }
    static void Exit() => Environment.Exit(3);
}

static class Pick
{
    static string Number(short value) => "short";
    static string Number(long value) => "long";
    static string Number(ulong value) => "ulong";
    static string Number(double value) => "double";
    static string Number(object value) => "object";

    static string Items(long[] items) => "long[]";
    static string Items(byte[] items) => "byte[]";
    static string Items(Span<int> items) => "Span<int>";
    static string Items(ReadOnlySpan<int> items) => "ReadOnlySpan<int>";
    static string Items(ReadOnlySpan<char> items) => "ReadOnlySpan<char>";
    static string Items(string text) => "string";

    static string Pet(object value) => "object";
    static string Pet(Animal value) => "Animal";
    static string Pet(Dog value) => "Dog";

    static string Form(int value) => "int";
    static string Form<T>(T value) => "T";
    static string Form<T>(T[] value) => "T[]";

    static string Place(Point value) => "Point";
    static string Place(Offset value) => "Offset";

    static string Mixed(int first, long second) => "int, long";
    static string Mixed(long first, int second) => "long, int";

    static void Main() { }
}
