// Generated from correct.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
  .ver 10:0:0:0
}
.assembly extern System.Collections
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
.assembly extern System.Memory
{
  .publickeytoken = ( CC 7B 13 FF CD 2D DD 51 )
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = ( B0 3F 5F 7F 11 D5 0A 3A )
  .ver 10:0:0:0
}
.assembly correct
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 )
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78  // ....T..WrapNonEx
      63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01        // ceptionThrows.
  )
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module correct.dll
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 )
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )

.class private sequential ansi sealed beforefieldinit Point
       extends [System.Runtime]System.ValueType
{
  .field public int32 X
  .field public int32 Y
} // end of class Point

.class private sequential ansi sealed beforefieldinit Named
       extends [System.Runtime]System.ValueType
{
  .field public int32 Id
  .field public string Name
} // end of class Named

.class private sequential ansi sealed beforefieldinit Packet
       extends [System.Runtime]System.ValueType
{
  .field public int32 Length
  .field public valuetype Packet/'<Data>e__FixedBuffer' Data
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor(class [System.Runtime]System.Type, int32) = (
      01 00 5F 53 79 73 74 65 6D 2E 42 79 74 65 2C 20  // .._System.Byte,.
      53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C 20  // System.Runtime,.
      56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E 30  // Version=10.0.0.0
      2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72 61  // ,.Culture=neutra
      6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B 65  // l,.PublicKeyToke
      6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30 61  // n=b03f5f7f11d50a
      33 61 01 00 00 00 00 00                          // 3a......
  )

  .class nested public sequential ansi sealed beforefieldinit '<Data>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 1
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 )

    .field public uint8 FixedElementField
  } // end of class '<Data>e__FixedBuffer'
} // end of class Packet

.class private sequential ansi sealed beforefieldinit Link
       extends [System.Runtime]System.ValueType
{
  .field public valuetype Link* Next
} // end of class Link

.class private sequential ansi sealed beforefieldinit Item
       extends [System.Runtime]System.ValueType
{
  .field public int64 Value
  .field public valuetype Link Link
} // end of class Item

.class private auto ansi sealed beforefieldinit Body
       extends [System.Runtime]System.Object
{
  .field public int32 Mass
  .field public int32 Charge
  .field public object Tag

  .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.3
    IL_0002:  stfld      int32 Body::Mass
    IL_0007:  ldarg.0
    IL_0008:  ldc.i4.4
    IL_0009:  stfld      int32 Body::Charge
    IL_000e:  ldarg.0
    IL_000f:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0014:  ret
  } // end of method .ctor
} // end of class Body

.class private auto ansi sealed beforefieldinit RawData
       extends [System.Runtime]System.Object
{
  .field public uint8 First

  .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method .ctor
} // end of class RawData

.class private auto ansi sealed beforefieldinit ArrayView
       extends [System.Runtime]System.Object
{
  .field public native int Length
  .field public int64 First

  .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method .ctor
} // end of class ArrayView

.class private auto ansi sealed beforefieldinit Native
       extends [System.Runtime]System.Object
{
  .field public int32* Data

  .method family hidebysig virtual instance void Finalize() cil managed
  {
    .override method instance void [System.Runtime]System.Object::Finalize()
    .maxstack 1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32* Native::Data
      IL_0006:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_000b:  leave.s    IL_0014
    }
    finally
    {
      IL_000d:  ldarg.0
      IL_000e:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0013:  endfinally
    }
    IL_0014:  ret
  } // end of method Finalize

  .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   16
    IL_0003:  conv.i
    IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0009:  stfld      int32* Native::Data
    IL_000e:  ldarg.0
    IL_000f:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0014:  ret
  } // end of method .ctor
} // end of class Native

