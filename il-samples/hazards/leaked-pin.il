// An early return skips the Free of a pinned handle.
//
// The array then stays alive and in place for good, and the collector has to work round it.
// The fix: free the handle in a `finally`.

.assembly extern mscorlib { }
.assembly LeakedPin { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    ldc.i4 16
    newarr [mscorlib]System.Byte
    ldc.i4.0
    call void Program::Send(uint8[], bool)
    ret
  }

  .method static void Send(uint8[] packet, bool isConnected)
  {
    .locals init (valuetype [mscorlib]System.Runtime.InteropServices.GCHandle pin)

    ldarg packet
    ldc.i4.3                            // GCHandleType.Pinned
    call valuetype [mscorlib]System.Runtime.InteropServices.GCHandle [mscorlib]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [mscorlib]System.Runtime.InteropServices.GCHandleType)
    stloc pin

    ldarg isConnected
    brtrue connected
    ret                                 // the bug: the handle is still allocated

  connected:
    ldloca pin
    call instance void [mscorlib]System.Runtime.InteropServices.GCHandle::Free()
    ret
  }
}

// expect: leaked-pin in Program::Send
