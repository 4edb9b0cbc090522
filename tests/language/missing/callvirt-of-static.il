// `callvirt` implies `instance`, and `S` is static.
.assembly extern mscorlib {}
.assembly t {}
.class public C extends [mscorlib]System.Object { .method public static int32 S(int32 a) { ldarg.0 ret } }
.method static void Main() { .entrypoint
  ldc.i4.1
  callvirt int32 C::S(int32)
  pop
  ret
}
