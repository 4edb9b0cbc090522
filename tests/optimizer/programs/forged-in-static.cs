// A write to a static is seen through an object that is forged there.
using System; using System.Runtime.CompilerServices;
class Counter { public int Value; }
struct Image { public long Header; public nint Table; public int Value; }
static unsafe class P { static Image image;
  static void Main() {
    image.Table = typeof(Counter).TypeHandle.Value; image.Value = 1;
    nint address = (nint)Unsafe.AsPointer(ref image.Table);
    Counter counter = Unsafe.As<nint, Counter>(ref address);
    int before = counter.Value;
    image.Value = 2;
    int after = counter.Value;
    Console.WriteLine(before + " " + after);
  } }
