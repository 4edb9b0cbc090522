// Generated from subtle.cs. Do not edit.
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
.assembly subtle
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
.module subtle.dll
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 )
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 )

.class private sequential ansi sealed beforefieldinit Packet
       extends [System.Runtime]System.ValueType
{
  .field public valuetype Packet/'<Magic>e__FixedBuffer' Magic
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor(class [System.Runtime]System.Type, int32) = (
      01 00 5F 53 79 73 74 65 6D 2E 42 79 74 65 2C 20  // .._System.Byte,.
      53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C 20  // System.Runtime,.
      56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E 30  // Version=10.0.0.0
      2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72 61  // ,.Culture=neutra
      6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B 65  // l,.PublicKeyToke
      6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30 61  // n=b03f5f7f11d50a
      33 61 04 00 00 00 00 00                          // 3a......
  )
  .field public int32 Length

  .class nested public sequential ansi sealed beforefieldinit '<Magic>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 4
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 )

    .field public uint8 FixedElementField
  } // end of class '<Magic>e__FixedBuffer'
} // end of class Packet

.class private sequential ansi sealed beforefieldinit Four
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 04 00 00 00 00 00 )

  .field private int32 first
} // end of class Four

.class private sequential ansi sealed beforefieldinit Row
       extends [System.Runtime]System.ValueType
{
  .field public valuetype Four Cells
  .field public int32 Sum
} // end of class Row

.class private sequential ansi sealed beforefieldinit Pair
       extends [System.Runtime]System.ValueType
{
  .field public int32 Key
  .field public int32 Value
} // end of class Pair

.class private sequential ansi sealed beforefieldinit Named
       extends [System.Runtime]System.ValueType
{
  .field public int32 Id
  .field public string Name
} // end of class Named

.class private auto ansi beforefieldinit Small
       extends [System.Runtime]System.Object
{
  .field public int32 A

  .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.1
    IL_0002:  stfld      int32 Small::A
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  nop
    IL_000e:  ret
  } // end of method .ctor
} // end of class Small

.class private auto ansi beforefieldinit Large
       extends [System.Runtime]System.Object
{
  .field public int64 A
  .field public int64 B
  .field public int64 C
  .field public int64 D

  .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method .ctor
} // end of class Large

.class private auto ansi sealed beforefieldinit Holder
       extends [System.Runtime]System.Object
{
  .field public object Item

  .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method .ctor
} // end of class Holder

