// A reference is kept in native memory, where the collector does not look.
//
// That copy does not keep the object alive, and is not updated when the object moves.
// The fix: store GCHandle.ToIntPtr(GCHandle.Alloc(state)), and free the handle afterwards.

.assembly extern mscorlib { }
.assembly HiddenReference { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (object state, native int context)

    newobj instance void [mscorlib]System.Object::.ctor()
    stloc state
    ldc.i4.8
    call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    stloc context

    ldloc context                       // *(object*)context = state
    ldloc state
    stind.ref

    ldloc context
    call void Program::Callback(native int)

    ldloc state
    call void [mscorlib]System.GC::KeepAlive(object)
    ldloc context
    call void [mscorlib]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    ret
  }

  .method static void Callback(native int context)
  {
    ldarg context
    ldind.ref                           // the bug: the object may have moved since
    call void [mscorlib]System.Console::WriteLine(object)
    ret
  }
}

// expect: hidden-reference in Program::Callback
