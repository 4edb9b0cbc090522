// Randomly declared types. Each line has a size, a struct's alignment, and the offsets of the fields.
using System; using System.Collections.Generic; using System.Runtime.CompilerServices; using System.Runtime.InteropServices;
enum E1:byte{} enum E2:short{} enum E8:long{}
struct G<T>{public byte P; public T V;}
[StructLayout(LayoutKind.Auto)] struct A<T>{public byte P; public T V;}
class Raw{public byte B;}
[StructLayout(LayoutKind.Sequential)] struct T0 { public (string,byte) f0; public double f1; public (byte,byte,byte) f2; public string f3; public double f4; }
[StructLayout(LayoutKind.Auto,Size=1)] class T1 { public long f0; public bool f1; public E1 f2; }
[StructLayout(LayoutKind.Auto,Size=13)] class T2 : T1 { public char f0; public E2 f1; }
[StructLayout(LayoutKind.Sequential,Pack=4)] struct T3 { public long f0; public short f1; }
[StructLayout(LayoutKind.Sequential)] class T4 {  }
[StructLayout(LayoutKind.Sequential,Pack=4), InlineArray(3)] struct T5 { public E8 f0; }
[StructLayout(LayoutKind.Sequential)] struct T6 {  }
[StructLayout(LayoutKind.Sequential)] class T7 {  }
[StructLayout(LayoutKind.Auto)] struct T8 { public T6 f0; }
[StructLayout(LayoutKind.Sequential)] struct T9 {  }
[StructLayout(LayoutKind.Auto,Size=18)] class T10 : T7 { public E1 f0; }
[StructLayout(LayoutKind.Explicit)] struct T11 { [FieldOffset(32)] public object f0; }
[StructLayout(LayoutKind.Sequential,Pack=16)] struct T12 { public byte f0; public E1 f1; public long f2; }
[StructLayout(LayoutKind.Auto)] struct T13 {  }
[StructLayout(LayoutKind.Sequential,Size=27)] struct T14 { public E8 f0; }
[StructLayout(LayoutKind.Auto)] class T15 : T2 { public double f0; public T14 f1; public T13 f2; }
[StructLayout(LayoutKind.Sequential)] struct T16 { public long f0; public T3 f1; }
[StructLayout(LayoutKind.Sequential)] struct T17 { public double f0; public nint f1; }
[StructLayout(LayoutKind.Explicit)] struct T18 { [FieldOffset(0)] public int f0; [FieldOffset(15)] public E8 f1; [FieldOffset(17)] public int f2; [FieldOffset(8)] public E8 f3; [FieldOffset(10)] public A<short> f4; }
[StructLayout(LayoutKind.Explicit)] struct T19 { [FieldOffset(10)] public int f0; [FieldOffset(16)] public E2 f1; [FieldOffset(4)] public long f2; [FieldOffset(16)] public short f3; [FieldOffset(5)] public T17 f4; }
[StructLayout(LayoutKind.Sequential)] class T20 { public E2 f0; public (byte,long) f1; public E1 f2; public long f3; public nint f4; }
[StructLayout(LayoutKind.Auto,Size=12)] struct T21 { public double f0; }
[StructLayout(LayoutKind.Auto)] struct T22 { public T5 f0; public short f1; public short f2; }
[StructLayout(LayoutKind.Auto)] class T23 : T15 {  }
[StructLayout(LayoutKind.Auto)] struct T24 { public int f0; public T6 f1; }
[StructLayout(LayoutKind.Explicit)] struct T25 { [FieldOffset(17)] public int f0; [FieldOffset(11)] public float f1; [FieldOffset(14)] public T14 f2; [FieldOffset(4)] public T8 f3; }
[StructLayout(LayoutKind.Auto)] class T26 : T7 { public E2 f0; public bool f1; public E1 f2; public float f3; }
[StructLayout(LayoutKind.Sequential)] class T27 : T7 { public E8 f0; public short f1; }
[StructLayout(LayoutKind.Sequential)] struct T28 { public float f0; public T14 f1; }
[StructLayout(LayoutKind.Sequential,Size=35)] class T29 { public short f0; }
[StructLayout(LayoutKind.Auto,Pack=16)] struct T30 { public (byte,byte,byte) f0; public short f1; public G<long> f2; }
[StructLayout(LayoutKind.Explicit)] struct T31 { [FieldOffset(18)] public int f0; [FieldOffset(4)] public G<long> f1; [FieldOffset(1)] public E8 f2; [FieldOffset(0)] public int f3; [FieldOffset(8)] public decimal f4; }
[StructLayout(LayoutKind.Auto)] struct T32 { public byte f0; public long f1; public E8 f2; public G<string> f3; public T18 f4; }
[StructLayout(LayoutKind.Sequential)] struct T33 { public T5 f0; public byte f1; public KeyValuePair<byte,int> f2; }
[StructLayout(LayoutKind.Auto,Pack=2)] class T34 : T26 { public long f0; public byte f1; }
[StructLayout(LayoutKind.Auto,Size=19)] class T35 : T1 { public bool f0; public T33 f1; public bool f2; public T12 f3; public bool f4; }
[StructLayout(LayoutKind.Sequential,Size=14)] struct T36 { public short f0; }
[StructLayout(LayoutKind.Auto,Size=28)] class T37 : T23 { public E1 f0; public long f1; }
[StructLayout(LayoutKind.Sequential,Pack=16)] class T38 { public E2 f0; public byte f1; public int f2; }
[StructLayout(LayoutKind.Explicit)] struct T39 { [FieldOffset(14)] public bool f0; [FieldOffset(12)] public int f1; [FieldOffset(5)] public T14 f2; [FieldOffset(4)] public short f3; }
[StructLayout(LayoutKind.Auto)] struct T40 { public string f0; public T24 f1; public char f2; public double f3; }
[StructLayout(LayoutKind.Auto)] struct T41 { public Int128 f0; public T21 f1; public string f2; public int? f3; }
[StructLayout(LayoutKind.Auto)] struct T42 { public object f0; public T17 f1; public E1 f2; public Memory<int> f3; public E8 f4; }
[StructLayout(LayoutKind.Sequential)] struct T43 { public E1 f0; public T14 f1; }
[StructLayout(LayoutKind.Sequential)] class T44 : T7 { public object f0; public double f1; public E1 f2; }
[StructLayout(LayoutKind.Auto)] struct T45 { public string f0; }
[StructLayout(LayoutKind.Auto)] struct T46 { public int f0; public T45 f1; public char f2; public byte f3; }
[StructLayout(LayoutKind.Auto)] class T47 : T10 { public T16 f0; public E2 f1; public double f2; }
[StructLayout(LayoutKind.Auto)] class T48 : T15 { public object f0; }
[StructLayout(LayoutKind.Auto,Pack=2)] struct T49 { public bool f0; public GCHandle f1; public char f2; }
[StructLayout(LayoutKind.Sequential)] struct T50 { public T12 f0; public double f1; public KeyValuePair<byte,int> f2; public byte f3; public nint f4; }
[StructLayout(LayoutKind.Auto,Pack=8)] class T51 { public char f0; public object f1; public byte f2; }
[StructLayout(LayoutKind.Auto,Size=15)] struct T52 { public nint f0; }
[StructLayout(LayoutKind.Auto)] class T53 : T26 { public T21 f0; public E8 f1; public byte f2; public float f3; }
[StructLayout(LayoutKind.Auto,Size=17)] class T54 { public string f0; public short f1; }
[StructLayout(LayoutKind.Sequential)] struct T55 { public bool f0; }
[StructLayout(LayoutKind.Auto,Pack=4)] struct T56 { public E8 f0; public E8 f1; }
[StructLayout(LayoutKind.Auto,Size=2)] struct T57 { public Memory<int> f0; public decimal f1; public T49 f2; }
[StructLayout(LayoutKind.Auto)] class T58 { public long f0; public long f1; public float f2; public short f3; public double f4; }
[StructLayout(LayoutKind.Explicit,Pack=1)] class T59 {  }
[StructLayout(LayoutKind.Auto)] class T60 : T54 { public short f0; }
[StructLayout(LayoutKind.Auto)] class T61 : T38 { public short f0; public string f1; }
[StructLayout(LayoutKind.Auto,Pack=1)] struct T62 { public char f0; public long f1; }
[StructLayout(LayoutKind.Explicit)] struct T63 { [FieldOffset(0)] public T50 f0; [FieldOffset(1)] public short f1; [FieldOffset(18)] public int f2; }
[StructLayout(LayoutKind.Sequential)] struct T64 { public char f0; public char f1; public nint f2; }
[StructLayout(LayoutKind.Auto,Pack=4)] class T65 : T60 { public float f0; public char f1; public byte f2; public long f3; }
[StructLayout(LayoutKind.Sequential)] class T66 { public string f0; public T42 f1; public string f2; }
[StructLayout(LayoutKind.Auto)] class T67 : T54 { public long f0; public nint f1; public Memory<int> f2; public E1 f3; }
[StructLayout(LayoutKind.Explicit,Size=34)] struct T68 { [FieldOffset(6)] public TimeSpan f0; }
[StructLayout(LayoutKind.Auto)] class T69 : T58 { public T63 f0; public byte f1; public E8 f2; public byte f3; }
[StructLayout(LayoutKind.Sequential)] struct T70 { public T64 f0; public nint f1; public nint f2; public bool f3; public nint f4; }
[StructLayout(LayoutKind.Explicit)] class T71 { [FieldOffset(17)] public int f0; }
[StructLayout(LayoutKind.Auto,Pack=4)] struct T72 {  }
[StructLayout(LayoutKind.Auto)] struct T73 { public long f0; }
[StructLayout(LayoutKind.Auto,Pack=1,Size=19)] class T74 : T69 { public char f0; public nint f1; public char f2; public int f3; public float f4; }
[StructLayout(LayoutKind.Explicit,Size=34)] struct T75 { [FieldOffset(2)] public char f0; [FieldOffset(10)] public bool f1; [FieldOffset(6)] public int f2; [FieldOffset(14)] public Int128 f3; }
[StructLayout(LayoutKind.Auto)] struct T76 { public double f0; public T31 f1; public short f2; public float f3; public E1 f4; }
[StructLayout(LayoutKind.Auto)] class T77 : T58 { public string f0; public bool f1; public float f2; public double f3; }
[StructLayout(LayoutKind.Auto,Pack=1)] struct T78 { public T56 f0; public bool f1; public T50 f2; }
[StructLayout(LayoutKind.Auto)] struct T79 { public G<long> f0; public double f1; public T78 f2; }
[StructLayout(LayoutKind.Auto,Pack=1,Size=7)] class T80 : T67 { public long f0; public bool f1; public byte f2; public char f3; }
[StructLayout(LayoutKind.Sequential)] struct T81 { public long f0; }
[StructLayout(LayoutKind.Auto,Pack=16)] class T82 : T60 {  }
[StructLayout(LayoutKind.Auto,Pack=16,Size=18)] class T83 : T59 { public T63 f0; }
[StructLayout(LayoutKind.Sequential), InlineArray(3)] struct T84 { public short f0; }
[StructLayout(LayoutKind.Sequential,Size=5)] class T85 { public T62 f0; public short f1; public T45 f2; }
[StructLayout(LayoutKind.Auto)] struct T86 { public int f0; public float f1; public E2 f2; }
[StructLayout(LayoutKind.Auto,Size=27)] struct T87 {  }
[StructLayout(LayoutKind.Auto,Pack=8,Size=9)] struct T88 { public double f0; public T78 f1; public double f2; public float f3; public T42 f4; }
[StructLayout(LayoutKind.Sequential)] struct T89 { public long? f0; public E8 f1; }
[StructLayout(LayoutKind.Auto,Pack=8)] class T90 : T77 { public char f0; public T52 f1; public nint f2; public long f3; }
[StructLayout(LayoutKind.Auto,Pack=4,Size=33)] class T91 : T69 { public E1 f0; }
[StructLayout(LayoutKind.Sequential)] class T92 {  }
[StructLayout(LayoutKind.Auto,Size=29)] class T93 : T80 { public E1 f0; public T70 f1; public T63 f2; public T79 f3; }
[StructLayout(LayoutKind.Auto)] class T94 : T91 {  }
[StructLayout(LayoutKind.Sequential)] struct T95 { public bool f0; }
[StructLayout(LayoutKind.Auto,Pack=1)] struct T96 { public float f0; public T70 f1; public T63 f2; public T76 f3; public byte? f4; }
[StructLayout(LayoutKind.Auto,Pack=1)] class T97 { public double f0; public T57 f1; public E1 f2; public E8 f3; public bool f4; }
[StructLayout(LayoutKind.Auto,Size=34)] struct T98 {  }
[StructLayout(LayoutKind.Explicit)] struct T99 { [FieldOffset(17)] public E8 f0; [FieldOffset(2)] public bool f1; [FieldOffset(8)] public int? f2; [FieldOffset(3)] public E8 f3; }
[StructLayout(LayoutKind.Auto)] class T100 : T83 { public double f0; public short f1; }
[StructLayout(LayoutKind.Sequential,Pack=1)] class T101 {  }
[StructLayout(LayoutKind.Auto,Pack=16)] class T102 : T92 { public double f0; }
[StructLayout(LayoutKind.Auto)] struct T103 { public E1 f0; }
[StructLayout(LayoutKind.Explicit)] struct T104 { [FieldOffset(10)] public int f0; }
[StructLayout(LayoutKind.Explicit,Size=7)] class T105 : T92 { [FieldOffset(3)] public E8 f0; [FieldOffset(9)] public int f1; }
[StructLayout(LayoutKind.Auto,Pack=4)] struct T106 { public E2 f0; public int f1; public float f2; public T75 f3; }
[StructLayout(LayoutKind.Auto,Size=7)] struct T107 {  }
[StructLayout(LayoutKind.Explicit)] struct T108 { [FieldOffset(16)] public long f0; [FieldOffset(10)] public long f1; [FieldOffset(11)] public E1 f2; }
[StructLayout(LayoutKind.Auto,Size=35)] struct T109 { public byte? f0; }
[StructLayout(LayoutKind.Explicit)] class T110 : T92 { [FieldOffset(6)] public int f0; [FieldOffset(10)] public nint f1; [FieldOffset(16)] public T73 f2; }
[StructLayout(LayoutKind.Sequential,Pack=4)] class T111 { public E1 f0; public object f1; }
[StructLayout(LayoutKind.Auto)] class T112 { public double f0; }
[StructLayout(LayoutKind.Auto)] class T113 { public bool f0; }
[StructLayout(LayoutKind.Auto)] struct T114 { public int f0; public int f1; public string f2; public nint f3; public byte f4; }
[StructLayout(LayoutKind.Sequential)] struct T115 { public T84 f0; public byte f1; public T75 f2; public int f3; }
[StructLayout(LayoutKind.Auto,Size=27)] struct T116 {  }
[StructLayout(LayoutKind.Sequential,Pack=8)] struct T117 { public object f0; public T103 f1; public E8 f2; public string f3; }
[StructLayout(LayoutKind.Sequential,Size=11)] struct T118 { public nint f0; public bool f1; }
[StructLayout(LayoutKind.Auto)] struct T119 { public T114 f0; public long f1; public string f2; public string f3; public char f4; }
static unsafe class P { static object sink; [MethodImpl(MethodImplOptions.NoInlining)] static string Off<T>(ref byte a, ref T b)=>((long)Unsafe.ByteOffset(ref a, ref Unsafe.As<T,byte>(ref b))).ToString();
static void M0() { G<T0> g=default; Console.WriteLine("T0 "+Unsafe.SizeOf<T0>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T0,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T0,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T0,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T0,byte>(ref g.V), ref g.V.f3)+" "+Off(ref Unsafe.As<T0,byte>(ref g.V), ref g.V.f4)); }
static void M1() { new T1().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T1(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T1 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)); }
static void M2() { new T2().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T2(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T2 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)); }
static void M3() { G<T3> g=default; Console.WriteLine("T3 "+Unsafe.SizeOf<T3>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T3,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T3,byte>(ref g.V), ref g.V.f1)); }
static void M4() { new T4().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T4(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T4 "+b); }
static void M5() { G<T5> g=default; Console.WriteLine("T5 "+Unsafe.SizeOf<T5>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T5,byte>(ref g.V), ref g.V.f0)); }
static void M6() { G<T6> g=default; Console.WriteLine("T6 "+Unsafe.SizeOf<T6>()+" a"+Off(ref g.P, ref g.V)); }
static void M7() { new T7().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T7(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T7 "+b); }
static void M8() { G<T8> g=default; Console.WriteLine("T8 "+Unsafe.SizeOf<T8>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T8,byte>(ref g.V), ref g.V.f0)); }
static void M9() { G<T9> g=default; Console.WriteLine("T9 "+Unsafe.SizeOf<T9>()+" a"+Off(ref g.P, ref g.V)); }
static void M10() { new T10().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T10(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T10 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)); }
static void M11() { G<T11> g=default; Console.WriteLine("T11 "+Unsafe.SizeOf<T11>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T11,byte>(ref g.V), ref g.V.f0)); }
static void M12() { G<T12> g=default; Console.WriteLine("T12 "+Unsafe.SizeOf<T12>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T12,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T12,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T12,byte>(ref g.V), ref g.V.f2)); }
static void M13() { G<T13> g=default; Console.WriteLine("T13 "+Unsafe.SizeOf<T13>()+" a"+Off(ref g.P, ref g.V)); }
static void M14() { G<T14> g=default; Console.WriteLine("T14 "+Unsafe.SizeOf<T14>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T14,byte>(ref g.V), ref g.V.f0)); }
static void M15() { new T15().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T15(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T15 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)); }
static void M16() { G<T16> g=default; Console.WriteLine("T16 "+Unsafe.SizeOf<T16>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T16,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T16,byte>(ref g.V), ref g.V.f1)); }
static void M17() { G<T17> g=default; Console.WriteLine("T17 "+Unsafe.SizeOf<T17>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T17,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T17,byte>(ref g.V), ref g.V.f1)); }
static void M18() { G<T18> g=default; Console.WriteLine("T18 "+Unsafe.SizeOf<T18>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T18,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T18,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T18,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T18,byte>(ref g.V), ref g.V.f3)+" "+Off(ref Unsafe.As<T18,byte>(ref g.V), ref g.V.f4)); }
static void M19() { G<T19> g=default; Console.WriteLine("T19 "+Unsafe.SizeOf<T19>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T19,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T19,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T19,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T19,byte>(ref g.V), ref g.V.f3)+" "+Off(ref Unsafe.As<T19,byte>(ref g.V), ref g.V.f4)); }
static void M20() { new T20().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T20(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T20 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f4)); }
static void M21() { G<T21> g=default; Console.WriteLine("T21 "+Unsafe.SizeOf<T21>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T21,byte>(ref g.V), ref g.V.f0)); }
static void M22() { G<T22> g=default; Console.WriteLine("T22 "+Unsafe.SizeOf<T22>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T22,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T22,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T22,byte>(ref g.V), ref g.V.f2)); }
static void M23() { new T23().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T23(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T23 "+b); }
static void M24() { G<T24> g=default; Console.WriteLine("T24 "+Unsafe.SizeOf<T24>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T24,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T24,byte>(ref g.V), ref g.V.f1)); }
static void M25() { G<T25> g=default; Console.WriteLine("T25 "+Unsafe.SizeOf<T25>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T25,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T25,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T25,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T25,byte>(ref g.V), ref g.V.f3)); }
static void M26() { new T26().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T26(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T26 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)); }
static void M27() { new T27().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T27(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T27 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)); }
static void M28() { G<T28> g=default; Console.WriteLine("T28 "+Unsafe.SizeOf<T28>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T28,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T28,byte>(ref g.V), ref g.V.f1)); }
static void M29() { new T29().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T29(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T29 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)); }
static void M30() { G<T30> g=default; Console.WriteLine("T30 "+Unsafe.SizeOf<T30>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T30,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T30,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T30,byte>(ref g.V), ref g.V.f2)); }
static void M31() { G<T31> g=default; Console.WriteLine("T31 "+Unsafe.SizeOf<T31>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T31,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T31,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T31,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T31,byte>(ref g.V), ref g.V.f3)+" "+Off(ref Unsafe.As<T31,byte>(ref g.V), ref g.V.f4)); }
static void M32() { G<T32> g=default; Console.WriteLine("T32 "+Unsafe.SizeOf<T32>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T32,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T32,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T32,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T32,byte>(ref g.V), ref g.V.f3)+" "+Off(ref Unsafe.As<T32,byte>(ref g.V), ref g.V.f4)); }
static void M33() { G<T33> g=default; Console.WriteLine("T33 "+Unsafe.SizeOf<T33>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T33,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T33,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T33,byte>(ref g.V), ref g.V.f2)); }
static void M34() { new T34().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T34(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T34 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)); }
static void M35() { new T35().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T35(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T35 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f4)); }
static void M36() { G<T36> g=default; Console.WriteLine("T36 "+Unsafe.SizeOf<T36>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T36,byte>(ref g.V), ref g.V.f0)); }
static void M37() { new T37().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T37(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T37 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)); }
static void M38() { new T38().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T38(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T38 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)); }
static void M39() { G<T39> g=default; Console.WriteLine("T39 "+Unsafe.SizeOf<T39>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T39,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T39,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T39,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T39,byte>(ref g.V), ref g.V.f3)); }
static void M40() { G<T40> g=default; Console.WriteLine("T40 "+Unsafe.SizeOf<T40>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T40,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T40,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T40,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T40,byte>(ref g.V), ref g.V.f3)); }
static void M41() { G<T41> g=default; Console.WriteLine("T41 "+Unsafe.SizeOf<T41>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T41,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T41,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T41,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T41,byte>(ref g.V), ref g.V.f3)); }
static void M42() { G<T42> g=default; Console.WriteLine("T42 "+Unsafe.SizeOf<T42>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T42,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T42,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T42,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T42,byte>(ref g.V), ref g.V.f3)+" "+Off(ref Unsafe.As<T42,byte>(ref g.V), ref g.V.f4)); }
static void M43() { G<T43> g=default; Console.WriteLine("T43 "+Unsafe.SizeOf<T43>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T43,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T43,byte>(ref g.V), ref g.V.f1)); }
static void M44() { new T44().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T44(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T44 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)); }
static void M45() { G<T45> g=default; Console.WriteLine("T45 "+Unsafe.SizeOf<T45>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T45,byte>(ref g.V), ref g.V.f0)); }
static void M46() { G<T46> g=default; Console.WriteLine("T46 "+Unsafe.SizeOf<T46>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T46,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T46,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T46,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T46,byte>(ref g.V), ref g.V.f3)); }
static void M47() { new T47().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T47(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T47 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)); }
static void M48() { new T48().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T48(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T48 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)); }
static void M49() { G<T49> g=default; Console.WriteLine("T49 "+Unsafe.SizeOf<T49>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T49,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T49,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T49,byte>(ref g.V), ref g.V.f2)); }
static void M50() { G<T50> g=default; Console.WriteLine("T50 "+Unsafe.SizeOf<T50>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T50,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T50,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T50,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T50,byte>(ref g.V), ref g.V.f3)+" "+Off(ref Unsafe.As<T50,byte>(ref g.V), ref g.V.f4)); }
static void M51() { new T51().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T51(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T51 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)); }
static void M52() { G<T52> g=default; Console.WriteLine("T52 "+Unsafe.SizeOf<T52>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T52,byte>(ref g.V), ref g.V.f0)); }
static void M53() { new T53().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T53(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T53 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)); }
static void M54() { new T54().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T54(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T54 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)); }
static void M55() { G<T55> g=default; Console.WriteLine("T55 "+Unsafe.SizeOf<T55>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T55,byte>(ref g.V), ref g.V.f0)); }
static void M56() { G<T56> g=default; Console.WriteLine("T56 "+Unsafe.SizeOf<T56>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T56,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T56,byte>(ref g.V), ref g.V.f1)); }
static void M57() { G<T57> g=default; Console.WriteLine("T57 "+Unsafe.SizeOf<T57>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T57,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T57,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T57,byte>(ref g.V), ref g.V.f2)); }
static void M58() { new T58().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T58(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T58 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f4)); }
static void M59() { new T59().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T59(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T59 "+b); }
static void M60() { new T60().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T60(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T60 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)); }
static void M61() { new T61().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T61(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T61 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)); }
static void M62() { G<T62> g=default; Console.WriteLine("T62 "+Unsafe.SizeOf<T62>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T62,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T62,byte>(ref g.V), ref g.V.f1)); }
static void M63() { G<T63> g=default; Console.WriteLine("T63 "+Unsafe.SizeOf<T63>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T63,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T63,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T63,byte>(ref g.V), ref g.V.f2)); }
static void M64() { G<T64> g=default; Console.WriteLine("T64 "+Unsafe.SizeOf<T64>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T64,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T64,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T64,byte>(ref g.V), ref g.V.f2)); }
static void M65() { new T65().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T65(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T65 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)); }
static void M66() { new T66().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T66(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T66 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)); }
static void M67() { new T67().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T67(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T67 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)); }
static void M68() { G<T68> g=default; Console.WriteLine("T68 "+Unsafe.SizeOf<T68>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T68,byte>(ref g.V), ref g.V.f0)); }
static void M69() { new T69().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T69(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T69 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)); }
static void M70() { G<T70> g=default; Console.WriteLine("T70 "+Unsafe.SizeOf<T70>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T70,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T70,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T70,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T70,byte>(ref g.V), ref g.V.f3)+" "+Off(ref Unsafe.As<T70,byte>(ref g.V), ref g.V.f4)); }
static void M71() { new T71().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T71(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T71 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)); }
static void M72() { G<T72> g=default; Console.WriteLine("T72 "+Unsafe.SizeOf<T72>()+" a"+Off(ref g.P, ref g.V)); }
static void M73() { G<T73> g=default; Console.WriteLine("T73 "+Unsafe.SizeOf<T73>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T73,byte>(ref g.V), ref g.V.f0)); }
static void M74() { new T74().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T74(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T74 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f4)); }
static void M75() { G<T75> g=default; Console.WriteLine("T75 "+Unsafe.SizeOf<T75>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T75,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T75,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T75,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T75,byte>(ref g.V), ref g.V.f3)); }
static void M76() { G<T76> g=default; Console.WriteLine("T76 "+Unsafe.SizeOf<T76>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T76,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T76,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T76,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T76,byte>(ref g.V), ref g.V.f3)+" "+Off(ref Unsafe.As<T76,byte>(ref g.V), ref g.V.f4)); }
static void M77() { new T77().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T77(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T77 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)); }
static void M78() { G<T78> g=default; Console.WriteLine("T78 "+Unsafe.SizeOf<T78>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T78,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T78,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T78,byte>(ref g.V), ref g.V.f2)); }
static void M79() { G<T79> g=default; Console.WriteLine("T79 "+Unsafe.SizeOf<T79>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T79,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T79,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T79,byte>(ref g.V), ref g.V.f2)); }
static void M80() { new T80().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T80(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T80 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)); }
static void M81() { G<T81> g=default; Console.WriteLine("T81 "+Unsafe.SizeOf<T81>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T81,byte>(ref g.V), ref g.V.f0)); }
static void M82() { new T82().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T82(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T82 "+b); }
static void M83() { new T83().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T83(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T83 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)); }
static void M84() { G<T84> g=default; Console.WriteLine("T84 "+Unsafe.SizeOf<T84>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T84,byte>(ref g.V), ref g.V.f0)); }
static void M85() { new T85().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T85(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T85 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)); }
static void M86() { G<T86> g=default; Console.WriteLine("T86 "+Unsafe.SizeOf<T86>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T86,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T86,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T86,byte>(ref g.V), ref g.V.f2)); }
static void M87() { G<T87> g=default; Console.WriteLine("T87 "+Unsafe.SizeOf<T87>()+" a"+Off(ref g.P, ref g.V)); }
static void M88() { G<T88> g=default; Console.WriteLine("T88 "+Unsafe.SizeOf<T88>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T88,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T88,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T88,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T88,byte>(ref g.V), ref g.V.f3)+" "+Off(ref Unsafe.As<T88,byte>(ref g.V), ref g.V.f4)); }
static void M89() { G<T89> g=default; Console.WriteLine("T89 "+Unsafe.SizeOf<T89>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T89,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T89,byte>(ref g.V), ref g.V.f1)); }
static void M90() { new T90().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T90(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T90 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)); }
static void M91() { new T91().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T91(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T91 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)); }
static void M92() { new T92().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T92(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T92 "+b); }
static void M93() { new T93().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T93(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T93 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)); }
static void M94() { new T94().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T94(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T94 "+b); }
static void M95() { G<T95> g=default; Console.WriteLine("T95 "+Unsafe.SizeOf<T95>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T95,byte>(ref g.V), ref g.V.f0)); }
static void M96() { G<T96> g=default; Console.WriteLine("T96 "+Unsafe.SizeOf<T96>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T96,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T96,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T96,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T96,byte>(ref g.V), ref g.V.f3)+" "+Off(ref Unsafe.As<T96,byte>(ref g.V), ref g.V.f4)); }
static void M97() { new T97().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T97(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T97 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f3)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f4)); }
static void M98() { G<T98> g=default; Console.WriteLine("T98 "+Unsafe.SizeOf<T98>()+" a"+Off(ref g.P, ref g.V)); }
static void M99() { G<T99> g=default; Console.WriteLine("T99 "+Unsafe.SizeOf<T99>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T99,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T99,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T99,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T99,byte>(ref g.V), ref g.V.f3)); }
static void M100() { new T100().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T100(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T100 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)); }
static void M101() { new T101().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T101(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T101 "+b); }
static void M102() { new T102().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T102(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T102 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)); }
static void M103() { G<T103> g=default; Console.WriteLine("T103 "+Unsafe.SizeOf<T103>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T103,byte>(ref g.V), ref g.V.f0)); }
static void M104() { G<T104> g=default; Console.WriteLine("T104 "+Unsafe.SizeOf<T104>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T104,byte>(ref g.V), ref g.V.f0)); }
static void M105() { new T105().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T105(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T105 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)); }
static void M106() { G<T106> g=default; Console.WriteLine("T106 "+Unsafe.SizeOf<T106>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T106,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T106,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T106,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T106,byte>(ref g.V), ref g.V.f3)); }
static void M107() { G<T107> g=default; Console.WriteLine("T107 "+Unsafe.SizeOf<T107>()+" a"+Off(ref g.P, ref g.V)); }
static void M108() { G<T108> g=default; Console.WriteLine("T108 "+Unsafe.SizeOf<T108>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T108,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T108,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T108,byte>(ref g.V), ref g.V.f2)); }
static void M109() { G<T109> g=default; Console.WriteLine("T109 "+Unsafe.SizeOf<T109>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T109,byte>(ref g.V), ref g.V.f0)); }
static void M110() { new T110().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T110(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T110 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f2)); }
static void M111() { new T111().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T111(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T111 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f1)); }
static void M112() { new T112().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T112(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T112 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)); }
static void M113() { new T113().GetHashCode(); long b=GC.GetAllocatedBytesForCurrentThread(); var o=new T113(); sink=o; b=GC.GetAllocatedBytesForCurrentThread()-b; Console.WriteLine("T113 "+b+" "+Off(ref Unsafe.As<Raw>(o).B, ref o.f0)); }
static void M114() { G<T114> g=default; Console.WriteLine("T114 "+Unsafe.SizeOf<T114>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T114,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T114,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T114,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T114,byte>(ref g.V), ref g.V.f3)+" "+Off(ref Unsafe.As<T114,byte>(ref g.V), ref g.V.f4)); }
static void M115() { G<T115> g=default; Console.WriteLine("T115 "+Unsafe.SizeOf<T115>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T115,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T115,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T115,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T115,byte>(ref g.V), ref g.V.f3)); }
static void M116() { G<T116> g=default; Console.WriteLine("T116 "+Unsafe.SizeOf<T116>()+" a"+Off(ref g.P, ref g.V)); }
static void M117() { G<T117> g=default; Console.WriteLine("T117 "+Unsafe.SizeOf<T117>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T117,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T117,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T117,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T117,byte>(ref g.V), ref g.V.f3)); }
static void M118() { G<T118> g=default; Console.WriteLine("T118 "+Unsafe.SizeOf<T118>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T118,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T118,byte>(ref g.V), ref g.V.f1)); }
static void M119() { G<T119> g=default; Console.WriteLine("T119 "+Unsafe.SizeOf<T119>()+" a"+Off(ref g.P, ref g.V)+" "+Off(ref Unsafe.As<T119,byte>(ref g.V), ref g.V.f0)+" "+Off(ref Unsafe.As<T119,byte>(ref g.V), ref g.V.f1)+" "+Off(ref Unsafe.As<T119,byte>(ref g.V), ref g.V.f2)+" "+Off(ref Unsafe.As<T119,byte>(ref g.V), ref g.V.f3)+" "+Off(ref Unsafe.As<T119,byte>(ref g.V), ref g.V.f4)); }
static void R(delegate*<void> m){ try{m();}catch(Exception e){Console.WriteLine(e.GetType().Name);} }
static void Main(){R(&M0);R(&M1);R(&M2);R(&M3);R(&M4);R(&M5);R(&M6);R(&M7);R(&M8);R(&M9);
R(&M10);R(&M11);R(&M12);R(&M13);R(&M14);R(&M15);R(&M16);R(&M17);R(&M18);R(&M19);
R(&M20);R(&M21);R(&M22);R(&M23);R(&M24);R(&M25);R(&M26);R(&M27);R(&M28);R(&M29);
R(&M30);R(&M31);R(&M32);R(&M33);R(&M34);R(&M35);R(&M36);R(&M37);R(&M38);R(&M39);
R(&M40);R(&M41);R(&M42);R(&M43);R(&M44);R(&M45);R(&M46);R(&M47);R(&M48);R(&M49);
R(&M50);R(&M51);R(&M52);R(&M53);R(&M54);R(&M55);R(&M56);R(&M57);R(&M58);R(&M59);
R(&M60);R(&M61);R(&M62);R(&M63);R(&M64);R(&M65);R(&M66);R(&M67);R(&M68);R(&M69);
R(&M70);R(&M71);R(&M72);R(&M73);R(&M74);R(&M75);R(&M76);R(&M77);R(&M78);R(&M79);
R(&M80);R(&M81);R(&M82);R(&M83);R(&M84);R(&M85);R(&M86);R(&M87);R(&M88);R(&M89);
R(&M90);R(&M91);R(&M92);R(&M93);R(&M94);R(&M95);R(&M96);R(&M97);R(&M98);R(&M99);
R(&M100);R(&M101);R(&M102);R(&M103);R(&M104);R(&M105);R(&M106);R(&M107);R(&M108);R(&M109);
R(&M110);R(&M111);R(&M112);R(&M113);R(&M114);R(&M115);R(&M116);R(&M117);R(&M118);R(&M119);
}}
