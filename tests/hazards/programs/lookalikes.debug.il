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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor(valuetype [System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 )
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
    IL_000d:  nop
    IL_000e:  ret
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
    IL_000d:  nop
    IL_000e:  ret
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
    IL_0011:  nop
    IL_0012:  ret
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
    .maxstack 1
    .locals init ([0] int32 V_0,
                  [1] int32 V_1)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32* Native::Data
    IL_0007:  ldind.i4
    IL_0008:  stloc.0
    IL_0009:  ldarg.0
    IL_000a:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_000f:  nop
    IL_0010:  ldloc.0
    IL_0011:  stloc.1
    IL_0012:  br.s       IL_0014
    IL_0014:  ldloc.1
    IL_0015:  ret
  } // end of method First

  .method public hidebysig instance int32* Detach() cil managed
  {
    .maxstack 2
    .locals init ([0] int32* V_0,
                  [1] int32* V_1)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32* Native::Data
    IL_0007:  stloc.0
    IL_0008:  ldarg.0
    IL_0009:  ldc.i4.0
    IL_000a:  conv.u
    IL_000b:  stfld      int32* Native::Data
    IL_0010:  ldloc.0
    IL_0011:  stloc.1
    IL_0012:  br.s       IL_0014
    IL_0014:  ldloc.1
    IL_0015:  ret
  } // end of method Detach

  .method public hidebysig newslot virtual final instance void Dispose() cil managed
  {
    .maxstack 8
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  call       instance int32* Native::Detach()
    IL_0007:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_000c:  nop
    IL_000d:  ldarg.0
    IL_000e:  call       void [System.Runtime]System.GC::SuppressFinalize(object)
    IL_0013:  nop
    IL_0014:  ret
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
    IL_000d:  nop
    IL_000e:  ret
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
      IL_0008:  leave.s    IL_0012
    }
    finally
    {
      IL_000a:  ldarg.0
      IL_000b:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0010:  nop
      IL_0011:  endfinally
    }
    IL_0012:  ret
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
    IL_0000:  nop
    IL_0001:  call       void Lookalikes::Edges()
    IL_0006:  nop
    IL_0007:  call       void Lookalikes::Headers()
    IL_000c:  nop
    IL_000d:  call       void Lookalikes::WholeStructAsBytes()
    IL_0012:  nop
    IL_0013:  call       void Lookalikes::TrailingBuffer()
    IL_0018:  nop
    IL_0019:  call       void Lookalikes::StaticsInside()
    IL_001e:  nop
    IL_001f:  call       void Lookalikes::SameShape()
    IL_0024:  nop
    IL_0025:  call       void Lookalikes::Owners()
    IL_002a:  nop
    IL_002b:  call       void Lookalikes::BlockOutlivesItsViewer()
    IL_0030:  nop
    IL_0031:  call       void Lookalikes::CopyUnwritten()
    IL_0036:  nop
    IL_0037:  call       void Lookalikes::MaskUnwritten()
    IL_003c:  nop
    IL_003d:  call       void Lookalikes::WriteBitByBit()
    IL_0042:  nop
    IL_0043:  call       void Lookalikes::PaddingIsCopied()
    IL_0048:  nop
    IL_0049:  call       void Lookalikes::Cancelled()
    IL_004e:  nop
    IL_004f:  call       void Lookalikes::StackIsWrittenFirst()
    IL_0054:  nop
    IL_0055:  call       void Lookalikes::RentAgain()
    IL_005a:  nop
    IL_005b:  call       void Lookalikes::ClearedOnReturn()
    IL_0060:  nop
    IL_0061:  call       void Lookalikes::KeepReturnedArray()
    IL_0066:  nop
    IL_0067:  call       void Lookalikes::RefsAtTheEdge()
    IL_006c:  nop
    IL_006d:  call       void Lookalikes::FarRefsThatCannotMove()
    IL_0072:  nop
    IL_0073:  call       void Lookalikes::AlignedAtomics()
    IL_0078:  nop
    IL_0079:  call       void Lookalikes::ReferencesCopiedAsSuch()
    IL_007e:  nop
    IL_007f:  ret
  } // end of method Main

  .method private hidebysig static void Show(int64 'value') cil managed
  {
    .maxstack 8
    IL_0000:  ldarg.0    // 'value'
    IL_0001:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Show

  .method private hidebysig static void Edges() cil managed
  {
    .maxstack 4
    .locals init ([0] uint8* V_0,
                  [1] uint8[] pinned V_1,
                  [2] uint8* V_2,
                  [3] char* V_3,
                  [4] char& pinned V_4,
                  [5] int32* V_5,
                  [6] int32& pinned V_6)
    IL_0000:  nop
    IL_0001:  ldc.i4.3
    IL_0002:  newarr     [System.Runtime]System.Byte
    IL_0007:  dup
    IL_0008:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'039058C6F2C0CB492C533B0A4D14EF77CC0F78ABCCCED5287D84A1A2011CFB81'
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  dup
    IL_0013:  stloc.1
    IL_0014:  brfalse.s  IL_001b
    IL_0016:  ldloc.1
    IL_0017:  ldlen
    IL_0018:  conv.i4
    IL_0019:  brtrue.s   IL_0020
    IL_001b:  ldc.i4.0
    IL_001c:  conv.u
    IL_001d:  stloc.0
    IL_001e:  br.s       IL_0029
    IL_0020:  ldloc.1
    IL_0021:  ldc.i4.0
    IL_0022:  ldelema    [System.Runtime]System.Byte
    IL_0027:  conv.u
    IL_0028:  stloc.0
    IL_0029:  nop
    IL_002a:  ldloc.0
    IL_002b:  ldc.i4.3
    IL_002c:  add
    IL_002d:  stloc.2
    IL_002e:  ldloc.2
    IL_002f:  ldc.i4.m1
    IL_0030:  add
    IL_0031:  ldind.u1
    IL_0032:  ldloc.0
    IL_0033:  ldc.i4.s   100
    IL_0035:  add
    IL_0036:  ldc.i4.s   -100
    IL_0038:  add
    IL_0039:  ldind.u1
    IL_003a:  add
    IL_003b:  conv.i8
    IL_003c:  call       void Lookalikes::Show(int64)
    IL_0041:  nop
    IL_0042:  nop
    IL_0043:  ldnull
    IL_0044:  stloc.1
    IL_0045:  ldc.i4.s   97
    IL_0047:  ldc.i4.3
    IL_0048:  newobj     instance void [System.Runtime]System.String::.ctor(char, int32)
    IL_004d:  dup
    IL_004e:  brtrue.s   IL_0055
    IL_0050:  pop
    IL_0051:  ldc.i4.0
    IL_0052:  conv.u
    IL_0053:  br.s       IL_005f
    IL_0055:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_005a:  stloc.s    V_4
    IL_005c:  ldloc.s    V_4
    IL_005e:  conv.u
    IL_005f:  stloc.3
    IL_0060:  ldloc.3
    IL_0061:  ldc.i4.3
    IL_0062:  conv.i
    IL_0063:  ldc.i4.2
    IL_0064:  mul
    IL_0065:  add
    IL_0066:  ldind.u2
    IL_0067:  ldloc.3
    IL_0068:  ldc.i4.2
    IL_0069:  conv.i
    IL_006a:  ldc.i4.2
    IL_006b:  mul
    IL_006c:  add
    IL_006d:  ldind.i4
    IL_006e:  add
    IL_006f:  conv.i8
    IL_0070:  call       void Lookalikes::Show(int64)
    IL_0075:  nop
    IL_0076:  ldc.i4.0
    IL_0077:  conv.u
    IL_0078:  stloc.s    V_4
    IL_007a:  ldc.i4.2
    IL_007b:  ldc.i4.2
    IL_007c:  newobj     instance void int32[0...,0...]::.ctor(int32, int32)
    IL_0081:  dup
    IL_0082:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72
    IL_0087:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_008c:  ldc.i4.1
    IL_008d:  ldc.i4.1
    IL_008e:  call       instance int32& int32[0...,0...]::Address(int32, int32)
    IL_0093:  stloc.s    V_6
    IL_0095:  ldloc.s    V_6
    IL_0097:  conv.u
    IL_0098:  stloc.s    V_5
    IL_009a:  ldloc.s    V_5
    IL_009c:  ldc.i4.s   -3
    IL_009e:  conv.i
    IL_009f:  ldc.i4.4
    IL_00a0:  mul
    IL_00a1:  add
    IL_00a2:  ldind.i4
    IL_00a3:  conv.i8
    IL_00a4:  call       void Lookalikes::Show(int64)
    IL_00a9:  nop
    IL_00aa:  ldc.i4.0
    IL_00ab:  conv.u
    IL_00ac:  stloc.s    V_6
    IL_00ae:  ret
  } // end of method Edges

  .method private hidebysig static void Headers() cil managed
  {
    .maxstack 4
    .locals init ([0] char* V_0,
                  [1] char& pinned V_1,
                  [2] int64* V_2,
                  [3] int64[] pinned V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   97
    IL_0003:  ldc.i4.3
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
    IL_001b:  ldc.i4.m1
    IL_001c:  conv.i
    IL_001d:  ldc.i4.4
    IL_001e:  mul
    IL_001f:  add
    IL_0020:  ldind.i4
    IL_0021:  conv.i8
    IL_0022:  call       void Lookalikes::Show(int64)
    IL_0027:  nop
    IL_0028:  ldc.i4.0
    IL_0029:  conv.u
    IL_002a:  stloc.1
    IL_002b:  ldc.i4.5
    IL_002c:  newarr     [System.Runtime]System.Int64
    IL_0031:  dup
    IL_0032:  stloc.3
    IL_0033:  brfalse.s  IL_003a
    IL_0035:  ldloc.3
    IL_0036:  ldlen
    IL_0037:  conv.i4
    IL_0038:  brtrue.s   IL_003f
    IL_003a:  ldc.i4.0
    IL_003b:  conv.u
    IL_003c:  stloc.2
    IL_003d:  br.s       IL_0048
    IL_003f:  ldloc.3
    IL_0040:  ldc.i4.0
    IL_0041:  ldelema    [System.Runtime]System.Int64
    IL_0046:  conv.u
    IL_0047:  stloc.2
    IL_0048:  ldloc.2
    IL_0049:  ldc.i4.m1
    IL_004a:  conv.i
    IL_004b:  ldc.i4.8
    IL_004c:  mul
    IL_004d:  add
    IL_004e:  ldind.i8
    IL_004f:  ldloc.2
    IL_0050:  ldc.i4.s   -2
    IL_0052:  conv.i
    IL_0053:  ldc.i4.8
    IL_0054:  mul
    IL_0055:  add
    IL_0056:  ldind.i8
    IL_0057:  brtrue.s   IL_005c
    IL_0059:  ldc.i4.0
    IL_005a:  br.s       IL_005d
    IL_005c:  ldc.i4.1
    IL_005d:  conv.i8
    IL_005e:  add
    IL_005f:  call       void Lookalikes::Show(int64)
    IL_0064:  nop
    IL_0065:  ldnull
    IL_0066:  stloc.3
    IL_0067:  ret
  } // end of method Headers

  .method private hidebysig static void WholeStructAsBytes() cil managed
  {
    .maxstack 3
    .locals init ([0] valuetype Packet V_0,
                  [1] valuetype [System.Runtime]System.Span`1<uint8> V_1)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_0
    IL_0003:  initobj    Packet
    IL_0009:  ldloca.s   V_0
    IL_000b:  ldc.i4.7
    IL_000c:  stfld      int32 Packet::Length
    IL_0011:  ldloca.s   V_0
    IL_0013:  conv.u
    IL_0014:  ldc.i4.4
    IL_0015:  add
    IL_0016:  ldind.u1
    IL_0017:  ldloca.s   V_0
    IL_0019:  newobj     instance void valuetype [System.Runtime]System.Span`1<valuetype Packet>::.ctor(!0&)
    IL_001e:  call       valuetype [System.Runtime]System.Span`1<uint8> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::AsBytes<valuetype Packet>(valuetype [System.Runtime]System.Span`1<!!0>)
    IL_0023:  stloc.1
    IL_0024:  ldloca.s   V_1
    IL_0026:  ldc.i4.4
    IL_0027:  call       instance !0& valuetype [System.Runtime]System.Span`1<uint8>::get_Item(int32)
    IL_002c:  ldind.u1
    IL_002d:  add
    IL_002e:  conv.i8
    IL_002f:  call       void Lookalikes::Show(int64)
    IL_0034:  nop
    IL_0035:  ret
  } // end of method WholeStructAsBytes

  .method private hidebysig static void TrailingBuffer() cil managed
  {
    .maxstack 2
    .locals init ([0] valuetype Message* V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   32
    IL_0003:  conv.i
    IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  ldflda     valuetype Message/'<Text>e__FixedBuffer' Message::Text
    IL_0010:  ldflda     uint8 Message/'<Text>e__FixedBuffer'::FixedElementField
    IL_0015:  ldc.i4.s   20
    IL_0017:  add
    IL_0018:  ldc.i4.5
    IL_0019:  stind.i1
    IL_001a:  ldloc.0
    IL_001b:  ldflda     valuetype Message/'<Text>e__FixedBuffer' Message::Text
    IL_0020:  ldflda     uint8 Message/'<Text>e__FixedBuffer'::FixedElementField
    IL_0025:  ldc.i4.s   20
    IL_0027:  add
    IL_0028:  ldind.u1
    IL_0029:  conv.u8
    IL_002a:  call       void Lookalikes::Show(int64)
    IL_002f:  nop
    IL_0030:  ldloc.0
    IL_0031:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0036:  nop
    IL_0037:  ret
  } // end of method TrailingBuffer

  .method private hidebysig static void StaticsInside() cil managed
  {
    .maxstack 2
    .locals init ([0] int32* V_0,
                  [1] int32& pinned V_1)
    IL_0000:  nop
    IL_0001:  ldsflda    valuetype Pair Lookalikes::pair
    IL_0006:  ldc.i4.4
    IL_0007:  stfld      int32 Pair::Value
    IL_000c:  ldsflda    valuetype Pair Lookalikes::pair
    IL_0011:  ldflda     int32 Pair::Key
    IL_0016:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_001b:  ldc.i4.4
    IL_001c:  add
    IL_001d:  ldind.i4
    IL_001e:  conv.i8
    IL_001f:  call       void Lookalikes::Show(int64)
    IL_0024:  nop
    IL_0025:  ldsflda    valuetype Named Lookalikes::named
    IL_002a:  ldflda     int32 Named::Id
    IL_002f:  stloc.1
    IL_0030:  ldloc.1
    IL_0031:  conv.u
    IL_0032:  stloc.0
    IL_0033:  ldloc.0
    IL_0034:  ldind.i4
    IL_0035:  conv.i8
    IL_0036:  call       void Lookalikes::Show(int64)
    IL_003b:  nop
    IL_003c:  ldc.i4.0
    IL_003d:  conv.u
    IL_003e:  stloc.1
    IL_003f:  ret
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
    IL_002c:  nop
    IL_002d:  ret
  } // end of method SameShape

  .method private hidebysig static void Owners() cil managed
  {
    .maxstack 3
    .locals init ([0] int32* V_0,
                  [1] class [System.Collections]System.Collections.Generic.List`1<class Native> V_1,
                  [2] int32* V_2,
                  [3] int32* V_3,
                  [4] class Native V_4)
    IL_0000:  nop
    IL_0001:  newobj     instance void Native::.ctor()
    IL_0006:  call       instance int32 Native::First()
    IL_000b:  conv.i8
    IL_000c:  call       void Lookalikes::Show(int64)
    IL_0011:  nop
    IL_0012:  newobj     instance void Native::.ctor()
    IL_0017:  stloc.s    V_4
    .try
    {
      IL_0019:  ldloc.s    V_4
      IL_001b:  ldfld      int32* Native::Data
      IL_0020:  ldc.i4.4
      IL_0021:  add
      IL_0022:  ldind.i4
      IL_0023:  conv.i8
      IL_0024:  call       void Lookalikes::Show(int64)
      IL_0029:  nop
      IL_002a:  leave.s    IL_0039
    }
    finally
    {
      IL_002c:  ldloc.s    V_4
      IL_002e:  brfalse.s  IL_0038
      IL_0030:  ldloc.s    V_4
      IL_0032:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0037:  nop
      IL_0038:  endfinally
    }
    IL_0039:  newobj     instance void Native::.ctor()
    IL_003e:  dup
    IL_003f:  stsfld     class Native Native::Kept
    IL_0044:  ldfld      int32* Native::Data
    IL_0049:  stloc.0
    IL_004a:  ldloc.0
    IL_004b:  ldind.i4
    IL_004c:  conv.i8
    IL_004d:  call       void Lookalikes::Show(int64)
    IL_0052:  nop
    IL_0053:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<class Native>::.ctor()
    IL_0058:  dup
    IL_0059:  newobj     instance void Native::.ctor()
    IL_005e:  callvirt   instance void class [System.Collections]System.Collections.Generic.List`1<class Native>::Add(!0)
    IL_0063:  nop
    IL_0064:  stloc.1
    IL_0065:  ldloc.1
    IL_0066:  ldc.i4.0
    IL_0067:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<class Native>::get_Item(int32)
    IL_006c:  ldfld      int32* Native::Data
    IL_0071:  stloc.2
    IL_0072:  ldloc.2
    IL_0073:  ldind.i4
    IL_0074:  ldloc.1
    IL_0075:  callvirt   instance int32 class [System.Collections]System.Collections.Generic.List`1<class Native>::get_Count()
    IL_007a:  add
    IL_007b:  conv.i8
    IL_007c:  call       void Lookalikes::Show(int64)
    IL_0081:  nop
    IL_0082:  ldloc.1
    IL_0083:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0088:  nop
    IL_0089:  newobj     instance void Native::.ctor()
    IL_008e:  call       instance int32* Native::Detach()
    IL_0093:  stloc.3
    IL_0094:  ldloc.3
    IL_0095:  ldind.i4
    IL_0096:  conv.i8
    IL_0097:  call       void Lookalikes::Show(int64)
    IL_009c:  nop
    IL_009d:  ldloc.3
    IL_009e:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_00a3:  nop
    IL_00a4:  ret
  } // end of method Owners

  .method private hidebysig static void BlockOutlivesItsViewer() cil managed
  {
    .maxstack 1
    .locals init ([0] int32* V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
    IL_0008:  newobj     instance void View::.ctor(int32*)
    IL_000d:  ldfld      int32* View::Data
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  ldind.i4
    IL_0015:  conv.i8
    IL_0016:  call       void Lookalikes::Show(int64)
    IL_001b:  nop
    IL_001c:  ldloc.0
    IL_001d:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0022:  nop
    IL_0023:  ret
  } // end of method BlockOutlivesItsViewer

  .method private hidebysig static void CopyUnwritten() cil managed
  {
    .maxstack 3
    .locals init ([0] int64* V_0,
                  [1] int64[] V_1,
                  [2] class [System.Collections]System.Collections.Generic.List`1<int64> V_2,
                  [3] object V_3,
                  [4] valuetype [System.Runtime]System.Span`1<int64> V_4,
                  [5] int64& V_5,
                  [6] int64 V_6,
                  [7] int64 V_7)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   32
    IL_0003:  conv.i
    IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  ldc.i4.5
    IL_000c:  conv.i8
    IL_000d:  stind.i8
    IL_000e:  ldloc.0
    IL_000f:  ldc.i4.4
    IL_0010:  newobj     instance void valuetype [System.Runtime]System.Span`1<int64>::.ctor(void*, int32)
    IL_0015:  stloc.s    V_4
    IL_0017:  ldloca.s   V_4
    IL_0019:  call       instance !0[] valuetype [System.Runtime]System.Span`1<int64>::ToArray()
    IL_001e:  stloc.1
    IL_001f:  ldloc.1
    IL_0020:  ldc.i4.1
    IL_0021:  ldelema    [System.Runtime]System.Int64
    IL_0026:  stloc.s    V_5
    IL_0028:  ldloc.1
    IL_0029:  ldc.i4.2
    IL_002a:  ldelema    [System.Runtime]System.Int64
    IL_002f:  ldloc.1
    IL_0030:  ldc.i4.2
    IL_0031:  ldelem.i8
    IL_0032:  stloc.s    V_6
    IL_0034:  ldloc.1
    IL_0035:  ldc.i4.1
    IL_0036:  ldelem.i8
    IL_0037:  stloc.s    V_7
    IL_0039:  ldloc.s    V_5
    IL_003b:  ldloc.s    V_6
    IL_003d:  stind.i8
    IL_003e:  ldloc.s    V_7
    IL_0040:  stind.i8
    IL_0041:  ldloc.1
    IL_0042:  newobj     instance void class [System.Collections]System.Collections.Generic.List`1<int64>::.ctor(class [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_0047:  stloc.2
    IL_0048:  ldloc.1
    IL_0049:  ldc.i4.3
    IL_004a:  ldelem.i8
    IL_004b:  box        [System.Runtime]System.Int64
    IL_0050:  stloc.3
    IL_0051:  call       void [System.Runtime]System.GC::Collect()
    IL_0056:  nop
    IL_0057:  ldloc.2
    IL_0058:  ldc.i4.0
    IL_0059:  callvirt   instance !0 class [System.Collections]System.Collections.Generic.List`1<int64>::get_Item(int32)
    IL_005e:  ldloc.3
    IL_005f:  brfalse.s  IL_0064
    IL_0061:  ldc.i4.0
    IL_0062:  br.s       IL_0065
    IL_0064:  ldc.i4.1
    IL_0065:  conv.i8
    IL_0066:  add
    IL_0067:  call       void Lookalikes::Show(int64)
    IL_006c:  nop
    IL_006d:  ldloc.0
    IL_006e:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0073:  nop
    IL_0074:  ret
  } // end of method CopyUnwritten

  .method private hidebysig static void MaskUnwritten() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8* V_0,
                  [1] uint64 V_1,
                  [2] bool V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldc.i4.1
    IL_000b:  stind.i1
    IL_000c:  ldloc.0
    IL_000d:  ldc.i4.1
    IL_000e:  add
    IL_000f:  ldc.i4.2
    IL_0010:  stind.i1
    IL_0011:  ldloc.0
    IL_0012:  ldind.i8
    IL_0013:  stloc.1
    IL_0014:  ldloc.1
    IL_0015:  ldc.i4     65535
    IL_001a:  conv.i8
    IL_001b:  and
    IL_001c:  ldloc.1
    IL_001d:  conv.u2
    IL_001e:  conv.u8
    IL_001f:  add
    IL_0020:  ldloc.1
    IL_0021:  ldc.i4.s   48
    IL_0023:  shl
    IL_0024:  ldc.i4.s   56
    IL_0026:  shr.un
    IL_0027:  add
    IL_0028:  ldloc.1
    IL_0029:  ldc.i4.1
    IL_002a:  conv.i8
    IL_002b:  add
    IL_002c:  conv.u1
    IL_002d:  conv.u8
    IL_002e:  add
    IL_002f:  ldloc.1
    IL_0030:  ldc.i4.3
    IL_0031:  conv.i8
    IL_0032:  mul
    IL_0033:  conv.u1
    IL_0034:  conv.u8
    IL_0035:  add
    IL_0036:  call       void Lookalikes::Show(int64)
    IL_003b:  nop
    IL_003c:  ldloc.1
    IL_003d:  ldc.i4.0
    IL_003e:  conv.i8
    IL_003f:  cgt.un
    IL_0041:  stloc.2
    IL_0042:  ldloc.2
    IL_0043:  brfalse.s  IL_004d
    IL_0045:  ldc.i4.1
    IL_0046:  conv.i8
    IL_0047:  call       void Lookalikes::Show(int64)
    IL_004c:  nop
    IL_004d:  ldloc.0
    IL_004e:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0053:  nop
    IL_0054:  ret
  } // end of method MaskUnwritten

  .method private hidebysig static void WriteBitByBit() cil managed
  {
    .maxstack 5
    .locals init ([0] uint32* V_0,
                  [1] int32 V_1,
                  [2] bool V_2,
                  [3] int32 V_3,
                  [4] bool V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  stloc.1
    IL_000b:  br.s       IL_0026
    IL_000d:  ldloc.0
    IL_000e:  ldloc.0
    IL_000f:  ldind.u4
    IL_0010:  ldc.i4.1
    IL_0011:  ldloc.1
    IL_0012:  ldc.i4.s   31
    IL_0014:  and
    IL_0015:  shl
    IL_0016:  not
    IL_0017:  and
    IL_0018:  ldloc.1
    IL_0019:  ldc.i4.1
    IL_001a:  and
    IL_001b:  ldloc.1
    IL_001c:  ldc.i4.s   31
    IL_001e:  and
    IL_001f:  shl
    IL_0020:  or
    IL_0021:  stind.i4
    IL_0022:  ldloc.1
    IL_0023:  ldc.i4.1
    IL_0024:  add
    IL_0025:  stloc.1
    IL_0026:  ldloc.1
    IL_0027:  ldc.i4.5
    IL_0028:  clt
    IL_002a:  stloc.2
    IL_002b:  ldloc.2
    IL_002c:  brtrue.s   IL_000d
    IL_002e:  ldc.i4.0
    IL_002f:  stloc.3
    IL_0030:  br.s       IL_0046
    IL_0032:  ldloc.0
    IL_0033:  ldind.u4
    IL_0034:  ldloc.3
    IL_0035:  ldc.i4.s   31
    IL_0037:  and
    IL_0038:  shr.un
    IL_0039:  ldc.i4.1
    IL_003a:  and
    IL_003b:  conv.u8
    IL_003c:  call       void Lookalikes::Show(int64)
    IL_0041:  nop
    IL_0042:  ldloc.3
    IL_0043:  ldc.i4.1
    IL_0044:  add
    IL_0045:  stloc.3
    IL_0046:  ldloc.3
    IL_0047:  ldc.i4.5
    IL_0048:  clt
    IL_004a:  stloc.s    V_4
    IL_004c:  ldloc.s    V_4
    IL_004e:  brtrue.s   IL_0032
    IL_0050:  ldloc.0
    IL_0051:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0056:  nop
    IL_0057:  ret
  } // end of method WriteBitByBit

  .method private hidebysig static void PaddingIsCopied() cil managed
  {
    .maxstack 4
    .locals init ([0] valuetype Padded* V_0,
                  [1] class [System.Collections]System.Collections.Generic.Dictionary`2<int32, valuetype Padded> V_1,
                  [2] valuetype Padded V_2)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   16
    IL_0003:  conv.i
    IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  ldc.i4.1
    IL_000c:  stfld      uint8 Padded::Tag
    IL_0011:  ldloc.0
    IL_0012:  ldc.i4.2
    IL_0013:  conv.i8
    IL_0014:  stfld      int64 Padded::Value
    IL_0019:  newobj     instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32, valuetype Padded>::.ctor()
    IL_001e:  dup
    IL_001f:  ldc.i4.1
    IL_0020:  ldloc.0
    IL_0021:  ldobj      Padded
    IL_0026:  callvirt   instance void class [System.Collections]System.Collections.Generic.Dictionary`2<int32, valuetype Padded>::set_Item(!0, !1)
    IL_002b:  nop
    IL_002c:  stloc.1
    IL_002d:  ldloc.1
    IL_002e:  ldc.i4.1
    IL_002f:  callvirt   instance !1 class [System.Collections]System.Collections.Generic.Dictionary`2<int32, valuetype Padded>::get_Item(!0)
    IL_0034:  ldfld      uint8 Padded::Tag
    IL_0039:  conv.u8
    IL_003a:  ldloc.1
    IL_003b:  ldc.i4.1
    IL_003c:  callvirt   instance !1 class [System.Collections]System.Collections.Generic.Dictionary`2<int32, valuetype Padded>::get_Item(!0)
    IL_0041:  ldfld      int64 Padded::Value
    IL_0046:  add
    IL_0047:  ldloc.1
    IL_0048:  ldc.i4.1
    IL_0049:  callvirt   instance !1 class [System.Collections]System.Collections.Generic.Dictionary`2<int32, valuetype Padded>::get_Item(!0)
    IL_004e:  stloc.2
    IL_004f:  ldloca.s   V_2
    IL_0051:  ldloc.0
    IL_0052:  ldobj      Padded
    IL_0057:  box        Padded
    IL_005c:  constrained. Padded
    IL_0062:  callvirt   instance bool [System.Runtime]System.Object::Equals(object)
    IL_0067:  brtrue.s   IL_006c
    IL_0069:  ldc.i4.0
    IL_006a:  br.s       IL_006d
    IL_006c:  ldc.i4.1
    IL_006d:  conv.i8
    IL_006e:  add
    IL_006f:  call       void Lookalikes::Show(int64)
    IL_0074:  nop
    IL_0075:  ldloc.0
    IL_0076:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_007b:  nop
    IL_007c:  ret
  } // end of method PaddingIsCopied

  .method private hidebysig static void Cancelled() cil managed
  {
    .maxstack 3
    .locals init ([0] int32* V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  conv.i
    IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldind.i4
    IL_000b:  ldc.i4.0
    IL_000c:  and
    IL_000d:  ldloc.0
    IL_000e:  ldind.i4
    IL_000f:  ldc.i4.m1
    IL_0010:  or
    IL_0011:  add
    IL_0012:  conv.i8
    IL_0013:  call       void Lookalikes::Show(int64)
    IL_0018:  nop
    IL_0019:  ldloc.0
    IL_001a:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_001f:  nop
    IL_0020:  ret
  } // end of method Cancelled

  .method private hidebysig static void StackIsWrittenFirst() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.SkipLocalsInitAttribute::.ctor() = ( 01 00 00 00 )
    .maxstack 5
    .locals ([0] valuetype [System.Runtime]System.Span`1<char> V_0,
             [1] int32 V_1,
             [2] valuetype Pair V_2,
             [3] int32 V_3,
             [4] valuetype [System.Runtime]System.Span`1<char> V_4,
             [5] int32 V_5,
             [6] valuetype [System.Runtime]System.ReadOnlySpan`1<char> V_6)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   64
    IL_0003:  conv.u
    IL_0004:  localloc
    IL_0006:  ldc.i4.s   32
    IL_0008:  newobj     instance void valuetype [System.Runtime]System.Span`1<char>::.ctor(void*, int32)
    IL_000d:  stloc.s    V_4
    IL_000f:  ldloc.s    V_4
    IL_0011:  stloc.0
    IL_0012:  ldc.i4     12345
    IL_0017:  stloc.s    V_5
    IL_0019:  ldloca.s   V_5
    IL_001b:  ldloc.0
    IL_001c:  ldloca.s   V_1
    IL_001e:  ldloca.s   V_6
    IL_0020:  initobj    valuetype [System.Runtime]System.ReadOnlySpan`1<char>
    IL_0026:  ldloc.s    V_6
    IL_0028:  ldnull
    IL_0029:  call       instance bool [System.Runtime]System.Int32::TryFormat(valuetype [System.Runtime]System.Span`1<char>, int32&, valuetype [System.Runtime]System.ReadOnlySpan`1<char>, class [System.Runtime]System.IFormatProvider)
    IL_002e:  pop
    IL_002f:  ldloca.s   V_0
    IL_0031:  ldc.i4.0
    IL_0032:  ldloc.1
    IL_0033:  call       instance valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<char>::Slice(int32, int32)
    IL_0038:  stloc.s    V_4
    IL_003a:  ldloca.s   V_4
    IL_003c:  constrained. valuetype [System.Runtime]System.Span`1<char>
    IL_0042:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0047:  call       void [System.Console]System.Console::WriteLine(string)
    IL_004c:  nop
    IL_004d:  ldloca.s   V_2
    IL_004f:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::SkipInit<valuetype Pair>(!!0&)
    IL_0054:  nop
    IL_0055:  ldloca.s   V_2
    IL_0057:  ldloca.s   V_2
    IL_0059:  ldc.i4.3
    IL_005a:  dup
    IL_005b:  stloc.s    V_5
    IL_005d:  stfld      int32 Pair::Value
    IL_0062:  ldloc.s    V_5
    IL_0064:  stfld      int32 Pair::Key
    IL_0069:  ldstr      "x"
    IL_006e:  ldloca.s   V_3
    IL_0070:  call       bool [System.Runtime]System.Int32::TryParse(string, int32&)
    IL_0075:  pop
    IL_0076:  ldloc.2
    IL_0077:  ldfld      int32 Pair::Key
    IL_007c:  ldloc.2
    IL_007d:  ldfld      int32 Pair::Value
    IL_0082:  add
    IL_0083:  ldloc.3
    IL_0084:  add
    IL_0085:  conv.i8
    IL_0086:  call       void Lookalikes::Show(int64)
    IL_008b:  nop
    IL_008c:  ret
  } // end of method StackIsWrittenFirst

  .method private hidebysig static void RentAgain() cil managed
  {
    .maxstack 3
    .locals init ([0] uint8 V_0,
                  [1] uint8[] V_1,
                  [2] valuetype [System.Runtime]System.Span`1<uint8> V_2,
                  [3] bool V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_004a
    IL_0005:  nop
    IL_0006:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::get_Shared()
    IL_000b:  ldc.i4.s   10
    IL_000d:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::Rent(int32)
    IL_0012:  stloc.1
    IL_0013:  ldloc.1
    IL_0014:  ldc.i4.0
    IL_0015:  ldc.i4.s   10
    IL_0017:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[], int32, int32)
    IL_001c:  stloc.2
    IL_001d:  ldloca.s   V_2
    IL_001f:  ldloc.0
    IL_0020:  call       instance void valuetype [System.Runtime]System.Span`1<uint8>::Fill(!0)
    IL_0025:  nop
    IL_0026:  call       void [System.Runtime]System.GC::Collect()
    IL_002b:  nop
    IL_002c:  ldloc.1
    IL_002d:  ldc.i4.s   9
    IL_002f:  ldelem.u1
    IL_0030:  conv.u8
    IL_0031:  call       void Lookalikes::Show(int64)
    IL_0036:  nop
    IL_0037:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::get_Shared()
    IL_003c:  ldloc.1
    IL_003d:  ldc.i4.0
    IL_003e:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<uint8>::Return(!0[], bool)
    IL_0043:  nop
    IL_0044:  nop
    IL_0045:  ldloc.0
    IL_0046:  ldc.i4.1
    IL_0047:  add
    IL_0048:  conv.u1
    IL_0049:  stloc.0
    IL_004a:  ldloc.0
    IL_004b:  ldc.i4.3
    IL_004c:  clt
    IL_004e:  stloc.3
    IL_004f:  ldloc.3
    IL_0050:  brtrue.s   IL_0005
    IL_0052:  ret
  } // end of method RentAgain

  .method private hidebysig static void ClearedOnReturn() cil managed
  {
    .maxstack 3
    .locals init ([0] class [System.Runtime]System.Buffers.ArrayPool`1<string> V_0)
    IL_0000:  nop
    IL_0001:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<string>::Create()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.4
    IL_000a:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<string>::Rent(int32)
    IL_000f:  ldc.i4.1
    IL_0010:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<string>::Return(!0[], bool)
    IL_0015:  nop
    IL_0016:  ldloc.0
    IL_0017:  ldc.i4.4
    IL_0018:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<string>::Rent(int32)
    IL_001d:  ldc.i4.0
    IL_001e:  ldelem.ref
    IL_001f:  brfalse.s  IL_0024
    IL_0021:  ldc.i4.0
    IL_0022:  br.s       IL_0025
    IL_0024:  ldc.i4.1
    IL_0025:  conv.i8
    IL_0026:  call       void Lookalikes::Show(int64)
    IL_002b:  nop
    IL_002c:  ldloc.0
    IL_002d:  ldloc.0
    IL_002e:  ldc.i4.0
    IL_002f:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<string>::Rent(int32)
    IL_0034:  ldc.i4.0
    IL_0035:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<string>::Return(!0[], bool)
    IL_003a:  nop
    IL_003b:  ldloc.0
    IL_003c:  ldloc.0
    IL_003d:  ldc.i4.0
    IL_003e:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<string>::Rent(int32)
    IL_0043:  ldc.i4.0
    IL_0044:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<string>::Return(!0[], bool)
    IL_0049:  nop
    IL_004a:  ret
  } // end of method ClearedOnReturn

  .method private hidebysig static void KeepReturnedArray() cil managed
  {
    .maxstack 3
    .locals init ([0] int32[] V_0)
    IL_0000:  nop
    IL_0001:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<int32>::get_Shared()
    IL_0006:  ldc.i4.4
    IL_0007:  callvirt   instance !0[] class [System.Runtime]System.Buffers.ArrayPool`1<int32>::Rent(int32)
    IL_000c:  stloc.0
    IL_000d:  call       class [System.Runtime]System.Buffers.ArrayPool`1<!0> class [System.Runtime]System.Buffers.ArrayPool`1<int32>::get_Shared()
    IL_0012:  ldloc.0
    IL_0013:  ldc.i4.0
    IL_0014:  callvirt   instance void class [System.Runtime]System.Buffers.ArrayPool`1<int32>::Return(!0[], bool)
    IL_0019:  nop
    IL_001a:  ldloc.0
    IL_001b:  ldlen
    IL_001c:  conv.i4
    IL_001d:  ldloc.0
    IL_001e:  call       !!0[] [System.Runtime]System.Array::Empty<int32>()
    IL_0023:  beq.s      IL_0028
    IL_0025:  ldc.i4.0
    IL_0026:  br.s       IL_0029
    IL_0028:  ldc.i4.1
    IL_0029:  add
    IL_002a:  conv.i8
    IL_002b:  call       void Lookalikes::Show(int64)
    IL_0030:  nop
    IL_0031:  ret
  } // end of method KeepReturnedArray

  .method private hidebysig static void RefsAtTheEdge() cil managed
  {
    .maxstack 3
    .locals init ([0] int64[] V_0,
                  [1] int64& V_1,
                  [2] int64& V_2,
                  [3] bool V_3,
                  [4] valuetype [System.Runtime]System.Span`1<int64> V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.3
    IL_0002:  newarr     [System.Runtime]System.Int64
    IL_0007:  dup
    IL_0008:  ldtoken    field valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' '<PrivateImplementationDetails>'::E2E2033AE7E19D680599D4EB0A1359A2B48EC5BAAC75066C317FBF85159C54EF
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray(class [System.Runtime]System.Array, valuetype [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  ldc.i4.0
    IL_0015:  ldelema    [System.Runtime]System.Int64
    IL_001a:  ldloc.0
    IL_001b:  ldlen
    IL_001c:  conv.i4
    IL_001d:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int64>(!!0&, int32)
    IL_0022:  stloc.1
    IL_0023:  ldloc.0
    IL_0024:  ldc.i4.0
    IL_0025:  ldelema    [System.Runtime]System.Int64
    IL_002a:  stloc.2
    IL_002b:  br.s       IL_003d
    IL_002d:  ldloc.2
    IL_002e:  ldind.i8
    IL_002f:  call       void Lookalikes::Show(int64)
    IL_0034:  nop
    IL_0035:  ldloc.2
    IL_0036:  ldc.i4.1
    IL_0037:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int64>(!!0&, int32)
    IL_003c:  stloc.2
    IL_003d:  ldloc.2
    IL_003e:  ldloc.1
    IL_003f:  call       bool [System.Runtime]System.Runtime.CompilerServices.Unsafe::IsAddressLessThan<int64>(!!0&, !!0&)
    IL_0044:  stloc.3
    IL_0045:  ldloc.3
    IL_0046:  brtrue.s   IL_002d
    IL_0048:  ldloc.0
    IL_0049:  ldc.i4.3
    IL_004a:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int64>(!!0[], int32)
    IL_004f:  stloc.s    V_4
    IL_0051:  ldloca.s   V_4
    IL_0053:  call       instance int32 valuetype [System.Runtime]System.Span`1<int64>::get_Length()
    IL_0058:  conv.i8
    IL_0059:  ldloc.0
    IL_005a:  ldc.i4.0
    IL_005b:  ldelema    [System.Runtime]System.Int64
    IL_0060:  ldc.i4.1
    IL_0061:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int64>(!!0&, int32)
    IL_0066:  ldc.i4.1
    IL_0067:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int64>(!!0&, int32)
    IL_006c:  ldind.i8
    IL_006d:  add
    IL_006e:  call       void Lookalikes::Show(int64)
    IL_0073:  nop
    IL_0074:  ret
  } // end of method RefsAtTheEdge

  .method private hidebysig static void FarRefsThatCannotMove() cil managed
  {
    .maxstack 4
    .locals init ([0] int32* V_0,
                  [1] int32& V_1,
                  [2] int32[] V_2,
                  [3] int32* V_3,
                  [4] int32[] pinned V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  conv.u
    IL_0003:  localloc
    IL_0005:  dup
    IL_0006:  ldc.i4.7
    IL_0007:  stind.i4
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldc.i4.s   100
    IL_000c:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    IL_0011:  stloc.1
    IL_0012:  ldloc.1
    IL_0013:  ldc.i4.s   100
    IL_0015:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int32>(!!0&, int32)
    IL_001a:  ldind.i4
    IL_001b:  conv.i8
    IL_001c:  call       void Lookalikes::Show(int64)
    IL_0021:  nop
    IL_0022:  ldc.i4.1
    IL_0023:  newarr     [System.Runtime]System.Int32
    IL_0028:  dup
    IL_0029:  ldc.i4.0
    IL_002a:  ldc.i4.8
    IL_002b:  stelem.i4
    IL_002c:  stloc.2
    IL_002d:  ldloc.2
    IL_002e:  dup
    IL_002f:  stloc.s    V_4
    IL_0031:  brfalse.s  IL_0039
    IL_0033:  ldloc.s    V_4
    IL_0035:  ldlen
    IL_0036:  conv.i4
    IL_0037:  brtrue.s   IL_003e
    IL_0039:  ldc.i4.0
    IL_003a:  conv.u
    IL_003b:  stloc.3
    IL_003c:  br.s       IL_0048
    IL_003e:  ldloc.s    V_4
    IL_0040:  ldc.i4.0
    IL_0041:  ldelema    [System.Runtime]System.Int32
    IL_0046:  conv.u
    IL_0047:  stloc.3
    IL_0048:  ldloc.3
    IL_0049:  ldc.i4.s   100
    IL_004b:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&, int32)
    IL_0050:  ldc.i4.s   100
    IL_0052:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<int32>(!!0&, int32)
    IL_0057:  ldind.i4
    IL_0058:  conv.i8
    IL_0059:  call       void Lookalikes::Show(int64)
    IL_005e:  nop
    IL_005f:  ldnull
    IL_0060:  stloc.s    V_4
    IL_0062:  ret
  } // end of method FarRefsThatCannotMove

  .method private hidebysig static void AlignedAtomics() cil managed
  {
    .maxstack 2
    .locals init ([0] uint8[] V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   24
    IL_0003:  newarr     [System.Runtime]System.Byte
    IL_0008:  stloc.0
    IL_0009:  ldloc.0
    IL_000a:  ldc.i4.8
    IL_000b:  ldelema    [System.Runtime]System.Byte
    IL_0010:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<uint8, int64>(!!0&)
    IL_0015:  call       int64 [System.Threading]System.Threading.Interlocked::Increment(int64&)
    IL_001a:  call       void Lookalikes::Show(int64)
    IL_001f:  nop
    IL_0020:  ldloc.0
    IL_0021:  ldc.i4.4
    IL_0022:  ldelema    [System.Runtime]System.Byte
    IL_0027:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<uint8, int32>(!!0&)
    IL_002c:  call       int32 [System.Threading]System.Threading.Interlocked::Increment(int32&)
    IL_0031:  conv.i8
    IL_0032:  call       void Lookalikes::Show(int64)
    IL_0037:  nop
    IL_0038:  ret
  } // end of method AlignedAtomics

  .method private hidebysig static void ReferencesCopiedAsSuch() cil managed
  {
    .maxstack 6
    .locals init ([0] valuetype Named[] V_0,
                  [1] valuetype Named[] V_1,
                  [2] class Holder V_2,
                  [3] valuetype Named V_3,
                  [4] valuetype [System.Runtime]System.Span`1<valuetype Named> V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  newarr     Named
    IL_0007:  dup
    IL_0008:  ldc.i4.0
    IL_0009:  ldloca.s   V_3
    IL_000b:  initobj    Named
    IL_0011:  ldloca.s   V_3
    IL_0013:  ldc.i4.s   110
    IL_0015:  ldc.i4.2
    IL_0016:  newobj     instance void [System.Runtime]System.String::.ctor(char, int32)
    IL_001b:  stfld      string Named::Name
    IL_0020:  ldloc.3
    IL_0021:  stelem     Named
    IL_0026:  stloc.0
    IL_0027:  ldc.i4.1
    IL_0028:  newarr     Named
    IL_002d:  stloc.1
    IL_002e:  ldloc.0
    IL_002f:  call       valuetype [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<valuetype Named>(!!0[])
    IL_0034:  stloc.s    V_4
    IL_0036:  ldloca.s   V_4
    IL_0038:  ldloc.1
    IL_0039:  call       valuetype [System.Runtime]System.Span`1<!0> valuetype [System.Runtime]System.Span`1<valuetype Named>::op_Implicit(!0[])
    IL_003e:  call       instance void valuetype [System.Runtime]System.Span`1<valuetype Named>::CopyTo(valuetype [System.Runtime]System.Span`1<!0>)
    IL_0043:  nop
    IL_0044:  newobj     instance void Holder::.ctor()
    IL_0049:  stloc.2
    IL_004a:  ldloc.2
    IL_004b:  ldflda     object Holder::Item
    IL_0050:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object, native int>(!!0&)
    IL_0055:  ldc.i4.0
    IL_0056:  conv.i
    IL_0057:  stind.i
    IL_0058:  ldloc.2
    IL_0059:  ldflda     object Holder::Item
    IL_005e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object, string>(!!0&)
    IL_0063:  ldloc.1
    IL_0064:  ldc.i4.0
    IL_0065:  ldelema    Named
    IL_006a:  ldfld      string Named::Name
    IL_006f:  stind.ref
    IL_0070:  ldloc.2
    IL_0071:  ldfld      object Holder::Item
    IL_0076:  call       void [System.Console]System.Console::WriteLine(object)
    IL_007b:  nop
    IL_007c:  ret
  } // end of method ReferencesCopiedAsSuch
} // end of class Lookalikes

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 )

  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '039058C6F2C0CB492C533B0A4D14EF77CC0F78ABCCCED5287D84A1A2011CFB81' at I_000040A0
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' CF97ADEEDB59E05BFD73A2B4C2A8885708C4F4F70C84C64B27120E72AB733B72 at I_000040A8
  .field assembly static initonly valuetype '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' E2E2033AE7E19D680599D4EB0A1359A2B48EC5BAAC75066C317FBF85159C54EF at I_000040B8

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

.data I_000040A0 = bytearray ( 01 02 03 )

.data I_000040A8 = bytearray ( 01 00 00 00 02 00 00 00 03 00 00 00 04 00 00 00 )

.data I_000040B8 = bytearray (
    01 00 00 00 00 00 00 00 02 00 00 00 00 00 00 00  // ................
    03 00 00 00 00 00 00 00                          // ........
)
