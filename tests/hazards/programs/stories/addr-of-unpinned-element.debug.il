// Generated from addr-of-unpinned-element.cs. Do not edit.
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
.assembly 'addr-of-unpinned-element'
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
.module 'addr-of-unpinned-element.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi sealed beforefieldinit Picture
       extends [System.Runtime]System.Object
{
  .field public initonly uint8[][] Rows
  .field private initonly int32 width
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 width,
                               int32 height) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  nop
    IL_0008:  ldarg.0
    IL_0009:  ldarg.1
    IL_000a:  stfld      int32 Picture::width
    IL_000f:  ldarg.0
    IL_0010:  ldarg.2
    IL_0011:  newarr     uint8[]
    IL_0016:  stfld      uint8[][] Picture::Rows
    IL_001b:  ret
  } // end of method Picture::.ctor

  .method public hidebysig instance void 
          LoadRow(int32 y,
                  native int scanline) cil managed
  {
    .maxstack  8
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldfld      uint8[][] Picture::Rows
    IL_0007:  ldarg.1
    IL_0008:  ldarg.0
    IL_0009:  ldfld      int32 Picture::width
    IL_000e:  newarr     [System.Runtime]System.Byte
    IL_0013:  stelem.ref
    IL_0014:  ldarg.2
    IL_0015:  ldarg.0
    IL_0016:  ldfld      uint8[][] Picture::Rows
    IL_001b:  ldarg.1
    IL_001c:  ldelem.ref
    IL_001d:  ldc.i4.0
    IL_001e:  ldarg.0
    IL_001f:  ldfld      int32 Picture::width
    IL_0024:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::Copy(native int,
                                                                                                           uint8[],
                                                                                                           int32,
                                                                                                           int32)
    IL_0029:  nop
    IL_002a:  ret
  } // end of method Picture::LoadRow

} // end of class Picture

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static class Picture 
          Flip(uint8[] pixels,
               int32 width,
               int32 height) cil managed
  {
    .maxstack  5
    .locals init (class Picture V_0,
             int32 V_1,
             bool V_2,
             class Picture V_3)
    IL_0000:  nop
    IL_0001:  ldarg.1
    IL_0002:  ldarg.2
    IL_0003:  newobj     instance void Picture::.ctor(int32,
                                                      int32)
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  stloc.1
    IL_000b:  br.s       IL_0026

    IL_000d:  ldloc.0
    IL_000e:  ldarg.2
    IL_000f:  ldc.i4.1
    IL_0010:  sub
    IL_0011:  ldloc.1
    IL_0012:  sub
    IL_0013:  ldarg.0
    IL_0014:  ldloc.1
    IL_0015:  ldarg.1
    IL_0016:  mul
    IL_0017:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::UnsafeAddrOfPinnedArrayElement<uint8>(!!0[],
                                                                                                                                                  int32)
    IL_001c:  callvirt   instance void Picture::LoadRow(int32,
                                                        native int)
    IL_0021:  nop
    IL_0022:  ldloc.1
    IL_0023:  ldc.i4.1
    IL_0024:  add
    IL_0025:  stloc.1
    IL_0026:  ldloc.1
    IL_0027:  ldarg.2
    IL_0028:  clt
    IL_002a:  stloc.2
    IL_002b:  ldloc.2
    IL_002c:  brtrue.s   IL_000d

    IL_002e:  ldloc.0
    IL_002f:  stloc.3
    IL_0030:  br.s       IL_0032

    IL_0032:  ldloc.3
    IL_0033:  ret
  } // end of method Program::Flip

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (uint8[] V_0,
             int32 V_1,
             bool V_2,
             uint8[][] V_3,
             int32 V_4,
             uint8[] V_5,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_6)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   12
    IL_0003:  newarr     [System.Runtime]System.Byte
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  stloc.1
    IL_000b:  br.s       IL_0019

    IL_000d:  ldloc.0
    IL_000e:  ldloc.1
    IL_000f:  ldloc.1
    IL_0010:  ldc.i4.s   20
    IL_0012:  mul
    IL_0013:  conv.u1
    IL_0014:  stelem.i1
    IL_0015:  ldloc.1
    IL_0016:  ldc.i4.1
    IL_0017:  add
    IL_0018:  stloc.1
    IL_0019:  ldloc.1
    IL_001a:  ldloc.0
    IL_001b:  ldlen
    IL_001c:  conv.i4
    IL_001d:  clt
    IL_001f:  stloc.2
    IL_0020:  ldloc.2
    IL_0021:  brtrue.s   IL_000d

    IL_0023:  nop
    IL_0024:  ldloc.0
    IL_0025:  ldc.i4.4
    IL_0026:  ldc.i4.3
    IL_0027:  call       class Picture Program::Flip(uint8[],
                                                     int32,
                                                     int32)
    IL_002c:  ldfld      uint8[][] Picture::Rows
    IL_0031:  stloc.3
    IL_0032:  ldc.i4.0
    IL_0033:  stloc.s    V_4
    IL_0035:  br.s       IL_00b0

    IL_0037:  ldloc.3
    IL_0038:  ldloc.s    V_4
    IL_003a:  ldelem.ref
    IL_003b:  stloc.s    V_5
    IL_003d:  ldloca.s   V_6
    IL_003f:  ldc.i4.3
    IL_0040:  ldc.i4.4
    IL_0041:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0046:  ldloca.s   V_6
    IL_0048:  ldloc.s    V_5
    IL_004a:  ldc.i4.0
    IL_004b:  ldelem.u1
    IL_004c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
    IL_0051:  nop
    IL_0052:  ldloca.s   V_6
    IL_0054:  ldstr      " "
    IL_0059:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_005e:  nop
    IL_005f:  ldloca.s   V_6
    IL_0061:  ldloc.s    V_5
    IL_0063:  ldc.i4.1
    IL_0064:  ldelem.u1
    IL_0065:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
    IL_006a:  nop
    IL_006b:  ldloca.s   V_6
    IL_006d:  ldstr      " "
    IL_0072:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0077:  nop
    IL_0078:  ldloca.s   V_6
    IL_007a:  ldloc.s    V_5
    IL_007c:  ldc.i4.2
    IL_007d:  ldelem.u1
    IL_007e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
    IL_0083:  nop
    IL_0084:  ldloca.s   V_6
    IL_0086:  ldstr      " "
    IL_008b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0090:  nop
    IL_0091:  ldloca.s   V_6
    IL_0093:  ldloc.s    V_5
    IL_0095:  ldc.i4.3
    IL_0096:  ldelem.u1
    IL_0097:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<uint8>(!!0)
    IL_009c:  nop
    IL_009d:  ldloca.s   V_6
    IL_009f:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00a4:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00a9:  nop
    IL_00aa:  ldloc.s    V_4
    IL_00ac:  ldc.i4.1
    IL_00ad:  add
    IL_00ae:  stloc.s    V_4
    IL_00b0:  ldloc.s    V_4
    IL_00b2:  ldloc.3
    IL_00b3:  ldlen
    IL_00b4:  conv.i4
    IL_00b5:  blt.s      IL_0037

    IL_00b7:  ret
  } // end of method Program::Main

} // end of class Program



