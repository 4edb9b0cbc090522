// The only pointer to a native block is overwritten, so the block can never be freed.
//
// The collector does not free native memory. `cilvm check` looks for this only with --leaks,
// because many programs keep a block until they end.
// The fix: free the old block first, or use ReAllocHGlobal.

.assembly extern mscorlib { }
.assembly LeakedMemory { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (native int block)

    ldc.i4 16
    call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    stloc block

    ldc.i4 32
    call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    stloc block                         // the bug: the first block is lost

    ldloc block
    call void [mscorlib]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    ret
  }
}

// expect: leaked-memory in Program::Main with --leaks
