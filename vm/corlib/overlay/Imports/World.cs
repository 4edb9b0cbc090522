using System;
using System.Runtime.CompilerServices;

namespace Imports;

/// <summary>The natives through which the imports reach what the program is given.</summary>
internal static class World
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    [MethodImpl(Vm)] public static extern void WriteStream(StandardStream stream, ReadOnlySpan<byte> bytes);
    /// <summary>Gives how many bytes it has read, which is zero at the end.</summary>
    [MethodImpl(Vm)] public static extern int ReadInput(Span<byte> destination);
    /// <summary>Null past the last.</summary>
    [MethodImpl(Vm)] public static extern string VariableName(int index);
    /// <summary>A null value removes it.</summary>
    [MethodImpl(Vm)] public static extern void SetVariable(string name, string value);
    /// <summary>The bytes follow from the seed.</summary>
    [MethodImpl(Vm)] public static extern void FillRandom(Span<byte> destination);
}
