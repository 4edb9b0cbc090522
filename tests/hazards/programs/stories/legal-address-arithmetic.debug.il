// Generated from legal-address-arithmetic.cs. Do not edit.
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
.assembly 'legal-address-arithmetic'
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
.module 'legal-address-arithmetic.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static string 
          Alignment(int32& 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_0006:  ldc.i4.3
    IL_0007:  conv.i
    IL_0008:  and
    IL_0009:  brfalse.s  IL_0012

    IL_000b:  ldstr      "not aligned"
    IL_0010:  br.s       IL_0017

    IL_0012:  ldstr      "aligned"
    IL_0017:  ret
  } // end of method Program::Alignment

  .method private hidebysig static int32 
          IndexOfNegative(int32[] items) cil managed
  {
    .maxstack  3
    .locals init (int32* V_0,
             int32* V_1,
             int32* V_2,
             int32[] pinned V_3,
             int32 V_4,
             bool V_5,
             bool V_6,
             int32 V_7)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  conv.u
    IL_0003:  stloc.1
    IL_0004:  ldarg.0
    IL_0005:  dup
    IL_0006:  stloc.3
    IL_0007:  brfalse.s  IL_000e

    IL_0009:  ldloc.3
    IL_000a:  ldlen
    IL_000b:  conv.i4
    IL_000c:  brtrue.s   IL_0013

    IL_000e:  ldc.i4.0
    IL_000f:  conv.u
    IL_0010:  stloc.2
    IL_0011:  br.s       IL_001c

    IL_0013:  ldloc.3
    IL_0014:  ldc.i4.0
    IL_0015:  ldelema    [System.Runtime]System.Int32
    IL_001a:  conv.u
    IL_001b:  stloc.2
    IL_001c:  nop
    IL_001d:  ldloc.2
    IL_001e:  stloc.0
    IL_001f:  ldarg.0
    IL_0020:  ldlen
    IL_0021:  conv.i4
    IL_0022:  ldc.i4.1
    IL_0023:  sub
    IL_0024:  stloc.s    V_4
    IL_0026:  br.s       IL_0047

    IL_0028:  ldloc.2
    IL_0029:  ldloc.s    V_4
    IL_002b:  conv.i
    IL_002c:  ldc.i4.4
    IL_002d:  mul
    IL_002e:  add
    IL_002f:  ldind.i4
    IL_0030:  ldc.i4.0
    IL_0031:  clt
    IL_0033:  stloc.s    V_5
    IL_0035:  ldloc.s    V_5
    IL_0037:  brfalse.s  IL_0041

    IL_0039:  ldloc.2
    IL_003a:  ldloc.s    V_4
    IL_003c:  conv.i
    IL_003d:  ldc.i4.4
    IL_003e:  mul
    IL_003f:  add
    IL_0040:  stloc.1
    IL_0041:  ldloc.s    V_4
    IL_0043:  ldc.i4.1
    IL_0044:  sub
    IL_0045:  stloc.s    V_4
    IL_0047:  ldloc.s    V_4
    IL_0049:  ldc.i4.0
    IL_004a:  clt
    IL_004c:  ldc.i4.0
    IL_004d:  ceq
    IL_004f:  stloc.s    V_6
    IL_0051:  ldloc.s    V_6
    IL_0053:  brtrue.s   IL_0028

    IL_0055:  nop
    IL_0056:  ldnull
    IL_0057:  stloc.3
    IL_0058:  call       void [System.Runtime]System.GC::Collect()
    IL_005d:  nop
    IL_005e:  ldloc.1
    IL_005f:  ldc.i4.0
    IL_0060:  conv.u
    IL_0061:  beq.s      IL_006c

    IL_0063:  ldloc.1
    IL_0064:  ldloc.0
    IL_0065:  sub
    IL_0066:  ldc.i4.4
    IL_0067:  div
    IL_0068:  conv.i8
    IL_0069:  conv.i4
    IL_006a:  br.s       IL_006d

    IL_006c:  ldc.i4.m1
    IL_006d:  stloc.s    V_7
    IL_006f:  br.s       IL_0071

    IL_0071:  ldloc.s    V_7
    IL_0073:  ret
  } // end of method Program::IndexOfNegative

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (int32[] V_0,
             int32 V_1,
             int32* V_2,
             int32* V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_5,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_6)
    IL_0000:  nop
    IL_0001:  ldc.i4.6
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  dup
    IL_0008:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' '<PrivateImplementationDetails>'::C1E44209C152014F59D91F9C934DB31574812E6B220E5CDA300D6B3BA351ACCD
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  ldc.i4.1
    IL_0015:  ldelema    [System.Runtime]System.Int32
    IL_001a:  call       string Program::Alignment(int32&)
    IL_001f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0024:  nop
    IL_0025:  ldloc.0
    IL_0026:  call       int32 Program::IndexOfNegative(int32[])
    IL_002b:  stloc.1
    IL_002c:  ldloca.s   V_4
    IL_002e:  ldc.i4.s   16
    IL_0030:  ldc.i4.2
    IL_0031:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0036:  ldloca.s   V_4
    IL_0038:  ldstr      "first fall at "
    IL_003d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0042:  nop
    IL_0043:  ldloca.s   V_4
    IL_0045:  ldloc.1
    IL_0046:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_004b:  nop
    IL_004c:  ldloca.s   V_4
    IL_004e:  ldstr      ": "
    IL_0053:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0058:  nop
    IL_0059:  ldloca.s   V_4
    IL_005b:  ldloc.0
    IL_005c:  ldloc.1
    IL_005d:  ldelem.i4
    IL_005e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0063:  nop
    IL_0064:  ldloca.s   V_4
    IL_0066:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_006b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0070:  nop
    IL_0071:  ldloc.0
    IL_0072:  ldc.i4.0
    IL_0073:  ldelema    [System.Runtime]System.Int32
    IL_0078:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_007d:  stloc.2
    IL_007e:  ldloc.2
    IL_007f:  ldloc.0
    IL_0080:  ldlen
    IL_0081:  conv.i4
    IL_0082:  conv.i
    IL_0083:  ldc.i4.4
    IL_0084:  mul
    IL_0085:  add
    IL_0086:  stloc.3
    IL_0087:  ldloc.2
    IL_0088:  ldloc.3
    IL_0089:  blt.un.s   IL_0092

    IL_008b:  ldstr      "empty"
    IL_0090:  br.s       IL_00bd

    IL_0092:  ldloca.s   V_5
    IL_0094:  ldc.i4.6
    IL_0095:  ldc.i4.1
    IL_0096:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_009b:  ldloca.s   V_5
    IL_009d:  ldloc.3
    IL_009e:  ldloc.2
    IL_009f:  sub
    IL_00a0:  ldc.i4.1
    IL_00a1:  div
    IL_00a2:  conv.i8
    IL_00a3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    IL_00a8:  nop
    IL_00a9:  ldloca.s   V_5
    IL_00ab:  ldstr      " bytes"
    IL_00b0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00b5:  nop
    IL_00b6:  ldloca.s   V_5
    IL_00b8:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00bd:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c2:  nop
    IL_00c3:  ldloca.s   V_6
    IL_00c5:  ldc.i4.7
    IL_00c6:  ldc.i4.1
    IL_00c7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00cc:  ldloca.s   V_6
    IL_00ce:  ldstr      "offset "
    IL_00d3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00d8:  nop
    IL_00d9:  ldloca.s   V_6
    IL_00db:  ldloc.0
    IL_00dc:  ldc.i4.1
    IL_00dd:  ldelema    [System.Runtime]System.Int32
    IL_00e2:  ldloc.0
    IL_00e3:  ldc.i4.4
    IL_00e4:  ldelema    [System.Runtime]System.Int32
    IL_00e9:  call       native int [System.Runtime]System.Runtime.CompilerServices.Unsafe::ByteOffset<int32>(!!0&,
                                                                                                              !!0&)
    IL_00ee:  conv.i8
    IL_00ef:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    IL_00f4:  nop
    IL_00f5:  ldloca.s   V_6
    IL_00f7:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00fc:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0101:  nop
    IL_0102:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=24'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 24
  } // end of class '__StaticArrayInitTypeSize=24'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=24' C1E44209C152014F59D91F9C934DB31574812E6B220E5CDA300D6B3BA351ACCD at I_00002A38
} // end of class '<PrivateImplementationDetails>'



.data cil I_00002A38 = bytearray (
                 04 00 00 00 09 00 00 00 00 00 00 00 FE FF FF FF
                 06 00 00 00 F8 FF FF FF) 
