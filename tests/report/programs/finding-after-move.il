// A pointer is used after its pin has ended. Collection 1 moves another array, and collection 2 moves the pointer's.
.assembly extern mscorlib { }
.assembly UnpinnedPointer { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (int32[] numbers, int32* first)

    ldc.i4.8
    newarr [mscorlib]System.Byte
    pop
    ldc.i4.8
    newarr [mscorlib]System.Char
    call void [mscorlib]System.GC::Collect()
    pop
    ldc.i4.4
    newarr [mscorlib]System.Int32
    stloc numbers
    ldloc numbers
    call int32* Program::First(int32[])
    stloc first
    call void [mscorlib]System.GC::Collect()

    ldloc first
    ldind.i4                            // the bug: nothing pins the array now
    call void [mscorlib]System.Console::WriteLine(int32)
    ldloc numbers
    call void [mscorlib]System.GC::KeepAlive(object)
    ret
  }

  .method static int32* First(int32[] numbers)
  {
    .locals init (int32& pinned pin)
    ldarg numbers
    ldc.i4.0
    ldelema [mscorlib]System.Int32
    stloc pin
    ldloc pin
    conv.u
    ret                                 // the pin ends with the method
  }
}
