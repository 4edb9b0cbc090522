// A pin lasts as long as the pinned local refers to the object.
//
// C# ends a `fixed` block by clearing that local. From then on the object can move again.

.assembly extern mscorlib { }
.assembly Unpin { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (uint8[] buffer, uint8[] pinned pin, native int address)

    ldc.i4 72                           // garbage to slide over
    newarr [mscorlib]System.Byte
    pop

    ldc.i4 16
    newarr [mscorlib]System.Byte
    dup
    stloc buffer
    stloc pin                           // fixed (byte* p = buffer) {
    ldloc buffer
    call native int Program::AddressOf(object)
    stloc address

  before_gc:
    call void [mscorlib]System.GC::Collect()
  while_pinned:
    ldstr "while pinned: {0}"
    ldloc buffer
    ldloc address
    call void Program::Report(string, object, native int)

    ldnull
    stloc pin                           // }
  released:
    call void [mscorlib]System.GC::Collect()
  after_gc:
    ldstr "after the local is cleared: {0}"
    ldloc buffer
    ldloc address
    call void Program::Report(string, object, native int)
    ret
  }

  // A reference, read as the number that it is.
  .method static native int AddressOf(object target)
  {
    ldarga target
    ldind.i
    ret
  }

  .method static void Report(string format, object target, native int before)
  {
    ldarg format
    ldarg target
    call native int Program::AddressOf(object)
    ldarg before
    beq stayed
    ldstr "moved"
    br print
  stayed:
    ldstr "stayed"
  print:
    call void [mscorlib]System.Console::WriteLine(string, object)
    ret
  }
}

// expect: clean
// expect: stdout while pinned: stayed
// expect: stdout after the local is cleared: moved
