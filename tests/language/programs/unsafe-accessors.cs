// Extern methods whose bodies the runtime writes, to reach private members.
using System;
using System.Runtime.CompilerServices;

class Safe
{
    static string s_maker = "Acme";
    readonly int _code;
    Safe(int code) => _code = code;
    bool Opens(int guess) => guess == _code;
    static T[] Twice<T>(T item) => [item, item];
}

struct Dial { int _position; void Turn(int by) => _position += by; }
class Drawer<T> { T _content; public override string ToString() => $"[{_content}]"; }

static class Drawers<T>
{
    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "_content")] public static extern ref T Content(Drawer<T> drawer);
}

static class Program
{
    [UnsafeAccessor(UnsafeAccessorKind.Constructor)] static extern Safe NewSafe(int code);
    [UnsafeAccessor(UnsafeAccessorKind.Method)] static extern bool Opens(Safe safe, int guess);
    [UnsafeAccessor(UnsafeAccessorKind.Method)] static extern void Turn(ref Dial dial, int by);
    [UnsafeAccessor(UnsafeAccessorKind.StaticMethod)] static extern T[] Twice<T>(Safe unused, T item);
    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "_code")] static extern ref int Code(Safe safe);
    [UnsafeAccessor(UnsafeAccessorKind.Field, Name = "_position")] static extern ref int Position(ref Dial dial);
    [UnsafeAccessor(UnsafeAccessorKind.StaticField, Name = "s_maker")] static extern ref string Maker(Safe unused);

    static void Main()
    {
        Safe safe = NewSafe(41);
        Code(safe)++;
        Dial dial = default;
        Turn(ref dial, 7);
        var drawer = new Drawer<string>();
        Drawers<string>.Content(drawer) = Maker(null);
        Console.WriteLine($"{Opens(safe, 42)} {Position(ref dial)} {Twice(null, 'x').Length} {drawer}");
    }
}
