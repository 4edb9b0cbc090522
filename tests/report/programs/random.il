// Allocates, drops, pins and collects at random, from SEED. Some steps allocate up to CROWD objects at once.
.assembly extern mscorlib { }
.assembly Random { }

#ifndef STEPS
#define STEPS "60"
#endif
#ifndef CROWD
#define CROWD "40"
#endif
#define HANDLE "valuetype [mscorlib]System.Runtime.InteropServices.GCHandle"

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .field static uint64 state
  .field static object shared

  .method public static void Main()
  {
    .entrypoint
    .locals init (int32 step, object first, object second, object[] kept, HANDLE[] handles,
                  object pinned outer, object pinned inner)
    ldc.i8 SEED  stsfld uint64 Program::state
    ldc.i4 12  newarr object  stloc kept
    ldc.i4 6  newarr HANDLE  stloc handles
  next:
    ldc.i4 16  call int32 Program::Below(int32)
    switch (garbage, garbage, set_first, set_second, set_static, keep, keep, crowd, pin_outer, pin_inner, pin_first,
            handle, handle, compact)
    ldc.i4.3  call int32 Program::Below(int32)
  before_gc:
    call void [mscorlib]System.GC::Collect(int32)
  after_gc:
    br done
  garbage:
    call object Program::Any()  pop  br done
  set_first:
    call object Program::Any()  stloc first  br done
  set_second:
    ldloc first  stloc second  call object Program::Any()  stloc first  br done
  set_static:
    call object Program::Any()  stsfld object Program::shared  br done
  keep:
    ldloc kept  ldc.i4 12  call int32 Program::Below(int32)  call object Program::Any()  stelem.ref  br done
  crowd:
    ldloc kept  ldc.i4 12  call int32 Program::Below(int32)  call object[] Program::Crowd()  stelem.ref  br done
  pin_outer:
    call object Program::Any()  stloc outer  br done
  pin_inner:
    ldloc kept  ldc.i4 12  call int32 Program::Below(int32)  ldelem.ref  stloc inner  br done
  pin_first:
    ldloc first  stloc outer  br done
  handle:
    ldloc handles  ldc.i4 6  call int32 Program::Below(int32)  ldelema HANDLE
    ldloc first  call void Program::Toggle(HANDLE&, object)  br done
  compact:
    ldc.i4.2
    call void [mscorlib]System.Runtime.GCSettings::set_LargeObjectHeapCompactionMode(
      valuetype [mscorlib]System.Runtime.GCLargeObjectHeapCompactionMode)
  done:
    ldloc step  ldc.i4.1  add  dup  stloc step  ldc.i4 STEPS  blt next
    ldloc second  call void [mscorlib]System.GC::KeepAlive(object)
    ret
  }

  .method static int32 Below(int32 limit)
  {
    ldsfld uint64 Program::state  ldc.i8 6364136223846793005  mul  ldc.i8 1442695040888963407  add
    dup  stsfld uint64 Program::state
    ldc.i4 33  shr.un  conv.i4  ldarg limit  rem
    ret
  }

  // An object that can be pinned, in any of the three heaps.
  .method static object Any()
  {
    ldc.i4 8  call int32 Program::Below(int32)
    switch (large, large, still, text, medium)
    ldc.i4 40  call int32 Program::Below(int32)  newarr int32  ret
  large:
    ldc.i4 9000  call int32 Program::Below(int32)  ldc.i4 85000  add  newarr uint8  ret
  still:
    ldc.i4 100  call int32 Program::Below(int32)  ldc.i4.1
    call !!0[] [mscorlib]System.GC::AllocateArray<uint8>(int32, bool)  ret
  text:
    ldc.i4 120  ldc.i4 9  call int32 Program::Below(int32)  ldc.i4.1  add
    newobj instance void [mscorlib]System.String::.ctor(char, int32)  ret
  medium:
    ldc.i4 2000  call int32 Program::Below(int32)  newarr char  ret
  }

  // Small arrays of two sizes, of which a third are garbage at once.
  .method static object[] Crowd()
  {
    .locals init (object[] crowd, int32 i)
    ldc.i4 CROWD  call int32 Program::Below(int32)  ldc.i4.1  add  newarr object  stloc crowd
  next:
    ldloc crowd  ldloc i  ldc.i4.2  call int32 Program::Below(int32)  newarr int64  stelem.ref
    ldc.i4.3  call int32 Program::Below(int32)  brfalse next
    ldloc i  ldc.i4.1  add  dup  stloc i  ldloc crowd  ldlen  conv.i4  blt next
    ldloc crowd
    ret
  }

  // Frees the handle, or else makes it pin the target.
  .method static void Toggle(HANDLE& handle, object target)
  {
    ldarg handle  call instance bool HANDLE::get_IsAllocated()  brfalse allocate
    ldarg handle  call instance void HANDLE::Free()
    ret
  allocate:
    ldarg handle  ldarg target  ldc.i4.3
    call HANDLE HANDLE::Alloc(object, valuetype [mscorlib]System.Runtime.InteropServices.GCHandleType)
    stobj HANDLE
    ret
  }
}
