// build: -debug- -r:geometry.dll -r:System.Units.dll
// build: -debug- -r:geometry.dll -r:System.Units.dll -target:library -out:plugin.dll
using System;
using System.Collections.Generic;
using Geometry;

static class App
{
    static void Main()
    {
        Console.WriteLine("app start");
        Console.WriteLine(Corners());
        Measure();
    }

    static int Corners() => Square.Corner.Count();

    static void Measure()
    {
        Console.WriteLine(Square.Area(3));
        Console.WriteLine(Twin.Name() + " " + Square.Names());
    }

    static void Describe() => Console.WriteLine(typeof(List<Metre>).FullName);

    static void Reflect()
    {
        Console.WriteLine(Type.GetType("Twin") == typeof(Twin));
        Console.WriteLine(Type.GetType("Twin, geometry, Version=0.0.0.0") == typeof(Twin));
        Console.WriteLine(Type.GetType("Twin[], geometry"));
        Console.WriteLine(Type.GetType("Geometry.Square") is null);
        Console.WriteLine(Type.GetType("System.Int32"));
    }
}

class Twin
{
    public static string Name() => "app";
}
