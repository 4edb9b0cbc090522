// Something of everything that can be inspected.
.assembly extern mscorlib {}
.assembly tour {}

.class sequential sealed Pair extends [mscorlib]System.ValueType {
  .field public uint8 tag
  .field public object item
}

.class Node extends [mscorlib]System.Object {
  .field public class Node next
  .field public int16 number
  .method public instance void .ctor() { ret }
}

.class Mortal extends [mscorlib]System.Object {
  .method public instance void .ctor() { ret }
  .method family virtual instance void Finalize() {
    ldstr "finalized"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}

.class Program extends [mscorlib]System.Object {
  .field static class Node root
  .field static int32 calls

  .method static int32 Main() {
    .entrypoint
    .locals init (class Node loose, int32[] held, int32& pinned pin, valuetype Pair pair, int32 total)
    newobj instance void Mortal::.ctor()
    pop
    newobj instance void Node::.ctor()
    stloc loose
    ldc.i4.3
    newarr int32
    stloc held
    ldloc held
    ldc.i4.1
    ldelema int32
    stloc pin
    ldloc pin
    ldc.i4 42
    stind.i4
    ldloca pair
    ldstr "a\033[2Jb"
    stfld object Pair::item
    newobj instance void Node::.ctor()
    dup
    stsfld class Node Program::root
    ldloc loose
    stfld class Node Node::next
  before_gc:
    call void [mscorlib]System.GC::Collect()
  after_gc:
    ldc.i4.3
    ldc.i4.4
  sum:
    call int32 Program::Factorial(int32)
    add
    stloc total
    .try {
      call void Program::Fail()
      leave done
    } filter {
      pop
    in_filter:
      ldc.i4.1
      endfilter
    } {
      pop
      leave done
    }
  done:
    ldloc total
    call void [mscorlib]System.Console::WriteLine(int32)
    ldc.i4.7
    ret
  }

  .method static int32 Factorial(int32 n) {
    ldsfld int32 Program::calls
    ldc.i4.1
    add
    stsfld int32 Program::calls
    ldarg n
    brtrue recurse
  bottom:
    ldc.i4.1
    ret
  recurse:
    .line 20 'C:\\src\\Maths.cs'
    ldarg n
    ldarg n
    ldc.i4.1
    sub
    call int32 Program::Factorial(int32)
    mul
    ret
  }

  .method static void Fail() {
    .locals init (int32 divisor)
    ldc.i4.1
    ldloc divisor
    div
    pop
    ret
  }

  .method static valuetype Pair Wrap(uint8 tag, string text) {
    .locals init (valuetype Pair pair)
    ldloca pair
    ldarg tag
    stfld uint8 Pair::tag
    ldloca pair
    ldarg text
    stfld object Pair::item
    ldloc pair
    ret
  }

  .method static float64 Scale(valuetype Pair pair, float64 factor) {
    ldarga pair
    ldfld uint8 Pair::tag
    conv.r8
    ldarg factor
    mul
    ret
  }

  .method static int32 Width(int64 number) { ldc.i4.8 ret }
  .method static int32 Width(int32 number) { ldc.i4.4 ret }

  .method static void Echo() {
    call string [mscorlib]System.Console::ReadLine()
    call void [mscorlib]System.Console::WriteLine(string)
  echoed:
    ret
  }

  .method static void Spin() {
    ldstr "spinning"
    call void [mscorlib]System.Console::WriteLine(string)
  again:
    br again
  }

  .method static void Overflow() {
    call void Program::Overflow()
    ret
  }

  // Leaves an array with a huge length, and an object with no method table.
  .method static void Forge() {
    .locals init (object[] huge, class Node broken)
    ldc.i4.1
    newarr object
    stloc huge
    newobj instance void Node::.ctor()
    stloc broken
    ldloca huge
    ldind.i
    ldc.i4.8
    add
    ldc.i4.m1
    stind.i4
    ldloca broken
    ldind.i
    ldc.i8 0x1234
    stind.i8
  forged:
    ret
  }
}

// Its static constructor runs before its entry point does, and its finalizer throws past a `catch`.
.class Early extends [mscorlib]System.Object {
  .method static specialname rtspecialname void .cctor() { ret }
  .method public instance void .ctor() { ret }
  .method family virtual instance void Finalize() {
    call void Program::Fail()
    ret
  }

  .method static void Start() {
    newobj instance void Early::.ctor()
    pop
    .try {
      call void [mscorlib]System.GC::Collect()
      leave done
    } catch [mscorlib]System.Exception {
      pop
      leave done
    }
  done:
    ret
  }
}
