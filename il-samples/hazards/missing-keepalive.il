// A finalizer frees a block while a pointer to it is still in use.
//
// In optimised code an object can be collected right after its last use, even though a local
// still names it. `cilvm check` finds this even though no collection comes at that moment.
// The fix: GC.KeepAlive(buffer) after the last use of the pointer, or a SafeHandle.

.assembly extern mscorlib { }
.assembly MissingKeepalive { }

.class public NativeBuffer extends [mscorlib]System.Object
{
  .field public native int Block

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0
    ldc.i4 16
    call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    stfld native int NativeBuffer::Block
    ret
  }

  .method family virtual instance void Finalize()
  {
    ldarg.0
    ldfld native int NativeBuffer::Block
    call void [mscorlib]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (class NativeBuffer buffer, native int block)

    newobj instance void NativeBuffer::.ctor()
    stloc buffer
    ldloc buffer                        // the last use of the owner
    ldfld native int NativeBuffer::Block
    stloc block

    ldc.i4 72                           // any allocation can start a collection
    newarr [mscorlib]System.Byte
    pop

    ldloc block
    ldc.i4 42
    stind.i4                            // the bug: the finalizer may have run
    ret
  }
}

// expect: use-after-free in Program::Main
