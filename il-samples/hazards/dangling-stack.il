// A method returns a pointer to its own stack memory.
//
//   static int* Answer() { int* p = stackalloc int[1]; *p = 42; return p; }
//
// The memory is the method's only until it returns, and the next call may overwrite it.
// The fix: let the caller allocate, and pass the pointer or a span down.

.assembly extern mscorlib { }
.assembly DanglingStack { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    call int32* Program::Answer()
    ldind.i4                            // the bug: Answer's frame is gone
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }

  .method static int32* Answer()
  {
    ldc.i4.4
    localloc
    dup
    ldc.i4 42
    stind.i4
    ret
  }
}

// expect: dangling-stack in Program::Main
