// Generated from crop-outlives-source.cs. Do not edit.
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
.assembly 'crop-outlives-source'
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
.module 'crop-outlives-source.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private sequential ansi sealed beforefieldinit Region
       extends [System.Runtime]System.ValueType
{
  .field public uint8* Corner
  .field public int32 Stride
  .field public int32 Size
  .method public hidebysig instance int32 
          Total() cil managed
  {
    .maxstack  4
    .locals init (int32 V_0,
             int32 V_1,
             int32 V_2,
             bool V_3,
             bool V_4,
             int32 V_5)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0035

    IL_0007:  ldc.i4.0
    IL_0008:  stloc.2
    IL_0009:  br.s       IL_0024

    IL_000b:  ldloc.0
    IL_000c:  ldarg.0
    IL_000d:  ldfld      uint8* Region::Corner
    IL_0012:  ldloc.1
    IL_0013:  ldarg.0
    IL_0014:  ldfld      int32 Region::Stride
    IL_0019:  mul
    IL_001a:  ldloc.2
    IL_001b:  add
    IL_001c:  add
    IL_001d:  ldind.u1
    IL_001e:  add
    IL_001f:  stloc.0
    IL_0020:  ldloc.2
    IL_0021:  ldc.i4.1
    IL_0022:  add
    IL_0023:  stloc.2
    IL_0024:  ldloc.2
    IL_0025:  ldarg.0
    IL_0026:  ldfld      int32 Region::Size
    IL_002b:  clt
    IL_002d:  stloc.3
    IL_002e:  ldloc.3
    IL_002f:  brtrue.s   IL_000b

    IL_0031:  ldloc.1
    IL_0032:  ldc.i4.1
    IL_0033:  add
    IL_0034:  stloc.1
    IL_0035:  ldloc.1
    IL_0036:  ldarg.0
    IL_0037:  ldfld      int32 Region::Size
    IL_003c:  clt
    IL_003e:  stloc.s    V_4
    IL_0040:  ldloc.s    V_4
    IL_0042:  brtrue.s   IL_0007

    IL_0044:  ldloc.0
    IL_0045:  stloc.s    V_5
    IL_0047:  br.s       IL_0049

    IL_0049:  ldloc.s    V_5
    IL_004b:  ret
  } // end of method Region::Total

} // end of class Region

.class private auto ansi sealed beforefieldinit Image
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IDisposable
{
  .field private initonly uint8* pixels
  .field private initonly int32 side
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 side) cil managed
  {
    .maxstack  3
    .locals init (int32 V_0,
             bool V_1)
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  nop
    IL_0008:  ldarg.0
    IL_0009:  ldarg.1
    IL_000a:  stfld      int32 Image::side
    IL_000f:  ldarg.0
    IL_0010:  ldarg.1
    IL_0011:  ldarg.1
    IL_0012:  mul
    IL_0013:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    IL_0018:  stfld      uint8* Image::pixels
    IL_001d:  ldc.i4.0
    IL_001e:  stloc.0
    IL_001f:  br.s       IL_0036

    IL_0021:  ldarg.0
    IL_0022:  ldfld      uint8* Image::pixels
    IL_0027:  ldloc.0
    IL_0028:  add
    IL_0029:  ldloc.0
    IL_002a:  ldc.i4     0xfb
    IL_002f:  rem
    IL_0030:  conv.u1
    IL_0031:  stind.i1
    IL_0032:  ldloc.0
    IL_0033:  ldc.i4.1
    IL_0034:  add
    IL_0035:  stloc.0
    IL_0036:  ldloc.0
    IL_0037:  ldarg.1
    IL_0038:  ldarg.1
    IL_0039:  mul
    IL_003a:  clt
    IL_003c:  stloc.1
    IL_003d:  ldloc.1
    IL_003e:  brtrue.s   IL_0021

    IL_0040:  ret
  } // end of method Image::.ctor

  .method public hidebysig instance class Region 
          Crop(int32 x,
               int32 y,
               int32 size) cil managed
  {
    .maxstack  4
    .locals init (class Region V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Region
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldarg.0
    IL_000b:  ldfld      uint8* Image::pixels
    IL_0010:  ldarg.2
    IL_0011:  ldarg.0
    IL_0012:  ldfld      int32 Image::side
    IL_0017:  mul
    IL_0018:  add
    IL_0019:  ldarg.1
    IL_001a:  add
    IL_001b:  stfld      uint8* Region::Corner
    IL_0020:  ldloca.s   V_0
    IL_0022:  ldarg.0
    IL_0023:  ldfld      int32 Image::side
    IL_0028:  stfld      int32 Region::Stride
    IL_002d:  ldloca.s   V_0
    IL_002f:  ldarg.3
    IL_0030:  stfld      int32 Region::Size
    IL_0035:  ldloc.0
    IL_0036:  ret
  } // end of method Image::Crop

  .method public hidebysig newslot virtual final 
          instance void  Dispose() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      uint8* Image::pixels
    IL_0006:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    IL_000b:  nop
    IL_000c:  ret
  } // end of method Image::Dispose

} // end of class Image

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static class Region 
          Centre() cil managed
  {
    .maxstack  4
    .locals init (class Image V_0,
             class Region V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   24
    IL_0003:  newobj     instance void Image::.ctor(int32)
    IL_0008:  stloc.0
    .try
    {
      IL_0009:  ldloc.0
      IL_000a:  ldc.i4.s   10
      IL_000c:  ldc.i4.s   10
      IL_000e:  ldc.i4.4
      IL_000f:  callvirt   instance class Region Image::Crop(int32,
                                                             int32,
                                                             int32)
      IL_0014:  stloc.1
      IL_0015:  leave.s    IL_0022

    }  // end .try
    finally
    {
      IL_0017:  ldloc.0
      IL_0018:  brfalse.s  IL_0021

      IL_001a:  ldloc.0
      IL_001b:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0020:  nop
      IL_0021:  endfinally
    }  // end handler
    IL_0022:  ldloc.1
    IL_0023:  ret
  } // end of method Program::Centre

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (int32 V_0,
             class Region V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    IL_0000:  nop
    IL_0001:  call       class Region Program::Centre()
    IL_0006:  stloc.1
    IL_0007:  ldloca.s   V_1
    IL_0009:  call       instance int32 Region::Total()
    IL_000e:  stloc.0
    IL_000f:  ldloca.s   V_2
    IL_0011:  ldc.i4.s   18
    IL_0013:  ldc.i4.1
    IL_0014:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0019:  ldloca.s   V_2
    IL_001b:  ldstr      "centre brightness "
    IL_0020:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0025:  nop
    IL_0026:  ldloca.s   V_2
    IL_0028:  ldloc.0
    IL_0029:  ldc.i4.s   16
    IL_002b:  div
    IL_002c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0031:  nop
    IL_0032:  ldloca.s   V_2
    IL_0034:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0039:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003e:  nop
    IL_003f:  ret
  } // end of method Program::Main

} // end of class Program



