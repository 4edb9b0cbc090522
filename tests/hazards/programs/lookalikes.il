// Generated from lookalikes.cs. Do not edit.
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
.assembly lookalikes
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
.module lookalikes.dll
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

.class private sequential ansi sealed beforefieldinit Message
       extends [System.Runtime]System.ValueType
{
  .field public int32 Length
  .field public valuetype Message/'<Text>e__FixedBuffer' Text
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor(class [System.Runtime]System.Type, int32) = (
      01 00 5F 53 79 73 74 65 6D 2E 42 79 74 65 2C 20  // .._System.Byte,.
      53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C 20  // System.Runtime,.
      56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E 30  // Version=10.0.0.0
      2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72 61  // ,.Culture=neutra
      6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B 65  // l,.PublicKeyToke
      6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30 61  // n=b03f5f7f11d50a
      33 61 01 00 00 00 00 00                          // 3a......
  )

  .class nested public sequential ansi sealed beforefieldinit '<Text>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 1
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 )

    .field public uint8 FixedElementField
  } // end of class '<Text>e__FixedBuffer'
} // end of class Message

.class private sequential ansi sealed beforefieldinit Pair
       extends [System.Runtime]System.ValueType
{
  .field public int32 Key
  .field public int32 Value
} // end of class Pair

.class private sequential ansi sealed beforefieldinit Padded
       extends [System.Runtime]System.ValueType
{
  .field public uint8 Tag
  .field public int64 Value
} // end of class Padded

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

.class private auto ansi beforefieldinit Twin
       extends [System.Runtime]System.Object
{
  .field public int32 B

  .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.2
    IL_0002:  stfld      int32 Twin::B
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  ret
  } // end of method .ctor
} // end of class Twin

.class private auto ansi sealed beforefieldinit Holder
       extends [System.Runtime]System.Object
{
  .field public object Item

  .method public hidebysig specialname rtspecialname instance void .ctor() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  ldstr      "item"
    IL_0006:  stfld      object Holder::Item
    IL_000b:  ldarg.0
    IL_000c:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0011:  ret
  } // end of method .ctor
} // end of class Holder

.class private auto ansi sealed beforefieldinit Native
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IDisposable
{
  .field public static class Native Kept
  .field public int32* Data

  .method public hidebysig instance int32 First() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32* Native::Data
    IL_0006:  ldind.i4
    IL_0007:  ldarg.0
    IL_0008:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_000d:  ret
  } // end of method First

  .method public hidebysig instance int32* Detach() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32* Native::Data
    IL_0006:  ldarg.0
    IL_0007:  ldc.i4.0
    IL_0008:  conv.u
    IL_0009:  stfld      int32* Native::Data
    IL_000e:  ret
  } // end of method Detach

  .method public hidebysig newslot virtual final instance void Dispose() cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  call       instance int32* Native::Detach()
    IL_0006:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_000b:  ldarg.0
    IL_000c:  call       void [System.Runtime]System.GC::SuppressFinalize(object)
    IL_0011:  ret
  } // end of method Dispose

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

.class private auto ansi sealed beforefieldinit View
       extends [System.Runtime]System.Object
{
  .field public int32* Data

  .method public hidebysig specialname rtspecialname instance void .ctor(int32* data) cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1    // data
    IL_0002:  stfld      int32* View::Data
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  ret
  } // end of method .ctor

  .method family hidebysig virtual instance void Finalize() cil managed
  {
    .override method instance void [System.Runtime]System.Object::Finalize()
    .maxstack 2
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.0
      IL_0002:  conv.u
      IL_0003:  stfld      int32* View::Data
      IL_0008:  leave.s    IL_0011
    }
    finally
    {
      IL_000a:  ldarg.0
      IL_000b:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0010:  endfinally
    }
    IL_0011:  ret
  } // end of method Finalize
} // end of class View

