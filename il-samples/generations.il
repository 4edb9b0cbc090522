// An object is born in generation 0, and goes up by one in each collection that it survives.
//
// Collect(g) looks only at generations 0 to g. An older object is not touched: it neither
// ages nor moves, and it is not freed even when it is dead.

.assembly extern mscorlib { }
.assembly Generations { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (object survivor)

    newobj instance void [mscorlib]System.Object::.ctor()
    stloc survivor
  born:
    ldstr "new: generation {0}"
    ldloc survivor
    call void Program::PrintGeneration(string, object)

    ldc.i4.0
    call void [mscorlib]System.GC::Collect(int32)
  promoted:
    ldstr "after Collect(0): generation {0}"
    ldloc survivor
    call void Program::PrintGeneration(string, object)

    ldc.i4.0
    call void [mscorlib]System.GC::Collect(int32)
  passed_over:
    ldstr "after Collect(0) again: generation {0}"
    ldloc survivor
    call void Program::PrintGeneration(string, object)

    ldc.i4.1
    call void [mscorlib]System.GC::Collect(int32)
  oldest:
    ldstr "after Collect(1): generation {0}"
    ldloc survivor
    call void Program::PrintGeneration(string, object)

    ldnull
    stloc survivor
    ldc.i4.1
    call void [mscorlib]System.GC::Collect(int32)
  dead:                                 // and still on the heap
    ldc.i4.2
    call void [mscorlib]System.GC::Collect(int32)
  freed:
    ret
  }

  .method static void PrintGeneration(string format, object target)
  {
    ldarg format
    ldarg target
    call int32 [mscorlib]System.GC::GetGeneration(object)
    box [mscorlib]System.Int32
    call void [mscorlib]System.Console::WriteLine(string, object)
    ret
  }
}

// expect: clean
// expect: stdout new: generation 0
// expect: stdout after Collect(0): generation 1
// expect: stdout after Collect(0) again: generation 1
// expect: stdout after Collect(1): generation 2
