// Generated from repinned-stale-pointer.cs. Do not edit.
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
.assembly 'repinned-stale-pointer'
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
.module 'repinned-stale-pointer.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi sealed beforefieldinit Surface
       extends [System.Runtime]System.Object
{
  .field private char* cells
  .field private int32 width
  .method public hidebysig instance void 
          Attach(char* memory,
                 int32 columns) cil managed
  {
    .maxstack  8
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldarg.1
    IL_0003:  stfld      char* Surface::cells
    IL_0008:  ldarg.0
    IL_0009:  ldarg.2
    IL_000a:  stfld      int32 Surface::width
    IL_000f:  ret
  } // end of method Surface::Attach

  .method public hidebysig instance void 
          Clear(int32 rows) cil managed
  {
    .maxstack  3
    .locals init (int32 V_0,
             bool V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_0017

    IL_0005:  ldarg.0
    IL_0006:  ldfld      char* Surface::cells
    IL_000b:  ldloc.0
    IL_000c:  conv.i
    IL_000d:  ldc.i4.2
    IL_000e:  mul
    IL_000f:  add
    IL_0010:  ldc.i4.s   46
    IL_0012:  stind.i2
    IL_0013:  ldloc.0
    IL_0014:  ldc.i4.1
    IL_0015:  add
    IL_0016:  stloc.0
    IL_0017:  ldloc.0
    IL_0018:  ldarg.1
    IL_0019:  ldarg.0
    IL_001a:  ldfld      int32 Surface::width
    IL_001f:  mul
    IL_0020:  clt
    IL_0022:  stloc.1
    IL_0023:  ldloc.1
    IL_0024:  brtrue.s   IL_0005

    IL_0026:  ret
  } // end of method Surface::Clear

  .method public hidebysig instance void 
          Line(int32 length) cil managed
  {
    .maxstack  3
    .locals init (int32 V_0,
             bool V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_0020

    IL_0005:  ldarg.0
    IL_0006:  ldfld      char* Surface::cells
    IL_000b:  ldloc.0
    IL_000c:  ldarg.0
    IL_000d:  ldfld      int32 Surface::width
    IL_0012:  mul
    IL_0013:  ldloc.0
    IL_0014:  add
    IL_0015:  conv.i
    IL_0016:  ldc.i4.2
    IL_0017:  mul
    IL_0018:  add
    IL_0019:  ldc.i4.s   35
    IL_001b:  stind.i2
    IL_001c:  ldloc.0
    IL_001d:  ldc.i4.1
    IL_001e:  add
    IL_001f:  stloc.0
    IL_0020:  ldloc.0
    IL_0021:  ldarg.1
    IL_0022:  clt
    IL_0024:  stloc.1
    IL_0025:  ldloc.1
    IL_0026:  brtrue.s   IL_0005

    IL_0028:  ret
  } // end of method Surface::Line

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Surface::.ctor

} // end of class Surface

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (char[] V_0,
             class Surface V_1,
             char* V_2,
             char[] pinned V_3,
             char* V_4,
             int32 V_5,
             bool V_6)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   24
    IL_0003:  newarr     [System.Runtime]System.Char
    IL_0008:  stloc.0
    IL_0009:  newobj     instance void Surface::.ctor()
    IL_000e:  stloc.1
    IL_000f:  ldloc.0
    IL_0010:  dup
    IL_0011:  stloc.3
    IL_0012:  brfalse.s  IL_0019

    IL_0014:  ldloc.3
    IL_0015:  ldlen
    IL_0016:  conv.i4
    IL_0017:  brtrue.s   IL_001e

    IL_0019:  ldc.i4.0
    IL_001a:  conv.u
    IL_001b:  stloc.2
    IL_001c:  br.s       IL_0027

    IL_001e:  ldloc.3
    IL_001f:  ldc.i4.0
    IL_0020:  ldelema    [System.Runtime]System.Char
    IL_0025:  conv.u
    IL_0026:  stloc.2
    IL_0027:  nop
    IL_0028:  ldloc.1
    IL_0029:  ldloc.2
    IL_002a:  ldc.i4.6
    IL_002b:  callvirt   instance void Surface::Attach(char*,
                                                       int32)
    IL_0030:  nop
    IL_0031:  ldloc.1
    IL_0032:  ldc.i4.4
    IL_0033:  callvirt   instance void Surface::Clear(int32)
    IL_0038:  nop
    IL_0039:  nop
    IL_003a:  ldnull
    IL_003b:  stloc.3
    IL_003c:  ldstr      "cleared"
    IL_0041:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0046:  nop
    IL_0047:  ldloc.0
    IL_0048:  dup
    IL_0049:  stloc.3
    IL_004a:  brfalse.s  IL_0051

    IL_004c:  ldloc.3
    IL_004d:  ldlen
    IL_004e:  conv.i4
    IL_004f:  brtrue.s   IL_0057

    IL_0051:  ldc.i4.0
    IL_0052:  conv.u
    IL_0053:  stloc.s    V_4
    IL_0055:  br.s       IL_0061

    IL_0057:  ldloc.3
    IL_0058:  ldc.i4.0
    IL_0059:  ldelema    [System.Runtime]System.Char
    IL_005e:  conv.u
    IL_005f:  stloc.s    V_4
    IL_0061:  nop
    IL_0062:  ldloc.1
    IL_0063:  ldc.i4.4
    IL_0064:  callvirt   instance void Surface::Line(int32)
    IL_0069:  nop
    IL_006a:  ldc.i4.0
    IL_006b:  stloc.s    V_5
    IL_006d:  br.s       IL_0087

    IL_006f:  ldloc.s    V_4
    IL_0071:  ldloc.s    V_5
    IL_0073:  ldc.i4.6
    IL_0074:  mul
    IL_0075:  ldc.i4.6
    IL_0076:  newobj     instance void [System.Runtime]System.String::.ctor(char*,
                                                                            int32,
                                                                            int32)
    IL_007b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0080:  nop
    IL_0081:  ldloc.s    V_5
    IL_0083:  ldc.i4.1
    IL_0084:  add
    IL_0085:  stloc.s    V_5
    IL_0087:  ldloc.s    V_5
    IL_0089:  ldc.i4.4
    IL_008a:  clt
    IL_008c:  stloc.s    V_6
    IL_008e:  ldloc.s    V_6
    IL_0090:  brtrue.s   IL_006f

    IL_0092:  nop
    IL_0093:  ldnull
    IL_0094:  stloc.3
    IL_0095:  ret
  } // end of method Program::Main

} // end of class Program



