// A GCHandle is used through a copy, after it has been freed.
//
// GCHandle is a struct, and Free clears only the copy that it is called on. The other still
// names the slot, which the next Alloc gives to another object.
// The fix: keep a handle in one place, and pass it by `ref`.

.assembly extern mscorlib { }
.assembly InvalidHandle { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (valuetype [mscorlib]System.Runtime.InteropServices.GCHandle handle,
                  valuetype [mscorlib]System.Runtime.InteropServices.GCHandle copy)

    newobj instance void [mscorlib]System.Object::.ctor()
    call valuetype [mscorlib]System.Runtime.InteropServices.GCHandle [mscorlib]System.Runtime.InteropServices.GCHandle::Alloc(object)
    stloc handle
    ldloc handle
    stloc copy

    ldloca handle
    call instance void [mscorlib]System.Runtime.InteropServices.GCHandle::Free()

    ldloca copy                         // the bug: the copy does not know
    call instance object [mscorlib]System.Runtime.InteropServices.GCHandle::get_Target()
    call void [mscorlib]System.Console::WriteLine(object)
    ret
  }
}

// expect: invalid-handle in Program::Main
