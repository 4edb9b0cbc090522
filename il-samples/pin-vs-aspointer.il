// Taking an object's address does not hold it still. Only a pin does.
//
// Two objects go through two collections. The address of `loose` is taken as
// Unsafe.AsPointer does it, and that of `held` as C#'s `fixed` does it.

.assembly extern mscorlib { }
.assembly PinVsAsPointer { }

.class public Counter extends [mscorlib]System.Object
{
  .field public int32 Value

  .method public specialname rtspecialname instance void .ctor() { ret }
}

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (class Counter loose, class Counter held, int32& pinned pin,
                  native int loosePointer, native int heldPointer)

    // Garbage first, so that a collection leaves room to slide into.
    ldc.i4 72
    newarr [mscorlib]System.Byte
    pop

    newobj instance void Counter::.ctor()
    stloc loose
    newobj instance void Counter::.ctor()
    stloc held

    // loosePointer = Unsafe.AsPointer(ref loose.Value)
    ldloc loose
    ldflda int32 Counter::Value
    call void* Program::AsPointer<int32>(!!0&)
    stloc loosePointer

    // fixed (int* heldPointer = &held.Value)
    ldloc held
    ldflda int32 Counter::Value
    stloc pin                           // while a pinned local points into it, the object stays
    ldloc pin
    conv.u
    stloc heldPointer

  before_gc:
    call void Program::Collect()
    call void Program::Collect()

  after_gc:
    ldstr "               before GC      after GC"
    call void [mscorlib]System.Console::WriteLine(string)
    ldstr "AsPointer"
    ldloc loosePointer
    ldloc loose
    call void Program::Compare(string, native int, class Counter)
    ldstr "pinned local"
    ldloc heldPointer
    ldloc held
    call void Program::Compare(string, native int, class Counter)
    ret
  }

  // All that Unsafe.AsPointer does: the reference becomes a number, which the collector ignores.
  .method static void* AsPointer<T>(!!T& 'value')
  {
    ldarg.0
    conv.u
    ret
  }

  // cilvm compacts in every collection. .NET has to be asked, when there is so little garbage.
  .method static void Collect()
  {
    ldc.i4.2                            // all generations
    ldc.i4.1                            // GCCollectionMode.Forced
    ldc.i4.1                            // blocking
    ldc.i4.1                            // compacting
    call void [mscorlib]System.GC::Collect(int32, valuetype [mscorlib]System.GCCollectionMode, bool, bool)
    ret
  }

  // Prints the old pointer beside the place where the field is now.
  .method static void Compare(string how, native int before, class Counter counter)
  {
    .locals init (native int after)
    ldarg counter
    ldflda int32 Counter::Value
    conv.u
    stloc after

    ldstr "{0,-14} 0x{1,-12:x} 0x{2,-12:x} "
    ldarg how
    ldarg before
    box [mscorlib]System.IntPtr
    ldloc after
    box [mscorlib]System.IntPtr
    call void [mscorlib]System.Console::Write(string, object, object, object)

    ldarg before
    ldloc after
    beq stayed
    ldstr "moved: the pointer is stale"
    br print
  stayed:
    ldstr "stayed: the pointer is good"
  print:
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

// expect: clean
// expect: stdout                before GC      after GC
// expect: stdout AsPointer      0x[..] 0x[..] moved: the pointer is stale
// expect: stdout pinned local   0x[..] 0x[..] stayed: the pointer is good
