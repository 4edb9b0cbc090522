// N pinned arrays of 40 bytes, each above 128 bytes of garbage. Collection 2 is a young one, and covers none of them.
.assembly extern mscorlib { }
.assembly T { }
.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .locals init (int32 i)
  again:
    ldc.i4 100
    newarr [mscorlib]System.Byte
    pop
    ldc.i4 16
    newarr [mscorlib]System.Byte
    ldc.i4.3
    call valuetype [mscorlib]System.Runtime.InteropServices.GCHandle [mscorlib]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [mscorlib]System.Runtime.InteropServices.GCHandleType)
    pop
    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldc.i4 N
    blt again
    call void [mscorlib]System.GC::Collect()
    ldc.i4.0
    call void [mscorlib]System.GC::Collect(int32)
    call void [mscorlib]System.GC::Collect()
    ret
  }
}
