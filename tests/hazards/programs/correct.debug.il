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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 )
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
    IL_0014:  nop
    IL_0015:  ret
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
    IL_0006:  nop
    IL_0007:  ret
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
    IL_0006:  nop
    IL_0007:  ret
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
      IL_000b:  nop
      IL_000c:  leave.s    IL_0016
    }
    finally
    {
      IL_000e:  ldarg.0
      IL_000f:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0014:  nop
      IL_0015:  endfinally
    }
    IL_0016:  ret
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
    IL_0014:  nop
    IL_0015:  ret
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
    IL_0000:  nop
    IL_0001:  ldc.i4.s   40
    IL_0003:  newarr     [System.Runtime]System.Byte
    IL_0008:  stsfld     object Correct::garbage
    IL_000d:  call       void [System.Runtime]System.GC::Collect()
    IL_0012:  nop
    IL_0013:  ret
  } // end of method Churn

  .method private hidebysig static void Show(int64 'value') cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0    // 'value'
    IL_0001:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0006:  nop
    IL_0007:  ret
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
    .locals init ([0] int32* V_0,
                  [1] int32& pinned V_1,
                  [2] int32* V_2)
    IL_0000:  nop
    IL_0001:  ldarg.0    // 'value'
    IL_0002:  stloc.1
    IL_0003:  ldloc.1
    IL_0004:  conv.u
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  stloc.2
    IL_0008:  br.s       IL_000a
    IL_000a:  ldloc.2
    IL_000b:  ret
  } // end of method AddressOf

  .method private hidebysig static void Main() cil managed
  {
    .entrypoint
    .maxstack 5
    .locals init ([0] class [System.Runtime]System.Action[] V_0,
                  [1] class [System.Runtime]System.Action[] V_1,
                  [2] int32 V_2,
                  [3] class [System.Runtime]System.Action V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   50
    IL_0003:  newarr     [System.Runtime]System.Action
    IL_0008:  dup
    IL_0009:  ldc.i4.0
    IL_000a:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<0>__InnerPinEnds'
    IL_000f:  dup
    IL_0010:  brtrue.s   IL_0025
    IL_0012:  pop
    IL_0013:  ldnull
    IL_0014:  ldftn      void Correct::InnerPinEnds()
    IL_001a:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_001f:  dup
    IL_0020:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<0>__InnerPinEnds'
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.1
    IL_0028:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<1>__PinsAreHandedOver'
    IL_002d:  dup
    IL_002e:  brtrue.s   IL_0043
    IL_0030:  pop
    IL_0031:  ldnull
    IL_0032:  ldftn      void Correct::PinsAreHandedOver()
    IL_0038:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_003d:  dup
    IL_003e:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<1>__PinsAreHandedOver'
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.2
    IL_0046:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<2>__OneFieldPinsTheObject'
    IL_004b:  dup
    IL_004c:  brtrue.s   IL_0061
    IL_004e:  pop
    IL_004f:  ldnull
    IL_0050:  ldftn      void Correct::OneFieldPinsTheObject()
    IL_0056:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_005b:  dup
    IL_005c:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<2>__OneFieldPinsTheObject'
    IL_0061:  stelem.ref
    IL_0062:  dup
    IL_0063:  ldc.i4.3
    IL_0064:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<3>__FilterRunsInsideThePin'
    IL_0069:  dup
    IL_006a:  brtrue.s   IL_007f
    IL_006c:  pop
    IL_006d:  ldnull
    IL_006e:  ldftn      void Correct::FilterRunsInsideThePin()
    IL_0074:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0079:  dup
    IL_007a:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<3>__FilterRunsInsideThePin'
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.4
    IL_0082:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<4>__FinallyRunsInsideThePin'
    IL_0087:  dup
    IL_0088:  brtrue.s   IL_009d
    IL_008a:  pop
    IL_008b:  ldnull
    IL_008c:  ldftn      void Correct::FinallyRunsInsideThePin()
    IL_0092:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0097:  dup
    IL_0098:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<4>__FinallyRunsInsideThePin'
    IL_009d:  stelem.ref
    IL_009e:  dup
    IL_009f:  ldc.i4.5
    IL_00a0:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<5>__RefOutlivesPin'
    IL_00a5:  dup
    IL_00a6:  brtrue.s   IL_00bb
    IL_00a8:  pop
    IL_00a9:  ldnull
    IL_00aa:  ldftn      void Correct::RefOutlivesPin()
    IL_00b0:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_00b5:  dup
    IL_00b6:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<5>__RefOutlivesPin'
    IL_00bb:  stelem.ref
    IL_00bc:  dup
    IL_00bd:  ldc.i4.6
    IL_00be:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<6>__SameTargetAgain'
    IL_00c3:  dup
    IL_00c4:  brtrue.s   IL_00d9
    IL_00c6:  pop
    IL_00c7:  ldnull
    IL_00c8:  ldftn      void Correct::SameTargetAgain()
    IL_00ce:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_00d3:  dup
    IL_00d4:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<6>__SameTargetAgain'
    IL_00d9:  stelem.ref
    IL_00da:  dup
    IL_00db:  ldc.i4.7
    IL_00dc:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<7>__PinsInRecursion'
    IL_00e1:  dup
    IL_00e2:  brtrue.s   IL_00f7
    IL_00e4:  pop
    IL_00e5:  ldnull
    IL_00e6:  ldftn      void Correct::PinsInRecursion()
    IL_00ec:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_00f1:  dup
    IL_00f2:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<7>__PinsInRecursion'
    IL_00f7:  stelem.ref
    IL_00f8:  dup
    IL_00f9:  ldc.i4.8
    IL_00fa:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<8>__OnePastTheEnd'
    IL_00ff:  dup
    IL_0100:  brtrue.s   IL_0115
    IL_0102:  pop
    IL_0103:  ldnull
    IL_0104:  ldftn      void Correct::OnePastTheEnd()
    IL_010a:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_010f:  dup
    IL_0110:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<8>__OnePastTheEnd'
    IL_0115:  stelem.ref
    IL_0116:  dup
    IL_0117:  ldc.i4.s   9
    IL_0119:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<9>__OneBasedPointer'
    IL_011e:  dup
    IL_011f:  brtrue.s   IL_0134
    IL_0121:  pop
    IL_0122:  ldnull
    IL_0123:  ldftn      void Correct::OneBasedPointer()
    IL_0129:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_012e:  dup
    IL_012f:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<9>__OneBasedPointer'
    IL_0134:  stelem.ref
    IL_0135:  dup
    IL_0136:  ldc.i4.s   10
    IL_0138:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<10>__NothingIsCopied'
    IL_013d:  dup
    IL_013e:  brtrue.s   IL_0153
    IL_0140:  pop
    IL_0141:  ldnull
    IL_0142:  ldftn      void Correct::NothingIsCopied()
    IL_0148:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_014d:  dup
    IL_014e:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<10>__NothingIsCopied'
    IL_0153:  stelem.ref
    IL_0154:  dup
    IL_0155:  ldc.i4.s   11
    IL_0157:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<11>__HeaderIsRead'
    IL_015c:  dup
    IL_015d:  brtrue.s   IL_0172
    IL_015f:  pop
    IL_0160:  ldnull
    IL_0161:  ldftn      void Correct::HeaderIsRead()
    IL_0167:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_016c:  dup
    IL_016d:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<11>__HeaderIsRead'
    IL_0172:  stelem.ref
    IL_0173:  dup
    IL_0174:  ldc.i4.s   12
    IL_0176:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<12>__CursorIsRebased'
    IL_017b:  dup
    IL_017c:  brtrue.s   IL_0191
    IL_017e:  pop
    IL_017f:  ldnull
    IL_0180:  ldftn      void Correct::CursorIsRebased()
    IL_0186:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_018b:  dup
    IL_018c:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<12>__CursorIsRebased'
    IL_0191:  stelem.ref
    IL_0192:  dup
    IL_0193:  ldc.i4.s   13
    IL_0195:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<13>__OffsetSurvivesRepinning'
    IL_019a:  dup
    IL_019b:  brtrue.s   IL_01b0
    IL_019d:  pop
    IL_019e:  ldnull
    IL_019f:  ldftn      void Correct::OffsetSurvivesRepinning()
    IL_01a5:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_01aa:  dup
    IL_01ab:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<13>__OffsetSurvivesRepinning'
    IL_01b0:  stelem.ref
    IL_01b1:  dup
    IL_01b2:  ldc.i4.s   14
    IL_01b4:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<14>__BlockIsRebased'
    IL_01b9:  dup
    IL_01ba:  brtrue.s   IL_01cf
    IL_01bc:  pop
    IL_01bd:  ldnull
    IL_01be:  ldftn      void Correct::BlockIsRebased()
    IL_01c4:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_01c9:  dup
    IL_01ca:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<14>__BlockIsRebased'
    IL_01cf:  stelem.ref
    IL_01d0:  dup
    IL_01d1:  ldc.i4.s   15
    IL_01d3:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<15>__OffsetBetweenArrays'
    IL_01d8:  dup
    IL_01d9:  brtrue.s   IL_01ee
    IL_01db:  pop
    IL_01dc:  ldnull
    IL_01dd:  ldftn      void Correct::OffsetBetweenArrays()
    IL_01e3:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_01e8:  dup
    IL_01e9:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<15>__OffsetBetweenArrays'
    IL_01ee:  stelem.ref
    IL_01ef:  dup
    IL_01f0:  ldc.i4.s   16
    IL_01f2:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<16>__NarrowOffsetBetweenBlocks'
    IL_01f7:  dup
    IL_01f8:  brtrue.s   IL_020d
    IL_01fa:  pop
    IL_01fb:  ldnull
    IL_01fc:  ldftn      void Correct::NarrowOffsetBetweenBlocks()
    IL_0202:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0207:  dup
    IL_0208:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<16>__NarrowOffsetBetweenBlocks'
    IL_020d:  stelem.ref
    IL_020e:  dup
    IL_020f:  ldc.i4.s   17
    IL_0211:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<17>__RefOffsetBetweenArrays'
    IL_0216:  dup
    IL_0217:  brtrue.s   IL_022c
    IL_0219:  pop
    IL_021a:  ldnull
    IL_021b:  ldftn      void Correct::RefOffsetBetweenArrays()
    IL_0221:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0226:  dup
    IL_0227:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<17>__RefOffsetBetweenArrays'
    IL_022c:  stelem.ref
    IL_022d:  dup
    IL_022e:  ldc.i4.s   18
    IL_0230:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<18>__XorList'
    IL_0235:  dup
    IL_0236:  brtrue.s   IL_024b
    IL_0238:  pop
    IL_0239:  ldnull
    IL_023a:  ldftn      void Correct::XorList()
    IL_0240:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0245:  dup
    IL_0246:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<18>__XorList'
    IL_024b:  stelem.ref
    IL_024c:  dup
    IL_024d:  ldc.i4.s   19
    IL_024f:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<19>__AddressAsText'
    IL_0254:  dup
    IL_0255:  brtrue.s   IL_026a
    IL_0257:  pop
    IL_0258:  ldnull
    IL_0259:  ldftn      void Correct::AddressAsText()
    IL_025f:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0264:  dup
    IL_0265:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<19>__AddressAsText'
    IL_026a:  stelem.ref
    IL_026b:  dup
    IL_026c:  ldc.i4.s   20
    IL_026e:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<20>__AddressInHalves'
    IL_0273:  dup
    IL_0274:  brtrue.s   IL_0289
    IL_0276:  pop
    IL_0277:  ldnull
    IL_0278:  ldftn      void Correct::AddressInHalves()
    IL_027e:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0283:  dup
    IL_0284:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<20>__AddressInHalves'
    IL_0289:  stelem.ref
    IL_028a:  dup
    IL_028b:  ldc.i4.s   21
    IL_028d:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<21>__BytewiseCopyOverAnOldPointer'
    IL_0292:  dup
    IL_0293:  brtrue.s   IL_02a8
    IL_0295:  pop
    IL_0296:  ldnull
    IL_0297:  ldftn      void Correct::BytewiseCopyOverAnOldPointer()
    IL_029d:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_02a2:  dup
    IL_02a3:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<21>__BytewiseCopyOverAnOldPointer'
    IL_02a8:  stelem.ref
    IL_02a9:  dup
    IL_02aa:  ldc.i4.s   22
    IL_02ac:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<22>__AddressAsHash'
    IL_02b1:  dup
    IL_02b2:  brtrue.s   IL_02c7
    IL_02b4:  pop
    IL_02b5:  ldnull
    IL_02b6:  ldftn      void Correct::AddressAsHash()
    IL_02bc:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_02c1:  dup
    IL_02c2:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<22>__AddressAsHash'
    IL_02c7:  stelem.ref
    IL_02c8:  dup
    IL_02c9:  ldc.i4.s   23
    IL_02cb:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<23>__AlignedByHand'
    IL_02d0:  dup
    IL_02d1:  brtrue.s   IL_02e6
    IL_02d3:  pop
    IL_02d4:  ldnull
    IL_02d5:  ldftn      void Correct::AlignedByHand()
    IL_02db:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_02e0:  dup
    IL_02e1:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<23>__AlignedByHand'
    IL_02e6:  stelem.ref
    IL_02e7:  dup
    IL_02e8:  ldc.i4.s   24
    IL_02ea:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<24>__ChunkHeaderByMask'
    IL_02ef:  dup
    IL_02f0:  brtrue.s   IL_0305
    IL_02f2:  pop
    IL_02f3:  ldnull
    IL_02f4:  ldftn      void Correct::ChunkHeaderByMask()
    IL_02fa:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_02ff:  dup
    IL_0300:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<24>__ChunkHeaderByMask'
    IL_0305:  stelem.ref
    IL_0306:  dup
    IL_0307:  ldc.i4.s   25
    IL_0309:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<25>__ArenaIsReset'
    IL_030e:  dup
    IL_030f:  brtrue.s   IL_0324
    IL_0311:  pop
    IL_0312:  ldnull
    IL_0313:  ldftn      void Correct::ArenaIsReset()
    IL_0319:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_031e:  dup
    IL_031f:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<25>__ArenaIsReset'
    IL_0324:  stelem.ref
    IL_0325:  dup
    IL_0326:  ldc.i4.s   26
    IL_0328:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<26>__ContainerOfALink'
    IL_032d:  dup
    IL_032e:  brtrue.s   IL_0343
    IL_0330:  pop
    IL_0331:  ldnull
    IL_0332:  ldftn      void Correct::ContainerOfALink()
    IL_0338:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_033d:  dup
    IL_033e:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<26>__ContainerOfALink'
    IL_0343:  stelem.ref
    IL_0344:  dup
    IL_0345:  ldc.i4.s   27
    IL_0347:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<27>__TrailingData'
    IL_034c:  dup
    IL_034d:  brtrue.s   IL_0362
    IL_034f:  pop
    IL_0350:  ldnull
    IL_0351:  ldftn      void Correct::TrailingData()
    IL_0357:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_035c:  dup
    IL_035d:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<27>__TrailingData'
    IL_0362:  stelem.ref
    IL_0363:  dup
    IL_0364:  ldc.i4.s   28
    IL_0366:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<28>__PinnedHeap'
    IL_036b:  dup
    IL_036c:  brtrue.s   IL_0381
    IL_036e:  pop
    IL_036f:  ldnull
    IL_0370:  ldftn      void Correct::PinnedHeap()
    IL_0376:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_037b:  dup
    IL_037c:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<28>__PinnedHeap'
    IL_0381:  stelem.ref
    IL_0382:  dup
    IL_0383:  ldc.i4.s   29
    IL_0385:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<29>__Statics'
    IL_038a:  dup
    IL_038b:  brtrue.s   IL_03a0
    IL_038d:  pop
    IL_038e:  ldnull
    IL_038f:  ldftn      void Correct::Statics()
    IL_0395:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_039a:  dup
    IL_039b:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<29>__Statics'
    IL_03a0:  stelem.ref
    IL_03a1:  dup
    IL_03a2:  ldc.i4.s   30
    IL_03a4:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<30>__FreshStringIsFilled'
    IL_03a9:  dup
    IL_03aa:  brtrue.s   IL_03bf
    IL_03ac:  pop
    IL_03ad:  ldnull
    IL_03ae:  ldftn      void Correct::FreshStringIsFilled()
    IL_03b4:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_03b9:  dup
    IL_03ba:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<30>__FreshStringIsFilled'
    IL_03bf:  stelem.ref
    IL_03c0:  dup
    IL_03c1:  ldc.i4.s   31
    IL_03c3:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<31>__LiteralIsLocked'
    IL_03c8:  dup
    IL_03c9:  brtrue.s   IL_03de
    IL_03cb:  pop
    IL_03cc:  ldnull
    IL_03cd:  ldftn      void Correct::LiteralIsLocked()
    IL_03d3:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_03d8:  dup
    IL_03d9:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<31>__LiteralIsLocked'
    IL_03de:  stelem.ref
    IL_03df:  dup
    IL_03e0:  ldc.i4.s   32
    IL_03e2:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<32>__ForgedObject'
    IL_03e7:  dup
    IL_03e8:  brtrue.s   IL_03fd
    IL_03ea:  pop
    IL_03eb:  ldnull
    IL_03ec:  ldftn      void Correct::ForgedObject()
    IL_03f2:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_03f7:  dup
    IL_03f8:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<32>__ForgedObject'
    IL_03fd:  stelem.ref
    IL_03fe:  dup
    IL_03ff:  ldc.i4.s   33
    IL_0401:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<33>__ForgedOnTheStack'
    IL_0406:  dup
    IL_0407:  brtrue.s   IL_041c
    IL_0409:  pop
    IL_040a:  ldnull
    IL_040b:  ldftn      void Correct::ForgedOnTheStack()
    IL_0411:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0416:  dup
    IL_0417:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<33>__ForgedOnTheStack'
    IL_041c:  stelem.ref
    IL_041d:  dup
    IL_041e:  ldc.i4.s   34
    IL_0420:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<34>__LiteralInNativeMemory'
    IL_0425:  dup
    IL_0426:  brtrue.s   IL_043b
    IL_0428:  pop
    IL_0429:  ldnull
    IL_042a:  ldftn      void Correct::LiteralInNativeMemory()
    IL_0430:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0435:  dup
    IL_0436:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<34>__LiteralInNativeMemory'
    IL_043b:  stelem.ref
    IL_043c:  dup
    IL_043d:  ldc.i4.s   35
    IL_043f:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<35>__PinnedObjectInNativeMemory'
    IL_0444:  dup
    IL_0445:  brtrue.s   IL_045a
    IL_0447:  pop
    IL_0448:  ldnull
    IL_0449:  ldftn      void Correct::PinnedObjectInNativeMemory()
    IL_044f:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0454:  dup
    IL_0455:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<35>__PinnedObjectInNativeMemory'
    IL_045a:  stelem.ref
    IL_045b:  dup
    IL_045c:  ldc.i4.s   36
    IL_045e:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<36>__ReferencesThroughPointers'
    IL_0463:  dup
    IL_0464:  brtrue.s   IL_0479
    IL_0466:  pop
    IL_0467:  ldnull
    IL_0468:  ldftn      void Correct::ReferencesThroughPointers()
    IL_046e:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0473:  dup
    IL_0474:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<36>__ReferencesThroughPointers'
    IL_0479:  stelem.ref
    IL_047a:  dup
    IL_047b:  ldc.i4.s   37
    IL_047d:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<37>__ReferencesAreCopiedAsBytes'
    IL_0482:  dup
    IL_0483:  brtrue.s   IL_0498
    IL_0485:  pop
    IL_0486:  ldnull
    IL_0487:  ldftn      void Correct::ReferencesAreCopiedAsBytes()
    IL_048d:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0492:  dup
    IL_0493:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<37>__ReferencesAreCopiedAsBytes'
    IL_0498:  stelem.ref
    IL_0499:  dup
    IL_049a:  ldc.i4.s   38
    IL_049c:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<38>__OtherViewsOfAnObject'
    IL_04a1:  dup
    IL_04a2:  brtrue.s   IL_04b7
    IL_04a4:  pop
    IL_04a5:  ldnull
    IL_04a6:  ldftn      void Correct::OtherViewsOfAnObject()
    IL_04ac:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_04b1:  dup
    IL_04b2:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<38>__OtherViewsOfAnObject'
    IL_04b7:  stelem.ref
    IL_04b8:  dup
    IL_04b9:  ldc.i4.s   39
    IL_04bb:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<39>__HandleSlotsAreReused'
    IL_04c0:  dup
    IL_04c1:  brtrue.s   IL_04d6
    IL_04c3:  pop
    IL_04c4:  ldnull
    IL_04c5:  ldftn      void Correct::HandleSlotsAreReused()
    IL_04cb:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_04d0:  dup
    IL_04d1:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<39>__HandleSlotsAreReused'
    IL_04d6:  stelem.ref
    IL_04d7:  dup
    IL_04d8:  ldc.i4.s   40
    IL_04da:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<40>__HandleAsCookie'
    IL_04df:  dup
    IL_04e0:  brtrue.s   IL_04f5
    IL_04e2:  pop
    IL_04e3:  ldnull
    IL_04e4:  ldftn      void Correct::HandleAsCookie()
    IL_04ea:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_04ef:  dup
    IL_04f0:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<40>__HandleAsCookie'
    IL_04f5:  stelem.ref
    IL_04f6:  dup
    IL_04f7:  ldc.i4.s   41
    IL_04f9:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<41>__OwnerIsKeptAlive'
    IL_04fe:  dup
    IL_04ff:  brtrue.s   IL_0514
    IL_0501:  pop
    IL_0502:  ldnull
    IL_0503:  ldftn      void Correct::OwnerIsKeptAlive()
    IL_0509:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_050e:  dup
    IL_050f:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<41>__OwnerIsKeptAlive'
    IL_0514:  stelem.ref
    IL_0515:  dup
    IL_0516:  ldc.i4.s   42
    IL_0518:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<42>__ParentFramesLive'
    IL_051d:  dup
    IL_051e:  brtrue.s   IL_0533
    IL_0520:  pop
    IL_0521:  ldnull
    IL_0522:  ldftn      void Correct::ParentFramesLive()
    IL_0528:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_052d:  dup
    IL_052e:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<42>__ParentFramesLive'
    IL_0533:  stelem.ref
    IL_0534:  dup
    IL_0535:  ldc.i4.s   43
    IL_0537:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<43>__StackallocInALoop'
    IL_053c:  dup
    IL_053d:  brtrue.s   IL_0552
    IL_053f:  pop
    IL_0540:  ldnull
    IL_0541:  ldftn      void Correct::StackallocInALoop()
    IL_0547:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_054c:  dup
    IL_054d:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<43>__StackallocInALoop'
    IL_0552:  stelem.ref
    IL_0553:  dup
    IL_0554:  ldc.i4.s   44
    IL_0556:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<44>__PointerIsReplaced'
    IL_055b:  dup
    IL_055c:  brtrue.s   IL_0571
    IL_055e:  pop
    IL_055f:  ldnull
    IL_0560:  ldftn      void Correct::PointerIsReplaced()
    IL_0566:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_056b:  dup
    IL_056c:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<44>__PointerIsReplaced'
    IL_0571:  stelem.ref
    IL_0572:  dup
    IL_0573:  ldc.i4.s   45
    IL_0575:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<45>__NullIsFreed'
    IL_057a:  dup
    IL_057b:  brtrue.s   IL_0590
    IL_057d:  pop
    IL_057e:  ldnull
    IL_057f:  ldftn      void Correct::NullIsFreed()
    IL_0585:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_058a:  dup
    IL_058b:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<45>__NullIsFreed'
    IL_0590:  stelem.ref
    IL_0591:  dup
    IL_0592:  ldc.i4.s   46
    IL_0594:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<46>__HeaderIsWritten'
    IL_0599:  dup
    IL_059a:  brtrue.s   IL_05af
    IL_059c:  pop
    IL_059d:  ldnull
    IL_059e:  ldftn      void Correct::HeaderIsWritten()
    IL_05a4:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_05a9:  dup
    IL_05aa:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<46>__HeaderIsWritten'
    IL_05af:  stelem.ref
    IL_05b0:  dup
    IL_05b1:  ldc.i4.s   47
    IL_05b3:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<47>__NarrowRebasing'
    IL_05b8:  dup
    IL_05b9:  brtrue.s   IL_05ce
    IL_05bb:  pop
    IL_05bc:  ldnull
    IL_05bd:  ldftn      void Correct::NarrowRebasing()
    IL_05c3:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_05c8:  dup
    IL_05c9:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<47>__NarrowRebasing'
    IL_05ce:  stelem.ref
    IL_05cf:  dup
    IL_05d0:  ldc.i4.s   48
    IL_05d2:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<48>__PooledBuffer'
    IL_05d7:  dup
    IL_05d8:  brtrue.s   IL_05ed
    IL_05da:  pop
    IL_05db:  ldnull
    IL_05dc:  ldftn      void Correct::PooledBuffer()
    IL_05e2:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_05e7:  dup
    IL_05e8:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<48>__PooledBuffer'
    IL_05ed:  stelem.ref
    IL_05ee:  dup
    IL_05ef:  ldc.i4.s   49
    IL_05f1:  ldsfld     class [System.Runtime]System.Action Correct/'<>O'::'<49>__StalePointerIsOnlyCompared'
    IL_05f6:  dup
    IL_05f7:  brtrue.s   IL_060c
    IL_05f9:  pop
    IL_05fa:  ldnull
    IL_05fb:  ldftn      void Correct::StalePointerIsOnlyCompared()
    IL_0601:  newobj     instance void [System.Runtime]System.Action::.ctor(object, native int)
    IL_0606:  dup
    IL_0607:  stsfld     class [System.Runtime]System.Action Correct/'<>O'::'<49>__StalePointerIsOnlyCompared'
    IL_060c:  stelem.ref
    IL_060d:  stloc.0
    IL_060e:  nop
    IL_060f:  ldloc.0
    IL_0610:  stloc.1
    IL_0611:  ldc.i4.0
    IL_0612:  stloc.2
    IL_0613:  br.s       IL_0624
    IL_0615:  ldloc.1
    IL_0616:  ldloc.2
    IL_0617:  ldelem.ref
    IL_0618:  stloc.3
    IL_0619:  ldloc.3
    IL_061a:  callvirt   instance void [System.Runtime]System.Action::Invoke()
    IL_061f:  nop
    IL_0620:  ldloc.2
    IL_0621:  ldc.i4.1
    IL_0622:  add
    IL_0623:  stloc.2
    IL_0624:  ldloc.2
    IL_0625:  ldloc.1
    IL_0626:  ldlen
    IL_0627:  conv.i4
    IL_0628:  blt.s      IL_0615
    IL_062a:  ret
  } // end of method Main

  .method private hidebysig static void InnerPinEnds() cil managed
  {
    .maxstack 4
    .locals init ([0] int32[] V_0,
                  [1] int32* V_1,
                  [2] int32[] pinned V_2,
                  [3] int32* V_3,
                  [4] int32* V_4,
                  [5] int32& pinned V_5)
    IL_0000:  nop
    IL_0001:  ldc.i4.2
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.1
    IL_000a:  stelem.i4
    IL_000b:  dup
    IL_000c:  ldc.i4.1
    IL_000d:  ldc.i4.2
    IL_000e:  stelem.i4
    IL_000f:  stloc.0
    IL_0010:  ldloc.0
    IL_0011:  dup
    IL_0012:  stloc.2
    IL_0013:  brfalse.s  IL_001a
    IL_0015:  ldloc.2
    IL_0016:  ldlen
    IL_0017:  conv.i4
    IL_0018:  brtrue.s   IL_001f
    IL_001a:  ldc.i4.0
    IL_001b:  conv.u
    IL_001c:  stloc.1
    IL_001d:  br.s       IL_0028
    IL_001f:  ldloc.2
    IL_0020:  ldc.i4.0
    IL_0021:  ldelema    [System.Runtime]System.Int32
    IL_0026:  conv.u
    IL_0027:  stloc.1
    IL_0028:  nop
    IL_0029:  ldloc.0
    IL_002a:  ldc.i4.1
    IL_002b:  ldelema    [System.Runtime]System.Int32
    IL_0030:  stloc.s    V_5
    IL_0032:  ldloc.s    V_5
    IL_0034:  conv.u
    IL_0035:  stloc.s    V_4
    IL_0037:  ldloc.s    V_4
    IL_0039:  stloc.3
    IL_003a:  ldc.i4.0
    IL_003b:  conv.u
    IL_003c:  stloc.s    V_5
    IL_003e:  call       void Correct::Churn()
    IL_0043:  nop
    IL_0044:  ldloc.1
    IL_0045:  ldind.i4
    IL_0046:  ldloc.3
    IL_0047:  ldind.i4
    IL_0048:  add
    IL_0049:  conv.i8
    IL_004a:  call       void Correct::Show(int64)
    IL_004f:  nop
    IL_0050:  nop
    IL_0051:  ldnull
    IL_0052:  stloc.2
    IL_0053:  ret
  } // end of method InnerPinEnds

  .method private hidebysig static void PinsAreHandedOver() cil managed
  {
    .maxstack 4
    .locals init ([0] int32[] V_0,
                  [1] int32* V_1,
                  [2] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle V_2,
                  [3] valuetype [System.Runtime]System.Buffers.MemoryHandle V_3,
                  [4] int32* V_4,
                  [5] int32[] pinned V_5,
                  [6] valuetype [System.Runtime]System.Memory`1<int32> V_6)
    IL_0000:  nop
    IL_0001:  ldc.i4.2
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.1
    IL_000a:  stelem.i4
    IL_000b:  dup
    IL_000c:  ldc.i4.1
    IL_000d:  ldc.i4.2
    IL_000e:  stelem.i4
    IL_000f:  stloc.0
    IL_0010:  ldloc.0
    IL_0011:  dup
    IL_0012:  stloc.s    V_5
    IL_0014:  brfalse.s  IL_001c
    IL_0016:  ldloc.s    V_5
    IL_0018:  ldlen
    IL_0019:  conv.i4
    IL_001a:  brtrue.s   IL_0022
    IL_001c:  ldc.i4.0
    IL_001d:  conv.u
    IL_001e:  stloc.s    V_4
    IL_0020:  br.s       IL_002d
    IL_0022:  ldloc.s    V_5
    IL_0024:  ldc.i4.0
    IL_0025:  ldelema    [System.Runtime]System.Int32
    IL_002a:  conv.u
    IL_002b:  stloc.s    V_4
    IL_002d:  nop
    IL_002e:  ldloc.s    V_4
    IL_0030:  stloc.1
    IL_0031:  ldloc.0
    IL_0032:  ldc.i4.3
    IL_0033:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0038:  stloc.2
    IL_0039:  nop
    IL_003a:  ldnull
    IL_003b:  stloc.s    V_5
    IL_003d:  ldloc.0
    IL_003e:  call       valuetype [System.Runtime]System.Memory`1<!!0> [System.Memory]System.MemoryExtensions::AsMemory<int32>(!!0[])
    IL_0043:  stloc.s    V_6
    IL_0045:  ldloca.s   V_6
    IL_0047:  call       instance valuetype [System.Runtime]System.Buffers.MemoryHandle valuetype [System.Runtime]System.Memory`1<int32>::Pin()
    IL_004c:  stloc.3
    .try
    {
      IL_004d:  ldloca.s   V_2
      IL_004f:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
      IL_0054:  nop
      IL_0055:  call       void Correct::Churn()
      IL_005a:  nop
      IL_005b:  ldloc.1
      IL_005c:  ldc.i4.4
      IL_005d:  add
      IL_005e:  ldind.i4
      IL_005f:  conv.i8
      IL_0060:  call       void Correct::Show(int64)
      IL_0065:  nop
      IL_0066:  leave.s    IL_0077
    }
    finally
    {
      IL_0068:  ldloca.s   V_3
      IL_006a:  constrained. [System.Runtime]System.Buffers.MemoryHandle
      IL_0070:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0075:  nop
      IL_0076:  endfinally
    }
    IL_0077:  ret
  } // end of method PinsAreHandedOver

  .method private hidebysig static void OneFieldPinsTheObject() cil managed
  {
    .maxstack 1
    .locals init ([0] class Body V_0,
                  [1] int32* V_1,
                  [2] int32& pinned V_2,
                  [3] int32* V_3)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldflda     int32 Body::Mass
    IL_000d:  stloc.2
    IL_000e:  ldloc.2
    IL_000f:  conv.u
    IL_0010:  stloc.1
    IL_0011:  nop
    IL_0012:  ldloc.0
    IL_0013:  ldflda     int32 Body::Charge
    IL_0018:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_001d:  stloc.3
    IL_001e:  call       void Correct::Churn()
    IL_0023:  nop
    IL_0024:  ldloc.3
    IL_0025:  ldind.i4
    IL_0026:  conv.i8
    IL_0027:  call       void Correct::Show(int64)
    IL_002c:  nop
    IL_002d:  nop
    IL_002e:  ldc.i4.0
    IL_002f:  conv.u
    IL_0030:  stloc.2
    IL_0031:  ret
  } // end of method OneFieldPinsTheObject

  .method private hidebysig static void PinAndThrow(int32[] a) cil managed
  {
    .maxstack 2
    .locals init ([0] int32* V_0,
                  [1] int32[] pinned V_1)
    IL_0000:  nop
    IL_0001:  ldarg.0    // a
    IL_0002:  dup
    IL_0003:  stloc.1
    IL_0004:  brfalse.s  IL_000b
    IL_0006:  ldloc.1
    IL_0007:  ldlen
    IL_0008:  conv.i4
    IL_0009:  brtrue.s   IL_0010
    IL_000b:  ldc.i4.0
    IL_000c:  conv.u
    IL_000d:  stloc.0
    IL_000e:  br.s       IL_0019
    IL_0010:  ldloc.1
    IL_0011:  ldc.i4.0
    IL_0012:  ldelema    [System.Runtime]System.Int32
    IL_0017:  conv.u
    IL_0018:  stloc.0
    IL_0019:  nop
    IL_001a:  ldloc.0
    IL_001b:  stsfld     int32* Correct::kept
    IL_0020:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor()
    IL_0025:  throw
  } // end of method PinAndThrow

  .method private hidebysig static void FilterRunsInsideThePin() cil managed
  {
    .maxstack 4
    .locals init ([0] bool V_0)
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  ldc.i4.1
      IL_0003:  newarr     [System.Runtime]System.Int32
      IL_0008:  dup
      IL_0009:  ldc.i4.0
      IL_000a:  ldc.i4.5
      IL_000b:  stelem.i4
      IL_000c:  call       void Correct::PinAndThrow(int32[])
      IL_0011:  nop
      IL_0012:  nop
      IL_0013:  leave.s    IL_0043
    }
    filter
    {
      IL_0015:  isinst     [System.Runtime]System.InvalidOperationException
      IL_001a:  dup
      IL_001b:  brtrue.s   IL_0021
      IL_001d:  pop
      IL_001e:  ldc.i4.0
      IL_001f:  br.s       IL_0034
      IL_0021:  pop
      IL_0022:  ldsfld     int32* Correct::kept
      IL_0027:  call       int32 Correct::Read(int32*)
      IL_002c:  ldc.i4.5
      IL_002d:  ceq
      IL_002f:  stloc.0
      IL_0030:  ldloc.0
      IL_0031:  ldc.i4.0
      IL_0032:  cgt.un
      IL_0034:  endfilter
    }
    {
      IL_0036:  pop
      IL_0037:  nop
      IL_0038:  ldc.i4.5
      IL_0039:  conv.i8
      IL_003a:  call       void Correct::Show(int64)
      IL_003f:  nop
      IL_0040:  nop
      IL_0041:  leave.s    IL_0043
    }
    IL_0043:  ret
  } // end of method FilterRunsInsideThePin

  .method private hidebysig static void FinallyRunsInsideThePin() cil managed
  {
    .maxstack 4
    .locals init ([0] int32 V_0,
                  [1] int32* V_1,
                  [2] int32* V_2,
                  [3] int32[] pinned V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  stloc.0
    IL_0003:  ldloca.s   V_0
    IL_0005:  conv.u
    IL_0006:  stloc.1
    .try
    {
      IL_0007:  nop
      .try
      {
        IL_0008:  ldc.i4.1
        IL_0009:  newarr     [System.Runtime]System.Int32
        IL_000e:  dup
        IL_000f:  ldc.i4.0
        IL_0010:  ldc.i4.6
        IL_0011:  stelem.i4
        IL_0012:  dup
        IL_0013:  stloc.3
        IL_0014:  brfalse.s  IL_001b
        IL_0016:  ldloc.3
        IL_0017:  ldlen
        IL_0018:  conv.i4
        IL_0019:  brtrue.s   IL_0020
        IL_001b:  ldc.i4.0
        IL_001c:  conv.u
        IL_001d:  stloc.2
        IL_001e:  br.s       IL_0029
        IL_0020:  ldloc.3
        IL_0021:  ldc.i4.0
        IL_0022:  ldelema    [System.Runtime]System.Int32
        IL_0027:  conv.u
        IL_0028:  stloc.2
        IL_0029:  nop
        .try
        {
          IL_002a:  nop
          IL_002b:  ldc.i4.1
          IL_002c:  newarr     [System.Runtime]System.Int32
          IL_0031:  dup
          IL_0032:  ldc.i4.0
          IL_0033:  ldc.i4.1
          IL_0034:  stelem.i4
          IL_0035:  call       void Correct::PinAndThrow(int32[])
          IL_003a:  nop
          IL_003b:  nop
          IL_003c:  leave.s    IL_0053
        }
        finally
        {
          IL_003e:  nop
          IL_003f:  call       void Correct::Churn()
          IL_0044:  nop
          IL_0045:  ldloc.2
          IL_0046:  ldind.i4
          IL_0047:  ldloc.1
          IL_0048:  ldind.i4
          IL_0049:  add
          IL_004a:  conv.i8
          IL_004b:  call       void Correct::Show(int64)
          IL_0050:  nop
          IL_0051:  nop
          IL_0052:  endfinally
        }
        IL_0053:  leave.s    IL_0058
      }
      finally
      {
        IL_0055:  ldnull
        IL_0056:  stloc.3
        IL_0057:  endfinally
      }
      IL_0058:  nop
      IL_0059:  leave.s    IL_0069
    }
    catch [System.Runtime]System.InvalidOperationException
    {
      IL_005b:  pop
      IL_005c:  nop
      IL_005d:  ldloc.1
      IL_005e:  ldind.i4
      IL_005f:  conv.i8
      IL_0060:  call       void Correct::Show(int64)
      IL_0065:  nop
      IL_0066:  nop
      IL_0067:  leave.s    IL_0069
    }
    IL_0069:  ret
  } // end of method FinallyRunsInsideThePin

  .method private hidebysig static valuetype [System.Runtime]System.Span`1<int32> Tail(int32[] a) cil managed
  {
    .maxstack 3
    .locals init ([0] int32* V_0,
                  [1] int32[] pinned V_1,
                  [2] valuetype [System.Runtime]System.Span`1<int32> V_2)
    IL_0000:  nop
    IL_0001:  ldarg.0    // a
    IL_0002:  dup
    IL_0003:  stloc.1
    IL_0004:  brfalse.s  IL_000b
    IL_0006:  ldloc.1
    IL_0007:  ldlen
    IL_0008:  conv.i4
    IL_0009:  brtrue.s   IL_0010
    IL_000b:  ldc.i4.0
    IL_000c:  conv.u
    IL_000d:  stloc.0
    IL_000e:  br.s       IL_0019
    IL_0010:  ldloc.1
    IL_0011:  ldc.i4.0
    IL_0012:  ldelema    [System.Runtime]System.Int32
    IL_0017:  conv.u
    IL_0018:  stloc.0
    IL_0019:  ldloc.0
    IL_001a:  ldc.i4.4
    IL_001b:  add
    IL_001c:  ldarg.0    // a
    IL_001d:  ldlen
    IL_001e:  conv.i4
    IL_001f:  ldc.i4.1
    IL_0020:  sub
    IL_0021:  newobj     instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
    IL_0026:  stloc.2
    IL_0027:  br.s       IL_0029
    IL_0029:  ldloc.2
    IL_002a:  ret
  } // end of method Tail

  .method private hidebysig static void RefOutlivesPin() cil managed
  {
    .maxstack 3
    .locals init ([0] valuetype [System.Runtime]System.Span`1<int32> V_0,
                  [1] int32* V_1,
                  [2] int32& pinned V_2)
    IL_0000:  nop
    IL_0001:  call       void Correct::Churn()
    IL_0006:  nop
    IL_0007:  ldc.i4.3
    IL_0008:  newarr     [System.Runtime]System.Int32
    IL_000d:  dup
    IL_000e:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_0013:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0018:  call       valuetype [System.Runtime]System.Span`1<int32> Correct::Tail(int32[])
    IL_001d:  stloc.0
    IL_001e:  call       void Correct::Churn()
    IL_0023:  nop
    IL_0024:  ldloca.s   V_0
    IL_0026:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::GetPinnableReference()
    IL_002b:  stloc.2
    IL_002c:  ldloc.2
    IL_002d:  conv.u
    IL_002e:  stloc.1
    IL_002f:  ldloc.1
    IL_0030:  ldc.i4.4
    IL_0031:  add
    IL_0032:  ldind.i4
    IL_0033:  ldloca.s   V_0
    IL_0035:  ldc.i4.0
    IL_0036:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_003b:  ldind.i4
    IL_003c:  add
    IL_003d:  conv.i8
    IL_003e:  call       void Correct::Show(int64)
    IL_0043:  nop
    IL_0044:  ldc.i4.0
    IL_0045:  conv.u
    IL_0046:  stloc.2
    IL_0047:  ret
  } // end of method RefOutlivesPin

  .method private hidebysig static void SameTargetAgain() cil managed
  {
    .maxstack 4
    .locals init ([0] int32[] V_0,
                  [1] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle V_1,
                  [2] int32* V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.7
    IL_000a:  stelem.i4
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  ldc.i4.3
    IL_000e:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0013:  stloc.1
    IL_0014:  ldloca.s   V_1
    IL_0016:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_001b:  stloc.2
    IL_001c:  ldloca.s   V_1
    IL_001e:  ldloc.0
    IL_001f:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::set_Target(object)
    IL_0024:  nop
    IL_0025:  call       void Correct::Churn()
    IL_002a:  nop
    IL_002b:  ldloc.2
    IL_002c:  ldind.i4
    IL_002d:  conv.i8
    IL_002e:  call       void Correct::Show(int64)
    IL_0033:  nop
    IL_0034:  ldloca.s   V_1
    IL_0036:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_003b:  nop
    IL_003c:  ret
  } // end of method SameTargetAgain

  .method private hidebysig static int32* Deepest(int32[] a, int32 depth) cil managed
  {
    .maxstack 3
    .locals init ([0] int32* V_0,
                  [1] int32& pinned V_1,
                  [2] int32* V_2,
                  [3] bool V_3,
                  [4] int32* V_4)
    IL_0000:  nop
    IL_0001:  ldarg.0    // a
    IL_0002:  ldarg.1    // depth
    IL_0003:  ldelema    [System.Runtime]System.Int32
    IL_0008:  stloc.1
    IL_0009:  ldloc.1
    IL_000a:  conv.u
    IL_000b:  stloc.0
    IL_000c:  nop
    IL_000d:  ldarg.1    // depth
    IL_000e:  ldarg.0    // a
    IL_000f:  ldlen
    IL_0010:  conv.i4
    IL_0011:  ldc.i4.1
    IL_0012:  sub
    IL_0013:  ceq
    IL_0015:  stloc.3
    IL_0016:  ldloc.3
    IL_0017:  brfalse.s  IL_001e
    IL_0019:  ldloc.0
    IL_001a:  stloc.s    V_4
    IL_001c:  br.s       IL_0031
    IL_001e:  ldarg.0    // a
    IL_001f:  ldarg.1    // depth
    IL_0020:  ldc.i4.1
    IL_0021:  add
    IL_0022:  call       int32* Correct::Deepest(int32[], int32)
    IL_0027:  stloc.2
    IL_0028:  ldloc.0
    IL_0029:  ldloc.2
    IL_002a:  ldind.i4
    IL_002b:  stind.i4
    IL_002c:  ldloc.2
    IL_002d:  stloc.s    V_4
    IL_002f:  br.s       IL_0031
    IL_0031:  ldloc.s    V_4
    IL_0033:  ret
  } // end of method Deepest

  .method private hidebysig static void PinsInRecursion() cil managed
  {
    .maxstack 3
    .locals init ([0] int32[] V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  ldc.i4.0
    IL_0015:  call       int32* Correct::Deepest(int32[], int32)
    IL_001a:  pop
    IL_001b:  ldloc.0
    IL_001c:  ldc.i4.0
    IL_001d:  ldelem.i4
    IL_001e:  conv.i8
    IL_001f:  call       void Correct::Show(int64)
    IL_0024:  nop
    IL_0025:  ret
  } // end of method PinsInRecursion

  .method private hidebysig static void OnePastTheEnd() cil managed
  {
    .maxstack 4
    .locals init ([0] int64[] V_0,
                  [1] int64& V_1,
                  [2] int64* V_2,
                  [3] int64& pinned V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.2
    IL_0002:  newarr     [System.Runtime]System.Int64
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.1
    IL_000a:  conv.i8
    IL_000b:  stelem.i8
    IL_000c:  dup
    IL_000d:  ldc.i4.1
    IL_000e:  ldc.i4.2
    IL_000f:  conv.i8
    IL_0010:  stelem.i8
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldc.i4.0
    IL_0014:  ldelema    [System.Runtime]System.Int64
    IL_0019:  ldc.i4.2
    IL_001a:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int64>(!!0&, int32)
    IL_001f:  stloc.1
    IL_0020:  call       void Correct::Churn()
    IL_0025:  nop
    IL_0026:  ldloc.1
    IL_0027:  stloc.3
    IL_0028:  ldloc.3
    IL_0029:  conv.u
    IL_002a:  stloc.2
    IL_002b:  nop
    IL_002c:  call       void Correct::Churn()
    IL_0031:  nop
    IL_0032:  ldloc.2
    IL_0033:  ldc.i4.m1
    IL_0034:  conv.i
    IL_0035:  ldc.i4.8
    IL_0036:  mul
    IL_0037:  add
    IL_0038:  ldind.i8
    IL_0039:  call       void Correct::Show(int64)
    IL_003e:  nop
    IL_003f:  nop
    IL_0040:  ldc.i4.0
    IL_0041:  conv.u
    IL_0042:  stloc.3
    IL_0043:  ldloc.1
    IL_0044:  ldc.i4.2
    IL_0045:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int64>(!!0&, int32)
    IL_004a:  ldind.i8
    IL_004b:  call       void Correct::Show(int64)
    IL_0050:  nop
    IL_0051:  ret
  } // end of method OnePastTheEnd

  .method private hidebysig static void OneBasedPointer() cil managed
  {
    .maxstack 3
    .locals init ([0] int64* V_0,
                  [1] int64* V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   16
    IL_0003:  conv.i
    IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  ldc.i4     1000
    IL_0010:  conv.i
    IL_0011:  ldc.i4.8
    IL_0012:  mul
    IL_0013:  sub
    IL_0014:  stloc.1
    IL_0015:  ldloc.1
    IL_0016:  ldc.i4     1001
    IL_001b:  conv.i
    IL_001c:  ldc.i4.8
    IL_001d:  mul
    IL_001e:  add
    IL_001f:  ldc.i4.3
    IL_0020:  conv.i8
    IL_0021:  stind.i8
    IL_0022:  ldloc.0
    IL_0023:  ldc.i4.8
    IL_0024:  add
    IL_0025:  ldind.i8
    IL_0026:  call       void Correct::Show(int64)
    IL_002b:  nop
    IL_002c:  ldloc.1
    IL_002d:  ldc.i4     1000
    IL_0032:  conv.i
    IL_0033:  ldc.i4.8
    IL_0034:  mul
    IL_0035:  add
    IL_0036:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_003b:  nop
    IL_003c:  ret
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
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldc.i4.4
    IL_000b:  add
    IL_000c:  ldloc.0
    IL_000d:  ldc.i4.4
    IL_000e:  add
    IL_000f:  ldc.i4.0
    IL_0010:  conv.i8
    IL_0011:  ldc.i4.0
    IL_0012:  conv.i8
    IL_0013:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*, void*, int64, int64)
    IL_0018:  nop
    IL_0019:  ldloc.0
    IL_001a:  ldc.i4.4
    IL_001b:  add
    IL_001c:  ldc.i4.0
    IL_001d:  newobj     instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
    IL_0022:  stloc.1
    IL_0023:  ldloca.s   V_1
    IL_0025:  call       instance void valuetype [System.Runtime]System.Span`1<uint8>::Clear()
    IL_002a:  nop
    IL_002b:  ldc.i4.0
    IL_002c:  newarr     [System.Runtime]System.Byte
    IL_0031:  dup
    IL_0032:  stloc.s    V_4
    IL_0034:  brfalse.s  IL_003c
    IL_0036:  ldloc.s    V_4
    IL_0038:  ldlen
    IL_0039:  conv.i4
    IL_003a:  brtrue.s   IL_0041
    IL_003c:  ldc.i4.0
    IL_003d:  conv.u
    IL_003e:  stloc.2
    IL_003f:  br.s       IL_004b
    IL_0041:  ldloc.s    V_4
    IL_0043:  ldc.i4.0
    IL_0044:  ldelema    [System.Runtime]System.Byte
    IL_0049:  conv.u
    IL_004a:  stloc.2
    IL_004b:  ldc.i4.8
    IL_004c:  newarr     [System.Runtime]System.Byte
    IL_0051:  ldc.i4.8
    IL_0052:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[], int32)
    IL_0057:  call       !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetReference<uint8>(valuetype [System.Runtime]System.Span`1<!!0>)
    IL_005c:  stloc.s    V_5
    IL_005e:  ldloc.s    V_5
    IL_0060:  conv.u
    IL_0061:  stloc.3
    IL_0062:  ldloc.2
    IL_0063:  ldloc.3
    IL_0064:  ldc.i4.0
    IL_0065:  conv.i8
    IL_0066:  ldc.i4.0
    IL_0067:  conv.i8
    IL_0068:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*, void*, int64, int64)
    IL_006d:  nop
    IL_006e:  ldnull
    IL_006f:  stloc.s    V_4
    IL_0071:  ldc.i4.0
    IL_0072:  conv.u
    IL_0073:  stloc.s    V_5
    IL_0075:  ldstr      ""
    IL_007a:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_007f:  stloc.s    V_7
    IL_0081:  ldloc.s    V_7
    IL_0083:  conv.u
    IL_0084:  stloc.s    V_6
    IL_0086:  ldloc.s    V_6
    IL_0088:  ldind.u2
    IL_0089:  ldloc.s    V_6
    IL_008b:  ldc.i4.0
    IL_008c:  ldc.i4.0
    IL_008d:  newobj     instance void [System.Runtime]System.String::.ctor(char*, int32, int32)
    IL_0092:  call       instance int32 [System.Runtime]System.String::get_Length()
    IL_0097:  add
    IL_0098:  conv.i8
    IL_0099:  call       void Correct::Show(int64)
    IL_009e:  nop
    IL_009f:  ldc.i4.0
    IL_00a0:  conv.u
    IL_00a1:  stloc.s    V_7
    IL_00a3:  ldloc.0
    IL_00a4:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_00a9:  nop
    IL_00aa:  ret
  } // end of method NothingIsCopied

  .method private hidebysig static void HeaderIsRead() cil managed
  {
    .maxstack 4
    .locals init ([0] int64* V_0,
                  [1] int64[] pinned V_1,
                  [2] valuetype [System.Runtime]System.RuntimeTypeHandle V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.3
    IL_0002:  newarr     [System.Runtime]System.Int64
    IL_0007:  dup
    IL_0008:  stloc.1
    IL_0009:  brfalse.s  IL_0010
    IL_000b:  ldloc.1
    IL_000c:  ldlen
    IL_000d:  conv.i4
    IL_000e:  brtrue.s   IL_0015
    IL_0010:  ldc.i4.0
    IL_0011:  conv.u
    IL_0012:  stloc.0
    IL_0013:  br.s       IL_001e
    IL_0015:  ldloc.1
    IL_0016:  ldc.i4.0
    IL_0017:  ldelema    [System.Runtime]System.Int64
    IL_001c:  conv.u
    IL_001d:  stloc.0
    IL_001e:  ldloc.0
    IL_001f:  ldc.i4.m1
    IL_0020:  conv.i
    IL_0021:  ldc.i4.8
    IL_0022:  mul
    IL_0023:  add
    IL_0024:  ldind.i8
    IL_0025:  ldloc.0
    IL_0026:  ldc.i4.s   -2
    IL_0028:  conv.i
    IL_0029:  ldc.i4.8
    IL_002a:  mul
    IL_002b:  add
    IL_002c:  ldind.i8
    IL_002d:  ldtoken    int64[]
    IL_0032:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_0037:  callvirt   instance valuetype [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
    IL_003c:  stloc.2
    IL_003d:  ldloca.s   V_2
    IL_003f:  call       instance native int [System.Runtime]System.RuntimeTypeHandle::get_Value()
    IL_0044:  conv.i8
    IL_0045:  beq.s      IL_004a
    IL_0047:  ldc.i4.0
    IL_0048:  br.s       IL_004b
    IL_004a:  ldc.i4.1
    IL_004b:  conv.i8
    IL_004c:  add
    IL_004d:  ldloc.0
    IL_004e:  ldc.i4.s   -3
    IL_0050:  conv.i
    IL_0051:  ldc.i4.8
    IL_0052:  mul
    IL_0053:  add
    IL_0054:  ldind.i8
    IL_0055:  add
    IL_0056:  call       void Correct::Show(int64)
    IL_005b:  nop
    IL_005c:  ldnull
    IL_005d:  stloc.1
    IL_005e:  ret
  } // end of method HeaderIsRead

  .method private hidebysig static void HeaderIsWritten() cil managed
  {
    .maxstack 4
    .locals init ([0] int64[] V_0,
                  [1] int64* V_1,
                  [2] int64[] pinned V_2,
                  [3] int64* V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     [System.Runtime]System.Int64
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.s   22
    IL_000b:  conv.i8
    IL_000c:  stelem.i8
    IL_000d:  stloc.0
    IL_000e:  ldloc.0
    IL_000f:  dup
    IL_0010:  stloc.2
    IL_0011:  brfalse.s  IL_0018
    IL_0013:  ldloc.2
    IL_0014:  ldlen
    IL_0015:  conv.i4
    IL_0016:  brtrue.s   IL_001d
    IL_0018:  ldc.i4.0
    IL_0019:  conv.u
    IL_001a:  stloc.1
    IL_001b:  br.s       IL_0026
    IL_001d:  ldloc.2
    IL_001e:  ldc.i4.0
    IL_001f:  ldelema    [System.Runtime]System.Int64
    IL_0024:  conv.u
    IL_0025:  stloc.1
    IL_0026:  nop
    IL_0027:  ldloca.s   V_0
    IL_0029:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int64[]>(!!0&)
    IL_002e:  ldind.i
    IL_002f:  ldc.i4.8
    IL_0030:  sub
    IL_0031:  stloc.3
    IL_0032:  ldloc.3
    IL_0033:  ldloc.1
    IL_0034:  ldc.i4.s   -3
    IL_0036:  conv.i
    IL_0037:  ldc.i4.8
    IL_0038:  mul
    IL_0039:  add
    IL_003a:  call       int64 [System.Threading]System.Threading.Volatile::Read(int64&)
    IL_003f:  stind.i8
    IL_0040:  ldloc.3
    IL_0041:  ldc.i4.4
    IL_0042:  add
    IL_0043:  ldc.i4.0
    IL_0044:  stind.i4
    IL_0045:  ldloc.0
    IL_0046:  ldc.i4.0
    IL_0047:  ldelema    [System.Runtime]System.Int64
    IL_004c:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int64>(!!0&)
    IL_0051:  ldind.i8
    IL_0052:  call       void Correct::Show(int64)
    IL_0057:  nop
    IL_0058:  nop
    IL_0059:  ldnull
    IL_005a:  stloc.2
    IL_005b:  ret
  } // end of method HeaderIsWritten

  .method private hidebysig static void NarrowRebasing() cil managed
  {
    .maxstack 4
    .locals init ([0] int32[] V_0,
                  [1] int32* V_1,
                  [2] int32* V_2,
                  [3] int32* V_3,
                  [4] int32[] pinned V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.2
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.1
    IL_000a:  stelem.i4
    IL_000b:  dup
    IL_000c:  ldc.i4.1
    IL_000d:  ldc.i4.s   23
    IL_000f:  stelem.i4
    IL_0010:  stloc.0
    IL_0011:  ldloc.0
    IL_0012:  ldc.i4.0
    IL_0013:  ldelema    [System.Runtime]System.Int32
    IL_0018:  call       int32* Correct::AddressOf(int32&)
    IL_001d:  stloc.1
    IL_001e:  ldloc.1
    IL_001f:  ldc.i4.4
    IL_0020:  add
    IL_0021:  stloc.2
    IL_0022:  call       void Correct::Churn()
    IL_0027:  nop
    IL_0028:  ldloc.0
    IL_0029:  dup
    IL_002a:  stloc.s    V_4
    IL_002c:  brfalse.s  IL_0034
    IL_002e:  ldloc.s    V_4
    IL_0030:  ldlen
    IL_0031:  conv.i4
    IL_0032:  brtrue.s   IL_0039
    IL_0034:  ldc.i4.0
    IL_0035:  conv.u
    IL_0036:  stloc.3
    IL_0037:  br.s       IL_0043
    IL_0039:  ldloc.s    V_4
    IL_003b:  ldc.i4.0
    IL_003c:  ldelema    [System.Runtime]System.Int32
    IL_0041:  conv.u
    IL_0042:  stloc.3
    IL_0043:  ldloc.2
    IL_0044:  ldloc.3
    IL_0045:  ldloc.1
    IL_0046:  sub
    IL_0047:  ldc.i4.4
    IL_0048:  div
    IL_0049:  conv.i8
    IL_004a:  conv.i4
    IL_004b:  conv.i
    IL_004c:  ldc.i4.4
    IL_004d:  mul
    IL_004e:  add
    IL_004f:  ldind.i4
    IL_0050:  conv.i8
    IL_0051:  call       void Correct::Show(int64)
    IL_0056:  nop
    IL_0057:  ldnull
    IL_0058:  stloc.s    V_4
    IL_005a:  ret
  } // end of method NarrowRebasing

  .method private hidebysig static void CursorIsRebased() cil managed
  {
    .maxstack 3
    .locals init ([0] int32[] V_0,
                  [1] int32* V_1,
                  [2] int32* V_2,
                  [3] int32* V_3,
                  [4] int32[] pinned V_4,
                  [5] int32* V_5)
    IL_0000:  nop
    IL_0001:  ldc.i4.3
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  dup
    IL_0015:  stloc.s    V_4
    IL_0017:  brfalse.s  IL_001f
    IL_0019:  ldloc.s    V_4
    IL_001b:  ldlen
    IL_001c:  conv.i4
    IL_001d:  brtrue.s   IL_0024
    IL_001f:  ldc.i4.0
    IL_0020:  conv.u
    IL_0021:  stloc.3
    IL_0022:  br.s       IL_002e
    IL_0024:  ldloc.s    V_4
    IL_0026:  ldc.i4.0
    IL_0027:  ldelema    [System.Runtime]System.Int32
    IL_002c:  conv.u
    IL_002d:  stloc.3
    IL_002e:  nop
    IL_002f:  ldloc.3
    IL_0030:  stloc.1
    IL_0031:  ldloc.3
    IL_0032:  ldc.i4.2
    IL_0033:  conv.i
    IL_0034:  ldc.i4.4
    IL_0035:  mul
    IL_0036:  add
    IL_0037:  stloc.2
    IL_0038:  nop
    IL_0039:  ldnull
    IL_003a:  stloc.s    V_4
    IL_003c:  call       void Correct::Churn()
    IL_0041:  nop
    IL_0042:  ldloc.0
    IL_0043:  dup
    IL_0044:  stloc.s    V_4
    IL_0046:  brfalse.s  IL_004e
    IL_0048:  ldloc.s    V_4
    IL_004a:  ldlen
    IL_004b:  conv.i4
    IL_004c:  brtrue.s   IL_0054
    IL_004e:  ldc.i4.0
    IL_004f:  conv.u
    IL_0050:  stloc.s    V_5
    IL_0052:  br.s       IL_005f
    IL_0054:  ldloc.s    V_4
    IL_0056:  ldc.i4.0
    IL_0057:  ldelema    [System.Runtime]System.Int32
    IL_005c:  conv.u
    IL_005d:  stloc.s    V_5
    IL_005f:  nop
    IL_0060:  ldloc.2
    IL_0061:  ldloc.s    V_5
    IL_0063:  ldloc.1
    IL_0064:  sub
    IL_0065:  ldc.i4.4
    IL_0066:  div
    IL_0067:  conv.i8
    IL_0068:  ldc.i4.4
    IL_0069:  conv.i8
    IL_006a:  mul
    IL_006b:  conv.i
    IL_006c:  add
    IL_006d:  stloc.2
    IL_006e:  ldloc.2
    IL_006f:  ldind.i4
    IL_0070:  conv.i8
    IL_0071:  call       void Correct::Show(int64)
    IL_0076:  nop
    IL_0077:  nop
    IL_0078:  ldnull
    IL_0079:  stloc.s    V_4
    IL_007b:  ret
  } // end of method CursorIsRebased

  .method private hidebysig static void OffsetSurvivesRepinning() cil managed
  {
    .maxstack 3
    .locals init ([0] int32[] V_0,
                  [1] int64 V_1,
                  [2] int32* V_2,
                  [3] int32* V_3,
                  [4] int32[] pinned V_4,
                  [5] int32& pinned V_5,
                  [6] int32* V_6)
    IL_0000:  nop
    IL_0001:  ldc.i4.3
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  dup
    IL_0015:  stloc.s    V_4
    IL_0017:  brfalse.s  IL_001f
    IL_0019:  ldloc.s    V_4
    IL_001b:  ldlen
    IL_001c:  conv.i4
    IL_001d:  brtrue.s   IL_0024
    IL_001f:  ldc.i4.0
    IL_0020:  conv.u
    IL_0021:  stloc.2
    IL_0022:  br.s       IL_002e
    IL_0024:  ldloc.s    V_4
    IL_0026:  ldc.i4.0
    IL_0027:  ldelema    [System.Runtime]System.Int32
    IL_002c:  conv.u
    IL_002d:  stloc.2
    IL_002e:  ldloc.0
    IL_002f:  ldc.i4.2
    IL_0030:  ldelema    [System.Runtime]System.Int32
    IL_0035:  stloc.s    V_5
    IL_0037:  ldloc.s    V_5
    IL_0039:  conv.u
    IL_003a:  stloc.3
    IL_003b:  ldloc.3
    IL_003c:  ldloc.2
    IL_003d:  sub
    IL_003e:  ldc.i4.4
    IL_003f:  div
    IL_0040:  conv.i8
    IL_0041:  stloc.1
    IL_0042:  ldnull
    IL_0043:  stloc.s    V_4
    IL_0045:  ldc.i4.0
    IL_0046:  conv.u
    IL_0047:  stloc.s    V_5
    IL_0049:  call       void Correct::Churn()
    IL_004e:  nop
    IL_004f:  ldloc.0
    IL_0050:  dup
    IL_0051:  stloc.s    V_4
    IL_0053:  brfalse.s  IL_005b
    IL_0055:  ldloc.s    V_4
    IL_0057:  ldlen
    IL_0058:  conv.i4
    IL_0059:  brtrue.s   IL_0061
    IL_005b:  ldc.i4.0
    IL_005c:  conv.u
    IL_005d:  stloc.s    V_6
    IL_005f:  br.s       IL_006c
    IL_0061:  ldloc.s    V_4
    IL_0063:  ldc.i4.0
    IL_0064:  ldelema    [System.Runtime]System.Int32
    IL_0069:  conv.u
    IL_006a:  stloc.s    V_6
    IL_006c:  ldloc.s    V_6
    IL_006e:  ldloc.1
    IL_006f:  ldc.i4.4
    IL_0070:  conv.i8
    IL_0071:  mul
    IL_0072:  conv.i
    IL_0073:  add
    IL_0074:  ldind.i4
    IL_0075:  conv.i8
    IL_0076:  call       void Correct::Show(int64)
    IL_007b:  nop
    IL_007c:  ldnull
    IL_007d:  stloc.s    V_4
    IL_007f:  ret
  } // end of method OffsetSurvivesRepinning

  .method private hidebysig static void BlockIsRebased() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8* V_0,
                  [1] uint8* V_1,
                  [2] uint8* V_2,
                  [3] uint8* V_3,
                  [4] uint8* V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   16
    IL_0003:  conv.i
    IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  ldc.i4.1
    IL_000c:  add
    IL_000d:  stloc.1
    IL_000e:  ldloc.0
    IL_000f:  ldc.i4.2
    IL_0010:  add
    IL_0011:  stloc.2
    IL_0012:  ldloc.0
    IL_0013:  ldc.i4.3
    IL_0014:  add
    IL_0015:  stloc.3
    IL_0016:  ldloc.0
    IL_0017:  ldc.i4.s   64
    IL_0019:  conv.i
    IL_001a:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*, native uint)
    IL_001f:  stloc.s    V_4
    IL_0021:  ldloc.s    V_4
    IL_0023:  ldloc.1
    IL_0024:  ldloc.0
    IL_0025:  sub
    IL_0026:  ldc.i4.1
    IL_0027:  div
    IL_0028:  conv.i8
    IL_0029:  conv.i
    IL_002a:  add
    IL_002b:  stloc.1
    IL_002c:  ldloc.2
    IL_002d:  ldloc.s    V_4
    IL_002f:  ldloc.0
    IL_0030:  sub
    IL_0031:  ldc.i4.1
    IL_0032:  div
    IL_0033:  conv.i8
    IL_0034:  conv.i
    IL_0035:  add
    IL_0036:  stloc.2
    IL_0037:  ldloc.3
    IL_0038:  ldloc.s    V_4
    IL_003a:  ldloc.0
    IL_003b:  sub
    IL_003c:  ldc.i4.1
    IL_003d:  div
    IL_003e:  conv.i8
    IL_003f:  conv.i4
    IL_0040:  add
    IL_0041:  stloc.3
    IL_0042:  ldloc.1
    IL_0043:  ldind.u1
    IL_0044:  ldloc.2
    IL_0045:  ldind.u1
    IL_0046:  add
    IL_0047:  ldloc.3
    IL_0048:  ldind.u1
    IL_0049:  add
    IL_004a:  conv.i8
    IL_004b:  call       void Correct::Show(int64)
    IL_0050:  nop
    IL_0051:  ldloc.s    V_4
    IL_0053:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0058:  nop
    IL_0059:  ret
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
                  [6] int32* V_6,
                  [7] bool V_7)
    IL_0000:  nop
    IL_0001:  ldc.i4.3
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  dup
    IL_0013:  stloc.2
    IL_0014:  brfalse.s  IL_001b
    IL_0016:  ldloc.2
    IL_0017:  ldlen
    IL_0018:  conv.i4
    IL_0019:  brtrue.s   IL_0020
    IL_001b:  ldc.i4.0
    IL_001c:  conv.u
    IL_001d:  stloc.0
    IL_001e:  br.s       IL_0029
    IL_0020:  ldloc.2
    IL_0021:  ldc.i4.0
    IL_0022:  ldelema    [System.Runtime]System.Int32
    IL_0027:  conv.u
    IL_0028:  stloc.0
    IL_0029:  ldc.i4.3
    IL_002a:  newarr     [System.Runtime]System.Int32
    IL_002f:  dup
    IL_0030:  stloc.3
    IL_0031:  brfalse.s  IL_0038
    IL_0033:  ldloc.3
    IL_0034:  ldlen
    IL_0035:  conv.i4
    IL_0036:  brtrue.s   IL_003d
    IL_0038:  ldc.i4.0
    IL_0039:  conv.u
    IL_003a:  stloc.1
    IL_003b:  br.s       IL_0046
    IL_003d:  ldloc.3
    IL_003e:  ldc.i4.0
    IL_003f:  ldelema    [System.Runtime]System.Int32
    IL_0044:  conv.u
    IL_0045:  stloc.1
    IL_0046:  nop
    IL_0047:  ldloc.1
    IL_0048:  ldloc.0
    IL_0049:  sub
    IL_004a:  ldc.i4.4
    IL_004b:  div
    IL_004c:  conv.i8
    IL_004d:  stloc.s    V_4
    IL_004f:  ldloc.1
    IL_0050:  ldloc.0
    IL_0051:  sub
    IL_0052:  ldc.i4.4
    IL_0053:  div
    IL_0054:  conv.i8
    IL_0055:  conv.i4
    IL_0056:  stloc.s    V_5
    IL_0058:  ldloc.0
    IL_0059:  stloc.s    V_6
    IL_005b:  br.s       IL_007f
    IL_005d:  nop
    IL_005e:  ldloc.s    V_6
    IL_0060:  ldloc.s    V_4
    IL_0062:  ldc.i4.4
    IL_0063:  conv.i8
    IL_0064:  mul
    IL_0065:  conv.i
    IL_0066:  add
    IL_0067:  ldloc.s    V_6
    IL_0069:  ldind.i4
    IL_006a:  stind.i4
    IL_006b:  ldloc.s    V_6
    IL_006d:  ldloc.s    V_5
    IL_006f:  conv.i
    IL_0070:  ldc.i4.4
    IL_0071:  mul
    IL_0072:  add
    IL_0073:  dup
    IL_0074:  ldind.i4
    IL_0075:  ldc.i4.1
    IL_0076:  add
    IL_0077:  stind.i4
    IL_0078:  nop
    IL_0079:  ldloc.s    V_6
    IL_007b:  ldc.i4.4
    IL_007c:  add
    IL_007d:  stloc.s    V_6
    IL_007f:  ldloc.s    V_6
    IL_0081:  ldloc.0
    IL_0082:  ldc.i4.3
    IL_0083:  conv.i
    IL_0084:  ldc.i4.4
    IL_0085:  mul
    IL_0086:  add
    IL_0087:  clt.un
    IL_0089:  stloc.s    V_7
    IL_008b:  ldloc.s    V_7
    IL_008d:  brtrue.s   IL_005d
    IL_008f:  ldloc.1
    IL_0090:  ldc.i4.2
    IL_0091:  conv.i
    IL_0092:  ldc.i4.4
    IL_0093:  mul
    IL_0094:  add
    IL_0095:  ldind.i4
    IL_0096:  conv.i8
    IL_0097:  call       void Correct::Show(int64)
    IL_009c:  nop
    IL_009d:  nop
    IL_009e:  ldnull
    IL_009f:  stloc.2
    IL_00a0:  ldnull
    IL_00a1:  stloc.3
    IL_00a2:  ret
  } // end of method OffsetBetweenArrays

  .method private hidebysig static void NarrowOffsetBetweenBlocks() cil managed
  {
    .maxstack 3
    .locals init ([0] int32* V_0,
                  [1] int32* V_1,
                  [2] int32* V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.8
    IL_000a:  conv.i
    IL_000b:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0010:  stloc.1
    IL_0011:  ldloc.0
    IL_0012:  ldloc.1
    IL_0013:  ldloc.0
    IL_0014:  sub
    IL_0015:  ldc.i4.1
    IL_0016:  div
    IL_0017:  conv.i8
    IL_0018:  conv.i4
    IL_0019:  stind.i4
    IL_001a:  ldloc.0
    IL_001b:  ldloc.0
    IL_001c:  ldind.i4
    IL_001d:  add
    IL_001e:  stloc.2
    IL_001f:  ldloc.0
    IL_0020:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0025:  nop
    IL_0026:  ldloc.2
    IL_0027:  ldind.i4
    IL_0028:  conv.i8
    IL_0029:  call       void Correct::Show(int64)
    IL_002e:  nop
    IL_002f:  ldloc.2
    IL_0030:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0035:  nop
    IL_0036:  ret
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
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.1
    IL_000a:  stelem.i4
    IL_000b:  stloc.0
    IL_000c:  ldc.i4.1
    IL_000d:  newarr     [System.Runtime]System.Int32
    IL_0012:  dup
    IL_0013:  ldc.i4.0
    IL_0014:  ldc.i4.2
    IL_0015:  stelem.i4
    IL_0016:  stloc.1
    IL_0017:  ldloc.0
    IL_0018:  dup
    IL_0019:  stloc.s    V_4
    IL_001b:  brfalse.s  IL_0023
    IL_001d:  ldloc.s    V_4
    IL_001f:  ldlen
    IL_0020:  conv.i4
    IL_0021:  brtrue.s   IL_0028
    IL_0023:  ldc.i4.0
    IL_0024:  conv.u
    IL_0025:  stloc.2
    IL_0026:  br.s       IL_0032
    IL_0028:  ldloc.s    V_4
    IL_002a:  ldc.i4.0
    IL_002b:  ldelema    [System.Runtime]System.Int32
    IL_0030:  conv.u
    IL_0031:  stloc.2
    IL_0032:  ldloc.1
    IL_0033:  dup
    IL_0034:  stloc.s    V_5
    IL_0036:  brfalse.s  IL_003e
    IL_0038:  ldloc.s    V_5
    IL_003a:  ldlen
    IL_003b:  conv.i4
    IL_003c:  brtrue.s   IL_0043
    IL_003e:  ldc.i4.0
    IL_003f:  conv.u
    IL_0040:  stloc.3
    IL_0041:  br.s       IL_004d
    IL_0043:  ldloc.s    V_5
    IL_0045:  ldc.i4.0
    IL_0046:  ldelema    [System.Runtime]System.Int32
    IL_004b:  conv.u
    IL_004c:  stloc.3
    IL_004d:  ldloc.0
    IL_004e:  ldc.i4.0
    IL_004f:  ldelema    [System.Runtime]System.Int32
    IL_0054:  ldloc.0
    IL_0055:  ldc.i4.0
    IL_0056:  ldelema    [System.Runtime]System.Int32
    IL_005b:  ldloc.1
    IL_005c:  ldc.i4.0
    IL_005d:  ldelema    [System.Runtime]System.Int32
    IL_0062:  call       native int [System.Runtime]System.Runtime.CompilerServices.Unsafe::ByteOffset<int32>(!!0&, !!0&)
    IL_0067:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::AddByteOffset<int32>(!!0&, native int)
    IL_006c:  ldind.i4
    IL_006d:  conv.i8
    IL_006e:  call       void Correct::Show(int64)
    IL_0073:  nop
    IL_0074:  ldnull
    IL_0075:  stloc.s    V_4
    IL_0077:  ldnull
    IL_0078:  stloc.s    V_5
    IL_007a:  ret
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
                  [11] native int* V_11,
                  [12] bool V_12)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.8
    IL_000a:  conv.i
    IL_000b:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0010:  stloc.1
    IL_0011:  ldc.i4.8
    IL_0012:  conv.i
    IL_0013:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0018:  stloc.2
    IL_0019:  ldloc.0
    IL_001a:  stloc.s    V_4
    IL_001c:  ldloc.1
    IL_001d:  stloc.s    V_5
    IL_001f:  ldloc.2
    IL_0020:  ldloc.1
    IL_0021:  stloc.s    V_6
    IL_0023:  ldloc.0
    IL_0024:  ldloc.2
    IL_0025:  xor
    IL_0026:  stloc.s    V_7
    IL_0028:  ldloc.1
    IL_0029:  stloc.s    V_8
    IL_002b:  ldloc.s    V_4
    IL_002d:  ldloc.s    V_6
    IL_002f:  stind.i
    IL_0030:  ldloc.s    V_5
    IL_0032:  ldloc.s    V_7
    IL_0034:  stind.i
    IL_0035:  ldloc.s    V_8
    IL_0037:  stind.i
    IL_0038:  ldc.i4.0
    IL_0039:  stloc.3
    IL_003a:  ldc.i4.0
    IL_003b:  conv.u
    IL_003c:  stloc.s    V_9
    IL_003e:  ldloc.0
    IL_003f:  stloc.s    V_10
    IL_0041:  br.s       IL_0061
    IL_0043:  nop
    IL_0044:  ldloc.s    V_10
    IL_0046:  ldind.i
    IL_0047:  ldloc.s    V_9
    IL_0049:  xor
    IL_004a:  stloc.s    V_11
    IL_004c:  ldloc.s    V_10
    IL_004e:  stloc.s    V_9
    IL_0050:  ldloc.s    V_10
    IL_0052:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0057:  nop
    IL_0058:  ldloc.s    V_11
    IL_005a:  stloc.s    V_10
    IL_005c:  nop
    IL_005d:  ldloc.3
    IL_005e:  ldc.i4.1
    IL_005f:  add
    IL_0060:  stloc.3
    IL_0061:  ldloc.s    V_10
    IL_0063:  ldc.i4.0
    IL_0064:  conv.u
    IL_0065:  ceq
    IL_0067:  ldc.i4.0
    IL_0068:  ceq
    IL_006a:  stloc.s    V_12
    IL_006c:  ldloc.s    V_12
    IL_006e:  brtrue.s   IL_0043
    IL_0070:  ldloc.3
    IL_0071:  conv.i8
    IL_0072:  call       void Correct::Show(int64)
    IL_0077:  nop
    IL_0078:  ret
  } // end of method XorList

  .method private hidebysig static void AddressAsText() cil managed
  {
    .maxstack 2
    .locals init ([0] int32 V_0,
                  [1] int32* V_1,
                  [2] int64 V_2,
                  [3] bool V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_003e
    IL_0005:  nop
    IL_0006:  ldc.i4.4
    IL_0007:  conv.i
    IL_0008:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_000d:  stloc.1
    IL_000e:  ldloc.0
    IL_000f:  ldc.i4.2
    IL_0010:  rem
    IL_0011:  brfalse.s  IL_0025
    IL_0013:  ldloc.1
    IL_0014:  conv.u8
    IL_0015:  stloc.2
    IL_0016:  ldloca.s   V_2
    IL_0018:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_001d:  call       int64 [System.Runtime]System.Int64::Parse(string)
    IL_0022:  conv.u
    IL_0023:  br.s       IL_0026
    IL_0025:  ldloc.1
    IL_0026:  call       int32 Correct::Read(int32*)
    IL_002b:  conv.i8
    IL_002c:  call       void Correct::Show(int64)
    IL_0031:  nop
    IL_0032:  ldloc.1
    IL_0033:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0038:  nop
    IL_0039:  nop
    IL_003a:  ldloc.0
    IL_003b:  ldc.i4.1
    IL_003c:  add
    IL_003d:  stloc.0
    IL_003e:  ldloc.0
    IL_003f:  ldc.i4.4
    IL_0040:  clt
    IL_0042:  stloc.3
    IL_0043:  ldloc.3
    IL_0044:  brtrue.s   IL_0005
    IL_0046:  ret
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
                  [1] method int32 *(uint32, uint32) V_1,
                  [2] int32 V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  stloc.0
    IL_0003:  ldloca.s   V_0
    IL_0005:  conv.u
    IL_0006:  stsfld     int32* Correct::kept
    IL_000b:  ldarg.0    // read
    IL_000c:  stloc.1
    IL_000d:  ldsfld     int32* Correct::kept
    IL_0012:  conv.u4
    IL_0013:  ldsfld     int32* Correct::kept
    IL_0018:  conv.u8
    IL_0019:  ldc.i4.s   32
    IL_001b:  shr.un
    IL_001c:  conv.u4
    IL_001d:  ldloc.1
    IL_001e:  calli      int32(uint32, uint32)
    IL_0023:  stloc.2
    IL_0024:  br.s       IL_0026
    IL_0026:  ldloc.2
    IL_0027:  ret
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
    IL_001d:  nop
    IL_001e:  ret
  } // end of method AddressInHalves

  .method private hidebysig static void BytewiseCopyOverAnOldPointer() cil managed
  {
    .maxstack 4
    .locals init ([0] int32[] V_0,
                  [1] int32* V_1,
                  [2] int32* V_2,
                  [3] int32[] pinned V_3,
                  [4] int32* V_4,
                  [5] int32 V_5,
                  [6] bool V_6)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.s   9
    IL_000b:  stelem.i4
    IL_000c:  stloc.0
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.0
    IL_000f:  ldelema    [System.Runtime]System.Int32
    IL_0014:  call       int32* Correct::AddressOf(int32&)
    IL_0019:  stloc.1
    IL_001a:  ldloc.0
    IL_001b:  dup
    IL_001c:  stloc.3
    IL_001d:  brfalse.s  IL_0024
    IL_001f:  ldloc.3
    IL_0020:  ldlen
    IL_0021:  conv.i4
    IL_0022:  brtrue.s   IL_0029
    IL_0024:  ldc.i4.0
    IL_0025:  conv.u
    IL_0026:  stloc.2
    IL_0027:  br.s       IL_0032
    IL_0029:  ldloc.3
    IL_002a:  ldc.i4.0
    IL_002b:  ldelema    [System.Runtime]System.Int32
    IL_0030:  conv.u
    IL_0031:  stloc.2
    IL_0032:  nop
    IL_0033:  ldloc.2
    IL_0034:  stloc.s    V_4
    IL_0036:  ldc.i4.0
    IL_0037:  stloc.s    V_5
    IL_0039:  br.s       IL_004f
    IL_003b:  ldloca.s   V_1
    IL_003d:  conv.u
    IL_003e:  ldloc.s    V_5
    IL_0040:  add
    IL_0041:  ldloca.s   V_4
    IL_0043:  conv.u
    IL_0044:  ldloc.s    V_5
    IL_0046:  add
    IL_0047:  ldind.u1
    IL_0048:  stind.i1
    IL_0049:  ldloc.s    V_5
    IL_004b:  ldc.i4.1
    IL_004c:  add
    IL_004d:  stloc.s    V_5
    IL_004f:  ldloc.s    V_5
    IL_0051:  sizeof     int32*
    IL_0057:  clt
    IL_0059:  stloc.s    V_6
    IL_005b:  ldloc.s    V_6
    IL_005d:  brtrue.s   IL_003b
    IL_005f:  ldloc.1
    IL_0060:  ldind.i4
    IL_0061:  conv.i8
    IL_0062:  call       void Correct::Show(int64)
    IL_0067:  nop
    IL_0068:  nop
    IL_0069:  ldnull
    IL_006a:  stloc.3
    IL_006b:  ret
  } // end of method BytewiseCopyOverAnOldPointer

  .method private hidebysig static void AddressAsHash() cil managed
  {
    .maxstack 4
    .locals init ([0] int32* V_0,
                  [1] int32* V_1,
                  [2] int32 V_2,
                  [3] int32 V_3,
                  [4] bool V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  ldc.i4.0
    IL_0008:  ldelema    [System.Runtime]System.Int32
    IL_000d:  call       int32* Correct::AddressOf(int32&)
    IL_0012:  stloc.0
    IL_0013:  ldc.i4.s   64
    IL_0015:  conv.u
    IL_0016:  localloc
    IL_0018:  stloc.1
    IL_0019:  ldloc.1
    IL_001a:  ldloc.0
    IL_001b:  conv.u8
    IL_001c:  ldc.i4.4
    IL_001d:  shr.un
    IL_001e:  ldc.i4.s   15
    IL_0020:  conv.i8
    IL_0021:  and
    IL_0022:  ldc.i4.4
    IL_0023:  conv.i8
    IL_0024:  mul
    IL_0025:  conv.u
    IL_0026:  add
    IL_0027:  dup
    IL_0028:  ldind.i4
    IL_0029:  ldc.i4.1
    IL_002a:  add
    IL_002b:  stind.i4
    IL_002c:  ldloc.1
    IL_002d:  ldloc.0
    IL_002e:  conv.u8
    IL_002f:  ldc.i4.s   13
    IL_0031:  conv.i8
    IL_0032:  rem.un
    IL_0033:  ldc.i4.4
    IL_0034:  conv.i8
    IL_0035:  mul
    IL_0036:  conv.u
    IL_0037:  add
    IL_0038:  dup
    IL_0039:  ldind.i4
    IL_003a:  ldc.i4.1
    IL_003b:  add
    IL_003c:  stind.i4
    IL_003d:  ldloc.1
    IL_003e:  ldloc.0
    IL_003f:  conv.u8
    IL_0040:  ldc.i8     -7046029254386353131
    IL_0049:  mul
    IL_004a:  ldc.i4.s   60
    IL_004c:  shr.un
    IL_004d:  ldc.i4.4
    IL_004e:  conv.i8
    IL_004f:  mul
    IL_0050:  conv.u
    IL_0051:  add
    IL_0052:  dup
    IL_0053:  ldind.i4
    IL_0054:  ldc.i4.1
    IL_0055:  add
    IL_0056:  stind.i4
    IL_0057:  ldloc.1
    IL_0058:  ldloc.0
    IL_0059:  conv.u8
    IL_005a:  ldloc.0
    IL_005b:  conv.u8
    IL_005c:  ldc.i4.7
    IL_005d:  shr.un
    IL_005e:  xor
    IL_005f:  ldc.i4.s   15
    IL_0061:  conv.i8
    IL_0062:  and
    IL_0063:  ldc.i4.4
    IL_0064:  conv.i8
    IL_0065:  mul
    IL_0066:  conv.u
    IL_0067:  add
    IL_0068:  dup
    IL_0069:  ldind.i4
    IL_006a:  ldc.i4.1
    IL_006b:  add
    IL_006c:  stind.i4
    IL_006d:  ldc.i4.0
    IL_006e:  stloc.2
    IL_006f:  ldc.i4.0
    IL_0070:  stloc.3
    IL_0071:  br.s       IL_0081
    IL_0073:  ldloc.2
    IL_0074:  ldloc.1
    IL_0075:  ldloc.3
    IL_0076:  conv.i
    IL_0077:  ldc.i4.4
    IL_0078:  mul
    IL_0079:  add
    IL_007a:  ldind.i4
    IL_007b:  add
    IL_007c:  stloc.2
    IL_007d:  ldloc.3
    IL_007e:  ldc.i4.1
    IL_007f:  add
    IL_0080:  stloc.3
    IL_0081:  ldloc.3
    IL_0082:  ldc.i4.s   16
    IL_0084:  clt
    IL_0086:  stloc.s    V_4
    IL_0088:  ldloc.s    V_4
    IL_008a:  brtrue.s   IL_0073
    IL_008c:  ldloc.2
    IL_008d:  conv.i8
    IL_008e:  call       void Correct::Show(int64)
    IL_0093:  nop
    IL_0094:  ret
  } // end of method AddressAsHash

  .method private hidebysig static void AlignedByHand() cil managed
  {
    .maxstack 3
    .locals init ([0] void* V_0,
                  [1] void** V_1,
                  [2] uint8* V_2,
                  [3] valuetype [System.Runtime]System.Span`1<uint8> V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4     135
    IL_0006:  conv.i
    IL_0007:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_000c:  stloc.0
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.8
    IL_000f:  conv.i
    IL_0010:  add
    IL_0011:  ldc.i4.s   63
    IL_0013:  conv.i
    IL_0014:  add
    IL_0015:  ldc.i4.s   64
    IL_0017:  conv.i
    IL_0018:  div.un
    IL_0019:  ldc.i4.s   64
    IL_001b:  conv.i
    IL_001c:  mul
    IL_001d:  stloc.1
    IL_001e:  ldloc.1
    IL_001f:  ldc.i4.m1
    IL_0020:  conv.i
    IL_0021:  sizeof     void*
    IL_0027:  mul
    IL_0028:  add
    IL_0029:  ldloc.0
    IL_002a:  stind.i
    IL_002b:  ldloc.1
    IL_002c:  ldc.i4.s   64
    IL_002e:  newobj     instance void valuetype [System.Runtime]System.Span`1<uint8>::.ctor(void*, int32)
    IL_0033:  stloc.3
    IL_0034:  ldloca.s   V_3
    IL_0036:  call       instance void valuetype [System.Runtime]System.Span`1<uint8>::Clear()
    IL_003b:  nop
    IL_003c:  ldc.i4.s   31
    IL_003e:  conv.u
    IL_003f:  localloc
    IL_0041:  stloc.2
    IL_0042:  ldloc.2
    IL_0043:  ldloc.2
    IL_0044:  conv.u8
    IL_0045:  neg
    IL_0046:  ldc.i4.s   15
    IL_0048:  conv.i8
    IL_0049:  and
    IL_004a:  conv.i
    IL_004b:  add
    IL_004c:  initobj    [System.Runtime]System.Guid
    IL_0052:  ldloc.1
    IL_0053:  ldc.i4.m1
    IL_0054:  conv.i
    IL_0055:  sizeof     void*
    IL_005b:  mul
    IL_005c:  add
    IL_005d:  ldind.i
    IL_005e:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0063:  nop
    IL_0064:  ret
  } // end of method AlignedByHand

  .method private hidebysig static void ChunkHeaderByMask() cil managed
  {
    .maxstack 3
    .locals init ([0] int64* V_0,
                  [1] int64* V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4     4096
    IL_0006:  conv.i
    IL_0007:  ldc.i4     4096
    IL_000c:  conv.i
    IL_000d:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AlignedAlloc(native uint, native uint)
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  ldc.i4.s   11
    IL_0016:  conv.i8
    IL_0017:  stind.i8
    IL_0018:  ldloc.0
    IL_0019:  ldc.i4     300
    IL_001e:  conv.i
    IL_001f:  ldc.i4.8
    IL_0020:  mul
    IL_0021:  add
    IL_0022:  ldc.i4     -4096
    IL_0027:  conv.i
    IL_0028:  and
    IL_0029:  stloc.1
    IL_002a:  ldloc.1
    IL_002b:  ldind.i8
    IL_002c:  call       void Correct::Show(int64)
    IL_0031:  nop
    IL_0032:  ldloc.1
    IL_0033:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AlignedFree(void*)
    IL_0038:  nop
    IL_0039:  ret
  } // end of method ChunkHeaderByMask

  .method private hidebysig static void ArenaIsReset() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8* V_0,
                  [1] int32 V_1,
                  [2] valuetype Link* V_2,
                  [3] int32 V_3,
                  [4] uint8* V_4,
                  [5] bool V_5,
                  [6] bool V_6,
                  [7] bool V_7)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   64
    IL_0003:  conv.i
    IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0009:  stloc.0
    IL_000a:  ldc.i4.0
    IL_000b:  stloc.1
    IL_000c:  br.s       IL_0063
    IL_000e:  nop
    IL_000f:  ldc.i4.0
    IL_0010:  conv.u
    IL_0011:  stloc.2
    IL_0012:  ldloc.0
    IL_0013:  stloc.s    V_4
    IL_0015:  br.s       IL_002b
    IL_0017:  nop
    IL_0018:  ldloc.s    V_4
    IL_001a:  ldloc.2
    IL_001b:  stfld      valuetype Link* Link::Next
    IL_0020:  ldloc.s    V_4
    IL_0022:  stloc.2
    IL_0023:  nop
    IL_0024:  ldloc.s    V_4
    IL_0026:  ldc.i4.s   16
    IL_0028:  add
    IL_0029:  stloc.s    V_4
    IL_002b:  ldloc.s    V_4
    IL_002d:  ldloc.0
    IL_002e:  ldc.i4.s   64
    IL_0030:  add
    IL_0031:  clt.un
    IL_0033:  stloc.s    V_5
    IL_0035:  ldloc.s    V_5
    IL_0037:  brtrue.s   IL_0017
    IL_0039:  ldc.i4.0
    IL_003a:  stloc.3
    IL_003b:  br.s       IL_0048
    IL_003d:  ldloc.3
    IL_003e:  ldc.i4.1
    IL_003f:  add
    IL_0040:  stloc.3
    IL_0041:  ldloc.2
    IL_0042:  ldfld      valuetype Link* Link::Next
    IL_0047:  stloc.2
    IL_0048:  ldloc.2
    IL_0049:  ldc.i4.0
    IL_004a:  conv.u
    IL_004b:  ceq
    IL_004d:  ldc.i4.0
    IL_004e:  ceq
    IL_0050:  stloc.s    V_6
    IL_0052:  ldloc.s    V_6
    IL_0054:  brtrue.s   IL_003d
    IL_0056:  ldloc.3
    IL_0057:  conv.i8
    IL_0058:  call       void Correct::Show(int64)
    IL_005d:  nop
    IL_005e:  nop
    IL_005f:  ldloc.1
    IL_0060:  ldc.i4.1
    IL_0061:  add
    IL_0062:  stloc.1
    IL_0063:  ldloc.1
    IL_0064:  ldc.i4.2
    IL_0065:  clt
    IL_0067:  stloc.s    V_7
    IL_0069:  ldloc.s    V_7
    IL_006b:  brtrue.s   IL_000e
    IL_006d:  ldloc.0
    IL_006e:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0073:  nop
    IL_0074:  ret
  } // end of method ArenaIsReset

  .method private hidebysig static void ContainerOfALink() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Item V_0,
                  [1] valuetype Link* V_1,
                  [2] valuetype Item V_2)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_2
    IL_0003:  initobj    Item
    IL_0009:  ldloca.s   V_2
    IL_000b:  ldc.i4.s   12
    IL_000d:  conv.i8
    IL_000e:  stfld      int64 Item::Value
    IL_0013:  ldloc.2
    IL_0014:  stloc.0
    IL_0015:  ldloca.s   V_0
    IL_0017:  ldflda     valuetype Link Item::Link
    IL_001c:  conv.u
    IL_001d:  stloc.1
    IL_001e:  ldloc.1
    IL_001f:  ldstr      "Link"
    IL_0024:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::OffsetOf<valuetype Item>(string)
    IL_0029:  conv.i8
    IL_002a:  conv.i
    IL_002b:  sub
    IL_002c:  ldfld      int64 Item::Value
    IL_0031:  call       void Correct::Show(int64)
    IL_0036:  nop
    IL_0037:  ret
  } // end of method ContainerOfALink

  .method private hidebysig static void TrailingData() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Packet* V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   24
    IL_0003:  conv.i
    IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  ldflda     valuetype Packet/'<Data>e__FixedBuffer' Packet::Data
    IL_0010:  ldflda     uint8 Packet/'<Data>e__FixedBuffer'::FixedElementField
    IL_0015:  ldc.i4.s   19
    IL_0017:  add
    IL_0018:  ldc.i4.s   13
    IL_001a:  stind.i1
    IL_001b:  ldloc.0
    IL_001c:  ldflda     valuetype Packet/'<Data>e__FixedBuffer' Packet::Data
    IL_0021:  ldflda     uint8 Packet/'<Data>e__FixedBuffer'::FixedElementField
    IL_0026:  ldc.i4.s   19
    IL_0028:  add
    IL_0029:  ldind.u1
    IL_002a:  conv.u8
    IL_002b:  call       void Correct::Show(int64)
    IL_0030:  nop
    IL_0031:  ldloc.0
    IL_0032:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0037:  nop
    IL_0038:  ret
  } // end of method TrailingData

  .method private hidebysig static void PinnedHeap() cil managed
  {
    .maxstack 2
    .locals init ([0] int32[] V_0,
                  [1] int32* V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  ldc.i4.1
    IL_0003:  call       !!0[] [System.Runtime]System.GC::AllocateUninitializedArray<int32>(int32, bool)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldc.i4.1
    IL_000b:  ldelema    [System.Runtime]System.Int32
    IL_0010:  call       int32* Correct::AddressOf(int32&)
    IL_0015:  stloc.1
    IL_0016:  call       void Correct::Churn()
    IL_001b:  nop
    IL_001c:  ldloc.1
    IL_001d:  ldc.i4.s   14
    IL_001f:  stind.i4
    IL_0020:  ldloc.0
    IL_0021:  ldc.i4.1
    IL_0022:  ldelem.i4
    IL_0023:  conv.i8
    IL_0024:  call       void Correct::Show(int64)
    IL_0029:  nop
    IL_002a:  ret
  } // end of method PinnedHeap

  .method private hidebysig static void Statics() cil managed
  {
    .maxstack 2
    .locals init ([0] int32* V_0,
                  [1] valuetype Point* V_1,
                  [2] valuetype Point& pinned V_2)
    IL_0000:  nop
    IL_0001:  ldsflda    int32 Correct::counter
    IL_0006:  call       int32* Correct::AddressOf(int32&)
    IL_000b:  stloc.0
    IL_000c:  call       void Correct::Churn()
    IL_0011:  nop
    IL_0012:  ldloc.0
    IL_0013:  ldc.i4.s   15
    IL_0015:  stind.i4
    IL_0016:  ldsflda    valuetype Point Correct::origin
    IL_001b:  stloc.2
    IL_001c:  ldloc.2
    IL_001d:  conv.u
    IL_001e:  stloc.1
    IL_001f:  ldloc.1
    IL_0020:  ldsfld     int32 Correct::counter
    IL_0025:  stfld      int32 Point::Y
    IL_002a:  ldc.i4.0
    IL_002b:  conv.u
    IL_002c:  stloc.2
    IL_002d:  ldsflda    valuetype Point Correct::origin
    IL_0032:  ldfld      int32 Point::Y
    IL_0037:  conv.i8
    IL_0038:  call       void Correct::Show(int64)
    IL_003d:  nop
    IL_003e:  ret
  } // end of method Statics

  .method private hidebysig static void FreshStringIsFilled() cil managed
  {
    .maxstack 7
    .locals init ([0] string V_0,
                  [1] string V_1,
                  [2] string V_2,
                  [3] char* V_3,
                  [4] char* V_4,
                  [5] char* V_5,
                  [6] char& pinned V_6,
                  [7] char& pinned V_7,
                  [8] char& pinned V_8,
                  [9] char V_9)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  ldc.i4.3
    IL_0003:  newobj     instance void [System.Runtime]System.String::.ctor(char, int32)
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.s   120
    IL_000b:  ldc.i4.1
    IL_000c:  newobj     instance void [System.Runtime]System.String::.ctor(char, int32)
    IL_0011:  stloc.1
    IL_0012:  ldstr      "abc"
    IL_0017:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_001c:  newobj     instance void [System.Runtime]System.String::.ctor(valuetype [System.Runtime]System.ReadOnlySpan`1<char>)
    IL_0021:  stloc.2
    IL_0022:  ldloc.0
    IL_0023:  brtrue.s   IL_0029
    IL_0025:  ldc.i4.0
    IL_0026:  conv.u
    IL_0027:  br.s       IL_0034
    IL_0029:  ldloc.0
    IL_002a:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_002f:  stloc.s    V_6
    IL_0031:  ldloc.s    V_6
    IL_0033:  conv.u
    IL_0034:  stloc.3
    IL_0035:  ldloc.1
    IL_0036:  brtrue.s   IL_003c
    IL_0038:  ldc.i4.0
    IL_0039:  conv.u
    IL_003a:  br.s       IL_0047
    IL_003c:  ldloc.1
    IL_003d:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0042:  stloc.s    V_7
    IL_0044:  ldloc.s    V_7
    IL_0046:  conv.u
    IL_0047:  stloc.s    V_4
    IL_0049:  ldloc.2
    IL_004a:  brtrue.s   IL_0050
    IL_004c:  ldc.i4.0
    IL_004d:  conv.u
    IL_004e:  br.s       IL_005b
    IL_0050:  ldloc.2
    IL_0051:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0056:  stloc.s    V_8
    IL_0058:  ldloc.s    V_8
    IL_005a:  conv.u
    IL_005b:  stloc.s    V_5
    IL_005d:  nop
    IL_005e:  ldloc.3
    IL_005f:  ldloc.3
    IL_0060:  ldc.i4.2
    IL_0061:  add
    IL_0062:  ldloc.3
    IL_0063:  ldc.i4.2
    IL_0064:  conv.i
    IL_0065:  ldc.i4.2
    IL_0066:  mul
    IL_0067:  add
    IL_0068:  ldloc.s    V_4
    IL_006a:  ldloc.s    V_5
    IL_006c:  ldc.i4.s   122
    IL_006e:  dup
    IL_006f:  stloc.s    V_9
    IL_0071:  stind.i2
    IL_0072:  ldloc.s    V_9
    IL_0074:  dup
    IL_0075:  stloc.s    V_9
    IL_0077:  stind.i2
    IL_0078:  ldloc.s    V_9
    IL_007a:  dup
    IL_007b:  stloc.s    V_9
    IL_007d:  stind.i2
    IL_007e:  ldloc.s    V_9
    IL_0080:  dup
    IL_0081:  stloc.s    V_9
    IL_0083:  stind.i2
    IL_0084:  ldloc.s    V_9
    IL_0086:  stind.i2
    IL_0087:  nop
    IL_0088:  ldc.i4.0
    IL_0089:  conv.u
    IL_008a:  stloc.s    V_6
    IL_008c:  ldc.i4.0
    IL_008d:  conv.u
    IL_008e:  stloc.s    V_7
    IL_0090:  ldc.i4.0
    IL_0091:  conv.u
    IL_0092:  stloc.s    V_8
    IL_0094:  ldloc.0
    IL_0095:  ldloc.1
    IL_0096:  ldloc.2
    IL_0097:  ldc.i4.2
    IL_0098:  ldc.i4.s   121
    IL_009a:  ldsfld     class [System.Runtime]System.Buffers.SpanAction`2<char, char> Correct/'<>c'::'<>9__48_0'
    IL_009f:  dup
    IL_00a0:  brtrue.s   IL_00b9
    IL_00a2:  pop
    IL_00a3:  ldsfld     class Correct/'<>c' Correct/'<>c'::'<>9'
    IL_00a8:  ldftn      instance void Correct/'<>c'::'<FreshStringIsFilled>b__48_0'(valuetype [System.Runtime]System.Span`1<char>, char)
    IL_00ae:  newobj     instance void class [System.Runtime]System.Buffers.SpanAction`2<char, char>::.ctor(object, native int)
    IL_00b3:  dup
    IL_00b4:  stsfld     class [System.Runtime]System.Buffers.SpanAction`2<char, char> Correct/'<>c'::'<>9__48_0'
    IL_00b9:  call       string [System.Runtime]System.String::Create<char>(int32, !!0, class [System.Runtime]System.Buffers.SpanAction`2<char, !!0>)
    IL_00be:  call       string [System.Runtime]System.String::Concat(string, string, string, string)
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c8:  nop
    IL_00c9:  ret
  } // end of method FreshStringIsFilled

  .method private hidebysig static void LiteralIsLocked() cil managed
  {
    .maxstack 2
    .locals init ([0] string V_0,
                  [1] bool V_1)
    IL_0000:  nop
    IL_0001:  ldstr      "gate"
    IL_0006:  stloc.0
    IL_0007:  ldc.i4.0
    IL_0008:  stloc.1
    .try
    {
      IL_0009:  ldloc.0
      IL_000a:  ldloca.s   V_1
      IL_000c:  call       void [System.Threading]System.Threading.Monitor::Enter(object, bool&)
      IL_0011:  nop
      IL_0012:  ldstr      "gate"
      IL_0017:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
      IL_001c:  ldstr      "gate"
      IL_0021:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetHashCode(object)
      IL_0026:  beq.s      IL_002b
      IL_0028:  ldc.i4.0
      IL_0029:  br.s       IL_002c
      IL_002b:  ldc.i4.1
      IL_002c:  conv.i8
      IL_002d:  call       void Correct::Show(int64)
      IL_0032:  nop
      IL_0033:  leave.s    IL_0040
    }
    finally
    {
      IL_0035:  ldloc.1
      IL_0036:  brfalse.s  IL_003f
      IL_0038:  ldloc.0
      IL_0039:  call       void [System.Threading]System.Threading.Monitor::Exit(object)
      IL_003e:  nop
      IL_003f:  endfinally
    }
    IL_0040:  ret
  } // end of method LiteralIsLocked

  .method private hidebysig static !!T Forge<T>(native int* block, [opt] int32 length) cil managed
  {
    .param [2] = int32(0)
    .maxstack 3
    .locals init ([0] native int V_0,
                  [1] native int& V_1,
                  [2] native int& V_2,
                  [3] native int& V_3,
                  [4] native int V_4,
                  [5] native int V_5,
                  [6] valuetype [System.Runtime]System.RuntimeTypeHandle V_6,
                  [7] !!T V_7)
    IL_0000:  nop
    IL_0001:  ldarg.0    // block
    IL_0002:  stloc.1
    IL_0003:  ldarg.0    // block
    IL_0004:  sizeof     [System.Runtime]System.IntPtr
    IL_000a:  add
    IL_000b:  stloc.2
    IL_000c:  ldarg.0    // block
    IL_000d:  ldc.i4.2
    IL_000e:  conv.i
    IL_000f:  sizeof     [System.Runtime]System.IntPtr
    IL_0015:  mul
    IL_0016:  add
    IL_0017:  stloc.3
    IL_0018:  ldtoken    !!T
    IL_001d:  call       class [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle(valuetype [System.Runtime]System.RuntimeTypeHandle)
    IL_0022:  callvirt   instance valuetype [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
    IL_0027:  stloc.s    V_6
    IL_0029:  ldloca.s   V_6
    IL_002b:  call       instance native int [System.Runtime]System.RuntimeTypeHandle::get_Value()
    IL_0030:  stloc.s    V_4
    IL_0032:  ldarg.1    // length
    IL_0033:  conv.i
    IL_0034:  stloc.s    V_5
    IL_0036:  ldloc.1
    IL_0037:  ldc.i4.0
    IL_0038:  conv.i
    IL_0039:  stind.i
    IL_003a:  ldloc.2
    IL_003b:  ldloc.s    V_4
    IL_003d:  stind.i
    IL_003e:  ldloc.3
    IL_003f:  ldloc.s    V_5
    IL_0041:  stind.i
    IL_0042:  ldarg.0    // block
    IL_0043:  sizeof     [System.Runtime]System.IntPtr
    IL_0049:  add
    IL_004a:  stloc.0
    IL_004b:  ldloca.s   V_0
    IL_004d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int, !!T>(!!0&)
    IL_0052:  ldobj      !!T
    IL_0057:  stloc.s    V_7
    IL_0059:  br.s       IL_005b
    IL_005b:  ldloc.s    V_7
    IL_005d:  ret
  } // end of method Forge

  .method private hidebysig static void ForgedObject() cil managed
  {
    .maxstack 3
    .locals init ([0] int32 V_0,
                  [1] native int* V_1,
                  [2] int32[] V_2,
                  [3] int32* V_3,
                  [4] int32[] pinned V_4,
                  [5] bool V_5)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_0073
    IL_0005:  nop
    IL_0006:  ldc.i4.s   40
    IL_0008:  conv.i
    IL_0009:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_000e:  stloc.1
    IL_000f:  ldloc.1
    IL_0010:  ldc.i4.4
    IL_0011:  call       !!0 Correct::Forge<int32[]>(native int*, int32)
    IL_0016:  stloc.2
    IL_0017:  ldloc.2
    IL_0018:  ldc.i4.3
    IL_0019:  ldc.i4.s   16
    IL_001b:  stelem.i4
    IL_001c:  call       void Correct::Churn()
    IL_0021:  nop
    IL_0022:  ldloc.2
    IL_0023:  dup
    IL_0024:  stloc.s    V_4
    IL_0026:  brfalse.s  IL_002e
    IL_0028:  ldloc.s    V_4
    IL_002a:  ldlen
    IL_002b:  conv.i4
    IL_002c:  brtrue.s   IL_0033
    IL_002e:  ldc.i4.0
    IL_002f:  conv.u
    IL_0030:  stloc.3
    IL_0031:  br.s       IL_003d
    IL_0033:  ldloc.s    V_4
    IL_0035:  ldc.i4.0
    IL_0036:  ldelema    [System.Runtime]System.Int32
    IL_003b:  conv.u
    IL_003c:  stloc.3
    IL_003d:  ldloc.3
    IL_003e:  ldc.i4.3
    IL_003f:  conv.i
    IL_0040:  ldc.i4.4
    IL_0041:  mul
    IL_0042:  add
    IL_0043:  ldind.i4
    IL_0044:  ldloc.2
    IL_0045:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[])
    IL_004a:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<!0> valuetype [System.Runtime]System.Span`1<int32>::op_Implicit(valuetype [System.Runtime]System.Span`1<!0>)
    IL_004f:  ldc.i4.s   16
    IL_0051:  call       int32 [System.Memory]System.MemoryExtensions::IndexOf<int32>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>, !!0)
    IL_0056:  add
    IL_0057:  ldloc.2
    IL_0058:  ldlen
    IL_0059:  conv.i4
    IL_005a:  add
    IL_005b:  conv.i8
    IL_005c:  call       void Correct::Show(int64)
    IL_0061:  nop
    IL_0062:  ldnull
    IL_0063:  stloc.s    V_4
    IL_0065:  ldnull
    IL_0066:  stloc.2
    IL_0067:  ldloc.1
    IL_0068:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_006d:  nop
    IL_006e:  nop
    IL_006f:  ldloc.0
    IL_0070:  ldc.i4.1
    IL_0071:  add
    IL_0072:  stloc.0
    IL_0073:  ldloc.0
    IL_0074:  ldc.i4.2
    IL_0075:  clt
    IL_0077:  stloc.s    V_5
    IL_0079:  ldloc.s    V_5
    IL_007b:  brtrue.s   IL_0005
    IL_007d:  ret
  } // end of method ForgedObject

  .method private hidebysig static void ForgedOnTheStack() cil managed
  {
    .maxstack 3
    .locals init ([0] native int* V_0,
                  [1] class Body V_1,
                  [2] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.5
    IL_0002:  conv.u
    IL_0003:  sizeof     [System.Runtime]System.IntPtr
    IL_0009:  mul.ovf.un
    IL_000a:  localloc
    IL_000c:  stloc.0
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.0
    IL_000f:  call       !!0 Correct::Forge<class Body>(native int*, int32)
    IL_0014:  stloc.1
    IL_0015:  ldloc.1
    IL_0016:  ldstr      "literal"
    IL_001b:  stfld      object Body::Tag
    IL_0020:  ldloc.1
    IL_0021:  ldc.i4.s   17
    IL_0023:  stfld      int32 Body::Mass
    IL_0028:  ldloca.s   V_2
    IL_002a:  ldc.i4.1
    IL_002b:  ldc.i4.2
    IL_002c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    IL_0031:  ldloca.s   V_2
    IL_0033:  ldloc.1
    IL_0034:  ldfld      int32 Body::Mass
    IL_0039:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_003e:  nop
    IL_003f:  ldloca.s   V_2
    IL_0041:  ldstr      " "
    IL_0046:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_004b:  nop
    IL_004c:  ldloca.s   V_2
    IL_004e:  ldloc.1
    IL_004f:  ldfld      object Body::Tag
    IL_0054:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
    IL_0059:  nop
    IL_005a:  ldloca.s   V_2
    IL_005c:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0061:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0066:  nop
    IL_0067:  ret
  } // end of method ForgedOnTheStack

  .method private hidebysig static void LiteralInNativeMemory() cil managed
  {
    .maxstack 2
    .locals init ([0] string* V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldstr      "frozen"
    IL_000f:  stind.ref
    IL_0010:  call       void Correct::Churn()
    IL_0015:  nop
    IL_0016:  ldloc.0
    IL_0017:  ldind.ref
    IL_0018:  call       void [System.Console]System.Console::WriteLine(string)
    IL_001d:  nop
    IL_001e:  ldloc.0
    IL_001f:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0024:  nop
    IL_0025:  ret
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
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.s   18
    IL_000b:  stelem.i4
    IL_000c:  stloc.0
    IL_000d:  ldc.i4.1
    IL_000e:  ldc.i4.1
    IL_000f:  call       !!0[] [System.Runtime]System.GC::AllocateArray<int32>(int32, bool)
    IL_0014:  stloc.1
    IL_0015:  ldc.i4.s   32
    IL_0017:  conv.i
    IL_0018:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_001d:  stloc.2
    IL_001e:  ldloc.0
    IL_001f:  dup
    IL_0020:  stloc.s    V_4
    IL_0022:  brfalse.s  IL_002a
    IL_0024:  ldloc.s    V_4
    IL_0026:  ldlen
    IL_0027:  conv.i4
    IL_0028:  brtrue.s   IL_002f
    IL_002a:  ldc.i4.0
    IL_002b:  conv.u
    IL_002c:  stloc.3
    IL_002d:  br.s       IL_0039
    IL_002f:  ldloc.s    V_4
    IL_0031:  ldc.i4.0
    IL_0032:  ldelema    [System.Runtime]System.Int32
    IL_0037:  conv.u
    IL_0038:  stloc.3
    IL_0039:  nop
    IL_003a:  ldloc.2
    IL_003b:  stloc.s    V_6
    IL_003d:  ldloc.2
    IL_003e:  sizeof     int32[]
    IL_0044:  add
    IL_0045:  ldloc.0
    IL_0046:  stloc.s    V_7
    IL_0048:  ldloc.1
    IL_0049:  stloc.s    V_8
    IL_004b:  ldloc.s    V_6
    IL_004d:  ldloc.s    V_7
    IL_004f:  stind.ref
    IL_0050:  ldloc.s    V_8
    IL_0052:  stind.ref
    IL_0053:  ldloca.s   V_0
    IL_0055:  conv.u
    IL_0056:  ldloc.2
    IL_0057:  ldc.i4.2
    IL_0058:  conv.i
    IL_0059:  sizeof     int32[]
    IL_005f:  mul
    IL_0060:  add
    IL_0061:  ldc.i4.8
    IL_0062:  conv.i8
    IL_0063:  ldc.i4.8
    IL_0064:  conv.i8
    IL_0065:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*, void*, int64, int64)
    IL_006a:  nop
    IL_006b:  ldloca.s   V_0
    IL_006d:  conv.u
    IL_006e:  ldind.i
    IL_006f:  stloc.s    V_5
    IL_0071:  call       void Correct::Churn()
    IL_0076:  nop
    IL_0077:  ldloc.2
    IL_0078:  ldind.ref
    IL_0079:  ldc.i4.0
    IL_007a:  ldelem.i4
    IL_007b:  ldloc.2
    IL_007c:  sizeof     int32[]
    IL_0082:  add
    IL_0083:  ldind.ref
    IL_0084:  ldc.i4.0
    IL_0085:  ldelem.i4
    IL_0086:  add
    IL_0087:  ldloc.2
    IL_0088:  ldc.i4.2
    IL_0089:  conv.i
    IL_008a:  sizeof     int32[]
    IL_0090:  mul
    IL_0091:  add
    IL_0092:  ldind.ref
    IL_0093:  ldc.i4.0
    IL_0094:  ldelem.i4
    IL_0095:  add
    IL_0096:  ldloca.s   V_5
    IL_0098:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int, int32[]>(!!0&)
    IL_009d:  ldind.ref
    IL_009e:  ldc.i4.0
    IL_009f:  ldelem.i4
    IL_00a0:  add
    IL_00a1:  conv.i8
    IL_00a2:  call       void Correct::Show(int64)
    IL_00a7:  nop
    IL_00a8:  nop
    IL_00a9:  ldnull
    IL_00aa:  stloc.s    V_4
    IL_00ac:  ldloc.1
    IL_00ad:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_00b2:  nop
    IL_00b3:  ldloc.2
    IL_00b4:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_00b9:  nop
    IL_00ba:  ret
  } // end of method PinnedObjectInNativeMemory

  .method private hidebysig static void ReferencesThroughPointers() cil managed
  {
    .maxstack 4
    .locals init ([0] object V_0,
                  [1] object* V_1,
                  [2] valuetype Named[] V_2,
                  [3] valuetype Named* V_3,
                  [4] valuetype Named* V_4,
                  [5] valuetype Named[] pinned V_5,
                  [6] valuetype Named& pinned V_6,
                  [7] int32 V_7,
                  [8] string V_8,
                  [9] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_9)
    IL_0000:  nop
    IL_0001:  newobj     instance void Body::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloca.s   V_0
    IL_0009:  conv.u
    IL_000a:  stloc.1
    IL_000b:  ldc.i4.2
    IL_000c:  newarr     Named
    IL_0011:  stloc.2
    IL_0012:  ldloc.2
    IL_0013:  dup
    IL_0014:  stloc.s    V_5
    IL_0016:  brfalse.s  IL_001e
    IL_0018:  ldloc.s    V_5
    IL_001a:  ldlen
    IL_001b:  conv.i4
    IL_001c:  brtrue.s   IL_0023
    IL_001e:  ldc.i4.0
    IL_001f:  conv.u
    IL_0020:  stloc.3
    IL_0021:  br.s       IL_002d
    IL_0023:  ldloc.s    V_5
    IL_0025:  ldc.i4.0
    IL_0026:  ldelema    Named
    IL_002b:  conv.u
    IL_002c:  stloc.3
    IL_002d:  ldsflda    valuetype Named Correct::staticNamed
    IL_0032:  stloc.s    V_6
    IL_0034:  ldloc.s    V_6
    IL_0036:  conv.u
    IL_0037:  stloc.s    V_4
    IL_0039:  nop
    IL_003a:  ldloc.3
    IL_003b:  sizeof     Named
    IL_0041:  add
    IL_0042:  ldloc.s    V_4
    IL_0044:  ldc.i4     123456
    IL_0049:  stloc.s    V_7
    IL_004b:  ldloca.s   V_7
    IL_004d:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0052:  dup
    IL_0053:  stloc.s    V_8
    IL_0055:  stfld      string Named::Name
    IL_005a:  ldloc.s    V_8
    IL_005c:  stfld      string Named::Name
    IL_0061:  call       void Correct::Churn()
    IL_0066:  nop
    IL_0067:  ldloca.s   V_9
    IL_0069:  ldc.i4.2
    IL_006a:  ldc.i4.3
    IL_006b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    IL_0070:  ldloca.s   V_9
    IL_0072:  ldloc.1
    IL_0073:  ldind.ref
    IL_0074:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
    IL_0079:  nop
    IL_007a:  ldloca.s   V_9
    IL_007c:  ldstr      " "
    IL_0081:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0086:  nop
    IL_0087:  ldloca.s   V_9
    IL_0089:  ldloc.3
    IL_008a:  sizeof     Named
    IL_0090:  add
    IL_0091:  ldfld      string Named::Name
    IL_0096:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_009b:  nop
    IL_009c:  ldloca.s   V_9
    IL_009e:  ldstr      " "
    IL_00a3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00a8:  nop
    IL_00a9:  ldloca.s   V_9
    IL_00ab:  ldloc.s    V_4
    IL_00ad:  ldfld      string Named::Name
    IL_00b2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_00b7:  nop
    IL_00b8:  ldloca.s   V_9
    IL_00ba:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00bf:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c4:  nop
    IL_00c5:  nop
    IL_00c6:  ldnull
    IL_00c7:  stloc.s    V_5
    IL_00c9:  ldc.i4.0
    IL_00ca:  conv.u
    IL_00cb:  stloc.s    V_6
    IL_00cd:  ret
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
    IL_0000:  nop
    IL_0001:  ldloca.s   V_3
    IL_0003:  initobj    Named
    IL_0009:  ldloca.s   V_3
    IL_000b:  ldc.i4     654321
    IL_0010:  stloc.s    V_4
    IL_0012:  ldloca.s   V_4
    IL_0014:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0019:  stfld      string Named::Name
    IL_001e:  ldloc.3
    IL_001f:  stloc.0
    IL_0020:  ldloca.s   V_1
    IL_0022:  initobj    Named
    IL_0028:  ldloca.s   V_1
    IL_002a:  conv.u
    IL_002b:  ldloca.s   V_0
    IL_002d:  conv.u
    IL_002e:  sizeof     Named
    IL_0034:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::CopyBlock(void*, void*, uint32)
    IL_0039:  nop
    IL_003a:  call       void Correct::Churn()
    IL_003f:  nop
    IL_0040:  ldc.i4.2
    IL_0041:  newarr     Named
    IL_0046:  stloc.2
    IL_0047:  ldloc.2
    IL_0048:  dup
    IL_0049:  stloc.s    V_6
    IL_004b:  brfalse.s  IL_0053
    IL_004d:  ldloc.s    V_6
    IL_004f:  ldlen
    IL_0050:  conv.i4
    IL_0051:  brtrue.s   IL_0059
    IL_0053:  ldc.i4.0
    IL_0054:  conv.u
    IL_0055:  stloc.s    V_5
    IL_0057:  br.s       IL_0064
    IL_0059:  ldloc.s    V_6
    IL_005b:  ldc.i4.0
    IL_005c:  ldelema    Named
    IL_0061:  conv.u
    IL_0062:  stloc.s    V_5
    IL_0064:  ldloc.s    V_5
    IL_0066:  sizeof     Named
    IL_006c:  add
    IL_006d:  ldloc.1
    IL_006e:  stobj      Named
    IL_0073:  ldnull
    IL_0074:  stloc.s    V_6
    IL_0076:  call       void Correct::Churn()
    IL_007b:  nop
    IL_007c:  ldloc.1
    IL_007d:  ldfld      string Named::Name
    IL_0082:  ldstr      " "
    IL_0087:  ldloc.2
    IL_0088:  ldc.i4.1
    IL_0089:  ldelema    Named
    IL_008e:  ldfld      string Named::Name
    IL_0093:  call       string [System.Runtime]System.String::Concat(string, string, string)
    IL_0098:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009d:  nop
    IL_009e:  ret
  } // end of method ReferencesAreCopiedAsBytes

  .method private hidebysig static void OtherViewsOfAnObject() cil managed
  {
    .maxstack 5
    .locals init ([0] object V_0,
                  [1] uint8* V_1,
                  [2] uint8& pinned V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   19
    IL_0003:  conv.i8
    IL_0004:  box        [System.Runtime]System.Int64
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class RawData>(object)
    IL_0010:  ldflda     uint8 RawData::First
    IL_0015:  stloc.2
    IL_0016:  ldloc.2
    IL_0017:  conv.u
    IL_0018:  stloc.1
    IL_0019:  ldloc.1
    IL_001a:  ldind.i8
    IL_001b:  call       void Correct::Show(int64)
    IL_0020:  nop
    IL_0021:  ldc.i4.0
    IL_0022:  conv.u
    IL_0023:  stloc.2
    IL_0024:  ldc.i4.1
    IL_0025:  newarr     [System.Runtime]System.Int64
    IL_002a:  dup
    IL_002b:  ldc.i4.0
    IL_002c:  ldc.i4.s   20
    IL_002e:  conv.i8
    IL_002f:  stelem.i8
    IL_0030:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class ArrayView>(object)
    IL_0035:  ldfld      int64 ArrayView::First
    IL_003a:  ldc.i4.2
    IL_003b:  newarr     [System.Runtime]System.Int32
    IL_0040:  dup
    IL_0041:  ldc.i4.0
    IL_0042:  ldc.i4.1
    IL_0043:  stelem.i4
    IL_0044:  dup
    IL_0045:  ldc.i4.1
    IL_0046:  ldc.i4.2
    IL_0047:  stelem.i4
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<uint32[]>(object)
    IL_004d:  ldc.i4.1
    IL_004e:  ldelem.u4
    IL_004f:  conv.u8
    IL_0050:  add
    IL_0051:  ldc.i4.1
    IL_0052:  newarr     [System.Runtime]System.Int64
    IL_0057:  dup
    IL_0058:  ldc.i4.0
    IL_0059:  ldc.i4.3
    IL_005a:  conv.i8
    IL_005b:  stelem.i8
    IL_005c:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<uint8[]>(object)
    IL_0061:  ldc.i4.0
    IL_0062:  ldelem.u1
    IL_0063:  conv.u8
    IL_0064:  add
    IL_0065:  call       void Correct::Show(int64)
    IL_006a:  nop
    IL_006b:  ret
  } // end of method OtherViewsOfAnObject

  .method private hidebysig static void HandleSlotsAreReused() cil managed
  {
    .maxstack 2
    .locals init ([0] int32 V_0,
                  [1] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle V_1,
                  [2] bool V_2,
                  [3] bool V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_0042
    IL_0005:  nop
    IL_0006:  ldloc.0
    IL_0007:  box        [System.Runtime]System.Int32
    IL_000c:  ldc.i4.3
    IL_000d:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object, valuetype [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0012:  stloc.1
    IL_0013:  ldloca.s   V_1
    IL_0015:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_001a:  ldind.i4
    IL_001b:  conv.i8
    IL_001c:  call       void Correct::Show(int64)
    IL_0021:  nop
    IL_0022:  ldloca.s   V_1
    IL_0024:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0029:  nop
    IL_002a:  ldloca.s   V_1
    IL_002c:  call       instance bool [System.Runtime]System.Runtime.InteropServices.GCHandle::get_IsAllocated()
    IL_0031:  stloc.2
    IL_0032:  ldloc.2
    IL_0033:  brfalse.s  IL_003d
    IL_0035:  ldloca.s   V_1
    IL_0037:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_003c:  nop
    IL_003d:  nop
    IL_003e:  ldloc.0
    IL_003f:  ldc.i4.1
    IL_0040:  add
    IL_0041:  stloc.0
    IL_0042:  ldloc.0
    IL_0043:  ldc.i4.3
    IL_0044:  clt
    IL_0046:  stloc.3
    IL_0047:  ldloc.3
    IL_0048:  brtrue.s   IL_0005
    IL_004a:  ret
  } // end of method HandleSlotsAreReused

  .method private hidebysig static void HandleAsCookie() cil managed
  {
    .maxstack 2
    .locals init ([0] native int* V_0,
                  [1] int32 V_1,
                  [2] valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle V_2,
                  [3] bool V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  stloc.1
    IL_000b:  br.s       IL_0067
    IL_000d:  nop
    IL_000e:  ldloc.0
    IL_000f:  newobj     instance void Body::.ctor()
    IL_0014:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_0019:  call       native int [System.Runtime]System.Runtime.InteropServices.GCHandle::op_Explicit(valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_001e:  stind.i
    IL_001f:  call       void Correct::Churn()
    IL_0024:  nop
    IL_0025:  ldloc.0
    IL_0026:  ldind.i
    IL_0027:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::FromIntPtr(native int)
    IL_002c:  stloc.2
    IL_002d:  ldloca.s   V_2
    IL_002f:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
    IL_0034:  castclass  Body
    IL_0039:  ldfld      int32 Body::Mass
    IL_003e:  ldloc.0
    IL_003f:  ldind.i
    IL_0040:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::Read<class Body>(void*)
    IL_0045:  ldfld      int32 Body::Charge
    IL_004a:  add
    IL_004b:  conv.i8
    IL_004c:  call       void Correct::Show(int64)
    IL_0051:  nop
    IL_0052:  ldloc.0
    IL_0053:  ldind.i
    IL_0054:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::FromIntPtr(native int)
    IL_0059:  stloc.2
    IL_005a:  ldloca.s   V_2
    IL_005c:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0061:  nop
    IL_0062:  nop
    IL_0063:  ldloc.1
    IL_0064:  ldc.i4.1
    IL_0065:  add
    IL_0066:  stloc.1
    IL_0067:  ldloc.1
    IL_0068:  ldc.i4.2
    IL_0069:  clt
    IL_006b:  stloc.3
    IL_006c:  ldloc.3
    IL_006d:  brtrue.s   IL_000d
    IL_006f:  ldloc.0
    IL_0070:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0075:  nop
    IL_0076:  ldsfld     object Correct::garbage
    IL_007b:  call       valuetype [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_0080:  pop
    IL_0081:  ret
  } // end of method HandleAsCookie

  .method private hidebysig static void OwnerIsKeptAlive() cil managed
  {
    .maxstack 1
    .locals init ([0] class Native V_0,
                  [1] int32* V_1)
    IL_0000:  nop
    IL_0001:  newobj     instance void Native::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldfld      int32* Native::Data
    IL_000d:  stloc.1
    IL_000e:  call       void Correct::Churn()
    IL_0013:  nop
    IL_0014:  ldloc.1
    IL_0015:  ldind.i4
    IL_0016:  conv.i8
    IL_0017:  call       void Correct::Show(int64)
    IL_001c:  nop
    IL_001d:  ldloc.0
    IL_001e:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0023:  nop
    IL_0024:  ret
  } // end of method OwnerIsKeptAlive

  .method private hidebysig static int32 Depth(valuetype Link* parent, int32 left) cil managed
  {
    .maxstack 3
    .locals init ([0] valuetype Link V_0,
                  [1] int32 V_1,
                  [2] valuetype Link V_2,
                  [3] bool V_3,
                  [4] int32 V_4,
                  [5] valuetype Link* V_5,
                  [6] bool V_6)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_2
    IL_0003:  initobj    Link
    IL_0009:  ldloca.s   V_2
    IL_000b:  ldarg.0    // parent
    IL_000c:  stfld      valuetype Link* Link::Next
    IL_0011:  ldloc.2
    IL_0012:  stloc.0
    IL_0013:  ldarg.1    // left
    IL_0014:  ldc.i4.0
    IL_0015:  cgt
    IL_0017:  stloc.3
    IL_0018:  ldloc.3
    IL_0019:  brfalse.s  IL_002a
    IL_001b:  ldloca.s   V_0
    IL_001d:  conv.u
    IL_001e:  ldarg.1    // left
    IL_001f:  ldc.i4.1
    IL_0020:  sub
    IL_0021:  call       int32 Correct::Depth(valuetype Link*, int32)
    IL_0026:  stloc.s    V_4
    IL_0028:  br.s       IL_0054
    IL_002a:  ldc.i4.0
    IL_002b:  stloc.1
    IL_002c:  ldloca.s   V_0
    IL_002e:  conv.u
    IL_002f:  stloc.s    V_5
    IL_0031:  br.s       IL_0040
    IL_0033:  ldloc.1
    IL_0034:  ldc.i4.1
    IL_0035:  add
    IL_0036:  stloc.1
    IL_0037:  ldloc.s    V_5
    IL_0039:  ldfld      valuetype Link* Link::Next
    IL_003e:  stloc.s    V_5
    IL_0040:  ldloc.s    V_5
    IL_0042:  ldc.i4.0
    IL_0043:  conv.u
    IL_0044:  ceq
    IL_0046:  ldc.i4.0
    IL_0047:  ceq
    IL_0049:  stloc.s    V_6
    IL_004b:  ldloc.s    V_6
    IL_004d:  brtrue.s   IL_0033
    IL_004f:  ldloc.1
    IL_0050:  stloc.s    V_4
    IL_0052:  br.s       IL_0054
    IL_0054:  ldloc.s    V_4
    IL_0056:  ret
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
    IL_001b:  nop
    IL_001c:  ret
  } // end of method ParentFramesLive

  .method private hidebysig static void StackallocInALoop() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Link* V_0,
                  [1] int32 V_1,
                  [2] valuetype Link* V_2,
                  [3] bool V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  conv.u
    IL_0003:  stloc.0
    IL_0004:  ldc.i4.0
    IL_0005:  stloc.1
    IL_0006:  br.s       IL_0023
    IL_0008:  nop
    IL_0009:  ldc.i4.1
    IL_000a:  conv.u
    IL_000b:  sizeof     Link
    IL_0011:  mul.ovf.un
    IL_0012:  localloc
    IL_0014:  stloc.2
    IL_0015:  ldloc.2
    IL_0016:  ldloc.0
    IL_0017:  stfld      valuetype Link* Link::Next
    IL_001c:  ldloc.2
    IL_001d:  stloc.0
    IL_001e:  nop
    IL_001f:  ldloc.1
    IL_0020:  ldc.i4.1
    IL_0021:  add
    IL_0022:  stloc.1
    IL_0023:  ldloc.1
    IL_0024:  ldc.i4.3
    IL_0025:  clt
    IL_0027:  stloc.3
    IL_0028:  ldloc.3
    IL_0029:  brtrue.s   IL_0008
    IL_002b:  ldloc.0
    IL_002c:  ldfld      valuetype Link* Link::Next
    IL_0031:  ldfld      valuetype Link* Link::Next
    IL_0036:  ldfld      valuetype Link* Link::Next
    IL_003b:  ldc.i4.0
    IL_003c:  conv.u
    IL_003d:  beq.s      IL_0042
    IL_003f:  ldc.i4.0
    IL_0040:  br.s       IL_0043
    IL_0042:  ldc.i4.1
    IL_0043:  conv.i8
    IL_0044:  call       void Correct::Show(int64)
    IL_0049:  nop
    IL_004a:  ret
  } // end of method StackallocInALoop

  .method private hidebysig static void PointerIsReplaced() cil managed
  {
    .maxstack 4
    .locals init ([0] int32[] V_0,
                  [1] class [System.Collections]System.Collections.Generic.Dictionary`2<int32, native int> V_1,
                  [2] int32 V_2,
                  [3] int32* V_3,
                  [4] int32[] pinned V_4,
                  [5] bool V_5)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldc.i4.s   21
    IL_000b:  stelem.i4
    IL_000c:  stloc.0
    IL_000d:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32, native int>::.ctor()
    IL_0012:  stloc.1
    IL_0013:  ldc.i4.0
    IL_0014:  stloc.2
    IL_0015:  br.s       IL_0053
    IL_0017:  ldloc.0
    IL_0018:  dup
    IL_0019:  stloc.s    V_4
    IL_001b:  brfalse.s  IL_0023
    IL_001d:  ldloc.s    V_4
    IL_001f:  ldlen
    IL_0020:  conv.i4
    IL_0021:  brtrue.s   IL_0028
    IL_0023:  ldc.i4.0
    IL_0024:  conv.u
    IL_0025:  stloc.3
    IL_0026:  br.s       IL_0032
    IL_0028:  ldloc.s    V_4
    IL_002a:  ldc.i4.0
    IL_002b:  ldelema    [System.Runtime]System.Int32
    IL_0030:  conv.u
    IL_0031:  stloc.3
    IL_0032:  nop
    IL_0033:  ldloc.1
    IL_0034:  ldc.i4.0
    IL_0035:  ldloc.3
    IL_0036:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32, native int>::set_Item(!0, !1)
    IL_003b:  nop
    IL_003c:  ldloc.1
    IL_003d:  ldc.i4.0
    IL_003e:  callvirt   instance !1 class [System.Collections]System.Collections.Generic.Dictionary`2<int32, native int>::get_Item(!0)
    IL_0043:  ldind.i4
    IL_0044:  conv.i8
    IL_0045:  call       void Correct::Show(int64)
    IL_004a:  nop
    IL_004b:  nop
    IL_004c:  ldnull
    IL_004d:  stloc.s    V_4
    IL_004f:  ldloc.2
    IL_0050:  ldc.i4.1
    IL_0051:  add
    IL_0052:  stloc.2
    IL_0053:  ldloc.2
    IL_0054:  ldc.i4.3
    IL_0055:  clt
    IL_0057:  stloc.s    V_5
    IL_0059:  ldloc.s    V_5
    IL_005b:  brtrue.s   IL_0017
    IL_005d:  ret
  } // end of method PointerIsReplaced

  .method private hidebysig static void NullIsFreed() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype [System.Runtime]System.Buffers.MemoryHandle V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  conv.u
    IL_0003:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0008:  nop
    IL_0009:  ldc.i4.0
    IL_000a:  conv.u
    IL_000b:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AlignedFree(void*)
    IL_0010:  nop
    IL_0011:  ldc.i4.0
    IL_0012:  conv.i
    IL_0013:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    IL_0018:  nop
    IL_0019:  ldc.i4.0
    IL_001a:  conv.u
    IL_001b:  ldc.i4.8
    IL_001c:  conv.i
    IL_001d:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*, native uint)
    IL_0022:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0027:  nop
    IL_0028:  ldloca.s   V_0
    IL_002a:  dup
    IL_002b:  initobj    [System.Runtime]System.Buffers.MemoryHandle
    IL_0031:  call       instance void [System.Runtime]System.Buffers.MemoryHandle::Dispose()
    IL_0036:  nop
    IL_0037:  ret
  } // end of method NullIsFreed

  .method private hidebysig static void PooledBuffer() cil managed
  {
    .maxstack 7
    .locals init ([0] uint8[] V_0,
                  [1] uint8* V_1,
                  [2] uint8[] pinned V_2,
                  [3] char* V_3,
                  [4] char& pinned V_4)
    IL_0000:  nop
    IL_0001:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::get_Shared()
    IL_0006:  ldc.i4.5
    IL_0007:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::Rent(int32)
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
    IL_001e:  ldelema    [System.Runtime]System.Byte
    IL_0023:  conv.u
    IL_0024:  stloc.1
    IL_0025:  ldstr      "pool"
    IL_002a:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_002f:  stloc.s    V_4
    IL_0031:  ldloc.s    V_4
    IL_0033:  conv.u
    IL_0034:  stloc.3
    IL_0035:  call       class [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_003a:  ldloc.1
    IL_003b:  call       class [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_0040:  ldloc.3
    IL_0041:  ldc.i4.4
    IL_0042:  ldloc.1
    IL_0043:  ldc.i4.5
    IL_0044:  callvirt   instance int32 [System.Runtime]System.Text.Encoding::GetBytes(char*, int32, uint8*, int32)
    IL_0049:  callvirt   instance string [System.Runtime]System.Text.Encoding::GetString(uint8*, int32)
    IL_004e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0053:  nop
    IL_0054:  ldc.i4.0
    IL_0055:  conv.u
    IL_0056:  stloc.s    V_4
    IL_0058:  ldnull
    IL_0059:  stloc.2
    IL_005a:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::get_Shared()
    IL_005f:  ldloc.0
    IL_0060:  ldc.i4.0
    IL_0061:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::Return(!0[], bool)
    IL_0066:  nop
    IL_0067:  ret
  } // end of method PooledBuffer

  .method private hidebysig static void StalePointerIsOnlyCompared() cil managed
  {
    .maxstack 4
    .locals init ([0] valuetype Point* V_0,
                  [1] int32* V_1,
                  [2] class [System.Collections]System.Collections.Generic.HashSet`1<native int> V_2,
                  [3] valuetype [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.2
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  ldc.i4.0
    IL_0008:  ldelema    [System.Runtime]System.Int32
    IL_000d:  call       int32* Correct::AddressOf(int32&)
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  ldflda     int32 Point::Y
    IL_0019:  conv.u
    IL_001a:  stloc.1
    IL_001b:  newobj     instance void class [System.Collections]System.Collections.Generic.HashSet`1<native int>::.ctor()
    IL_0020:  dup
    IL_0021:  ldloc.1
    IL_0022:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<native int>::Add(!0)
    IL_0027:  pop
    IL_0028:  stloc.2
    IL_0029:  ldloc.1
    IL_002a:  ldloc.0
    IL_002b:  sub
    IL_002c:  ldc.i4.1
    IL_002d:  div
    IL_002e:  conv.i8
    IL_002f:  ldloc.2
    IL_0030:  ldloc.1
    IL_0031:  callvirt   instance bool class [System.Collections]System.Collections.Generic.HashSet`1<native int>::Contains(!0)
    IL_0036:  brtrue.s   IL_003b
    IL_0038:  ldc.i4.0
    IL_0039:  br.s       IL_003c
    IL_003b:  ldc.i4.1
    IL_003c:  conv.i8
    IL_003d:  add
    IL_003e:  ldloca.s   V_3
    IL_0040:  ldc.i4.0
    IL_0041:  ldc.i4.1
    IL_0042:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32, int32)
    IL_0047:  ldloca.s   V_3
    IL_0049:  ldloc.1
    IL_004a:  ldstr      "X"
    IL_004f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<native int>(!!0, string)
    IL_0054:  nop
    IL_0055:  ldloca.s   V_3
    IL_0057:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_005c:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_0061:  ldc.i4.0
    IL_0062:  bgt.s      IL_0067
    IL_0064:  ldc.i4.0
    IL_0065:  br.s       IL_0068
    IL_0067:  ldc.i4.1
    IL_0068:  conv.i8
    IL_0069:  add
    IL_006a:  call       void Correct::Show(int64)
    IL_006f:  nop
    IL_0070:  ret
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
      IL_0006:  nop
      IL_0007:  ret
    } // end of method .ctor

    .method assembly hidebysig instance void '<FreshStringIsFilled>b__48_0'(valuetype [System.Runtime]System.Span`1<char> span, char fill) cil managed
    {
      .maxstack 8
      IL_0000:  ldarga.s   span
      IL_0002:  ldarg.2    // fill
      IL_0003:  call       instance void valuetype [System.Runtime]System.Span`1<char>::Fill(!0)
      IL_0008:  nop
      IL_0009:  ret
    } // end of method '<FreshStringIsFilled>b__48_0'
  } // end of class '<>c'
} // end of class Correct

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D' at I_00006168
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72 at I_00006178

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

.data I_00006168 = bytearray ( 01 00 00 00 02 00 00 00 03 00 00 00 )

.data I_00006178 = bytearray ( 01 00 00 00 02 00 00 00 03 00 00 00 04 00 00 00 )
