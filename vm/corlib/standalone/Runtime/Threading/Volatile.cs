namespace System.Threading;

/// <summary>Lowering makes every load and store in this class volatile. Atomics.cs.in has those of numbers.</summary>
public static partial class Volatile
{
    public static void ReadBarrier() { }
    public static void WriteBarrier() { }

    public static bool Read(ref readonly bool location) => location;
    public static T Read<T>(ref readonly T location) where T : class => location;

    public static void Write(ref bool location, bool value) => location = value;
    public static void Write<T>(ref T location, T value) where T : class => location = value;
}
