// expect: exit 134 saying OutOfMemoryException with --max-heap 8M
.assembly extern mscorlib { }
.assembly sample { }
.method static void Main() {
  .entrypoint
  .locals init (object[] chain)
again:
  ldc.i4 100
  newarr object
  dup
  ldc.i4.0
  ldloc chain
  stelem.ref
  stloc chain
  br again
}
