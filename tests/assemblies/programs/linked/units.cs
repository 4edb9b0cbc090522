// build: -target:library -debug- -out:System.Units.dll
// A package whose name looks like one of .NET's.
using System;
using System.Reflection;
using System.Runtime.CompilerServices;

[assembly: AssemblyVersion("1.2.3.4")]
[assembly: InternalsVisibleTo("GEOMETRY")]

public static class Units
{
    public static int Scale;

    [ModuleInitializer]
    internal static void Start()
    {
        Console.WriteLine("units start");
        Scale = 10;
    }

    internal static string Name() => Twin.Name();
}

class Twin
{
    public static string Name() => "units";
}

public class Metre;
