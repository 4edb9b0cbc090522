// Unverifiable or unusual IL that .NET runs.
.assembly extern mscorlib {}
.assembly accepted {}

.class sealed Step extends [mscorlib]System.MulticastDelegate
{
  .method public specialname rtspecialname instance void .ctor(object, native int) runtime {}
  .method public virtual instance int32 Invoke(int32) runtime {}
}

.class Program extends [mscorlib]System.Object
{
  .field static class Step step
  .field int32 mark

  .method instance void Prepare() { ldarg.0 ldc.i4.7 stfld int32 Program::mark ret }

  // A million calls deep, which fits the stack only if each is a tail call.
  .method static int32 CountDown(int32 n)
  {
    ldarg.0 brtrue more
    ldc.i4 42 ret
  more:
    ldsfld class Step Program::step
    ldarg.0 ldc.i4.1 sub
    tail. callvirt instance int32 Step::Invoke(int32)
    ret
  }

  .method static void Main()
  {
    .entrypoint
    .locals init (uint8 low, int64 aligned)

    ldnull ldftn int32 Program::CountDown(int32)
    newobj instance void Step::.ctor(object, native int)
    stsfld class Step Program::step
    ldc.i4 1000000 call int32 Program::CountDown(int32)
    call void [mscorlib]System.Console::WriteLine(int32)

    // Any method can be the constructor.
    newobj instance void Program::Prepare()
    ldfld int32 Program::mark
    call void [mscorlib]System.Console::WriteLine(int32)

    // A byref can be stored in a small integer.
    ldloca aligned stloc low
    ldloc low ldc.i4.7 and
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
