// Three kinds of hazard, one of them in a loop, and a leak. The `.line` directives stand for a compiler's.
.assembly extern mscorlib { }
.assembly Several { }

.class abstract sealed Program extends [mscorlib]System.Object
{
  .method static void Main()
  {
    .entrypoint
    .locals init (int32[] numbers, int32& pinned first, int32* p, native int block, int32 round)
    .line 10 'src/Several.cs'
    ldc.i4.8
    newarr int32
    pop
    .line 11
    ldc.i4.4
    newarr int32
    stloc numbers
    .line 12
    ldloc numbers
    ldc.i4.0
    ldelema int32
    stloc first
    ldloc first
    conv.u
    stloc p
    .line 13
    ldc.i4.0
    conv.u
    stloc first
    .line 14
    call void [mscorlib]System.GC::Collect()
    .line 15
    ldloc p
    ldind.i4
    pop

    .line 17
    ldc.i4.8
    call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    stloc block
  again:
    .line 19
    ldloc block
    call void [mscorlib]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    ldloc round
    ldc.i4.1
    add
    dup
    stloc round
    ldc.i4.5
    blt again

    .line 21
    ldc.i4.s 24
    call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    pop
    .line 22
    ldloc numbers
    ldc.i4.3
    call valuetype [mscorlib]System.Runtime.InteropServices.GCHandle [mscorlib]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [mscorlib]System.Runtime.InteropServices.GCHandleType)
    pop
    ldstr "the end"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}
