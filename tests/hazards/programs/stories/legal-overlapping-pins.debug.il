// Generated from legal-overlapping-pins.cs. Do not edit.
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
.assembly 'legal-overlapping-pins'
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
.module 'legal-overlapping-pins.dll'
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
  .method private hidebysig static void  Step(int32* counters,
                                              int32 index) cil managed
  {
    .maxstack  8
    IL_0000:  nop
    IL_0001:  call       void [System.Runtime]System.GC::Collect()
    IL_0006:  nop
    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  conv.i
    IL_000a:  ldc.i4.4
    IL_000b:  mul
    IL_000c:  add
    IL_000d:  dup
    IL_000e:  ldind.i4
    IL_000f:  ldarg.1
    IL_0010:  ldc.i4.1
    IL_0011:  add
    IL_0012:  add
    IL_0013:  stind.i4
    IL_0014:  ret
  } // end of method Program::Step

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (int32[] V_0,
             int32* V_1,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_2,
             [System.Runtime]System.Runtime.InteropServices.GCHandle V_3,
             int32* V_4,
             int32[] pinned V_5,
             int32* V_6,
             int32& pinned V_7,
             int32* V_8,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_9)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  dup
    IL_000a:  stloc.s    V_5
    IL_000c:  brfalse.s  IL_0014

    IL_000e:  ldloc.s    V_5
    IL_0010:  ldlen
    IL_0011:  conv.i4
    IL_0012:  brtrue.s   IL_001a

    IL_0014:  ldc.i4.0
    IL_0015:  conv.u
    IL_0016:  stloc.s    V_4
    IL_0018:  br.s       IL_0025

    IL_001a:  ldloc.s    V_5
    IL_001c:  ldc.i4.0
    IL_001d:  ldelema    [System.Runtime]System.Int32
    IL_0022:  conv.u
    IL_0023:  stloc.s    V_4
    IL_0025:  nop
    IL_0026:  ldloc.0
    IL_0027:  ldc.i4.0
    IL_0028:  ldelema    [System.Runtime]System.Int32
    IL_002d:  stloc.s    V_7
    IL_002f:  ldloc.s    V_7
    IL_0031:  conv.u
    IL_0032:  stloc.s    V_6
    IL_0034:  ldloc.s    V_6
    IL_0036:  stloc.1
    IL_0037:  ldc.i4.0
    IL_0038:  conv.u
    IL_0039:  stloc.s    V_7
    IL_003b:  ldloc.1
    IL_003c:  ldc.i4.0
    IL_003d:  call       void Program::Step(int32*,
                                            int32)
    IL_0042:  nop
    IL_0043:  ldloc.0
    IL_0044:  ldc.i4.3
    IL_0045:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_004a:  stloc.2
    IL_004b:  nop
    IL_004c:  ldnull
    IL_004d:  stloc.s    V_5
    IL_004f:  ldloc.1
    IL_0050:  ldc.i4.1
    IL_0051:  call       void Program::Step(int32*,
                                            int32)
    IL_0056:  nop
    IL_0057:  ldloc.0
    IL_0058:  ldc.i4.3
    IL_0059:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_005e:  stloc.3
    IL_005f:  ldloca.s   V_2
    IL_0061:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0066:  nop
    IL_0067:  ldloc.1
    IL_0068:  ldc.i4.2
    IL_0069:  call       void Program::Step(int32*,
                                            int32)
    IL_006e:  nop
    IL_006f:  ldloc.0
    IL_0070:  dup
    IL_0071:  stloc.s    V_5
    IL_0073:  brfalse.s  IL_007b

    IL_0075:  ldloc.s    V_5
    IL_0077:  ldlen
    IL_0078:  conv.i4
    IL_0079:  brtrue.s   IL_0081

    IL_007b:  ldc.i4.0
    IL_007c:  conv.u
    IL_007d:  stloc.s    V_8
    IL_007f:  br.s       IL_008c

    IL_0081:  ldloc.s    V_5
    IL_0083:  ldc.i4.0
    IL_0084:  ldelema    [System.Runtime]System.Int32
    IL_0089:  conv.u
    IL_008a:  stloc.s    V_8
    IL_008c:  nop
    IL_008d:  ldloca.s   V_3
    IL_008f:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_0094:  nop
    IL_0095:  ldloc.1
    IL_0096:  ldc.i4.3
    IL_0097:  call       void Program::Step(int32*,
                                            int32)
    IL_009c:  nop
    IL_009d:  ldloc.s    V_8
    IL_009f:  ldloc.1
    IL_00a0:  beq.s      IL_00a9

    IL_00a2:  ldstr      "moved"
    IL_00a7:  br.s       IL_00ae

    IL_00a9:  ldstr      "never moved"
    IL_00ae:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00b3:  nop
    IL_00b4:  nop
    IL_00b5:  ldnull
    IL_00b6:  stloc.s    V_5
    IL_00b8:  ldloca.s   V_9
    IL_00ba:  ldc.i4.3
    IL_00bb:  ldc.i4.4
    IL_00bc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00c1:  ldloca.s   V_9
    IL_00c3:  ldloc.0
    IL_00c4:  ldc.i4.0
    IL_00c5:  ldelem.i4
    IL_00c6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00cb:  nop
    IL_00cc:  ldloca.s   V_9
    IL_00ce:  ldstr      " "
    IL_00d3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00d8:  nop
    IL_00d9:  ldloca.s   V_9
    IL_00db:  ldloc.0
    IL_00dc:  ldc.i4.1
    IL_00dd:  ldelem.i4
    IL_00de:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00e3:  nop
    IL_00e4:  ldloca.s   V_9
    IL_00e6:  ldstr      " "
    IL_00eb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00f0:  nop
    IL_00f1:  ldloca.s   V_9
    IL_00f3:  ldloc.0
    IL_00f4:  ldc.i4.2
    IL_00f5:  ldelem.i4
    IL_00f6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00fb:  nop
    IL_00fc:  ldloca.s   V_9
    IL_00fe:  ldstr      " "
    IL_0103:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0108:  nop
    IL_0109:  ldloca.s   V_9
    IL_010b:  ldloc.0
    IL_010c:  ldc.i4.3
    IL_010d:  ldelem.i4
    IL_010e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0113:  nop
    IL_0114:  ldloca.s   V_9
    IL_0116:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_011b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0120:  nop
    IL_0121:  ret
  } // end of method Program::Main

} // end of class Program



