// The source is on a Windows share, and two of its three lines have columns.
.assembly extern mscorlib {}
.assembly s {}
.class public P extends [mscorlib]System.Object {
.method static void Main() { .entrypoint .locals init (native int p)
  .line 7,7 : 9,40 '\\\\server\\share\\Pin.cs'
  ldc.i4.8 call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32) stloc.0
  .line 8,8 : 9,40 ''
  ldloc.0 call void [mscorlib]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
  .line 9,9 : 0,0 ''
  ldloc.0 ldind.i4 pop
  ret } }
