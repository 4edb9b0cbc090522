// Each comment gives words of the error on its line.
.assembly faults {}

.class interface abstract IShape { .method public abstract virtual instance int32 Area() {} }
.class Blob implements IShape {} // error: does not have an implementation

.class Program
{
  .method static void Misspelt()
  {
    ldc.i5 // error: ldc.i5
    ret
  }

  .method static void IllTyped()
  {
    ldc.i4.1
    mul // error: invalid IL at `mul`
    pop
    ret
  }

  .method static void Missing()
  {
    call void Program::Absent() // error: Method not found
    ldsfld int32 Program::absent // error: Field not found
    pop
    ret
  }

  .method static void Unsupported<T>()
  {
    ldnull
    call void [mscorlib]System.IO.File::Delete(string) // error: System.IO.File
    call bool [mscorlib]System.Console::get_CapsLock() // error: get_CapsLock
    pop
    ret
  }

  // This is ill-typed only for some T, so it is no error.
  .method static !!T Twice<T>(!!T x)
  {
    ldarg.0
    dup
    add
    ret
  }
}
