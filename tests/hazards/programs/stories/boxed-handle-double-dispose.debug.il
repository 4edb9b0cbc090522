// Generated from boxed-handle-double-dispose.cs. Do not edit.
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
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly 'boxed-handle-double-dispose'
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
.module 'boxed-handle-double-dispose.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi sealed beforefieldinit Link
       extends [System.Runtime]System.Object
{
  .field public int32 Checksum
  .method private hidebysig instance void 
          Transmit(uint8* data,
                   int32 length,
                   [System.Runtime]System.IDisposable whenDone) cil managed
  {
    .maxstack  4
    .locals init (int32 V_0,
             bool V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_0023

    IL_0005:  ldarg.0
    IL_0006:  ldarg.0
    IL_0007:  ldfld      int32 Link::Checksum
    IL_000c:  ldc.i4.s   31
    IL_000e:  mul
    IL_000f:  ldarg.1
    IL_0010:  ldloc.0
    IL_0011:  add
    IL_0012:  ldind.u1
    IL_0013:  add
    IL_0014:  ldc.i4     0xfff1
    IL_0019:  rem
    IL_001a:  stfld      int32 Link::Checksum
    IL_001f:  ldloc.0
    IL_0020:  ldc.i4.1
    IL_0021:  add
    IL_0022:  stloc.0
    IL_0023:  ldloc.0
    IL_0024:  ldarg.2
    IL_0025:  clt
    IL_0027:  stloc.1
    IL_0028:  ldloc.1
    IL_0029:  brtrue.s   IL_0005

    IL_002b:  ldarg.3
    IL_002c:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
    IL_0031:  nop
    IL_0032:  ret
  } // end of method Link::Transmit

  .method public hidebysig instance void 
          Send([System.Runtime]System.Memory`1<uint8> payload) cil managed
  {
    .maxstack  4
    .locals init ([System.Runtime]System.Buffers.MemoryHandle V_0)
    IL_0000:  nop
    IL_0001:  ldarga.s   payload
    IL_0003:  call       instance [System.Runtime]System.Buffers.MemoryHandle [System.Runtime]System.Memory`1<uint8>::Pin()
    IL_0008:  stloc.0
    .try
    {
      IL_0009:  nop
      IL_000a:  ldarg.0
      IL_000b:  ldloca.s   V_0
      IL_000d:  call       instance void* [System.Runtime]System.Buffers.MemoryHandle::get_Pointer()
      IL_0012:  ldarga.s   payload
      IL_0014:  call       instance int32 [System.Runtime]System.Memory`1<uint8>::get_Length()
      IL_0019:  ldloc.0
      IL_001a:  box        [System.Runtime]System.Buffers.MemoryHandle
      IL_001f:  call       instance void Link::Transmit(uint8*,
                                                        int32,
                                                        [System.Runtime]System.IDisposable)
      IL_0024:  nop
      IL_0025:  nop
      IL_0026:  leave.s    IL_0033

    }  // end .try
    finally
    {
      IL_0028:  nop
      IL_0029:  ldloca.s   V_0
      IL_002b:  call       instance void [System.Runtime]System.Buffers.MemoryHandle::Dispose()
      IL_0030:  nop
      IL_0031:  nop
      IL_0032:  endfinally
    }  // end handler
    IL_0033:  ret
  } // end of method Link::Send

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Link::.ctor

} // end of class Link

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (class Link V_0,
             uint8[] V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3)
    IL_0000:  nop
    IL_0001:  newobj     instance void Link::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldc.i4.6
    IL_0008:  newarr     [System.Runtime]System.Byte
    IL_000d:  dup
    IL_000e:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' '<PrivateImplementationDetails>'::'58D73208ACAE95E8CA59B7D0049A3242914F1A0C79DE5C88C859C59ECCB7DCF9'
    IL_0013:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0018:  stloc.1
    IL_0019:  ldloca.s   V_2
    IL_001b:  ldc.i4.s   14
    IL_001d:  ldc.i4.1
    IL_001e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0023:  ldloca.s   V_2
    IL_0025:  ldstr      "sending "
    IL_002a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_002f:  nop
    IL_0030:  ldloca.s   V_2
    IL_0032:  ldloc.1
    IL_0033:  ldlen
    IL_0034:  conv.i4
    IL_0035:  ldc.i4.2
    IL_0036:  sub
    IL_0037:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_003c:  nop
    IL_003d:  ldloca.s   V_2
    IL_003f:  ldstr      " bytes"
    IL_0044:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0049:  nop
    IL_004a:  ldloca.s   V_2
    IL_004c:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0051:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0056:  nop
    IL_0057:  ldloc.0
    IL_0058:  ldloc.1
    IL_0059:  ldc.i4.2
    IL_005a:  call       [System.Runtime]System.Memory`1<!!0> [System.Memory]System.MemoryExtensions::AsMemory<uint8>(!!0[],
                                                                                                                      int32)
    IL_005f:  callvirt   instance void Link::Send([System.Runtime]System.Memory`1<uint8>)
    IL_0064:  nop
    IL_0065:  ldloca.s   V_3
    IL_0067:  ldc.i4.s   9
    IL_0069:  ldc.i4.1
    IL_006a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_006f:  ldloca.s   V_3
    IL_0071:  ldstr      "checksum "
    IL_0076:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_007b:  nop
    IL_007c:  ldloca.s   V_3
    IL_007e:  ldloc.0
    IL_007f:  ldfld      int32 Link::Checksum
    IL_0084:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0089:  nop
    IL_008a:  ldloca.s   V_3
    IL_008c:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0091:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0096:  nop
    IL_0097:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=6'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 6
  } // end of class '__StaticArrayInitTypeSize=6'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' '58D73208ACAE95E8CA59B7D0049A3242914F1A0C79DE5C88C859C59ECCB7DCF9' at I_00002A78
} // end of class '<PrivateImplementationDetails>'



.data cil I_00002A78 = bytearray (
                 09 08 07 06 05 04) 
