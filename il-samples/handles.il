// What a GCHandle does for an object that nothing else refers to.
//
//   Normal   keeps it alive, and follows it when it moves
//   Pinned   keeps it alive, and holds it still
//   Weak     does not keep it alive, and becomes null
//
// finalizers.il shows the fourth kind, WeakTrackResurrection.

.assembly extern mscorlib { }
.assembly Handles { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (valuetype [mscorlib]System.Runtime.InteropServices.GCHandle weak,
                  valuetype [mscorlib]System.Runtime.InteropServices.GCHandle normal,
                  valuetype [mscorlib]System.Runtime.InteropServices.GCHandle pin,
                  native int normalAt, native int pinAt)

    ldc.i4.0                            // GCHandleType.Weak
    call valuetype [mscorlib]System.Runtime.InteropServices.GCHandle Program::NewArrayHeldBy(int32)
    stloc weak
    ldc.i4.2                            // GCHandleType.Normal
    call valuetype [mscorlib]System.Runtime.InteropServices.GCHandle Program::NewArrayHeldBy(int32)
    stloc normal
    ldc.i4.3                            // GCHandleType.Pinned
    call valuetype [mscorlib]System.Runtime.InteropServices.GCHandle Program::NewArrayHeldBy(int32)
    stloc pin

    ldloca normal
    call instance object [mscorlib]System.Runtime.InteropServices.GCHandle::get_Target()
    call native int Program::AddressOf(object)
    stloc normalAt
    ldloca pin
    call instance object [mscorlib]System.Runtime.InteropServices.GCHandle::get_Target()
    call native int Program::AddressOf(object)
    stloc pinAt

  before_gc:
    call void [mscorlib]System.GC::Collect()
  after_gc:
    ldstr "Normal: {0}"
    ldloca normal
    call instance object [mscorlib]System.Runtime.InteropServices.GCHandle::get_Target()
    ldloc normalAt
    call void Program::Report(string, object, native int)
    ldstr "Pinned: {0}"
    ldloca pin
    call instance object [mscorlib]System.Runtime.InteropServices.GCHandle::get_Target()
    ldloc pinAt
    call void Program::Report(string, object, native int)
    ldstr "Weak is null: {0}"
    ldloca weak
    call instance object [mscorlib]System.Runtime.InteropServices.GCHandle::get_Target()
    ldnull
    ceq
    box [mscorlib]System.Boolean
    call void [mscorlib]System.Console::WriteLine(string, object)

    // A handle lasts until it is freed, whatever becomes of the struct that names it.
    ldloca weak
    call instance void [mscorlib]System.Runtime.InteropServices.GCHandle::Free()
    ldloca normal
    call instance void [mscorlib]System.Runtime.InteropServices.GCHandle::Free()
    ldloca pin
    call instance void [mscorlib]System.Runtime.InteropServices.GCHandle::Free()
  freed:
    ret
  }

  .method static valuetype [mscorlib]System.Runtime.InteropServices.GCHandle NewArrayHeldBy(int32 kind)
  {
    ldc.i4 16
    newarr [mscorlib]System.Byte
    ldarg kind
    call valuetype [mscorlib]System.Runtime.InteropServices.GCHandle [mscorlib]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [mscorlib]System.Runtime.InteropServices.GCHandleType)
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
// expect: stdout Normal: moved
// expect: stdout Pinned: stayed
// expect: stdout Weak is null: True
