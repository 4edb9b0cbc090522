// A counter is packed after a one-byte tag, and is then changed atomically.
//
//   Interlocked.Increment(ref *(int*)(record + 1));
//
// That faults on ARM, and locks the whole bus on x64 if it crosses a cache line.
// The fix: put the counter at a multiple of its size.

.assembly extern mscorlib { }
.assembly MisalignedAccess { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (uint8* record)

    ldc.i4.8
    conv.u
    call void* [mscorlib]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    stloc record

    ldloc record
    ldc.i4.1
    add
    call int32 [mscorlib]System.Threading.Interlocked::Increment(int32&)
    pop
    ret
  }
}

// expect: misaligned-access in Program::Main