.class private auto ansi sealed beforefieldinit Native
       extends [System.Runtime]System.Object
{
  .field public int32* Data

  .method public hidebysig instance int32 Sum() cil managed
  {
    .maxstack 4
    .locals init ([0] int32* V_0,
                  [1] int32 V_1,
                  [2] int32 V_2,
                  [3] bool V_3,
                  [4] int32 V_4)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32* Native::Data
    IL_0007:  stloc.0
    IL_0008:  ldc.i4.0
    IL_0009:  stloc.1
    IL_000a:  ldc.i4.0
    IL_000b:  stloc.2
    IL_000c:  br.s       IL_001c
    IL_000e:  ldloc.1
    IL_000f:  ldloc.0
    IL_0010:  ldloc.2
    IL_0011:  conv.i
    IL_0012:  ldc.i4.4
    IL_0013:  mul
    IL_0014:  add
    IL_0015:  ldind.i4
    IL_0016:  add
    IL_0017:  stloc.1
    IL_0018:  ldloc.2
    IL_0019:  ldc.i4.1
    IL_001a:  add
    IL_001b:  stloc.2
    IL_001c:  ldloc.2
    IL_001d:  ldc.i4.4
    IL_001e:  clt
    IL_0020:  stloc.3
    IL_0021:  ldloc.3
    IL_0022:  brtrue.s   IL_000e
    IL_0024:  ldloc.1
    IL_0025:  stloc.s    V_4
    IL_0027:  br.s       IL_0029
    IL_0029:  ldloc.s    V_4
    IL_002b:  ret
  } // end of method Sum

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

.class private abstract auto ansi sealed beforefieldinit Subtle
       extends [System.Runtime]System.Object
{
  .field private static int32 counter
  .field private static int32 neighbour
  .field private static valuetype Named named

  .method private hidebysig specialname static valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> get_Digits() cil managed
  {
    .maxstack 8
    IL_0000:  ldsflda    valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '<PrivateImplementationDetails>'::'74F81FE167D99B4CB41D6D0CCDA82278CAEE9F3E2F25D5E5A3936FF3DCEC60D0'
    IL_0005:  ldc.i4.5
    IL_0006:  newobj     instance void valuetype [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*, int32)
    IL_000b:  ret
  } // end of method get_Digits

  .method private hidebysig static void Main() cil managed
  {
    .entrypoint
    .maxstack 8
    IL_0000:  nop
    IL_0001:  ret
  } // end of method Main

  .method private hidebysig static void Show(int64 'value') cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0    // 'value'
    IL_0001:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Show

  .method private hidebysig static void Branch(int32 'value') cil managed
  {
    .maxstack 2
    .locals init ([0] bool V_0)
    IL_0000:  nop
    IL_0001:  ldarg.0    // 'value'
    IL_0002:  ldc.i4.0
    IL_0003:  cgt
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  brfalse.s  IL_0014
    IL_0009:  ldstr      "positive"
    IL_000e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0013:  nop
    IL_0014:  ret
  } // end of method Branch

  .method private hidebysig static int32 Twice(int32 'value') cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0    // 'value'
    IL_0001:  ldc.i4.2
    IL_0002:  mul
    IL_0003:  ret
  } // end of method Twice

  .method private hidebysig static void WriteIntoPadding() cil managed
  {
    .maxstack 2
    .locals init ([0] uint8* V_0,
                  [1] uint8[] pinned V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Byte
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
    IL_0017:  ldelema    [System.Runtime]System.Byte
    IL_001c:  conv.u
    IL_001d:  stloc.0
    IL_001e:  ldloc.0
    IL_001f:  ldc.i4.4
    IL_0020:  add
    IL_0021:  ldc.i4.1
    IL_0022:  stind.i1
    IL_0023:  ldnull
    IL_0024:  stloc.1
    IL_0025:  ret
  } // end of method WriteIntoPadding

  .method private hidebysig static void WideWriteIntoPadding() cil managed
  {
    .maxstack 2
    .locals init ([0] uint8* V_0,
                  [1] uint8[] pinned V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Byte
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
    IL_0017:  ldelema    [System.Runtime]System.Byte
    IL_001c:  conv.u
    IL_001d:  stloc.0
    IL_001e:  ldloc.0
    IL_001f:  ldc.i4.1
    IL_0020:  conv.i8
    IL_0021:  stind.i8
    IL_0022:  ldnull
    IL_0023:  stloc.1
    IL_0024:  ret
  } // end of method WideWriteIntoPadding

  .method private hidebysig static void ReadOneByteBefore() cil managed
  {
    .maxstack 2
    .locals init ([0] uint8* V_0,
                  [1] uint8[] pinned V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  newarr     [System.Runtime]System.Byte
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
    IL_0017:  ldelema    [System.Runtime]System.Byte
    IL_001c:  conv.u
    IL_001d:  stloc.0
    IL_001e:  ldloc.0
    IL_001f:  ldc.i4.m1
    IL_0020:  add
    IL_0021:  ldind.u1
    IL_0022:  conv.u8
    IL_0023:  call       void Subtle::Show(int64)
    IL_0028:  nop
    IL_0029:  ldnull
    IL_002a:  stloc.1
    IL_002b:  ret
  } // end of method ReadOneByteBefore

  .method private hidebysig static void WriteTerminator() cil managed
  {
    .maxstack 3
    .locals init ([0] char* V_0,
                  [1] char& pinned V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   97
    IL_0003:  ldc.i4.2
    IL_0004:  newobj     instance void [System.Runtime]System.String::.ctor(char, int32)
    IL_0009:  dup
    IL_000a:  brtrue.s   IL_0011
    IL_000c:  pop
    IL_000d:  ldc.i4.0
    IL_000e:  conv.u
    IL_000f:  br.s       IL_0019
    IL_0011:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  conv.u
    IL_0019:  stloc.0
    IL_001a:  ldloc.0
    IL_001b:  ldc.i4.2
    IL_001c:  conv.i
    IL_001d:  ldc.i4.2
    IL_001e:  mul
    IL_001f:  add
    IL_0020:  ldc.i4.s   98
    IL_0022:  stind.i2
    IL_0023:  ldc.i4.0
    IL_0024:  conv.u
    IL_0025:  stloc.1
    IL_0026:  ret
  } // end of method WriteTerminator

  .method private hidebysig static void RefIntoPadding() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.3
    IL_0001:  newarr     [System.Runtime]System.Byte
    IL_0006:  ldc.i4.0
    IL_0007:  ldelema    [System.Runtime]System.Byte
    IL_000c:  ldc.i4.3
    IL_000d:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<uint8>(!!0&, int32)
    IL_0012:  ldind.u1
    IL_0013:  conv.u8
    IL_0014:  call       void Subtle::Show(int64)
    IL_0019:  nop
    IL_001a:  ret
  } // end of method RefIntoPadding

  .method private hidebysig static void SpanIntoPadding() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype [System.Runtime]System.Span`1<uint8> V_0)
    IL_0000:  ldc.i4.3
    IL_0001:  newarr     [System.Runtime]System.Byte
    IL_0006:  ldc.i4.0
    IL_0007:  ldelema    [System.Runtime]System.Byte
    IL_000c:  ldc.i4.4
    IL_000d:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<uint8>(!!0&, int32)
    IL_0012:  stloc.0
    IL_0013:  ldloca.s   V_0
    IL_0015:  ldc.i4.1
    IL_0016:  call       instance void valuetype [System.Runtime]System.Span`1<uint8>::Fill(!0)
    IL_001b:  nop
    IL_001c:  ret
  } // end of method SpanIntoPadding

  .method private hidebysig static void RefFarBeyondIsReadAtOnce() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.2
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  ldc.i4.0
    IL_0007:  ldelema    [System.Runtime]System.Int32
    IL_000c:  ldc.i4.s   40
    IL_000e:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    IL_0013:  ldind.i4
    IL_0014:  conv.i8
    IL_0015:  call       void Subtle::Show(int64)
    IL_001a:  nop
    IL_001b:  ret
  } // end of method RefFarBeyondIsReadAtOnce

  .method private hidebysig static void LeaveFixedBuffer() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Packet V_0,
                  [1] int32 V_1,
                  [2] bool V_2)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_0
    IL_0003:  initobj    Packet
    IL_0009:  ldc.i4.0
    IL_000a:  stloc.1
    IL_000b:  br.s       IL_0021
    IL_000d:  ldloca.s   V_0
    IL_000f:  ldflda     valuetype Packet/'<Magic>e__FixedBuffer' Packet::Magic
    IL_0014:  ldflda     uint8 Packet/'<Magic>e__FixedBuffer'::FixedElementField
    IL_0019:  ldloc.1
    IL_001a:  add
    IL_001b:  ldc.i4.1
    IL_001c:  stind.i1
    IL_001d:  ldloc.1
    IL_001e:  ldc.i4.1
    IL_001f:  add
    IL_0020:  stloc.1
    IL_0021:  ldloc.1
    IL_0022:  ldc.i4.4
    IL_0023:  cgt
    IL_0025:  ldc.i4.0
    IL_0026:  ceq
    IL_0028:  stloc.2
    IL_0029:  ldloc.2
    IL_002a:  brtrue.s   IL_000d
    IL_002c:  ret
  } // end of method LeaveFixedBuffer

  .method private hidebysig static void LeaveInlineArray() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Row V_0)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_0
    IL_0003:  initobj    Row
    IL_0009:  ldloca.s   V_0
    IL_000b:  ldflda     valuetype Four Row::Cells
    IL_0010:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayFirstElementRef<valuetype Four, int32>(!!0&)
    IL_0015:  ldc.i4.4
    IL_0016:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    IL_001b:  ldind.i4
    IL_001c:  conv.i8
    IL_001d:  call       void Subtle::Show(int64)
    IL_0022:  nop
    IL_0023:  ret
  } // end of method LeaveInlineArray

  .method private hidebysig static void LeaveStatic() cil managed
  {
    .maxstack 2
    .locals init ([0] int32* V_0,
                  [1] int32& pinned V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  stsfld     int32 Subtle::neighbour
    IL_0007:  ldsflda    int32 Subtle::counter
    IL_000c:  stloc.1
    IL_000d:  ldloc.1
    IL_000e:  conv.u
    IL_000f:  stloc.0
    IL_0010:  ldloc.0
    IL_0011:  ldc.i4.4
    IL_0012:  add
    IL_0013:  ldind.i4
    IL_0014:  conv.i8
    IL_0015:  call       void Subtle::Show(int64)
    IL_001a:  nop
    IL_001b:  ldc.i4.0
    IL_001c:  conv.u
    IL_001d:  stloc.1
    IL_001e:  ret
  } // end of method LeaveStatic

  .method private hidebysig static void LeaveConstantData() cil managed
  {
    .maxstack 8
    IL_0000:  call       valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> Subtle::get_Digits()
    IL_0005:  call       !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetReference<uint8>(valuetype [System.Runtime]System.ReadOnlySpan`1<!!0>)
    IL_000a:  ldc.i4.7
    IL_000b:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<uint8>(!!0&, int32)
    IL_0010:  ldind.u1
    IL_0011:  conv.u8
    IL_0012:  call       void Subtle::Show(int64)
    IL_0017:  nop
    IL_0018:  ret
  } // end of method LeaveConstantData

  .method private hidebysig static void FieldOfLargerClass() cil managed
  {
    .maxstack 8
    IL_0000:  newobj     instance void Small::.ctor()
    IL_0005:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Large>(object)
    IL_000a:  ldfld      int64 Large::D
    IL_000f:  call       void Subtle::Show(int64)
    IL_0014:  nop
    IL_0015:  ret
  } // end of method FieldOfLargerClass

  .method private hidebysig static void OverwriteLength() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8* V_0,
                  [1] uint8[] pinned V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  newarr     [System.Runtime]System.Byte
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
    IL_0017:  ldelema    [System.Runtime]System.Byte
    IL_001c:  conv.u
    IL_001d:  stloc.0
    IL_001e:  ldloc.0
    IL_001f:  ldc.i4.s   -2
    IL_0021:  conv.i
    IL_0022:  ldc.i4.4
    IL_0023:  mul
    IL_0024:  add
    IL_0025:  ldc.i4.s   100
    IL_0027:  stind.i4
    IL_0028:  ldnull
    IL_0029:  stloc.1
    IL_002a:  ret
  } // end of method OverwriteLength

  .method private hidebysig static void OwnerDiesInItsMethod() cil managed
  {
    .maxstack 8
    IL_0000:  newobj     instance void Native::.ctor()
    IL_0005:  call       instance int32 Native::Sum()
    IL_000a:  conv.i8
    IL_000b:  call       void Subtle::Show(int64)
    IL_0010:  nop
    IL_0011:  ret
  } // end of method OwnerDiesInItsMethod

  .method private hidebysig static void OwnerIsOnlyInADeadLocal() cil managed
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
    IL_000e:  ldloc.1
    IL_000f:  ldind.i4
    IL_0010:  conv.i8
    IL_0011:  call       void Subtle::Show(int64)
    IL_0016:  nop
    IL_0017:  ret
  } // end of method OwnerIsOnlyInADeadLocal

  .method private hidebysig static void PointerIntoMovableStatic() cil managed
  {
    .maxstack 8
    IL_0000:  ldsflda    valuetype Named Subtle::named
    IL_0005:  ldflda     int32 Named::Id
    IL_000a:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_000f:  ldind.i4
    IL_0010:  conv.i8
    IL_0011:  call       void Subtle::Show(int64)
    IL_0016:  nop
    IL_0017:  ret
  } // end of method PointerIntoMovableStatic

  .method private hidebysig static void BranchOnBlock() cil managed
  {
    .maxstack 2
    .locals init ([0] bool V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  ldind.i4
    IL_0009:  ldc.i4.0
    IL_000a:  cgt
    IL_000c:  stloc.0
    IL_000d:  ldloc.0
    IL_000e:  brfalse.s  IL_0018
    IL_0010:  ldc.i4.1
    IL_0011:  conv.i8
    IL_0012:  call       void Subtle::Show(int64)
    IL_0017:  nop
    IL_0018:  ret
  } // end of method BranchOnBlock

  .method private hidebysig static void BranchInCallee() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.4
    IL_0001:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    IL_0006:  ldind.i4
    IL_0007:  call       int32 Subtle::Twice(int32)
    IL_000c:  call       void Subtle::Branch(int32)
    IL_0011:  nop
    IL_0012:  ret
  } // end of method BranchInCallee

  .method private hidebysig static void Print() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.8
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  ldind.i8
    IL_0008:  call       void Subtle::Show(int64)
    IL_000d:  nop
    IL_000e:  ret
  } // end of method Print

  .method private hidebysig static void Index() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4     256
    IL_0005:  newarr     [System.Runtime]System.Int32
    IL_000a:  ldc.i4.1
    IL_000b:  conv.i
    IL_000c:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0011:  ldind.u1
    IL_0012:  ldelem.i4
    IL_0013:  conv.i8
    IL_0014:  call       void Subtle::Show(int64)
    IL_0019:  nop
    IL_001a:  ret
  } // end of method Index

  .method private hidebysig static void Length() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.1
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  ldind.u1
    IL_0008:  newarr     [System.Runtime]System.Int32
    IL_000d:  ldlen
    IL_000e:  conv.i4
    IL_000f:  conv.i8
    IL_0010:  call       void Subtle::Show(int64)
    IL_0015:  nop
    IL_0016:  ret
  } // end of method Length

  .method private hidebysig static void OneBitIsMissing() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8* V_0,
                  [1] bool V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  dup
    IL_000b:  ldind.u1
    IL_000c:  ldc.i4     239
    IL_0011:  or
    IL_0012:  conv.u1
    IL_0013:  stind.i1
    IL_0014:  ldloc.0
    IL_0015:  ldind.u1
    IL_0016:  ldc.i4.s   16
    IL_0018:  and
    IL_0019:  ldc.i4.0
    IL_001a:  cgt.un
    IL_001c:  stloc.1
    IL_001d:  ldloc.1
    IL_001e:  brfalse.s  IL_0028
    IL_0020:  ldc.i4.1
    IL_0021:  conv.i8
    IL_0022:  call       void Subtle::Show(int64)
    IL_0027:  nop
    IL_0028:  ret
  } // end of method OneBitIsMissing

  .method private hidebysig static void GrownPart() cil managed
  {
    .maxstack 2
    .locals init ([0] int32* V_0,
                  [1] bool V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0008:  ldc.i4.8
    IL_0009:  conv.i
    IL_000a:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*, native uint)
    IL_000f:  stloc.0
    IL_0010:  ldloc.0
    IL_0011:  ldind.i4
    IL_0012:  brtrue.s   IL_001d
    IL_0014:  ldloc.0
    IL_0015:  ldc.i4.4
    IL_0016:  add
    IL_0017:  ldind.i4
    IL_0018:  ldc.i4.0
    IL_0019:  ceq
    IL_001b:  br.s       IL_001e
    IL_001d:  ldc.i4.0
    IL_001e:  stloc.1
    IL_001f:  ldloc.1
    IL_0020:  brfalse.s  IL_002a
    IL_0022:  ldc.i4.1
    IL_0023:  conv.i8
    IL_0024:  call       void Subtle::Show(int64)
    IL_0029:  nop
    IL_002a:  ret
  } // end of method GrownPart

  .method private hidebysig static void CopiedStruct() cil managed
  {
    .maxstack 4
    .locals init ([0] valuetype Pair* V_0,
                  [1] valuetype Pair[] V_1,
                  [2] bool V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldc.i4.1
    IL_000b:  stfld      int32 Pair::Key
    IL_0010:  ldc.i4.1
    IL_0011:  newarr     Pair
    IL_0016:  dup
    IL_0017:  ldc.i4.0
    IL_0018:  ldloc.0
    IL_0019:  ldobj      Pair
    IL_001e:  stelem     Pair
    IL_0023:  stloc.1
    IL_0024:  ldloc.1
    IL_0025:  ldc.i4.0
    IL_0026:  ldelema    Pair
    IL_002b:  ldfld      int32 Pair::Key
    IL_0030:  ldc.i4.1
    IL_0031:  bne.un.s   IL_0044
    IL_0033:  ldloc.1
    IL_0034:  ldc.i4.0
    IL_0035:  ldelema    Pair
    IL_003a:  ldfld      int32 Pair::Value
    IL_003f:  ldc.i4.0
    IL_0040:  ceq
    IL_0042:  br.s       IL_0045
    IL_0044:  ldc.i4.0
    IL_0045:  stloc.2
    IL_0046:  ldloc.2
    IL_0047:  brfalse.s  IL_0051
    IL_0049:  ldc.i4.1
    IL_004a:  conv.i8
    IL_004b:  call       void Subtle::Show(int64)
    IL_0050:  nop
    IL_0051:  ret
  } // end of method CopiedStruct

  .method private hidebysig static void UninitializedArray() cil managed
  {
    .maxstack 2
    .locals init ([0] bool V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4     1024
    IL_0006:  ldc.i4.0
    IL_0007:  call       !!0[] [System.Runtime]System.GC::AllocateUninitializedArray<int32>(int32, bool)
    IL_000c:  ldc.i4.5
    IL_000d:  ldelem.i4
    IL_000e:  ldc.i4.0
    IL_000f:  ceq
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  brfalse.s  IL_001d
    IL_0015:  ldc.i4.1
    IL_0016:  conv.i8
    IL_0017:  call       void Subtle::Show(int64)
    IL_001c:  nop
    IL_001d:  ret
  } // end of method UninitializedArray

  .method private hidebysig static void RentedArray() cil managed
  {
    .maxstack 2
    .locals init ([0] bool V_0)
    IL_0000:  nop
    IL_0001:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<int32>::get_Shared()
    IL_0006:  ldc.i4.4
    IL_0007:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<int32>::Rent(int32)
    IL_000c:  ldc.i4.0
    IL_000d:  ldelem.i4
    IL_000e:  ldc.i4.0
    IL_000f:  ceq
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  brfalse.s  IL_001d
    IL_0015:  ldc.i4.1
    IL_0016:  conv.i8
    IL_0017:  call       void Subtle::Show(int64)
    IL_001c:  nop
    IL_001d:  ret
  } // end of method RentedArray

  .method private hidebysig static void SkipInit() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Pair V_0,
                  [1] bool V_1)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_0
    IL_0003:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::SkipInit<valuetype Pair>(!!0&)
    IL_0008:  nop
    IL_0009:  ldloca.s   V_0
    IL_000b:  ldc.i4.1
    IL_000c:  stfld      int32 Pair::Key
    IL_0011:  ldloc.0
    IL_0012:  ldfld      int32 Pair::Value
    IL_0017:  ldc.i4.0
    IL_0018:  ceq
    IL_001a:  stloc.1
    IL_001b:  ldloc.1
    IL_001c:  brfalse.s  IL_0026
    IL_001e:  ldc.i4.1
    IL_001f:  conv.i8
    IL_0020:  call       void Subtle::Show(int64)
    IL_0025:  nop
    IL_0026:  ret
  } // end of method SkipInit

  .method private hidebysig static void Stackalloc() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.SkipLocalsInitAttribute::.ctor() = ( 01 00 00 00 )
    .maxstack 3
    .locals ([0] valuetype [System.Runtime]System.Span`1<int32> V_0,
             [1] valuetype [System.Runtime]System.Span`1<int32> V_1,
             [2] bool V_2,
             [3] int32 V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   16
    IL_0003:  conv.u
    IL_0004:  localloc
    IL_0006:  ldc.i4.4
    IL_0007:  newobj     instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
    IL_000c:  stloc.1
    IL_000d:  ldloc.1
    IL_000e:  stloc.0
    IL_000f:  ldloca.s   V_0
    IL_0011:  ldc.i4.2
    IL_0012:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0017:  dup
    IL_0018:  ldind.i4
    IL_0019:  ldc.i4.1
    IL_001a:  add
    IL_001b:  stloc.3
    IL_001c:  ldloc.3
    IL_001d:  stind.i4
    IL_001e:  ldloc.3
    IL_001f:  ldc.i4.1
    IL_0020:  ceq
    IL_0022:  stloc.2
    IL_0023:  ldloc.2
    IL_0024:  brfalse.s  IL_002e
    IL_0026:  ldc.i4.1
    IL_0027:  conv.i8
    IL_0028:  call       void Subtle::Show(int64)
    IL_002d:  nop
    IL_002e:  ret
  } // end of method Stackalloc

  .method private hidebysig static void ReadReturned() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8[] V_0)
    IL_0000:  nop
    IL_0001:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::get_Shared()
    IL_0006:  ldc.i4.4
    IL_0007:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::Rent(int32)
    IL_000c:  stloc.0
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.0
    IL_000f:  ldc.i4.1
    IL_0010:  stelem.i1
    IL_0011:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::get_Shared()
    IL_0016:  ldloc.0
    IL_0017:  ldc.i4.0
    IL_0018:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::Return(!0[], bool)
    IL_001d:  nop
    IL_001e:  ldloc.0
    IL_001f:  ldc.i4.0
    IL_0020:  ldelem.u1
    IL_0021:  conv.u8
    IL_0022:  call       void Subtle::Show(int64)
    IL_0027:  nop
    IL_0028:  ret
  } // end of method ReadReturned

  .method private hidebysig static void FillReturnedSpan() cil managed
  {
    .maxstack 3
    .locals init ([0] class [System.Runtime]System.Buffers.ArrayPool`1<int64> V_0,
                  [1] int64[] V_1,
                  [2] valuetype [System.Runtime]System.Span`1<int64> V_2)
    IL_0000:  nop
    IL_0001:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<int64>::Create()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldc.i4.4
    IL_0009:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<int64>::Rent(int32)
    IL_000e:  stloc.1
    IL_000f:  ldloc.1
    IL_0010:  call       valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int64>::op_Implicit(!0[])
    IL_0015:  stloc.2
    IL_0016:  ldloc.0
    IL_0017:  ldloc.1
    IL_0018:  ldc.i4.0
    IL_0019:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<int64>::Return(!0[], bool)
    IL_001e:  nop
    IL_001f:  ldloca.s   V_2
    IL_0021:  ldc.i4.1
    IL_0022:  conv.i8
    IL_0023:  call       instance void valuetype [System.Runtime]System.Span`1<int64>::Fill(!0)
    IL_0028:  nop
    IL_0029:  ret
  } // end of method FillReturnedSpan

  .method private hidebysig static void ReturnTwice() cil managed
  {
    .maxstack 3
    .locals init ([0] string[] V_0)
    IL_0000:  nop
    IL_0001:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<string>::get_Shared()
    IL_0006:  ldc.i4.4
    IL_0007:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<string>::Rent(int32)
    IL_000c:  stloc.0
    IL_000d:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<string>::get_Shared()
    IL_0012:  ldloc.0
    IL_0013:  ldc.i4.0
    IL_0014:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<string>::Return(!0[], bool)
    IL_0019:  nop
    IL_001a:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<string>::get_Shared()
    IL_001f:  ldloc.0
    IL_0020:  ldc.i4.0
    IL_0021:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<string>::Return(!0[], bool)
    IL_0026:  nop
    IL_0027:  ret
  } // end of method ReturnTwice

  .method private hidebysig static void WriteAfterOwnerIsDisposed() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype [System.Runtime]System.Memory`1<int32> V_0,
                  [1] class [System.Runtime]System.Buffers.IMemoryOwner`1<int32> V_1,
                  [2] valuetype [System.Runtime]System.Span`1<int32> V_2)
    IL_0000:  nop
    IL_0001:  call       class [System.Memory]System.Buffers.MemoryPool`1<!0> class [System.Memory]System.Buffers.MemoryPool`1<int32>::get_Shared()
    IL_0006:  ldc.i4.4
    IL_0007:  callvirt   instance class [System.Runtime]System.Buffers.IMemoryOwner`1<!0> class [System.Memory]System.Buffers.MemoryPool`1<int32>::Rent(int32)
    IL_000c:  stloc.1
    .try
    {
      IL_000d:  ldloc.1
      IL_000e:  callvirt   instance valuetype [System.Runtime]System.Memory`1<!0> class [System.Runtime]System.Buffers.IMemoryOwner`1<int32>::get_Memory()
      IL_0013:  stloc.0
      IL_0014:  leave.s    IL_0021
    }
    finally
    {
      IL_0016:  ldloc.1
      IL_0017:  brfalse.s  IL_0020
      IL_0019:  ldloc.1
      IL_001a:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_001f:  nop
      IL_0020:  endfinally
    }
    IL_0021:  ldloca.s   V_0
    IL_0023:  call       instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Memory`1<int32>::get_Span()
    IL_0028:  stloc.2
    IL_0029:  ldloca.s   V_2
    IL_002b:  ldc.i4.0
    IL_002c:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0031:  ldc.i4.1
    IL_0032:  stind.i4
    IL_0033:  ret
  } // end of method WriteAfterOwnerIsDisposed

  .method private hidebysig static void RefBeforeObject() cil managed
  {
    .maxstack 2
    .locals init ([0] int32& V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  ldc.i4.0
    IL_0008:  ldelema    [System.Runtime]System.Int32
    IL_000d:  ldc.i4.8
    IL_000e:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int32>(!!0&, int32)
    IL_0013:  stloc.0
    IL_0014:  ldloc.0
    IL_0015:  ldc.i4.8
    IL_0016:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    IL_001b:  ldind.i4
    IL_001c:  conv.i8
    IL_001d:  call       void Subtle::Show(int64)
    IL_0022:  nop
    IL_0023:  ret
  } // end of method RefBeforeObject

  .method private hidebysig static void RefFarPastEnd() cil managed
  {
    .maxstack 2
    .locals init ([0] int32[] V_0,
                  [1] int32& V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  ldelema    [System.Runtime]System.Int32
    IL_000f:  ldc.i4.s   16
    IL_0011:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  ldc.i4.s   16
    IL_001a:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int32>(!!0&, int32)
    IL_001f:  ldind.i4
    IL_0020:  conv.i8
    IL_0021:  call       void Subtle::Show(int64)
    IL_0026:  nop
    IL_0027:  ret
  } // end of method RefFarPastEnd

  .method private hidebysig static void InterlockedAtOddAddress() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.s   16
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0008:  ldc.i4.1
    IL_0009:  add
    IL_000a:  call       int32 [System.Threading]System.Threading.Interlocked::Increment(int32&)
    IL_000f:  pop
    IL_0010:  ret
  } // end of method InterlockedAtOddAddress

  .method private hidebysig static void ReferenceAsInteger() cil managed
  {
    .maxstack 2
    .locals init ([0] class Holder V_0,
                  [1] object V_1)
    IL_0000:  nop
    IL_0001:  newobj     instance void Holder::.ctor()
    IL_0006:  stloc.0
    IL_0007:  newobj     instance void Small::.ctor()
    IL_000c:  stloc.1
    IL_000d:  ldloc.0
    IL_000e:  ldflda     object Holder::Item
    IL_0013:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object, native int>(!!0&)
    IL_0018:  ldloca.s   V_1
    IL_001a:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object, native int>(!!0&)
    IL_001f:  ldind.i
    IL_0020:  stind.i
    IL_0021:  ret
  } // end of method ReferenceAsInteger

  .method private hidebysig static void ReferencesAsBytes() cil managed
  {
    .maxstack 4
    .locals init ([0] object[] V_0,
                  [1] object[] V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     [System.Runtime]System.Object
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  newobj     instance void Small::.ctor()
    IL_000e:  stelem.ref
    IL_000f:  stloc.0
    IL_0010:  ldc.i4.1
    IL_0011:  newarr     [System.Runtime]System.Object
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  ldc.i4.0
    IL_0019:  ldelema    [System.Runtime]System.Object
    IL_001e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object, uint8>(!!0&)
    IL_0023:  ldloc.0
    IL_0024:  ldc.i4.0
    IL_0025:  ldelema    [System.Runtime]System.Object
    IL_002a:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object, uint8>(!!0&)
    IL_002f:  ldc.i4.8
    IL_0030:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::CopyBlock(uint8&, uint8&, uint32)
    IL_0035:  nop
    IL_0036:  ret
  } // end of method ReferencesAsBytes

  .property valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> Digits()
  {
    .get valuetype [System.Runtime]System.ReadOnlySpan`1<uint8> Subtle::get_Digits()
  }
} // end of class Subtle

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '74F81FE167D99B4CB41D6D0CCDA82278CAEE9F3E2F25D5E5A3936FF3DCEC60D0' at I_00003C30

  .method assembly hidebysig static !!TElement& InlineArrayFirstElementRef<TBuffer, TElement>(!!TBuffer& buffer) cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0    // buffer
    IL_0001:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!TBuffer, !!TElement>(!!0&)
    IL_0006:  ret
  } // end of method InlineArrayFirstElementRef

  .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=5'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 5
  } // end of class '__StaticArrayInitTypeSize=5'
} // end of class '<PrivateImplementationDetails>'

.data I_00003C30 = bytearray ( 01 02 03 04 05 )
