// Allocates 10 GB while it keeps replacing 16 buffers that `pinned` locals hold.
//
//     cilvm run --max-heap 64M benches/endurance/pinned-locals.il

.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'pinned-locals' {}

.class abstract sealed Program extends [System.Runtime]System.Object
{
  .field static object garbage

  // Each buffer holds the address that it was born at. Makes 100 KB of garbage, and then the next buffer.
  .method static native int[] Replace(native int[] old)
  {
    .locals init (int32 count, native int[] fresh)
    ldarg old  brfalse litter
    ldarg old  ldc.i4.0  ldelem.i
    ldarg old  ldc.i4.0  ldelema native int  conv.i
    beq litter
    ldstr "a pinned buffer has moved"
    newobj instance void [System.Runtime]System.Exception::.ctor(string)
    throw
  litter:
    ldc.i4 1000  newarr uint8  stsfld object Program::garbage
    ldloc count  ldc.i4.1  add  dup  stloc count
    ldc.i4 100  blt litter

    ldc.i4 128  newarr native int  stloc fresh
    ldloc fresh  ldc.i4.0
    ldloc fresh  ldc.i4.0  ldelema native int  conv.i
    stelem.i
    ldloc fresh  ret
  }

  .method static int64 Run(int64 bytes)
  {
    .locals init (
      native int[] pinned b0, native int[] pinned b1, native int[] pinned b2, native int[] pinned b3,
      native int[] pinned b4, native int[] pinned b5, native int[] pinned b6, native int[] pinned b7,
      native int[] pinned b8, native int[] pinned b9, native int[] pinned b10, native int[] pinned b11,
      native int[] pinned b12, native int[] pinned b13, native int[] pinned b14, native int[] pinned b15)
  again:
    ldloc b0   call native int[] Program::Replace(native int[])  stloc b0
    ldloc b1   call native int[] Program::Replace(native int[])  stloc b1
    ldloc b2   call native int[] Program::Replace(native int[])  stloc b2
    ldloc b3   call native int[] Program::Replace(native int[])  stloc b3
    ldloc b4   call native int[] Program::Replace(native int[])  stloc b4
    ldloc b5   call native int[] Program::Replace(native int[])  stloc b5
    ldloc b6   call native int[] Program::Replace(native int[])  stloc b6
    ldloc b7   call native int[] Program::Replace(native int[])  stloc b7
    ldloc b8   call native int[] Program::Replace(native int[])  stloc b8
    ldloc b9   call native int[] Program::Replace(native int[])  stloc b9
    ldloc b10  call native int[] Program::Replace(native int[])  stloc b10
    ldloc b11  call native int[] Program::Replace(native int[])  stloc b11
    ldloc b12  call native int[] Program::Replace(native int[])  stloc b12
    ldloc b13  call native int[] Program::Replace(native int[])  stloc b13
    ldloc b14  call native int[] Program::Replace(native int[])  stloc b14
    ldloc b15  call native int[] Program::Replace(native int[])  stloc b15
    call int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    dup  ldarg bytes  bge done
    pop  br again
  done:
    ret
  }

  .method static void Main()
  {
    .entrypoint
    ldstr "allocated {0} bytes"
    ldc.i8 10000000000  call int64 Program::Run(int64)  box int64
    call void [System.Console]System.Console::WriteLine(string, object)
    ret
  }
}
