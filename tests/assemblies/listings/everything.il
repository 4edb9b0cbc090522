// Every kind of declaration and operand, under names that are hard to write.
.module extern 'lib c.so'
.assembly extern retargetable 'in' { .publickeytoken = (01 02) .hash = (03) .ver 1:2:3:65535 .locale "de" }
.assembly extern mscorlib { .publickey = (00 01 02 03 04 05 06 07 08 09 0A 0B 0C 0D 0E 0F 29 2A 2F) }
.assembly x86 'every-thing'
{
  .custom instance void [mscorlib]A::.ctor(int32) = { int32(7) }
  .hash algorithm 0x8004
}
.file nometadata 'notes.txt' .hash = (AA BB)
.file other.netmodule
.class extern forwarder Gone.Away { .assembly extern 'in' }
.class extern Inner { .class extern Gone.Away }
.class extern public Elsewhere { .file other.netmodule .class 0x02000002 }
.mresource public 'a b.resources' { .file 'notes.txt' at 16 }
.mresource private inside { .custom instance void [mscorlib]A::.ctor() }
.module 'extern'
.custom instance void [mscorlib]A::.ctor() = (01 00 00 00)
.custom (field int32 [mscorlib]A::b) instance void [mscorlib]A::.ctor()

.field static assembly int64 'at' at 'tls'
.data 'tls' = { int8(1), &(second), int16(-2) }
.data second = bytearray (01 02 03)

.method static vararg void 'vararg'(int32) { ret }
.method public static pinvokeimpl("lib c.so" as "#1" nomangle unicode lasterr cdecl bestfit:off charmaperror:on)
  bool marshal(variant bool) Import(
    [in][out] int32[] marshal(int32[4+1]) 'int32', [opt] string marshal(48) text,
    object marshal(custom("a\"b", "\033")), object marshal(safearray 64, "R\\"),
    object marshal(iunknown(iidparam = 1)), uint8[] marshal([+0])) preservesig {}

.class interface public 'I<>'<+ T, - class U>
{
  .method public abstract virtual newslot instance !T Get<valuetype .ctor byreflike (class 'I<>'<!!V, !U>) V>(!!V) {}
}

.class public explicit unicode sealed serializable flags(0x400000) 'a.b..c\n\u001b[2J\u202e\'' extends [mscorlib]System.ValueType
{
  .pack 2
  .size 24
  .field [0] public marshal(fixed array[2] int8) int8[] 'field'
  .field [8] famorassem initonly notserialized marshal(fixed sysstring[3]) string 'größe'
  .custom instance void [mscorlib]A::.ctor()
  .field static literal uint64 '0' = uint64(0xFFFFFFFFFFFFFFFF)
  .field static literal int8 '' = int8(-128)
  .field static literal char c = char(0xD800)
  .field static literal bool b = bool(2)
  .field static literal float32 quiet = float32(0xFFC00001)
  .field static literal float64 zero = float64(-0.0)
  .field static literal string lone = bytearray (41 00 00 DC)
  .field static literal object nothing = nullref
}

.class Twins<T, T, 'class'> implements class 'I<>'<!0, !1>, [mscorlib]System.IDisposable
{
  .param type [2]
  .custom instance void [mscorlib]A::.ctor()
  .param constraint 'class', [mscorlib]A
  .custom instance void [mscorlib]A::.ctor()
  .interfaceimpl type [mscorlib]System.IDisposable
  .custom instance void [mscorlib]A::.ctor()
  .override [mscorlib]System.IDisposable::Dispose with instance void [mscorlib]A::B()

  .method family virtual final strict instance !0 'ret'<W>(!!W 'same', !2 'same', int32 'add') noinlining synchronized flags(0x400)
  {
    .override method instance !0 class 'I<>'<!0, !1>::Get<[1]>(!!0)
    .param [0]
    .custom instance void [mscorlib]A::.ctor()
    .param [3] = int32(-1)
    .maxstack 3
    .locals (int32& pinned 'pinned', valuetype Twins/'nested'[0...,0...] V_2, object,
             method unmanaged cdecl void* *(method instance explicit void *(object)) pointer,
             int32 modreq([mscorlib]A) modopt(['in']B/C) modified)
    ldarg.3
    ldarg.s 2
    ldarga 'add'
    ldloc.0
    ldloca.s 1
    stloc 3
    ldc.i4.s -128
    ldc.i4 0x80000000
    ldc.i8 0x8000000000000000
    ldc.r4 float32(0x15AE43FD)
    ldc.r4 float32(0x7F800001)
    ldc.r4 1e-45
    ldc.r8 float64(0x7FF0000000000001)
    ldc.r8 -inf
    ldc.r8 1.7976931348623157e308
    ldstr "\"'\\\000\t\r\n\177\u0085\u2028\ufeffé😀 // /*"
    ldstr bytearray (00 D8)
    ldtoken method void *(int32)
    ldtoken method instance !0 class Twins<!1, !!W, int32>::'ret'<[1]>(!!0, !2, int32)
    ldtoken field int64 'at'
    call vararg void 'vararg'(int32, ..., float64, valuetype Twins/'nested')
    calli unmanaged stdcall native uint(typedref)
    unaligned. 2
    no. typecheck, nullcheck
    switch (end, 0)
    switch ()
    br.s -1
    .emitbyte 0xA6
    .emitbyte 0xFE .emitbyte 0x7F
  end:
  }

  .method static void Blocks()
  {
    .zeroinit
    localloc
    .try
    {
      .try { leave.s done } filter { endfilter } { leave.s done }
      catch [mscorlib]System.Exception { .try { leave.s done } fault { endfault } }
    }
    finally { endfinally }
  done:
    ret
  }

  .method static void HandlerFirst()
  {
    br.s start
  test: endfilter
  filtered: leave.s done
  start: leave.s done
  done: ret
  last: endfinally
  end:
    .try start to done filter test handler filtered to start
    .try start to done finally handler last to end
  }

  .method specialname instance void Invoke() runtime managed {}
  .event specialname [mscorlib]System.Action 'event' { .addon instance void Twins::Invoke() .fire instance void Twins::Invoke() }
  .event Untyped { .removeon instance void Twins::Invoke() }
  .property instance !2 Item(int32) = "x" { .get instance void Twins::Invoke() .other instance void Twins::Invoke() }

  .class nested famandassem sequential 'nested' extends [mscorlib]System.ValueType {}
}
