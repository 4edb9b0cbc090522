// Generated from null-after-handler.cs. Do not edit.
// Metadata version: v4.0.30319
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
.assembly 'null-after-handler'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'null-after-handler.dll'
// MVID: {5C705385-16A5-4887-8DF9-A700D82F548A}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit C
       extends [System.Runtime]System.Object
{
  .field public int32 v
  .method public hidebysig instance int32 
          Seven() cil managed
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldc.i4.7
    IL_0001:  ret
  } // end of method C::Seven

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method C::.ctor

} // end of class C

.class private abstract auto ansi sealed beforefieldinit P
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Loop(class C c) cil managed
  {
    // Code size       55 (0x37)
    .maxstack  3
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_0032

    IL_0004:  nop
    .try
    {
      IL_0005:  ldstr      "1"
      IL_000a:  call       int32 [System.Runtime]System.Int32::Parse(string)
      IL_000f:  pop
      IL_0010:  leave.s    IL_0023

    }  // end .try
    catch [System.Runtime]System.FormatException 
    {
      IL_0012:  pop
      IL_0013:  ldarg.0
      IL_0014:  dup
      IL_0015:  ldfld      int32 C::v
      IL_001a:  ldc.i4.1
      IL_001b:  add
      IL_001c:  stfld      int32 C::v
      IL_0021:  leave.s    IL_0023

    }  // end handler
    IL_0023:  ldarg.0
    IL_0024:  callvirt   instance int32 C::Seven()
    IL_0029:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_002e:  ldloc.0
    IL_002f:  ldc.i4.1
    IL_0030:  add
    IL_0031:  stloc.0
    IL_0032:  ldloc.0
    IL_0033:  ldc.i4.2
    IL_0034:  blt.s      IL_0004

    IL_0036:  ret
  } // end of method P::Loop

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       22 (0x16)
    .maxstack  1
    .try
    {
      IL_0000:  ldnull
      IL_0001:  call       void P::Loop(class C)
      IL_0006:  leave.s    IL_0015

    }  // end .try
    catch [System.Runtime]System.NullReferenceException 
    {
      IL_0008:  pop
      IL_0009:  ldstr      "null"
      IL_000e:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0013:  leave.s    IL_0015

    }  // end handler
    IL_0015:  ret
  } // end of method P::Main

} // end of class P


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
