// The label is 240 bytes away, and `br.s` reaches 127.
.assembly extern mscorlib {}
.assembly t {}
.method static void Main() { .entrypoint
  br.s far
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
  ldc.i4 1000 pop
far: ret }
