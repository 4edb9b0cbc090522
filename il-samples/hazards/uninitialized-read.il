// A flag is read from a block that was never cleared.
//
//   var seen = (bool*)Marshal.AllocHGlobal(8);
//   if (seen[3]) Console.WriteLine("seen before");
//
// The fix: NativeMemory.AllocZeroed, or clear the block first.

.assembly extern mscorlib { }
.assembly UninitializedRead { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method public static void Main()
  {
    .entrypoint
    .locals init (bool* seen)

    ldc.i4.8
    call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    stloc seen

    ldloc seen
    ldc.i4.3
    add
    ldind.u1                            // loading the byte is legal
    brfalse done                        // letting it decide is not
    ldstr "seen before"
    call void [mscorlib]System.Console::WriteLine(string)

  done:
    ret
  }
}

// expect: uninitialized-read in Program::Main
