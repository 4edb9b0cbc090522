// An instance method of a value type is called on the value, not on its address.

.assembly extern mscorlib { }
.assembly Sample { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method static int32 Compare(int64 left, int64 right)
  {
    ldarg left
    ldarg right
    call instance int32 [mscorlib]System.Int64::CompareTo(int64)
    ret
  }

  .method static void Main()
  {
    .entrypoint
    ldc.i8 700000
    ldc.i8 5
    call int32 Program::Compare(int64, int64)
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}
