// Generated from fixed-escape.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'fixed-escape'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'fixed-escape.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi sealed beforefieldinit BitCursor
       extends [System.Runtime]System.Object
{
  .field private initonly uint8[] source
  .field private initonly uint8* start
  .field private int32 position
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(uint8[] bytes) cil managed
  {
    .maxstack  2
    .locals init (uint8* V_0,
             uint8[] pinned V_1)
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  nop
    IL_0008:  ldarg.0
    IL_0009:  ldarg.1
    IL_000a:  stfld      uint8[] BitCursor::source
    IL_000f:  ldarg.1
    IL_0010:  dup
    IL_0011:  stloc.1
    IL_0012:  brfalse.s  IL_0019

    IL_0014:  ldloc.1
    IL_0015:  ldlen
    IL_0016:  conv.i4
    IL_0017:  brtrue.s   IL_001e

    IL_0019:  ldc.i4.0
    IL_001a:  conv.u
    IL_001b:  stloc.0
    IL_001c:  br.s       IL_0027

    IL_001e:  ldloc.1
    IL_001f:  ldc.i4.0
    IL_0020:  ldelema    [System.Runtime]System.Byte
    IL_0025:  conv.u
    IL_0026:  stloc.0
    IL_0027:  ldarg.0
    IL_0028:  ldloc.0
    IL_0029:  stfld      uint8* BitCursor::start
    IL_002e:  ldnull
    IL_002f:  stloc.1
    IL_0030:  ret
  } // end of method BitCursor::.ctor

  .method public hidebysig specialname instance int32 
          get_Remaining() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      uint8[] BitCursor::source
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  ldc.i4.8
    IL_0009:  mul
    IL_000a:  ldarg.0
    IL_000b:  ldfld      int32 BitCursor::position
    IL_0010:  sub
    IL_0011:  ret
  } // end of method BitCursor::get_Remaining

  .method private hidebysig instance int32 
          NextBit() cil managed
  {
    .maxstack  4
    .locals init (int32 V_0,
             int32 V_1,
             int32 V_2)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldarg.0
    IL_0003:  ldfld      int32 BitCursor::position
    IL_0008:  stloc.1
    IL_0009:  ldloc.1
    IL_000a:  ldc.i4.1
    IL_000b:  add
    IL_000c:  stfld      int32 BitCursor::position
    IL_0011:  ldloc.1
    IL_0012:  stloc.0
    IL_0013:  ldarg.0
    IL_0014:  ldfld      uint8* BitCursor::start
    IL_0019:  ldloc.0
    IL_001a:  ldc.i4.3
    IL_001b:  shr
    IL_001c:  add
    IL_001d:  ldind.u1
    IL_001e:  ldc.i4.7
    IL_001f:  ldloc.0
    IL_0020:  ldc.i4.7
    IL_0021:  and
    IL_0022:  sub
    IL_0023:  ldc.i4.s   31
    IL_0025:  and
    IL_0026:  shr
    IL_0027:  ldc.i4.1
    IL_0028:  and
    IL_0029:  stloc.2
    IL_002a:  br.s       IL_002c

    IL_002c:  ldloc.2
    IL_002d:  ret
  } // end of method BitCursor::NextBit

  .method public hidebysig instance int32 
          Take(int32 width) cil managed
  {
    .maxstack  2
    .locals init (int32 V_0,
             int32 V_1,
             bool V_2,
             int32 V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0016

    IL_0007:  ldloc.0
    IL_0008:  ldc.i4.1
    IL_0009:  shl
    IL_000a:  ldarg.0
    IL_000b:  call       instance int32 BitCursor::NextBit()
    IL_0010:  or
    IL_0011:  stloc.0
    IL_0012:  ldloc.1
    IL_0013:  ldc.i4.1
    IL_0014:  add
    IL_0015:  stloc.1
    IL_0016:  ldloc.1
    IL_0017:  ldarg.1
    IL_0018:  clt
    IL_001a:  stloc.2
    IL_001b:  ldloc.2
    IL_001c:  brtrue.s   IL_0007

    IL_001e:  ldloc.0
    IL_001f:  stloc.3
    IL_0020:  br.s       IL_0022

    IL_0022:  ldloc.3
    IL_0023:  ret
  } // end of method BitCursor::Take

  .property instance int32 Remaining()
  {
    .get instance int32 BitCursor::get_Remaining()
  } // end of property BitCursor::Remaining
} // end of class BitCursor

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (class BitCursor V_0,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             bool V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.5
    IL_0002:  newarr     [System.Runtime]System.Byte
    IL_0007:  dup
    IL_0008:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '<PrivateImplementationDetails>'::'99811EE4A0764F3BDB786078899580F74067E932135CD296873C485BEAF4D99F'
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  newobj     instance void BitCursor::.ctor(uint8[])
    IL_0017:  stloc.0
    IL_0018:  ldloca.s   V_1
    IL_001a:  ldc.i4.8
    IL_001b:  ldc.i4.1
    IL_001c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0021:  ldloca.s   V_1
    IL_0023:  ldstr      "version "
    IL_0028:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_002d:  nop
    IL_002e:  ldloca.s   V_1
    IL_0030:  ldloc.0
    IL_0031:  ldc.i4.4
    IL_0032:  callvirt   instance int32 BitCursor::Take(int32)
    IL_0037:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_003c:  nop
    IL_003d:  ldloca.s   V_1
    IL_003f:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0044:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0049:  nop
    IL_004a:  br.s       IL_007f

    IL_004c:  ldloca.s   V_2
    IL_004e:  ldc.i4.7
    IL_004f:  ldc.i4.1
    IL_0050:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0055:  ldloca.s   V_2
    IL_0057:  ldstr      "sample "
    IL_005c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0061:  nop
    IL_0062:  ldloca.s   V_2
    IL_0064:  ldloc.0
    IL_0065:  ldc.i4.s   12
    IL_0067:  callvirt   instance int32 BitCursor::Take(int32)
    IL_006c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0071:  nop
    IL_0072:  ldloca.s   V_2
    IL_0074:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0079:  call       void [System.Console]System.Console::WriteLine(string)
    IL_007e:  nop
    IL_007f:  ldloc.0
    IL_0080:  callvirt   instance int32 BitCursor::get_Remaining()
    IL_0085:  ldc.i4.s   12
    IL_0087:  clt
    IL_0089:  ldc.i4.0
    IL_008a:  ceq
    IL_008c:  stloc.3
    IL_008d:  ldloc.3
    IL_008e:  brtrue.s   IL_004c

    IL_0090:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=5'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 5
  } // end of class '__StaticArrayInitTypeSize=5'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '99811EE4A0764F3BDB786078899580F74067E932135CD296873C485BEAF4D99F' at I_000029A8
} // end of class '<PrivateImplementationDetails>'



.data cil I_000029A8 = bytearray (
                 4B E1 07 9C 35)                                  // K...5
