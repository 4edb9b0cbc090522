// Two heaps on which an array stays put with no pin.
//
// GC.AllocateArray(n, pinned: true) uses the pinned object heap, where nothing ever moves.
// An object of 85,000 bytes or more goes on the large object heap. That is compacted only
// on request, but it can be, so a pointer into a large object still needs a pin.

.assembly extern mscorlib { }
.assembly PinnedHeap { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (uint8[] small, uint8[] large, uint8[] still,
                  native int smallAt, native int largeAt, native int stillAt)

    // Garbage first, on each of the three heaps.
    ldc.i4 72
    newarr [mscorlib]System.Byte
    pop
    ldc.i4 100000
    newarr [mscorlib]System.Byte
    pop
    ldc.i4 72
    ldc.i4.1
    call !!0[] [mscorlib]System.GC::AllocateArray<uint8>(int32, bool)
    pop

    ldc.i4 84975                        // 24 bytes more make the object: 84,999
    newarr [mscorlib]System.Byte
    dup
    stloc small
    call native int Program::AddressOf(object)
    stloc smallAt

    ldc.i4 84976                        // 85,000
    newarr [mscorlib]System.Byte
    dup
    stloc large
    call native int Program::AddressOf(object)
    stloc largeAt

    ldc.i4 16
    ldc.i4.1                            // pinned: true
    call !!0[] [mscorlib]System.GC::AllocateArray<uint8>(int32, bool)
    dup
    stloc still
    call native int Program::AddressOf(object)
    stloc stillAt

  before_gc:
    call void [mscorlib]System.GC::Collect()
  after_gc:
    ldstr "small object heap: {0}"
    ldloc small
    ldloc smallAt
    call void Program::Report(string, object, native int)
    ldstr "large object heap: {0}"
    ldloc large
    ldloc largeAt
    call void Program::Report(string, object, native int)

    ldc.i4.2                            // CompactOnce
    call void [mscorlib]System.Runtime.GCSettings::set_LargeObjectHeapCompactionMode(
      valuetype [mscorlib]System.Runtime.GCLargeObjectHeapCompactionMode)
    call void [mscorlib]System.GC::Collect()
  after_compaction:
    ldstr "large object heap, compacted on request: {0}"
    ldloc large
    ldloc largeAt
    call void Program::Report(string, object, native int)
    ldstr "pinned object heap: {0}"
    ldloc still
    ldloc stillAt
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
// expect: stdout small object heap: moved
// expect: stdout large object heap: stayed
// expect: stdout large object heap, compacted on request: moved
// expect: stdout pinned object heap: stayed
