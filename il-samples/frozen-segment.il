// A string that the runtime never allocated.
//
// An object is only bytes in the right shape. This program writes a string's bytes into
// native memory and registers the block as a segment of the frozen heap, where nothing
// moves and nothing is collected.
//
//   block + 0    header: zero
//   block + 8    method table          <- a reference points here
//   block + 16   length: 65,534
//   block + 20   the characters, then a zero one

.assembly extern mscorlib { }
.assembly extern System.Runtime.InteropServices { }
.assembly FrozenSegment { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (native int block, string text, native int segment)

    ldc.i4 131090                       // 20 + 2 * (65,534 + 1)
    conv.u
    ldc.i4.8
    conv.u
    call void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AlignedAlloc(native uint, native uint)
    stloc block

    ldloc block
    ldc.i4 65534
    call string Program::Forge(native int, int32)
    stloc text

    // `eeheap` shows 0x20012 bytes committed, and 0x2000a allocated from block + 8 on.
    // The method is private. cilvm lets IL call it, and on .NET it takes reflection.
    ldloc block
    ldc.i4 131090
    conv.i
    call native int [mscorlib]System.GC::_RegisterFrozenSegment(native int, native int)
    stloc segment

  registered:
    ldstr "block       0x{0:x}"
    ldloc block
    box [mscorlib]System.IntPtr
    call void [mscorlib]System.Console::WriteLine(string, object)

    ldstr "first char  0x{0:x} '{1}'"
    ldloc text
    call instance char& modreq([mscorlib]System.Runtime.InteropServices.InAttribute) [mscorlib]System.String::GetPinnableReference()
    conv.u                              // needs no pin: the string cannot move
    box [mscorlib]System.IntPtr
    ldloc text
    ldc.i4.0
    callvirt instance char [mscorlib]System.String::get_Chars(int32)
    box [mscorlib]System.Char
    call void [mscorlib]System.Console::WriteLine(string, object, object)

    ldstr "segment     0x{0:x}"         // a handle, and not the block's address
    ldloc segment
    box [mscorlib]System.IntPtr
    call void [mscorlib]System.Console::WriteLine(string, object)

    call void [mscorlib]System.GC::Collect()

  after_gc:
    ldstr "after a collection: length {0}, generation {1}"
    ldloc text
    callvirt instance int32 [mscorlib]System.String::get_Length()
    box [mscorlib]System.Int32
    ldloc text
    call int32 [mscorlib]System.GC::GetGeneration(object)
    box [mscorlib]System.Int32
    call void [mscorlib]System.Console::WriteLine(string, object, object)

    // Drop the reference, then the segment, then the memory.
    ldnull
    stloc text
    ldloc segment
    call void [mscorlib]System.GC::_UnregisterFrozenSegment(native int)
  unregistered:
    ldloc block
    call void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AlignedFree(void*)
    ret
  }

  // Lays out a string of `length` letters, "abc...zabc...", and returns a reference to it.
  .method static string Forge(native int block, int32 length)
  {
    .locals init (valuetype [mscorlib]System.RuntimeTypeHandle handle, native int reference, int32 i)

    ldarg block                         // zero it all, for the header and the terminator
    ldc.i4.0
    ldarg length
    ldc.i4.2
    mul
    ldc.i4 22
    add
    initblk

    ldarg block
    ldc.i4.8
    add
    stloc reference

    ldtoken [mscorlib]System.String     // *reference = typeof(string).TypeHandle.Value
    stloc handle
    ldloc reference
    ldloca handle
    call instance native int [mscorlib]System.RuntimeTypeHandle::get_Value()
    stind.i

    ldloc reference
    ldc.i4.8
    add
    ldarg length
    stind.i4

  next:                                 // ((char*)(reference + 12))[i] = 'a' + i % 26
    ldloc reference
    ldc.i4 12
    add
    ldloc i
    ldc.i4.2
    mul
    add
    ldloc i
    ldc.i4 26
    rem
    ldc.i4 97
    add
    stind.i2
    ldloc i
    ldc.i4.1
    add
    dup
    stloc i
    ldarg length
    blt next

    ldloca reference                    // Unsafe.As<nint, string>(ref reference)
    ldind.ref
    ret
  }
}

// expect: clean
// expect: stdout block       0x[..]
// expect: stdout first char  0x[..] 'a'
// expect: stdout segment     0x[..]
// expect: stdout after a collection: length 65534, generation 2147483647
