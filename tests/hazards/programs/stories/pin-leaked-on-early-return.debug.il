// Generated from pin-leaked-on-early-return.cs. Do not edit.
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
.assembly 'pin-leaked-on-early-return'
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
.module 'pin-leaked-on-early-return.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private abstract auto ansi sealed beforefieldinit Gauge
       extends [System.Runtime]System.Object
{
  .method private hidebysig static bool  Poll(int32 channel,
                                              native int reply) cil managed
  {
    .maxstack  4
    .locals init (bool V_0,
             bool V_1)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldc.i4.2
    IL_0003:  ceq
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  brfalse.s  IL_000d

    IL_0009:  ldc.i4.0
    IL_000a:  stloc.1
    IL_000b:  br.s       IL_0022

    IL_000d:  ldarg.1
    IL_000e:  ldc.i4     0x1f4
    IL_0013:  ldarg.0
    IL_0014:  ldc.i4.s   25
    IL_0016:  mul
    IL_0017:  add
    IL_0018:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::WriteInt32(native int,
                                                                                                                 int32)
    IL_001d:  nop
    IL_001e:  ldc.i4.1
    IL_001f:  stloc.1
    IL_0020:  br.s       IL_0022

    IL_0022:  ldloc.1
    IL_0023:  ret
  } // end of method Gauge::Poll

  .method public hidebysig static bool  TryRead(int32 channel,
                                                [out] int32& level) cil managed
  {
    .maxstack  3
    .locals init (uint8[] V_0,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_1,
             bool V_2,
             bool V_3)
    IL_0000:  nop
    IL_0001:  ldarg.1
    IL_0002:  ldc.i4.0
    IL_0003:  stind.i4
    IL_0004:  ldc.i4.4
    IL_0005:  newarr     [System.Runtime]System.Byte
    IL_000a:  stloc.0
    IL_000b:  ldloc.0
    IL_000c:  ldc.i4.3
    IL_000d:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0012:  stloc.1
    IL_0013:  ldarg.0
    IL_0014:  ldloca.s   V_1
    IL_0016:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_001b:  call       bool Gauge::Poll(int32,
                                          native int)
    IL_0020:  ldc.i4.0
    IL_0021:  ceq
    IL_0023:  stloc.2
    IL_0024:  ldloc.2
    IL_0025:  brfalse.s  IL_002b

    IL_0027:  ldc.i4.0
    IL_0028:  stloc.3
    IL_0029:  br.s       IL_0040

    IL_002b:  ldloca.s   V_1
    IL_002d:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0032:  nop
    IL_0033:  ldarg.1
    IL_0034:  ldloc.0
    IL_0035:  ldc.i4.0
    IL_0036:  call       int32 [System.Runtime]System.BitConverter::ToInt32(uint8[],
                                                                            int32)
    IL_003b:  stind.i4
    IL_003c:  ldc.i4.1
    IL_003d:  stloc.3
    IL_003e:  br.s       IL_0040

    IL_0040:  ldloc.3
    IL_0041:  ret
  } // end of method Gauge::TryRead

} // end of class Gauge

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (int32 V_0,
             int32 V_1,
             bool V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4,
             bool V_5)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br         IL_0099

    IL_0008:  nop
    IL_0009:  ldloc.0
    IL_000a:  ldloca.s   V_1
    IL_000c:  call       bool Gauge::TryRead(int32,
                                             int32&)
    IL_0011:  stloc.2
    IL_0012:  ldloc.2
    IL_0013:  brfalse.s  IL_005a

    IL_0015:  ldloca.s   V_3
    IL_0017:  ldc.i4.s   15
    IL_0019:  ldc.i4.2
    IL_001a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_001f:  ldloca.s   V_3
    IL_0021:  ldstr      "channel "
    IL_0026:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_002b:  nop
    IL_002c:  ldloca.s   V_3
    IL_002e:  ldloc.0
    IL_002f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0034:  nop
    IL_0035:  ldloca.s   V_3
    IL_0037:  ldstr      " level "
    IL_003c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0041:  nop
    IL_0042:  ldloca.s   V_3
    IL_0044:  ldloc.1
    IL_0045:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_004a:  nop
    IL_004b:  ldloca.s   V_3
    IL_004d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0052:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0057:  nop
    IL_0058:  br.s       IL_0094

    IL_005a:  ldloca.s   V_4
    IL_005c:  ldc.i4.s   16
    IL_005e:  ldc.i4.1
    IL_005f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0064:  ldloca.s   V_4
    IL_0066:  ldstr      "channel "
    IL_006b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0070:  nop
    IL_0071:  ldloca.s   V_4
    IL_0073:  ldloc.0
    IL_0074:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0079:  nop
    IL_007a:  ldloca.s   V_4
    IL_007c:  ldstr      " offline"
    IL_0081:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0086:  nop
    IL_0087:  ldloca.s   V_4
    IL_0089:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_008e:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0093:  nop
    IL_0094:  nop
    IL_0095:  ldloc.0
    IL_0096:  ldc.i4.1
    IL_0097:  add
    IL_0098:  stloc.0
    IL_0099:  ldloc.0
    IL_009a:  ldc.i4.4
    IL_009b:  clt
    IL_009d:  stloc.s    V_5
    IL_009f:  ldloc.s    V_5
    IL_00a1:  brtrue     IL_0008

    IL_00a6:  ret
  } // end of method Program::Main

} // end of class Program



