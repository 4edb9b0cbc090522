// A test of the heap, written in IL alone.
//
// Cilvm.Heap tells a program about its objects, and Cilvm.Assert stops it at the first false
// claim. Neither allocates, so they do not disturb what they look at. They exist only in cilvm.

.assembly extern cilvm { }
.assembly extern mscorlib { }
.assembly Assertions { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (int32[] loose, int32[] held, int32[] pinned pin, native int heldAt)

    ldc.i4 72                           // garbage to slide over
    newarr [mscorlib]System.Byte
    pop

    ldc.i4.3
    newarr [mscorlib]System.Int32
    stloc loose
    ldc.i4.3
    newarr [mscorlib]System.Int32
    dup
    stloc held
    stloc pin

    ldc.i8 40                           // 24 + 3 * 4, rounded up to a multiple of 8
    ldloc held
    call int64 [cilvm]Cilvm.Heap::SizeOf(object)
    call void [cilvm]Cilvm.Assert::Equal<int64>(!!0, !!0)

    ldstr "frozen"
    ldstr "a literal"
    call string [cilvm]Cilvm.Heap::RegionOf(object)
    call void [cilvm]Cilvm.Assert::Equal<string>(!!0, !!0)

    ldloc held
    call void [cilvm]Cilvm.Assert::Pinned(object)
    ldloc held
    call native int [cilvm]Cilvm.Heap::AddressOf(object)
    stloc heldAt

  before_gc:
    call void [mscorlib]System.GC::Collect()
  after_gc:
    ldloc loose
    call void [cilvm]Cilvm.Assert::Moved(object)
    ldloc held
    call void [cilvm]Cilvm.Assert::NotMoved(object)
    ldloc heldAt
    ldloc held
    call void [cilvm]Cilvm.Assert::At(native int, object)

    ldstr "all claims hold"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

// expect: clean
// expect: stdout all claims hold
