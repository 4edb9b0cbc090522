// Generated from uses.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
  .ver 10:0:0:0
}
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
  .ver 10:0:0:0
}
.assembly extern System.Memory
{
  .publickeytoken = ( CC 7B 13 FF CD 2D DD 51 )
  .ver 10:0:0:0
}
.assembly uses
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78  // ....T..WrapNonEx
      63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01        // ceptionThrows.
  )
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module uses.dll
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 )
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )

.class private sequential ansi sealed beforefieldinit Pair
       extends [System.Runtime]System.ValueType
{
  .field public int64 First
  .field public int64 Second
} // end of class Pair

.class private auto ansi sealed beforefieldinit Foreign
       extends class [System.Runtime]System.Buffers.MemoryManager`1<uint8>
{
  .field private uint8* '<start>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 )

  .method public hidebysig specialname rtspecialname instance void .ctor(uint8* start) cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1    // start
    IL_0002:  stfld      uint8* Foreign::'<start>P'
    IL_0007:  ldarg.0
    IL_0008:  call       instance void class [System.Runtime]System.Buffers.MemoryManager`1<uint8>::.ctor()
    IL_000d:  nop
    IL_000e:  ret
  } // end of method .ctor

  .method public hidebysig virtual instance valuetype [System.Runtime]System.Span`1<uint8> GetSpan() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      uint8* Foreign::'<start>P'
    IL_0006:  ldc.i4.s   16
    IL_0008:  newobj     instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
    IL_000d:  ret
  } // end of method GetSpan

  .method public hidebysig virtual instance valuetype [System.Runtime]System.Buffers.MemoryHandle Pin([opt] int32 index) cil managed
  {
    .param [1] = int32(0)
    .maxstack 3
    .locals init ([0] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      uint8* Foreign::'<start>P'
    IL_0006:  ldarg.1    // index
    IL_0007:  add
    IL_0008:  ldloca.s   V_0
    IL_000a:  initobj    [System.Runtime]System.Runtime.InteropServices.GCHandle
    IL_0010:  ldloc.0
    IL_0011:  ldnull
    IL_0012:  newobj     instance void [System.Runtime]System.Buffers.MemoryHandle::.ctor(void*, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle, class [System.Runtime]System.Buffers.IPinnable)
    IL_0017:  ret
  } // end of method Pin

  .method public hidebysig virtual instance void Unpin() cil managed
  {
    .maxstack 8
    IL_0000:  nop
    IL_0001:  ret
  } // end of method Unpin

  .method family hidebysig virtual instance void Dispose(bool disposing) cil managed
  {
    .maxstack 8
    IL_0000:  nop
    IL_0001:  ret
  } // end of method Dispose
} // end of class Foreign

.class private abstract auto ansi sealed beforefieldinit Uses
       extends [System.Runtime]System.Object
{
  .field public static object Result
  .field public static initonly valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>[] All

  .method private hidebysig specialname rtspecialname static void .cctor() cil managed
  {
    .maxstack 6
    IL_0000:  ldc.i4.s   58
    IL_0002:  newarr     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldstr      "read-byte"
    IL_000e:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0013:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_0'(uint8*)
    IL_0019:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_001e:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0023:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0028:  dup
    IL_0029:  ldc.i4.1
    IL_002a:  ldstr      "read-discarded"
    IL_002f:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0034:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_1'(uint8*)
    IL_003a:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_003f:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0044:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0049:  dup
    IL_004a:  ldc.i4.2
    IL_004b:  ldstr      "read-double"
    IL_0050:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0055:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_2'(uint8*)
    IL_005b:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0060:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0065:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_006a:  dup
    IL_006b:  ldc.i4.3
    IL_006c:  ldstr      "read-field"
    IL_0071:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0076:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_3'(uint8*)
    IL_007c:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0081:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0086:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_008b:  dup
    IL_008c:  ldc.i4.4
    IL_008d:  ldstr      "read-struct"
    IL_0092:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0097:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_4'(uint8*)
    IL_009d:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_00a2:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_00a7:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_00ac:  dup
    IL_00ad:  ldc.i4.5
    IL_00ae:  ldstr      "read-method"
    IL_00b3:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_00b8:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_5'(uint8*)
    IL_00be:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_00c3:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_00c8:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_00cd:  dup
    IL_00ce:  ldc.i4.6
    IL_00cf:  ldstr      "read-to-string"
    IL_00d4:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_00d9:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_6'(uint8*)
    IL_00df:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_00e4:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_00e9:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_00ee:  dup
    IL_00ef:  ldc.i4.7
    IL_00f0:  ldstr      "read-ref"
    IL_00f5:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_00fa:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_7'(uint8*)
    IL_0100:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0105:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_010a:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_010f:  dup
    IL_0110:  ldc.i4.8
    IL_0111:  ldstr      "read-volatile"
    IL_0116:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_011b:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_8'(uint8*)
    IL_0121:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0126:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_012b:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0130:  dup
    IL_0131:  ldc.i4.s   9
    IL_0133:  ldstr      "read-unaligned"
    IL_0138:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_013d:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_9'(uint8*)
    IL_0143:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0148:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_014d:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0152:  dup
    IL_0153:  ldc.i4.s   10
    IL_0155:  ldstr      "read-span"
    IL_015a:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_015f:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_10'(uint8*)
    IL_0165:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_016a:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_016f:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0174:  dup
    IL_0175:  ldc.i4.s   11
    IL_0177:  ldstr      "read-span-loop"
    IL_017c:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0181:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_11'(uint8*)
    IL_0187:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_018c:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0191:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0196:  dup
    IL_0197:  ldc.i4.s   12
    IL_0199:  ldstr      "read-to-array"
    IL_019e:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_01a3:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_12'(uint8*)
    IL_01a9:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_01ae:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_01b3:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_01b8:  dup
    IL_01b9:  ldc.i4.s   13
    IL_01bb:  ldstr      "read-index-of"
    IL_01c0:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_01c5:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_13'(uint8*)
    IL_01cb:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_01d0:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_01d5:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_01da:  dup
    IL_01db:  ldc.i4.s   14
    IL_01dd:  ldstr      "read-equal"
    IL_01e2:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_01e7:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_14'(uint8*)
    IL_01ed:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_01f2:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_01f7:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_01fc:  dup
    IL_01fd:  ldc.i4.s   15
    IL_01ff:  ldstr      "read-cast"
    IL_0204:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0209:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_15'(uint8*)
    IL_020f:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0214:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0219:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_021e:  dup
    IL_021f:  ldc.i4.s   16
    IL_0221:  ldstr      "read-create-span"
    IL_0226:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_022b:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_16'(uint8*)
    IL_0231:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0236:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_023b:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0240:  dup
    IL_0241:  ldc.i4.s   17
    IL_0243:  ldstr      "read-big-endian"
    IL_0248:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_024d:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_17'(uint8*)
    IL_0253:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0258:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_025d:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0262:  dup
    IL_0263:  ldc.i4.s   18
    IL_0265:  ldstr      "read-manager"
    IL_026a:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_026f:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_18'(uint8*)
    IL_0275:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_027a:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_027f:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0284:  dup
    IL_0285:  ldc.i4.s   19
    IL_0287:  ldstr      "read-manager-pin"
    IL_028c:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0291:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_19'(uint8*)
    IL_0297:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_029c:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_02a1:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_02a6:  dup
    IL_02a7:  ldc.i4.s   20
    IL_02a9:  ldstr      "read-string"
    IL_02ae:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_02b3:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_20'(uint8*)
    IL_02b9:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_02be:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_02c3:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_02c8:  dup
    IL_02c9:  ldc.i4.s   21
    IL_02cb:  ldstr      "read-string-counted"
    IL_02d0:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_02d5:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_21'(uint8*)
    IL_02db:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_02e0:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_02e5:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_02ea:  dup
    IL_02eb:  ldc.i4.s   22
    IL_02ed:  ldstr      "read-string-bytes"
    IL_02f2:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_02f7:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_22'(uint8*)
    IL_02fd:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0302:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0307:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_030c:  dup
    IL_030d:  ldc.i4.s   23
    IL_030f:  ldstr      "read-string-terminated"
    IL_0314:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0319:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_23'(uint8*)
    IL_031f:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0324:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0329:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_032e:  dup
    IL_032f:  ldc.i4.s   24
    IL_0331:  ldstr      "read-terminated-span"
    IL_0336:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_033b:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_24'(uint8*)
    IL_0341:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0346:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_034b:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0350:  dup
    IL_0351:  ldc.i4.s   25
    IL_0353:  ldstr      "read-builder"
    IL_0358:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_035d:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_25'(uint8*)
    IL_0363:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0368:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_036d:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0372:  dup
    IL_0373:  ldc.i4.s   26
    IL_0375:  ldstr      "read-decode"
    IL_037a:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_037f:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_26'(uint8*)
    IL_0385:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_038a:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_038f:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0394:  dup
    IL_0395:  ldc.i4.s   27
    IL_0397:  ldstr      "read-char-count"
    IL_039c:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_03a1:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_27'(uint8*)
    IL_03a7:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_03ac:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_03b1:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_03b6:  dup
    IL_03b7:  ldc.i4.s   28
    IL_03b9:  ldstr      "read-byte-count"
    IL_03be:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_03c3:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_28'(uint8*)
    IL_03c9:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_03ce:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_03d3:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_03d8:  dup
    IL_03d9:  ldc.i4.s   29
    IL_03db:  ldstr      "read-hex"
    IL_03e0:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_03e5:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_29'(uint8*)
    IL_03eb:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_03f0:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_03f5:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_03fa:  dup
    IL_03fb:  ldc.i4.s   30
    IL_03fd:  ldstr      "read-memory-copy"
    IL_0402:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0407:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_30'(uint8*)
    IL_040d:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0412:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0417:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_041c:  dup
    IL_041d:  ldc.i4.s   31
    IL_041f:  ldstr      "read-marshal-copy"
    IL_0424:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0429:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_31'(uint8*)
    IL_042f:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0434:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0439:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_043e:  dup
    IL_043f:  ldc.i4.s   32
    IL_0441:  ldstr      "read-marshal-int"
    IL_0446:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_044b:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_32'(uint8*)
    IL_0451:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0456:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_045b:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0460:  dup
    IL_0461:  ldc.i4.s   33
    IL_0463:  ldstr      "read-marshal-unicode"
    IL_0468:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_046d:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_33'(uint8*)
    IL_0473:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0478:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_047d:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0482:  dup
    IL_0483:  ldc.i4.s   34
    IL_0485:  ldstr      "read-marshal-utf8"
    IL_048a:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_048f:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_34'(uint8*)
    IL_0495:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_049a:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_049f:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_04a4:  dup
    IL_04a5:  ldc.i4.s   35
    IL_04a7:  ldstr      "read-marshal-ansi"
    IL_04ac:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_04b1:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_35'(uint8*)
    IL_04b7:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_04bc:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_04c1:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_04c6:  dup
    IL_04c7:  ldc.i4.s   36
    IL_04c9:  ldstr      "read-marshal-structure"
    IL_04ce:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_04d3:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_36'(uint8*)
    IL_04d9:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_04de:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_04e3:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_04e8:  dup
    IL_04e9:  ldc.i4.s   37
    IL_04eb:  ldstr      "write-byte"
    IL_04f0:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_04f5:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_37'(uint8*)
    IL_04fb:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0500:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0505:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_050a:  dup
    IL_050b:  ldc.i4.s   38
    IL_050d:  ldstr      "write-increment"
    IL_0512:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0517:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_38'(uint8*)
    IL_051d:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0522:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0527:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_052c:  dup
    IL_052d:  ldc.i4.s   39
    IL_052f:  ldstr      "write-struct"
    IL_0534:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0539:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_39'(uint8*)
    IL_053f:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0544:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0549:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_054e:  dup
    IL_054f:  ldc.i4.s   40
    IL_0551:  ldstr      "write-default"
    IL_0556:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_055b:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_40'(uint8*)
    IL_0561:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0566:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_056b:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0570:  dup
    IL_0571:  ldc.i4.s   41
    IL_0573:  ldstr      "write-out"
    IL_0578:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_057d:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_41'(uint8*)
    IL_0583:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0588:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_058d:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0592:  dup
    IL_0593:  ldc.i4.s   42
    IL_0595:  ldstr      "write-interlocked"
    IL_059a:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_059f:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_42'(uint8*)
    IL_05a5:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_05aa:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_05af:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_05b4:  dup
    IL_05b5:  ldc.i4.s   43
    IL_05b7:  ldstr      "write-unsafe"
    IL_05bc:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_05c1:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_43'(uint8*)
    IL_05c7:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_05cc:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_05d1:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_05d6:  dup
    IL_05d7:  ldc.i4.s   44
    IL_05d9:  ldstr      "write-init-block"
    IL_05de:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_05e3:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_44'(uint8*)
    IL_05e9:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_05ee:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_05f3:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_05f8:  dup
    IL_05f9:  ldc.i4.s   45
    IL_05fb:  ldstr      "write-copy-block"
    IL_0600:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0605:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_45'(uint8*)
    IL_060b:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0610:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0615:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_061a:  dup
    IL_061b:  ldc.i4.s   46
    IL_061d:  ldstr      "write-clear"
    IL_0622:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0627:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_46'(uint8*)
    IL_062d:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0632:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0637:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_063c:  dup
    IL_063d:  ldc.i4.s   47
    IL_063f:  ldstr      "write-fill"
    IL_0644:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0649:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_47'(uint8*)
    IL_064f:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0654:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0659:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_065e:  dup
    IL_065f:  ldc.i4.s   48
    IL_0661:  ldstr      "write-reverse"
    IL_0666:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_066b:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_48'(uint8*)
    IL_0671:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0676:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_067b:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0680:  dup
    IL_0681:  ldc.i4.s   49
    IL_0683:  ldstr      "write-sort"
    IL_0688:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_068d:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_49'(uint8*)
    IL_0693:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0698:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_069d:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_06a2:  dup
    IL_06a3:  ldc.i4.s   50
    IL_06a5:  ldstr      "write-copy-to"
    IL_06aa:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_06af:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_50'(uint8*)
    IL_06b5:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_06ba:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_06bf:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_06c4:  dup
    IL_06c5:  ldc.i4.s   51
    IL_06c7:  ldstr      "write-format"
    IL_06cc:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_06d1:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_51'(uint8*)
    IL_06d7:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_06dc:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_06e1:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_06e6:  dup
    IL_06e7:  ldc.i4.s   52
    IL_06e9:  ldstr      "write-random"
    IL_06ee:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_06f3:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_52'(uint8*)
    IL_06f9:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_06fe:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0703:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0708:  dup
    IL_0709:  ldc.i4.s   53
    IL_070b:  ldstr      "write-encode"
    IL_0710:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0715:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_53'(uint8*)
    IL_071b:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0720:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0725:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_072a:  dup
    IL_072b:  ldc.i4.s   54
    IL_072d:  ldstr      "write-decode"
    IL_0732:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0737:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_54'(uint8*)
    IL_073d:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0742:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0747:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_074c:  dup
    IL_074d:  ldc.i4.s   55
    IL_074f:  ldstr      "write-marshal-copy"
    IL_0754:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_0759:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_55'(uint8*)
    IL_075f:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0764:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_0769:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_076e:  dup
    IL_076f:  ldc.i4.s   56
    IL_0771:  ldstr      "write-marshal-long"
    IL_0776:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_077b:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_56'(uint8*)
    IL_0781:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_0786:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_078b:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0790:  dup
    IL_0791:  ldc.i4.s   57
    IL_0793:  ldstr      "write-marshal-structure"
    IL_0798:  ldsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
    IL_079d:  ldftn      instance void Uses/'<>c'::'<.cctor>b__3_57'(uint8*)
    IL_07a3:  newobj     instance void Uses/Use::.ctor(object, native int)
    IL_07a8:  newobj     instance void valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::.ctor(!0, !1)
    IL_07ad:  stelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_07b2:  stsfld     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>[] Uses::All
    IL_07b7:  ret
  } // end of method .cctor

  .class nested public auto ansi sealed Use
         extends [System.Runtime]System.MulticastDelegate
  {
    .method public hidebysig specialname rtspecialname instance void .ctor(object 'object', native int 'method') runtime managed
    {
    } // end of method .ctor

    .method public hidebysig newslot virtual instance void Invoke(uint8* p) runtime managed
    {
    } // end of method Invoke

    .method public hidebysig newslot virtual instance class [System.Runtime]System.IAsyncResult BeginInvoke(uint8* p, class [System.Runtime]System.AsyncCallback callback, object 'object') runtime managed
    {
    } // end of method BeginInvoke

    .method public hidebysig newslot virtual instance void EndInvoke(class [System.Runtime]System.IAsyncResult result) runtime managed
    {
    } // end of method EndInvoke
  } // end of class Use

  .class nested private auto ansi serializable sealed beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

    .field public static initonly class Uses/'<>c' '<>9'

    .method private hidebysig specialname rtspecialname static void .cctor() cil managed
    {
      .maxstack 8
      IL_0000:  newobj     instance void Uses/'<>c'::.ctor()
      IL_0005:  stsfld     class Uses/'<>c' Uses/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method .cctor

    .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method .ctor

    .method assembly hidebysig instance void '<.cctor>b__3_0'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.s   15
      IL_0003:  add
      IL_0004:  ldind.u1
      IL_0005:  box        [System.Runtime]System.Byte
      IL_000a:  stsfld     object Uses::Result
      IL_000f:  ret
    } // end of method '<.cctor>b__3_0'

    .method assembly hidebysig instance void '<.cctor>b__3_1'(uint8* p) cil managed
    {
      .maxstack 2
      .locals init ([0] int64 V_0)
      IL_0000:  nop
      IL_0001:  ldarg.1    // p
      IL_0002:  ldc.i4.8
      IL_0003:  add
      IL_0004:  ldind.i8
      IL_0005:  stloc.0
      IL_0006:  ret
    } // end of method '<.cctor>b__3_1'

    .method assembly hidebysig instance void '<.cctor>b__3_2'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.8
      IL_0002:  add
      IL_0003:  ldind.r8
      IL_0004:  box        [System.Runtime]System.Double
      IL_0009:  stsfld     object Uses::Result
      IL_000e:  ret
    } // end of method '<.cctor>b__3_2'

    .method assembly hidebysig instance void '<.cctor>b__3_3'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldfld      int64 Pair::Second
      IL_0006:  box        [System.Runtime]System.Int64
      IL_000b:  stsfld     object Uses::Result
      IL_0010:  ret
    } // end of method '<.cctor>b__3_3'

    .method assembly hidebysig instance void '<.cctor>b__3_4'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldobj      Pair
      IL_0006:  box        Pair
      IL_000b:  stsfld     object Uses::Result
      IL_0010:  ret
    } // end of method '<.cctor>b__3_4'

    .method assembly hidebysig instance void '<.cctor>b__3_5'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.8
      IL_0002:  add
      IL_0003:  ldc.i4.0
      IL_0004:  conv.i8
      IL_0005:  call       instance int32 [System.Runtime]System.Int64::CompareTo(int64)
      IL_000a:  box        [System.Runtime]System.Int32
      IL_000f:  stsfld     object Uses::Result
      IL_0014:  ret
    } // end of method '<.cctor>b__3_5'

    .method assembly hidebysig instance void '<.cctor>b__3_6'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.8
      IL_0002:  add
      IL_0003:  call       instance string [System.Runtime]System.Int64::ToString()
      IL_0008:  stsfld     object Uses::Result
      IL_000d:  ret
    } // end of method '<.cctor>b__3_6'

    .method assembly hidebysig instance void '<.cctor>b__3_7'(uint8* p) cil managed
    {
      .maxstack 2
      .locals init ([0] int64& V_0)
      IL_0000:  nop
      IL_0001:  ldarg.1    // p
      IL_0002:  ldc.i4.8
      IL_0003:  add
      IL_0004:  stloc.0
      IL_0005:  ldloc.0
      IL_0006:  ldind.i8
      IL_0007:  box        [System.Runtime]System.Int64
      IL_000c:  stsfld     object Uses::Result
      IL_0011:  ret
    } // end of method '<.cctor>b__3_7'

    .method assembly hidebysig instance void '<.cctor>b__3_8'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.3
      IL_0002:  conv.i
      IL_0003:  ldc.i4.4
      IL_0004:  mul
      IL_0005:  add
      IL_0006:  call       int32 [System.Threading]System.Threading.Volatile::Read(int32&)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  stsfld     object Uses::Result
      IL_0015:  ret
    } // end of method '<.cctor>b__3_8'

    .method assembly hidebysig instance void '<.cctor>b__3_9'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::ReadUnaligned<valuetype [System.Runtime]System.Guid>(void*)
      IL_0006:  box        [System.Runtime]System.Guid
      IL_000b:  stsfld     object Uses::Result
      IL_0010:  ret
    } // end of method '<.cctor>b__3_9'

    .method assembly hidebysig instance void '<.cctor>b__3_10'(uint8* p) cil managed
    {
      .maxstack 2
      .locals init ([0] valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> V_0)
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.s   16
      IL_0003:  newobj     instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
      IL_0008:  stloc.0
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldc.i4.s   15
      IL_000d:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::get_Item(int32)
      IL_0012:  ldind.u1
      IL_0013:  box        [System.Runtime]System.Byte
      IL_0018:  stsfld     object Uses::Result
      IL_001d:  ret
    } // end of method '<.cctor>b__3_10'

    .method assembly hidebysig instance void '<.cctor>b__3_11'(uint8* p) cil managed
    {
      .maxstack 3
      .locals init ([0] int32 V_0,
                    [1] valuetype [System.Runtime]System.Span`1<int32> V_1,
                    [2] int32 V_2,
                    [3] int32 V_3)
      IL_0000:  nop
      IL_0001:  ldc.i4.0
      IL_0002:  stloc.0
      IL_0003:  nop
      IL_0004:  ldloca.s   V_1
      IL_0006:  ldarg.1    // p
      IL_0007:  ldc.i4.4
      IL_0008:  call       instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
      IL_000d:  ldc.i4.0
      IL_000e:  stloc.2
      IL_000f:  br.s       IL_0023
      IL_0011:  ldloca.s   V_1
      IL_0013:  ldloc.2
      IL_0014:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
      IL_0019:  ldind.i4
      IL_001a:  stloc.3
      IL_001b:  ldloc.0
      IL_001c:  ldloc.3
      IL_001d:  add
      IL_001e:  stloc.0
      IL_001f:  ldloc.2
      IL_0020:  ldc.i4.1
      IL_0021:  add
      IL_0022:  stloc.2
      IL_0023:  ldloc.2
      IL_0024:  ldloca.s   V_1
      IL_0026:  call       instance int32 valuetype [System.Runtime]System.Span`1<int32>::get_Length()
      IL_002b:  blt.s      IL_0011
      IL_002d:  ldloc.0
      IL_002e:  box        [System.Runtime]System.Int32
      IL_0033:  stsfld     object Uses::Result
      IL_0038:  ret
    } // end of method '<.cctor>b__3_11'

    .method assembly hidebysig instance void '<.cctor>b__3_12'(uint8* p) cil managed
    {
      .maxstack 2
      .locals init ([0] valuetype [System.Runtime]System.Span`1<uint8> V_0)
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.s   16
      IL_0003:  newobj     instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
      IL_0008:  stloc.0
      IL_0009:  ldloca.s   V_0
      IL_000b:  call       instance !0[] valuetype [System.Runtime]System.Span`1<uint8>::ToArray()
      IL_0010:  stsfld     object Uses::Result
      IL_0015:  ret
    } // end of method '<.cctor>b__3_12'

    .method assembly hidebysig instance void '<.cctor>b__3_13'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.s   16
      IL_0003:  newobj     instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
      IL_0008:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
      IL_000d:  ldc.i4.s   63
      IL_000f:  call       int32 [System.Memory]System.MemoryExtensions::IndexOf<uint8>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, !!0)
      IL_0014:  box        [System.Runtime]System.Int32
      IL_0019:  stsfld     object Uses::Result
      IL_001e:  ret
    } // end of method '<.cctor>b__3_13'

    .method assembly hidebysig instance void '<.cctor>b__3_14'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.s   16
      IL_0003:  newobj     instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
      IL_0008:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
      IL_000d:  ldc.i4.s   16
      IL_000f:  newarr     [System.Runtime]System.Byte
      IL_0014:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
      IL_0019:  call       bool [System.Memory]System.MemoryExtensions::SequenceEqual<uint8>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
      IL_001e:  box        [System.Runtime]System.Boolean
      IL_0023:  stsfld     object Uses::Result
      IL_0028:  ret
    } // end of method '<.cctor>b__3_14'

    .method assembly hidebysig instance void '<.cctor>b__3_15'(uint8* p) cil managed
    {
      .maxstack 2
      .locals init ([0] valuetype [System.Runtime]System.Span`1<int32> V_0)
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.s   16
      IL_0003:  newobj     instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
      IL_0008:  call       valuetype [System.Runtime]System.Span`1<!!1> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Cast<uint8, int32>(valuetype [System.Runtime]System.Span`1<!!0>)
      IL_000d:  stloc.0
      IL_000e:  ldloca.s   V_0
      IL_0010:  ldc.i4.3
      IL_0011:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
      IL_0016:  ldind.i4
      IL_0017:  box        [System.Runtime]System.Int32
      IL_001c:  stsfld     object Uses::Result
      IL_0021:  ret
    } // end of method '<.cctor>b__3_15'

    .method assembly hidebysig instance void '<.cctor>b__3_16'(uint8* p) cil managed
    {
      .maxstack 2
      .locals init ([0] valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> V_0)
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.s   16
      IL_0003:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateReadOnlySpan<uint8>(!!0&, int32)
      IL_0008:  stloc.0
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldc.i4.s   15
      IL_000d:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::get_Item(int32)
      IL_0012:  ldind.u1
      IL_0013:  box        [System.Runtime]System.Byte
      IL_0018:  stsfld     object Uses::Result
      IL_001d:  ret
    } // end of method '<.cctor>b__3_16'

    .method assembly hidebysig instance void '<.cctor>b__3_17'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.8
      IL_0002:  add
      IL_0003:  ldc.i4.8
      IL_0004:  newobj     instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
      IL_0009:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<uint8>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
      IL_000e:  call       int64 [System.Memory]System.Buffers.Binary.BinaryPrimitives::ReadInt64BigEndian(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_0013:  box        [System.Runtime]System.Int64
      IL_0018:  stsfld     object Uses::Result
      IL_001d:  ret
    } // end of method '<.cctor>b__3_17'

    .method assembly hidebysig instance void '<.cctor>b__3_18'(uint8* p) cil managed
    {
      .maxstack 2
      .locals init ([0] valuetype [System.Runtime]System.Memory`1<uint8> V_0,
                    [1] valuetype [System.Runtime]System.Span`1<uint8> V_1)
      IL_0000:  ldarg.1    // p
      IL_0001:  newobj     instance void Foreign::.ctor(uint8*)
      IL_0006:  callvirt   instance valuetype [System.Runtime]System.Memory`1<!0> class [System.Runtime]System.Buffers.MemoryManager`1<uint8>::get_Memory()
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  call       instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Memory`1<uint8>::get_Span()
      IL_0013:  stloc.1
      IL_0014:  ldloca.s   V_1
      IL_0016:  ldc.i4.s   15
      IL_0018:  call       instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
      IL_001d:  ldind.u1
      IL_001e:  box        [System.Runtime]System.Byte
      IL_0023:  stsfld     object Uses::Result
      IL_0028:  ret
    } // end of method '<.cctor>b__3_18'

    .method assembly hidebysig instance void '<.cctor>b__3_19'(uint8* p) cil managed
    {
      .maxstack 2
      .locals init ([0] valuetype [System.Runtime]System.Buffers.MemoryHandle V_0,
                    [1] valuetype [System.Runtime]System.Memory`1<uint8> V_1)
      IL_0000:  nop
      IL_0001:  ldarg.1    // p
      IL_0002:  newobj     instance void Foreign::.ctor(uint8*)
      IL_0007:  callvirt   instance valuetype [System.Runtime]System.Memory`1<!0> class [System.Runtime]System.Buffers.MemoryManager`1<uint8>::get_Memory()
      IL_000c:  stloc.1
      IL_000d:  ldloca.s   V_1
      IL_000f:  ldc.i4.8
      IL_0010:  call       instance valuetype [System.Runtime]System.Memory`1<!0> valuetype [System.Runtime]System.Memory`1<uint8>::Slice(int32)
      IL_0015:  stloc.1
      IL_0016:  ldloca.s   V_1
      IL_0018:  call       instance valuetype [System.Runtime]System.Buffers.MemoryHandle valuetype [System.Runtime]System.Memory`1<uint8>::Pin()
      IL_001d:  stloc.0
      .try
      {
        IL_001e:  ldloca.s   V_0
        IL_0020:  call       instance void* [System.Runtime]System.Buffers.MemoryHandle::get_Pointer()
        IL_0025:  ldind.i8
        IL_0026:  box        [System.Runtime]System.Int64
        IL_002b:  stsfld     object Uses::Result
        IL_0030:  leave.s    IL_0041
      }
      finally
      {
        IL_0032:  ldloca.s   V_0
        IL_0034:  constrained. [System.Runtime]System.Buffers.MemoryHandle
        IL_003a:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_003f:  nop
        IL_0040:  endfinally
      }
      IL_0041:  ret
    } // end of method '<.cctor>b__3_19'

    .method assembly hidebysig instance void '<.cctor>b__3_20'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  newobj     instance void [System.Runtime]System.String::.ctor(char*)
      IL_0006:  stsfld     object Uses::Result
      IL_000b:  ret
    } // end of method '<.cctor>b__3_20'

    .method assembly hidebysig instance void '<.cctor>b__3_21'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.2
      IL_0002:  ldc.i4.6
      IL_0003:  newobj     instance void [System.Runtime]System.String::.ctor(char*, int32, int32)
      IL_0008:  stsfld     object Uses::Result
      IL_000d:  ret
    } // end of method '<.cctor>b__3_21'

    .method assembly hidebysig instance void '<.cctor>b__3_22'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.0
      IL_0002:  ldc.i4.s   16
      IL_0004:  newobj     instance void [System.Runtime]System.String::.ctor(int8*, int32, int32)
      IL_0009:  stsfld     object Uses::Result
      IL_000e:  ret
    } // end of method '<.cctor>b__3_22'

    .method assembly hidebysig instance void '<.cctor>b__3_23'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  newobj     instance void [System.Runtime]System.String::.ctor(int8*)
      IL_0006:  stsfld     object Uses::Result
      IL_000b:  ret
    } // end of method '<.cctor>b__3_23'

    .method assembly hidebysig instance void '<.cctor>b__3_24'(uint8* p) cil managed
    {
      .maxstack 1
      .locals init ([0] valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> V_0)
      IL_0000:  ldarg.1    // p
      IL_0001:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateReadOnlySpanFromNullTerminated(uint8*)
      IL_0006:  stloc.0
      IL_0007:  ldloca.s   V_0
      IL_0009:  call       instance int32 valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::get_Length()
      IL_000e:  box        [System.Runtime]System.Int32
      IL_0013:  stsfld     object Uses::Result
      IL_0018:  ret
    } // end of method '<.cctor>b__3_24'

    .method assembly hidebysig instance void '<.cctor>b__3_25'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
      IL_0005:  ldarg.1    // p
      IL_0006:  ldc.i4.8
      IL_0007:  call       instance class [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char*, int32)
      IL_000c:  stsfld     object Uses::Result
      IL_0011:  ret
    } // end of method '<.cctor>b__3_25'

    .method assembly hidebysig instance void '<.cctor>b__3_26'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  call       class [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
      IL_0005:  ldarg.1    // p
      IL_0006:  ldc.i4.s   16
      IL_0008:  callvirt   instance string [System.Runtime]System.Text.Encoding::GetString(uint8*, int32)
      IL_000d:  stsfld     object Uses::Result
      IL_0012:  ret
    } // end of method '<.cctor>b__3_26'

    .method assembly hidebysig instance void '<.cctor>b__3_27'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  call       class [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
      IL_0005:  ldarg.1    // p
      IL_0006:  ldc.i4.s   16
      IL_0008:  callvirt   instance int32 [System.Runtime]System.Text.Encoding::GetCharCount(uint8*, int32)
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  stsfld     object Uses::Result
      IL_0017:  ret
    } // end of method '<.cctor>b__3_27'

    .method assembly hidebysig instance void '<.cctor>b__3_28'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  call       class [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
      IL_0005:  ldarg.1    // p
      IL_0006:  ldc.i4.8
      IL_0007:  callvirt   instance int32 [System.Runtime]System.Text.Encoding::GetByteCount(char*, int32)
      IL_000c:  box        [System.Runtime]System.Int32
      IL_0011:  stsfld     object Uses::Result
      IL_0016:  ret
    } // end of method '<.cctor>b__3_28'

    .method assembly hidebysig instance void '<.cctor>b__3_29'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.s   16
      IL_0003:  newobj     instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
      IL_0008:  call       string [System.Runtime]System.Convert::ToHexString(valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_000d:  stsfld     object Uses::Result
      IL_0012:  ret
    } // end of method '<.cctor>b__3_29'

    .method assembly hidebysig instance void '<.cctor>b__3_30'(uint8* p) cil managed
    {
      .maxstack 4
      .locals init ([0] valuetype Pair V_0)
      IL_0000:  nop
      IL_0001:  ldarg.1    // p
      IL_0002:  ldloca.s   V_0
      IL_0004:  conv.u
      IL_0005:  ldc.i4.s   16
      IL_0007:  conv.i8
      IL_0008:  ldc.i4.s   16
      IL_000a:  conv.i8
      IL_000b:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*, void*, int64, int64)
      IL_0010:  nop
      IL_0011:  ret
    } // end of method '<.cctor>b__3_30'

    .method assembly hidebysig instance void '<.cctor>b__3_31'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.4
      IL_0002:  newarr     [System.Runtime]System.Int32
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.4
      IL_0009:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::Copy(native int, int32[], int32, int32)
      IL_000e:  nop
      IL_000f:  ret
    } // end of method '<.cctor>b__3_31'

    .method assembly hidebysig instance void '<.cctor>b__3_32'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.s   12
      IL_0003:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::ReadInt32(native int, int32)
      IL_0008:  box        [System.Runtime]System.Int32
      IL_000d:  stsfld     object Uses::Result
      IL_0012:  ret
    } // end of method '<.cctor>b__3_32'

    .method assembly hidebysig instance void '<.cctor>b__3_33'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  call       string [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStringUni(native int)
      IL_0006:  stsfld     object Uses::Result
      IL_000b:  ret
    } // end of method '<.cctor>b__3_33'

    .method assembly hidebysig instance void '<.cctor>b__3_34'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  call       string [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStringUTF8(native int)
      IL_0006:  stsfld     object Uses::Result
      IL_000b:  ret
    } // end of method '<.cctor>b__3_34'

    .method assembly hidebysig instance void '<.cctor>b__3_35'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.s   16
      IL_0003:  call       string [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStringAnsi(native int, int32)
      IL_0008:  stsfld     object Uses::Result
      IL_000d:  ret
    } // end of method '<.cctor>b__3_35'

    .method assembly hidebysig instance void '<.cctor>b__3_36'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  call       !!0 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure<valuetype Pair>(native int)
      IL_0006:  box        Pair
      IL_000b:  stsfld     object Uses::Result
      IL_0010:  ret
    } // end of method '<.cctor>b__3_36'

    .method assembly hidebysig instance void '<.cctor>b__3_37'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.s   15
      IL_0003:  add
      IL_0004:  ldc.i4.0
      IL_0005:  stind.i1
      IL_0006:  ret
    } // end of method '<.cctor>b__3_37'

    .method assembly hidebysig instance void '<.cctor>b__3_38'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.3
      IL_0002:  conv.i
      IL_0003:  ldc.i4.4
      IL_0004:  mul
      IL_0005:  add
      IL_0006:  dup
      IL_0007:  ldind.i4
      IL_0008:  ldc.i4.1
      IL_0009:  add
      IL_000a:  stind.i4
      IL_000b:  ret
    } // end of method '<.cctor>b__3_38'

    .method assembly hidebysig instance void '<.cctor>b__3_39'(uint8* p) cil managed
    {
      .maxstack 3
      .locals init ([0] valuetype Pair V_0)
      IL_0000:  ldarg.1    // p
      IL_0001:  ldloca.s   V_0
      IL_0003:  initobj    Pair
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldc.i4.1
      IL_000c:  conv.i8
      IL_000d:  stfld      int64 Pair::First
      IL_0012:  ldloc.0
      IL_0013:  stobj      Pair
      IL_0018:  ret
    } // end of method '<.cctor>b__3_39'

    .method assembly hidebysig instance void '<.cctor>b__3_40'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  initobj    Pair
      IL_0007:  ret
    } // end of method '<.cctor>b__3_40'

    .method assembly hidebysig instance void '<.cctor>b__3_41'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldstr      "7"
      IL_0005:  ldarg.1    // p
      IL_0006:  ldc.i4.3
      IL_0007:  conv.i
      IL_0008:  ldc.i4.4
      IL_0009:  mul
      IL_000a:  add
      IL_000b:  call       bool [System.Runtime]System.Int32::TryParse(string, int32&)
      IL_0010:  pop
      IL_0011:  ret
    } // end of method '<.cctor>b__3_41'

    .method assembly hidebysig instance void '<.cctor>b__3_42'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.3
      IL_0002:  conv.i
      IL_0003:  ldc.i4.4
      IL_0004:  mul
      IL_0005:  add
      IL_0006:  call       int32 [System.Threading]System.Threading.Interlocked::Increment(int32&)
      IL_000b:  pop
      IL_000c:  ret
    } // end of method '<.cctor>b__3_42'

    .method assembly hidebysig instance void '<.cctor>b__3_43'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.8
      IL_0002:  add
      IL_0003:  ldc.i4.1
      IL_0004:  conv.i8
      IL_0005:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::Write<int64>(void*, !!0)
      IL_000a:  nop
      IL_000b:  ret
    } // end of method '<.cctor>b__3_43'

    .method assembly hidebysig instance void '<.cctor>b__3_44'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.1
      IL_0002:  ldc.i4.s   16
      IL_0004:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::InitBlock(void*, uint8, uint32)
      IL_0009:  nop
      IL_000a:  ret
    } // end of method '<.cctor>b__3_44'

    .method assembly hidebysig instance void '<.cctor>b__3_45'(uint8* p) cil managed
    {
      .maxstack 3
      .locals init ([0] valuetype Pair V_0)
      IL_0000:  nop
      IL_0001:  ldloca.s   V_0
      IL_0003:  initobj    Pair
      IL_0009:  ldarg.1    // p
      IL_000a:  ldloca.s   V_0
      IL_000c:  conv.u
      IL_000d:  ldc.i4.s   16
      IL_000f:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::CopyBlock(void*, void*, uint32)
      IL_0014:  nop
      IL_0015:  ret
    } // end of method '<.cctor>b__3_45'

    .method assembly hidebysig instance void '<.cctor>b__3_46'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.s   16
      IL_0003:  conv.i
      IL_0004:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Clear(void*, native uint)
      IL_0009:  nop
      IL_000a:  ret
    } // end of method '<.cctor>b__3_46'

    .method assembly hidebysig instance void '<.cctor>b__3_47'(uint8* p) cil managed
    {
      .maxstack 2
      .locals init ([0] valuetype [System.Runtime]System.Span`1<int32> V_0)
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.4
      IL_0002:  newobj     instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
      IL_0007:  stloc.0
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldc.i4.7
      IL_000b:  call       instance void valuetype [System.Runtime]System.Span`1<int32>::Fill(!0)
      IL_0010:  nop
      IL_0011:  ret
    } // end of method '<.cctor>b__3_47'

    .method assembly hidebysig instance void '<.cctor>b__3_48'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.8
      IL_0002:  newobj     instance void valuetype [System.Runtime]System.Span`1<char>::.ctor(void*, int32)
      IL_0007:  call       void [System.Memory]System.MemoryExtensions::Reverse<char>(valuetype [System.Runtime]System.Span`1<!!0>)
      IL_000c:  nop
      IL_000d:  ret
    } // end of method '<.cctor>b__3_48'

    .method assembly hidebysig instance void '<.cctor>b__3_49'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.8
      IL_0002:  newobj     instance void valuetype [System.Runtime]System.Span`1<int16>::.ctor(void*, int32)
      IL_0007:  call       void [System.Memory]System.MemoryExtensions::Sort<int16>(valuetype [System.Runtime]System.Span`1<!!0>)
      IL_000c:  nop
      IL_000d:  ret
    } // end of method '<.cctor>b__3_49'

    .method assembly hidebysig instance void '<.cctor>b__3_50'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldstr      "12345678"
      IL_0005:  ldarg.1    // p
      IL_0006:  ldc.i4.8
      IL_0007:  newobj     instance void valuetype [System.Runtime]System.Span`1<char>::.ctor(void*, int32)
      IL_000c:  call       instance void [System.Runtime]System.String::CopyTo(valuetype [System.Runtime]System.Span`1<char>)
      IL_0011:  nop
      IL_0012:  ret
    } // end of method '<.cctor>b__3_50'

    .method assembly hidebysig instance void '<.cctor>b__3_51'(uint8* p) cil managed
    {
      .maxstack 5
      .locals init ([0] int32 V_0,
                    [1] int32 V_1,
                    [2] valuetype [System.Runtime]System.ReadOnlySpan`1<char> V_2)
      IL_0000:  ldc.i4     12345678
      IL_0005:  stloc.1
      IL_0006:  ldloca.s   V_1
      IL_0008:  ldarg.1    // p
      IL_0009:  ldc.i4.8
      IL_000a:  newobj     instance void valuetype [System.Runtime]System.Span`1<char>::.ctor(void*, int32)
      IL_000f:  ldloca.s   V_0
      IL_0011:  ldloca.s   V_2
      IL_0013:  initobj    valuetype [System.Runtime]System.ReadOnlySpan`1<char>
      IL_0019:  ldloc.2
      IL_001a:  ldnull
      IL_001b:  call       instance bool [System.Runtime]System.Int32::TryFormat(valuetype [System.Runtime]System.Span`1<char>, int32&, valuetype [System.Runtime]System.ReadOnlySpan`1<char>, class [System.Runtime]System.IFormatProvider)
      IL_0020:  pop
      IL_0021:  ret
    } // end of method '<.cctor>b__3_51'

    .method assembly hidebysig instance void '<.cctor>b__3_52'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldc.i4.1
      IL_0001:  newobj     instance void [System.Runtime]System.Random::.ctor(int32)
      IL_0006:  ldarg.1    // p
      IL_0007:  ldc.i4.s   16
      IL_0009:  newobj     instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
      IL_000e:  callvirt   instance void [System.Runtime]System.Random::NextBytes(valuetype [System.Runtime]System.Span`1<uint8>)
      IL_0013:  nop
      IL_0014:  ret
    } // end of method '<.cctor>b__3_52'

    .method assembly hidebysig instance void '<.cctor>b__3_53'(uint8* p) cil managed
    {
      .maxstack 5
      .locals init ([0] char* V_0,
                    [1] char& pinned V_1)
      IL_0000:  nop
      IL_0001:  ldstr      "0123456789abcdef"
      IL_0006:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
      IL_000b:  stloc.1
      IL_000c:  ldloc.1
      IL_000d:  conv.u
      IL_000e:  stloc.0
      IL_000f:  call       class [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
      IL_0014:  ldloc.0
      IL_0015:  ldc.i4.s   16
      IL_0017:  ldarg.1    // p
      IL_0018:  ldc.i4.s   16
      IL_001a:  callvirt   instance int32 [System.Runtime]System.Text.Encoding::GetBytes(char*, int32, uint8*, int32)
      IL_001f:  pop
      IL_0020:  ldc.i4.0
      IL_0021:  conv.u
      IL_0022:  stloc.1
      IL_0023:  ret
    } // end of method '<.cctor>b__3_53'

    .method assembly hidebysig instance void '<.cctor>b__3_54'(uint8* p) cil managed
    {
      .maxstack 5
      .locals init ([0] uint8* V_0,
                    [1] uint8& pinned V_1,
                    [2] valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> V_2)
      IL_0000:  nop
      IL_0001:  ldsflda    valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=9' '<PrivateImplementationDetails>'::'5469E7B3D18ADDDA051183EEF78F092FD134DC8BB67B7967B850A6A8A87EBA90'
      IL_0006:  ldc.i4.8
      IL_0007:  newobj     instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
      IL_000c:  stloc.2
      IL_000d:  ldloca.s   V_2
      IL_000f:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::GetPinnableReference()
      IL_0014:  stloc.1
      IL_0015:  ldloc.1
      IL_0016:  conv.u
      IL_0017:  stloc.0
      IL_0018:  call       class [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_ASCII()
      IL_001d:  ldloc.0
      IL_001e:  ldc.i4.8
      IL_001f:  ldarg.1    // p
      IL_0020:  ldc.i4.8
      IL_0021:  callvirt   instance int32 [System.Runtime]System.Text.Encoding::GetChars(uint8*, int32, char*, int32)
      IL_0026:  pop
      IL_0027:  ldc.i4.0
      IL_0028:  conv.u
      IL_0029:  stloc.1
      IL_002a:  ret
    } // end of method '<.cctor>b__3_54'

    .method assembly hidebysig instance void '<.cctor>b__3_55'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldc.i4.s   16
      IL_0002:  newarr     [System.Runtime]System.Byte
      IL_0007:  ldc.i4.0
      IL_0008:  ldarg.1    // p
      IL_0009:  ldc.i4.s   16
      IL_000b:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::Copy(uint8[], int32, native int, int32)
      IL_0010:  nop
      IL_0011:  ret
    } // end of method '<.cctor>b__3_55'

    .method assembly hidebysig instance void '<.cctor>b__3_56'(uint8* p) cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.1    // p
      IL_0001:  ldc.i4.8
      IL_0002:  ldc.i4.1
      IL_0003:  conv.i8
      IL_0004:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::WriteInt64(native int, int32, int64)
      IL_0009:  nop
      IL_000a:  ret
    } // end of method '<.cctor>b__3_56'

    .method assembly hidebysig instance void '<.cctor>b__3_57'(uint8* p) cil managed
    {
      .maxstack 3
      .locals init ([0] valuetype Pair V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Pair
      IL_0008:  ldloc.0
      IL_0009:  ldarg.1    // p
      IL_000a:  ldc.i4.0
      IL_000b:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StructureToPtr<valuetype Pair>(!!0, native int, bool)
      IL_0010:  nop
      IL_0011:  ret
    } // end of method '<.cctor>b__3_57'
  } // end of class '<>c'
} // end of class Uses

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static uint8* Filled(uint8* p, int32 size) cil managed
  {
    .maxstack 3
    .locals init ([0] int32 V_0,
                  [1] bool V_1,
                  [2] uint8* V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_0017
    IL_0005:  ldarg.0    // p
    IL_0006:  ldloc.0
    IL_0007:  add
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.s   14
    IL_000b:  blt.s      IL_0010
    IL_000d:  ldc.i4.0
    IL_000e:  br.s       IL_0012
    IL_0010:  ldc.i4.s   97
    IL_0012:  stind.i1
    IL_0013:  ldloc.0
    IL_0014:  ldc.i4.1
    IL_0015:  add
    IL_0016:  stloc.0
    IL_0017:  ldloc.0
    IL_0018:  ldarg.1    // size
    IL_0019:  clt
    IL_001b:  stloc.1
    IL_001c:  ldloc.1
    IL_001d:  brtrue.s   IL_0005
    IL_001f:  ldarg.0    // p
    IL_0020:  stloc.2
    IL_0021:  br.s       IL_0023
    IL_0023:  ldloc.2
    IL_0024:  ret
  } // end of method Filled

  .method private hidebysig static uint8* Returned() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Pair V_0,
                  [1] uint8* V_1)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_0
    IL_0003:  conv.u
    IL_0004:  ldc.i4.s   16
    IL_0006:  call       uint8* Program::Filled(uint8*, int32)
    IL_000b:  stloc.1
    IL_000c:  br.s       IL_000e
    IL_000e:  ldloc.1
    IL_000f:  ret
  } // end of method Returned

  .method private hidebysig static void Hand(string origin, class Uses/Use use) cil managed
  {
    .maxstack 2
    .locals init ([0] uint8[] V_0,
                  [1] uint8* V_1,
                  [2] uint8* V_2,
                  [3] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle V_3,
                  [4] uint8* V_4,
                  [5] string V_5,
                  [6] string V_6,
                  [7] char* V_7,
                  [8] char& pinned V_8)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   16
    IL_0003:  newarr     [System.Runtime]System.Byte
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.s   16
    IL_000b:  conv.i
    IL_000c:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0011:  ldc.i4.s   16
    IL_0013:  call       uint8* Program::Filled(uint8*, int32)
    IL_0018:  stloc.1
    IL_0019:  ldc.i4.s   14
    IL_001b:  conv.i
    IL_001c:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0021:  ldc.i4.s   14
    IL_0023:  call       uint8* Program::Filled(uint8*, int32)
    IL_0028:  stloc.2
    IL_0029:  ldloc.0
    IL_002a:  ldc.i4.3
    IL_002b:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0030:  stloc.3
    IL_0031:  ldloca.s   V_3
    IL_0033:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_0038:  ldc.i4.s   16
    IL_003a:  call       uint8* Program::Filled(uint8*, int32)
    IL_003f:  stloc.s    V_4
    IL_0041:  ldarg.0    // origin
    IL_0042:  stloc.s    V_6
    IL_0044:  ldloc.s    V_6
    IL_0046:  stloc.s    V_5
    IL_0048:  ldloc.s    V_5
    IL_004a:  ldstr      "clean"
    IL_004f:  call       bool [System.Runtime]System.String::op_Equality(string, string)
    IL_0054:  brtrue.s   IL_009e
    IL_0056:  ldloc.s    V_5
    IL_0058:  ldstr      "unpinned-pointer"
    IL_005d:  call       bool [System.Runtime]System.String::op_Equality(string, string)
    IL_0062:  brtrue.s   IL_00b1
    IL_0064:  ldloc.s    V_5
    IL_0066:  ldstr      "out-of-bounds"
    IL_006b:  call       bool [System.Runtime]System.String::op_Equality(string, string)
    IL_0070:  brtrue.s   IL_00c4
    IL_0072:  ldloc.s    V_5
    IL_0074:  ldstr      "dangling-stack"
    IL_0079:  call       bool [System.Runtime]System.String::op_Equality(string, string)
    IL_007e:  brtrue.s   IL_00ce
    IL_0080:  ldloc.s    V_5
    IL_0082:  ldstr      "use-after-free"
    IL_0087:  call       bool [System.Runtime]System.String::op_Equality(string, string)
    IL_008c:  brtrue.s   IL_00dc
    IL_008e:  ldloc.s    V_5
    IL_0090:  ldstr      "frozen-write"
    IL_0095:  call       bool [System.Runtime]System.String::op_Equality(string, string)
    IL_009a:  brtrue.s   IL_00ed
    IL_009c:  br.s       IL_010d
    IL_009e:  ldarg.1    // use
    IL_009f:  ldloc.1
    IL_00a0:  callvirt   instance void Uses/Use::Invoke(uint8*)
    IL_00a5:  nop
    IL_00a6:  ldarg.1    // use
    IL_00a7:  ldloc.s    V_4
    IL_00a9:  callvirt   instance void Uses/Use::Invoke(uint8*)
    IL_00ae:  nop
    IL_00af:  br.s       IL_010d
    IL_00b1:  ldloca.s   V_3
    IL_00b3:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_00b8:  nop
    IL_00b9:  ldarg.1    // use
    IL_00ba:  ldloc.s    V_4
    IL_00bc:  callvirt   instance void Uses/Use::Invoke(uint8*)
    IL_00c1:  nop
    IL_00c2:  br.s       IL_010d
    IL_00c4:  ldarg.1    // use
    IL_00c5:  ldloc.2
    IL_00c6:  callvirt   instance void Uses/Use::Invoke(uint8*)
    IL_00cb:  nop
    IL_00cc:  br.s       IL_010d
    IL_00ce:  ldarg.1    // use
    IL_00cf:  call       uint8* Program::Returned()
    IL_00d4:  callvirt   instance void Uses/Use::Invoke(uint8*)
    IL_00d9:  nop
    IL_00da:  br.s       IL_010d
    IL_00dc:  ldloc.1
    IL_00dd:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_00e2:  nop
    IL_00e3:  ldarg.1    // use
    IL_00e4:  ldloc.1
    IL_00e5:  callvirt   instance void Uses/Use::Invoke(uint8*)
    IL_00ea:  nop
    IL_00eb:  br.s       IL_010d
    IL_00ed:  ldstr      "literal!"
    IL_00f2:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_00f7:  stloc.s    V_8
    IL_00f9:  ldloc.s    V_8
    IL_00fb:  conv.u
    IL_00fc:  stloc.s    V_7
    IL_00fe:  ldarg.1    // use
    IL_00ff:  ldloc.s    V_7
    IL_0101:  callvirt   instance void Uses/Use::Invoke(uint8*)
    IL_0106:  nop
    IL_0107:  ldc.i4.0
    IL_0108:  conv.u
    IL_0109:  stloc.s    V_8
    IL_010b:  br.s       IL_010d
    IL_010d:  ldloca.s   V_3
    IL_010f:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0114:  nop
    IL_0115:  ldloc.1
    IL_0116:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_011b:  nop
    IL_011c:  ldloc.2
    IL_011d:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0122:  nop
    IL_0123:  ldloc.0
    IL_0124:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0129:  nop
    IL_012a:  ret
  } // end of method Hand

  .method private hidebysig static void Main(string[] args) cil managed
  {
    .entrypoint
    .maxstack 2
    .locals init ([0] valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>[] V_0,
                  [1] int32 V_1,
                  [2] string V_2,
                  [3] class Uses/Use V_3,
                  [4] bool V_4,
                  [5] bool V_5)
    IL_0000:  nop
    IL_0001:  nop
    IL_0002:  ldsfld     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>[] Uses::All
    IL_0007:  stloc.0
    IL_0008:  ldc.i4.0
    IL_0009:  stloc.1
    IL_000a:  br.s       IL_0061
    IL_000c:  ldloc.0
    IL_000d:  ldloc.1
    IL_000e:  ldelem     valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>
    IL_0013:  dup
    IL_0014:  ldfld      !0 valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::Item1
    IL_0019:  stloc.2
    IL_001a:  ldfld      !1 valuetype [System.Runtime]System.ValueTuple`2<string, class Uses/Use>::Item2
    IL_001f:  stloc.3
    IL_0020:  nop
    IL_0021:  ldarg.0    // args
    IL_0022:  ldlen
    IL_0023:  ldc.i4.0
    IL_0024:  ceq
    IL_0026:  stloc.s    V_4
    IL_0028:  ldloc.s    V_4
    IL_002a:  brfalse.s  IL_0043
    IL_002c:  nop
    IL_002d:  ldstr      "clean"
    IL_0032:  ldloc.3
    IL_0033:  call       void Program::Hand(string, class Uses/Use)
    IL_0038:  nop
    IL_0039:  ldloc.2
    IL_003a:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003f:  nop
    IL_0040:  nop
    IL_0041:  br.s       IL_005c
    IL_0043:  ldarg.0    // args
    IL_0044:  ldc.i4.1
    IL_0045:  ldelem.ref
    IL_0046:  ldloc.2
    IL_0047:  call       bool [System.Runtime]System.String::op_Equality(string, string)
    IL_004c:  stloc.s    V_5
    IL_004e:  ldloc.s    V_5
    IL_0050:  brfalse.s  IL_005c
    IL_0052:  ldarg.0    // args
    IL_0053:  ldc.i4.0
    IL_0054:  ldelem.ref
    IL_0055:  ldloc.3
    IL_0056:  call       void Program::Hand(string, class Uses/Use)
    IL_005b:  nop
    IL_005c:  nop
    IL_005d:  ldloc.1
    IL_005e:  ldc.i4.1
    IL_005f:  add
    IL_0060:  stloc.1
    IL_0061:  ldloc.1
    IL_0062:  ldloc.0
    IL_0063:  ldlen
    IL_0064:  conv.i4
    IL_0065:  blt.s      IL_000c
    IL_0067:  ret
  } // end of method Main
} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=9' '5469E7B3D18ADDDA051183EEF78F092FD134DC8BB67B7967B850A6A8A87EBA90' at I_000053B8

  .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=9'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 9
  } // end of class '__StaticArrayInitTypeSize=9'
} // end of class '<PrivateImplementationDetails>'

.data I_000053B8 = bytearray ( 30 31 32 33 34 35 36 37 00 )
