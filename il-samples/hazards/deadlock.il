// The program waits for finalizers while it holds a lock that one of them needs.
//
// Finalizers run on a thread of their own, so each of the two threads waits for the other.
// The fix: leave the lock before waiting.

.assembly extern mscorlib { }
.assembly Deadlock { }

.class public Entry extends [mscorlib]System.Object
{
  .field public static object Registry

  .method public specialname rtspecialname instance void .ctor()
  {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ret
  }

  .method family virtual instance void Finalize()
  {
    ldsfld object Entry::Registry
    call void [mscorlib]System.Threading.Monitor::Enter(object)
    ldsfld object Entry::Registry
    call void [mscorlib]System.Threading.Monitor::Exit(object)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    newobj instance void [mscorlib]System.Object::.ctor()
    stsfld object Entry::Registry
    newobj instance void Entry::.ctor()
    pop

    ldsfld object Entry::Registry
    call void [mscorlib]System.Threading.Monitor::Enter(object)
    call void [mscorlib]System.GC::Collect()
    call void [mscorlib]System.GC::WaitForPendingFinalizers()   // the bug: the lock is still held
    ldsfld object Entry::Registry
    call void [mscorlib]System.Threading.Monitor::Exit(object)
    ret
  }
}

// expect: deadlock in Entry::Finalize
