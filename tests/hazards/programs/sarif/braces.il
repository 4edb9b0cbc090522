// Two findings, of which one is about a class whose name reads as a placeholder.
.assembly extern mscorlib {}
.assembly s {}
.class public '{0}' extends [mscorlib]System.Object { .field public int32 n .method public specialname rtspecialname instance void .ctor() { ret } }
.method static void Main() { .entrypoint
  ldc.i4.2 ldc.i4.2 newobj instance void int32[,]::.ctor(int32,int32) ldc.i4.0 ldc.i4.0 call instance int32& int32[,]::Address(int32,int32) conv.u ldind.i4 pop
  newobj instance void '{0}'::.ctor() ldflda int32 '{0}'::n conv.u ldind.i4 pop
  ret }
