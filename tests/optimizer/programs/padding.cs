// A new struct's padding is zero, and is copied with its fields.
using System; using System.Runtime.CompilerServices; using System.Runtime.InteropServices;
struct Rec { public byte Tag; public int Value; }
static class P {
  [MethodImpl(MethodImplOptions.NoInlining)] static long Id(long x) => x;
  [MethodImpl(MethodImplOptions.NoInlining)] static long Bits(Rec r) => Unsafe.BitCast<Rec, long>(r);
  static void Main() {
    var buffer = BitConverter.GetBytes(-1L);
    var rec = new Rec { Tag = 1, Value = 2 };
    MemoryMarshal.Write(buffer, in rec);
    Console.WriteLine(BitConverter.ToInt64(buffer).ToString("X"));
    Id(-1);
    Console.WriteLine(Bits(new Rec { Tag = 1, Value = 2 }).ToString("X"));
  } }
