// The by-ref argument is pushed before the receiver, so the call takes a managed pointer for its object.

.assembly extern mscorlib { }
.assembly Sample { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .class nested public Stepper extends [mscorlib]System.Object
  {
    .method public specialname rtspecialname instance void .ctor()
    {
      ldarg.0
      call instance void [mscorlib]System.Object::.ctor()
      ret
    }

    .method public newslot virtual instance void Step(int64& position)
    {
      ldarg position
      ldc.i8 9
      stind.i8
      ret
    }
  }

  .method static void Main()
  {
    .entrypoint
    .locals init (int64 position)
    ldloca position
    newobj instance void Program/Stepper::.ctor()
    callvirt instance void Program/Stepper::Step(int64&)
    ldloc position
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
