// `D` declares no constructor, and does not inherit that of `Object`.
.assembly extern mscorlib {}
.assembly t {}
.class public D extends [mscorlib]System.Object {}
.method static void Main() { .entrypoint
  newobj instance void D::.ctor()
  pop
  ret
}
