// A native block is freed twice, because Dispose does not remember that it has run.
//
// By the second time, the block may belong to someone else.
// The fix: set the field to zero after freeing it. Freeing zero does nothing.

.assembly extern mscorlib { }
.assembly InvalidFree { }

.class public Buffer extends [mscorlib]System.Object
{
  .field private native int block

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0
    ldc.i4 16
    call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    stfld native int Buffer::block
    ret
  }

  .method public instance void Dispose()
  {
    ldarg.0
    ldfld native int Buffer::block
    call void [mscorlib]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    ret                                 // the bug: the field still holds the address
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    newobj instance void Buffer::.ctor()
    dup
    call instance void Buffer::Dispose()
    call instance void Buffer::Dispose()
    ret
  }
}

// expect: invalid-free in Buffer::Dispose
