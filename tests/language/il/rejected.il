// Each method breaks one rule of the loader or the importer, and throws when it is called.
.assembly extern mscorlib {}
.assembly rejected {}

.class sealed Vault extends [mscorlib]System.Object
{
  .field private static int32 code
  .method private static void Open() { ret }
}

.class interface abstract IShape { .method public abstract virtual instance int32 Area() {} }
.class Blob extends [mscorlib]System.Object implements IShape { .method public instance void .ctor() { ret } }
.class Heir extends Vault { .method public instance void .ctor() { ret } }

.class Program extends [mscorlib]System.Object
{
  .method static void Nothing() { ret }
  .method static void PrivateMethod() { call void Vault::Open() ret }
  .method static void PrivateField() { ldsfld int32 Vault::code pop ret }
  .method static void MissingBody() { newobj instance void Blob::.ctor() pop ret }
  .method static void SealedBase() { newobj instance void Heir::.ctor() pop ret }
  .method static void StackAtTry() { ldc.i4.1 .try { leave done } finally { endfinally } done: ret }
  .method static void LeaveFinally() { .try { leave done } finally { leave done } done: ret }
  .method static void StackAtLocalloc() { ldc.i4.1 ldc.i4.8 localloc pop pop ret }
  .method static void TailWithoutReturn() { tail. call void Program::Nothing() nop nop ldc.i4.1 pop ret }

  .method static void Try(native int target)
  {
    .try { ldarg.0 calli void() leave done }
    catch [mscorlib]System.Exception
    {
      callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()
      call void [mscorlib]System.Console::WriteLine(object)
      leave done
    }
  done:
    ret
  }

  .method static void Main()
  {
    .entrypoint
    ldftn void Program::PrivateMethod() call void Program::Try(native int)
    ldftn void Program::PrivateField() call void Program::Try(native int)
    ldftn void Program::MissingBody() call void Program::Try(native int)
    ldftn void Program::SealedBase() call void Program::Try(native int)
    ldftn void Program::StackAtTry() call void Program::Try(native int)
    ldftn void Program::LeaveFinally() call void Program::Try(native int)
    ldftn void Program::StackAtLocalloc() call void Program::Try(native int)
    ldftn void Program::TailWithoutReturn() call void Program::Try(native int)
    ret
  }
}
