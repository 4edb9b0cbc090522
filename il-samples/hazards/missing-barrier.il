// References are copied as raw bytes, so the collector is not told of them.
//
//   Unsafe.CopyBlock(ref Unsafe.As<object, byte>(ref to[0]), ref Unsafe.As<object, byte>(ref item), 8);
//
// Once `to` is old, a young collection frees the object that it leads to.
// The fix: `to[0] = item`, or Span<object>.CopyTo for many.

.assembly extern mscorlib { }
.assembly MissingBarrier { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (object item)

    newobj instance void [mscorlib]System.Object::.ctor()
    stloc item

    ldc.i4.1
    newarr [mscorlib]System.Object
    ldc.i4.0
    ldelema [mscorlib]System.Object
    ldloca item
    ldc.i4.8
    cpblk
    ret
  }
}

// expect: missing-barrier in Program::Main
