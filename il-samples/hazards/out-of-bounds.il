// A loop writes one element past the end of a pinned array.
//
//   fixed (int* p = &numbers[0]) for (int i = 0; i <= 4; i++) p[i] = 0;
//
// Pointers have no bounds checks, so the write lands in the next object's header.
// The fix: `i < 4`, or a Span<int>, which checks.

.assembly extern mscorlib { }
.assembly OutOfBounds { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (int32& pinned pin, int32* p, int32 i)

    ldc.i4.4
    newarr [mscorlib]System.Int32
    ldc.i4.0
    ldelema [mscorlib]System.Int32
    stloc pin
    ldloc pin
    conv.u
    stloc p

  next:
    ldloc p
    ldloc i
    ldc.i4.4
    mul
    add
    ldc.i4.0
    stind.i4                            // out of bounds when i is 4

    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldc.i4.4
    ble next                            // the bug: this should be blt
    ret
  }
}

// expect: out-of-bounds in Program::Main
