// Generated from aspointer-heap-struct.cs. Do not edit.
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
.assembly 'aspointer-heap-struct'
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
.module 'aspointer-heap-struct.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private sequential ansi sealed beforefieldinit Key
       extends [System.Runtime]System.ValueType
{
  .field public int32 Length
  .field public int64 Bytes
} // end of class Key

.class private abstract auto ansi sealed beforefieldinit Keys
       extends [System.Runtime]System.Object
{
  .method public hidebysig static class Key 
          Make(string text) cil managed
  {
    .maxstack  5
    .locals init (class Key V_0,
             class Key V_1,
             int32 V_2,
             bool V_3,
             class Key V_4)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_1
    IL_0003:  initobj    Key
    IL_0009:  ldloca.s   V_1
    IL_000b:  ldarg.0
    IL_000c:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_0011:  stfld      int32 Key::Length
    IL_0016:  ldloc.1
    IL_0017:  stloc.0
    IL_0018:  ldc.i4.0
    IL_0019:  stloc.2
    IL_001a:  br.s       IL_003a

    IL_001c:  ldloca.s   V_0
    IL_001e:  ldflda     int64 Key::Bytes
    IL_0023:  dup
    IL_0024:  ldind.i8
    IL_0025:  ldarg.0
    IL_0026:  ldloc.2
    IL_0027:  callvirt   instance char [System.Runtime]System.String::get_Chars(int32)
    IL_002c:  conv.u8
    IL_002d:  ldc.i4.8
    IL_002e:  ldloc.2
    IL_002f:  mul
    IL_0030:  ldc.i4.s   63
    IL_0032:  and
    IL_0033:  shl
    IL_0034:  or
    IL_0035:  stind.i8
    IL_0036:  ldloc.2
    IL_0037:  ldc.i4.1
    IL_0038:  add
    IL_0039:  stloc.2
    IL_003a:  ldloc.2
    IL_003b:  ldarg.0
    IL_003c:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_0041:  clt
    IL_0043:  stloc.3
    IL_0044:  ldloc.3
    IL_0045:  brtrue.s   IL_001c

    IL_0047:  ldloc.0
    IL_0048:  stloc.s    V_4
    IL_004a:  br.s       IL_004c

    IL_004c:  ldloc.s    V_4
    IL_004e:  ret
  } // end of method Keys::Make

  .method public hidebysig static int32  Sum(class Key& key) cil managed
  {
    .maxstack  3
    .locals init (int32 V_0,
             uint8* V_1,
             int32 V_2,
             bool V_3,
             int32 V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  ldarg.0
    IL_0004:  ldflda     int64 Key::Bytes
    IL_0009:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int64>(!!0&)
    IL_000e:  stloc.1
    IL_000f:  ldc.i4.0
    IL_0010:  stloc.2
    IL_0011:  br.s       IL_001e

    IL_0013:  ldloc.0
    IL_0014:  ldloc.1
    IL_0015:  ldloc.2
    IL_0016:  add
    IL_0017:  ldind.u1
    IL_0018:  add
    IL_0019:  stloc.0
    IL_001a:  ldloc.2
    IL_001b:  ldc.i4.1
    IL_001c:  add
    IL_001d:  stloc.2
    IL_001e:  ldloc.2
    IL_001f:  ldarg.0
    IL_0020:  ldfld      int32 Key::Length
    IL_0025:  clt
    IL_0027:  stloc.3
    IL_0028:  ldloc.3
    IL_0029:  brtrue.s   IL_0013

    IL_002b:  ldloc.0
    IL_002c:  stloc.s    V_4
    IL_002e:  br.s       IL_0030

    IL_0030:  ldloc.s    V_4
    IL_0032:  ret
  } // end of method Keys::Sum

} // end of class Keys

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (class Key V_0,
             class Key[] V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             int32 V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4,
             bool V_5)
    IL_0000:  nop
    IL_0001:  ldstr      "pear"
    IL_0006:  call       class Key Keys::Make(string)
    IL_000b:  stloc.0
    IL_000c:  ldloca.s   V_2
    IL_000e:  ldc.i4.6
    IL_000f:  ldc.i4.1
    IL_0010:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0015:  ldloca.s   V_2
    IL_0017:  ldstr      "probe "
    IL_001c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0021:  nop
    IL_0022:  ldloca.s   V_2
    IL_0024:  ldloca.s   V_0
    IL_0026:  call       int32 Keys::Sum(class Key&)
    IL_002b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0030:  nop
    IL_0031:  ldloca.s   V_2
    IL_0033:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0038:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003d:  nop
    IL_003e:  ldc.i4.2
    IL_003f:  newarr     Key
    IL_0044:  dup
    IL_0045:  ldc.i4.0
    IL_0046:  ldstr      "fig"
    IL_004b:  call       class Key Keys::Make(string)
    IL_0050:  stelem     Key
    IL_0055:  dup
    IL_0056:  ldc.i4.1
    IL_0057:  ldstr      "quince"
    IL_005c:  call       class Key Keys::Make(string)
    IL_0061:  stelem     Key
    IL_0066:  stloc.1
    IL_0067:  ldc.i4.0
    IL_0068:  stloc.3
    IL_0069:  br.s       IL_00bc

    IL_006b:  ldloca.s   V_4
    IL_006d:  ldc.i4.6
    IL_006e:  ldc.i4.2
    IL_006f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0074:  ldloca.s   V_4
    IL_0076:  ldstr      "slot "
    IL_007b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0080:  nop
    IL_0081:  ldloca.s   V_4
    IL_0083:  ldloc.3
    IL_0084:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0089:  nop
    IL_008a:  ldloca.s   V_4
    IL_008c:  ldstr      " "
    IL_0091:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0096:  nop
    IL_0097:  ldloca.s   V_4
    IL_0099:  ldloc.1
    IL_009a:  ldloc.3
    IL_009b:  ldelema    Key
    IL_00a0:  call       int32 Keys::Sum(class Key&)
    IL_00a5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00aa:  nop
    IL_00ab:  ldloca.s   V_4
    IL_00ad:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00b2:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00b7:  nop
    IL_00b8:  ldloc.3
    IL_00b9:  ldc.i4.1
    IL_00ba:  add
    IL_00bb:  stloc.3
    IL_00bc:  ldloc.3
    IL_00bd:  ldloc.1
    IL_00be:  ldlen
    IL_00bf:  conv.i4
    IL_00c0:  clt
    IL_00c2:  stloc.s    V_5
    IL_00c4:  ldloc.s    V_5
    IL_00c6:  brtrue.s   IL_006b

    IL_00c8:  ret
  } // end of method Program::Main

} // end of class Program



