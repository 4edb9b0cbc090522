// An instance of a class, made without `newobj`.
//
// A zero header and a method-table pointer are all that an object needs. This one is in
// native memory, so the collector leaves it alone. For the same reason it must not hold
// a reference to a movable object: see hazards/hidden-reference.il.
//
//   block + 0    header: zero
//   block + 8    method table          <- a reference points here
//   block + 16   Side

.assembly extern mscorlib { }
.assembly ForgedObject { }

.class public Square extends [mscorlib]System.Object
{
  .field public int32 Side

  .method public virtual instance string ToString()
  {
    ldstr "a square of side {0}"
    ldarg.0
    ldfld int32 Square::Side
    box [mscorlib]System.Int32
    call string [mscorlib]System.String::Format(string, object)
    ret
  }
}

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (native int block, native int reference, class Square square,
                  valuetype [mscorlib]System.RuntimeTypeHandle handle)

    ldc.i4 24
    call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    stloc block
    ldloc block
    ldc.i4.0
    ldc.i4 24
    initblk

    ldloc block
    ldc.i4.8
    add
    stloc reference
    ldtoken Square                      // *reference = typeof(Square).TypeHandle.Value
    stloc handle
    ldloc reference
    ldloca handle
    call instance native int [mscorlib]System.RuntimeTypeHandle::get_Value()
    stind.i

    ldloca reference                    // Unsafe.As<nint, Square>(ref reference)
    ldind.ref
    stloc square
    ldloc square
    ldc.i4.7
    stfld int32 Square::Side

  before_gc:
    call void [mscorlib]System.GC::Collect()
  after_gc:
    ldloc square                        // virtual calls work as on any object
    callvirt instance string [mscorlib]System.Object::ToString()
    call void [mscorlib]System.Console::WriteLine(string)
    ldstr "generation {0}"
    ldloc square
    call int32 [mscorlib]System.GC::GetGeneration(object)
    box [mscorlib]System.Int32
    call void [mscorlib]System.Console::WriteLine(string, object)

    ldnull
    stloc square
    ldloc block
    call void [mscorlib]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    ret
  }
}

// expect: clean
// expect: stdout a square of side 7
// expect: stdout generation 2147483647
