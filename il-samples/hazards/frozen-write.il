// A string literal is used as a buffer.
//
//   fixed (char* p = "hello") *p = 'J';
//
// Equal literals are one object, so every "hello" in the program now reads "Jello".
// The fix: write into a copy, such as ToCharArray gives, or use string.Create.

.assembly extern mscorlib { }
.assembly FrozenWrite { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (string pinned text)

    ldstr "hello"
    stloc text
    ldloc text
    conv.u
    call int32 [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::get_OffsetToStringData()
    add
    ldc.i4 74                           // 'J'
    stind.i2                            // the bug: pinning does not make it ours

    ldstr "hello"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

// expect: frozen-write in Program::Main
