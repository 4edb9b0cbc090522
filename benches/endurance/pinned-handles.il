// Allocates 10 GB while it keeps replacing, in no order, 1,000 buffers of 1 KB that handles pin.
//
//     cilvm run --max-heap 64M benches/endurance/pinned-handles.il

.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'pinned-handles' {}

#define HANDLE "valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle"

.class abstract sealed Program extends [System.Runtime]System.Object
{
  .field static HANDLE[] handles
  .field static object garbage
  .field static int32 seed

  .method static specialname rtspecialname void .cctor()
  {
    ldc.i4 1000  newarr HANDLE  stsfld HANDLE[] Program::handles
    ret
  }

  // Each buffer holds the address that it was born at.
  .method static void Replace(HANDLE& handle)
  {
    ldarg handle  call instance bool HANDLE::get_IsAllocated()  brfalse allocate
    ldarg handle  call instance native int HANDLE::AddrOfPinnedObject()
    dup  ldind.i  beq release
    ldstr "a pinned buffer has moved"
    newobj instance void [System.Runtime]System.Exception::.ctor(string)
    throw
  release:
    ldarg handle  call instance void HANDLE::Free()
  allocate:
    ldarg handle
    ldc.i4 1024  newarr uint8  ldc.i4.3 // Pinned
    call HANDLE HANDLE::Alloc(object, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    stobj HANDLE
    ldarg handle  call instance native int HANDLE::AddrOfPinnedObject()
    dup  stind.i
    ret
  }

  // Before each buffer come up to `litter` arrays of garbage, of up to 2 KB each.
  .method static int64 Run(int64 bytes, int32 litter)
  {
    .locals init (int32 count)
  again:
    ldarg litter  ldc.i4.1  add  call int32 Program::Below(int32)  stloc count
  scatter:
    ldloc count  brfalse replace
    ldc.i4 2048  call int32 Program::Below(int32)  newarr uint8  stsfld object Program::garbage
    ldloc count  ldc.i4.1  sub  stloc count
    br scatter
  replace:
    ldsfld HANDLE[] Program::handles  ldc.i4 1000  call int32 Program::Below(int32)  ldelema HANDLE
    call void Program::Replace(HANDLE&)
    call int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    dup  ldarg bytes  bge done
    pop  br again
  done:
    ret
  }

  .method static int32 Below(int32 limit)
  {
    ldsfld int32 Program::seed  ldc.i4 1664525  mul  ldc.i4 1013904223  add
    dup  stsfld int32 Program::seed
    ldc.i4.8  shr.un  ldarg limit  rem.un
    ret
  }

  // The first half is nothing but buffers. In the second they lie 100 KB apart, so the gaps have to be reused.
  .method static void Main()
  {
    .entrypoint
    ldc.i8 5000000000  ldc.i4.0  call int64 Program::Run(int64, int32)  pop
    ldstr "allocated {0} bytes"
    ldc.i8 10000000000  ldc.i4 200  call int64 Program::Run(int64, int32)  box int64
    call void [System.Console]System.Console::WriteLine(string, object)
    ret
  }
}