.class private abstract auto ansi sealed beforefieldinit Correct
       extends [System.Runtime]System.Object
{
  .field private static object garbage
  .field private static int32* kept
  .field private static valuetype Point origin
  .field private static valuetype Named staticNamed
  .field private static int32 counter

  .method private hidebysig static void Churn() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.s   40
    IL_0002:  newarr     [System.Runtime]System.Byte
    IL_0007:  stsfld     object Correct::garbage
    IL_000c:  call       void [System.Runtime]System.GC::Collect()
    IL_0011:  ret
  } // end of method Churn

  .method private hidebysig static void Show(int64 'value') cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0    // 'value'
    IL_0001:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0006:  ret
  } // end of method Show

  .method private hidebysig static int32 Read(int32* p) cil managed noinlining
  {
    .maxstack 8
    IL_0000:  ldarg.0    // p
    IL_0001:  ldind.i4
    IL_0002:  ret
  } // end of method Read

  .method private hidebysig static int32* AddressOf(int32& 'value') cil managed
  {
    .maxstack 1
    .locals init ([0] int32& pinned V_0)
    IL_0000:  ldarg.0    // 'value'
    IL_0001:  stloc.0
    IL_0002:  ldloc.0
    IL_0003:  conv.u
    IL_0004:  ret
  } // end of method AddressOf

  .method private hidebysig static void Main() cil managed
  {
    .entrypoint
    .maxstack 5
    .locals init ([0] class [System.Runtime]System.Action[] V_0,
                  [1] int32 V_1)
    IL_0000:  ldc.i4.s   50
    IL_0002:  newarr     [System.Runtime]System.Action
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<0>__InnerPinEnds'
    IL_000e:  dup
    IL_000f:  brtrue.s   IL_0024
    IL_0011:  pop
    IL_0012:  ldnull
    IL_0013:  ldftn      void Correct::InnerPinEnds()
    IL_0019:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_001e:  dup
    IL_001f:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<0>__InnerPinEnds'
    IL_0024:  stelem.ref
    IL_0025:  dup
    IL_0026:  ldc.i4.1
    IL_0027:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<1>__PinsAreHandedOver'
    IL_002c:  dup
    IL_002d:  brtrue.s   IL_0042
    IL_002f:  pop
    IL_0030:  ldnull
    IL_0031:  ldftn      void Correct::PinsAreHandedOver()
    IL_0037:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_003c:  dup
    IL_003d:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<1>__PinsAreHandedOver'
    IL_0042:  stelem.ref
    IL_0043:  dup
    IL_0044:  ldc.i4.2
    IL_0045:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<2>__OneFieldPinsTheObject'
    IL_004a:  dup
    IL_004b:  brtrue.s   IL_0060
    IL_004d:  pop
    IL_004e:  ldnull
    IL_004f:  ldftn      void Correct::OneFieldPinsTheObject()
    IL_0055:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_005a:  dup
    IL_005b:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<2>__OneFieldPinsTheObject'
    IL_0060:  stelem.ref
    IL_0061:  dup
    IL_0062:  ldc.i4.3
    IL_0063:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<3>__FilterRunsInsideThePin'
    IL_0068:  dup
    IL_0069:  brtrue.s   IL_007e
    IL_006b:  pop
    IL_006c:  ldnull
    IL_006d:  ldftn      void Correct::FilterRunsInsideThePin()
    IL_0073:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0078:  dup
    IL_0079:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<3>__FilterRunsInsideThePin'
    IL_007e:  stelem.ref
    IL_007f:  dup
    IL_0080:  ldc.i4.4
    IL_0081:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<4>__FinallyRunsInsideThePin'
    IL_0086:  dup
    IL_0087:  brtrue.s   IL_009c
    IL_0089:  pop
    IL_008a:  ldnull
    IL_008b:  ldftn      void Correct::FinallyRunsInsideThePin()
    IL_0091:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0096:  dup
    IL_0097:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<4>__FinallyRunsInsideThePin'
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.5
    IL_009f:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<5>__RefOutlivesPin'
    IL_00a4:  dup
    IL_00a5:  brtrue.s   IL_00ba
    IL_00a7:  pop
    IL_00a8:  ldnull
    IL_00a9:  ldftn      void Correct::RefOutlivesPin()
    IL_00af:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_00b4:  dup
    IL_00b5:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<5>__RefOutlivesPin'
    IL_00ba:  stelem.ref
    IL_00bb:  dup
    IL_00bc:  ldc.i4.6
    IL_00bd:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<6>__SameTargetAgain'
    IL_00c2:  dup
    IL_00c3:  brtrue.s   IL_00d8
    IL_00c5:  pop
    IL_00c6:  ldnull
    IL_00c7:  ldftn      void Correct::SameTargetAgain()
    IL_00cd:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_00d2:  dup
    IL_00d3:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<6>__SameTargetAgain'
    IL_00d8:  stelem.ref
    IL_00d9:  dup
    IL_00da:  ldc.i4.7
    IL_00db:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<7>__PinsInRecursion'
    IL_00e0:  dup
    IL_00e1:  brtrue.s   IL_00f6
    IL_00e3:  pop
    IL_00e4:  ldnull
    IL_00e5:  ldftn      void Correct::PinsInRecursion()
    IL_00eb:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_00f0:  dup
    IL_00f1:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<7>__PinsInRecursion'
    IL_00f6:  stelem.ref
    IL_00f7:  dup
    IL_00f8:  ldc.i4.8
    IL_00f9:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<8>__OnePastTheEnd'
    IL_00fe:  dup
    IL_00ff:  brtrue.s   IL_0114
    IL_0101:  pop
    IL_0102:  ldnull
    IL_0103:  ldftn      void Correct::OnePastTheEnd()
    IL_0109:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_010e:  dup
    IL_010f:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<8>__OnePastTheEnd'
    IL_0114:  stelem.ref
    IL_0115:  dup
    IL_0116:  ldc.i4.s   9
    IL_0118:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<9>__OneBasedPointer'
    IL_011d:  dup
    IL_011e:  brtrue.s   IL_0133
    IL_0120:  pop
    IL_0121:  ldnull
    IL_0122:  ldftn      void Correct::OneBasedPointer()
    IL_0128:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_012d:  dup
    IL_012e:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<9>__OneBasedPointer'
    IL_0133:  stelem.ref
    IL_0134:  dup
    IL_0135:  ldc.i4.s   10
    IL_0137:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<10>__NothingIsCopied'
    IL_013c:  dup
    IL_013d:  brtrue.s   IL_0152
    IL_013f:  pop
    IL_0140:  ldnull
    IL_0141:  ldftn      void Correct::NothingIsCopied()
    IL_0147:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_014c:  dup
    IL_014d:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<10>__NothingIsCopied'
    IL_0152:  stelem.ref
    IL_0153:  dup
    IL_0154:  ldc.i4.s   11
    IL_0156:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<11>__HeaderIsRead'
    IL_015b:  dup
    IL_015c:  brtrue.s   IL_0171
    IL_015e:  pop
    IL_015f:  ldnull
    IL_0160:  ldftn      void Correct::HeaderIsRead()
    IL_0166:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_016b:  dup
    IL_016c:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<11>__HeaderIsRead'
    IL_0171:  stelem.ref
    IL_0172:  dup
    IL_0173:  ldc.i4.s   12
    IL_0175:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<12>__CursorIsRebased'
    IL_017a:  dup
    IL_017b:  brtrue.s   IL_0190
    IL_017d:  pop
    IL_017e:  ldnull
    IL_017f:  ldftn      void Correct::CursorIsRebased()
    IL_0185:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_018a:  dup
    IL_018b:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<12>__CursorIsRebased'
    IL_0190:  stelem.ref
    IL_0191:  dup
    IL_0192:  ldc.i4.s   13
    IL_0194:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<13>__OffsetSurvivesRepinning'
    IL_0199:  dup
    IL_019a:  brtrue.s   IL_01af
    IL_019c:  pop
    IL_019d:  ldnull
    IL_019e:  ldftn      void Correct::OffsetSurvivesRepinning()
    IL_01a4:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_01a9:  dup
    IL_01aa:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<13>__OffsetSurvivesRepinning'
    IL_01af:  stelem.ref
    IL_01b0:  dup
    IL_01b1:  ldc.i4.s   14
    IL_01b3:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<14>__BlockIsRebased'
    IL_01b8:  dup
    IL_01b9:  brtrue.s   IL_01ce
    IL_01bb:  pop
    IL_01bc:  ldnull
    IL_01bd:  ldftn      void Correct::BlockIsRebased()
    IL_01c3:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_01c8:  dup
    IL_01c9:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<14>__BlockIsRebased'
    IL_01ce:  stelem.ref
    IL_01cf:  dup
    IL_01d0:  ldc.i4.s   15
    IL_01d2:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<15>__OffsetBetweenArrays'
    IL_01d7:  dup
    IL_01d8:  brtrue.s   IL_01ed
    IL_01da:  pop
    IL_01db:  ldnull
    IL_01dc:  ldftn      void Correct::OffsetBetweenArrays()
    IL_01e2:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_01e7:  dup
    IL_01e8:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<15>__OffsetBetweenArrays'
    IL_01ed:  stelem.ref
    IL_01ee:  dup
    IL_01ef:  ldc.i4.s   16
    IL_01f1:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<16>__NarrowOffsetBetweenBlocks'
    IL_01f6:  dup
    IL_01f7:  brtrue.s   IL_020c
    IL_01f9:  pop
    IL_01fa:  ldnull
    IL_01fb:  ldftn      void Correct::NarrowOffsetBetweenBlocks()
    IL_0201:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0206:  dup
    IL_0207:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<16>__NarrowOffsetBetweenBlocks'
    IL_020c:  stelem.ref
    IL_020d:  dup
    IL_020e:  ldc.i4.s   17
    IL_0210:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<17>__RefOffsetBetweenArrays'
    IL_0215:  dup
    IL_0216:  brtrue.s   IL_022b
    IL_0218:  pop
    IL_0219:  ldnull
    IL_021a:  ldftn      void Correct::RefOffsetBetweenArrays()
    IL_0220:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0225:  dup
    IL_0226:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<17>__RefOffsetBetweenArrays'
    IL_022b:  stelem.ref
    IL_022c:  dup
    IL_022d:  ldc.i4.s   18
    IL_022f:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<18>__XorList'
    IL_0234:  dup
    IL_0235:  brtrue.s   IL_024a
    IL_0237:  pop
    IL_0238:  ldnull
    IL_0239:  ldftn      void Correct::XorList()
    IL_023f:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0244:  dup
    IL_0245:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<18>__XorList'
    IL_024a:  stelem.ref
    IL_024b:  dup
    IL_024c:  ldc.i4.s   19
    IL_024e:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<19>__AddressAsText'
    IL_0253:  dup
    IL_0254:  brtrue.s   IL_0269
    IL_0256:  pop
    IL_0257:  ldnull
    IL_0258:  ldftn      void Correct::AddressAsText()
    IL_025e:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0263:  dup
    IL_0264:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<19>__AddressAsText'
    IL_0269:  stelem.ref
    IL_026a:  dup
    IL_026b:  ldc.i4.s   20
    IL_026d:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<20>__AddressInHalves'
    IL_0272:  dup
    IL_0273:  brtrue.s   IL_0288
    IL_0275:  pop
    IL_0276:  ldnull
    IL_0277:  ldftn      void Correct::AddressInHalves()
    IL_027d:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0282:  dup
    IL_0283:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<20>__AddressInHalves'
    IL_0288:  stelem.ref
    IL_0289:  dup
    IL_028a:  ldc.i4.s   21
    IL_028c:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<21>__BytewiseCopyOverAnOldPointer'
    IL_0291:  dup
    IL_0292:  brtrue.s   IL_02a7
    IL_0294:  pop
    IL_0295:  ldnull
    IL_0296:  ldftn      void Correct::BytewiseCopyOverAnOldPointer()
    IL_029c:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_02a1:  dup
    IL_02a2:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<21>__BytewiseCopyOverAnOldPointer'
    IL_02a7:  stelem.ref
    IL_02a8:  dup
    IL_02a9:  ldc.i4.s   22
    IL_02ab:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<22>__AddressAsHash'
    IL_02b0:  dup
    IL_02b1:  brtrue.s   IL_02c6
    IL_02b3:  pop
    IL_02b4:  ldnull
    IL_02b5:  ldftn      void Correct::AddressAsHash()
    IL_02bb:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_02c0:  dup
    IL_02c1:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<22>__AddressAsHash'
    IL_02c6:  stelem.ref
    IL_02c7:  dup
    IL_02c8:  ldc.i4.s   23
    IL_02ca:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<23>__AlignedByHand'
    IL_02cf:  dup
    IL_02d0:  brtrue.s   IL_02e5
    IL_02d2:  pop
    IL_02d3:  ldnull
    IL_02d4:  ldftn      void Correct::AlignedByHand()
    IL_02da:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_02df:  dup
    IL_02e0:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<23>__AlignedByHand'
    IL_02e5:  stelem.ref
    IL_02e6:  dup
    IL_02e7:  ldc.i4.s   24
    IL_02e9:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<24>__ChunkHeaderByMask'
    IL_02ee:  dup
    IL_02ef:  brtrue.s   IL_0304
    IL_02f1:  pop
    IL_02f2:  ldnull
    IL_02f3:  ldftn      void Correct::ChunkHeaderByMask()
    IL_02f9:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_02fe:  dup
    IL_02ff:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<24>__ChunkHeaderByMask'
    IL_0304:  stelem.ref
    IL_0305:  dup
    IL_0306:  ldc.i4.s   25
    IL_0308:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<25>__ArenaIsReset'
    IL_030d:  dup
    IL_030e:  brtrue.s   IL_0323
    IL_0310:  pop
    IL_0311:  ldnull
    IL_0312:  ldftn      void Correct::ArenaIsReset()
    IL_0318:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_031d:  dup
    IL_031e:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<25>__ArenaIsReset'
    IL_0323:  stelem.ref
    IL_0324:  dup
    IL_0325:  ldc.i4.s   26
    IL_0327:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<26>__ContainerOfALink'
    IL_032c:  dup
    IL_032d:  brtrue.s   IL_0342
    IL_032f:  pop
    IL_0330:  ldnull
    IL_0331:  ldftn      void Correct::ContainerOfALink()
    IL_0337:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_033c:  dup
    IL_033d:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<26>__ContainerOfALink'
    IL_0342:  stelem.ref
    IL_0343:  dup
    IL_0344:  ldc.i4.s   27
    IL_0346:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<27>__TrailingData'
    IL_034b:  dup
    IL_034c:  brtrue.s   IL_0361
    IL_034e:  pop
    IL_034f:  ldnull
    IL_0350:  ldftn      void Correct::TrailingData()
    IL_0356:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_035b:  dup
    IL_035c:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<27>__TrailingData'
    IL_0361:  stelem.ref
    IL_0362:  dup
    IL_0363:  ldc.i4.s   28
    IL_0365:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<28>__PinnedHeap'
    IL_036a:  dup
    IL_036b:  brtrue.s   IL_0380
    IL_036d:  pop
    IL_036e:  ldnull
    IL_036f:  ldftn      void Correct::PinnedHeap()
    IL_0375:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_037a:  dup
    IL_037b:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<28>__PinnedHeap'
    IL_0380:  stelem.ref
    IL_0381:  dup
    IL_0382:  ldc.i4.s   29
    IL_0384:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<29>__Statics'
    IL_0389:  dup
    IL_038a:  brtrue.s   IL_039f
    IL_038c:  pop
    IL_038d:  ldnull
    IL_038e:  ldftn      void Correct::Statics()
    IL_0394:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0399:  dup
    IL_039a:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<29>__Statics'
    IL_039f:  stelem.ref
    IL_03a0:  dup
    IL_03a1:  ldc.i4.s   30
    IL_03a3:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<30>__FreshStringIsFilled'
    IL_03a8:  dup
    IL_03a9:  brtrue.s   IL_03be
    IL_03ab:  pop
    IL_03ac:  ldnull
    IL_03ad:  ldftn      void Correct::FreshStringIsFilled()
    IL_03b3:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_03b8:  dup
    IL_03b9:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<30>__FreshStringIsFilled'
    IL_03be:  stelem.ref
    IL_03bf:  dup
    IL_03c0:  ldc.i4.s   31
    IL_03c2:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<31>__LiteralIsLocked'
    IL_03c7:  dup
    IL_03c8:  brtrue.s   IL_03dd
    IL_03ca:  pop
    IL_03cb:  ldnull
    IL_03cc:  ldftn      void Correct::LiteralIsLocked()
    IL_03d2:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_03d7:  dup
    IL_03d8:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<31>__LiteralIsLocked'
    IL_03dd:  stelem.ref
    IL_03de:  dup
    IL_03df:  ldc.i4.s   32
    IL_03e1:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<32>__ForgedObject'
    IL_03e6:  dup
    IL_03e7:  brtrue.s   IL_03fc
    IL_03e9:  pop
    IL_03ea:  ldnull
    IL_03eb:  ldftn      void Correct::ForgedObject()
    IL_03f1:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_03f6:  dup
    IL_03f7:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<32>__ForgedObject'
    IL_03fc:  stelem.ref
    IL_03fd:  dup
    IL_03fe:  ldc.i4.s   33
    IL_0400:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<33>__ForgedOnTheStack'
    IL_0405:  dup
    IL_0406:  brtrue.s   IL_041b
    IL_0408:  pop
    IL_0409:  ldnull
    IL_040a:  ldftn      void Correct::ForgedOnTheStack()
    IL_0410:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0415:  dup
    IL_0416:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<33>__ForgedOnTheStack'
    IL_041b:  stelem.ref
    IL_041c:  dup
    IL_041d:  ldc.i4.s   34
    IL_041f:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<34>__LiteralInNativeMemory'
    IL_0424:  dup
    IL_0425:  brtrue.s   IL_043a
    IL_0427:  pop
    IL_0428:  ldnull
    IL_0429:  ldftn      void Correct::LiteralInNativeMemory()
    IL_042f:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0434:  dup
    IL_0435:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<34>__LiteralInNativeMemory'
    IL_043a:  stelem.ref
    IL_043b:  dup
    IL_043c:  ldc.i4.s   35
    IL_043e:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<35>__PinnedObjectInNativeMemory'
    IL_0443:  dup
    IL_0444:  brtrue.s   IL_0459
    IL_0446:  pop
    IL_0447:  ldnull
    IL_0448:  ldftn      void Correct::PinnedObjectInNativeMemory()
    IL_044e:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0453:  dup
    IL_0454:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<35>__PinnedObjectInNativeMemory'
    IL_0459:  stelem.ref
    IL_045a:  dup
    IL_045b:  ldc.i4.s   36
    IL_045d:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<36>__ReferencesThroughPointers'
    IL_0462:  dup
    IL_0463:  brtrue.s   IL_0478
    IL_0465:  pop
    IL_0466:  ldnull
    IL_0467:  ldftn      void Correct::ReferencesThroughPointers()
    IL_046d:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0472:  dup
    IL_0473:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<36>__ReferencesThroughPointers'
    IL_0478:  stelem.ref
    IL_0479:  dup
    IL_047a:  ldc.i4.s   37
    IL_047c:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<37>__ReferencesAreCopiedAsBytes'
    IL_0481:  dup
    IL_0482:  brtrue.s   IL_0497
    IL_0484:  pop
    IL_0485:  ldnull
    IL_0486:  ldftn      void Correct::ReferencesAreCopiedAsBytes()
    IL_048c:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0491:  dup
    IL_0492:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<37>__ReferencesAreCopiedAsBytes'
    IL_0497:  stelem.ref
    IL_0498:  dup
    IL_0499:  ldc.i4.s   38
    IL_049b:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<38>__OtherViewsOfAnObject'
    IL_04a0:  dup
    IL_04a1:  brtrue.s   IL_04b6
    IL_04a3:  pop
    IL_04a4:  ldnull
    IL_04a5:  ldftn      void Correct::OtherViewsOfAnObject()
    IL_04ab:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_04b0:  dup
    IL_04b1:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<38>__OtherViewsOfAnObject'
    IL_04b6:  stelem.ref
    IL_04b7:  dup
    IL_04b8:  ldc.i4.s   39
    IL_04ba:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<39>__HandleSlotsAreReused'
    IL_04bf:  dup
    IL_04c0:  brtrue.s   IL_04d5
    IL_04c2:  pop
    IL_04c3:  ldnull
    IL_04c4:  ldftn      void Correct::HandleSlotsAreReused()
    IL_04ca:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_04cf:  dup
    IL_04d0:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<39>__HandleSlotsAreReused'
    IL_04d5:  stelem.ref
    IL_04d6:  dup
    IL_04d7:  ldc.i4.s   40
    IL_04d9:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<40>__HandleAsCookie'
    IL_04de:  dup
    IL_04df:  brtrue.s   IL_04f4
    IL_04e1:  pop
    IL_04e2:  ldnull
    IL_04e3:  ldftn      void Correct::HandleAsCookie()
    IL_04e9:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_04ee:  dup
    IL_04ef:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<40>__HandleAsCookie'
    IL_04f4:  stelem.ref
    IL_04f5:  dup
    IL_04f6:  ldc.i4.s   41
    IL_04f8:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<41>__OwnerIsKeptAlive'
    IL_04fd:  dup
    IL_04fe:  brtrue.s   IL_0513
    IL_0500:  pop
    IL_0501:  ldnull
    IL_0502:  ldftn      void Correct::OwnerIsKeptAlive()
    IL_0508:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_050d:  dup
    IL_050e:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<41>__OwnerIsKeptAlive'
    IL_0513:  stelem.ref
    IL_0514:  dup
    IL_0515:  ldc.i4.s   42
    IL_0517:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<42>__ParentFramesLive'
    IL_051c:  dup
    IL_051d:  brtrue.s   IL_0532
    IL_051f:  pop
    IL_0520:  ldnull
    IL_0521:  ldftn      void Correct::ParentFramesLive()
    IL_0527:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_052c:  dup
    IL_052d:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<42>__ParentFramesLive'
    IL_0532:  stelem.ref
    IL_0533:  dup
    IL_0534:  ldc.i4.s   43
    IL_0536:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<43>__StackallocInALoop'
    IL_053b:  dup
    IL_053c:  brtrue.s   IL_0551
    IL_053e:  pop
    IL_053f:  ldnull
    IL_0540:  ldftn      void Correct::StackallocInALoop()
    IL_0546:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_054b:  dup
    IL_054c:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<43>__StackallocInALoop'
    IL_0551:  stelem.ref
    IL_0552:  dup
    IL_0553:  ldc.i4.s   44
    IL_0555:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<44>__PointerIsReplaced'
    IL_055a:  dup
    IL_055b:  brtrue.s   IL_0570
    IL_055d:  pop
    IL_055e:  ldnull
    IL_055f:  ldftn      void Correct::PointerIsReplaced()
    IL_0565:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_056a:  dup
    IL_056b:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<44>__PointerIsReplaced'
    IL_0570:  stelem.ref
    IL_0571:  dup
    IL_0572:  ldc.i4.s   45
    IL_0574:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<45>__NullIsFreed'
    IL_0579:  dup
    IL_057a:  brtrue.s   IL_058f
    IL_057c:  pop
    IL_057d:  ldnull
    IL_057e:  ldftn      void Correct::NullIsFreed()
    IL_0584:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0589:  dup
    IL_058a:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<45>__NullIsFreed'
    IL_058f:  stelem.ref
    IL_0590:  dup
    IL_0591:  ldc.i4.s   46
    IL_0593:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<46>__HeaderIsWritten'
    IL_0598:  dup
    IL_0599:  brtrue.s   IL_05ae
    IL_059b:  pop
    IL_059c:  ldnull
    IL_059d:  ldftn      void Correct::HeaderIsWritten()
    IL_05a3:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_05a8:  dup
    IL_05a9:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<46>__HeaderIsWritten'
    IL_05ae:  stelem.ref
    IL_05af:  dup
    IL_05b0:  ldc.i4.s   47
    IL_05b2:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<47>__NarrowRebasing'
    IL_05b7:  dup
    IL_05b8:  brtrue.s   IL_05cd
    IL_05ba:  pop
    IL_05bb:  ldnull
    IL_05bc:  ldftn      void Correct::NarrowRebasing()
    IL_05c2:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_05c7:  dup
    IL_05c8:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<47>__NarrowRebasing'
    IL_05cd:  stelem.ref
    IL_05ce:  dup
    IL_05cf:  ldc.i4.s   48
    IL_05d1:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<48>__PooledBuffer'
    IL_05d6:  dup
    IL_05d7:  brtrue.s   IL_05ec
    IL_05d9:  pop
    IL_05da:  ldnull
    IL_05db:  ldftn      void Correct::PooledBuffer()
    IL_05e1:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_05e6:  dup
    IL_05e7:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<48>__PooledBuffer'
    IL_05ec:  stelem.ref
    IL_05ed:  dup
    IL_05ee:  ldc.i4.s   49
    IL_05f0:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<49>__StalePointerIsOnlyCompared'
    IL_05f5:  dup
    IL_05f6:  brtrue.s   IL_060b
    IL_05f8:  pop
    IL_05f9:  ldnull
    IL_05fa:  ldftn      void Correct::StalePointerIsOnlyCompared()
    IL_0600:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0605:  dup
    IL_0606:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<49>__StalePointerIsOnlyCompared'
    IL_060b:  stelem.ref
    IL_060c:  stloc.0
    IL_060d:  ldc.i4.0
    IL_060e:  stloc.1
    IL_060f:  br.s       IL_061d
    IL_0611:  ldloc.0
    IL_0612:  ldloc.1
    IL_0613:  ldelem.ref
    IL_0614:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_0619:  ldloc.1
    IL_061a:  ldc.i4.1
    IL_061b:  add
    IL_061c:  stloc.1
    IL_061d:  ldloc.1
    IL_061e:  ldloc.0
    IL_061f:  ldlen
    IL_0620:  conv.i4
    IL_0621:  blt.s      IL_0611
    IL_0623:  ret
  } // end of method Main

  .method private hidebysig static void InnerPinEnds() cil managed
  {
    .maxstack 4
    .locals init ([0] int32* V_0,
                  [1] int32[] pinned V_1,
                  [2] int32* V_2,
                  [3] int32& pinned V_3)
    IL_0000:  ldc.i4.2
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldc.i4.1
    IL_0009:  stelem.i4
    IL_000a:  dup
    IL_000b:  ldc.i4.1
    IL_000c:  ldc.i4.2
    IL_000d:  stelem.i4
    IL_000e:  dup
    IL_000f:  dup
    IL_0010:  stloc.1
    IL_0011:  brfalse.s  IL_0018
    IL_0013:  ldloc.1
    IL_0014:  ldlen
    IL_0015:  conv.i4
    IL_0016:  brtrue.s   IL_001d
    IL_0018:  ldc.i4.0
    IL_0019:  conv.u
    IL_001a:  stloc.0
    IL_001b:  br.s       IL_0026
    IL_001d:  ldloc.1
    IL_001e:  ldc.i4.0
    IL_001f:  ldelema    [System.Runtime]System.Int32
    IL_0024:  conv.u
    IL_0025:  stloc.0
    IL_0026:  ldc.i4.1
    IL_0027:  ldelema    [System.Runtime]System.Int32
    IL_002c:  stloc.3
    IL_002d:  ldloc.3
    IL_002e:  conv.u
    IL_002f:  stloc.2
    IL_0030:  ldc.i4.0
    IL_0031:  conv.u
    IL_0032:  stloc.3
    IL_0033:  call       void Correct::Churn()
    IL_0038:  ldloc.0
    IL_0039:  ldind.i4
    IL_003a:  ldloc.2
    IL_003b:  ldind.i4
    IL_003c:  add
    IL_003d:  conv.i8
    IL_003e:  call       void Correct::Show(int64)
    IL_0043:  ldnull
    IL_0044:  stloc.1
    IL_0045:  ret
  } // end of method InnerPinEnds

  .method private hidebysig static void PinsAreHandedOver() cil managed
  {
    .maxstack 4
    .locals init ([0] int32* V_0,
                  [1] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle V_1,
                  [2] valuetype [System.Runtime]System.Buffers.MemoryHandle V_2,
                  [3] int32* V_3,
                  [4] int32[] pinned V_4,
                  [5] valuetype [System.Runtime]System.Memory`1<int32> V_5)
    IL_0000:  ldc.i4.2
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldc.i4.1
    IL_0009:  stelem.i4
    IL_000a:  dup
    IL_000b:  ldc.i4.1
    IL_000c:  ldc.i4.2
    IL_000d:  stelem.i4
    IL_000e:  dup
    IL_000f:  dup
    IL_0010:  stloc.s    V_4
    IL_0012:  brfalse.s  IL_001a
    IL_0014:  ldloc.s    V_4
    IL_0016:  ldlen
    IL_0017:  conv.i4
    IL_0018:  brtrue.s   IL_001f
    IL_001a:  ldc.i4.0
    IL_001b:  conv.u
    IL_001c:  stloc.3
    IL_001d:  br.s       IL_0029
    IL_001f:  ldloc.s    V_4
    IL_0021:  ldc.i4.0
    IL_0022:  ldelema    [System.Runtime]System.Int32
    IL_0027:  conv.u
    IL_0028:  stloc.3
    IL_0029:  ldloc.3
    IL_002a:  stloc.0
    IL_002b:  dup
    IL_002c:  ldc.i4.3
    IL_002d:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0032:  stloc.1
    IL_0033:  ldnull
    IL_0034:  stloc.s    V_4
    IL_0036:  call       valuetype [System.Runtime]System.Memory`1<!!0> [System.Memory]System.MemoryExtensions::AsMemory<int32>(!!0[])
    IL_003b:  stloc.s    V_5
    IL_003d:  ldloca.s   V_5
    IL_003f:  call       instance valuetype [System.Runtime]System.Buffers.MemoryHandle valuetype [System.Runtime]System.Memory`1<int32>::Pin()
    IL_0044:  stloc.2
    .try
    {
      IL_0045:  ldloca.s   V_1
      IL_0047:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
      IL_004c:  call       void Correct::Churn()
      IL_0051:  ldloc.0
      IL_0052:  ldc.i4.4
      IL_0053:  add
      IL_0054:  ldind.i4
      IL_0055:  conv.i8
      IL_0056:  call       void Correct::Show(int64)
      IL_005b:  leave.s    IL_006b
    }
    finally
    {
      IL_005d:  ldloca.s   V_2
      IL_005f:  constrained. [System.Runtime]System.Buffers.MemoryHandle
      IL_0065:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_006a:  endfinally
    }
    IL_006b:  ret
  } // end of method PinsAreHandedOver

  .method private hidebysig static void OneFieldPinsTheObject() cil managed
  {
    .maxstack 2
    .locals init ([0] int32& pinned V_0,
                  [1] int32* V_1)
    IL_0000:  newobj     instance void Body::.ctor()
    IL_0005:  dup
    IL_0006:  ldflda     int32 Body::Mass
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  pop
    IL_000e:  ldflda     int32 Body::Charge
    IL_0013:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_0018:  stloc.1
    IL_0019:  call       void Correct::Churn()
    IL_001e:  ldloc.1
    IL_001f:  ldind.i4
    IL_0020:  conv.i8
    IL_0021:  call       void Correct::Show(int64)
    IL_0026:  ldc.i4.0
    IL_0027:  conv.u
    IL_0028:  stloc.0
    IL_0029:  ret
  } // end of method OneFieldPinsTheObject

  .method private hidebysig static void PinAndThrow(int32[] a) cil managed
  {
    .maxstack 2
    .locals init ([0] int32* V_0,
                  [1] int32[] pinned V_1)
    IL_0000:  ldarg.0    // a
    IL_0001:  dup
    IL_0002:  stloc.1
    IL_0003:  brfalse.s  IL_000a
    IL_0005:  ldloc.1
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  brtrue.s   IL_000f
    IL_000a:  ldc.i4.0
    IL_000b:  conv.u
    IL_000c:  stloc.0
    IL_000d:  br.s       IL_0018
    IL_000f:  ldloc.1
    IL_0010:  ldc.i4.0
    IL_0011:  ldelema    [System.Runtime]System.Int32
    IL_0016:  conv.u
    IL_0017:  stloc.0
    IL_0018:  ldloc.0
    IL_0019:  stsfld     int32* Correct::kept
    IL_001e:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor()
    IL_0023:  throw
  } // end of method PinAndThrow

  .method private hidebysig static void FilterRunsInsideThePin() cil managed
  {
    .maxstack 4
    .try
    {
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.5
      IL_0009:  stelem.i4
      IL_000a:  call       void Correct::PinAndThrow(int32[])
      IL_000f:  leave.s    IL_003a
    }
    filter
    {
      IL_0011:  isinst     [System.Runtime]System.InvalidOperationException
      IL_0016:  dup
      IL_0017:  brtrue.s   IL_001d
      IL_0019:  pop
      IL_001a:  ldc.i4.0
      IL_001b:  br.s       IL_002e
      IL_001d:  pop
      IL_001e:  ldsfld     int32* Correct::kept
      IL_0023:  call       int32 Correct::Read(int32*)
      IL_0028:  ldc.i4.5
      IL_0029:  ceq
      IL_002b:  ldc.i4.0
      IL_002c:  cgt.un
      IL_002e:  endfilter
    }
    {
      IL_0030:  pop
      IL_0031:  ldc.i4.5
      IL_0032:  conv.i8
      IL_0033:  call       void Correct::Show(int64)
      IL_0038:  leave.s    IL_003a
    }
    IL_003a:  ret
  } // end of method FilterRunsInsideThePin

  .method private hidebysig static void FinallyRunsInsideThePin() cil managed
  {
    .maxstack 4
    .locals init ([0] int32 V_0,
                  [1] int32* V_1,
                  [2] int32* V_2,
                  [3] int32[] pinned V_3)
    IL_0000:  ldc.i4.1
    IL_0001:  stloc.0
    IL_0002:  ldloca.s   V_0
    IL_0004:  conv.u
    IL_0005:  stloc.1
    .try
    {
      .try
      {
        IL_0006:  ldc.i4.1
        IL_0007:  newarr     [System.Runtime]System.Int32
        IL_000c:  dup
        IL_000d:  ldc.i4.0
        IL_000e:  ldc.i4.6
        IL_000f:  stelem.i4
        IL_0010:  dup
        IL_0011:  stloc.3
        IL_0012:  brfalse.s  IL_0019
        IL_0014:  ldloc.3
        IL_0015:  ldlen
        IL_0016:  conv.i4
        IL_0017:  brtrue.s   IL_001e
        IL_0019:  ldc.i4.0
        IL_001a:  conv.u
        IL_001b:  stloc.2
        IL_001c:  br.s       IL_0027
        IL_001e:  ldloc.3
        IL_001f:  ldc.i4.0
        IL_0020:  ldelema    [System.Runtime]System.Int32
        IL_0025:  conv.u
        IL_0026:  stloc.2
        IL_0027:  nop
        .try
        {
          IL_0028:  ldc.i4.1
          IL_0029:  newarr     [System.Runtime]System.Int32
          IL_002e:  dup
          IL_002f:  ldc.i4.0
          IL_0030:  ldc.i4.1
          IL_0031:  stelem.i4
          IL_0032:  call       void Correct::PinAndThrow(int32[])
          IL_0037:  leave.s    IL_004a
        }
        finally
        {
          IL_0039:  call       void Correct::Churn()
          IL_003e:  ldloc.2
          IL_003f:  ldind.i4
          IL_0040:  ldloc.1
          IL_0041:  ldind.i4
          IL_0042:  add
          IL_0043:  conv.i8
          IL_0044:  call       void Correct::Show(int64)
          IL_0049:  endfinally
        }
        IL_004a:  leave.s    IL_004f
      }
      finally
      {
        IL_004c:  ldnull
        IL_004d:  stloc.3
        IL_004e:  endfinally
      }
      IL_004f:  leave.s    IL_005c
    }
    catch [System.Runtime]System.InvalidOperationException
    {
      IL_0051:  pop
      IL_0052:  ldloc.1
      IL_0053:  ldind.i4
      IL_0054:  conv.i8
      IL_0055:  call       void Correct::Show(int64)
      IL_005a:  leave.s    IL_005c
    }
    IL_005c:  ret
  } // end of method FinallyRunsInsideThePin

  .method private hidebysig static valuetype [System.Runtime]System.Span`1<int32> Tail(int32[] a) cil managed
  {
    .maxstack 3
    .locals init ([0] int32* V_0,
                  [1] int32[] pinned V_1)
    IL_0000:  ldarg.0    // a
    IL_0001:  dup
    IL_0002:  stloc.1
    IL_0003:  brfalse.s  IL_000a
    IL_0005:  ldloc.1
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  brtrue.s   IL_000f
    IL_000a:  ldc.i4.0
    IL_000b:  conv.u
    IL_000c:  stloc.0
    IL_000d:  br.s       IL_0018
    IL_000f:  ldloc.1
    IL_0010:  ldc.i4.0
    IL_0011:  ldelema    [System.Runtime]System.Int32
    IL_0016:  conv.u
    IL_0017:  stloc.0
    IL_0018:  ldloc.0
    IL_0019:  ldc.i4.4
    IL_001a:  add
    IL_001b:  ldarg.0    // a
    IL_001c:  ldlen
    IL_001d:  conv.i4
    IL_001e:  ldc.i4.1
    IL_001f:  sub
    IL_0020:  newobj     instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
    IL_0025:  ret
  } // end of method Tail

  .method private hidebysig static void RefOutlivesPin() cil managed
  {
    .maxstack 3
    .locals init ([0] valuetype [System.Runtime]System.Span`1<int32> V_0,
                  [1] int32& pinned V_1)
    IL_0000:  call       void Correct::Churn()
    IL_0005:  ldc.i4.3
    IL_0006:  newarr     [System.Runtime]System.Int32
    IL_000b:  dup
    IL_000c:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_0011:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0016:  call       valuetype [System.Runtime]System.Span`1<int32> Correct::Tail(int32[])
    IL_001b:  stloc.0
    IL_001c:  call       void Correct::Churn()
    IL_0021:  ldloca.s   V_0
    IL_0023:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::GetPinnableReference()
    IL_0028:  stloc.1
    IL_0029:  ldloc.1
    IL_002a:  conv.u
    IL_002b:  ldc.i4.4
    IL_002c:  add
    IL_002d:  ldind.i4
    IL_002e:  ldloca.s   V_0
    IL_0030:  ldc.i4.0
    IL_0031:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0036:  ldind.i4
    IL_0037:  add
    IL_0038:  conv.i8
    IL_0039:  call       void Correct::Show(int64)
    IL_003e:  ldc.i4.0
    IL_003f:  conv.u
    IL_0040:  stloc.1
    IL_0041:  ret
  } // end of method RefOutlivesPin

  .method private hidebysig static void SameTargetAgain() cil managed
  {
    .maxstack 4
    .locals init ([0] int32[] V_0,
                  [1] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle V_1,
                  [2] int32* V_2)
    IL_0000:  ldc.i4.1
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldc.i4.7
    IL_0009:  stelem.i4
    IL_000a:  stloc.0
    IL_000b:  ldloc.0
    IL_000c:  ldc.i4.3
    IL_000d:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0012:  stloc.1
    IL_0013:  ldloca.s   V_1
    IL_0015:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_001a:  stloc.2
    IL_001b:  ldloca.s   V_1
    IL_001d:  ldloc.0
    IL_001e:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::set_Target(object)
    IL_0023:  call       void Correct::Churn()
    IL_0028:  ldloc.2
    IL_0029:  ldind.i4
    IL_002a:  conv.i8
    IL_002b:  call       void Correct::Show(int64)
    IL_0030:  ldloca.s   V_1
    IL_0032:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0037:  ret
  } // end of method SameTargetAgain

  .method private hidebysig static int32* Deepest(int32[] a, int32 depth) cil managed
  {
    .maxstack 3
    .locals init ([0] int32* V_0,
                  [1] int32& pinned V_1,
                  [2] int32* V_2)
    IL_0000:  ldarg.0    // a
    IL_0001:  ldarg.1    // depth
    IL_0002:  ldelema    [System.Runtime]System.Int32
    IL_0007:  stloc.1
    IL_0008:  ldloc.1
    IL_0009:  conv.u
    IL_000a:  stloc.0
    IL_000b:  ldarg.1    // depth
    IL_000c:  ldarg.0    // a
    IL_000d:  ldlen
    IL_000e:  conv.i4
    IL_000f:  ldc.i4.1
    IL_0010:  sub
    IL_0011:  bne.un.s   IL_0015
    IL_0013:  ldloc.0
    IL_0014:  ret
    IL_0015:  ldarg.0    // a
    IL_0016:  ldarg.1    // depth
    IL_0017:  ldc.i4.1
    IL_0018:  add
    IL_0019:  call       int32* Correct::Deepest(int32[], int32)
    IL_001e:  stloc.2
    IL_001f:  ldloc.0
    IL_0020:  ldloc.2
    IL_0021:  ldind.i4
    IL_0022:  stind.i4
    IL_0023:  ldloc.2
    IL_0024:  ret
  } // end of method Deepest

  .method private hidebysig static void PinsInRecursion() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72
    IL_000c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0011:  dup
    IL_0012:  ldc.i4.0
    IL_0013:  call       int32* Correct::Deepest(int32[], int32)
    IL_0018:  pop
    IL_0019:  ldc.i4.0
    IL_001a:  ldelem.i4
    IL_001b:  conv.i8
    IL_001c:  call       void Correct::Show(int64)
    IL_0021:  ret
  } // end of method PinsInRecursion

  .method private hidebysig static void OnePastTheEnd() cil managed
  {
    .maxstack 4
    .locals init ([0] int64& pinned V_0)
    IL_0000:  ldc.i4.2
    IL_0001:  newarr     [System.Runtime]System.Int64
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldc.i4.1
    IL_0009:  conv.i8
    IL_000a:  stelem.i8
    IL_000b:  dup
    IL_000c:  ldc.i4.1
    IL_000d:  ldc.i4.2
    IL_000e:  conv.i8
    IL_000f:  stelem.i8
    IL_0010:  ldc.i4.0
    IL_0011:  ldelema    [System.Runtime]System.Int64
    IL_0016:  ldc.i4.2
    IL_0017:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int64>(!!0&, int32)
    IL_001c:  call       void Correct::Churn()
    IL_0021:  dup
    IL_0022:  stloc.0
    IL_0023:  ldloc.0
    IL_0024:  conv.u
    IL_0025:  call       void Correct::Churn()
    IL_002a:  ldc.i4.m1
    IL_002b:  conv.i
    IL_002c:  ldc.i4.8
    IL_002d:  mul
    IL_002e:  add
    IL_002f:  ldind.i8
    IL_0030:  call       void Correct::Show(int64)
    IL_0035:  ldc.i4.0
    IL_0036:  conv.u
    IL_0037:  stloc.0
    IL_0038:  ldc.i4.2
    IL_0039:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int64>(!!0&, int32)
    IL_003e:  ldind.i8
    IL_003f:  call       void Correct::Show(int64)
    IL_0044:  ret
  } // end of method OnePastTheEnd

  .method private hidebysig static void OneBasedPointer() cil managed
  {
    .maxstack 4
    .locals init ([0] int64* V_0)
    IL_0000:  ldc.i4.s   16
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldc.i4     1000
    IL_000f:  conv.i
    IL_0010:  ldc.i4.8
    IL_0011:  mul
    IL_0012:  sub
    IL_0013:  dup
    IL_0014:  ldc.i4     1001
    IL_0019:  conv.i
    IL_001a:  ldc.i4.8
    IL_001b:  mul
    IL_001c:  add
    IL_001d:  ldc.i4.3
    IL_001e:  conv.i8
    IL_001f:  stind.i8
    IL_0020:  ldloc.0
    IL_0021:  ldc.i4.8
    IL_0022:  add
    IL_0023:  ldind.i8
    IL_0024:  call       void Correct::Show(int64)
    IL_0029:  ldc.i4     1000
    IL_002e:  conv.i
    IL_002f:  ldc.i4.8
    IL_0030:  mul
    IL_0031:  add
    IL_0032:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0037:  ret
  } // end of method OneBasedPointer

  .method private hidebysig static void NothingIsCopied() cil managed
  {
    .maxstack 4
    .locals init ([0] uint8* V_0,
                  [1] valuetype [System.Runtime]System.Span`1<uint8> V_1,
                  [2] uint8* V_2,
                  [3] uint8* V_3,
                  [4] uint8[] pinned V_4,
                  [5] uint8& pinned V_5,
                  [6] char* V_6,
                  [7] char& pinned V_7)
    IL_0000:  ldc.i4.4
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.4
    IL_000a:  add
    IL_000b:  ldloc.0
    IL_000c:  ldc.i4.4
    IL_000d:  add
    IL_000e:  ldc.i4.0
    IL_000f:  conv.i8
    IL_0010:  ldc.i4.0
    IL_0011:  conv.i8
    IL_0012:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*, void*, int64, int64)
    IL_0017:  ldloc.0
    IL_0018:  ldc.i4.4
    IL_0019:  add
    IL_001a:  ldc.i4.0
    IL_001b:  newobj     instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
    IL_0020:  stloc.1
    IL_0021:  ldloca.s   V_1
    IL_0023:  call       instance void valuetype [System.Runtime]System.Span`1<uint8>::Clear()
    IL_0028:  ldc.i4.0
    IL_0029:  newarr     [System.Runtime]System.Byte
    IL_002e:  dup
    IL_002f:  stloc.s    V_4
    IL_0031:  brfalse.s  IL_0039
    IL_0033:  ldloc.s    V_4
    IL_0035:  ldlen
    IL_0036:  conv.i4
    IL_0037:  brtrue.s   IL_003e
    IL_0039:  ldc.i4.0
    IL_003a:  conv.u
    IL_003b:  stloc.2
    IL_003c:  br.s       IL_0048
    IL_003e:  ldloc.s    V_4
    IL_0040:  ldc.i4.0
    IL_0041:  ldelema    [System.Runtime]System.Byte
    IL_0046:  conv.u
    IL_0047:  stloc.2
    IL_0048:  ldc.i4.8
    IL_0049:  newarr     [System.Runtime]System.Byte
    IL_004e:  ldc.i4.8
    IL_004f:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[], int32)
    IL_0054:  call       !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetReference<uint8>(valuetype [System.Runtime]System.Span`1<!!0>)
    IL_0059:  stloc.s    V_5
    IL_005b:  ldloc.s    V_5
    IL_005d:  conv.u
    IL_005e:  stloc.3
    IL_005f:  ldloc.2
    IL_0060:  ldloc.3
    IL_0061:  ldc.i4.0
    IL_0062:  conv.i8
    IL_0063:  ldc.i4.0
    IL_0064:  conv.i8
    IL_0065:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*, void*, int64, int64)
    IL_006a:  ldnull
    IL_006b:  stloc.s    V_4
    IL_006d:  ldc.i4.0
    IL_006e:  conv.u
    IL_006f:  stloc.s    V_5
    IL_0071:  ldstr      ""
    IL_0076:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_007b:  stloc.s    V_7
    IL_007d:  ldloc.s    V_7
    IL_007f:  conv.u
    IL_0080:  stloc.s    V_6
    IL_0082:  ldloc.s    V_6
    IL_0084:  ldind.u2
    IL_0085:  ldloc.s    V_6
    IL_0087:  ldc.i4.0
    IL_0088:  ldc.i4.0
    IL_0089:  newobj     instance void [System.Runtime]System.String::.ctor(char*, int32, int32)
    IL_008e:  call       instance int32 [System.Runtime]System.String::get_Length()
    IL_0093:  add
    IL_0094:  conv.i8
    IL_0095:  call       void Correct::Show(int64)
    IL_009a:  ldc.i4.0
    IL_009b:  conv.u
    IL_009c:  stloc.s    V_7
    IL_009e:  ldloc.0
    IL_009f:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_00a4:  ret
  } // end of method NothingIsCopied

  .method private hidebysig static void HeaderIsRead() cil managed
  {
    .maxstack 4
    .locals init ([0] int64* V_0,
                  [1] int64[] pinned V_1,
                  [2] valuetype [System.Runtime]System.RuntimeTypeHandle V_2)
    IL_0000:  ldc.i4.3
    IL_0001:  newarr     [System.Runtime]System.Int64
    IL_0006:  dup
    IL_0007:  stloc.1
    IL_0008:  brfalse.s  IL_000f
    IL_000a:  ldloc.1
    IL_000b:  ldlen
    IL_000c:  conv.i4
    IL_000d:  brtrue.s   IL_0014
    IL_000f:  ldc.i4.0
    IL_0010:  conv.u
    IL_0011:  stloc.0
    IL_0012:  br.s       IL_001d
    IL_0014:  ldloc.1
    IL_0015:  ldc.i4.0
    IL_0016:  ldelema    [System.Runtime]System.Int64
    IL_001b:  conv.u
    IL_001c:  stloc.0
    IL_001d:  ldloc.0
    IL_001e:  ldc.i4.m1
    IL_001f:  conv.i
    IL_0020:  ldc.i4.8
    IL_0021:  mul
    IL_0022:  add
    IL_0023:  ldind.i8
    IL_0024:  ldloc.0
    IL_0025:  ldc.i4.s   -2
    IL_0027:  conv.i
    IL_0028:  ldc.i4.8
    IL_0029:  mul
    IL_002a:  add
    IL_002b:  ldind.i8
    IL_002c:  ldtoken    int64[]
    IL_0031:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_0036:  callvirt   instance valuetype [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
    IL_003b:  stloc.2
    IL_003c:  ldloca.s   V_2
    IL_003e:  call       instance native int [System.Runtime]System.RuntimeTypeHandle::get_Value()
    IL_0043:  conv.i8
    IL_0044:  ceq
    IL_0046:  conv.i8
    IL_0047:  add
    IL_0048:  ldloc.0
    IL_0049:  ldc.i4.s   -3
    IL_004b:  conv.i
    IL_004c:  ldc.i4.8
    IL_004d:  mul
    IL_004e:  add
    IL_004f:  ldind.i8
    IL_0050:  add
    IL_0051:  call       void Correct::Show(int64)
    IL_0056:  ldnull
    IL_0057:  stloc.1
    IL_0058:  ret
  } // end of method HeaderIsRead

  .method private hidebysig static void HeaderIsWritten() cil managed
  {
    .maxstack 5
    .locals init ([0] int64[] V_0,
                  [1] int64* V_1,
                  [2] int64[] pinned V_2)
    IL_0000:  ldc.i4.1
    IL_0001:  newarr     [System.Runtime]System.Int64
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldc.i4.s   22
    IL_000a:  conv.i8
    IL_000b:  stelem.i8
    IL_000c:  stloc.0
    IL_000d:  ldloc.0
    IL_000e:  dup
    IL_000f:  stloc.2
    IL_0010:  brfalse.s  IL_0017
    IL_0012:  ldloc.2
    IL_0013:  ldlen
    IL_0014:  conv.i4
    IL_0015:  brtrue.s   IL_001c
    IL_0017:  ldc.i4.0
    IL_0018:  conv.u
    IL_0019:  stloc.1
    IL_001a:  br.s       IL_0025
    IL_001c:  ldloc.2
    IL_001d:  ldc.i4.0
    IL_001e:  ldelema    [System.Runtime]System.Int64
    IL_0023:  conv.u
    IL_0024:  stloc.1
    IL_0025:  ldloca.s   V_0
    IL_0027:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int64[]>(!!0&)
    IL_002c:  ldind.i
    IL_002d:  ldc.i4.8
    IL_002e:  sub
    IL_002f:  dup
    IL_0030:  ldloc.1
    IL_0031:  ldc.i4.s   -3
    IL_0033:  conv.i
    IL_0034:  ldc.i4.8
    IL_0035:  mul
    IL_0036:  add
    IL_0037:  call       int64 [System.Threading]System.Threading.Volatile::Read(int64&)
    IL_003c:  stind.i8
    IL_003d:  ldc.i4.4
    IL_003e:  add
    IL_003f:  ldc.i4.0
    IL_0040:  stind.i4
    IL_0041:  ldloc.0
    IL_0042:  ldc.i4.0
    IL_0043:  ldelema    [System.Runtime]System.Int64
    IL_0048:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int64>(!!0&)
    IL_004d:  ldind.i8
    IL_004e:  call       void Correct::Show(int64)
    IL_0053:  ldnull
    IL_0054:  stloc.2
    IL_0055:  ret
  } // end of method HeaderIsWritten

  .method private hidebysig static void NarrowRebasing() cil managed
  {
    .maxstack 4
    .locals init ([0] int32* V_0,
                  [1] int32* V_1,
                  [2] int32* V_2,
                  [3] int32[] pinned V_3)
    IL_0000:  ldc.i4.2
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldc.i4.1
    IL_0009:  stelem.i4
    IL_000a:  dup
    IL_000b:  ldc.i4.1
    IL_000c:  ldc.i4.s   23
    IL_000e:  stelem.i4
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldelema    [System.Runtime]System.Int32
    IL_0016:  call       int32* Correct::AddressOf(int32&)
    IL_001b:  stloc.0
    IL_001c:  ldloc.0
    IL_001d:  ldc.i4.4
    IL_001e:  add
    IL_001f:  stloc.1
    IL_0020:  call       void Correct::Churn()
    IL_0025:  dup
    IL_0026:  stloc.3
    IL_0027:  brfalse.s  IL_002e
    IL_0029:  ldloc.3
    IL_002a:  ldlen
    IL_002b:  conv.i4
    IL_002c:  brtrue.s   IL_0033
    IL_002e:  ldc.i4.0
    IL_002f:  conv.u
    IL_0030:  stloc.2
    IL_0031:  br.s       IL_003c
    IL_0033:  ldloc.3
    IL_0034:  ldc.i4.0
    IL_0035:  ldelema    [System.Runtime]System.Int32
    IL_003a:  conv.u
    IL_003b:  stloc.2
    IL_003c:  ldloc.1
    IL_003d:  ldloc.2
    IL_003e:  ldloc.0
    IL_003f:  sub
    IL_0040:  ldc.i4.4
    IL_0041:  div
    IL_0042:  conv.i8
    IL_0043:  conv.i4
    IL_0044:  conv.i
    IL_0045:  ldc.i4.4
    IL_0046:  mul
    IL_0047:  add
    IL_0048:  ldind.i4
    IL_0049:  conv.i8
    IL_004a:  call       void Correct::Show(int64)
    IL_004f:  ldnull
    IL_0050:  stloc.3
    IL_0051:  ret
  } // end of method NarrowRebasing

  .method private hidebysig static void CursorIsRebased() cil managed
  {
    .maxstack 3
    .locals init ([0] int32[] V_0,
                  [1] int32* V_1,
                  [2] int32* V_2,
                  [3] int32[] pinned V_3,
                  [4] int32* V_4)
    IL_0000:  ldc.i4.3
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_000c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  dup
    IL_0014:  stloc.3
    IL_0015:  brfalse.s  IL_001c
    IL_0017:  ldloc.3
    IL_0018:  ldlen
    IL_0019:  conv.i4
    IL_001a:  brtrue.s   IL_0021
    IL_001c:  ldc.i4.0
    IL_001d:  conv.u
    IL_001e:  stloc.2
    IL_001f:  br.s       IL_002a
    IL_0021:  ldloc.3
    IL_0022:  ldc.i4.0
    IL_0023:  ldelema    [System.Runtime]System.Int32
    IL_0028:  conv.u
    IL_0029:  stloc.2
    IL_002a:  ldloc.2
    IL_002b:  stloc.1
    IL_002c:  ldloc.2
    IL_002d:  ldc.i4.2
    IL_002e:  conv.i
    IL_002f:  ldc.i4.4
    IL_0030:  mul
    IL_0031:  add
    IL_0032:  ldnull
    IL_0033:  stloc.3
    IL_0034:  call       void Correct::Churn()
    IL_0039:  ldloc.0
    IL_003a:  dup
    IL_003b:  stloc.3
    IL_003c:  brfalse.s  IL_0043
    IL_003e:  ldloc.3
    IL_003f:  ldlen
    IL_0040:  conv.i4
    IL_0041:  brtrue.s   IL_0049
    IL_0043:  ldc.i4.0
    IL_0044:  conv.u
    IL_0045:  stloc.s    V_4
    IL_0047:  br.s       IL_0053
    IL_0049:  ldloc.3
    IL_004a:  ldc.i4.0
    IL_004b:  ldelema    [System.Runtime]System.Int32
    IL_0050:  conv.u
    IL_0051:  stloc.s    V_4
    IL_0053:  ldloc.s    V_4
    IL_0055:  ldloc.1
    IL_0056:  sub
    IL_0057:  ldc.i4.4
    IL_0058:  div
    IL_0059:  conv.i8
    IL_005a:  ldc.i4.4
    IL_005b:  conv.i8
    IL_005c:  mul
    IL_005d:  conv.i
    IL_005e:  add
    IL_005f:  ldind.i4
    IL_0060:  conv.i8
    IL_0061:  call       void Correct::Show(int64)
    IL_0066:  ldnull
    IL_0067:  stloc.3
    IL_0068:  ret
  } // end of method CursorIsRebased

  .method private hidebysig static void OffsetSurvivesRepinning() cil managed
  {
    .maxstack 3
    .locals init ([0] int64 V_0,
                  [1] int32* V_1,
                  [2] int32[] pinned V_2,
                  [3] int32& pinned V_3,
                  [4] int32* V_4)
    IL_0000:  ldc.i4.3
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_000c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0011:  dup
    IL_0012:  dup
    IL_0013:  stloc.2
    IL_0014:  brfalse.s  IL_001b
    IL_0016:  ldloc.2
    IL_0017:  ldlen
    IL_0018:  conv.i4
    IL_0019:  brtrue.s   IL_0020
    IL_001b:  ldc.i4.0
    IL_001c:  conv.u
    IL_001d:  stloc.1
    IL_001e:  br.s       IL_0029
    IL_0020:  ldloc.2
    IL_0021:  ldc.i4.0
    IL_0022:  ldelema    [System.Runtime]System.Int32
    IL_0027:  conv.u
    IL_0028:  stloc.1
    IL_0029:  dup
    IL_002a:  ldc.i4.2
    IL_002b:  ldelema    [System.Runtime]System.Int32
    IL_0030:  stloc.3
    IL_0031:  ldloc.3
    IL_0032:  conv.u
    IL_0033:  ldloc.1
    IL_0034:  sub
    IL_0035:  ldc.i4.4
    IL_0036:  div
    IL_0037:  conv.i8
    IL_0038:  stloc.0
    IL_0039:  ldnull
    IL_003a:  stloc.2
    IL_003b:  ldc.i4.0
    IL_003c:  conv.u
    IL_003d:  stloc.3
    IL_003e:  call       void Correct::Churn()
    IL_0043:  dup
    IL_0044:  stloc.2
    IL_0045:  brfalse.s  IL_004c
    IL_0047:  ldloc.2
    IL_0048:  ldlen
    IL_0049:  conv.i4
    IL_004a:  brtrue.s   IL_0052
    IL_004c:  ldc.i4.0
    IL_004d:  conv.u
    IL_004e:  stloc.s    V_4
    IL_0050:  br.s       IL_005c
    IL_0052:  ldloc.2
    IL_0053:  ldc.i4.0
    IL_0054:  ldelema    [System.Runtime]System.Int32
    IL_0059:  conv.u
    IL_005a:  stloc.s    V_4
    IL_005c:  ldloc.s    V_4
    IL_005e:  ldloc.0
    IL_005f:  ldc.i4.4
    IL_0060:  conv.i8
    IL_0061:  mul
    IL_0062:  conv.i
    IL_0063:  add
    IL_0064:  ldind.i4
    IL_0065:  conv.i8
    IL_0066:  call       void Correct::Show(int64)
    IL_006b:  ldnull
    IL_006c:  stloc.2
    IL_006d:  ret
  } // end of method OffsetSurvivesRepinning

  .method private hidebysig static void BlockIsRebased() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8* V_0,
                  [1] uint8* V_1,
                  [2] uint8* V_2,
                  [3] uint8* V_3,
                  [4] uint8* V_4)
    IL_0000:  ldc.i4.s   16
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldc.i4.1
    IL_000b:  add
    IL_000c:  stloc.1
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.2
    IL_000f:  add
    IL_0010:  stloc.2
    IL_0011:  ldloc.0
    IL_0012:  ldc.i4.3
    IL_0013:  add
    IL_0014:  stloc.3
    IL_0015:  ldloc.0
    IL_0016:  ldc.i4.s   64
    IL_0018:  conv.i
    IL_0019:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*, native uint)
    IL_001e:  stloc.s    V_4
    IL_0020:  ldloc.s    V_4
    IL_0022:  ldloc.1
    IL_0023:  ldloc.0
    IL_0024:  sub
    IL_0025:  ldc.i4.1
    IL_0026:  div
    IL_0027:  conv.i8
    IL_0028:  conv.i
    IL_0029:  add
    IL_002a:  stloc.1
    IL_002b:  ldloc.2
    IL_002c:  ldloc.s    V_4
    IL_002e:  ldloc.0
    IL_002f:  sub
    IL_0030:  ldc.i4.1
    IL_0031:  div
    IL_0032:  conv.i8
    IL_0033:  conv.i
    IL_0034:  add
    IL_0035:  stloc.2
    IL_0036:  ldloc.3
    IL_0037:  ldloc.s    V_4
    IL_0039:  ldloc.0
    IL_003a:  sub
    IL_003b:  ldc.i4.1
    IL_003c:  div
    IL_003d:  conv.i8
    IL_003e:  conv.i4
    IL_003f:  add
    IL_0040:  stloc.3
    IL_0041:  ldloc.1
    IL_0042:  ldind.u1
    IL_0043:  ldloc.2
    IL_0044:  ldind.u1
    IL_0045:  add
    IL_0046:  ldloc.3
    IL_0047:  ldind.u1
    IL_0048:  add
    IL_0049:  conv.i8
    IL_004a:  call       void Correct::Show(int64)
    IL_004f:  ldloc.s    V_4
    IL_0051:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0056:  ret
  } // end of method BlockIsRebased

  .method private hidebysig static void OffsetBetweenArrays() cil managed
  {
    .maxstack 4
    .locals init ([0] int32* V_0,
                  [1] int32* V_1,
                  [2] int32[] pinned V_2,
                  [3] int32[] pinned V_3,
                  [4] int64 V_4,
                  [5] int32 V_5,
                  [6] int32* V_6)
    IL_0000:  ldc.i4.3
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_000c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0011:  dup
    IL_0012:  stloc.2
    IL_0013:  brfalse.s  IL_001a
    IL_0015:  ldloc.2
    IL_0016:  ldlen
    IL_0017:  conv.i4
    IL_0018:  brtrue.s   IL_001f
    IL_001a:  ldc.i4.0
    IL_001b:  conv.u
    IL_001c:  stloc.0
    IL_001d:  br.s       IL_0028
    IL_001f:  ldloc.2
    IL_0020:  ldc.i4.0
    IL_0021:  ldelema    [System.Runtime]System.Int32
    IL_0026:  conv.u
    IL_0027:  stloc.0
    IL_0028:  ldc.i4.3
    IL_0029:  newarr     [System.Runtime]System.Int32
    IL_002e:  dup
    IL_002f:  stloc.3
    IL_0030:  brfalse.s  IL_0037
    IL_0032:  ldloc.3
    IL_0033:  ldlen
    IL_0034:  conv.i4
    IL_0035:  brtrue.s   IL_003c
    IL_0037:  ldc.i4.0
    IL_0038:  conv.u
    IL_0039:  stloc.1
    IL_003a:  br.s       IL_0045
    IL_003c:  ldloc.3
    IL_003d:  ldc.i4.0
    IL_003e:  ldelema    [System.Runtime]System.Int32
    IL_0043:  conv.u
    IL_0044:  stloc.1
    IL_0045:  ldloc.1
    IL_0046:  ldloc.0
    IL_0047:  sub
    IL_0048:  ldc.i4.4
    IL_0049:  div
    IL_004a:  conv.i8
    IL_004b:  stloc.s    V_4
    IL_004d:  ldloc.1
    IL_004e:  ldloc.0
    IL_004f:  sub
    IL_0050:  ldc.i4.4
    IL_0051:  div
    IL_0052:  conv.i8
    IL_0053:  conv.i4
    IL_0054:  stloc.s    V_5
    IL_0056:  ldloc.0
    IL_0057:  stloc.s    V_6
    IL_0059:  br.s       IL_007b
    IL_005b:  ldloc.s    V_6
    IL_005d:  ldloc.s    V_4
    IL_005f:  ldc.i4.4
    IL_0060:  conv.i8
    IL_0061:  mul
    IL_0062:  conv.i
    IL_0063:  add
    IL_0064:  ldloc.s    V_6
    IL_0066:  ldind.i4
    IL_0067:  stind.i4
    IL_0068:  ldloc.s    V_6
    IL_006a:  ldloc.s    V_5
    IL_006c:  conv.i
    IL_006d:  ldc.i4.4
    IL_006e:  mul
    IL_006f:  add
    IL_0070:  dup
    IL_0071:  ldind.i4
    IL_0072:  ldc.i4.1
    IL_0073:  add
    IL_0074:  stind.i4
    IL_0075:  ldloc.s    V_6
    IL_0077:  ldc.i4.4
    IL_0078:  add
    IL_0079:  stloc.s    V_6
    IL_007b:  ldloc.s    V_6
    IL_007d:  ldloc.0
    IL_007e:  ldc.i4.3
    IL_007f:  conv.i
    IL_0080:  ldc.i4.4
    IL_0081:  mul
    IL_0082:  add
    IL_0083:  blt.un.s   IL_005b
    IL_0085:  ldloc.1
    IL_0086:  ldc.i4.2
    IL_0087:  conv.i
    IL_0088:  ldc.i4.4
    IL_0089:  mul
    IL_008a:  add
    IL_008b:  ldind.i4
    IL_008c:  conv.i8
    IL_008d:  call       void Correct::Show(int64)
    IL_0092:  ldnull
    IL_0093:  stloc.2
    IL_0094:  ldnull
    IL_0095:  stloc.3
    IL_0096:  ret
  } // end of method OffsetBetweenArrays

  .method private hidebysig static void NarrowOffsetBetweenBlocks() cil managed
  {
    .maxstack 3
    .locals init ([0] int32* V_0,
                  [1] int32* V_1,
                  [2] int32* V_2)
    IL_0000:  ldc.i4.8
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  stloc.0
    IL_0008:  ldc.i4.8
    IL_0009:  conv.i
    IL_000a:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_000f:  stloc.1
    IL_0010:  ldloc.0
    IL_0011:  ldloc.1
    IL_0012:  ldloc.0
    IL_0013:  sub
    IL_0014:  ldc.i4.1
    IL_0015:  div
    IL_0016:  conv.i8
    IL_0017:  conv.i4
    IL_0018:  stind.i4
    IL_0019:  ldloc.0
    IL_001a:  ldloc.0
    IL_001b:  ldind.i4
    IL_001c:  add
    IL_001d:  stloc.2
    IL_001e:  ldloc.0
    IL_001f:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0024:  ldloc.2
    IL_0025:  ldind.i4
    IL_0026:  conv.i8
    IL_0027:  call       void Correct::Show(int64)
    IL_002c:  ldloc.2
    IL_002d:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0032:  ret
  } // end of method NarrowOffsetBetweenBlocks

  .method private hidebysig static void RefOffsetBetweenArrays() cil managed
  {
    .maxstack 4
    .locals init ([0] int32[] V_0,
                  [1] int32[] V_1,
                  [2] int32* V_2,
                  [3] int32* V_3,
                  [4] int32[] pinned V_4,
                  [5] int32[] pinned V_5)
    IL_0000:  ldc.i4.1
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldc.i4.1
    IL_0009:  stelem.i4
    IL_000a:  stloc.0
    IL_000b:  ldc.i4.1
    IL_000c:  newarr     [System.Runtime]System.Int32
    IL_0011:  dup
    IL_0012:  ldc.i4.0
    IL_0013:  ldc.i4.2
    IL_0014:  stelem.i4
    IL_0015:  stloc.1
    IL_0016:  ldloc.0
    IL_0017:  dup
    IL_0018:  stloc.s    V_4
    IL_001a:  brfalse.s  IL_0022
    IL_001c:  ldloc.s    V_4
    IL_001e:  ldlen
    IL_001f:  conv.i4
    IL_0020:  brtrue.s   IL_0027
    IL_0022:  ldc.i4.0
    IL_0023:  conv.u
    IL_0024:  stloc.2
    IL_0025:  br.s       IL_0031
    IL_0027:  ldloc.s    V_4
    IL_0029:  ldc.i4.0
    IL_002a:  ldelema    [System.Runtime]System.Int32
    IL_002f:  conv.u
    IL_0030:  stloc.2
    IL_0031:  ldloc.1
    IL_0032:  dup
    IL_0033:  stloc.s    V_5
    IL_0035:  brfalse.s  IL_003d
    IL_0037:  ldloc.s    V_5
    IL_0039:  ldlen
    IL_003a:  conv.i4
    IL_003b:  brtrue.s   IL_0042
    IL_003d:  ldc.i4.0
    IL_003e:  conv.u
    IL_003f:  stloc.3
    IL_0040:  br.s       IL_004c
    IL_0042:  ldloc.s    V_5
    IL_0044:  ldc.i4.0
    IL_0045:  ldelema    [System.Runtime]System.Int32
    IL_004a:  conv.u
    IL_004b:  stloc.3
    IL_004c:  ldloc.0
    IL_004d:  ldc.i4.0
    IL_004e:  ldelema    [System.Runtime]System.Int32
    IL_0053:  ldloc.0
    IL_0054:  ldc.i4.0
    IL_0055:  ldelema    [System.Runtime]System.Int32
    IL_005a:  ldloc.1
    IL_005b:  ldc.i4.0
    IL_005c:  ldelema    [System.Runtime]System.Int32
    IL_0061:  call       native int [System.Runtime]System.Runtime.CompilerServices.Unsafe::ByteOffset<int32>(!!0&, !!0&)
    IL_0066:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::AddByteOffset<int32>(!!0&, native int)
    IL_006b:  ldind.i4
    IL_006c:  conv.i8
    IL_006d:  call       void Correct::Show(int64)
    IL_0072:  ldnull
    IL_0073:  stloc.s    V_4
    IL_0075:  ldnull
    IL_0076:  stloc.s    V_5
    IL_0078:  ret
  } // end of method RefOffsetBetweenArrays

  .method private hidebysig static void XorList() cil managed
  {
    .maxstack 3
    .locals init ([0] native int* V_0,
                  [1] native int* V_1,
                  [2] native int* V_2,
                  [3] int32 V_3,
                  [4] native int& V_4,
                  [5] native int& V_5,
                  [6] native int V_6,
                  [7] native int V_7,
                  [8] native int V_8,
                  [9] native int* V_9,
                  [10] native int* V_10,
                  [11] native int* V_11)
    IL_0000:  ldc.i4.8
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  stloc.0
    IL_0008:  ldc.i4.8
    IL_0009:  conv.i
    IL_000a:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_000f:  stloc.1
    IL_0010:  ldc.i4.8
    IL_0011:  conv.i
    IL_0012:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0017:  stloc.2
    IL_0018:  ldloc.0
    IL_0019:  stloc.s    V_4
    IL_001b:  ldloc.1
    IL_001c:  stloc.s    V_5
    IL_001e:  ldloc.2
    IL_001f:  ldloc.1
    IL_0020:  stloc.s    V_6
    IL_0022:  ldloc.0
    IL_0023:  ldloc.2
    IL_0024:  xor
    IL_0025:  stloc.s    V_7
    IL_0027:  ldloc.1
    IL_0028:  stloc.s    V_8
    IL_002a:  ldloc.s    V_4
    IL_002c:  ldloc.s    V_6
    IL_002e:  stind.i
    IL_002f:  ldloc.s    V_5
    IL_0031:  ldloc.s    V_7
    IL_0033:  stind.i
    IL_0034:  ldloc.s    V_8
    IL_0036:  stind.i
    IL_0037:  ldc.i4.0
    IL_0038:  stloc.3
    IL_0039:  ldc.i4.0
    IL_003a:  conv.u
    IL_003b:  stloc.s    V_9
    IL_003d:  ldloc.0
    IL_003e:  stloc.s    V_10
    IL_0040:  br.s       IL_005d
    IL_0042:  ldloc.s    V_10
    IL_0044:  ldind.i
    IL_0045:  ldloc.s    V_9
    IL_0047:  xor
    IL_0048:  stloc.s    V_11
    IL_004a:  ldloc.s    V_10
    IL_004c:  stloc.s    V_9
    IL_004e:  ldloc.s    V_10
    IL_0050:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0055:  ldloc.s    V_11
    IL_0057:  stloc.s    V_10
    IL_0059:  ldloc.3
    IL_005a:  ldc.i4.1
    IL_005b:  add
    IL_005c:  stloc.3
    IL_005d:  ldloc.s    V_10
    IL_005f:  ldc.i4.0
    IL_0060:  conv.u
    IL_0061:  bne.un.s   IL_0042
    IL_0063:  ldloc.3
    IL_0064:  conv.i8
    IL_0065:  call       void Correct::Show(int64)
    IL_006a:  ret
  } // end of method XorList

  .method private hidebysig static void AddressAsText() cil managed
  {
    .maxstack 2
    .locals init ([0] int32 V_0,
                  [1] int32* V_1,
                  [2] int64 V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0039
    IL_0004:  ldc.i4.4
    IL_0005:  conv.i
    IL_0006:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_000b:  stloc.1
    IL_000c:  ldloc.0
    IL_000d:  ldc.i4.2
    IL_000e:  rem
    IL_000f:  brfalse.s  IL_0023
    IL_0011:  ldloc.1
    IL_0012:  conv.u8
    IL_0013:  stloc.2
    IL_0014:  ldloca.s   V_2
    IL_0016:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_001b:  call       int64 [System.Runtime]System.Int64::Parse(string)
    IL_0020:  conv.u
    IL_0021:  br.s       IL_0024
    IL_0023:  ldloc.1
    IL_0024:  call       int32 Correct::Read(int32*)
    IL_0029:  conv.i8
    IL_002a:  call       void Correct::Show(int64)
    IL_002f:  ldloc.1
    IL_0030:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0035:  ldloc.0
    IL_0036:  ldc.i4.1
    IL_0037:  add
    IL_0038:  stloc.0
    IL_0039:  ldloc.0
    IL_003a:  ldc.i4.4
    IL_003b:  blt.s      IL_0004
    IL_003d:  ret
  } // end of method AddressAsText

  .method private hidebysig static int32 ReadByHalves(uint32 low, uint32 high) cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.1    // high
    IL_0001:  conv.u8
    IL_0002:  ldc.i4.s   32
    IL_0004:  shl
    IL_0005:  ldarg.0    // low
    IL_0006:  conv.u8
    IL_0007:  or
    IL_0008:  conv.u
    IL_0009:  call       int32 Correct::Read(int32*)
    IL_000e:  ret
  } // end of method ReadByHalves

  .method private hidebysig static int32 ReadWhole(uint32 low, uint32 high) cil managed
  {
    .maxstack 8
    IL_0000:  ldsfld     int32* Correct::kept
    IL_0005:  call       int32 Correct::Read(int32*)
    IL_000a:  ret
  } // end of method ReadWhole

  .method private hidebysig static int32 ReadLocal(method int32 *(uint32, uint32) read) cil managed
  {
    .maxstack 3
    .locals init ([0] int32 V_0,
                  [1] method int32 *(uint32, uint32) V_1)
    IL_0000:  ldc.i4.8
    IL_0001:  stloc.0
    IL_0002:  ldloca.s   V_0
    IL_0004:  conv.u
    IL_0005:  stsfld     int32* Correct::kept
    IL_000a:  ldarg.0    // read
    IL_000b:  stloc.1
    IL_000c:  ldsfld     int32* Correct::kept
    IL_0011:  conv.u4
    IL_0012:  ldsfld     int32* Correct::kept
    IL_0017:  conv.u8
    IL_0018:  ldc.i4.s   32
    IL_001a:  shr.un
    IL_001b:  conv.u4
    IL_001c:  ldloc.1
    IL_001d:  calli      int32(uint32, uint32)
    IL_0022:  ret
  } // end of method ReadLocal

  .method private hidebysig static void AddressInHalves() cil managed
  {
    .maxstack 8
    IL_0000:  ldftn      int32 Correct::ReadWhole(uint32, uint32)
    IL_0006:  call       int32 Correct::ReadLocal(method int32 *(uint32, uint32))
    IL_000b:  ldftn      int32 Correct::ReadByHalves(uint32, uint32)
    IL_0011:  call       int32 Correct::ReadLocal(method int32 *(uint32, uint32))
    IL_0016:  add
    IL_0017:  conv.i8
    IL_0018:  call       void Correct::Show(int64)
    IL_001d:  ret
  } // end of method AddressInHalves

  .method private hidebysig static void BytewiseCopyOverAnOldPointer() cil managed
  {
    .maxstack 4
    .locals init ([0] int32* V_0,
                  [1] int32* V_1,
                  [2] int32[] pinned V_2,
                  [3] int32* V_3,
                  [4] int32 V_4)
    IL_0000:  ldc.i4.1
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldc.i4.s   9
    IL_000a:  stelem.i4
    IL_000b:  dup
    IL_000c:  ldc.i4.0
    IL_000d:  ldelema    [System.Runtime]System.Int32
    IL_0012:  call       int32* Correct::AddressOf(int32&)
    IL_0017:  stloc.0
    IL_0018:  dup
    IL_0019:  stloc.2
    IL_001a:  brfalse.s  IL_0021
    IL_001c:  ldloc.2
    IL_001d:  ldlen
    IL_001e:  conv.i4
    IL_001f:  brtrue.s   IL_0026
    IL_0021:  ldc.i4.0
    IL_0022:  conv.u
    IL_0023:  stloc.1
    IL_0024:  br.s       IL_002f
    IL_0026:  ldloc.2
    IL_0027:  ldc.i4.0
    IL_0028:  ldelema    [System.Runtime]System.Int32
    IL_002d:  conv.u
    IL_002e:  stloc.1
    IL_002f:  ldloc.1
    IL_0030:  stloc.3
    IL_0031:  ldc.i4.0
    IL_0032:  stloc.s    V_4
    IL_0034:  br.s       IL_004a
    IL_0036:  ldloca.s   V_0
    IL_0038:  conv.u
    IL_0039:  ldloc.s    V_4
    IL_003b:  add
    IL_003c:  ldloca.s   V_3
    IL_003e:  conv.u
    IL_003f:  ldloc.s    V_4
    IL_0041:  add
    IL_0042:  ldind.u1
    IL_0043:  stind.i1
    IL_0044:  ldloc.s    V_4
    IL_0046:  ldc.i4.1
    IL_0047:  add
    IL_0048:  stloc.s    V_4
    IL_004a:  ldloc.s    V_4
    IL_004c:  sizeof     int32*
    IL_0052:  blt.s      IL_0036
    IL_0054:  ldloc.0
    IL_0055:  ldind.i4
    IL_0056:  conv.i8
    IL_0057:  call       void Correct::Show(int64)
    IL_005c:  ldnull
    IL_005d:  stloc.2
    IL_005e:  ret
  } // end of method BytewiseCopyOverAnOldPointer

  .method private hidebysig static void AddressAsHash() cil managed
  {
    .maxstack 4
    .locals init ([0] int32* V_0,
                  [1] int32* V_1,
                  [2] int32 V_2,
                  [3] int32 V_3)
    IL_0000:  ldc.i4.1
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  ldc.i4.0
    IL_0007:  ldelema    [System.Runtime]System.Int32
    IL_000c:  call       int32* Correct::AddressOf(int32&)
    IL_0011:  stloc.0
    IL_0012:  ldc.i4.s   64
    IL_0014:  conv.u
    IL_0015:  localloc
    IL_0017:  stloc.1
    IL_0018:  ldloc.1
    IL_0019:  ldloc.0
    IL_001a:  conv.u8
    IL_001b:  ldc.i4.4
    IL_001c:  shr.un
    IL_001d:  ldc.i4.s   15
    IL_001f:  conv.i8
    IL_0020:  and
    IL_0021:  ldc.i4.4
    IL_0022:  conv.i8
    IL_0023:  mul
    IL_0024:  conv.u
    IL_0025:  add
    IL_0026:  dup
    IL_0027:  ldind.i4
    IL_0028:  ldc.i4.1
    IL_0029:  add
    IL_002a:  stind.i4
    IL_002b:  ldloc.1
    IL_002c:  ldloc.0
    IL_002d:  conv.u8
    IL_002e:  ldc.i4.s   13
    IL_0030:  conv.i8
    IL_0031:  rem.un
    IL_0032:  ldc.i4.4
    IL_0033:  conv.i8
    IL_0034:  mul
    IL_0035:  conv.u
    IL_0036:  add
    IL_0037:  dup
    IL_0038:  ldind.i4
    IL_0039:  ldc.i4.1
    IL_003a:  add
    IL_003b:  stind.i4
    IL_003c:  ldloc.1
    IL_003d:  ldloc.0
    IL_003e:  conv.u8
    IL_003f:  ldc.i8     -7046029254386353131
    IL_0048:  mul
    IL_0049:  ldc.i4.s   60
    IL_004b:  shr.un
    IL_004c:  ldc.i4.4
    IL_004d:  conv.i8
    IL_004e:  mul
    IL_004f:  conv.u
    IL_0050:  add
    IL_0051:  dup
    IL_0052:  ldind.i4
    IL_0053:  ldc.i4.1
    IL_0054:  add
    IL_0055:  stind.i4
    IL_0056:  ldloc.1
    IL_0057:  ldloc.0
    IL_0058:  conv.u8
    IL_0059:  ldloc.0
    IL_005a:  conv.u8
    IL_005b:  ldc.i4.7
    IL_005c:  shr.un
    IL_005d:  xor
    IL_005e:  ldc.i4.s   15
    IL_0060:  conv.i8
    IL_0061:  and
    IL_0062:  ldc.i4.4
    IL_0063:  conv.i8
    IL_0064:  mul
    IL_0065:  conv.u
    IL_0066:  add
    IL_0067:  dup
    IL_0068:  ldind.i4
    IL_0069:  ldc.i4.1
    IL_006a:  add
    IL_006b:  stind.i4
    IL_006c:  ldc.i4.0
    IL_006d:  stloc.2
    IL_006e:  ldc.i4.0
    IL_006f:  stloc.3
    IL_0070:  br.s       IL_0080
    IL_0072:  ldloc.2
    IL_0073:  ldloc.1
    IL_0074:  ldloc.3
    IL_0075:  conv.i
    IL_0076:  ldc.i4.4
    IL_0077:  mul
    IL_0078:  add
    IL_0079:  ldind.i4
    IL_007a:  add
    IL_007b:  stloc.2
    IL_007c:  ldloc.3
    IL_007d:  ldc.i4.1
    IL_007e:  add
    IL_007f:  stloc.3
    IL_0080:  ldloc.3
    IL_0081:  ldc.i4.s   16
    IL_0083:  blt.s      IL_0072
    IL_0085:  ldloc.2
    IL_0086:  conv.i8
    IL_0087:  call       void Correct::Show(int64)
    IL_008c:  ret
  } // end of method AddressAsHash

  .method private hidebysig static void AlignedByHand() cil managed
  {
    .maxstack 3
    .locals init ([0] void* V_0,
                  [1] void** V_1,
                  [2] valuetype [System.Runtime]System.Span`1<uint8> V_2)
    IL_0000:  ldc.i4     135
    IL_0005:  conv.i
    IL_0006:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  ldc.i4.8
    IL_000e:  conv.i
    IL_000f:  add
    IL_0010:  ldc.i4.s   63
    IL_0012:  conv.i
    IL_0013:  add
    IL_0014:  ldc.i4.s   64
    IL_0016:  conv.i
    IL_0017:  div.un
    IL_0018:  ldc.i4.s   64
    IL_001a:  conv.i
    IL_001b:  mul
    IL_001c:  stloc.1
    IL_001d:  ldloc.1
    IL_001e:  ldc.i4.m1
    IL_001f:  conv.i
    IL_0020:  sizeof     void*
    IL_0026:  mul
    IL_0027:  add
    IL_0028:  ldloc.0
    IL_0029:  stind.i
    IL_002a:  ldloc.1
    IL_002b:  ldc.i4.s   64
    IL_002d:  newobj     instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
    IL_0032:  stloc.2
    IL_0033:  ldloca.s   V_2
    IL_0035:  call       instance void valuetype [System.Runtime]System.Span`1<uint8>::Clear()
    IL_003a:  ldc.i4.s   31
    IL_003c:  conv.u
    IL_003d:  localloc
    IL_003f:  dup
    IL_0040:  conv.u8
    IL_0041:  neg
    IL_0042:  ldc.i4.s   15
    IL_0044:  conv.i8
    IL_0045:  and
    IL_0046:  conv.i
    IL_0047:  add
    IL_0048:  initobj    [System.Runtime]System.Guid
    IL_004e:  ldloc.1
    IL_004f:  ldc.i4.m1
    IL_0050:  conv.i
    IL_0051:  sizeof     void*
    IL_0057:  mul
    IL_0058:  add
    IL_0059:  ldind.i
    IL_005a:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_005f:  ret
  } // end of method AlignedByHand

  .method private hidebysig static void ChunkHeaderByMask() cil managed
  {
    .maxstack 3
    .locals init ([0] int64* V_0,
                  [1] int64* V_1)
    IL_0000:  ldc.i4     4096
    IL_0005:  conv.i
    IL_0006:  ldc.i4     4096
    IL_000b:  conv.i
    IL_000c:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AlignedAlloc(native uint, native uint)
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldc.i4.s   11
    IL_0015:  conv.i8
    IL_0016:  stind.i8
    IL_0017:  ldloc.0
    IL_0018:  ldc.i4     300
    IL_001d:  conv.i
    IL_001e:  ldc.i4.8
    IL_001f:  mul
    IL_0020:  add
    IL_0021:  ldc.i4     -4096
    IL_0026:  conv.i
    IL_0027:  and
    IL_0028:  stloc.1
    IL_0029:  ldloc.1
    IL_002a:  ldind.i8
    IL_002b:  call       void Correct::Show(int64)
    IL_0030:  ldloc.1
    IL_0031:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AlignedFree(void*)
    IL_0036:  ret
  } // end of method ChunkHeaderByMask

  .method private hidebysig static void ArenaIsReset() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8* V_0,
                  [1] int32 V_1,
                  [2] valuetype Link* V_2,
                  [3] int32 V_3,
                  [4] uint8* V_4)
    IL_0000:  ldc.i4.s   64
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  stloc.1
    IL_000b:  br.s       IL_004e
    IL_000d:  ldc.i4.0
    IL_000e:  conv.u
    IL_000f:  stloc.2
    IL_0010:  ldloc.0
    IL_0011:  stloc.s    V_4
    IL_0013:  br.s       IL_0027
    IL_0015:  ldloc.s    V_4
    IL_0017:  ldloc.2
    IL_0018:  stfld      valuetype Link* Link::Next
    IL_001d:  ldloc.s    V_4
    IL_001f:  stloc.2
    IL_0020:  ldloc.s    V_4
    IL_0022:  ldc.i4.s   16
    IL_0024:  add
    IL_0025:  stloc.s    V_4
    IL_0027:  ldloc.s    V_4
    IL_0029:  ldloc.0
    IL_002a:  ldc.i4.s   64
    IL_002c:  add
    IL_002d:  blt.un.s   IL_0015
    IL_002f:  ldc.i4.0
    IL_0030:  stloc.3
    IL_0031:  br.s       IL_003e
    IL_0033:  ldloc.3
    IL_0034:  ldc.i4.1
    IL_0035:  add
    IL_0036:  stloc.3
    IL_0037:  ldloc.2
    IL_0038:  ldfld      valuetype Link* Link::Next
    IL_003d:  stloc.2
    IL_003e:  ldloc.2
    IL_003f:  ldc.i4.0
    IL_0040:  conv.u
    IL_0041:  bne.un.s   IL_0033
    IL_0043:  ldloc.3
    IL_0044:  conv.i8
    IL_0045:  call       void Correct::Show(int64)
    IL_004a:  ldloc.1
    IL_004b:  ldc.i4.1
    IL_004c:  add
    IL_004d:  stloc.1
    IL_004e:  ldloc.1
    IL_004f:  ldc.i4.2
    IL_0050:  blt.s      IL_000d
    IL_0052:  ldloc.0
    IL_0053:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0058:  ret
  } // end of method ArenaIsReset

  .method private hidebysig static void ContainerOfALink() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Item V_0,
                  [1] valuetype Item V_1)
    IL_0000:  ldloca.s   V_1
    IL_0002:  initobj    Item
    IL_0008:  ldloca.s   V_1
    IL_000a:  ldc.i4.s   12
    IL_000c:  conv.i8
    IL_000d:  stfld      int64 Item::Value
    IL_0012:  ldloc.1
    IL_0013:  stloc.0
    IL_0014:  ldloca.s   V_0
    IL_0016:  ldflda     valuetype Link Item::Link
    IL_001b:  conv.u
    IL_001c:  ldstr      "Link"
    IL_0021:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::OffsetOf<valuetype Item>(string)
    IL_0026:  conv.i8
    IL_0027:  conv.i
    IL_0028:  sub
    IL_0029:  ldfld      int64 Item::Value
    IL_002e:  call       void Correct::Show(int64)
    IL_0033:  ret
  } // end of method ContainerOfALink

  .method private hidebysig static void TrailingData() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Packet* V_0)
    IL_0000:  ldc.i4.s   24
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldflda     valuetype Packet/'<Data>e__FixedBuffer' Packet::Data
    IL_000f:  ldflda     uint8 Packet/'<Data>e__FixedBuffer'::FixedElementField
    IL_0014:  ldc.i4.s   19
    IL_0016:  add
    IL_0017:  ldc.i4.s   13
    IL_0019:  stind.i1
    IL_001a:  ldloc.0
    IL_001b:  ldflda     valuetype Packet/'<Data>e__FixedBuffer' Packet::Data
    IL_0020:  ldflda     uint8 Packet/'<Data>e__FixedBuffer'::FixedElementField
    IL_0025:  ldc.i4.s   19
    IL_0027:  add
    IL_0028:  ldind.u1
    IL_0029:  conv.u8
    IL_002a:  call       void Correct::Show(int64)
    IL_002f:  ldloc.0
    IL_0030:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0035:  ret
  } // end of method TrailingData

  .method private hidebysig static void PinnedHeap() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.4
    IL_0001:  ldc.i4.1
    IL_0002:  call       !!0[] [System.Runtime]System.GC::AllocateUninitializedArray<int32>(int32, bool)
    IL_0007:  dup
    IL_0008:  ldc.i4.1
    IL_0009:  ldelema    [System.Runtime]System.Int32
    IL_000e:  call       int32* Correct::AddressOf(int32&)
    IL_0013:  call       void Correct::Churn()
    IL_0018:  ldc.i4.s   14
    IL_001a:  stind.i4
    IL_001b:  ldc.i4.1
    IL_001c:  ldelem.i4
    IL_001d:  conv.i8
    IL_001e:  call       void Correct::Show(int64)
    IL_0023:  ret
  } // end of method PinnedHeap

  .method private hidebysig static void Statics() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Point& pinned V_0)
    IL_0000:  ldsflda    int32 Correct::counter
    IL_0005:  call       int32* Correct::AddressOf(int32&)
    IL_000a:  call       void Correct::Churn()
    IL_000f:  ldc.i4.s   15
    IL_0011:  stind.i4
    IL_0012:  ldsflda    valuetype Point Correct::origin
    IL_0017:  stloc.0
    IL_0018:  ldloc.0
    IL_0019:  conv.u
    IL_001a:  ldsfld     int32 Correct::counter
    IL_001f:  stfld      int32 Point::Y
    IL_0024:  ldc.i4.0
    IL_0025:  conv.u
    IL_0026:  stloc.0
    IL_0027:  ldsflda    valuetype Point Correct::origin
    IL_002c:  ldfld      int32 Point::Y
    IL_0031:  conv.i8
    IL_0032:  call       void Correct::Show(int64)
    IL_0037:  ret
  } // end of method Statics

  .method private hidebysig static void FreshStringIsFilled() cil managed
  {
    .maxstack 8
    .locals init ([0] string V_0,
                  [1] string V_1,
                  [2] char* V_2,
                  [3] char* V_3,
                  [4] char* V_4,
                  [5] char& pinned V_5,
                  [6] char& pinned V_6,
                  [7] char& pinned V_7,
                  [8] char V_8)
    IL_0000:  ldc.i4.0
    IL_0001:  ldc.i4.3
    IL_0002:  newobj     instance void [System.Runtime]System.String::.ctor(char, int32)
    IL_0007:  ldc.i4.s   120
    IL_0009:  ldc.i4.1
    IL_000a:  newobj     instance void [System.Runtime]System.String::.ctor(char, int32)
    IL_000f:  stloc.0
    IL_0010:  ldstr      "abc"
    IL_0015:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_001a:  newobj     instance void [System.Runtime]System.String::.ctor(valuetype [System.Runtime]System.ReadOnlySpan`1<char>)
    IL_001f:  stloc.1
    IL_0020:  dup
    IL_0021:  dup
    IL_0022:  brtrue.s   IL_0029
    IL_0024:  pop
    IL_0025:  ldc.i4.0
    IL_0026:  conv.u
    IL_0027:  br.s       IL_0033
    IL_0029:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_002e:  stloc.s    V_5
    IL_0030:  ldloc.s    V_5
    IL_0032:  conv.u
    IL_0033:  stloc.2
    IL_0034:  ldloc.0
    IL_0035:  brtrue.s   IL_003b
    IL_0037:  ldc.i4.0
    IL_0038:  conv.u
    IL_0039:  br.s       IL_0046
    IL_003b:  ldloc.0
    IL_003c:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0041:  stloc.s    V_6
    IL_0043:  ldloc.s    V_6
    IL_0045:  conv.u
    IL_0046:  stloc.3
    IL_0047:  ldloc.1
    IL_0048:  brtrue.s   IL_004e
    IL_004a:  ldc.i4.0
    IL_004b:  conv.u
    IL_004c:  br.s       IL_0059
    IL_004e:  ldloc.1
    IL_004f:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0054:  stloc.s    V_7
    IL_0056:  ldloc.s    V_7
    IL_0058:  conv.u
    IL_0059:  stloc.s    V_4
    IL_005b:  ldloc.2
    IL_005c:  ldloc.2
    IL_005d:  ldc.i4.2
    IL_005e:  add
    IL_005f:  ldloc.2
    IL_0060:  ldc.i4.2
    IL_0061:  conv.i
    IL_0062:  ldc.i4.2
    IL_0063:  mul
    IL_0064:  add
    IL_0065:  ldloc.3
    IL_0066:  ldloc.s    V_4
    IL_0068:  ldc.i4.s   122
    IL_006a:  dup
    IL_006b:  stloc.s    V_8
    IL_006d:  stind.i2
    IL_006e:  ldloc.s    V_8
    IL_0070:  dup
    IL_0071:  stloc.s    V_8
    IL_0073:  stind.i2
    IL_0074:  ldloc.s    V_8
    IL_0076:  dup
    IL_0077:  stloc.s    V_8
    IL_0079:  stind.i2
    IL_007a:  ldloc.s    V_8
    IL_007c:  dup
    IL_007d:  stloc.s    V_8
    IL_007f:  stind.i2
    IL_0080:  ldloc.s    V_8
    IL_0082:  stind.i2
    IL_0083:  ldc.i4.0
    IL_0084:  conv.u
    IL_0085:  stloc.s    V_5
    IL_0087:  ldc.i4.0
    IL_0088:  conv.u
    IL_0089:  stloc.s    V_6
    IL_008b:  ldc.i4.0
    IL_008c:  conv.u
    IL_008d:  stloc.s    V_7
    IL_008f:  ldloc.0
    IL_0090:  ldloc.1
    IL_0091:  ldc.i4.2
    IL_0092:  ldc.i4.s   121
    IL_0094:  ldsfld     class [System.Runtime]System.Buffers.SpanAction`2<char, char> Correct/'<>c'::'<>9__48_0'
    IL_0099:  dup
    IL_009a:  brtrue.s   IL_00b3
    IL_009c:  pop
    IL_009d:  ldsfld     class Correct/'<>c' Correct/'<>c'::'<>9'
    IL_00a2:  ldftn      instance void Correct/'<>c'::'<FreshStringIsFilled>b__48_0'(valuetype [System.Runtime]System.Span`1<char>, char)
    IL_00a8:  newobj     instance void class [System.Runtime]System.Buffers.SpanAction`2<char, char>::.ctor(object, native int)
    IL_00ad:  dup
    IL_00ae:  stsfld     class [System.Runtime]System.Buffers.SpanAction`2<char, char> Correct/'<>c'::'<>9__48_0'
    IL_00b3:  call       string [System.Runtime]System.String::Create<char>(int32, !!0, class [System.Runtime]System.Buffers.SpanAction`2<char, !!0>)
    IL_00b8:  call       string [System.Runtime]System.String::Concat(string, string, string, string)
    IL_00bd:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c2:  ret
  } // end of method FreshStringIsFilled

  .method private hidebysig static void LiteralIsLocked() cil managed
  {
    .maxstack 2
    .locals init ([0] string V_0,
                  [1] bool V_1)
    IL_0000:  ldstr      "gate"
    IL_0005:  stloc.0
    IL_0006:  ldc.i4.0
    IL_0007:  stloc.1
    .try
    {
      IL_0008:  ldloc.0
      IL_0009:  ldloca.s   V_1
      IL_000b:  call       void [System.Threading]System.Threading.Monitor::Enter(object, bool&)
      IL_0010:  ldstr      "gate"
      IL_0015:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
      IL_001a:  ldstr      "gate"
      IL_001f:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
      IL_0024:  ceq
      IL_0026:  conv.i8
      IL_0027:  call       void Correct::Show(int64)
      IL_002c:  leave.s    IL_0038
    }
    finally
    {
      IL_002e:  ldloc.1
      IL_002f:  brfalse.s  IL_0037
      IL_0031:  ldloc.0
      IL_0032:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_0037:  endfinally
    }
    IL_0038:  ret
  } // end of method LiteralIsLocked

  .method private hidebysig static !!T Forge<T>(native int* block, [opt] int32 length) cil managed
  {
    .param [2] = int32(0)
    .maxstack 3
    .locals init ([0] native int V_0,
                  [1] native int& V_1,
                  [2] native int& V_2,
                  [3] native int V_3,
                  [4] native int V_4,
                  [5] valuetype [System.Runtime]System.RuntimeTypeHandle V_5)
    IL_0000:  ldarg.0    // block
    IL_0001:  stloc.1
    IL_0002:  ldarg.0    // block
    IL_0003:  sizeof     [System.Runtime]System.IntPtr
    IL_0009:  add
    IL_000a:  stloc.2
    IL_000b:  ldarg.0    // block
    IL_000c:  ldc.i4.2
    IL_000d:  conv.i
    IL_000e:  sizeof     [System.Runtime]System.IntPtr
    IL_0014:  mul
    IL_0015:  add
    IL_0016:  ldtoken    !!T
    IL_001b:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_0020:  callvirt   instance valuetype [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
    IL_0025:  stloc.s    V_5
    IL_0027:  ldloca.s   V_5
    IL_0029:  call       instance native int [System.Runtime]System.RuntimeTypeHandle::get_Value()
    IL_002e:  stloc.3
    IL_002f:  ldarg.1    // length
    IL_0030:  conv.i
    IL_0031:  stloc.s    V_4
    IL_0033:  ldloc.1
    IL_0034:  ldc.i4.0
    IL_0035:  conv.i
    IL_0036:  stind.i
    IL_0037:  ldloc.2
    IL_0038:  ldloc.3
    IL_0039:  stind.i
    IL_003a:  ldloc.s    V_4
    IL_003c:  stind.i
    IL_003d:  ldarg.0    // block
    IL_003e:  sizeof     [System.Runtime]System.IntPtr
    IL_0044:  add
    IL_0045:  stloc.0
    IL_0046:  ldloca.s   V_0
    IL_0048:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int, !!T>(!!0&)
    IL_004d:  ldobj      !!T
    IL_0052:  ret
  } // end of method Forge

  .method private hidebysig static void ForgedObject() cil managed
  {
    .maxstack 3
    .locals init ([0] int32 V_0,
                  [1] native int* V_1,
                  [2] int32[] V_2,
                  [3] int32* V_3,
                  [4] int32[] pinned V_4)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_006d
    IL_0004:  ldc.i4.s   40
    IL_0006:  conv.i
    IL_0007:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_000c:  stloc.1
    IL_000d:  ldloc.1
    IL_000e:  ldc.i4.4
    IL_000f:  call       !!0 Correct::Forge<int32[]>(native int*, int32)
    IL_0014:  stloc.2
    IL_0015:  ldloc.2
    IL_0016:  ldc.i4.3
    IL_0017:  ldc.i4.s   16
    IL_0019:  stelem.i4
    IL_001a:  call       void Correct::Churn()
    IL_001f:  ldloc.2
    IL_0020:  dup
    IL_0021:  stloc.s    V_4
    IL_0023:  brfalse.s  IL_002b
    IL_0025:  ldloc.s    V_4
    IL_0027:  ldlen
    IL_0028:  conv.i4
    IL_0029:  brtrue.s   IL_0030
    IL_002b:  ldc.i4.0
    IL_002c:  conv.u
    IL_002d:  stloc.3
    IL_002e:  br.s       IL_003a
    IL_0030:  ldloc.s    V_4
    IL_0032:  ldc.i4.0
    IL_0033:  ldelema    [System.Runtime]System.Int32
    IL_0038:  conv.u
    IL_0039:  stloc.3
    IL_003a:  ldloc.3
    IL_003b:  ldc.i4.3
    IL_003c:  conv.i
    IL_003d:  ldc.i4.4
    IL_003e:  mul
    IL_003f:  add
    IL_0040:  ldind.i4
    IL_0041:  ldloc.2
    IL_0042:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[])
    IL_0047:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
    IL_004c:  ldc.i4.s   16
    IL_004e:  call       int32 [System.Memory]System.MemoryExtensions::IndexOf<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, !!0)
    IL_0053:  add
    IL_0054:  ldloc.2
    IL_0055:  ldlen
    IL_0056:  conv.i4
    IL_0057:  add
    IL_0058:  conv.i8
    IL_0059:  call       void Correct::Show(int64)
    IL_005e:  ldnull
    IL_005f:  stloc.s    V_4
    IL_0061:  ldnull
    IL_0062:  stloc.2
    IL_0063:  ldloc.1
    IL_0064:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0069:  ldloc.0
    IL_006a:  ldc.i4.1
    IL_006b:  add
    IL_006c:  stloc.0
    IL_006d:  ldloc.0
    IL_006e:  ldc.i4.2
    IL_006f:  blt.s      IL_0004
    IL_0071:  ret
  } // end of method ForgedObject

  .method private hidebysig static void ForgedOnTheStack() cil managed
  {
    .maxstack 3
    .locals init ([0] class Body V_0,
                  [1] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
    IL_0000:  ldc.i4.5
    IL_0001:  conv.u
    IL_0002:  sizeof     [System.Runtime]System.IntPtr
    IL_0008:  mul.ovf.un
    IL_0009:  localloc
    IL_000b:  ldc.i4.0
    IL_000c:  call       !!0 Correct::Forge<class Body>(native int*, int32)
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldstr      "literal"
    IL_0018:  stfld      object Body::Tag
    IL_001d:  ldloc.0
    IL_001e:  ldc.i4.s   17
    IL_0020:  stfld      int32 Body::Mass
    IL_0025:  ldloca.s   V_1
    IL_0027:  ldc.i4.1
    IL_0028:  ldc.i4.2
    IL_0029:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    IL_002e:  ldloca.s   V_1
    IL_0030:  ldloc.0
    IL_0031:  ldfld      int32 Body::Mass
    IL_0036:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_003b:  ldloca.s   V_1
    IL_003d:  ldstr      " "
    IL_0042:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0047:  ldloca.s   V_1
    IL_0049:  ldloc.0
    IL_004a:  ldfld      object Body::Tag
    IL_004f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
    IL_0054:  ldloca.s   V_1
    IL_0056:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_005b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0060:  ret
  } // end of method ForgedOnTheStack

  .method private hidebysig static void LiteralInNativeMemory() cil managed
  {
    .maxstack 2
    .locals init ([0] string* V_0)
    IL_0000:  ldc.i4.8
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldstr      "frozen"
    IL_000e:  stind.ref
    IL_000f:  call       void Correct::Churn()
    IL_0014:  ldloc.0
    IL_0015:  ldind.ref
    IL_0016:  call       void [System.Console]System.Console::WriteLine(string)
    IL_001b:  ldloc.0
    IL_001c:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0021:  ret
  } // end of method LiteralInNativeMemory

  .method private hidebysig static void PinnedObjectInNativeMemory() cil managed
  {
    .maxstack 4
    .locals init ([0] int32[] V_0,
                  [1] int32[] V_1,
                  [2] int32[]* V_2,
                  [3] int32* V_3,
                  [4] int32[] pinned V_4,
                  [5] native int V_5,
                  [6] int32[]& V_6,
                  [7] int32[] V_7,
                  [8] int32[] V_8)
    IL_0000:  ldc.i4.1
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldc.i4.s   18
    IL_000a:  stelem.i4
    IL_000b:  stloc.0
    IL_000c:  ldc.i4.1
    IL_000d:  ldc.i4.1
    IL_000e:  call       !!0[] [System.Runtime]System.GC::AllocateArray<int32>(int32, bool)
    IL_0013:  stloc.1
    IL_0014:  ldc.i4.s   32
    IL_0016:  conv.i
    IL_0017:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_001c:  stloc.2
    IL_001d:  ldloc.0
    IL_001e:  dup
    IL_001f:  stloc.s    V_4
    IL_0021:  brfalse.s  IL_0029
    IL_0023:  ldloc.s    V_4
    IL_0025:  ldlen
    IL_0026:  conv.i4
    IL_0027:  brtrue.s   IL_002e
    IL_0029:  ldc.i4.0
    IL_002a:  conv.u
    IL_002b:  stloc.3
    IL_002c:  br.s       IL_0038
    IL_002e:  ldloc.s    V_4
    IL_0030:  ldc.i4.0
    IL_0031:  ldelema    [System.Runtime]System.Int32
    IL_0036:  conv.u
    IL_0037:  stloc.3
    IL_0038:  ldloc.2
    IL_0039:  stloc.s    V_6
    IL_003b:  ldloc.2
    IL_003c:  sizeof     int32[]
    IL_0042:  add
    IL_0043:  ldloc.0
    IL_0044:  stloc.s    V_7
    IL_0046:  ldloc.1
    IL_0047:  stloc.s    V_8
    IL_0049:  ldloc.s    V_6
    IL_004b:  ldloc.s    V_7
    IL_004d:  stind.ref
    IL_004e:  ldloc.s    V_8
    IL_0050:  stind.ref
    IL_0051:  ldloca.s   V_0
    IL_0053:  conv.u
    IL_0054:  ldloc.2
    IL_0055:  ldc.i4.2
    IL_0056:  conv.i
    IL_0057:  sizeof     int32[]
    IL_005d:  mul
    IL_005e:  add
    IL_005f:  ldc.i4.8
    IL_0060:  conv.i8
    IL_0061:  ldc.i4.8
    IL_0062:  conv.i8
    IL_0063:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*, void*, int64, int64)
    IL_0068:  ldloca.s   V_0
    IL_006a:  conv.u
    IL_006b:  ldind.i
    IL_006c:  stloc.s    V_5
    IL_006e:  call       void Correct::Churn()
    IL_0073:  ldloc.2
    IL_0074:  ldind.ref
    IL_0075:  ldc.i4.0
    IL_0076:  ldelem.i4
    IL_0077:  ldloc.2
    IL_0078:  sizeof     int32[]
    IL_007e:  add
    IL_007f:  ldind.ref
    IL_0080:  ldc.i4.0
    IL_0081:  ldelem.i4
    IL_0082:  add
    IL_0083:  ldloc.2
    IL_0084:  ldc.i4.2
    IL_0085:  conv.i
    IL_0086:  sizeof     int32[]
    IL_008c:  mul
    IL_008d:  add
    IL_008e:  ldind.ref
    IL_008f:  ldc.i4.0
    IL_0090:  ldelem.i4
    IL_0091:  add
    IL_0092:  ldloca.s   V_5
    IL_0094:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int, int32[]>(!!0&)
    IL_0099:  ldind.ref
    IL_009a:  ldc.i4.0
    IL_009b:  ldelem.i4
    IL_009c:  add
    IL_009d:  conv.i8
    IL_009e:  call       void Correct::Show(int64)
    IL_00a3:  ldnull
    IL_00a4:  stloc.s    V_4
    IL_00a6:  ldloc.1
    IL_00a7:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_00ac:  ldloc.2
    IL_00ad:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_00b2:  ret
  } // end of method PinnedObjectInNativeMemory

  .method private hidebysig static void ReferencesThroughPointers() cil managed
  {
    .maxstack 4
    .locals init ([0] object V_0,
                  [1] object* V_1,
                  [2] valuetype Named* V_2,
                  [3] valuetype Named* V_3,
                  [4] valuetype Named[] pinned V_4,
                  [5] valuetype Named& pinned V_5,
                  [6] int32 V_6,
                  [7] string V_7,
                  [8] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_8)
    IL_0000:  newobj     instance void Body::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloca.s   V_0
    IL_0008:  conv.u
    IL_0009:  stloc.1
    IL_000a:  ldc.i4.2
    IL_000b:  newarr     Named
    IL_0010:  dup
    IL_0011:  stloc.s    V_4
    IL_0013:  brfalse.s  IL_001b
    IL_0015:  ldloc.s    V_4
    IL_0017:  ldlen
    IL_0018:  conv.i4
    IL_0019:  brtrue.s   IL_0020
    IL_001b:  ldc.i4.0
    IL_001c:  conv.u
    IL_001d:  stloc.2
    IL_001e:  br.s       IL_002a
    IL_0020:  ldloc.s    V_4
    IL_0022:  ldc.i4.0
    IL_0023:  ldelema    Named
    IL_0028:  conv.u
    IL_0029:  stloc.2
    IL_002a:  ldsflda    valuetype Named Correct::staticNamed
    IL_002f:  stloc.s    V_5
    IL_0031:  ldloc.s    V_5
    IL_0033:  conv.u
    IL_0034:  stloc.3
    IL_0035:  ldloc.2
    IL_0036:  sizeof     Named
    IL_003c:  add
    IL_003d:  ldloc.3
    IL_003e:  ldc.i4     123456
    IL_0043:  stloc.s    V_6
    IL_0045:  ldloca.s   V_6
    IL_0047:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_004c:  dup
    IL_004d:  stloc.s    V_7
    IL_004f:  stfld      string Named::Name
    IL_0054:  ldloc.s    V_7
    IL_0056:  stfld      string Named::Name
    IL_005b:  call       void Correct::Churn()
    IL_0060:  ldloca.s   V_8
    IL_0062:  ldc.i4.2
    IL_0063:  ldc.i4.3
    IL_0064:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    IL_0069:  ldloca.s   V_8
    IL_006b:  ldloc.1
    IL_006c:  ldind.ref
    IL_006d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
    IL_0072:  ldloca.s   V_8
    IL_0074:  ldstr      " "
    IL_0079:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_007e:  ldloca.s   V_8
    IL_0080:  ldloc.2
    IL_0081:  sizeof     Named
    IL_0087:  add
    IL_0088:  ldfld      string Named::Name
    IL_008d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_0092:  ldloca.s   V_8
    IL_0094:  ldstr      " "
    IL_0099:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_009e:  ldloca.s   V_8
    IL_00a0:  ldloc.3
    IL_00a1:  ldfld      string Named::Name
    IL_00a6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_00ab:  ldloca.s   V_8
    IL_00ad:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00b2:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00b7:  ldnull
    IL_00b8:  stloc.s    V_4
    IL_00ba:  ldc.i4.0
    IL_00bb:  conv.u
    IL_00bc:  stloc.s    V_5
    IL_00be:  ret
  } // end of method ReferencesThroughPointers

  .method private hidebysig static void ReferencesAreCopiedAsBytes() cil managed
  {
    .maxstack 4
    .locals init ([0] valuetype Named V_0,
                  [1] valuetype Named V_1,
                  [2] valuetype Named[] V_2,
                  [3] valuetype Named V_3,
                  [4] int32 V_4,
                  [5] valuetype Named* V_5,
                  [6] valuetype Named[] pinned V_6)
    IL_0000:  ldloca.s   V_3
    IL_0002:  initobj    Named
    IL_0008:  ldloca.s   V_3
    IL_000a:  ldc.i4     654321
    IL_000f:  stloc.s    V_4
    IL_0011:  ldloca.s   V_4
    IL_0013:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0018:  stfld      string Named::Name
    IL_001d:  ldloc.3
    IL_001e:  stloc.0
    IL_001f:  ldloca.s   V_1
    IL_0021:  initobj    Named
    IL_0027:  ldloca.s   V_1
    IL_0029:  conv.u
    IL_002a:  ldloca.s   V_0
    IL_002c:  conv.u
    IL_002d:  sizeof     Named
    IL_0033:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::CopyBlock(void*, void*, uint32)
    IL_0038:  call       void Correct::Churn()
    IL_003d:  ldc.i4.2
    IL_003e:  newarr     Named
    IL_0043:  stloc.2
    IL_0044:  ldloc.2
    IL_0045:  dup
    IL_0046:  stloc.s    V_6
    IL_0048:  brfalse.s  IL_0050
    IL_004a:  ldloc.s    V_6
    IL_004c:  ldlen
    IL_004d:  conv.i4
    IL_004e:  brtrue.s   IL_0056
    IL_0050:  ldc.i4.0
    IL_0051:  conv.u
    IL_0052:  stloc.s    V_5
    IL_0054:  br.s       IL_0061
    IL_0056:  ldloc.s    V_6
    IL_0058:  ldc.i4.0
    IL_0059:  ldelema    Named
    IL_005e:  conv.u
    IL_005f:  stloc.s    V_5
    IL_0061:  ldloc.s    V_5
    IL_0063:  sizeof     Named
    IL_0069:  add
    IL_006a:  ldloc.1
    IL_006b:  stobj      Named
    IL_0070:  ldnull
    IL_0071:  stloc.s    V_6
    IL_0073:  call       void Correct::Churn()
    IL_0078:  ldloc.1
    IL_0079:  ldfld      string Named::Name
    IL_007e:  ldstr      " "
    IL_0083:  ldloc.2
    IL_0084:  ldc.i4.1
    IL_0085:  ldelema    Named
    IL_008a:  ldfld      string Named::Name
    IL_008f:  call       string [System.Runtime]System.String::Concat(string, string, string)
    IL_0094:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0099:  ret
  } // end of method ReferencesAreCopiedAsBytes

  .method private hidebysig static void OtherViewsOfAnObject() cil managed
  {
    .maxstack 5
    .locals init ([0] uint8& pinned V_0)
    IL_0000:  ldc.i4.s   19
    IL_0002:  conv.i8
    IL_0003:  box        [System.Runtime]System.Int64
    IL_0008:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class RawData>(object)
    IL_000d:  ldflda     uint8 RawData::First
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  conv.u
    IL_0015:  ldind.i8
    IL_0016:  call       void Correct::Show(int64)
    IL_001b:  ldc.i4.0
    IL_001c:  conv.u
    IL_001d:  stloc.0
    IL_001e:  ldc.i4.1
    IL_001f:  newarr     [System.Runtime]System.Int64
    IL_0024:  dup
    IL_0025:  ldc.i4.0
    IL_0026:  ldc.i4.s   20
    IL_0028:  conv.i8
    IL_0029:  stelem.i8
    IL_002a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class ArrayView>(object)
    IL_002f:  ldfld      int64 ArrayView::First
    IL_0034:  ldc.i4.2
    IL_0035:  newarr     [System.Runtime]System.Int32
    IL_003a:  dup
    IL_003b:  ldc.i4.0
    IL_003c:  ldc.i4.1
    IL_003d:  stelem.i4
    IL_003e:  dup
    IL_003f:  ldc.i4.1
    IL_0040:  ldc.i4.2
    IL_0041:  stelem.i4
    IL_0042:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<uint32[]>(object)
    IL_0047:  ldc.i4.1
    IL_0048:  ldelem.u4
    IL_0049:  conv.u8
    IL_004a:  add
    IL_004b:  ldc.i4.1
    IL_004c:  newarr     [System.Runtime]System.Int64
    IL_0051:  dup
    IL_0052:  ldc.i4.0
    IL_0053:  ldc.i4.3
    IL_0054:  conv.i8
    IL_0055:  stelem.i8
    IL_0056:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<uint8[]>(object)
    IL_005b:  ldc.i4.0
    IL_005c:  ldelem.u1
    IL_005d:  conv.u8
    IL_005e:  add
    IL_005f:  call       void Correct::Show(int64)
    IL_0064:  ret
  } // end of method OtherViewsOfAnObject

  .method private hidebysig static void HandleSlotsAreReused() cil managed
  {
    .maxstack 2
    .locals init ([0] int32 V_0,
                  [1] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_003a
    IL_0004:  ldloc.0
    IL_0005:  box        [System.Runtime]System.Int32
    IL_000a:  ldc.i4.3
    IL_000b:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0010:  stloc.1
    IL_0011:  ldloca.s   V_1
    IL_0013:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_0018:  ldind.i4
    IL_0019:  conv.i8
    IL_001a:  call       void Correct::Show(int64)
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0026:  ldloca.s   V_1
    IL_0028:  call       instance bool [System.Runtime]System.Runtime.InteropServices.GCHandle::get_IsAllocated()
    IL_002d:  brfalse.s  IL_0036
    IL_002f:  ldloca.s   V_1
    IL_0031:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0036:  ldloc.0
    IL_0037:  ldc.i4.1
    IL_0038:  add
    IL_0039:  stloc.0
    IL_003a:  ldloc.0
    IL_003b:  ldc.i4.3
    IL_003c:  blt.s      IL_0004
    IL_003e:  ret
  } // end of method HandleSlotsAreReused

  .method private hidebysig static void HandleAsCookie() cil managed
  {
    .maxstack 2
    .locals init ([0] native int* V_0,
                  [1] int32 V_1,
                  [2] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle V_2)
    IL_0000:  ldc.i4.8
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  stloc.0
    IL_0008:  ldc.i4.0
    IL_0009:  stloc.1
    IL_000a:  br.s       IL_0061
    IL_000c:  ldloc.0
    IL_000d:  newobj     instance void Body::.ctor()
    IL_0012:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_0017:  call       native int [System.Runtime]System.Runtime.InteropServices.GCHandle::op_Explicit(valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_001c:  stind.i
    IL_001d:  call       void Correct::Churn()
    IL_0022:  ldloc.0
    IL_0023:  ldind.i
    IL_0024:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::FromIntPtr(native int)
    IL_0029:  stloc.2
    IL_002a:  ldloca.s   V_2
    IL_002c:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
    IL_0031:  castclass  Body
    IL_0036:  ldfld      int32 Body::Mass
    IL_003b:  ldloc.0
    IL_003c:  ldind.i
    IL_003d:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::Read<class Body>(void*)
    IL_0042:  ldfld      int32 Body::Charge
    IL_0047:  add
    IL_0048:  conv.i8
    IL_0049:  call       void Correct::Show(int64)
    IL_004e:  ldloc.0
    IL_004f:  ldind.i
    IL_0050:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::FromIntPtr(native int)
    IL_0055:  stloc.2
    IL_0056:  ldloca.s   V_2
    IL_0058:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_005d:  ldloc.1
    IL_005e:  ldc.i4.1
    IL_005f:  add
    IL_0060:  stloc.1
    IL_0061:  ldloc.1
    IL_0062:  ldc.i4.2
    IL_0063:  blt.s      IL_000c
    IL_0065:  ldloc.0
    IL_0066:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_006b:  ldsfld     object Correct::garbage
    IL_0070:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_0075:  pop
    IL_0076:  ret
  } // end of method HandleAsCookie

  .method private hidebysig static void OwnerIsKeptAlive() cil managed
  {
    .maxstack 8
    IL_0000:  newobj     instance void Native::.ctor()
    IL_0005:  dup
    IL_0006:  ldfld      int32* Native::Data
    IL_000b:  call       void Correct::Churn()
    IL_0010:  ldind.i4
    IL_0011:  conv.i8
    IL_0012:  call       void Correct::Show(int64)
    IL_0017:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_001c:  ret
  } // end of method OwnerIsKeptAlive

  .method private hidebysig static int32 Depth(valuetype Link* parent, int32 left) cil managed
  {
    .maxstack 3
    .locals init ([0] valuetype Link V_0,
                  [1] int32 V_1,
                  [2] valuetype Link V_2,
                  [3] valuetype Link* V_3)
    IL_0000:  ldloca.s   V_2
    IL_0002:  initobj    Link
    IL_0008:  ldloca.s   V_2
    IL_000a:  ldarg.0    // parent
    IL_000b:  stfld      valuetype Link* Link::Next
    IL_0010:  ldloc.2
    IL_0011:  stloc.0
    IL_0012:  ldarg.1    // left
    IL_0013:  ldc.i4.0
    IL_0014:  ble.s      IL_0022
    IL_0016:  ldloca.s   V_0
    IL_0018:  conv.u
    IL_0019:  ldarg.1    // left
    IL_001a:  ldc.i4.1
    IL_001b:  sub
    IL_001c:  call       int32 Correct::Depth(valuetype Link*, int32)
    IL_0021:  ret
    IL_0022:  ldc.i4.0
    IL_0023:  stloc.1
    IL_0024:  ldloca.s   V_0
    IL_0026:  conv.u
    IL_0027:  stloc.3
    IL_0028:  br.s       IL_0035
    IL_002a:  ldloc.1
    IL_002b:  ldc.i4.1
    IL_002c:  add
    IL_002d:  stloc.1
    IL_002e:  ldloc.3
    IL_002f:  ldfld      valuetype Link* Link::Next
    IL_0034:  stloc.3
    IL_0035:  ldloc.3
    IL_0036:  ldc.i4.0
    IL_0037:  conv.u
    IL_0038:  bne.un.s   IL_002a
    IL_003a:  ldloc.1
    IL_003b:  ret
  } // end of method Depth

  .method private hidebysig static void ParentFramesLive() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.0
    IL_0001:  conv.u
    IL_0002:  ldc.i4     6000
    IL_0007:  call       int32 Correct::Depth(valuetype Link*, int32)
    IL_000c:  ldc.i4.0
    IL_000d:  conv.u
    IL_000e:  ldc.i4.3
    IL_000f:  call       int32 Correct::Depth(valuetype Link*, int32)
    IL_0014:  add
    IL_0015:  conv.i8
    IL_0016:  call       void Correct::Show(int64)
    IL_001b:  ret
  } // end of method ParentFramesLive

  .method private hidebysig static void StackallocInALoop() cil managed
  {
    .maxstack 3
    .locals init ([0] valuetype Link* V_0,
                  [1] int32 V_1)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.u
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_001e
    IL_0007:  ldc.i4.1
    IL_0008:  conv.u
    IL_0009:  sizeof     Link
    IL_000f:  mul.ovf.un
    IL_0010:  localloc
    IL_0012:  dup
    IL_0013:  ldloc.0
    IL_0014:  stfld      valuetype Link* Link::Next
    IL_0019:  stloc.0
    IL_001a:  ldloc.1
    IL_001b:  ldc.i4.1
    IL_001c:  add
    IL_001d:  stloc.1
    IL_001e:  ldloc.1
    IL_001f:  ldc.i4.3
    IL_0020:  blt.s      IL_0007
    IL_0022:  ldloc.0
    IL_0023:  ldfld      valuetype Link* Link::Next
    IL_0028:  ldfld      valuetype Link* Link::Next
    IL_002d:  ldfld      valuetype Link* Link::Next
    IL_0032:  ldc.i4.0
    IL_0033:  conv.u
    IL_0034:  ceq
    IL_0036:  conv.i8
    IL_0037:  call       void Correct::Show(int64)
    IL_003c:  ret
  } // end of method StackallocInALoop

  .method private hidebysig static void PointerIsReplaced() cil managed
  {
    .maxstack 4
    .locals init ([0] int32[] V_0,
                  [1] class [System.Collections]System.Collections.Generic.Dictionary`2<int32, native int> V_1,
                  [2] int32 V_2,
                  [3] int32* V_3,
                  [4] int32[] pinned V_4)
    IL_0000:  ldc.i4.1
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldc.i4.s   21
    IL_000a:  stelem.i4
    IL_000b:  stloc.0
    IL_000c:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32, native int>::.ctor()
    IL_0011:  stloc.1
    IL_0012:  ldc.i4.0
    IL_0013:  stloc.2
    IL_0014:  br.s       IL_004e
    IL_0016:  ldloc.0
    IL_0017:  dup
    IL_0018:  stloc.s    V_4
    IL_001a:  brfalse.s  IL_0022
    IL_001c:  ldloc.s    V_4
    IL_001e:  ldlen
    IL_001f:  conv.i4
    IL_0020:  brtrue.s   IL_0027
    IL_0022:  ldc.i4.0
    IL_0023:  conv.u
    IL_0024:  stloc.3
    IL_0025:  br.s       IL_0031
    IL_0027:  ldloc.s    V_4
    IL_0029:  ldc.i4.0
    IL_002a:  ldelema    [System.Runtime]System.Int32
    IL_002f:  conv.u
    IL_0030:  stloc.3
    IL_0031:  ldloc.1
    IL_0032:  ldc.i4.0
    IL_0033:  ldloc.3
    IL_0034:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32, native int>::set_Item(!0, !1)
    IL_0039:  ldloc.1
    IL_003a:  ldc.i4.0
    IL_003b:  callvirt   instance !1 class [System.Collections]System.Collections.Generic.Dictionary`2<int32, native int>::get_Item(!0)
    IL_0040:  ldind.i4
    IL_0041:  conv.i8
    IL_0042:  call       void Correct::Show(int64)
    IL_0047:  ldnull
    IL_0048:  stloc.s    V_4
    IL_004a:  ldloc.2
    IL_004b:  ldc.i4.1
    IL_004c:  add
    IL_004d:  stloc.2
    IL_004e:  ldloc.2
    IL_004f:  ldc.i4.3
    IL_0050:  blt.s      IL_0016
    IL_0052:  ret
  } // end of method PointerIsReplaced

  .method private hidebysig static void NullIsFreed() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype [System.Runtime]System.Buffers.MemoryHandle V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  conv.u
    IL_0002:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0007:  ldc.i4.0
    IL_0008:  conv.u
    IL_0009:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AlignedFree(void*)
    IL_000e:  ldc.i4.0
    IL_000f:  conv.i
    IL_0010:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    IL_0015:  ldc.i4.0
    IL_0016:  conv.u
    IL_0017:  ldc.i4.8
    IL_0018:  conv.i
    IL_0019:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*, native uint)
    IL_001e:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0023:  ldloca.s   V_0
    IL_0025:  dup
    IL_0026:  initobj    [System.Runtime]System.Buffers.MemoryHandle
    IL_002c:  call       instance void [System.Runtime]System.Buffers.MemoryHandle::Dispose()
    IL_0031:  ret
  } // end of method NullIsFreed

  .method private hidebysig static void PooledBuffer() cil managed
  {
    .maxstack 7
    .locals init ([0] uint8[] V_0,
                  [1] uint8* V_1,
                  [2] uint8[] pinned V_2,
                  [3] char* V_3,
                  [4] char& pinned V_4)
    IL_0000:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::get_Shared()
    IL_0005:  ldc.i4.5
    IL_0006:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::Rent(int32)
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  dup
    IL_000e:  stloc.2
    IL_000f:  brfalse.s  IL_0016
    IL_0011:  ldloc.2
    IL_0012:  ldlen
    IL_0013:  conv.i4
    IL_0014:  brtrue.s   IL_001b
    IL_0016:  ldc.i4.0
    IL_0017:  conv.u
    IL_0018:  stloc.1
    IL_0019:  br.s       IL_0024
    IL_001b:  ldloc.2
    IL_001c:  ldc.i4.0
    IL_001d:  ldelema    [System.Runtime]System.Byte
    IL_0022:  conv.u
    IL_0023:  stloc.1
    IL_0024:  ldstr      "pool"
    IL_0029:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_002e:  stloc.s    V_4
    IL_0030:  ldloc.s    V_4
    IL_0032:  conv.u
    IL_0033:  stloc.3
    IL_0034:  call       class [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_0039:  ldloc.1
    IL_003a:  call       class [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_003f:  ldloc.3
    IL_0040:  ldc.i4.4
    IL_0041:  ldloc.1
    IL_0042:  ldc.i4.5
    IL_0043:  callvirt   instance int32 [System.Runtime]System.Text.Encoding::GetBytes(char*, int32, uint8*, int32)
    IL_0048:  callvirt   instance string [System.Runtime]System.Text.Encoding::GetString(uint8*, int32)
    IL_004d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0052:  ldc.i4.0
    IL_0053:  conv.u
    IL_0054:  stloc.s    V_4
    IL_0056:  ldnull
    IL_0057:  stloc.2
    IL_0058:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::get_Shared()
    IL_005d:  ldloc.0
    IL_005e:  ldc.i4.0
    IL_005f:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::Return(!0[], bool)
    IL_0064:  ret
  } // end of method PooledBuffer

  .method private hidebysig static void StalePointerIsOnlyCompared() cil managed
  {
    .maxstack 4
    .locals init ([0] valuetype Point* V_0,
                  [1] int32* V_1,
                  [2] class [System.Collections]System.Collections.Generic.HashSet`1<native int> V_2,
                  [3] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3)
    IL_0000:  ldc.i4.2
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  ldc.i4.0
    IL_0007:  ldelema    [System.Runtime]System.Int32
    IL_000c:  call       int32* Correct::AddressOf(int32&)
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldflda     int32 Point::Y
    IL_0018:  conv.u
    IL_0019:  stloc.1
    IL_001a:  newobj     instance void class [System.Collections]System.Collections.Generic.HashSet`1<native int>::.ctor()
    IL_001f:  dup
    IL_0020:  ldloc.1
    IL_0021:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<native int>::Add(!0)
    IL_0026:  pop
    IL_0027:  stloc.2
    IL_0028:  ldloc.1
    IL_0029:  ldloc.0
    IL_002a:  sub
    IL_002b:  ldc.i4.1
    IL_002c:  div
    IL_002d:  conv.i8
    IL_002e:  ldloc.2
    IL_002f:  ldloc.1
    IL_0030:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<native int>::Contains(!0)
    IL_0035:  ldc.i4.0
    IL_0036:  cgt.un
    IL_0038:  conv.i8
    IL_0039:  add
    IL_003a:  ldloca.s   V_3
    IL_003c:  ldc.i4.0
    IL_003d:  ldc.i4.1
    IL_003e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    IL_0043:  ldloca.s   V_3
    IL_0045:  ldloc.1
    IL_0046:  ldstr      "X"
    IL_004b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<native int>(!!0, string)
    IL_0050:  ldloca.s   V_3
    IL_0052:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0057:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_005c:  ldc.i4.0
    IL_005d:  cgt
    IL_005f:  conv.i8
    IL_0060:  add
    IL_0061:  call       void Correct::Show(int64)
    IL_0066:  ret
  } // end of method StalePointerIsOnlyCompared

  .class nested private abstract auto ansi sealed beforefieldinit '<>O'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

    .field public static class [System.Runtime]System.Action '<0>__InnerPinEnds'
    .field public static class [System.Runtime]System.Action '<1>__PinsAreHandedOver'
    .field public static class [System.Runtime]System.Action '<2>__OneFieldPinsTheObject'
    .field public static class [System.Runtime]System.Action '<3>__FilterRunsInsideThePin'
    .field public static class [System.Runtime]System.Action '<4>__FinallyRunsInsideThePin'
    .field public static class [System.Runtime]System.Action '<5>__RefOutlivesPin'
    .field public static class [System.Runtime]System.Action '<6>__SameTargetAgain'
    .field public static class [System.Runtime]System.Action '<7>__PinsInRecursion'
    .field public static class [System.Runtime]System.Action '<8>__OnePastTheEnd'
    .field public static class [System.Runtime]System.Action '<9>__OneBasedPointer'
    .field public static class [System.Runtime]System.Action '<10>__NothingIsCopied'
    .field public static class [System.Runtime]System.Action '<11>__HeaderIsRead'
    .field public static class [System.Runtime]System.Action '<12>__CursorIsRebased'
    .field public static class [System.Runtime]System.Action '<13>__OffsetSurvivesRepinning'
    .field public static class [System.Runtime]System.Action '<14>__BlockIsRebased'
    .field public static class [System.Runtime]System.Action '<15>__OffsetBetweenArrays'
    .field public static class [System.Runtime]System.Action '<16>__NarrowOffsetBetweenBlocks'
    .field public static class [System.Runtime]System.Action '<17>__RefOffsetBetweenArrays'
    .field public static class [System.Runtime]System.Action '<18>__XorList'
    .field public static class [System.Runtime]System.Action '<19>__AddressAsText'
    .field public static class [System.Runtime]System.Action '<20>__AddressInHalves'
    .field public static class [System.Runtime]System.Action '<21>__BytewiseCopyOverAnOldPointer'
    .field public static class [System.Runtime]System.Action '<22>__AddressAsHash'
    .field public static class [System.Runtime]System.Action '<23>__AlignedByHand'
    .field public static class [System.Runtime]System.Action '<24>__ChunkHeaderByMask'
    .field public static class [System.Runtime]System.Action '<25>__ArenaIsReset'
    .field public static class [System.Runtime]System.Action '<26>__ContainerOfALink'
    .field public static class [System.Runtime]System.Action '<27>__TrailingData'
    .field public static class [System.Runtime]System.Action '<28>__PinnedHeap'
    .field public static class [System.Runtime]System.Action '<29>__Statics'
    .field public static class [System.Runtime]System.Action '<30>__FreshStringIsFilled'
    .field public static class [System.Runtime]System.Action '<31>__LiteralIsLocked'
    .field public static class [System.Runtime]System.Action '<32>__ForgedObject'
    .field public static class [System.Runtime]System.Action '<33>__ForgedOnTheStack'
    .field public static class [System.Runtime]System.Action '<34>__LiteralInNativeMemory'
    .field public static class [System.Runtime]System.Action '<35>__PinnedObjectInNativeMemory'
    .field public static class [System.Runtime]System.Action '<36>__ReferencesThroughPointers'
    .field public static class [System.Runtime]System.Action '<37>__ReferencesAreCopiedAsBytes'
    .field public static class [System.Runtime]System.Action '<38>__OtherViewsOfAnObject'
    .field public static class [System.Runtime]System.Action '<39>__HandleSlotsAreReused'
    .field public static class [System.Runtime]System.Action '<40>__HandleAsCookie'
    .field public static class [System.Runtime]System.Action '<41>__OwnerIsKeptAlive'
    .field public static class [System.Runtime]System.Action '<42>__ParentFramesLive'
    .field public static class [System.Runtime]System.Action '<43>__StackallocInALoop'
    .field public static class [System.Runtime]System.Action '<44>__PointerIsReplaced'
    .field public static class [System.Runtime]System.Action '<45>__NullIsFreed'
    .field public static class [System.Runtime]System.Action '<46>__HeaderIsWritten'
    .field public static class [System.Runtime]System.Action '<47>__NarrowRebasing'
    .field public static class [System.Runtime]System.Action '<48>__PooledBuffer'
    .field public static class [System.Runtime]System.Action '<49>__StalePointerIsOnlyCompared'
  } // end of class '<>O'

  .class nested private auto ansi serializable sealed beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

    .field public static initonly class Correct/'<>c' '<>9'
    .field public static class [System.Runtime]System.Buffers.SpanAction`2<char, char> '<>9__48_0'

    .method private hidebysig specialname rtspecialname static void .cctor() cil managed
    {
      .maxstack 8
      IL_0000:  newobj     instance void Correct/'<>c'::.ctor()
      IL_0005:  stsfld     class Correct/'<>c' Correct/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method .cctor

    .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
    {
      .maxstack 8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method .ctor

    .method assembly hidebysig instance void '<FreshStringIsFilled>b__48_0'(valuetype [System.Runtime]System.Span`1<char> span, char fill) cil managed
    {
      .maxstack 8
      IL_0000:  ldarga.s   span
      IL_0002:  ldarg.2    // fill
      IL_0003:  call       instance void valuetype [System.Runtime]System.Span`1<char>::Fill(!0)
      IL_0008:  ret
    } // end of method '<FreshStringIsFilled>b__48_0'
  } // end of class '<>c'
} // end of class Correct

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D' at I_00005ED8
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72 at I_00005EE8

  .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=12'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 12
  } // end of class '__StaticArrayInitTypeSize=12'

  .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=16'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 16
  } // end of class '__StaticArrayInitTypeSize=16'
} // end of class '<PrivateImplementationDetails>'

.data I_00005ED8 = bytearray ( 01 00 00 00 02 00 00 00 03 00 00 00 )

.data I_00005EE8 = bytearray ( 01 00 00 00 02 00 00 00 03 00 00 00 04 00 00 00 )
