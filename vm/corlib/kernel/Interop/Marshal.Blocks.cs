namespace System.Runtime.InteropServices;

// Each allocator is told apart, so that `check` finds a block that is freed by the wrong one.
public static unsafe partial class Marshal
{
    public static nint AllocHGlobal(int cb) => AllocHGlobal((nint)cb);
    public static nint AllocHGlobal(nint cb) => ReAllocHGlobal(0, cb);
    public static nint ReAllocHGlobal(nint pv, nint cb) =>
        (nint)NativeMemory.Resize((void*)pv, (nuint)cb, Allocator.HGlobal);
    public static void FreeHGlobal(nint hglobal) => Host.Free((void*)hglobal, Allocator.HGlobal);

    public static nint AllocCoTaskMem(int cb) => ReAllocCoTaskMem(0, cb);
    public static void FreeCoTaskMem(nint ptr) => Host.Free((void*)ptr, Allocator.CoTaskMem);

    public static nint ReAllocCoTaskMem(nint pv, int cb)
    {
        if (pv == 0 || cb != 0) return (nint)NativeMemory.Resize((void*)pv, (uint)cb, Allocator.CoTaskMem);
        FreeCoTaskMem(pv);
        return 0;
    }
}
