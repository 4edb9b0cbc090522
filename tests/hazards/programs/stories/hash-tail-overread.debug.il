// Generated from hash-tail-overread.cs. Do not edit.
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
.assembly 'hash-tail-overread'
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
.module 'hash-tail-overread.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private abstract auto ansi sealed beforefieldinit Digest
       extends [System.Runtime]System.Object
{
  .method private hidebysig static uint32 
          Mix(uint32 state,
              uint32 input) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  xor
    IL_0003:  ldc.i4     0x9e3779b1
    IL_0008:  mul
    IL_0009:  ldarg.0
    IL_000a:  ldc.i4.s   13
    IL_000c:  shr.un
    IL_000d:  add
    IL_000e:  ret
  } // end of method Digest::Mix

  .method public hidebysig static uint32 
          Of(uint8[] data) cil managed
  {
    .maxstack  4
    .locals init (uint32 V_0,
             uint8* V_1,
             uint8[] pinned V_2,
             uint32* V_3,
             int32 V_4,
             bool V_5,
             int32 V_6,
             bool V_7,
             uint32 V_8)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldlen
    IL_0003:  conv.i4
    IL_0004:  stloc.0
    IL_0005:  ldarg.0
    IL_0006:  dup
    IL_0007:  stloc.2
    IL_0008:  brfalse.s  IL_000f

    IL_000a:  ldloc.2
    IL_000b:  ldlen
    IL_000c:  conv.i4
    IL_000d:  brtrue.s   IL_0014

    IL_000f:  ldc.i4.0
    IL_0010:  conv.u
    IL_0011:  stloc.1
    IL_0012:  br.s       IL_001d

    IL_0014:  ldloc.2
    IL_0015:  ldc.i4.0
    IL_0016:  ldelema    [System.Runtime]System.Byte
    IL_001b:  conv.u
    IL_001c:  stloc.1
    IL_001d:  nop
    IL_001e:  ldloc.1
    IL_001f:  stloc.3
    IL_0020:  ldc.i4.0
    IL_0021:  stloc.s    V_4
    IL_0023:  br.s       IL_0038

    IL_0025:  ldloc.0
    IL_0026:  ldloc.3
    IL_0027:  dup
    IL_0028:  ldc.i4.4
    IL_0029:  add
    IL_002a:  stloc.3
    IL_002b:  ldind.u4
    IL_002c:  call       uint32 Digest::Mix(uint32,
                                            uint32)
    IL_0031:  stloc.0
    IL_0032:  ldloc.s    V_4
    IL_0034:  ldc.i4.1
    IL_0035:  add
    IL_0036:  stloc.s    V_4
    IL_0038:  ldloc.s    V_4
    IL_003a:  ldarg.0
    IL_003b:  ldlen
    IL_003c:  conv.i4
    IL_003d:  ldc.i4.4
    IL_003e:  div
    IL_003f:  clt
    IL_0041:  stloc.s    V_5
    IL_0043:  ldloc.s    V_5
    IL_0045:  brtrue.s   IL_0025

    IL_0047:  ldc.i4.0
    IL_0048:  stloc.s    V_6
    IL_004a:  br.s       IL_0062

    IL_004c:  ldloc.0
    IL_004d:  ldloc.3
    IL_004e:  ldloc.s    V_6
    IL_0050:  conv.i
    IL_0051:  ldc.i4.4
    IL_0052:  mul
    IL_0053:  add
    IL_0054:  ldind.u4
    IL_0055:  conv.u1
    IL_0056:  call       uint32 Digest::Mix(uint32,
                                            uint32)
    IL_005b:  stloc.0
    IL_005c:  ldloc.s    V_6
    IL_005e:  ldc.i4.1
    IL_005f:  add
    IL_0060:  stloc.s    V_6
    IL_0062:  ldloc.s    V_6
    IL_0064:  ldarg.0
    IL_0065:  ldlen
    IL_0066:  conv.i4
    IL_0067:  ldc.i4.4
    IL_0068:  rem
    IL_0069:  clt
    IL_006b:  stloc.s    V_7
    IL_006d:  ldloc.s    V_7
    IL_006f:  brtrue.s   IL_004c

    IL_0071:  nop
    IL_0072:  ldnull
    IL_0073:  stloc.2
    IL_0074:  ldloc.0
    IL_0075:  stloc.s    V_8
    IL_0077:  br.s       IL_0079

    IL_0079:  ldloc.s    V_8
    IL_007b:  ret
  } // end of method Digest::Of

} // end of class Digest

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (string[] V_0,
             int32 V_1,
             string V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3)
    IL_0000:  nop
    IL_0001:  nop
    IL_0002:  ldc.i4.3
    IL_0003:  newarr     [System.Runtime]System.String
    IL_0008:  dup
    IL_0009:  ldc.i4.0
    IL_000a:  ldstr      "orders-1"
    IL_000f:  stelem.ref
    IL_0010:  dup
    IL_0011:  ldc.i4.1
    IL_0012:  ldstr      "invoices-overdue"
    IL_0017:  stelem.ref
    IL_0018:  dup
    IL_0019:  ldc.i4.2
    IL_001a:  ldstr      "customers-north"
    IL_001f:  stelem.ref
    IL_0020:  stloc.0
    IL_0021:  ldc.i4.0
    IL_0022:  stloc.1
    IL_0023:  br.s       IL_0071

    IL_0025:  ldloc.0
    IL_0026:  ldloc.1
    IL_0027:  ldelem.ref
    IL_0028:  stloc.2
    IL_0029:  ldloca.s   V_3
    IL_002b:  ldc.i4.1
    IL_002c:  ldc.i4.2
    IL_002d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0032:  ldloca.s   V_3
    IL_0034:  ldloc.2
    IL_0035:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_003a:  nop
    IL_003b:  ldloca.s   V_3
    IL_003d:  ldstr      " "
    IL_0042:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0047:  nop
    IL_0048:  ldloca.s   V_3
    IL_004a:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_ASCII()
    IL_004f:  ldloc.2
    IL_0050:  callvirt   instance uint8[] [System.Runtime]System.Text.Encoding::GetBytes(string)
    IL_0055:  call       uint32 Digest::Of(uint8[])
    IL_005a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint32>(!!0)
    IL_005f:  nop
    IL_0060:  ldloca.s   V_3
    IL_0062:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0067:  call       void [System.Console]System.Console::WriteLine(string)
    IL_006c:  nop
    IL_006d:  ldloc.1
    IL_006e:  ldc.i4.1
    IL_006f:  add
    IL_0070:  stloc.1
    IL_0071:  ldloc.1
    IL_0072:  ldloc.0
    IL_0073:  ldlen
    IL_0074:  conv.i4
    IL_0075:  blt.s      IL_0025

    IL_0077:  ret
  } // end of method Program::Main

} // end of class Program



