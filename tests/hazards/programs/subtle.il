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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 )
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
    IL_000d:  ret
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
    IL_0006:  ret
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
    IL_0006:  ret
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
                  [2] int32 V_2)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32* Native::Data
    IL_0006:  stloc.0
    IL_0007:  ldc.i4.0
    IL_0008:  stloc.1
    IL_0009:  ldc.i4.0
    IL_000a:  stloc.2
    IL_000b:  br.s       IL_001b
    IL_000d:  ldloc.1
    IL_000e:  ldloc.0
    IL_000f:  ldloc.2
    IL_0010:  conv.i
    IL_0011:  ldc.i4.4
    IL_0012:  mul
    IL_0013:  add
    IL_0014:  ldind.i4
    IL_0015:  add
    IL_0016:  stloc.1
    IL_0017:  ldloc.2
    IL_0018:  ldc.i4.1
    IL_0019:  add
    IL_001a:  stloc.2
    IL_001b:  ldloc.2
    IL_001c:  ldc.i4.4
    IL_001d:  blt.s      IL_000d
    IL_001f:  ldloc.1
    IL_0020:  ret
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
    IL_0000:  ret
  } // end of method Main

  .method private hidebysig static void Show(int64 'value') cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0    // 'value'
    IL_0001:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0006:  ret
  } // end of method Show

  .method private hidebysig static void Branch(int32 'value') cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0    // 'value'
    IL_0001:  ldc.i4.0
    IL_0002:  ble.s      IL_000e
    IL_0004:  ldstr      "positive"
    IL_0009:  call       void [System.Console]System.Console::WriteLine(string)
    IL_000e:  ret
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
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Byte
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
    IL_0016:  ldelema    [System.Runtime]System.Byte
    IL_001b:  conv.u
    IL_001c:  stloc.0
    IL_001d:  ldloc.0
    IL_001e:  ldc.i4.4
    IL_001f:  add
    IL_0020:  ldc.i4.1
    IL_0021:  stind.i1
    IL_0022:  ldnull
    IL_0023:  stloc.1
    IL_0024:  ret
  } // end of method WriteIntoPadding

  .method private hidebysig static void WideWriteIntoPadding() cil managed
  {
    .maxstack 2
    .locals init ([0] uint8* V_0,
                  [1] uint8[] pinned V_1)
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Byte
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
    IL_0016:  ldelema    [System.Runtime]System.Byte
    IL_001b:  conv.u
    IL_001c:  stloc.0
    IL_001d:  ldloc.0
    IL_001e:  ldc.i4.1
    IL_001f:  conv.i8
    IL_0020:  stind.i8
    IL_0021:  ldnull
    IL_0022:  stloc.1
    IL_0023:  ret
  } // end of method WideWriteIntoPadding

  .method private hidebysig static void ReadOneByteBefore() cil managed
  {
    .maxstack 2
    .locals init ([0] uint8* V_0,
                  [1] uint8[] pinned V_1)
    IL_0000:  ldc.i4.8
    IL_0001:  newarr     [System.Runtime]System.Byte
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
    IL_0016:  ldelema    [System.Runtime]System.Byte
    IL_001b:  conv.u
    IL_001c:  stloc.0
    IL_001d:  ldloc.0
    IL_001e:  ldc.i4.m1
    IL_001f:  add
    IL_0020:  ldind.u1
    IL_0021:  conv.u8
    IL_0022:  call       void Subtle::Show(int64)
    IL_0027:  ldnull
    IL_0028:  stloc.1
    IL_0029:  ret
  } // end of method ReadOneByteBefore

  .method private hidebysig static void WriteTerminator() cil managed
  {
    .maxstack 3
    .locals init ([0] char& pinned V_0)
    IL_0000:  ldc.i4.s   97
    IL_0002:  ldc.i4.2
    IL_0003:  newobj     instance void [System.Runtime]System.String::.ctor(char, int32)
    IL_0008:  dup
    IL_0009:  brtrue.s   IL_0010
    IL_000b:  pop
    IL_000c:  ldc.i4.0
    IL_000d:  conv.u
    IL_000e:  br.s       IL_0018
    IL_0010:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0015:  stloc.0
    IL_0016:  ldloc.0
    IL_0017:  conv.u
    IL_0018:  ldc.i4.2
    IL_0019:  conv.i
    IL_001a:  ldc.i4.2
    IL_001b:  mul
    IL_001c:  add
    IL_001d:  ldc.i4.s   98
    IL_001f:  stind.i2
    IL_0020:  ldc.i4.0
    IL_0021:  conv.u
    IL_0022:  stloc.0
    IL_0023:  ret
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
    IL_0019:  ret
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
    IL_001b:  ret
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
    IL_001a:  ret
  } // end of method RefFarBeyondIsReadAtOnce

  .method private hidebysig static void LeaveFixedBuffer() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Packet V_0,
                  [1] int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Packet
    IL_0008:  ldc.i4.0
    IL_0009:  stloc.1
    IL_000a:  br.s       IL_0020
    IL_000c:  ldloca.s   V_0
    IL_000e:  ldflda     valuetype Packet/'<Magic>e__FixedBuffer' Packet::Magic
    IL_0013:  ldflda     uint8 Packet/'<Magic>e__FixedBuffer'::FixedElementField
    IL_0018:  ldloc.1
    IL_0019:  add
    IL_001a:  ldc.i4.1
    IL_001b:  stind.i1
    IL_001c:  ldloc.1
    IL_001d:  ldc.i4.1
    IL_001e:  add
    IL_001f:  stloc.1
    IL_0020:  ldloc.1
    IL_0021:  ldc.i4.4
    IL_0022:  ble.s      IL_000c
    IL_0024:  ret
  } // end of method LeaveFixedBuffer

  .method private hidebysig static void LeaveInlineArray() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Row V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Row
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldflda     valuetype Four Row::Cells
    IL_000f:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayFirstElementRef<valuetype Four, int32>(!!0&)
    IL_0014:  ldc.i4.4
    IL_0015:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    IL_001a:  ldind.i4
    IL_001b:  conv.i8
    IL_001c:  call       void Subtle::Show(int64)
    IL_0021:  ret
  } // end of method LeaveInlineArray

  .method private hidebysig static void LeaveStatic() cil managed
  {
    .maxstack 2
    .locals init ([0] int32& pinned V_0)
    IL_0000:  ldc.i4.1
    IL_0001:  stsfld     int32 Subtle::neighbour
    IL_0006:  ldsflda    int32 Subtle::counter
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  conv.u
    IL_000e:  ldc.i4.4
    IL_000f:  add
    IL_0010:  ldind.i4
    IL_0011:  conv.i8
    IL_0012:  call       void Subtle::Show(int64)
    IL_0017:  ldc.i4.0
    IL_0018:  conv.u
    IL_0019:  stloc.0
    IL_001a:  ret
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
    IL_0017:  ret
  } // end of method LeaveConstantData

  .method private hidebysig static void FieldOfLargerClass() cil managed
  {
    .maxstack 8
    IL_0000:  newobj     instance void Small::.ctor()
    IL_0005:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Large>(object)
    IL_000a:  ldfld      int64 Large::D
    IL_000f:  call       void Subtle::Show(int64)
    IL_0014:  ret
  } // end of method FieldOfLargerClass

  .method private hidebysig static void OverwriteLength() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8* V_0,
                  [1] uint8[] pinned V_1)
    IL_0000:  ldc.i4.8
    IL_0001:  newarr     [System.Runtime]System.Byte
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
    IL_0016:  ldelema    [System.Runtime]System.Byte
    IL_001b:  conv.u
    IL_001c:  stloc.0
    IL_001d:  ldloc.0
    IL_001e:  ldc.i4.s   -2
    IL_0020:  conv.i
    IL_0021:  ldc.i4.4
    IL_0022:  mul
    IL_0023:  add
    IL_0024:  ldc.i4.s   100
    IL_0026:  stind.i4
    IL_0027:  ldnull
    IL_0028:  stloc.1
    IL_0029:  ret
  } // end of method OverwriteLength

  .method private hidebysig static void OwnerDiesInItsMethod() cil managed
  {
    .maxstack 8
    IL_0000:  newobj     instance void Native::.ctor()
    IL_0005:  call       instance int32 Native::Sum()
    IL_000a:  conv.i8
    IL_000b:  call       void Subtle::Show(int64)
    IL_0010:  ret
  } // end of method OwnerDiesInItsMethod

  .method private hidebysig static void OwnerIsOnlyInADeadLocal() cil managed
  {
    .maxstack 8
    IL_0000:  newobj     instance void Native::.ctor()
    IL_0005:  ldfld      int32* Native::Data
    IL_000a:  ldind.i4
    IL_000b:  conv.i8
    IL_000c:  call       void Subtle::Show(int64)
    IL_0011:  ret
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
    IL_0016:  ret
  } // end of method PointerIntoMovableStatic

  .method private hidebysig static void BranchOnBlock() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.4
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  ldind.i4
    IL_0008:  ldc.i4.0
    IL_0009:  ble.s      IL_0012
    IL_000b:  ldc.i4.1
    IL_000c:  conv.i8
    IL_000d:  call       void Subtle::Show(int64)
    IL_0012:  ret
  } // end of method BranchOnBlock

  .method private hidebysig static void BranchInCallee() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.4
    IL_0001:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    IL_0006:  ldind.i4
    IL_0007:  call       int32 Subtle::Twice(int32)
    IL_000c:  call       void Subtle::Branch(int32)
    IL_0011:  ret
  } // end of method BranchInCallee

  .method private hidebysig static void Print() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.8
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  ldind.i8
    IL_0008:  call       void Subtle::Show(int64)
    IL_000d:  ret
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
    IL_0019:  ret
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
    IL_0015:  ret
  } // end of method Length

  .method private hidebysig static void OneBitIsMissing() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8* V_0)
    IL_0000:  ldc.i4.1
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  dup
    IL_000a:  ldind.u1
    IL_000b:  ldc.i4     239
    IL_0010:  or
    IL_0011:  conv.u1
    IL_0012:  stind.i1
    IL_0013:  ldloc.0
    IL_0014:  ldind.u1
    IL_0015:  ldc.i4.s   16
    IL_0017:  and
    IL_0018:  brfalse.s  IL_0021
    IL_001a:  ldc.i4.1
    IL_001b:  conv.i8
    IL_001c:  call       void Subtle::Show(int64)
    IL_0021:  ret
  } // end of method OneBitIsMissing

  .method private hidebysig static void GrownPart() cil managed
  {
    .maxstack 2
    .locals init ([0] int32* V_0)
    IL_0000:  ldc.i4.4
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0007:  ldc.i4.8
    IL_0008:  conv.i
    IL_0009:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*, native uint)
    IL_000e:  stloc.0
    IL_000f:  ldloc.0
    IL_0010:  ldind.i4
    IL_0011:  brtrue.s   IL_0020
    IL_0013:  ldloc.0
    IL_0014:  ldc.i4.4
    IL_0015:  add
    IL_0016:  ldind.i4
    IL_0017:  brtrue.s   IL_0020
    IL_0019:  ldc.i4.1
    IL_001a:  conv.i8
    IL_001b:  call       void Subtle::Show(int64)
    IL_0020:  ret
  } // end of method GrownPart

  .method private hidebysig static void CopiedStruct() cil managed
  {
    .maxstack 4
    .locals init ([0] valuetype Pair* V_0,
                  [1] valuetype Pair[] V_1)
    IL_0000:  ldc.i4.8
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.1
    IL_000a:  stfld      int32 Pair::Key
    IL_000f:  ldc.i4.1
    IL_0010:  newarr     Pair
    IL_0015:  dup
    IL_0016:  ldc.i4.0
    IL_0017:  ldloc.0
    IL_0018:  ldobj      Pair
    IL_001d:  stelem     Pair
    IL_0022:  stloc.1
    IL_0023:  ldloc.1
    IL_0024:  ldc.i4.0
    IL_0025:  ldelema    Pair
    IL_002a:  ldfld      int32 Pair::Key
    IL_002f:  ldc.i4.1
    IL_0030:  bne.un.s   IL_0047
    IL_0032:  ldloc.1
    IL_0033:  ldc.i4.0
    IL_0034:  ldelema    Pair
    IL_0039:  ldfld      int32 Pair::Value
    IL_003e:  brtrue.s   IL_0047
    IL_0040:  ldc.i4.1
    IL_0041:  conv.i8
    IL_0042:  call       void Subtle::Show(int64)
    IL_0047:  ret
  } // end of method CopiedStruct

  .method private hidebysig static void UninitializedArray() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4     1024
    IL_0005:  ldc.i4.0
    IL_0006:  call       !!0[] [System.Runtime]System.GC::AllocateUninitializedArray<int32>(int32, bool)
    IL_000b:  ldc.i4.5
    IL_000c:  ldelem.i4
    IL_000d:  brtrue.s   IL_0016
    IL_000f:  ldc.i4.1
    IL_0010:  conv.i8
    IL_0011:  call       void Subtle::Show(int64)
    IL_0016:  ret
  } // end of method UninitializedArray

  .method private hidebysig static void RentedArray() cil managed
  {
    .maxstack 8
    IL_0000:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<int32>::get_Shared()
    IL_0005:  ldc.i4.4
    IL_0006:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<int32>::Rent(int32)
    IL_000b:  ldc.i4.0
    IL_000c:  ldelem.i4
    IL_000d:  brtrue.s   IL_0016
    IL_000f:  ldc.i4.1
    IL_0010:  conv.i8
    IL_0011:  call       void Subtle::Show(int64)
    IL_0016:  ret
  } // end of method RentedArray

  .method private hidebysig static void SkipInit() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Pair V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::SkipInit<valuetype Pair>(!!0&)
    IL_0007:  ldloca.s   V_0
    IL_0009:  ldc.i4.1
    IL_000a:  stfld      int32 Pair::Key
    IL_000f:  ldloc.0
    IL_0010:  ldfld      int32 Pair::Value
    IL_0015:  brtrue.s   IL_001e
    IL_0017:  ldc.i4.1
    IL_0018:  conv.i8
    IL_0019:  call       void Subtle::Show(int64)
    IL_001e:  ret
  } // end of method SkipInit

  .method private hidebysig static void Stackalloc() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.SkipLocalsInitAttribute::.ctor() = ( 01 00 00 00 )
    .maxstack 3
    .locals ([0] valuetype [System.Runtime]System.Span`1<int32> V_0,
             [1] int32 V_1)
    IL_0000:  ldc.i4.s   16
    IL_0002:  conv.u
    IL_0003:  localloc
    IL_0005:  ldc.i4.4
    IL_0006:  newobj     instance void valuetype [System.Runtime]System.Span`1<int32>::.ctor(void*, int32)
    IL_000b:  stloc.0
    IL_000c:  ldloca.s   V_0
    IL_000e:  ldc.i4.2
    IL_000f:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0014:  dup
    IL_0015:  ldind.i4
    IL_0016:  ldc.i4.1
    IL_0017:  add
    IL_0018:  stloc.1
    IL_0019:  ldloc.1
    IL_001a:  stind.i4
    IL_001b:  ldloc.1
    IL_001c:  ldc.i4.1
    IL_001d:  bne.un.s   IL_0026
    IL_001f:  ldc.i4.1
    IL_0020:  conv.i8
    IL_0021:  call       void Subtle::Show(int64)
    IL_0026:  ret
  } // end of method Stackalloc

  .method private hidebysig static void ReadReturned() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8[] V_0)
    IL_0000:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::get_Shared()
    IL_0005:  ldc.i4.4
    IL_0006:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::Rent(int32)
    IL_000b:  stloc.0
    IL_000c:  ldloc.0
    IL_000d:  ldc.i4.0
    IL_000e:  ldc.i4.1
    IL_000f:  stelem.i1
    IL_0010:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::get_Shared()
    IL_0015:  ldloc.0
    IL_0016:  ldc.i4.0
    IL_0017:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::Return(!0[], bool)
    IL_001c:  ldloc.0
    IL_001d:  ldc.i4.0
    IL_001e:  ldelem.u1
    IL_001f:  conv.u8
    IL_0020:  call       void Subtle::Show(int64)
    IL_0025:  ret
  } // end of method ReadReturned

  .method private hidebysig static void FillReturnedSpan() cil managed
  {
    .maxstack 3
    .locals init ([0] int64[] V_0,
                  [1] valuetype [System.Runtime]System.Span`1<int64> V_1)
    IL_0000:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<int64>::Create()
    IL_0005:  dup
    IL_0006:  ldc.i4.4
    IL_0007:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<int64>::Rent(int32)
    IL_000c:  stloc.0
    IL_000d:  ldloc.0
    IL_000e:  call       valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<int64>::op_Implicit(!0[])
    IL_0013:  stloc.1
    IL_0014:  ldloc.0
    IL_0015:  ldc.i4.0
    IL_0016:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<int64>::Return(!0[], bool)
    IL_001b:  ldloca.s   V_1
    IL_001d:  ldc.i4.1
    IL_001e:  conv.i8
    IL_001f:  call       instance void valuetype [System.Runtime]System.Span`1<int64>::Fill(!0)
    IL_0024:  ret
  } // end of method FillReturnedSpan

  .method private hidebysig static void ReturnTwice() cil managed
  {
    .maxstack 3
    .locals init ([0] string[] V_0)
    IL_0000:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<string>::get_Shared()
    IL_0005:  ldc.i4.4
    IL_0006:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<string>::Rent(int32)
    IL_000b:  stloc.0
    IL_000c:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<string>::get_Shared()
    IL_0011:  ldloc.0
    IL_0012:  ldc.i4.0
    IL_0013:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<string>::Return(!0[], bool)
    IL_0018:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<string>::get_Shared()
    IL_001d:  ldloc.0
    IL_001e:  ldc.i4.0
    IL_001f:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<string>::Return(!0[], bool)
    IL_0024:  ret
  } // end of method ReturnTwice

  .method private hidebysig static void WriteAfterOwnerIsDisposed() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype [System.Runtime]System.Memory`1<int32> V_0,
                  [1] class [System.Runtime]System.Buffers.IMemoryOwner`1<int32> V_1,
                  [2] valuetype [System.Runtime]System.Span`1<int32> V_2)
    IL_0000:  call       class [System.Memory]System.Buffers.MemoryPool`1<!0> class [System.Memory]System.Buffers.MemoryPool`1<int32>::get_Shared()
    IL_0005:  ldc.i4.4
    IL_0006:  callvirt   instance class [System.Runtime]System.Buffers.IMemoryOwner`1<!0> class [System.Memory]System.Buffers.MemoryPool`1<int32>::Rent(int32)
    IL_000b:  stloc.1
    .try
    {
      IL_000c:  ldloc.1
      IL_000d:  callvirt   instance valuetype [System.Runtime]System.Memory`1<!0> class [System.Runtime]System.Buffers.IMemoryOwner`1<int32>::get_Memory()
      IL_0012:  stloc.0
      IL_0013:  leave.s    IL_001f
    }
    finally
    {
      IL_0015:  ldloc.1
      IL_0016:  brfalse.s  IL_001e
      IL_0018:  ldloc.1
      IL_0019:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_001e:  endfinally
    }
    IL_001f:  ldloca.s   V_0
    IL_0021:  call       instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Memory`1<int32>::get_Span()
    IL_0026:  stloc.2
    IL_0027:  ldloca.s   V_2
    IL_0029:  ldc.i4.0
    IL_002a:  call       instance !0& valuetype [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_002f:  ldc.i4.1
    IL_0030:  stind.i4
    IL_0031:  ret
  } // end of method WriteAfterOwnerIsDisposed

  .method private hidebysig static void RefBeforeObject() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  ldc.i4.0
    IL_0007:  ldelema    [System.Runtime]System.Int32
    IL_000c:  ldc.i4.8
    IL_000d:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int32>(!!0&, int32)
    IL_0012:  ldc.i4.8
    IL_0013:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    IL_0018:  ldind.i4
    IL_0019:  conv.i8
    IL_001a:  call       void Subtle::Show(int64)
    IL_001f:  ret
  } // end of method RefBeforeObject

  .method private hidebysig static void RefFarPastEnd() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Int32
    IL_0006:  ldc.i4.0
    IL_0007:  ldelema    [System.Runtime]System.Int32
    IL_000c:  ldc.i4.s   16
    IL_000e:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    IL_0013:  ldc.i4.s   16
    IL_0015:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int32>(!!0&, int32)
    IL_001a:  ldind.i4
    IL_001b:  conv.i8
    IL_001c:  call       void Subtle::Show(int64)
    IL_0021:  ret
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
    .locals init ([0] object V_0)
    IL_0000:  newobj     instance void Holder::.ctor()
    IL_0005:  newobj     instance void Small::.ctor()
    IL_000a:  stloc.0
    IL_000b:  ldflda     object Holder::Item
    IL_0010:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object, native int>(!!0&)
    IL_0015:  ldloca.s   V_0
    IL_0017:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object, native int>(!!0&)
    IL_001c:  ldind.i
    IL_001d:  stind.i
    IL_001e:  ret
  } // end of method ReferenceAsInteger

  .method private hidebysig static void ReferencesAsBytes() cil managed
  {
    .maxstack 4
    .locals init ([0] object[] V_0)
    IL_0000:  ldc.i4.1
    IL_0001:  newarr     [System.Runtime]System.Object
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  newobj     instance void Small::.ctor()
    IL_000d:  stelem.ref
    IL_000e:  stloc.0
    IL_000f:  ldc.i4.1
    IL_0010:  newarr     [System.Runtime]System.Object
    IL_0015:  ldc.i4.0
    IL_0016:  ldelema    [System.Runtime]System.Object
    IL_001b:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object, uint8>(!!0&)
    IL_0020:  ldloc.0
    IL_0021:  ldc.i4.0
    IL_0022:  ldelema    [System.Runtime]System.Object
    IL_0027:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object, uint8>(!!0&)
    IL_002c:  ldc.i4.8
    IL_002d:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::CopyBlock(uint8&, uint8&, uint32)
    IL_0032:  ret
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

  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '74F81FE167D99B4CB41D6D0CCDA82278CAEE9F3E2F25D5E5A3936FF3DCEC60D0' at I_00003B08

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

.data I_00003B08 = bytearray ( 01 02 03 04 05 )
