// COLLECTIONS collections, each of garbage and of 20 survivors, with an array pinned throughout.
.assembly extern mscorlib { }
.assembly Churn { }

#ifndef COLLECTIONS
#define COLLECTIONS "10000"
#endif

.method static void Main()
{
  .entrypoint
  .locals init (object[] kept, int32 count, uint8[] pinned buffer)
  ldc.i4 20
  newarr [mscorlib]System.Object
  stloc kept
  ldc.i4 100
  newarr [mscorlib]System.Byte
  pop
  ldc.i4 64
  newarr [mscorlib]System.Byte
  stloc buffer
next:
  ldloc kept
  ldloc count
  ldc.i4 7
  mul
  ldc.i4 20
  rem
  ldloc count
  call string [mscorlib]System.Convert::ToString(int32)
  stelem.ref
  call void [mscorlib]System.GC::Collect()
  ldloc count
  ldc.i4.1
  add
  dup
  stloc count
  ldc.i4 COLLECTIONS
  blt next
  ret
}
