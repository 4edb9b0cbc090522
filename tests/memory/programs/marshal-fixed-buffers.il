// Generated from marshal-fixed-buffers.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'marshal-fixed-buffers'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'marshal-fixed-buffers.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private sequential ansi sealed beforefieldinit Packet
       extends [System.Runtime]System.ValueType
{
  .class sequential ansi sealed nested public beforefieldinit '<Data>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 4
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public uint8 FixedElementField
  } // end of class '<Data>e__FixedBuffer'

  .field public bool IsLast
  .field public class Packet/'<Data>e__FixedBuffer' Data
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor([System.Runtime]System.Type,
                                                                                                    int32) = ( 01 00 5F 53 79 73 74 65 6D 2E 42 79 74 65 2C 20   // .._System.Byte, 
                                                                                                               53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C 20   // System.Runtime, 
                                                                                                               56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E 30   // Version=10.0.0.0
                                                                                                               2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72 61   // , Culture=neutra
                                                                                                               6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B 65   // l, PublicKeyToke
                                                                                                               6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30 61   // n=b03f5f7f11d50a
                                                                                                               33 61 04 00 00 00 00 00 )                         // 3a......
} // end of class Packet

.class private sequential ansi sealed beforefieldinit Named
       extends [System.Runtime]System.ValueType
{
  .class sequential ansi sealed nested public beforefieldinit '<Values>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 12
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 FixedElementField
  } // end of class '<Values>e__FixedBuffer'

  .field public string Name
  .field public class Named/'<Values>e__FixedBuffer' Values
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor([System.Runtime]System.Type,
                                                                                                    int32) = ( 01 00 60 53 79 73 74 65 6D 2E 49 6E 74 33 32 2C   // ..`System.Int32,
                                                                                                               20 53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C   //  System.Runtime,
                                                                                                               20 56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E   //  Version=10.0.0.
                                                                                                               30 2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72   // 0, Culture=neutr
                                                                                                               61 6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B   // al, PublicKeyTok
                                                                                                               65 6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30   // en=b03f5f7f11d50
                                                                                                               61 33 61 03 00 00 00 00 00 )                      // a3a......
} // end of class Named

.class private sequential unicode sealed beforefieldinit Wide
       extends [System.Runtime]System.ValueType
{
  .class sequential unicode sealed nested public beforefieldinit '<Text>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 6
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public char FixedElementField
  } // end of class '<Text>e__FixedBuffer'

  .field public class Wide/'<Text>e__FixedBuffer' Text
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor([System.Runtime]System.Type,
                                                                                                    int32) = ( 01 00 5F 53 79 73 74 65 6D 2E 43 68 61 72 2C 20   // .._System.Char, 
                                                                                                               53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C 20   // System.Runtime, 
                                                                                                               56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E 30   // Version=10.0.0.0
                                                                                                               2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72 61   // , Culture=neutra
                                                                                                               6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B 65   // l, PublicKeyToke
                                                                                                               6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30 61   // n=b03f5f7f11d50a
                                                                                                               33 61 03 00 00 00 00 00 )                         // 3a......
} // end of class Wide

.class private sequential ansi sealed beforefieldinit Bytes
       extends [System.Runtime]System.ValueType
{
  .class sequential ansi sealed nested public beforefieldinit '<Data>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 4
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public uint8 FixedElementField
  } // end of class '<Data>e__FixedBuffer'

  .field public class Bytes/'<Data>e__FixedBuffer' Data
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor([System.Runtime]System.Type,
                                                                                                    int32) = ( 01 00 5F 53 79 73 74 65 6D 2E 42 79 74 65 2C 20   // .._System.Byte, 
                                                                                                               53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C 20   // System.Runtime, 
                                                                                                               56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E 30   // Version=10.0.0.0
                                                                                                               2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72 61   // , Culture=neutra
                                                                                                               6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B 65   // l, PublicKeyToke
                                                                                                               6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30 61   // n=b03f5f7f11d50a
                                                                                                               33 61 04 00 00 00 00 00 )                         // 3a......
} // end of class Bytes

.class private sequential ansi beforefieldinit Header
       extends [System.Runtime]System.Object
{
  .field public class Bytes Magic
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Header::.ctor

} // end of class Header

.class private sequential ansi sealed beforefieldinit Opaque
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 8
} // end of class Opaque

