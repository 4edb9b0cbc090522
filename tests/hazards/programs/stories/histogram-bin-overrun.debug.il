// Generated from histogram-bin-overrun.cs. Do not edit.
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
.assembly 'histogram-bin-overrun'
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
.module 'histogram-bin-overrun.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private abstract auto ansi sealed beforefieldinit Levels
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  Dominant([System.Runtime]System.ReadOnlySpan`1<uint8> pixels,
                                                  int32 levels) cil managed
  {
    .maxstack  3
    .locals init (int32[] V_0,
             int32& V_1,
             int32 V_2,
             [System.Runtime]System.ReadOnlySpan`1<uint8> V_3,
             int32 V_4,
             uint8 V_5,
             int32 V_6,
             bool V_7,
             bool V_8,
             int32 V_9)
    IL_0000:  nop
    IL_0001:  ldarg.1
    IL_0002:  newarr     [System.Runtime]System.Int32
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  call       !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetArrayDataReference<int32>(!!0[])
    IL_000e:  stloc.1
    IL_000f:  nop
    IL_0010:  ldarg.0
    IL_0011:  stloc.3
    IL_0012:  ldc.i4.0
    IL_0013:  stloc.s    V_4
    IL_0015:  br.s       IL_003e

    IL_0017:  ldloca.s   V_3
    IL_0019:  ldloc.s    V_4
    IL_001b:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<uint8>::get_Item(int32)
    IL_0020:  ldind.u1
    IL_0021:  stloc.s    V_5
    IL_0023:  ldloc.1
    IL_0024:  ldloc.s    V_5
    IL_0026:  ldarg.1
    IL_0027:  mul
    IL_0028:  ldc.i4     0xff
    IL_002d:  div
    IL_002e:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&,
                                                                                                 int32)
    IL_0033:  dup
    IL_0034:  ldind.i4
    IL_0035:  ldc.i4.1
    IL_0036:  add
    IL_0037:  stind.i4
    IL_0038:  ldloc.s    V_4
    IL_003a:  ldc.i4.1
    IL_003b:  add
    IL_003c:  stloc.s    V_4
    IL_003e:  ldloc.s    V_4
    IL_0040:  ldloca.s   V_3
    IL_0042:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<uint8>::get_Length()
    IL_0047:  blt.s      IL_0017

    IL_0049:  ldc.i4.0
    IL_004a:  stloc.2
    IL_004b:  ldc.i4.1
    IL_004c:  stloc.s    V_6
    IL_004e:  br.s       IL_0068

    IL_0050:  ldloc.0
    IL_0051:  ldloc.s    V_6
    IL_0053:  ldelem.i4
    IL_0054:  ldloc.0
    IL_0055:  ldloc.2
    IL_0056:  ldelem.i4
    IL_0057:  cgt
    IL_0059:  stloc.s    V_7
    IL_005b:  ldloc.s    V_7
    IL_005d:  brfalse.s  IL_0062

    IL_005f:  ldloc.s    V_6
    IL_0061:  stloc.2
    IL_0062:  ldloc.s    V_6
    IL_0064:  ldc.i4.1
    IL_0065:  add
    IL_0066:  stloc.s    V_6
    IL_0068:  ldloc.s    V_6
    IL_006a:  ldarg.1
    IL_006b:  clt
    IL_006d:  stloc.s    V_8
    IL_006f:  ldloc.s    V_8
    IL_0071:  brtrue.s   IL_0050

    IL_0073:  ldloc.2
    IL_0074:  stloc.s    V_9
    IL_0076:  br.s       IL_0078

    IL_0078:  ldloc.s    V_9
    IL_007a:  ret
  } // end of method Levels::Dominant

} // end of class Levels

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (uint8[] V_0,
             uint8[] V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.7
    IL_0002:  newarr     [System.Runtime]System.Byte
    IL_0007:  dup
    IL_0008:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '<PrivateImplementationDetails>'::'7DDA0834ACBA667E86560C2B2B667ACC79493C05EA0D4AC8B83031DFB4CFD86D'
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stloc.0
    IL_0013:  ldc.i4.7
    IL_0014:  newarr     [System.Runtime]System.Byte
    IL_0019:  dup
    IL_001a:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '<PrivateImplementationDetails>'::'1CCA1C3C1FB369A1FF2810B1F430795B6EA6A9E52C08E1801856C72CF9AC63DD'
    IL_001f:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0024:  stloc.1
    IL_0025:  ldloca.s   V_2
    IL_0027:  ldc.i4.5
    IL_0028:  ldc.i4.1
    IL_0029:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_002e:  ldloca.s   V_2
    IL_0030:  ldstr      "dusk "
    IL_0035:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_003a:  nop
    IL_003b:  ldloca.s   V_2
    IL_003d:  ldloc.0
    IL_003e:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_0043:  ldc.i4.8
    IL_0044:  call       int32 Levels::Dominant([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                int32)
    IL_0049:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_004e:  nop
    IL_004f:  ldloca.s   V_2
    IL_0051:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0056:  call       void [System.Console]System.Console::WriteLine(string)
    IL_005b:  nop
    IL_005c:  ldloca.s   V_3
    IL_005e:  ldc.i4.5
    IL_005f:  ldc.i4.1
    IL_0060:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0065:  ldloca.s   V_3
    IL_0067:  ldstr      "noon "
    IL_006c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0071:  nop
    IL_0072:  ldloca.s   V_3
    IL_0074:  ldloc.1
    IL_0075:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_007a:  ldc.i4.8
    IL_007b:  call       int32 Levels::Dominant([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                int32)
    IL_0080:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0085:  nop
    IL_0086:  ldloca.s   V_3
    IL_0088:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_008d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0092:  nop
    IL_0093:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=7'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 7
  } // end of class '__StaticArrayInitTypeSize=7'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '1CCA1C3C1FB369A1FF2810B1F430795B6EA6A9E52C08E1801856C72CF9AC63DD' at I_00002A30
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '7DDA0834ACBA667E86560C2B2B667ACC79493C05EA0D4AC8B83031DFB4CFD86D' at I_00002A38
} // end of class '<PrivateImplementationDetails>'



.data cil I_00002A30 = bytearray (
                 AA B4 AF FF C9 A6 5A)                            // ......Z
.data cil I_00002A37 = int8[1]
.data cil I_00002A38 = bytearray (
                 0C 28 2C 33 46 26 82)                            // .(,3F&.
