// An array is written after it has gone back to its pool, where the next renter may have it.
//
//   byte[] buffer = pool.Rent(16);
//   pool.Return(buffer);
//   buffer[0] = 1;
//
// The fix: return it only after its last use.

.assembly extern mscorlib { }
.assembly ReturnedBuffer { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (uint8[] buffer)

    call class [mscorlib]System.Buffers.ArrayPool`1<!0> class [mscorlib]System.Buffers.ArrayPool`1<uint8>::get_Shared()
    dup
    ldc.i4 16
    callvirt instance !0[] class [mscorlib]System.Buffers.ArrayPool`1<uint8>::Rent(int32)
    stloc buffer

    ldloc buffer
    ldc.i4.0
    callvirt instance void class [mscorlib]System.Buffers.ArrayPool`1<uint8>::Return(!0[], bool)

    ldloc buffer
    ldc.i4.0
    ldc.i4.1
    stelem.i1
    ret
  }
}

// expect: returned-buffer in Program::Main
