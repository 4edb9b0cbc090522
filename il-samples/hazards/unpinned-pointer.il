// A pointer is used after its pin has ended.
//
//   static int* First(int[] numbers) { fixed (int* p = &numbers[0]) return p; }
//
// It works until a collection comes between the return and the use.
// The fix: pin in the caller, for as long as the pointer is in use.

.assembly extern mscorlib { }
.assembly UnpinnedPointer { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (int32[] numbers, int32* first)

    ldc.i4.4
    newarr [mscorlib]System.Int32
    stloc numbers
    ldloc numbers
    call int32* Program::First(int32[])
    stloc first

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

// expect: unpinned-pointer in Program::Main
