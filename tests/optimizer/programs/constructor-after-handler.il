// Generated from constructor-after-handler.cs. Do not edit.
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
.assembly 'constructor-after-handler'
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
.module 'constructor-after-handler.dll'
// MVID: {A0926A2D-B25D-49B7-9ED0-60CC52B6B558}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private abstract auto ansi sealed Settings
       extends [System.Runtime]System.Object
{
  .field public static int32 Limit
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    // Code size       8 (0x8)
    .maxstack  8
    IL_0000:  ldc.i4.s   42
    IL_0002:  stsfld     int32 Settings::Limit
    IL_0007:  ret
  } // end of method Settings::.cctor

} // end of class Settings

.class private abstract auto ansi sealed beforefieldinit P
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       50 (0x32)
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldc.i4.0
    IL_0001:  stloc.0
    IL_0002:  br.s       IL_002d

    IL_0004:  nop
    .try
    {
      IL_0005:  ldstr      "1"
      IL_000a:  call       int32 [System.Runtime]System.Int32::Parse(string)
      IL_000f:  pop
      IL_0010:  leave.s    IL_001f

    }  // end .try
    catch [System.Runtime]System.FormatException 
    {
      IL_0012:  pop
      IL_0013:  ldsfld     int32 Settings::Limit
      IL_0018:  call       void [System.Console]System.Console::WriteLine(int32)
      IL_001d:  leave.s    IL_001f

    }  // end handler
    IL_001f:  ldsfld     int32 Settings::Limit
    IL_0024:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0029:  ldloc.0
    IL_002a:  ldc.i4.1
    IL_002b:  add
    IL_002c:  stloc.0
    IL_002d:  ldloc.0
    IL_002e:  ldc.i4.2
    IL_002f:  blt.s      IL_0004

    IL_0031:  ret
  } // end of method P::Main

} // end of class P


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
