// Generated from null-test.cs. Do not edit.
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
.assembly 'null-test'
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
.module 'null-test.dll'
// MVID: {FD7CEDE3-98B8-40E6-BF08-FCC77F47C714}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Item
       extends [System.Runtime]System.Object
{
  .field public static int32 Finalized
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    // Code size       22 (0x16)
    .maxstack  2
    .try
    {
      IL_0000:  ldsfld     int32 Item::Finalized
      IL_0005:  ldc.i4.1
      IL_0006:  add
      IL_0007:  stsfld     int32 Item::Finalized
      IL_000c:  leave.s    IL_0015

    }  // end .try
    finally
    {
      IL_000e:  ldarg.0
      IL_000f:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0014:  endfinally
    }  // end handler
    IL_0015:  ret
  } // end of method Item::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Item::.ctor

} // end of class Item

.class private abstract auto ansi sealed beforefieldinit P
       extends [System.Runtime]System.Object
{
  .field private static class Item item
  .method private hidebysig static [System.Runtime]System.WeakReference 
          Fill() cil managed
  {
    // Code size       21 (0x15)
    .maxstack  8
    IL_0000:  newobj     instance void Item::.ctor()
    IL_0005:  stsfld     class Item P::item
    IL_000a:  ldsfld     class Item P::item
    IL_000f:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
    IL_0014:  ret
  } // end of method P::Fill

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       72 (0x48)
    .maxstack  3
    .locals init ([System.Runtime]System.WeakReference V_0,
             bool V_1)
    IL_0000:  call       [System.Runtime]System.WeakReference P::Fill()
    IL_0005:  stloc.0
    IL_0006:  ldsfld     class Item P::item
    IL_000b:  ldnull
    IL_000c:  cgt.un
    IL_000e:  ldnull
    IL_000f:  stsfld     class Item P::item
    IL_0014:  call       void [System.Runtime]System.GC::Collect()
    IL_0019:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_001e:  brfalse.s  IL_0047

    IL_0020:  ldloc.0
    IL_0021:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
    IL_0026:  stloc.1
    IL_0027:  ldloca.s   V_1
    IL_0029:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_002e:  ldstr      " "
    IL_0033:  ldsflda    int32 Item::Finalized
    IL_0038:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_003d:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0042:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0047:  ret
  } // end of method P::Main

} // end of class P


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
