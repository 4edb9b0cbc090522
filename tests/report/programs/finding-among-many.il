// A pointer into the sixth of N arrays, which are all alike, is used after its pin has ended.
.assembly extern mscorlib { }
.assembly Many { }
.class public abstract sealed Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .locals init (int32[][] rows, int32 i, int32* first)
    ldc.i4 N
    newarr int32[]
    stloc rows
  again:
    ldloc rows
    ldloc i
    ldc.i4.4
    newarr [mscorlib]System.Int32
    stelem.ref
    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldc.i4 N
    blt again
    ldloc rows
    ldc.i4.5
    ldelem.ref
    call int32* Program::First(int32[])
    stloc first
    ldloc first
    ldind.i4
    call void [mscorlib]System.Console::WriteLine(int32)
    ldloc rows
    call void [mscorlib]System.GC::KeepAlive(object)
    ret
  }
  .method static int32* First(int32[] numbers) {
    .locals init (int32& pinned pin)
    ldarg numbers
    ldc.i4.0
    ldelema [mscorlib]System.Int32
    stloc pin
    ldloc pin
    conv.u
    ret
  }
}
