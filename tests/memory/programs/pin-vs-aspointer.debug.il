// Generated from pin-vs-aspointer.cs. Do not edit.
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
.assembly 'pin-vs-aspointer'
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
.module 'pin-vs-aspointer.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi beforefieldinit Counter
       extends [System.Runtime]System.Object
{
  .field public int32 Value
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Counter::.ctor

} // end of class Counter

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static object sink
  .method private hidebysig static void  MakeGarbage() cil managed noinlining
  {
    .maxstack  2
    .locals init (int32 V_0,
             bool V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_0018

    IL_0005:  ldc.i4     0x3e8
    IL_000a:  newarr     [System.Runtime]System.Byte
    IL_000f:  stsfld     object Program::sink
    IL_0014:  ldloc.0
    IL_0015:  ldc.i4.1
    IL_0016:  add
    IL_0017:  stloc.0
    IL_0018:  ldloc.0
    IL_0019:  ldc.i4     0x3e8
    IL_001e:  clt
    IL_0020:  stloc.1
    IL_0021:  ldloc.1
    IL_0022:  brtrue.s   IL_0005

    IL_0024:  ldnull
    IL_0025:  stsfld     object Program::sink
    IL_002a:  ret
  } // end of method Program::MakeGarbage

  .method private hidebysig static native int 
          FieldAddress(class Counter c) cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldflda     int32 Counter::Value
    IL_0006:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_000b:  ret
  } // end of method Program::FieldAddress

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (class Counter V_0,
             class Counter V_1,
             void* V_2,
             native int V_3,
             int64 V_4,
             bool V_5,
             bool V_6,
             int32* V_7,
             int32& pinned V_8,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_9,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_10,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_11)
    IL_0000:  nop
    IL_0001:  call       void Program::MakeGarbage()
    IL_0006:  nop
    IL_0007:  newobj     instance void Counter::.ctor()
    IL_000c:  dup
    IL_000d:  ldc.i4.s   11
    IL_000f:  stfld      int32 Counter::Value
    IL_0014:  stloc.0
    IL_0015:  newobj     instance void Counter::.ctor()
    IL_001a:  dup
    IL_001b:  ldc.i4.s   22
    IL_001d:  stfld      int32 Counter::Value
    IL_0022:  stloc.1
    IL_0023:  ldloc.0
    IL_0024:  ldflda     int32 Counter::Value
    IL_0029:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_002e:  stloc.2
    IL_002f:  ldloc.1
    IL_0030:  call       native int Program::FieldAddress(class Counter)
    IL_0035:  stloc.3
    IL_0036:  ldloc.3
    IL_0037:  ldloc.2
    IL_0038:  sub
    IL_0039:  conv.i8
    IL_003a:  stloc.s    V_4
    IL_003c:  ldloc.1
    IL_003d:  ldflda     int32 Counter::Value
    IL_0042:  stloc.s    V_8
    IL_0044:  ldloc.s    V_8
    IL_0046:  conv.u
    IL_0047:  stloc.s    V_7
    IL_0049:  nop
    IL_004a:  call       void [System.Runtime]System.GC::Collect()
    IL_004f:  nop
    IL_0050:  call       void [System.Runtime]System.GC::Collect()
    IL_0055:  nop
    IL_0056:  ldloc.s    V_7
    IL_0058:  dup
    IL_0059:  ldind.i4
    IL_005a:  ldc.i4.1
    IL_005b:  add
    IL_005c:  stind.i4
    IL_005d:  nop
    IL_005e:  ldc.i4.0
    IL_005f:  conv.u
    IL_0060:  stloc.s    V_8
    IL_0062:  ldloc.0
    IL_0063:  call       native int Program::FieldAddress(class Counter)
    IL_0068:  ldloc.2
    IL_0069:  ceq
    IL_006b:  ldc.i4.0
    IL_006c:  ceq
    IL_006e:  stloc.s    V_5
    IL_0070:  ldloc.1
    IL_0071:  call       native int Program::FieldAddress(class Counter)
    IL_0076:  ldloc.3
    IL_0077:  ceq
    IL_0079:  ldc.i4.0
    IL_007a:  ceq
    IL_007c:  stloc.s    V_6
    IL_007e:  ldloca.s   V_9
    IL_0080:  ldc.i4.s   22
    IL_0082:  ldc.i4.1
    IL_0083:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0088:  ldloca.s   V_9
    IL_008a:  ldstr      "allocated "
    IL_008f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0094:  nop
    IL_0095:  ldloca.s   V_9
    IL_0097:  ldloc.s    V_4
    IL_0099:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    IL_009e:  nop
    IL_009f:  ldloca.s   V_9
    IL_00a1:  ldstr      " bytes apart"
    IL_00a6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00ab:  nop
    IL_00ac:  ldloca.s   V_9
    IL_00ae:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00b3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00b8:  nop
    IL_00b9:  ldloca.s   V_10
    IL_00bb:  ldc.i4.s   32
    IL_00bd:  ldc.i4.2
    IL_00be:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00c3:  ldloca.s   V_10
    IL_00c5:  ldstr      "Unsafe.AsPointer: moved "
    IL_00ca:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00cf:  nop
    IL_00d0:  ldloca.s   V_10
    IL_00d2:  ldloc.s    V_5
    IL_00d4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_00d9:  nop
    IL_00da:  ldloca.s   V_10
    IL_00dc:  ldstr      ", value "
    IL_00e1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00e6:  nop
    IL_00e7:  ldloca.s   V_10
    IL_00e9:  ldloc.0
    IL_00ea:  ldfld      int32 Counter::Value
    IL_00ef:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00f4:  nop
    IL_00f5:  ldloca.s   V_10
    IL_00f7:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00fc:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0101:  nop
    IL_0102:  ldloca.s   V_11
    IL_0104:  ldc.i4.s   21
    IL_0106:  ldc.i4.2
    IL_0107:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_010c:  ldloca.s   V_11
    IL_010e:  ldstr      "fixed: moved "
    IL_0113:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0118:  nop
    IL_0119:  ldloca.s   V_11
    IL_011b:  ldloc.s    V_6
    IL_011d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0122:  nop
    IL_0123:  ldloca.s   V_11
    IL_0125:  ldstr      ", value "
    IL_012a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_012f:  nop
    IL_0130:  ldloca.s   V_11
    IL_0132:  ldloc.1
    IL_0133:  ldfld      int32 Counter::Value
    IL_0138:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_013d:  nop
    IL_013e:  ldloca.s   V_11
    IL_0140:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0145:  call       void [System.Console]System.Console::WriteLine(string)
    IL_014a:  nop
    IL_014b:  ret
  } // end of method Program::Main

} // end of class Program



