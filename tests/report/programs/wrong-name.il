// Only the evaluation stack holds the `char[]`, in a slot that the local `count` uses later.
.assembly extern mscorlib { }
.assembly T { }
.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .locals init (int32 count)
    ldc.i4.8
    newarr [mscorlib]System.Byte
    pop
    ldc.i4.8
    newarr [mscorlib]System.Char
    call void [mscorlib]System.GC::Collect()
    ldlen
    conv.i4
    stloc count
    ldloc count
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
