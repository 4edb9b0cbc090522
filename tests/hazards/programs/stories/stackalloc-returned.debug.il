// Generated from stackalloc-returned.cs. Do not edit.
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
.assembly 'stackalloc-returned'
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
.module 'stackalloc-returned.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private abstract auto ansi sealed beforefieldinit Stats
       extends [System.Runtime]System.Object
{
  .method private hidebysig static int32* 
          Bounds(int32[] values) cil managed
  {
    .maxstack  3
    .locals init (int32* V_0,
             int32[] V_1,
             int32 V_2,
             int32 V_3,
             int32* V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.u
    IL_0003:  localloc
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4     0x7fffffff
    IL_000c:  stind.i4
    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.4
    IL_000f:  add
    IL_0010:  ldc.i4     0x80000000
    IL_0015:  stind.i4
    IL_0016:  nop
    IL_0017:  ldarg.0
    IL_0018:  stloc.1
    IL_0019:  ldc.i4.0
    IL_001a:  stloc.2
    IL_001b:  br.s       IL_003f

    IL_001d:  ldloc.1
    IL_001e:  ldloc.2
    IL_001f:  ldelem.i4
    IL_0020:  stloc.3
    IL_0021:  nop
    IL_0022:  ldloc.0
    IL_0023:  ldloc.0
    IL_0024:  ldind.i4
    IL_0025:  ldloc.3
    IL_0026:  call       int32 [System.Runtime]System.Math::Min(int32,
                                                                int32)
    IL_002b:  stind.i4
    IL_002c:  ldloc.0
    IL_002d:  ldc.i4.4
    IL_002e:  add
    IL_002f:  ldloc.0
    IL_0030:  ldc.i4.4
    IL_0031:  add
    IL_0032:  ldind.i4
    IL_0033:  ldloc.3
    IL_0034:  call       int32 [System.Runtime]System.Math::Max(int32,
                                                                int32)
    IL_0039:  stind.i4
    IL_003a:  nop
    IL_003b:  ldloc.2
    IL_003c:  ldc.i4.1
    IL_003d:  add
    IL_003e:  stloc.2
    IL_003f:  ldloc.2
    IL_0040:  ldloc.1
    IL_0041:  ldlen
    IL_0042:  conv.i4
    IL_0043:  blt.s      IL_001d

    IL_0045:  ldloc.0
    IL_0046:  stloc.s    V_4
    IL_0048:  br.s       IL_004a

    IL_004a:  ldloc.s    V_4
    IL_004c:  ret
  } // end of method Stats::Bounds

  .method public hidebysig static int32  Spread(int32[] values) cil managed
  {
    .maxstack  2
    .locals init (int32* V_0,
             int32 V_1)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  call       int32* Stats::Bounds(int32[])
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.4
    IL_000a:  add
    IL_000b:  ldind.i4
    IL_000c:  ldloc.0
    IL_000d:  ldind.i4
    IL_000e:  sub
    IL_000f:  stloc.1
    IL_0010:  br.s       IL_0012

    IL_0012:  ldloc.1
    IL_0013:  ret
  } // end of method Stats::Spread

} // end of class Stats

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_0
    IL_0003:  ldc.i4.s   9
    IL_0005:  ldc.i4.1
    IL_0006:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_000b:  ldloca.s   V_0
    IL_000d:  ldstr      "week one "
    IL_0012:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0017:  nop
    IL_0018:  ldloca.s   V_0
    IL_001a:  ldc.i4.4
    IL_001b:  newarr     [System.Runtime]System.Int32
    IL_0020:  dup
    IL_0021:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' '<PrivateImplementationDetails>'::B19BFA5A92A84FF4EA1A2813BCF970FF54A62DBEBB577556D3EFF8EB85C1ED54
    IL_0026:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_002b:  call       int32 Stats::Spread(int32[])
    IL_0030:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0035:  nop
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_003d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0042:  nop
    IL_0043:  ldloca.s   V_1
    IL_0045:  ldc.i4.s   9
    IL_0047:  ldc.i4.1
    IL_0048:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_004d:  ldloca.s   V_1
    IL_004f:  ldstr      "week two "
    IL_0054:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0059:  nop
    IL_005a:  ldloca.s   V_1
    IL_005c:  ldc.i4.5
    IL_005d:  newarr     [System.Runtime]System.Int32
    IL_0062:  dup
    IL_0063:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' '<PrivateImplementationDetails>'::A673F48672A0417A61A93DFD055D952336B19D2B1760FE8BADF8638C16172EDE
    IL_0068:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_006d:  call       int32 Stats::Spread(int32[])
    IL_0072:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0077:  nop
    IL_0078:  ldloca.s   V_1
    IL_007a:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_007f:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0084:  nop
    IL_0085:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=16'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 16
  } // end of class '__StaticArrayInitTypeSize=16'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=20'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 20
  } // end of class '__StaticArrayInitTypeSize=20'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' A673F48672A0417A61A93DFD055D952336B19D2B1760FE8BADF8638C16172EDE at I_00002988
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=16' B19BFA5A92A84FF4EA1A2813BCF970FF54A62DBEBB577556D3EFF8EB85C1ED54 at I_000029A0
} // end of class '<PrivateImplementationDetails>'



.data cil I_00002988 = bytearray (
                 FD FF FF FF 04 00 00 00 00 00 00 00 0B 00 00 00
                 06 00 00 00) 
.data cil I_0000299C = int8[4]
.data cil I_000029A0 = bytearray (
                 0E 00 00 00 09 00 00 00 16 00 00 00 11 00 00 00) 
