using System.Runtime.CompilerServices;

namespace Cilvm;

internal enum Region { Small, Large, Pinned, Frozen, Native }

/// <summary>The natives behind <see cref="Heap"/> and <see cref="Assert"/>.</summary>
internal static class HeapHost
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    [MethodImpl(Vm)] public static extern nint AddressOf(object value);
    [MethodImpl(Vm)] public static extern Region RegionOf(object value);
    [MethodImpl(Vm)] public static extern bool IsPinned(object value);
    [MethodImpl(Vm)] public static extern int MoveCount(object value);
    [MethodImpl(Vm)] public static extern long SizeOf(object value);
    [MethodImpl(Vm)] public static extern void Dump(object value);
    /// <summary>Ends the program. It is no exception, so that no handler can hide it.</summary>
    [MethodImpl(Vm)] public static extern void Fail(string message);
}