.class private abstract auto ansi sealed beforefieldinit Lookalikes
       extends [System.Runtime]System.Object
{
  .field private static valuetype Pair pair
  .field private static valuetype Named named

  .method private hidebysig static void Main() cil managed
  {
    .entrypoint
    .maxstack 0
    IL_0000:  call       void Lookalikes::Edges()
    IL_0005:  call       void Lookalikes::Headers()
    IL_000a:  call       void Lookalikes::WholeStructAsBytes()
    IL_000f:  call       void Lookalikes::TrailingBuffer()
    IL_0014:  call       void Lookalikes::StaticsInside()
    IL_0019:  call       void Lookalikes::SameShape()
    IL_001e:  call       void Lookalikes::Owners()
    IL_0023:  call       void Lookalikes::BlockOutlivesItsViewer()
    IL_0028:  call       void Lookalikes::CopyUnwritten()
    IL_002d:  call       void Lookalikes::MaskUnwritten()
    IL_0032:  call       void Lookalikes::WriteBitByBit()
    IL_0037:  call       void Lookalikes::PaddingIsCopied()
    IL_003c:  call       void Lookalikes::Cancelled()
    IL_0041:  call       void Lookalikes::StackIsWrittenFirst()
    IL_0046:  call       void Lookalikes::RentAgain()
    IL_004b:  call       void Lookalikes::ClearedOnReturn()
    IL_0050:  call       void Lookalikes::KeepReturnedArray()
    IL_0055:  call       void Lookalikes::RefsAtTheEdge()
    IL_005a:  call       void Lookalikes::FarRefsThatCannotMove()
    IL_005f:  call       void Lookalikes::AlignedAtomics()
    IL_0064:  call       void Lookalikes::ReferencesCopiedAsSuch()
    IL_0069:  ret
  } // end of method Main

  .method private hidebysig static void Show(int64 'value') cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0    // 'value'
    IL_0001:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0006:  ret
  } // end of method Show

  .method private hidebysig static void Edges() cil managed
  {
    .maxstack 4
    .locals init ([0] uint8* V_0,
                  [1] uint8[] pinned V_1,
                  [2] char* V_2,
                  [3] char& pinned V_3,
                  [4] int32& pinned V_4)
    IL_0000:  ldc.i4.3
    IL_0001:  newarr     [System.Runtime]System.Byte
    IL_0006:  dup
    IL_0007:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'039058C6F2C0CB492C533B0A4D14EF77CC0F78ABCCCED5287D84A1A2011CFB81'
    IL_000c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0011:  dup
    IL_0012:  stloc.1
    IL_0013:  brfalse.s  IL_001a
    IL_0015:  ldloc.1
    IL_0016:  ldlen
    IL_0017:  conv.i4
    IL_0018:  brtrue.s   IL_001f
    IL_001a:  ldc.i4.0
    IL_001b:  conv.u
    IL_001c:  stloc.0
    IL_001d:  br.s       IL_0028
    IL_001f:  ldloc.1
    IL_0020:  ldc.i4.0
    IL_0021:  ldelema    [System.Runtime]System.Byte
    IL_0026:  conv.u
    IL_0027:  stloc.0
    IL_0028:  ldloc.0
    IL_0029:  ldc.i4.3
    IL_002a:  add
    IL_002b:  ldc.i4.m1
    IL_002c:  add
    IL_002d:  ldind.u1
    IL_002e:  ldloc.0
    IL_002f:  ldc.i4.s   100
    IL_0031:  add
    IL_0032:  ldc.i4.s   -100
    IL_0034:  add
    IL_0035:  ldind.u1
    IL_0036:  add
    IL_0037:  conv.i8
    IL_0038:  call       void Lookalikes::Show(int64)
    IL_003d:  ldnull
    IL_003e:  stloc.1
    IL_003f:  ldc.i4.s   97
    IL_0041:  ldc.i4.3
    IL_0042:  newobj     instance void [System.Runtime]System.String::.ctor(char, int32)
    IL_0047:  dup
    IL_0048:  brtrue.s   IL_004f
    IL_004a:  pop
    IL_004b:  ldc.i4.0
    IL_004c:  conv.u
    IL_004d:  br.s       IL_0057
    IL_004f:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0054:  stloc.3
    IL_0055:  ldloc.3
    IL_0056:  conv.u
    IL_0057:  stloc.2
    IL_0058:  ldloc.2
    IL_0059:  ldc.i4.3
    IL_005a:  conv.i
    IL_005b:  ldc.i4.2
    IL_005c:  mul
    IL_005d:  add
    IL_005e:  ldind.u2
    IL_005f:  ldloc.2
    IL_0060:  ldc.i4.2
    IL_0061:  conv.i
    IL_0062:  ldc.i4.2
    IL_0063:  mul
    IL_0064:  add
    IL_0065:  ldind.i4
    IL_0066:  add
    IL_0067:  conv.i8
    IL_0068:  call       void Lookalikes::Show(int64)
    IL_006d:  ldc.i4.0
    IL_006e:  conv.u
    IL_006f:  stloc.3
    IL_0070:  ldc.i4.2
    IL_0071:  ldc.i4.2
    IL_0072:  newobj     instance void int32[0...,0...]::.ctor(int32, int32)
    IL_0077:  dup
    IL_0078:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72
    IL_007d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0082:  ldc.i4.1
    IL_0083:  ldc.i4.1
    IL_0084:  call       instance int32& int32[0...,0...]::Address(int32, int32)
    IL_0089:  stloc.s    V_4
    IL_008b:  ldloc.s    V_4
    IL_008d:  conv.u
    IL_008e:  ldc.i4.s   -3
    IL_0090:  conv.i
    IL_0091:  ldc.i4.4
    IL_0092:  mul
    IL_0093:  add
    IL_0094:  ldind.i4
    IL_0095:  conv.i8
    IL_0096:  call       void Lookalikes::Show(int64)
    IL_009b:  ldc.i4.0
    IL_009c:  conv.u
    IL_009d:  stloc.s    V_4
    IL_009f:  ret
  } // end of method Edges

  .method private hidebysig static void Headers() cil managed
  {
    .maxstack 4
    .locals init ([0] char& pinned V_0,
                  [1] int64* V_1,
                  [2] int64[] pinned V_2)
    IL_0000:  ldc.i4.s   97
    IL_0002:  ldc.i4.3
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
    IL_0018:  ldc.i4.m1
    IL_0019:  conv.i
    IL_001a:  ldc.i4.4
    IL_001b:  mul
    IL_001c:  add
    IL_001d:  ldind.i4
    IL_001e:  conv.i8
    IL_001f:  call       void Lookalikes::Show(int64)
    IL_0024:  ldc.i4.0
    IL_0025:  conv.u
    IL_0026:  stloc.0
    IL_0027:  ldc.i4.5
    IL_0028:  newarr     [System.Runtime]System.Int64
    IL_002d:  dup
    IL_002e:  stloc.2
    IL_002f:  brfalse.s  IL_0036
    IL_0031:  ldloc.2
    IL_0032:  ldlen
    IL_0033:  conv.i4
    IL_0034:  brtrue.s   IL_003b
    IL_0036:  ldc.i4.0
    IL_0037:  conv.u
    IL_0038:  stloc.1
    IL_0039:  br.s       IL_0044
    IL_003b:  ldloc.2
    IL_003c:  ldc.i4.0
    IL_003d:  ldelema    [System.Runtime]System.Int64
    IL_0042:  conv.u
    IL_0043:  stloc.1
    IL_0044:  ldloc.1
    IL_0045:  ldc.i4.m1
    IL_0046:  conv.i
    IL_0047:  ldc.i4.8
    IL_0048:  mul
    IL_0049:  add
    IL_004a:  ldind.i8
    IL_004b:  ldloc.1
    IL_004c:  ldc.i4.s   -2
    IL_004e:  conv.i
    IL_004f:  ldc.i4.8
    IL_0050:  mul
    IL_0051:  add
    IL_0052:  ldind.i8
    IL_0053:  ldc.i4.0
    IL_0054:  conv.i8
    IL_0055:  cgt.un
    IL_0057:  conv.i8
    IL_0058:  add
    IL_0059:  call       void Lookalikes::Show(int64)
    IL_005e:  ldnull
    IL_005f:  stloc.2
    IL_0060:  ret
  } // end of method Headers

  .method private hidebysig static void WholeStructAsBytes() cil managed
  {
    .maxstack 3
    .locals init ([0] valuetype Packet V_0,
                  [1] valuetype [System.Runtime]System.Span`1<uint8> V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Packet
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldc.i4.7
    IL_000b:  stfld      int32 Packet::Length
    IL_0010:  ldloca.s   V_0
    IL_0012:  conv.u
    IL_0013:  ldc.i4.4
    IL_0014:  add
    IL_0015:  ldind.u1
    IL_0016:  ldloca.s   V_0
    IL_0018:  newobj     instance void valuetype [System.Runtime]System.Span`1<valuetype Packet>::.ctor(!0&)
    IL_001d:  call       valuetype [System.Runtime]System.Span`1<uint8> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::AsBytes<valuetype Packet>(valuetype [System.Runtime]System.Span`1<!!0>)
    IL_0022:  stloc.1
    IL_0023:  ldloca.s   V_1
    IL_0025:  ldc.i4.4
    IL_0026:  call       instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    IL_002b:  ldind.u1
    IL_002c:  add
    IL_002d:  conv.i8
    IL_002e:  call       void Lookalikes::Show(int64)
    IL_0033:  ret
  } // end of method WholeStructAsBytes

  .method private hidebysig static void TrailingBuffer() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Message* V_0)
    IL_0000:  ldc.i4.s   32
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldflda     valuetype Message/'<Text>e__FixedBuffer' Message::Text
    IL_000f:  ldflda     uint8 Message/'<Text>e__FixedBuffer'::FixedElementField
    IL_0014:  ldc.i4.s   20
    IL_0016:  add
    IL_0017:  ldc.i4.5
    IL_0018:  stind.i1
    IL_0019:  ldloc.0
    IL_001a:  ldflda     valuetype Message/'<Text>e__FixedBuffer' Message::Text
    IL_001f:  ldflda     uint8 Message/'<Text>e__FixedBuffer'::FixedElementField
    IL_0024:  ldc.i4.s   20
    IL_0026:  add
    IL_0027:  ldind.u1
    IL_0028:  conv.u8
    IL_0029:  call       void Lookalikes::Show(int64)
    IL_002e:  ldloc.0
    IL_002f:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0034:  ret
  } // end of method TrailingBuffer

  .method private hidebysig static void StaticsInside() cil managed
  {
    .maxstack 2
    .locals init ([0] int32& pinned V_0)
    IL_0000:  ldsflda    valuetype Pair Lookalikes::pair
    IL_0005:  ldc.i4.4
    IL_0006:  stfld      int32 Pair::Value
    IL_000b:  ldsflda    valuetype Pair Lookalikes::pair
    IL_0010:  ldflda     int32 Pair::Key
    IL_0015:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_001a:  ldc.i4.4
    IL_001b:  add
    IL_001c:  ldind.i4
    IL_001d:  conv.i8
    IL_001e:  call       void Lookalikes::Show(int64)
    IL_0023:  ldsflda    valuetype Named Lookalikes::named
    IL_0028:  ldflda     int32 Named::Id
    IL_002d:  stloc.0
    IL_002e:  ldloc.0
    IL_002f:  conv.u
    IL_0030:  ldind.i4
    IL_0031:  conv.i8
    IL_0032:  call       void Lookalikes::Show(int64)
    IL_0037:  ldc.i4.0
    IL_0038:  conv.u
    IL_0039:  stloc.0
    IL_003a:  ret
  } // end of method StaticsInside

  .method private hidebysig static void SameShape() cil managed
  {
    .maxstack 8
    IL_0000:  newobj     instance void Small::.ctor()
    IL_0005:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Twin>(object)
    IL_000a:  ldfld      int32 Twin::B
    IL_000f:  conv.i8
    IL_0010:  ldc.i4.2
    IL_0011:  newarr     [System.Runtime]System.Int32
    IL_0016:  dup
    IL_0017:  ldc.i4.0
    IL_0018:  ldc.i4.3
    IL_0019:  stelem.i4
    IL_001a:  dup
    IL_001b:  ldc.i4.1
    IL_001c:  ldc.i4.4
    IL_001d:  stelem.i4
    IL_001e:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<uint32[]>(object)
    IL_0023:  ldc.i4.1
    IL_0024:  ldelem.u4
    IL_0025:  conv.u8
    IL_0026:  add
    IL_0027:  call       void Lookalikes::Show(int64)
    IL_002c:  ret
  } // end of method SameShape

  .method private hidebysig static void Owners() cil managed
  {
    .maxstack 3
    .locals init ([0] class [System.Collections]System.Collections.Generic.List`1<class Native> V_0,
                  [1] class Native V_1)
    IL_0000:  newobj     instance void Native::.ctor()
    IL_0005:  call       instance int32 Native::First()
    IL_000a:  conv.i8
    IL_000b:  call       void Lookalikes::Show(int64)
    IL_0010:  newobj     instance void Native::.ctor()
    IL_0015:  stloc.1
    .try
    {
      IL_0016:  ldloc.1
      IL_0017:  ldfld      int32* Native::Data
      IL_001c:  ldc.i4.4
      IL_001d:  add
      IL_001e:  ldind.i4
      IL_001f:  conv.i8
      IL_0020:  call       void Lookalikes::Show(int64)
      IL_0025:  leave.s    IL_0031
    }
    finally
    {
      IL_0027:  ldloc.1
      IL_0028:  brfalse.s  IL_0030
      IL_002a:  ldloc.1
      IL_002b:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0030:  endfinally
    }
    IL_0031:  newobj     instance void Native::.ctor()
    IL_0036:  dup
    IL_0037:  stsfld     class Native Native::Kept
    IL_003c:  ldfld      int32* Native::Data
    IL_0041:  ldind.i4
    IL_0042:  conv.i8
    IL_0043:  call       void Lookalikes::Show(int64)
    IL_0048:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<class Native>::.ctor()
    IL_004d:  dup
    IL_004e:  newobj     instance void Native::.ctor()
    IL_0053:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<class Native>::Add(!0)
    IL_0058:  stloc.0
    IL_0059:  ldloc.0
    IL_005a:  ldc.i4.0
    IL_005b:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<class Native>::get_Item(int32)
    IL_0060:  ldfld      int32* Native::Data
    IL_0065:  ldind.i4
    IL_0066:  ldloc.0
    IL_0067:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<class Native>::get_Count()
    IL_006c:  add
    IL_006d:  conv.i8
    IL_006e:  call       void Lookalikes::Show(int64)
    IL_0073:  ldloc.0
    IL_0074:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0079:  newobj     instance void Native::.ctor()
    IL_007e:  call       instance int32* Native::Detach()
    IL_0083:  dup
    IL_0084:  ldind.i4
    IL_0085:  conv.i8
    IL_0086:  call       void Lookalikes::Show(int64)
    IL_008b:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0090:  ret
  } // end of method Owners

  .method private hidebysig static void BlockOutlivesItsViewer() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.4
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0007:  newobj     instance void View::.ctor(int32*)
    IL_000c:  ldfld      int32* View::Data
    IL_0011:  dup
    IL_0012:  ldind.i4
    IL_0013:  conv.i8
    IL_0014:  call       void Lookalikes::Show(int64)
    IL_0019:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_001e:  ret
  } // end of method BlockOutlivesItsViewer

  .method private hidebysig static void CopyUnwritten() cil managed
  {
    .maxstack 3
    .locals init ([0] int64* V_0,
                  [1] class [System.Collections]System.Collections.Generic.List`1<int64> V_1,
                  [2] object V_2,
                  [3] valuetype [System.Runtime]System.Span`1<int64> V_3,
                  [4] int64& V_4,
                  [5] int64& V_5,
                  [6] int64 V_6,
                  [7] int64 V_7)
    IL_0000:  ldc.i4.s   32
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldc.i4.5
    IL_000b:  conv.i8
    IL_000c:  stind.i8
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.4
    IL_000f:  newobj     instance void valuetype [System.Runtime]System.Span`1<int64>::.ctor(void*, int32)
    IL_0014:  stloc.3
    IL_0015:  ldloca.s   V_3
    IL_0017:  call       instance !0[] valuetype [System.Runtime]System.Span`1<int64>::ToArray()
    IL_001c:  dup
    IL_001d:  ldc.i4.1
    IL_001e:  ldelema    [System.Runtime]System.Int64
    IL_0023:  stloc.s    V_4
    IL_0025:  dup
    IL_0026:  ldc.i4.2
    IL_0027:  ldelema    [System.Runtime]System.Int64
    IL_002c:  stloc.s    V_5
    IL_002e:  dup
    IL_002f:  ldc.i4.2
    IL_0030:  ldelem.i8
    IL_0031:  stloc.s    V_6
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldelem.i8
    IL_0036:  stloc.s    V_7
    IL_0038:  ldloc.s    V_4
    IL_003a:  ldloc.s    V_6
    IL_003c:  stind.i8
    IL_003d:  ldloc.s    V_5
    IL_003f:  ldloc.s    V_7
    IL_0041:  stind.i8
    IL_0042:  dup
    IL_0043:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int64>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_0048:  stloc.1
    IL_0049:  ldc.i4.3
    IL_004a:  ldelem.i8
    IL_004b:  box        [System.Runtime]System.Int64
    IL_0050:  stloc.2
    IL_0051:  call       void [System.Runtime]System.GC::Collect()
    IL_0056:  ldloc.1
    IL_0057:  ldc.i4.0
    IL_0058:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<int64>::get_Item(int32)
    IL_005d:  ldloc.2
    IL_005e:  ldnull
    IL_005f:  ceq
    IL_0061:  conv.i8
    IL_0062:  add
    IL_0063:  call       void Lookalikes::Show(int64)
    IL_0068:  ldloc.0
    IL_0069:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_006e:  ret
  } // end of method CopyUnwritten

  .method private hidebysig static void MaskUnwritten() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8* V_0,
                  [1] uint64 V_1)
    IL_0000:  ldc.i4.8
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.1
    IL_000a:  stind.i1
    IL_000b:  ldloc.0
    IL_000c:  ldc.i4.1
    IL_000d:  add
    IL_000e:  ldc.i4.2
    IL_000f:  stind.i1
    IL_0010:  ldloc.0
    IL_0011:  ldind.i8
    IL_0012:  stloc.1
    IL_0013:  ldloc.1
    IL_0014:  ldc.i4     65535
    IL_0019:  conv.i8
    IL_001a:  and
    IL_001b:  ldloc.1
    IL_001c:  conv.u2
    IL_001d:  conv.u8
    IL_001e:  add
    IL_001f:  ldloc.1
    IL_0020:  ldc.i4.s   48
    IL_0022:  shl
    IL_0023:  ldc.i4.s   56
    IL_0025:  shr.un
    IL_0026:  add
    IL_0027:  ldloc.1
    IL_0028:  ldc.i4.1
    IL_0029:  conv.i8
    IL_002a:  add
    IL_002b:  conv.u1
    IL_002c:  conv.u8
    IL_002d:  add
    IL_002e:  ldloc.1
    IL_002f:  ldc.i4.3
    IL_0030:  conv.i8
    IL_0031:  mul
    IL_0032:  conv.u1
    IL_0033:  conv.u8
    IL_0034:  add
    IL_0035:  call       void Lookalikes::Show(int64)
    IL_003a:  ldloc.1
    IL_003b:  brfalse.s  IL_0044
    IL_003d:  ldc.i4.1
    IL_003e:  conv.i8
    IL_003f:  call       void Lookalikes::Show(int64)
    IL_0044:  ldloc.0
    IL_0045:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_004a:  ret
  } // end of method MaskUnwritten

  .method private hidebysig static void WriteBitByBit() cil managed
  {
    .maxstack 5
    .locals init ([0] uint32* V_0,
                  [1] int32 V_1,
                  [2] int32 V_2)
    IL_0000:  ldc.i4.4
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  stloc.0
    IL_0008:  ldc.i4.0
    IL_0009:  stloc.1
    IL_000a:  br.s       IL_0025
    IL_000c:  ldloc.0
    IL_000d:  ldloc.0
    IL_000e:  ldind.u4
    IL_000f:  ldc.i4.1
    IL_0010:  ldloc.1
    IL_0011:  ldc.i4.s   31
    IL_0013:  and
    IL_0014:  shl
    IL_0015:  not
    IL_0016:  and
    IL_0017:  ldloc.1
    IL_0018:  ldc.i4.1
    IL_0019:  and
    IL_001a:  ldloc.1
    IL_001b:  ldc.i4.s   31
    IL_001d:  and
    IL_001e:  shl
    IL_001f:  or
    IL_0020:  stind.i4
    IL_0021:  ldloc.1
    IL_0022:  ldc.i4.1
    IL_0023:  add
    IL_0024:  stloc.1
    IL_0025:  ldloc.1
    IL_0026:  ldc.i4.5
    IL_0027:  blt.s      IL_000c
    IL_0029:  ldc.i4.0
    IL_002a:  stloc.2
    IL_002b:  br.s       IL_0040
    IL_002d:  ldloc.0
    IL_002e:  ldind.u4
    IL_002f:  ldloc.2
    IL_0030:  ldc.i4.s   31
    IL_0032:  and
    IL_0033:  shr.un
    IL_0034:  ldc.i4.1
    IL_0035:  and
    IL_0036:  conv.u8
    IL_0037:  call       void Lookalikes::Show(int64)
    IL_003c:  ldloc.2
    IL_003d:  ldc.i4.1
    IL_003e:  add
    IL_003f:  stloc.2
    IL_0040:  ldloc.2
    IL_0041:  ldc.i4.5
    IL_0042:  blt.s      IL_002d
    IL_0044:  ldloc.0
    IL_0045:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_004a:  ret
  } // end of method WriteBitByBit

  .method private hidebysig static void PaddingIsCopied() cil managed
  {
    .maxstack 4
    .locals init ([0] valuetype Padded* V_0,
                  [1] class [System.Collections]System.Collections.Generic.Dictionary`2<int32, valuetype Padded> V_1,
                  [2] valuetype Padded V_2)
    IL_0000:  ldc.i4.s   16
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldc.i4.1
    IL_000b:  stfld      uint8 Padded::Tag
    IL_0010:  ldloc.0
    IL_0011:  ldc.i4.2
    IL_0012:  conv.i8
    IL_0013:  stfld      int64 Padded::Value
    IL_0018:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32, valuetype Padded>::.ctor()
    IL_001d:  dup
    IL_001e:  ldc.i4.1
    IL_001f:  ldloc.0
    IL_0020:  ldobj      Padded
    IL_0025:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32, valuetype Padded>::set_Item(!0, !1)
    IL_002a:  stloc.1
    IL_002b:  ldloc.1
    IL_002c:  ldc.i4.1
    IL_002d:  callvirt   instance !1 class [System.Collections]System.Collections.Generic.Dictionary`2<int32, valuetype Padded>::get_Item(!0)
    IL_0032:  ldfld      uint8 Padded::Tag
    IL_0037:  conv.u8
    IL_0038:  ldloc.1
    IL_0039:  ldc.i4.1
    IL_003a:  callvirt   instance !1 class [System.Collections]System.Collections.Generic.Dictionary`2<int32, valuetype Padded>::get_Item(!0)
    IL_003f:  ldfld      int64 Padded::Value
    IL_0044:  add
    IL_0045:  ldloc.1
    IL_0046:  ldc.i4.1
    IL_0047:  callvirt   instance !1 class [System.Collections]System.Collections.Generic.Dictionary`2<int32, valuetype Padded>::get_Item(!0)
    IL_004c:  stloc.2
    IL_004d:  ldloca.s   V_2
    IL_004f:  ldloc.0
    IL_0050:  ldobj      Padded
    IL_0055:  box        Padded
    IL_005a:  constrained. Padded
    IL_0060:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_0065:  ldc.i4.0
    IL_0066:  cgt.un
    IL_0068:  conv.i8
    IL_0069:  add
    IL_006a:  call       void Lookalikes::Show(int64)
    IL_006f:  ldloc.0
    IL_0070:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0075:  ret
  } // end of method PaddingIsCopied

  .method private hidebysig static void Cancelled() cil managed
  {
    .maxstack 3
    .locals init ([0] int32* V_0)
    IL_0000:  ldc.i4.4
    IL_0001:  conv.i
    IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldind.i4
    IL_000a:  ldc.i4.0
    IL_000b:  and
    IL_000c:  ldloc.0
    IL_000d:  ldind.i4
    IL_000e:  ldc.i4.m1
    IL_000f:  or
    IL_0010:  add
    IL_0011:  conv.i8
    IL_0012:  call       void Lookalikes::Show(int64)
    IL_0017:  ldloc.0
    IL_0018:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_001d:  ret
  } // end of method Cancelled

  .method private hidebysig static void StackIsWrittenFirst() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.SkipLocalsInitAttribute::.ctor() = ( 01 00 00 00 )
    .maxstack 5
    .locals ([0] valuetype [System.Runtime]System.Span`1<char> V_0,
             [1] int32 V_1,
             [2] valuetype Pair V_2,
             [3] int32 V_3,
             [4] int32 V_4,
             [5] valuetype [System.Runtime]System.ReadOnlySpan`1<char> V_5,
             [6] valuetype [System.Runtime]System.Span`1<char> V_6)
    IL_0000:  ldc.i4.s   64
    IL_0002:  conv.u
    IL_0003:  localloc
    IL_0005:  ldc.i4.s   32
    IL_0007:  newobj     instance void valuetype [System.Runtime]System.Span`1<char>::.ctor(void*, int32)
    IL_000c:  stloc.0
    IL_000d:  ldc.i4     12345
    IL_0012:  stloc.s    V_4
    IL_0014:  ldloca.s   V_4
    IL_0016:  ldloc.0
    IL_0017:  ldloca.s   V_1
    IL_0019:  ldloca.s   V_5
    IL_001b:  initobj    valuetype [System.Runtime]System.ReadOnlySpan`1<char>
    IL_0021:  ldloc.s    V_5
    IL_0023:  ldnull
    IL_0024:  call       instance bool [System.Runtime]System.Int32::TryFormat(valuetype [System.Runtime]System.Span`1<char>, int32&, valuetype [System.Runtime]System.ReadOnlySpan`1<char>, class [System.Runtime]System.IFormatProvider)
    IL_0029:  pop
    IL_002a:  ldloca.s   V_0
    IL_002c:  ldc.i4.0
    IL_002d:  ldloc.1
    IL_002e:  call       instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<char>::Slice(int32, int32)
    IL_0033:  stloc.s    V_6
    IL_0035:  ldloca.s   V_6
    IL_0037:  constrained. valuetype [System.Runtime]System.Span`1<char>
    IL_003d:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0042:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0047:  ldloca.s   V_2
    IL_0049:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::SkipInit<valuetype Pair>(!!0&)
    IL_004e:  ldloca.s   V_2
    IL_0050:  ldloca.s   V_2
    IL_0052:  ldc.i4.3
    IL_0053:  dup
    IL_0054:  stloc.s    V_4
    IL_0056:  stfld      int32 Pair::Value
    IL_005b:  ldloc.s    V_4
    IL_005d:  stfld      int32 Pair::Key
    IL_0062:  ldstr      "x"
    IL_0067:  ldloca.s   V_3
    IL_0069:  call       bool [System.Runtime]System.Int32::TryParse(string, int32&)
    IL_006e:  pop
    IL_006f:  ldloc.2
    IL_0070:  ldfld      int32 Pair::Key
    IL_0075:  ldloc.2
    IL_0076:  ldfld      int32 Pair::Value
    IL_007b:  add
    IL_007c:  ldloc.3
    IL_007d:  add
    IL_007e:  conv.i8
    IL_007f:  call       void Lookalikes::Show(int64)
    IL_0084:  ret
  } // end of method StackIsWrittenFirst

  .method private hidebysig static void RentAgain() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8 V_0,
                  [1] uint8[] V_1,
                  [2] valuetype [System.Runtime]System.Span`1<uint8> V_2)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0043
    IL_0004:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::get_Shared()
    IL_0009:  ldc.i4.s   10
    IL_000b:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::Rent(int32)
    IL_0010:  stloc.1
    IL_0011:  ldloc.1
    IL_0012:  ldc.i4.0
    IL_0013:  ldc.i4.s   10
    IL_0015:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[], int32, int32)
    IL_001a:  stloc.2
    IL_001b:  ldloca.s   V_2
    IL_001d:  ldloc.0
    IL_001e:  call       instance void valuetype [System.Runtime]System.Span`1<uint8>::Fill(!0)
    IL_0023:  call       void [System.Runtime]System.GC::Collect()
    IL_0028:  ldloc.1
    IL_0029:  ldc.i4.s   9
    IL_002b:  ldelem.u1
    IL_002c:  conv.u8
    IL_002d:  call       void Lookalikes::Show(int64)
    IL_0032:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::get_Shared()
    IL_0037:  ldloc.1
    IL_0038:  ldc.i4.0
    IL_0039:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::Return(!0[], bool)
    IL_003e:  ldloc.0
    IL_003f:  ldc.i4.1
    IL_0040:  add
    IL_0041:  conv.u1
    IL_0042:  stloc.0
    IL_0043:  ldloc.0
    IL_0044:  ldc.i4.3
    IL_0045:  blt.s      IL_0004
    IL_0047:  ret
  } // end of method RentAgain

  .method private hidebysig static void ClearedOnReturn() cil managed
  {
    .maxstack 4
    IL_0000:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<string>::Create()
    IL_0005:  dup
    IL_0006:  dup
    IL_0007:  ldc.i4.4
    IL_0008:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<string>::Rent(int32)
    IL_000d:  ldc.i4.1
    IL_000e:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<string>::Return(!0[], bool)
    IL_0013:  dup
    IL_0014:  ldc.i4.4
    IL_0015:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<string>::Rent(int32)
    IL_001a:  ldc.i4.0
    IL_001b:  ldelem.ref
    IL_001c:  ldnull
    IL_001d:  ceq
    IL_001f:  conv.i8
    IL_0020:  call       void Lookalikes::Show(int64)
    IL_0025:  dup
    IL_0026:  dup
    IL_0027:  ldc.i4.0
    IL_0028:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<string>::Rent(int32)
    IL_002d:  ldc.i4.0
    IL_002e:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<string>::Return(!0[], bool)
    IL_0033:  dup
    IL_0034:  ldc.i4.0
    IL_0035:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<string>::Rent(int32)
    IL_003a:  ldc.i4.0
    IL_003b:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<string>::Return(!0[], bool)
    IL_0040:  ret
  } // end of method ClearedOnReturn

  .method private hidebysig static void KeepReturnedArray() cil managed
  {
    .maxstack 3
    .locals init ([0] int32[] V_0)
    IL_0000:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<int32>::get_Shared()
    IL_0005:  ldc.i4.4
    IL_0006:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<int32>::Rent(int32)
    IL_000b:  stloc.0
    IL_000c:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<int32>::get_Shared()
    IL_0011:  ldloc.0
    IL_0012:  ldc.i4.0
    IL_0013:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<int32>::Return(!0[], bool)
    IL_0018:  ldloc.0
    IL_0019:  ldlen
    IL_001a:  conv.i4
    IL_001b:  ldloc.0
    IL_001c:  call       !!0[] [System.Runtime]System.Array::Empty<int32>()
    IL_0021:  ceq
    IL_0023:  add
    IL_0024:  conv.i8
    IL_0025:  call       void Lookalikes::Show(int64)
    IL_002a:  ret
  } // end of method KeepReturnedArray

  .method private hidebysig static void RefsAtTheEdge() cil managed
  {
    .maxstack 3
    .locals init ([0] int64[] V_0,
                  [1] int64& V_1,
                  [2] int64& V_2,
                  [3] valuetype [System.Runtime]System.Span`1<int64> V_3)
    IL_0000:  ldc.i4.3
    IL_0001:  newarr     [System.Runtime]System.Int64
    IL_0006:  dup
    IL_0007:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' '<PrivateImplementationDetails>'::E2E2033AE7E19D680599D4EB0A1359A2B48EC5BAAC75066C317FBF85159C54EF
    IL_000c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0011:  stloc.0
    IL_0012:  ldloc.0
    IL_0013:  ldc.i4.0
    IL_0014:  ldelema    [System.Runtime]System.Int64
    IL_0019:  ldloc.0
    IL_001a:  ldlen
    IL_001b:  conv.i4
    IL_001c:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int64>(!!0&, int32)
    IL_0021:  stloc.1
    IL_0022:  ldloc.0
    IL_0023:  ldc.i4.0
    IL_0024:  ldelema    [System.Runtime]System.Int64
    IL_0029:  stloc.2
    IL_002a:  br.s       IL_003b
    IL_002c:  ldloc.2
    IL_002d:  ldind.i8
    IL_002e:  call       void Lookalikes::Show(int64)
    IL_0033:  ldloc.2
    IL_0034:  ldc.i4.1
    IL_0035:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int64>(!!0&, int32)
    IL_003a:  stloc.2
    IL_003b:  ldloc.2
    IL_003c:  ldloc.1
    IL_003d:  call       bool [System.Runtime]System.Runtime.CompilerServices.Unsafe::IsAddressLessThan<int64>(!!0&, !!0&)
    IL_0042:  brtrue.s   IL_002c
    IL_0044:  ldloc.0
    IL_0045:  ldc.i4.3
    IL_0046:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int64>(!!0[], int32)
    IL_004b:  stloc.3
    IL_004c:  ldloca.s   V_3
    IL_004e:  call       instance int32 valuetype [System.Runtime]System.Span`1<int64>::get_Length()
    IL_0053:  conv.i8
    IL_0054:  ldloc.0
    IL_0055:  ldc.i4.0
    IL_0056:  ldelema    [System.Runtime]System.Int64
    IL_005b:  ldc.i4.1
    IL_005c:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int64>(!!0&, int32)
    IL_0061:  ldc.i4.1
    IL_0062:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int64>(!!0&, int32)
    IL_0067:  ldind.i8
    IL_0068:  add
    IL_0069:  call       void Lookalikes::Show(int64)
    IL_006e:  ret
  } // end of method RefsAtTheEdge

  .method private hidebysig static void FarRefsThatCannotMove() cil managed
  {
    .maxstack 4
    .locals init ([0] int32* V_0,
                  [1] int32[] pinned V_1)
    IL_0000:  ldc.i4.4
    IL_0001:  conv.u
    IL_0002:  localloc
    IL_0004:  dup
    IL_0005:  ldc.i4.7
    IL_0006:  stind.i4
    IL_0007:  ldc.i4.s   100
    IL_0009:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    IL_000e:  ldc.i4.s   100
    IL_0010:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int32>(!!0&, int32)
    IL_0015:  ldind.i4
    IL_0016:  conv.i8
    IL_0017:  call       void Lookalikes::Show(int64)
    IL_001c:  ldc.i4.1
    IL_001d:  newarr     [System.Runtime]System.Int32
    IL_0022:  dup
    IL_0023:  ldc.i4.0
    IL_0024:  ldc.i4.8
    IL_0025:  stelem.i4
    IL_0026:  dup
    IL_0027:  stloc.1
    IL_0028:  brfalse.s  IL_002f
    IL_002a:  ldloc.1
    IL_002b:  ldlen
    IL_002c:  conv.i4
    IL_002d:  brtrue.s   IL_0034
    IL_002f:  ldc.i4.0
    IL_0030:  conv.u
    IL_0031:  stloc.0
    IL_0032:  br.s       IL_003d
    IL_0034:  ldloc.1
    IL_0035:  ldc.i4.0
    IL_0036:  ldelema    [System.Runtime]System.Int32
    IL_003b:  conv.u
    IL_003c:  stloc.0
    IL_003d:  ldloc.0
    IL_003e:  ldc.i4.s   100
    IL_0040:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    IL_0045:  ldc.i4.s   100
    IL_0047:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int32>(!!0&, int32)
    IL_004c:  ldind.i4
    IL_004d:  conv.i8
    IL_004e:  call       void Lookalikes::Show(int64)
    IL_0053:  ldnull
    IL_0054:  stloc.1
    IL_0055:  ret
  } // end of method FarRefsThatCannotMove

  .method private hidebysig static void AlignedAtomics() cil managed
  {
    .maxstack 8
    IL_0000:  ldc.i4.s   24
    IL_0002:  newarr     [System.Runtime]System.Byte
    IL_0007:  dup
    IL_0008:  ldc.i4.8
    IL_0009:  ldelema    [System.Runtime]System.Byte
    IL_000e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<uint8, int64>(!!0&)
    IL_0013:  call       int64 [System.Threading]System.Threading.Interlocked::Increment(int64&)
    IL_0018:  call       void Lookalikes::Show(int64)
    IL_001d:  ldc.i4.4
    IL_001e:  ldelema    [System.Runtime]System.Byte
    IL_0023:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<uint8, int32>(!!0&)
    IL_0028:  call       int32 [System.Threading]System.Threading.Interlocked::Increment(int32&)
    IL_002d:  conv.i8
    IL_002e:  call       void Lookalikes::Show(int64)
    IL_0033:  ret
  } // end of method AlignedAtomics

  .method private hidebysig static void ReferencesCopiedAsSuch() cil managed
  {
    .maxstack 6
    .locals init ([0] valuetype Named[] V_0,
                  [1] valuetype Named V_1,
                  [2] valuetype [System.Runtime]System.Span`1<valuetype Named> V_2)
    IL_0000:  ldc.i4.1
    IL_0001:  newarr     Named
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldloca.s   V_1
    IL_000a:  initobj    Named
    IL_0010:  ldloca.s   V_1
    IL_0012:  ldc.i4.s   110
    IL_0014:  ldc.i4.2
    IL_0015:  newobj     instance void [System.Runtime]System.String::.ctor(char, int32)
    IL_001a:  stfld      string Named::Name
    IL_001f:  ldloc.1
    IL_0020:  stelem     Named
    IL_0025:  ldc.i4.1
    IL_0026:  newarr     Named
    IL_002b:  stloc.0
    IL_002c:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<valuetype Named>(!!0[])
    IL_0031:  stloc.2
    IL_0032:  ldloca.s   V_2
    IL_0034:  ldloc.0
    IL_0035:  call       valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<valuetype Named>::op_Implicit(!0[])
    IL_003a:  call       instance void valuetype [System.Runtime]System.Span`1<valuetype Named>::CopyTo(valuetype [System.Runtime]System.Span`1<!0>)
    IL_003f:  newobj     instance void Holder::.ctor()
    IL_0044:  dup
    IL_0045:  ldflda     object Holder::Item
    IL_004a:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object, native int>(!!0&)
    IL_004f:  ldc.i4.0
    IL_0050:  conv.i
    IL_0051:  stind.i
    IL_0052:  dup
    IL_0053:  ldflda     object Holder::Item
    IL_0058:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object, string>(!!0&)
    IL_005d:  ldloc.0
    IL_005e:  ldc.i4.0
    IL_005f:  ldelema    Named
    IL_0064:  ldfld      string Named::Name
    IL_0069:  stind.ref
    IL_006a:  ldfld      object Holder::Item
    IL_006f:  call       void [System.Console]System.Console::WriteLine(object)
    IL_0074:  ret
  } // end of method ReferencesCopiedAsSuch
} // end of class Lookalikes

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '039058C6F2C0CB492C533B0A4D14EF77CC0F78ABCCCED5287D84A1A2011CFB81' at I_00003F60
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72 at I_00003F68
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' E2E2033AE7E19D680599D4EB0A1359A2B48EC5BAAC75066C317FBF85159C54EF at I_00003F78

  .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=3'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 3
  } // end of class '__StaticArrayInitTypeSize=3'

  .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=16'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 16
  } // end of class '__StaticArrayInitTypeSize=16'

  .class nested assembly explicit ansi sealed '__StaticArrayInitTypeSize=24'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 24
  } // end of class '__StaticArrayInitTypeSize=24'
} // end of class '<PrivateImplementationDetails>'

.data I_00003F60 = bytearray ( 01 02 03 )

.data I_00003F68 = bytearray ( 01 00 00 00 02 00 00 00 03 00 00 00 04 00 00 00 )

.data I_00003F78 = bytearray (
    01 00 00 00 00 00 00 00 02 00 00 00 00 00 00 00  // ................
    03 00 00 00 00 00 00 00                          // ........
)
