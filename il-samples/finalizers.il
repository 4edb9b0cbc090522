// An object with a finalizer takes two collections to go.
//
// The first finds it dead, and keeps it so that the finalizer can run. The second frees it.
// A short weak reference lets go at the first, and one that tracks resurrection at the second.

.assembly extern mscorlib { }
.assembly Finalizers { }

.class public Resource extends [mscorlib]System.Object
{
  .method public specialname rtspecialname instance void .ctor() { ret }

  .method family virtual instance void Finalize()
  {
    ldstr "the finalizer runs"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .field static class [mscorlib]System.WeakReference Short
  .field static class [mscorlib]System.WeakReference Tracking

  .method public static void Main()
  {
    .entrypoint
    call void Program::MakeAndDrop()

    call void [mscorlib]System.GC::Collect()
    call void [mscorlib]System.GC::WaitForPendingFinalizers()
  finalized:
    ldstr "after one collection: short {0}, tracking {1}"
    call void Program::PrintAlive(string)

    call void [mscorlib]System.GC::Collect()
  freed:
    ldstr "after two: short {0}, tracking {1}"
    call void Program::PrintAlive(string)
    ret
  }

  // In a method of its own, so that no local or temporary keeps the object afterwards.
  .method static void MakeAndDrop()
  {
    .locals init (class Resource resource)
    newobj instance void Resource::.ctor()
    stloc resource
  made:
    ldloc resource
    ldc.i4.0
    newobj instance void [mscorlib]System.WeakReference::.ctor(object, bool)
    stsfld class [mscorlib]System.WeakReference Program::Short
    ldloc resource
    ldc.i4.1                            // trackResurrection
    newobj instance void [mscorlib]System.WeakReference::.ctor(object, bool)
    stsfld class [mscorlib]System.WeakReference Program::Tracking
    ret
  }

  .method static void PrintAlive(string format)
  {
    ldarg format
    ldsfld class [mscorlib]System.WeakReference Program::Short
    callvirt instance bool [mscorlib]System.WeakReference::get_IsAlive()
    box [mscorlib]System.Boolean
    ldsfld class [mscorlib]System.WeakReference Program::Tracking
    callvirt instance bool [mscorlib]System.WeakReference::get_IsAlive()
    box [mscorlib]System.Boolean
    call void [mscorlib]System.Console::WriteLine(string, object, object)
    ret
  }
}

// expect: clean
// expect: stdout the finalizer runs
// expect: stdout after one collection: short False, tracking True
// expect: stdout after two: short False, tracking False
