// A string in a registered segment, and a literal, whose first letters change between two collections.
.assembly extern mscorlib { }
.assembly ChangingSegment { }

.method static void Main()
{
  .entrypoint
  .locals init (native int block, string literal, native int segment)
  ldstr "cat"  stloc literal
  ldc.i4 32  conv.i  call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(native int)  stloc block
  ldloc block  ldloca literal  ldind.i  ldc.i4.8  sub  ldc.i4 32  cpblk
  ldloc block  ldc.i4 32  conv.i
  call native int [mscorlib]System.GC::_RegisterFrozenSegment(native int, native int)  stloc segment
  call void [mscorlib]System.GC::Collect()

  ldloc block  ldc.i4 20  add  ldc.i4 98  stind.i2                  // bat
  ldloca literal  ldind.i  ldc.i4 12  add  ldc.i4 104  stind.i2     // hat
  call void [mscorlib]System.GC::Collect()

  ldloc block  ldc.i4 20  add  ldc.i4 114  stind.i2                 // rat
  ldloc segment  call void [mscorlib]System.GC::_UnregisterFrozenSegment(native int)
  ldloc block  ldc.i4 20  add  ldc.i4 109  stind.i2                 // mat, which is in no segment
  call void [mscorlib]System.GC::Collect()
  ret
}
