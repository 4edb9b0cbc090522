// Where an int32 and a native int meet on the stack, the slot is a native int, even if the branch is constant once inlined.
.assembly extern mscorlib {}
.assembly merge {}
.class public Program extends [mscorlib]System.Object {
  .method static native int Twice(int32 n, bool wide) {
    ldarg.0
    ldarg.1
    brfalse met
    conv.i
    met: ldc.i4.2
    mul
    ret
  }
  .method static void Main() {
    .entrypoint
    ldc.i4 2147483647
    ldc.i4.0
    call native int Program::Twice(int32, bool)
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