.class private sequential ansi sealed beforefieldinit Wrapper
       extends [System.Runtime]System.ValueType
{
  .field public bool IsSet
  .field public class Opaque Value
} // end of class Wrapper

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static !!T  Read<T>(string hex) cil managed
  {
    .maxstack  2
    .locals init (uint8* V_0,
             uint8[] pinned V_1)
    IL_0000:  ldarg.0
    IL_0001:  call       uint8[] [System.Runtime]System.Convert::FromHexString(string)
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
    IL_001e:  call       !!0 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure<!!0>(native int)
    IL_0023:  ret
  } // end of method Program::Read

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (class Packet V_0,
             class Named V_1,
             class Wide V_2,
             class Wrapper V_3,
             uint8* V_4,
             int32 V_5)
    IL_0000:  ldstr      "0100000001020304"
    IL_0005:  call       !!0 Program::Read<class Packet>(string)
    IL_000a:  stloc.0
    IL_000b:  ldloca.s   V_0
    IL_000d:  ldflda     class Packet/'<Data>e__FixedBuffer' Packet::Data
    IL_0012:  ldflda     uint8 Packet/'<Data>e__FixedBuffer'::FixedElementField
    IL_0017:  ldc.i4.3
    IL_0018:  add
    IL_0019:  ldind.u1
    IL_001a:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_001f:  ldstr      "000000000000000001000000020000000300000000000000"
    IL_0024:  call       !!0 Program::Read<class Named>(string)
    IL_0029:  stloc.1
    IL_002a:  ldloca.s   V_1
    IL_002c:  ldflda     class Named/'<Values>e__FixedBuffer' Named::Values
    IL_0031:  ldflda     int32 Named/'<Values>e__FixedBuffer'::FixedElementField
    IL_0036:  ldc.i4.2
    IL_0037:  conv.i
    IL_0038:  ldc.i4.4
    IL_0039:  mul
    IL_003a:  add
    IL_003b:  ldind.i4
    IL_003c:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0041:  ldstr      "610062006300"
    IL_0046:  call       !!0 Program::Read<class Wide>(string)
    IL_004b:  stloc.2
    IL_004c:  ldloca.s   V_2
    IL_004e:  ldflda     class Wide/'<Text>e__FixedBuffer' Wide::Text
    IL_0053:  ldflda     char Wide/'<Text>e__FixedBuffer'::FixedElementField
    IL_0058:  ldc.i4.2
    IL_0059:  conv.i
    IL_005a:  ldc.i4.2
    IL_005b:  mul
    IL_005c:  add
    IL_005d:  ldind.u2
    IL_005e:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0063:  ldstr      "01020304"
    IL_0068:  call       !!0 Program::Read<class Header>(string)
    IL_006d:  ldflda     class Bytes Header::Magic
    IL_0072:  ldflda     class Bytes/'<Data>e__FixedBuffer' Bytes::Data
    IL_0077:  ldflda     uint8 Bytes/'<Data>e__FixedBuffer'::FixedElementField
    IL_007c:  ldc.i4.3
    IL_007d:  add
    IL_007e:  ldind.u1
    IL_007f:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0084:  ldstr      "010000000700000000000000"
    IL_0089:  call       !!0 Program::Read<class Wrapper>(string)
    IL_008e:  stloc.3
    IL_008f:  ldloca.s   V_3
    IL_0091:  ldflda     class Opaque Wrapper::Value
    IL_0096:  conv.u
    IL_0097:  ldind.i8
    IL_0098:  call       void [System.Console]System.Console::WriteLine(int64)
    IL_009d:  ldc.i4.0
    IL_009e:  stloc.s    V_5
    IL_00a0:  br.s       IL_00bd

    IL_00a2:  ldloca.s   V_0
    IL_00a4:  ldflda     class Packet/'<Data>e__FixedBuffer' Packet::Data
    IL_00a9:  ldflda     uint8 Packet/'<Data>e__FixedBuffer'::FixedElementField
    IL_00ae:  ldloc.s    V_5
    IL_00b0:  add
    IL_00b1:  ldc.i4.5
    IL_00b2:  ldloc.s    V_5
    IL_00b4:  add
    IL_00b5:  conv.u1
    IL_00b6:  stind.i1
    IL_00b7:  ldloc.s    V_5
    IL_00b9:  ldc.i4.1
    IL_00ba:  add
    IL_00bb:  stloc.s    V_5
    IL_00bd:  ldloc.s    V_5
    IL_00bf:  ldc.i4.4
    IL_00c0:  blt.s      IL_00a2

    IL_00c2:  ldc.i4.8
    IL_00c3:  conv.u
    IL_00c4:  localloc
    IL_00c6:  stloc.s    V_4
    IL_00c8:  ldloc.0
    IL_00c9:  ldloc.s    V_4
    IL_00cb:  ldc.i4.0
    IL_00cc:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StructureToPtr<class Packet>(!!0,
                                                                                                                                   native int,
                                                                                                                                   bool)
    IL_00d1:  ldloc.s    V_4
    IL_00d3:  ldc.i4.8
    IL_00d4:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_00d9:  call       string [System.Runtime]System.Convert::ToHexString([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_00de:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00e3:  ret
  } // end of method Program::Main

} // end of class Program
