// Native memory is read after it has been freed.
//
// The old value is often still there, until the allocator hands the block to someone else.
// The fix: free the block after its last use.

.assembly extern mscorlib { }
.assembly UseAfterFree { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (native int block)

    ldc.i4 16
    call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    stloc block
    ldloc block
    ldc.i4 42
    stind.i4

    ldloc block
    call void [mscorlib]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)

    ldloc block
    ldind.i4                            // the bug: the block is gone
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}

// expect: use-after-free in Program::Main
