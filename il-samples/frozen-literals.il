// String literals live on the frozen heap, where nothing moves and nothing is collected.
//
// Equal literals are one object. A string with the same text that is built at run time
// is an ordinary object.

.assembly extern mscorlib { }
.assembly FrozenLiterals { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (string frozen, string again, string built, native int frozenAt, native int builtAt)

    ldc.i4 72                           // garbage to slide over
    newarr [mscorlib]System.Byte
    pop

    ldstr "hello"
    stloc frozen
    call string Program::Greeting()
    stloc again
    ldstr "hel"
    ldstr "lo"
    call string [mscorlib]System.String::Concat(string, string)
    stloc built

    ldloc frozen
    call native int Program::AddressOf(object)
    stloc frozenAt
    ldloc built
    call native int Program::AddressOf(object)
    stloc builtAt

  before_gc:
    call void [mscorlib]System.GC::Collect()
  after_gc:
    ldstr "the literal {0}"
    ldloc frozen
    ldloc frozenAt
    call void Program::Report(string, object, native int)
    ldstr "the built string {0}"
    ldloc built
    ldloc builtAt
    call void Program::Report(string, object, native int)

    ldstr "equal literals are one object: {0}"
    ldloc frozen
    ldloc again
    ceq
    box [mscorlib]System.Boolean
    call void [mscorlib]System.Console::WriteLine(string, object)

    ldstr "the literal's generation: {0}" // int.MaxValue stands for "none"
    ldloc frozen
    call int32 [mscorlib]System.GC::GetGeneration(object)
    box [mscorlib]System.Int32
    call void [mscorlib]System.Console::WriteLine(string, object)
    ret
  }

  .method static string Greeting()
  {
    ldstr "hello"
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
// expect: stdout the literal stayed
// expect: stdout the built string moved
// expect: stdout equal literals are one object: True
// expect: stdout the literal's generation: 2147483647
