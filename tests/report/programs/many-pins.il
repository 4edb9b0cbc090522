// A large array above garbage, which two locals, two handles and three nested calls pin while its heap is compacted.
.assembly extern mscorlib { }
.assembly ManyPins { }

#define HANDLE "valuetype [mscorlib]System.Runtime.InteropServices.GCHandle"

.method static void Main()
{
  .entrypoint
  .locals init (uint8[] theBufferThatTheDriverWritesInto, uint8[] pinned whole, uint8& pinned part)
  ldc.i4 100000  newarr uint8  pop
  ldc.i4 90000  newarr uint8  dup  stloc.0  stloc whole
  ldloc.0  ldc.i4 500  ldelema uint8  stloc part
  ldloc.0  ldc.i4.3  call HANDLE HANDLE::Alloc(object, valuetype [mscorlib]System.Runtime.InteropServices.GCHandleType)  pop
  ldloc.0  ldc.i4.3  call HANDLE HANDLE::Alloc(object, valuetype [mscorlib]System.Runtime.InteropServices.GCHandleType)  pop
  ldc.i4.2
  call void [mscorlib]System.Runtime.GCSettings::set_LargeObjectHeapCompactionMode(
    valuetype [mscorlib]System.Runtime.GCLargeObjectHeapCompactionMode)
  ldloc.0  ldc.i4.3  call void Nest(uint8[], int32)
  ret
}

.method static void Nest(uint8[] array, int32 depth)
{
  .locals init (uint8[] pinned again)
  ldarg depth  brfalse collect
  ldarg array  stloc again
  ldarg array  ldarg depth  ldc.i4.1  sub  call void Nest(uint8[], int32)
  ret
collect:
  call void [mscorlib]System.GC::Collect()
  ret
}
