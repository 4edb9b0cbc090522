using System;

namespace Cilvm;

/// <summary>
/// Tells a program about its own objects. Nothing here allocates, so asking does not disturb the heap.
/// csharp/Cilvm.cs declares and documents the same methods.
/// </summary>
public static class Heap
{
    public static nint AddressOf(object value) => HeapHost.AddressOf(Required(value));

    public static string RegionOf(object value) => HeapHost.RegionOf(Required(value)) switch
    {
        Region.Small => "small",
        Region.Large => "large",
        Region.Pinned => "pinned",
        Region.Frozen => "frozen",
        _ => "native",
    };

    public static bool IsPinned(object value) => HeapHost.IsPinned(Required(value));

    public static int MoveCount(object value) => HeapHost.MoveCount(Required(value));

    public static long SizeOf(object value) => HeapHost.SizeOf(Required(value));

    public static void Dump(object value) => HeapHost.Dump(Required(value));

    private static object Required(object value) => value ?? throw new ArgumentNullException(nameof(value));
}
