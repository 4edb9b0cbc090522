// Three pinned arrays, each above a gap of 1,024 bytes. Collection 2 is a young one, and covers none of them.
.assembly extern mscorlib { }
.assembly Fragmentation { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (uint8[] first, uint8[] second, uint8[] third,
                  uint8[] pinned pin1, uint8[] pinned pin2, uint8[] pinned pin3)

    call uint8[] Program::AfterGarbage()
    dup
    stloc first
    stloc pin1
    call uint8[] Program::AfterGarbage()
    dup
    stloc second
    stloc pin2
    call uint8[] Program::AfterGarbage()
    dup
    stloc third
    stloc pin3

  before_gc:
    call void [mscorlib]System.GC::Collect()
    call uint8[] Program::AfterGarbage()
    pop
    ldc.i4.0
    call void [mscorlib]System.GC::Collect(int32)
  while_pinned:
    ldstr "pinned: 120 live bytes are spread over {0}"
    ldloc first
    ldloc third
    call void Program::PrintSpread(string, object, object)

    ldnull
    stloc pin1
    ldnull
    stloc pin2
    ldnull
    stloc pin3
    call void [mscorlib]System.GC::Collect()
  after_gc:
    ldstr "released: 120 live bytes are spread over {0}"
    ldloc first
    ldloc third
    call void Program::PrintSpread(string, object, object)
    ldloc second
    call void [mscorlib]System.GC::KeepAlive(object)
    ret
  }

  .method static uint8[] AfterGarbage()
  {
    ldc.i4 1000
    newarr [mscorlib]System.Byte
    pop
    ldc.i4 16
    newarr [mscorlib]System.Byte
    ret
  }

  // From the start of one array to the end of the other.
  .method static void PrintSpread(string format, object lowest, object highest)
  {
    ldarg format
    ldarga highest                      // a reference, read as the number that it is
    ldind.i
    ldarga lowest
    ldind.i
    sub
    conv.i4
    ldc.i4 40
    add
    box [mscorlib]System.Int32
    call void [mscorlib]System.Console::WriteLine(string, object)
    ret
  }
}
