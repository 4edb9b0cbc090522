// A limit is made as a `ref` before the start of a short array.
//
//   ref byte limit = ref Unsafe.Add(ref bytes[0], bytes.Length - 32);
//
// It is never read, but a collection would move it with whatever object lies there.
// The fix: compare the lengths first, as numbers.

.assembly extern mscorlib { }
.assembly InvalidRef { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (uint8& limit)

    ldc.i4.4
    newarr [mscorlib]System.Byte
    ldc.i4.0
    ldelema [mscorlib]System.Byte
    ldc.i4 -28
    add
    stloc limit
    ret
  }
}

// expect: invalid-ref in Program::Main
