// Generated from literal-as-buffer.cs. Do not edit.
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
.assembly 'literal-as-buffer'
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
.module 'literal-as-buffer.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private abstract auto ansi sealed beforefieldinit Volumes
       extends [System.Runtime]System.Object
{
  .method public hidebysig static int32  GetLabel(int32 number,
                                                  char* buffer,
                                                  int32 capacity) cil managed
  {
    .maxstack  4
    .locals init (bool V_0,
             int32 V_1,
             int32 V_2,
             bool V_3)
    IL_0000:  nop
    IL_0001:  ldarg.2
    IL_0002:  ldc.i4.5
    IL_0003:  clt
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  brfalse.s  IL_000d

    IL_0009:  ldc.i4.0
    IL_000a:  stloc.1
    IL_000b:  br.s       IL_0051

    IL_000d:  ldc.i4.0
    IL_000e:  stloc.2
    IL_000f:  br.s       IL_0027

    IL_0011:  ldarg.1
    IL_0012:  ldloc.2
    IL_0013:  conv.i
    IL_0014:  ldc.i4.2
    IL_0015:  mul
    IL_0016:  add
    IL_0017:  ldstr      "VOL"
    IL_001c:  ldloc.2
    IL_001d:  call       instance char [System.Runtime]System.String::get_Chars(int32)
    IL_0022:  stind.i2
    IL_0023:  ldloc.2
    IL_0024:  ldc.i4.1
    IL_0025:  add
    IL_0026:  stloc.2
    IL_0027:  ldloc.2
    IL_0028:  ldc.i4.3
    IL_0029:  clt
    IL_002b:  stloc.3
    IL_002c:  ldloc.3
    IL_002d:  brtrue.s   IL_0011

    IL_002f:  ldarg.1
    IL_0030:  ldc.i4.3
    IL_0031:  conv.i
    IL_0032:  ldc.i4.2
    IL_0033:  mul
    IL_0034:  add
    IL_0035:  ldc.i4.s   48
    IL_0037:  ldarg.0
    IL_0038:  ldc.i4.s   10
    IL_003a:  div
    IL_003b:  add
    IL_003c:  conv.u2
    IL_003d:  stind.i2
    IL_003e:  ldarg.1
    IL_003f:  ldc.i4.4
    IL_0040:  conv.i
    IL_0041:  ldc.i4.2
    IL_0042:  mul
    IL_0043:  add
    IL_0044:  ldc.i4.s   48
    IL_0046:  ldarg.0
    IL_0047:  ldc.i4.s   10
    IL_0049:  rem
    IL_004a:  add
    IL_004b:  conv.u2
    IL_004c:  stind.i2
    IL_004d:  ldc.i4.5
    IL_004e:  stloc.1
    IL_004f:  br.s       IL_0051

    IL_0051:  ldloc.1
    IL_0052:  ret
  } // end of method Volumes::GetLabel

} // end of class Volumes

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static string 
          LabelOf(int32 number) cil managed
  {
    .maxstack  3
    .locals init (string V_0,
             char* V_1,
             char& pinned V_2,
             int32 V_3,
             string V_4)
    IL_0000:  nop
    IL_0001:  ldstr      "            "
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  brtrue.s   IL_000e

    IL_000a:  ldc.i4.0
    IL_000b:  conv.u
    IL_000c:  br.s       IL_0017

    IL_000e:  ldloc.0
    IL_000f:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0014:  stloc.2
    IL_0015:  ldloc.2
    IL_0016:  conv.u
    IL_0017:  stloc.1
    IL_0018:  nop
    IL_0019:  ldarg.0
    IL_001a:  ldloc.1
    IL_001b:  ldloc.0
    IL_001c:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_0021:  call       int32 Volumes::GetLabel(int32,
                                                 char*,
                                                 int32)
    IL_0026:  stloc.3
    IL_0027:  ldloc.1
    IL_0028:  ldc.i4.0
    IL_0029:  ldloc.3
    IL_002a:  newobj     instance void [System.Runtime]System.String::.ctor(char*,
                                                                            int32,
                                                                            int32)
    IL_002f:  stloc.s    V_4
    IL_0031:  br.s       IL_0033

    IL_0033:  ldloc.s    V_4
    IL_0035:  ret
  } // end of method Program::LabelOf

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  8
    IL_0000:  nop
    IL_0001:  ldc.i4.7
    IL_0002:  call       string Program::LabelOf(int32)
    IL_0007:  call       void [System.Console]System.Console::WriteLine(string)
    IL_000c:  nop
    IL_000d:  ldc.i4.s   42
    IL_000f:  call       string Program::LabelOf(int32)
    IL_0014:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0019:  nop
    IL_001a:  ret
  } // end of method Program::Main

} // end of class Program



